"""Evidence about CUDA and PyTorch errors, drawn from support threads."""

import importlib
import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cuda_errors.diagnose import diagnose_text
    from cuda_errors.extract import extract_text, load_pipeline

__all__ = ["diagnose_text", "extract_text", "load_pipeline"]

# The libraries read these when imported, so they are set before any module of ours can import them.
os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"
os.environ["GX_ANALYTICS_ENABLED"] = "false"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

_LAZY = {"extract_text": "extract", "load_pipeline": "extract", "diagnose_text": "diagnose"}


def __getattr__(name: str) -> Any:
    """Load the public functions on first use, so that importing the package does not import spaCy."""
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_LAZY[name]}"), name)
