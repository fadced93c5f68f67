import pytest

from cuda_errors_tests.sources.fake_server import Answer


def test_questions_come_with_answers_and_comments_in_few_requests(crawler, stackexchange):
    stackexchange.fill(150, comments=1, accepted=0)
    stackexchange.add(999, tag="keras")
    result = crawler.fetch(stackexchange)
    assert (result.threads_fetched, result.threads_left, result.requests, result.error) == (150, 0, 8, None)
    thread = crawler.threads()[7]
    assert (thread.site, thread.has_accepted, thread.is_complete) == ("stackoverflow.com", True, True)
    assert [post.is_comment for post in thread.posts] == [False, False, True, True]
    assert {post.license for post in thread.posts} == {"CC BY-SA 4.0"}
    assert crawler.fetch(stackexchange).requests == 1


def test_the_list_never_meets_the_page_cap(crawler, stackexchange):
    stackexchange.last_page = 2
    for question_id in range(1, 311):
        stackexchange.add(question_id, days_ago=max(question_id, 150) / 10)
    result = crawler.fetch(stackexchange)
    assert (result.threads_fetched, result.error) == (310, None)


def test_a_batch_with_more_comments_than_the_page_cap_allows_is_split(crawler, stackexchange, monkeypatch):
    monkeypatch.setattr("cuda_errors.sources.stackexchange.client.questions.LAST_PAGE", 2)
    stackexchange.last_page = 2
    for question_id in (1, 2):
        stackexchange.add(question_id, comments=130)
    assert crawler.fetch(stackexchange).error is None
    assert [len(thread.posts) for thread in crawler.threads().values()] == [131, 131]


def test_backoff_is_obeyed(crawler, stackexchange, waits):
    stackexchange.fill(2)
    stackexchange.backoff = 20
    assert crawler.fetch(stackexchange).threads_fetched == 2
    assert waits == pytest.approx([20], rel=0.2)


def test_a_spent_quota_ends_the_run_and_keeps_what_was_fetched(crawler, stackexchange, monkeypatch):
    monkeypatch.setattr("cuda_errors.sources.live.pacing.LONGEST_WAIT_SECONDS", -60)
    stackexchange.fill(150)
    stackexchange.quota = 4
    result = crawler.fetch(stackexchange)
    assert result.error is None and "no requests before" in crawler.messages[-2]
    assert (result.threads_fetched, stackexchange.quota) == (100, 0)


def test_a_throttle_violation_says_how_long_to_stay_away(crawler, stackexchange):
    message = "too many requests from this IP, more requests available in 7000 seconds"
    stackexchange.on(".", Answer({"error_id": 502, "error_message": message}, 400))
    result = crawler.fetch(stackexchange)
    assert "no requests before" in result.error and result.requests == 1


def test_the_apis_own_error_is_shown(crawler, stackexchange):
    result = crawler.fetch(stackexchange, stackexchange.config(given_site="nowhere"))
    assert result.error.endswith("HTTP 400 Bad Request: bad parameter")


@pytest.mark.parametrize("how", ["recheck", "a week later"])
def test_old_questions_that_are_accepted_or_deleted_are_noticed(crawler, stackexchange, how):
    stackexchange.fill(30)
    crawler.fetch(stackexchange)
    stackexchange.questions[2].accepted = 0
    del stackexchange.questions[3]
    if how != "recheck":
        crawler.days_pass(7.1)
    result = crawler.fetch(stackexchange, recheck=how == "recheck")
    assert (result.threads_gone, result.error) == (1, None)
    assert [n for n, thread in crawler.threads().items() if thread.has_accepted] == [2]


@pytest.mark.parametrize("where", [".", r"questions/\d"])
def test_empty_answers_delete_nothing(crawler, stackexchange, where):
    stackexchange.fill(3)
    crawler.fetch(stackexchange)
    stackexchange.on(where, Answer({"items": [], "has_more": False}))
    assert "none is taken as deleted" in crawler.fetch(stackexchange, recheck=True).error
    assert len(crawler.threads()) == 3


def test_a_long_address_leaves_room_for_the_cause(crawler, stackexchange):
    for question_id in range(70_000_000, 70_000_100):
        stackexchange.add(question_id)
    stackexchange.on("comments", Answer({"error_message": "offline"}, 503))
    assert "…: HTTP 503 Service Unavailable: offline" in crawler.fetch(stackexchange).error


def test_one_question_that_breaks_its_batch_holds_up_no_other(crawler, stackexchange):
    stackexchange.fill(8)
    stackexchange.on(r"[/;]3(;[\d;]*)?/answers", Answer({"error_id": 500}, 500))
    for _ in range(3):
        crawler.fetch(stackexchange)
    assert sorted(crawler.threads()) == [1, 2, 4, 5, 6, 7, 8]
