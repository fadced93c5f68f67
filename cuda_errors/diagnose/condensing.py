"""Cut a long log down to its two ends, its environment reports and the surroundings of each distinct error."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.scanning import Scanner
from cuda_errors.extract.errors import ErrorMention
from cuda_errors.extract.errors.primary import standing
from cuda_errors.schema.errors import UNCLASSIFIED

_EDGE = 30_000
_BEFORE, _AFTER = 2000, 1500
_OVERLAP = _BEFORE + _AFTER
_MOST_ERRORS = 30
_MOST_SHAPES = 200_000
_LONGEST_LINE = 1 << 20
_REPORT_STARTS = ("PyTorch version:", "Versions of relevant libraries", "NVIDIA-SMI", "Cuda compilation tools")
_REPORT_LENGTH = 4000
_DIGITS = b"0123456789abcdef"


class _Excerpt(NamedTuple):
    start: int
    text: str


def condense(chunks: Iterable[bytes], catalog: Catalog, notes: list[str]) -> str:
    """The kept parts stay in the log's order, which tells a cause from its consequences."""
    head = tail = ""
    length = 0
    scanner = Scanner(catalog)
    reports: dict[str, _Excerpt] = {}
    errors: dict[str, tuple[ErrorMention, _Excerpt]] = {}
    for fresh in _without_repeats(_whole_lines(chunks)):
        text = tail[-_REPORT_LENGTH - _OVERLAP :] + fresh
        length += len(fresh)
        offset = length - len(text)
        head += fresh[: _EDGE - len(head)]
        tail = (tail + fresh)[-_EDGE:]
        for mark in _REPORT_STARTS:
            if (start := text.find(mark)) >= 0:
                excerpt = _cut(text, offset, start - 100, start + _REPORT_LENGTH)
                reports[mark] = _fuller(reports.get(mark, excerpt), excerpt)
        for error in scanner.errors(text):
            excerpt = _cut(text, offset, error.span_start - _BEFORE, error.span_end + _AFTER)
            known, earlier = errors.get(error.signature_id, (error, excerpt))
            is_nearer_root = standing(error) < standing(known)
            errors[error.signature_id] = (error, excerpt) if is_nearer_root else (known, _fuller(earlier, excerpt))
        errors = dict(sorted(errors.items(), key=lambda item: _worth(*item[1]))[:_MOST_ERRORS])
    if scanner.is_flooded:
        notes.append(
            "The log has too many error lines to read each: past its start, only known messages and its end were read."
        )
    ends = [_Excerpt(0, head), _Excerpt(length - len(tail), tail)]
    return _joined([*ends, *reports.values(), *(excerpt for _, excerpt in errors.values())])


def _worth(error: ErrorMention, excerpt: _Excerpt) -> tuple[object, ...]:
    return error.error_type == UNCLASSIFIED, standing(error), excerpt.start


def _cut(text: str, offset: int, start: int, end: int) -> _Excerpt:
    return _Excerpt(offset + max(start, 0), text[max(start, 0) : end])


def _fuller(earlier: _Excerpt, later: _Excerpt) -> _Excerpt:
    """An excerpt that a chunk's end cut short is found again, whole, in the next chunk."""
    return later if later.start == earlier.start else earlier


def _joined(excerpts: list[_Excerpt]) -> str:
    parts, end = [], 0
    for start, text in sorted(excerpts):
        parts.append("\n\n" + text if start > end else text[end - start :])
        end = max(end, start + len(text))
    return "".join(parts)


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        data = rest + chunk
        end = data.rfind(b"\n") + 1
        if len(data) - end > _LONGEST_LINE:
            end = len(data)
        yield data[:end]
        rest = data[end:]
    yield rest


def _without_repeats(chunks: Iterable[bytes]) -> Iterator[str]:
    """Drop each line that differs from an earlier one only in its numbers and ids, which is most of a training log."""
    seen: set[int] = set()
    for chunk in chunks:
        shapes = list(map(hash, chunk.translate(None, _DIGITS).split(b"\n")))
        if seen.issuperset(shapes):
            continue
        if len(seen) > _MOST_SHAPES:
            seen.clear()
        kept = []
        for shape, line in zip(shapes, chunk.splitlines(keepends=True), strict=False):
            if shape not in seen:
                seen.add(shape)
                kept.append(line)
        yield b"".join(kept).decode(errors="replace")
