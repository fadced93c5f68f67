"""Fill the staged warehouse with the lake's tables, the catalogue's, and the record of this build."""

import uuid
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from typing import Any

import duckdb

from cuda_errors.catalog.errors import error_types, signature_aliases
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.pipeline import rules
from cuda_errors.pipeline.lake_build import LakeBuild
from cuda_errors.pipeline.stages import RESOLVED
from cuda_errors.schema import LAKE_TABLES, Table, reference
from cuda_errors.store import publish
from cuda_errors.store.database import create_table
from cuda_errors.store.quarantine import Quarantine


def load_tables(db: duckdb.DuckDBPyConnection, lake: LakeBuild) -> None:
    lake.create_views(db, RESOLVED)
    # Parallel writers leave part-filled row groups, which DuckDB then writes a second time.
    [(writers,)] = db.execute("SELECT current_setting('threads')").fetchall()
    db.execute("SET threads = 1")
    # Trying FSST on every string takes a quarter of the load and saves a twelfth of the file.
    db.execute("SET disabled_compression_methods = 'fsst'")
    for table in LAKE_TABLES:
        create_table(db, table)
        db.execute(f"INSERT INTO {table.name} BY NAME SELECT * FROM lake_{table.name}")
    db.execute(f"SET threads = {writers}")
    _fill(db, reference.ERROR_TYPES, _entry_rows(reference.ERROR_TYPES, error_types(lake.catalog)))
    _fill(db, reference.FIX_TYPES, _entry_rows(reference.FIX_TYPES, fix_types(lake.catalog)))
    aliases = signature_aliases(lake.catalog).items()
    _fill(db, reference.SIGNATURE_ALIASES, ({"old_signature_id": old, "signature_id": new} for old, new in aliases))


def record_build(db: duckdb.DuckDBPyConnection, lake: LakeBuild, expectations_passed: int) -> None:
    """Written last, so a staged file whose latest build has today's digest is whole."""
    earlier = publish.rows_of_last_build(lake.home, "SELECT * FROM builds")
    # Readers find the current build by its time, so that must rise even if the clock is set back.
    built_at = max(
        [datetime.now(UTC).replace(tzinfo=None), *(row["built_at"] + timedelta(microseconds=1) for row in earlier)]
    )
    threads, posts, with_error = db.sql("""
        SELECT (SELECT count(*) FROM threads), (SELECT count(*) FROM posts),
               (SELECT count(*) FROM error_mentions WHERE is_primary)
    """).fetchall()[0]
    code = rules.combine(rules.cleaning_code(), rules.extraction_code(), rules.publishing_code())
    build = {
        "build_id": f"{built_at:%Y%m%dT%H%M%S}-{uuid.uuid4().hex[:6]}",
        "built_at": built_at,
        "code_version": f"{version('cuda-errors')}+{code[:8]}",
        "catalog_version": lake.catalog.digest(),
        "input_digest": lake.input_digest,
        "is_sample": lake.is_sample,
        "raw_records": lake.real.records,
        "quarantined_records": sum(1 for _ in Quarantine(lake.home).entries()),
        "superseded_records": lake.real.superseded,
        "removed_threads": lake.real.removed.height,
        "published_threads": threads,
        "published_posts": posts,
        "threads_with_error": with_error,
        "expectations_passed": expectations_passed,
    }
    _fill(db, reference.BUILDS, [*earlier, build])


def _entry_rows(table: Table, entries: Mapping[str, object]) -> list[dict[str, Any]]:
    key, *fields = table.column_names
    return [{key: entry_id} | {name: getattr(entry, name) for name in fields} for entry_id, entry in entries.items()]


def _fill(db: duckdb.DuckDBPyConnection, table: Table, rows: Iterable[Mapping[str, Any]]) -> None:
    create_table(db, table)
    db.from_arrow(table.frame(rows).to_arrow()).insert_into(table.name)
