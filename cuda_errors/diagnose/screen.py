"""Lay a diagnosis out for one screen."""

import textwrap
from typing import NamedTuple

import click

from cuda_errors.diagnose.results import DiagnosedError, Diagnosis, Fix, Step
from cuda_errors.diagnose.setups.screen import setup_lines
from cuda_errors.plain_text import for_terminal, one_line
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.search.screen import link, thread_lines, wrapped
from cuda_errors.search.summaries import ThreadSummary

ACTIONS = {
    "fix_job": "change the job's code, data or settings",
    "fix_environment": "change the packages, the driver or the image",
    "check_node": "check the machine",
    "retry": "run it again",
    "none": "nothing fatal happened",
    "unknown": "the text does not show where the cause lies",
}


class _Room(NamedTuple):
    """How many items, or lines, each part may have."""

    message: int
    other_errors: int
    steps: int
    fixes: int
    threads: int
    excerpt: int


_EVERYTHING = _Room(message=20, other_errors=50, steps=50, fixes=50, threads=5, excerpt=10)
_ROOMS = (
    _Room(message=3, other_errors=3, steps=5, fixes=0, threads=3, excerpt=2),
    _Room(message=2, other_errors=2, steps=4, fixes=0, threads=2, excerpt=2),
    _Room(message=2, other_errors=2, steps=3, fixes=0, threads=2, excerpt=1),
    _Room(message=2, other_errors=1, steps=3, fixes=0, threads=1, excerpt=1),
)
_ROLES = {"warning": "Warning", "follow_on": "Follow-on", "wrapper": "Wrapper"}
_MOVES = {"upgrade": "up to", "downgrade": "down to"}


def diagnosis_lines(diagnosis: Diagnosis, width: int, height: int | None) -> list[str]:
    """The roomiest layout that fits `height`, else the tightest; with no height, everything."""
    for room in _ROOMS if height else (_EVERYTHING,):
        parts = [part for part in _parts(diagnosis, width, room) if part]
        lines = [line for part in parts for line in ("", *part)][1:]
        if not height or len(lines) <= height:
            return lines
    return [line for line in lines if line]


def _parts(diagnosis: Diagnosis, width: int, room: _Room) -> list[list[str]]:
    root = next((error for error in diagnosis.errors if error.is_root), None)
    if root is None:
        outlived = [_other(error, "Not fatal", width) for error in diagnosis.errors[: room.other_errors]]
        title = "No error ended this job." if outlived else "No error was found in this text."
        is_explained = diagnosis.steps and diagnosis.action not in ("none", "unknown") and not outlived
        return [
            [] if is_explained else [_heading(title), *outlived],
            _steps(diagnosis, width, room),
            _setup(diagnosis, width),
            _threads("Threads with the same words", diagnosis.threads[: room.threads], width, room),
        ]
    return [
        _errors(diagnosis.errors, width, room),
        _steps(diagnosis, width, room),
        _setup(diagnosis, width),
        _evidence(root, width, room),
        _similar(root, width, room) if diagnosis.has_evidence else [],
    ]


def step_lines(step: Step, number: int, width: int) -> list[str]:
    """A command is never wrapped, so that it can be copied."""
    command = [click.style(f"     {for_terminal(step.command)}", bold=True)] if step.command else []
    links = ["     " + _links(step.links, width - 5)] if step.links else []
    return [*wrapped(step.text, width, f"  {number}. "), *command, *links]


def _steps(diagnosis: Diagnosis, width: int, room: _Room) -> list[str]:
    shown = enumerate(diagnosis.steps[: room.steps], start=1)
    lines = [line for number, step in shown for line in step_lines(step, number, width)]
    return [_heading("What to do", ACTIONS[diagnosis.action]), *lines] if lines else []


def _heading(title: str, remark: str = "", colour: str | None = None) -> str:
    return click.style(title, bold=True, fg=colour) + (click.style(f"  {remark}", dim=True) if remark else "")


