"""Libraries and tools: what they are called, and what their versions look like."""

import re
from functools import lru_cache

from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.names import check_names


class Component(Entry, frozen=True, kw_only=True):
    names: tuple[str, ...] = ()
    """Mean the component wherever they stand. Case is ignored, and a space also matches `-`, `_` or nothing."""
    ambiguous_names: tuple[str, ...] = ()
    """Ordinary words too: these count only with a version, or in an import, a package path or an install command."""
    versions: str = r"\d{1,2}\."
    """A regex for how its releases start. It tells `CUDA 11.8` from `cuda 0.5`."""
    is_library: bool = True
    """False for what has versions but is no library, such as the driver."""
    examples: dict[str, str | None]
    """Text that names the component, and the version that it gives."""

    def __post_init__(self) -> None:
        if not self.names and not self.ambiguous_names:
            raise ValueError("names: give at least one")
        check_names("names", self.names)
        check_names("ambiguous_names", self.ambiguous_names)
        try:
            re.compile(self.versions)
        except re.error as error:
            raise ValueError(f"versions: not a valid regex: {error}") from error

    def could_be(self, version: str) -> bool:
        return re.match(self.versions, version) is not None


@lru_cache(maxsize=8)
def components(catalog: Catalog) -> dict[str, Component]:
    return catalog.entries("components", Component)
