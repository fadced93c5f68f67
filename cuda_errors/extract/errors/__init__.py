"""Find the errors that a text reports, sign them, and pick the root cause. Only `component` imports spaCy."""

from cuda_errors.extract.errors.finder import find_errors
from cuda_errors.extract.errors.mention import ErrorMention
from cuda_errors.extract.errors.rows import error_rows

__all__ = ["ErrorMention", "error_rows", "find_errors"]
