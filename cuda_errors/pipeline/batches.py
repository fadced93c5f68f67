"""The work on one batch of threads. It touches no file, so it can run on a machine with no shared disk."""

import hashlib
import traceback
from collections.abc import Callable
from typing import NamedTuple

import msgspec
import polars as pl

from cuda_errors.catalog import Catalog
from cuda_errors.model import Thread
from cuda_errors.problems import UserError
from cuda_errors.resolve import resolve_threads
from cuda_errors.schema import Frames
from cuda_errors.store.lake import PartFiles, to_parquet
from cuda_errors.store.manifest import THREAD_KEY
from cuda_errors.store.segments import Packed


class RawThread(NamedTuple):
    source: str
    site: str
    thread_id: int
    records: list[Packed]


def clean(batch: list[RawThread], version: str) -> PartFiles:
    from cuda_errors.clean import clean_threads

    threads = [_parse(raw) for raw in batch]
    frames = clean_threads(threads)
    hashes = pl.DataFrame(
        [(thread.site, thread.thread_id, _content_hash(thread, version)) for thread in threads],
        schema={"site": pl.String, "thread_id": pl.Int64, "content_hash": pl.String},
        orient="row",
    )
    return to_parquet(frames | {"threads": frames["threads"].update(hashes, on=THREAD_KEY)})


def find_mentions(frames: Frames, catalog: Catalog) -> PartFiles:
    from cuda_errors.extract.mentions import extract_mentions

    return _naming_culprit(extract_mentions, frames, catalog)


def resolve(frames: Frames, catalog: Catalog) -> PartFiles:
    return _naming_culprit(resolve_threads, frames, catalog)


def _naming_culprit(work: Callable[[Frames, Catalog], Frames], frames: Frames, catalog: Catalog) -> PartFiles:
    """If a rule crashes, halve the batch until one thread is left, so that the failure says which."""
    try:
        return to_parquet(work(frames, catalog))
    except UserError:
        raise
    except Exception as error:
        # Its message may quote a post, and `forget` cannot reach Dagster's history.
        crash = f"{type(error).__name__} at\n{''.join(traceback.format_tb(error.__traceback__))}"
    keys = frames["threads"].select(THREAD_KEY)
    if keys.height == 1:
        raise RuntimeError("{} thread {}: {}".format(*keys.row(0), crash))
    for half in keys.iter_slices((keys.height + 1) // 2):
        _naming_culprit(work, {name: rows.join(half, THREAD_KEY, "semi") for name, rows in frames.items()}, catalog)
    raise RuntimeError(crash)


def _parse(raw: RawThread) -> Thread:
    from cuda_errors.sources import parse_thread

    try:
        body, *parts = (record.unpack() for record in raw.records)
        return parse_thread(raw.source, raw.site, body, parts)
    except (UserError, ValueError, msgspec.DecodeError) as error:
        cause = error if isinstance(error, UserError) else f"{raw.records[0].place}: cannot be parsed: {error}."
        raise UserError(f"{cause} To go on without it: `cuda-errors forget {raw.site} {raw.thread_id}`.") from error


def _content_hash(thread: Thread, version: str) -> str:
    return hashlib.sha256(version.encode() + msgspec.json.encode(thread)).hexdigest()[:16]
