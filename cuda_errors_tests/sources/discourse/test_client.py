import json

import pytest

from cuda_errors.store.raw import RawStore
from cuda_errors_tests.sources.fake_discourse import NOT_FOUND, FakeForum
from cuda_errors_tests.sources.fake_server import Answer, plain

LONG = [f"post {number}" for number in range(1, 66)]


def test_a_first_crawl_fetches_each_topic_once_and_the_next_costs_two_requests(crawler, forum):
    forum.fill(35)
    result = crawler.fetch(forum)
    assert (result.threads_fetched, result.threads_left, result.error) == (35, 0, None)
    assert result.requests == len(forum.requests)
    assert sorted(forum.topics_asked()) == sorted(crawler.threads()) == list(range(1, 36))

    result = crawler.fetch(forum)
    assert (result.threads_fetched, result.threads_left, result.requests) == (0, 0, 2)


def test_responses_are_stored_untouched_with_their_origin(crawler, forum):
    forum.add(1)
    post = {"id": 5, "post_number": 1, "created_at": "2025-01-01T00:00:00Z", "raw": "é"}
    body = json.dumps({"id": 1, "title": "Odd  layout", "extra": 1.50, "post_stream": {"posts": [post]}}, indent=3)
    forum.on("/t/1", Answer(body.encode()))
    crawler.fetch(forum)
    assert body in crawler.everything_written()
    assert RawStore(crawler.home).events()["origin"].to_list() == [f"{forum.url}/t/1.json?include_raw=true"]


@pytest.mark.parametrize("server", ["usual", "capped", "mega topic", "no posts.json"])
def test_long_topics_are_fetched_whole_as_markdown(crawler, forum, server):
    forum.add(1, posts=LONG, solution=44, category_id=2, is_mega=server == "mega topic")
    if server == "capped":
        forum.most_posts_an_answer = 7
    if server == "no posts.json":
        forum.on("posts.json", NOT_FOUND)
    assert crawler.fetch(forum).error is None
    thread = crawler.threads()[1]
    assert [post.body for post in thread.posts] == LONG
    assert (thread.is_complete, thread.accepted_post_number, thread.category) == (True, 44, "Deployment")


def test_posts_that_the_server_never_gives_leave_the_topic_incomplete(crawler, forum):
    forum.add(1, posts=LONG)
    forum.most_posts_an_answer = 0
    assert crawler.fetch(forum).threads_fetched == 1
    assert not crawler.threads()[1].is_complete


def test_a_budget_starts_with_recent_errors_and_the_next_run_carries_on(crawler, forum):
    forum.page_size = 5
    forum.fill(14)
    for topic_id, title in {3: "RuntimeError: CUDA error", 6: "GPU out of memory", 10: "Can’t import torch"}.items():
        forum.topics[topic_id].title = title
    result = crawler.fetch(forum, max_threads=5)
    assert forum.topics_asked() == [10, 6, 3, 14, 13]
    assert (result.threads_fetched, result.threads_left, result.error) == (5, 9, None)
    assert "5 thread(s) fetched" in crawler.messages[-1] and "9 thread(s) left" in crawler.messages[-1]

    assert crawler.fetch(forum).threads_left == 0
    assert len(forum.topics_asked()) == 9


def test_a_forum_too_large_to_list_at_once_gives_threads_and_an_estimate(crawler, forum):
    forum.fill(900)
    result = crawler.fetch(forum, max_threads=2)
    assert (result.threads_fetched, result.threads_left) == (2, 898)
    assert len(forum.asked("latest")) == 20
    assert crawler.fetch(forum, max_threads=2).threads_left == 896
    assert forum.asked("page=30") and not forum.asked("page=15")


def test_a_spent_time_budget_ends_the_run_without_an_error(crawler, forum):
    forum.fill(10)
    result = crawler.fetch(forum, max_seconds=0)
    assert (result.threads_fetched, result.threads_left, result.error) == (0, 10, None)


