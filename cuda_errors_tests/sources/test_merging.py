"""Copies of a thread add up, and only evidence of a deletion takes a post away."""

from datetime import UTC, datetime
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cuda_errors.home import Home
from cuda_errors.sources import describe
from cuda_errors.store.raw import RawStore
from cuda_errors_tests.sources.documents import (
    FORUM,
    answer,
    as_bytes,
    issue,
    issue_comment,
    json_lines,
    post,
    question,
    remark,
    topic,
)
from cuda_errors_tests.sources.histories import histories
from cuda_errors_tests.sources.storing import imported, stored_threads

LATER, LATEST = "2024-05-01T00:00:00Z", "2024-06-01T00:00:00Z"
NEWER_TOPIC = topic(9, [post(1, created_at="2025-01-01T00:00:00Z")])
THREE = topic(1, [post(1), post(2), post(3)], accepted_answer={"post_number": 2})
TWO_COMMENTS = issue(comments=[issue_comment(1), issue_comment(2)], updated_at=LATER)
ANSWERED = question(answer_count=2, accepted_answer_id=60, answers=[answer(60, comments=[remark(61, 60)]), answer(62)])


def merged(folder, *files):
    """The first thread, which must be the same in whatever order the files arrive."""
    paths = [folder / f"{number}.json" for number in range(len(files))]
    for path, documents in zip(paths, files, strict=True):
        path.write_bytes(json_lines(documents if isinstance(documents, list) else [documents]))
    results = [
        [imported(folder / f"home{number}", path) for path in order][-1]
        for number, order in enumerate(permutations(paths))
    ]
    assert all(result == results[0] for result in results)
    return next(iter(results[0].values()))


def ids(thread):
    return [one.source_post_id for one in thread.posts[1:]]


@pytest.mark.parametrize(
    ("other", "left", "accepted"),
    [
        ([topic(1, [post(1)]), NEWER_TOPIC], ["102", "103"], 2),
        ([topic(1, [post(1), post(2, accepted_answer=False), post(3)]), NEWER_TOPIC], ["102", "103"], 2),
        (topic(1, [post(1)], bumped_at=LATER, posts_count=3), ["102", "103"], 2),
        (topic(1, [post(1), post(2), post(3), post(4)]), ["102", "103", "104"], 2),
        (topic(1, [post(1), post(2)], bumped_at=LATER), ["102"], 2),
        (topic(1, [post(1), post(3)]), ["103"], None),
        (topic(1, [post(1), post(2), post(3, user_deleted=True, updated_at=LATER)]), ["102"], 2),
        (topic(1, [post(1), post(2, accepted_answer=False), post(3), post(4)]), ["102", "103", "104"], None),
    ],
    ids=["old copy", "old mark", "trimmed", "no mark", "last deleted", "solution deleted", "withdrawn", "unaccepted"],
)
def test_discourse(tmp_path, other, left, accepted):
    thread = merged(tmp_path, THREE, other)
    assert (ids(thread), thread.accepted_post_number, thread.has_accepted) == (left, accepted, bool(accepted))


@pytest.mark.parametrize(
    ("other", "left"),
    [
        (issue(comments=2, updated_at=LATEST, user=None), ["1", "2"]),
        (issue(comments=[], updated_at=LATER), ["1", "2"]),
        (issue(comments=["Comment 1", "Comment 2"], updated_at=LATEST), ["1", "2"]),
        (issue(comments=["Comment 1", "Comment 2", "More"], updated_at=LATEST), ["1", "2", "text-3"]),
        (issue(comments=[issue_comment(1)], updated_at=LATEST), ["1"]),
        (issue(comments=[issue_comment(2)], updated_at=LATER), ["2"]),
    ],
    ids=["only counted", "left out", "as texts", "more texts", "last deleted", "first deleted"],
)
def test_github(tmp_path, other, left):
    thread = merged(tmp_path, TWO_COMMENTS, other)
    assert (ids(thread), thread.posts[0].author, thread.is_complete) == (left, "asker", True)


