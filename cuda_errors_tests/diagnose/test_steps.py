import json
from pathlib import Path

import pytest

from cuda_errors import diagnose_text
from cuda_errors.store.database import connect
from cuda_errors_tests.diagnose.pastes import ASSERT, NO_KERNEL, OOM, TRACEBACK, collect_env
from cuda_errors_tests.search.warehouse import Case, build_home

AGREED, LONE, VAGUE = (f"{TRACEBACK}LedgerError: the {word} is exhausted" for word in ("quota", "queue", "pool"))
SPECIFIC = f"{TRACEBACK}TypeError: Object of type Tensor is not JSON serializable"
CASES = [
    *(Case(number, OOM, worked=("reduce_batch_size",)) for number in range(1, 4)),
    *(Case(number, OOM, worked=("other_code_change",)) for number in range(4, 9)),
    *(Case(number, AGREED, worked=("reboot_or_reload_driver",)) for number in range(10, 13)),
    Case(13, LONE, worked=("reboot_or_reload_driver",)),
    *(Case(number, VAGUE, worked=("other_code_change",)) for number in range(14, 18)),
    *(Case(number, NO_KERNEL, worked=("downgrade_pytorch",)) for number in range(20, 24)),
    *(Case(number, ASSERT, worked=("reboot_or_reload_driver",)) for number in range(30, 34)),
    Case(40, SPECIFIC, worked=("reboot_or_reload_driver",)),
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = build_home(tmp_path_factory.mktemp("home"), CASES)
    with connect(home.warehouse) as db:
        db.execute("UPDATE fix_evidence SET is_firm = true, remedy = 'Do this: ' || fix_type")
    return home


def sources(text, home):
    return [step.source for step in diagnose_text(text, home=home).steps]


def test_threads_back_a_step_of_their_kind(home):
    first = diagnose_text(OOM, home=home).steps[0]
    assert first.text.startswith("Reduce the batch size") and first.text.endswith("(Worked in 3 threads.)")
    assert (first.source, first.links[0]) == ("catalogue", "https://forum.example/t/3/2")


def test_evidence_leads_only_when_several_close_threads_agree_on_a_real_remedy(home):
    first = diagnose_text(AGREED, home=home).steps[0]
    assert first.source == "evidence"
    assert first.text == "“Do this: reboot_or_reload_driver” (This kind of fix worked in 3 threads.)"
    assert sources(LONE, home) == sources(VAGUE, home) == ["catalogue", "catalogue", "evidence"]


@pytest.mark.parametrize(
    "text", [OOM, f"in validate\n{OOM}", NO_KERNEL, ASSERT, f"Target 9 is out of bounds\n{ASSERT}"]
)
def test_evidence_pushes_no_step_out_of_the_first_three(text, home, tmp_path):
    alone, backed = (diagnose_text(text, home=where).steps[:3] for where in (tmp_path, home))
    assert {step.text for step in alone} <= {step.text.partition(" (Worked in")[0] for step in backed}


def test_a_lone_thread_adds_nothing_to_a_short_specific_answer(home):
    assert sources(SPECIFIC, home) == ["catalogue"]


def test_words_far_from_a_vague_error_are_only_a_guess(tmp_path):
    error = "FileNotFoundError: [Errno 2] No such file or directory: 'model.bin'"
    alone, guessed = (diagnose_text(text, home=tmp_path).steps for text in (error, f"no usable GPU found\n{error}"))
    assert guessed[-len(alone) :] == alone


def test_of_two_known_messages_in_one_error_that_of_its_type_leads(tmp_path):
    text = r'OSError: [WinError 1455] The paging file is too small. Error loading "C:\v\torch\lib\shm.dll"'
    assert "paging file" in diagnose_text(text, home=tmp_path).steps[0].text


def test_loading_is_over_once_the_job_has_made_progress(tmp_path):
    loading, working = (
        diagnose_text(f"Loading checkpoint shards: 50%\n{since}{OOM}", home=tmp_path).steps[0].text
        for since in ("", "step 10 loss 2.0\n")
    )
    assert loading.startswith("The weights do not fit") and working.startswith("Reduce the batch size")


def test_a_finding_leads_and_no_step_installs_another_version(home):
    answer = diagnose_text(collect_env(gpu="RTX 5090") + NO_KERNEL, home=home)
    assert (answer.action, answer.steps[0].source) == ("fix_environment", "finding")
    assert "evidence" not in {step.source for step in answer.steps}


def test_a_finding_does_not_lead_an_error_that_it_cannot_cause(tmp_path):
    answer = diagnose_text(collect_env(torchvision="0.15.2") + OOM, home=tmp_path)
    assert (answer.action, [step.source for step in answer.steps][:4]) == ("fix_job", ["catalogue"] * 3 + ["finding"])


def test_a_warehouse_of_the_first_release_backs_steps_but_is_not_quoted(tmp_path):
    home = build_home(tmp_path, CASES)
    with connect(home.warehouse) as db:
        for column in ("is_firm", "remedy", "confidence", "fixed_in"):
            db.execute(f"ALTER TABLE fix_evidence DROP COLUMN {column}")
    assert diagnose_text(OOM, home=home).steps[0].links
    assert "evidence" not in sources(AGREED, home)


def test_an_environment_report_is_no_clue_to_the_stack(tmp_path):
    report = f"{collect_env()}[pip3] deepspeed==0.17.2\n"
    assert diagnose_text(report + OOM, home=tmp_path).steps == diagnose_text(OOM, home=tmp_path).steps


def test_only_a_plain_name_passes_from_the_log_into_a_command(tmp_path):
    [step] = diagnose_text("ImportError: X requires the six;reboot library but it was not found", home=tmp_path).steps
    assert step.command == "python -m pip install -U six"


def test_an_exception_is_diagnosed_and_shown_in_a_notebook_as_text(tmp_path):
    answer = diagnose_text(RuntimeError("CUDA out of memory. Tried to allocate <script>"), home=tmp_path)
    assert answer.errors[0].error_type == "cuda.out_of_memory"
    assert "&lt;script&gt;" in answer._repr_html_() and "<li>Reduce the batch size" in answer._repr_html_()


def test_every_kept_paste_gets_steps_that_are_short_enough(tmp_path):
    files = sorted((Path(__file__).parents[2] / "evaluation" / "pastes").glob("*.jsonl"))
    texts = [
        json.loads(line)["text"] for file in files for line in file.read_text(encoding="utf-8").split("\n") if line
    ]
    steps = [step for text in texts for step in diagnose_text(text, home=tmp_path).steps]
    assert max(len(f"{step.text} {step.command or ''}".strip()) for step in steps) <= 300
