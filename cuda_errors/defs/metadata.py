"""What Dagster's UI shows beside an asset: rows and links."""

import zlib
from typing import Any

import dagster as dg

from cuda_errors.home import Home
from cuda_errors.plain_text import one_line


def table(rows: list[dict[str, Any]]) -> dg.MetadataValue[Any]:
    names = list(dict.fromkeys(name for row in rows for name in row))
    records = [dg.TableRecord({name: _cell(row.get(name)) for name in names}) for row in rows]
    return dg.MetadataValue.table(records) if rows else dg.MetadataValue.text("No rows.")


def _cell(value: object) -> str:
    return one_line("" if value is None else f"{value:.3g}" if isinstance(value, float) else str(value), 300)


def pages_port(home: Home) -> int:
    """Where `ui` serves the report and the Data Docs. It follows from the home, so that any run can link to them."""
    return 20_000 + zlib.crc32(bytes(home.root)) % 10_000


def link(home: Home, page: str) -> dg.MetadataValue[Any]:
    return dg.MetadataValue.url(f"http://127.0.0.1:{pages_port(home)}/{page}")
