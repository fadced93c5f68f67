"""Decode one record's JSON so that whatever comes out can be stored."""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate
from typing import Any, TypeVar

import msgspec

from cuda_errors.decoding import decode as decode_text
from cuda_errors.sources import limits

T = TypeVar("T")

_MEMBERS = msgspec.json.Decoder(dict[str, msgspec.Raw])
_ESCAPES = re.compile(
    rb"\\(?:\\|u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|(u[dD][89a-fA-F][0-9a-fA-F]{2}|u0000))"
)
# Python writes NaN for a table's missing value.
_STRING_OR_NAN = re.compile(rb'("(?>[^"\\]++|\\.)*+"?)|NaN')
_ANY: msgspec.json.Decoder[Any] = msgspec.json.Decoder()
_TIME_KEY = re.compile(r".*(?:_at|At|_date|Date)|time|edited")
_MOST_SECONDS = 10**11
_TOO_LONG = re.compile(r"Expected `str` of length <= (\d+) - at (.*)")
_NUL = re.compile(rb"\\u0000")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))


def in_utf8(record: bytes) -> bytes:
    """The same object if it is UTF-8 already. UTF-8 with a broken byte is damage, not another encoding."""
    try:
        if not record.isascii():
            record.decode()
    except UnicodeDecodeError as error:
        text, salvaged = decode_text(record), record.decode(errors="ignore")
        bad_bytes = len(record) - len(salvaged.encode())
        if "\ufffd" in text or sum(not character.isascii() for character in salvaged) > bad_bytes:
            raise ValueError(f"byte {error.start} of the record is not valid UTF-8; save the file as UTF-8") from None
        return text.encode()
    return record


def mend_escapes(text: bytes) -> bytes:
    """Replace escaped NULs and halves of surrogate pairs with U+FFFD. Every other byte keeps its offset."""
    return _ESCAPES.sub(lambda escape: rb"\ufffd" if escape[1] else escape[0], text)


def decode(decoder: msgspec.json.Decoder[T], body: bytes) -> T:
    """Raises ValueError with the cause, and the path of the field at fault."""
    body = mend_escapes(body) if _NUL.search(body) else body
    try:
        return _decode(decoder, body)
    except ValueError:
        with suppress(RecursionError):
            body = msgspec.json.encode(_as_from_the_api(_decode(_ANY, body)))
        return _decode(decoder, body)


def _as_from_the_api(value: Any) -> Any:
    """Undo what a table or GraphQL did: nulls for missing fields, times in parts of a second, lists as connections."""
    if isinstance(value, list):
        return [_as_from_the_api(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "nodes" in value or "edges" in value:
        edges = value.get("edges")
        nodes = [edge.get("node") for edge in edges if isinstance(edge, dict)] if isinstance(edges, list) else None
        return _as_from_the_api(value.get("nodes", nodes))
    fields = {}
    for key, item in value.items():
        if isinstance(item, int | float) and _TIME_KEY.fullmatch(key):
            item = next((item / unit for unit in (1, 10**3, 10**6, 10**9) if item < unit * _MOST_SECONDS), item)
        if key == "comments" and isinstance(item, dict) and "totalCount" in item:
            fields["commentsCount"] = item["totalCount"]
            item = item if item.keys() & {"nodes", "edges"} else item["totalCount"]
        if (item := _as_from_the_api(item)) is not None:
            fields[key] = item
    return None if value and not fields else fields


def nested(body: bytes, keys: Collection[str] | None = None) -> bytes:
    """The record with columns such as `user.login`, which `pandas.json_normalize` makes, put back into objects."""
    if not any("." in key for key in keys or members(body)):
        return body
    record: dict[str, Any] = {}
    for key, value in members(body).items():
        *path, name = key.split(".", 8)
        parent = record
        for step in path:
            if not isinstance(parent.get(step), dict):
                parent[step] = {}
            parent = parent[step]
        parent.setdefault(name, value)
    return msgspec.json.encode(record)


def members(body: bytes) -> dict[str, msgspec.Raw]:
    """The top level of an object, its values left undecoded."""
    return _decode(_MEMBERS, body)


def _decode(decoder: msgspec.json.Decoder[T], body: bytes) -> T:
    try:
        return decoder.decode(body)
    except RecursionError:
        raise ValueError(limits.RECORD_TOO_DEEP) from None
    except msgspec.ValidationError as error:
        if too_long := _TOO_LONG.fullmatch(str(error)):
            raise ValueError(f"{too_long[2]} is longer than the limit of {int(too_long[1]):,} characters") from None
        raise ValueError(f"a field is missing or wrong: {error}") from None
    except msgspec.DecodeError as error:
        mended = _STRING_OR_NAN.sub(lambda found: found[1] or b"null", mend_escapes(body))
        if mended == body:
            raise ValueError(str(error)) from None
        return _decode(decoder, mended)


def check_limits(body: bytes) -> None:
    if len(body) > limits.MAX_RECORD_BYTES:
        raise ValueError(limits.RECORD_TOO_LARGE)
    # Removing a rare byte is four times as fast as counting it.
    openings = len(body) - len(body.replace(b"{", b"").replace(b"[", b""))
    if len(body) < limits.MAX_VALUES and openings <= limits.MAX_NESTING:
        return
    marks = outside_strings(body)
    brackets = marks.replace(b",", b"")
    if len(marks) - len(brackets) // 2 > limits.MAX_VALUES:
        raise ValueError(f"the record has more values than the limit of {limits.MAX_VALUES:,}")
    if max(accumulate(1 if mark in b"[{" else -1 for mark in brackets), default=0) > limits.MAX_NESTING:
        raise ValueError(limits.RECORD_TOO_DEEP)


def outside_strings(body: bytes) -> bytes:
    """The brackets and commas that give the record its structure."""
    marks = body.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    # Each string left is one value, so past the limit there is no need to look further.
    return b"".join(marks.split(b'"', 2 * limits.MAX_VALUES + 2)[::2])
