"""Write a query's rows as CSV, JSON, Markdown, LaTeX or Parquet, a batch at a time."""

import csv
import json
import math
import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from decimal import Decimal
from itertools import chain
from typing import Any, BinaryIO, TextIO

import duckdb

from cuda_errors.plain_text import for_terminal

BATCH_ROWS = 2048
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_MARKDOWN_MARKS = re.compile(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])")
_LATEX_MARKS = str.maketrans(
    {mark: f"\\{mark}" for mark in "&%$#_{}"}
    | {mark: f"{{{mark}}}" for mark in "[*"}  # At the start of a row, `\\` would take these for its own.
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
)


def column_names(result: duckdb.DuckDBPyConnection | duckdb.DuckDBPyRelation) -> list[str]:
    """A repeated name gets a number, so that no column hides another."""
    names: list[str] = []
    for name, *_ in result.description:
        unique, copy = name, 0
        while unique in names:
            copy += 1
            unique = f"{name}_{copy}"
        names.append(unique)
    return names


def rows(db: duckdb.DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    while batch := db.fetchmany(BATCH_ROWS):
        yield from batch


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool | list | tuple | dict):
        return json.dumps(_as_json(value), ensure_ascii=False)
    return str(value)


def readable(value: object) -> str:
    """On one line, and rounded."""
    if isinstance(value, float):
        return f"{value:.1e}" if 0 < abs(value) < 0.0005 else f"{value:.3f}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return " ".join(for_terminal(as_text(value)).split())


def numeric_columns(db: duckdb.DuckDBPyConnection) -> list[bool]:
    return [bool(re.fullmatch(r"\w*INT(EGER)?|FLOAT|DOUBLE|DECIMAL.*\)", str(kind))) for _, kind, *_ in db.description]


def write_markdown(db: duckdb.DuckDBPyConnection, out: TextIO) -> None:
    rule = ["---:" if is_numeric else "---" for is_numeric in numeric_columns(db)]
    for row in chain([column_names(db), rule], rows(db)):
        out.write("| " + " | ".join(_MARKDOWN_MARKS.sub(r"\\\g<0>", readable(value)) for value in row) + " |\n")


def write_latex(db: duckdb.DuckDBPyConnection, out: TextIO) -> None:
    def line(row: Iterable[object]) -> str:
        return " & ".join(readable(value).translate(_LATEX_MARKS) for value in row) + " \\\\\n"

    alignment = "".join("r" if is_numeric else "l" for is_numeric in numeric_columns(db))
    out.write(f"\\begin{{tabular}}{{{alignment}}}\n\\hline\n{line(column_names(db))}\\hline\n")
    out.writelines(map(line, rows(db)))
    out.write("\\hline\n\\end{tabular}\n")


def write_csv(db: duckdb.DuckDBPyConnection, out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(map(_csv_cell, column_names(db)))
    writer.writerows(map(_csv_cell, row) for row in rows(db))


def write_json(db: duckdb.DuckDBPyConnection, out: TextIO) -> None:
    names = column_names(db)
    out.write("[")
    for position, row in enumerate(rows(db)):
        out.write((",\n" if position else "") + json.dumps(_as_json(dict(zip(names, row, strict=True)))))
    out.write("]\n")


def write_parquet(result: duckdb.DuckDBPyRelation, out: BinaryIO) -> None:
    import pyarrow
    from pyarrow import parquet

    names = column_names(result)
    batches = result.to_arrow_reader(100_000)
    with parquet.ParquetWriter(out, pyarrow.schema(list(zip(names, batches.schema.types, strict=True)))) as writer:
        for batch in batches:
            writer.write_batch(batch.rename_columns(names))


def _csv_cell(value: Any) -> str:
    text = for_terminal(as_text(value))
    if is_number(value) and math.isfinite(value):
        return text
    return f"'{text}" if text.startswith(("\t", "\n")) or text.lstrip().startswith(_FORMULA_STARTS) else text


def _as_json(value: Any) -> Any:
    match value:
        case None | bool() | int() | str():
            return value
        case Decimal() | float():
            return float(value) if math.isfinite(value) else None
        case date() | time():
            return value.isoformat()
        case list() | tuple():
            return [_as_json(each) for each in value]
        case dict():
            return {str(key): _as_json(each) for key, each in value.items()}
    return str(value)
