"""Space out the requests to one host, and keep the pauses that it asks for."""

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from pathlib import Path
from time import sleep

from cuda_errors.sources.live.faults import Paused
from cuda_errors.store.atomic import write_atomically

LONGEST_WAIT_SECONDS = 120
"""A longer pause ends this source's fetch, so that the other sources and the build need not wait."""
_LONGEST_PAUSE_SECONDS = 24 * 3600
_MOST_SLOWING = 4


class Pacer:
    """A pause is kept in a file, so that it also binds the next run and other sources on the same host."""

    def __init__(self, rate: float, pause_file: Path, progress: Callable[[str], None]) -> None:
        self._interval = 1 / rate
        self._slowing = 1.0
        self._last_request = float("-inf")
        self._pause_file = pause_file
        self._progress = progress
        try:
            self._paused_until: datetime | None = datetime.fromisoformat(pause_file.read_text()).astimezone(UTC)
        except (FileNotFoundError, ValueError):
            self._paused_until = None

    def wait_turn(self) -> None:
        if self._paused_until:
            self._sit_out(self._paused_until)
        if (seconds := self._last_request + self._interval * self._slowing - time.monotonic()) > 0:
            sleep(seconds)
        self._last_request = time.monotonic()

    def pause(self, seconds: float) -> None:
        self._paused_until = datetime.now(UTC) + timedelta(seconds=min(max(seconds, 0), _LONGEST_PAUSE_SECONDS))
        write_atomically(self._pause_file, self._paused_until.isoformat().encode())

    def slow_down(self) -> None:
        self._slowing = min(self._slowing * 1.5, _MOST_SLOWING)

    def keep_apart(self, seconds: float) -> None:
        self._interval = max(self._interval, seconds)

    def _sit_out(self, until: datetime) -> None:
        seconds = (until - datetime.now(UTC)).total_seconds()
        if seconds > LONGEST_WAIT_SECONDS:
            raise Paused(
                f"rate limit: the site wants no requests before {until:%Y-%m-%d %H:%M:%S} UTC; "
                "the first refresh after that carries on"
            )
        if seconds > 2:
            self._progress(f"waiting {seconds:.0f} s, as the site asks")
        sleep(max(seconds, 0))
        self._paused_until = None
        self._pause_file.unlink(missing_ok=True)


def retry_after(header: str) -> float | None:
    """The seconds in a Retry-After header, which holds a number or a date."""
    if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", header):
        return float(header)
    try:
        return (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
    except (TypeError, ValueError):
        return None
