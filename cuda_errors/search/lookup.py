"""Find threads by words and filters."""

import difflib
import re
from dataclasses import dataclass

import duckdb

from cuda_errors.home import Home
from cuda_errors.plain_text import for_terminal
from cuda_errors.problems import UserError
from cuda_errors.search.layout import ThreadKey, filler_words, words
from cuda_errors.search.reader import Phrase, ThreadIndex
from cuda_errors.search.summaries import ThreadSummary, summarise
from cuda_errors.store.database import open_warehouse, sql_text

_TERM = re.compile(r'"([^"]*)"|(\S+)')
_VERSION = re.compile(r"(?:([a-z][a-z0-9_-]*?)(?:==|[= :@]))?v?(\d[\w.]*)(?:\+\S*)?")
_GPU_VENDOR = re.compile(r"nvidia|geforce|tesla|quadro|[\s-]")
_MOST_PHRASES = 64
MOST_THREADS = 10_000


@dataclass(frozen=True)
class Filters:
    error_type: str | None = None
    """A type's id, or its family."""
    versions: tuple[str, ...] = ()
    """Such as `pytorch=2.1`, which takes 2.1.2 but not 2.10. A bare number is PyTorch's."""
    gpu: str | None = None
    site: str | None = None
    resolved: bool | None = None


@dataclass(frozen=True)
class Found:
    threads: list[ThreadSummary]
    has_all_words: bool = True


def search_threads(home: Home, text: str, filters: Filters, limit: int) -> Found:
    """Threads with all the words, or failing that with some. With no words, the newest that pass the filters."""
    with open_warehouse(home) as db:
        conditions = _conditions(db, filters)
        selection = f"SELECT site, thread_id FROM threads WHERE {' AND '.join(conditions)}"
        if conditions and not text.strip():
            newest = db.execute(f"{selection} ORDER BY created_at DESC, site, thread_id LIMIT {limit}").fetchall()
            return Found(summarise(db, newest))
        among: list[ThreadKey] | None = db.execute(selection).fetchall() if conditions else None
        index = ThreadIndex.of_warehouse(db, home)
        terms = [(tuple(words(quoted or bare)), bool(quoted)) for quoted, bare in _TERM.findall(text)]
        typed = [phrase for phrase, _ in terms if phrase][:_MOST_PHRASES]
        phrases = list(dict.fromkeys([phrase for phrase in typed if not filler_words().issuperset(phrase)] or typed))
        # The words side by side, as typed, count once more.
        scoring: list[Phrase] = [*phrases, sum(typed, ())] if len(typed) > 1 else phrases
        if keys := index.best(scoring, limit, required=phrases, among=among):
            return Found(summarise(db, list(keys)))
        quoted = [phrase for phrase, is_quoted in terms if phrase and is_quoted]
        keys = index.best(phrases, limit, required=quoted, among=among)
        return Found(summarise(db, list(keys)), has_all_words=not keys)


def _conditions(db: duckdb.DuckDBPyConnection, filters: Filters) -> list[str]:
    conditions = [_version_condition(db, version) for version in filters.versions]
    if filters.error_type:
        known = "SELECT error_type FROM error_types UNION SELECT family FROM error_types"
        name = _known(db, "--error-type", filters.error_type.rstrip(".*"), known)
        is_named = f"{name} IN (error_type, split_part(error_type, '.', 1))"
        # An error that a person set need not be pasted in any post.
        conditions.append(f"({_has('error_mentions', is_named)} OR {_has('thread_facts', is_named)})")
    if filters.gpu:
        name = sql_text(_GPU_VENDOR.sub("", for_terminal(filters.gpu).lower()))
        squeezed = "replace(lower(gpu), ' ', '')"
        conditions.append(_has("gpu_mentions", f"{name} IN ({squeezed}, regexp_replace({squeezed}, '^[rg]tx', ''))"))
    if filters.site:
        known = "SELECT lower(site) FROM threads UNION SELECT split_part(lower(site), '/', 1) FROM threads"
        name = _known(db, "--site", filters.site.split("://")[-1].strip("/"), known)
        conditions.append(f"{name} IN (lower(site), split_part(lower(site), '/', 1))")
    if filters.resolved is not None:
        conditions.append(_has("resolutions", f"is_resolved = {filters.resolved} AND outcome <> 'unknown'"))
    return conditions


def _version_condition(db: duckdb.DuckDBPyConnection, given: str) -> str:
    parts = _VERSION.fullmatch(given.strip().lower())
    if not parts:
        raise UserError(f"--version {given}: write a component and a version, such as pytorch=2.1 or cuda=12.4")
    component = "pytorch" if parts[1] in (None, "torch") else parts[1]
    known = "SELECT component FROM version_mentions UNION SELECT unnest(['pytorch', 'cuda', 'python', 'driver'])"
    name = _known(db, "--version", component, known)
    return _has("version_mentions", f"component = {name} AND starts_with(version || '.', {sql_text(parts[2] + '.')})")


def _has(table: str, condition: str) -> str:
    return f"(site, thread_id) IN (SELECT site, thread_id FROM {table} WHERE {condition})"


def _known(db: duckdb.DuckDBPyConnection, option: str, given: str, known_sql: str) -> str:
    """The value as an SQL literal. A mistyped one must not pass for a search that found nothing."""
    known = sorted(value for (value,) in db.execute(known_sql).fetchall())
    name = given.lower()
    if name in known:
        return sql_text(name)
    close = [value for value in known if name in value] or difflib.get_close_matches(name, known)
    hint = f"Did you mean {', '.join(close[:5])}?" if close else f"It has {', '.join(known[:12])}."
    raise UserError(f"{option} {given}: the warehouse has no such name. {hint}")
