"""Full-text search of threads: an index of their words, filtered through the warehouse."""

from cuda_errors.search.build import build_index

__all__ = ["build_index"]
