"""The ways in which a source can let a fetch down. Messages are for people and hold no token."""

import re

# An address that lists a hundred ids would crowd the cause out of a message.
_LONG_ADDRESS = re.compile(r"(https?://\S{110})\S*[^\s:…]")


class SourceFault(Exception):
    """The fetch cannot go on."""

    def __init__(self, message: str) -> None:
        super().__init__(_LONG_ADDRESS.sub(r"\1…", message))


class Paused(SourceFault):
    """The site wants no requests for longer than a run waits."""


class RequestFault(SourceFault):
    """One request failed for good. Others may still work."""

    def __init__(self, message: str, *, status: int | None = None, body: bytes = b"") -> None:
        super().__init__(message)
        self.status = status
        self.body = body


class Disallowed(RequestFault):
    """The site's robots.txt rules the request out, so it was not made."""
