"""Record the changes of version that ended a problem: failed on one, worked on another."""

from collections.abc import Iterator
from typing import Any

from cuda_errors.extract.fixes.releases import OTHER_PACKAGE, PYTORCH_FIXES, Version, direction
from cuda_errors.extract.fixes.verdicts import Judged
from cuda_errors.extract.outcomes.discussion import Discussion
from cuda_errors.extract.outcomes.endings import Ending

_REINSTALL = PYTORCH_FIXES["unknown"]
_MOVED_BY = {
    "pytorch": set(PYTORCH_FIXES.values()),
    "cuda": {"change_cuda_toolkit", _REINSTALL},
    "driver": {"update_driver"},
    "cuda-driver-api": set(),
}
_STATED_DIRECTION = {PYTORCH_FIXES["upgrade"]: "upgrade", PYTORCH_FIXES["downgrade"]: "downgrade"}


def version_moves(discussion: Discussion, ending: Ending, judged: list[Judged]) -> Iterator[dict[str, Any]]:
    worked = [entry for entry in judged if entry.verdict == "worked"]
    fixes = {entry.remedy.fix_type for entry in worked}
    named = _versions_named(discussion, ending, worked) if worked else []
    for component in sorted({version.component for versions in named for version in versions}):
        if fixes.isdisjoint(_MOVED_BY.get(component, {OTHER_PACKAGE})):
            continue
        failing = discussion.problem.failing_versions.get(component)
        for versions in named:
            own = [version for version in versions if version.component == component]
            new = [version for version in own if not _is_same(failing, version.version)]
            if not new:
                continue
            old = failing or next((v.version for v in own if not _is_same(v.version, new[-1].version)), None)
            way: str = direction(old, new[-1].version)
            if way == "unknown" and component == "pytorch":
                way = next((_STATED_DIRECTION[fix] for fix in sorted(fixes & _STATED_DIRECTION.keys())), way)
            if way == "unknown" and not discussion.by_number[new[-1].post_number].is_asker:
                continue
            yield {
                "post_number": new[-1].post_number,
                "component": component,
                "from_version": old,
                "to_version": new[-1].version,
                "direction": way,
            }
            break


def _is_same(one: str | None, other: str) -> bool:
    return one is not None and direction(one, other) == "unknown"


def _versions_named(discussion: Discussion, ending: Ending, worked: list[Judged]) -> list[list[Version]]:
    """Groups of versions that may be the working ones, the asker's own word first."""
    groups = []
    if ending.success and ending.success.turn.is_asker:
        report = ending.success.turn
        groups.append(report.versions_in(ending.success.clause))
        groups.append([v for v in discussion.problem.versions.get(report.number, []) if v.role == "working"])
    fixes = {entry.remedy.fix_type for entry in worked}
    for turn in dict.fromkeys(entry.turn for entry in worked):
        clauses = [entry.remedy.clause for entry in worked if entry.turn is turn]
        clauses += [] if turn.is_opening else [remedy.clause for remedy in turn.remedies if remedy.fix_type in fixes]
        groups += [turn.versions_in(clause) for clause in clauses]
    return groups
