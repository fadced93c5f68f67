"""Run a mart's SQL into its declared table."""

import re

import duckdb

from cuda_errors import schema
from cuda_errors.schema.marts.declaration import SQL_FOLDER, mart_sql
from cuda_errors.store.database import create_table

_MACRO = re.compile(r"^CREATE OR REPLACE TEMP MACRO (\w+)[^;]+;", re.MULTILINE)
_READ = re.compile(r"\b(?:FROM\s+|JOIN\s+|pooled\()(\w+)\b(?!\()")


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
