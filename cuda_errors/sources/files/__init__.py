"""Read a user's file, of whatever source and however it was saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from cuda_errors.model import Record
from cuda_errors.problems import UserError
from cuda_errors.sources import limits
from cuda_errors.sources.files.archives import InputFile, files_in
from cuda_errors.sources.files.findings import CutOff, LeftOut, NextFile, Notice, Rejected, Unreadable, Value
from cuda_errors.sources.files.formats import values_in
from cuda_errors.sources.files.records import RecordMaker
from cuda_errors.sources.files.site_choice import NoSite, SiteChoice

Finding = Record | Rejected | Notice | LeftOut | NextFile


def read_file(path: Path, *, site: str | None = None, tags: Sequence[str] = ("pytorch",)) -> Iterator[Finding]:
    """Stream the records of a file or an archive. `tags` filters Posts.xml only.

    Raises UserError when the site cannot be told, and, after yielding its bad records, for a file with no good one.
    """
    is_sound, first_fault = False, ""
    try:
        for file in files_in(path):
            for found in _read_member(file, site, tags) if file.name else _read(file, site, tags):
                yield found
                if isinstance(found, Record | LeftOut):
                    is_sound = True
                elif isinstance(found, Rejected):
                    first_fault = first_fault or f"{found.position}: {found.cause}"
                elif isinstance(found, CutOff):
                    first_fault = first_fault or found.message
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror or error}") from None
    except NoSite as error:
        raise UserError(f"{path}: {error}") from None
    except Unreadable as error:
        if not is_sound:
            raise UserError(f"{path}: nothing readable: {error}") from None
        yield Rejected("the rest of the file", str(error), b"")
    if not is_sound:
        if first_fault:
            raise UserError(f"{path}: nothing readable: {first_fault}")
        yield Notice("the file holds no records")


def _read(file: InputFile, site: str | None, tags: Sequence[str]) -> Iterator[Finding]:
    maker, bad_in_a_row = RecordMaker(SiteChoice(file, site)), 0
    for value in values_in(file, tags):
        for found in maker.make(value) if isinstance(value, Value) else [value]:
            yield found
            if isinstance(found, Record | LeftOut):
                bad_in_a_row = 0
            elif isinstance(found, Rejected) and (bad_in_a_row := bad_in_a_row + 1) == limits.MAX_BAD_RECORDS_IN_A_ROW:
                raise Unreadable(f"{bad_in_a_row:,} records in a row are bad, the last because: {found.cause}")


def _read_member(file: InputFile, site: str | None, tags: Sequence[str]) -> Iterator[Finding]:
    """As in a folder, one unreadable file costs only itself."""
    try:
        for found in _read(file, site, tags):
            if isinstance(found, Rejected):
                found = replace(found, position=f"{file.name}, {found.position}")
            elif isinstance(found, Notice):
                found = replace(found, message=f"{file.name}: {found.message}")
            yield found
    except Unreadable as error:
        yield Rejected(file.name, str(error), b"")
    yield NextFile()
