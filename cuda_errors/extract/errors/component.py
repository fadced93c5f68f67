"""The spaCy component `cuda_errors_errors`, which sets `doc._.errors`. It works with any tokenizer."""

from dataclasses import asdict
from typing import Any

import srsly  # type: ignore[import-untyped]
from spacy.language import Language
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog
from cuda_errors.extract.catalogs import catalog_of
from cuda_errors.extract.errors.finder import find_errors
from cuda_errors.extract.errors.mention import ErrorMention

FACTORY = "cuda_errors_errors"
_TAG = "cuda_errors_mention"

if not Doc.has_extension("errors"):
    Doc.set_extension("errors", default=None)


# With these two a Doc can be saved, and can come back from `nlp.pipe(n_process=...)`.
@srsly.msgpack_encoders(_TAG)
def _encode(value: Any, chain: Any = None) -> Any:
    if isinstance(value, ErrorMention):
        return {_TAG: asdict(value)}
    return chain(value) if chain else value


@srsly.msgpack_decoders(_TAG)
def _decode(value: dict[Any, Any], chain: Any = None) -> Any:
    if _TAG in value:
        return ErrorMention(**value[_TAG])
    return chain(value) if chain else value


class ErrorComponent:
    """Reads `code_spans` and `is_title` from `doc.user_data`, where they are given."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def use_catalog(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def __call__(self, doc: Doc) -> Doc:
        doc._.errors = find_errors(
            doc.text,
            self.catalog,
            code_spans=doc.user_data.get("code_spans") or (),
            is_title=bool(doc.user_data.get("is_title")),
        )
        return doc


@Language.factory(FACTORY, default_config={"home": None}, assigns=["doc._.errors"])
def make_error_component(nlp: Language, name: str, home: str | None) -> ErrorComponent:
    return ErrorComponent(catalog_of(home))
