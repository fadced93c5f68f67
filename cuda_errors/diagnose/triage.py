"""Diagnose many logs, each by itself, by the catalogue alone."""

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from msgspec import Struct

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.advice import Action
from cuda_errors.diagnose.answer import from_catalog
from cuda_errors.diagnose.log import read_stream
from cuda_errors.diagnose.origin import origin
from cuda_errors.diagnose.results import Step

_FEWEST_FOR_WORKERS = 60
_MOST_WORKERS = 4


class Row(Struct, frozen=True, kw_only=True):
    """What ended one log's job."""

    file: str
    line: int | None = None
    error_type: str | None = None
    signature_id: str | None = None
    message: str | None = None
    rank: int | None = None
    host: str | None = None
    action: Action = "unknown"


class Verdict(Struct, frozen=True):
    row: Row
    cause: str
    step: Step | None = None


def log_files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the files under it, hidden ones aside."""
    found: list[Path] = []
    for path in paths:
        inside = (file for file in path.rglob("*") if file.is_file())
        visible = (file for file in inside if not any(part[0] == "." for part in file.relative_to(path).parts))
        found += sorted(visible) if os.path.isdir(path) else [path]  # noqa: PTH112 (never raises)
    return list(dict.fromkeys(found))


def triage(files: Sequence[Path], catalog: Catalog) -> Iterator[Verdict]:
    """In the order of `files`."""
    judge = partial(_judge, catalog=catalog)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if len(files) < _FEWEST_FOR_WORKERS or workers == 1:
        yield from map(judge, files)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(judge, files, chunksize=4)


def _judge(path: Path, catalog: Catalog) -> Verdict:
    name = os.fsencode(path).decode(errors="replace")
    try:
        with path.open("rb") as file:
            log = read_stream(file, catalog)
    except OSError as error:
        return Verdict(Row(file=name, message=f"cannot be read: {error.strerror}"), "Not read")
    reading = from_catalog(log, catalog)
    diagnosis, root = reading.diagnosis, reading.ending.root
    step = next(iter(diagnosis.steps), None)
    if root is None and diagnosis.action == "unknown" and diagnosis.notes:
        return Verdict(Row(file=name, message=diagnosis.notes[0].partition(". ")[0]), "Not read")
    if root is None and diagnosis.action == "none" and log.notes:
        return Verdict(Row(file=name, message=log.notes[0]), "Not read")
    rank, host = origin(log.text, root.span_start if root else len(log.text))
    if root is None:
        row = Row(file=name, host=host, action=diagnosis.action)
        return Verdict(row, "No fatal error", None) if row.action == "none" else Verdict(row, "No error message", step)
    row = Row(
        file=name,
        line=log.line_at(root.span_start),
        error_type=root.error_type,
        signature_id=root.signature_id,
        message=root.message,
        rank=rank,
        host=host,
        action=diagnosis.action,
    )
    return Verdict(row, diagnosis.errors[0].title, step)
