"""Which libraries a text names, imports, installs or shows in a traceback."""

import re
from collections.abc import Iterator

from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.model import LibraryMention

_NOT_PACKAGES = frozenset({"cuda", "gcc", "python"})  # so `site-packages/py/` is not Python
_IMPORT = re.compile(r"(?:.*[>;])? *(?:import (?:[\w.]+, ?)*|from )")  # `>>> import os, torch`
_IMPORTED_FROM = re.compile(r"[\w.]{0,120} import ")
_PACKAGE_FOLDER = ("-packages/", "-packages\\", "-packages\\\\")
_INSTALL = re.compile(r"\b(?:pip3?|conda|mamba|uv|poetry|apt|apt-get) (?:install|add) ")
_REPORTED_ABSENT = re.compile(
    r"""
    (?: \ (?:version|runtime|archs|available|used\ to\ build\ pytorch|\([^()\n]{0,20}\)) )* \ *[:=]\ *  # a label
    (?: n/a | none | no | off | false | disabled | not\ (?:set|installed|found) | could\ not\ collect
      | module\ not\ found | no\ cuda | 0 ) \ * (?: [\n,;(] | $ | \w+= )
    """,
    re.VERBOSE,
)


def find_libraries(post: Post) -> Iterator[LibraryMention]:
    """Each library's first mention."""
    known, seen = post.components, set()
    for name in post.names["component"]:
        if name.id in seen or not known[name.id].is_library or _REPORTED_ABSENT.match(post.lowered, name.end):
            continue
        use = None if name.is_ambiguous and name.id in _NOT_PACKAGES else _use(post.lowered, name)
        if use or name in post.versioned or not name.is_ambiguous:
            seen.add(name.id)
            yield LibraryMention(name.start, name.end, f"library.{use or 'name'}", name.id)


def _use(lowered: str, name: Name) -> str | None:
    line = lowered[max(0, name.start - 160) : name.start].rpartition("\n")[2]
    if line.endswith(_PACKAGE_FOLDER):
        return "path"
    if line.endswith(("import ", "from ", ", ")) and _IMPORT.fullmatch(line):
        return "import" if not line.endswith("from ") or _IMPORTED_FROM.match(lowered, name.end) else None
    return "install" if line.endswith((" ", "'", '"')) and _INSTALL.search(line) else None
