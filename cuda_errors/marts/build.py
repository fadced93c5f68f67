"""Run a mart's SQL into its declared table."""

import re

import duckdb

from cuda_errors import schema
from cuda_errors.schema.marts.declaration import SQL_FOLDER, mart_sql
from cuda_errors.store.database import create_table

_READ = re.compile(r"\b(?:FROM\s+|JOIN\s+|pooled\()(\w+)\b(?!\()")


def build_mart(db: duckdb.DuckDBPyConnection, name: str) -> int:
    """Replace the mart with one built from the tables in `db`, and return its number of rows."""
    table = schema.TABLES[name]
    db.execute((SQL_FOLDER / "macros.sql").read_text(encoding="utf-8"))
    db.begin()
    try:
        create_table(db, table)
        [(rows,)] = db.execute(
            f"INSERT INTO {name} BY NAME FROM (\n{mart_sql(name)}\n) ORDER BY {', '.join(table.key)}"
        ).fetchall()
    except duckdb.Error:
        db.rollback()
        raise
    db.commit()
    return int(rows)


def mart_inputs(name: str) -> list[str]:
    """The tables and marts that the mart reads."""
    return sorted(set(_READ.findall(mart_sql(name))) & schema.TABLES.keys())
