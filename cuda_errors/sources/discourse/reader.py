"""Recognise and check Discourse's records, and build a thread from them."""

import re
from collections.abc import Collection
from datetime import datetime
from urllib.parse import quote

from msgspec.json import Decoder

from cuda_errors.model import Post, Record, Thread
from cuda_errors.sources import json_text
from cuda_errors.sources.discourse.shapes import Bundle, PostPage, Solution, Topic, TopicPost
from cuda_errors.sources.merging import Copy, accepted_in, add_up, first_given
from cuda_errors.sources.reading import Kind, NotAThread, Reader, dated, is_plausible, latest, utc, web_url
from cuda_errors.sources.sites import is_host

_TOPIC = Decoder(Topic, strict=False)
_BUNDLE = Decoder(Bundle, strict=False)
_PAGE = Decoder(PostPage, strict=False)
_FIRST_PAGE_POSTS = 20
_REGULAR, _MODERATOR_ACTION = 1, 2
_LIKE = 2
_SYSTEM_USER = -1
_WITHDRAWN = re.compile(r"(?:<p>)?\((?:post|topic) (?:deleted|withdrawn) by author[^)<]{0,100}\)(?:</p>)?\s*")
# A slug of digits alone would be read as the topic's id.
_SLUG = re.compile(r"(?![0-9]+$)[\w%-]+", re.ASCII)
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


def _decode(body: bytes, keys: Collection[str]) -> Bundle | PostPage:
    if "post_stream" not in keys and "topic" in keys:
        return json_text.decode(_BUNDLE, body)
    if _kind_of(keys) != "reply" or "posts_count" in keys:
        topic = json_text.decode(_TOPIC, body)
        # `/t/ID.json?page=2` looks like a topic, but only continues one.
        is_later_page = min((post.post_number for post in topic.post_stream.posts), default=1) > _FIRST_PAGE_POSTS
        if not is_later_page or _why_left_out(topic):
            return Bundle(topic)
    return json_text.decode(_PAGE, body)


def _why_left_out(topic: Topic) -> str | None:
    if topic.archetype == "private_message":
        return "private message"
    return "deleted topic" if topic.deleted_at else None


def _describe(site: str, body: bytes, keys: Collection[str]) -> Record:
    bundle = _decode(body, keys)
    if isinstance(bundle, PostPage):
        return _describe_page(site, body, bundle)
    topic, posts = bundle.topic, bundle.posts
    if reason := _why_left_out(topic):
        raise NotAThread(reason)
    _check_posts(topic.post_stream.posts)
    record = Record(
        source="discourse",
        site=site,
        thread_id=topic.id,
        body=body,
        is_complete=_is_complete(topic, posts),
        post_count=len({post.post_number for post in posts if _is_shown(post)}),
        has_accepted=_has_accepted(topic, posts),
    )
    versions = [(post.id, post.edited) for post in posts]
    return dated(record, _events(bundle), sorted(keys), versions, topic.post_stream.stream)


def _describe_page(site: str, body: bytes, page: PostPage) -> Record:
    posts = page.post_stream.posts
    if page.post_stream.stream is not None and any(post.post_number == 1 for post in posts):
        raise ValueError("the topic has no `title`")
    _check_posts(posts)
    thread_id = posts[0].topic_id if page.id is None else page.id
    if thread_id is None:
        raise ValueError("the posts name no topic: there is neither `id` nor `topic_id`")
    part = f"posts:{posts[0].id}-{posts[-1].id}"
    record = Record(source="discourse", site=site, thread_id=thread_id, body=body, part=part, post_count=len(posts))
    return dated(record, _times(posts))


def _check_posts(posts: list[TopicPost]) -> None:
    if not posts:
        raise ValueError("the topic has no posts")
    ids: dict[int, int] = {}
    for post in posts:
        if ids.setdefault(post.post_number, post.id) != post.id:
            raise ValueError(f"two different posts have the number {post.post_number}")
        if post.cooked is None and post.raw is None and _is_shown(post):
            raise ValueError(f"post {post.post_number} has no text: there is neither `cooked` nor `raw`")


def _times(posts: list[TopicPost]) -> list[datetime | None]:
    return [time for post in posts for time in (post.created_at, post.updated_at, post.deleted_at)]


def _events(bundle: Bundle) -> list[datetime | None]:
    topic = bundle.topic
    others = (*(topic.suggested_topics or ()), *(topic.related_topics or ()))
    times = [topic.last_posted_at, topic.bumped_at, topic.pinned_at]
    times += [time for other in others for time in (other.created_at, other.last_posted_at, other.bumped_at)]
    # We use these for nothing else, so an absurd one is no reason to refuse the topic.
    return [topic.created_at, *(time for time in times if time and is_plausible(time)), *_times(bundle.posts)]


