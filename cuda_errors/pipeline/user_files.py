"""Find the files under a path that a user named, or in the inbox."""

import os
from collections.abc import Iterator
from pathlib import Path

from cuda_errors.home import SAMPLE, Home
from cuda_errors.problems import UserError
from cuda_errors.sources import is_litter

_STILL_DOWNLOADING = {".part", ".partial", ".crdownload", ".tmp"}


def files_under(path: Path, home: Home) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.exists():
        raise UserError(f"{path}: no such file or folder")
    if not path.is_dir():
        raise UserError(f"{path}: not a regular file or a folder; save the data to a file first")
    ours = {SAMPLE, *home.own_entries()}
    return list(_walk(path, ours, visited=set()))


def _walk(folder: Path, ours: set[Path], visited: set[Path]) -> Iterator[Path]:
    real = folder.resolve()
    if real in visited:
        return
    visited.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        # Handed on like a file, so that it is reported and the rest goes on.
        yield folder
        return
    for entry in entries:
        path = Path(entry.path)
        if is_litter(entry.name) or path.suffix.lower() in _STILL_DOWNLOADING or real / entry.name in ours:
            continue
        if entry.is_dir():
            yield from _walk(path, ours, visited)
        elif entry.is_file() or not path.exists():
            # A broken link is handed on, so that it is reported.
            yield path


def stamp(path: Path) -> str:
    """Changes whenever the file is written, even if its size and modification time are put back."""
    try:
        status = path.stat()
    except OSError:
        return "unreadable"
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def origin_of(path: Path) -> str:
    """The path as text that can be stored: a file's name need not be UTF-8."""
    return os.fsencode(path).decode(errors="backslashreplace")
