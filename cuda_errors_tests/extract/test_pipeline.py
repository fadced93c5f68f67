import pickle
import subprocess
import sys

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy import displacy
from spacy.tokens import Doc

from cuda_errors import extract_text, load_pipeline
from cuda_errors.catalog import Catalog
from cuda_errors.extract import pipeline

TEXT = "pip install torch==2.1.0+cu118 on an RTX 3090, Ubuntu.\nRuntimeError: CUDA error: device-side assert triggered"
OUR_TOKENIZER = {"nlp": {"tokenizer": {"@tokenizers": "cuda_errors.Tokenizer.v1"}}}
NLP = load_pipeline()
PIECES = ["torch", "pytorch", "lightning", "cuda", "nvidia", "driver", "flash", "attn", "titan", "x", "2.1", "11", "İ"]
pairs = st.tuples(st.sampled_from(PIECES), st.sampled_from(["", *" -_.\n="]))
texts = st.lists(pairs.map("".join), max_size=15).map("".join) | st.text(max_size=30)


def own_pipeline(config, **settings):
    nlp = spacy.blank("en", config=config)
    nlp.add_pipe("cuda_errors_environment", config=settings)
    return nlp


def test_our_tokenizer_splits_a_requirement():
    assert [token.text for token in NLP("torch==2.1+cu118 ok")] == [
        *("torch", "==", "2", ".", "1", "+", "cu", "118", "ok")
    ]


@given(texts)
def test_tokens_lose_no_text_and_every_mention_has_its_span(text):
    doc = NLP(text)
    assert doc.text == text
    assert [[token.text_with_ws for token in doc]] == [[t.text_with_ws for t in d] for d in NLP.tokenizer.pipe([text])]
    assert {span._.mention for span in doc.spans["sc"]} == {*doc._.libraries, *doc._.versions, *doc._.gpus}


def test_the_pipeline_gives_spans_and_entities_that_displacy_shows():
    [doc] = NLP.pipe([TEXT])
    assert [(span.label_, span.id_, span.text) for span in doc.spans["sc"]] == [
        ("LIBRARY", "pytorch", "torch"),
        ("VERSION", "pytorch", "2.1.0"),
        ("VERSION", "cuda", "118"),
        ("GPU", "RTX 3090", "RTX 3090"),
        ("PLATFORM", "linux", "Ubuntu"),
        ("ERROR", "cuda.device_side_assert", "RuntimeError: CUDA error: device-side assert triggered"),
        ("LIBRARY", "cuda", "CUDA"),
    ]
    assert [entity.text for entity in doc.ents] == [span.text for span in doc.spans["sc"]][:-1]
    assert doc.ents[3]._.mention.compute_capability == "8.6"
    for style in ("ent", "span"):
        assert all(label in displacy.render(doc, style=style) for label in ("ERROR", "LIBRARY", "VERSION", "GPU"))


def test_spans_survive_other_processes_pickling_and_saving(tmp_path):
    NLP.to_disk(tmp_path / "model")
    first = NLP(TEXT)
    expected = [span._.mention for span in first.spans["sc"]]
    docs = [*NLP.pipe([TEXT], n_process=2), pickle.loads(pickle.dumps(first)), spacy.load(tmp_path / "model")(TEXT)]
    assert [[span._.mention for span in doc.spans["sc"]] for doc in docs] == [expected] * 3


@pytest.mark.parametrize("config", [{}, OUR_TOKENIZER])
def test_the_components_find_the_same_in_another_pipeline(config):
    nlp = own_pipeline(config)
    nlp.add_pipe("cuda_errors_errors")
    doc, expected = nlp(TEXT), extract_text(TEXT)
    for field in ("errors", "libraries", "versions", "gpus", "platforms"):
        assert tuple(doc._.get(field)) == getattr(expected, field) != ()
    assert ("GPU", "RTX 3090", "RTX 3090") in [(span.label_, span.id_, span.text) for span in doc.spans["environment"]]


def test_a_doc_and_a_pipeline_can_be_saved(tmp_path):
    own_pipeline(OUR_TOKENIZER).to_disk(tmp_path / "model")
    nlp = spacy.load(tmp_path / "model")
    assert Doc(nlp.vocab).from_bytes(nlp(TEXT).to_bytes())._.versions == extract_text(TEXT).versions


def test_spacy_finds_the_components_without_an_import_and_polars_stays_out():
    script = (
        "import spacy, sys\n"
        "nlp = spacy.blank('en'); nlp.add_pipe('cuda_errors_environment'); nlp.add_pipe('cuda_errors_errors')\n"
        "from cuda_errors import extract_text\n"
        "print(nlp('an A100')._.gpus[0].gpu, extract_text('an H100').environment.gpu, 'polars' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "A100 H100 False\n"


def test_a_text_may_be_longer_than_spacys_limit():
    text = "step done\n" * 100_001 + "torch 2.1.0"
    assert [found.span_end for found in extract_text(text).versions] == [len(text)]


@pytest.mark.parametrize("junk", ["", "\ud800", "\0", "İİ", "\r\n"])
def test_odd_characters_do_not_move_spans(junk):
    (found,) = extract_text(f"{junk} A100").gpus
    assert found.span_start == len(junk) + 1


def test_bytes_are_refused():
    with pytest.raises(TypeError, match="should be a str, not bytes"):
        extract_text(b"torch 2.1")


def test_the_shared_vocabulary_does_not_grow_without_end(monkeypatch):
    extract_text("zugzwang, beside torch 2.1")
    assert "zugzwang" in pipeline._shared_pipeline(Catalog()).vocab
    monkeypatch.setattr(pipeline, "_MOST_WORDS", 3)
    extract_text("torch 2.1")
    assert "zugzwang" not in pipeline._shared_pipeline(Catalog()).vocab


def test_a_home_adds_entries(tmp_path):
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog" / "ours.yaml").write_text(
        "components:\n- {id: ourlib, names: [our lib], examples: {}}\n"
        "gpus:\n- {id: next, family: Next, compute_capability: '15.0', models: [Z900, H900], examples: {}}\n"
    )
    text = "our_lib==1.2 on a Z900 or an H900"
    found = extract_text(text, home=tmp_path)
    assert [(version.component, version.version) for version in found.versions] == [("ourlib", "1.2")]
    assert [(gpu.gpu, gpu.compute_capability) for gpu in found.gpus] == [("Z900", "15.0"), ("H900", "15.0")]
    assert own_pipeline({}, home=str(tmp_path))(text)._.gpus == load_pipeline(home=tmp_path)(text)._.gpus == found.gpus
    assert extract_text(text).gpus == ()
