"""The failure that a user can act on."""


class UserError(Exception):
    """Shown as its message alone, without a traceback. The message names the file, the place and the cause."""
