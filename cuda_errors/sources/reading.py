"""What a source's `reader.py` provides, and the field types and checks that the readers share."""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from cuda_errors.model import CLOCK_SLACK, Record, Thread
from cuda_errors.sources import limits

Kind = Literal["thread", "reply"]

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Score = Annotated[int, Meta(ge=-(2**31), le=2**31 - 1)]
PostNumber = Annotated[int, Meta(ge=1, le=2**31 - 1)]
PostText = Annotated[str, Meta(max_length=limits.MAX_POST_CHARACTERS)]
Title = Annotated[str, Meta(max_length=limits.MAX_TITLE_CHARACTERS)]

_WEB_URL = re.compile(r"https?://[^\s<>\"\x00-\x1f\x7f]+")


class NotAThread(ValueError):
    """Sound data that we leave out on purpose. The message is the reason, such as `private message`."""


@dataclass(frozen=True)
class Reader:
    """A source is a folder under sources/ whose `reader.py` has one of these, named `READER`."""

    kind_of: Callable[[Collection[str]], Kind | None]
    """What an object with these top-level keys is, or None when it is not this source's."""
    describe: Callable[[str, bytes, Collection[str]], Record]
    """From site, body and keys. Raises ValueError for any body that `parse` could not take later."""
    parse: Callable[[str, bytes, list[bytes]], Thread]
    """From site, the thread's latest body, and its other bodies: earlier copies, the latest first, and replies."""
    site_in: Callable[[bytes], str | None]
    """The site that a body itself points to."""
    site_has_path: bool = False
    """Sites look like `github.com/OWNER/REPO` rather than a bare host."""
    site_in_is_certain: bool = True
    """False when `site_in` is only a hint, which `--site` and the folder's name overrule."""


def is_plausible(moment: datetime) -> bool:
    return 1970 < moment.year < 2100


def utc(moment: datetime) -> datetime:
    """A time without a zone is UTC. An absurd one is refused."""
    if not is_plausible(moment):
        raise ValueError(f"the time {moment.isoformat()} is outside the years 1971 to 2099")
    if moment.tzinfo is UTC:
        return moment
    return moment.replace(tzinfo=UTC) if moment.tzinfo is None else moment.astimezone(UTC)


def is_future(moment: datetime) -> bool:
    return moment > datetime.now(UTC) + CLOCK_SLACK


def latest(moments: Iterable[datetime | None]) -> datetime | None:
    """Of those that are past: one wrong year would else outrank every later edit and copy."""
    present = datetime.now(UTC) + CLOCK_SLACK
    return max((moment for moment in map(utc, filter(None, moments)) if moment <= present), default=None)


def dated(record: Record, moments: Iterable[datetime | None], *outline: object) -> Record:
    """The record with the times of its events, and a digest of whatever else makes it differ from another copy."""
    times = [utc(moment) for moment in moments if moment]
    last = max(times, default=None)
    record.latest_at, record.future_at = (latest(times), last) if last and is_future(last) else (last, None)
    shape = (record.is_complete, record.has_accepted, record.post_count, outline)
    record.outline = hashlib.sha256(msgspec.json.encode(shape)).hexdigest()[:12]
    return record


def web_url(url: str | None) -> str | None:
    """The address if it is safe to link to."""
    return url if url and _WEB_URL.fullmatch(url) else None
