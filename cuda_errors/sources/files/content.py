"""A file's content as chunks of UTF-8, whatever its compression and encoding."""

from collections.abc import Iterator
from itertools import chain
from typing import IO

import msgspec

from cuda_errors.decoding import as_utf8
from cuda_errors.sources import limits
from cuda_errors.sources.files.archives import DAMAGE, InputFile
from cuda_errors.sources.files.findings import Unreadable
from cuda_errors.unpacking import Gunzipped

CHUNK_BYTES = limits.MIB

_GZIP = b"\x1f\x8b"
_OTHER_PACKING = {
    _GZIP: "gzipped twice",
    b"PK\x03\x04": "a zip archive within another packing",
    b"7z\xbc\xaf": "a 7z archive",
    b"BZh": "compressed with bzip2",
    b"\xfd7zXZ": "compressed with xz",
    b"\x28\xb5\x2f\xfd": "compressed with zstd",
}
_ROWS_A_BATCH = 200


class Content:
    """Iterate for the chunks. A fault in the packing ends them early, and is then told by the attributes."""

    def __init__(self, file: InputFile) -> None:
        self._file = file
        self.is_cut_off = False
        self.damage: str | None = None

    def __iter__(self) -> Iterator[bytes]:
        try:
            with self._file.open() as file:
                head, chunks = peek(iter(lambda: file.read(CHUNK_BYTES), b""), 512)
                if head.startswith(b"PAR1"):
                    yield from _parquet_as_json_lines(file)
                    return
                if head.startswith(_GZIP):
                    head, chunks = peek(self._gunzip(chunks), 512)
                _refuse_other_packing(head)
                yield from as_utf8(chunks)
        except DAMAGE as error:
            self.damage = f"it cannot be unpacked ({error})"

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


def _parquet_as_json_lines(file: IO[bytes]) -> Iterator[bytes]:
    import pyarrow.parquet

    encoder = msgspec.json.Encoder(enc_hook=str)
    try:
        for batch in pyarrow.parquet.ParquetFile(file).iter_batches(_ROWS_A_BATCH):
            yield encoder.encode_lines(batch.to_pylist())
    except (pyarrow.ArrowException, OSError) as error:
        raise Unreadable(f"the Parquet file is cut off or damaged ({error})") from None


def _refuse_other_packing(head: bytes) -> None:
    packing = next((name for magic, name in _OTHER_PACKING.items() if head.startswith(magic)), None)
    if packing or head[257:262] == b"ustar":
        raise Unreadable(f"it is {packing or 'a tar archive within another packing'}; unpack it first")
