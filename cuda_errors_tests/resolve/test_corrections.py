import polars as pl
import pytest

from cuda_errors.resolve import resolve_threads
from cuda_errors_tests.resolve.stories import OOM, SHIPPED, extracted, thread

STORY = (OOM, "bob: Reduce the batch size.", "cat: Enable AMP.", "ann: I will try.")
UNSET = dict.fromkeys(("outcome", "solution_post", "solution_post_id", "error_type", "fixes"))


def corrected(lines=STORY, **correction):
    corrections = pl.DataFrame([{"site": "forum.example", "thread_id": 1} | UNSET | correction])
    frames = resolve_threads(extracted(thread(*lines)) | {"corrections": corrections}, SHIPPED)
    return frames["resolutions"].row(0, named=True), frames["fix_mentions"].filter(verdict="worked")


@pytest.mark.parametrize("post", [{"solution_post": 3}, {"solution_post": 2, "solution_post_id": "3"}])
def test_naming_the_solution_resolves_the_thread_and_quotes_that_post(post):
    row, worked = corrected(**post)
    assert (row["outcome"], row["solution_post"], row["remedy"]) == ("confirmed", 3, "Enable AMP.")
    assert (row["rule_id"], row["outcome_confidence"], row["solution_confidence"]) == ("correction", 1, 1)
    assert worked["fix_type"].to_list() == ["mixed_precision"]


def test_taking_a_success_away_takes_its_fix_too():
    row, worked = corrected((*STORY[:2], "ann: That fixed it."), outcome="answered")
    assert (row["is_resolved"], row["solution_post"], row["remedy"], worked.height) == (False, None, None, 0)


def test_a_persons_fix_replaces_the_one_that_was_read():
    _, worked = corrected(solution_post=2, fixes=["empty_cache"])
    assert worked.select("post_number", "fix_type", "rule_id").rows() == [(2, "empty_cache", "correction")]


@pytest.mark.parametrize(("given", "kept"), [("nccl.error", "nccl.error"), ("", "none"), ("cuda.out_of_memory", None)])
def test_an_error_type_is_kept_where_it_differs(given, kept):
    row, _ = corrected(error_type=given)
    assert (row["corrected_error_type"], row["outcome"]) == (kept, "answered")
