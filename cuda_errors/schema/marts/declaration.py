"""Declare a mart. Its grain and caveats are read from the comment that opens its SQL file."""

from itertools import takewhile
from pathlib import Path

from cuda_errors.schema.table import Column, Table

SQL_FOLDER = Path(__file__).resolve().parents[2] / "marts"
ALL_SITES = "all"


def mart_sql(name: str) -> str:
    return (SQL_FOLDER / f"{name}.sql").read_text(encoding="utf-8")


def mart(name: str, key: tuple[Column, ...], *columns: Column) -> Table:
    comment = takewhile(lambda line: line.startswith("-- "), mart_sql(name).splitlines())
    grain, caveats = " ".join(line.removeprefix("-- ") for line in comment).removeprefix("Grain: ").split(" Caveats: ")
    return Table(name, grain, (*key, *columns), key=tuple(column.name for column in key), caveats=caveats)


def columns_of(table: Table, *names: str) -> tuple[Column, ...]:
    """Columns that a mart carries over unchanged."""
    by_name = {column.name: column for column in table.columns}
    return tuple(by_name[name] for name in names)