def test_old_pinned_topics_do_not_hide_what_is_new(crawler, forum):
    forum.page_size = 4
    forum.fill(16)
    for topic_id in range(1, 6):
        forum.topics[topic_id].is_pinned = True
    crawler.fetch(forum)
    for topic_id in range(7, 15):
        forum.reply(topic_id, "News.")
    crawler.fetch(forum)
    assert sorted(forum.topics_asked()) == list(range(7, 15))


@pytest.mark.parametrize("shift", ["deletion", "bump"])
def test_rows_that_shift_between_pages_are_not_missed(crawler, forum, shift):
    forum.page_size = 4
    forum.fill(10)

    def change(_request):
        if shift == "bump":
            forum.reply(2, "Up.")
        else:
            del forum.topics[10]

    forum.on("page=1", change, times=1)
    assert crawler.fetch(forum).error is None
    assert sorted(crawler.threads()) == sorted(forum.topics)


def test_a_topic_served_a_minute_late_is_fetched_again(crawler, forum):
    topic = forum.add(1, posts=["Q", "A", "Thanks"])
    forum.on("/t/1", lambda _request: topic.posts.pop() and None, times=1)
    crawler.fetch(forum)
    topic.posts.append("Thanks")
    crawler.fetch(forum)
    assert len(crawler.threads()[1].posts) == 3


@pytest.mark.parametrize("filters_solved", [True, False])
@pytest.mark.parametrize("how", ["recheck", "a day later"])
def test_marks_on_old_topics_are_picked_up(crawler, forum, how, filters_solved):
    forum.page_size = 5
    forum.fill(12)
    forum.filters_solved = filters_solved
    forum.topics[2].solution = forum.topics[4].solution = 2
    crawler.fetch(forum)
    forum.topics[2].solution, forum.topics[3].solution = None, 2
    if how != "recheck":
        crawler.days_pass(1.1)
    assert crawler.fetch(forum, recheck=how == "recheck").error is None
    assert [n for n, thread in crawler.threads().items() if thread.has_accepted] == [3, 4]
    assert [n for n in sorted(forum.topics_asked()) if n < 6] == [2, 3]


def test_the_sweep_stops_at_once_on_a_forum_without_solutions(crawler, forum):
    forum.page_size = 4
    forum.fill(10)
    forum.has_solved_plugin = False
    crawler.fetch(forum)
    crawler.days_pass(1.1)
    assert crawler.fetch(forum).threads_fetched == 0
    assert len(forum.asked("solved")) == 1


def test_a_forum_that_refuses_the_solved_filter_and_ends_its_list_with_a_404(crawler, forum):
    forum.page_size = 4
    forum.fill(8)
    forum.on("solved", Answer({"errors": ["invalid parameter"]}, 400))
    forum.on("latest.json.page=2", NOT_FOUND)
    assert crawler.fetch(forum).error is None
    forum.topics[3].solution = 2
    assert crawler.fetch(forum, recheck=True).error is None
    assert crawler.threads()[3].has_accepted


def test_recheck_sees_edits_to_recent_topics(crawler, forum):
    forum.fill(20)
    crawler.fetch(forum)
    forum.topics[18].posts[0] = "Edited."
    assert crawler.fetch(forum).threads_fetched == 0
    crawler.fetch(forum, recheck=True)
    assert crawler.threads()[18].posts[0].body == "Edited."
    assert sorted(forum.topics_asked()) == list(range(14, 21))


@pytest.mark.parametrize(("days", "due"), [(0.1, []), (0.3, [1]), (5, [1, 2]), (100, [1, 2, 3]), (366, [1, 2, 3, 4])])
def test_topics_are_refetched_less_often_as_they_age(crawler, forum, days, due):
    for topic_id, age in {1: 0, 2: 2, 3: 40, 4: 2000}.items():
        forum.add(topic_id, days_ago=age)
    crawler.fetch(forum)
    crawler.days_pass(days)
    crawler.fetch(forum)
    assert forum.topics_asked() == due