def _errors(errors: list[DiagnosedError], width: int, room: _Room) -> list[str]:
    root, *others = errors
    remark = one_line(", ".join(filter(None, (root.error_type, root.error_code))), width)
    lines = [
        _heading(one_line(root.title, width), remark, "red"),
        *textwrap.wrap(
            for_terminal(root.message),
            width,
            initial_indent="  > ",
            subsequent_indent="  > ",
            max_lines=room.message,
            placeholder=" …",
        ),
        *(wrapped(f"{root.error_code}: {root.code_meaning}.", width) if root.code_meaning else ()),
        *wrapped(root.memory.message if root.memory else root.explanation, width),
    ]
    lines += [_other(other, _ROLES.get(other.role, "Also"), width) for other in others[: room.other_errors]]
    if hidden := len(others[room.other_errors :]):
        lines.append(click.style(f"  and {hidden} more; see --all", dim=True))
    return lines


def _other(error: DiagnosedError, label: str, width: int) -> str:
    name = "" if error.error_type == UNCLASSIFIED else f" {error.title}"
    name += f" ({error.code_meaning})" if error.code_meaning else ""
    return "  " + one_line(f"{label}:{name} > {error.message}", width - 2)


def _setup(diagnosis: Diagnosis, width: int) -> list[str]:
    environment, checked = diagnosis.environment, diagnosis.compatibility_checked
    return setup_lines(environment, diagnosis.findings, diagnosis.unchecked, checked, width)


def _evidence(error: DiagnosedError, width: int, room: _Room) -> list[str]:
    """What usually failed; with room, every count."""
    if not error.match:
        return []
    lines = []
    for fix in [fix for fix in error.fixes if not fix.usually_fails][: room.fixes]:
        wider = "" if fix.scope == error.match.scope else " (wider match)"
        lines += _cited(f"{fix.title}: {_tally(fix)}{wider}", fix.links, width)
    failures = [fix for fix in error.fixes if fix.usually_fails and (fix.failed > 1 or room.fixes)]
    for fix in sorted(failures, key=lambda fix: fix.worked - fix.failed)[: room.other_errors]:
        lines += _cited(f"Usually failed: {fix.title} ({_tally(fix)})", fix.failed_links, width)
    for move in error.version_moves[: room.fixes]:
        change = f"{move.component} {_MOVES.get(move.direction, 'to')} {move.to_version}"
        lines += _cited(f"Version move that helped: {change} ({_count(move.threads)})", move.links, width)
    counted = f"from {_count(error.match.threads)} with {error.match.scope}"
    counted += ", as too few are closer" if error.match.widened else ""
    return [_heading("What others tried", one_line(counted, width)), *lines] if lines else []


def _cited(claim: str, urls: list[str], width: int) -> list[str]:
    *lines, last = wrapped(claim, width, "  ", "     ")
    if len(last) + 1 + len(urls[0]) <= width:
        return [*lines, f"{last} {link(urls[0])}"]
    return [*lines, last, "     " + _links(urls, width - 5)]


def _links(urls: list[str], width: int) -> str:
    """As many as fit on a line, and always one."""
    count = max(1, sum(len("  ".join(urls[: last + 1])) <= width for last in range(len(urls))))
    return "  ".join(map(link, urls[:count]))


def _tally(fix: Fix) -> str:
    if fix.worked_for_others and not fix.worked:
        return f"worked for someone other than the asker in {_count(fix.worked_for_others)}, failed in {fix.failed}"
    others = f", worked for others in {fix.worked_for_others}" if fix.worked_for_others else ""
    return f"worked in {_count(fix.worked)}, failed in {fix.failed}{others}"


def _count(threads: int) -> str:
    return f"{threads:,} thread" + ("" if threads == 1 else "s")


def _similar(error: DiagnosedError, width: int, room: _Room) -> list[str]:
    threads = [*error.threads, *error.unresolved_threads][: room.threads]
    title = "Similar resolved threads" if all(thread.is_resolved for thread in threads) else "Similar threads"
    remark = "matched by their words; the error may differ" if error.threads_matched_by == "text" else ""
    return _threads(title, threads, width, room, remark) or ["Nothing similar is in the warehouse."]


def _threads(title: str, threads: list[ThreadSummary], width: int, room: _Room, remark: str = "") -> list[str]:
    lines = [line for thread in threads for line in thread_lines(thread, width, room.excerpt)]
    return [_heading(title, remark), *lines] if lines else []
