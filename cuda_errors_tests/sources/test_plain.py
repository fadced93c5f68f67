import json
import re
from pathlib import Path

import pytest

from cuda_errors.problems import UserError
from cuda_errors_tests.sources.documents import read, thread_of, threads

MANUAL = (Path(__file__).parents[2] / "docs" / "inputs.md").read_text("utf-8")
EXAMPLE = json.loads(re.search("```json\n(.*)\n", MANUAL)[1])
QUESTION, ADVICE = EXAMPLE["posts"]
THANKS = {"author": "ann", "time": 1_741_000_000_000, "markdown": "It works."}


def test_the_manuals_example_is_read(tmp_path):
    [thread] = threads(read(tmp_path, EXAMPLE))
    assert (thread.site, thread.url, thread.accepted_post_number) == ("chat.example.org", EXAMPLE["url"], 2)
    assert [(post.author, post.is_asker, post.body) for post in thread.posts] == [
        ("ann", True, "CUDA out of memory"),
        ("bo", False, "Halve the batch."),
    ]


@pytest.mark.parametrize(("name", "number"), [(17, 17), ("17", 17), ("GPU-17", 454421161364371)])
def test_an_id_keeps_its_number(name, number):
    assert thread_of("plain", "a.org", EXAMPLE | {"id": name}).thread_id == number


def test_an_export_of_the_last_days_adds_to_the_earlier_one_and_can_delete():
    recent = thread_of("plain", "a.org", EXAMPLE | {"posts": [THANKS]}, EXAMPLE)
    assert [(post.post_number, post.is_asker) for post in recent.posts] == [(1, True), (2, False), (3, True)]
    pruned = thread_of("plain", "a.org", EXAMPLE | {"posts": [ADVICE | {"deleted": True}, THANKS]}, EXAMPLE)
    assert ([post.post_number for post in pruned.posts], pruned.has_accepted) == ([1, 3], False)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"site": "our chat"}, "`site` must be written like a host"),
        ({"site": None}, "Pass --site"),
        ({"posts": []}, r"\$\.posts"),
        ({"posts": [{"author": "ann", "time": QUESTION["time"], "text": "x"}]}, "`markdown`"),
        ({"posts": [QUESTION | {"id": 1}, ADVICE | {"id": 1}]}, "same `id`"),
    ],
)
def test_a_mistake_is_named(tmp_path, fields, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, EXAMPLE | fields)
