import shutil
from datetime import date

import pytest

from cuda_errors import diagnose_text
from cuda_errors.store.database import connect
from cuda_errors_tests.diagnose.pastes import ASSERT, OOM, TRACEBACK
from cuda_errors_tests.search.warehouse import Case, build_home

ON_A100 = f"torch==2.1.0 on an A100\n{OOM}"
UNKNOWN = f"{TRACEBACK}LedgerError: the frobnicator quota is exhausted after 12 tries"
CASES = [
    *(Case(number, OOM, worked=("reduce_batch_size",), failed=("empty_cache",)) for number in range(1, 6)),
    Case(6, OOM, failed=("reduce_batch_size",)),
    *(Case(number, ON_A100, worked=("allocator_config",)) for number in range(7, 10)),
    Case(10, OOM, worked=("upgrade_pytorch",), move=("pytorch", "upgrade", "2.2.1")),
    Case(11, f"{ASSERT}\nand later\n{OOM}", worked=("fix_labels_or_indices",)),
    Case(12, UNKNOWN, worked=("change_other_package",)),
    Case(13, "my widget calibration table drifted sideways", worked=("other_code_change",)),
    Case(14, OOM, site="sample.invalid", worked=("hardware_fix",)),
    Case(15, "RuntimeError: CUDNN_STATUS_BAD_PARAM"),
    Case(16, "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED", worked=("disable_cudnn",)),
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return build_home(tmp_path_factory.mktemp("home"), CASES)


def tallies(error):
    return [(fix.fix_type, fix.worked, fix.failed) for fix in error.fixes]


def test_threads_are_counted_for_their_primary_error_only_and_never_the_sample(home):
    [error] = diagnose_text(OOM, home=home).errors
    assert tallies(error) == [
        ("reduce_batch_size", 5, 1),
        ("allocator_config", 3, 0),
        ("upgrade_pytorch", 1, 0),
        ("empty_cache", 0, 5),
    ]
    assert (error.match.threads, error.match.widened) == (10, False)
    assert [fix.usually_fails for fix in error.fixes] == [False, False, False, True]
    assert len(error.threads) == 5
    assert all(thread.is_resolved and not thread.is_sample for thread in error.threads)


def test_a_fix_links_to_its_posts_newest_first(home):
    [error] = diagnose_text(OOM, home=home).errors
    best = error.fixes[0]
    assert (best.links[0], best.latest) == ("https://forum.example/t/5/2", date(2024, 1, 6))
    assert best.failed_links == ["https://forum.example/t/6/1"]
    assert [(move.component, move.to_version, move.threads) for move in error.version_moves] == [("pytorch", "2.2", 1)]


def test_the_same_gpu_and_version_come_first(home):
    [error] = diagnose_text(ON_A100, home=home).errors
    assert tallies(error)[:2] == [("allocator_config", 3, 0), ("reduce_batch_size", 5, 1)]
    assert (error.match.scope, error.match.widened) == ("this message on A100, PyTorch 2.1", False)
    assert {thread.thread_id for thread in error.threads[:3]} == {7, 8, 9}


@pytest.mark.parametrize(
    ("text", "scope", "first"),
    [
        (f"torch==2.6.0 on an A100\n{OOM}", "this message on A100", "allocator_config"),
        (f"torch==2.6.0 on a T4\n{OOM}", "this message", "reduce_batch_size"),
        ("RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM", "this type of error", "disable_cudnn"),
    ],
)
def test_a_widened_match_says_so(home, text, scope, first):
    [error] = diagnose_text(text, home=home).errors
    assert (error.match.scope, error.match.widened, error.fixes[0].fix_type) == (scope, True, first)


def test_an_error_outside_the_catalogue_goes_by_signature_then_by_words_then_finds_nothing(home):
    [error] = diagnose_text(UNKNOWN.replace("12", "7"), home=home).errors
    assert (tallies(error), [thread.thread_id for thread in error.threads]) == ([("change_other_package", 1, 0)], [12])
    [error] = diagnose_text(f"{TRACEBACK}ValueError: widget calibration table drifted", home=home).errors
    assert (error.fixes, error.threads_matched_by) == ([], "text")
    assert [thread.thread_id for thread in error.threads] == [13]
    [error] = diagnose_text(f"{TRACEBACK}ValueError: the penguin is out of herring", home=home).errors
    assert (error.fixes, error.threads, error.unresolved_threads) == ([], [], [])


def test_a_question_without_an_error_is_searched_by_its_words(home):
    diagnosis = diagnose_text("calibration table drifted", home=home)
    assert (diagnosis.errors, [thread.thread_id for thread in diagnosis.threads]) == ([], [13])


def test_the_sample_alone_is_no_evidence(tmp_path):
    build_home(tmp_path, [Case(1, OOM, site="sample.invalid", worked=("reduce_batch_size",))])
    diagnosis = diagnose_text(OOM, home=tmp_path)
    assert (diagnosis.errors[0].fixes, diagnosis.errors[0].threads, diagnosis.has_evidence) == ([], [], False)
    assert "invented sample" in diagnosis.notes[0]


def test_a_missing_index_costs_only_the_ranking_by_words(home, tmp_path):
    shutil.copy(home.warehouse, tmp_path)
    diagnosis = diagnose_text(OOM, home=tmp_path)
    assert (diagnosis.errors[0].fixes[0].worked, len(diagnosis.errors[0].threads)) == (5, 5)
    assert "index is missing" in diagnosis.notes[0] and "refresh" not in diagnosis.notes[0]


@pytest.mark.parametrize(
    "spoil", [lambda path: None, lambda path: path.write_bytes(b"junk"), lambda path: connect(path).close()]
)
def test_without_a_usable_warehouse_the_catalogue_still_answers(tmp_path, spoil):
    spoil(tmp_path / "warehouse.duckdb")
    diagnosis = diagnose_text(OOM, home=tmp_path)
    assert diagnosis.errors[0].advice.first_steps
    assert diagnosis.notes[0].startswith("No counted evidence")


def test_a_swapped_warehouse_is_seen_by_the_next_call(tmp_path):
    live = build_home(tmp_path / "live", CASES[:1])
    staged = build_home(tmp_path / "staged", CASES[:2])
    assert diagnose_text(OOM, home=live).errors[0].fixes[0].worked == 1
    staged.warehouse.replace(live.warehouse)
    assert diagnose_text(OOM, home=live).errors[0].fixes[0].worked == 2
