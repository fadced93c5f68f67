"""The extraction stage: a batch of cleaned threads in, its mentions and environments out."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from typing import Any

import polars as pl
from msgspec import to_builtins
from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import error_types
from cuda_errors.extract.errors.primary import primary_error, title_errors
from cuda_errors.extract.pipeline import read_posts
from cuda_errors.extract.results import Extraction, failing_setup
from cuda_errors.schema import MENTION_TABLES, Frames

_POST = ("site", "thread_id", "post_number")


def extract_mentions(frames: Frames, catalog: Catalog) -> Frames:
    posts = _posts(frames)
    extractions = read_posts(posts, catalog)
    rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for _, group in groupby(posts, itemgetter("site", "thread_id")):
        thread = {post["post_number"]: post for post in group}
        found = {number: next(extractions) for number in thread}
        _tell_reporters_apart(found, [number for number in thread if thread[number]["speaker"] == "reply"])
        errors = {number: post.errors for number, post in found.items()}
        errors[0] = title_errors(errors, [post["text"] for post in thread.values()], error_types(catalog))
        primary = primary_error({number: errors[number] for number in errors if thread[number]["speaker"] != "reply"})
        for number, post in found.items():
            place = thread[number]
            rows["error_mentions"] += [place | to_builtins(m) | {"is_primary": m is primary} for m in errors[number]]
            rows["library_mentions"] += [place | to_builtins(m) for m in post.libraries]
            rows["version_mentions"] += [place | to_builtins(m) for m in post.versions]
            rows["gpu_mentions"] += [place | to_builtins(m) for m in post.gpus]
        # The opening post is more exact than its title, and both come before anything said later.
        setup = failing_setup([found[number] for number in sorted(found, key=lambda number: number != 1)])
        rows["thread_environments"].append(thread[0] | to_builtins(setup))
    return {table.name: table.frame(rows[table.name]) for table in MENTION_TABLES}


def _posts(frames: Frames) -> list[dict[str, Any]]:
    """Titles, as post 0, and posts in order, each with what the pipeline should know of it."""
    code = frames["post_blocks"].filter(kind="code").drop_nulls("span_start").group_by(_POST)
    code_spans = code.agg(code_spans=pl.concat_list("span_start", "span_end"))
    asker = pl.when("is_accepted").then(pl.lit("solver")).otherwise(pl.lit("asker"))
    speaker = pl.when(post_number=1).then(pl.lit("opening")).when("is_asker").then(asker).otherwise(pl.lit("reply"))
    posts = frames["posts"].select(*_POST, "text", speaker=speaker).join(code_spans, on=_POST, how="left")
    titles = frames["threads"].select("site", "thread_id", post_number=0, text="title", is_title=True)
    return pl.concat([titles, posts], how="diagonal_relaxed").sort(_POST).to_dicts()


def _tell_reporters_apart(found: dict[int, Extraction], replies: list[int]) -> None:
    """Once a second person has reported a set-up, a reply's "your GPU" need not be the asker's."""
    others_reported = False
    for number in replies:
        post = found[number]
        if not post.versions and not post.gpus:
            continue
        if others_reported:
            found[number] = replace(post, versions=_of_others(post.versions), gpus=_of_others(post.gpus))
        others_reported |= any(mention.role == "other_reporter" for mention in post.versions + post.gpus)


def _of_others(mentions: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(replace(m, role="other_reporter") if m.role == "asker" else m for m in mentions)
