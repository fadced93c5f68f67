"""Choose the rows that Great Expectations checks. Parts never change, so one that has passed is not checked again."""

import sys
from functools import partial

import duckdb
import polars as pl

from cuda_errors.home import SAMPLE_SITE
from cuda_errors.pipeline import versions
from cuda_errors.pipeline.executor import process_pool
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.stages import Stage
from cuda_errors.quality import checks, helper
from cuda_errors.quality.results import load_results
from cuda_errors.store import database, publish
from cuda_errors.store.lake_views import create_views
from cuda_errors.store.manifest import THREAD_KEY


def check_on_another_core() -> None:
    """Great Expectations takes seconds to import, which a second process can spend while Dagster starts."""
    if "great_expectations" not in sys.modules and helper.process is None:
        helper.use(process_pool(1))


def check_stage(lake: Lake, stage: Stage) -> list[checks.Pending]:
    stored, results = lake.current(stage), load_results(lake.home)
    covers = [versions.of_code("quality/**/*", "schema/*.py"), *stored.parts()]
    earlier = [result for table in stage.tables if (result := results.get(table.name)) and result.passed]
    passed = set(covers).intersection(*(result.covers for result in earlier))
    if len(earlier) < len(stage.tables) or covers[0] not in passed:
        passed = set()
    if passed == set(covers):
        return [partial(results.__getitem__, table.name) for table in stage.tables]
    threads = lake.threads.join(stored.index.filter(~pl.col("part").is_in(passed)), on=THREAD_KEY, how="semi")
    lake.home.staging.mkdir(exist_ok=True)
    with duckdb.connect(config=database.build_settings(lake.home)) as db:
        database.limit_memory(db, threads.height)
        for needed in (*stage.reads, stage):
            create_views(db, lake.stored(needed), threads)
        return [checks.check_lake_table(lake.home, db, table, lake.catalog, covers) for table in stage.tables]


def check_threads_kept(lake: Lake, *, allow_shrink: bool) -> checks.Pending:
    last = publish.threads_of_last_build(lake.home)
    last = lake.real.removed if last is None or allow_shrink else last
    expected = last.filter(pl.col("site") != SAMPLE_SITE).join(lake.real.removed, on=THREAD_KEY, how="anti")
    return checks.check_threads_kept(lake.home, expected, lake.threads)
