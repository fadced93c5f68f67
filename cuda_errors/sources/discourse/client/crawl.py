"""Find out from a forum's lists which topics to fetch.

Three walks feed the ledger. The head of each list shows what was bumped. The solved sweep shows marks, which bump
nothing. The census, a walk of everything, is the first crawl and later shows what has been deleted.
"""

from collections.abc import Iterator
from itertools import count

from msgspec import Struct

from cuda_errors.sources.discourse.client.categories import Categories
from cuda_errors.sources.discourse.client.pages import LATEST, ListPages, Page
from cuda_errors.sources.discourse.client.topics import Topics
from cuda_errors.sources.live.api import Access, Response
from cuda_errors.sources.live.crawl import Crawl, Listing
from cuda_errors.sources.live.faults import Disallowed, RequestFault
from cuda_errors.sources.live.ledger import DAILY, DAY, HOUR
from cuda_errors.sources.live.paging import PagingGuard
from cuda_errors.sources.live.token import Token

_ADVICE = {
    401: "The forum wants a login",
    403: "The forum wants a login or has blocked this crawler; nothing is taken as deleted",
    404: "Is this the address of a Discourse forum?",
}
_OVERLAP_SECONDS = HOUR
_CENSUS_EVERY_SECONDS = 7 * DAY
# A deletion moves later rows up a page, past a walk in progress. So a walk that found topics is repeated.
_MOST_PASSES = 3
_LONGEST_HEAD_PAGES = 100


class Sweep(Struct):
    page: int = 0
    solved: set[int] = set()
    rows_show_marks: bool = False
    """Then the marks count, in case the server ignores the filter."""


class Census(Struct):
    lists: list[str]
    """Those still to walk; `page` is the first one's."""
    page: int = 0
    passes: int = 0
    found_topics: bool = False
    seen: set[int] = set()
    seen_categories: set[int] = set()
    expected_topics: int | None = None


class Cursor(Struct):
    watermarks: dict[str, float] = {}
    """The newest bump accounted for in each list: /latest, and the muted categories that it leaves out."""
    sweep: Sweep | None = None
    swept_at: float = 0
    census: Census | None = None
    census_at: float = 0
    category_names: dict[int, str] = {}


def crawl_forum(crawl: Crawl, base_url: str, token: Token, api_username: str) -> None:
    headers = {"Api-Key": token.value, "Api-Username": api_username} if token else {}
    api = crawl.connect(Access(base_url, token, headers, pause_asked=_pause_asked, advice=_ADVICE))
    cursor = crawl.cursor(Cursor)
    pages = ListPages(api, crawl)
    categories = Categories(api, cursor.category_names, crawl.progress)
    lister = Lister(crawl, cursor, pages, categories)
    topics = Topics(api, crawl.ledger, pages, categories, base_url)
    api.obey_robots()
    crawl.run(lister.listing(), topics.fetch, list_ahead=True)


def _pause_asked(response: Response) -> float | None:
    seconds = response.field("extras", "wait_seconds") if response.status == 429 else None
    return seconds if isinstance(seconds, int | float) else None


