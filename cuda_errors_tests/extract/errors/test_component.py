import spacy
from spacy.tokens import Doc

import cuda_errors.extract.errors.component  # noqa: F401  (registers the factory)
from cuda_errors.catalog import Catalog

TEXT = "It ends in RuntimeError: CUDA error: misaligned address"


def pipeline():
    nlp = spacy.blank("xx")
    return nlp, nlp.add_pipe("cuda_errors_errors")


def test_in_a_users_own_pipeline():
    nlp, _ = pipeline()
    assert [mention.error_type for mention in nlp(TEXT)._.errors] == ["cuda.misaligned_address"]
    assert nlp("All is well.")._.errors == []


def test_a_doc_can_be_saved_with_its_errors():
    nlp, _ = pipeline()
    doc = nlp(TEXT)
    assert list(Doc(nlp.vocab).from_bytes(doc.to_bytes())._.errors) == doc._.errors


def test_another_catalogue():
    nlp, component = pipeline()
    entry = "errors:\n- {id: mine.jam, title: Jam, explanation: Jammed., messages: {the feeder jammed: []}}"
    component.use_catalog(Catalog((("mine.yaml", entry),)))
    assert [mention.error_type for mention in nlp("Then the feeder jammed.")._.errors] == ["mine.jam"]
