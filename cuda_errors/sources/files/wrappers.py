"""Find the records inside a JSON object that is none itself: a wrapper of any shape, or a table stored by column."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import msgspec
from msgspec import Raw

from cuda_errors.sources import json_text, registry

_MAX_DEPTH = 8
_ITEMS = msgspec.json.Decoder(list[Raw])
_CELLS = msgspec.json.Decoder(list[Raw] | dict[str, Raw])


def unwrap(members: Mapping[str, Raw], depth: int = 0) -> list[bytes]:
    """The records, with their neighbours in a list so that a bad one is refused and not lost. Empty for a record."""
    if rows := _table_rows(members):
        return rows
    if depth > _MAX_DEPTH or registry.recognise(members):
        return []
    return [record for value in members.values() for record in _records_in(bytes(value), depth + 1)]


def _records_in(value: bytes, depth: int) -> list[bytes]:
    if value.startswith(b"{"):
        members = json_text.members(value)
        return unwrap(members, depth) or ([value] if registry.recognise(members) else [])
    if value.startswith(b"[") and depth <= _MAX_DEPTH:
        items = [(bytes(item), _records_in(bytes(item), depth + 1)) for item in json_text.decode(_ITEMS, value)]
        if any(records for _, records in items):
            return [record for item, records in items for record in records or [item]]
    return []


def _table_rows(members: Mapping[str, Raw]) -> list[bytes]:
    """pandas writes columns unless told otherwise, and with `orient="split"` their names apart from the rows."""
    with suppress(ValueError, TypeError):
        if "columns" in members and "data" in members:
            names = msgspec.json.decode(members["columns"], type=list[str])
            return list(_rows(names, msgspec.json.decode(members["data"], type=list[list[Raw]])))
        has_only_columns = all(memoryview(value)[0] in b"{[" for value in members.values())
        if has_only_columns and len(members) > 3 and registry.recognise(members):
            columns = [_CELLS.decode(value) for value in members.values()]
            cells = [column.values() if isinstance(column, dict) else column for column in columns]
            return list(_rows(list(members), list(map(list, zip(*cells, strict=True)))))
    return []


def _rows(names: list[str], rows: list[list[Raw]]) -> Iterator[bytes]:
    return (msgspec.json.encode(dict(zip(names, row, strict=True))) for row in rows)