class Lister:
    def __init__(self, crawl: Crawl, cursor: Cursor, pages: ListPages, categories: Categories) -> None:
        self._crawl = crawl
        self._ledger = crawl.ledger
        self._cursor = cursor
        self._pages = pages
        self._categories = categories
        self._plan()
        self._estimate()

    def listing(self) -> Listing:
        for _ in self._walk():
            self._estimate()
            yield
        self._estimate()

    def _plan(self) -> None:
        cursor, now, recheck = self._cursor, self._crawl.started, self._crawl.recheck
        if not cursor.watermarks:
            # The first census reads every row's mark.
            cursor.swept_at = now
        elif recheck or (not cursor.sweep and now - cursor.swept_at >= DAILY):
            cursor.sweep = Sweep()
        if cursor.census:
            cursor.census.page = max(0, cursor.census.page - 1)
        elif recheck or now - cursor.census_at >= _CENSUS_EVERY_SECONDS:
            cursor.census = Census([LATEST])

    def _estimate(self) -> None:
        census = self._cursor.census
        if not census or census.passes or self._cursor.census_at:
            self._crawl.unlisted_threads = 0
        elif census.expected_topics and census.expected_topics > len(census.seen):
            self._crawl.unlisted_threads = census.expected_topics - len(census.seen)
        else:
            self._crawl.unlisted_threads = None

    def _walk(self) -> Listing:
        for path in list(self._cursor.watermarks):
            yield from self._walk_head(path)
        if self._cursor.sweep:
            yield from self._walk_solved(self._cursor.sweep)
        if self._cursor.census:
            yield from self._walk_census(self._cursor.census)

    def _walk_head(self, path: str) -> Listing:
        watermark = self._cursor.watermarks[path]
        newest = watermark
        for _ in range(_MOST_PASSES):
            pages_read, found_news = 0, False
            for page in self._pages_from(path, 0):
                is_news = self._offer(page)
                pages_read, found_news, newest = pages_read + 1, found_news or is_news, max(newest, self._newest(page))
                if not page.has_more or _is_behind(page, watermark, is_news):
                    break
                if pages_read >= _LONGEST_HEAD_PAGES:
                    # A census can carry on in the next run, which this walk cannot.
                    self._cursor.census, found_news = Census([LATEST]), False
                    break
                yield
            if pages_read < 2 or not found_news:
                break
        self._cursor.watermarks[path] = newest
        yield

    def _walk_solved(self, sweep: Sweep) -> Listing:
        try:
            yield from self._sweep(sweep)
        except RequestFault as fault:
            if not isinstance(fault, Disallowed) and fault.status not in (400, 404, 422):
                raise
            self._crawl.progress(f"the solved list is not to be had, so marks are seen weekly: {fault}")
        self._cursor.sweep, self._cursor.swept_at = None, self._crawl.started

    def _sweep(self, sweep: Sweep) -> Listing:
        held = self._ledger.held
        for page in self._pages_from(LATEST, max(0, sweep.page - 1), solved=True):
            sweep.rows_show_marks |= any(row.has_accepted_answer is not None for row in page.rows)
            is_first_and_unmarked = page.number == 0 and page.rows and not sweep.rows_show_marks
            if is_first_and_unmarked and page.ids == self._pages.get(LATEST, 0).ids:
                # The forum has no solved plugin.
                return
            self._offer(page)
            solved = {row.id for row in page.rows if row.has_accepted_answer or not sweep.rows_show_marks}
            self._ledger.want(n for n in solved if n in held and not held[n].has_accepted)
            sweep.solved |= solved
            sweep.page = page.number + 1
            yield
        self._ledger.want([n for n, copy in held.items() if copy.has_accepted and n not in sweep.solved])

    def _walk_census(self, census: Census) -> Listing:
        while census.lists:
            path = census.lists[0]
            for page in self._pages_from(path, census.page):
                self._take_census_page(census, path, page)
                yield
            if census.found_topics and census.page > 1 and census.passes + 1 < _MOST_PASSES:
                census.passes += 1
            else:
                census.lists.pop(0)
                if path == LATEST:
                    census.lists += self._muted_lists(census)
            census.page, census.found_topics = 0, False
        self._ledger.want(self._ledger.held.keys() - census.seen)
        self._cursor.census, self._cursor.census_at = None, self._crawl.started

    def _take_census_page(self, census: Census, path: str, page: Page) -> None:
        if path not in self._cursor.watermarks and (page.rows or path == LATEST):
            self._cursor.watermarks[path] = self._newest(page)
        census.found_topics |= any(not self._ledger.knows(n) and n not in census.seen for n in page.ids)
        self._offer(page)
        census.seen_categories.update(row.category_id for row in page.rows if row.category_id is not None)
        census.page = page.number + 1
        if page.has_more and census.expected_topics is None:
            census.expected_topics = sum(category.topic_count or 0 for category in self._categories.all())

    def _muted_lists(self, census: Census) -> list[str]:
        """The lists of categories that have topics, none of which /latest has shown."""
        muted = [c for c in self._categories.all() if c.id not in census.seen_categories and c.topic_count != 0]
        paths = [category.list_path for category in muted] if census.seen_categories or not census.seen else []
        for path in self._cursor.watermarks.keys() - {LATEST, *paths}:
            del self._cursor.watermarks[path]
        return paths

    def _pages_from(self, path: str, first: int, *, solved: bool = False) -> Iterator[Page]:
        guard = PagingGuard()
        for number in count(first):
            try:
                page = self._pages.get(path, number, solved=solved)
            except RequestFault as fault:
                is_closed = isinstance(fault, Disallowed) or fault.status in (403, 404)
                if path != LATEST and is_closed:
                    return
                # Some servers end a list with a 404, but so may an outage.
                if fault.status == 404 and number and self._pages.get(path, 0).rows:
                    return
                raise
            yield page
            if not page.has_more:
                return
            guard.check(page.url, page.ids)

    def _offer(self, page: Page) -> bool:
        if self._cursor.census:
            self._cursor.census.seen.update(page.ids)
        is_news = [
            self._ledger.offer(
                row.id,
                row.fingerprint,
                row.active_at,
                has_accepted=row.has_accepted_answer,
                is_urgent=row.looks_like_error,
            )
            for row in page.rows
        ]
        return any(is_news)

    def _newest(self, page: Page) -> float:
        """A bump dated far in the future would hide all that follow it."""
        return max((row.active_at for row in page.rows if row.active_at < self._crawl.started + DAY), default=0)


def _is_behind(page: Page, watermark: float, is_news: bool) -> bool:
    """Old pinned topics lead the list, so only the others say how far back a page reaches."""
    unpinned = [row for row in page.rows if not (row.pinned or row.pinned_globally)]
    return bool(unpinned) and unpinned[-1].active_at <= watermark - (_OVERLAP_SECONDS if is_news else 0)
