"""One thread in full, with what was read from it."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import duckdb

from cuda_errors.marts.study import Study, narrow
from cuda_errors.plain_text import for_terminal
from cuda_errors.problems import UserError
from cuda_errors.report.contents import Row
from cuda_errors.store.database import dict_rows, sql_text

_MARKS = """
    SELECT post_number, span_start, span_end, 'error' AS kind,
        error_type || if(is_primary, ', the root error', '') AS label FROM error_mentions WHERE {0}
    UNION ALL SELECT post_number, span_start, span_end, 'version',
        component || ' ' || version || ', ' || replace(role, '_', ' ') FROM version_mentions WHERE {0}
    UNION ALL SELECT post_number, span_start, span_end, 'version', gpu FROM gpu_mentions WHERE {0}
    UNION ALL SELECT post_number, span_start, span_end, 'fix',
        fix_type || ', ' || replace(verdict, '_', ' ') FROM fix_mentions WHERE {0}
"""


class NoSuchThread(UserError):
    pass


class Mark(NamedTuple):
    start: int
    end: int
    kind: str
    label: str


@dataclass(frozen=True)
class ThreadRecord:
    thread: Row
    """Its row of `threads` and of `resolutions`, with its primary error and the fix types that worked."""
    environment: Row
    posts: dict[int, Row]
    blocks: list[Row]
    marks: list[Row]

    @property
    def reading(self) -> Row:
        """What a person can correct, in the form in which a correction states it."""
        return {
            "outcome": self.thread["outcome"],
            "solution_post": self.thread["solution_post"] or 0,
            "error_type": self.thread["error_type"] or "",
        }

    def marked_title(self) -> list[tuple[str, Mark | None]]:
        return _cut(self.thread["title"], 0, len(self.thread["title"]), self._marks_of(0))

    def marked_blocks(self, number: int) -> list[tuple[str, list[tuple[str, Mark | None]]]]:
        """A post's blocks, each with its kind and its text cut at the marks."""
        text, marks = self.posts[number]["text"], self._marks_of(number)
        return [
            (block["kind"], [(for_terminal(block["quoted_text"] or ""), None)])
            if block["kind"] == "quote"
            else (block["kind"], _cut(text, block["span_start"], block["span_end"], marks))
            for block in self.blocks
            if block["post_number"] == number
        ]

    def _marks_of(self, number: int) -> list[Mark]:
        rows = (row for row in self.marks if row["post_number"] == number)
        marks = [Mark(row["span_start"], row["span_end"], row["kind"], row["label"]) for row in rows]
        if number == self.thread["solution_post"]:
            for words in filter(None, map(str.split, (self.thread["remedy"] or "").split("…"))):
                if found := re.search(r"\s+".join(map(re.escape, words)), self.posts[number]["text"]):
                    marks.append(Mark(*found.span(), "remedy", "the remedy"))
        return marks


def read_thread(db: duckdb.DuckDBPyConnection, site: str, thread_id: int) -> ThreadRecord:
    narrow(db, Study(), sql="")
    own = f"site = {sql_text(for_terminal(site))} AND thread_id = {thread_id:d}"
    found = dict_rows(
        db,
        f"""SELECT * EXCLUDE (content_hash),
            (SELECT list(DISTINCT fix_type ORDER BY fix_type) FROM fix_mentions WHERE {own} AND verdict LIKE 'worked%')
                AS fixes
        FROM (FROM threads WHERE {own}) JOIN resolutions USING (site, thread_id)
        JOIN (SELECT site, thread_id, error_type FROM thread_facts) USING (site, thread_id)""",
    )
    if not found:
        raise NoSuchThread(f"The warehouse has no thread {thread_id} of {site}. `cuda-errors status` lists its sites.")

    def rows(table: str, order: str) -> list[Row]:
        return dict_rows(db, f"SELECT * EXCLUDE (site, thread_id) FROM {table} WHERE {own} ORDER BY {order}")

    return ThreadRecord(
        found[0] | {"fixes": found[0]["fixes"] or []},
        {name: value for row in rows("thread_environments", "1") for name, value in row.items() if value},
        {post["post_number"]: post for post in rows("posts", "post_number")},
        rows("post_blocks", "post_number, block_number"),
        dict_rows(db, f"{_MARKS.format(own)} ORDER BY ALL"),
    )


def _cut(text: str, start: int, end: int, marks: list[Mark]) -> list[tuple[str, Mark | None]]:
    """Where marks overlap, the narrowest shows."""
    edges = sorted({start, end, *(edge for mark in marks for edge in (mark.start, mark.end) if start < edge < end)})
    narrowest_first = sorted(marks, key=lambda mark: (mark.end - mark.start, mark.kind != "remedy"))
    return [
        (
            for_terminal(text[left:right]),
            next((each for each in narrowest_first if each.start <= left < each.end), None),
        )
        for left, right in pairwise(edges)
    ]
