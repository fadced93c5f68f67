"""One stage's output: immutable parts of Parquet files, and an index that says which part has each thread now
and how many rows it has in each table.

Replacing the index is the only commit. A part's name ends in its checksum; a part that fails it is dropped, and its
threads are then reworked like new ones.
"""

import io
import logging
import uuid
from collections.abc import Iterable, Sequence
from pathlib import Path

import polars as pl
from isal.isal_zlib import crc32

from cuda_errors.schema import Frames, Table
from cuda_errors.store.atomic import write_atomically
from cuda_errors.store.manifest import THREAD_KEY

log = logging.getLogger(__name__)

THREADS_A_PART = 1000
_MOST_SMALL_PARTS = 8
_INDEX_SCHEMA = {
    "site": pl.String,
    "thread_id": pl.Int64,
    "content": pl.String,
    "part": pl.String,
    "part_size": pl.Int64,
}

PartFiles = dict[str, bytes]


def to_parquet(frames: Frames) -> PartFiles:
    return {name: _parquet_bytes(frame) for name, frame in frames.items()}


class LakeStage:
    """`version` is a digest of what shapes the rows. What was written under another counts as absent."""

    def __init__(self, folder: Path, tables: Sequence[Table], version: str) -> None:
        self.tables = tables
        self._folder = folder
        self._index_file = folder / f"{version}.index"
        self._added: list[pl.DataFrame] = []
        self.index = self._intact(self._read_index())

    def lacking(self, wanted: pl.DataFrame) -> pl.DataFrame:
        """Those of the wanted threads that are not here with this content."""
        return wanted.join(self.index, on=[*THREAD_KEY, "content"], how="anti", maintain_order="left")

    def add(self, threads: pl.DataFrame, files: PartFiles) -> None:
        """Write a part for these threads (key and `content`). It counts once `commit` has run."""
        part = f"{uuid.uuid4().hex[:12]}-{_checksum(files[table.name] for table in self.tables)}"
        self._folder.mkdir(parents=True, exist_ok=True)
        for table in self.tables:
            self.path(part, table).write_bytes(files[table.name])
        sized = {"part": pl.lit(part), "part_size": pl.lit(threads.height, pl.Int64)}
        entries = threads.select(*THREAD_KEY, "content", **sized)
        for table in self.tables:
            keys = pl.read_parquet(files[table.name], columns=THREAD_KEY)
            entries = entries.join(
                keys.group_by(THREAD_KEY).len(table.name), on=THREAD_KEY, how="left", maintain_order="left"
            )
        self._added.append(entries.fill_null(0))

    def commit(self, wanted: pl.DataFrame) -> None:
        """Point the index at the added parts, erase the threads that are not wanted, and remove unlisted files."""
        kept = self.index.join(wanted, on=THREAD_KEY, how="semi", maintain_order="left")
        has_leavers = kept.height < self.index.height
        if self._added or has_leavers:
            self.index = kept
            self._index_added()
            self._compact(purge=has_leavers)
            data = _parquet_bytes(self.index)
            write_atomically(self._index_file, _checksum([data]).encode() + data)
        listed = {self._index_file, *(self.path(part, table) for part in self.parts() for table in self.tables)}
        for path in set(self._folder.glob("*")) - listed:
            path.unlink()

    def _index_added(self) -> None:
        self.index = pl.concat([self.index, *self._added]).unique(THREAD_KEY, keep="last", maintain_order=True)
        self._added = []

    def _compact(self, *, purge: bool) -> None:
        """Merge small parts and those a quarter dead; with `purge`, every part that has a dead row."""
        parts = self.index.group_by("part").agg(live=pl.len(), size=pl.col("part_size").first())
        dead = parts.filter(pl.col("live") < pl.col("size") * (1 if purge else 0.75))
        small = parts.filter(pl.col("live") < THREADS_A_PART // 2)
        chosen = pl.concat([dead, small]) if small.height > _MOST_SMALL_PARTS else dead
        for threads in self.index.join(chosen, on="part", how="semi").sort("part").iter_slices(THREADS_A_PART):
            self.add(threads, to_parquet(self.read(threads)))
        self._index_added()

    def read(self, threads: pl.DataFrame, tables: Sequence[Table] = ()) -> Frames:
        # Joining the whole index for each batch would make a build's time grow with the square of its size.
        nearby = self.index.filter(pl.col("thread_id").is_in(threads["thread_id"].implode()))
        by_part = nearby.join(threads, on=THREAD_KEY, how="semi").partition_by("part", as_dict=True)
        return {
            table.name: pl.concat(
                pl.read_parquet(self.path(str(part), table).read_bytes()).join(
                    keys, on=THREAD_KEY, how="semi", maintain_order="left"
                )
                for (part,), keys in by_part.items()
            )
            for table in tables or self.tables
        }

    def row_count(self, table: Table) -> int:
        return int(self.index[table.name].cast(pl.Int64).sum())

    def head(self, table: Table, rows: int) -> pl.DataFrame:
        threads = self.index.filter(pl.col(table.name) > 0).head(rows)
        return self.read(threads, [table])[table.name].head(rows) if threads.height else table.frame()

    def parts(self) -> list[str]:
        return self.index["part"].unique(maintain_order=True).to_list()

    def path(self, part: str, table: Table) -> Path:
        return self._folder / f"{part}.{table.name}.parquet"

    def _read_index(self) -> pl.DataFrame:
        if self._index_file.is_file():
            stored = self._index_file.read_bytes()
            if stored[:8] == _checksum([stored[8:]]).encode():
                return pl.read_parquet(stored[8:])
            log.warning("%s is damaged; its threads are reworked from the raw store", self._index_file)
        return pl.DataFrame(schema=_INDEX_SCHEMA | {table.name: pl.UInt32 for table in self.tables})

    def _intact(self, index: pl.DataFrame) -> pl.DataFrame:
        damaged = [part for part in index["part"].unique() if not self._is_intact(part)]
        if damaged:
            log.warning(
                "%s: %d part(s) are damaged or incomplete, such as %s; their threads are reworked from the raw store",
                *(self._folder, len(damaged), damaged[0]),
            )
        return index.filter(~pl.col("part").is_in(damaged))

    def _is_intact(self, part: str) -> bool:
        try:
            return part.endswith(_checksum(self.path(part, table).read_bytes() for table in self.tables))
        except FileNotFoundError:
            return False


def file_checksum(path: Path) -> str:
    with path.open("rb") as file:
        return _checksum(iter(lambda: file.read(1 << 20), b""))


def _checksum(chunks: Iterable[bytes]) -> str:
    value = 0
    for chunk in chunks:
        value = crc32(chunk, value)
    return f"{value:08x}"


def _parquet_bytes(frame: pl.DataFrame) -> bytes:
    buffer = io.BytesIO()
    frame.write_parquet(buffer, compression="zstd", compression_level=1, statistics=False)
    return buffer.getvalue()
