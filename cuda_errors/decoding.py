"""Bytes into text: the one place that decides an encoding."""

import codecs
import json
from collections.abc import Iterator

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")


def encoding_of(data: bytes) -> str:
    """UTF-8, Windows-1252, or what a byte-order mark says."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """A whole file, record or log as text. A byte that fits no encoding becomes U+FFFD."""
    return data.decode(encoding_of(data), errors="replace")


def as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A stream with UTF-16 and UTF-32 rewritten as UTF-8, and without a byte-order mark.

    Its first chunk cannot show whether the rest is UTF-8 or Windows-1252, so those pass as they are, for `decode`.
    """
    first = next(chunks, b"")
    # A log on a network disk may start with a run of NULs, which is padding.
    encoding = json.detect_encoding(first[:4].replace(bytes(4), b""))
    if encoding.startswith("utf-8"):
        yield first.removeprefix(codecs.BOM_UTF8)
        yield from chunks
    else:
        decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
        yield decoder.decode(first).encode()
        yield from (decoder.decode(chunk).encode() for chunk in chunks)
