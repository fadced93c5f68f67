"""One writer at a time in a home."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from cuda_errors.home import Home

log = logging.getLogger(__name__)


def _lock(home: Home) -> FileLock:
    # The operating system frees it when its holder dies, so it cannot go stale. One thread may take it twice.
    return FileLock(home.root / ".lock", is_singleton=True)


@contextmanager
def writing(home: Home) -> Iterator[None]:
    """Wait for the home's lock and hold it."""
    lock = _lock(home.create())
    try:
        lock.acquire(blocking=False)
    except Timeout:
        log.info("Another refresh is writing to %s; waiting for it to finish", home.root)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def writing_if_idle(home: Home) -> Iterator[bool]:
    """Hold the lock if it is free, and say whether it was."""
    lock = _lock(home.create())
    try:
        lock.acquire(blocking=False)
    except Timeout:
        yield False
        return
    try:
        yield True
    finally:
        lock.release()
