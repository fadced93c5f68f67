import pytest

from cuda_errors_tests.sources.documents import answer, json_lines, owner, question, read, remark, thread_of, threads


def parsed(document, *parts):
    return thread_of("stackexchange", "stackoverflow.com", document, *parts)


ASKED = question(accepted_answer_id=62, answer_count=2)
ANSWERS = [answer(62, score=-1), answer(60, owner=owner(1))]
COMMENTS = [remark(55, 50), remark(70, 62, link="https://stackoverflow.com/questions/50/why/62#comment70_62")]


def test_replies_follow_in_time_and_comments_point_at_their_post():
    thread = parsed({"question": ASKED, "answers": ANSWERS, "comments": COMMENTS})
    assert (thread.is_complete, thread.accepted_post_number) == (True, 4)
    assert [(one.is_comment, one.reply_to_post_number, one.is_asker, one.is_accepted) for one in thread.posts] == [
        (False, None, True, False),
        (True, 1, True, False),
        (False, None, True, False),
        (False, None, False, True),
        (True, 4, True, False),
    ]
    accepted = thread.posts[3]
    assert (accepted.url, accepted.author_url) == (
        "https://stackoverflow.com/a/62",
        "https://stackoverflow.com/users/2",
    )
    assert accepted.likes == -1


def test_bundled_nested_and_separate_replies_give_one_thread(tmp_path):
    bundled = parsed({"question": ASKED, "answers": ANSWERS, "comments": COMMENTS})
    nested = ASKED | {"answers": [ANSWERS[0] | {"comments": COMMENTS[1:]}, ANSWERS[1]], "comments": COMMENTS[:1]}
    pages = json_lines({"has_more": False, "items": items} for items in (COMMENTS, ANSWERS, [ASKED]))
    assert threads(read(tmp_path, pages)) == [bundled]
    assert parsed(nested) == parsed(nested, *ANSWERS, *COMMENTS) == bundled


def test_missing_answers_make_a_thread_incomplete():
    thread = parsed(ASKED)
    assert (thread.is_complete, thread.has_accepted, thread.accepted_post_number) == (False, True, None)


def test_answered_is_not_accepted():
    assert not parsed(question(is_answered=True, answers=[answer(60, is_accepted=False)])).has_accepted


def test_escaped_text_is_unescaped_once():
    escaped = {"body": None, "body_markdown": "a &gt; b", "owner": {"display_name": "Ren&#233;"}}
    thread = parsed(question(title="&#39;x&#39; &amp;lt; y&copy=1", **escaped))
    assert thread.title == "'x' &lt; y&copy=1"
    assert (thread.posts[0].author, thread.posts[0].body, thread.posts[0].body_format) == ("René", "a > b", "markdown")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"content_license": "CC BY-SA 3.0"}, "CC BY-SA 3.0"),
        ({"creation_date": 1_300_000_000}, "CC BY-SA 2.5"),
        ({"creation_date": 1_500_000_000}, "CC BY-SA 3.0"),
        ({"creation_date": 1_500_000_000, "last_edit_date": 1_600_000_000}, "CC BY-SA 4.0"),
    ],
)
def test_the_licence_is_the_posts_own_or_that_of_its_date(fields, expected):
    assert parsed(question(**fields)).posts[0].license == expected


@pytest.mark.parametrize(
    ("asker", "other"),
    [({}, {}), ({"user_id": 1, "display_name": "Sam"}, {"user_id": 2, "display_name": "Sam"})],
)
def test_unknown_users_and_namesakes_are_not_the_asker(asker, other):
    assert not parsed(question(owner=asker, answers=[answer(60, owner=other)])).posts[1].is_asker


def test_only_web_links_are_kept():
    [post] = parsed(question(link="javascript:alert(1)", owner={"link": "data:text/html,x"})).posts
    assert (post.url, post.author_url) == ("https://stackoverflow.com/questions/50", None)


@pytest.mark.parametrize(
    ("document", "advice"),
    [(question(body=None), "filter=withbody"), (remark(70, 62, post_type="answer"), "comment.link")],
)
def test_a_filter_that_leaves_too_much_out_is_named(document, advice):
    with pytest.raises(ValueError, match=advice):
        parsed(document)
