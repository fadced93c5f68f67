from datetime import datetime

from cuda_errors.catalog import Catalog
from cuda_errors.extract.mentions import extract_mentions
from cuda_errors.schema.threads import POST_BLOCKS, POSTS, THREADS

WHEN = datetime.fromisoformat("2024-01-01")
THREAD = {"site": "forum.example", "thread_id": 1, "created_at": WHEN}


def mentions(title, *posts):
    """Each post is (whether the asker wrote it, its text)."""
    rows = [
        THREAD | {"post_number": number, "is_asker": is_asker, "text": text, "links": []}
        for number, (is_asker, text) in enumerate(posts, start=1)
    ]
    frames = {
        "threads": THREADS.frame([THREAD | {"title": title}]),
        "posts": POSTS.frame(rows),
        "post_blocks": POST_BLOCKS.frame(),
    }
    return extract_mentions(frames, Catalog())
