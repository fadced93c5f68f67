"""Recognise and check GitHub's records."""

import re
from collections.abc import Collection

from msgspec import Struct
from msgspec.json import Decoder

from cuda_errors.model import Record, Thread
from cuda_errors.sources import json_text
from cuda_errors.sources.github.parse import build_thread, comment_id
from cuda_errors.sources.github.shapes import Bundle, Comment, Issue
from cuda_errors.sources.reading import Kind, NotAThread, Reader, latest


class _Links(Struct):
    html_url: str | None = None
    url: str | None = None
    issue_url: str | None = None
    repository_url: str | None = None
    issue: "_Links | None" = None


_ISSUE = Decoder(Issue, strict=False)
_BUNDLE = Decoder(Bundle, strict=False)
_COMMENT = Decoder(Comment, strict=False)
_LINKS = Decoder(_Links)
_REPOSITORY = re.compile(
    r"https?://(?:api\.|www\.)?github\.com/(?:repos/)?([\w-]+/[\w.-]+)(?:/(?:issues|pulls?)/.*)?", re.ASCII | re.I
)
_ISSUE_NUMBER = re.compile(r".*/issues/([0-9]{1,18})")
_PULL_REQUEST = re.compile(r"/pull/[0-9]+(?:#[\w-]*)?$")


def _is_bundle(keys: Collection[str]) -> bool:
    return "issue" in keys and "comments" in keys


def _kind_of(keys: Collection[str]) -> Kind | None:
    if _is_bundle(keys) or ("number" in keys and "title" in keys):
        return "thread"
    return "reply" if "issue_url" in keys and "body" in keys else None


def _site_in(body: bytes) -> str | None:
    links = json_text.decode(_LINKS, body)
    links = links.issue or links
    for url in (links.html_url, links.issue_url, links.url, links.repository_url):
        if url and (repository := _REPOSITORY.fullmatch(url)):
            return f"github.com/{repository[1].lower()}"
    return None


def _describe(site: str, body: bytes, keys: Collection[str]) -> Record:
    if _kind_of(keys) == "reply":
        return _describe_comment(site, body)
    issue, comments = _decode_issue(body, keys)
    if issue.pull_request is not None or _PULL_REQUEST.search(issue.html_url or issue.url or ""):
        raise NotAThread("pull request")
    if "body" not in keys and not _is_bundle(keys):
        raise ValueError("the issue has no `body`; with gh, add `body` to --json")
    thread = build_thread(site, issue, comments, [])
    times = [time for message in (issue, *(comments or ())) for time in (message.created, message.updated)]
    return Record(
        source="github",
        site=site,
        thread_id=issue.number,
        body=body,
        is_complete=thread.is_complete,
        post_count=len(thread.posts),
        latest_at=latest([issue.closed_at, issue.closedAt, *times]),
    )


def _describe_comment(site: str, body: bytes) -> Record:
    comment = json_text.decode(_COMMENT, body)
    if _PULL_REQUEST.search(comment.html_url or ""):
        raise NotAThread("comment on a pull request")
    number = _ISSUE_NUMBER.fullmatch(comment.issue_url or "")
    if number is None:
        raise ValueError("the comment's `issue_url` does not end in an issue's number")
    return Record(
        source="github",
        site=site,
        thread_id=int(number[1]),
        body=body,
        part=f"comment:{comment_id(comment)}",
        latest_at=max(comment.created, comment.updated),
    )


def _decode_issue(body: bytes, keys: Collection[str]) -> tuple[Issue, list[Comment] | None]:
    """The issue, and the comments that came with it; None when it only counts them."""
    if _is_bundle(keys):
        bundle = json_text.decode(_BUNDLE, body)
        return bundle.issue, bundle.comments
    issue = json_text.decode(_ISSUE, body)
    return issue, issue.comments if isinstance(issue.comments, list) else None


def _parse(site: str, body: bytes, parts: list[bytes]) -> Thread:
    issue, comments = _decode_issue(body, json_text.members(body))
    return build_thread(site, issue, comments, [json_text.decode(_COMMENT, part) for part in parts])


READER = Reader(kind_of=_kind_of, describe=_describe, parse=_parse, site_in=_site_in, site_has_path=True)
