"""A Stack Exchange question as a thread."""

import html
import re
from datetime import UTC, datetime

from msgspec.structs import replace

from cuda_errors.model import Post, Thread
from cuda_errors.sources.reading import newest_copies, utc, web_url
from cuda_errors.sources.stackexchange.shapes import Answer, Bundle, Comment, Item, Owner, Question

_COMMUNITY_BOT = -1
_LICENSE_UNTIL = (
    (datetime(2011, 4, 8, tzinfo=UTC), "CC BY-SA 2.5"),
    (datetime(2018, 5, 2, tzinfo=UTC), "CC BY-SA 3.0"),
)
_ENTITY = re.compile(r"&#?\w{1,32};")


def build_thread(site: str, bundle: Bundle, apart: list[Answer | Comment]) -> Thread:
    question = bundle.question
    answers = [*question.answers, *bundle.answers, *(reply for reply in apart if isinstance(reply, Answer))]
    comments = [
        *(replace(comment, post_id=question.question_id) for comment in question.comments),
        *(replace(comment, post_id=answer.answer_id) for answer in answers for comment in answer.comments),
        *bundle.comments,
        *(reply for reply in apart if isinstance(reply, Comment)),
    ]
    replies: list[Answer | Comment] = [*answers, *comments]
    replies = newest_copies(filter(_has_text, replies), _identity, lambda reply: reply.changed)
    replies.sort(key=lambda reply: (utc(reply.creation_date), _identity(reply)))
    numbered = list(enumerate(replies, start=2))
    answer_numbers = {reply.answer_id: number for number, reply in numbered if isinstance(reply, Answer)}
    accepted_id = question.accepted_answer_id
    if accepted_id is None:
        accepted_id = next((answer.answer_id for answer in answers if answer.is_accepted), None)
    accepted_number = None if accepted_id is None else answer_numbers.get(accepted_id)

    url = web_url(question.link) or f"https://{site}/questions/{question.question_id}"
    posts = [_post(question, 1, str(question.question_id), url, question)]
    for number, reply in numbered:
        if isinstance(reply, Answer):
            post = _post(reply, number, str(reply.answer_id), f"https://{site}/a/{reply.answer_id}", question)
            post.is_accepted = number == accepted_number
        else:
            link = f"https://{site}/posts/comments/{reply.comment_id}"
            post = _post(reply, number, f"comment-{reply.comment_id}", link, question)
            post.is_comment = True
            on_question = reply.post_id in (None, question.question_id)
            post.reply_to_post_number = 1 if on_question else answer_numbers.get(reply.post_id or 0)
        posts.append(post)
    return Thread(
        site=site,
        thread_id=question.question_id,
        url=url,
        title=_unescape(question.title),
        created_at=utc(question.creation_date),
        posts=posts,
        tags=[_unescape(tag) for tag in question.tags or ()],
        is_complete=len(answer_numbers) >= (question.answer_count or 0)
        and (accepted_id is None or accepted_number is not None),
        is_closed=question.closed_date is not None,
        has_accepted=accepted_id is not None,
        accepted_post_number=accepted_number,
        views=question.view_count,
    )


def _has_text(item: Item) -> bool:
    return item.body is not None or item.body_markdown is not None


def _identity(reply: Answer | Comment) -> tuple[bool, int]:
    return (False, reply.answer_id) if isinstance(reply, Answer) else (True, reply.comment_id)


def _unescape(text: str) -> str:
    """Whole entities only: `html.unescape` alone would turn `a&copy=1` into `a©=1`."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _license(item: Item) -> str:
    """The item's own, else the one that was in force when it was last edited."""
    written = utc(item.last_edit_date or item.creation_date)
    return item.content_license or next((name for end, name in _LICENSE_UNTIL if written < end), "CC BY-SA 4.0")


def _is_same_person(one: Owner, other: Owner) -> bool:
    """Names are not unique, so they decide only between two deleted accounts, which have no id."""
    if one.user_id is not None or other.user_id is not None:
        return one.user_id == other.user_id
    return bool(one.display_name) and one.display_name == other.display_name


def _post(item: Item, number: int, source_post_id: str, default_url: str, question: Question) -> Post:
    owner = item.owner or Owner()
    # Posts.xml has ids but no names; `user123` is how the site itself shows a user without one.
    fallback_name = None if owner.user_id is None else f"user{owner.user_id}"
    return Post(
        post_number=number,
        source_post_id=source_post_id,
        url=web_url(item.link) or default_url,
        author=_unescape(owner.display_name) if owner.display_name else fallback_name,
        author_url=web_url(owner.link),
        license=_license(item),
        created_at=utc(item.creation_date),
        updated_at=utc(item.last_edit_date) if item.last_edit_date else None,
        body=_unescape(item.body_markdown or "") if item.body is None else item.body,
        body_format="markdown" if item.body is None else "html",
        is_asker=number == 1 or _is_same_person(owner, question.owner or Owner()),
        is_staff=owner.user_type == "moderator",
        is_bot=owner.user_id == _COMMUNITY_BOT and isinstance(item, Comment),
        likes=item.score or 0,
    )
