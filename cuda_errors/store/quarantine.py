"""Records and files that were refused, kept with their place and the cause: one JSON Lines file an origin."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from cuda_errors.home import Home
from cuda_errors.store.atomic import replacing

WHOLE_FILE = "whole file"
_THREAD_ID = re.compile(
    r"""(?:\b(?:(?:topic_|question_|post_)?id|number|Id|ParentId)\\?["']?\s*[:=]\s*\\?["']?|/(?:t|issues|questions)\\?/)"""
    r"(\d{1,19})\b"
)
_QUOTED_IN_CAUSE = re.compile(", near `.*")


class Refusal(msgspec.Struct, frozen=True):
    file: str
    position: str
    cause: str
    record: str = ""


class Quarantine:
    def __init__(self, home: Home) -> None:
        self._folder = home.quarantine

    def add(self, *, file: str, position: str, cause: str, excerpt: bytes = b"") -> None:
        """Keep one refusal, in place of an earlier one at the same position."""
        others = [entry for entry in _read(self._path(file)) if entry.position != position]
        _write(self._path(file), [*others, Refusal(file, position, cause, as_text(excerpt))])

    def append(self, refusal: Refusal) -> None:
        """Keep one of a file's many refusals, after `clear`."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._path(refusal.file).open("ab") as out:
            out.write(msgspec.json.encode(refusal) + b"\n")

    def clear(self, file: str) -> None:
        self._path(file).unlink(missing_ok=True)

    def entries(self) -> Iterator[Refusal]:
        for path in sorted(self._folder.glob("*.jsonl")):
            yield from _read(path)

    def tidy(self, forgotten: set[int]) -> None:
        """Drop refusals of whole files that are gone, and the text of records that may be of a forgotten thread."""
        for path in self._folder.glob("*.jsonl"):
            entries = list(_read(path))
            kept = [
                _without_text(entry) if forgotten and _may_be_of(forgotten, entry.record) else entry
                for entry in entries
                if entry.position != WHOLE_FILE or os.path.lexists(entry.file)
            ]
            if not kept:
                path.unlink()
            elif kept != entries:
                _write(path, kept)

    def _path(self, file: str) -> Path:
        name = re.sub(r"[^\w.-]+", "_", file.rsplit("/", 1)[-1], flags=re.ASCII)[:60].lstrip(".")
        return self._folder / f"{name}-{hashlib.sha256(file.encode()).hexdigest()[:12]}.jsonl"


def _may_be_of(threads: set[int], record: str) -> bool:
    """A refused record has no site to go by, and a fragment may have lost its id too."""
    ids = set(map(int, _THREAD_ID.findall(record)))
    is_fragment = not record.startswith(("{", "<row"))
    return is_fragment or not ids or not threads.isdisjoint(ids)


def _without_text(entry: Refusal) -> Refusal:
    """Earlier releases quoted the record in the cause."""
    return Refusal(entry.file, entry.position, _QUOTED_IN_CAUSE.sub("", entry.cause))


def as_text(excerpt: bytes) -> str:
    return excerpt.decode(errors="backslashreplace")


def _read(path: Path) -> Iterator[Refusal]:
    if not path.is_file():
        return
    with path.open("rb") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                yield msgspec.json.decode(line, type=Refusal)
            except msgspec.DecodeError:
                yield Refusal(str(path), f"line {number}", "this quarantine entry is damaged", as_text(line))


def _write(path: Path, entries: Iterable[Refusal]) -> None:
    with replacing(path) as partial:
        partial.write_bytes(msgspec.json.Encoder().encode_lines(entries))
