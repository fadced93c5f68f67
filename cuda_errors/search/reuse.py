"""Start an index from the published one without altering it, and only if it is whole."""

import json
import shutil
from pathlib import Path

from isal.isal_zlib import crc32

from cuda_errors.search.layout import FORMAT

_MANIFEST = "checksums.json"


def seal(folder: Path, known: dict[str, int]) -> None:
    """Record each file's checksum. `known` holds those of files that cannot have changed."""
    names = sorted(path.name for path in folder.iterdir() if path.suffix != ".lock")
    checksums = {name: known[name] if name in known else _checksum(folder / name) for name in names}
    (folder / _MANIFEST).write_text(json.dumps({"format": FORMAT, "files": checksums}))


def verified_files(folder: Path) -> dict[str, int]:
    """A sealed index's files with their checksums; none if it is missing, damaged or of another format."""
    try:
        manifest = json.loads((folder / _MANIFEST).read_text())
        files = dict(manifest["files"])
        whole = manifest["format"] == FORMAT and all(_checksum(folder / name) == crc for name, crc in files.items())
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    return files if whole else {}


def share_files(files: dict[str, int], previous: Path, target: Path) -> dict[str, int]:
    """Put the previous index's segments into `target`, and return the checksums of those, which never change."""
    segments = {name: crc for name, crc in files.items() if not name.endswith((".json", ".parquet"))}
    for name in files:
        if name.endswith(".json"):
            shutil.copyfile(previous / name, target / name)
    for name in segments:
        try:
            (target / name).hardlink_to(previous / name)
        except OSError:
            shutil.copyfile(previous / name, target / name)
    return segments


def _checksum(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            crc = crc32(chunk, crc)
    return crc
