"""Run a mart's SQL into its declared table."""

import re
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import duckdb

from cuda_errors import schema
from cuda_errors.schema.marts.declaration import SQL_FOLDER, mart_sql
from cuda_errors.store.database import create_table

_MACRO = re.compile(r"^CREATE OR REPLACE TEMP MACRO (\w+)[^;]+;", re.MULTILINE)
_READ = re.compile(r"\b(?:FROM\s+|JOIN\s+|pooled\()(\w+)\b(?!\()")
# Up to this size DuckDB gives a query little more than one core, and two queries fit within its memory limit.
_MOST_THREADS_SIDE_BY_SIDE = 200_000


def build_marts(
    db: duckdb.DuckDBPyConnection, marts: Sequence[schema.Table], support_threads: int
) -> Generator[tuple[schema.Table, int], None, None]:
    """Build in the background, each mart after those that it reads. Yields them in order, with their row counts."""
    built: dict[str, Future[int]] = {}

    def build(name: str, inputs: list[Future[int]]) -> int:
        for earlier in inputs:
            earlier.result()
        with db.cursor() as own:
            own.begin()
            rows = build_mart(own, name)
            own.commit()
        return rows

    pool = ThreadPoolExecutor(2 if support_threads <= _MOST_THREADS_SIDE_BY_SIDE else 1)
    try:
        for name in (mart.name for mart in marts):
            built[name] = pool.submit(build, name, [built[each] for each in mart_inputs(name) if each in built])
        yield from ((mart, built[mart.name].result()) for mart in marts)
    finally:
        pool.shutdown(cancel_futures=True)


def build_mart(db: duckdb.DuckDBPyConnection, name: str) -> int:
    """Replace the mart with one built from the tables in `db`, and return its number of rows.

    Call it inside a transaction where a failure must not leave the mart empty.
    """
    table = schema.TABLES[name]
    sql = mart_sql(name)
    install_macros(db, sql)
    create_table(db, table)
    [(rows,)] = db.execute(f"INSERT INTO {name} BY NAME FROM (\n{sql}\n) ORDER BY {', '.join(table.key)}").fetchall()
    return int(rows)


def install_macros(db: duckdb.DuckDBPyConnection, sql: str) -> None:
    """Define, for this connection alone, the macros that `sql` calls. Defining all costs more than a small mart."""
    needed: list[str] = []
    for macro in reversed(list(_MACRO.finditer((SQL_FOLDER / "macros.sql").read_text(encoding="utf-8")))):
        if any(f"{macro[1]}(" in caller for caller in (sql, *needed)):
            needed.insert(0, macro[0])
    db.execute("".join(needed))


def mart_inputs(name: str) -> list[str]:
    """The tables and marts that the mart reads."""
    return sorted(set(_READ.findall(mart_sql(name))) & schema.TABLES.keys())
