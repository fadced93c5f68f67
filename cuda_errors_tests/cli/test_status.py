import json
import subprocess
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from cuda_errors.home import Home
from cuda_errors.pipeline.forgetting import forget
from cuda_errors_tests.homes import COMMAND, SITE, cli, rows, topic, write_topics
from cuda_errors_tests.processes import free_port


@pytest.fixture
def calls(monkeypatch):
    """What a webhook on loopback is sent."""
    received = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("CUDA_ERRORS_WEBHOOK", f"http://127.0.0.1:{server.server_port}/hook")
        yield received
        server.shutdown()


def test_json_has_what_the_text_has(published):
    status = json.loads(cli("status", published, "--json", "--check").stdout)
    assert (status["ok"], status["problems"], status["last_refresh"]["succeeded"]) == (True, [], True)
    assert [(site["site"], site["threads"], site["resolved"]) for site in status["warehouse"]["sites"]] == [
        (SITE, 12, 12)
    ]
    assert {"posts", "error_summary"} <= {check["name"] for check in status["checks"] if check["passed"]}
    assert (status["unpublished_threads"], status["sources"], status["quarantine"]) == (0, [], [])


def test_check_fails_on_a_stale_refresh_and_on_none(published, tmp_path):
    assert "stale" in cli("status", published, "--check", "--max-age", 0, status=1).stdout
    assert "stale" in cli("status", published, "--max-age", 0).stdout
    assert (
        "No refresh has run."
        in json.loads(cli("status", tmp_path / "new", "--json", "--check", status=1).stdout)["problems"]
    )
    assert not (tmp_path / "new").exists()


def test_a_failed_run_calls_the_webhook_once_and_fails_the_check_until_one_succeeds(published, tmp_path, calls):
    (tmp_path / "page.json").write_text("<html>Log in</html>")
    cli("refresh", published, tmp_path / "page.json", status=1)
    assert "The last refresh failed" in cli("status", published, "--check", status=1).stdout
    cli("refresh", published)
    cli("status", published, "--check")
    (call,) = calls
    assert (call["home"], call["succeeded"]) == (str(published), False)
    assert "page.json" in call["text"]


def test_a_webhook_that_is_down_is_reported_without_its_address(published, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_ERRORS_WEBHOOK", f"http://127.0.0.1:{free_port()}/xyzzy")
    (tmp_path / "empty").mkdir()
    said = cli("refresh", published, tmp_path / "empty", status=1).stderr
    assert "nothing to import" in said
    assert "CUDA_ERRORS_WEBHOOK failed" in said
    assert "xyzzy" not in said


def test_an_interrupted_forget_shows_until_the_next_refresh_which_a_reader_that_stops_early_does_not_fail(published):
    forget(Home(published), SITE, 3)
    assert f"`forget` has left {SITE} 3 behind" in cli("status", published, "--check", status=1).stdout
    write_topics(published / "inbox" / "more.json", [topic(13)])
    script = ["bash", "-c", 'set -o pipefail; "$@" 2>&1 | head -1', "-", *COMMAND, "refresh", "--home", published]
    assert subprocess.run(script, capture_output=True, check=True).stdout.startswith(b"Imported")
    cli("status", published, "--check")
    assert rows(published, "SELECT thread_id FROM threads ORDER BY 1") == [(n,) for n in range(1, 14) if n != 3]
