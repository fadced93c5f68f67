"""Find out from a forum's lists which topics to fetch.

Three walks feed the ledger. The head of each list shows what was bumped. The solved sweep shows marks, which bump
nothing. The census, a walk of everything, is the first crawl and later shows what has been deleted.
"""

import re
from functools import partial

from msgspec import Struct, field

from cuda_errors.sources.discourse.client.categories import Categories
from cuda_errors.sources.discourse.client.pages import LATEST, ListPages, Page
from cuda_errors.sources.discourse.client.topics import Topics
from cuda_errors.sources.discourse.client.walking import PageLimit, Walk, Walker
from cuda_errors.sources.live.api import Access, Response
from cuda_errors.sources.live.crawl import Crawl, Listing
from cuda_errors.sources.live.faults import Disallowed, RequestFault
from cuda_errors.sources.live.ledger import DAILY, DAY, HOUR
from cuda_errors.sources.live.token import Token

_ADVICE = {
    401: "The forum wants a login",
    403: "The forum wants a login or has blocked this crawler; nothing is taken as deleted",
    404: "Is this the address of a Discourse forum, or of one of its categories or tags?",
}
_OVERLAP_SECONDS = HOUR
_CENSUS_EVERY_SECONDS = 7 * DAY
# A deletion moves later rows up a page, past a walk in progress. So a walk that found topics is repeated.
_MOST_PASSES = 3
_LONGEST_HEAD_PAGES = 100


class Sweep(Walk):
    solved: set[int] = field(default_factory=set)
    rows_show_marks: bool = False
    """Then the marks count, in case the server ignores the filter."""


class Census(Walk):
    passes: int = 0
    found_topics: bool = False
    seen: set[int] = field(default_factory=set)
    seen_categories: set[int] = field(default_factory=set)
    expected_topics: int | None = None


class Cursor(Struct):
    watermarks: dict[str, float] = {}
    """The newest bump accounted for in each list: the main one, and the muted categories that it leaves out."""
    sweep: Sweep | None = None
    swept_at: float = 0
    unswept: set[int] = set()
    """Solved topics that were looked up because the last sweep lacked them. No list shows an unlisted one."""
    census: Census | None = None
    census_at: float = 0
    category_names: dict[int, str] = {}


def crawl_forum(crawl: Crawl, base_url: str, part: str, token: Token, api_username: str) -> None:
    headers = {"Api-Key": token.value, "Api-Username": api_username} if token else {}
    api = crawl.connect(Access(base_url, token, headers, pause_asked=_pause_asked, advice=_ADVICE))
    cursor = crawl.cursor(Cursor)
    pages = ListPages(api, crawl, part)
    categories = Categories(api, cursor.category_names, crawl.progress)
    lister = Lister(crawl, cursor, pages, categories, part)
    topics = Topics(api, crawl.ledger, pages, categories, base_url)
    api.obey_robots()
    crawl.run(lister.listing(), topics.fetch, list_ahead=True)


def _pause_asked(response: Response) -> float | None:
    seconds = response.field("extras", "wait_seconds") if response.status == 429 else None
    return seconds if isinstance(seconds, int | float) else None


class _NoSolvedPlugin(Exception):
    pass


