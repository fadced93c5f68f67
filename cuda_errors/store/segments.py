"""The files that hold raw records.

Each record is a gzip member of its own. So a segment is an ordinary .gz file of JSON values, one record can be read
without the others, and one can be blanked without moving the rest.
"""

import os
import uuid
from pathlib import Path
from typing import BinaryIO, NamedTuple

from isal import isal_zlib

from cuda_errors.problems import UserError
from cuda_errors.store.atomic import PARTIAL_SUFFIX

_GZIP = 31
_HEADER_WITH_COMMENT = b"\x1f\x8b\x08\x10\0\0\0\0\0\xff"
_END_OF_EMPTY_MEMBER = b"\0\x03\0" + bytes(8)


class Location(NamedTuple):
    segment: str
    offset: int
    length: int


class Packed(NamedTuple):
    """A record still compressed, for a worker to unpack."""

    place: str
    member: bytes

    def unpack(self) -> bytes:
        try:
            return isal_zlib.decompress(self.member, _GZIP).removesuffix(b"\n")
        except isal_zlib.error as error:  # type: ignore[misc]  # the stub types the class as an instance
            raise _damaged(self.place, str(error)) from error


class SegmentWriter:
    """Writes under a scratch name until the manifest that lists its records is on disk."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / f"{uuid.uuid4().hex}.json.gz"
        self._partial = self._path.with_name(self._path.name + PARTIAL_SUFFIX)
        self._file: BinaryIO = self._partial.open("wb")

    def append(self, body: bytes) -> Location:
        member = isal_zlib.compress(body + b"\n", 1, _GZIP)
        location = Location(self._path.name, self._file.tell(), len(member))
        self._file.write(member)
        return location

    def sync(self) -> None:
        with self._file:
            self._file.flush()
            os.fsync(self._file.fileno())

    def finish(self) -> None:
        self._partial.replace(self._path)

    def discard(self) -> None:
        try:
            self._file.close()
        finally:
            self._partial.unlink(missing_ok=True)


def read(folder: Path, location: Location) -> Packed:
    path = folder / location.segment
    place = f"{path}, byte {location.offset}"
    try:
        with path.open("rb", buffering=0) as file:
            file.seek(location.offset)
            return Packed(place, file.read(location.length))
    except FileNotFoundError as error:
        raise _damaged(place, "the file is missing") from error


def blank(folder: Path, location: Location) -> None:
    """Overwrite a record with an empty member of the same length."""
    path = folder / location.segment
    if not path.exists():
        return
    padding = b" " * (location.length - len(_HEADER_WITH_COMMENT) - len(_END_OF_EMPTY_MEMBER))
    with path.open("rb+") as file:
        file.seek(location.offset)
        file.write(_HEADER_WITH_COMMENT + padding + _END_OF_EMPTY_MEMBER)
        file.flush()
        os.fsync(file.fileno())


def settle_partials(folder: Path, listed: set[str]) -> None:
    """After a crash: keep a scratch segment that the manifest lists, and remove one that it does not."""
    for partial in folder.glob(f"*{PARTIAL_SUFFIX}"):
        if partial.stem in listed:
            partial.replace(partial.with_suffix(""))
        else:
            partial.unlink()


def _damaged(place: str, cause: str) -> UserError:
    return UserError(
        f"{place}: a raw record cannot be read ({cause}). "
        "Restore the file from a backup, or import its original again with `refresh --full PATH`."
    )
