"""One run against one source. A client says how to list and how to fetch a thread; the rest is the same for all."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec

from cuda_errors.sources.live.api import Access, Api
from cuda_errors.sources.live.budget import Budget
from cuda_errors.sources.live.faults import Disallowed, RequestFault, SourceFault
from cuda_errors.sources.live.pacing import Pacer
from cuda_errors.sources.live.storage import Fetched, Storage
from cuda_errors.sources.reading import NotAThread

T = TypeVar("T")
FetchThread = Callable[[int], Fetched | None]
Listing = Iterator[None]
"""Offers a page of rows to the ledger, brings the cursor up to date, and yields."""

_MOST_FAILURES_IN_A_ROW = 10
_LONGEST_FAILING_SECONDS = 20
_MOST_PHANTOMS_IN_A_ROW = 50
_REPORT_SECONDS = 5


class Crawl:
    def __init__(
        self,
        rate: float,
        storage: Storage,
        budget: Budget,
        pause_folder: Path,
        *,
        recheck: bool,
        progress: Callable[[str], None],
    ) -> None:
        self.budget = budget
        self.ledger = storage.ledger
        self.recheck = recheck
        self.progress = progress
        self.started = time.time()
        self.faults: list[str] = []
        self.warnings: list[str] = []
        """What could not be had from a source that works."""
        self.threads_fetched = 0
        self.threads_gone = 0
        self.unlisted_threads: int | None = None
        """How many threads the client has yet to list, if it can tell. The client keeps this up to date."""
        self._rate = rate
        self._storage = storage
        self._pause_folder = pause_folder
        self._api: Api | None = None
        self._plan: list[int] = []
        self._new_failures = 0
        self._reported_at = time.monotonic()

    def connect(self, access: Access) -> Api:
        host = re.sub(r"[^\w.-]", "_", urlsplit(access.base_url).netloc)
        # A limit that was reached without a token says nothing about requests with one.
        pause_file = self._pause_folder / f"{host}.{'token' if access.token else 'anonymous'}.pause"
        self._api = Api(access, Pacer(self._rate, pause_file, self.progress), self.progress)
        return self._api

    def cursor(self, shape: type[T]) -> T:
        """The client's saved struct, to change in place. It is saved after the threads fetched so far are."""
        return self._storage.cursor(shape)

    def rows(self, url: str, items: list[msgspec.Raw], shape: type[T]) -> list[tuple[T, msgspec.Raw]]:
        """A list's rows with their bytes. A row of the wrong shape goes to the quarantine."""
        rows = []
        for number, item in enumerate(items, 1):
            try:
                rows.append((msgspec.json.decode(item, type=shape), item))
            except ValueError as error:
                self._storage.refuse_row(url, number, str(error))
                self.progress(f"{url}: row {number} is in quarantine: {error}")
        if len(items) > 1 and not rows:
            raise RequestFault(f"{url}: none of the list's {len(items)} rows has the expected shape")
        return rows

    def upcoming(self, most: int) -> list[int]:
        """The threads next in line, starting with the one asked for, for a client that fetches in batches."""
        return self._plan[: -self.budget.threads_allowed(most) - 1 : -1]

    def run(self, listing: Listing, fetch_thread: FetchThread, *, list_ahead: bool = False) -> None:
        """Take turns at listing and fetching, then spend what is left on threads that are due another look.

        `fetch_thread` returns None for a thread that is gone. A page is listed only when no thread waits, unless
        `list_ahead` asks for many at once, so that the most useful threads can be fetched first.
        """
        has_more, is_first = True, True
        while has_more:
            if list_ahead or not self.ledger.waiting():
                has_more = self._list(listing, self.budget.listing_turns() if list_ahead else range(1))
            if self.recheck and (is_first or not has_more):
                self.ledger.want_recent()
            is_first = False
            self._fetch_each(self.ledger.waiting(), fetch_thread)
            if self.budget.is_spent:
                return
        self._fetch_each(self.ledger.due(self.started), fetch_thread)
        self._fetch_each(self.ledger.to_retry(self.started, recheck=self.recheck), fetch_thread, is_retry=True)

    def _heartbeat(self) -> None:
        if self._storage.checkpoint_is_due:
            self._storage.checkpoint()
        if time.monotonic() - self._reported_at >= _REPORT_SECONDS:
            self._reported_at = time.monotonic()
            left = f"{'at least ' if self.unlisted_threads is None else ''}{self.threads_left or 0:,} left"
            self.progress(f"{self.threads_fetched:,} threads fetched, {left}, {self.requests:,} requests")

    @property
    def requests(self) -> int:
        return self._api.requests if self._api else 0

    @property
    def has_answered(self) -> bool:
        return bool(self._api and self._api.has_answered)

    @property
    def serves_no_threads(self) -> bool:
        """One bad thread, or threads that have failed before, say nothing about a site that has given others."""
        return not self.threads_fetched and (self._new_failures > 1 or bool(self.warnings and not self.ledger.held))

    @property
    def threads_left(self) -> int | None:
        queued = self.ledger.count_left()
        return (queued or None) if self.unlisted_threads is None else queued + self.unlisted_threads

    def close(self) -> None:
        if self._api:
            self._api.close()

    def _list(self, listing: Listing, turns: Iterable[int]) -> bool:
        """Says whether there is more to list."""
        try:
            for _ in turns:
                next(listing)
                self._heartbeat()
        except StopIteration:
            return False
        except RequestFault as fault:
            if fault.status in (401, 403) or not self.has_answered:
                raise
            # The site is up, so what has been listed can still be fetched.
            self.faults.append(str(fault))
            return False
        return True

    def _fetch_each(self, thread_ids: list[int], fetch_thread: FetchThread, *, is_retry: bool = False) -> None:
        self._plan = thread_ids[::-1]
        failures, phantoms, worked_at = 0, 0, time.monotonic()
        while self._plan and not self.budget.is_spent:
            thread_id = self._plan[-1]
            was_held = thread_id in self.ledger.held
            if cause := self._fetch_one(thread_id, fetch_thread):
                failures += 1
                self._new_failures += not is_retry
                is_slow = failures > 1 and time.monotonic() - worked_at > _LONGEST_FAILING_SECONDS
                if failures >= _MOST_FAILURES_IN_A_ROW or is_slow:
                    if is_retry:
                        return
                    raise SourceFault(f"stopped after {failures} threads in a row failed, the last with: {cause}")
            else:
                failures, worked_at = 0, time.monotonic()
                phantoms = 0 if was_held or thread_id in self.ledger.held else phantoms + 1
                if phantoms >= _MOST_PHANTOMS_IN_A_ROW:
                    raise SourceFault(f"stopped after {phantoms} listed threads in a row turned out not to exist")
            self._plan.pop()
            self._heartbeat()

    def _fetch_one(self, thread_id: int, fetch_thread: FetchThread) -> str | None:
        """Returns the cause if the thread could not be settled."""
        try:
            fetched = fetch_thread(thread_id)
        except RequestFault as fault:
            if fault.status == 401:
                raise
            return self._fail(thread_id, str(fault), is_lasting=isinstance(fault, Disallowed))
        if fetched is None:
            self._remove(thread_id)
            return None
        try:
            self._storage.add(thread_id, fetched)
        except NotAThread:
            # A staff key is still served a topic that has been deleted or made private.
            self._remove(thread_id)
            return None
        except ValueError as error:
            return self._fail(thread_id, f"{fetched.response.url}: {error}", is_lasting=True)
        self.threads_fetched += 1
        self.budget.count_thread()
        return None

    def _remove(self, thread_id: int) -> None:
        self.threads_gone += thread_id in self.ledger.held
        self._storage.remove(thread_id)

    def _fail(self, thread_id: int, cause: str, *, is_lasting: bool) -> str:
        if not is_lasting:
            self.warnings.append(f"thread {thread_id} was not fetched: {cause}")
        if self.ledger.fail(thread_id, is_lasting=is_lasting):
            self._storage.set_aside(thread_id, cause)
            self.progress(f"thread {thread_id} is in quarantine and will be tried once a day: {cause}")
        return cause
