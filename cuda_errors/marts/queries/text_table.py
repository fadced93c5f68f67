"""Lay rows out for a person to read."""

import sys
from typing import TextIO

import duckdb
from rich.console import Console
from rich.rule import Rule
from rich.table import Column, Table

from cuda_errors.marts.queries.formats import BATCH_ROWS, column_names, numeric_columns, readable


def write_table(db: duckdb.DuckDBPyConnection, out: TextIO, *, screen_width: int | None = None) -> None:
    """Aligned columns; where they would not fit the screen, a block for each row. No value is cut short."""
    console = Console(width=sys.maxsize, color_system=None, markup=False, emoji=False, highlight=False)
    names, numeric = [readable(name) for name in column_names(db)], numeric_columns(db)
    if not (batch := db.fetchmany(BATCH_ROWS)):
        out.write("  ".join(names) + "\n(no rows)\n")
    while batch:
        columns = (
            Column(name, justify="right" if is_numeric else "left", no_wrap=True)
            for name, is_numeric in zip(names, numeric, strict=True)
        )
        table = Table(*columns, box=None, pad_edge=False)
        table.add_row(*(Rule(characters="-") for _ in names))
        for row in batch:
            table.add_row(*map(readable, row))
        if screen_width and console.measure(table).maximum > screen_width:
            table = Table.grid(padding=(0, 2))
            for row in batch:
                for name, value in (*zip(names, row, strict=True), ("", "")):
                    table.add_row(name, readable(value))
        for line in console.render_lines(table, pad=False):
            out.write("".join(segment.text for segment in line).rstrip() + "\n")
        batch = db.fetchmany(BATCH_ROWS)
