"""The assets that load a staged warehouse, index it, swap it in, and report on it."""

import logging
import shutil
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from typing import Any

import dagster as dg
import duckdb
from dagster_duckdb import DuckDBResource

from cuda_errors import search
from cuda_errors.catalog import Catalog, advice, errors, fixes
from cuda_errors.defs import metadata
from cuda_errors.defs.resources import LakeResource, RefreshResource, opened
from cuda_errors.pipeline import versions
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.quality.results import load_results
from cuda_errors.schema import LAKE_TABLES, MART_TABLES, REFERENCE_TABLES, reference
from cuda_errors.store import loading, publish
from cuda_errors.store.database import fill_table
from cuda_errors.store.quarantine import Quarantine

log = logging.getLogger(__name__)

Made = dg.MaterializeResult[None]
_GROUP = "6_publish"


def staged_asset(catalog: Catalog) -> dg.AssetsDefinition:
    @dg.asset(
        deps=[table.name for table in LAKE_TABLES],
        group_name="5_marts",
        kinds={"duckdb"},
        code_version=versions.digest(versions.of_code("defs/warehouse.py", "schema/*.py"), catalog.digest()),
        output_required=False,
    )
    def staged_warehouse(refresh: RefreshResource, lake: LakeResource, staged: DuckDBResource) -> Iterator[Made]:
        """The checked tables and the catalogue, loaded into a DuckDB file beside the published one."""
        home, options = refresh.home, refresh.options
        with refresh.explained():
            if options.stop_if_current and lake.is_published():
                log.info("Nothing has changed: the warehouse is up to date")
                refresh.success = "nothing had changed"
                # Without a materialization, Dagster skips everything downstream.
                return
            log.info("Loading the warehouse" if refresh.publishes else "Loading a staged copy; not published yet")
            if own := ", ".join(publish.own_tables(home)):
                where = "Keep such tables in a file of their own"
                log.warning("Publishing drops your own %s from %s. %s", own, home.warehouse, where)
            changed = lake.published.stage(lake.contents, afresh=options.full)
            with opened(staged, lake) as db:
                loading.load_tables(db, [lake.current(stage) for stage in STAGES], lake.threads, changed)
                _load_catalog(db, lake.catalog)
                _record_build(db, lake)
                rows = {table.name: len(db.table(table.name)) for table in (*LAKE_TABLES, *REFERENCE_TABLES)}
        loaded = len(lake.threads if changed is None else changed)
        shown = refresh.notes(lake) | {"dagster/row_count": sum(rows.values()), "threads_loaded": loaded}
        yield dg.MaterializeResult(metadata=shown | rows)

    return staged_warehouse


def _load_catalog(db: duckdb.DuckDBPyConnection, catalog: Catalog) -> None:
    types: Any = {reference.ERROR_TYPES: advice.advised_types(catalog), reference.FIX_TYPES: fixes.fix_types(catalog)}
    for table, entries in types.items():
        key, *fields = table.column_names
        fill_table(db, table, ({key: id_} | {name: getattr(e, name) for name in fields} for id_, e in entries.items()))
    aliases = errors.signature_aliases(catalog).items()
    fill_table(db, reference.SIGNATURE_ALIASES, ({"old_signature_id": a, "signature_id": b} for a, b in aliases))


def _record_build(db: duckdb.DuckDBPyConnection, lake: Lake) -> None:
    earlier = publish.rows_of_last_build(lake.home, "SELECT * FROM builds")
    # Readers find the current build by its time, so that must rise even if the clock is set back.
    now = datetime.now(UTC).replace(tzinfo=None)
    built_at = max([now, *(row["built_at"] + timedelta(microseconds=1) for row in earlier)])
    build = {
        "build_id": f"{built_at:%Y%m%dT%H%M%S}-{uuid.uuid4().hex[:6]}",
        "built_at": built_at,
        "code_version": f"{version('cuda-errors')}+{versions.of_code('**/*.py', '**/*.sql')[:8]}",
        "catalog_version": lake.catalog.digest(),
        "input_digest": lake.input_digest,
        "is_sample": lake.is_sample,
        "raw_records": lake.real.records,
        "quarantined_records": sum(1 for _ in Quarantine(lake.home).entries()),
        "superseded_records": lake.real.superseded,
        "removed_threads": lake.real.removed.height,
        "published_threads": lake.threads.height,
        "published_posts": len(db.table("posts")),
        "threads_with_error": len(db.sql("FROM error_mentions WHERE is_primary")),
        "reader": f"small-minilm+{versions.of_code('resolve/weights/*.onnx')[:8]}",
    }
    fill_table(db, reference.BUILDS, [*earlier, build])


@dg.asset(deps=["staged_warehouse"], group_name=_GROUP, kinds={"tantivy"}, code_version=versions.of_code("search/*"))
def search_index(refresh: RefreshResource, lake: LakeResource, staged: DuckDBResource) -> Made:
    """The full-text index behind `search` and `diagnose`. It is published together with the warehouse."""
    home = refresh.home
    with refresh.explained(), opened(staged, lake) as db:
        log.info("Indexing for search")
        target, last = publish.staged_index(home), None if refresh.options.full else publish.last_build(home)
        threads = search.build_index(db, target, home.search / last["build_id"] if last else None)
        for file in target.glob("*.json"):
            # tantivy leaves these readable by their owner alone, which would keep other accounts from searching.
            shutil.copymode(home.staged_warehouse, file)
    return dg.MaterializeResult(metadata=refresh.notes(lake) | {"dagster/row_count": threads})


@dg.asset(
    deps=[*(table.name for table in MART_TABLES), search_index],
    group_name=_GROUP,
    kinds={"duckdb"},
    code_version=versions.of_code("store/publish.py"),
)
def warehouse(refresh: RefreshResource, lake: LakeResource, staged: DuckDBResource) -> Made:
    """The published warehouse.duckdb. Only this asset changes it, by swapping in the staged file."""
    with refresh.explained():
        with opened(staged, lake) as db:
            [(build_id,)] = db.execute(
                "UPDATE builds SET expectations_passed = ? WHERE expectations_passed IS NULL RETURNING build_id",
                [sum(result.expectations for result in load_results(refresh.home).values())],
            ).fetchall()
            # Closing would checkpoint too, but says nothing if that fails.
            db.execute("CHECKPOINT")
        loading.note_contents(refresh.home, lake.contents)
        publish.swap(refresh.home, build_id)
    refresh.success = f"published build {build_id}"
    shown = {"dagster/row_count": lake.threads.height, "build_id": build_id, "uses_invented_sample": lake.is_sample}
    return dg.MaterializeResult(metadata=shown | {"path": refresh.home.warehouse})


@dg.asset(deps=[warehouse], group_name=_GROUP, kinds={"html"}, code_version=versions.of_code("report/**/*"))
def report(refresh: RefreshResource) -> Made:
    """A static site about the published warehouse that works offline: an overview, and a page for each error."""
    from cuda_errors.report import write_report

    with refresh.explained():
        log.info("Writing the report")
        path = write_report(refresh.home)
    return dg.MaterializeResult(metadata={"open": metadata.link(refresh.home, "report/index.html"), "path": path})
