"""Lay a diagnosis out for one screen."""

import textwrap
from typing import NamedTuple

import click

from cuda_errors.diagnose.results import DiagnosedError, Diagnosis, Fix
from cuda_errors.extract import Environment
from cuda_errors.plain_text import for_terminal, one_line
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.search.screen import credit, link, thread_lines, wrapped
from cuda_errors.search.summaries import ThreadSummary


class _Room(NamedTuple):
    """How many items, or lines, each part may have."""

    message: int
    other_errors: int
    fixes: int
    failures: int
    steps: int
    threads: int
    excerpt: int


_EVERYTHING = _Room(message=20, other_errors=50, fixes=50, failures=50, steps=20, threads=5, excerpt=10)
_ROOMS = (
    _Room(message=3, other_errors=3, fixes=4, failures=2, steps=4, threads=3, excerpt=2),
    _Room(message=2, other_errors=3, fixes=3, failures=2, steps=3, threads=3, excerpt=2),
    _Room(message=2, other_errors=2, fixes=3, failures=1, steps=2, threads=3, excerpt=1),
    _Room(message=2, other_errors=2, fixes=3, failures=1, steps=2, threads=2, excerpt=1),
    _Room(message=2, other_errors=1, fixes=3, failures=1, steps=1, threads=1, excerpt=1),
)
_LEAST_FIXES = 3
_ROLES = {"warning": "Warning", "follow_on": "Follow-on", "wrapper": "Wrapper"}
# Their titles say too little, so the post is quoted.
_VAGUE_FIXES = ("other_code_change", "change_other_package")
_SET_UP_ERRORS = ("build.", "cuda.no_", "cuda.not_available", "cuda.driver_too_old", "install.torchvision_mismatch")
_ASK_FOR_SET_UP = "To have your set-up checked, add the output of `python -m torch.utils.collect_env`."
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
    if not diagnosis.errors:
        nothing = ["Nothing similar is in the warehouse."] if diagnosis.has_evidence and not diagnosis.findings else []
        return [
            [_heading("No error was found in this text.")],
            _setup(diagnosis, width),
            _threads("Threads with the same words", diagnosis.threads[: room.threads], width, room) or nothing,
        ]
    root = diagnosis.errors[0]
    return [
        _errors(diagnosis.errors, width, room),
        _setup(diagnosis, width),
        [_heading("What the numbers say"), *wrapped(root.memory.message, width)] if root.memory else [],
        _evidence(root, width, room),
        _advice(root, width, room),
        _similar(root, width, room) if diagnosis.has_evidence else [],
    ]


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
        *wrapped(root.explanation, width),
    ]
    for other in others[: room.other_errors]:
        name = "" if other.error_type == UNCLASSIFIED else f" {other.title}"
        name += f" ({other.code_meaning})" if other.code_meaning else ""
        lines.append("  " + one_line(f"{_ROLES.get(other.role, 'Also')}:{name} > {other.message}", width - 2))
    if hidden := len(others[room.other_errors :]):
        lines.append(click.style(f"  and {hidden} more; see --all", dim=True))
    return lines


def _setup(diagnosis: Diagnosis, width: int) -> list[str]:
    environment = diagnosis.environment
    if not (diagnosis.findings or environment.pytorch_version or environment.cuda_build_version):
        matters = diagnosis.errors and diagnosis.errors[0].error_type.startswith(_SET_UP_ERRORS)
        return wrapped(_ASK_FOR_SET_UP, width, "") if matters else []
    verdict = "checked against" if diagnosis.findings else "no conflict known to"
    lines = [_heading("Your set-up", f"{verdict} the catalogue of {diagnosis.compatibility_checked}")]
    lines += wrapped(_stated(environment), width)
    cures = [(finding.remedy, finding.install_command) for finding in diagnosis.findings]
    for place, finding in enumerate(diagnosis.findings):
        later = cures[place + 1 :]
        remedy = "" if cures[place] in later else finding.remedy or ""
        text = wrapped(f"{finding.code}: {finding.reason} {remedy}", width, "  ! ")
        lines += [click.style(line, fg="yellow") for line in text]
        if finding.install_command and all(finding.install_command != command for _, command in later):
            lines.append(click.style(f"    {finding.install_command}", bold=True))
    return lines


