"""Each archive is a home as a release of that format wrote it, less the run history and the report.

The small ones keep only raw/, from which all the rest is rebuilt.
"""

import shutil
import tarfile
from pathlib import Path

from cuda_errors.home import FORMAT_VERSION, Home
from cuda_errors.store.corrections import corrections
from cuda_errors.store.raw import RawStore
from cuda_errors_tests.homes import SITE, cli, rows, topic, write_topics
from cuda_errors_tests.sources.storing import stored_threads

POSTS = "SELECT site, thread_id, post_number, author, created_at, is_accepted FROM posts ORDER BY ALL"


def unpacked(name, folder):
    with tarfile.open(Path(__file__).with_name(f"format-{name}.tar.xz")) as archive:
        archive.extractall(folder, **{"filter": "data"} if hasattr(tarfile, "data_filter") else {})
    return Home.locate(folder)


def test_a_home_of_the_first_format_regains_hidden_replies_and_keeps_its_removals(tmp_path):
    home = unpacked("1-thin-copies", tmp_path)
    posts = {key: len(thread.posts) for key, thread in stored_threads(home).items()}
    assert posts["github.com/thin/r", 1] == posts["merged.example", 1] == posts["future.example", 1] == 3
    assert (posts["thin.example", 7], posts["thin.stackexchange.com", 10]) == (25, 2)
    assert not posts.keys() & {("thin.example", 8), ("merged.example", 2)}
    assert RawStore(home).contents().threads["observed_at"].max().year == 2026


def test_a_home_of_the_latest_format_keeps_its_corrections(tmp_path):
    [(key, correction)] = corrections(unpacked(FORMAT_VERSION, tmp_path)).items()
    assert (key, correction.outcome, correction.solution_post) == (("merged.example", 1), "self_solved", 3)


def test_a_home_of_the_first_format_opens_whole(tmp_path):
    unpacked(1, tmp_path)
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
