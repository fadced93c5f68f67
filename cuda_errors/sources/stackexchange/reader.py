"""Recognise and check Stack Exchange's records, and build a thread from them."""

import html
import re
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from cuda_errors.model import Post, Record, Thread
from cuda_errors.sources import json_text
from cuda_errors.sources.merging import Copy, accepted_in, add_up, first_given
from cuda_errors.sources.reading import Kind, NotAThread, Reader, dated, latest, utc, web_url
from cuda_errors.sources.sites import is_host
from cuda_errors.sources.stackexchange.shapes import Answer, Bundle, Comment, Item, Owner, Question, Row, split_tags


class _Links(Struct):
    link: str | None = None
    owner: "_Links | None" = None
    question: "_Links | None" = None


_QUESTION = Decoder(Question, strict=False)
_ANSWER = Decoder(Answer, strict=False)
_COMMENT = Decoder(Comment, strict=False)
_BUNDLE = Decoder(Bundle, strict=False)
_ROW = Decoder(Row, strict=False)
_LINKS = Decoder(_Links)
_LINK_HOST = re.compile(r"https?://([^/]+)/")
_LINKED_QUESTION = re.compile(r"/questions/([0-9]{1,18})\b")
# Stack Exchange plants these two in its dumps to trace copies. They are on no site.
_FABRICATED_IDS = {1_000_000_001, 1_000_000_010}
_COMMUNITY_BOT = -1
_LICENSE_UNTIL = (
    (datetime(2011, 4, 8, tzinfo=UTC), "CC BY-SA 2.5"),
    (datetime(2018, 5, 2, tzinfo=UTC), "CC BY-SA 3.0"),
)
_ENTITY = re.compile(r"&#?\w{1,32};")


def _kind_of(keys: Collection[str]) -> Kind | None:
    if "comment_id" in keys or "answer_id" in keys or ("PostTypeId" in keys and "ParentId" in keys):
        return "reply"
    is_bundle = "question" in keys and "answers" in keys and "comments" in keys
    return "thread" if is_bundle or "question_id" in keys or "PostTypeId" in keys else None


def _site_in(body: bytes) -> str | None:
    links = json_text.decode(_LINKS, body)
    links = links.question or links
    for link in (links.link, links.owner and links.owner.link):
        if link and (host := _LINK_HOST.match(link.lower())) and is_host(host[1]):
            return host[1]
    return None


def _decode(site: str, body: bytes, keys: Collection[str]) -> Bundle | Answer | Comment:
    if "comment_id" in keys:
        return json_text.decode(_COMMENT, body)
    if "answer_id" in keys:
        return json_text.decode(_ANSWER, body)
    if "PostTypeId" in keys:
        return _from_row(site, json_text.decode(_ROW, body))
    return json_text.decode(_BUNDLE, body) if "question" in keys else Bundle(json_text.decode(_QUESTION, body))


def _from_row(site: str, row: Row) -> Bundle | Answer:
    """The row as the API would give it, which escapes titles and names."""
    link = None if row.owner_user_id is None else f"https://{site}/users/{row.owner_user_id}"
    name = row.owner_display_name and html.escape(row.owner_display_name)
    shared: dict[str, Any] = {
        "creation_date": row.creation_date,
        "last_edit_date": row.last_edit_date,
        "last_activity_date": row.last_activity_date,
        "body": row.body,
        "owner": Owner(user_id=row.owner_user_id, display_name=name, link=link),
        "score": row.score,
        "content_license": row.content_license,
    }
    if row.post_type_id == 2:
        return Answer(answer_id=row.id, question_id=row.parent_id, **shared)
    if row.post_type_id != 1 or not row.title:
        raise ValueError("the row is neither an answer nor a question with a `Title`")
    question = Question(
        question_id=row.id,
        title=html.escape(row.title),
        tags=split_tags(row.tags),
        view_count=row.view_count,
        answer_count=row.answer_count,
        accepted_answer_id=row.accepted_answer_id,
        closed_date=row.closed_date,
        **shared,
    )
    return Bundle(question)


