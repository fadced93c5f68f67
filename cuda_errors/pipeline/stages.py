"""The three stages that work thread by thread: what each reads and writes, and how its threads are batched."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from cuda_errors import schema
from cuda_errors.catalog import Catalog
from cuda_errors.pipeline import batches, versions
from cuda_errors.store.lake import THREADS_A_PART, LakeStage, PartFiles
from cuda_errors.store.manifest import THREAD_KEY
from cuda_errors.store.raw import RawStore
from cuda_errors.store.segments import Location

_COMPRESSED_BYTES_A_BATCH = 16_000_000
_READERS = ("sources/**/*", "!sources/live/**/*", "!sources/*/client/**/*")


@dataclass(frozen=True)
class Stage:
    name: str
    doing: str
    tables: tuple[schema.Table, ...]
    work: Callable[..., PartFiles]
    code: tuple[str, ...]
    reads: tuple["Stage", ...] = ()
    catalog_sections: tuple[str, ...] = ()

    def version(self, catalog: Catalog) -> str:
        sections = (versions.of_catalog(catalog, section) for section in self.catalog_sections)
        earlier = (stage.version(catalog) for stage in self.reads)
        return versions.digest(versions.of_code(*self.code), *sections, *earlier)


CLEANED = Stage(
    "cleaned",
    "Cleaning",
    schema.CLEANED_TABLES,
    batches.clean,
    code=("*.py", *_READERS, "clean/**/*", "schema/threads.py", "pipeline/batches.py", "store/lake.py"),
)
MENTIONS = Stage(
    "mentions",
    "Extracting",
    schema.MENTION_TABLES,
    batches.find_mentions,
    code=("extract/**/*", "catalog/*.py", "!catalog/advice.py", "schema/errors.py", "schema/environment.py"),
    reads=(CLEANED,),
    catalog_sections=("errors", "error_codes", "components", "gpus", "platforms", "words", "patterns", "tool_output"),
)
RESOLVED = Stage(
    "resolved",
    "Reading endings",
    schema.RESOLUTION_TABLES,
    batches.resolve,
    code=("resolve/**/*", "schema/resolutions.py"),
    reads=(CLEANED, MENTIONS),
    catalog_sections=("cues", "fixes"),
)
STAGES = (CLEANED, MENTIONS, RESOLVED)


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
    placed = cleaned.index.select(*THREAD_KEY, "part").join(threads, on=THREAD_KEY, maintain_order="left")
    for part in placed.partition_by("part"):
        if groups and groups[-1].height + part.height <= THREADS_A_PART // 4:
            groups[-1] = pl.concat([groups[-1], part])
        else:
            groups.append(part)
    return groups
