from contextlib import suppress
from urllib.parse import urlsplit

import httpx

from cuda_errors_tests.browser import browser_page  # noqa: F401
from cuda_errors_tests.homes import COMMAND, cli, rows, topic, write_topics
from cuda_errors_tests.processes import eventually, free_port, running

FINISHED = {"SUCCESS", "FAILURE", "CANCELED"}


def ask(url, query):
    with suppress(httpx.TransportError):
        return httpx.post(f"{url}/graphql", json={"query": query}, trust_env=False, timeout=120).json()["data"]


def finished_runs(url, count):
    runs = ask(url, "{ runsOrError { ... on Runs { results { status } } } }")["runsOrError"]["results"]
    statuses = [run["status"] for run in runs]
    return len(statuses) >= count and FINISHED.issuperset(statuses) and statuses


def test_materialize_all_in_the_browser_then_the_daemon_imports_the_inbox(tmp_path, browser_page):  # noqa: F811
    port = free_port()
    url, hosts = f"http://127.0.0.1:{port}", set()

    def loopback_only(route):
        hosts.add(urlsplit(route.request.url).hostname)
        route.continue_() if route.request.url.startswith(url) else route.abort()

    browser_page.route("**/*", loopback_only)
    browser_page.set_default_timeout(120_000)
    with running([*COMMAND, "ui", "--home", tmp_path, "--port", port]):
        eventually(lambda: ask(url, "{ version }"), "the web server")
        browser_page.goto(f"{url}/asset-groups")
        # The button is there before the graph is, and until then has nothing to launch.
        browser_page.get_by_text("6_publish").first.wait_for()
        browser_page.get_by_role("button", name="Materialize all").click()
        browser_page.get_by_text("Launched run").wait_for()
        assert eventually(lambda: finished_runs(url, 1), "the run") == ["SUCCESS"]
        assert rows(tmp_path, "SELECT is_sample FROM builds") == [(True,)]
        browser_page.goto(f"{url}/assets/error_summary")
        browser_page.get_by_text("Wilson", exact=False).first.wait_for()
        browser_page.goto("about:blank")

        write_topics(tmp_path / "inbox" / "dump.json", [topic(1)])
        assert eventually(lambda: finished_runs(url, 2), "the sensor's run") == ["SUCCESS"] * 2
        assert rows(tmp_path, "SELECT thread_id FROM threads") == [(1,)]

        cli("refresh", tmp_path)
        assert finished_runs(url, 3) == ["SUCCESS"] * 3

        cli("source add github", tmp_path, "owner/repo", "--api-url", f"http://127.0.0.1:{free_port()}")
        eventually(lambda: "owner_repo" in repr(ask(url, "{ assetNodes { assetKey { path } } }")), "the source's asset")
    assert hosts == {"127.0.0.1"}
