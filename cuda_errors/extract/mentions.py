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
from cuda_errors.extract.pipeline import Extractor
from cuda_errors.extract.results import failing_setup
from cuda_errors.schema import Frames
from cuda_errors.schema.environment import GPU_MENTIONS, LIBRARY_MENTIONS, THREAD_ENVIRONMENTS, VERSION_MENTIONS
from cuda_errors.schema.errors import ERROR_MENTIONS

_TABLES = (ERROR_MENTIONS, LIBRARY_MENTIONS, VERSION_MENTIONS, GPU_MENTIONS)
_POST = ("site", "thread_id", "post_number")


def extract_mentions(frames: Frames, catalog: Catalog) -> Frames:
    texts, types, rows = _texts(frames), error_types(catalog), defaultdict[str, list[dict[str, Any]]](list)
    extractions = Extractor(catalog).read_all([post["text"] for post in texts], texts)
    for _, group in groupby(texts, itemgetter("site", "thread_id")):
        posts = {post["post_number"]: post for post in group}
        found, others_reported = dict(zip(posts, extractions, strict=False)), False
        askers: dict[int, Any] = {n: found[n].errors for n, post in posts.items() if post["speaker"] != "reply"}
        askers[0] = title_errors(askers[0], askers.get(1, ()), [post["text"] for post in posts.values()], types)
        primary = primary_error(askers)
        for number, post in found.items():
            # Once a second person has reported a set-up, a reply's "your GPU" need not be the asker's.
            if number not in askers and (post.versions or post.gpus):
                if others_reported:
                    found[number] = post = replace(post, versions=_of_others(post.versions), gpus=_of_others(post.gpus))
                others_reported |= "other_reporter" in {m.role for m in post.versions} | {m.role for m in post.gpus}
            kinds = (askers.get(number, post.errors), post.libraries, post.versions, post.gpus)
            for table, mentions in zip(_TABLES, kinds, strict=True) if any(kinds) else ():
                rows[table.name] += [posts[number] | to_builtins(m) | {"is_primary": m is primary} for m in mentions]
        # The opening post is more exact than its title, and both come before anything said later.
        setup = failing_setup([found[number] for number in sorted(found, key=lambda number: number or 1.5)])
        rows[THREAD_ENVIRONMENTS.name].append(posts[0] | to_builtins(setup))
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


def _of_others(mentions: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(replace(m, role="other_reporter") if m.role == "asker" else m for m in mentions)
