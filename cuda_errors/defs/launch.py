"""Run the refresh job in this process, recorded in the home's history."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial

import dagster as dg

from cuda_errors.defs.assembly import definitions_for
from cuda_errors.defs.automation import JOB
from cuda_errors.defs.ingestion import RAW_THREADS
from cuda_errors.defs.instance import WRITER_TAG, open_instance
from cuda_errors.defs.lake import REWORKED
from cuda_errors.defs.resources import run_config
from cuda_errors.home import Home
from cuda_errors.pipeline.build import Build
from cuda_errors.pipeline.importing import has_unread_files
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.user_files import stamp
from cuda_errors.problems import HISTORY_ADVICE, UserError
from cuda_errors.sources.live import load_sources
from cuda_errors.store import database, lock

LOCATION = "cuda-errors"
_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


@dataclass(frozen=True)
class Refreshed:
    threads_reworked: int
    is_new_build: bool


def run_refresh(home: Home, options: Options) -> Refreshed:
    """Raises `UserError` with the cause if the run fails."""
    given = {name: list(value) if isinstance(value, tuple) else value for name, value in asdict(options).items()}
    with lock.writing(home), open_instance(home) as instance:
        before = stamp(home.warehouse)
        idle = _idle_build(home, options)
        result = (
            definitions_for(home)
            .resolve_job_def(JOB)
            .execute_in_process(
                run_config=run_config(home, **given) | _QUIET,
                instance=instance,
                # Recording the other steps as skipped would take longer than all the rest.
                asset_selection=[dg.AssetKey(RAW_THREADS)] if idle else None,
                raise_on_error=False,
                # The second tag files the run under the job's page in the UI.
                tags={WRITER_TAG: str(home.root), ".dagster/repository": f"__repository__@{LOCATION}"},
            )
        )
        if idle and result.success:
            idle.end_idle()
        is_new_build = stamp(home.warehouse) != before
    if not result.success:
        raise UserError(_explain_failure(result) + ("" if is_new_build else "\nNothing was published."))
    counts = [event.materialization.metadata.get(REWORKED) for event in result.get_asset_materialization_events()]
    return Refreshed(max((n.value or 0 for n in counts if isinstance(n, dg.IntMetadataValue)), default=0), is_new_build)


def _idle_build(home: Home, options: Options) -> Build | None:
    """A build, if there is nothing to fetch, read, rework or publish. Any problem is left for the run to report."""
    if not options.stop_if_current or (load_sources(home) and not options.offline):
        return None
    build = Build(home, options, partial(database.connect, home.staged_warehouse))
    with suppress(UserError, OSError):
        if (
            home.warehouse.exists()
            and not has_unread_files(home, options)
            and build.is_published()
            and build.lake.is_up_to_date()
        ):
            return build
    return None


def _explain_failure(result: dg.ExecuteInProcessResult) -> str:
    checks = [check.metadata for check in result.get_asset_check_evaluations() if not check.passed]
    causes = [f"A check failed. {check['failures'].value}" for check in checks if "failures" in check]
    failures = result.get_step_failure_events() or result.all_events
    for event in () if causes else failures:
        error = getattr(event.event_specific_data, "error", None)
        while error and error.cause and error.cls_name.startswith("Dagster"):
            error = error.cause
        if error and error.cls_name in {"DagsterExecutionInterruptedError", "KeyboardInterrupt"}:
            causes.append("Interrupted. The next refresh carries on from here.")
        elif error and error.cls_name == "Failure":
            causes.append(error.message.split(": ", 1)[-1].strip())
        elif error and error.cls_name == "OperationalError":
            causes.append(f"{error.message.splitlines()[0]}\n{HISTORY_ADVICE}")
        elif error:
            causes.append(f"{event.step_key or 'The run'} failed:\n{error.to_string()}")
    return "\n".join(list(dict.fromkeys(causes))[:3])
