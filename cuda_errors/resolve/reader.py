"""Run the trained network over a thread, and note on its posts and clauses what it reads there."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from cuda_errors.resolve.conversation import Conversation, Post
from cuda_errors.resolve.inputs import Arrays, Encoder

WEIGHTS = Path(__file__).parent / "weights"
MODEL = WEIGHTS / "reader.onnx"
OUTPUTS = ("verdicts", "credits", "clauses", "types")
_POSTS_AT_ONCE, _BEFORE, _AFTER = 40, 15, 5
"""Posts are weighed in pairs, so a long thread is read in stretches, each with the posts before and after it."""
_STRETCHES_IN_TURN = 100


def open_model(model: Path) -> tuple[Any, dict[str, Any]]:
    """A session that runs it, and its vocabulary."""
    # Only the processes that read threads pay for the import.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return session, json.loads(session.get_modelmeta().custom_metadata_map["vocabulary"])


class Reader:
    def __init__(self, model: Path) -> None:
        self._session, vocabulary = open_model(model)
        self.encoder = Encoder(**vocabulary)

    def read(self, parts: list[tuple[Conversation, list[Post]]]) -> None:
        """`parts` are threads, each with those of its posts that are to be read."""
        stretches = [(thread, *stretch) for thread, posts in parts if posts for stretch in _stretches(posts)]
        # Each step runs for many threads in turn, as it then stays in the processor's cache.
        for start in range(0, len(stretches), _STRETCHES_IN_TURN):
            some = stretches[start : start + _STRETCHES_IN_TURN]
            inputs = [self.encoder.encode(thread, posts) for thread, posts, _ in some]
            for (_, posts, wanted), found in zip(some, list(map(self._run, inputs)), strict=True):
                self._note(posts, wanted, found)

    def _run(self, inputs: Arrays) -> Arrays:
        """One thread at a time, so that its result cannot depend on its batch."""
        found = self._session.run(OUTPUTS, {name: array[None] for name, array in inputs.items()})
        return {name: array[0] for name, array in zip(OUTPUTS, found, strict=True)}

    def _note(self, posts: list[Post], wanted: list[Post], found: Arrays) -> None:
        numbers = [None, *(post.post_number for post in posts)]
        lines = zip(found["clauses"].tolist(), found["types"], strict=True)
        for post, verdict, credits in zip(posts, found["verdicts"].tolist(), found["credits"].tolist(), strict=True):
            _heading, *own = islice(lines, 1 + len(post.clauses_to_read))
            if post not in wanted:
                continue
            post.success_log_odds, post.credits = verdict, dict(zip(numbers, credits, strict=True))
            for clause, (chances, types) in zip(post.clauses_to_read, own, strict=True):
                clause.success, clause.remedy, clause.worked, clause.failed = chances
                clause.types = types


def _stretches(posts: list[Post]) -> Iterator[tuple[list[Post], list[Post]]]:
    """The posts to read together, and those of them whose reading is kept. The asker's last word bears on all."""
    step = len(posts) if len(posts) <= _POSTS_AT_ONCE else _POSTS_AT_ONCE - _BEFORE - _AFTER
    always = [posts[0], *[post for post in posts if post.is_asker][-2:]]
    for start in range(0, len(posts), step):
        around = {*always, *posts[max(start - _BEFORE, 0) : start + step + _AFTER]}
        yield sorted(around, key=lambda post: post.place), posts[start : start + step]


@cache
def shipped_reader() -> Reader:
    return Reader(MODEL)
