"""Turn a stream of any size and encoding into a text short enough to read closely, in bounded memory."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO

import msgspec

from cuda_errors.catalog import Catalog
from cuda_errors.decoding import as_utf8, decode
from cuda_errors.diagnose.condensing import Excerpt, condense
from cuda_errors.diagnose.notebook import is_notebook, notebook_outputs
from cuda_errors.masking import mask_secrets
from cuda_errors.plain_text import for_terminal
from cuda_errors.unpacking import Gunzipped

WHOLE_BYTES = 200_000
"""A log up to this size is read as it is."""
_CHUNK = 1 << 20
_GZIP = b"\x1f\x8b\x08"
_NEVER_IN_TEXT = re.compile(b"[\x01-\x06\x0e-\x1a\x1c-\x1f]")
_BINARY_SAMPLE = 20_000
_BINARY_SHARE = 0.02


@dataclass(frozen=True)
class Log:
    text: str
    """With its secrets masked."""
    is_binary: bool
    notes: tuple[str, ...] = ()
    line_numbers: Sequence[int] = ()
    """For each line of `text`, its number in the file as `grep -n` counts. Empty for a notebook."""

    def line_at(self, offset: int) -> int | None:
        index = self.text.count("\n", 0, offset)
        return self.line_numbers[index] if index < len(self.line_numbers) else None


def read_stream(stream: BinaryIO, catalog: Catalog) -> Log:
    """Plain or gzipped; a log or a notebook."""
    notes: list[str] = []
    chunks = as_utf8(_unzipped(_chunks(stream), notes))
    first = next(chunks, b"")
    if not is_notebook(first):
        return _read(chain([first], chunks), catalog, notes, decode)
    text = decode(b"".join(chain([first], chunks)))
    try:
        text = notebook_outputs(text)
    except msgspec.DecodeError as error:
        notes.append(f"The notebook is damaged ({error}), so it was read as plain text.")
    log = read_text(text, catalog)
    return Log(log.text, log.is_binary, (*notes, *log.notes))


def read_text(text: str, catalog: Catalog) -> Log:
    pieces = (text[start : start + _CHUNK].encode(errors="replace") for start in range(0, len(text), _CHUNK))
    return _read(pieces, catalog, [], lambda data: data.decode(errors="replace"))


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


def _read(chunks: Iterator[bytes], catalog: Catalog, notes: list[str], to_text: Callable[[bytes], str]) -> Log:
    # NULs pad logs on network disks.
    chunks = (chunk.replace(b"\0", b"") for chunk in chunks)
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) > WHOLE_BYTES:
            excerpts = condense(chain([start], chunks), catalog, notes)
            break
    else:
        excerpts = [Excerpt(0, 1, start)]
    # A progress bar ends its line with a carriage return, which `grep -n` does not count.
    lines = [
        (number, part)
        for excerpt in excerpts
        for number, line in enumerate(excerpt.data.split(b"\n"), excerpt.line)
        for part in line.rstrip(b"\r").split(b"\r")
    ]
    text = mask_secrets(for_terminal(to_text(b"\n".join(part for _, part in lines))))
    sample = start[:_BINARY_SAMPLE]
    is_binary = len(_NEVER_IN_TEXT.findall(sample)) > _BINARY_SHARE * len(sample) + 2
    # A file that starts with a small number, as safetensors do, passes for UTF-32.
    is_binary = is_binary or 2 * text.count("\ufffd") > len(text)
    return Log(text, is_binary, tuple(notes), [number for number, _ in lines])
