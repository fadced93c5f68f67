"""A tokenizer for logs and posts, which splits `torch==2.1.0+cu118` and takes time linear in the text."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, minibatch, registry
from spacy.vocab import Vocab

from cuda_errors.plain_text import SURROGATE

TOKENIZER = "cuda_errors.Tokenizer.v1"
TOKEN = re.compile(r"[A-Za-z]+ ?|[0-9]+ ?|[ \t\n]+|. ?")
"""A run of letters, of digits or of white space, or one sign; with the space that follows it."""
TEXT = "cuda_errors_text"


class Tokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        text = SURROGATE.sub("\ufffd", text)  # spaCy stores strings as UTF-8
        tokens = TOKEN.findall(text)
        words = {token: self._word(token) for token in set(tokens)}
        return self._doc(text, [words[token][0] for token in tokens], [words[token][1] for token in tokens])

    def pipe(self, texts: Iterable[str], **_: Any) -> Iterator[Doc]:
        """The same Docs in half the time, as Polars splits many texts without making a string of each token."""
        import polars as pl  # a single text is not worth the import

        for batch in minibatch(texts, size=2000):
            split = pl.Series(batch, dtype=pl.String).str.extract_all(TOKEN.pattern)
            distinct = pl.Categories.random()
            tokens = split.explode().drop_nulls().cast(pl.Categorical(distinct))
            ids, spaces = np.array([*map(self._word, distinct.to_series())], object).reshape(-1, 2).T.copy()
            ends = split.list.len().cum_sum().to_numpy()
            for text, codes in zip(batch, np.split(tokens.to_physical().to_numpy(), ends), strict=False):
                yield self._doc(text, ids.take(codes).tolist(), spaces.take(codes).tolist())

    def _word(self, token: str) -> tuple[int, bool]:
        """The id of its word, from which a Doc is made far sooner, and whether a space follows."""
        word = token.rstrip(" \t\n") or token
        return self.vocab.strings.add(word), word != token

    def _doc(self, text: str, ids: list[Any], spaces: list[bool]) -> Doc:
        return Doc(self.vocab, words=ids, spaces=spaces, user_data={TEXT: text})


@registry.tokenizers(TOKENIZER)
def create_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)


def text_of(doc: Doc) -> str:
    """`doc.text` is rebuilt from the tokens at every use, which costs as much as making them."""
    return str(doc.user_data[TEXT]) if TEXT in doc.user_data else doc.text
