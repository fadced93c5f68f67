"""Read topic lists to their end, although a forum serves only so many pages of each."""

from collections.abc import Callable, Generator, Iterator
from itertools import count

from msgspec import Struct

from cuda_errors.sources.discourse.client.categories import Categories
from cuda_errors.sources.discourse.client.pages import LATEST, ListPages, Page
from cuda_errors.sources.live.crawl import Crawl
from cuda_errors.sources.live.faults import Disallowed, RequestFault
from cuda_errors.sources.live.ledger import DAY, HOUR
from cuda_errors.sources.live.paging import PagingGuard

_OLDEST_FIRST = "ascending=true"


class Walk(Struct):
    lists: list[str] = []
    """Those still to read, some with a query. `page` and `reached` are the first one's."""
    page: int = 0
    reached: float = 0
    """The oldest bump read."""
    limit_at: float = 0
    """Where the page limit ended the list that the first one carries on."""
    whole_after: float = 0
    """Some topics last bumped before this could not be listed."""


class PageLimit(Exception):
    """The list goes on, but the forum serves no more of it."""


class Walker:
    def __init__(self, crawl: Crawl, pages: ListPages, categories: Categories) -> None:
        self._crawl = crawl
        self._pages = pages
        self._categories = categories

    def read(self, walk: Walk, take: Callable[[Page], None], *, solved: bool = False) -> Generator[None, None, bool]:
        """Read on in the walk's first list. Says whether the page limit cut it short."""
        is_oldest_first = walk.lists[0].endswith(_OLDEST_FIRST)
        try:
            for page in self.pages_from(walk.lists[0], walk.page, solved=solved):
                take(page)
                walk.page, bumps = page.number + 1, page.bumps
                if not bumps:
                    is_read = False
                elif not is_oldest_first:
                    walk.reached, is_read = bumps[-1], 0 < bumps[-1] < self._crawl.ledger.since
                elif bumps[0] > bumps[-1]:
                    # The server ignores the order.
                    return True
                else:
                    is_read = bumps[-1] > walk.limit_at
                yield
                if is_read:
                    break
        except PageLimit:
            return True
        return False

    def move_on(self, walk: Walk, *, is_cut: bool) -> None:
        """Drop the first list. If it was cut short, put in its place the lists that hold the rest."""
        address = walk.lists.pop(0)
        path = address.partition("?")[0]
        limit_at, walk.limit_at, walk.page = walk.limit_at, 0, 0
        if not is_cut:
            return
        if address == LATEST and (categories := self._categories.all()):
            walk.lists = list(dict.fromkeys([*walk.lists, *(category.list_path for category in categories)]))
        elif address.endswith(_OLDEST_FIRST):
            walk.whole_after = max(walk.whole_after, limit_at)
            self._crawl.warnings.append(f"{path} is longer than the forum's page limit; some older topics are missing")
        else:
            # The filter counts whole days, so a day with too many topics is approached from the list's other end.
            days = int((self._crawl.started - HOUR - walk.reached) // DAY)
            has_gained = walk.reached and days > 0 and (not limit_at or walk.reached < limit_at)
            walk.lists.insert(0, f"{path}?bumped_before={days}" if has_gained else f"{path}?{_OLDEST_FIRST}")
            walk.limit_at = min(walk.reached or self._crawl.started, limit_at or self._crawl.started)

    def pages_from(self, address: str, first: int, *, solved: bool = False) -> Iterator[Page]:
        guard = PagingGuard()
        for number in count(first):
            try:
                page = self._pages.get(address, number, solved=solved)
            except RequestFault as fault:
                is_closed = isinstance(fault, Disallowed) or fault.status in (403, 404)
                if address != self._pages.main and is_closed:
                    return
                # Some servers end a list with a 404. An outage would fail the first page too.
                if fault.status not in (400, 404) or not number or not self._pages.get(address, 0, solved=solved).rows:
                    raise
                if fault.status == 400:
                    raise PageLimit from fault
                return
            yield page
            if not page.has_more:
                return
            guard.check(page.url, page.ids)
