"""Errors, libraries, versions, GPUs and platforms, found in text by a spaCy pipeline."""

from typing import TYPE_CHECKING

from cuda_errors.catalog import HomeLike, catalog_of
from cuda_errors.extract.model import GpuMention, LibraryMention, PlatformMention, VersionMention
from cuda_errors.extract.results import Environment, Extraction

if TYPE_CHECKING:
    from spacy.language import Language

__all__ = ["Environment", "Extraction", "GpuMention", "LibraryMention", "PlatformMention", "VersionMention"]


def extract_text(text: str, *, home: HomeLike = None) -> Extraction:
    """Read a question, a log or a traceback. The catalogue is the shipped one, plus the entries of `home` if given."""
    from cuda_errors.extract.pipeline import read_posts  # importing spaCy takes a second

    if not isinstance(text, str):
        raise TypeError(f"text should be a str, not {type(text).__name__}")
    return next(read_posts([{"text": text}], catalog_of(home)))


def load_pipeline(*, home: HomeLike = None) -> "Language":
    """The spaCy pipeline that builds the warehouse. Each call gives a new one, which the caller may change."""
    from cuda_errors.extract.pipeline import build_pipeline

    return build_pipeline(catalog_of(home))
