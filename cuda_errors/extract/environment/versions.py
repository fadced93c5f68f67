"""Every version in a text: fixed forms first, then numbers beside a name, then numbers that refer back to one."""

import re
from bisect import bisect_right

from cuda_errors.catalog.components import Component
from cuda_errors.extract.environment.binding import Binder
from cuda_errors.extract.environment.builds import cuda_kind, is_driver_ceiling, pytorch_build
from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.numbers import VERSION, FoundVersion
from cuda_errors.extract.environment.structures import read_structures

_HAS_NUMBER = re.compile("[0-9]")
_LINK = re.compile(r"https?://[^\s<>\"')\]]++")
_DOWNLOAD = re.compile(r"/whl/|\.(?:whl|zip|run|deb|rpm|exe|conda|bz2|tgz)\b|/libtorch/|/wheels?/|/dist/")
_LOOSE_VERSION = re.compile(
    r"\b(?:(?:(?:up|down)grad(?:e|ed|ing)|updat(?:e|ed|ing)|revert(?:ed|ing)?|switch(?:ed|ing)?|back|mov(?:ed|ing))"
    r"(?: it| back| down)? (?:to|from)|(?:works?|worked|working|fine|fails?|failed|happens?|fixed|same|but|not|also|tried)"
    r"(?: it)? (?:in|on|with)|tried|versions?(?: is| was|:)?|nightly|stable)"
    rf" (?:the )?(?:version )?\(?v?{VERSION}"
)
_LOOSE_CUE = re.compile(r"[ (v][0-9]{1,3}\.[0-9]")
_SENTENCE_REACH = 240
_LOOSE_OWNERS = frozenset({"pytorch", "cuda", "driver", "python", "vllm", "transformers", "numpy", "tensorflow"})
_OTHER_SUBJECT = re.compile(
    r"(?<![a-z])(?!(?:the|my|a|to|with|in|on|from|using|use|and|or|but|of|is|old|older|new|newer|latest|current|stable|nightly|for|at|installed|tried|its|that|this|same|previous)\b)[a-z0-9]+ $"
)


def find_versions(
    lowered: str, names: list[Name], components: dict[str, Component]
) -> tuple[list[FoundVersion], set[Name]]:
    """The versions in the order of the text, and the names that had one."""
    if not _HAS_NUMBER.search(lowered):
        return [], set()
    taken: set[int] = set()
    found = list(read_structures(lowered, taken))
    versioned = set()
    binder = Binder(lowered, components)
    for name, version in binder.bind(names, taken):
        versioned.add(name)
        if version.component == "cuda" and is_driver_ceiling(lowered, name.start, version.end):
            version.component = "cuda-driver-api"
        elif version.component == "cuda":
            version.cuda_kind = cuda_kind(lowered, name, version)
        found.append(version)
    if names:
        found += _refer_back(lowered, [n for n in names if n in versioned or not n.is_ambiguous], binder, taken)
    for version in found:
        if version.component == "cuda":
            version.cuda_kind = version.cuda_kind or "unknown"
        version.build = pytorch_build(lowered, version) if version.component.startswith(("pytorch", "torch")) else None
    return _outside_links(lowered, sorted(found, key=lambda version: version.start)), versioned


def _refer_back(lowered: str, names: list[Name], binder: Binder, taken: set[int]) -> list[FoundVersion]:
    """ "I downgraded to 1.7.1": the nearest name before it, in the paragraph, that has such a release."""
    found = []
    owners = [name for name in names if name.id in _LOOSE_OWNERS and lowered[name.end : name.end + 1] not in "._/\\"]
    starts = [name.start for name in owners]
    for cue in _LOOSE_CUE.finditer(lowered) if owners else ():
        start = cue.start() + 1
        if start in taken or not (index := bisect_right(starts, start)) or start - starts[index - 1] > _SENTENCE_REACH:
            continue
        matches = _LOOSE_VERSION.finditer(lowered, max(0, start - 40), start + 60)
        match = next((match for match in matches if match.start("version") == start), None)
        if not match:
            continue
        if match[0].startswith("version") and _OTHER_SUBJECT.search(
            lowered[max(0, match.start() - 30) : match.start()]
        ):
            continue
        for name in reversed(owners[max(0, index - 4) : index]):
            if start - name.start <= _SENTENCE_REACH and (
                version := binder.read(match, name.id, "version.refers_back", " ")
            ):
                taken.add(start)
                found.append(version)
                break
    return found


def _outside_links(lowered: str, found: list[FoundVersion]) -> list[FoundVersion]:
    """A version in a link to docs or source says nothing of a set-up; one in a download's address does."""
    if not found or "://" not in lowered:
        return found
    links = [link.span() for link in _LINK.finditer(lowered) if not _DOWNLOAD.search(link[0])]
    starts = [start for start, _ in links]
    return [v for v in found if not (index := bisect_right(starts, v.start)) or v.start >= links[index - 1][1]]
