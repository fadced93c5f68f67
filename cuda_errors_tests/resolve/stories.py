"""Write a thread in a few lines and run it through cleaning, extraction and the outcome rules."""

import re
from datetime import UTC, datetime, timedelta

from cuda_errors.catalog import Catalog
from cuda_errors.clean import clean_threads
from cuda_errors.extract.mentions import extract_mentions
from cuda_errors.model import Post, Thread
from cuda_errors.resolve import resolve_threads

OPENED = datetime(2024, 3, 1, tzinfo=UTC)
OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
SHIPPED = Catalog()


def thread(question, *replies, title="Help", thread_id=1, **fields):
    """A reply reads `author: Markdown`. `ann` asks; `bob*` is accepted, and `ann>2` replies to post 2."""
    posts = []
    for number, line in enumerate((f"ann: {question}", *replies), start=1):
        author, accepted, parent, body = re.fullmatch(r"(\w+)(\*?)(?:>(\d+))?: (.*)", line, re.DOTALL).groups()
        posts.append(
            Post(
                post_number=number,
                source_post_id=str(number),
                url=f"https://forum.example/t/{thread_id}/{number}",
                author=author,
                created_at=OPENED + timedelta(hours=number - 1),
                body=body,
                body_format="markdown",
                is_accepted=bool(accepted),
                is_asker=author == "ann",
                reply_to_post_number=parent and int(parent),
            )
        )
    fields = {"has_accepted": any(post.is_accepted for post in posts), "created_at": OPENED} | fields
    url = f"https://forum.example/t/{thread_id}"
    return Thread(site="forum.example", thread_id=thread_id, url=url, title=title, posts=posts, **fields)


def extracted(*threads, catalog=SHIPPED):
    frames = clean_threads(list(threads))
    return frames | extract_mentions(frames, catalog)


def resolved(*threads, catalog=SHIPPED):
    frames = extracted(*threads, catalog=catalog)
    return frames | resolve_threads(frames, catalog)


def ending(*lines, **fields):
    return resolved(thread(*lines, **fields))["resolutions"].select("outcome", "solution_post").row(0)


def fixes(*lines, **fields):
    """The fix types under each verdict."""
    found = {}
    for verdict, fix_type in resolved(thread(*lines, **fields))["fix_mentions"].select("verdict", "fix_type").rows():
        found.setdefault(verdict, set()).add(fix_type)
    return found
