"""A run's resources: `refresh` holds the home's lock and the options, `lake` the threads, `staged` the database."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import dagster as dg
import duckdb
from dagster_duckdb import DuckDBResource

from cuda_errors.defs.instance import PROCESS_TAG, WRITER_TAG, fail_killed_runs
from cuda_errors.home import Home
from cuda_errors.pipeline import last_refresh
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.plain_text import for_terminal
from cuda_errors.problems import UserError, explain
from cuda_errors.store import database, lock, publish
from cuda_errors.store.raw import RawStore

log = logging.getLogger("cuda_errors")

STARTED_IN = "CUDA_ERRORS_STARTED_IN"
"""The variable that names the folder from which relative paths are taken."""


class _Config(Options, dg.Config): ...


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

    def notes(self, lake: Lake | None = None) -> dict[str, Any]:
        """What someone who reads an asset's figures must know first."""
        sample = {"invented_sample": "These rows come from an INVENTED sample. They are not evidence."}
        staged = {"not_published_yet": "Not published yet. Materialize `warehouse`, or run `cuda-errors refresh`."}
        return (sample if lake and lake.is_sample else {}) | ({} if self.publishes else staged)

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


RefreshResource = dg.ResourceParam[Refresh]
LakeResource = dg.ResourceParam[Lake]


@dg.resource(required_resource_keys={"refresh"})
def _lake(context: dg.InitResourceContext) -> Lake:
    return Lake(context.resources.refresh.home)


@contextmanager
def opened(staged: DuckDBResource, lake: Lake) -> Iterator[duckdb.DuckDBPyConnection]:
    # The resource itself leaves the connection open after an error.
    with staged.get_connection() as db, db:
        database.limit_memory(db, lake.threads.height)
        yield db


def resources_for(home: Home, assets: list[dg.AssetsDefinition]) -> dict[str, object]:
    staged = DuckDBResource(database=str(home.staged_warehouse), connection_config=database.build_settings(home))

    @dg.resource({"home": dg.Field(str, default_value=str(home.root)), **_Config.to_fields_dict()})
    def refresh(context: dg.InitResourceContext) -> Iterator[Refresh]:
        instance, run = context.instance, context.run
        assert instance and run and context.log
        options, folder = Options(**context.resource_config), Path(os.environ.get(STARTED_IN, ".")).absolute()
        options.paths = [os.path.normpath(folder / Path(path).expanduser()) for path in options.paths]
        this = Refresh(Home.locate(context.resource_config["home"]), options, "warehouse" in _selected_in(run, assets))
        writer = {WRITER_TAG: str(this.home.root)}
        instance.add_run_tags(run.run_id, {PROCESS_TAG: f"{socket.gethostname()}:{os.getpid()}"})
        with _forwarding_to(context.log), _writing(this, instance):
            with this.explained():
                instance.add_run_tags(run.run_id, writer)
                RawStore(this.home).tidy()
                publish.clear_staging(this.home)
                if upstream := left_out(run, assets):
                    log.info("First bringing up to date, in a run of their own: %s", ", ".join(upstream))
                    options.stop_if_current = False
                    shared = {"refresh": this, "lake": _lake, "staged": staged}
                    dg.materialize(assets, selection=upstream, resources=shared, instance=instance, tags=writer)
            yield this

    return {"refresh": refresh, "lake": _lake, "staged": staged}


def _selected_in(run: dg.DagsterRun, assets: list[dg.AssetsDefinition]) -> set[str]:
    steps = run.step_keys_to_execute
    keys = {key for asset in assets if steps is None or asset.op.name in steps for key in asset.keys}
    if run.asset_selection or run.asset_check_selection:
        keys &= run.asset_selection or set()
    return {key.to_user_string() for key in keys}


def left_out(run: dg.DagsterRun, assets: list[dg.AssetsDefinition]) -> list[str]:
    """The assets to materialize before the run. They never fetch or publish, and import only if the run would."""

    def upstream(names: set[str]) -> set[str]:
        return {key.to_user_string() for key in dg.AssetSelection.assets(*names).upstream().resolve(assets)}

    selected = _selected_in(run, assets)
    wanted = (selected | {check.asset_key.to_user_string() for check in run.asset_check_selection or ()}) - {"report"}
    # A stage writes all of its tables at once.
    for tables in ({table.name for table in stage.tables} for stage in STAGES):
        wanted |= tables if tables & wanted else set()
    ingestion = upstream({"raw_threads"})
    missing = upstream(wanted) - ingestion - selected
    return sorted(upstream(missing) - (ingestion - ({"raw_threads"} & selected)))


def run_config(home: Home, **options: object) -> dict[str, object]:
    return {"resources": {"refresh": {"config": {"home": str(home.root), **options}}}}


@contextmanager
def _writing(refresh: Refresh, instance: dg.DagsterInstance) -> Iterator[None]:
    """Hold the lock, then record how the run ended and clear up. A run that only stages is no refresh."""
    home = refresh.home
    with lock.writing(home):
        fail_killed_runs(instance, home)
        home.running_mark.touch()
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
            home.running_mark.unlink()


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
