"""Which libraries a text names, imports, installs or shows in a traceback."""

import re
from collections.abc import Iterator

from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.results import LibraryMention

_REACH = 160
_NOT_PACKAGES = frozenset({"driver", "cuda", "gcc", "python"})  # so `site-packages/nvidia/` is not the driver
_IMPORT = re.compile(r"(?:.*[>;])? *(?:import (?:[\w.]+, ?)*|from )")
_IMPORTED_FROM = re.compile(r"[\w.]{0,120} import ")
_PACKAGE_FOLDER = ("-packages/", "-packages\\", "-packages\\\\")
_INSTALL = re.compile(r"\b(?:pip3?|conda|mamba|uv|poetry|apt|apt-get) (?:install|add) ")


def find_libraries(lowered: str, names: list[Name], versioned: set[Name]) -> Iterator[LibraryMention]:
    """Each library's first mention. `versioned` are the names that have a version."""
    seen = set()
    for name in names:
        if name.id in seen:
            continue
        use = None if name.is_ambiguous and name.id in _NOT_PACKAGES else _use(lowered, name)
        if use or name in versioned or not name.is_ambiguous:
            seen.add(name.id)
            yield LibraryMention(name.start, name.end, f"library.{use or 'name'}", name.id)


def _use(lowered: str, name: Name) -> str | None:
    line = lowered[max(0, name.start - _REACH) : name.start].rpartition("\n")[2]
    if line.endswith(_PACKAGE_FOLDER):
        return "path"
    if line.endswith(("import ", "from ", ", ")) and _IMPORT.fullmatch(line):
        return "import" if not line.endswith("from ") or _IMPORTED_FROM.match(lowered, name.end) else None
    return "install" if line.endswith((" ", "'", '"')) and _INSTALL.search(line) else None
