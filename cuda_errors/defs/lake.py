"""The lake's tables as assets, one step a stage, each table with a blocking Great Expectations check."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from cuda_errors.defs import metadata
from cuda_errors.defs.ingestion import RAW_THREADS
from cuda_errors.defs.resources import Refresh
from cuda_errors.pipeline import last_refresh
from cuda_errors.pipeline.build import Build
from cuda_errors.pipeline.stages import CLEANED, MENTIONS, RESOLVED, Stage
from cuda_errors.quality.results import SHRINK, CheckResult
from cuda_errors.schema import Table
from cuda_errors.schema.threads import THREADS

SUITE = "great_expectations"
REWORKED = "threads_reworked"
_CHECKS = {
    SUITE: "Keys, nulls, references, ranges, vocabularies and row counts, all derived from the table's declaration.",
    SHRINK: "No site has lost threads since the last build, apart from recorded removals.",
}


def _check_names(table: Table) -> list[str]:
    return [SUITE, SHRINK] if table is THREADS else [SUITE]


def _run_check(build: Build, table: Table, name: str) -> CheckResult:
    result = build.checks.check_shrink() if name == SHRINK else build.checks.check_table(table)
    if not result.passed:
        last_refresh.record(build.home, result.explain(), succeeded=False)
    return result


def _stage_assets(stage: Stage, group: str, kinds: set[str], deps: list[str]) -> dg.AssetsDefinition:
    @dg.multi_asset(
        name=stage.name,
        can_subset=True,
        specs=[
            dg.AssetSpec(
                table.name,
                deps=deps,
                description=table.description,
                group_name=group,
                kinds=kinds,
                metadata=metadata.declared(table),
                skippable=True,
            )
            for table in stage.tables
        ],
        check_specs=[
            dg.AssetCheckSpec(name, asset=table.name, description=_CHECKS[name], blocking=True)
            for table in stage.tables
            for name in _check_names(table)
        ],
    )
    def tables(
        context: dg.AssetExecutionContext, refresh: Refresh
    ) -> Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]:
        for table in stage.tables:
            key = dg.AssetKey(table.name)
            if key in context.selected_asset_keys:
                with refresh.step() as build:
                    lake = build.lake.stage(stage)
                    shown: dict[str, Any] = {
                        "dagster/row_count": lake.row_count(table),
                        REWORKED: build.lake.reworked[stage.name],
                        "preview": metadata.preview(table, lake.head(table, metadata.PREVIEW_ROWS).to_dicts()),
                    }
                yield dg.MaterializeResult(asset_key=key, metadata=shown)
            for name in _check_names(table):
                if dg.AssetCheckKey(key, name) in context.selected_asset_check_keys:
                    with refresh.step() as build:
                        result = _run_check(build, table, name)
                    yield metadata.check_result(table, name, result)

    return tables


lake_assets = [
    _stage_assets(CLEANED, "2_clean", {"polars", "beautifulsoup", "parquet"}, [RAW_THREADS]),
    _stage_assets(MENTIONS, "3_extract", {"spacy", "parquet"}, ["threads", "posts", "post_blocks"]),
    _stage_assets(RESOLVED, "4_resolve", {"polars", "parquet"}, ["posts", "error_mentions", "version_mentions"]),
]
