"""All the definitions for one home."""

import dagster as dg

from cuda_errors.defs.automation import backlog_schedule, daily_schedule, inbox_sensor, refresh_job
from cuda_errors.defs.ingestion import raw_asset, source_asset
from cuda_errors.defs.lake import lake_assets
from cuda_errors.defs.resources import resources_for
from cuda_errors.defs.warehouse import warehouse_assets
from cuda_errors.home import Home
from cuda_errors.sources.live import load_sources


def definitions_for(home: Home) -> dg.Definitions:
    sources = [source_asset(source) for source in load_sources(home)]
    return dg.Definitions(
        assets=[*sources, raw_asset(sources), *lake_assets, *warehouse_assets],
        jobs=[refresh_job],
        schedules=[daily_schedule(home), backlog_schedule(home)],
        sensors=[inbox_sensor(home)],
        resources=resources_for(home),
        # A process for each step would cost seconds a step. The heavy steps have workers of their own.
        executor=dg.in_process_executor,
    )
