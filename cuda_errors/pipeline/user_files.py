"""Find the files under a path that a user named, or in the inbox."""

import os
from pathlib import Path

from cuda_errors.home import SAMPLE, Home
from cuda_errors.problems import UserError
from cuda_errors.sources import is_litter

_STILL_DOWNLOADING = {".part", ".partial", ".crdownload", ".tmp"}


def files_under(path: Path, home: Home) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        odd = "not a regular file or a folder; save the data to a file first"
        raise UserError(f"{path}: {odd if path.exists() else 'no such file or folder'}")
    found: list[Path] = []
    ours, visited = {SAMPLE, *home.own_entries()}, set()
    # A folder that cannot be listed, or a broken link, is handed on like a file: it is reported and the rest goes on.
    for folder, folders, files in os.walk(path, onerror=lambda e: found.append(Path(e.filename)), followlinks=True):
        real = Path(folder).resolve()
        for names in (folders, files):
            names[:] = sorted(name for name in names if real not in visited and _is_input(real / name, ours))
        visited.add(real)
        found.extend(file for name in files if (file := Path(folder, name)).is_file() or not file.exists())
    return sorted(found)


def _is_input(path: Path, ours: set[Path]) -> bool:
    return not (is_litter(path.name) or path.suffix.lower() in _STILL_DOWNLOADING or path in ours)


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