def test_muted_categories_are_crawled_and_followed(crawler, forum):
    forum.muted = {2}
    forum.add(1)
    forum.add(2, category_id=2)
    assert crawler.fetch(forum).threads_fetched == 2
    forum.reply(2, "More.")
    crawler.fetch(forum)
    assert forum.topics_asked() == [2]


def test_old_solved_topics_are_not_fetched_daily_wherever_they_are(crawler, forum):
    forum.muted = {2}
    for topic_id, category in enumerate([1, 1, 2, 2, 2], 1):
        forum.add(topic_id, category_id=category, solution=2 if topic_id < 5 else None, days_ago=100 + topic_id)
    assert crawler.fetch(forum).threads_fetched == 5
    forum.topics[2].is_listed = False
    forum.topics[4].solution, forum.topics[5].solution = None, 2
    for asked in ([2, 4, 5], []):
        crawler.days_pass(1.1)
        crawler.fetch(forum)
        assert sorted(forum.topics_asked()) == asked
    assert sorted(n for n, thread in crawler.threads().items() if thread.has_accepted) == [1, 2, 3, 5]


@pytest.mark.parametrize(
    ("missing", "category"), [("site.json", "Deployment"), ("robots|site.json|categories.json", "2")]
)
def test_optional_endpoints_may_be_missing(crawler, forum, missing, category):
    forum.add(1, category_id=2)
    forum.on(missing, NOT_FOUND)
    forum.on("per_page", Answer({"errors": ["invalid parameter"]}, 400))
    assert crawler.fetch(forum).error is None
    assert crawler.threads()[1].category == category


def test_category_names_outlast_a_failing_endpoint(crawler, forum):
    forum.add(1)
    crawler.fetch(forum)
    forum.add(2)
    forum.on("site.json|categories.json", plain("down", 500))
    assert crawler.fetch(forum).error is None
    assert crawler.threads()[2].category == "GPU help"


def test_a_forum_in_a_folder_with_large_pages(crawler):
    with FakeForum(folder="/forum", has_per_page=True) as forum:
        forum.fill(110)
        assert crawler.fetch(forum).threads_fetched == 110
    assert not forum.asked("latest.json.page=2")
    thread = crawler.threads()[1]
    assert (thread.site, thread.url) == (forum.host, f"{forum.url}/forum/t/topic-1/1")


def test_the_crawler_names_itself_and_obeys_robots(crawler, forum, waits):
    forum.fill(3)
    forum.robots = "User-agent: *\nDisallow: /\n\nUser-agent: cuda-errors\nDisallow: /t/2*\nCrawl-delay: 5\n"
    crawler.fetch(forum)
    assert sorted(forum.topics_asked()) == [1, 3]
    assert all(request.headers["user-agent"].startswith("cuda-errors/") for request in forum.requests)
    assert len(waits) == len(forum.requests) - 1 and max(waits) <= 5
    assert "robots.txt" in crawler.quarantined()[0].cause


def test_a_forum_closed_to_robots_is_left_alone(crawler, forum):
    forum.fill(3)
    forum.robots = "User-agent: *\nDisallow: /\n"
    assert "robots.txt does not allow" in crawler.fetch(forum).error
    assert len(forum.requests) == 1


def test_requests_are_a_second_apart_by_default(crawler, forum, waits):
    forum.fill(2)
    crawler.fetch(forum, type(forum.config())(url=forum.url))
    assert len(waits) == len(forum.requests) - 1 and max(waits) <= 1


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (plain("Slow down", 429, **{"Retry-After": "40"}), [40, 40]),
        (Answer({"error_type": "rate_limit", "extras": {"wait_seconds": 25}}, 429), [25, 25]),
        (Answer(b"<html>429 Too Many Requests</html>", 429), [2, 4]),
    ],
    ids=["middleware", "controller", "nginx"],
)
def test_each_kind_of_429_is_waited_out(crawler, forum, waits, answer, expected):
    forum.add(1)
    forum.on("/t/1", answer, times=2)
    result = crawler.fetch(forum)
    assert (result.threads_fetched, result.error) == (1, None)
    assert waits == pytest.approx(expected, rel=0.2)
