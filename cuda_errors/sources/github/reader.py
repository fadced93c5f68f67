"""Recognise and check GitHub's records, and build a thread from them."""

import re
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple
from urllib.parse import quote

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from cuda_errors.model import Post, Record, Thread
from cuda_errors.sources import json_text
from cuda_errors.sources.github.shapes import Bundle, Comment, Issue, Message
from cuda_errors.sources.merging import Copy, add_up, first_given
from cuda_errors.sources.reading import Kind, NotAThread, Reader, dated, latest, utc, web_url
from cuda_errors.sources.sites import repository_site


class _Links(Struct):
    html_url: str | None = None
    url: str | None = None
    issue_url: str | None = None
    repository_url: str | None = None
    issue: "_Links | None" = None


class _Saved(NamedTuple):
    """An issue and the comments that came with it."""

    issue: Issue
    comments: list[Comment]
    is_fetched: bool

    @property
    def events(self) -> list[datetime | None]:
        times = [time for message in (self.issue, *self.comments) for time in (message.created, message.edited)]
        return [self.issue.closed_at, self.issue.closedAt, *times]

    @property
    def texts(self) -> list[str]:
        listed = self.issue.comments
        return [text for text in listed if isinstance(text, str)] if isinstance(listed, list) else []


_ISSUE = Decoder(Issue, strict=False)
_BUNDLE = Decoder(Bundle, strict=False)
_COMMENT = Decoder(Comment, strict=False)
_LINKS = Decoder(_Links)
_ISSUE_NUMBER = re.compile(r".*/issues/([0-9]{1,18})")
_PULL_REQUEST = re.compile(r"/pull/[0-9]+(?:#[\w-]*)?$")
_GH_COMMENT_CAP = 100
_STAFF = ("OWNER", "MEMBER", "COLLABORATOR")
# `ghost` is every deleted account; gh prints one as an app without a name.
_NOBODY = ("", "ghost", "app/")
# gh drops the [bot] suffix in comments, and some bots are ordinary accounts. Talbot is a person.
_BOT_LOGIN = re.compile(
    r"app/.+|.+(?:\[bot\]|[-_](?:ro)?bot|mergebot)|github-actions|stale|dependabot|mergify|codecov|codecov-commenter"
    r"|pytorchbot|googlebot|google-ml-butler|tensorflowbutler|dosubot|claassistant",
    re.IGNORECASE,
)


def _is_bundle(keys: Collection[str]) -> bool:
    return "issue" in keys and "comments" in keys


def _kind_of(keys: Collection[str]) -> Kind | None:
    if _is_bundle(keys) or ("number" in keys and "title" in keys):
        return "thread"
    return "reply" if "issue_url" in keys and "body" in keys else None


def _site_in(body: bytes) -> str | None:
    links = json_text.decode(_LINKS, body)
    links = links.issue or links
    urls = (links.html_url, links.issue_url, links.url, links.repository_url)
    return first_given(repository_site(url) for url in urls if url)


def _decode(body: bytes, keys: Collection[str]) -> _Saved | Comment:
    if _kind_of(keys) == "reply":
        return json_text.decode(_COMMENT, body)
    if _is_bundle(keys):
        bundle = json_text.decode(_BUNDLE, body)
        return _Saved(bundle.issue, bundle.comments, is_fetched=True)
    issue = json_text.decode(_ISSUE, body)
    listed = issue.comments if isinstance(issue.comments, list) else []
    return _Saved(issue, [comment for comment in listed if isinstance(comment, Comment)], is_fetched=False)


def _describe(site: str, body: bytes, keys: Collection[str]) -> Record:
    saved = _decode(body, keys)
    if isinstance(saved, Comment):
        return _describe_comment(site, body, saved)
    if _is_pull_request(saved.issue):
        raise NotAThread("pull request")
    if "body" not in keys and not _is_bundle(keys):
        raise ValueError("the issue has no `body`; with gh, add `body` to --json")
    held = len(saved.comments) + len(saved.texts)
    record = Record(
        source="github",
        site=site,
        thread_id=saved.issue.number,
        body=body,
        is_complete=_is_complete(saved.issue, held),
        post_count=1 + held - sum(map(_is_hidden, saved.comments)),
    )
    return dated(record, saved.events, sorted(keys), [(comment.key, comment.edited) for comment in saved.comments])


def _is_pull_request(issue: Issue) -> bool:
    mark = issue.pull_request
    # A table gives every row the struct, and fills it with nulls for an issue.
    is_blank = mark is None or (isinstance(mark, dict) and mark and not any(mark.values()))
    return not is_blank or bool(_PULL_REQUEST.search(issue.html_url or issue.url or ""))


def _describe_comment(site: str, body: bytes, comment: Comment) -> Record:
    if _PULL_REQUEST.search(comment.html_url or ""):
        raise NotAThread("comment on a pull request")
    number = _ISSUE_NUMBER.fullmatch(comment.issue_url or "")
    if number is None:
        raise ValueError("the comment's `issue_url` does not end in an issue's number")
    record = Record(source="github", site=site, thread_id=int(number[1]), body=body, part=f"comment:{comment.key}")
    return dated(record, [comment.created, comment.edited])


