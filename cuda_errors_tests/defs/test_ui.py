"""One `cuda-errors ui` and one browser page serve all these tests, since starting them is most of the cost."""

import base64
import os
import re
import signal
from contextlib import ExitStack, contextmanager
from subprocess import DEVNULL
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from cuda_errors.defs.instance import open_instance
from cuda_errors.home import Home
from cuda_errors.marts import build
from cuda_errors.problems import UserError
from cuda_errors.store import lock
from cuda_errors_tests.browser import new_page
from cuda_errors_tests.homes import COMMAND, cli, materialize, rows, topic, write_topics
from cuda_errors_tests.processes import eventually, free_port, running, survivors

FINISHED = {"SUCCESS", "FAILURE", "CANCELED"}
LAUNCH = """mutation($config: RunConfigData) { launchRun(executionParams: {runConfigData: $config, selector: {
    repositoryLocationName: "cuda-errors", repositoryName: "__repository__", jobName: "refresh",
    assetSelection: [{path: ["raw_threads"]}]}}) { __typename } }"""

LOCATIONS = """{ locationStatusesOrError {
    ... on WorkspaceLocationStatusEntries { entries { loadStatus versionKey } } } }"""
STILL = """addEventListener("DOMContentLoaded", () => document.head.insertAdjacentHTML(
    "beforeend", "<style>*, ::before, ::after { animation: none !important; transition: none !important }</style>"))"""


