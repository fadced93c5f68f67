"""Undo the line numbers of JSON that was copied from a file viewer."""

import re
from collections.abc import Iterator

from cuda_errors.sources import limits
from cuda_errors.sources.files.content import Unreadable

_NUMBERED_LINE = re.compile(rb"^[ \t]*+[0-9]++[\t:|]?", re.MULTILINE)
_SECOND_LINE = re.compile(rb"[^\n]*+\n[ \t]*+2\b")
_ONE_RECORD_A_LINE = re.compile(rb'\s*+1\s*+\{"')
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|([0-9]++)')
_LAST_BRACKET = re.compile(rb"[\]}]?\s*+\Z")


def without_line_numbers(chunks: Iterator[bytes]) -> bytes:
    """The listing starts at its number 1. It came through a clipboard, so it is small enough to hold."""
    text = bytearray()
    for chunk in chunks:
        text += chunk
        if len(text) > limits.MAX_RECORD_BYTES:
            raise Unreadable(f"a numbered listing may have {limits.MAX_RECORD_BYTES // limits.MIB} MiB at most")
    listing = bytes(text)
    return _NUMBERED_LINE.sub(b"", listing) if _SECOND_LINE.match(listing) else _restore_line_ends(listing)


def _restore_line_ends(listing: bytes) -> bytes:
    """With no line ends a number abuts the value before it, as in `469467122 ]`; counting tells them apart."""
    followers = (b"{",) if _ONE_RECORD_A_LINE.match(listing) else (b" ", b"\t", b"{", b"[", b'"')
    restored = bytearray()
    copied, line = 0, 1
    for token in _TOKEN.finditer(listing):
        number, end = b"%d" % line, token.end()
        if not (token[1] and token[1].endswith(number)):
            continue
        if listing.startswith(followers, end) or _LAST_BRACKET.match(listing, end):
            restored += listing[copied : end - len(number)] + (b"\n" if line > 1 else b"")
            copied, line = end, line + 1
    return bytes(restored + listing[copied:])
