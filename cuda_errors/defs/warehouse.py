"""The assets from the checked lake to what people read: the staged warehouse, marts, index, swap and report."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import dagster as dg
import duckdb
from dagster_duckdb import DuckDBResource

from cuda_errors import marts
from cuda_errors.catalog import Catalog
from cuda_errors.defs import metadata
from cuda_errors.defs.resources import Refresh
from cuda_errors.pipeline import staging, versions
from cuda_errors.pipeline.lake import Lake
from cuda_errors.quality.checks import check_mart
from cuda_errors.schema import LAKE_TABLES, MART_TABLES, REFERENCE_TABLES, Table
from cuda_errors.store import database, loading, publish

log = logging.getLogger(__name__)

_MARTS = {table.name for table in MART_TABLES}


@contextmanager
def _opened(staged: DuckDBResource, lake: Lake) -> Iterator[duckdb.DuckDBPyConnection]:
    # The resource itself leaves the connection open after an error.
    with staged.get_connection() as db, db:
        database.limit_memory(db, lake.threads.height)
        yield db


def staged_asset(catalog: Catalog) -> dg.AssetsDefinition:
    @dg.asset(
        deps=[table.name for table in LAKE_TABLES],
        group_name="5_marts",
        kinds={"duckdb"},
        code_version=versions.digest(versions.of_code("pipeline/staging.py", "schema/*.py"), catalog.digest()),
        output_required=False,
    )
    def staged_warehouse(
        refresh: dg.ResourceParam[Refresh], lake: dg.ResourceParam[Lake], staged: DuckDBResource
    ) -> Iterator[dg.MaterializeResult[None]]:
        """The checked tables and the catalogue, loaded into a DuckDB file beside the published one."""
        home, options = refresh.home, refresh.options
        with refresh.explained():
            if options.stop_if_current and staging.is_published(lake):
                log.info("Nothing has changed: the warehouse is up to date")
                refresh.success = "nothing had changed"
                # Without a materialization, Dagster skips everything downstream.
                return
            log.info("Loading the warehouse" if refresh.publishes else "Loading a staged copy; not published yet")
            if own := publish.own_tables(home):
                log.warning(
                    "Publishing drops your own %s from %s. Keep such tables in a file of their own",
                    ", ".join(own),
                    home.warehouse,
                )
            home.staging.mkdir(exist_ok=True)
            is_new = not home.staged_warehouse.exists() and not options.full
            changed = loading.copy_published(home, staging.contents(lake)) if is_new else None
            with _opened(staged, lake) as db:
                staging.load(db, lake, changed)
                rows = {table.name: len(db.table(table.name)) for table in (*LAKE_TABLES, *REFERENCE_TABLES)}
        shown = {
            "dagster/row_count": sum(rows.values()),
            "threads_loaded": len(lake.threads if changed is None else changed),
        }
        yield dg.MaterializeResult(metadata=metadata.notes(refresh, is_sample=lake.is_sample) | shown | rows)

    return staged_warehouse


def _mart_spec(table: Table) -> dg.AssetSpec:
    inputs = marts.mart_inputs(table.name)
    return metadata.spec(
        table,
        deps={name if name in _MARTS else "staged_warehouse" for name in inputs},
        group_name="5_marts",
        kinds={"duckdb", "sql"},
        code_version=versions.digest(versions.of_code(f"marts/{table.name}.sql", "marts/macros.sql"), table),
    ).merge_attributes(metadata={"reads": ", ".join(inputs)})


@dg.multi_asset(
    name="marts",
    can_subset=True,
    specs=list(map(_mart_spec, MART_TABLES)),
    check_specs=list(map(metadata.check_spec, MART_TABLES)),
)
def mart_assets(
    context: dg.AssetExecutionContext,
    refresh: dg.ResourceParam[Refresh],
    lake: dg.ResourceParam[Lake],
    staged: DuckDBResource,
) -> Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]:
    wanted = {*context.selected_asset_keys, *(check.asset_key for check in context.selected_asset_check_keys)}
    tables, checks = [table for table in MART_TABLES if dg.AssetKey(table.name) in wanted], []
    with refresh.explained(), _opened(staged, lake) as db:
        log.info("Building the marts")
        with closing(marts.build_marts(db, tables, lake.threads.height)) as built:
            for table, rows in built:
                checks.append(check_mart(refresh.home, db, table, lake.catalog))
                shown = metadata.notes(refresh, is_sample=lake.is_sample) | {"dagster/row_count": rows}
                if chart := marts.chart_markdown(db, table.name, is_sample=lake.is_sample):
                    shown["chart"] = dg.MetadataValue.md(chart)
                shown["preview"] = metadata.table(marts.top_rows(db, table))
                if dg.AssetKey(table.name) in context.selected_asset_keys:
                    yield dg.MaterializeResult(asset_key=table.name, metadata=shown)
    with refresh.explained():
        yield from metadata.check_results(context, refresh.home, checks)


@dg.asset(
    deps=["staged_warehouse"], group_name="6_publish", kinds={"tantivy"}, code_version=versions.of_code("search/*")
)
def search_index(
    refresh: dg.ResourceParam[Refresh], lake: dg.ResourceParam[Lake], staged: DuckDBResource
) -> dg.MaterializeResult[None]:
    """The full-text index behind `search` and `diagnose`. It is published together with the warehouse."""
    with refresh.explained(), _opened(staged, lake) as db:
        log.info("Indexing for search")
        threads = staging.build_index(db, refresh.home, afresh=refresh.options.full)
    return dg.MaterializeResult(metadata=metadata.notes(refresh) | {"dagster/row_count": threads})


@dg.asset(
    deps=[*_MARTS, search_index],
    group_name="6_publish",
    kinds={"duckdb"},
    code_version=versions.of_code("store/publish.py"),
)
def warehouse(
    refresh: dg.ResourceParam[Refresh], lake: dg.ResourceParam[Lake], staged: DuckDBResource
) -> dg.MaterializeResult[None]:
    """The published warehouse.duckdb. Only this asset changes it, by swapping in the staged file."""
    with refresh.explained():
        with _opened(staged, lake) as db:
            build_id = staging.seal(db, refresh.home)
        loading.note_contents(refresh.home, staging.contents(lake))
        publish.swap(refresh.home, build_id)
    refresh.success = f"published build {build_id}"
    shown: dict[str, Any] = {
        "dagster/row_count": lake.threads.height,
        "build_id": build_id,
        "path": dg.MetadataValue.path(refresh.home.warehouse),
        "uses_invented_sample": lake.is_sample,
    }
    return dg.MaterializeResult(metadata=shown)


@dg.asset(deps=[warehouse], group_name="6_publish", kinds={"html"}, code_version=versions.of_code("report/**/*"))
def report(refresh: dg.ResourceParam[Refresh]) -> dg.MaterializeResult[None]:
    """A static site about the published warehouse that works offline: an overview, and a page for each error."""
    from cuda_errors.report import write_report

    with refresh.explained():
        log.info("Writing the report")
        path = dg.MetadataValue.path(write_report(refresh.home))
    return dg.MaterializeResult(metadata={"open": metadata.link(refresh.home, "report/index.html"), "path": path})
