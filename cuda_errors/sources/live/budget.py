"""How much one run may fetch from one source."""

import time
from collections.abc import Iterator

_LISTING_SHARE = 1 / 3
_FEWEST_PAGES, _MOST_PAGES = 20, 300


class Budget:
    def __init__(self, seconds: float, max_threads: int | None) -> None:
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._max_threads = max_threads
        self._threads = 0

    def count_thread(self) -> None:
        self._threads += 1

    def threads_allowed(self, most: int) -> int:
        return most if self._max_threads is None else min(most, self._max_threads - self._threads)

    @property
    def is_spent(self) -> bool:
        return self.threads_allowed(1) < 1 or time.monotonic() >= self._deadline

    def listing_turns(self) -> Iterator[int]:
        """One turn a page, for as long as listing may go on before the threads that it found get their share."""
        deadline = min(self._deadline, time.monotonic() + self._seconds * _LISTING_SHARE)
        for turn in range(max(_FEWEST_PAGES, self.threads_allowed(_MOST_PAGES))):
            if turn and time.monotonic() >= deadline:
                return
            yield turn
