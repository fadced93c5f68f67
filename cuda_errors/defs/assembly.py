"""The definitions for one home."""

import dagster as dg

from cuda_errors.catalog import Catalog
from cuda_errors.defs.automation import JOB, inbox_sensor, schedules
from cuda_errors.defs.ingestion import raw_asset, source_asset
from cuda_errors.defs.resources import resources_for
from cuda_errors.defs.tables import mart_assets, stage_assets
from cuda_errors.defs.warehouse import report, search_index, staged_asset, warehouse
from cuda_errors.home import Home
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.problems import UserError
from cuda_errors.sources.live import load_sources


def definitions_for(home: Home) -> dg.Definitions:
    try:
        catalog = Catalog.load(home.catalog)
        catalog.digest("errors")
    except UserError:
        # The UI must still load. The next run fails with the cause.
        catalog = Catalog()
    sources = [source_asset(source) for source in load_sources(home)]
    assets = [*sources, raw_asset(sources), *(stage_assets(stage, catalog) for stage in STAGES)]
    assets += [staged_asset(catalog), mart_assets, search_index, warehouse, report]
    return dg.Definitions(
        assets=assets,
        jobs=[JOB],
        schedules=schedules(home),
        sensors=[inbox_sensor(home)],
        resources=resources_for(home, assets),
        # A process for each step would cost seconds a step. The heavy steps have workers of their own.
        executor=dg.in_process_executor,
    )
