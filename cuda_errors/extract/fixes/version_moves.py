"""Record the changes of version that ended a problem: failed on one, worked on another."""

import re
from collections.abc import Iterator
from typing import Any

from cuda_errors.extract.fixes.releases import OTHER_PACKAGE, PYTORCH_FIXES, RELEASE_NUMBER, Version, direction
from cuda_errors.extract.fixes.verdicts import Judged
from cuda_errors.extract.outcomes.clauses import Clause
from cuda_errors.extract.outcomes.discussion import Discussion, Turn
from cuda_errors.extract.outcomes.endings import Ending

_MOVED_BY = {
    "pytorch": set(PYTORCH_FIXES.values()),
    "cuda": {"change_cuda_toolkit", PYTORCH_FIXES["unknown"]},
    "driver": {"update_driver"},
    "cuda-driver-api": set(),
}
"""The remedies that change a component's version. Any other component's is changed by `change_other_package`."""
_STATED_DIRECTION = {PYTORCH_FIXES["upgrade"]: "upgrade", PYTORCH_FIXES["downgrade"]: "downgrade"}
_BARE_NUMBERS = {
    **dict.fromkeys(_STATED_DIRECTION, ("pytorch", RELEASE_NUMBER)),
    "update_driver": ("driver", re.compile(r"\b(?:to|on|from|with) r?([3-6]\d\d(?:\.\d{1,3}){0,2})\b")),
}
"""In "back on 2.3.1" only the remedy tells whose version it is."""


def version_moves(discussion: Discussion, ending: Ending, judged: list[Judged]) -> Iterator[dict[str, Any]]:
    worked = [entry for entry in judged if entry.verdict == "worked"]
    fixes = {entry.remedy.fix_type for entry in worked}
    if not fixes:
        return
    groups = [_versions(turn, clause, fixes) for turn, clause in _telling_clauses(ending, worked, fixes)]
    for component in sorted({version.component for group in groups for version in group}):
        if not fixes.isdisjoint(_MOVED_BY.get(component, {OTHER_PACKAGE})):
            own = ([version for version in group if version.component == component] for group in groups)
            if move := next(filter(None, (_move(discussion, versions, fixes) for versions in own)), None):
                yield move


def _move(discussion: Discussion, versions: list[Version], fixes: set[str]) -> dict[str, Any] | None:
    """The move that one clause's versions of one component tell of."""
    failing = discussion.problem.failing_versions.get(versions[0].component) if versions else None
    new = next((version for version in reversed(versions) if not _is_same(failing, version.version)), None)
    if new is None:
        return None
    old = failing or next((other.version for other in versions if not _is_same(other.version, new.version)), None)
    way: str = direction(old, new.version)
    if way == "unknown" and new.component == "pytorch":
        way = next((_STATED_DIRECTION[fix] for fix in sorted(fixes & _STATED_DIRECTION.keys())), way)
    turn = discussion.by_number[new.post_number]
    if way == "unknown" and (not turn.is_asker or turn.has_code):
        # A version in an install command shows no move.
        return None
    return {
        "post_number": new.post_number,
        "component": new.component,
        "from_version": old,
        "to_version": new.version,
        "direction": way,
    }


def _is_same(one: str | None, other: str) -> bool:
    return one is not None and direction(one, other) == "unknown"


def _telling_clauses(ending: Ending, worked: list[Judged], fixes: set[str]) -> list[tuple[Turn, Clause]]:
    """The clauses that may name the working version, the asker's own word first."""
    clauses = [(ending.success.turn, ending.success.clause)] if ending.success else []
    reporters = [turn for turn, _ in clauses]
    for turn in dict.fromkeys([*reporters, *(entry.turn for entry in worked)]):
        clauses += [(turn, entry.remedy.clause) for entry in worked if entry.turn is turn]
        if not turn.is_opening:
            remedies = (remedy for remedy in turn.remedies if not remedy.clause.says_failure)
            clauses += [(turn, remedy.clause) for remedy in remedies if remedy.fix_type in fixes]
    return clauses


def _versions(turn: Turn, clause: Clause, fixes: set[str]) -> list[Version]:
    if named := turn.versions_in(clause):
        return named
    return [
        Version(turn.number, clause.start, component, number, "working")
        for component, pattern in dict.fromkeys(_BARE_NUMBERS[fix] for fix in sorted(fixes & _BARE_NUMBERS.keys()))
        for number in pattern.findall(clause.plain)
    ]