def _replies(found: Bundle | Answer | Comment) -> list[Answer | Comment]:
    """Every answer and comment that has a text, each comment with the id of its post."""
    replies: list[Answer | Comment]
    if isinstance(found, Bundle):
        question = found.question
        replies = [
            reply for answer in [*(question.answers or ()), *(found.answers or ())] for reply in _replies(answer)
        ]
        replies += [*(replace(comment, post_id=question.question_id) for comment in question.comments), *found.comments]
    elif isinstance(found, Answer):
        replies = [found, *(replace(comment, post_id=found.answer_id) for comment in found.comments)]
    else:
        replies = [found]
    return list(filter(_has_text, replies))


def _events(found: Bundle | Answer | Comment) -> list[datetime | None]:
    items: list[Item] = [found.question, *_replies(found)] if isinstance(found, Bundle) else [*_replies(found)]
    times = [time for item in items for time in (item.creation_date, item.last_edit_date, item.last_activity_date)]
    return [*times, found.question.closed_date] if isinstance(found, Bundle) else times


def _question_id(reply: Answer | Comment) -> int:
    if isinstance(reply, Answer):
        if reply.question_id is None:
            raise ValueError("the answer names no question")
        return reply.question_id
    if linked := _LINKED_QUESTION.search(reply.link or ""):
        return int(linked[1])
    if reply.post_id is None or reply.post_type == "answer":
        raise ValueError("the comment's question cannot be told; fetch with a filter that includes `comment.link`")
    # Questions and answers share one series of ids, so this can never join the wrong thread.
    return reply.post_id


def _describe(site: str, body: bytes, keys: Collection[str]) -> Record:
    found = _decode(site, body, keys)
    if not _has_text(found.question if isinstance(found, Bundle) else found):
        raise ValueError("the post has no `body`; fetch with `filter=withbody`")
    if isinstance(found, Bundle):
        thread = _thread(site, [found], [])
        record = Record(
            source="stackexchange",
            site=site,
            thread_id=thread.thread_id,
            body=body,
            is_complete=thread.is_complete,
            post_count=len(thread.posts),
            has_accepted=thread.has_accepted,
        )
    else:
        part = f"answer:{found.answer_id}" if isinstance(found, Answer) else f"comment:{found.comment_id}"
        record = Record(source="stackexchange", site=site, thread_id=_question_id(found), body=body, part=part)
    if record.thread_id in _FABRICATED_IDS or (isinstance(found, Answer) and found.answer_id in _FABRICATED_IDS):
        raise NotAThread("post that the dump's publisher made up")
    return dated(record, _events(found), sorted(keys), [(reply.key, reply.edited) for reply in _replies(found)])


def _parse(site: str, body: bytes, others: list[bytes]) -> Thread:
    found = [_decode(site, text, json_text.members(text)) for text in (body, *others)]
    bundles = [one for one in found if isinstance(one, Bundle)]
    if not bundles:
        raise ValueError("the record is a reply, not a question")
    return _thread(site, bundles, [reply for one in found if not isinstance(one, Bundle) for reply in _replies(one)])


def _copy(bundle: Bundle) -> Copy[Answer | Comment]:
    question, replies = bundle.question, _replies(bundle)
    answers = {reply.answer_id: reply for reply in replies if isinstance(reply, Answer)}
    is_fetched = bundle.answers is not None
    has_list = is_fetched or (question.answers is not None and question.answer_count is not None)
    # Nothing counts the comments, so no list of them is known to be whole.
    lists_all = has_list and len(answers) >= (question.answer_count or 0)
    marked = (number for number, answer in answers.items() if answer.is_accepted)
    accepted = first_given([question.accepted_answer_id, *marked])
    return Copy(
        replies,
        latest(_events(bundle)),
        omits=(lambda reply: isinstance(reply, Answer) and reply.answer_id not in answers) if lists_all else None,
        listed_until=latest(answer.created for answer in answers.values()),
        is_fetched=is_fetched,
        accepted=frozenset(() if accepted is None else [accepted]),
        not_accepted=frozenset(number for number, answer in answers.items() if answer.is_accepted is False),
    )


