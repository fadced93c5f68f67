"""How the report writes figures, names and links."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape
from msgspec.structs import asdict

from cuda_errors.search.summaries import ThreadSummary

ENOUGH_THREADS = 10
"""Below this the report gives counts, and no share, median or chart."""
FEW_THREADS = 5
"""A bar of a trend that rests on fewer is drawn hollow."""

OUTCOME_NAMES = {
    "accepted": "Answer accepted",
    "confirmed": "Confirmed by the asker",
    "self_solved": "Solved by the asker",
    "worked_for_others": "Worked for someone else",
    "answered": "Answered, not confirmed",
    "unanswered": "No reply",
    "unknown": "Replies missing from our copy",
}
EVIDENCE_NAMES = {
    "named_by_asker": "named by the asker",
    "sole_remedy": "the solution's only remedy",
    "one_of_several": "one of several remedies",
}
CAUSE_NAMES = {
    "user_code": "the user's code",
    "data": "the data",
    "resources": "resources",
    "packages": "packages",
    "driver": "the driver",
    "hardware": "hardware",
    "upstream_bug": "an upstream bug",
}


def number(value: int) -> str:
    return f"{value:,}"


def counted(value: int, noun: str = "thread") -> str:
    return f"{value:,} {noun}{'' if value == 1 else 's'}"


def percent(share: float) -> str:
    """Never rounds some to none, or nearly all to all."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.995 <= share < 1:
        return f"{min(share, 0.999):.1%}"
    return f"{share:.1%}" if 0 < share < 0.0995 else f"{share:.0%}"


def duration(days: float) -> str:
    if days < 1 / 24:
        return f"{days * 1440:.0f} min"
    if days < 2:
        return f"{days * 24:.0f} h"
    return f"{days:,.0f} days"


def day(moment: date) -> str:
    return f"{moment.day}\N{NO-BREAK SPACE}{moment:%b}\N{NO-BREAK SPACE}{moment.year}"


def inline_code(text: str) -> Markup:
    """The catalogue marks code with backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def web_link(url: str | None) -> str:
    """An address from a dump is as untrusted as its text, so only web addresses become links."""
    return url if url and url.lower().startswith(("https://", "http://")) else "#"


def license_link(name: str) -> str | None:
    found = re.fullmatch(r"CC (BY(?:-NC)?(?:-SA)?) (\d\.\d)", name)
    return f"https://creativecommons.org/licenses/{found[1].lower()}/{found[2]}/" if found else None


def thread_page(thread: Mapping[str, Any] | ThreadSummary) -> str:
    """Its path in `serve`."""
    row = thread if isinstance(thread, Mapping) else asdict(thread)
    return f"/thread/{quote(row['site'])}/{row['thread_id']}"


def error_page(error_type: str) -> str:
    """A path that is safe and distinct on every file system, whatever id a home's catalogue uses."""
    return "errors/" + re.sub(r"[^a-z0-9._]", lambda found: f"-{ord(found[0]):x}-", error_type) + ".html"
