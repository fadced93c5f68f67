"""Small ways to clean a post or a thread and look at the result."""

from datetime import UTC, datetime

from cuda_errors.clean import clean_threads
from cuda_errors.model import Post, Thread

THREAD_ID = 77
WHEN = datetime(2024, 5, 1, 12, tzinfo=UTC)


def post(body, number=1, author="asker", body_format="html", **fields):
    return Post(
        post_number=number,
        source_post_id=str(number),
        url=f"https://forum.example/t/{THREAD_ID}/{number}",
        author=author,
        created_at=WHEN,
        body=body,
        body_format=body_format,
        **fields,
    )


def thread(*posts, title="A title", thread_id=THREAD_ID):
    url = f"https://forum.example/t/{thread_id}"
    return Thread(site="forum.example", thread_id=thread_id, url=url, title=title, created_at=WHEN, posts=list(posts))


def last_post(*posts):
    """The last post's row, with `blocks`: each block's row and its `text`."""
    frames = clean_threads([thread(*posts)])
    row = frames["posts"].row(-1, named=True)
    blocks = frames["post_blocks"].filter(post_number=row["post_number"]).to_dicts()
    for block in blocks:
        block["text"] = block["quoted_text"] or row["text"][block["span_start"] : block["span_end"]]
    return row | {"blocks": blocks}


def cooked(body):
    return last_post(post(body))


def raw(body):
    return last_post(post(body, body_format="markdown"))


def shape(row):
    """Each block as (kind, text); the kind starts with `>` in a bare blockquote."""
    return [(">" * block["in_blockquote"] + block["kind"], block["text"]) for block in row["blocks"]]
