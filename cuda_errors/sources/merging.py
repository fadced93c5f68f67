"""Add up the copies of a thread, post by post. A copy that merely lacks a post or a mark takes nothing away."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Generic, NamedTuple, Protocol, TypeVar

from cuda_errors.sources.reading import latest

_NEVER = datetime.min.replace(tzinfo=UTC)


class Reply(Protocol):
    @property
    def key(self) -> Hashable:
        """The same in every copy of this post."""

    @property
    def created(self) -> datetime: ...

    @property
    def edited(self) -> datetime | None:
        """When it last changed; None where the format does not say."""


R = TypeVar("R", bound=Reply)
T = TypeVar("T")


@dataclass
class Copy(Generic[R]):
    posts: Sequence[R]
    latest_at: datetime | None
    omits: Callable[[R], bool] | None = None
    """For a copy with a list of all the thread's posts: whether this one is missing from it."""
    listed_until: datetime | None = None
    """The list covers at least the posts up to this time, even if the copy is no later than another."""
    is_fetched: bool = False
    accepted: frozenset[int] = frozenset()
    not_accepted: frozenset[int] = frozenset()
    """Posts of which the copy says so outright."""


class _Held(NamedTuple, Generic[R]):
    post: R
    edited_at: datetime
    seen_at: datetime | None
    """The last event of the copy that had it; None for a reply that came apart from its thread."""


def add_up(copies: Sequence[Copy[R]], apart: Sequence[R] = ()) -> list[R]:
    """The last edit of each post that was not deleted. Copies and replies are given the latest first."""
    if len(copies) == 1 and not apart and len({post.key for post in copies[0].posts}) == len(copies[0].posts):
        return list(copies[0].posts)
    held: dict[Hashable, _Held[R]] = {}

    def take(posts: Iterable[R], seen_at: datetime | None) -> None:
        for post in posts:
            edited_at = (latest([post.edited]) if post.edited else seen_at) or latest([post.created]) or _NEVER
            other = held.pop(post.key, None)
            held[post.key] = other if other and other.edited_at > edited_at else _Held(post, edited_at, seen_at)

    take(reversed(apart), None)
    for copy in reversed(copies):
        held = {key: one for key, one in held.items() if not _shows_deleted(copy, one)}
        take(copy.posts, copy.latest_at or _NEVER)
    return [one.post for one in held.values()]


def _shows_deleted(copy: Copy[R], held: _Held[R]) -> bool:
    """A list without the post proves nothing unless it was made after the post."""
    if not (copy.omits and copy.omits(held.post)):
        return False
    if copy.is_fetched and held.seen_at:
        return True
    is_later = (copy.latest_at or _NEVER) > (held.seen_at or _NEVER)
    return held.post.created < ((copy.latest_at if is_later else copy.listed_until) or _NEVER)


def accepted_in(copies: Sequence[Copy[R]]) -> frozenset[int]:
    """The latest mark, unless a copy with later events denies it. Accepting moves no time, so a tie is no denial."""
    for index, copy in enumerate(copies):
        if copy.accepted:
            later = [other for other in copies[:index] if (other.latest_at or _NEVER) > (copy.latest_at or _NEVER)]
            return copy.accepted.difference(*(other.not_accepted for other in later))
    return frozenset()


def first_given(values: Iterable[T | None]) -> T | None:
    """A field from the latest copy that has it."""
    return next((value for value in values if value is not None), None)
