"""Crawl a tag's questions, least recently active first.

Accepting an answer and deleting a question show in no list, so now and then a census looks up every question held.
"""

from collections.abc import Iterable

from msgspec import Struct

from cuda_errors.sources.live.crawl import Crawl, Listing
from cuda_errors.sources.live.faults import RequestFault
from cuda_errors.sources.live.ledger import DAY
from cuda_errors.sources.live.paging import PagingGuard
from cuda_errors.sources.stackexchange.client.api import LAST_PAGE, PAGE_SIZE, Site
from cuda_errors.sources.stackexchange.client.questions import Question, Questions

_OVERLAP_SECONDS = 60
_CENSUS_EVERY_SECONDS = 7 * DAY


class Cursor(Struct):
    since: int = 0
    """Every question last active before this has been offered to the ledger."""
    census_from: int | None = None
    """The lowest id that the census under way has yet to look up."""
    census_at: float = 0


def crawl_tag(crawl: Crawl, site: Site, tag: str) -> None:
    questions = Questions(site, crawl, tag)
    crawl.run(_Lister(site, crawl, questions, tag).listing(), questions.fetch)


class _Lister:
    def __init__(self, site: Site, crawl: Crawl, questions: Questions, tag: str) -> None:
        self._site = site
        self._crawl = crawl
        self._questions = questions
        self._tag = tag
        self._cursor = cursor = crawl.cursor(Cursor)
        cursor.census_at = cursor.census_at or crawl.started
        if cursor.census_from is None and (crawl.recheck or crawl.started - cursor.census_at >= _CENSUS_EVERY_SECONDS):
            cursor.census_from = 0

    def listing(self) -> Listing:
        yield from self._walk_head()
        yield from self._walk_census()

    def _walk_head(self) -> Listing:
        """Raise `min` in place of turning pages, which shift and are capped."""
        guard = PagingGuard()
        since, number = max(int(self._crawl.ledger.since), self._cursor.since - _OVERLAP_SECONDS), 1
        while True:
            page = self._site.page("/questions", number, tagged=self._tag, sort="activity", order="asc", min=since)
            rows = self._crawl.rows(page.response.url, page.items, Question)
            self._questions.listed = {question.question_id: (question, body, page) for question, body in rows}
            self._offer(question for question, _ in rows)
            times = [q.last_activity_date for q, _ in rows if q.last_activity_date < self._crawl.started + DAY]
            newest = max([since, *times])
            self._cursor.since = max(self._cursor.since, newest)
            self._crawl.unlisted_threads = None if page.has_more else 0
            yield
            if not page.has_more:
                if not rows and not self._cursor.since:
                    self._crawl.progress(f"no question has the tag {self._tag}; is it spelt right?")
                return
            guard.check(page.response.url, (question.question_id for question, _ in rows))
            since, number = (newest, 1) if newest > since else (since, number + 1)
            if number > LAST_PAGE:
                raise RequestFault(f"{page.response.url}: endless paging: {LAST_PAGE} pages share one time of activity")

    def _walk_census(self) -> Listing:
        cursor, ledger = self._cursor, self._crawl.ledger
        if cursor.census_from is None:
            return
        held = sorted(n for n in ledger.missing_from(set()) if n >= cursor.census_from)
        for start in range(0, len(held), PAGE_SIZE):
            ids = held[start : start + PAGE_SIZE]
            found = self._questions.look_up(ids, with_body=False)
            self._offer(question for question, *_ in found.values())
            ledger.want(n for n in ids if n not in found)
            cursor.census_from = ids[-1] + 1
            yield
        cursor.census_from, cursor.census_at = None, self._crawl.started

    def _offer(self, questions: Iterable[Question]) -> None:
        for question in questions:
            has_accepted = question.accepted_answer_id is not None
            self._crawl.ledger.offer(
                question.question_id, question.fingerprint, question.last_activity_date, has_accepted=has_accepted
            )
