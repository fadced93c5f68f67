"""The fields that we use of Stack Exchange's API items and of its Posts.xml rows."""

import re
from datetime import datetime

from msgspec import Struct

from cuda_errors.sources.reading import Count, Id, PostText, Score, Title, utc


class Owner(Struct):
    user_id: int | None = None
    user_type: str | None = None
    display_name: str | None = None
    link: str | None = None


class Item(Struct, kw_only=True):
    """What questions, answers and comments share."""

    creation_date: datetime
    last_edit_date: datetime | None = None
    last_activity_date: datetime | None = None
    body: PostText | None = None
    body_markdown: PostText | None = None
    link: str | None = None
    owner: Owner | None = None
    score: Score | None = None
    content_license: str | None = None

    @property
    def created(self) -> datetime:
        return utc(self.creation_date)

    @property
    def edited(self) -> datetime:
        return self.last_edit_date or self.creation_date


class Comment(Item, kw_only=True):
    comment_id: Id
    post_id: Id | None = None
    post_type: str | None = None

    @property
    def key(self) -> tuple[bool, int]:
        return True, self.comment_id


class Answer(Item, kw_only=True):
    answer_id: Id
    question_id: Id | None = None
    is_accepted: bool | None = None
    comments: list[Comment] = []

    @property
    def key(self) -> tuple[bool, int]:
        return False, self.answer_id


class Question(Item, kw_only=True):
    question_id: Id
    title: Title
    tags: list[str] | None = None
    view_count: Id | None = None
    answer_count: Count | None = None
    accepted_answer_id: Id | None = None
    closed_date: datetime | None = None
    answers: list[Answer] | None = None
    comments: list[Comment] = []


class Bundle(Struct):
    """All the responses that the client fetched for one question."""

    question: Question
    answers: list[Answer] | None = None
    comments: list[Comment] = []


def split_tags(tags: str) -> list[str]:
    """Dumps wrap each tag in angle brackets or, lately, set tags between bars."""
    return re.findall(r"[^<>|]+", tags)


class Row(Struct, rename="pascal"):
    """A question or an answer in Posts.xml."""

    id: Id
    post_type_id: int
    creation_date: datetime
    body: PostText
    parent_id: Id | None = None
    title: Title = ""
    tags: str = ""
    score: Score | None = None
    view_count: Id | None = None
    answer_count: Count | None = None
    accepted_answer_id: Id | None = None
    owner_user_id: int | None = None
    owner_display_name: str | None = None
    last_edit_date: datetime | None = None
    last_activity_date: datetime | None = None
    closed_date: datetime | None = None
    content_license: str | None = None
