"""How each thread ended and what fixed it, read by models that `evaluation/train.py` trains."""

from cuda_errors.resolve.encoder import reader_name
from cuda_errors.resolve.tables import resolve_threads

__all__ = ["reader_name", "resolve_threads"]
