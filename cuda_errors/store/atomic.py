"""Write a file so that a crash leaves the old one or the new one, whole."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL_SUFFIX = ".partial"
_OPEN_FILES_ARE_SHARED = os.name == "posix"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path to write, which takes `path`'s place if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + PARTIAL_SUFFIX)
    try:
        yield partial
        swap_in(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def swap_in(finished: Path, path: Path) -> None:
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    finished.replace(path)


def flush_meanwhile(unfinished: Path) -> None:
    """Start sending a large file to the disk, so that `swap_in` has little to wait for."""
    if not _OPEN_FILES_ARE_SHARED:
        return
    file = unfinished.open("rb+")

    def flush() -> None:
        with file:
            try:
                os.fsync(file.fileno())
            except OSError:
                # The system reports a lost write only once, so `swap_in` would take the file for whole.
                unfinished.unlink(missing_ok=True)
                raise

    threading.Thread(target=flush).start()


@contextmanager
def freeing_meanwhile(old: Path) -> Iterator[None]:
    """A replaced file is freed when it is last closed. For a large one that is slow, so another thread does it."""
    file = old.open("rb") if _OPEN_FILES_ARE_SHARED and os.access(old, os.R_OK) else None
    try:
        yield
    finally:
        if file:
            threading.Thread(target=file.close).start()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)
