"""The failures that a user can act on, and what to say of them."""

import errno
import os
import sqlite3
import sys
from pathlib import Path

# As text, since DuckDB and tantivy pass on the system's words and not its number.
_NO_ROOM = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)))


class UserError(Exception):
    """Shown as its message alone, without a traceback. The message names the file, the place and the cause."""


def explain(error: BaseException | None, folder: Path | None = None) -> str | None:
    """The message for this error or one that caused it, or None for a bug. `folder` is what was being written."""
    if error is None:
        return None
    message, first_line = str(error), str(error).partition("\n")[0]
    if isinstance(error, UserError):
        return message
    if any(words in message for words in _NO_ROOM):
        return f"{folder or 'The disk'}: no room to write. Free some, then try again. {first_line}"
    if isinstance(error, sqlite3.Error):
        return (
            f"{message}\nDagster's run history, in the home's dagster/ folder, could not be written. Is the disk full?"
        )
    # Importing DuckDB here would slow every command.
    if (duckdb := sys.modules.get("duckdb")) and isinstance(error, duckdb.Error):
        return f"{first_line}\nIf the warehouse is damaged, `cuda-errors refresh --full` builds it anew."
    return message if isinstance(error, OSError) else explain(error.__cause__, folder)
