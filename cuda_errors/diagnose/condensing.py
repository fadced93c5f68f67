"""Cut a long log down to its two ends, its environment reports and the surroundings of each distinct error."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.scanning import Scanner
from cuda_errors.extract.errors import ErrorMention
from cuda_errors.extract.errors.primary import standing
from cuda_errors.schema.errors import UNCLASSIFIED

_HEAD, _TAIL = 12_000, 12_000
_BEFORE, _AFTER = 4000, 1500
_MOST_ERRORS = 30
_MOST_SHAPES = 200_000
_LONGEST_LINE = 1 << 20
_REPORT_STARTS = (b"PyTorch version:", b"Versions of relevant libraries", b"NVIDIA-SMI", b"Cuda compilation tools")
_REPORT_LENGTH = 4000
_DIGITS = b"0123456789abcdef"


class Excerpt(NamedTuple):
    start: int
    line: int
    data: bytes

    def cut(self, start: int, end: int) -> "Excerpt":
        start = max(start, 0)
        return Excerpt(self.start + start, self.line + self.data.count(b"\n", 0, start), self.data[start:end])


def condense(chunks: Iterable[bytes], catalog: Catalog, notes: list[str]) -> list[Excerpt]:
    """The kept parts stay in the log's order, which tells a cause from its consequences."""
    scanner = Scanner(catalog)
    seen: set[int] = set()
    tail = Excerpt(0, 1, b"")
    landmarks: dict[bytes, Excerpt] = {}
    errors: dict[str, tuple[ErrorMention, Excerpt]] = {}
    for chunk, following in pairwise(chain(filter(None, _whole_lines(chunks)), [b""])):
        window = tail._replace(data=tail.data + chunk + following[:_HEAD])
        landmarks.setdefault(b"head", window.cut(0, _HEAD))
        fresh = _new_lines(chunk, seen)
        for mark in _REPORT_STARTS:
            if mark not in landmarks and mark in fresh:
                start = window.data.find(mark)
                landmarks[mark] = window.cut(start - 100, start + _REPORT_LENGTH)
        text = fresh.decode(errors="surrogateescape")
        for error in scanner.errors(text):
            if error.signature_id not in errors or standing(error) < standing(errors[error.signature_id][0]):
                line = text[error.span_start : error.span_end].partition("\n")[0].encode(errors="surrogateescape")
                start = window.data.find(line, len(tail.data))
                errors[error.signature_id] = error, window.cut(start - _BEFORE, start + len(line) + _AFTER)
        errors = dict(sorted(errors.items(), key=lambda item: _worth(*item[1]))[:_MOST_ERRORS])
        tail = window.cut(len(tail.data) + len(chunk) - _TAIL, len(tail.data) + len(chunk))
    if scanner.is_flooded:
        notes.append(
            "The log has too many error lines to read each: past its start, only known messages and its end were read."
        )
    return _joined([tail, *landmarks.values(), *(excerpt for _, excerpt in errors.values())])


def _worth(error: ErrorMention, excerpt: Excerpt) -> tuple[object, ...]:
    return error.error_type == UNCLASSIFIED, standing(error), excerpt.start


def _joined(excerpts: list[Excerpt]) -> list[Excerpt]:
    first, *rest = sorted(excerpts)
    joined = [first]
    for excerpt in rest:
        overlap = joined[-1].start + len(joined[-1].data) - excerpt.start
        if overlap < 0:
            joined.append(excerpt)
        else:
            joined[-1] = joined[-1]._replace(data=joined[-1].data + excerpt.data[overlap:])
    return joined


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        data = rest + chunk
        end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
        if len(data) - end > _LONGEST_LINE:
            end = len(data)
        yield data[:end]
        rest = data[end:]
    yield rest


def _new_lines(chunk: bytes, seen: set[int]) -> bytes:
    """Drop each line that differs from an earlier one only in its numbers and ids, which is most of a training log."""
    chunk = chunk.replace(b"\r", b"\n")
    shapes = list(map(hash, chunk.translate(None, _DIGITS).split(b"\n")))
    if seen.issuperset(shapes):
        return b""
    if len(seen) > _MOST_SHAPES:
        seen.clear()
    kept = []
    for shape, line in zip(shapes, chunk.split(b"\n"), strict=True):
        if shape not in seen:
            seen.add(shape)
            kept.append(line)
    return b"\n".join(kept)
