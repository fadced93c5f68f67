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
_NUL = re.compile(rb"\\u0000")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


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
        raise ValueError(f"a field is missing or wrong: {error}") from None
    except msgspec.DecodeError as error:
        mended = mend_escapes(body)
        if mended == body:
            raise ValueError(str(error)) from None
        return _decode(decoder, mended)


def check_limits(body: bytes) -> None:
    if len(body) > limits.MAX_RECORD_BYTES:
        raise ValueError(limits.RECORD_TOO_LARGE)
    if body.count(b"{") + body.count(b"[") > limits.MAX_NESTING and _nesting(body) > limits.MAX_NESTING:
        raise ValueError(limits.RECORD_TOO_DEEP)


def _nesting(body: bytes) -> int:
    marks = body.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    outside_strings = re.sub(rb'"[^"]*"', b"", marks)
    return max(accumulate(1 if mark in b"[{" else -1 for mark in outside_strings), default=0)
