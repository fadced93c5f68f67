"""Where the small network is in doubt, a transformer reads the likeliest report of success again."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from cuda_errors.resolve.conversation import Clause, Post
from cuda_errors.resolve.inputs import UNKNOWN_WORD, line, tokens, word, word_ids
from cuda_errors.resolve.reader import WEIGHTS, open_model

SECOND_MODEL = WEIGHTS / "second-reader.onnx"
_FIRST_WORDS, _LAST_WORDS = 60, 36
_NOT_LATIN = re.compile(r"[^\W\x00-\u024f]")


def spoken_words(post: Post) -> list[tuple[str, Clause]]:
    """The writer's own words, with `#` for code, output and quotations. None if any is in another script."""
    words: list[tuple[str, Clause]] = []
    for clause in post.clauses:
        if not (clause.is_code or clause.in_blockquote or "printed" in clause.cues):
            words += [(word(token), clause) for token in tokens(line(clause))]
        elif not words or words[-1][0] != "#":
            words.append(("#", clause))
    if any(_NOT_LATIN.match(each) for each, _ in words):
        return []
    return words[:_FIRST_WORDS] + words[_FIRST_WORDS:][-_LAST_WORDS:]


class SecondReader:
    def __init__(self, model: Path) -> None:
        self._session, vocabulary = open_model(model)
        self._ids = word_ids(vocabulary["words"])

    def log_odds(self, post: Post) -> float | None:
        """That the post, read by itself, reports success. None if many words are unknown: it knows only English."""
        ids = [self._ids.get(each, UNKNOWN_WORD) for each, _ in spoken_words(post)]
        if 3 * ids.count(UNKNOWN_WORD) >= len(ids):
            return None
        return self._session.run(None, {"words": np.array([ids])})[0].item()


@cache
def shipped_second_reader() -> SecondReader:
    return SecondReader(SECOND_MODEL)
