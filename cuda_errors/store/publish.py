"""The last published build, and the swap that replaces it."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from cuda_errors.home import Home
from cuda_errors.schema import TABLES
from cuda_errors.store.atomic import freeing_meanwhile, swap_in
from cuda_errors.store.database import connect, dict_rows

if TYPE_CHECKING:
    import polars as pl

log = logging.getLogger(__name__)


def write_ahead_log(database: Path) -> Path:
    return database.with_name(database.name + ".wal")


def staged_index(home: Home) -> Path:
    return home.staging / "search"


@contextmanager
def last_published(home: Home) -> Iterator[duckdb.DuckDBPyConnection | None]:
    """The published warehouse for the writer to read, or None when there is none that opens."""
    copy = home.staging / "last-published.duckdb"
    db = _open_or_none(home.warehouse)
    try:
        if db is None and home.warehouse.is_file():
            # A client that opened the file for writing locks readers out, and a stale log stops it from opening.
            copy.parent.mkdir(exist_ok=True)
            db = _open_or_none(Path(shutil.copyfile(home.warehouse, copy)))
        yield db
    finally:
        if db:
            db.close()
        copy.unlink(missing_ok=True)


def _open_or_none(path: Path) -> duckdb.DuckDBPyConnection | None:
    try:
        return connect(path, read_only=True) if path.is_file() else None
    except duckdb.Error:
        return None


def rows_of_last_build(home: Home, query: str) -> list[dict[str, Any]]:
    with last_published(home) as db:
        try:
            return dict_rows(db, query) if db else []
        except duckdb.Error as error:
            _warn_of_damage(home, error)
            return []


def last_build(home: Home) -> dict[str, Any] | None:
    return next(iter(rows_of_last_build(home, "FROM builds ORDER BY built_at DESC LIMIT 1")), None)


def own_tables(home: Home) -> list[str]:
    """The tables and views that someone has added to the published warehouse, and a refresh would drop."""
    rows = rows_of_last_build(home, "SELECT table_schema, table_name FROM information_schema.tables ORDER BY ALL")
    names = (f"{row['table_schema']}.{row['table_name']}".removeprefix("main.") for row in rows)
    return [name for name in names if name not in TABLES]


def threads_of_last_build(home: Home) -> "pl.DataFrame | None":
    with last_published(home) as db:
        try:
            return db.sql("SELECT site, thread_id FROM threads").pl() if db else None
        except duckdb.Error as error:
            _warn_of_damage(home, error)
            return None


def _warn_of_damage(home: Home, error: duckdb.Error) -> None:
    log.warning("%s is damaged, and is built anew: %s", home.warehouse, error)


def swap(home: Home, build_id: str) -> None:
    """Publish the staged warehouse. Its index moves first, under a name that no reader looks for yet."""
    home.search.mkdir(exist_ok=True)
    shutil.rmtree(home.search / build_id, ignore_errors=True)
    staged_index(home).replace(home.search / build_id)
    stale_log = write_ahead_log(home.warehouse)
    if stale_log.exists():
        log.warning("%s holds a client's changes to the old warehouse; a refresh does not keep those", stale_log)
        stale_log.unlink(missing_ok=True)
    with freeing_meanwhile(home.warehouse):
        swap_in(home.staged_warehouse, home.warehouse)


def clear_staging(home: Home) -> None:
    shutil.rmtree(home.staging, ignore_errors=True)


def prune_indexes(home: Home) -> None:
    """Keep the last build's index, and the one before for readers in mid-query, unless a thread has left since."""
    builds = rows_of_last_build(home, "SELECT build_id, removed_threads FROM builds ORDER BY built_at DESC LIMIT 2")
    kept = {build["build_id"] for build in builds if build["removed_threads"] == builds[0]["removed_threads"]}
    for folder in home.search.glob("*"):
        if folder.name not in kept:
            shutil.rmtree(folder, ignore_errors=True)
