"""The lake's tables and the marts as assets, each with a blocking Great Expectations check."""

import logging
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from importlib import import_module
from typing import Any

import dagster as dg
import duckdb
import polars as pl
from dagster_duckdb import DuckDBResource

from cuda_errors import marts
from cuda_errors.catalog import Catalog
from cuda_errors.defs import metadata
from cuda_errors.defs.resources import LakeResource, Refresh, RefreshResource, opened
from cuda_errors.home import SAMPLE_SITE
from cuda_errors.marts.previews import shown_columns
from cuda_errors.pipeline import versions
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.stages import CLEANED, MENTIONS, RESOLVED, Stage
from cuda_errors.problems import UserError
from cuda_errors.quality.checks import THREADS_KEPT, Pending, check_lake_table, check_mart, check_threads_kept
from cuda_errors.quality.results import load_results
from cuda_errors.schema import MART_TABLES, TABLES, Table
from cuda_errors.store import database, publish
from cuda_errors.store.lake import THREADS_A_PART
from cuda_errors.store.lake_views import create_views
from cuda_errors.store.manifest import THREAD_KEY

log = logging.getLogger(__name__)

Results = Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]

_SUITE = "great_expectations"
_GROUPS = {
    CLEANED: ("2_clean", {"polars", "beautifulsoup", "parquet"}),
    MENTIONS: ("3_extract", {"spacy", "parquet"}),
    RESOLVED: ("4_resolve", {"polars", "parquet"}),
}
_KEPT = dg.AssetCheckSpec(
    THREADS_KEPT.name, asset="threads", description="No thread has vanished without a recorded removal.", blocking=True
)


def _spec(table: Table, **given: Any) -> dg.AssetSpec:
    columns = [
        dg.TableColumn(c.name, c.type, c.meaning, constraints=dg.TableColumnConstraints(nullable=c.nullable))
        for c in table.columns
    ]
    # The overview puts every column before the preview, and the page of events does not.
    description = f"**[See the top rows](/assets/{table.name}?view=events).** {table.description}"
    declared = {"dagster/column_schema": dg.TableSchema(columns), "dagster/table_name": table.name}
    return dg.AssetSpec(table.name, description=description, metadata=declared, skippable=True, **given)


def _suites(tables: tuple[Table, ...]) -> list[dg.AssetCheckSpec]:
    description = "Keys, nulls, references, ranges, vocabularies and row counts, from the table's declaration."
    return [dg.AssetCheckSpec(_SUITE, asset=table.name, description=description, blocking=True) for table in tables]


def stage_assets(stage: Stage, catalog: Catalog) -> dg.AssetsDefinition:
    (group, kinds), version = _GROUPS[stage], stage.version(catalog)
    deps = [table.name for earlier in stage.reads for table in earlier.tables] or ["raw_threads"]
    specs = [_spec(table, deps=deps, group_name=group, kinds=kinds, code_version=version) for table in stage.tables]
    check_specs = _suites(stage.tables) + ([_KEPT] if stage is CLEANED else [])

    @dg.multi_asset(name=stage.name, can_subset=True, specs=specs, check_specs=check_specs)
    def tables(context: dg.AssetExecutionContext, refresh: RefreshResource, lake: LakeResource) -> Results:
        with refresh.explained():
            reworked = lake.update(stage, refresh.options)
            stored, checks = lake.current(stage), check_stage(lake, stage)
            if stage is CLEANED:
                checks.append(_check_kept(lake, allow_shrink=refresh.options.allow_shrink))
                if 0 < reworked < THREADS_A_PART:
                    import_module("cuda_errors.extract.mentions")  # spaCy loads while the checks run on another core
                    if refresh.publishes:
                        lake.published.start()
            for table in stage.tables:
                if dg.AssetKey(table.name) in context.selected_asset_keys:
                    shown = refresh.notes(lake)
                    shown["preview"] = metadata.table(stored.head(table, 8).select(shown_columns(table)).to_dicts())
                    shown |= {"dagster/row_count": stored.row_count(table), "threads_reworked": reworked}
                    yield dg.MaterializeResult(asset_key=table.name, metadata=shown)
            yield from _check_results(context, refresh, checks)

    return tables


