"""Cleaned frames read back as threads of posts of blocks, for the rules that need to see a whole thread."""

from collections import defaultdict
from datetime import datetime

import msgspec
from msgspec import Struct

from cuda_errors.schema import Frames


class Block(Struct, gc=False):
    kind: str
    span_start: int | None
    span_end: int | None
    in_blockquote: bool = False
    quoted_text: str | None = None
    quoted_author: str | None = None
    quoted_post_number: int | None = None


class CleanPost(Struct):
    post_number: int
    author: str | None
    created_at: datetime
    updated_at: datetime | None
    is_accepted: bool
    is_asker: bool
    is_staff: bool
    is_comment: bool
    reply_to_post_number: int | None
    likes: int
    image_count: int
    links: list[str]
    text: str
    blocks: list[Block] = []


class Conversation(Struct):
    site: str
    thread_id: int
    title: str
    created_at: datetime
    is_complete: bool
    is_closed: bool
    has_accepted: bool
    accepted_post_number: int | None
    posts: list[CleanPost] = []


def conversations(frames: Frames) -> list[Conversation]:
    """The threads of a batch, from its `threads`, `posts` and `post_blocks` frames."""
    post_key = ["site", "thread_id", "post_number"]
    blocks: dict[tuple[str, int, int], list[Block]] = defaultdict(list)
    for row in frames["post_blocks"].sort("block_number").select(*post_key, *_fields(Block)).rows():
        blocks[row[:3]].append(Block(*row[3:]))
    posts: dict[tuple[str, int], list[CleanPost]] = defaultdict(list)
    for row in frames["posts"].sort("post_number").select("site", "thread_id", *_fields(CleanPost)[:-1]).rows():
        post = CleanPost(*row[2:])
        post.blocks = blocks[row[:3]]
        posts[row[:2]].append(post)
    threads = [Conversation(*row) for row in frames["threads"].select(_fields(Conversation)[:-1]).rows()]
    for thread in threads:
        thread.posts = posts[thread.site, thread.thread_id]
    return threads


def _fields(struct: type[Struct]) -> list[str]:
    return [field.name for field in msgspec.structs.fields(struct)]
