"""A batch of threads as the `threads`, `posts` and `post_blocks` frames."""

import hashlib
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

import msgspec
import polars as pl

from cuda_errors.clean.blocks import PARAGRAPH, Block, Body
from cuda_errors.clean.from_html import read_html
from cuda_errors.clean.from_markdown import read_markdown
from cuda_errors.clean.normalise import masked, plain_code, plain_prose, plain_title
from cuda_errors.clean.old_mail import mark_old_mail
from cuda_errors.clean.repeats import mark_repeats
from cuda_errors.model import Post, Thread
from cuda_errors.schema import Frames, Table
from cuda_errors.schema.threads import POST_BLOCKS, POSTS, THREADS

_POST_KEY = list(POSTS.key)


def clean_threads(threads: list[Thread]) -> Frames:
    """`observed_at` and `content_hash` are left null: they belong to the raw record, not to the thread."""
    posts: list[Post] = []
    bodies: list[Body] = []
    post_counts: list[int] = []
    for thread in threads:
        kept = _posts_by_people(thread)
        read = [_read_body(post, thread.thread_id) for post in kept]
        for reply in read[1:]:
            mark_old_mail(reply)
        mark_repeats(kept, read)
        posts += kept
        bodies += read
        post_counts.append(len(kept))
    thread_frame = _fields(THREADS, threads, Thread).with_columns(
        title=plain_title(pl.col("title")), post_count=pl.Series(post_counts, dtype=pl.Int32)
    )
    thread_frame = _without_secrets(thread_frame, "title", "url", "category", "tags")
    owners = [index for index, count in enumerate(post_counts) for _ in range(count)]
    post_frame = thread_frame.select(THREADS.key)[owners].hstack(_fields(POSTS, posts, Post))
    blocks = _blocks(bodies)
    texts = blocks.filter(pl.col("kind") != "quote").group_by("post").agg(pl.col("text").str.join(PARAGRAPH))
    post_frame = (
        post_frame.with_row_index("post")
        .join(texts, on="post", how="left", maintain_order="left")
        .with_columns(
            text=pl.col("text").fill_null(""),
            image_count=pl.Series([body.image_count for body in bodies], dtype=pl.Int32),
            links=_string_lists([body.links for body in bodies]),
        )
    )
    post_frame = _without_secrets(_without_addresses(post_frame, "author"), "url", "author_url", "links")
    blocks = _without_addresses(blocks, "quoted_author").hstack(post_frame.select(_POST_KEY)[blocks["post"]])
    return {
        table.name: _conform(frame, table)
        for table, frame in ((THREADS, thread_frame), (POSTS, post_frame), (POST_BLOCKS, blocks))
    }


def _read_body(post: Post, thread_id: int) -> Body:
    body = post.body.replace("\x00", "")  # the HTML parser would show a NUL as U+FFFD
    return read_html(body, thread_id) if post.body_format == "html" else read_markdown(body, thread_id)


def _posts_by_people(thread: Thread) -> list[Post]:
    by_number = {post.post_number: post for post in reversed(thread.posts) if not post.is_bot}
    return [by_number[number] for number in sorted(by_number)]


def _blocks(bodies: list[Body]) -> pl.DataFrame:
    """Blocks with plain text, numbers and spans. `post` is the index of the block's body."""
    listed = [block for body in bodies for block in body.blocks]
    text, kind = pl.col("text"), pl.col("kind")
    is_own, is_code = kind != "quote", kind == "code"
    length = text.str.len_chars()
    taken = pl.when(is_own).then(length + len(PARAGRAPH)).otherwise(0)
    end = taken.cum_sum().over("post") - len(PARAGRAPH)

    def only(wanted: pl.Expr) -> pl.Expr:
        # Not null: Polars searches the text that lies under a null too.
        return pl.when(wanted).then(text).otherwise(pl.lit(""))

    return (
        _fields(POST_BLOCKS, listed, Block)
        .with_columns(
            post=pl.Series([index for index, body in enumerate(bodies) for _ in body.blocks], dtype=pl.UInt32),
            text=pl.Series([block.text for block in listed], dtype=pl.String),
        )
        .with_columns(text=pl.when(is_code).then(plain_code(only(is_code))).otherwise(plain_prose(only(~is_code))))
        .filter(text != "")
        .pipe(_without_secrets, "text")
        .with_columns(
            block_number=pl.int_range(1, pl.len() + 1).over("post"),
            span_start=pl.when(is_own).then(end - length),
            span_end=pl.when(is_own).then(end),
            quoted_text=pl.when(~is_own).then(text),
        )
    )


def _without_secrets(frame: pl.DataFrame, *names: str) -> pl.DataFrame:
    for name in names:
        column = frame[name]
        if column.dtype == pl.String:
            frame = frame.with_columns(masked(column))
            continue
        items = column.explode().drop_nulls()
        if changes := {item: safe for item, safe in zip(items, masked(items), strict=True) if safe != item}:
            frame = frame.with_columns(pl.col(name).list.eval(pl.element().replace(changes)))
    return frame


def _without_addresses(frame: pl.DataFrame, name: str) -> pl.DataFrame:
    """Ticket systems name people by e-mail address. A stand-in for each keeps them apart, which one mask would not."""
    people = frame[name].drop_nulls().unique()
    addresses = people.filter(masked(people) != people)
    stand_ins = {address: f"user-{hashlib.sha256(address.encode()).hexdigest()[:8]}" for address in addresses}
    return frame.with_columns(pl.col(name).replace(stand_ins)) if stand_ins else frame


def _fields(table: Table, structs: Sequence[Any], struct_type: Any) -> pl.DataFrame:
    """The columns of a table that are fields of these structs."""
    columns = {}
    for name, dtype in table.frame_schema().items():
        if name in struct_type.__struct_fields__:
            values = list(map(attrgetter(name), structs))
            columns[name] = _string_lists(values) if dtype == pl.List(pl.String) else pl.Series(values, dtype=dtype)
    return pl.DataFrame(columns)


def _string_lists(lists: list[list[str]]) -> pl.Series:
    """Through JSON, as Polars would make a Series of each list."""
    encoded = pl.Series([msgspec.json.encode(strings).decode() for strings in lists], dtype=pl.String)
    return encoded.str.json_decode(pl.List(pl.String))


def _conform(frame: pl.DataFrame, table: Table) -> pl.DataFrame:
    return frame.select(
        (pl.col(name) if name in frame else pl.lit(None)).cast(dtype).alias(name)
        for name, dtype in table.frame_schema().items()
    )
