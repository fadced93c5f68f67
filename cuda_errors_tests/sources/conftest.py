import pytest

from cuda_errors.home import Home
from cuda_errors.sources.live import pacing, storage
from cuda_errors_tests.sources.crawling import Crawler
from cuda_errors_tests.sources.fake_discourse import FakeForum
from cuda_errors_tests.sources.fake_github import FakeGitHub
from cuda_errors_tests.sources.fake_stackexchange import FakeStackExchange


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the client would have slept, leaving out the gaps between requests at the tests' high rate."""
    slept = []
    monkeypatch.setattr(pacing, "sleep", lambda seconds: seconds > 0.01 and slept.append(seconds))
    return slept


@pytest.fixture
def crawler(tmp_path, waits, monkeypatch):
    # A commit costs more than 25 requests on loopback. The test of a killed crawl has the real interval.
    monkeypatch.setattr(storage, "_CHECKPOINT_THREADS", 1000)
    return Crawler(Home(tmp_path / "home").create(), monkeypatch)


@pytest.fixture
def forum():
    with FakeForum() as server:
        yield server


@pytest.fixture
def github():
    with FakeGitHub() as server:
        yield server


@pytest.fixture
def stackexchange():
    with FakeStackExchange() as server:
        yield server
