"""Decode one record's JSON so that whatever comes out can be stored."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from cuda_errors.sources import limits

T = TypeVar("T")

_MEMBERS = msgspec.json.Decoder(dict[str, msgspec.Raw])
_ESCAPES = re.compile(
    rb"\\(?:\\|u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|(u[dD][89a-fA-F][0-9a-fA-F]{2}|u0000))"
)
_TOO_LONG = re.compile(r"Expected `str` of length <= (\d+) - at (.*)")
_NUL = re.compile(rb"\\u0000")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))


def mend_escapes(text: bytes) -> bytes:
    """Replace escaped NULs and halves of surrogate pairs with U+FFFD. Every other byte keeps its offset."""
    return _ESCAPES.sub(lambda escape: rb"\ufffd" if escape[1] else escape[0], text)


def decode(decoder: msgspec.json.Decoder[T], body: bytes) -> T:
    """Raises ValueError with the cause, and the path of the field at fault."""
    return _decode(decoder, mend_escapes(body) if _NUL.search(body) else body)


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
        mended = mend_escapes(body)
        if mended == body:
            raise ValueError(str(error)) from None
        return _decode(decoder, mended)


def check_limits(body: bytes) -> None:
    if len(body) > limits.MAX_RECORD_BYTES:
        raise ValueError(limits.RECORD_TOO_LARGE)
    if len(body) < limits.MAX_VALUES and body.count(b"{") + body.count(b"[") <= limits.MAX_NESTING:
        return
    marks = _outside_strings(body)
    brackets = marks.replace(b",", b"")
    if len(marks) - len(brackets) // 2 > limits.MAX_VALUES:
        raise ValueError(f"the record has more values than the limit of {limits.MAX_VALUES:,}")
    if max(accumulate(1 if mark in b"[{" else -1 for mark in brackets), default=0) > limits.MAX_NESTING:
        raise ValueError(limits.RECORD_TOO_DEEP)


def _outside_strings(body: bytes) -> bytes:
    """The brackets and commas that give the record its structure."""
    marks = body.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    # Each string left is one value, so past the limit there is no need to look further.
    return b"".join(marks.split(b'"', 2 * limits.MAX_VALUES + 2)[::2])
