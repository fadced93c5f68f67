from email.utils import formatdate

import pytest

from cuda_errors.sources.live import api, source_health
from cuda_errors_tests.sources.fake_discourse import FakeForum
from cuda_errors_tests.sources.fake_server import (
    CUT_SHORT,
    DAY,
    LOGIN_PAGE,
    NOW,
    RESET,
    SILENCE,
    Answer,
    iso,
    plain,
    redirect,
)

FAULTS = {
    "the connection failed": RESET,
    "without sending complete message body": CUT_SHORT,
    "HTTP 502 Bad Gateway": Answer(b"<html>", 502),
    "an HTML page": LOGIN_PAGE,
    "not the JSON that was expected: Input data was truncated": Answer(b'{"topic_list": {"top'),
    "not the JSON that was expected: Expected": Answer([1]),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried(crawler, forum, fault):
    forum.fill(2)
    forum.on("latest", FAULTS[fault], times=2)
    forum.on("/t/", FAULTS[fault], times=2)
    result = crawler.fetch(forum)
    assert (result.threads_fetched, result.error) == (2, None)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_ends_in_a_message_after_seconds(crawler, forum, waits, fault):
    forum.on("latest", FAULTS[fault])
    error = crawler.fetch(forum).error
    assert error.startswith(f"{forum.url}/latest.json") and fault in error
    assert waits == [0.5, 1, 2, 4]


def test_a_silent_server_times_out(crawler, forum, monkeypatch):
    monkeypatch.setattr(api, "SILENCE_SECONDS", 0.05)
    forum.on(".", SILENCE)
    assert "timed out" in crawler.fetch(forum).error


def test_a_server_that_has_shut_down(crawler):
    with FakeForum() as forum:
        pass
    result = crawler.fetch(forum)
    assert "the connection failed" in result.error
    assert (result.requests, result.threads_left) == (5, None)


@pytest.mark.parametrize(
    ("limit", "message"), [("LARGEST_RESPONSE_BYTES", "larger than"), ("LONGEST_RESPONSE_SECONDS", "timed out")]
)
def test_a_response_is_bounded(crawler, forum, monkeypatch, limit, message):
    monkeypatch.setattr(api, limit, -1)
    assert message in crawler.fetch(forum).error


def test_redirects_in_a_circle(crawler, forum):
    forum.on("latest", redirect("/latest.json"))
    assert "redirects in a circle" in crawler.fetch(forum).error


def test_what_a_server_says_cannot_drive_the_terminal(crawler, forum):
    forum.on("latest", plain("\x1b[2Jdown\nfor now", 500))
    assert crawler.fetch(forum).error.endswith("down for now")
    assert "\x1b" not in "".join(crawler.messages)


def test_pages_that_repeat_end_in_a_message_and_their_topics_are_kept(crawler, forum):
    forum.page_size = 5
    forum.fill(5)
    forum.on("latest", lambda _request: forum.answer(forum.asked("page=0")[0]))
    result = crawler.fetch(forum)
    assert "endless paging" in result.error
    assert (result.threads_fetched, len(forum.asked("latest"))) == (5, 4)


def test_endless_pages_of_topics_that_do_not_exist(crawler, forum, monkeypatch):
    monkeypatch.setattr("cuda_errors.sources.live.crawl._MOST_PHANTOMS_IN_A_ROW", 5)

    def invent(request):
        row = {"id": 100 + int(request.get("page")), "bumped_at": iso(NOW - DAY)}
        return row["id"] > 100 and Answer({"topic_list": {"topics": [row], "more_topics_url": "/latest"}})

    forum.page_size = 4
    forum.fill(4)
    forum.on("latest", invent)
    assert "turned out not to exist" in crawler.fetch(forum, max_threads=20).error


def test_a_lasting_429_gives_up(crawler, forum):
    forum.on("latest", plain("Slow down", 429, **{"Retry-After": "1"}))
    assert "rate limit" in crawler.fetch(forum).error
    assert len(forum.asked("latest")) == 6


@pytest.mark.parametrize("retry_after", ["7200", formatdate(NOW + DAY, usegmt=True)], ids=["seconds", "date"])
def test_a_long_pause_ends_the_run_and_binds_the_next(crawler, forum, waits, retry_after):
    forum.fill(5)
    forum.on(r"/t/3\.", plain("Slow down", 429, **{"Retry-After": retry_after}), times=1)
    result = crawler.fetch(forum)
    assert result.error is None and "no requests before" in crawler.messages[-2]
    assert (result.threads_fetched, result.threads_left, waits) == (2, 3, [])

    crawler.fetch(forum)
    assert "no requests before" in crawler.messages[-2]
    assert forum.requests == []


def test_a_failing_thread_blocks_nothing_and_ends_in_quarantine_until_it_recovers(crawler, forum):
    forum.fill(5)
    forum.on(r"/t/5\.", plain("oops", 500))
    results = [crawler.fetch(forum) for _ in range(4)]
    assert [result.threads_fetched for result in results] == [4, 0, 0, 0]
    assert all("thread 5 was not fetched" in result.warning and not result.error for result in results[:3])
    assert (results[3].error, results[3].threads_left, results[3].requests) == (None, 0, 2)
    assert [entry.file for entry in crawler.quarantined()] == [f"{forum.host} thread 5"]

    forum.behave()
    crawler.days_pass(1.1)
    assert crawler.fetch(forum).threads_fetched == 1
    assert crawler.quarantined() == []


def test_one_bad_topic_in_ten_is_a_warning_of_a_source_that_works(crawler, forum, monkeypatch):
    monkeypatch.setattr("cuda_errors.sources.live.crawl._MOST_FAILURES_IN_A_ROW", 3)
    forum.fill(40)
    forum.on(r"/t/\d0\.", plain("oops", 500))
    for fetched in (36, 0):
        result = crawler.fetch(forum)
        health = source_health(crawler.home, forum.config())
        assert (result.threads_fetched, result.error, health.last_error) == (fetched, None, None)
        assert health.last_success_at and "thread 40 was not fetched" in health.last_warning


def test_a_source_that_has_never_given_a_thread_keeps_failing(crawler, forum):
    forum.fill(2)
    forum.on("/t/", plain("oops", 500))
    assert all("was not fetched" in crawler.fetch(forum).error for _ in range(2))
    assert source_health(crawler.home, forum.config()).last_success_at is None


def test_many_failing_threads_do_not_block_the_next_run(crawler, forum):
    forum.fill(22)
    forum.on(r"/t/\d\d\.", plain("oops", 500))
    assert "10 threads in a row" in crawler.fetch(forum).error
    assert crawler.fetch(forum).threads_fetched == 9


def test_a_thread_that_the_reader_refuses_goes_to_quarantine(crawler, forum):
    forum.fill(3)
    forum.on(r"/t/2\.", Answer({"id": 2, "title": "Empty", "post_stream": {"posts": []}}))
    result = crawler.fetch(forum)
    assert (result.threads_fetched, result.threads_left, result.error) == (2, 0, None)
    assert "no posts" in crawler.quarantined()[0].cause
    assert any("thread 2 is in quarantine" in message for message in crawler.messages)


def test_a_malformed_row_goes_to_quarantine(crawler, forum):
    forum.add(1)
    forum.on("latest", Answer({"topic_list": {"topics": [{"id": "x"}, {"id": 1}]}}))
    assert crawler.fetch(forum).threads_fetched == 1
    assert crawler.quarantined()[0].position == "row 1"


def test_health_follows_the_runs(crawler, forum):
    def health(**settings):
        return source_health(crawler.home, forum.config(**settings))

    assert (health().last_success_at, health(stale_after_hours=1e-12).is_stale) == (None, False)
    forum.fill(3)
    crawler.fetch(forum, max_threads=1)
    good = health()
    assert good.last_success_at and (good.last_error, good.threads_left, good.is_stale) == (None, 2, False)
    assert health(stale_after_hours=1e-12).is_stale

    forum.on(".", plain("down", 503))
    error = crawler.fetch(forum).error
    assert (health().last_success_at, health().last_error, health().threads_left) == (good.last_success_at, error, 2)
    forum.behave()
    crawler.fetch(forum)
    assert health().last_error is None
