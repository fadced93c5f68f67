"""Choose the words of a solution post that state its fix."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from cuda_errors.resolve.conversation import Post
from cuda_errors.schema.resolutions import LONGEST_REMEDY

_CUT, _STOPS = " … ", (".", ":", "!", "?", "。")
_LEAST_CHANCE = 0.12
"""A post whose likeliest clause has less states no remedy."""
_WORTH_ADDING, _WORTH_CUTTING = 0.08, 0.2
_LAST_WORD = re.compile(r" \S{0,15}$")
_SHORTEST_PART = 45
"""Characters. Less room than this is not filled with the start of a sentence."""
_LEAD_IN = 0.8
"""Of its own chance, what a sentence that ends in a colon keeps, and also lends to what it introduces."""


@dataclass
class Sentence:
    text: str
    chance: float
    is_code: bool
    gap: str
    """What joins it to the one before. Without a line break, two commands would read as one."""


def states_remedy(post: Post) -> bool:
    return any(clause.remedy >= _LEAST_CHANCE for clause in post.clauses)


def quote(post: Post) -> str | None:
    """The likeliest sentences that fit, in their order."""
    if not states_remedy(post):
        return None
    sentences = _sentences(post)
    _favour_what_is_introduced(sentences)
    chosen: dict[int, str] = {}
    room = LONGEST_REMEDY + len(_CUT)
    worth = [each.chance / (len(each.text) + 20) ** 0.4 for each in sentences]
    for place in sorted(range(len(sentences)), key=lambda place: -worth[place]):
        sentence, text = sentences[place], sentences[place].text
        if chosen and (sentence.chance < _WORTH_ADDING or text in chosen.values()):
            continue
        if len(text) + len(_CUT) > room:
            if room < _SHORTEST_PART or (chosen and (sentence.is_code or sentence.chance < _WORTH_CUTTING)):
                continue
            text = _LAST_WORD.sub("", text[: room - len(_CUT) - 1]) + "…"
        chosen[place] = text
        room -= len(text) + len(_CUT)
    parts = [(sentences[place].gap if place - 1 in chosen else _CUT) + chosen[place] for place in sorted(chosen)]
    return "".join(parts).removeprefix(_CUT).replace(f"…{_CUT}", _CUT)


def _sentences(post: Post) -> list[Sentence]:
    """A long one is taken clause by clause."""
    sentences: list[Sentence] = []
    before = 0
    for _, run in groupby(post.clauses, key=lambda clause: clause.sentence):
        clauses = list(run)
        is_long = clauses[-1].end - clauses[0].start > LONGEST_REMEDY / 2
        for parts in [[clause] for clause in clauses] if is_long else [clauses]:
            start, end = parts[0].start, parts[-1].end
            text = " ".join(post.text[start:end].split()).lstrip(",， ")
            runs_on = sentences and (sentences[-1].is_code or not sentences[-1].text.endswith(_STOPS))
            gap = "\n" if runs_on and "\n" in post.text[before:start] else " "
            sentences.append(Sentence(text, max(clause.remedy for clause in parts), parts[0].is_code, gap))
            before = end
    return sentences


def _favour_what_is_introduced(sentences: list[Sentence]) -> None:
    """After "Run this:" that is the likeliest line of the code, or else the next sentence."""
    for place, (lead, following) in enumerate(pairwise(sentences), start=1):
        if lead.text.endswith(":") and not lead.is_code:
            lead.chance *= _LEAD_IN
            code = takewhile(lambda each: each.is_code, sentences[place:])
            best = max(code, key=lambda each: each.chance, default=following)
            best.chance = max(best.chance, lead.chance)
