"""A file's content as chunks of UTF-8, whatever its compression and encoding."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from cuda_errors.sources import limits
from cuda_errors.unpacking import Gunzipped, as_utf8

CHUNK_BYTES = limits.MIB

_GZIP = b"\x1f\x8b"
_OTHER_PACKING = {
    _GZIP: "gzipped twice",
    b"PK\x03\x04": "a zip archive",
    b"7z\xbc\xaf": "a 7z archive",
    b"BZh": "compressed with bzip2",
    b"\xfd7zXZ": "compressed with xz",
    b"\x28\xb5\x2f\xfd": "compressed with zstd",
}
_TAR = re.compile(rb".{257}ustar[ \x00]", re.DOTALL)


class Unreadable(Exception):
    """The file cannot be read any further. The message is the cause."""


class Content:
    """Iterate for the chunks. A fault in the gzip layer ends them early, and is then told by the attributes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_cut_off = False
        self.damage: str | None = None

    def __iter__(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            head, chunks = peek(iter(lambda: file.read(CHUNK_BYTES), b""), 512)
            if head.startswith(_GZIP):
                head, chunks = peek(self._gunzip(chunks), 512)
            _refuse_other_packing(head)
            yield from as_utf8(chunks, json.detect_encoding(head[:4]))

    def _gunzip(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        stream = Gunzipped(chunks)
        for chunk in stream:
            if stream.unpacked_bytes > max(limits.GZIP_BYTES_OF_ANY_RATIO, stream.packed_bytes * limits.MAX_GZIP_RATIO):
                self.damage = f"the gzip data expands more than the limit of {limits.MAX_GZIP_RATIO} times"
                return
            yield chunk
        self.is_cut_off, self.damage = stream.is_cut_off, stream.damage


def peek(chunks: Iterator[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """At least the first `size` bytes, if there are that many, and the chunks from their start again."""
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= size:
            break
    return head, chain([head], chunks)


def _refuse_other_packing(head: bytes) -> None:
    packing = next((name for magic, name in _OTHER_PACKING.items() if head.startswith(magic)), None)
    if packing or _TAR.match(head):
        raise Unreadable(f"it is {packing or 'a tar archive'}; unpack it first")
