"""The three stages that work thread by thread: what each reads, does and writes."""

import hashlib
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import msgspec
import polars as pl

from cuda_errors import schema
from cuda_errors.catalog import Catalog
from cuda_errors.model import Thread
from cuda_errors.pipeline import versions
from cuda_errors.problems import UserError
from cuda_errors.resolve import resolve_threads
from cuda_errors.schema import Frames
from cuda_errors.sources import parse_thread
from cuda_errors.store.lake import THREADS_A_PART, PartFiles, to_parquet
from cuda_errors.store.manifest import THREAD_KEY
from cuda_errors.store.segments import Packed

_COMPRESSED_BYTES_A_BATCH = 16_000_000
_READERS = ("sources/**/*", "!sources/live/**/*", "!sources/*/client/**/*")


@dataclass(frozen=True)
class Stage:
    name: str
    doing: str
    tables: tuple[schema.Table, ...]
    work: Callable[..., PartFiles]
    """On one batch. It touches no file, so it can run on a machine with no shared disk."""
    code: tuple[str, ...]
    reads: tuple["Stage", ...] = ()
    catalog_sections: tuple[str, ...] = ()

    def version(self, catalog: Catalog) -> str:
        sections = (versions.of_catalog(catalog, section) for section in self.catalog_sections)
        earlier = (stage.version(catalog) for stage in self.reads)
        return versions.digest(versions.of_code(*self.code), *sections, *earlier)


def _clean(batch: list[tuple[str, str, int, list[Packed]]], version: str) -> PartFiles:
    from cuda_errors.clean import clean_threads

    threads = [_parse(*raw) for raw in batch]
    frames = clean_threads(threads)
    hashes = [hashlib.sha256(version.encode() + msgspec.json.encode(thread)).hexdigest()[:16] for thread in threads]
    frames["threads"] = frames["threads"].with_columns(content_hash=pl.Series(hashes))
    return to_parquet(frames)


def _find_mentions(frames: Frames, catalog: Catalog) -> PartFiles:
    from cuda_errors.extract.mentions import extract_mentions

    return _naming_culprit(extract_mentions, frames, catalog)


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


def _parse(source: str, site: str, thread_id: int, records: list[Packed]) -> Thread:
    try:
        body, *parts = (record.unpack() for record in records)
        return parse_thread(source, site, body, parts)
    except (UserError, ValueError, msgspec.DecodeError) as error:
        cause = error if isinstance(error, UserError) else f"{records[0].place}: cannot be parsed: {error}."
        raise UserError(f"{cause} To go on without it: `cuda-errors forget {site} {thread_id}`.") from error


CLEANED = Stage(
    "cleaned",
    "Cleaning",
    schema.CLEANED_TABLES,
    _clean,
    code=("*.py", *_READERS, "clean/**/*", "schema/threads.py", "pipeline/stages.py", "store/lake.py"),
)
MENTIONS = Stage(
    "mentions",
    "Extracting",
    schema.MENTION_TABLES,
    _find_mentions,
    code=("extract/**/*", "catalog/*.py", "!catalog/advice.py", "schema/errors.py", "schema/environment.py"),
    reads=(CLEANED,),
    catalog_sections=("errors", "error_codes", "components", "gpus", "platforms", "words", "patterns", "tool_output"),
)
RESOLVED = Stage(
    "resolved",
    "Reading endings",
    schema.RESOLUTION_TABLES,
    partial(_naming_culprit, resolve_threads),
    code=("resolve/**/*", "schema/resolutions.py"),
    reads=(CLEANED, MENTIONS),
    catalog_sections=("cues", "fixes"),
)
STAGES = (CLEANED, MENTIONS, RESOLVED)


def in_batches(threads: pl.DataFrame) -> list[pl.DataFrame]:
    """Split by count and by size, since a thread of logs can outweigh a thousand others."""
    size = pl.col("locations").list.eval(pl.element().struct.field("length")).list.sum()
    weight = pl.max_horizontal(size, _COMPRESSED_BYTES_A_BATCH // THREADS_A_PART)
    return threads.with_columns(batch=(weight.cum_sum() - weight) // _COMPRESSED_BYTES_A_BATCH).partition_by("batch")
