import json
import re
from pathlib import Path

import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.error_codes import error_codes
from cuda_errors.catalog.errors import error_types, signature_aliases, signature_id
from cuda_errors.extract.errors import find_errors
from cuda_errors.extract.errors.matcher import matcher_for
from cuda_errors.problems import UserError
from cuda_errors_tests.shared_data import SHARED, needs_shared

SHIPPED = Catalog()
TYPES = error_types(SHIPPED)
ENTRY = "errors:\n- id: mine.oops\n  title: Oops\n  explanation: It broke.\n"


def home_catalog(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    return Catalog.load(tmp_path)


def types_in(text, catalog=SHIPPED):
    return {mention.error_type for mention in find_errors(text, catalog)}


@pytest.mark.parametrize("entry", TYPES.values(), ids=TYPES)
def test_entry_matches_its_examples_and_not_its_counter_examples(entry):
    assert entry.examples and entry.counter_examples and entry.causes
    assert [text for text in entry.examples if types_in(text) != {entry.id}] == []
    assert [text for text in entry.counter_examples if entry.id in types_in(text)] == []


def test_entries_refer_to_things_that_exist():
    assert {fix for entry in TYPES.values() for fix in entry.usual_fixes} <= SHIPPED.ids("fixes")
    assert {other for entry in TYPES.values() for other in entry.explains} <= TYPES.keys()


@needs_shared
def test_every_labelled_type_is_in_the_catalogue():
    assert set(json.loads((SHARED / "eval" / "vocabulary.json").read_text())["errors"]) <= TYPES.keys()


def test_every_spelling_of_a_wording_is_reached_through_its_anchors():
    matcher = matcher_for(SHIPPED)
    unreached = []
    for entry in TYPES.values():
        for wording in [*sum(entry.messages.values(), ()), *sum(entry.paraphrases.values(), ()), *entry.broad]:
            for pick in (0, -1):
                text = re.sub(r"\{([^}]*)\}", lambda choice, pick=pick: choice[1].split("|")[pick], wording)
                text = re.sub(r"<name>|[*~]", "xyz", text).replace("#", "12").lower().replace("'", "")
                if wording not in {hit.rule.wording for hit in matcher.hits(text)}:
                    unreached.append(text)
    assert unreached == []


@pytest.mark.parametrize("library", ["cuda", "cublas", "cudnn", "cufft", "cusolver", "nccl", "xid"])
def test_every_code_is_recognised_under_each_of_its_names(library):
    codes = [code for code in error_codes(SHIPPED).values() if code.library == library]
    assert codes
    for code in codes:
        for name in (code.id, *code.names):
            [mention] = find_errors(f"It stopped with {name}.", SHIPPED)
            assert (mention.error_type, mention.error_code, mention.signature) == (code.type, code.id, code.id)


def test_every_cuda_error_is_recognised_by_its_text_and_by_its_number():
    for code in error_codes(SHIPPED).values():
        if code.library == "cuda" and code.texts:
            for text in (f"RuntimeError: CUDA error: {code.texts[0]}", f"CUDA error {code.number} at kernel.cu:12"):
                assert [mention.error_code for mention in find_errors(text, SHIPPED)] == [code.id], text


def test_the_worked_example_of_the_manual(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "catalog.md").read_text()
    catalog = home_catalog(tmp_path, re.search(r"```yaml\n(errors:.*?)```", manual, re.DOTALL)[1])
    entry = error_types(catalog)["cluster.scratch_quota"]
    found = [find_errors(text, catalog) for text in entry.examples]
    assert [[mention.error_type for mention in mentions] for mentions in found] == [[entry.id]] * 2
    assert found[0][0].signature_id == found[1][0].signature_id
    assert entry.id not in types_in(entry.counter_examples[0], catalog)
    assert types_in(entry.examples[0]) == {"other.unclassified"}


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ("  broad: ['quota {full|spent']", "broad: .* brace"),
        ("  messages: {'~ #': []}", "messages: .* fixed characters"),
        ("  told: {quota: ['quota {a * b|c}']}", "told: .* inside a choice"),
        ("  messages: {'no <name> here': ['nothing here']}", "messages: .* needs it too"),
        ("  role: boss", "role: should be one of"),
        ("  regex: 'x+'", "unknown field `regex`"),
    ],
)
def test_a_bad_entry_names_its_file_and_field(tmp_path, fields, complaint):
    with pytest.raises(UserError, match=rf"mine\.yaml: errors entry 1 \(mine\.oops\).*{complaint}"):
        error_types(home_catalog(tmp_path, ENTRY + fields))


def test_a_code_of_an_unknown_type_names_its_file(tmp_path):
    catalog = home_catalog(tmp_path, "error_codes:\n- {id: ACME_STATUS_SAD, type: acme.error}")
    with pytest.raises(UserError, match=r"mine\.yaml: .*ACME_STATUS_SAD: type"):
        error_codes(catalog)


def test_a_former_signature_becomes_an_alias(tmp_path):
    fields = "  messages: {quota is spent: []}\n  former_signatures: {'0123456789abcdef': quota is spent}"
    aliases = signature_aliases(home_catalog(tmp_path, ENTRY + fields))
    assert aliases["0123456789abcdef"] == signature_id("quota is spent")


def test_a_home_can_add_a_wording_to_a_shipped_signature(tmp_path):
    fields = "  messages: {CUDA out of memory: [the accelerator is brim-full]}"
    [mine] = find_errors("the accelerator is brim-full", home_catalog(tmp_path, ENTRY + fields))
    assert mine.signature_id == find_errors("CUDA out of memory", SHIPPED)[0].signature_id


@pytest.mark.parametrize(
    ("line", "former"),
    [
        ("RuntimeError: miopenStatusUnknownError", "RuntimeError: miopenStatusUnknownError"),
        ("RuntimeError: DataLoader timed out after 5 seconds", "RuntimeError: DataLoader timed out after # seconds"),
        ("OSError: [Errno 116] Stale file handle", "OSError: [Errno #] Stale file handle"),
    ],
)
def test_the_id_that_a_message_had_while_unclassified_leads_to_todays(line, former):
    [error] = find_errors(line, Catalog())
    assert signature_aliases(Catalog())[signature_id(former)] == error.signature_id
