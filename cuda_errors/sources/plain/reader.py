"""Recognise and check threads in the plain format, and build a thread from their copies."""

import hashlib
from collections import Counter
from collections.abc import Collection
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.json import Decoder

from cuda_errors.model import Post, Record, Thread
from cuda_errors.problems import UserError
from cuda_errors.sources import json_text
from cuda_errors.sources.merging import Copy, accepted_in, add_up, first_given
from cuda_errors.sources.reading import Id, Kind, PostText, Reader, Title, dated, latest, utc, web_url
from cuda_errors.sources.sites import normalize_site


class _Message(Struct):
    author: str | None
    time: datetime
    markdown: PostText
    id: Id | str | None = None
    url: str | None = None
    edited: datetime | None = None
    accepted: bool | None = None
    deleted: bool = False

    @property
    def key(self) -> str:
        return str(self.id)

    @property
    def created(self) -> datetime:
        return utc(self.time)


class _Conversation(Struct):
    id: Id | Annotated[str, Meta(min_length=1)]
    title: Title
    posts: Annotated[list[_Message], Meta(min_length=1)]
    url: str | None = None
    category: str | None = None
    tags: list[str] | None = None
    closed: bool | None = None

    @property
    def events(self) -> list[datetime | None]:
        return [time for post in self.posts for time in (post.time, post.edited)]


class _Named(Struct):
    site: str | None = None


_CONVERSATION = Decoder(_Conversation, strict=False)
_NAMED = Decoder(_Named)


def _kind_of(keys: Collection[str]) -> Kind | None:
    return "thread" if "posts" in keys and "title" in keys else None


def _site_in(body: bytes) -> str | None:
    site = json_text.decode(_NAMED, body).site
    try:
        return normalize_site(site) if site else None
    except UserError:
        raise ValueError("`site` must be written like a host, such as chat.example.org") from None


def _number(name: int | str) -> int:
    """An id such as `GPU-17` gets a number that never changes, and is small enough for JavaScript."""
    text = str(name)
    is_number = isinstance(name, int) or (text.isascii() and text.isdigit() and len(text) < 19)
    return int(text) if is_number else int(hashlib.sha256(text.encode()).hexdigest()[:13], 16)


def _decode(body: bytes) -> _Conversation:
    conversation = json_text.decode(_CONVERSATION, body)
    seen = Counter[object]()
    for post in conversation.posts:
        if post.id is None:
            seen[post.author, post.created] += 1
            post.id = _number(f"{post.author} {post.created.isoformat()} {seen[post.author, post.created]}")
    if len({post.key for post in conversation.posts}) < len(conversation.posts):
        raise ValueError("two posts have the same `id`")
    return conversation


def _describe(site: str, body: bytes, keys: Collection[str]) -> Record:
    conversation = _decode(body)
    posts = conversation.posts
    record = Record(
        source="plain",
        site=site,
        thread_id=_number(conversation.id),
        body=body,
        post_count=sum(not post.deleted for post in posts),
        has_accepted=any(post.accepted for post in posts),
    )
    return dated(record, conversation.events, sorted(keys), [(post.key, post.edited, post.deleted) for post in posts])


def _copy(conversation: _Conversation) -> Copy[_Message]:
    return Copy(
        conversation.posts,
        latest(conversation.events),
        accepted=frozenset(_number(post.key) for post in conversation.posts if post.accepted),
        not_accepted=frozenset(_number(post.key) for post in conversation.posts if post.accepted is False),
    )


def _parse(site: str, body: bytes, others: list[bytes]) -> Thread:
    saved = [_decode(text) for text in (body, *others)]
    copies = [_copy(conversation) for conversation in saved]
    messages = sorted(add_up(copies), key=lambda message: message.created)
    deleted = {post.key for conversation in saved for post in conversation.posts if post.deleted}
    accepted, asker = accepted_in(copies), messages[0].author
    url = web_url(first_given(one.url for one in saved)) or f"https://{site}/"
    posts = [
        Post(
            post_number=number,
            source_post_id=message.key,
            url=web_url(message.url) or url,
            author=message.author or None,
            created_at=message.created,
            updated_at=message.edited and utc(message.edited),
            body=message.markdown,
            body_format="markdown",
            is_accepted=_number(message.key) in accepted,
            is_asker=number == 1 or (bool(asker) and message.author == asker),
        )
        for number, message in enumerate(messages, start=1)
        if message.key not in deleted
    ]
    accepted_number = next((post.post_number for post in posts if post.is_accepted), None)
    return Thread(
        site=site,
        thread_id=_number(saved[0].id),
        url=url,
        title=saved[0].title,
        created_at=messages[0].created,
        posts=posts,
        category=first_given(one.category for one in saved),
        tags=first_given(one.tags for one in saved) or [],
        is_closed=bool(first_given(one.closed for one in saved)),
        has_accepted=accepted_number is not None,
        accepted_post_number=accepted_number,
    )


READER = Reader(kind_of=_kind_of, describe=_describe, parse=_parse, site_in=_site_in)