def check_stage(lake: Lake, stage: Stage) -> list[Pending]:
    """Parts never change, so one that has passed today's rules is not checked again."""
    stored, results = lake.current(stage), load_results(lake.home)
    rules, parts = versions.of_code("quality/**/*", "schema/*.py"), stored.parts()
    earlier = [r for table in stage.tables if (r := results.get(table.name)) and r.passed and rules in r.covers]
    passed = set(parts).intersection(*(r.covers for r in earlier)) if len(earlier) == len(stage.tables) else set()
    if passed and passed == set(parts):
        return [partial(results.__getitem__, table.name) for table in stage.tables]
    threads = lake.threads.join(stored.index.filter(~pl.col("part").is_in(passed)), on=THREAD_KEY, how="semi")
    lake.home.staging.mkdir(exist_ok=True)
    with duckdb.connect(config=database.build_settings(lake.home)) as db:
        database.limit_memory(db, threads.height)
        for needed in (*stage.reads, stage):
            create_views(db, lake.current(needed), threads)
        return [check_lake_table(lake.home, db, table, lake.catalog, [rules, *parts]) for table in stage.tables]


def _check_kept(lake: Lake, *, allow_shrink: bool) -> Pending:
    last = publish.threads_of_last_build(lake.home)
    last = lake.real.removed if last is None or allow_shrink else last
    expected = last.filter(pl.col("site") != SAMPLE_SITE).join(lake.real.removed, on=THREAD_KEY, how="anti")
    return check_threads_kept(lake.home, expected, lake.threads)


def _mart_spec(table: Table) -> dg.AssetSpec:
    inputs = marts.mart_inputs(table.name)
    deps = {name if TABLES[name] in MART_TABLES else "staged_warehouse" for name in inputs}
    version = versions.digest(versions.of_code(f"marts/{table.name}.sql", "marts/macros.sql"), table)
    spec = _spec(table, deps=deps, group_name="5_marts", kinds={"duckdb", "sql"}, code_version=version)
    return spec.merge_attributes(metadata={"reads": ", ".join(inputs)})


@dg.multi_asset(name="marts", can_subset=True, specs=[*map(_mart_spec, MART_TABLES)], check_specs=_suites(MART_TABLES))
def mart_assets(
    context: dg.AssetExecutionContext, refresh: RefreshResource, lake: LakeResource, staged: DuckDBResource
) -> Results:
    wanted = {*context.selected_asset_keys, *(check.asset_key for check in context.selected_asset_check_keys)}
    tables, checks = [table for table in MART_TABLES if dg.AssetKey(table.name) in wanted], []
    with refresh.explained():
        log.info("Building the marts")
        with opened(staged, lake) as db, closing(marts.build_marts(db, tables, lake.threads.height)) as built:
            for table, rows in built:
                checks.append(check_mart(refresh.home, db, table, lake.catalog))
                shown = refresh.notes(lake) | {"dagster/row_count": rows}
                if chart := marts.chart_markdown(db, table.name, is_sample=lake.is_sample):
                    shown["chart"] = dg.MetadataValue.md(chart)
                shown["preview"] = metadata.table(marts.top_rows(db, table))
                if dg.AssetKey(table.name) in context.selected_asset_keys:
                    yield dg.MaterializeResult(asset_key=table.name, metadata=shown)
        yield from _check_results(context, refresh, checks)


def _check_results(context: dg.AssetExecutionContext, refresh: Refresh, started: list[Pending]) -> Results:
    """Report the selected checks. Any failure fails the step, so that leaving a check out publishes nothing wrong."""
    results = [wait() for wait in started]
    for result in results:
        asset, name = (result.name, _SUITE) if result.name in TABLES else ("threads", THREADS_KEPT.name)
        if dg.AssetCheckKey(dg.AssetKey(asset), name) in context.selected_asset_check_keys:
            shown: dict[str, Any] = {
                "data_docs": metadata.link(refresh.home, f"data_docs/{result.name}.html"),
                **({"failing_rows": metadata.table(result.failing_rows)} if result.failing_rows else {}),
                "expectations": result.expectations,
                "rows_checked": result.rows,
                "failures": "\n".join(failure.partition(", such as")[0] for failure in result.failures) or "none",
            }
            yield dg.AssetCheckResult(asset_key=asset, check_name=name, passed=result.passed, metadata=shown)
    if failures := [result.explain() for result in results if not result.passed]:
        raise UserError("\n".join(["A check failed.", *failures]))
