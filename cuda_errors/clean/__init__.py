"""Split each post, whatever its markup, into what its author wrote, pasted and quoted."""

from cuda_errors.clean.frames import clean_threads

__all__ = ["clean_threads"]
