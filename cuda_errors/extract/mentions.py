"""The extraction stage: a batch of cleaned threads in, its mentions and environments out."""

from typing import Any

from msgspec.structs import asdict, replace

from cuda_errors.catalog import Catalog
from cuda_errors.extract.conversation import CleanPost, Conversation, conversations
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
        rows[ERROR_MENTIONS.name] += error_rows(
            conversation, {n: list(post.errors) for n, post in found.items()}, catalog
        )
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
    others_have_reported = False
    for post in conversation.posts:
        code_spans = [
            (block.span_start, block.span_end)
            for block in post.blocks
            if block.kind == "code" and block.span_start is not None and block.span_end is not None
        ]
        speaker = _speaker(post)
        read = extractor.read(post.text, code_spans=code_spans, speaker=speaker)
        found[post.post_number] = _said_to_others(read) if speaker == "reply" and others_have_reported else read
        roles = [version.role for version in read.versions] + [gpu.role for gpu in read.gpus]
        others_have_reported |= speaker == "reply" and "other_reporter" in roles
    return found


def _speaker(post: CleanPost) -> Speaker:
    if post.post_number == 1:
        return "opening"
    if not post.is_asker:
        return "reply"
    return "solver" if post.is_accepted else "asker"


def _said_to_others(post: Extraction) -> Extraction:
    """Once a second person has reported a set-up, "your GPU" need not be the asker's."""
    moved = {
        field: tuple(replace(m, role="other_reporter") if m.role == "asker" else m for m in getattr(post, field))
        for field in ("versions", "gpus")
    }
    return replace(post, **moved)