@pytest.mark.parametrize(
    ("fields", "left", "accepted"),
    [
        ({"answer_count": 2}, ["60", "comment-61", "62"], 2),
        ({"answer_count": 2, "answers": [answer(60), answer(62)]}, ["60", "comment-61", "62"], 2),
        ({"answer_count": 2, "answers": [answer(62)]}, ["60", "comment-61", "62"], 2),
        ({"answer_count": 1, "answers": [answer(62)]}, ["62"], None),
        ({"accepted_answer_id": 62}, ["60", "comment-61", "62"], 4),
    ],
    ids=["no answers", "no comments", "some answers", "deleted", "another accepted"],
)
def test_stack_exchange(tmp_path, fields, left, accepted):
    thread = merged(tmp_path, ANSWERED, question(last_activity_date=1_710_000_000, **fields))
    assert (ids(thread), thread.accepted_post_number) == (left, accepted)


def test_an_edit_dated_in_the_future_does_not_win_for_ever(tmp_path):
    wrong = topic(1, [post(1, cooked="old", updated_at="2098-01-01T00:00:00Z")])
    assert merged(tmp_path, wrong, topic(1, [post(1, cooked="new", updated_at=LATER)])).posts[0].body == "new"


def fetch(home, document, year):
    with RawStore(home).writer() as writer:
        record = describe(
            "discourse", FORUM, as_bytes({"topic": document, "post_pages": [], "base_url": "https://a.b"})
        )
        writer.add(record, origin="https://a.b/t/1.json", observed_at=datetime(year, 1, 1, tzinfo=UTC))


def test_a_complete_fetch_replaces_what_came_before(tmp_path):
    (tmp_path / "dump.json").write_bytes(as_bytes(THREE))
    imported(tmp_path / "home", tmp_path / "dump.json")
    fetch(Home(tmp_path / "home"), topic(1, [post(1), post(2)]), 2025)
    thread = stored_threads(Home(tmp_path / "home"))[FORUM, 1]
    assert (ids(thread), thread.has_accepted) == (["102"], False)


def test_an_old_copy_in_a_newer_file_revives_neither_post_nor_thread(tmp_path):
    home = Home(tmp_path / "home").create()
    fetch(home, topic(1, [post(1), post(2)]), 2025)
    with RawStore(home).writer() as writer:
        writer.mark_gone(FORUM, 2, origin="test", observed_at=datetime(2025, 1, 1, tzinfo=UTC))
    newest = topic(9, [post(1, created_at="2025-06-01T00:00:00Z")])
    (tmp_path / "dump.json").write_bytes(json_lines([THREE, topic(2), newest]))
    threads = imported(home.root, tmp_path / "dump.json")
    assert (ids(threads[FORUM, 1]), list(threads)) == (["102"], [(FORUM, 1), (FORUM, 9)])


def test_a_daily_dump_does_not_pile_up_copies_to_read(tmp_path):
    for day in range(1, 5):
        suggested = [{"bumped_at": f"2025-01-0{day}T00:00:00Z"}]
        (tmp_path / f"{day}.json").write_bytes(as_bytes(THREE | {"views": day, "suggested_topics": suggested}))
    assert imported(tmp_path / "home", tmp_path)[FORUM, 1].views == 4
    assert RawStore(Home(tmp_path / "home")).contents().superseded == 3


@settings(max_examples=15)
@given(histories(), st.data())
def test_any_order_and_grouping_gives_the_last_seen_text_of_each_post_still_listed(tmp_path_factory, history, data):
    (copies, expected), folder = history, tmp_path_factory.mktemp("history")
    waiting = data.draw(st.permutations([*copies, NEWER_TOPIC]))
    while waiting:
        size = data.draw(st.integers(1, len(waiting)))
        (path := folder / f"{len(waiting)}.json").write_bytes(json_lines(waiting[:size]))
        threads, waiting = imported(folder / "home", path), waiting[size:]
    assert {one.source_post_id: one.body for one in threads[FORUM, 1].posts} == expected
