import re

import pytest

from cuda_errors import extract_text
from cuda_errors.catalog import Catalog
from cuda_errors.catalog.patterns import negations, patterns
from cuda_errors.catalog.tool_output import version_forms
from cuda_errors.extract.prose import prose_for
from cuda_errors.problems import UserError

SHIPPED = Catalog()


@pytest.mark.parametrize("entry", patterns(SHIPPED).values(), ids=lambda entry: entry.id)
def test_a_pattern_matches_its_examples_and_not_its_counter_examples(entry):
    prose, texts = prose_for(SHIPPED), entry.examples + entry.counter_examples
    assert tuple(text for text in texts if prose.read(*text.lower().split("@")).say(entry.id)) == entry.examples
    assert entry.examples if entry.rules else entry.regexes
    for regex, example in entry.regexes.items():
        assert re.search(regex, example) and prose.shows(entry.id, *example.split("@")), regex
    assert [text for text in entry.counter_examples if prose.shows(entry.id, *text.split("@"))] == []


@pytest.mark.parametrize("form", version_forms(SHIPPED), ids=lambda form: form.id)
def test_a_tools_form_reads_its_examples(form):
    assert any(form.examples.values())
    for text, version in form.examples.items():
        found = [v for v in extract_text(text).versions if v.component == form.component]
        assert (version, form.rule_id) in [(v.version, v.rule_id) for v in found] if version else found == []


def test_a_homes_negation_serves_errors_and_platforms_alike(tmp_path):
    (tmp_path / "catalog").mkdir()
    words = " ".join([*negations(SHIPPED), "kein"])
    (tmp_path / "catalog" / "ours.yaml").write_text(f"words:\n- {{id: NEGATION, words: {words}}}", encoding="utf-8")
    text = "Kein Docker. Kein CUDA out of memory."
    plain, denied = extract_text(text), extract_text(text, home=tmp_path)
    assert (len(plain.errors), len(plain.platforms), denied.errors, denied.platforms) == (1, 1, (), ())


def test_a_homes_log_prefix_is_blanked(tmp_path):
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog" / "ours.yaml").write_text("patterns:\n- {id: log_noise, regexes: {'<job [0-9]+>': <job 7>}}")
    text = "RuntimeError: CUDA error: misaligned\n<job 7> address"
    assert [error.error_type for error in extract_text(text, home=tmp_path).errors] == ["cuda.misaligned_address"]
    assert "cuda.misaligned_address" not in [error.error_type for error in extract_text(text).errors]


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("patterns:\n- {id: lacked, rules: [NOPE @], examples: []}", "no list is named NOPE"),
        ("patterns:\n- {id: counted, regexes: {'@(': x}}", "regexes: not a valid regex"),
        ("tool_output:\n- {id: ours, component: cuda, starts: x, then: '(', examples: {}}", "then: not a valid regex"),
        (
            "tool_output:\n- {id: ours, component: cuda, starts: x, then: y, examples: {}}",
            "then: should have one group",
        ),
        ("tool_output:\n- {id: ours, component: nope, starts: x, then: <version>, examples: {}}", "component"),
    ],
)
def test_a_bad_entry_names_its_file_whatever_the_text(tmp_path, entry, complaint):
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog" / "ours.yaml").write_text(entry)
    with pytest.raises(UserError, match=rf"ours\.yaml.*{complaint}"):
        extract_text("Hello", home=tmp_path)
