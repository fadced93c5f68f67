"""Load the lake's tables into the staged warehouse: whole, or as changes to a copy of the published one."""

import io
import shutil
from collections.abc import Sequence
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


def copy_published(home: Home, wanted: pl.DataFrame) -> pl.DataFrame | None:
    """Start the staged file as a copy of the published one, and return the threads that differ; None if it won't do.

    It will not when someone has altered the file, or when a post has left: a deleted row's text stays in the file.
    """
    try:
        held = pl.read_parquet(_note(home).read_bytes())
    except (FileNotFoundError, pl.exceptions.PolarsError, pl.exceptions.PanicException):
        return None
    changed = wanted.join(held, on=[*THREAD_KEY, "content"], how="anti")
    shrunk = held.join(wanted, on=THREAD_KEY, how="left").filter(pl.col("posts_right").fill_null(-1) < pl.col("posts"))
    is_untouched = home.warehouse.is_file() and not write_ahead_log(home.warehouse).exists()
    if shrunk.height or changed.height > _MOST_DEAD_ROWS * wanted.height or not is_untouched:
        return None
    shutil.copyfile(home.warehouse, home.staged_warehouse)
    if file_checksum(home.staged_warehouse) == held["file"][0]:
        with connect(home.staged_warehouse, read_only=True) as db:
            [(stored,)] = db.sql("SELECT estimated_size FROM duckdb_tables() WHERE table_name = 'posts'").fetchall()
        if stored <= (1 + _MOST_DEAD_ROWS) * int(wanted["posts"].sum()):
            flush_meanwhile(home.staged_warehouse)
            return changed.select(THREAD_KEY)
    home.staged_warehouse.unlink()
    return None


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
