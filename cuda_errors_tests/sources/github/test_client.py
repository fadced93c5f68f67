import time
from dataclasses import replace

import pytest

from cuda_errors.sources.live import source_health
from cuda_errors_tests.sources.fake_github import REPOSITORY
from cuda_errors_tests.sources.fake_server import Answer, redirect


def test_issues_come_with_all_their_comments_and_without_pull_requests(crawler, github):
    github.fill(230)
    github.issues[5].comments = [f"comment {n}" for n in range(150)]
    github.issues[6].is_pull_request = True
    result = crawler.fetch(github)
    assert (result.threads_fetched, result.threads_left, result.requests, result.error) == (229, 0, 5, None)
    threads = crawler.threads()
    assert 6 not in threads
    assert (len(threads[5].posts), threads[5].is_complete, threads[5].site) == (151, True, f"github.com/{REPOSITORY}")


def test_later_runs_fetch_only_what_was_updated(crawler, github):
    github.fill(120)
    crawler.fetch(github)
    assert crawler.fetch(github).requests == 1
    github.comment(3, "Upgrade the driver.")
    result = crawler.fetch(github)
    assert (result.threads_fetched, result.requests) == (1, 2)
    assert crawler.threads()[3].posts[1].body == "Upgrade the driver."


def test_a_budget_leaves_the_rest_to_the_next_run(crawler, github):
    github.fill(120)
    assert crawler.fetch(github, max_threads=90).threads_fetched == 90
    assert source_health(crawler.home, github.config()).backlog == "10 thread(s) left, and more to list"
    assert crawler.fetch(github).threads_fetched == 30
    assert source_health(crawler.home, github.config()).backlog == ""
    assert len(crawler.threads()) == 120


def test_a_refusal_to_page_deeper_restarts_from_a_later_time(crawler, github):
    github.fill(250)
    github.deepest_row = 100
    result = crawler.fetch(github)
    assert (result.threads_fetched, result.error) == (250, None)


def test_an_issue_that_moves_during_the_walk_hides_no_other(crawler, github):
    github.fill(120)
    github.on("after=100", lambda _request: github.comment(1, "Up."), times=1)
    crawler.fetch(github)
    assert len(crawler.threads()) == 120


def test_a_link_that_leads_in_a_circle(crawler, github):
    github.add(1)
    link = f'<{github.url}/repositories/7/issues>; rel="next"'
    github.on("issues", Answer([github.row(github.issues[1])], headers={"Link": link}))
    result = crawler.fetch(github)
    assert "endless paging" in result.error and result.threads_fetched == 1


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        (Answer({"message": "Slow down"}, 403, {"Retry-After": "30"}), 30),
        (Answer({"message": "You have exceeded a secondary rate limit"}, 403), 60),
        (Answer({}, 429), 60),
    ],
)
def test_the_secondary_limit_is_waited_out(crawler, github, waits, answer, seconds):
    github.add(1)
    github.on("issues", answer, times=1)
    assert crawler.fetch(github).threads_fetched == 1
    assert waits == pytest.approx([seconds], rel=0.2)


@pytest.mark.parametrize("status", [403, 429])
@pytest.mark.parametrize(("reset_in", "fetched"), [(50, 2), (3000, 1)])
def test_the_hourly_limit_is_waited_out_or_ends_the_run(crawler, github, status, reset_in, fetched):
    github.add(1, comments=["Hm."], days_ago=1)
    github.add(2)
    headers = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + reset_in}
    github.on("comments", Answer({"message": "API rate limit exceeded"}, status, headers), times=1)
    result = crawler.fetch(github)
    assert (result.threads_fetched, result.threads_left) == (fetched, 2 - fetched)
    assert result.error is None
    assert any("no requests before" in message for message in crawler.messages) == (fetched == 1)


def test_a_spent_quota_is_a_budget_and_the_next_hour_carries_on_at_the_same_cost(crawler, github):
    github.fill(10)
    for issue in github.issues.values():
        issue.comments = ["Hm."]
    headers = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + 3000}
    github.on("issues/8/comments", lambda request: replace(github.answer(request), headers=headers), times=1)
    result = crawler.fetch(github)
    health = source_health(crawler.home, github.config())
    assert (result.threads_fetched, result.error, health.last_error) == (3, None, None)
    assert health.last_success_at and health.backlog == "7 thread(s) left"

    assert (crawler.fetch(github).error, github.requests) == (None, [])
    assert source_health(crawler.home, github.config()).last_success_at == health.last_success_at

    next(crawler.home.source_state.glob("*.pause")).unlink()
    assert crawler.fetch(github).threads_fetched == 7
    assert not github.asked(r"issues/\d+$")


def test_a_quota_that_lets_nothing_through_is_a_failure(crawler, github):
    headers = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + 3000}
    github.on(".", Answer({"message": "API rate limit exceeded"}, 403, headers))
    assert all("rate limit" in crawler.fetch(github).error for _ in range(2))


def test_labels_are_sources_of_their_own_that_leave_each_others_issues_alone(crawler, github):
    for number, labels in enumerate([("module: cuda",), ("module: cuda", "bug"), ("bug",), ()], 1):
        github.add(number, labels=labels, days_ago=50 * number)
    assert crawler.fetch(github, github.config(labels="module: cuda, bug")).threads_fetched == 1
    assert crawler.fetch(github, github.config(labels="module: cuda")).threads_fetched == 1
    assert sorted(crawler.threads()) == [1, 2]
    crawler.fetch(github, github.config(labels="bug"), recheck=True)
    assert sorted(crawler.threads()) == [1, 2, 3] and not github.asked("issues/1")
    crawler.fetch(github, github.config(labels="bgu"))
    assert "no issue has the label bgu" in crawler.messages[-2]


def test_deleted_and_transferred_issues_are_withdrawn(crawler, github):
    github.fill(20)
    crawler.fetch(github)
    moved = {**github.row(github.issues[3]), "repository_url": f"{github.url}/repos/example/other"}
    del github.issues[2], github.issues[3]
    github.on("/repositories/8/", Answer(moved))
    github.on("/issues/3$", redirect("/repositories/8/issues/3"))
    crawler.days_pass(31)
    result = crawler.fetch(github)
    assert (result.threads_gone, result.error) == (2, None)
    assert sorted(crawler.threads()) == sorted(github.issues)


def test_a_renamed_repository_keeps_its_issues(crawler, github):
    github.fill(3)
    crawler.fetch(github)
    github.on("^/repos/", lambda request: redirect(request.target.replace(f"repos/{REPOSITORY}", "repositories/7")))
    result = crawler.fetch(github, recheck=True)
    assert (result.threads_fetched, result.threads_gone, result.error) == (3, 0, None)
    assert len(github.asked("^/repos/")) == 1


@pytest.mark.parametrize("where", [".", r"issues/\d"])
def test_a_repository_that_cannot_be_read_deletes_nothing(crawler, github, where):
    github.fill(3)
    crawler.fetch(github)
    github.on(where, Answer({"message": "Not Found"}, 404))
    assert crawler.fetch(github, recheck=True).error
    assert len(crawler.threads()) == 3
