"""Recognise and check Discourse's records."""

import re
from collections.abc import Collection
from datetime import datetime

from msgspec.json import Decoder

from cuda_errors.model import Record, Thread
from cuda_errors.sources import json_text
from cuda_errors.sources.discourse.parse import all_posts, build_thread, has_accepted, is_complete, is_shown
from cuda_errors.sources.discourse.shapes import Bundle, PostPage, Topic, TopicPost
from cuda_errors.sources.reading import Kind, NotAThread, Reader, is_plausible, latest
from cuda_errors.sources.sites import is_host

_TOPIC = Decoder(Topic, strict=False)
_BUNDLE = Decoder(Bundle, strict=False)
_PAGE = Decoder(PostPage, strict=False)
_FIRST_PAGE_POSTS = 20
_STARTS_AS_BUNDLE = re.compile(rb'\s*\{\s*"(?:topic|post_pages|base_url)"')
# The host in front of the path may be a CDN's. Post text cannot match: its quotes are escaped.
_AVATAR_HOST = re.compile(rb'"avatar_template"\s*:\s*"[^"]{0,200}?/user_avatar\\?/([\w.:-]{1,260})\\?/')


def _kind_of(keys: Collection[str]) -> Kind | None:
    if "post_stream" in keys:
        return "thread" if "title" in keys else "reply"
    return "thread" if "topic" in keys and "post_pages" in keys else None


def _site_in(body: bytes) -> str | None:
    avatar = _AVATAR_HOST.search(body)
    host = avatar[1].decode().lower() if avatar else ""
    return host if is_host(host) else None


def _describe(site: str, body: bytes, keys: Collection[str]) -> Record:
    if _kind_of(keys) == "reply" and "posts_count" not in keys:
        return _describe_page(site, body)
    bundle = _decode_bundle(body, is_bundle="post_stream" not in keys and "topic" in keys)
    topic = bundle.topic
    if topic.archetype == "private_message":
        raise NotAThread("private message")
    if topic.deleted_at:
        raise NotAThread("deleted topic")
    _check_posts(topic.post_stream.posts)
    if "topic" not in keys and _is_later_page(topic):
        return _describe_page(site, body)
    posts = all_posts(bundle, [])
    others = (*(topic.suggested_topics or ()), *(topic.related_topics or ()))
    times = [topic.last_posted_at, topic.bumped_at, topic.pinned_at]
    times += [time for other in others for time in (other.created_at, other.last_posted_at, other.bumped_at)]
    # We use these for nothing else, so an absurd one is no reason to refuse the topic.
    times = [time for time in times if time and is_plausible(time)]
    return Record(
        source="discourse",
        site=site,
        thread_id=topic.id,
        body=body,
        is_complete=is_complete(topic, posts),
        post_count=sum(map(is_shown, posts)),
        has_accepted=has_accepted(topic, posts),
        latest_at=latest([topic.created_at, *times, *_times(bundle.posts)]),
    )


def _is_later_page(topic: Topic) -> bool:
    """`/t/ID.json?page=2` looks like a topic, but must join the first page instead of replacing it."""
    return min(post.post_number for post in topic.post_stream.posts) > _FIRST_PAGE_POSTS


def _describe_page(site: str, body: bytes) -> Record:
    page = json_text.decode(_PAGE, body)
    posts = page.post_stream.posts
    if page.post_stream.stream is not None and any(post.post_number == 1 for post in posts):
        raise ValueError("the topic has no `title`")
    _check_posts(posts)
    thread_id = posts[0].topic_id if page.id is None else page.id
    if thread_id is None:
        raise ValueError("the posts name no topic: there is neither `id` nor `topic_id`")
    return Record(
        source="discourse",
        site=site,
        thread_id=thread_id,
        body=body,
        part=f"posts:{posts[0].id}-{posts[-1].id}",
        post_count=len(posts),
        latest_at=latest(_times(posts)),
    )


def _check_posts(posts: list[TopicPost]) -> None:
    if not posts:
        raise ValueError("the topic has no posts")
    ids: dict[int, int] = {}
    for post in posts:
        if ids.setdefault(post.post_number, post.id) != post.id:
            raise ValueError(f"two different posts have the number {post.post_number}")
        if post.cooked is None and post.raw is None and is_shown(post):
            raise ValueError(f"post {post.post_number} has no text: there is neither `cooked` nor `raw`")


def _times(posts: list[TopicPost]) -> list[datetime | None]:
    return [time for post in posts for time in (post.created_at, post.updated_at, post.deleted_at)]


def _decode_bundle(body: bytes, *, is_bundle: bool) -> Bundle:
    return json_text.decode(_BUNDLE, body) if is_bundle else Bundle(json_text.decode(_TOPIC, body))


def _parse(site: str, body: bytes, parts: list[bytes]) -> Thread:
    # Guessing the shape from the first key spares a pass over the body.
    guess = _STARTS_AS_BUNDLE.match(body) is not None
    try:
        bundle = _decode_bundle(body, is_bundle=guess)
    except ValueError:
        bundle = _decode_bundle(body, is_bundle=not guess)
    return build_thread(site, bundle, [json_text.decode(_PAGE, part) for part in parts])


READER = Reader(kind_of=_kind_of, describe=_describe, parse=_parse, site_in=_site_in, site_in_is_certain=False)
