"""Lists that a page limit cuts short, and lists of one category or tag."""

import json

import pytest

from cuda_errors.sources.live import source_health
from cuda_errors.sources.live.state import state_file
from cuda_errors_tests.sources.fake_server import DAY, NOW, iso, plain


@pytest.fixture
def capped(forum):
    """Each list ends after 12 topics."""
    forum.page_size, forum.last_page = 4, 2
    forum.categories[3] = "Vision"
    return forum


def spread(forum, count):
    forum.fill(count)
    for topic in forum.topics.values():
        topic.category_id = 1 + topic.id % 3


def test_a_forum_longer_than_the_page_limit_is_read_whole_by_category(crawler, capped):
    capped.ignored_parameters = {"bumped_before", "ascending"}
    spread(capped, 30)
    result = crawler.fetch(capped)
    assert (result.error, result.warning, result.threads_left) == (None, None, 0)
    assert sorted(capped.topics_asked()) == sorted(crawler.threads()) == sorted(capped.topics)
    assert crawler.fetch(capped).requests == 2

    del capped.topics[2]
    crawler.days_pass(7.1)
    assert crawler.fetch(capped).threads_gone == 1
    assert not {1, 3, 4} & set(capped.topics_asked())


@pytest.mark.parametrize(("count", "ignored"), [(50, ""), (22, "bumped_before")])
def test_a_category_longer_than_the_page_limit_is_read_whole(crawler, capped, count, ignored):
    capped.ignored_parameters = {ignored}
    capped.fill(count)
    result = crawler.fetch(capped)
    assert (result.threads_fetched, result.error, result.warning) == (count, None, None)


def test_topics_that_no_list_reaches_are_reported_and_not_looked_up(crawler, capped):
    capped.fill(20)
    crawler.fetch(capped)
    capped.ignored_parameters = {"bumped_before", "ascending"}
    result = crawler.fetch(capped, recheck=True)
    assert result.error is None and "/c/c1/1/l/latest.json is longer than the forum's page limit" in result.warning
    assert min(capped.topics_asked()) > 10


def test_small_budgets_report_a_backlog_until_a_capped_forum_is_whole(crawler, capped):
    spread(capped, 60)
    for _ in range(8):
        assert crawler.fetch(capped, max_threads=12).error is None
        if not source_health(crawler.home, capped.config()).backlog:
            break
    assert len(crawler.threads()) == 60


def test_more_news_and_more_solutions_than_the_page_limit(crawler, capped):
    spread(capped, 21)
    crawler.fetch(capped)
    for topic_id in range(6, 22):
        capped.reply(topic_id, "News.")
    assert crawler.fetch(capped).threads_fetched == 16
    for topic in capped.topics.values():
        topic.solution = 2
    crawler.days_pass(1.1)
    assert crawler.fetch(capped).error is None
    assert all(thread.has_accepted for thread in crawler.threads().values())


def test_a_400_for_every_page_is_no_page_limit(crawler, capped):
    spread(capped, 12)
    capped.on("page=1", lambda _request: capped.on("latest", plain("bad", 400)) or plain("bad", 400), times=1)
    assert "HTTP 400" in crawler.fetch(capped).error


def test_a_released_state_that_was_stuck_at_the_limit_carries_on(crawler, capped):
    spread(capped, 24)
    capped.muted = {3}
    cursor = {
        "watermarks": {"/latest.json": NOW - 2 * DAY, "/c/c3/3.json": NOW - 9 * DAY},
        "sweep": {"page": 1, "solved": [], "rows_show_marks": True},
        "swept_at": NOW - 2 * DAY,
        "census": {
            "lists": ["/latest.json"],
            "page": 3,
            "passes": 0,
            "found_topics": True,
            "seen": [24],
            "seen_categories": [1, 2],
            "expected_topics": 24,
        },
        "census_at": 0,
        "category_names": {"1": "GPU help"},
    }
    file = state_file(crawler.home, capped.config())
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps({"cursor": cursor, "checked": {}, "queue": {"24": [7, NOW, False, 0, 0]}}))
    assert (crawler.fetch(capped).error, len(crawler.threads())) == (None, 24)
    assert not capped.asked(r"/c/c3/3\.json") and "damaged" not in str(crawler.messages)


@pytest.fixture
def sorted_forum(forum):
    forum.categories |= {3: "ROCm", 4: "Muted"}
    forum.parents, forum.muted = {3: 2, 4: 2}, {4}
    for topic_id, category in enumerate([1, 2, 2, 3, 4], 1):
        tags = ("cuda",) if topic_id < 3 else ()
        forum.add(topic_id, category_id=category, tags=tags, solution=2, days_ago=100)
    return forum


@pytest.mark.parametrize(
    ("page", "topics"),
    [
        ("/c/c2/2", [2, 3, 4, 5]),
        ("/c/c2/2/l/top/weekly", [2, 3, 4, 5]),
        ("/c/c2/c3/3.json", [4]),
        ("/tag/cuda", [1, 2]),
        ("/tag/cuda/l/latest", [1, 2]),
    ],
)
def test_the_address_of_a_category_or_tag_means_just_that(crawler, sorted_forum, page, topics):
    result = crawler.fetch(sorted_forum, sorted_forum.config(page))
    assert (sorted(crawler.threads()), result.threads_left, result.error) == (topics, 0, None)
    assert crawler.threads()[topics[0]].url == f"{sorted_forum.url}/t/topic-{topics[0]}/{topics[0]}"


def test_a_category_follows_its_own_topics_and_leaves_the_forums_others_alone(crawler, sorted_forum):
    crawler.fetch(sorted_forum)
    config = sorted_forum.config("/c/c2/2")
    assert crawler.fetch(sorted_forum, config).threads_fetched == 0
    del sorted_forum.topics[3]
    crawler.days_pass(7.1)
    result = crawler.fetch(sorted_forum, config)
    assert (result.threads_fetched, result.threads_gone, sorted(crawler.threads())) == (0, 1, [1, 2, 4, 5])


def test_a_category_that_does_not_exist_is_an_error(crawler, sorted_forum):
    assert "one of its categories or tags?" in crawler.fetch(sorted_forum, sorted_forum.config("/c/no/9")).error


def test_since_ends_the_listing_early(crawler, forum):
    forum.fill(200)
    result = crawler.fetch(forum, forum.config(since=iso(NOW - 13 * DAY)[:10]))
    assert (result.threads_fetched, len(forum.asked("latest"))) == (3, 1)
