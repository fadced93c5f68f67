import pytest

from cuda_errors_tests.sources.fake_discourse import NOT_FOUND
from cuda_errors_tests.sources.fake_server import LOGIN_PAGE, RESET, Answer, plain, redirect


@pytest.fixture
def crawled(crawler, forum):
    forum.page_size = 5
    forum.fill(12)
    crawler.fetch(forum)
    return forum


@pytest.mark.parametrize(
    "answer",
    [
        NOT_FOUND,
        Answer({"errors": ["gone"]}, 410),
        Answer({"error_type": "invalid_access"}, 403),
        redirect("/t/9.json"),
    ],
    ids=["404", "410", "made private", "permalink"],
)
def test_a_topic_that_is_gone_is_withdrawn(crawler, crawled, answer):
    del crawled.topics[2]
    crawled.on(r"/t/2\.", answer)
    result = crawler.fetch(crawled, recheck=True)
    assert (result.threads_gone, result.error) == (1, None)
    assert sorted(crawler.threads()) == sorted(crawled.topics)


def test_old_deletions_are_noticed_within_a_week_and_a_restored_topic_returns(crawler, crawled):
    topic = crawled.topics.pop(2)
    crawled.topics[3].is_listed = False
    crawler.days_pass(7.1)
    assert crawler.fetch(crawled).threads_gone == 1
    assert sorted(crawler.threads()) == sorted(crawled.topics)

    crawled.topics[2] = topic
    crawler.fetch(crawled, recheck=True)
    assert 2 in crawler.threads()


@pytest.mark.parametrize("where", [".", "/t/"], ids=["whole site", "topics only"])
@pytest.mark.parametrize(
    "answer",
    [
        plain("Crawler is not allowed", 403),
        Answer({"error_type": "not_logged_in"}, 403),
        LOGIN_PAGE,
        NOT_FOUND,
        plain("maintenance", 503),
        RESET,
    ],
    ids=["blocked", "login required", "login page", "404", "503", "reset"],
)
def test_a_site_that_fails_deletes_nothing_and_loses_nothing(crawler, forum, where, answer):
    forum.fill(12)
    crawler.fetch(forum)
    forum.add(13)
    forum.on(where, answer)
    result = crawler.fetch(forum, recheck=True)
    assert result.error and result.threads_gone == 0
    assert len(crawler.threads()) == 12

    forum.behave()
    assert crawler.fetch(forum).error is None
    assert len(crawler.threads()) == 13


def test_a_passing_404_deletes_nothing(crawler, crawled):
    crawled.on(r"/t/12\.", NOT_FOUND, times=1)
    assert crawler.fetch(crawled, recheck=True).threads_gone == 0


def test_an_emptied_forum_deletes_nothing(crawler, crawled):
    crawled.topics.clear()
    assert "lists no threads" in crawler.fetch(crawled, recheck=True).error
    assert len(crawler.threads()) == 12


def test_a_block_in_mid_crawl_stops_it(crawler, forum):
    forum.fill(10)
    forum.on(r"/t/8\.", lambda _request: forum.on(".", plain("Crawler is not allowed", 403)), times=1)
    result = crawler.fetch(forum)
    assert "has blocked this crawler" in result.error
    assert (result.threads_fetched, result.threads_left, forum.topics_asked()) == (2, 8, [10, 9, 8])
