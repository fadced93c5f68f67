"""A tokenizer for logs and posts, which splits `torch==2.1.0+cu118` and takes time linear in the text."""

import re
import string
from collections.abc import Callable, Iterable
from operator import itemgetter
from pathlib import Path
from typing import Any

from ahocorasick_rs import BytesAhoCorasick
from spacy.attrs import LOWER  # type: ignore[import-not-found]  # compiled, with no stub
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry
from spacy.vocab import Vocab

from cuda_errors.plain_text import SURROGATE

TOKEN = re.compile(r"[A-Za-z]+|[0-9]+|[^ ]")

_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_LETTERS_ONLY = bytes(ord(chr(byte).lower()) if chr(byte) in string.ascii_letters else 32 for byte in range(256))
_PIECE = re.compile(f"({TOKEN.pattern}| )( ?)")
_REST_OF_WORD = re.compile(r"(?<=[0-9])[0-9]+|(?<=[A-Za-z])[A-Za-z]+")


def lower_in_place(text: str) -> str:
    """Lower-case text in which every character keeps its offset."""
    lowered = text.lower()
    return lowered if len(lowered) == len(text) else text.translate(_ASCII_LOWER)


def _letters(text: str) -> bytes:
    """One byte a character: a letter in lower case, or a space."""
    return text.encode("ascii", "replace").translate(_LETTERS_ONLY)


def new_vocab() -> Vocab:
    """A vocabulary that works out only the attribute that names are matched on."""
    return Vocab(lex_attr_getters={LOWER: str.lower})


class Tokenizer:
    """Tokens are runs of letters, runs of digits and single signs."""

    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        return self.split(text, self.vocab)

    def split(self, text: str, vocab: Vocab) -> Doc:
        if not text.isascii():
            text = SURROGATE.sub("\ufffd", text)  # spaCy stores strings as UTF-8
        words: list[str] = []
        spaces: list[bool] = []
        done = 0
        for start, end in self._stretches(text):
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
        return self._doc(text, vocab, words, spaces)

    def _doc(self, text: str, vocab: Vocab, words: list[str], spaces: list[bool]) -> Doc:
        return Doc(vocab, words=words, spaces=spaces)

    def _stretches(self, text: str) -> list[list[int]]:
        """The start and end of each stretch to split. What lies between stays one token."""
        return [[0, len(text)]]

    # spaCy saves a tokenizer with its pipeline. This one has nothing to save.
    def to_bytes(self, **_: Any) -> bytes:
        return b""

    def from_bytes(self, data: bytes, **_: Any) -> "Tokenizer":
        return self

    def to_disk(self, path: Path, **_: Any) -> None:
        return None

    def from_disk(self, path: Path, **_: Any) -> "Tokenizer":
        return self


class NameDoc(Doc):
    """A Doc of `NameTokenizer`. It keeps its text, which a plain Doc rebuilds from the tokens at every use."""

    source: str

    @property
    def text(self) -> str:
        return self.source


class NameTokenizer(Tokenizer):
    """Splits only where a name of the catalogue may stand, as making tokens is most of spaCy's cost."""

    def __init__(self, vocab: Vocab, names: Iterable[str]) -> None:
        """A name may stand wherever its words do; the phrase matcher then judges the signs and numbers between."""
        super().__init__(vocab)
        lengths = {b" %b " % _letters(name).strip(): len(name) for name in sorted(names, key=len)}
        self._words = BytesAhoCorasick(list(lengths))
        self._lengths = list(lengths.values())

    def _doc(self, text: str, vocab: Vocab, words: list[str], spaces: list[bool]) -> Doc:
        doc = NameDoc(vocab, words=words, spaces=spaces)
        doc.source = text
        return doc

    def _stretches(self, text: str) -> list[list[int]]:
        stretches: list[list[int]] = []
        for name, start, _ in sorted(
            self._words.find_matches_as_indexes(_letters(f" {text} "), overlapping=True), key=itemgetter(1)
        ):
            end = min(len(text), start + self._lengths[name])
            if rest := _REST_OF_WORD.match(text, end):
                end = rest.end()
            if stretches and start <= stretches[-1][1] + 1:
                stretches[-1][1] = max(stretches[-1][1], end)
            else:
                stretches.append([start, end])
        return stretches


@registry.tokenizers("cuda_errors.Tokenizer.v1")
def create_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)
