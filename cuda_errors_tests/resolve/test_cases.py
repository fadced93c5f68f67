"""Faults of the kinds that public reports showed, each as an invented thread."""

import json
from pathlib import Path

import pytest

from cuda_errors_tests.resolve.stories import resolved, thread

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_case(case):
    question, *replies = case["posts"]
    lines = (f"{'ann' if post['author'] == 'a' else post['author']}: {post['body']}" for post in replies)
    frames, expected = resolved(thread(question["body"], *lines, title=case["title"])), case["expect"]
    row = frames["resolutions"].row(0, named=True)
    worked, failed = (set(frames["fix_mentions"].filter(verdict=kind)["fix_type"]) for kind in ("worked", "failed"))
    assert row["is_resolved"] == expected["resolved"]
    assert row["solution_post"] == expected.get("solution_post", row["solution_post"])
    assert worked >= set(expected.get("worked", ()))
    assert failed >= set(expected.get("failed", ()))
    assert worked.isdisjoint(expected.get("not_worked", ()))
    assert failed.isdisjoint(expected.get("not_failed", ()))
