"""A GitHub issue as a thread."""

import re
from urllib.parse import quote

from cuda_errors.model import Post, Thread
from cuda_errors.sources.github.shapes import Comment, Issue, Message, User
from cuda_errors.sources.reading import newest_copies, web_url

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
_COMMENT_ANCHOR = re.compile(r"#issuecomment-([0-9]{1,19})$")


def comment_id(comment: Comment) -> str:
    """REST's number where it can be told, so that gh's copy and REST's copy of a comment are one."""
    if anchor := _COMMENT_ANCHOR.search(comment.html_url or comment.url or ""):
        return anchor[1]
    if comment.id is not None:
        return str(comment.id)
    return f"{_user(comment).login or ''}@{comment.created.isoformat()}"


def build_thread(site: str, issue: Issue, own: list[Comment] | None, apart: list[Comment]) -> Thread:
    if own is not None and apart and _is_complete(issue, own):
        # An older comment that a whole copy lacks has been deleted.
        known = {comment_id(comment) for comment in own}
        seen_at = max(message.updated for message in (issue, *own))
        apart = [comment for comment in apart if comment_id(comment) in known or comment.created > seen_at]
    comments = newest_copies([*(own or ()), *apart], comment_id, lambda comment: comment.updated)
    comments.sort(key=lambda comment: (comment.created, comment_id(comment).zfill(20)))
    url = _page_url(issue) or f"https://{site}/issues/{issue.number}"
    asker, host = _author(issue), site.partition("/")[0]
    posts = [_post(issue, 1, str(issue.number if issue.id is None else issue.id), url, asker, host)]
    for number, comment in enumerate(comments, start=2):
        if not _is_hidden(comment):
            name = comment_id(comment)
            link = _page_url(comment) or (f"{url}#issuecomment-{name}" if name.isdecimal() else url)
            posts.append(_post(comment, number, name, link, asker, host))
    labels = [label if isinstance(label, str) else label.name for label in issue.labels or ()]
    return Thread(
        site=site,
        thread_id=issue.number,
        url=url,
        title=issue.title,
        created_at=issue.created,
        posts=posts,
        tags=[label for label in labels if label],
        is_complete=_is_complete(issue, comments),
        is_closed=(issue.state or "").lower() == "closed",
    )


def _is_complete(issue: Issue, comments: list[Comment]) -> bool:
    if isinstance(issue.comments, list):
        return len(comments) != _GH_COMMENT_CAP
    return issue.comments is not None and len(comments) >= issue.comments


def _is_hidden(comment: Comment) -> bool:
    """A comment folded away as outdated or resolved is still part of the story; spam is not."""
    return bool(comment.isMinimized) and (comment.minimizedReason or "").lower() not in ("outdated", "resolved")


def _page_url(message: Message) -> str | None:
    """`url` is the page in gh's output, but the API's address in REST's."""
    return web_url(message.html_url) or (web_url(message.url) if message.createdAt else None)


def _user(message: Message) -> User:
    user = message.user or message.author or User()
    return User(login=user) if isinstance(user, str) else user


def _author(message: Message) -> str | None:
    login = _user(message).login or ""
    return None if login in _NOBODY else login


def _likes(message: Message) -> int:
    if message.reactions:
        return message.reactions.thumbs_up
    groups = message.reactionGroups or ()
    return next((group.users.totalCount for group in groups if group.content == "THUMBS_UP" and group.users), 0)


def _post(message: Message, number: int, source_post_id: str, url: str, asker: str | None, host: str) -> Post:
    user, author = _user(message), _author(message)
    is_bot = author is not None and bool(user.type == "Bot" or user.is_bot or _BOT_LOGIN.fullmatch(author))
    return Post(
        post_number=number,
        source_post_id=source_post_id,
        url=url,
        author=author,
        author_url=f"https://{host}/{quote(author, safe='')}" if author and not is_bot else None,
        created_at=message.created,
        # An issue's own time moves with every comment and label, so it says nothing of edits.
        updated_at=message.updated if number > 1 and message.updated_at else None,
        body=message.body or "",
        body_format="markdown",
        is_asker=number == 1 or (author is not None and author == asker),
        is_staff=(message.author_association or message.authorAssociation) in _STAFF,
        is_bot=is_bot,
        likes=_likes(message),
    )
