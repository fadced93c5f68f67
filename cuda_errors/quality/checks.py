"""Start a table's check, and later keep its result and its page of the Data Docs."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import duckdb
import jinja2
import polars as pl

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.quality.expectations import TEXTS, expectations, frame_query
from cuda_errors.quality.helper import start_validating
from cuda_errors.quality.results import CheckResult, Outcome, load_results, save_result
from cuda_errors.schema import Column, Table
from cuda_errors.schema.table import SITE
from cuda_errors.store.atomic import write_atomically
from cuda_errors.store.database import connect

# Great Expectations needs a whole frame in memory. Every key holds the thread's id, so slices by id are independent.
THREADS_A_SLICE = 100_000
THREADS_KEPT = Table(
    "threads_kept",
    "a site of the last build",
    (
        SITE,
        Column("in_last_build", "BIGINT", "Its threads then."),
        Column("first_lost_thread_id", "BIGINT", "One that is lost.", nullable=True),
        Column("lost", "BIGINT", "Those that have vanished with no recorded removal.", maximum=0),
    ),
    key=("site", "in_last_build", "first_lost_thread_id"),
)
_PAGES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True)

Pending = Callable[[], CheckResult]
"""Waits for the result."""


def check_lake_table(
    home: Home, db: duckdb.DuckDBPyConnection, table: Table, catalog: Catalog, covers: list[str]
) -> Pending:
    """`db` has `lake_` views of the rows to check, and `observed`, their threads."""
    db.execute(TEXTS)
    slices = len(db.sql("FROM observed")) // THREADS_A_SLICE + 1
    done: list[Outcome] = []
    for number in range(slices):
        where = f"WHERE hash(thread_id) % {slices} = {number}"
        rows = len(db.sql(f"FROM observed {where}")) if table.one_row_a_thread else None
        last = _start(db, table, f"(FROM lake_{table.name} {where})", catalog, rows)
        if number + 1 < slices:
            done.append(last())
    return lambda: _record(home, table.name, covers, [*done, last()])


def check_mart(home: Home, db: duckdb.DuckDBPyConnection, table: Table, catalog: Catalog) -> Pending:
    outcome = _start(db, table, table.name, catalog)
    return lambda: _record(home, table.name, [], [outcome()])


def check_threads_kept(home: Home, expected: pl.DataFrame, present: pl.DataFrame) -> Pending:
    """The raw store only grows, so even one thread lost without a recorded removal means that something broke."""
    with connect() as db:
        db.register("expected", expected.to_arrow())
        db.register("present", present.select("site", "thread_id", is_there=True).to_arrow())
        sites = """(
            SELECT site, count(*) AS in_last_build, count(*) FILTER (is_there IS NULL) AS lost,
                min(thread_id) FILTER (is_there IS NULL) AS first_lost_thread_id
            FROM expected LEFT JOIN present USING (site, thread_id) GROUP BY site ORDER BY site)"""
        outcome = _start(db, THREADS_KEPT, sites, Catalog())
    advice = ". No removal is recorded for these threads: restore raw/, or accept the loss with --allow-shrink"
    return lambda: _record(home, THREADS_KEPT.name, [], [outcome()], advice)


def _start(
    db: duckdb.DuckDBPyConnection, table: Table, relation: str, catalog: Catalog, rows: int | None = None
) -> Callable[[], Outcome]:
    expected = expectations(table, catalog)
    frame = db.sql(frame_query(table, relation, expected)).to_arrow_table()
    key = [column.name for column in table.columns if column.name in table.key and not column.free_text]
    return start_validating(table.name, frame, expected, key, rows)


def _record(home: Home, name: str, covers: list[str], outcomes: list[Outcome], advice: str = "") -> CheckResult:
    result = CheckResult(
        name=name,
        covers=covers,
        checked_at=datetime.now(UTC),
        rows=sum(outcome.rows for outcome in outcomes),
        expectations=outcomes[0].expectations,
        failures=[failure + advice for outcome in outcomes for failure in outcome.failures],
        failing_rows=[row for outcome in outcomes for row in outcome.failing_rows],
    )
    save_result(home, result)
    pages = {
        f"{name}.html": _PAGES.get_template("suite.j2").render(result=result, outcomes=outcomes),
        "index.html": _PAGES.get_template("suites.j2").render(results=load_results(home).values()),
    }
    for file, page in pages.items():
        write_atomically(home.quality / "data_docs" / file, page.encode())
    return result
