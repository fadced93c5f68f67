"""The extraction stage: a batch of cleaned threads in, its mentions and environments out."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

import polars as pl
from msgspec import to_builtins
from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.extract.errors.primary import thread_errors
from cuda_errors.extract.pipeline import Extractor
from cuda_errors.extract.results import Extraction, failing_setup
from cuda_errors.schema import Frames
from cuda_errors.schema.environment import GPU_MENTIONS, LIBRARY_MENTIONS, THREAD_ENVIRONMENTS, VERSION_MENTIONS
from cuda_errors.schema.errors import ERROR_MENTIONS

_TABLES = (ERROR_MENTIONS, LIBRARY_MENTIONS, VERSION_MENTIONS, GPU_MENTIONS)
_POST = ("site", "thread_id", "post_number")


def extract_mentions(frames: Frames, catalog: Catalog) -> Frames:
    texts, rows = _texts(frames), defaultdict[str, list[dict[str, Any]]](list)
    extractions = Extractor(catalog).read_all((post["text"] for post in texts), texts)
    for _, group in groupby(texts, itemgetter("site", "thread_id")):
        posts = {post["post_number"]: post for post in group}
        found = {number: next(extractions) for number in posts}
        replies = {number: found[number] for number, post in posts.items() if post["speaker"] == "reply"}
        found.update(_once_others_report(replies))
        errors = thread_errors(found, replies, [post["text"] for post in posts.values()], catalog)
        for number, post in found.items():
            place, kinds = {key: posts[number][key] for key in _POST}, (post.libraries, post.versions, post.gpus)
            for table, mentions in zip(_TABLES, (errors[number], *kinds), strict=True):
                rows[table.name] += [place | to_builtins(mention) for mention in mentions]
        # The opening post is more exact than its title, and both come before anything said later.
        setup = failing_setup([found[number] for number in sorted(found, key=lambda number: number or 1.5)])
        rows[THREAD_ENVIRONMENTS.name].append({key: posts[0][key] for key in _POST[:2]} | to_builtins(setup))
    return {table.name: table.frame(rows[table.name]) for table in (*_TABLES, THREAD_ENVIRONMENTS)}


def _texts(frames: Frames) -> list[dict[str, Any]]:
    """Titles, as post 0, and posts in order, each with what the pipeline should know of it."""
    code = frames["post_blocks"].filter(kind="code").drop_nulls("span_start").group_by(_POST)
    code_spans = code.agg(code_spans=pl.concat_list("span_start", "span_end"))
    asker = pl.when("is_accepted").then(pl.lit("solver")).otherwise(pl.lit("asker"))
    speaker = pl.when(post_number=1).then(pl.lit("opening")).when("is_asker").then(asker).otherwise(pl.lit("reply"))
    posts = frames["posts"].select(*_POST, "text", speaker=speaker).join(code_spans, on=_POST, how="left")
    titles = frames["threads"].select("site", "thread_id", post_number=0, text="title", is_title=True)
    return pl.concat([titles, posts], how="diagonal_relaxed").sort(_POST).to_dicts()


def _once_others_report(replies: dict[int, Extraction]) -> Iterator[tuple[int, Extraction]]:
    """Once a second person has reported a set-up, a reply's "your GPU" need not be the asker's."""

    def of_others(mentions: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(replace(m, role="other_reporter") if m.role == "asker" else m for m in mentions)

    has_reported = False
    for number, post in replies.items():
        if has_reported:
            yield number, replace(post, versions=of_others(post.versions), gpus=of_others(post.gpus))
        has_reported |= "other_reporter" in {v.role for v in post.versions} | {gpu.role for gpu in post.gpus}
