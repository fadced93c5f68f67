"""The marts' tables, in the order in which they are built."""

from cuda_errors.schema.marts import errors, fixes, support
from cuda_errors.schema.marts.declaration import ALL_SITES

TABLES = (*support.TABLES, *fixes.TABLES, *errors.TABLES)

__all__ = ["ALL_SITES", "TABLES"]
