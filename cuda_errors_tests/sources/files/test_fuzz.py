"""Whatever a file holds, reading ends in findings or a message, and every record parses into a storable thread."""

import copy
import json
from contextlib import suppress

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from cuda_errors.problems import UserError
from cuda_errors_tests.sources import documents as make
from cuda_errors_tests.sources.files.test_posts_xml import ROWS, dump
from cuda_errors_tests.sources.files.test_saved_forms import FORMS

LIKED = make.post(2, actions_summary=[{"id": 2, "count": 1}], reply_to_post_number=1, raw="x", user_id=4)
DOCUMENTS = [
    make.topic(1, [make.post(1), LIKED], accepted_answer={"post_number": 2}, tags=[{"name": "a"}], views=1),
    {"id": 1, "post_stream": {"posts": [make.post(3, updated_at="2024-04-01T00:00:00Z")]}},
    {"topic": make.topic(2), "post_pages": [{"post_stream": {"posts": [make.post(3)]}}], "base_url": "http://a.b"},
    make.issue(labels=[{"name": "bug"}], reactions={"+1": 1}),
    make.issue_comment(1, updated_at="2024-04-01T00:00:00Z"),
    {"issue": make.issue(), "comments": [make.issue_comment(2)]},
    make.question(accepted_answer_id=60, answers=[make.answer(60, score=1, comments=[make.remark(70, 60)])]),
    make.answer(61, comments=[make.remark(72, 61)]),
    make.remark(71, 50),
]
ODD_VALUES = [
    *(None, True, 0, -1, 1, 2, 1.5, 2**31, 2**63, -(2**70), 1e300, [], {}, [None], [{}], "", "7", "\0", "\ud800"),
    *("javascript:alert(1)", "&#0;&#xD800;", "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"),
]
SPLINTERS = [b"", *(bytes([byte]) for byte in b'{}[]",:\\\n\r\0\xff<>&1'), b"\\u", b"\\ud800", b'{"items":[', b"<row "]
FILES = [*FORMS.values(), make.json_lines(DOCUMENTS), make.as_bytes(DOCUMENTS, indent=1), dump(ROWS)]


def places(value):
    """Every container and key in a document."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


def check(folder, text):
    findings = []
    with suppress(UserError):
        findings = make.read(folder, text, site=make.FORUM)
    for thread in make.threads(findings):
        numbers = [post.post_number for post in thread.posts]
        assert numbers == sorted(set(numbers))
        assert 0 <= thread.thread_id < 2**63
        assert b"\0" not in "".join([thread.title, *thread.tags]).encode()
        assert msgspec.json.encode(thread)
        for post in thread.posts:
            assert 1 <= post.post_number < 2**31 and 1 <= (post.reply_to_post_number or 1) < 2**31
            assert abs(post.likes) <= 2**31 and 1970 < post.created_at.year < 2100
            assert "\0" not in post.body + (post.author or "") + post.source_post_id
            assert all(url.startswith(("http://", "https://")) for url in (post.url, post.author_url or post.url))


@given(st.data())
def test_odd_fields(tmp_path, data):
    documents = copy.deepcopy(DOCUMENTS)
    for container, key in data.draw(st.lists(st.sampled_from(places(documents)), min_size=1, max_size=8)):
        container[key] = data.draw(st.sampled_from(ODD_VALUES))
    check(tmp_path, json.dumps(documents).encode())


@given(st.sampled_from(FILES), st.data())
def test_damaged_bytes(tmp_path, text, data):
    for _ in range(data.draw(st.integers(1, 4))):
        at, lost = data.draw(st.integers(0, len(text))), data.draw(st.sampled_from([0, 1, 9, 300]))
        text = text[:at] + data.draw(st.sampled_from(SPLINTERS)) + text[at + lost :]
    check(tmp_path, text)
