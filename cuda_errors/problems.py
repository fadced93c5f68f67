"""The failure that a user can act on."""

HISTORY_ADVICE = "Dagster's run history, in the home's dagster/ folder, could not be written. Is the disk full?"


class UserError(Exception):
    """Shown as its message alone, without a traceback. The message names the file, the place and the cause."""
