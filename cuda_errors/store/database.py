"""Open DuckDB files, and create tables in them from the schema."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import duckdb

from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.schema import Table

OFFLINE: dict[str, Any] = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
# Files in DuckDB's default format cannot be opened by 1.x clients.
WRITER_SETTINGS = {**OFFLINE, "storage_compatibility_version": "v1.0.0"}


def build_settings(home: Home) -> dict[str, Any]:
    """For the connections of a refresh."""
    return {
        **WRITER_SETTINGS,
        "threads": min(os.cpu_count() or 1, 4),
        "temp_directory": str(home.staging / "spill"),
        "preserve_insertion_order": False,
        # A crash discards the staged file, and the swap flushes it.
        "fsync_mode": "none",
        # Trying FSST on every string takes a quarter of the load and saves a twelfth of the file.
        "disabled_compression_methods": "fsst",
    }


def limit_memory(db: duckdb.DuckDBPyConnection, support_threads: int) -> None:
    """DuckDB would otherwise cache up to most of the machine's memory. Past the limit it spills to disk."""
    db.execute(f"SET memory_limit = '{max(800, support_threads // 550)}MB'")


def connect(path: Path | None = None, *, read_only: bool = False) -> duckdb.DuckDBPyConnection:
    """A connection that downloads nothing; in memory when there is no path."""
    settings = OFFLINE if read_only else WRITER_SETTINGS
    return duckdb.connect(str(path or ":memory:"), read_only=read_only, config=dict(settings))


def open_warehouse(home: Home) -> duckdb.DuckDBPyConnection:
    """The published warehouse, read-only. The connection keeps its build even if a refresh swaps the file."""
    if not home.warehouse.is_file():
        raise UserError(f"{home.root} has no warehouse yet. Build one with `cuda-errors refresh`.")
    try:
        return connect(home.warehouse, read_only=True)
    except duckdb.Error as error:
        raise UserError(f"{home.warehouse}: cannot be opened: {error}") from error


def holds_sample(db: duckdb.DuckDBPyConnection) -> bool:
    return db.execute("SELECT arg_max(is_sample, built_at) FROM builds").fetchall() == [(True,)]


def dict_rows(db: duckdb.DuckDBPyConnection, query: str) -> list[dict[str, Any]]:
    result = db.execute(query)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def sql_text(value: object) -> str:
    """A string literal, for the few statements that take no parameters."""
    return "'" + str(value).replace("'", "''") + "'"


def create_table(db: duckdb.DuckDBPyConnection, table: Table) -> None:
    """Create the table empty, replacing any other of its name, with a comment on it and on each column."""
    columns = ", ".join(f'"{column.name}" {column.type}' for column in table.columns)
    statements = [
        f"CREATE OR REPLACE TABLE {table.name} ({columns})",
        f"COMMENT ON TABLE {table.name} IS {sql_text(table.description)}",
        *(f'COMMENT ON COLUMN {table.name}."{column.name}" IS {sql_text(column.meaning)}' for column in table.columns),
    ]
    db.execute(";".join(statements))


def fill_table(db: duckdb.DuckDBPyConnection, table: Table, rows: Iterable[Mapping[str, Any]]) -> None:
    create_table(db, table)
    db.from_arrow(table.frame(rows).to_arrow()).insert_into(table.name)