class Lister:
    def __init__(self, crawl: Crawl, cursor: Cursor, pages: ListPages, categories: Categories, part: str) -> None:
        self._crawl = crawl
        self._ledger = crawl.ledger
        self._cursor = cursor
        self._pages = pages
        self._categories = categories
        self._part = part
        self._walker = Walker(crawl, pages, categories)
        self._plan()
        self._estimate()

    def listing(self) -> Listing:
        for _ in self._walk():
            self._estimate()
            yield
        self._estimate()

    def _plan(self) -> None:
        cursor, now, recheck = self._cursor, self._crawl.started, self._crawl.recheck
        cursor.watermarks = {_in_latest_view(path): at for path, at in cursor.watermarks.items()}
        if not cursor.watermarks:
            # The first census reads every row's mark.
            cursor.swept_at = now
        elif recheck or (not (cursor.sweep and cursor.sweep.lists) and now - cursor.swept_at >= DAILY):
            cursor.sweep = Sweep(list(cursor.watermarks))
        for walk in filter(None, (cursor.sweep, cursor.census)):
            walk.lists = [_in_latest_view(path) for path in walk.lists or cursor.watermarks]
            walk.page = max(0, walk.page - 1)
        if not cursor.census and (recheck or now - cursor.census_at >= _CENSUS_EVERY_SECONDS):
            cursor.census = Census([self._pages.main])

    def _estimate(self) -> None:
        census = self._cursor.census
        if not census or self._cursor.census_at:
            self._crawl.unlisted_threads = 0
        elif census.expected_topics and census.expected_topics > len(census.seen):
            self._crawl.unlisted_threads = census.expected_topics - len(census.seen)
        else:
            self._crawl.unlisted_threads = 0 if census.passes and len(census.lists) == 1 else None

    def _walk(self) -> Listing:
        # A list without a watermark has yet to be reached by the census.
        for path in [path for path, at in self._cursor.watermarks.items() if at or not self._cursor.census]:
            try:
                yield from self._walk_head(path)
            except PageLimit:
                self._leave_to_census(path)
        if self._cursor.sweep:
            yield from self._walk_solved(self._cursor.sweep)
        if self._cursor.census:
            yield from self._walk_census(self._cursor.census)

    def _walk_head(self, path: str) -> Listing:
        watermark = self._cursor.watermarks[path]
        newest = watermark
        for _ in range(_MOST_PASSES):
            pages_read, found_news = 0, False
            for page in self._walker.pages_from(path, 0):
                is_news = self._offer(page)
                pages_read, found_news, newest = pages_read + 1, found_news or is_news, max(newest, self._newest(page))
                is_behind = page.bumps and page.bumps[-1] <= watermark - (_OVERLAP_SECONDS if is_news else 0)
                if not page.has_more or is_behind:
                    break
                if pages_read >= _LONGEST_HEAD_PAGES:
                    raise PageLimit
                yield
            if pages_read < 2 or not found_news:
                break
        self._cursor.watermarks[path] = newest
        yield

    def _leave_to_census(self, path: str) -> None:
        """A census can pass the page limit and carry on in the next run, which the walk of a list's head cannot."""
        self._cursor.census, self._cursor.census_at = Census([self._pages.main]), 0
        self._cursor.watermarks[path] = self._newest(self._pages.get(path, 0))

    def _walk_solved(self, sweep: Sweep) -> Listing:
        try:
            yield from self._sweep(sweep)
        except RequestFault as fault:
            if not isinstance(fault, Disallowed) and fault.status not in (400, 404, 422):
                raise
            self._crawl.progress(f"the solved list is not to be had, so marks are seen weekly: {fault}")
        except _NoSolvedPlugin:
            pass
        self._cursor.sweep, self._cursor.swept_at = None, self._crawl.started

    def _sweep(self, sweep: Sweep) -> Listing:
        while sweep.lists:
            is_cut = yield from self._walker.read(sweep, partial(self._take_solved_page, sweep), solved=True)
            self._walker.move_on(sweep, is_cut=is_cut)
        ledger = self._ledger
        missing = {n for n in ledger.missing_from(sweep.solved, sweep.whole_after) if ledger.held[n].has_accepted}
        ledger.want(missing - self._cursor.unswept)
        self._cursor.unswept = missing

    def _take_solved_page(self, sweep: Sweep, page: Page) -> None:
        held = self._ledger.held
        sweep.rows_show_marks |= any(row.has_accepted_answer is not None for row in page.rows)
        is_first_and_unmarked = page.number == 0 and page.rows and not sweep.rows_show_marks
        if is_first_and_unmarked and page.ids == self._pages.get(sweep.lists[0], 0).ids:
            raise _NoSolvedPlugin
        self._offer(page)
        rows = [row for row in page.rows if not 0 < row.active_at < self._ledger.since]
        solved = {row.id for row in rows if row.has_accepted_answer or not sweep.rows_show_marks}
        self._ledger.want(n for n in solved if n in held and not held[n].has_accepted)
        sweep.solved |= solved

    def _walk_census(self, census: Census) -> Listing:
        while census.lists:
            path = census.lists[0]
            is_cut = yield from self._walker.read(census, partial(self._take_census_page, census))
            is_split = is_cut and path == LATEST
            if census.found_topics and census.page > 1 and census.passes + 1 < _MOST_PASSES and not is_split:
                census.passes, census.page = census.passes + 1, 0
            else:
                if path == self._pages.main:
                    census.lists += self._watch_muted_lists(census)
                self._walker.move_on(census, is_cut=is_cut)
                census.passes = 0
            census.found_topics = False
        if not census.seen:
            self._crawl.progress(f"{self._pages.main} lists no topics")
        self._ledger.want(self._ledger.missing_from(census.seen, census.whole_after))
        self._cursor.census, self._cursor.census_at = None, self._crawl.started

    def _take_census_page(self, census: Census, page: Page) -> None:
        path, watermarks = census.lists[0], self._cursor.watermarks
        if (path == self._pages.main or path in watermarks) and not watermarks.get(path):
            watermarks[path] = self._newest(page)
        census.found_topics |= any(not self._ledger.knows(n) and n not in census.seen for n in page.ids)
        self._offer(page)
        census.seen_categories.update(r.category_id for r in page.rows if r.category_id is not None and not r.is_pinned)
        if page.has_more and census.expected_topics is None and not (self._part or self._ledger.since):
            census.expected_topics = sum(category.topic_count or 0 for category in self._categories.all())

    def _watch_muted_lists(self, census: Census) -> list[str]:
        """The lists of categories that have topics, none of which the main list has shown."""
        categories = self._categories.within(self._part)
        paths = [c.list_path for c in categories if c.id not in census.seen_categories and c.topic_count != 0]
        watermarks = self._cursor.watermarks
        self._cursor.watermarks = {path: watermarks.get(path, 0) for path in (self._pages.main, *paths)}
        return paths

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


def _in_latest_view(path: str) -> str:
    """An older crawl state holds a category's bare address."""
    return re.sub(r"^(/c/[^/]+/[0-9]+)\.json$", r"\1/l/latest.json", path)
