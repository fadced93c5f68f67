"""Find out from a repository's issue list, least recently updated first, which issues to fetch.

The head walk reads on from where the last run stopped. `since` never reports a deletion, so now and then a census
reads the whole list and has the issues that it misses looked up.
"""

import time
from collections.abc import Generator, Iterator
from datetime import UTC, datetime

from msgspec import Raw, Struct, field

from cuda_errors.sources.github.client.issues import PAGE_SIZE, Copy, Issue, Issues, follow_links
from cuda_errors.sources.live.api import Access, Api, Reply, Response
from cuda_errors.sources.live.crawl import Crawl, Listing
from cuda_errors.sources.live.faults import RequestFault
from cuda_errors.sources.live.ledger import DAY
from cuda_errors.sources.live.paging import PagingGuard
from cuda_errors.sources.live.token import Token

_SECONDARY_LIMIT_SECONDS = 60
_ADVICE = {
    401: "Check the token",
    404: "Check the repository's name; a private one needs a token that may read it",
}
_OVERLAP_SECONDS = 60
_CENSUS_EVERY_SECONDS = 30 * DAY


class Walk(Struct):
    since: float = 0
    """Every issue updated before this has been offered to the ledger."""


class Census(Walk):
    seen: set[int] = set()


class Cursor(Struct):
    head: Walk = field(default_factory=Walk)
    census: Census | None = None
    census_at: float = 0


def crawl_repository(crawl: Crawl, base_url: str, labels: str, token: Token) -> None:
    headers = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
    if token:
        headers["Authorization"] = f"Bearer {token.value}"
    api = crawl.connect(Access(base_url, token, headers, pause_asked=_pause_asked, advice=_ADVICE))
    issues = Issues(api, crawl)
    lister = Lister(api, crawl, crawl.cursor(Cursor), issues, labels)
    lister.list_leftovers()
    crawl.run(lister.listing(), issues.fetch)


def _pause_asked(response: Response) -> float | None:
    reset = response.headers.get("x-ratelimit-reset", "")
    if response.headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(float(reset) - time.time(), 0) + 1
    if response.status == 429 or (response.status == 403 and "rate limit" in str(response.field("message")).lower()):
        return _SECONDARY_LIMIT_SECONDS
    return None


class Lister:
    def __init__(self, api: Api, crawl: Crawl, cursor: Cursor, issues: Issues, labels: str) -> None:
        self._api = api
        self._crawl = crawl
        self._cursor = cursor
        self._issues = issues
        self._labels = labels
        cursor.census_at = cursor.census_at or crawl.started
        if not cursor.census and (crawl.recheck or crawl.started - cursor.census_at >= _CENSUS_EVERY_SECONDS):
            cursor.census = Census()

    def list_leftovers(self) -> None:
        """Get again the rows of the page that the last run stopped in: one request, in place of one an issue."""
        ledger = self._crawl.ledger
        if waiting := ledger.waiting():
            self._keep_rows(self._first_page(min(ledger.queue[number].active_at for number in waiting)))

    def listing(self) -> Listing:
        cursor, ledger = self._cursor, self._crawl.ledger
        start = cursor.head.since
        if (yield from self._walk(cursor.head)):
            cursor.head.since = start
            yield from self._walk(cursor.head)
        if self._labels and not (cursor.head.since or ledger.since):
            self._crawl.progress(f"no issue has the label {self._labels}; is it spelt right?")
        if cursor.census:
            yield from self._walk(cursor.census)
            ledger.want(ledger.missing_from(cursor.census.seen))
            cursor.census, cursor.census_at = None, self._crawl.started

    def _walk(self, walk: Walk) -> Generator[None, None, bool]:
        """Says whether an issue moved to the end meanwhile, which can shift another past the walk."""
        updated: dict[int, datetime] = {}
        has_shifted = False
        for issues in self._pages(walk):
            has_shifted |= any(updated.setdefault(i.number, i.updated_at) != i.updated_at for i in issues)
            yield
        return has_shifted

    def _pages(self, walk: Walk) -> Iterator[list[Issue]]:
        while True:
            start = walk.since
            first = self._first_page(start)
            try:
                for page in follow_links(self._api, first, PagingGuard()):
                    yield self._take(walk, page)
                return
            except RequestFault as fault:
                # GitHub refuses to page very deep; a later `since` starts the count again.
                if fault.status != 422 or walk.since == start:
                    raise

    def _first_page(self, since: float) -> Reply[list[Raw]]:
        parameters = {"state": "all", "sort": "updated", "direction": "asc", "per_page": PAGE_SIZE}
        if since := max(since - _OVERLAP_SECONDS, self._crawl.ledger.since):
            parameters["since"] = f"{datetime.fromtimestamp(since, UTC):%Y-%m-%dT%H:%M:%SZ}"
        if self._labels:
            parameters["labels"] = self._labels
        page = self._api.get("/issues", list[Raw], parameters)
        # A renamed repository redirects every request, and a redirect counts against the quota.
        self._api.follow_move("/issues", page.response)
        return page

    def _keep_rows(self, page: Reply[list[Raw]]) -> list[tuple[Issue, Raw]]:
        rows = self._crawl.rows(page.response.url, page.value, Issue)
        self._issues.listed = {i.number: Copy(i, body, page.response) for i, body in rows if not i.is_pull_request}
        return rows

    def _take(self, walk: Walk, page: Reply[list[Raw]]) -> list[Issue]:
        rows = self._keep_rows(page)
        copies = self._issues.listed
        for issue, *_ in copies.values():
            self._crawl.ledger.offer(issue.number, issue.fingerprint, issue.updated_at.timestamp())
        if self._cursor.census:
            self._cursor.census.seen.update(copies)
        times = [issue.updated_at.timestamp() for issue, _ in rows]
        walk.since = max([walk.since, *(moment for moment in times if moment < self._crawl.started + DAY)])
        if walk is self._cursor.head and not page.response.next_url:
            self._crawl.unlisted_threads = 0
        return [issue for issue, _ in rows]
