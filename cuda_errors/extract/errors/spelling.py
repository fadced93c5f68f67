"""Mend the slips of a person who types an error's words into a title."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

# Shorter words are too often one letter away from another real word.
_WORD = re.compile(r"(?<![a-z])[a-z]{5,20}(?![a-z])")
_PIECE = re.compile(r"([a-z]+)(?= ([a-z]+)|)")


class Respelt(NamedTuple):
    text: str
    shifts: list[tuple[int, int]]
    """From each offset of `text` onwards, what to add to get the offset as typed."""

    def as_typed(self, offset: int) -> int:
        return offset + self.shifts[bisect_right(self.shifts, offset, key=lambda shift: shift[0]) - 1][1]


class Speller:
    """Knows the words of the wordings, and mends a letter that is missing, added, wrong or swapped, and a cut word."""

    def __init__(self, wordings: Iterable[str]) -> None:
        text = " ".join(wordings).lower()
        self._words = set(_WORD.findall(text))
        self._pairs = set(_PIECE.findall(text))
        self._near = {form: word for word in sorted(self._words) for form in _forms(word)}
        self._meant = lru_cache(maxsize=8192)(self._nearest)

    def respell(self, folded: str) -> Respelt:
        pieces, shifts, done = [], [(0, 0)], 0
        for typed in _PIECE.finditer(folded):
            joined = typed[1] + (typed[2] or "")
            is_cut = typed[2] and joined in self._words and typed.groups() not in self._pairs
            word, end = (joined, typed.end(2)) if is_cut else (self._meant(typed[1]), typed.end())
            if word and typed.start() >= done:
                pieces += [folded[done : typed.start()], word]
                done = end
                shift = shifts[-1][1] + end - typed.start() - len(word)
                shifts.append((done - shift, shift))
        return Respelt("".join(pieces) + folded[done:], shifts)

    def _nearest(self, typed: str) -> str | None:
        if typed in self._words or not _WORD.fullmatch(typed):
            return None
        near = (self._near[form] for form in _forms(typed) if form in self._near)
        return next((word for word in near if word[0] == typed[0] and not _differ_in_ending(word, typed)), None)


def _forms(word: str) -> list[str]:
    """Two words that are one slip apart share one of these."""
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word)))]


def _differ_in_ending(word: str, typed: str) -> bool:
    """As "failed" and "fails" do, which are two words and not a slip."""
    return word.rstrip("sd") == typed.rstrip("sd") and not word.endswith("ss")
