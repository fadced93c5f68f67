import pytest
from playwright.sync_api import expect

from cuda_errors.store.corrections import corrections
from cuda_errors_tests.homes import OOM, SITE
from cuda_errors_tests.serve.forum import HOSTILE, REMEDY

OLD_BUILD = "torch 1.7.1+cu101 on an RTX 3090\nCUDA error: no kernel image is available for execution on the device"


@pytest.fixture(params=[1280, 360])
def page(page, client, request):
    """At a desktop's width and a phone's. Nothing may fail or come from elsewhere."""
    faults = []
    page.base = str(client.base_url)
    page.set_viewport_size({"width": request.param, "height": 740})
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(page.base) or faults.append(request.url))
    expect.set_options(timeout=120_000)
    yield page
    assert faults == []


def assert_sound(page):
    assert page.evaluate("window.hacked") is None
    assert page.locator("main img, main script").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def tab_to(page, selector):
    for _ in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {selector}")


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_paste_search_and_read_by_keyboard(page):
    page.context.grant_permissions(["clipboard-read"])
    page.goto(page.base)
    expect(page.locator("textarea")).to_be_focused()
    page.keyboard.insert_text(OLD_BUILD)
    press(page, "Control+Enter")
    tab_to(page, "#steps button")
    page.keyboard.press("Enter")
    assert page.evaluate("navigator.clipboard.readText()") == page.locator("#steps pre").first.inner_text()
    assert "pip install" in page.locator("#steps pre").first.inner_text()
    assert_sound(page)

    page.locator("textarea").fill(f"{OOM} {HOSTILE}")
    press(page, "Control+Enter")
    assert "Reduce the batch size worked in" in page.locator("#evidence").inner_text()
    assert HOSTILE in page.locator("#similar").inner_text()
    assert page.locator("textarea").input_value().endswith(HOSTILE)
    assert_sound(page)

    page.goto(f"{page.base}/search")
    expect(page.get_by_label("Words")).to_be_focused()
    page.keyboard.type("hostile")
    tab_to(page, "[name=error_type]")
    page.keyboard.type("cuda")
    press(page, "Enter")
    assert_sound(page)
    tab_to(page, "#results a")
    press(page, "Enter")
    assert page.locator("h1").inner_text() == f"Hostile {HOSTILE}"
    assert HOSTILE in page.locator("#post-1 pre").inner_text()
    assert_sound(page)

    page.goto(f"{page.base}/thread/{SITE}/1")
    assert "CUDA out of memory" in page.locator("#post-1 mark.error").inner_text()
    assert "2.1.0" in page.locator("#post-1 mark.version").first.inner_text()
    assert "".join(page.locator("#post-2.solution mark").all_inner_texts()) in REMEDY
    assert page.locator("#post-2.solution mark").count()

    drop = """content => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content ?? new Uint8Array(9e6)], "job.log"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.goto(page.base)
    page.evaluate(drop, None)
    expect(page.get_by_role("alert")).to_contain_text("more than 8 MB")
    page.evaluate(drop, OOM)
    expect(page.locator("#answer h2")).to_contain_text("GPU out of memory")


def test_correct_and_review_by_keyboard(page, home):
    def choose(name, typed):
        tab_to(page, f"[name={name}]")
        page.keyboard.type(typed)

    def save():
        tab_to(page, "#correct button")
        press(page, "Enter")

    page.goto(f"{page.base}/thread/{SITE}/4")
    choose("outcome", "No")
    save()
    assert "post 2 is someone else's reply" in page.get_by_role("alert").inner_text()
    choose("outcome", "Solved")
    choose("solution_post", "3")
    tab_to(page, "#correct summary")
    page.keyboard.press("Enter")
    tab_to(page, "[value=reduce_batch_size]")
    page.keyboard.press("Space")
    assert_sound(page)
    save()
    stored = corrections(home)[SITE, 4]
    assert (stored.outcome, stored.solution_post, stored.fixes) == ("self_solved", 3, ("reduce_batch_size",))

    page.goto(f"{page.base}/review")
    assert "%" not in page.locator("#agreement").inner_text()
    for _ in range(6):
        assert_sound(page)
        save()
    assert page.locator("#agreement td").first.inner_text().split() == ["83%", "(44–97%)", "5", "of", "6"]
    assert "No thread is left" in page.locator("main").inner_text()

    page.goto(f"{page.base}/thread/{SITE}/4")
    tab_to(page, "[name=undo]")
    press(page, "Enter")
    assert (SITE, 4) not in corrections(home)
