"""The staged warehouse: fill it from the lake and the catalogue, index it, and swap it in."""

import shutil
import uuid
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from importlib.metadata import version

import duckdb
import polars as pl

from cuda_errors import search
from cuda_errors.catalog.advice import advised_types
from cuda_errors.catalog.errors import signature_aliases
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.home import Home
from cuda_errors.pipeline import versions
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.stages import CLEANED, RESOLVED, STAGES
from cuda_errors.quality.results import load_results
from cuda_errors.schema import Table, reference
from cuda_errors.search.reuse import verified_files
from cuda_errors.store import loading, publish
from cuda_errors.store.database import fill_table
from cuda_errors.store.manifest import THREAD_KEY
from cuda_errors.store.quarantine import Quarantine


def is_published(lake: Lake) -> bool:
    """Whether the warehouse, its index and the report all match the raw store and today's rules."""
    home = lake.home
    build, report = publish.last_build(home), home.report / "index.html"
    return (
        build is not None
        and build["input_digest"] == lake.input_digest
        and bool(verified_files(home.search / build["build_id"]))
        and not publish.write_ahead_log(home.warehouse).exists()
        and report.is_file()
        and report.stat().st_mtime_ns >= home.warehouse.stat().st_mtime_ns
    )


def contents(lake: Lake) -> pl.DataFrame:
    """For each thread, what decides its rows, and its number of posts."""
    content = pl.col("content") + lake.rules_version
    posts = lake.current(CLEANED).index.select(*THREAD_KEY, "posts")
    return lake.current(RESOLVED).index.select(*THREAD_KEY, content).join(posts, on=THREAD_KEY)


def load(db: duckdb.DuckDBPyConnection, lake: Lake, changed: pl.DataFrame | None) -> None:
    """`changed` are the threads that differ from those in `db`, or None if it is empty."""
    loading.load_tables(db, [lake.current(stage) for stage in STAGES], lake.threads, changed)
    _fill_from_catalog(db, reference.ERROR_TYPES, advised_types(lake.catalog))
    _fill_from_catalog(db, reference.FIX_TYPES, fix_types(lake.catalog))
    aliases = signature_aliases(lake.catalog).items()
    fill_table(db, reference.SIGNATURE_ALIASES, ({"old_signature_id": a, "signature_id": b} for a, b in aliases))
    _record_build(db, lake)


def _fill_from_catalog(db: duckdb.DuckDBPyConnection, table: Table, entries: Mapping[str, object]) -> None:
    key, *fields = table.column_names
    fill_table(db, table, ({key: id_} | {name: getattr(e, name) for name in fields} for id_, e in entries.items()))


def _record_build(db: duckdb.DuckDBPyConnection, lake: Lake) -> None:
    earlier = publish.rows_of_last_build(lake.home, "SELECT * FROM builds")
    # Readers find the current build by its time, so that must rise even if the clock is set back.
    built_at = max(
        [datetime.now(UTC).replace(tzinfo=None), *(row["built_at"] + timedelta(microseconds=1) for row in earlier)]
    )
    [(posts, with_error)] = db.sql(
        "SELECT (SELECT count(*) FROM posts), count(*) FROM error_mentions WHERE is_primary"
    ).fetchall()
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
        "published_posts": posts,
        "threads_with_error": with_error,
        "reader": f"small+{versions.of_code('resolve/weights/*.npz')[:8]}",
    }
    fill_table(db, reference.BUILDS, [*earlier, build])


def build_index(db: duckdb.DuckDBPyConnection, home: Home, *, afresh: bool) -> int:
    target, last = publish.staged_index(home), None if afresh else publish.last_build(home)
    indexed = search.build_index(db, target, home.search / last["build_id"] if last else None)
    for file in target.glob("*.json"):
        # tantivy leaves these readable by their owner alone, which would keep other accounts from searching.
        shutil.copymode(home.staged_warehouse, file)
    return indexed


def seal(db: duckdb.DuckDBPyConnection, home: Home) -> str:
    """Finish the record of this build, now that the marts have been checked, and return its id."""
    [(build_id,)] = db.execute(
        "UPDATE builds SET expectations_passed = ? WHERE expectations_passed IS NULL RETURNING build_id",
        [sum(result.expectations for result in load_results(home).values())],
    ).fetchall()
    # Closing would checkpoint too, but says nothing if that fails.
    db.execute("CHECKPOINT")
    return str(build_id)
