"""Operating systems and platforms, by name or by the traces that they leave in paths."""

import re

from ahocorasick_rs import AhoCorasick

from cuda_errors.catalog.platforms import Platform
from cuda_errors.extract.environment.ids import is_inside_an_id
from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.results import PlatformMention, Role

_PLACE_BEFORE = re.compile(
    r"(?:\b(?:on|in|under|using|use|running|for|and|or|ms)(?: an?| my| the)? |\b(?:os|system|platform)\W{1,6})$"
)
_PLACE_AFTER = re.compile(
    r"[ -]?(?:7|8|10|11|xp|server|x?64|pc|machine|laptop|computer|system|os|version|pro|mini|m[1-5])\b"
)

_DENIED = re.compile(r"(?:\b(?:not?|without|outside(?: of)?)|n't)(?: (?:use|using|running|in|inside|on|a|the))* $")


class PlatformFinder:
    def __init__(self, platforms: dict[str, Platform]) -> None:
        self._platforms = platforms
        self._traced = [platform.id for platform in platforms.values() for _ in platform.traces]
        self._traces = AhoCorasick([trace for platform in platforms.values() for trace in platform.traces])

    def find(self, lowered: str, names: list[Name], roles: RoleReader) -> list[PlatformMention]:
        """Every name, and each platform's first trace. Only the asker's are kept anywhere, so replies are not read."""
        if roles.own != "asker":
            return []
        found = [
            (name.start, name.end, "platform.name", name.id, roles.role(name.start, name.end))
            for name in names
            if _is_place(lowered, name)
        ]
        traces = reversed(self._traces.find_matches_as_indexes(lowered))
        for entry_id, (start, end) in {self._traced[trace]: (start, end) for trace, start, end in traces}.items():
            found.append((start, end, "platform.trace", entry_id, roles.own))
        return [self._mention(*place) for place in sorted(found)]

    def _mention(self, start: int, end: int, rule: str, entry_id: str, role: Role) -> PlatformMention:
        platform = self._platforms[entry_id]
        return PlatformMention(start, end, rule, entry_id, platform.os, role, platform.precedence)


def _is_place(lowered: str, name: Name) -> bool:
    if is_inside_an_id(lowered, name.start, name.end, others=8):
        return False
    before = lowered[max(0, name.start - 28) : name.start]
    if _DENIED.search(before) or before.endswith(("(e.g., ", "(e.g. ")):
        return False
    return not name.is_ambiguous or bool(_PLACE_BEFORE.search(before) or _PLACE_AFTER.match(lowered, name.end))
