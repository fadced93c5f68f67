"""What is shown of a thread that was found: its title, ending and solution."""

from collections.abc import Iterable, Sequence
from datetime import date

import duckdb
from msgspec import Struct

from cuda_errors.home import SAMPLE_SITE
from cuda_errors.plain_text import one_line
from cuda_errors.search.layout import ThreadKey

EXCERPT_CHARACTERS = 300
_SENTENCE_ROOM = 100


class Solution(Struct, frozen=True, kw_only=True):
    excerpt: str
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
            p.url, author, author_url, license, text, fix_start
        FROM (FROM threads WHERE {wanted}) t
        JOIN (FROM resolutions WHERE {wanted}) r USING (site, thread_id)
        LEFT JOIN (SELECT site, thread_id, error_type FROM thread_facts WHERE {wanted}) USING (site, thread_id)
        LEFT JOIN (FROM posts WHERE {wanted}) p
            ON p.site = t.site AND p.thread_id = t.thread_id AND p.post_number = solution_post
        LEFT JOIN (
            SELECT site, thread_id, post_number, min(span_start) AS fix_start
            FROM fix_mentions WHERE verdict LIKE 'worked%' AND {wanted} GROUP BY ALL
        ) f ON f.site = t.site AND f.thread_id = t.thread_id AND f.post_number = solution_post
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
    url: str, author: str | None, author_url: str | None, license: str | None, text: str, fix_start: int | None
) -> Solution:
    start = _sentence_start(text, min(fix_start or 0, len(text) - _SENTENCE_ROOM))
    excerpt = ("… " if start else "") + text[start : start + 10 * EXCERPT_CHARACTERS]
    return Solution(
        excerpt=one_line(excerpt, EXCERPT_CHARACTERS), url=url, author=author, author_url=author_url, license=license
    )


def _sentence_start(text: str, position: int) -> int:
    """Where to begin so that the remedy at `position` comes early in the excerpt."""
    if position < _SENTENCE_ROOM // 2:
        return 0
    earliest = max(0, position - _SENTENCE_ROOM)
    ends = [
        found + len(mark) for mark in (". ", "? ", "! ", "\n") if (found := text.rfind(mark, earliest, position)) >= 0
    ]
    if ends or not earliest:
        return max(ends, default=0)
    return text.find(" ", earliest, position) + 1 or position
