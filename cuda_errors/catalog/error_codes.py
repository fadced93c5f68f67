"""The catalogue's status codes: CUDA's errors, its libraries' statuses and the driver's Xids."""

from functools import cache

from cuda_errors.catalog.errors import error_types
from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.wordings import anchors
from cuda_errors.problems import UserError


class ErrorCode(Entry, kw_only=True, frozen=True):
    """The id is the canonical name: the `error_code` column, and the signature."""

    type: str
    number: int | None = None
    old_number: int | None = None
    """The CUDA runtime's number up to 10.0."""
    names: tuple[str, ...] = ()
    """Other names, such as the driver API's."""
    texts: tuple[str, ...] = ()
    """What the library prints for the code. A short one counts only after words such as "CUDA error:"."""
    meaning: str = ""

    @property
    def library(self) -> str:
        """`cuda`, `cublas`, `xid` and so on: whose numbering `number` belongs to."""
        name = self.id.lower()
        return next((prefix for prefix in ("cuda", "nccl", "xid") if name.startswith(prefix)), name.split("_")[0])

    def __post_init__(self) -> None:
        for field, wordings in (("id", (self.id,)), ("names", self.names), ("texts", self.texts)):
            try:
                for wording in wordings:
                    anchors(wording)
            except ValueError as error:
                raise ValueError(f"{field}: {error}") from error


@cache
def error_codes(catalog: Catalog) -> dict[str, ErrorCode]:
    codes = catalog.entries("error_codes", ErrorCode)
    for code in codes.values():
        if code.type not in error_types(catalog):
            file = next((file for file, text in catalog.home_files if code.id in text), "the catalogue")
            raise UserError(f"{file}: error_codes entry {code.id}: type: no error type has the id {code.type!r}")
    return codes
