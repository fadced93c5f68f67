"""The expectations for a table, and the query for the narrow frame that they run on."""

from typing import Any

import great_expectations as gx
from great_expectations import expectations as expect

from cuda_errors.catalog import Catalog
from cuda_errors.quality.results import SHRINK
from cuda_errors.schema import Column, Table

KEY_DIGEST = "key_digest"


def table_suite(table: Table, catalog: Catalog, *, threads: int) -> gx.ExpectationSuite:
    """`threads` is how many threads the raw store has for these rows."""
    expectations: list[Any] = [expect.ExpectColumnValuesToBeUnique(column=KEY_DIGEST)]
    if table.one_row_a_thread:
        expectations.append(expect.ExpectTableRowCountToEqual(value=threads))
    if table.parent:
        expectations.append(expect.ExpectColumnValuesToBeInSet(column=f"is_in_{table.parent}", value_set=[True]))
    if "span_end" in table.column_names:
        expectations.append(expect.ExpectColumnValuesToBeInSet(column="span_is_in_text", value_set=[True]))
    if "post_count" in table.column_names:
        expectations.append(expect.ExpectColumnPairValuesToBeEqual(column_A="post_count", column_B="rows_in_posts"))
    for column in table.columns:
        expectations += _column_expectations(column, catalog)
    return gx.ExpectationSuite(table.name, expectations=expectations)


def shrink_suite() -> gx.ExpectationSuite:
    """The raw store only grows, so even one thread lost without a recorded removal means that something broke."""
    return gx.ExpectationSuite(SHRINK, expectations=[expect.ExpectColumnValuesToBeBetween(column="lost", max_value=0)])


def _column_expectations(column: Column, catalog: Catalog) -> list[Any]:
    found: list[Any] = []
    if not column.nullable:
        found.append(expect.ExpectColumnValuesToNotBeNull(column=column.name))
    if column.values or column.catalog_section:
        vocabulary = sorted(catalog.ids(column.catalog_section) if column.catalog_section else column.values)
        found.append(expect.ExpectColumnValuesToBeInSet(column=column.name, value_set=vocabulary))
    if _has_range(column):
        found.append(
            expect.ExpectColumnValuesToBeBetween(column=column.name, min_value=column.minimum, max_value=column.maximum)
        )
    return found


def _has_range(column: Column) -> bool:
    return column.minimum is not None or column.maximum is not None


def frame_query(table: Table) -> str:
    """Only what the suite reads. A column that must merely be present becomes a 1, so that no text is loaded."""
    key = ", ".join(f"t.{name}" for name in table.key)
    selected = [f"md5_number_lower(concat_ws(chr(31), {key})) AS {KEY_DIGEST}"]
    for column in table.columns:
        if column.name in table.key or column.values or column.catalog_section or _has_range(column):
            selected.append(f"t.{column.name}")
        elif not column.nullable:
            selected.append(f"(CASE WHEN t.{column.name} IS NOT NULL THEN 1 END)::TINYINT AS {column.name}")
    join = ""
    if table.parent:
        post_number = "t.post_number" if table.parent == "posts" else "0"
        join = "LEFT JOIN texts ON texts.site = t.site AND texts.thread_id = t.thread_id"
        join += f" AND texts.post_number = {post_number}"
        selected.append(f"texts.site IS NOT NULL AS is_in_{table.parent}")
    if "span_end" in table.column_names:
        selected.append("coalesce(t.span_start < t.span_end AND t.span_end <= texts.length, true) AS span_is_in_text")
    if "post_count" in table.column_names:
        counts = "SELECT site, thread_id, count(*) AS posts FROM texts WHERE post_number > 0 GROUP BY ALL"
        join = f"LEFT JOIN ({counts}) counts USING (site, thread_id)"
        selected.append("coalesce(counts.posts, 0) AS rows_in_posts")
    return f"SELECT {', '.join(selected)} FROM lake_{table.name} t {join}"


TEXTS = """
CREATE TEMP TABLE IF NOT EXISTS texts AS
SELECT DISTINCT ON (site, thread_id, post_number) * FROM (
    SELECT site, thread_id, post_number, length(text) AS length FROM lake_posts
    UNION ALL SELECT site, thread_id, 0, length(title) FROM lake_threads
)
"""
"""Every post and title that a row may refer to."""
