"""Check a user's query, and see that it can read the warehouse and do nothing else."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches

import duckdb

from cuda_errors.marts.queries import named_queries
from cuda_errors.marts.study import Study, WrongQuery, narrow
from cuda_errors.problems import UserError
from cuda_errors.schema import TABLES
from cuda_errors.schema.marts import ALL_SITES

# Without external access DuckDB still allows its own spill folder, so the file system is switched off too.
_SEAL = """
    SET enable_progress_bar = false; SET temp_directory = ''; SET enable_external_access = false;
    SET disabled_filesystems = 'LocalFileSystem'; SET lock_configuration = true
"""
_EXPLAIN = re.compile(r"\A\s*EXPLAIN\s+(?:ANALY[SZ]E\s+)?", re.IGNORECASE)
_NAME = re.compile(r"[\w.-]+")
_VOCABULARIES = {
    "component": "version_mentions",
    "error_type": "error_types",
    "fix_type": "fix_types",
    "site": "site_summary",
}


def prepare_query(
    db: duckdb.DuckDBPyConnection, name_or_sql: str, given: Mapping[str, str]
) -> tuple[str, dict[str, str | None]]:
    """The SQL and its parameters' values, to run on `db`, which from now on can open no other file."""
    sql, defaults = _look_up(name_or_sql.strip())
    is_named = sql != name_or_sql.strip()
    db.execute(_SEAL)
    wanted = _select(db, sql).named_parameters
    bounds = {name: given[name] for name in ("since", "until", "family") if name in given and name not in wanted}
    values = _bind(wanted, {"site": ALL_SITES, **defaults}, {name: given[name] for name in given.keys() - bounds})
    if is_named:
        _check_values(db, given)
    if is_named or bounds:
        narrow(db, Study(**bounds), sql)
    return sql, values


def _look_up(name_or_sql: str) -> tuple[str, dict[str, str | None]]:
    queries = named_queries()
    if name_or_sql in queries:
        return queries[name_or_sql].sql, queries[name_or_sql].parameters
    if name_or_sql in TABLES:
        raise WrongQuery(f'{name_or_sql} is a table, not a named query. Read it with "SELECT * FROM {name_or_sql}".')
    if _NAME.fullmatch(name_or_sql):
        raise WrongQuery(f"No query is named {name_or_sql}.{nearest(name_or_sql, queries)} --list shows them all.")
    return name_or_sql, {}


def _select(db: duckdb.DuckDBPyConnection, sql: str) -> duckdb.Statement:
    statements = db.extract_statements(_EXPLAIN.sub("", sql))
    if len(statements) != 1:
        raise UserError(f"Give one SQL statement; this has {len(statements)}.")
    # A PIVOT is parsed as MULTI. The seal, not this check, is what keeps a statement from writing.
    if statements[0].type not in (duckdb.StatementType.SELECT, duckdb.StatementType.MULTI):
        raise UserError(
            "query is read-only: it runs SELECT, DESCRIBE, SHOW, SUMMARIZE and EXPLAIN. To save rows, use --output."
        )
    return statements[0]


def _bind(
    wanted: Collection[str], defaults: Mapping[str, str | None], given: Mapping[str, str]
) -> dict[str, str | None]:
    if unknown := sorted(given.keys() - wanted):
        takes = ", ".join(sorted(wanted)) or "none"
        raise WrongQuery(f"This query has no parameter ${unknown[0]}. It takes: {takes}.")
    values = {name: given.get(name, defaults.get(name)) for name in sorted(wanted)}
    if missing := [name for name, value in values.items() if value is None]:
        raise WrongQuery("This query needs " + " ".join(f"--param {name}=VALUE" for name in missing) + ".")
    return values


def _check_values(db: duckdb.DuckDBPyConnection, given: Mapping[str, str]) -> None:
    """A mistyped id would otherwise read as "nobody has reported this"."""
    if not re.fullmatch(r"[0-9]{1,15}", given.get("limit", "0")):
        raise WrongQuery(f"limit should be a whole number, not {given['limit']!r}.")
    for name in sorted(given.keys() & _VOCABULARIES.keys()):
        listing = f"SELECT DISTINCT {name} FROM {_VOCABULARIES[name]}"
        known = [value for (value,) in db.execute(f"{listing} ORDER BY 1").fetchall()]
        if given[name] not in known and (name, given[name]) != ("site", ALL_SITES):
            raise WrongQuery(f'No {name} is {given[name]!r}.{nearest(given[name], known)} "{listing}" lists them.')


def nearest(word: str, known: Collection[str]) -> str:
    near = [each for each in known if word and word.lower() in each][:3] or get_close_matches(word, known)
    return f" Did you mean {' or '.join(near)}?" if near else ""
