"""Turn a stream of any size and encoding into a text short enough to read closely, in bounded memory."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.condensing import condense
from cuda_errors.plain_text import for_terminal
from cuda_errors.unpacking import Gunzipped, as_utf8

WHOLE_BYTES = 200_000
"""A log up to this size is read as it is."""
_CHUNK = 1 << 20
_GZIP = b"\x1f\x8b\x08"
_NEVER_IN_TEXT = re.compile(b"[\x01-\x06\x0e-\x1a\x1c-\x1f]")
_BINARY_SHARE = 0.02


@dataclass(frozen=True)
class Log:
    text: str
    is_binary: bool
    notes: tuple[str, ...] = ()


def read_stream(stream: BinaryIO, catalog: Catalog) -> Log:
    """UTF-8 or UTF-16, plain or gzipped. Bytes of any other encoding become replacement characters."""
    notes: list[str] = []
    return _read(_decoded(_unzipped(_chunks(stream), notes)), catalog, notes)


def read_text(text: str, catalog: Catalog) -> Log:
    pieces = (text[start : start + _CHUNK].encode(errors="replace") for start in range(0, len(text), _CHUNK))
    return _read(pieces, catalog, [])


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    while chunk := stream.read(_CHUNK):
        yield chunk
        # A terminal reports its end only once: another read would wait for a second Ctrl-D.
        if len(chunk) < _CHUNK and stream.isatty():
            return


def _unzipped(chunks: Iterator[bytes], notes: list[str]) -> Iterator[bytes]:
    first = next(chunks, b"")
    if not first.startswith(_GZIP):
        yield from chain([first], chunks)
        return
    stream = Gunzipped(chain([first], chunks))
    yield from filter(None, stream)
    if stream.is_cut_off or stream.damage:
        notes.append("The gzip file is cut off or damaged; it was read as far as it goes.")


def _decoded(chunks: Iterator[bytes]) -> Iterator[bytes]:
    first = next(chunks, b"")
    is_utf16 = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return as_utf8(chain([first], chunks), "utf-16" if is_utf16 else "utf-8")


def _read(chunks: Iterable[bytes], catalog: Catalog, notes: list[str]) -> Log:
    # NULs pad logs on network disks, and dropping them also reads UTF-16 that has no byte-order mark.
    lines = (chunk.replace(b"\0", b"").replace(b"\r\n", b"\n").replace(b"\r", b"\n") for chunk in chunks)
    start = b""
    for chunk in lines:
        start += chunk
        if len(start) > WHOLE_BYTES:
            text = condense(chain([start], lines), catalog, notes)
            break
    else:
        text = start.decode(errors="replace")
    sample = start[:WHOLE_BYTES]
    is_binary = len(_NEVER_IN_TEXT.findall(sample)) > _BINARY_SHARE * len(sample) + 2
    return Log(for_terminal(text), is_binary, tuple(notes))
