"""Errors, libraries, versions, GPUs and platforms, found in text by a spaCy pipeline."""

import os

from cuda_errors.extract.catalogs import catalog_of
from cuda_errors.extract.results import (
    Environment,
    Extraction,
    GpuMention,
    LibraryMention,
    PlatformMention,
    VersionMention,
)
from cuda_errors.home import Home

__all__ = [
    "Environment",
    "Extraction",
    "GpuMention",
    "LibraryMention",
    "PlatformMention",
    "VersionMention",
    "extract_text",
]


def extract_text(text: str, *, home: Home | str | os.PathLike[str] | None = None) -> Extraction:
    """Read a question, a log or a traceback. The catalogue is the shipped one, plus the entries of `home` if given."""
    from cuda_errors.extract.pipeline import Extractor  # imports spaCy, which the outcome rules do not need

    if not isinstance(text, str):
        raise TypeError(f"text should be a str, not {type(text).__name__}")
    return Extractor(catalog_of(home)).read(text)
