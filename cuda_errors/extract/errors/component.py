"""The spaCy component `cuda_errors_errors`. It works with any tokenizer."""

from dataclasses import dataclass

from spacy.language import Language
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog
from cuda_errors.extract.catalogs import catalog_of
from cuda_errors.extract.errors.finder import find_errors
from cuda_errors.extract.spans import add_mentions
from cuda_errors.extract.tokenizer import text_of

FACTORY = "cuda_errors_errors"


@dataclass
class ErrorReader:
    """Reads `code_spans` and `is_title` from `doc.user_data`, where they are given."""

    catalog: Catalog
    spans_key: str | None

    def __call__(self, doc: Doc) -> Doc:
        code_spans, is_title = doc.user_data.get("code_spans") or (), bool(doc.user_data.get("is_title"))
        add_mentions(
            doc, find_errors(text_of(doc), self.catalog, code_spans=code_spans, is_title=is_title), self.spans_key
        )
        return doc


@Language.factory(FACTORY, default_config={"home": None, "spans_key": "errors"})
def make_error_component(nlp: Language, name: str, home: str | None, spans_key: str | None) -> ErrorReader:
    return ErrorReader(catalog_of(home), spans_key)
