"""The fields that we use of GitHub's REST JSON (snake_case) and of `gh issue list --json` (camelCase)."""

import re
from datetime import datetime

from msgspec import Struct, field

from cuda_errors.sources.reading import Count, Id, PostText, Title, utc

_COMMENT_ANCHOR = re.compile(r"#issuecomment-([0-9]{1,19})$")


class User(Struct):
    login: str | None = None
    type: str | None = None
    is_bot: bool | None = None


class Reactions(Struct):
    thumbs_up: Count = field(name="+1", default=0)


class Reactors(Struct):
    totalCount: Count = 0


class ReactionGroup(Struct):
    content: str = ""
    users: Reactors | None = None


class Label(Struct):
    name: str | None = None


class Message(Struct, kw_only=True):
    """What an issue and a comment share."""

    id: Id | str | None = None
    body: PostText | None = None
    url: str | None = None
    html_url: str | None = None
    user: User | str | None = None
    author: User | str | None = None
    created_at: datetime | None = None
    createdAt: datetime | None = None
    updated_at: datetime | None = None
    updatedAt: datetime | None = None
    author_association: str | None = None
    authorAssociation: str | None = None
    reactions: Reactions | None = None
    reactionGroups: list[ReactionGroup] | None = None

    @property
    def created(self) -> datetime:
        moment = self.created_at or self.createdAt
        if moment is None:
            raise ValueError("there is no `created_at`; with gh, add `createdAt` to --json")
        return utc(moment)

    @property
    def edited(self) -> datetime | None:
        return self.updated_at or self.updatedAt

    @property
    def writer(self) -> User:
        user = self.user or self.author or User()
        return User(login=user) if isinstance(user, str) else user


class Comment(Message, kw_only=True):
    issue_url: str | None = None
    isMinimized: bool | None = None
    minimizedReason: str | None = None

    @property
    def key(self) -> str:
        """REST's number where it can be told, so that gh's copy and REST's copy of a comment are one."""
        if anchor := _COMMENT_ANCHOR.search(self.html_url or self.url or ""):
            return anchor[1]
        return f"{self.writer.login or ''}@{self.created.isoformat()}" if self.id is None else str(self.id)


class Issue(Message, kw_only=True):
    number: Id
    title: Title
    state: str | None = None
    labels: list[str | Label] | None = None
    comments: Count | list[Comment | PostText] | None = None
    """Their number, themselves, or in a data set only their texts."""
    commentsCount: Count | None = None
    closed_at: datetime | None = None
    closedAt: datetime | None = None
    pull_request: object = None


class Bundle(Struct):
    """All the responses that the client fetched for one issue."""

    issue: Issue
    comments: list[Comment]