def _parse(site: str, body: bytes, others: list[bytes]) -> Thread:
    found = [_decode(text, json_text.members(text)) for text in (body, *others)]
    saved = [one for one in found if isinstance(one, _Saved)]
    if not saved:
        raise ValueError("the record is a comment, not an issue")
    issues = [one.issue for one in saved]
    comments = add_up([_copy(one) for one in saved], [one for one in found if isinstance(one, Comment)])
    comments.sort(key=lambda comment: (comment.created, comment.key.zfill(20)))
    comments = _with_bare_texts(comments, saved)
    issue = replace(issues[0], user=first_given(one.writer for one in issues if one.writer.login))
    url = first_given(map(_page_url, issues)) or f"https://{site}/issues/{issue.number}"
    asker, host = _author(issue), site.partition("/")[0]
    posts = [_post(issue, 1, str(issue.number if issue.id is None else issue.id), url, asker, host)]
    for number, comment in enumerate(comments, start=2):
        if not _is_hidden(comment):
            name = comment.key
            link = _page_url(comment) or (f"{url}#issuecomment-{name}" if name.isdecimal() else url)
            posts.append(_post(comment, number, name, link, asker, host))
    labels = [one if isinstance(one, str) else one.name for one in first_given(one.labels for one in issues) or ()]
    return Thread(
        site=site,
        thread_id=issue.number,
        url=url,
        title=issue.title,
        created_at=issue.created,
        posts=posts,
        tags=[label for label in labels if label],
        is_complete=_is_complete(next((one for one in issues if one.comments is not None), issue), len(comments)),
        is_closed=(first_given(one.state for one in issues) or "").lower() == "closed",
    )


def _copy(saved: _Saved) -> Copy[Comment]:
    keys = {comment.key for comment in saved.comments}
    has_list = saved.is_fetched or (isinstance(saved.issue.comments, list) and not saved.texts)
    return Copy(
        saved.comments,
        latest(saved.events),
        omits=(lambda comment: comment.key not in keys) if has_list and _is_complete(saved.issue, len(keys)) else None,
        listed_until=latest(comment.created for comment in saved.comments),
        is_fetched=saved.is_fetched,
    )


def _with_bare_texts(comments: list[Comment], saved: list[_Saved]) -> list[Comment]:
    """Texts have no id, author or time, so they only stand in for comments of which there is no better copy."""
    texts = max((one.texts for one in saved), key=len)
    if len(texts) <= len(comments) or any(one.is_fetched for one in saved):
        return comments
    known, merged, when = {comment.body: comment for comment in comments}, [], saved[0].issue.created
    for number, text in enumerate(texts, start=1):
        merged.append(known.pop(text) if text in known else Comment(id=f"text-{number}", body=text, created_at=when))
        when = merged[-1].created
    return sorted([*merged, *(one for one in comments if one not in merged)], key=lambda comment: comment.created)


def _is_complete(issue: Issue, held: int) -> bool:
    counted = issue.commentsCount if isinstance(issue.comments, list) else issue.comments
    return held >= counted if counted is not None else issue.comments is not None and held != _GH_COMMENT_CAP


def _is_hidden(comment: Comment) -> bool:
    """A comment folded away as outdated or resolved is still part of the story; spam is not."""
    return bool(comment.isMinimized) and (comment.minimizedReason or "").lower() not in ("outdated", "resolved")


def _page_url(message: Message) -> str | None:
    """`url` is the page in gh's output, but the API's address in REST's."""
    return web_url(message.html_url) or (web_url(message.url) if message.createdAt else None)


def _author(message: Message) -> str | None:
    login = message.writer.login or ""
    return None if login in _NOBODY else login


def _likes(message: Message) -> int:
    if message.reactions:
        return message.reactions.thumbs_up
    groups = message.reactionGroups or ()
    return next((group.users.totalCount for group in groups if group.content == "THUMBS_UP" and group.users), 0)


def _post(message: Message, number: int, source_post_id: str, url: str, asker: str | None, host: str) -> Post:
    user, author = message.writer, _author(message)
    is_bot = author is not None and bool(user.type == "Bot" or user.is_bot or _BOT_LOGIN.fullmatch(author))
    return Post(
        post_number=number,
        source_post_id=source_post_id,
        url=url,
        author=author,
        author_url=f"https://{host}/{quote(author, safe='')}" if author and not is_bot else None,
        created_at=message.created,
        # An issue's own time moves with every comment and label, so it says nothing of edits.
        updated_at=utc(message.updated_at) if number > 1 and message.updated_at else None,
        body=message.body or "",
        body_format="markdown",
        is_asker=number == 1 or (author is not None and author == asker),
        is_staff=(message.author_association or message.authorAssociation) in _STAFF,
        is_bot=is_bot,
        likes=_likes(message),
    )


READER = Reader(kind_of=_kind_of, describe=_describe, parse=_parse, site_in=_site_in, site_has_path=True)
