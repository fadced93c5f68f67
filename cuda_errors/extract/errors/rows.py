"""A thread's rows of `error_mentions`, with the one error that it is about."""

from dataclasses import fields
from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import error_types
from cuda_errors.extract.conversation import Conversation
from cuda_errors.extract.errors.echoes import means_another, pasted_types
from cuda_errors.extract.errors.mention import ErrorMention
from cuda_errors.extract.errors.primary import standing
from cuda_errors.schema.errors import UNCLASSIFIED

_COLUMNS = [field.name for field in fields(ErrorMention)]
_ONLY_A_NOTICE = ("follow_on", "wrapper")
Placed = tuple[int, ErrorMention]


def error_rows(
    conversation: Conversation, found: dict[int, list[ErrorMention]], catalog: Catalog
) -> list[dict[str, Any]]:
    """`found` holds each post's errors by post number; 0 is the title."""
    shown = pasted_types(found.get(1, []))
    placed = [
        (number, mention)
        for number in sorted(found)
        for mention in found[number]
        if number or not (means_another(mention, shown) or _is_off_subject(mention, conversation, catalog))
    ]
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


def _is_off_subject(mention: ErrorMention, conversation: Conversation, catalog: Catalog) -> bool:
    """A title's "shape mismatch" may be about meshes. The posts tell."""
    needs = error_types(catalog)[mention.error_type].needs
    if mention.is_pasted or not needs:
        return False
    texts = (text.lower() for text in (conversation.title, *(post.text for post in conversation.posts)))
    return not any(word.lower() in text for text in texts for word in (*needs, "gpu"))


def _primary(conversation: Conversation, placed: list[Placed]) -> Placed | None:
    """The opening's error. A later post counts only if the asker pastes there what the opening lacked."""
    asker = {post.post_number for post in conversation.posts if post.is_asker}
    opening = [(number, mention) for number, mention in placed if number <= 1]
    later = [(number, mention) for number, mention in placed if number > 1 and number in asker and mention.is_pasted]
    if not opening:
        return _first_answer(conversation, later)
    best = _of_the_opening(opening)
    if best[1].is_pasted:
        return best
    return next((candidate for candidate in later if candidate[1].error_type == best[1].error_type), best)


def _of_the_opening(opening: list[Placed]) -> Placed:
    """The title's error, unless the post shows something that caused it. The post's copy of it is the fuller."""
    in_title = {_subject(mention) for number, mention in opening if number == 0 and mention.role not in _ONLY_A_NOTICE}
    pasted = (mention for number, mention in opening if number == 1 and mention.is_pasted)
    if shown := next((mention for mention in pasted if _subject(mention) in in_title), None):
        opening = [
            (number, mention)
            for number, mention in opening
            if number == 1
            and (_subject(mention) in in_title or mention.role == "cause" or mention.span_start < shown.span_start)
        ]
    return min(opening, key=lambda placed: (standing(placed[1]), _subject(placed[1]) not in in_title, placed[0] == 0))


def _subject(mention: ErrorMention) -> str:
    return str(mention.exception_class) if mention.error_type == UNCLASSIFIED else mention.error_type


def _first_answer(conversation: Conversation, later: list[Placed]) -> Placed | None:
    """What the asker pastes when first asked for details. Errors met further on are side effects of the advice."""
    follow_ups = [post.post_number for post in conversation.posts if post.is_asker and post.post_number > 1][:2]
    return next(((number, mention) for number, mention in later if number in follow_ups and mention.is_primary), None)
