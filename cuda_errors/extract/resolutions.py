"""The stage that says how each thread ended and what was done about its problem."""

from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.extract.conversation import Conversation, conversations
from cuda_errors.schema import Frames
from cuda_errors.schema.resolutions import FIX_MENTIONS, RESOLUTIONS, THREAD_VERSION_MOVES


def resolve_threads(frames: Frames, catalog: Catalog) -> Frames:
    """`resolutions`, `fix_mentions` and `thread_version_moves` for a batch of cleaned threads and their mentions."""
    return {
        RESOLUTIONS.name: RESOLUTIONS.frame(map(_resolution, conversations(frames))),
        FIX_MENTIONS.name: FIX_MENTIONS.frame(),
        THREAD_VERSION_MOVES.name: THREAD_VERSION_MOVES.frame(),
    }


def _resolution(thread: Conversation) -> dict[str, Any]:
    accepted = next((post for post in thread.posts if post.is_accepted), None)
    replies = [post.created_at for post in thread.posts if post.post_number > 1 and not post.is_asker]
    unsettled = "unknown" if not thread.is_complete else "answered" if replies else "unanswered"
    return {
        "site": thread.site,
        "thread_id": thread.thread_id,
        "outcome": "accepted" if accepted else unsettled,
        "is_resolved": accepted is not None,
        "solution_post": accepted and accepted.post_number,
        "resolved_at": accepted and max(accepted.created_at, thread.created_at),
        "first_reply_at": max(min(replies), thread.created_at) if replies else None,
        "rule_id": "accepted_mark" if accepted else "no_verdict",
    }
