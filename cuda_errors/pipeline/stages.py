"""The three stages that work thread by thread, and how one is brought up to date."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import polars as pl

from cuda_errors import schema
from cuda_errors.pipeline import batches
from cuda_errors.pipeline.executor import Arguments, map_batches
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.progress import Every
from cuda_errors.store.lake import THREADS_A_PART, LakeStage, PartFiles
from cuda_errors.store.raw import RawStore
from cuda_errors.store.segments import Location

log = logging.getLogger(__name__)

_COMPRESSED_BYTES_A_BATCH = 16_000_000
_SECONDS_BETWEEN_COMMITS = 30
# A commit rewrites the whole index, so a larger lake commits less often.
_THREADS_A_SECOND_BETWEEN_COMMITS = 3000


@dataclass(frozen=True)
class Stage:
    name: str
    doing: str
    tables: tuple[schema.Table, ...]
    work: Callable[..., PartFiles]
    reads: tuple["Stage", ...] = ()


CLEANED = Stage("cleaned", "Cleaning", schema.CLEANED_TABLES, batches.clean)
MENTIONS = Stage("mentions", "Extracting", schema.MENTION_TABLES, batches.find_mentions, (CLEANED,))
RESOLVED = Stage("resolved", "Reading endings", schema.RESOLUTION_TABLES, batches.resolve, (CLEANED, MENTIONS))
STAGES = (CLEANED, MENTIONS, RESOLVED)


def stage_of(table: schema.Table) -> Stage:
    return next(stage for stage in STAGES if table in stage.tables)


def raw_batches(threads: pl.DataFrame) -> list[pl.DataFrame]:
    """Split by count and by size, since a thread of logs can outweigh a thousand others."""
    size = pl.col("locations").list.eval(pl.element().struct.field("length")).list.sum()
    weight = pl.max_horizontal(size, _COMPRESSED_BYTES_A_BATCH // THREADS_A_PART)
    return threads.with_columns(batch=(weight.cum_sum() - weight) // _COMPRESSED_BYTES_A_BATCH).partition_by("batch")


def read_raw(store: RawStore, threads: pl.DataFrame) -> list[batches.RawThread]:
    return [
        batches.RawThread(source, site, thread_id, [store.read(Location(**location)) for location in locations])
        for source, site, thread_id, locations in threads.select("source", "site", "thread_id", "locations").iter_rows()
    ]


def lake_batches(threads: pl.DataFrame, cleaned: LakeStage) -> list[pl.DataFrame]:
    """One batch for each cleaned part, small ones joined, so that no file is read twice."""
    groups: list[pl.DataFrame] = []
    for part in cleaned.index.join(threads, on=["site", "thread_id"], how="semi").partition_by("part"):
        if groups and groups[-1].height + part.height <= THREADS_A_PART // 4:
            groups[-1] = pl.concat([groups[-1], part])
        else:
            groups.append(part)
    return groups


def rework(
    stage: Stage,
    lake: LakeStage,
    groups: list[pl.DataFrame],
    arguments: Iterator[Arguments],
    *,
    wanted: pl.DataFrame,
    options: Options,
) -> None:
    """Run the stage on each group of threads. Commits on the way let a killed first build carry on where it was."""
    if not groups:
        return
    total, done = sum(group.height for group in groups), 0
    log.info("%s: %s thread(s)", stage.doing, f"{total:,}")
    progress = Every(5)
    checkpoint = Every(max(_SECONDS_BETWEEN_COMMITS, wanted.height / _THREADS_A_SECOND_BETWEEN_COMMITS))
    results = map_batches(
        stage.work, arguments, count=len(groups), workers=options.workers, scheduler=options.scheduler
    )
    for files, group in zip(results, groups, strict=True):
        lake.add(group, files)
        done += group.height
        if checkpoint.is_due():
            lake.commit(wanted)
        if progress.is_due():
            log.info("%s: %s of %s threads", stage.doing, f"{done:,}", f"{total:,}")
