"""The spaCy pipeline: our tokenizer, then the components for the environment, the errors and the entities."""

import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from spacy.attrs import IS_ALPHA, IS_DIGIT, IS_SPACE, LOWER  # type: ignore[import-not-found]  # compiled, with no stub
from spacy.lang.xx import MultiLanguage
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cuda_errors.catalog import Catalog
from cuda_errors.extract.environment.component import FACTORY as ENVIRONMENT
from cuda_errors.extract.errors.component import FACTORY as ERRORS
from cuda_errors.extract.results import Extraction
from cuda_errors.extract.spans import ENTITIES, KINDS, SPANS_KEY, mention_of
from cuda_errors.extract.tokenizer import TOKENIZER, create_tokenizer

# The other attributes of a word, such as its shape, would cost more than all the rules.
_WORD_ATTRIBUTES: Any = {LOWER: str.lower, IS_ALPHA: str.isalpha, IS_DIGIT: str.isdigit, IS_SPACE: str.isspace}
_MOST_WORDS = 200_000


def build_pipeline(catalog: Catalog) -> Language:
    vocab = Vocab(lex_attr_getters=_WORD_ATTRIBUTES)
    nlp = MultiLanguage(vocab, max_length=sys.maxsize, create_tokenizer=create_tokenizer(), batch_size=500)
    nlp.config["nlp"]["tokenizer"] = {"@tokenizers": TOKENIZER}
    for factory in (ENVIRONMENT, ERRORS):
        nlp.add_pipe(factory, config={"spans_key": SPANS_KEY}).catalog = catalog  # type: ignore[attr-defined]
    nlp.add_pipe(ENTITIES)
    return nlp


_shared_pipeline = lru_cache(maxsize=8)(build_pipeline)


def read_posts(posts: list[dict[str, Any]], catalog: Catalog) -> Iterator[Extraction]:
    """Each has a `text`, and for `doc.user_data` may have `code_spans`, `is_title` and `speaker`."""
    if len(_shared_pipeline(catalog).vocab) > _MOST_WORDS:
        _shared_pipeline.cache_clear()  # a vocabulary keeps every word that it has seen
    nlp: Any = _shared_pipeline(catalog)
    texts = [post["text"] for post in posts]
    docs = nlp.tokenizer.pipe(texts) if len(texts) > 1 else map(nlp.tokenizer, texts)  # one is not worth loading Polars
    for doc in nlp.pipe(map(_in_context, docs, posts), disable=[ENTITIES]):
        found: dict[str, list[Any]] = {label: [] for label in KINDS}
        for span in doc.spans[SPANS_KEY] or ():
            found[span.label_].append(mention_of(span))
        yield Extraction(*map(tuple, found.values()))


def _in_context(doc: Doc, context: dict[str, Any]) -> Doc:
    doc.user_data.update(context)
    return doc
