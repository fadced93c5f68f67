"""One headless Chromium for all the tests that a process runs. It can resolve no host but 127.0.0.1."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

# The headless shell is the same engine without a window's trimmings, and much the cheapest.
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Drawing through an emulated GPU costs more than drawing without one.
NO_GPU = ["--disable-gpu", "--disable-gpu-rasterization", "--disable-software-rasterizer"]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        candidates = [*map(shutil.which, BROWSER_NAMES), playwright.chromium.executable_path]
        path = next((path for path in candidates if path and Path(path).is_file()), None)
        if path is None:
            pytest.skip("no Chromium is installed")
        with playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY + NO_GPU) as browser:
            yield browser


def new_page(browser):
    return browser.new_page(viewport={"width": 1280, "height": 900})
