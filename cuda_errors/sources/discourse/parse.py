"""A Discourse topic as a thread."""

import re
from datetime import datetime
from urllib.parse import quote

from cuda_errors.model import Post, Thread
from cuda_errors.sources.discourse.shapes import Bundle, PostPage, Solution, Topic, TopicPost
from cuda_errors.sources.reading import newest_copies, utc, web_url

_REGULAR, _MODERATOR_ACTION = 1, 2
_LIKE = 2
_SYSTEM_USER = -1
_WITHDRAWN = re.compile(r"(?:<p>)?\((?:post|topic) (?:deleted|withdrawn) by author[^)<]{0,100}\)(?:</p>)?\s*")
# A slug of digits alone would be read as the topic's id.
_SLUG = re.compile(r"(?![0-9]+$)[\w%-]+", re.ASCII)


def is_shown(post: TopicPost) -> bool:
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


def build_thread(site: str, bundle: Bundle, pages: list[PostPage]) -> Thread:
    topic = bundle.topic
    posts = all_posts(bundle, pages)
    base_url = (web_url(bundle.base_url) or f"https://{site}").rstrip("/")
    slug = f"{topic.slug}/" if topic.slug and _SLUG.fullmatch(topic.slug) else ""
    url = f"{base_url}/t/{slug}{topic.id}"
    accepted = _accepted_numbers(topic, posts)
    asker = _asker(topic, posts[0])
    category_number = None if topic.category_id is None else str(topic.category_id)
    return Thread(
        site=site,
        thread_id=topic.id,
        url=url,
        title=topic.title,
        created_at=utc(topic.created_at or posts[0].created_at),
        posts=[_post(post, url, base_url, asker, accepted) for post in posts if is_shown(post)],
        category=bundle.category_name or topic.category_name or category_number,
        tags=[tag if isinstance(tag, str) else tag.name for tag in topic.tags or ()],
        is_complete=is_complete(topic, posts),
        is_closed=bool(topic.closed),
        has_accepted=has_accepted(topic, posts),
        accepted_post_number=min(accepted, default=None),
        views=topic.views,
    )


def all_posts(bundle: Bundle, pages: list[PostPage]) -> list[TopicPost]:
    posts = bundle.posts
    if pages:
        # A page saved earlier may hold posts that have since been deleted or moved.
        listed = set(bundle.topic.post_stream.stream or ())
        last_listed = max(listed, default=-1)
        posts += [p for page in pages for p in page.post_stream.posts if p.id in listed or p.id > last_listed]
    return sorted(newest_copies(posts, _number, _edited), key=_number)


def _number(post: TopicPost) -> int:
    return post.post_number


def _edited(post: TopicPost) -> datetime:
    return utc(post.updated_at or post.created_at)


def is_complete(topic: Topic, posts: list[TopicPost]) -> bool:
    listed = topic.post_stream.stream
    return {post.id for post in posts}.issuperset(listed) if listed else len(posts) >= (topic.posts_count or 0)


def has_accepted(topic: Topic, posts: list[TopicPost]) -> bool:
    on_topic = topic.accepted_answer or topic.accepted_answers or topic.has_accepted_answer
    return bool(on_topic) or any(post.accepted_answer or post.topic_accepted_answer for post in posts)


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


def _post(post: TopicPost, topic_url: str, base_url: str, asker: str | None, accepted: set[int]) -> Post:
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
