"""Narrow a warehouse to a site, a period and an error family, for one connection.

Temporary views and tables take the names of the stored ones, so every query and every mart's SQL runs unchanged.
"""

import re
from dataclasses import dataclass
from datetime import date, timedelta

import duckdb

from cuda_errors import schema
from cuda_errors.marts.build import install_macros
from cuda_errors.problems import UserError
from cuda_errors.schema.marts import ALL_SITES
from cuda_errors.schema.marts.declaration import mart_sql
from cuda_errors.store.database import sql_text


class WrongQuery(UserError):
    """A name or a parameter is wrong, so nothing was run."""


@dataclass(frozen=True, kw_only=True)
class Study:
    site: str = ALL_SITES
    since: str | None = None
    until: str | None = None
    """Like `since`, a year, a month or a day, which is part of the period."""
    family: str | None = None

    def __str__(self) -> str:
        parts = (
            "All sites" if self.site == ALL_SITES else self.site,
            self.since and f"from {self.since}",
            self.until and f"up to {self.until}",
            self.family and f"{self.family} errors only",
        )
        return ", ".join(filter(None, parts))


def narrow(db: duckdb.DuckDBPyConnection, study: Study, sql: str | None = None) -> None:
    """Count the marts that `sql` names, or all, over the study's threads.

    A warehouse of an earlier release is shown in today's shape too, with nulls for what only a refresh can give.
    """
    stored = set(db.execute("SELECT table_name, column_name FROM duckdb_columns() WHERE NOT internal").fetchall())
    tables = schema.TABLES.values()
    if study == Study() and all((table.name, name) in stored for table in tables for name in table.column_names):
        return
    start, end = _period(study)
    _check_name(db, "site", study.site, "SELECT site FROM site_summary UNION SELECT 'all'")
    _check_name(db, "family", study.family, "SELECT DISTINCT family FROM error_types")
    install_macros(db, "sites_lacking_replies()")
    db.execute(f"""
        SET VARIABLE lacking_replies = sites_lacking_replies();
        CREATE TEMP TABLE studied AS SELECT site, thread_id, created_at, error_type FROM thread_facts
        WHERE {sql_text(study.site)} IN (site, 'all');
        SET VARIABLE study_end = {sql_text(end)}
    """)
    totals = [mart for mart in schema.MART_TABLES if "thread_id" not in mart.key]
    [(database,)] = db.execute("SELECT current_database()").fetchall()
    for table in tables:
        if table not in totals and (table.name, table.key[0]) in stored:
            columns = ", ".join(
                f'"{each.name}"' if (table.name, each.name) in stored else f'NULL::{each.type} AS "{each.name}"'
                for each in table.columns
            )
            kept = "SEMI JOIN studied USING (site, thread_id)" if "thread_id" in table.key else ""
            db.execute(f'CREATE TEMP VIEW {table.name} AS SELECT {columns} FROM "{database}".main.{table.name} {kept}')
    if study.site != ALL_SITES:
        # A twin must be of the same site, but may be older than the period.
        _recount(db, schema.TABLES["open_threads"], "twinned")
        db.execute("CREATE OR REPLACE TEMP VIEW open_threads AS FROM twinned SEMI JOIN studied USING (site, thread_id)")
    db.execute(f"DELETE FROM studied WHERE created_at < {sql_text(start)} OR created_at >= {sql_text(end)}")

    wanted = [mart for mart in totals if sql is None or re.search(rf"\b{mart.name}\b", sql, re.IGNORECASE)]
    # An error's share and lift are measured against all threads, so the family is applied to the result.
    by_error = [mart for mart in wanted if "error_type" in mart.column_names]
    for mart in by_error:
        _recount(db, mart, mart.name)
    if study.family:
        for name in (*(mart.name for mart in by_error), "studied"):
            db.execute(f"DELETE FROM {name} WHERE split_part(error_type, '.', 1) IS DISTINCT FROM ?", [study.family])
    for mart in wanted:
        if mart not in by_error:
            _recount(db, mart, mart.name)


def _recount(db: duckdb.DuckDBPyConnection, mart: schema.Table, name: str) -> None:
    sql = mart_sql(mart.name)
    install_macros(db, sql)
    columns = ", ".join(f'"{column.name}"::{column.type} AS "{column.name}"' for column in mart.columns)
    db.execute(f"CREATE TEMP TABLE {name} AS SELECT {columns} FROM (\n{sql}\n)")


def _check_name(db: duckdb.DuckDBPyConnection, what: str, given: str | None, listing: str) -> None:
    known = sorted(name for (name,) in db.execute(listing).fetchall())
    if given is not None and given not in known:
        raise WrongQuery(f"The warehouse has no {what} {given!r}. It has: {', '.join(known)}.")


def _period(study: Study) -> tuple[date, date]:
    """The first day, and the day after the last."""
    start = date.min if study.since is None else _days(study.since, "since")[0]
    end = date.max if study.until is None else _days(study.until, "until")[1]
    if start >= end:
        raise WrongQuery(f"The period is empty: since {study.since} is later than until {study.until}.")
    return start, end


def _days(given: str, option: str) -> tuple[date, date]:
    try:
        first = date.fromisoformat(given + {4: "-01-01", 7: "-01", 10: ""}[len(given)])
        if len(given) == 10:
            return first, first + timedelta(days=1)
        return first, (first + timedelta(days=366 if len(given) == 4 else 31)).replace(day=1)
    except (KeyError, ValueError, OverflowError) as error:
        raise WrongQuery(f"{option} should be like 2024, 2024-03 or 2024-03-15, not {given!r}.") from error
