"""Versions with no name beside them: "I downgraded to 1.7.1", or a printed `2.0.1+cu117`."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from cuda_errors.extract.environment.binding import Binder
from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.numbers import VERSION, FoundVersion

_REACH = 240
# A line that starts with "Version" belongs to the heading just above it.
_REACH_OF_A_FIELD = 30
_FIELD = re.compile(r"\n[#*> -]*version:? $")
_OWNERS = frozenset({"pytorch", "cuda", "driver", "python", "vllm", "transformers", "numpy", "tensorflow"})
_DOT = re.compile(r"\.(?<=[0-9]\.)(?=[0-9])")
_START = re.compile(r"(?:^|[\s('\"`])v?([0-9]{1,3})$")
_VERSION = re.compile(VERSION)
_LEAD = re.compile(
    r"\b(?:(?:(?:up|down)grad(?:e|ed|ing)|updat(?:e|ed|ing)|revert(?:ed|ing)?|switch(?:ed|ing)?|back|mov(?:ed|ing))"
    r"(?: it| back| down)? (?:to|from)"
    r"|(?:works?|worked|working|fine|fails?|failed|happens?|fixed|same|but|not|also|tried|only|occurs?|problem|issue"
    r"|error|breaks?|broken?|crash(?:es|ed)?|hangs?|persists?|reproduces?|ok)"
    r"(?: it)? (?:in|on|with)|tried|you have|(?P<noun>versions?)(?: is| was|:)?|nightly|stable)"
    r" (?:the )?(?:version )?[(`]?v?$"
)
_OTHER_SUBJECT = re.compile(
    r"(?<![a-z])(?!(?:the|my|a|to|with|in|on|from|using|use|and|or|but|of|is|old|older|new|newer|latest|current|stable"
    r"|nightly|for|at|installed|tried|its|that|this|same|previous)\b)[a-z0-9]+[ _-]$"
)
_CONTRAST = (", ", "; ", ". ", "but ", "while ", "whereas ", "and ")
_VERDICT = re.compile(r" (?:works|worked|(?:is|was) (?:fine|ok|broken)|fails|failed|crashes|hangs|does(?:n't| not))\b")
_TORCH_TAG = re.compile(r"cu[0-9]{2,3}$|cpu$|rocm[0-9]")
_TORCH_LEAD = re.compile(
    r"(?:^|[\n:(,>]|\b(?:on|in|to|from|with|and|or|is|have|using|nightly|stable|version|vs))[ '\"`]{0,4}$"
)


def read_loose_versions(lowered: str, names: list[Name], binder: Binder, taken: set[int]) -> Iterator[FoundVersion]:
    """Each goes to the nearest name before it that has such a release."""
    owners = [name for name in names if _is_subject(lowered, name)]
    starts = [name.start for name in owners]
    for dot in _DOT.finditer(lowered) if owners or "+c" in lowered or "+rocm" in lowered else ():
        index = bisect_right(starts, dot.start())
        is_near = index > 0 and dot.start() - starts[index - 1] <= _REACH
        if not is_near and lowered.find("+", dot.end(), dot.end() + 22) < 0:
            continue
        number = _START.search(lowered, max(0, dot.start() - 5), dot.start())
        if not number or number.start(1) in taken or not (match := _VERSION.match(lowered, number.start(1))):
            continue
        start = match.start()
        before = lowered[max(0, start - 60) : start]
        version = None
        if match["local"] and _TORCH_TAG.match(match["local"]):
            if not match["version"].startswith("0.") and _TORCH_LEAD.search(before[-16:]):
                version = binder.read(match, "pytorch", "wheel_tag")
        elif _is_led_to(before) or (before.endswith(_CONTRAST) and _VERDICT.match(lowered, match.end())):
            reach = _REACH_OF_A_FIELD if _FIELD.search(before) else _REACH
            near = (name for name in reversed(owners[max(0, index - 4) : index]) if start - name.start <= reach)
            version = next(filter(None, (binder.read(match, name.id, "refers_back") for name in near)), None)
        if version:
            taken.add(start)
            yield version


def _is_subject(lowered: str, name: Name) -> bool:
    """A name that the prose is about, rather than a piece of code or of a path."""
    if name.id not in _OWNERS or (name.is_ambiguous and name.id not in {"driver", "transformers"}):
        return False
    following = lowered[name.end : name.end + 2]
    return following[:1] not in {"_", "/", "\\"} and not (following[:1] == "." and following[1:].isalpha())


def _is_led_to(before: str) -> bool:
    lead = _LEAD.search(before, max(0, len(before) - 40))
    return lead is not None and not (lead["noun"] and _OTHER_SUBJECT.search(before, 0, lead.start()))
