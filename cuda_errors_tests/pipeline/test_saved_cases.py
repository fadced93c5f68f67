"""Invented dumps that once lost replies or leaked text, through one real refresh and two forgets."""

import json
import shutil

import pytest

from cuda_errors.home import Home
from cuda_errors.store.quarantine import Quarantine
from cuda_errors.store.raw import RawStore
from cuda_errors_tests.homes import cli, files_holding, rows
from cuda_errors_tests.sources.storing import CASES

TOKEN, PASSWORD, ADDRESS = "hf_" + "zqTokenCanary" * 3, "zqpasswordcanary", "zqmailcanary@example.org"
LEAK = f"ValueError: token {TOKEN} of {ADDRESS} was refused by https://ann:{PASSWORD}@hub.example.org/m"
TICKET = {
    "site": "chat.example.org",
    "id": 1,
    "title": f"Refused: {TOKEN}",
    "url": f"https://ann:{PASSWORD}@chat.example.org/1",
    "tags": [ADDRESS],
    "posts": [
        {"author": ADDRESS, "time": "2024-03-01T10:00:00Z", "markdown": f"```\n{LEAK}\n```\n\n{LEAK}"},
        {"author": "bo@example.org", "time": "2024-03-01T11:00:00Z", "markdown": f'[quote="{ADDRESS}"]{LEAK}[/quote]'},
    ],
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    (folder / "ticket.json").write_text(json.dumps(TICKET))
    # Gives future.example a year before its last 90 days, without which nothing can emerge.
    earlier = {"author": "ann", "time": "2026-06-01T10:00:00Z", "markdown": "Hello."}
    (folder / "earlier.json").write_text(
        json.dumps({"site": "future.example", "id": 9, "title": "Hi", "posts": [earlier]})
    )
    # The same comment as in ghforget/, but broken, so that it stays in quarantine.
    (folder / "bad.json").write_text((CASES / "ghforget" / "c.json").read_text().replace("1709287200000", '"soon"'))
    dumps = [path for path in sorted(CASES.iterdir()) if path.is_dir() and path.name != "reader"]
    result = cli("refresh", folder / "home", *dumps, CASES / "reader" / "hf_strings", folder)
    return folder / "home", result.stderr


@pytest.mark.parametrize(
    ("site", "thread_id", "expected"),
    [
        ("github.com/thin/r", 1, (3, "confirmed", 2)),
        ("thin.example", 7, (25, "accepted", 24)),
        ("thin.stackexchange.com", 10, (2, "accepted", 2)),
        ("merged.example", 1, (3, "accepted", 2)),
        ("future.example", 1, (3, "accepted", 2)),
        *(("wrap.example", number, (3, "confirmed", 2)) for number in (1, 2, 3)),
        ("github.com/o/r", 1, (3, "unknown", None)),
    ],
)
def test_no_reply_is_lost(built, site, thread_id, expected):
    query = "SELECT post_count, outcome, solution_post FROM threads JOIN resolutions USING (site, thread_id)"
    assert rows(built[0], f"{query} WHERE site = '{site}' AND thread_id = {thread_id}") == [expected]


def test_a_time_in_the_future_gets_a_warning_and_dates_nothing(built):
    home, warnings = built
    assert "old.json: thread 2 has a time in the future, 2062" in warnings
    assert rows(home, "SELECT max(year(observed_at)) FROM threads") == [(2026,)]


def test_a_time_in_the_future_counts_in_no_window(built):
    assert rows(built[0], "SELECT max(year(month)) FROM error_trend_monthly") == [(2026,)]
    assert rows(built[0], "SELECT DISTINCT year(recent_until) FROM emerging_errors WHERE site = 'all'") == [(2026,)]


def test_secrets_are_only_in_the_raw_store(built):
    home = built[0]
    for secret in (TOKEN, PASSWORD, "zqmailcanary"):
        assert {path.relative_to(home).parts[0] for path in files_holding(home, secret)} == {"raw"}
    assert rows(home, "SELECT count(DISTINCT author) FROM posts WHERE site = 'chat.example.org'") == [(2,)]


def test_forget_leaves_no_byte_of_a_thread_even_if_it_is_interrupted(built, tmp_path):
    home = Home(shutil.copytree(built[0], tmp_path / "home"))
    with RawStore(home).writer() as writer:
        writer.mark_forgotten("github.com/fg/r", 4242)
    assert RawStore(home).unfinished_forgets() == [("github.com/fg/r", 4242)]
    cli("forget", home.root, "forget.example", 4242)
    assert RawStore(home).unfinished_forgets() == []
    words = [f"zq{name}canary" for name in ("cause", "pandas", "title", "body", "sig", "fix")]
    assert [path for word in (*words, "zquser", "zqhelper") for path in files_holding(home.root, word)] == []
    assert len(list(Quarantine(home).entries())) >= 2
