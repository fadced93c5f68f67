"""Read a user's file, of whatever source and however it was saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cuda_errors.model import Record
from cuda_errors.problems import UserError
from cuda_errors.sources import limits
from cuda_errors.sources.files.content import Unreadable
from cuda_errors.sources.files.findings import CutOff, LeftOut, Notice, Rejected, Value
from cuda_errors.sources.files.formats import values_in
from cuda_errors.sources.files.records import RecordMaker
from cuda_errors.sources.files.site_choice import SiteChoice
from cuda_errors.sources.sites import normalize_site


def read_file(
    path: Path, *, site: str | None = None, tags: Sequence[str] = ("pytorch",)
) -> Iterator[Record | Rejected | Notice | LeftOut]:
    """Stream a file's records. `tags` filters Posts.xml only.

    Raises UserError when the site cannot be told, and, after yielding its bad records, for a file with no good one.
    """
    maker = RecordMaker(SiteChoice(path, normalize_site(site) if site else None))
    sound = bad_in_a_row = 0
    first_fault = ""
    try:
        for found in _findings(path, maker, tags):
            yield found
            if isinstance(found, Record | LeftOut):
                sound, bad_in_a_row = sound + 1, 0
            elif isinstance(found, Rejected):
                first_fault = first_fault or f"{found.position}: {found.cause}"
                bad_in_a_row += 1
                if bad_in_a_row == limits.MAX_BAD_RECORDS_IN_A_ROW:
                    raise Unreadable(f"{bad_in_a_row:,} records in a row are bad, the last because: {found.cause}")
            elif isinstance(found, CutOff):
                first_fault = first_fault or found.message
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror or error}") from None
    except Unreadable as error:
        if not sound:
            raise UserError(f"{path}: nothing readable: {error}") from None
        yield Rejected("the rest of the file", str(error), b"")
    if not sound:
        if first_fault:
            raise UserError(f"{path}: nothing readable: {first_fault}")
        yield Notice("the file holds no records")


def _findings(path: Path, maker: RecordMaker, tags: Sequence[str]) -> Iterator[Record | Rejected | Notice | LeftOut]:
    for found in values_in(path, tags):
        if isinstance(found, Value):
            yield from maker.make(found)
        else:
            yield found
