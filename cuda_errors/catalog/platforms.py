"""Operating systems, and the platforms that code runs on: containers, notebooks, clouds and boards."""

from functools import lru_cache
from typing import Literal

from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.names import check_names


class Platform(Entry, frozen=True, kw_only=True):
    """An entry whose `id` equals its `os` is that operating system itself."""

    os: Literal["linux", "windows", "macos"] | None = None
    precedence: int = 0
    """Of several platforms in one set-up the highest is kept: Docker under WSL is `wsl`."""
    names: tuple[str, ...] = ()
    ambiguous_names: tuple[str, ...] = ()
    """Ordinary words too: these count only after "on", "OS:" and the like, or before a release such as "10"."""
    traces: tuple[str, ...] = ()
    """Lower-case literal text, such as part of a path, that gives it away. Any name outranks a trace."""
    examples: tuple[str, ...]

    def __post_init__(self) -> None:
        check_names("names", self.names)
        check_names("ambiguous_names", self.ambiguous_names)
        if any(not trace.strip() or trace != trace.lower() for trace in self.traces):
            raise ValueError("traces: each should be lower-case text, and not blank")


@lru_cache(maxsize=8)
def platforms(catalog: Catalog) -> dict[str, Platform]:
    return catalog.entries("platforms", Platform)
