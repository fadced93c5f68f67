import shutil
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from cuda_errors import report
from cuda_errors.cli import main
from cuda_errors.home import Home
from cuda_errors.report import wording, write_report
from cuda_errors.store.database import connect
from cuda_errors_tests.homes import rows as rows_of
from cuda_errors_tests.marts.forum import forum
from cuda_errors_tests.marts.rows import ASSERT, OOM, Rows


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    rows = forum()
    rows.add("error_types", error_type="cuda.illegal_memory_access", title="Illegal access")
    home = rows.publish(Home(tmp_path_factory.mktemp("home")))
    write_report(home)
    return home


@pytest.fixture
def home(published, tmp_path):
    return Home(shutil.copytree(published.root, tmp_path / "home"))


def parsed(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "lxml")


def words(home, name, selector="main"):
    return " ".join(parsed(home.report / name).select_one(selector).get_text().split())


def files(home):
    return {path.relative_to(home.root): path.read_bytes() for path in home.root.rglob("*") if path.is_file()}


def test_a_fix_has_its_counts_and_a_credited_linked_quotation(published):
    name = wording.error_page(OOM)
    fix = words(published, name, ".fix")
    assert "Reduce the batch size worked in 67 threads" in fix
    assert "helper, CC BY-SA 4.0" in fix
    assert parsed(published.report / name).select(".fix blockquote a[href^='https://a.test/t/'][href$='/2']")
    assert "Empty the cache 0 100" in words(published, name, "#fixes table")


@pytest.mark.parametrize(
    ("name", "item", "author"),
    [
        (wording.error_page(OOM), ".fix blockquote", "helper"),
        (wording.error_page(OOM), "#threads li", "asker"),
        ("support.html", "#twins li", "asker"),
    ],
)
def test_every_credit_links_to_the_authors_profile(published, name, item, author):
    items = parsed(published.report / name).select(item)
    assert {each.select_one(f"a[href$='/u/{author}']").text for each in items} == {author}


def test_the_catch_all_fix_follows_the_named_fixes(tmp_path):
    rows = Rows()
    for fix, threads in (("other_code_change", 5), ("twice", 2), ("once", 1)):
        for key in rows.threads(threads, OOM, solved=1):
            rows.fix(key, fix, "worked")
    home = rows.publish(Home(tmp_path))
    write_report(home)
    headings = parsed(home.report / wording.error_page(OOM)).select(".fix h3")
    assert [heading.contents[-1] for heading in headings] == ["twice", "once", "other_code_change"]
    assert words(home, "index.html", "#errors td.wide").startswith("twice")


def test_few_threads_get_counts_and_no_share_or_chart(published):
    name = wording.error_page("x.rare")
    assert "1 of 1too few threads" in words(published, name, ".tiles")
    assert "%" not in words(published, name)
    assert not parsed(published.report / name).select(".chart")


def test_the_overview_names_what_is_rising(published):
    assert [link["href"] for link in parsed(published.report / "index.html").select("#rising a")] == [
        wording.error_page(ASSERT)
    ]


def test_every_link_is_a_web_address_or_a_place_in_the_report(published):
    for path in published.report.rglob("*.html"):
        for link in {urlsplit(link["href"]) for link in parsed(path).select("a")}:
            if link.scheme not in ("https", "data") and link.geturl():
                assert (path.parent / link.path).is_file(), link
                assert not link.fragment or parsed(path.parent / link.path).find(id=link.fragment), link


def test_the_sample_says_so_on_every_page(published, tmp_path):
    rows = Rows()
    rows.thread(OOM, outcome="unknown")
    pages = list(write_report(rows.publish(Home(tmp_path), is_sample=True)).parent.rglob("*.html"))
    assert len(pages) == 4
    assert all("Invented sample" in parsed(path).get_text() for path in pages)
    assert "replies are missing" in words(Home(tmp_path), "index.html")
    assert "Invented" not in words(published, "index.html")


