"""A sign of life during long work."""

import time


class Every:
    """True when asked, at most once in so many seconds, and not before they have first passed."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._last = time.monotonic()

    def is_due(self) -> bool:
        if is_due := time.monotonic() - self._last >= self._seconds:
            self._last = time.monotonic()
        return is_due
