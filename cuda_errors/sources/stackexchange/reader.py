"""Recognise and check Stack Exchange's records."""

import html
import re
from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder

from cuda_errors.model import Record, Thread
from cuda_errors.sources import json_text
from cuda_errors.sources.reading import Kind, Reader, latest
from cuda_errors.sources.sites import is_host
from cuda_errors.sources.stackexchange.parse import build_thread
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


def _items(found: Bundle | Answer | Comment) -> list[Item]:
    if isinstance(found, Comment):
        return [found]
    if isinstance(found, Answer):
        return [found, *found.comments]
    question = found.question
    replies: list[Answer | Comment] = [*question.answers, *question.comments, *found.answers, *found.comments]
    return [question, *(item for reply in replies for item in _items(reply))]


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
    items = _items(found)
    main = items[0]
    if main.body is None and main.body_markdown is None:
        raise ValueError("the post has no `body`; fetch with `filter=withbody`")
    times = [item.changed for item in items]
    if not isinstance(found, Bundle):
        part = f"answer:{found.answer_id}" if isinstance(found, Answer) else f"comment:{found.comment_id}"
        thread_id = _question_id(found)
        return Record(
            source="stackexchange", site=site, thread_id=thread_id, body=body, part=part, latest_at=max(times)
        )
    thread = build_thread(site, found, [])
    return Record(
        source="stackexchange",
        site=site,
        thread_id=thread.thread_id,
        body=body,
        is_complete=thread.is_complete,
        post_count=len(thread.posts),
        has_accepted=thread.has_accepted,
        latest_at=latest([*times, found.question.closed_date]),
    )


def _parse(site: str, body: bytes, parts: list[bytes]) -> Thread:
    bundle, *replies = (_decode(site, text, json_text.members(text)) for text in (body, *parts))
    if not isinstance(bundle, Bundle):
        raise ValueError("the record is a reply, not a question")
    return build_thread(site, bundle, [reply for reply in replies if not isinstance(reply, Bundle)])


READER = Reader(kind_of=_kind_of, describe=_describe, parse=_parse, site_in=_site_in)
