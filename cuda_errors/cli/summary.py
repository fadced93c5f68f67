"""What `refresh` and `status` say about the published warehouse."""

import io
import shlex
from collections.abc import Sequence
from typing import Any

import duckdb
from rich.console import Console
from rich.table import Column, Table

from cuda_errors.home import Home
from cuda_errors.plain_text import for_terminal
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.store.database import dict_rows, holds_sample
from cuda_errors.store.publish import last_published

_TOP_ERRORS = 5
_SAMPLE_NOTICE = (
    "These threads are an INVENTED sample, not evidence. They leave once the home has a real thread:\n"
    "run `cuda-errors refresh PATH`, or `cuda-errors source add discourse https://discuss.pytorch.org`."
)


def summary(home: Home, threads_reworked: int, *, is_new_build: bool) -> str:
    with last_published(home) as db:
        if db is None:
            return f"{home.warehouse} cannot be opened."
        top = db.execute(
            """SELECT error_type, threads, resolved, known_threads FROM error_summary
               WHERE site = 'all' AND error_type != ? AND threads > 0 ORDER BY threads DESC, error_type LIMIT ?""",
            [UNCLASSIFIED, _TOP_ERRORS],
        ).fetchall()
        state = "Published" if is_new_build else "Up to date:"
        sections = [
            f"{state} {home.warehouse} ({threads_reworked:,} thread(s) reworked)",
            sites_table(site_rows(db), holds_sample(db)),
            _table(("Top errors", "Threads", "Resolved"), [(e, f"{n:,}", _share(r, k)) for e, n, r, k in top]),
        ]
    home_flag = "" if home == Home.default() else f" --home {shlex.quote(str(home.root))}"
    commands = [
        "diagnose 'RuntimeError: CUDA error: device-side assert triggered'",
        "query top_errors",
        "report --open",
        "serve",
        "ui",
    ]
    sections.append("\n".join(["Try next:", *(f"  cuda-errors {command}{home_flag}" for command in commands)]))
    return for_terminal("\n\n".join(filter(None, sections)))


def site_rows(db: duckdb.DuckDBPyConnection) -> list[dict[str, Any]]:
    return dict_rows(
        db,
        """SELECT site, threads, error_threads, incomplete, resolved, known_threads FROM site_summary
        JOIN (SELECT site, count(*) FILTER (NOT is_complete) AS incomplete FROM threads GROUP BY site) USING (site)
        ORDER BY site""",
    )


def sites_table(sites: list[dict[str, Any]], is_sample: bool) -> str:
    """With the warning that the sample needs."""
    rows = [
        (site, f"{threads:,}", f"{errors:,}", f"{incomplete:,}", _share(resolved, known))
        for site, threads, errors, incomplete, resolved, known in map(dict.values, sites)
    ]
    table = _table(("Site", "Threads", "With an error", "Incomplete", "Resolved"), rows)
    return f"{_SAMPLE_NOTICE}\n\n{table}" if is_sample else table


def _table(header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    """A name on the left, and figures to the right of it."""
    table = Table(header[0], *(Column(name, justify="right") for name in header[1:]), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    text = io.StringIO()
    Console(file=text, width=1000, markup=False, emoji=False, color_system=None).print(table)
    return text.getvalue().rstrip("\n") if rows else ""


def _share(resolved: int, known: int) -> str:
    return f"{resolved / known:.0%} of {known:,}" if known else "replies missing"
