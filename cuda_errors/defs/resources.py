"""The resources of a run: the home, locked while the run lasts, and its staged warehouse."""

import errno
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import dagster as dg
import duckdb
from dagster_duckdb import DuckDBResource
from pydantic import Field, PrivateAttr

from cuda_errors.defs.instance import WRITER_TAG, fail_killed_runs, tag_process
from cuda_errors.home import Home
from cuda_errors.pipeline import last_refresh
from cuda_errors.pipeline.build import Build
from cuda_errors.pipeline.options import Options
from cuda_errors.plain_text import for_terminal
from cuda_errors.problems import UserError
from cuda_errors.sources import normalize_site
from cuda_errors.store import database, lock, publish
from cuda_errors.store.raw import RawStore

# As text, since DuckDB and tantivy pass on the system's words and not its number.
_NO_ROOM = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)))
_USER_CAN_ACT = (UserError, OSError, duckdb.IOException, duckdb.TransactionException)


class Refresh(dg.ConfigurableResource["Refresh"]):
    """The home, and what this run is asked to do with it. The fields match the options of `cuda-errors refresh`."""

    home: str
    staged: dg.ResourceDependency[DuckDBResource]
    paths: list[str] = Field(default=[], description="Files or folders to import, beside the inbox.")
    site: str | None = Field(default=None, description="The site that the files come from.")
    tags: list[str] = Field(default=["pytorch"], description="The tags to keep from a Posts.xml.")
    full: bool = Field(default=False, description="Rework every thread.")
    offline: bool = Field(default=False, description="Do not fetch from the live sources.")
    recheck: bool = Field(default=False, description="Look now for solutions, edits and deletions.")
    strict: bool = Field(default=False, description="Fail on a refused record or a failing source.")
    allow_shrink: bool = Field(default=False, description="Publish even if threads have vanished.")
    max_threads: int | None = Field(default=None, description="The most threads to fetch from each source.")
    max_minutes: float | None = Field(default=None, description="The longest to spend on each source.")
    workers: int | None = Field(default=None, description="Local worker processes.")
    scheduler: str | None = Field(default=None, description="A Dask scheduler's address.")
    stop_if_current: bool = Field(default=False, description="Skip the later steps when nothing has changed.")

    _build: Build = PrivateAttr()
    _found_no_room: bool = PrivateAttr(default=False)

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator["Refresh"]:
        home = Home.locate(self.home)
        fields = {name: getattr(self, name) for name in Options.__dataclass_fields__}
        options = replace(Options(**fields), site=self.site and normalize_site(self.site))
        if context.instance and context.run:
            tag_process(context.instance, context.run.run_id)
        with _forwarding_to(context.log), lock.writing(home):
            if context.instance and context.run:
                fail_killed_runs(context.instance, home, but=context.run.run_id)
                context.instance.add_run_tags(context.run.run_id, {WRITER_TAG: str(home.root)})
            self._build = Build(home, options, self.staged.get_connection)
            with self.step():
                RawStore(home).tidy()
            try:
                yield self
            finally:
                self._build.close()
                if self._found_no_room:
                    publish.clear_staging(home)

    @contextmanager
    def step(self) -> Iterator[Build]:
        """Do one asset's work. What a user can act on fails with its message alone, and shows in `status`."""
        try:
            yield self._build
        except Exception as error:
            message = for_terminal(str(error))
            if found_no_room := any(words in message for words in _NO_ROOM):
                self._found_no_room = True
                message = f"{self._build.home.root}: no room to write. Free some, then refresh again. {message}"
            # On a full disk this fails too, and must not hide the first failure.
            with suppress(OSError):
                last_refresh.record(self._build.home, message, succeeded=False)
            if found_no_room or isinstance(error, _USER_CAN_ACT):
                raise dg.Failure(message, allow_retries=False) from error
            raise


def resources_for(home: Home) -> dict[str, object]:
    staged = DuckDBResource(database=str(home.staged_warehouse), connection_config=database.build_settings(home))
    return {"staged": staged, "refresh": Refresh(home=str(home.root), staged=staged)}


def run_config(home: Home, **options: object) -> dict[str, object]:
    return {"resources": {"refresh": {"config": {"home": str(home.root), **options}}}}


@contextmanager
def _forwarding_to(run_log: logging.Logger | None) -> Iterator[None]:
    """Copy the pipeline's progress and warnings into the run's log."""

    class Forward(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if run_log:
                run_log.log(record.levelno, for_terminal(record.getMessage()))

    logger, handler = logging.getLogger("cuda_errors"), Forward()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
