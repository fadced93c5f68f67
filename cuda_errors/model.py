"""What a source hands on. Nothing downstream of these types knows which source a thread had."""

from datetime import datetime, timedelta
from typing import Literal

from msgspec import Struct

CLOCK_SLACK = timedelta(days=2)
"""A time further ahead of our clock than this is a mistake, not another time zone."""


class Record(Struct, kw_only=True):
    """One untouched piece of a source's data, with what is needed to order the copies of it."""

    source: str
    """The folder under sources/ that can parse `body`."""
    site: str
    thread_id: int
    body: bytes
    """UTF-8 JSON."""
    part: str = ""
    """Empty for the thread itself; a name such as `comment:17` for a reply that is delivered apart from it."""
    is_complete: bool = True
    post_count: int = 1
    has_accepted: bool = False
    latest_at: datetime | None = None
    """The latest past event anywhere in the record. The latest of a file's is that file's `observed_at`."""
    future_at: datetime | None = None
    """An event that the record dates well past the present."""
    outline: str = ""
    """Equal for two copies of which the later makes the earlier needless, such as those that differ only in views."""


class Post(Struct, kw_only=True):
    post_number: int
    source_post_id: str
    url: str
    author: str | None
    created_at: datetime
    body: str
    body_format: Literal["html", "markdown"]
    updated_at: datetime | None = None
    author_url: str | None = None
    license: str | None = None
    is_accepted: bool = False
    is_asker: bool = False
    is_staff: bool = False
    is_bot: bool = False
    is_comment: bool = False
    """A remark on another post that cannot itself be accepted, as on Stack Exchange."""
    reply_to_post_number: int | None = None
    likes: int = 0


class Thread(Struct, kw_only=True):
    site: str
    thread_id: int
    url: str
    title: str
    created_at: datetime
    posts: list[Post]
    category: str | None = None
    tags: list[str] = []
    is_complete: bool = True
    is_closed: bool = False
    has_accepted: bool = False
    """True also when the accepted post is missing from our copy."""
    accepted_post_number: int | None = None
    views: int | None = None
