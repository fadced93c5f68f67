"""A mart's top rows, for Dagster's UI. They leave out what people wrote, because `forget` cannot reach its history."""

from typing import Any

import duckdb

from cuda_errors.schema import Table
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.store.database import dict_rows

NAMED = f"site = 'all' AND error_type <> '{UNCLASSIFIED}'"
SHARED_MESSAGE = "CASE WHEN threads >= 3 THEN signature ELSE title || ' (a rare wording)' END"
"""A masked message of a known error that three threads share is the program's wording, not a person's."""
FIXES_BY_ERROR = f"""
    SELECT *, row_number() OVER (ORDER BY total DESC, error_type, rank) AS position FROM (
        SELECT *, sum(worked) OVER (PARTITION BY error_type) AS total
        FROM fix_effectiveness WHERE {NAMED} AND worked > 0
        QUALIFY row_number() OVER (PARTITION BY error_type ORDER BY rank) <= 3)
    QUALIFY position <= 12"""
_RESOLVED = "coalesce(round(100 * share_resolved)::INTEGER || '% of ' || known_threads, 'unknown') AS resolved"
_QUERIES = {
    "error_summary": f"""
        SELECT title AS error, threads, {_RESOLVED}
        FROM error_summary JOIN error_types USING (error_type) WHERE {NAMED} ORDER BY rank LIMIT 12""",
    "signature_summary": f"""
        SELECT {SHARED_MESSAGE} AS message, threads, {_RESOLVED}
        FROM signature_summary JOIN error_types USING (error_type) WHERE {NAMED} ORDER BY rank LIMIT 12""",
    "fix_effectiveness": f"""
        SELECT error_types.title AS error, fix_types.title AS fix, worked, failed FROM ({FIXES_BY_ERROR})
        JOIN error_types USING (error_type) JOIN fix_types USING (fix_type) ORDER BY position""",
}
_MOST_COLUMNS = 8


def top_rows(db: duckdb.DuckDBPyConnection, mart: Table) -> list[dict[str, Any]]:
    """Pooled rows first, then the highest ranked or the largest."""
    names = mart.column_names
    order = ["site <> 'all'", *(["rank"] if "rank" in names else []), *(["threads DESC"] if "threads" in names else [])]
    columns = ", ".join(f'"{name}"' for name in shown_columns(mart))
    plain = f"SELECT {columns} FROM {mart.name} ORDER BY {', '.join([*order, *mart.key])} LIMIT 8"
    return dict_rows(db, _QUERIES.get(mart.name, plain))


def shown_columns(table: Table) -> list[str]:
    readable = (c.name for c in table.columns if not c.free_text and c.name not in {"signature_id", "content_hash"})
    return list(readable)[:_MOST_COLUMNS]
