"""One run's work from the lake to the published warehouse. Each step first makes up for any missing step before it."""

import logging
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

import duckdb

from cuda_errors import marts
from cuda_errors.home import Home
from cuda_errors.pipeline import last_refresh, staging
from cuda_errors.pipeline.checking import Checks
from cuda_errors.pipeline.lake_build import LakeBuild
from cuda_errors.pipeline.options import Options
from cuda_errors.schema import MART_TABLES
from cuda_errors.search import build_index
from cuda_errors.search.reuse import verified_files
from cuda_errors.store import database, publish

log = logging.getLogger(__name__)

Connect = Callable[[], AbstractContextManager[duckdb.DuckDBPyConnection]]


class Build:
    """The caller holds the home's lock. `connect` opens the staged warehouse."""

    def __init__(self, home: Home, options: Options, connect: Connect) -> None:
        self.home, self.options = home, options
        self.lake = LakeBuild(home, options)
        self.checks = Checks(self.lake)
        self._connect = connect
        self._connection = ExitStack()
        self._staged: duckdb.DuckDBPyConnection | None = None

    def close(self) -> None:
        self.checks.close()
        self._staged = None
        self._connection.close()

    def is_published(self) -> bool:
        """Whether the warehouse, its index and the report all match the raw store and today's rules."""
        build, report = self._published_build(), self.home.report / "index.html"
        return (
            build is not None
            and build.input_digest == self.lake.input_digest
            and bool(verified_files(self.home.search / build.build_id))
            and not publish.write_ahead_log(self.home.warehouse).exists()
            and report.is_file()
            and report.stat().st_mtime_ns >= self.home.warehouse.stat().st_mtime_ns
        )

    def end_idle(self) -> None:
        self.clear_leftovers()
        last_refresh.record(self.home, "nothing had changed", succeeded=True)
        log.info("Nothing has changed: the warehouse is up to date")

    def clear_leftovers(self) -> None:
        self.close()
        publish.clear_staging(self.home)
        publish.prune_indexes(self.home)

    def stage_tables(self) -> duckdb.DuckDBPyConnection:
        """Start the staged warehouse anew from the lake, which must pass its checks."""
        expectations = self.checks.require_passed()
        log.info("Loading the warehouse")
        self.clear_leftovers()
        db = self._open()
        staging.load_tables(db, self.lake)
        staging.record_build(db, self.lake, expectations)
        self._staged = db
        return db

    def staged(self) -> duckdb.DuckDBPyConnection:
        """The staged warehouse, staged now if it is missing or its inputs have changed. It stays open for the run."""
        if self._staged is None:
            self._staged = self._open() if self._finds_staged() else self.stage_tables()
        return self._staged

    def build_mart(self, db: duckdb.DuckDBPyConnection, name: str) -> int:
        for needed in _missing(db, marts.mart_inputs(name)):
            self.build_mart(db, needed)
        db.begin()
        try:
            rows = marts.build_mart(db, name)
        except BaseException:
            # Closing rolls back, and leaves the other marts a connection that works.
            self.close()
            raise
        db.commit()
        return rows

    def build_index(self, db: duckdb.DuckDBPyConnection) -> int:
        target, last = publish.staged_index(self.home), self._published_build()
        partial = target.with_suffix(".partial")
        for folder in (target, partial):
            shutil.rmtree(folder, ignore_errors=True)
        indexed = build_index(db, partial, self.home.search / last.build_id if last and not self.options.full else None)
        for file in partial.glob("*.json"):
            # tantivy leaves these readable by their owner alone, which would keep other accounts from searching.
            shutil.copymode(self.home.staged_warehouse, file)
        partial.replace(target)
        return indexed

    def swap_in(self) -> str:
        db = self.staged()
        while missing := _missing(db, [table.name for table in MART_TABLES]):
            self.build_mart(db, missing[0])
        if not publish.staged_index(self.home).is_dir():
            self.build_index(db)
        build = publish.latest_build(db)
        # Closing would checkpoint too, but says nothing if that fails.
        db.execute("CHECKPOINT")
        self.close()
        assert build, "a staged warehouse has its build's record"
        publish.swap(self.home, build.build_id)
        self.clear_leftovers()
        return build.build_id

    def _published_build(self) -> publish.BuildRecord | None:
        with publish.last_published(self.home) as db:
            return publish.latest_build(db) if db else None

    def _finds_staged(self) -> bool:
        self.close()
        try:
            with database.connect(self.home.staged_warehouse, read_only=True) as db:
                build = publish.latest_build(db)
        except duckdb.Error:
            return False
        return build is not None and build.input_digest == self.lake.input_digest

    def _open(self) -> duckdb.DuckDBPyConnection:
        self.close()
        self.home.staging.mkdir(exist_ok=True)
        db = self._connection.enter_context(self._connect())
        self._connection.callback(db.close)
        database.limit_memory(db, self.lake.threads.height)
        return db


def _missing(db: duckdb.DuckDBPyConnection, tables: list[str]) -> list[str]:
    present = {name for (name,) in db.sql("SELECT table_name FROM duckdb_tables()").fetchall()}
    return [name for name in tables if name not in present]
