"""A secret from the environment, and keeping it out of whatever is shown or written."""

import logging
import os
import re
from urllib.parse import quote

from cuda_errors.sources.live.faults import SourceFault


class Token(logging.Filter):
    """As a filter it blanks itself in httpx's log, which repeats addresses and response headers."""

    def __init__(self, value: str = "") -> None:
        super().__init__()
        self.value = value

    @classmethod
    def from_environment(cls, named: str, *usual: str) -> "Token":
        """The variable that the user `named`, which must be set; without one, the first of the `usual` that is."""
        for variable in [named] if named else usual:
            if value := os.environ.get(variable, "").strip():
                if not re.fullmatch(r"[!-~]+", value):
                    raise SourceFault(f"${variable} holds a space or a character that no token has")
                return cls(value)
        if named:
            raise SourceFault(f"${named}, which token_env names, is not set")
        return cls()

    def __bool__(self) -> bool:
        return bool(self.value)

    def hidden_in(self, text: str) -> str:
        if not self:
            return text
        return text.replace(self.value, "[token]").replace(quote(self.value, safe=""), "[token]")

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = self.hidden_in(record.getMessage()), None
        return True
