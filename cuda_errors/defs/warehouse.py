"""The assets from the checked lake to what people read: the staged warehouse, marts, index, swap and report."""

import logging
from collections.abc import Iterator
from typing import Any

import dagster as dg

from cuda_errors import marts
from cuda_errors.defs import metadata
from cuda_errors.defs.resources import Refresh
from cuda_errors.pipeline import last_refresh
from cuda_errors.schema import LAKE_TABLES, MART_TABLES, REFERENCE_TABLES, Table
from cuda_errors.store.database import dict_rows

log = logging.getLogger(__name__)

_MART_NAMES = [table.name for table in MART_TABLES]


@dg.asset(deps=[table.name for table in LAKE_TABLES], group_name="5_marts", kinds={"duckdb"}, output_required=False)
def staged_warehouse(refresh: Refresh) -> Iterator[dg.MaterializeResult[None]]:
    """The checked tables and the catalogue, loaded into a new DuckDB file beside the published one."""
    with refresh.step() as build:
        if build.options.stop_if_current and build.is_published():
            build.end_idle()
            # Without a materialization, Dagster skips everything downstream.
            return
        db = build.stage_tables()
        tables = (*LAKE_TABLES, *REFERENCE_TABLES)
        rows = {table.name: db.sql(f"SELECT count(*) FROM {table.name}").fetchall()[0][0] for table in tables}
        log.info("Building %d marts", len(MART_TABLES))
    yield dg.MaterializeResult(metadata={"dagster/row_count": sum(rows.values()), **rows})


def _mart_asset(table: Table) -> dg.AssetsDefinition:
    inputs = marts.mart_inputs(table.name)

    @dg.asset(
        name=table.name,
        deps=[name for name in inputs if name in _MART_NAMES] or ["staged_warehouse"],
        description=table.description,
        group_name="5_marts",
        kinds={"duckdb", "sql"},
        metadata=metadata.declared(table) | {"reads": ", ".join(inputs)},
    )
    def mart(refresh: Refresh) -> dg.MaterializeResult[None]:
        with refresh.step() as build:
            db = build.staged()
            rows = build.build_mart(db, table.name)
            head = dict_rows(db, f"FROM {table.name} LIMIT {metadata.PREVIEW_ROWS}")
            shown: dict[str, Any] = {"dagster/row_count": rows, "preview": metadata.preview(table, head)}
            chart = marts.chart_markdown(db, table.name)
        return dg.MaterializeResult(metadata=shown | ({"chart": dg.MetadataValue.md(chart)} if chart else {}))

    return mart


@dg.asset(deps=[staged_warehouse], group_name="6_publish", kinds={"tantivy"})
def search_index(refresh: Refresh) -> dg.MaterializeResult[None]:
    """The full-text index behind `search` and `diagnose`. It is published together with the warehouse."""
    with refresh.step() as build:
        log.info("Indexing for search")
        return dg.MaterializeResult(metadata={"dagster/row_count": build.build_index(build.staged())})


@dg.asset(deps=[*_MART_NAMES, search_index], group_name="6_publish", kinds={"duckdb"})
def warehouse(refresh: Refresh) -> dg.MaterializeResult[None]:
    """The published warehouse.duckdb. Only this asset changes it, by swapping in the staged file."""
    with refresh.step() as build:
        build_id = build.swap_in()
        last_refresh.record(build.home, f"published build {build_id}", succeeded=True)
        return dg.MaterializeResult(
            metadata={
                "dagster/row_count": build.lake.threads.height,
                "build_id": build_id,
                "path": dg.MetadataValue.path(build.home.warehouse),
                "uses_invented_sample": build.lake.is_sample,
            }
        )


@dg.asset(deps=[warehouse], group_name="6_publish", kinds={"html"})
def report(refresh: Refresh) -> dg.MaterializeResult[None]:
    """A static site about the published warehouse that works offline: an overview, and a page for each error."""
    from cuda_errors.report import write_report

    with refresh.step() as build:
        if not build.home.warehouse.is_file():
            build.swap_in()
        log.info("Writing the report")
        return dg.MaterializeResult(metadata={"path": dg.MetadataValue.path(write_report(build.home))})


warehouse_assets = [staged_warehouse, *map(_mart_asset, MART_TABLES), search_index, warehouse, report]
