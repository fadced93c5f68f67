"""What reading a file yields besides records."""

from msgspec import Struct


class Unreadable(Exception):
    """The file cannot be read any further. The message is the cause."""


class Rejected(Struct, frozen=True):
    """A bad record, for quarantine."""

    position: str
    cause: str
    """Never quotes the record: causes are logged, where `forget` cannot reach."""
    excerpt: bytes
    """The record's text, cut at `limits.MAX_EXCERPT_BYTES`."""


class Notice(Struct, frozen=True):
    """A warning about the file as a whole. It does not repeat the file's name."""

    message: str


class CutOff(Notice, frozen=True):
    """The warning that a file ends too early."""


class LeftOut(Struct, frozen=True):
    """Sound data that is not a thread, such as a private message."""

    reason: str


class NextFile(Struct, frozen=True):
    """Stands between an archive's files, each of which is dated by itself."""


class Value(Struct):
    """A JSON value cut out of a file, before any source has looked at it."""

    body: bytes
    position: str
    may_name_site: bool = True
    """False for a format without links, where looking through the file for a site would be wasted."""
