from datetime import UTC, datetime

import pytest

from cuda_errors.sources import NotAThread, describe
from cuda_errors_tests.sources.documents import FORUM, as_bytes, outline, post, read, thread_of, threads, topic


def parsed(document, *parts):
    return thread_of("discourse", FORUM, document, *parts)


def long_topic(numbers, **fields):
    stream = {"posts": [post(number) for number in numbers], "stream": [100 + number for number in range(1, 26)]}
    return topic(post_stream=stream, **fields)


def page(*posts):
    return {"id": 1, "post_stream": {"posts": list(posts)}}


def test_posts_carry_who_what_and_where():
    likes = [{"id": 3, "count": 9}, {"id": 2, "count": 4}]
    reply = post(2, raw="*raw*", moderator=True, actions_summary=likes, username="zoë")
    thanks = post(3, username="asker", reply_to_post_number=2)
    thread = parsed(topic(5, [thanks, post(1), reply], category_id=8, closed=True, views=12))
    assert (thread.url, thread.category) == ("https://forum.example/t/a-topic/5", "8")
    assert (thread.is_closed, thread.views, thread.has_accepted) == (True, 12, False)
    first, second, third = thread.posts
    assert (first.body_format, second.body_format, second.body) == ("html", "markdown", "*raw*")
    assert (second.url, second.author_url) == (f"{thread.url}/2", "https://forum.example/u/zo%C3%AB")
    assert (second.is_staff, second.likes, second.is_asker) == (True, 4, False)
    assert (third.is_asker, third.reply_to_post_number) == (True, 2)


@pytest.mark.parametrize("slug", [None, "", "123", "../admin", 'a"b'])
def test_an_unusable_slug_is_left_out_of_links(slug):
    assert parsed(topic(5, slug=slug)).posts[0].url == "https://forum.example/t/5/1"


@pytest.mark.parametrize(
    "document",
    [
        topic(accepted_answer={"post_number": 2, "username": "helper2"}),
        topic(accepted_answers=[{"id": 102, "post_number": 2}]),
        topic(posts=[post(1), post(2, accepted_answer=True)], accepted_answers=None),
    ],
)
def test_each_shape_of_accepted_answer(document):
    thread = parsed(document)
    assert (thread.has_accepted, thread.accepted_post_number) == (True, 2)
    assert [one.is_accepted for one in thread.posts] == [False, True]


def test_the_accepted_post_may_be_missing():
    thread = parsed(long_topic(range(1, 21), accepted_answer={"post_number": 23}))
    assert (thread.is_complete, thread.has_accepted, thread.accepted_post_number) == (False, True, 23)
    assert parsed(topic(posts=[post(1, topic_accepted_answer=True)])).has_accepted


@pytest.mark.parametrize("tags", [["amp"], [{"id": 1, "name": "amp", "slug": "amp"}]])
def test_both_shapes_of_tags(tags):
    assert parsed(topic(tags=tags)).tags == ["amp"]


@pytest.mark.parametrize(
    "fields",
    [
        {"post_type": 3, "action_code": "closed.enabled", "cooked": None},
        {"post_type": 2, "action_code": "split_topic"},
        {"post_type": 4},
        {"hidden": True},
        {"user_deleted": True},
        {"deleted_at": "2024-04-01T00:00:00Z"},
        {"cooked": "<p>(post deleted by author)</p>"},
        {"raw": "(post withdrawn by author, will be automatically deleted in 24 hours unless flagged)"},
    ],
)
def test_posts_that_readers_do_not_see_leave_a_gap(fields):
    thread = parsed(topic(posts=[post(1), post(2, **fields), post(3)]))
    assert ([one.post_number for one in thread.posts], thread.is_complete) == ([1, 3], True)


def test_two_null_users_are_not_one_person():
    thread = parsed(topic(posts=[post(1, username=None), post(2, username=None)]))
    assert [(one.author, one.is_asker) for one in thread.posts] == [(None, True), (None, False)]


def test_bots_are_marked_but_not_posts_that_the_system_user_inherited():
    posts = [post(1, user_id=-1), post(2, user_id=-2), post(3, user_id=-1, post_type=2)]
    assert [one.is_bot for one in parsed(topic(posts=posts)).posts] == [False, True, True]


def test_private_messages_are_left_out(tmp_path):
    private = topic(2, archetype="private_message")
    assert outline(read(tmp_path, [topic(1), private])) == [1, "private message"]
    with pytest.raises(NotAThread):
        parsed({"topic": private, "post_pages": []})


def test_latest_at_takes_past_events_only():
    document = topic(
        posts=[post(1, cooked='"created_at": "2031-01-01T00:00:00Z"', polls=[{"close": "2032-01-01T00:00:00Z"}])],
        pinned_until="2033-01-01T00:00:00Z",
        topic_timer={"execute_at": "2034-01-01T00:00:00Z"},
        suggested_topics=[{"bumped_at": "2025-06-01T02:00:00+02:00"}, {"created_at": "3024-01-01T00:00:00Z"}],
    )
    assert describe("discourse", FORUM, as_bytes(document)).latest_at == datetime(2025, 6, 1, tzinfo=UTC)


def test_a_mega_topic_is_judged_by_its_count():
    assert not parsed(topic(post_stream={"posts": [post(1)], "isMegaTopic": True}, posts_count=12_000)).is_complete


@pytest.mark.parametrize("later", [page(*map(post, range(20, 26))), long_topic(range(21, 26))])
def test_later_pages_in_a_file_complete_their_topic(tmp_path, later):
    [thread] = threads(read(tmp_path, [later, long_topic(range(1, 21))]))
    assert ([one.post_number for one in thread.posts], thread.is_complete) == (list(range(1, 26)), True)


def test_an_old_page_neither_undoes_an_edit_nor_revives_a_post():
    edited = post(3, cooked="edited", updated_at="2024-05-01T00:00:00Z")
    thread = parsed(topic(posts=[post(1), edited]), page(post(2), post(3)))
    assert [(one.post_number, one.body) for one in thread.posts[1:]] == [(3, "edited")]


def test_a_fetched_bundle():
    bundle = {
        "category_name": "vision",
        "topic": long_topic(range(1, 21)),
        "post_pages": [page(*map(post, range(21, 26)))],
        "base_url": "http://127.0.0.1:8000/forum/",
    }
    record, thread = describe("discourse", FORUM, as_bytes(bundle)), parsed(bundle)
    assert (record.part, record.post_count, record.is_complete) == ("", 25, True)
    assert (thread.category, thread.url) == ("vision", "http://127.0.0.1:8000/forum/t/a-topic/1")
