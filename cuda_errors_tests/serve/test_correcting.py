import json

import pytest

from cuda_errors.serve import review
from cuda_errors.store.corrections import corrections
from cuda_errors.store.database import open_warehouse
from cuda_errors_tests.homes import SITE, cli, rows
from cuda_errors_tests.serve.forum import serving
from evaluation.examples import corrected_tables, examples


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("4", 2, "Give what is right"),
        ("4 --undo --outcome answered", 2, "--undo alone"),
        ("4 --undo", 1, "has no correction"),
        ("99 --outcome answered", 1, "no thread 99"),
        ("4 --solution-post 9", 1, "Its posts are 1, 2, 3"),
        ("4 --error-type out_of_memory", 1, "Did you mean cuda.out_of_memory"),
        ("1 --fix batch_size", 1, "Did you mean reduce_batch_size"),
        ("4 --fix reduce_batch_size", 1, "the thread has none"),
        ("4 --outcome answered --solution-post 2", 1, "has no solution post"),
        ("4 --outcome unanswered", 1, "post 2 is someone else's reply"),
        ("5 --outcome confirmed", 1, "nobody but the asker"),
        ("5 --outcome accepted", 1, "has no answer"),
        ("4 --outcome accepted --solution-post 1", 1, "Post 1 is the question"),
        ("4 --outcome confirmed --solution-post 3", 1, "post 3 is the asker's"),
        ("1 --outcome self_solved", 1, "post 2 is someone else's"),
    ],
)
def test_an_impossible_correction_is_refused_with_its_cause(published, arguments, status, cause):
    assert cause in cli("correct", published.root, SITE, *arguments.split(), status=status).stderr
    assert corrections(published) == {}


def test_corrections_add_up_and_can_be_undone(home):
    assert "outcome self_solved, solution post 3" in cli("correct", home.root, SITE, 4, "--solution-post", 3).stdout
    cli("correct", home.root, f"https://{SITE}/", 4, "--fix", "reduce_batch_size", "--error-type", "none")
    stored = corrections(home)[SITE, 4]
    assert (stored.solution_post_id, stored.fixes, stored.error_type) == ("403", ("reduce_batch_size",), "")
    assert "solution post none" in cli("correct", home.root, SITE, 4, "--outcome", "answered").stdout
    assert corrections(home)[SITE, 4].fixes is None
    cli("correct", home.root, SITE, 4, "--undo")
    assert corrections(home) == {}


def test_a_review_reaches_the_marts_and_training_and_still_counts_against_what_we_had_said(home):
    def agreement():
        with open_warehouse(home) as db:
            return [(row["k"], row["n"]) for row in review.agreement(db, corrections(home), "all")]

    cli("correct", home.root, SITE, 4, "--solution-post", 2, "--error-type", "cuda.device_side_assert")
    assert agreement() == [(0, 0)] * 4
    cli("refresh", home.root)
    assert rows(home.root, "SELECT outcome, rule_id FROM resolutions WHERE thread_id = 4") == [
        ("confirmed", "correction")
    ]
    asserts = "SELECT resolved FROM error_summary WHERE site = 'all' AND error_type = 'cuda.device_side_assert'"
    assert rows(home.root, asserts) == [(1,)]
    found = json.loads(cli("search", home.root, "--error-type", "cuda.device_side_assert", "--json").stdout)
    assert {thread["thread_id"]: thread["error_type"] for thread in found}[4] == "cuda.device_side_assert"

    [example] = examples(*corrected_tables(home.root, tested=set()))
    assert (example.label.key, example.label.state, example.solution.post_number) == ((SITE, 4), "resolved", 2)
    assert corrected_tables(home.root, tested={(SITE, 4)})[1] == []

    with open_warehouse(home) as db:
        place = review.deal(db, {}, "all", 10).index((SITE, 4))
    form = {"outcome": "confirmed", "solution_post": 2, "error_type": "cuda.device_side_assert"}
    with serving(home) as client:
        assert client.get(f"/thread/{SITE}/4").text.count("set by a person") == 2
        assert client.post(f"/review?skip={place}", data={"thread": f"/thread/{SITE}/4", **form}).status_code == 303
    assert agreement() == [(0, 1)] * 4
