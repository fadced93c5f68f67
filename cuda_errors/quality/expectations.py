"""What is expected of a table, from its declaration, and the query for the narrow frame that it is checked on.

An expectation costs as much as thousands of rows do, so columns that are declared alike share one.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.schema import Column, Table

TEXTS = """
CREATE TEMP TABLE IF NOT EXISTS texts AS
SELECT DISTINCT ON (site, thread_id, post_number) * FROM (
    SELECT site, thread_id, post_number, length(text) AS length FROM lake_posts
    UNION ALL SELECT site, thread_id, 0, length(title) FROM lake_threads
)
"""
"""Every post and title that a row may refer to."""


@dataclass(frozen=True)
class Expectation:
    rule: str
    """Completes Great Expectations' name for it, `expect_column_values_to_...`."""
    column: str
    """Its column in the frame, which `sql` computes."""
    sql: str
    arguments: dict[str, Any] = field(default_factory=dict)
    stands_for: tuple[str, ...] = ()
    """The table's columns, of which that one holds each row's worst value."""


def expectations(table: Table, catalog: Catalog) -> list[Expectation]:
    key = ", ".join(f't."{name}"' for name in table.key)
    found = [Expectation("be_unique", "key", f"md5_number_lower(concat_ws(chr(31), {key}))")]
    if required := [column for column in table.columns if not column.nullable]:
        present = " AND ".join(f't."{column.name}" IS NOT NULL' for column in required)
        found.append(_shared("not_be_null", "each", required, f"(CASE WHEN {present} THEN 1 END)::TINYINT"))
    bounded: dict[tuple[str, str, float], list[Column]] = defaultdict(list)
    for column in table.columns:
        if column.minimum is not None:
            bounded["least", "min_value", column.minimum].append(column)
        if column.maximum is not None:
            bounded["greatest", "max_value", column.maximum].append(column)
        if column.values or column.catalog_section:
            vocabulary = sorted(catalog.ids(column.catalog_section) if column.catalog_section else column.values)
            found.append(_shared("be_in_set", "value", [column], _value(column), value_set=vocabulary))
    for (worst, bound, value), columns in bounded.items():
        sql = f"{worst}({', '.join(map(_value, columns))})"
        found.append(_shared("be_between", worst, columns, sql, **{bound: value}))
    if table.parent:
        found.append(_true(f"is_in_{table.parent}", "texts.site IS NOT NULL"))
        if "span_end" in table.column_names:
            found.append(_true("span_is_in_text", "t.span_start < t.span_end AND t.span_end <= texts.length"))
    if table.name == "threads":
        found.append(
            Expectation(
                "be_null",
                "count that differs from posts",
                "nullif(post_count, coalesce(counts.posts, 0))",
                {},
                ("post_count",),
            )
        )
    return found


def _shared(rule: str, which: str, columns: list[Column], sql: str, **arguments: Any) -> Expectation:
    names = tuple(column.name for column in columns)
    return Expectation(rule, f"{which} of {', '.join(names)}", sql, arguments, names)


def _true(name: str, condition: str) -> Expectation:
    return Expectation("be_in_set", name, condition, {"value_set": [True]})


def _value(column: Column) -> str:
    if column.type == "DOUBLE":
        # A share may pass 1 by a rounding error.
        return f'round(t."{column.name}", 9)'
    return f't."{column.name}"'


def frame_query(table: Table, relation: str, expected: list[Expectation]) -> str:
    """The expectations' columns, and those that name a failing row. No text that people wrote is loaded."""
    selected = [f'{expectation.sql} AS "{expectation.column}"' for expectation in expected]
    for column in table.columns:
        is_bounded = column.minimum is not None or column.maximum is not None
        if not column.free_text and (column.name in table.key or column.values or column.catalog_section or is_bounded):
            selected.append(f'{_value(column)} AS "{column.name}"')
        elif not column.nullable:
            selected.append(f'(CASE WHEN t."{column.name}" IS NOT NULL THEN true END) AS "{column.name}"')
    join = ""
    if table.parent:
        post_number = "t.post_number" if table.parent == "posts" else "0"
        join = "LEFT JOIN texts ON texts.site = t.site AND texts.thread_id = t.thread_id"
        join += f" AND texts.post_number = {post_number}"
    if table.name == "threads":
        counts = "SELECT site, thread_id, count(*) AS posts FROM texts WHERE post_number > 0 GROUP BY ALL"
        join = f"LEFT JOIN ({counts}) counts USING (site, thread_id)"
    return f"SELECT {', '.join(selected)} FROM {relation} t {join}"
