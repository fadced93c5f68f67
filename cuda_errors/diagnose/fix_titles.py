"""The fix types' titles, read without compiling their rules, which would add a tenth to the start."""

from functools import cache

from cuda_errors.catalog.files import Catalog, Entry


class _Titled(Entry, kw_only=True, frozen=True, forbid_unknown_fields=False):
    title: str


@cache
def fix_titles(catalog: Catalog) -> dict[str, str]:
    return {name: entry.title for name, entry in catalog.entries("fixes", _Titled).items()}
