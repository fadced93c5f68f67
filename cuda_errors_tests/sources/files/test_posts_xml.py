import gzip
import json
from datetime import UTC, datetime

import pytest

from cuda_errors.model import Record
from cuda_errors.problems import UserError
from cuda_errors.sources import LeftOut, Rejected
from cuda_errors.sources.files import content
from cuda_errors_tests.sources.documents import only, outline, read, threads

NAME = "stackoverflow.com-Posts/Posts.xml"
WHEN = 'CreationDate="2020-01-02T03:04:05.000"'
QUESTION = (
    f'<row Id="10" PostTypeId="1" {WHEN} AcceptedAnswerId="5" AnswerCount="2" OwnerUserId="3" Score="-2" '
    'Title="a &amp;lt; b &amp; c" Tags="&lt;python&gt;&lt;pytorch&gt;" Body="&lt;p&gt;x&#xA;&#x1B;&#0;&lt;/p&gt;" />'
)
ROWS = [
    f'<row Id="5" PostTypeId="2" ParentId="10" {WHEN} OwnerDisplayName="gone" Body="Merged in" />',
    QUESTION,
    f'<row Id="11" PostTypeId="2" ParentId="10" {WHEN} OwnerUserId="3" ContentLicense="CC BY-SA 3.0" Body="Mine" />',
    f'<row Id="20" PostTypeId="1" {WHEN} Title="Other" Tags="|pytorch-lightning|cuda|" Body="pytorch" />',
    f'<row Id="21" PostTypeId="2" ParentId="20" {WHEN} Body="b" />',
    f'<row Id="30" PostTypeId="5" {WHEN} Body="A tag wiki" />',
]


def dump(rows):
    return "\r\n  ".join(['\ufeff<?xml version="1.0" encoding="utf-8"?>', "<posts>", *rows, "</posts>"]).encode()


@pytest.mark.parametrize("chunk_bytes", [5, content.CHUNK_BYTES])
def test_a_tagged_question_gets_its_answers(tmp_path, monkeypatch, chunk_bytes):
    monkeypatch.setattr(content, "CHUNK_BYTES", chunk_bytes)
    found = read(tmp_path, gzip.compress(dump(ROWS)), NAME)
    assert [record.part for record in only(Record, found)] == ["answer:5", "", "answer:11"]
    assert (len(only(LeftOut, found)), len(found)) == (3, 6)
    assert json.loads(found[0].body)["OwnerDisplayName"] == "gone"
    [thread] = threads(found)
    assert (thread.url, thread.title) == ("https://stackoverflow.com/questions/10", "a &lt; b & c")
    assert (thread.tags, thread.is_complete, thread.accepted_post_number) == (["python", "pytorch"], True, 2)
    assert thread.created_at == datetime(2020, 1, 2, 3, 4, 5, tzinfo=UTC)
    assert thread.posts[0].body == "<p>x\n\x1b\ufffd</p>"
    assert [(post.author, post.is_asker, post.license, post.likes) for post in thread.posts] == [
        ("user3", True, "CC BY-SA 4.0", -2),
        ("gone", False, "CC BY-SA 4.0", 0),
        ("user3", True, "CC BY-SA 3.0", 0),
    ]


@pytest.mark.parametrize(("tags", "ids"), [(["CUDA"], [20]), (["cuda", "python"], [10, 20]), ([], [10, 20])])
def test_tags_choose_the_questions(tmp_path, tags, ids):
    assert [thread.thread_id for thread in threads(read(tmp_path, dump(ROWS), NAME, tags=tags))] == ids


def test_the_site_must_be_given(tmp_path):
    with pytest.raises(UserError, match="--site"):
        read(tmp_path, dump(ROWS), "Posts.xml")


def test_a_doctype_is_refused(tmp_path):
    text = b'<?xml version="1.0"?>\n<!DOCTYPE posts [<!ENTITY a "aaa">]>\n<posts>' + QUESTION.encode() + b"</posts>"
    with pytest.raises(UserError, match="entities are never expanded"):
        read(tmp_path, text, NAME)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (QUESTION.replace("&#xA;", "&big;"), "&big;"),
        (QUESTION[:-30], "broken XML"),
        (QUESTION.replace('Score="-2"', 'Score="high"'), "$.Score"),
    ],
)
def test_a_bad_row_costs_only_itself(tmp_path, row, cause):
    found = read(tmp_path, dump([row, QUESTION]), NAME)
    assert outline(found) == ["bad", 10]
    assert only(Rejected, found)[0].position == "row 1, line 3"
    assert cause in found[0].cause


@pytest.mark.parametrize(("missing", "expected"), [(4, [10, 10, "notice"]), (40, [10, "notice"])])
def test_a_cut_off_dump_warns(tmp_path, missing, expected):
    assert outline(read(tmp_path, dump([QUESTION, QUESTION])[:-missing], NAME)) == expected