def _stated(environment: Environment) -> str:
    flavour = environment.pytorch_build
    build = f"CUDA {environment.cuda_build_version}" if environment.cuda_build_version else flavour and flavour.upper()
    is_bare = not (environment.cuda_build_version or environment.cuda_toolkit_version)
    facts = {
        "PyTorch {}": " for ".join(filter(None, (environment.pytorch_version, build))),
        "torchvision {}": environment.torchvision_version,
        "Python {}": environment.python_version,
        "CUDA {}": environment.cuda_version if is_bare else None,
        "toolkit {}": environment.cuda_toolkit_version,
        "driver {}": environment.driver_version,
        "{}": environment.gpu,
    }
    return ", ".join(form.format(value) for form, value in facts.items() if value)


def _evidence(error: DiagnosedError, width: int, room: _Room) -> list[str]:
    if not error.match or not (error.fixes or error.version_moves):
        return []
    match = error.match
    lines = [_heading("What to try", one_line(f"from {_count(match.threads)} with {match.scope}", width))]
    if match.widened:
        lines += wrapped(f"Match widened: too few resolved threads have {match.widened_from}.", width)
    good = [fix for fix in error.fixes if not fix.usually_fails]
    for number, fix in enumerate(good[: room.fixes], start=1):
        wider = "" if fix.scope == match.scope else " (wider match)"
        lines += wrapped(f"{fix.title}: {_tally(fix)}{wider}", width, f"  {number}. ")
        lines += _sources(fix, width, room)
    bad = sorted((fix for fix in error.fixes if fix.usually_fails), key=lambda fix: fix.worked - fix.failed)
    for fix in bad[: room.failures]:
        lines += _cited(
            f"{'Usually failed' if fix.failed > 1 else 'Failed'}: {fix.title} ({_tally(fix)})", fix.failed_links, width
        )
    for move in error.version_moves[: room.failures]:
        change = f"{move.component} {_MOVES.get(move.direction, 'to')} {move.to_version}"
        lines += _cited(f"Version move that helped: {change} ({_count(move.threads)})", move.links, width)
    return lines


def _sources(fix: Fix, width: int, room: _Room) -> list[str]:
    latest = f"     latest {fix.latest}  "
    if fix.fix_type not in _VAGUE_FIXES and room is not _EVERYTHING:
        return [click.style(latest, dim=True) + _links(fix.links, width - len(latest))]
    source = f"{link(fix.quote.url)} {credit(fix.quote.author, fix.quote.license)}"
    quote = wrapped(fix.quote.text, width, "     | ", "     | ", room.excerpt)
    return [*quote, click.style(latest, dim=True) + source]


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


def _advice(error: DiagnosedError, width: int, room: _Room) -> list[str]:
    lines = [line for step in error.advice.first_steps[: room.steps] for line in wrapped(step, width, "  - ")]
    counted = {fix.fix_type for fix in error.fixes if not fix.usually_fails}
    others = [title for name, title in error.advice.usual_fixes.items() if name not in counted]
    if others := others[: max(0, _LEAST_FIXES - len(counted))]:
        lines += wrapped(f"Usual fixes: {'. '.join(others)}.", width, "  ", "    ")
    if error.advice.causes and room.steps > 2 and error.error_type != UNCLASSIFIED:
        causes = ". ".join(cause.rstrip(".") for cause in error.advice.causes[: room.steps])
        lines += wrapped(f"Usual causes: {causes}.", width, "  ", "    ")
    return [_heading("Advice from the catalogue", "not counted evidence"), *lines] if lines else []


def _similar(error: DiagnosedError, width: int, room: _Room) -> list[str]:
    threads = [*error.threads, *error.unresolved_threads][: room.threads]
    title = "Similar resolved threads" if all(thread.is_resolved for thread in threads) else "Similar threads"
    remark = "matched by their words; the error may differ" if error.threads_matched_by == "text" else ""
    return _threads(title, threads, width, room, remark) or ["Nothing similar is in the warehouse."]


def _threads(title: str, threads: list[ThreadSummary], width: int, room: _Room, remark: str = "") -> list[str]:
    lines = [line for thread in threads for line in thread_lines(thread, width, room.excerpt)]
    return [_heading(title, remark), *lines] if lines else []
