"""The extraction stage: a batch of cleaned threads in, its mentions and environments out."""

from typing import Any

from msgspec.structs import asdict

from cuda_errors.catalog import Catalog
from cuda_errors.extract.conversation import Conversation, conversations
from cuda_errors.extract.environment.roles import Speaker
from cuda_errors.extract.environment.setup import failing_setup
from cuda_errors.extract.errors import error_rows
from cuda_errors.extract.pipeline import Extractor
from cuda_errors.extract.results import Extraction
from cuda_errors.schema import Frames
from cuda_errors.schema.environment import GPU_MENTIONS, LIBRARY_MENTIONS, THREAD_ENVIRONMENTS, VERSION_MENTIONS
from cuda_errors.schema.errors import ERROR_MENTIONS

_TABLES = (ERROR_MENTIONS, LIBRARY_MENTIONS, VERSION_MENTIONS, GPU_MENTIONS, THREAD_ENVIRONMENTS)


def extract_mentions(frames: Frames, catalog: Catalog) -> Frames:
    extractor = Extractor(catalog)
    rows: dict[str, list[dict[str, Any]]] = {table.name: [] for table in _TABLES}
    for conversation in conversations(frames):
        thread = {"site": conversation.site, "thread_id": conversation.thread_id}
        found = _read_posts(conversation, extractor)
        rows[ERROR_MENTIONS.name] += error_rows(conversation, {n: list(post.errors) for n, post in found.items()})
        for number, post in found.items():
            place = {**thread, "post_number": number}
            rows[LIBRARY_MENTIONS.name] += [place | asdict(mention) for mention in post.libraries]
            rows[VERSION_MENTIONS.name] += [place | asdict(mention) for mention in post.versions]
            rows[GPU_MENTIONS.name] += [place | asdict(mention) for mention in post.gpus]
        # The opening post is more exact than its title, and both come before anything said later.
        order = sorted(found, key=lambda number: (number > 1, number == 0, number))
        rows[THREAD_ENVIRONMENTS.name].append(thread | asdict(failing_setup([found[number] for number in order])))
    return {table.name: table.frame(rows[table.name]) for table in _TABLES}


def _read_posts(conversation: Conversation, extractor: Extractor) -> dict[int, Extraction]:
    found = {0: extractor.read(conversation.title, is_title=True)}
    for post in conversation.posts:
        code_spans = [
            (block.span_start, block.span_end)
            for block in post.blocks
            if block.kind == "code" and block.span_start is not None and block.span_end is not None
        ]
        speaker: Speaker = "opening" if post.post_number == 1 else "asker" if post.is_asker else "reply"
        found[post.post_number] = extractor.read(post.text, code_spans=code_spans, speaker=speaker)
    return found
