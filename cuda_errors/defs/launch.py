"""Run the refresh job in this process, recorded in the home's history."""

import logging
import sys
from contextlib import suppress

from cuda_errors.home import Home
from cuda_errors.pipeline import last_refresh
from cuda_errors.pipeline.executor import process_pool
from cuda_errors.pipeline.importing import has_unread_files
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.pipeline.user_files import stamp
from cuda_errors.problems import UserError, explain
from cuda_errors.quality import helper
from cuda_errors.sources.live import load_sources
from cuda_errors.store import lock

log = logging.getLogger(__name__)

_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def run_refresh(home: Home, options: Options) -> tuple[int, bool]:
    """Returns the number of threads reworked, and whether it published. A failure is a `UserError` with the cause."""
    with lock.writing(home):
        before, is_idle = stamp(home.warehouse), _is_idle(home, options)
        if not is_idle and "great_expectations" not in sys.modules and helper.process is None:
            # Great Expectations takes seconds to import, which a second process can spend while Dagster starts.
            helper.use(process_pool(1))
        import dagster as dg

        from cuda_errors.defs.assembly import definitions_for
        from cuda_errors.defs.instance import open_instance
        from cuda_errors.defs.resources import run_config

        config = run_config(home, **options.model_dump()) | _QUIET
        # Recording the other steps as skipped would take longer than all the rest.
        selection = [dg.AssetKey("raw_threads")] if is_idle else None
        try:
            with open_instance(home) as instance:
                job = definitions_for(home).resolve_job_def("refresh")
                result = job.execute_in_process(config, instance=instance, asset_selection=selection)
        except (Exception, KeyboardInterrupt, dg.DagsterExecutionInterruptedError) as error:
            cause = explain(error, home.root) if isinstance(error, Exception) else last_refresh.INTERRUPTED
            if cause is None:
                raise
            raise UserError(cause + ("\nNothing was published." if stamp(home.warehouse) == before else "")) from error
        if is_idle:
            log.info("Nothing has changed: the warehouse is up to date")
            last_refresh.record(home, "nothing had changed", succeeded=True)
        counts = (e.materialization.metadata.get("threads_reworked") for e in result.get_asset_materialization_events())
        reworked = max((n.value or 0 for n in counts if isinstance(n, dg.IntMetadataValue)), default=0)
        return reworked, stamp(home.warehouse) != before


def _is_idle(home: Home, options: Options) -> bool:
    """Whether there is nothing to fetch, read, rework or publish. Any problem is left for the run to report."""
    with suppress(UserError, OSError):
        return (
            options.stop_if_current
            and (options.offline or not load_sources(home))
            and not home.running_mark.exists()
            and not has_unread_files(home, options)
            and (lake := Lake(home)).is_published()
            and all(map(lake.current, STAGES))
        )
    return False
