"""Notice a list that never ends."""

from collections.abc import Hashable, Iterable

from cuda_errors.sources.live.faults import RequestFault

_MOST_REPEATED_PAGES = 3


class PagingGuard:
    """Watches the pages of one list."""

    def __init__(self, most_pages: int = 20_000) -> None:
        self._most_pages = most_pages
        self._pages = 0
        self._repeated_pages = 0
        self._seen: set[Hashable] = set()

    def check(self, url: str, rows: Iterable[Hashable]) -> None:
        """Call it for each page that promises another, with what identifies its rows."""
        before = len(self._seen)
        self._seen.update(rows)
        self._pages += 1
        self._repeated_pages = 0 if len(self._seen) > before else self._repeated_pages + 1
        if self._repeated_pages >= _MOST_REPEATED_PAGES:
            raise RequestFault(f"{url}: endless paging: {_MOST_REPEATED_PAGES} pages in a row held nothing new")
        if self._pages >= self._most_pages:
            raise RequestFault(f"{url}: endless paging: still no end after {self._most_pages:,} pages")
