"""A page in headless Chromium. Import `browser_page` into a test module to use it."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


@pytest.fixture
def browser_page():
    with sync_playwright() as playwright:
        candidates = [*map(shutil.which, BROWSER_NAMES), playwright.chromium.executable_path]
        path = next((path for path in candidates if path and Path(path).is_file()), None)
        if path is None:
            pytest.skip("no Chromium is installed")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser.new_page(viewport={"width": 1280, "height": 900})
        browser.close()
