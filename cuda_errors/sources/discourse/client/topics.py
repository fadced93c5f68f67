"""Fetch one whole topic, or find that it is gone."""

from itertools import count

import msgspec
from msgspec import Raw, Struct

from cuda_errors.sources.discourse.client.categories import Categories
from cuda_errors.sources.discourse.client.pages import LATEST, ListPages
from cuda_errors.sources.live.api import Api, Reply
from cuda_errors.sources.live.deletions import load_unless_gone
from cuda_errors.sources.live.faults import RequestFault, SourceFault
from cuda_errors.sources.live.ledger import NO_FINGERPRINT, Ledger
from cuda_errors.sources.live.storage import Fetched

_POSTS_A_REQUEST = 20
_MOST_PAGES = 2_000
_WITH_RAW = {"include_raw": "true"}


class _Post(Struct):
    id: int | None = None


class _Stream(Struct):
    posts: list[_Post]
    stream: list[int] | None = None
    is_mega_topic: bool | None = msgspec.field(default=None, name="isMegaTopic")


class _Posts(Struct):
    post_stream: _Stream

    @property
    def ids(self) -> set[int | None]:
        return {post.id for post in self.post_stream.posts}


class _Topic(_Posts):
    id: int
    category_id: int | None = None
    posts_count: int | None = None


class Topics:
    def __init__(self, api: Api, ledger: Ledger, pages: ListPages, categories: Categories, base_url: str) -> None:
        self._api = api
        self._ledger = ledger
        self._pages = pages
        self._categories = categories
        self._base_url = base_url

    def fetch(self, topic_id: int) -> Fetched | None:
        reply = load_unless_gone(topic_id, self._load, self._newest, self._ledger)
        if reply is None:
            return None
        topic = reply.value
        bundle = {
            "topic": Raw(reply.response.body),
            "post_pages": self._later_posts(topic),
            "category_name": self._categories.name_of(topic.category_id),
            "base_url": self._base_url,
        }
        # Anonymous readers can get a topic as it was a minute ago. The next list then has it fetched again.
        is_behind = topic.posts_count is not None and topic.posts_count < self._pages.listed_posts.get(topic_id, 0)
        return Fetched(bundle, reply.response, fingerprint=NO_FINGERPRINT if is_behind else None)

    def _newest(self) -> list[int]:
        return self._pages.get(LATEST, 0).ids

    def _load(self, topic_id: int) -> Reply[_Topic] | None:
        """None for whatever a deleted or private topic answers, a permalink to somewhere else included."""
        try:
            reply = self._api.get(f"/t/{topic_id}.json", _Topic, _WITH_RAW)
        except RequestFault as fault:
            if fault.status in (301, 404, 410) or (fault.status == 403 and fault.body.lstrip().startswith(b"{")):
                return None
            if fault.status == 403:
                self._stop_if_blocked()
            raise
        return reply if reply.value.id == topic_id else None

    def _stop_if_blocked(self) -> None:
        try:
            self._newest()
        except RequestFault as fault:
            raise SourceFault(str(fault)) from fault

    def _later_posts(self, topic: _Topic) -> list[Raw]:
        stream = topic.post_stream
        if stream.stream is None:
            is_cut = stream.is_mega_topic or (topic.posts_count or 0) > len(stream.posts)
            return self._by_page(topic) if is_cut else []
        try:
            return self._by_id(topic, stream.stream)
        except RequestFault as fault:
            if fault.status != 404:
                raise
            return self._by_page(topic)

    def _by_id(self, topic: _Topic, stream: list[int]) -> list[Raw]:
        pages, have = [], topic.ids
        missing = [post_id for post_id in stream if post_id not in have]
        while missing:
            asked = missing[:_POSTS_A_REQUEST]
            reply = self._api.get(f"/t/{topic.id}/posts.json", _Posts, {"post_ids[]": asked, **_WITH_RAW})
            # A server may cap its answer, so ask again for the rest. Those that it never gives have been deleted.
            given = reply.value.ids
            withheld = [post_id for post_id in asked if post_id not in given]
            if withheld != asked:
                pages.append(Raw(reply.response.body))
            missing[:_POSTS_A_REQUEST] = withheld if withheld != asked else []
        return pages

    def _by_page(self, topic: _Topic) -> list[Raw]:
        """Overshooting leads back to the last page, or on some servers to a 404."""
        pages: list[Raw] = []
        have = topic.ids
        for number in count(2):
            try:
                reply = self._api.get(f"/t/{topic.id}.json", _Posts, {"page": number, **_WITH_RAW})
            except RequestFault as fault:
                if fault.status == 404 and pages:
                    break
                raise
            if reply.value.ids <= have:
                break
            if number > _MOST_PAGES:
                raise RequestFault(f"{reply.response.url}: endless paging: no last post after {_MOST_PAGES:,} pages")
            have |= reply.value.ids
            pages.append(Raw(reply.response.body))
        return pages
