import logging

import pytest

from cuda_errors_tests.sources.fake_server import Answer, FakeServer, redirect

SECRET = "s3cret(key)"
MARK = "s3cret"


@pytest.fixture(params=["forum", "github", "stackexchange"])
def server(request, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("TEST_TOKEN", SECRET)
    server = request.getfixturevalue(request.param)
    server.fill(2)
    return server


def fetch(crawler, server):
    return crawler.fetch(server, server.config(token_env="TEST_TOKEN"))


def test_a_token_is_sent_but_never_logged_or_stored(crawler, server, caplog):
    assert fetch(crawler, server).threads_fetched == 2
    assert all(MARK in str(request) for request in server.requests)
    assert "HTTP Request" in caplog.text
    assert MARK not in caplog.text + crawler.everything_written()


@pytest.mark.parametrize("status", [401, 500])
def test_a_token_that_the_server_repeats_is_hidden(crawler, server, caplog, status):
    server.on(".", lambda request: Answer({"message": f"bad {SECRET} for {request.target[-40:]}"}, status))
    error = fetch(crawler, server).error
    assert "bad [token]" in error
    assert MARK not in error + caplog.text + crawler.everything_written()


def test_a_redirect_to_another_port_is_not_followed(crawler, server, caplog):
    with FakeServer() as other:
        server.on(".", lambda request: redirect(other.url + request.target, 302))
        error = fetch(crawler, server).error
    assert f"leads to another host, {other.url}" in error
    assert other.requests == []
    assert MARK not in error + caplog.text + crawler.everything_written()


def test_a_link_header_to_another_port_is_not_followed(crawler, github):
    with FakeServer() as other:
        github.on("issues", Answer([], headers={"Link": f'<{other.url}/issues>; rel="next"'}))
        assert "leads to another host" in crawler.fetch(github).error
    assert other.requests == []


def test_tokens_for_the_public_apis_go_to_no_other_address(crawler, server, monkeypatch):
    for variable in ("GITHUB_TOKEN", "GH_TOKEN", "STACKEXCHANGE_KEY"):
        monkeypatch.setenv(variable, SECRET)
    assert crawler.fetch(server).threads_fetched == 2
    assert MARK not in str(server.requests)


@pytest.mark.parametrize(("value", "message"), [("", "is not set"), (f"{MARK}\nmore", "no token has")])
def test_an_unusable_token_is_named_by_its_variable(crawler, forum, monkeypatch, value, message):
    monkeypatch.setenv("TEST_TOKEN", value)
    error = fetch(crawler, forum).error
    assert "$TEST_TOKEN" in error and message in error and MARK not in error
    assert forum.requests == []
