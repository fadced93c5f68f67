"""Lay rows out for a person to read."""

from datetime import datetime
from itertools import chain, islice
from typing import Any, TextIO

import duckdb
from rich.cells import cell_len, set_cell_size

from cuda_errors.marts.queries.formats import BATCH_ROWS, as_text, column_names, is_number, rows
from cuda_errors.plain_text import for_terminal

_GAP = "  "


def write_table(db: duckdb.DuckDBPyConnection, out: TextIO, *, screen_width: int | None = None) -> None:
    """Aligned columns; where they would not fit the screen, a block for each row. No value is cut short."""
    names = [_cell(name) for name in column_names(db)]
    remaining = rows(db)
    first = list(islice(remaining, BATCH_ROWS))
    columns = [[row[position] for row in first] for position in range(len(names))]
    widths = [
        max(cell_len(_cell(value)) for value in (name, *values)) for name, values in zip(names, columns, strict=True)
    ]
    if first and screen_width and sum(widths) + len(_GAP) * (len(widths) - 1) > screen_width:
        label_width = max(map(cell_len, names))
        for row in chain(first, remaining):
            for name, value in zip(names, row, strict=True):
                out.write(f"{set_cell_size(name, label_width)}{_GAP}{_cell(value)}".rstrip() + "\n")
            out.write("\n")
        return
    to_right = [any(map(is_number, values)) for values in columns]
    for line in chain([names, ["-" * width for width in widths]], first, remaining):
        out.write(_GAP.join(map(_padded, line, widths, to_right)).rstrip() + "\n")
    if not first:
        out.write("(no rows)\n")


def _padded(value: Any, width: int, to_right: bool) -> str:
    text = _cell(value)
    padding = " " * (width - cell_len(text))
    return padding + text if to_right else text + padding


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.1e}" if 0 < abs(value) < 0.0005 else f"{value:.3f}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return " ".join(for_terminal(as_text(value)).split())
