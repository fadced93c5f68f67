"""What `refresh` and `status` say about the published warehouse."""

import shlex

import duckdb

from cuda_errors.home import Home
from cuda_errors.plain_text import for_terminal
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.store.database import holds_sample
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
            sites(db),
            aligned([("Top errors", "Threads", "Resolved"), *((e, f"{n:,}", _share(r, k)) for e, n, r, k in top)])
            if top
            else "",
        ]
    home_flag = "" if home == Home.default() else f" --home {shlex.quote(str(home.root))}"
    commands = [
        "diagnose 'RuntimeError: CUDA error: device-side assert triggered'",
        "query top_errors",
        "report --open",
        "ui",
    ]
    sections.append("\n".join(["Try next:", *(f"  cuda-errors {command}{home_flag}" for command in commands)]))
    return for_terminal("\n\n".join(filter(None, sections)))


def sites(db: duckdb.DuckDBPyConnection) -> str:
    """Threads by site, with the warning that the sample needs."""
    rows = db.sql("""
        SELECT site, threads, error_threads, incomplete, resolved, known_threads
        FROM site_summary
        JOIN (SELECT site, count(*) FILTER (NOT is_complete) AS incomplete FROM threads GROUP BY site) USING (site)
        ORDER BY site
    """).fetchall()
    header = ("Site", "Threads", "With an error", "Incomplete", "Resolved")
    table = aligned([header, *((site, f"{n:,}", f"{e:,}", f"{i:,}", _share(r, k)) for site, n, e, i, r, k in rows)])
    return f"{_SAMPLE_NOTICE}\n\n{table}" if holds_sample(db) else table


def aligned(rows: list[tuple[str, ...]]) -> str:
    """A name on the left, and figures to the right of it."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *(cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))])
        for name, *cells in rows
    )


def _share(resolved: int, known: int) -> str:
    return f"{resolved / known:.0%} of {known:,}" if known else "unknown"
