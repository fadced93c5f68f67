import spacy
from spacy.tokens import Doc

import cuda_errors.extract.errors.component  # noqa: F401  (registers the factory)

TEXT = "It ends in RuntimeError: CUDA error: misaligned address"


def pipeline(**config):
    nlp = spacy.blank("xx")
    nlp.add_pipe("cuda_errors_errors", config=config)
    return nlp


def test_in_a_users_own_pipeline():
    nlp = pipeline()
    assert [mention.error_type for mention in nlp(TEXT)._.errors] == ["cuda.misaligned_address"]
    assert nlp("All is well.")._.errors == []


def test_a_doc_can_be_saved_with_its_errors():
    nlp = pipeline()
    doc = nlp(TEXT)
    assert list(Doc(nlp.vocab).from_bytes(doc.to_bytes())._.errors) == doc._.errors


def test_a_homes_catalogue(tmp_path):
    (tmp_path / "catalog").mkdir()
    entry = "errors:\n- {id: mine.jam, title: Jam, explanation: Jammed., messages: {the feeder jammed: []}}"
    (tmp_path / "catalog" / "mine.yaml").write_text(entry)
    nlp = pipeline(home=str(tmp_path))
    assert [mention.error_type for mention in nlp("Then the feeder jammed.")._.errors] == ["mine.jam"]
