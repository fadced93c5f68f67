"""Single pages of a forum's topic lists."""

import re
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import parse_qsl, quote

from msgspec import Raw, Struct

from cuda_errors.sources.live.api import Api
from cuda_errors.sources.live.crawl import Crawl
from cuda_errors.sources.live.faults import RequestFault
from cuda_errors.sources.live.ledger import fingerprint_of
from cuda_errors.sources.reading import Id

LATEST = "/latest.json"
_DEFAULT_PAGE, _LARGEST_PAGE = 30, 100
_LOOKS_LIKE_ERROR = re.compile(
    r"error|exception|traceback|assert|fail|crash|segfault|segmentation|out of memory|\boom\b|\bnan\b|mismatch"
    r"|\bcan(?:not|['’]?t)\b|\bcould(?: not|n['’]?t)\b|unable|undefined|invalid|illegal|unsupported|incompatible"
    r"|(?:not|n['’]t) (?:work|found|available|support|compiled|compatible|implemented|detect|match)|\bno module"
    r"|expected \w+.{0,80}\b(?:got|found)|no kernel image|\bhang(?:s|ing)?\b|timed? ?out|\bkilled\b|returns? false",
    re.IGNORECASE,
)


class Row(Struct):
    id: Id
    title: str | None = None
    created_at: datetime | None = None
    last_posted_at: datetime | None = None
    bumped_at: datetime | None = None
    posts_count: int | None = None
    highest_post_number: int | None = None
    category_id: int | None = None
    pinned: bool | None = None
    pinned_globally: bool | None = None
    has_accepted_answer: bool | None = None

    @property
    def is_pinned(self) -> bool:
        return bool(self.pinned or self.pinned_globally)

    @property
    def active_at(self) -> float:
        moment = self.bumped_at or self.last_posted_at or self.created_at
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() if moment else 0

    @property
    def fingerprint(self) -> int:
        posts = (self.posts_count, self.highest_post_number)
        return fingerprint_of(self.active_at, posts, self.title, self.category_id, bool(self.has_accepted_answer))

    @property
    def looks_like_error(self) -> bool:
        return bool(_LOOKS_LIKE_ERROR.search((self.title or "")[:300]))


class Page(NamedTuple):
    url: str
    number: int
    rows: list[Row]
    has_more: bool

    @property
    def ids(self) -> list[int]:
        return [row.id for row in self.rows]

    @property
    def bumps(self) -> list[float]:
        """Old pinned topics lead the list, so only the others say how far back a page reaches."""
        return [row.active_at for row in self.rows if not row.is_pinned]


class _TopicList(Struct):
    topics: list[Raw]
    more_topics_url: str | None = None


class _Listing(Struct):
    topic_list: _TopicList


def list_path(part: str) -> str:
    """A category's bare address may show its top topics. A tag's shows the latest, and robots.txt forbids its `/l`."""
    if not part:
        return LATEST
    return f"/{quote(part)}/l/latest.json" if part.startswith("c/") else f"/{quote(part)}.json"


class ListPages:
    def __init__(self, api: Api, crawl: Crawl, part: str) -> None:
        self.main = list_path(part)
        """The list of the forum, category or tag that the user named."""
        self.listed_posts: dict[int, int] = {}
        """Each topic's number of posts, as this run's lists gave it."""
        self._api = api
        self._crawl = crawl
        self._page_size = {"per_page": _LARGEST_PAGE}
        self._has_answered = False

    def get(self, address: str, number: int, *, solved: bool = False) -> Page:
        path, _, query = address.partition("?")
        # A category can have an order of its own.
        order = {} if address == LATEST else {"order": "activity"}
        parameters = {**order, **dict(parse_qsl(query)), **({"solved": "yes"} if solved else {}), "page": number}
        try:
            reply = self._api.get(path, _Listing, parameters | self._page_size)
        except RequestFault as fault:
            # Only a forum's first answer can be a refusal of `per_page`; a later 400 is its page limit.
            if fault.status not in (400, 422) or self._has_answered:
                raise
            reply = self._api.get(path, _Listing, parameters)
            self._page_size = {}
        self._has_answered = True
        self._api.follow_move(path, reply.response)
        listing, url = reply.value.topic_list, reply.response.url
        rows = [row for row, _ in self._crawl.rows(url, listing.topics, Row)]
        self.listed_posts.update((row.id, row.posts_count or 0) for row in rows)
        is_full = bool(listing.more_topics_url) or len(listing.topics) in (_DEFAULT_PAGE, _LARGEST_PAGE)
        return Page(url, number, rows, has_more=bool(rows) and is_full)