class Ui(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.home, self.process = folder, folder / "home", None
        self.client = self.enter_context(httpx.Client(trust_env=False, timeout=120))

    def start(self):
        if self.process is None or self.process.poll() is not None:
            port, terminal = free_port(), self.enter_context((self.folder / ".terminal").open("w"))
            command = ["nohup", *COMMAND, "ui", "--home", self.home, "--port", port]
            streams = {"stdin": DEVNULL, "stdout": terminal, "stderr": terminal}
            self.process = self.enter_context(running(command, cwd=self.folder, **streams))
            self.address = eventually(lambda: re.search(r"Open (\S+)", self.terminal()), "the address")[1]
            self.url = f"http://127.0.0.1:{port}"
            self.instance = self.enter_context(open_instance(Home(self.home)))

    def terminal(self):
        return (self.folder / ".terminal").read_text()

    def ask(self, query, **variables):
        body = {"query": query, "variables": variables}
        return self.client.post(f"{self.url}/graphql", json=body).json()["data"]

    def runs(self):
        return [run.status.value for run in self.instance.get_runs()]

    def run(self, start):
        """The status of the run that `start` causes."""
        before = len(self.runs())
        start()
        return eventually(lambda: len(runs := self.runs()) > before and FINISHED.issuperset(runs) and runs, "a run")[0]

    def launch_import(self, *paths):
        config = {"resources": {"refresh": {"config": {"paths": paths}}}}
        assert self.ask(LAUNCH, config=config)["launchRun"]["__typename"] == "LaunchRunSuccess"

    def unsynced(self):
        nodes = self.ask("{ assetNodes { assetKey { path } staleStatus } }")["assetNodes"]
        return {node["assetKey"]["path"][0] for node in nodes if node["staleStatus"] == "STALE"}

    def materialize(self, *names, **options):
        materialize(self.home, *names, instance=self.instance, **options)

    @contextmanager
    def reloading(self):
        """Waits for the reload that the block causes. Asking about assets meanwhile would keep the server busy."""

        def loaded():
            (entry,) = self.ask(LOCATIONS)["locationStatusesOrError"]["entries"]
            return entry["loadStatus"] == "LOADED" and entry["versionKey"]

        before = eventually(loaded, "the code location")
        yield
        eventually(lambda: loaded() not in (False, before), "the reload")


@pytest.fixture(scope="module")
def page(browser):
    hosts = set()
    with new_page(browser) as page:
        page.on("request", lambda request: request.url.startswith("http") and hosts.add(urlsplit(request.url).hostname))
        page.add_init_script(STILL)
        page.set_default_timeout(120_000)
        yield page
    assert hosts == {"127.0.0.1"}


def show(page, ui, path):
    """Moves within the loaded application, which is much cheaper than loading it again."""
    if not page.url.startswith(ui.url):
        page.goto(ui.url + path)
    else:
        page.evaluate(
            "path => { history.pushState(null, '', path); dispatchEvent(new PopStateEvent('popstate', {state: {}})) }",
            path,
        )


def rest(page, ui):
    """A page that shows assets or runs keeps both the browser and the server busy."""
    if page.url.startswith(ui.url):
        show(page, ui, "/deployment/config")


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible(timeout=30_000)


def chart_text(page):
    page.get_by_text("[Show Markdown]").click()
    picture = page.get_by_role("dialog").locator("img[src^='data:']").get_attribute("src")
    page.keyboard.press("Escape")
    return base64.b64decode(picture.partition(",")[2]).decode()


@pytest.fixture(scope="module")
def first_visit(tmp_path_factory, page):
    """A new user opens the printed address, materializes all, and looks at the sample. Yields what they saw."""
    with Ui(tmp_path_factory.mktemp("ui")) as ui:
        ui.start()
        page.goto(ui.address)
        # The button is there before the graph is, and until then has nothing to launch.
        sees(page, "6_publish")

        def materialize_all():
            page.get_by_role("button", name="Materialize all").click()
            eventually(ui.runs, "the launch")
            rest(page, ui)

        seen = {"run": ui.run(materialize_all)}
        seen["builds"] = rows(ui.home, "SELECT is_sample FROM builds")
        show(page, ui, "/assets/error_summary")
        sees(page, "Wilson")
        page.get_by_role("link", name="See the top rows").click()
        page.wait_for_url("**/error_summary?view=events")
        seen["chart"], seen["page"] = chart_text(page), page.inner_text("body")
        rest(page, ui)
        yield ui, seen


@pytest.fixture(scope="module")
def inbox_run(first_visit):
    """The status of the run that the daemon starts when three threads and a stray file are dropped in the inbox."""
    ui, _ = first_visit
    topics = [topic(n, "Reduce the batch size.", accepted=2) for n in (1, 2, 3)]

    def drop():
        write_topics(ui.folder / "drop" / "dump.json", topics)
        (ui.folder / "drop" / "notes.txt").write_text("remember the milk")
        (ui.folder / "drop").rename(ui.home / "inbox" / "drop")

    return ui.run(drop), rows(ui.home, "SELECT thread_id FROM threads ORDER BY 1")


@pytest.fixture
def ui(first_visit, inbox_run, page):
    ui, _ = first_visit
    ui.start()
    yield ui
    rest(page, ui)


def test_the_printed_address_opens_the_graph_where_all_materializes(first_visit):
    _, seen = first_visit
    assert (seen["run"], seen["builds"]) == ("SUCCESS", [(True,)])


def test_the_sample_is_marked_as_invented(first_visit):
    _, seen = first_visit
    assert "INVENTED sample" in seen["page"]
    assert "INVENTED SAMPLE" in seen["chart"]


def test_the_daemon_imports_the_inbox_and_the_terminal_stays_quiet(ui, inbox_run):
    assert inbox_run == ("SUCCESS", [(1,), (2,), (3,)])
    assert len(ui.terminal().splitlines()) == 3


@pytest.mark.parametrize(
    ("mart", "in_preview", "in_chart"),
    [
        ("error_summary", "GPU out of memory", "cuda.out_of_memory"),
        ("signature_summary", "CUDA out of memory", "CUDA out of memory"),
        ("fix_effectiveness", "batch", "cuda.out_of_memory: reduce_batch_size"),
    ],
)
def test_a_preview_has_the_top_rows_in_words_on_the_first_screen(ui, page, mart, in_preview, in_chart):
    show(page, ui, f"/assets/{mart}?view=events")
    expect(page.locator("td td", has_text=in_preview).first).to_be_in_viewport(timeout=30_000)
    assert "INVENTED" not in page.inner_text("body")
    assert in_chart in chart_text(page)


def test_an_unreadable_file_in_the_inbox_is_a_warning_with_file_and_cause(ui, page):
    show(page, ui, "/assets/raw_threads?view=checks")
    expect(page.locator("td td", has_text="notes.txt").first).to_be_visible(timeout=30_000)
    sees(page, "cause")
    (check,) = ui.ask("""{ assetNodeOrError(assetKey: {path: ["raw_threads"]}) { ... on AssetNode { assetChecksOrError {
        ... on AssetChecks { checks { executionForLatestMaterialization { evaluation { success severity } } } } } } } }
    """)["assetNodeOrError"]["assetChecksOrError"]["checks"]
    assert check["executionForLatestMaterialization"]["evaluation"] == {"success": False, "severity": "WARN"}


def test_the_report_opens_from_its_asset(ui, page):
    show(page, ui, "/assets/report")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="report/index.html").first.click()
    with opened.value as report:
        sees(report, "out of memory")
        assert ui.client.get(report.url.replace("report/index.html", "raw/")).status_code == 404


