import shutil
import subprocess
import sys
from collections import Counter

import pytest

from cuda_errors.sources.live.sources_file import add_source
from cuda_errors.sources.live.state import state_file
from cuda_errors.store.raw import RawStore
from cuda_errors.store.raw_writer import RawWriter
from cuda_errors_tests.sources.fake_server import DAY, NOW, SILENCE, iso

CRAWL = """
import sys
from cuda_errors.home import Home
from cuda_errors.sources.live import fetch_source, load_sources
home = Home.locate(sys.argv[1])
fetch_source(home, load_sources(home)[0], progress=print)
"""


@pytest.fixture(params=["forum", "github", "stackexchange"])
def server(request):
    server = request.getfixturevalue(request.param)
    server.fill(12)
    return server


def test_a_killed_crawl_resumes_without_loss_or_duplicates(crawler, forum):
    forum.fill(45)
    add_source(crawler.home, "discourse", {"url": forum.url, "rate": 1e6})
    forum.on(r"/t/5\.", lambda _request: process.kill() or SILENCE, times=1)
    process = subprocess.Popen([sys.executable, "-c", CRAWL, crawler.home.root])
    assert process.wait(timeout=300) != 0
    kept = set(crawler.threads())
    assert 15 < len(kept) <= 40

    assert crawler.fetch(forum).error is None
    assert set(forum.topics_asked()) == set(forum.topics) - kept
    assert Counter(RawStore(crawler.home).events()["thread_id"]) == Counter(list(forum.topics))


def test_the_cursor_stays_when_the_data_could_not_be_stored(crawler, server, monkeypatch):
    def full_disk(_writer):
        raise OSError("No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(RawWriter, "commit", full_disk)
        crawler.fetch(server)
    assert crawler.fetch(server).threads_fetched == 12


@pytest.mark.parametrize("how", ["lost", "damaged"])
def test_without_its_state_a_crawl_fetches_only_what_the_raw_store_lacks(crawler, server, how):
    crawler.fetch(server, max_threads=8)
    if how == "lost":
        crawler.lose_state()
    else:
        state_file(crawler.home, server.config()).write_text('{"checked": [')
    result = crawler.fetch(server)
    assert (result.threads_fetched, result.error, len(crawler.threads())) == (4, None, 12)
    assert any("damaged" in message for message in crawler.messages) == (how == "damaged")


def test_since_leaves_older_threads_alone_until_it_is_moved_back(crawler, server):
    def fetch(days, **options):
        return crawler.fetch(server, server.config(since=iso(NOW - days * DAY)[:10]), **options)

    result = fetch(13)
    assert (sorted(crawler.threads()), result.threads_left, result.error) == ([10, 11, 12], 0, None)
    assert fetch(53).threads_fetched == 8
    assert fetch(13, recheck=True).threads_fetched == 3
    assert sorted(crawler.threads()) == list(range(2, 13))


def test_what_the_raw_store_has_lost_is_fetched_again(crawler, server):
    crawler.fetch(server)
    shutil.rmtree(crawler.home.raw)
    assert crawler.fetch(server).threads_fetched == 12


def test_forgotten_threads_are_not_fetched_and_no_title_is_kept_in_the_state(crawler, server):
    crawler.fetch(server, max_threads=6)
    with RawStore(crawler.home).writer() as writer:
        for thread_id in (1, 12):
            writer.mark_forgotten(server.config().site, thread_id)
    crawler.fetch(server, recheck=True)
    assert sorted(crawler.threads()) == list(range(2, 12))
    assert not server.asked(r"/(t|issues|questions)/([\d;]*;)?(1|12)\b")
    state = state_file(crawler.home, server.config()).read_text()
    assert '"12"' not in state and "Question" not in state and "Issue" not in state
