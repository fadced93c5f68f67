"""Every version in a text: fixed forms first, then numbers beside a name, then numbers that refer back to one."""

import re
from bisect import bisect_right

from cuda_errors.catalog.components import Component
from cuda_errors.extract.environment.binding import Binder
from cuda_errors.extract.environment.builds import cuda_kind, is_driver_ceiling, pytorch_build
from cuda_errors.extract.environment.ids import is_inside_an_id
from cuda_errors.extract.environment.loose_versions import read_loose_versions
from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.numbers import FoundVersion
from cuda_errors.extract.environment.printed import read_printed
from cuda_errors.extract.environment.structures import read_structures

_DIGIT = re.compile("[0-9]")
# The torch of `+cu124torch2.4` is what another package was built for.
_LOCAL_TAG = re.compile(r"(?:\+|%2b)(?:cu[0-9]{2,3}|rocm[0-9.]{1,5}|cpu)[._]?$")
_DOWNLOAD = re.compile(r"/whl/|\.(?:whl|zip|run|deb|rpm|exe|conda|bz2|tgz)\b|/libtorch/|/wheels?/|/dist/")
# Each starts with literal text, which `re` finds quickly.
_NOT_A_SETUP = tuple(
    map(
        re.compile,
        (
            r"://[^\s<>\"')\]]++",
            r"\(from versions:[^)]{0,4000}+",
            r"\(e\.g\.,? [^()\n]{0,60}+(?=\)\W{0,3}:)",
            r"tutorials [0-9][^ ]{0,30} documentation",
        ),
    )
)


def find_versions(
    lowered: str, names: list[Name], components: dict[str, Component]
) -> tuple[list[FoundVersion], set[Name]]:
    """The versions in the order of the text, and the names that had one."""
    if not _DIGIT.search(lowered):
        return [], set()
    taken: set[int] = set()
    found = [
        version
        for version in read_structures(lowered, components, taken)
        if not is_inside_an_id(lowered, version.start, version.end, others=24)
    ]
    versioned = set()
    binder = Binder(lowered, components)
    if "version" in lowered:
        found += read_printed(lowered, names, binder, taken)
    for name, version in binder.bind(names, taken):
        versioned.add(name)
        if version.component == "cuda" and is_driver_ceiling(lowered, name.start, version.end):
            version.component = "cuda-driver-api"
        elif version.component == "cuda":
            version.cuda_kind = cuda_kind(lowered, name, version)
        elif version.component == "pytorch" and _LOCAL_TAG.search(lowered, max(name.start - 20, 0), name.start):
            version.rule = "version.local_tag"
        found.append(version)
    if names or found:
        found += read_loose_versions(lowered, names, binder, taken)
    for version in found:
        if version.component == "cuda":
            version.cuda_kind = version.cuda_kind or "unknown"
        is_pytorchs = version.component.startswith(("pytorch", "torch"))
        version.build = pytorch_build(lowered, version) if is_pytorchs else None
    return _of_a_setup(lowered, sorted(found, key=lambda version: version.start)), versioned


def _of_a_setup(lowered: str, found: list[FoundVersion]) -> list[FoundVersion]:
    """Drops versions in links to docs or source, in pip's list of releases and in a template's example."""
    for pattern in _NOT_A_SETUP if found else ():
        if spans := [match.span() for match in pattern.finditer(lowered) if not _DOWNLOAD.search(match[0])]:
            places = [bisect_right(spans, (version.start, len(lowered))) for version in found]
            found = [v for v, place in zip(found, places, strict=True) if not place or v.start >= spans[place - 1][1]]
    return found
