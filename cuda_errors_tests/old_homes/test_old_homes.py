"""Each archive is a home as a release of that format wrote it, less the run history and the report."""

import shutil
import tarfile
from pathlib import Path

import pytest

from cuda_errors.home import FORMAT_VERSION
from cuda_errors_tests.homes import SITE, cli, rows, topic, write_topics

POSTS = "SELECT site, thread_id, post_number, author, created_at, is_accepted FROM posts ORDER BY ALL"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_home_of_each_format_opens_whole(tmp_path, version):
    with tarfile.open(Path(__file__).with_name(f"format-{version}.tar.xz")) as archive:
        archive.extractall(tmp_path, **{"filter": "data"} if hasattr(tarfile, "data_filter") else {})
    published = rows(tmp_path, POSTS)
    assert len(published) == 11
    assert "cuda.out_of_memory" in cli("query", tmp_path, "top_errors").stdout
    assert "Training stops 1" in cli("search", tmp_path, "training").stdout
    status = cli("status", tmp_path).stdout
    assert all(text in status for text in ("github.com/example/engine: last fetched", "Quarantine: 1"))

    # Thread 3 was forgotten, and one of the forum's was found gone. Neither may come back.
    shutil.rmtree(tmp_path / "inbox")
    write_topics(tmp_path / "inbox" / "again.json", [topic(3)])
    cli("refresh", tmp_path, "--offline")
    assert rows(tmp_path, POSTS) == published
    assert rows(tmp_path, "SELECT site, thread_id FROM resolutions WHERE outcome = 'accepted'") == [(SITE, 1)]
    assert rows(tmp_path, "SELECT DISTINCT removed_threads FROM builds") == [(2,)]
