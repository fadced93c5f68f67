"""A tokenizer for logs and posts, which splits `torch==2.1.0+cu118` and takes time linear in the text."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from operator import ne
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, minibatch, registry
from spacy.vocab import Vocab

from cuda_errors.plain_text import SURROGATE

TOKENIZER = "cuda_errors.Tokenizer.v1"
TOKEN = re.compile(r"[A-Za-z]+ ?|[0-9]+ ?|[ \t\n]+|(?:=+|-+|\*+|\.+|_+|#+|.) ?")
"""A run of letters, digits or white space, or a sign, which may be repeated; with the space that follows it."""
TEXT = "cuda_errors_text"


class Tokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        text = SURROGATE.sub("\ufffd", text)  # spaCy stores strings as UTF-8
        tokens = TOKEN.findall(text)
        words = [token.rstrip(" \t\n") or token for token in tokens]
        return Doc(self.vocab, words=words, spaces=list(map(ne, words, tokens)), user_data={TEXT: text})

    def pipe(self, texts: Iterable[str], **_: Any) -> Iterator[Doc]:
        """The same Docs in half the time, as Polars splits many texts without making a string of each token."""
        import polars as pl

        for batch in minibatch(texts, size=3000):
            split = pl.Series(batch, dtype=pl.String).str.extract_all(TOKEN.pattern)
            tokens = split.explode().drop_nulls().cast(pl.Categorical(pl.Categories.random()))
            distinct, codes = tokens.unique(), tokens.to_physical().to_numpy()
            distinct = distinct.gather(distinct.to_physical().arg_sort()).cast(pl.String)
            words = distinct.str.strip_suffix(" ").zip_with(distinct.str.strip_chars(" \t\n") != "", distinct)
            ids = np.array(list(map(self.vocab.strings.add, words.to_list())), object)
            spaces: Any = (words != distinct).to_numpy().take(codes).tobytes()
            for text, (start, end) in zip(batch, pairwise([0, *split.list.len().cum_sum()]), strict=True):
                own = ids.take(codes[start:end]).tolist()
                yield Doc(self.vocab, words=own, spaces=spaces[start:end], user_data={TEXT: text})


@registry.tokenizers(TOKENIZER)
def create_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)


def text_of(doc: Doc) -> str:
    """`doc.text` is rebuilt from the tokens at every use, which costs as much as making them."""
    return doc.user_data.get(TEXT) or doc.text