@pytest.mark.parametrize(("threads", "message"), [(0, "no threads yet"), (1, "No thread reports an error")])
def test_a_warehouse_without_errors_replaces_every_old_page(home, threads, message):
    rows = Rows()
    rows.threads(threads)
    write_report(rows.publish(home))
    assert message in words(home, "index.html")
    assert list((home.report / "errors").iterdir()) == []


def test_a_failure_keeps_the_last_report(home, monkeypatch):
    def fill_the_disk(_contents, folder):
        folder.mkdir()
        raise OSError("No space left on device")

    before = files(home)
    monkeypatch.setattr(report, "write_pages", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        write_report(home)
    assert files(home) == before
    assert not list(home.root.glob("*.partial"))


def test_what_a_killed_writer_left_is_cleared(home):
    before = files(home)
    shutil.copytree(home.report, home.root / "report.partial")
    home.report.rename(home.root / "report.old.partial")
    write_report(home)
    assert files(home) == before


def test_the_command(home, tmp_path, monkeypatch):
    def run(*arguments, root=home.root):
        return CliRunner().invoke(main, ["report", "--home", str(root), *arguments])

    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert run("--open", "--site", "b.test").stdout == f"{home.report / 'index.html'}\n"
    assert opened == [(home.report / "index.html").as_uri()]
    assert "29 threads from b.test" in words(home, "index.html")
    assert "It has: a.test, all, b.test" in run("--site", "c.test").stderr
    assert "no warehouse yet" in run(root=tmp_path / "new").stderr


def test_wording():
    assert [wording.percent(share) for share in (0, 0.0001, 0.034, 0.5, 0.999, 1)] == [
        "0%",
        "<0.1%",
        "3.4%",
        "50%",
        "99.9%",
        "100%",
    ]
    assert [wording.duration(days) for days in (0.01, 0.5, 3.2)] == ["14 min", "12 h", "3 days"]
    assert wording.error_page("../A") == "errors/..-2f--41-.html"


def test_in_a_phones_browser_nothing_leaves_runs_or_overflows(published, page):
    outside, faults, charts = [], [], 0
    page.on("request", lambda request: request.url.startswith(published.report.as_uri()) or outside.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.route("http*://**", lambda route: route.abort())
    page.set_viewport_size({"width": 360, "height": 740})
    for path in published.report.rglob("*.html"):
        page.goto(path.as_uri())
        for chart in page.locator(".chart").all():
            chart.locator(".series").first.wait_for(state="attached")
            charts += 1
        assert page.evaluate("window.hacked") is None
        assert page.locator("main img, main script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name
    assert (outside, faults, charts) == ([], [], 7)
    page.goto((published.report / wording.error_page(ASSERT)).as_uri())
    assert "<script>window.hacked=1</script>" in page.locator("#threads").inner_text()


def test_the_filter_box_takes_words_messages_and_tracebacks_and_survives_back(published, page):
    page.goto((published.report / "index.html").as_uri())
    box, shown = page.get_by_label("Filter errors"), page.locator("#errors tbody tr:visible th code")
    assert box.bounding_box()["y"] < 300
    traceback = 'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n    loss.backward()\n'
    for typed, error in [
        ("CUDA error: device-side assert triggered", ASSERT),
        (f"{traceback}torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 8 GiB)", OOM),
        ("RuntimeError: CUDA error: an illegal memory access was encountered", "cuda.illegal_memory_access"),
        ("OOM", OOM),
        ("MEMORY out", OOM),
    ]:
        box.fill(typed)
        assert shown.all_inner_texts() == [error]
    assert page.get_by_role("status").inner_text() == "1 of 5 errors match."
    page.locator("#errors tbody tr:visible th a").click()
    assert page.locator("h1").inner_text() == "Out of memory"
    page.go_back()
    assert (box.input_value(), shown.all_inner_texts()) == ("MEMORY out", [OOM])
    box.fill("")
    assert shown.count() == 4


def test_a_chart_follows_a_switch_to_dark_mode_and_can_be_saved(published, page):
    page.goto((published.report / "index.html").as_uri())
    inks = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        inks.add(ink := page.evaluate("getComputedStyle(document.body).color"))
        assert page.locator(".chart text.name").first.evaluate("label => getComputedStyle(label).fill") == ink
    assert len(inks) == 2
    with page.expect_download() as saving:
        page.get_by_text("Save as SVG").click()
    assert saving.value.suggested_filename == "commonest-errors.svg"
    labels = ElementTree.parse(saving.value.path()).iter("{http://www.w3.org/2000/svg}text")
    assert "Out of memory (100)" in [label.text for label in labels]


def test_messages_and_causes_are_in_peoples_words(published):
    assert words(published, wording.error_page(OOM), "#messages code") == f"Error: {OOM}"
    assert "resources in 67 threads" in words(published, wording.error_page(OOM), "#causes")


@pytest.fixture(scope="module")
def uneven(tmp_path_factory):
    """a.test has nothing in 2025 and one month of 2026. The dump of thin.test has no replies."""
    rows = Rows()
    rows.add("error_types", error_type=OOM, family="cuda")
    for day in range(0, 366, 15):
        rows.thread(OOM, day=day, solved=1, reply=1, role="cause")
    rows.threads(3, OOM, day=740, reply=1)
    rows.threads(9, day=740, reply=1)
    rows.threads(30, OOM, site="thin.test", outcome="unknown")
    rows.threads(12, OOM, site="thin.test", role="cause")
    return rows.publish(Home(tmp_path_factory.mktemp("uneven")))


def test_a_site_without_replies_is_in_no_resolution_figure(uneven):
    write_report(uneven)
    for name in ("index.html", wording.error_page(OOM)):
        assert "89%25 of 28 known endings" in words(uneven, name, ".tiles")
    assert "thin.test42 of 42replies missing" in words(uneven, wording.error_page(OOM), "#setups table")
    assert "25 of 37" in words(uneven, "support.html", "#sites tbody tr")
    assert "%" not in words(uneven, "support.html", "#sites tbody tr:nth-child(2)")


def test_a_report_on_one_site_shows_no_twin_from_another(uneven):
    assert rows_of(uneven.root, "SELECT DISTINCT twin_site FROM open_threads WHERE site = 'thin.test'") == [("a.test",)]
    write_report(uneven, site="thin.test")
    assert not any("a.test" in path.read_text(encoding="utf-8") for path in uneven.report.rglob("*.html"))


@pytest.mark.parametrize(("match", "is_shown"), [("signature", True), ("error_type", False)])
def test_an_errors_page_names_a_twin_only_if_it_shares_the_message(tmp_path, match, is_shown):
    rows = Rows()
    for days, title in ((1, "Solved one"), (None, "Help")):
        rows.thread(OOM, solved=days, title=title, role="cause")
    home = rows.publish(Home(tmp_path))
    # A warehouse of an earlier release also has twins that share only the type.
    with connect(home.warehouse) as db:
        db.execute("UPDATE open_threads SET twin_match = ?", [match])
    write_report(home)
    assert ("same message was solved in Solved one" in words(home, wording.error_page(OOM), "#threads")) == is_shown


def test_a_trend_leaves_gaps_marks_weak_bars_and_lists_its_values(uneven):
    write_report(uneven, site="a.test")
    trend = parsed(uneven.report / wording.error_page(OOM)).select_one("#trend")
    assert [row.get_text(" ", strip=True) for row in trend.select("tbody tr")] == [
        "2024 25 of 25 100% (87–100%)",
        "2025 no data –",
        "2026 partial: 1 of 12 months 3 of 12 25% (8.9–53%)",
    ]
    assert [count.text for count in trend.select("text.value")] == ["25", "3"]
    assert [bool(bar.get("style")) for bar in trend.select(".bar")] == [False, True]


def test_a_narrowed_report_says_so(uneven):
    CliRunner().invoke(main, ["report", "--home", str(uneven.root), "--since", "2026", "--family", "cuda"])
    assert "Narrowed. All sites, from 2026, cuda errors only." in words(uneven, "index.html")
    assert "3 threads from 1 site" in words(uneven, "index.html")
