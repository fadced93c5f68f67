"""Choose the words of a solution post that state its fix."""

import re
from itertools import groupby
from typing import NamedTuple

from cuda_errors.resolve.conversation import Clause, Post
from cuda_errors.schema.resolutions import LONGEST_REMEDY

_CUT = " … "
_LEAST_CHANCE = 0.12
"""A post whose likeliest clause has less states no remedy."""
_WORTH_ADDING, _WORTH_CUTTING = 0.08, 0.2
_LAST_WORD = re.compile(r" \S{0,15}$")
_SHORTEST_PART = 45
"""Characters. Less room than this is not filled with the start of a sentence."""


class Sentence(NamedTuple):
    start: int
    end: int
    chance: float


def states_remedy(post: Post) -> bool:
    return any(clause.remedy >= _LEAST_CHANCE for clause in post.clauses)


def quote(post: Post) -> str | None:
    """The likeliest sentences that fit, in their order."""
    if not states_remedy(post):
        return None
    sentences = _sentences(post.clauses)
    chosen: dict[int, str] = {}
    room = LONGEST_REMEDY + len(_CUT)
    worth = [chance / (end - start + 20) ** 0.4 for start, end, chance in sentences]
    for place in sorted(range(len(sentences)), key=lambda place: -worth[place]):
        if chosen and sentences[place].chance < _WORTH_ADDING:
            continue
        text = " ".join(post.text[sentences[place].start : sentences[place].end].split()).lstrip(",， ")
        if len(text) + len(_CUT) > room:
            if room < _SHORTEST_PART or (chosen and sentences[place].chance < _WORTH_CUTTING):
                continue
            text = _LAST_WORD.sub("", text[: room - len(_CUT) - 1]) + "…"
        chosen[place] = text
        room -= len(text) + len(_CUT)
    parts = [(" " if place - 1 in chosen else _CUT) + chosen[place] for place in sorted(chosen)]
    return "".join(parts).removeprefix(_CUT).replace(f"…{_CUT}", _CUT)


def _sentences(clauses: list[Clause]) -> list[Sentence]:
    """A long one is taken clause by clause."""
    sentences = []
    for _, run in groupby(clauses, key=lambda clause: clause.sentence):
        parts = list(run)
        if parts[-1].end - parts[0].start > LONGEST_REMEDY / 2:
            sentences += [Sentence(clause.start, clause.end, clause.remedy) for clause in parts]
        else:
            sentences.append(Sentence(parts[0].start, parts[-1].end, max(clause.remedy for clause in parts)))
    return sentences
