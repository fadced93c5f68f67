"""A tokenizer for logs and posts: exact around the catalogue's names, and coarse where there is none to find."""

import re
import string
from pathlib import Path
from typing import Any

from ahocorasick_rs import BytesAhoCorasick
from spacy.attrs import LOWER
from spacy.tokens import Doc
from spacy.vocab import Vocab

TOKEN = re.compile(r"[A-Za-z]+|[0-9]+|[^ ]")
TEXT = "cuda_errors_text"
"""The key in `Doc.user_data` under which our tokenizer leaves the text, which `Doc.text` would have to rebuild."""

_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_LETTERS_ONLY = bytes(ord(chr(byte).lower()) if chr(byte) in string.ascii_letters else 32 for byte in range(256))
_SURROGATE = re.compile("[\ud800-\udfff]")
_PIECE = re.compile(f"({TOKEN.pattern}| )( ?)")
_PART = r"(?:[ _-]?(?:[A-Za-z]++|[0-9]++|[!-/:-@]))"


def lower_in_place(text: str) -> str:
    """Lower-case text in which every character keeps its offset."""
    lowered = text.lower()
    return lowered if len(lowered) == len(text) else text.translate(_ASCII_LOWER)


def new_vocab() -> Vocab:
    """A vocabulary that works out only the attribute that names are matched on."""
    return Vocab(lex_attr_getters={LOWER: str.lower})


class Tokenizer:
    """Where a name may stand, tokens are runs of letters, runs of digits and single signs. So `torch==2.1.0+cu118`
    and `python3.10` yield their names. Each stretch between is one token, as making tokens is most of spaCy's cost."""

    def __init__(self, vocab: Vocab, name_lengths: dict[str, int]) -> None:
        """`name_lengths` has the first word of every name, and the most parts that a name starting so has."""
        self.vocab = vocab
        self._first_words = BytesAhoCorasick([f" {word} ".encode() for word in name_lengths])
        self._stretches = [re.compile(f"{_PART}{{1,{length}}}") for length in name_lengths.values()]

    def __call__(self, text: str) -> Doc:
        return self.split(text, self.vocab)

    def split(self, text: str, vocab: Vocab) -> Doc:
        if not text.isascii():
            text = _SURROGATE.sub("\ufffd", text)  # spaCy stores strings as UTF-8
        words: list[str] = []
        spaces: list[bool] = []
        done = 0
        for start, end in self._name_stretches(text):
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
        return Doc(vocab, words=words, spaces=spaces, user_data={TEXT: text})

    def _name_stretches(self, text: str) -> list[list[int]]:
        stretches: list[list[int]] = []
        letters = f" {text} ".encode("ascii", "replace").translate(_LETTERS_ONLY)
        for word, start, _ in self._first_words.find_matches_as_indexes(letters, overlapping=True):
            stretch = self._stretches[word].match(text, start)
            end = stretch.end() if stretch else start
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
