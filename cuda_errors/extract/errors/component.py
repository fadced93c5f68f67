"""The spaCy component `cuda_errors_errors`. It works with any tokenizer."""

from collections.abc import Iterator

from spacy.language import Language
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog, catalog_of
from cuda_errors.extract.errors import ErrorMention, find_errors
from cuda_errors.extract.spans import MentionFinder
from cuda_errors.extract.tokenizer import text_of

FACTORY = "cuda_errors_errors"


@Language.factory(FACTORY, default_config={"home": None, "spans_key": "errors"})
def make_error_component(nlp: Language, name: str, home: str | None, spans_key: str | None) -> MentionFinder:
    return MentionFinder(_find, catalog_of(home), spans_key)


def _find(docs: list[Doc], catalog: Catalog) -> Iterator[list[ErrorMention]]:
    """Reads `code_spans` and `is_title` from `doc.user_data`, where they are given."""
    for doc in docs:
        code_spans, is_title = doc.user_data.get("code_spans") or (), bool(doc.user_data.get("is_title"))
        yield find_errors(text_of(doc), catalog, code_spans=code_spans, is_title=is_title)
