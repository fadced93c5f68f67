"""Fetch questions with their answers and comments, a hundred at a time: the quota counts requests, not rows."""

from collections import defaultdict
from typing import Annotated, TypeVar

from msgspec import Meta, Raw, Struct

from cuda_errors.sources.live.crawl import Crawl
from cuda_errors.sources.live.faults import RequestFault, SourceFault
from cuda_errors.sources.live.ledger import fingerprint_of
from cuda_errors.sources.live.paging import PagingGuard
from cuda_errors.sources.live.storage import Fetched
from cuda_errors.sources.reading import Id
from cuda_errors.sources.stackexchange.client.api import LAST_PAGE, PAGE_SIZE, Page, Site, joined

T = TypeVar("T")


class Question(Struct):
    question_id: Id
    last_activity_date: Annotated[int, Meta(ge=0, lt=2**40)]
    title: str | None = None
    answer_count: int | None = None
    accepted_answer_id: int | None = None
    closed_date: int | None = None

    @property
    def fingerprint(self) -> int:
        state = (self.answer_count, self.accepted_answer_id, self.closed_date)
        return fingerprint_of(self.last_activity_date, self.title, state)


class _Answer(Struct):
    answer_id: int
    question_id: int


class _Comment(Struct):
    post_id: int


class Questions:
    def __init__(self, site: Site, crawl: Crawl, tag: str) -> None:
        self.listed: dict[int, tuple[Question, Raw, Page]] = {}
        """The last page listed. A row is the whole question, which saves a request."""
        self._site = site
        self._crawl = crawl
        self._tag = tag
        self._ready: dict[int, Fetched | None] = {}
        self._batch_size = PAGE_SIZE

    def fetch(self, question_id: int) -> Fetched | None:
        if question_id not in self._ready:
            try:
                self._ready = self._batch(self._crawl.upcoming(self._batch_size))
            except RequestFault:
                # One question may be the cause; smaller batches get the others past it.
                self._batch_size = max(1, self._batch_size // 2)
                raise
        return self._ready.pop(question_id)

    def look_up(self, ids: list[int], *, with_body: bool) -> dict[int, tuple[Question, Raw, Page]]:
        page = self._site.page(f"/questions/{joined(ids)}", with_body=with_body)
        rows = self._crawl.rows(page.response.url, page.items, Question)
        if page.has_more or len(rows) < len(page.items):
            raise RequestFault(f"{page.response.url}: the answer does not account for every question")
        return {question.question_id: (question, body, page) for question, body in rows}

    def _batch(self, ids: list[int]) -> dict[int, Fetched | None]:
        found = {n: self.listed.pop(n) for n in ids if n in self.listed}
        if unlisted := [n for n in ids if n not in found]:
            found |= self.look_up(unlisted, with_body=True)
        if missing := [n for n in ids if n not in found]:
            self._check_site_serves_questions()
            found |= self.look_up(missing, with_body=True)

        answers: dict[int, list[Raw]] = defaultdict(list)
        comments: dict[int, list[Raw]] = defaultdict(list)
        question_of = {n: n for n in found}
        answered = [n for n, (question, *_) in found.items() if question.answer_count != 0]
        for answer, body in self._children("/questions/{}/answers", answered, _Answer):
            answers[answer.question_id].append(body)
            question_of[answer.answer_id] = answer.question_id
        on_questions = self._children("/questions/{}/comments", list(found), _Comment)
        on_answers = self._children("/answers/{}/comments", [n for n in question_of if n not in found], _Comment)
        for comment, body in on_questions + on_answers:
            comments[question_of.get(comment.post_id, -1)].append(body)

        ready: dict[int, Fetched | None] = dict.fromkeys(ids)
        for n, (question, body, page) in found.items():
            bundle = {"question": body, "answers": answers[n], "comments": comments[n]}
            ready[n] = Fetched(bundle, page.response, question.fingerprint, question.last_activity_date)
        return ready

    def _check_site_serves_questions(self) -> None:
        """A deleted question is simply left out of an answer, so an API that gives nothing must not be believed."""
        page = self._site.page("/questions", with_body=False, tagged=self._tag)
        listed = [question.question_id for question, _ in self._crawl.rows(page.response.url, page.items, Question)]
        listed = [n for n in listed if n not in self._crawl.ledger.forgotten]
        if not listed or not self.look_up(listed[:5], with_body=False):
            raise SourceFault(f"{page.response.url}: the site serves no questions, so none is taken as deleted")

    def _children(self, path: str, ids: list[int], shape: type[T]) -> list[tuple[T, Raw]]:
        """All rows for these ids. Where they are too many for one call or for the page cap, ask for each half."""
        rows = self._within_page_cap(path.format(joined(ids)), shape) if 0 < len(ids) <= PAGE_SIZE else None
        if rows is not None or not ids:
            return rows or []
        if len(ids) == 1:
            raise RequestFault(f"{path.format(ids[0])}: endless paging: still no end after {LAST_PAGE} pages")
        middle = len(ids) // 2
        return self._children(path, ids[:middle], shape) + self._children(path, ids[middle:], shape)

    def _within_page_cap(self, path: str, shape: type[T]) -> list[tuple[T, Raw]] | None:
        rows: list[tuple[T, Raw]] = []
        guard = PagingGuard()
        for number in range(1, LAST_PAGE + 1):
            # Oldest first, so that a new row cannot shift the pages.
            page = self._site.page(path, number, sort="creation", order="asc")
            rows += self._crawl.rows(page.response.url, page.items, shape)
            if not page.has_more:
                return rows
            guard.check(page.response.url, map(bytes, page.items))
        return None