def _thread(site: str, bundles: list[Bundle], apart: list[Answer | Comment]) -> Thread:
    questions, copies = [bundle.question for bundle in bundles], [_copy(bundle) for bundle in bundles]
    question = replace(questions[0], owner=first_given(one.owner for one in questions))
    replies = add_up(copies, apart)
    seen = [*apart, *(reply for copy in copies for reply in copy.posts)]
    deleted = {reply.answer_id for reply in seen if isinstance(reply, Answer)}
    deleted -= {reply.answer_id for reply in replies if isinstance(reply, Answer)}
    replies = [reply for reply in replies if isinstance(reply, Answer) or reply.post_id not in deleted]
    numbered = list(enumerate(sorted(replies, key=lambda reply: (reply.created, reply.key)), start=2))
    answer_numbers = {reply.answer_id: number for number, reply in numbered if isinstance(reply, Answer)}
    marked = {reply.answer_id for reply in replies if isinstance(reply, Answer) and reply.is_accepted}
    accepted_id = min((accepted_in(copies) or marked) - deleted, default=None)
    accepted_number = None if accepted_id is None else answer_numbers.get(accepted_id)

    url = web_url(question.link) or f"https://{site}/questions/{question.question_id}"
    posts = [_post(question, 1, str(question.question_id), url, question)]
    for number, reply in numbered:
        if isinstance(reply, Answer):
            post = _post(reply, number, str(reply.answer_id), f"https://{site}/a/{reply.answer_id}", question)
            post.is_accepted = number == accepted_number
        else:
            link = f"https://{site}/posts/comments/{reply.comment_id}"
            post = _post(reply, number, f"comment-{reply.comment_id}", link, question)
            post.is_comment = True
            on_question = reply.post_id in (None, question.question_id)
            post.reply_to_post_number = 1 if on_question else answer_numbers.get(reply.post_id or 0)
        posts.append(post)
    return Thread(
        site=site,
        thread_id=question.question_id,
        url=url,
        title=_unescape(question.title),
        created_at=utc(question.creation_date),
        posts=posts,
        tags=[_unescape(tag) for tag in first_given(one.tags for one in questions) or ()],
        is_complete=len(answer_numbers) >= (question.answer_count or 0)
        and (accepted_id is None or accepted_number is not None),
        is_closed=question.closed_date is not None,
        has_accepted=accepted_id is not None,
        accepted_post_number=accepted_number,
        views=first_given(one.view_count for one in questions),
    )


def _has_text(item: Item) -> bool:
    return item.body is not None or item.body_markdown is not None


def _unescape(text: str) -> str:
    """Whole entities only: `html.unescape` alone would turn `a&copy=1` into `a©=1`."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _license(item: Item) -> str:
    """The item's own, else the one that was in force when it was last edited."""
    written = utc(item.last_edit_date or item.creation_date)
    return item.content_license or next((name for end, name in _LICENSE_UNTIL if written < end), "CC BY-SA 4.0")


def _is_same_person(one: Owner, other: Owner) -> bool:
    """Names are not unique, so they decide only between two deleted accounts, which have no id."""
    if one.user_id is not None or other.user_id is not None:
        return one.user_id == other.user_id
    return bool(one.display_name) and one.display_name == other.display_name


def _post(item: Item, number: int, source_post_id: str, default_url: str, question: Question) -> Post:
    owner = item.owner or Owner()
    # Posts.xml has ids but no names; `user123` is how the site itself shows a user without one.
    fallback_name = None if owner.user_id is None else f"user{owner.user_id}"
    return Post(
        post_number=number,
        source_post_id=source_post_id,
        url=web_url(item.link) or default_url,
        author=_unescape(owner.display_name) if owner.display_name else fallback_name,
        author_url=web_url(owner.link),
        license=_license(item),
        created_at=utc(item.creation_date),
        updated_at=utc(item.last_edit_date) if item.last_edit_date else None,
        body=_unescape(item.body_markdown or "") if item.body is None else item.body,
        body_format="markdown" if item.body is None else "html",
        is_asker=number == 1 or _is_same_person(owner, question.owner or Owner()),
        is_staff=owner.user_type == "moderator",
        is_bot=owner.user_id == _COMMUNITY_BOT and isinstance(item, Comment),
        likes=item.score or 0,
    )


READER = Reader(kind_of=_kind_of, describe=_describe, parse=_parse, site_in=_site_in)
