"""The incremental job, and the schedules and the sensor that start it."""

import time
from functools import partial

import dagster as dg

from cuda_errors.defs.instance import fail_killed_runs
from cuda_errors.defs.resources import run_config
from cuda_errors.home import Home
from cuda_errors.pipeline import last_refresh, versions
from cuda_errors.pipeline.user_files import files_under, stamp
from cuda_errors.sources.live import load_sources, source_health
from cuda_errors.store import lock

JOB = dg.define_asset_job("refresh", description="Fetch, import, rework what has changed, check and publish.")


def schedules(home: Home) -> list[dg.ScheduleDefinition]:
    schedule = partial(dg.schedule, job=JOB, execution_timezone="UTC", default_status=dg.DefaultScheduleStatus.RUNNING)
    request = dg.RunRequest(run_config=run_config(home, stop_if_current=True))

    @schedule("0 4 * * *")
    def daily_refresh() -> dg.RunRequest:
        """Fetch what is new from the live sources, and publish."""
        return request

    @schedule("30 * * * *")
    def hourly_backlog() -> dg.RunRequest | dg.SkipReason:
        """Carry on an unfinished crawl, which at one budget a day would take months. A failing source waits a day."""
        healths = [source_health(home, source) for source in load_sources(home)]
        has_backlog = any(health.backlog and not health.last_error for health in healths)
        return request if has_backlog else dg.SkipReason("No source has a backlog.")

    return [daily_refresh, hourly_backlog]


def inbox_sensor(home: Home) -> dg.SensorDefinition:
    loaded_at = time.time()

    @dg.sensor(job=JOB, minimum_interval_seconds=15, default_status=dg.DefaultSensorStatus.RUNNING)
    def inbox(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        """Import and publish when the files in the home's inbox change. Fetches nothing."""
        with lock.writing_if_idle(home) as is_idle:
            if not is_idle:
                return dg.SkipReason("A refresh is running.")
            if context.instance_ref:
                fail_killed_runs(context.instance, home)
        files = files_under(home.inbox, home)
        now = versions.digest([(str(file), stamp(file)) for file in files])
        seen, _, asked_at = (context.cursor or "").partition(" ")
        last = last_refresh.load(home)
        ended_at = last.ended_at.timestamp() if last and last.message != last_refresh.INTERRUPTED else 0
        # Only after a restart, so that a run which someone cancels stays cancelled.
        was_cut_short = ended_at < float(asked_at or 0) < loaded_at
        if not files or (now == seen and not was_cut_short):
            return dg.SkipReason(f"Nothing new in {home.inbox}.")
        context.update_cursor(f"{now} {time.time()}")
        return dg.RunRequest(run_config=run_config(home, stop_if_current=True, offline=True))

    return inbox
