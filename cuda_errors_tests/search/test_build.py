import json
import random

import pytest

from cuda_errors.search import build_index
from cuda_errors.search.layout import open_index, words
from cuda_errors.search.reader import ThreadIndex
from cuda_errors.store.database import connect
from cuda_errors_tests.search.warehouse import Case, fill

WORDS = ("kernel", "driver", "memory", "batch", "stream", "graph", "tensor")


def build(folder, cases, previous=None):
    with connect() as db:
        return build_index(fill(db, cases), folder, previous)


def find(folder, text):
    return ThreadIndex(open_index(folder)).best([(word,) for word in words(text)], 15)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def segments(folder):
    return {segment["segment_id"] for segment in json.loads((folder / "meta.json").read_text())["segments"]}


def test_an_update_keeps_the_old_segments_and_leaves_the_published_index_untouched(tmp_path):
    cases = [Case(1, "alpha"), Case(2, "beta"), Case(3, "gamma")]
    build(tmp_path / "old", cases)
    before = contents(tmp_path / "old")
    assert build(tmp_path / "new", [Case(1, "delta"), *cases[1:], Case(4, "alpha")], tmp_path / "old") == 4
    assert segments(tmp_path / "old") < segments(tmp_path / "new")
    assert contents(tmp_path / "old") == before
    assert list(find(tmp_path / "new", "alpha")) == [("forum.example", 4)]
    assert list(find(tmp_path / "old", "alpha")) == [("forum.example", 1)]


def test_many_updates_give_the_scores_of_a_full_build_and_few_segments(tmp_path):
    chance = random.Random(1)
    cases, previous = {}, None
    for day in range(20):
        for number in chance.sample(range(40), 6):
            cases[number] = Case(number, " ".join(chance.sample(WORDS, 3)), title=chance.choice(WORDS))
        build(tmp_path / str(day), cases.values(), previous)
        previous = tmp_path / str(day)
    build(tmp_path / "full", reversed(cases.values()))
    for text in (*WORDS, " ".join(WORDS)):
        assert list(find(previous, text).items()) == list(find(tmp_path / "full", text).items())
    assert len(segments(previous)) <= 8


def test_ties_fall_by_site_and_thread_id(tmp_path):
    build(tmp_path / "index", [Case(n, "same", site=site) for n in range(50, 0, -1) for site in ("b.org", "a.org")])
    assert list(find(tmp_path / "index", "same")) == [("a.org", number) for number in range(1, 16)]


def test_no_word_of_any_version_of_a_departed_thread_stays_in_the_files(tmp_path):
    others = [Case(number, "alpha") for number in range(5)]
    build(tmp_path / "1", [*others, Case(9, "zqxjvwk")])
    build(tmp_path / "2", [*others, Case(9, "yqwxjzp")], tmp_path / "1")
    # Unlike a search, `doc_freq` sees the words of hidden documents.
    assert open_index(tmp_path / "2").searcher().doc_freq("question", "zqxjvwk") == 1
    assert build(tmp_path / "3", others, tmp_path / "2") == 5
    searcher = open_index(tmp_path / "3").searcher()
    assert [searcher.doc_freq("question", word) for word in ("zqxjvwk", "yqwxjzp")] == [0, 0]
    assert {path.stem for path in (tmp_path / "3").glob("*.term")}.isdisjoint(
        path.stem for path in (tmp_path / "2").glob("*.term")
    )


@pytest.mark.parametrize("pattern", ["*.idx", "*.term", "meta.json", "checksums.json", "*.parquet"])
@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"[1]")])
def test_a_damaged_previous_index_is_not_built_upon(tmp_path, pattern, damage):
    build(tmp_path / "old", [Case(1, "alpha")])
    damage(next((tmp_path / "old").glob(pattern)))
    build(tmp_path / "new", [Case(1, "alpha")], tmp_path / "old")
    assert list(find(tmp_path / "new", "alpha")) == [("forum.example", 1)]


def test_an_empty_warehouse_and_a_missing_previous_index(tmp_path):
    assert build(tmp_path / "empty", [], tmp_path / "nowhere") == 0
    assert find(tmp_path / "empty", "alpha") == {}
    assert build(tmp_path / "next", [Case(1, "alpha")], tmp_path / "empty") == 1


def test_both_ends_of_a_long_post_and_words_inside_chinese_are_found(tmp_path):
    build(tmp_path / "index", [Case(1, "first " + "filler " * 5000 + "last"), Case(2, "训练时cublas报错")])
    assert [list(find(tmp_path / "index", text)) for text in ("first", "last", "cublas", "报错")] == [
        [("forum.example", number)] for number in (1, 1, 2, 2)
    ]
