"""Write a query's rows as CSV, JSON or Parquet, a batch at a time."""

import csv
import json
import math
from collections.abc import Iterator
from datetime import date, time
from decimal import Decimal
from typing import Any, BinaryIO, TextIO

import duckdb

from cuda_errors.plain_text import for_terminal

BATCH_ROWS = 2048
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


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
