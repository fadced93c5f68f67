"""Fetch one issue with all its comments, or find that it is gone."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any, NamedTuple

from msgspec import UNSET, Meta, Raw, Struct

from cuda_errors.sources.live.api import Api, Reply, Response
from cuda_errors.sources.live.crawl import Crawl
from cuda_errors.sources.live.deletions import load_unless_gone
from cuda_errors.sources.live.faults import RequestFault
from cuda_errors.sources.live.ledger import fingerprint_of
from cuda_errors.sources.live.paging import PagingGuard
from cuda_errors.sources.live.storage import Fetched
from cuda_errors.sources.reading import Id

PAGE_SIZE = 100
_MOST_COMMENT_PAGES = 200


class Issue(Struct):
    number: Id
    updated_at: Annotated[datetime, Meta(tz=True)]
    comments: int | None = None
    repository_url: str | None = None
    pull_request: Any = UNSET

    @property
    def is_pull_request(self) -> bool:
        return self.pull_request is not UNSET

    @property
    def fingerprint(self) -> int:
        return fingerprint_of(self.updated_at.timestamp(), self.comments)


class Copy(NamedTuple):
    issue: Issue
    body: Raw
    response: Response


class Issues:
    def __init__(self, api: Api, crawl: Crawl) -> None:
        self.listed: dict[int, Copy] = {}
        """The last page listed. A row is the whole issue, which saves a request."""
        self._api = api
        self._crawl = crawl

    def fetch(self, number: int) -> Fetched | None:
        copy = self.listed.pop(number, None) or load_unless_gone(number, self._load, self._newest, self._crawl.ledger)
        if copy is None:
            return None
        bundle = {"issue": copy.body, "comments": [] if copy.issue.comments == 0 else self._comments(number)}
        return Fetched(bundle, copy.response, copy.issue.fingerprint, copy.issue.updated_at.timestamp())

    def _load(self, number: int) -> Copy | None:
        """None for a deleted issue, and for one that now lives in another repository or as a discussion."""
        try:
            reply = self._api.get(f"/issues/{number}", Issue)
        except RequestFault as fault:
            if fault.status in (301, 404, 410):
                return None
            raise
        if reply.value.number != number or self._was_transferred(reply):
            return None
        return Copy(reply.value, Raw(reply.response.body), reply.response)

    def _was_transferred(self, reply: Reply[Issue]) -> bool:
        """A renamed repository redirects too, but takes its list along."""
        if not reply.response.was_redirected:
            return False
        return all(issue.repository_url != reply.value.repository_url for issue in self._newest_rows())

    def _newest(self) -> list[int]:
        return [issue.number for issue in self._newest_rows()]

    def _newest_rows(self) -> list[Issue]:
        reply = self._api.get("/issues", list[Raw], {"state": "all", "per_page": 10})
        return [issue for issue, _ in self._crawl.rows(reply.response.url, reply.value, Issue)]

    def _comments(self, number: int) -> list[Raw]:
        first = self._api.get(f"/issues/{number}/comments", list[Raw], {"per_page": PAGE_SIZE})
        pages = follow_links(self._api, first, PagingGuard(_MOST_COMMENT_PAGES))
        return [comment for page in pages for comment in page.value]


def follow_links(api: Api, page: Reply[list[Raw]], guard: PagingGuard) -> Iterator[Reply[list[Raw]]]:
    yield page
    while page.response.next_url:
        guard.check(page.response.url, (hash(bytes(row)) for row in page.value))
        page = api.get_url(page.response.next_url, list[Raw])
        yield page
