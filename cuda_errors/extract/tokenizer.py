"""A tokenizer for logs and posts: exact around the catalogue's names, and coarse where there is none to find."""

import re
import string
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import Any

from spacy.attrs import LOWER
from spacy.tokens import Doc
from spacy.vocab import Vocab

TOKEN = re.compile(r"[A-Za-z]+|[0-9]+|[^ ]")
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_SURROGATE = re.compile("[\ud800-\udfff]")
_PIECE = re.compile(f"({TOKEN.pattern}| )( ?)")
_PART = r"(?:[ _-]?(?:[a-z]++|[0-9]++|[!-/:-@]))"


def lower_in_place(text: str) -> str:
    """Lower-case text in which every character keeps its offset."""
    lowered = text.lower()
    return lowered if len(lowered) == len(text) else text.translate(_ASCII_LOWER)


def new_vocab() -> Vocab:
    """A vocabulary that works out only the attribute that names are matched on."""
    return Vocab(lex_attr_getters={LOWER: str.lower})


def any_of(words: Iterable[str]) -> str:
    """A regex for any of the words, nested by first letter so that `re` tries few branches."""
    branches = [
        f"{re.escape(first)}(?:{'|'.join(re.escape(word[1:]) for word in group)})"
        for first, group in groupby(sorted(words, reverse=True), key=lambda word: word[0])
    ]
    return f"(?:{'|'.join(branches)})"


class Tokenizer:
    """Where a name may stand, tokens are runs of letters, runs of digits and single signs. So `torch==2.1.0+cu118`
    and `python3.10` yield their names. Each stretch between is one token, as making tokens is most of spaCy's cost."""

    def __init__(self, vocab: Vocab, name_lengths: dict[str, int]) -> None:
        """`name_lengths` has the first word of every name, and the most parts that a name starting so has."""
        self.vocab = vocab
        self._first_word = re.compile(rf"[^a-z]({any_of(name_lengths)})(?![a-z])")
        rests = {length: re.compile(f"{_PART}{{0,{length - 1}}}") for length in set(name_lengths.values())}
        self._rest = {word: rests[length] for word, length in name_lengths.items()}

    def __call__(self, text: str) -> Doc:
        return self.split(text, self.vocab)

    def split(self, text: str, vocab: Vocab) -> Doc:
        if not text.isascii():
            text = _SURROGATE.sub("\ufffd", text)  # spaCy stores strings as UTF-8
        words: list[str] = []
        spaces: list[bool] = []
        done = 0
        for start, end in self._name_stretches(lower_in_place(text)):
            if start > done:
                words.append(text[done:start])
                spaces.append(False)
            for word, space in _PIECE.findall(text, start, end):
                words.append(word)
                spaces.append(bool(space))
            done = end
        if done < len(text):
            words.append(text[done:])
            spaces.append(False)
        return Doc(vocab, words=words, spaces=spaces, user_data={"text": text})

    def _name_stretches(self, lowered: str) -> list[list[int]]:
        stretches: list[list[int]] = []
        padded = " " + lowered
        for first in self._first_word.finditer(padded):
            rest = self._rest[first[1]].match(padded, first.end())
            start, end = first.start(), (rest or first).end() - 1
            if stretches and start <= stretches[-1][1] + 1:
                stretches[-1][1] = max(stretches[-1][1], end)
            else:
                stretches.append([start, end])
        return stretches

    # spaCy saves a tokenizer with its pipeline. This one is rebuilt from the catalogue, so it has nothing to save.
    def to_bytes(self, **_: Any) -> bytes:
        return b""

    def from_bytes(self, data: bytes, **_: Any) -> "Tokenizer":
        return self

    def to_disk(self, path: Path, **_: Any) -> None:
        return None

    def from_disk(self, path: Path, **_: Any) -> "Tokenizer":
        return self
