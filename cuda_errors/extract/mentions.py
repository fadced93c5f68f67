"""The extraction stage: a batch of cleaned threads in, its mentions and environments out."""

from collections import defaultdict
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.extract.errors.primary import thread_errors
from cuda_errors.extract.model import Speaker
from cuda_errors.extract.pipeline import Extractor
from cuda_errors.extract.results import Extraction, failing_setup
from cuda_errors.schema import Frames
from cuda_errors.schema.environment import GPU_MENTIONS, LIBRARY_MENTIONS, THREAD_ENVIRONMENTS, VERSION_MENTIONS
from cuda_errors.schema.errors import ERROR_MENTIONS

_TABLES = (ERROR_MENTIONS, LIBRARY_MENTIONS, VERSION_MENTIONS, GPU_MENTIONS)


def extract_mentions(frames: Frames, catalog: Catalog) -> Frames:
    threads, rows = _threads(frames), defaultdict[str, list[dict[str, Any]]](list)
    everything = [post for posts in threads.values() for post in posts.values()]
    extractions = Extractor(catalog).read_all((post["text"] for post in everything), everything)
    for (site, thread_id), posts in threads.items():
        thread = {"site": site, "thread_id": thread_id}
        found = {number: next(extractions) for number in posts}
        replies = [number for number, post in posts.items() if post["speaker"] == "reply"]
        found |= _once_others_report({number: found[number] for number in replies})
        texts = [post["text"] for post in posts.values()]
        errors = thread_errors({number: post.errors for number, post in found.items()}, replies, texts, catalog)
        for number, post in found.items():
            place = {**thread, "post_number": number}
            for table, mentions in zip(
                _TABLES, (errors[number], post.libraries, post.versions, post.gpus), strict=True
            ):
                rows[table.name] += [place | to_builtins(mention) for mention in mentions]
        # The opening post is more exact than its title, and both come before anything said later.
        order = sorted(found, key=lambda number: (number > 1, number == 0, number))
        rows[THREAD_ENVIRONMENTS.name].append(thread | to_builtins(failing_setup([found[number] for number in order])))
    return {table.name: table.frame(rows[table.name]) for table in (*_TABLES, THREAD_ENVIRONMENTS)}


def _threads(frames: Frames) -> dict[tuple[str, int], dict[int, dict[str, Any]]]:
    """Each thread's texts by post number, with what the pipeline should know of them. 0 is the title."""
    code = defaultdict(list)
    blocks = (
        frames["post_blocks"].filter(kind="code").select("site", "thread_id", "post_number", "span_start", "span_end")
    )
    for site, thread_id, number, start, end in blocks.drop_nulls().rows():
        code[site, thread_id, number].append((start, end))
    threads = {
        (site, thread_id): {0: {"text": title, "is_title": True, "speaker": "opening"}}
        for site, thread_id, title in frames["threads"].select("site", "thread_id", "title").rows()
    }
    posts = frames["posts"].select("site", "thread_id", "post_number", "is_asker", "is_accepted", "text")
    for site, thread_id, number, is_asker, is_accepted, text in posts.sort("post_number").rows():
        speaker: Speaker = (
            "opening" if number == 1 else "reply" if not is_asker else "solver" if is_accepted else "asker"
        )
        threads[site, thread_id][number] = {
            "text": text,
            "code_spans": code[site, thread_id, number],
            "speaker": speaker,
        }
    return threads


def _once_others_report(replies: dict[int, Extraction]) -> dict[int, Extraction]:
    """Once a second person has reported a set-up, a reply's "your GPU" need not be the asker's."""

    def of_others(mentions: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(replace(m, role="other_reporter") if m.role == "asker" else m for m in mentions)

    reports = [n for n, post in replies.items() for m in (*post.versions, *post.gpus) if m.role == "other_reporter"]  # type: ignore[attr-defined]
    return {
        number: replace(post, versions=of_others(post.versions), gpus=of_others(post.gpus))
        for number, post in replies.items()
        if reports and number > reports[0]
    }
