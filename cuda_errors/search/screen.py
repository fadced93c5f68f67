"""Lay out found threads for a terminal."""

import shutil
import textwrap

import click

from cuda_errors.plain_text import for_terminal, one_line, with_breaks_marked
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.search.summaries import ThreadSummary

_OUTCOMES = {
    "accepted": "accepted answer",
    "confirmed": "confirmed by the asker",
    "self_solved": "solved by the asker",
    "worked_for_others": "worked for others",
    "answered": "not resolved",
    "unanswered": "unanswered",
    "unknown": "ending unknown",
}


def screen_width() -> int:
    return max(40, min(shutil.get_terminal_size((100, 0)).columns, 120))


def wrapped(text: str, width: int, first: str = "  ", rest: str | None = None, most: int | None = None) -> list[str]:
    """Terminal-safe lines. A long word, such as a link, is never broken."""
    return textwrap.wrap(
        " ".join(for_terminal(text).split()),
        width,
        initial_indent=first,
        subsequent_indent=" " * len(first) if rest is None else rest,
        break_long_words=False,
        break_on_hyphens=False,
        max_lines=most,
        placeholder=" …",
    )


def link(url: str) -> str:
    return click.style(one_line(url, 2000), fg="blue")


def credit(author: str | None, license: str | None) -> str:
    parts = (one_line(part, 40) for part in (author or "an unknown author", license) if part)
    return click.style(f"by {', '.join(parts)}", dim=True)


def thread_lines(thread: ThreadSummary, width: int, excerpt_lines: int) -> list[str]:
    """The title, then the solution's excerpt with its credit, and the link."""
    sample = "invented sample, " if thread.is_sample else ""
    facts = f" ({sample}{_OUTCOMES.get(thread.outcome, thread.outcome)}, {thread.opened_on:%Y-%m})"
    lines = ["  " + one_line(thread.title, max(20, width - 2 - len(facts))) + click.style(facts, dim=True)]
    if not (solution := thread.solution):
        error = "" if thread.error_type in (None, UNCLASSIFIED) else click.style(f" {thread.error_type}", dim=True)
        return [*lines, f"    {link(thread.url)}{error}"]
    excerpt = wrapped(with_breaks_marked(solution.excerpt), width, "    | ", "    | ", excerpt_lines)
    return [*lines, *excerpt, f"    {link(solution.url)} {credit(solution.author, solution.license)}"]