def _parse(site: str, body: bytes, others: list[bytes]) -> Thread:
    found = [_decode(text, json_text.members(text)) for text in (body, *others)]
    bundles = [one for one in found if isinstance(one, Bundle)]
    apart = [post for one in found if isinstance(one, PostPage) for post in one.post_stream.posts]
    if not bundles:
        raise ValueError("the record is a later page, not a topic")
    copies = [_copy(bundle) for bundle in bundles]
    by_number = {post.post_number: post for post in add_up(copies, apart)}
    posts = [by_number[number] for number in sorted(by_number)]
    topic = bundles[0].topic
    marked = accepted_in(copies) or {post.post_number for post in posts if post.accepted_answer and post in apart}
    deleted = {post.post_number for copy in copies for post in copy.posts}.difference(by_number)
    accepted = marked - deleted
    unplaced = [bundle for bundle, copy in zip(bundles, copies, strict=True) if not copy.accepted]
    base_url = (web_url(first_given(bundle.base_url for bundle in bundles)) or f"https://{site}").rstrip("/")
    slug = f"{topic.slug}/" if topic.slug and _SLUG.fullmatch(topic.slug) else ""
    url = f"{base_url}/t/{slug}{topic.id}"
    asker = _asker(topic, posts[0])
    return Thread(
        site=site,
        thread_id=topic.id,
        url=url,
        title=topic.title,
        created_at=utc(topic.created_at or posts[0].created_at),
        posts=[_post(post, url, base_url, asker, accepted) for post in posts if _is_shown(post)],
        category=_category(bundles),
        tags=[tag if isinstance(tag, str) else tag.name for tag in first_given(b.topic.tags for b in bundles) or ()],
        is_complete=_is_complete(topic, posts),
        is_closed=bool(first_given(bundle.topic.closed for bundle in bundles)),
        has_accepted=bool(accepted) or any(_has_accepted(b.topic, b.posts) for b in unplaced),
        accepted_post_number=min(accepted, default=None),
        views=first_given(bundle.topic.views for bundle in bundles),
    )


def _copy(bundle: Bundle) -> Copy[TopicPost]:
    topic, posts, latest_at = bundle.topic, bundle.posts, latest(_events(bundle))
    stream = set(topic.post_stream.stream or ())
    # A view of one user's posts, or a trimmed export, has a stream that is shorter than the topic.
    lists_all = len(stream) >= (topic.posts_count or 1)
    return Copy(
        posts,
        latest_at,
        omits=(lambda post: post.id not in stream) if lists_all else None,
        listed_until=latest_at,
        is_fetched=bundle.base_url is not None,
        accepted=frozenset(_accepted_numbers(topic, posts)),
        not_accepted=frozenset(post.post_number for post in posts if post.accepted_answer is False),
    )


def _category(bundles: list[Bundle]) -> str | None:
    number = first_given(bundle.topic.category_id for bundle in bundles)
    names = (b.category_name or b.topic.category_name for b in bundles if b.topic.category_id in (None, number))
    return first_given(names) or (None if number is None else str(number))


def _is_shown(post: TopicPost) -> bool:
    """False for small actions, whispers, and hidden, deleted or withdrawn posts."""
    return not (
        post.post_type not in (None, _REGULAR, _MODERATOR_ACTION)
        or (post.action_code and post.post_type != _REGULAR)
        or post.hidden
        or post.cooked_hidden
        or post.user_deleted
        or post.deleted_at
        or _WITHDRAWN.fullmatch(post.raw or post.cooked or "")
    )


def _is_complete(topic: Topic, posts: list[TopicPost]) -> bool:
    listed = topic.post_stream.stream
    return {post.id for post in posts}.issuperset(listed) if listed else len(posts) >= (topic.posts_count or 0)


def _has_accepted(topic: Topic, posts: list[TopicPost]) -> bool:
    on_topic = topic.accepted_answer is True or topic.has_accepted_answer or _accepted_numbers(topic, posts)
    return bool(on_topic) or any(post.topic_accepted_answer for post in posts)


def _accepted_numbers(topic: Topic, posts: list[TopicPost]) -> set[int]:
    marks = [topic.accepted_answer, *(topic.accepted_answers or ())]
    named = {mark.post_number for mark in marks if isinstance(mark, Solution) and mark.post_number}
    return named or {post.post_number for post in posts if post.accepted_answer}


def _asker(topic: Topic, first: TopicPost) -> str | None:
    if first.post_number == 1:
        return first.username
    return topic.details.created_by.username if topic.details and topic.details.created_by else None


def _is_bot(post: TopicPost) -> bool:
    """Bots have negative ids. An import gives the system user the posts of lost accounts, so it is no bot."""
    return (post.user_id or 0) < _SYSTEM_USER or (post.user_id == _SYSTEM_USER and post.post_type == _MODERATOR_ACTION)


def _post(post: TopicPost, topic_url: str, base_url: str, asker: str | None, accepted: Collection[int]) -> Post:
    author = post.username or None
    return Post(
        post_number=post.post_number,
        source_post_id=str(post.id),
        url=f"{topic_url}/{post.post_number}",
        author=author,
        author_url=f"{base_url}/u/{quote(author, safe='')}" if author else None,
        created_at=utc(post.created_at),
        updated_at=utc(post.updated_at) if post.updated_at else None,
        body=post.raw or post.cooked or "",
        body_format="markdown" if post.raw else "html",
        is_accepted=post.post_number in accepted,
        is_asker=post.post_number == 1 or (author is not None and author == asker),
        is_staff=bool(post.staff or post.moderator or post.admin),
        is_bot=_is_bot(post),
        reply_to_post_number=post.reply_to_post_number or None,
        likes=next((action.count or 0 for action in post.actions_summary or () if action.id == _LIKE), 0),
    )


READER = Reader(kind_of=_kind_of, describe=_describe, parse=_parse, site_in=_site_in, site_in_is_certain=False)
