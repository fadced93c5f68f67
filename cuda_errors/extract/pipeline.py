"""The spaCy pipeline: our tokenizer, then the environment and error components."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from spacy.language import Language

from cuda_errors.catalog import Catalog
from cuda_errors.extract.environment import component as environment
from cuda_errors.extract.environment.names import name_finder
from cuda_errors.extract.environment.roles import Speaker
from cuda_errors.extract.errors import component as errors
from cuda_errors.extract.results import Extraction
from cuda_errors.extract.tokenizer import new_vocab

# No spans: tokens here are coarse away from names, and mentions carry their own offsets.
_COMPONENTS: dict[str, dict[str, Any]] = {environment.FACTORY: {"spans_key": None}, errors.FACTORY: {}}


@lru_cache(maxsize=8)
def build_pipeline(catalog: Catalog) -> Language:
    nlp = Language(new_vocab(), create_tokenizer=lambda _: name_finder(catalog).tokenizer)
    for factory, config in _COMPONENTS.items():
        nlp.add_pipe(factory, config=config).use_catalog(catalog)  # type: ignore[attr-defined]
    return nlp


class Extractor:
    """Reads one batch of texts. spaCy keeps every string that a vocabulary has seen, so each batch has its own."""

    def __init__(self, catalog: Catalog) -> None:
        self._nlp = build_pipeline(catalog)
        self._tokenizer = name_finder(catalog).tokenizer
        self._vocab = new_vocab()

    def read(
        self,
        text: str,
        *,
        code_spans: Sequence[tuple[int, int]] = (),
        is_title: bool = False,
        speaker: Speaker = "opening",
    ) -> Extraction:
        doc = self._tokenizer.split(text, self._vocab)
        doc.user_data.update(code_spans=list(code_spans), is_title=is_title, speaker=speaker)
        doc = self._nlp(doc)
        found = (environment.stored(doc, field) for field in ("libraries", "versions", "gpus", "platforms"))
        return Extraction(tuple(doc._.errors), *found)
