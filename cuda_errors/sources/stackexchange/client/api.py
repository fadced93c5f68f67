"""Stack Exchange's API: its wrapper, `backoff`, the daily quota and the page cap."""

import re
import time
from typing import Any, NamedTuple

from msgspec import Raw, Struct

from cuda_errors.sources.live.api import Access, Response
from cuda_errors.sources.live.crawl import Crawl
from cuda_errors.sources.live.ledger import DAY
from cuda_errors.sources.live.token import Token

PAGE_SIZE = 100
LAST_PAGE = 25
"""Requests without a key are refused after this page."""
_THROTTLE_VIOLATION = 502
_UNSTATED_THROTTLE_SECONDS = 60


class _Wrapper(Struct):
    items: list[Raw]
    has_more: bool = False


class Page(NamedTuple):
    items: list[Raw]
    has_more: bool
    response: Response


class Site:
    def __init__(self, crawl: Crawl, api_url: str, key: Token, short_name: str) -> None:
        self._api = crawl.connect(Access(api_url, key, token_parameter="key", pause_asked=_pause_asked))
        self._always = {"site": short_name, "pagesize": PAGE_SIZE}

    def page(self, path: str, number: int = 1, *, with_body: bool = True, **parameters: Any) -> Page:
        body = {"filter": "withbody"} if with_body else {}
        reply = self._api.get(path, _Wrapper, {**self._always, **body, **parameters, "page": number})
        return Page(reply.value.items, reply.value.has_more, reply.response)


def joined(ids: list[int]) -> str:
    return ";".join(map(str, ids))


def _pause_asked(response: Response) -> float | None:
    if response.field("error_id") == _THROTTLE_VIOLATION:
        stated = re.search(r"in ([0-9]{1,9}) seconds", str(response.field("error_message")))
        return int(stated[1]) if stated else _UNSTATED_THROTTLE_SECONDS
    if response.field("quota_remaining") == 0:
        return DAY - time.time() % DAY
    backoff = response.field("backoff")
    return backoff if isinstance(backoff, int | float) else None
