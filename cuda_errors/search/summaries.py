"""What is shown of a thread that was found: its title, ending and solution."""

from collections.abc import Iterable, Sequence
from datetime import date

import duckdb
from msgspec import Struct

from cuda_errors.home import SAMPLE_SITE
from cuda_errors.plain_text import for_terminal, one_line
from cuda_errors.search.layout import ThreadKey

EXCERPT_CHARACTERS = 300


class Solution(Struct, frozen=True, kw_only=True):
    excerpt: str
    """The remedy, or the start of a post that states none."""
    url: str
    author: str | None
    author_url: str | None
    license: str | None


class ThreadSummary(Struct, frozen=True, kw_only=True):
    url: str
    title: str
    site: str
    thread_id: int
    opened_on: date
    outcome: str
    is_resolved: bool
    is_sample: bool
    """The thread is invented."""
    error_type: str | None
    solution: Solution | None


def thread_filter(keys: Iterable[ThreadKey]) -> str:
    """A cheap condition that keeps these threads, and also those of other sites with the same number."""
    return f"thread_id IN ({', '.join(str(thread_id) for _, thread_id in keys) or 'NULL'})"


def summarise(db: duckdb.DuckDBPyConnection, keys: Sequence[ThreadKey]) -> list[ThreadSummary]:
    """In the order of `keys`."""
    if not keys:
        return []
    wanted = thread_filter(keys)
    rows = db.execute(f"""
        SELECT t.site, t.thread_id, t.url, title, t.created_at::DATE, outcome, is_resolved, error_type,
            p.url, author, author_url, license, text, remedy
        FROM (FROM threads WHERE {wanted}) t
        -- A warehouse of an earlier release has no remedies until it is refreshed.
        JOIN (FROM resolutions WHERE {wanted} UNION ALL BY NAME SELECT NULL::VARCHAR AS remedy) USING (site, thread_id)
        LEFT JOIN (SELECT site, thread_id, error_type FROM thread_facts WHERE {wanted}) USING (site, thread_id)
        LEFT JOIN (FROM posts WHERE {wanted}) p
            ON p.site = t.site AND p.thread_id = t.thread_id AND p.post_number = solution_post
    """).fetchall()
    found = {}
    for site, thread_id, url, title, opened_on, outcome, is_resolved, error_type, *post in rows:
        found[site, thread_id] = ThreadSummary(
            url=url,
            title=one_line(title, 300),
            site=site,
            thread_id=thread_id,
            opened_on=opened_on,
            outcome=outcome,
            is_resolved=is_resolved,
            is_sample=site == SAMPLE_SITE,
            error_type=error_type,
            solution=_solution(*post) if post[0] else None,
        )
    return [found[key] for key in keys if key in found]


def _solution(
    url: str, author: str | None, author_url: str | None, license: str | None, text: str, remedy: str | None
) -> Solution:
    excerpt = for_terminal(remedy) if remedy else one_line(text[: 10 * EXCERPT_CHARACTERS], EXCERPT_CHARACTERS)
    return Solution(excerpt=excerpt, url=url, author=author, author_url=author_url, license=license)
