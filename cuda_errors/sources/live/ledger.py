"""Which of a source's threads are up to date, and which are to be fetched next. It holds numbers only, no post text."""

import time
import zlib
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct

HOUR = 3600
DAY = 24 * HOUR
DAILY = 20 * HOUR
"""Short of a day, so that a daily run that starts a little early still does the day's work."""
RECENT_SECONDS = 30 * DAY
MOST_FAILURES = 3
NO_FINGERPRINT = 0
_SHORTEST_GAP, _LONGEST_GAP = 6 * HOUR, 365 * DAY


class Checked(Struct, array_like=True, gc=False):
    fingerprint: int
    active_at: int
    checked_at: int

    def due_at(self) -> int:
        """Edits and accepted marks grow rarer with age, so the gap is twice the time that the thread had been quiet."""
        return self.checked_at + min(max(2 * (self.checked_at - self.active_at), _SHORTEST_GAP), _LONGEST_GAP)


class Wanted(Struct, array_like=True, gc=False):
    fingerprint: int
    active_at: int
    is_urgent: bool
    failures: int = 0
    retry_at: int = 0


class Held(NamedTuple):
    """Our copy in the raw store."""

    observed_at: float
    is_complete: bool
    has_accepted: bool


def fingerprint_of(*listed: object) -> int:
    """Stands for what a list says of a thread; when it changes, the thread is fetched again."""
    return zlib.crc32(msgspec.json.encode(listed)) + 1


class Ledger:
    def __init__(
        self,
        checked: dict[int, Checked],
        queue: dict[int, Wanted],
        held: dict[int, Held],
        forgotten: set[int],
        *,
        since: float,
        is_part: bool,
    ) -> None:
        self.checked = checked
        self.queue = queue
        self.held = held
        self.forgotten = forgotten
        self.since = since
        self._is_whole_site = not (since or is_part)
        self._fetched: set[int] = set()
        for thread_id in forgotten:
            self.drop(thread_id)
        # The raw store is the truth: what it has lost is fetched again.
        self.want(checked.keys() - held.keys())

    def offer(
        self,
        thread_id: int,
        fingerprint: int,
        active_at: float,
        *,
        has_accepted: bool | None = None,
        is_urgent: bool = False,
    ) -> bool:
        """Take a row of a list, and queue its thread unless our copy is current. Says whether the row is news."""
        if thread_id in self.forgotten or 0 < active_at < self.since:
            return False
        if wanted := self.queue.get(thread_id):
            is_news = wanted.fingerprint != fingerprint
            wanted.fingerprint, wanted.active_at = fingerprint, int(active_at)
            return is_news
        held, checked = self.held.get(thread_id), self.checked.get(thread_id)
        if checked and checked.fingerprint == fingerprint:
            return False
        if held and not checked and _looks_current(held, active_at, has_accepted):
            self.checked[thread_id] = Checked(fingerprint, int(active_at), int(time.time()))
            return False
        self.queue[thread_id] = Wanted(fingerprint, int(active_at), is_urgent or held is not None)
        return True

    def want(self, thread_ids: Iterable[int]) -> None:
        """Queue threads whatever the lists say of them, unless this run has fetched them already."""
        for thread_id in thread_ids:
            if thread_id not in self.forgotten and thread_id not in self._fetched:
                self.queue[thread_id] = self._wanted(thread_id)

    def missing_from(self, listed: set[int], after: float = 0) -> set[int]:
        """The threads held that the source's list should have shown, if it is whole for activity `after` a time."""
        missing = self.held.keys() - listed
        if self._is_whole_site and not after:
            return missing
        # The site's other threads came from a file or another source.
        return {n for n in missing if n in self.checked and self.checked[n].active_at > after}

    def want_recent(self) -> None:
        newest = min(max((checked.active_at for checked in self.checked.values()), default=0), time.time())
        self.want([n for n, checked in self.checked.items() if checked.active_at >= newest - RECENT_SECONDS])

    def knows(self, thread_id: int) -> bool:
        return thread_id in self.held or thread_id in self.queue or thread_id in self.forgotten

    def waiting(self) -> list[int]:
        """The queued threads that have not failed yet: the urgent first, then the most recently active."""
        ranked = [(w.is_urgent, w.active_at, n) for n, w in self.queue.items() if not w.failures]
        return [thread_id for *_, thread_id in sorted(ranked, reverse=True)]

    def to_retry(self, started: float, *, recheck: bool) -> list[int]:
        failed = {n: w for n, w in self.queue.items() if w.failures and n not in self._fetched}
        return sorted(
            (n for n, w in failed.items() if recheck or w.retry_at <= started), key=lambda n: failed[n].failures
        )

    def due(self, now: float) -> list[int]:
        """The threads whose turn it is to be looked at again, the most recently active first."""
        ranked = [(c.active_at, n) for n, c in self.checked.items() if c.due_at() <= now and n not in self.queue]
        return [thread_id for _, thread_id in sorted(ranked, reverse=True)]

    def count_left(self) -> int:
        return sum(wanted.failures < MOST_FAILURES for wanted in self.queue.values())

    def settle(self, thread_id: int, held: Held, fingerprint: int | None, active_at: float | None) -> None:
        wanted = self._wanted(thread_id)
        self.checked[thread_id] = Checked(
            wanted.fingerprint if fingerprint is None else fingerprint,
            wanted.active_at if active_at is None else int(active_at),
            int(held.observed_at),
        )
        self.held[thread_id] = held
        self.queue.pop(thread_id, None)
        self._fetched.add(thread_id)

    def fail(self, thread_id: int, *, is_lasting: bool) -> bool:
        """Keep the thread for another run. Says whether this failure sets it aside, to be tried once a day."""
        wanted = self.queue[thread_id] = self._wanted(thread_id)
        was_aside = wanted.failures >= MOST_FAILURES
        wanted.failures = max(wanted.failures + 1, MOST_FAILURES if is_lasting else 0)
        self._fetched.add(thread_id)
        if wanted.failures >= MOST_FAILURES:
            wanted.retry_at = int(time.time()) + DAILY
        return wanted.failures >= MOST_FAILURES and not was_aside

    def drop(self, thread_id: int) -> None:
        for entries in (self.checked, self.queue, self.held):
            entries.pop(thread_id, None)

    def _wanted(self, thread_id: int) -> Wanted:
        checked = self.checked.get(thread_id) or Checked(NO_FINGERPRINT, 0, 0)
        return self.queue.get(thread_id) or Wanted(checked.fingerprint, checked.active_at, is_urgent=True)


def _looks_current(held: Held, active_at: float, has_accepted: bool | None) -> bool:
    """For a copy that came from a file, or from a crawl whose ledger is lost."""
    return held.is_complete and active_at < held.observed_at and has_accepted in (None, held.has_accepted)
