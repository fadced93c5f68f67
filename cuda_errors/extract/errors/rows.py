"""A thread's rows of `error_mentions`, with the one error that it is about."""

from dataclasses import fields
from typing import Any

from cuda_errors.extract.conversation import Conversation
from cuda_errors.extract.errors.mention import ErrorMention
from cuda_errors.extract.errors.primary import standing
from cuda_errors.schema.errors import UNCLASSIFIED

_COLUMNS = [field.name for field in fields(ErrorMention)]
Placed = tuple[int, ErrorMention]


def error_rows(conversation: Conversation, found: dict[int, list[ErrorMention]]) -> list[dict[str, Any]]:
    """`found` holds each post's errors by post number; 0 is the title."""
    placed = [(number, mention) for number in sorted(found) for mention in found[number]]
    primary = _primary(conversation, placed) if placed else None
    return [
        {column: getattr(mention, column) for column in _COLUMNS}
        | {
            "site": conversation.site,
            "thread_id": conversation.thread_id,
            "post_number": number,
            "is_primary": (number, mention) == primary,
        }
        for number, mention in placed
    ]


def _primary(conversation: Conversation, placed: list[Placed]) -> Placed | None:
    """The opening's error. A later post counts only if the asker pastes there what the opening lacked."""
    asker = {post.post_number for post in conversation.posts if post.is_asker}
    opening = [(number, mention) for number, mention in placed if number <= 1]
    later = [(number, mention) for number, mention in placed if number > 1 and number in asker and mention.is_pasted]
    if not opening:
        return _first_answer(conversation, later)
    in_title = {mention.error_type for number, mention in opening if number == 0} - {UNCLASSIFIED}

    def order(candidate: Placed) -> tuple[object, ...]:
        number, mention = candidate
        is_minor, is_told, role = standing(mention)
        is_subject = mention.error_type in in_title and mention.role not in ("follow_on", "wrapper")
        is_root = mention.role == "cause" and not is_told
        return not is_root, not is_subject, is_minor, is_told, role, number == 0, not mention.is_primary

    best = min(opening, key=order)
    if best[1].is_pasted:
        return best
    return next((candidate for candidate in later if candidate[1].error_type == best[1].error_type), best)


def _first_answer(conversation: Conversation, later: list[Placed]) -> Placed | None:
    """What the asker pastes when first asked for details. Errors met further on are side effects of the advice."""
    follow_ups = [post.post_number for post in conversation.posts if post.is_asker and post.post_number > 1][:2]
    return next(((number, mention) for number, mention in later if number in follow_ups and mention.is_primary), None)
