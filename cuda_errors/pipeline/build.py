"""One run's work from the lake to the published warehouse. Each step first makes up for any missing step before it."""

import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import duckdb

from cuda_errors import marts
from cuda_errors.home import Home
from cuda_errors.pipeline import staging
from cuda_errors.pipeline.checking import Checks
from cuda_errors.pipeline.lake_build import LakeBuild
from cuda_errors.pipeline.options import Options
from cuda_errors.schema import MART_TABLES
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
        self._is_staged = False

    def is_published(self) -> bool:
        """Whether the warehouse, its index and the report all match the raw store and today's rules."""
        build, report = self._published_build(), self.home.report / "index.html"
        return (
            build is not None
            and build.input_digest == self.lake.input_digest
            and (self.home.search / build.build_id).is_dir()
            and not publish.write_ahead_log(self.home.warehouse).exists()
            and report.is_file()
            and report.stat().st_mtime_ns >= self.home.warehouse.stat().st_mtime_ns
        )

    def clear_leftovers(self) -> None:
        self.checks.close()
        publish.clear_staging(self.home)
        publish.prune_indexes(self.home)
        self._is_staged = False

    def stage_tables(self) -> None:
        """Start the staged warehouse anew from the lake, which must pass its checks."""
        expectations = self.checks.require_passed()
        log.info("Loading the warehouse")
        self.clear_leftovers()
        with self._open() as db:
            staging.load_tables(db, self.lake)
            staging.record_build(db, self.lake, expectations)
        self._is_staged = True

    @contextmanager
    def staged(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """The staged warehouse, staged now if it is missing or its inputs have changed."""
        if not self._is_staged and not self._finds_staged():
            self.stage_tables()
        self._is_staged = True
        with self._open() as db:
            yield db

    def build_mart(self, db: duckdb.DuckDBPyConnection, name: str) -> int:
        for needed in _missing(db, marts.mart_inputs(name)):
            self.build_mart(db, needed)
        db.begin()
        rows = marts.build_mart(db, name)
        db.commit()
        return rows

    def build_index(self, db: duckdb.DuckDBPyConnection) -> int:
        from cuda_errors.search import build_index

        target, last = publish.staged_index(self.home), self._published_build()
        partial = target.with_suffix(".partial")
        for folder in (target, partial):
            shutil.rmtree(folder, ignore_errors=True)
        indexed = build_index(db, partial, self.home.search / last.build_id if last and not self.options.full else None)
        partial.replace(target)
        return indexed

    def swap_in(self) -> str:
        with self.staged() as db:
            while missing := _missing(db, [table.name for table in MART_TABLES]):
                self.build_mart(db, missing[0])
            if not publish.staged_index(self.home).is_dir():
                self.build_index(db)
            db.execute("CHECKPOINT")
            build = publish.latest_build(db)
        assert build, "a staged warehouse has its build's record"
        publish.swap(self.home, build.build_id)
        self.clear_leftovers()
        return build.build_id

    def _published_build(self) -> publish.BuildRecord | None:
        with publish.last_published(self.home) as db:
            return publish.latest_build(db) if db else None

    def _finds_staged(self) -> bool:
        try:
            with database.connect(self.home.staged_warehouse, read_only=True) as db:
                build = publish.latest_build(db)
        except duckdb.Error:
            return False
        return build is not None and build.input_digest == self.lake.input_digest

    @contextmanager
    def _open(self) -> Iterator[duckdb.DuckDBPyConnection]:
        self.home.staging.mkdir(exist_ok=True)
        with self._connect() as db, db:
            database.limit_memory(db, self.lake.threads.height)
            yield db


def _missing(db: duckdb.DuckDBPyConnection, tables: list[str]) -> list[str]:
    present = {name for (name,) in db.sql("SELECT table_name FROM duckdb_tables()").fetchall()}
    return [name for name in tables if name not in present]
