"""The catalogue's remedies."""

from functools import cache

from cuda_errors.catalog.files import Catalog, Entry


class FixType(Entry, kw_only=True, frozen=True):
    title: str
    """The remedy as a short instruction."""
    explanation: str


@cache
def fix_types(catalog: Catalog) -> dict[str, FixType]:
    return catalog.entries("fixes", FixType)
