import pytest

from cuda_errors import diagnose_text
from cuda_errors.catalog import Catalog
from cuda_errors.catalog.advice import advised_types, check_conditions, situations
from cuda_errors.diagnose.answer import from_catalog
from cuda_errors.diagnose.log import read_text
from cuda_errors.problems import UserError
from cuda_errors_tests.diagnose.pastes import OOM

SHIPPED = Catalog()
SITUATIONS = situations(SHIPPED)


def diagnose_with(tmp_path, entries, text):
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog" / "mine.yaml").write_text(entries)
    return diagnose_text(text, home=tmp_path)


def test_each_example_is_led_by_its_own_situation():
    examples = {entry.id: entry.example for entry in SITUATIONS if not entry.is_general}
    leaders = {name: from_catalog(read_text(text, SHIPPED), SHIPPED).plan.situation for name, text in examples.items()}
    assert {name: leader for name, leader in leaders.items() if leader != name} == {}


def test_entries_refer_to_things_that_exist_and_every_type_has_advice():
    check_conditions(SHIPPED, list(SITUATIONS))
    assert {step.fix for entry in SITUATIONS for step in entry.remedies} <= {None, *SHIPPED.ids("fixes")}
    assert [name for name, entry in advised_types(SHIPPED).items() if not entry.first_steps] == []


def test_a_homes_situation_comes_before_the_shipped_ones(tmp_path):
    entry = "advice:\n- {id: mine, errors: [cuda], when: [$slurm], action: retry, steps: [{text: Ask., command: big}]}"
    answer = diagnose_with(tmp_path, entry, f"srun python train.py\nin validate\n{OOM}")
    assert (answer.action, [(step.text, step.command) for step in answer.steps]) == ("retry", [("Ask.", "big")])


def test_a_type_in_the_older_form_gives_its_first_steps(tmp_path):
    entry = (
        "errors:\n- {id: my.oops, title: T, explanation: E, first_steps: [Call us.], messages: {quota is spent: []}}"
    )
    answer = diagnose_with(tmp_path, entry, "ValueError: quota is spent")
    assert [step.text for step in answer.steps] == answer.errors[0].advice.first_steps == ["Call us."]


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [("errors: [cuda.typo]", "no error type"), ("message: oops, when: [$typo]", "no clue"), ("when: [oops]", "give a")],
)
def test_a_bad_entry_names_its_file(tmp_path, fields, complaint):
    with pytest.raises(UserError, match=rf"mine\.yaml.*{complaint}"):
        diagnose_with(tmp_path, f"advice:\n- {{id: mine, steps: [Ask.], {fields}}}", OOM)
