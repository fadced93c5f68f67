"""Undo the line numbers of JSON that was copied from a file viewer."""

import re
from collections.abc import Iterator

from cuda_errors.sources import limits
from cuda_errors.sources.files.findings import Unreadable

_NUMBERED_LINE = re.compile(rb"^[ \t]*+[0-9]++[\t:|]?", re.MULTILINE)
_SECOND_LINE = re.compile(rb"[^\n]*+\n[ \t]*+2\b")
_ONE_RECORD_A_LINE = re.compile(rb'\s*+1\s*+\{"')
_STRING = rb'"(?>[^"\\]++|\\.)*+"?'
_TOKEN = re.compile(rb"%s|([0-9]++)" % _STRING)
# Web pages keep indents as no-break spaces.
_NO_BREAK_INDENT = re.compile(rb'[^"]*?\xc2\xa0')
_STRING_OR_NO_BREAK = re.compile(rb"(%s)|\xc2\xa0" % _STRING)
_UNINDENTED_BRACKET = re.compile(rb"[\]}],?([0-9]++)|[\]}]?,?\s*+\Z")


def without_line_numbers(chunks: Iterator[bytes]) -> bytes:
    """The listing starts at its number 1. It came through a clipboard, so it is small enough to hold."""
    text = bytearray()
    for chunk in chunks:
        text += chunk
        if len(text) > limits.MAX_RECORD_BYTES:
            raise Unreadable(f"a numbered listing may have {limits.MAX_RECORD_BYTES // limits.MIB} MiB at most")
    listing = bytes(text)
    if _NO_BREAK_INDENT.match(listing):
        listing = _STRING_OR_NO_BREAK.sub(lambda found: found[1] or b" ", listing)
    return _NUMBERED_LINE.sub(b"", listing) if _SECOND_LINE.match(listing) else _restore_line_ends(listing)


def _restore_line_ends(listing: bytes) -> bytes:
    """With no line ends a number abuts the value before it, as in `469467122 ]`; counting tells them apart."""
    followers = (b"{", b" {") if _ONE_RECORD_A_LINE.match(listing) else (b" ", b"\t", b"{", b"[", b'"')
    restored = bytearray()
    copied, line = 0, 1
    for token in _TOKEN.finditer(listing):
        number, end = b"%d" % line, token.end()
        if not (token[1] and token[1].endswith(number)):
            continue
        bracket = _UNINDENTED_BRACKET.match(listing, end)
        if listing.startswith(followers, end) or (bracket and bracket[1] in (None, b"%d" % (line + 1))):
            restored += listing[copied : end - len(number)] + (b"\n" if line > 1 else b"")
            copied, line = end, line + 1
    return bytes(restored + listing[copied:])
