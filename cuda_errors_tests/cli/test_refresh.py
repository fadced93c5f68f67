import subprocess
import sys

import duckdb
import pytest

from cuda_errors.home import SAMPLE_SITE, Home
from cuda_errors.pipeline.lake import Lake
from cuda_errors.schema import TABLES
from cuda_errors.store.database import create_table
from cuda_errors_tests.homes import SITE, cli, files_holding, lake_rows, rows, tables, topic, update_lake, write_topics
from cuda_errors_tests.shared_data import SHARED, needs_shared


def test_the_sample_is_published_until_a_real_thread_arrives(tmp_path):
    home = tmp_path / "a home [1]'s"
    output = cli("refresh", home).stdout
    assert all(text in output for text in ("INVENTED", "cuda.out_of_memory", "Try next"))
    assert rows(home, "SELECT site, count(*) >= 60 FROM threads GROUP BY site") == [(SAMPLE_SITE, True)]
    assert list((home / "raw").rglob("*.gz")) == []
    assert "INVENTED" in cli("status", home).stdout

    write_topics(home / "inbox" / "dump.json", [topic(1, "Reduce the batch size.", accepted=2)])
    assert "INVENTED" not in cli("refresh", home).stdout
    assert rows(home, "SELECT site, outcome, solution_post FROM resolutions") == [(SITE, "accepted", 2)]
    assert SAMPLE_SITE not in repr(tables(home))

    assert {name for (name,) in rows(home, "SHOW TABLES")} == set(TABLES)
    assert rows(home, "SELECT table_name FROM duckdb_tables() WHERE coalesce(comment, '') = ''") == []
    assert (
        rows(home, "SELECT column_name FROM duckdb_columns() WHERE NOT internal AND coalesce(comment, '') = ''") == []
    )


def test_forget_leaves_no_trace_and_holds_against_later_imports(tmp_path):
    home, dump = tmp_path / "home", tmp_path / "dump.json"
    secret = topic(2, "xyzzyplugh", title="About xyzzyplugh", question="ValueError: bad xyzzyplugh")
    cli("refresh", home, write_topics(dump, [topic(1), secret, secret | {"post_stream": "broken"}]))
    cli("refresh", home, write_topics(dump, [topic(1), topic(2, "xyzzyplugh", "again", day=3)]))
    assert files_holding(home, "xyzzyplugh")
    assert "Forgot" in cli("forget", home, f"https://{SITE}", 2).stdout
    assert files_holding(home, "xyzzyplugh") == []
    # Under another name the dump is read again.
    assert "forgotten" in cli("refresh", home, dump.rename(tmp_path / "again.json")).stderr
    assert update_lake(home, tmp_path / "again.json", full=True).threads["thread_id"].to_list() == [1]
    assert files_holding(home, "xyzzyplugh") == []
    assert rows(home, "SELECT thread_id FROM threads") == [(1,)]


def test_an_unreadable_path_fails_with_its_cause_and_publishes_nothing(tmp_path):
    assert "no such file" in cli("refresh", tmp_path / "home", tmp_path / "typo.json", status=1).stderr
    (tmp_path / "page.json").write_text("<html>Log in</html>")
    message = cli("refresh", tmp_path / "home", tmp_path / "page.json", status=1).stderr
    assert "page.json" in message
    assert "Traceback" not in message
    assert not (tmp_path / "home" / "warehouse.duckdb").exists()
    status = cli("status", tmp_path / "home").stdout
    assert all(text in status for text in ("FAILED", "Quarantine: 1", "no warehouse yet"))


def test_a_bad_catalogue_entry_is_named_by_file_and_field(tmp_path):
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog" / "ours.yaml").write_text("errors:\n- {id: ours.broken, title: 7}\n")
    message = cli("refresh", tmp_path, status=1).stderr
    assert all(text in message for text in ("ours.yaml", "ours.broken", "title"))


@pytest.mark.parametrize("command", ["refresh", "status", "query top_errors", "report", "source list", "ui"])
def test_a_home_of_a_newer_format_is_refused(tmp_path, command):
    (tmp_path / "format-version").write_text("99\n")
    assert "newer cuda-errors" in cli(command, tmp_path, status=1).stderr


def test_help_and_query_import_no_heavy_library(tmp_path):
    with duckdb.connect(str(tmp_path / "warehouse.duckdb")) as db:
        create_table(db, TABLES["builds"])
    for arguments in (["--help"], ["query", "--home", tmp_path, "SELECT 1"]):
        command = [sys.executable, "-X", "importtime", "-m", "cuda_errors", *arguments]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
        imported = {line.rpartition("|")[2].strip() for line in lines}
        assert imported.isdisjoint({"dagster", "spacy", "great_expectations", "polars"})


@needs_shared
def test_the_real_pytorch_topics_and_their_listings_give_the_same_tables(tmp_path):
    cli("refresh", tmp_path / "clean", SHARED / "corpus" / "discourse" / "discuss.pytorch.org")
    counts = "SELECT count(DISTINCT thread_id), count(*), count(*) FILTER (is_accepted) FROM posts"
    assert rows(tmp_path / "clean", counts) == [(9, 21, 3)]
    errors = "SELECT error_type FROM error_mentions WHERE thread_id = 215086 AND is_primary"
    assert rows(tmp_path / "clean", errors) == [("autograd.no_grad_fn",)]
    saved = update_lake(tmp_path / "saved", SHARED / "corpus" / "as-saved")
    assert lake_rows(saved) == lake_rows(Lake(Home(tmp_path / "clean")))


def test_a_folder_with_a_report_of_its_own_is_not_taken_over(tmp_path):
    (tmp_path / "report").mkdir()
    (tmp_path / "report" / "thesis.tex").write_text("years of work")
    assert "would replace its report" in cli("refresh", tmp_path, status=1).stderr
    assert [path.name for path in tmp_path.rglob("*")] == ["report", "thesis.tex"]
