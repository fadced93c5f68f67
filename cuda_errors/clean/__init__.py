"""HTML and Markdown into prose, code and quote blocks."""

from cuda_errors.clean.frames import clean_threads

__all__ = ["clean_threads"]
