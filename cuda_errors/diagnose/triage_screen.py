"""Lay out the verdicts on many logs, grouped by cause."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import click

from cuda_errors.diagnose.screen import step_lines
from cuda_errors.diagnose.triage import Row, Verdict
from cuda_errors.plain_text import one_line
from cuda_errors.search.screen import wrapped

_FILES = 3
_PILE = 2


def triage_lines(verdicts: Sequence[Verdict], width: int) -> list[str]:
    groups: dict[tuple[object, ...], list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        groups[verdict.cause, verdict.row.signature_id, verdict.row.action, verdict.step and verdict.step.text].append(
            verdict
        )
    actions = Counter(verdict.row.action for verdict in verdicts).most_common()
    lines = wrapped(f"{_logs(len(verdicts))}: {', '.join(f'{n:,} {action}' for action, n in actions)}", width, "")
    for group in sorted(groups.values(), key=lambda group: (group[0].row.action == "none", -len(group))):
        lines += ["", *_group_lines(group, width)]
    faults = Counter(verdict.row.host for verdict in verdicts if _blames_host(verdict.row))
    if piles := [f"{host} ({_logs(count)})" for host, count in faults.most_common() if count >= _PILE]:
        lines += ["", click.style("Hosts with repeated node faults", bold=True), *wrapped(", ".join(piles), width)]
    return lines


def _group_lines(group: list[Verdict], width: int) -> list[str]:
    first = group[0]
    remark = ", ".join(filter(None, (first.row.error_type, first.row.action)))
    lines = [click.style(f"{_logs(len(group))}  {one_line(first.cause, width)}", bold=True)]
    lines[0] += click.style(f"  {remark}", dim=True)
    if first.row.error_type:
        lines.append("  > " + one_line(first.row.message or "", width - 4))
    if first.step:
        lines += step_lines(first.step, 1, width)
    lines += [click.style(f"  {one_line(_place(verdict.row), 1000)}", dim=True) for verdict in group[:_FILES]]
    if hidden := len(group[_FILES:]):
        lines.append(click.style(f"  and {hidden:,} more; see --format csv", dim=True))
    return lines


def _place(row: Row) -> str:
    details = (row.host, row.rank is not None and f"rank {row.rank}", not row.error_type and row.message)
    return ", ".join([f"{row.file}:{row.line}" if row.line else row.file, *(part for part in details if part)])


def _blames_host(row: Row) -> bool:
    return bool(row.host) and (row.action == "check_node" or row.error_type == "scheduler.node_failure")


def _logs(count: int) -> str:
    return f"{count:,} log" + "s" * (count != 1)
