"""Run a mart's SQL into its declared table."""

import re

import duckdb

from cuda_errors import schema
from cuda_errors.schema.marts.declaration import SQL_FOLDER, mart_sql
from cuda_errors.store.database import create_table

_READ = re.compile(r"\b(?:FROM\s+|JOIN\s+|pooled\()(\w+)\b(?!\()")


def build_mart(db: duckdb.DuckDBPyConnection, name: str) -> int:
    """Replace the mart with one built from the tables in `db`, and return its number of rows.

    Call it inside a transaction where a failure must not leave the mart empty.
    """
    table = schema.TABLES[name]
    install_macros(db)
    create_table(db, table)
    [(rows,)] = db.execute(
        f"INSERT INTO {name} BY NAME FROM (\n{mart_sql(name)}\n) ORDER BY {', '.join(table.key)}"
    ).fetchall()
    return int(rows)


def install_macros(db: duckdb.DuckDBPyConnection) -> None:
    """Define the shared statistics for this connection alone."""
    db.execute((SQL_FOLDER / "macros.sql").read_text(encoding="utf-8"))


def mart_inputs(name: str) -> list[str]:
    """The tables and marts that the mart reads."""
    return sorted(set(_READ.findall(mart_sql(name))) & schema.TABLES.keys())
