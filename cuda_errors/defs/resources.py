"""A run's resources: `refresh` holds the home's lock and the options, `lake` the threads, `staged` the database."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import dagster as dg
from dagster_duckdb import DuckDBResource

from cuda_errors.defs.instance import WRITER_TAG, fail_killed_runs, tag_process
from cuda_errors.defs.upstream import left_out, selected_in
from cuda_errors.home import Home
from cuda_errors.pipeline import last_refresh
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.options import Options
from cuda_errors.plain_text import for_terminal
from cuda_errors.problems import UserError, explain
from cuda_errors.store import database, lock, publish
from cuda_errors.store.raw import RawStore

log = logging.getLogger("cuda_errors")

STARTED_IN = "CUDA_ERRORS_STARTED_IN"
"""The variable that names the folder from which relative paths are taken."""


class _Config(Options, dg.Config):
    pass


class StepFailed(dg.Failure, UserError):
    """Dagster shows it as a failure that was foreseen, and the command line as its message."""


@dataclass
class Refresh:
    home: Home
    options: Options
    publishes: bool
    """Whether the run includes `warehouse`."""
    success: str | None = None
    failure: str | None = None

    @contextmanager
    def explained(self) -> Iterator[None]:
        """What a user can act on fails with its message alone. Any failure shows in `status`."""
        try:
            yield
        except Exception as error:
            message = explain(error, self.home.root)
            self.failure = self.failure or for_terminal(message or f"{type(error).__name__}: {error}")
            if message:
                raise StepFailed(for_terminal(message), allow_retries=False) from None
            raise


def resources_for(home: Home, assets: list[dg.AssetsDefinition]) -> dict[str, object]:
    @dg.resource(required_resource_keys={"refresh"})
    def lake(context: dg.InitResourceContext) -> Lake:
        return Lake(context.resources.refresh.home)

    staged = DuckDBResource(database=str(home.staged_warehouse), connection_config=database.build_settings(home))

    @dg.resource({"home": dg.Field(str, default_value=str(home.root)), **_Config.to_fields_dict()})
    def refresh(context: dg.InitResourceContext) -> Iterator[Refresh]:
        assert context.instance and context.run and context.log
        selected = selected_in(context.run, assets)
        this = Refresh(Home.locate(context.resource_config["home"]), _options(context), "warehouse" in selected)
        writer = {WRITER_TAG: str(this.home.root)}
        tag_process(context.instance, context.run)
        with _forwarding_to(context.log), _writing(this, context.instance):
            with this.explained():
                context.instance.add_run_tags(context.run.run_id, writer)
                RawStore(this.home).tidy()
                publish.clear_staging(this.home)
                if upstream := left_out(context.run, assets):
                    log.info("First bringing up to date, in a run of their own: %s", ", ".join(upstream))
                    this.options.stop_if_current = False
                    dg.materialize(
                        assets,
                        selection=upstream,
                        resources={"refresh": this, "lake": lake, "staged": staged},
                        instance=context.instance,
                        tags=writer,
                    )
            yield this

    return {"refresh": refresh, "lake": lake, "staged": staged}


def run_config(home: Home, **options: object) -> dict[str, object]:
    return {"resources": {"refresh": {"config": {"home": str(home.root), **options}}}}


def _options(context: dg.InitResourceContext) -> Options:
    options, folder = Options(**context.resource_config), Path(os.environ.get(STARTED_IN, ".")).absolute()
    options.paths = [os.path.normpath(folder / Path(path).expanduser()) for path in options.paths]
    return options


@contextmanager
def _writing(refresh: Refresh, instance: dg.DagsterInstance) -> Iterator[None]:
    """Hold the lock, then record how the run ended and clear up. A run that only stages is no refresh."""
    home = refresh.home
    with lock.writing(home):
        fail_killed_runs(instance, home)
        last_refresh.running_mark(home).touch()
        try:
            yield
        finally:
            publish.prune_indexes(home)
            if refresh.publishes or refresh.failure:
                publish.clear_staging(home)
                message = refresh.failure or refresh.success or last_refresh.INTERRUPTED
                # On a full disk this fails too, and must not hide the first failure.
                with suppress(OSError):
                    last_refresh.record(home, message, succeeded=message == refresh.success)
            last_refresh.running_mark(home).unlink()


@contextmanager
def _forwarding_to(run_log: logging.Logger) -> Iterator[None]:
    """Copy the pipeline's progress and warnings into the run's log."""

    class Forward(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            run_log.log(record.levelno, for_terminal(record.getMessage()))

    log.setLevel(logging.INFO)
    log.addHandler(handler := Forward())
    try:
        yield
    finally:
        log.removeHandler(handler)
