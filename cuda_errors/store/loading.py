"""Load the lake's tables into the staged warehouse: whole, or as changes to a copy of the published one."""

import io
import shutil
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import duckdb
import polars as pl

from cuda_errors.home import Home
from cuda_errors.store.atomic import flush_meanwhile, write_atomically
from cuda_errors.store.database import connect, create_table
from cuda_errors.store.lake import LakeStage, file_checksum
from cuda_errors.store.lake_views import create_views
from cuda_errors.store.manifest import THREAD_KEY
from cuda_errors.store.publish import write_ahead_log

_MOST_DEAD_ROWS = 0.25


def note_contents(home: Home, contents: pl.DataFrame) -> None:
    """Note what the finished staged file holds: each thread's key, `content` and number of `posts`."""
    buffer = io.BytesIO()
    contents.with_columns(file=pl.lit(file_checksum(home.staged_warehouse))).write_parquet(buffer)
    write_atomically(_note(home), buffer.getvalue())


def _note(home: Home) -> Path:
    return home.lake / "published.parquet"


class PublishedCopy:
    """A copy of the published file, for the staged one to start from."""

    def __init__(self, home: Home) -> None:
        self._home, self._path = home, home.staging / "copy.duckdb"
        self._checksum: Future[str] | None = None

    def start(self) -> Future[str]:
        """Copy in the background. Called early, it uses a core that would be idle."""
        if self._checksum is None:
            self._home.staging.mkdir(exist_ok=True)
            worker = ThreadPoolExecutor(1)
            self._checksum = worker.submit(lambda: file_checksum(shutil.copyfile(self._home.warehouse, self._path)))
            worker.shutdown(wait=False)
        return self._checksum

    def stage(self, wanted: pl.DataFrame, *, afresh: bool) -> pl.DataFrame | None:
        """Make it the staged file, and return the threads that differ; None if it won't do.

        It will not when someone has altered the file, or when a post has left: a deleted row's text stays in the file.
        """
        self._home.staging.mkdir(exist_ok=True)
        changed = None if afresh or self._home.staged_warehouse.exists() else self._changed(wanted)
        if changed is None:
            self._path.unlink(missing_ok=True)
        else:
            flush_meanwhile(self._path.replace(self._home.staged_warehouse))
        return changed

    def _changed(self, wanted: pl.DataFrame) -> pl.DataFrame | None:
        try:
            held = pl.read_parquet(_note(self._home).read_bytes())
        except (FileNotFoundError, pl.exceptions.PolarsError, pl.exceptions.PanicException):
            return None
        changed = wanted.join(held, on=[*THREAD_KEY, "content"], how="anti").select(THREAD_KEY)
        is_shrunk = pl.col("posts_right").fill_null(-1) < pl.col("posts")
        if (
            held.join(wanted, on=THREAD_KEY, how="left").filter(is_shrunk).height
            or changed.height > _MOST_DEAD_ROWS * wanted.height
            or not self._home.warehouse.is_file()
            or write_ahead_log(self._home.warehouse).exists()
            or self.start().result() != held["file"][0]
        ):
            return None
        with connect(self._path, read_only=True) as db:
            [(stored,)] = db.sql("SELECT estimated_size FROM duckdb_tables() WHERE table_name = 'posts'").fetchall()
        return changed if stored <= (1 + _MOST_DEAD_ROWS) * int(wanted["posts"].sum()) else None


def load_tables(
    db: duckdb.DuckDBPyConnection, stages: Sequence[LakeStage], threads: pl.DataFrame, changed: pl.DataFrame | None
) -> None:
    # Parallel writers leave part-filled row groups, which DuckDB then writes a second time.
    db.execute("SET threads = 1")
    if changed is not None:
        db.register("changed", changed.to_arrow())
    for stage in stages:
        create_views(db, stage, threads if changed is None else threads.join(changed, on=THREAD_KEY, how="semi"))
        for table in stage.tables:
            if changed is None:
                create_table(db, table)
            else:
                db.execute(f"DELETE FROM {table.name} WHERE (site, thread_id) IN (FROM changed)")
            db.execute(f"INSERT INTO {table.name} BY NAME SELECT * FROM lake_{table.name}")
    # A thread that is seen again, unchanged, has a new time and nothing else.
    db.register("seen", threads.select(*THREAD_KEY, "observed_at").to_arrow())
    db.execute("""
        UPDATE threads SET observed_at = seen.observed_at FROM seen
        WHERE threads.site = seen.site AND threads.thread_id = seen.thread_id
            AND threads.observed_at <> seen.observed_at
    """)
