"""The files inside a zip or tar archive. Nothing is unpacked to disk."""

import io
import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, cast

from cuda_errors.plain_text import one_line
from cuda_errors.sources import limits
from cuda_errors.sources.files.findings import Unreadable

# zipfile raises RuntimeError for a password and for a compression that it lacks.
DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, RuntimeError)
_DESKTOP_LITTER = {"thumbs.db", "desktop.ini", "__macosx"}

Opener = Callable[[], IO[bytes]]


class InputFile(NamedTuple):
    name: str
    """Its path inside an archive; empty for a file by itself."""
    folder: Path
    """Where it lies, or would if unpacked. The name may tell the site."""
    open: Opener


def is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _DESKTOP_LITTER


def files_in(path: Path) -> Iterator[InputFile]:
    """An archive's files, or else the file itself. Raises Unreadable."""
    path = Path(os.path.abspath(path))  # noqa: PTH100  (keeps a link's own name)
    members = _zip_members(path) if _is_zip(path) else _tar_members(path) if _is_tar(path) else None
    if members is None:
        yield InputFile("", path.parent, lambda: path.open("rb"))
        return
    folder = path.with_name(path.stem.removesuffix(".tar"))
    room = max(limits.GZIP_BYTES_OF_ANY_RATIO, path.stat().st_size * limits.MAX_GZIP_RATIO)
    try:
        for name, size, opener in members:
            if (room := room - size) < 0:
                raise Unreadable(f"the archive expands more than the limit of {limits.MAX_GZIP_RATIO} times")
            parts = PurePosixPath(name.replace("\\", "/").lstrip("/")).parts
            if not any(is_litter(part) for part in parts if part != ".."):
                yield InputFile(one_line(name, 200) or "?", folder.joinpath(*parts[:-1]), opener)
    except (*DAMAGE, OSError, UnicodeDecodeError) as error:
        raise Unreadable(f"the archive is cut off or damaged ({error})") from None


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


def _is_tar(path: Path) -> bool:
    with suppress(*DAMAGE), tarfile.open(path) as archive:
        return archive.next() is not None
    return False


def _zip_members(path: Path) -> Iterator[tuple[str, int, Opener]]:
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                yield member.filename, member.file_size, partial(archive.open, member)


def _tar_members(path: Path) -> Iterator[tuple[str, int, Opener]]:
    with tarfile.open(path) as archive:
        for member in archive:
            if member.isfile():
                opener = cast(Opener, partial(archive.extractfile, member))
                # Some files are read twice, and going back in a compressed tar means unpacking it from its start.
                if member.size <= limits.MAX_RECORD_BYTES:
                    opener = partial(io.BytesIO, opener().read())
                yield member.name, member.size, opener
        # tarfile takes a broken or missing header for the end, which should be padded with zeros.
        padding = cast(IO[bytes], archive.fileobj).read(limits.MIB)
        if not padding or padding.strip(b"\0"):
            raise tarfile.ReadError("a file's header is missing")
