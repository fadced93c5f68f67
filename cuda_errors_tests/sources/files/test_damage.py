import gzip
import json
import zlib

import pytest

from cuda_errors.sources import Rejected
from cuda_errors_tests.sources.documents import (
    answer,
    as_bytes,
    issue,
    json_lines,
    only,
    outline,
    post,
    question,
    read,
    topic,
)

TOPICS = [topic(1), topic(2), topic(3)]
MILESTONE = {"url": "https://example.org", "number": 3, "title": "1.0", "created_at": "2024-01-01T00:00:00Z"}


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize(
    "records",
    [
        TOPICS[:2],
        [issue(1), issue(2, milestone=MILESTONE, locked=False)],
        [question(1), question(2, answers=[answer(3), answer(4)])],
    ],
    ids=["discourse", "github", "stackexchange"],
)
def test_a_cut_anywhere_keeps_the_whole_records_and_warns(tmp_path, records, indent):
    text = as_bytes({"items": records, "has_more": False}, indent=indent)
    first, second = (text.rindex(record.body) + len(record.body) for record in read(tmp_path, text))
    for cut in [*range(first, second, 5), *range(second, len(text))]:
        assert outline(read(tmp_path, text[:cut])) == [1, *[2] * (cut >= second), "notice"], cut


@pytest.mark.parametrize("padding", [b"\n", b"\r\n", b"\0" * 50])
def test_a_cut_followed_by_padding_is_still_a_cut(tmp_path, padding):
    assert outline(read(tmp_path, json_lines(TOPICS)[:-40] + padding)) == [1, 2, "notice"]


def test_a_cut_off_gzip_gives_all_that_it_holds(tmp_path):
    packer = zlib.compressobj(wbits=31)
    start = packer.compress(json_lines(TOPICS[:2])) + packer.flush(zlib.Z_SYNC_FLUSH)
    more = packer.compress(as_bytes(topic(3))[:90]) + packer.flush(zlib.Z_SYNC_FLUSH)
    assert outline(read(tmp_path, start)) == outline(read(tmp_path, start + more)) == [1, 2, "notice"]


def test_damaged_gzip_after_good_records_is_a_bad_record(tmp_path):
    found = read(tmp_path, gzip.compress(json_lines(TOPICS)) + b"not gzip")
    assert outline(found) == [1, 2, 3, "bad"]
    assert "gzip data is damaged" in found[-1].cause


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"errors": ["Slow down"], "error_type": "rate_limit"}', "Slow down"),
        (b"<html>502 Bad Gateway</html>", "not JSON"),
        (b"null", "expected an object, found null"),
        (b"[1, 2]", "expected an object"),
        (b"{'id': 9}", "broken JSON"),
        (as_bytes(topic(9)).replace(b"Topic", b"\xff"), "not valid UTF-8"),
        (as_bytes(topic("nine")), "$.id"),
        (as_bytes(topic(2**63)), "$.id"),
        (as_bytes(topic(9, title=None)), "field `title`"),
        (as_bytes(topic(9, posts=[post(1, post_number=2**31)])), "$.post_stream.posts[0].post_number"),
        (as_bytes(topic(9, posts=[post(1, created_at="yesterday")])), "created_at"),
        (as_bytes(topic(9, posts=[post(1, created_at="9999-12-31T23:59:59-10:00")])), "outside the years"),
        (as_bytes(topic(9, posts=[post(1), post(1, id=5)])), "two different posts have the number 1"),
        (as_bytes(topic(9, posts=[post(1, cooked=None)])), "has no text"),
        (as_bytes(topic(9, posts=[])), "has no posts"),
    ],
    ids=range(15),
)
def test_a_bad_line_is_refused_with_place_cause_and_text(tmp_path, line, cause):
    found = read(tmp_path, json_lines([topic(1), b"", line, topic(2)]))
    assert outline(found) == [1, "bad", 2]
    assert (found[1].position, found[1].excerpt) == ("record 2, line 3", line)
    assert cause in found[1].cause


@pytest.mark.parametrize("line_end", [b"\n", b""])
def test_a_line_cut_anywhere_costs_only_itself(tmp_path, line_end):
    line = as_bytes(topic(9))
    for cut in range(1, len(line), 3):
        text = json_lines([topic(1)]) + line[:cut] + line_end + json_lines([topic(2)])
        assert outline(read(tmp_path, text)) == [1, "bad", 2], cut


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("broken", [b'"Topic 2', b"NaN", b'{"a": [', b'"Topic" 2"'])
def test_a_broken_record_in_an_array_costs_only_itself(tmp_path, indent, broken):
    found = read(tmp_path, as_bytes(TOPICS, indent=indent).replace(b'"Topic 2"', broken))
    assert outline(found) == [1, "bad", 3]


def test_scalars_in_an_array_are_refused_one_by_one(tmp_path):
    assert outline(read(tmp_path, [None, topic(1), "text", 5, topic(2)])) == ["bad", 1, "bad", "bad", 2]


def test_a_file_that_starts_inside_a_record(tmp_path):
    assert outline(read(tmp_path, json_lines(TOPICS)[30:])) == ["bad", 2, 3]


def test_pages_after_a_page_with_a_broken_end_are_read(tmp_path):
    pages = [json.dumps({"items": [question(number), question(0)], "has_more": True}) for number in range(1, 7)]
    found = read(tmp_path, "".join(pages).replace('"question_id": 0', '"question_id": ?').encode())
    assert outline(found) == [item for number in range(1, 7) for item in (number, "bad")]


def test_positions_count_lines_across_a_large_file(tmp_path):
    filler = [topic(number, notes="x" * 30_000) for number in range(100)]
    [bad] = only(Rejected, read(tmp_path, b"A title\n\n" + json_lines([*filler, b"oops"])))
    assert bad.position == "record 101, line 103"