def test_an_idle_run_leaves_nothing_unsynced_and_a_catalogue_edit_shows_what_is_stale(ui):
    assert ui.run(lambda: cli("refresh", ui.home, "--offline")) == "SUCCESS"
    assert ui.unsynced() == set()
    (ui.home / "catalog").mkdir(exist_ok=True)
    with ui.reloading():
        (ui.home / "catalog" / "ours.yaml").write_text("fixes:\n- {id: ours, title: Ask us, explanation: We know.}\n")
    stale = eventually(ui.unsynced, "the reload")
    assert stale == {"resolutions", "fix_mentions", "thread_version_moves", "staged_warehouse"}


def test_a_mart_alone_is_not_published_yet_and_its_failed_check_shows_rows_and_a_link(ui, page, monkeypatch):
    sql, negated = build.mart_sql, "SELECT * REPLACE (-threads AS threads) FROM (\n{}\n)".format
    monkeypatch.setattr(build, "mart_sql", lambda name: negated(sql(name)) if name == "site_summary" else sql(name))
    with pytest.raises(UserError):
        ui.materialize("site_summary")
    show(page, ui, "/assets/site_summary?view=events")
    sees(page, "Not published yet. Materialize `warehouse`")

    show(page, ui, "/assets/site_summary?view=checks")
    expect(page.locator("td td", has_text="-3").first).to_be_visible(timeout=30_000)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="data_docs/site_summary.html").first.click()
    with opened.value as docs:
        sees(docs, "site=all, threads=-3")


def test_a_new_source_appears_and_warns_until_it_is_fetched(ui, page):
    with ui.reloading():
        cli("source add github", ui.home, "owner/repo", "--api-url", f"http://127.0.0.1:{free_port()}")
    listed = eventually(lambda: re.search(r"source_\w+", repr(ui.ask("{ assetNodes { assetKey { path } } }"))), "it")
    ui.materialize(listed[0], offline=True)
    show(page, ui, f"/assets/{listed[0]}")
    sees(page, "Not published yet")
    show(page, ui, f"/assets/{listed[0]}?view=checks&checkDetail=fresh")
    sees(page, "Last success: never")
    sees(page, "Failed")


def test_after_a_hangup_under_nohup_it_still_runs_and_takes_a_relative_path_from_where_it_started(ui):
    os.killpg(ui.process.pid, signal.SIGHUP)
    write_topics(ui.folder / "exports" / "more.json", [topic(4)])
    assert ui.run(lambda: ui.launch_import("exports/more.json")) == "SUCCESS"
    assert "Not published yet: 1 thread" in cli("status", ui.home).stdout
    assert ui.process.poll() is None and "Stopping" not in ui.terminal()


def test_sigterm_stops_everything_and_a_run_too(ui, page):
    page.goto("about:blank")
    with lock.writing(Home(ui.home)):
        ui.launch_import()
        eventually(lambda: ui.runs()[0] == "STARTED", "the run to wait for the lock")
        ui.process.terminate()
        assert ui.process.wait(timeout=120) == 0
        assert survivors(ui.process.pid) == []
    assert "Traceback" not in ui.terminal()
