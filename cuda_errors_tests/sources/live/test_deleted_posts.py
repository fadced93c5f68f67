"""A complete fetch is evidence that a post was deleted, and a partial one is not."""

import pytest

from cuda_errors_tests.sources.fake_server import Answer, plain

POSTS = [f"post {number}" for number in range(1, 26)]


def bodies(crawler):
    return [post.body for post in crawler.threads()[1].posts]


@pytest.mark.parametrize("is_mega", [False, True])
def test_a_post_that_a_whole_topic_lacks_is_gone(crawler, forum, is_mega):
    topic = forum.add(1, posts=POSTS, is_mega=is_mega)
    crawler.fetch(forum)
    topic.posts.pop()
    crawler.fetch(forum, recheck=True)
    assert bodies(crawler) == POSTS[:-1]


@pytest.mark.parametrize("answer", [Answer({"post_stream": {"posts": []}}), plain("oops", 500)], ids=["empty", "500"])
def test_posts_that_a_forum_withholds_stay(crawler, forum, answer):
    topic = forum.add(1, posts=POSTS)
    crawler.fetch(forum)
    topic.posts[0], topic.edited_after = "edited", 60
    forum.on("posts.json", answer)
    crawler.fetch(forum, recheck=True)
    assert bodies(crawler) == ["edited" if answer.status == 200 else POSTS[0], *POSTS[1:]]


@pytest.mark.parametrize("is_deleted", [True, False])
def test_a_missing_comment_is_gone_only_if_the_issues_count_agrees(crawler, github, is_deleted):
    github.add(1, comments=["One.", "Two."])
    crawler.fetch(github)
    if is_deleted:
        github.issues[1].comments.pop()
    else:
        github.on("comments", lambda request: Answer(github.answer(request).body[:1]))
    assert crawler.fetch(github, recheck=True).threads_fetched == 1
    assert len(bodies(crawler)) == (2 if is_deleted else 3)


@pytest.mark.parametrize("is_deleted", [True, False])
def test_a_missing_answer_is_gone_only_if_the_questions_count_agrees(crawler, stackexchange, is_deleted):
    stackexchange.add(1, answers=["One."])
    crawler.fetch(stackexchange)
    if is_deleted:
        stackexchange.questions[1].answers.pop()
    else:
        stackexchange.on(r"/answers\?", Answer({"items": []}))
    assert crawler.fetch(stackexchange, recheck=True).threads_fetched == 1
    assert len(bodies(crawler)) == (1 if is_deleted else 2)
