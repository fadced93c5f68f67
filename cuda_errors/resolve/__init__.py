"""How each thread ended and what fixed it, read by the two models that `evaluation/train.py` trains."""

from cuda_errors.resolve.tables import resolve_threads

__all__ = ["resolve_threads"]
