"""Find the errors that a text reports, sign them, and pick the root cause."""

from cuda_errors.extract.errors.finder import find_errors
from cuda_errors.extract.model import ErrorMention

__all__ = ["ErrorMention", "find_errors"]
