import random
import resource
import signal
import sqlite3
import subprocess
import sys

import duckdb
import pytest
from dagster import DagsterEventType
from dagster._core.storage.event_log import SqliteEventLogStorage

from cuda_errors.diagnose import diagnose_text
from cuda_errors_tests.homes import OOM, cli, rows, tables
from cuda_errors_tests.pipeline.crashes import Behind

HOLD = """
import duckdb, sys
db = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "reading")
if sys.argv[2] == "writing":
    db.execute("CREATE TABLE notes AS SELECT 1")
print("open", flush=True)
for _ in sys.stdin:
    print(db.execute("SELECT count(*) FROM threads").fetchone()[0], flush=True)
"""


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    return Behind(tmp_path_factory.mktemp("behind"))


@pytest.fixture
def home(behind, tmp_path):
    return behind.copy(tmp_path / "home")


def wait_for_line(refresh, text):
    assert any(text in line for line in refresh.stderr), f"the refresh never said {text!r}"


@pytest.mark.parametrize("quarter", range(4))
def test_sigkill_leaves_a_whole_warehouse_and_the_next_refresh_ends_clean(behind, home, quarter):
    assert behind.kill_after(home, (quarter + random.Random(quarter).random()) / 4) in {"old", "new"}


@pytest.mark.parametrize("during", ["Extracting", "Loading the warehouse"])
def test_ctrl_c_stops_without_a_traceback(behind, home, during):
    refresh = behind.start(
        home, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    wait_for_line(refresh, during)
    refresh.send_signal(signal.SIGINT)
    message = refresh.communicate()[1]
    assert refresh.returncode == 1
    assert "Interrupted" in message
    assert "File " not in message
    assert behind.assert_recovers(home) == "old"


@pytest.mark.parametrize("most_bytes", [20_000, 1_500_000])
def test_a_write_that_finds_no_room_fails_with_a_message(behind, home, most_bytes):
    """A cap on file size fails writes as a full disk does, and needs no mount."""
    refresh = behind.start(
        home,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
    )
    message = refresh.communicate()[1]
    assert refresh.returncode == 1
    assert "Traceback" not in message
    assert f"{home}: no room to write" in message or "Is the disk full?" in message
    assert not (home / "staging").exists()
    assert behind.assert_recovers(home) == "old"


def test_a_run_whose_steps_cannot_be_recorded_fails_with_a_message(behind, home, monkeypatch):
    store_event = SqliteEventLogStorage.store_event

    def refuse_steps(storage, event):
        if event.dagster_event_type is DagsterEventType.STEP_SUCCESS:
            raise sqlite3.OperationalError("database or disk is full")
        store_event(storage, event)

    with monkeypatch.context() as patched:
        patched.setattr(SqliteEventLogStorage, "store_event", refuse_steps)
        message = cli("refresh", home, behind.dump, status=1).output
    assert "Is the disk full?\nNothing was published." in message
    assert "Stack Trace" not in message
    assert behind.assert_recovers(home) == "old"


def test_two_refreshes_take_turns_while_readers_keep_getting_answers(behind, home):
    first = behind.start(home, stderr=subprocess.PIPE)
    wait_for_line(first, "Cleaning")
    second = behind.start(home, stderr=subprocess.PIPE)
    counts = set()
    while second.poll() is None:
        counts.add(rows(home, "SELECT count(*), (SELECT threads FROM site_summary WHERE site = 'all') FROM threads")[0])
        assert diagnose_text(OOM, home=home).errors[0].error_type == "cuda.out_of_memory"
    assert (first.wait(), second.returncode) == (0, 0)
    assert "Nothing has changed" in second.communicate()[1]
    assert counts == {(59, 59), (1199, 1199)}
    assert behind.assert_recovers(home) == "new"


@pytest.mark.parametrize("holder_is", ["reading", "writing"])
def test_a_refresh_succeeds_while_another_process_holds_the_warehouse(behind, home, holder_is):
    command = [sys.executable, "-c", HOLD, home / "warehouse.duckdb", holder_is]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "open\n"
        cli("refresh", home, behind.dump, "--workers", 1)
        assert tables(home) == behind.new
        assert holder.communicate("count\n")[0] == "59\n"
    assert tables(home) == behind.new
    assert rows(home, "SELECT count(*) FROM builds") == [(2,)]


def test_damaged_lake_files_and_a_damaged_warehouse_are_rebuilt(behind, home):
    cli("refresh", home, behind.dump, "--workers", 1)
    for pattern in ("cleaned/*.posts.parquet", "resolved/*.index"):
        min((home / "lake").glob(pattern)).write_bytes(b"PAR1 damaged")
    assert "damaged" in cli("refresh", home, "--workers", 1).stderr
    assert tables(home) == behind.new
    for term_file in (home / "search").glob("*/*.term"):
        term_file.unlink()
    cli("refresh", home)
    assert "Training stops" in cli("search", home, "training").stdout

    with duckdb.connect(str(home / "warehouse.duckdb"), read_only=True) as db:
        [(block,)] = db.sql("SELECT min(block_id) FROM pragma_storage_info('threads') WHERE block_id >= 0").fetchall()
    with (home / "warehouse.duckdb").open("rb+") as file:
        file.seek(3 * 4096 + block * 256 * 1024 + 100)
        file.write(b"damaged")
    assert "refresh --full" in cli("status", home, status=1).stderr
    cli("refresh", home, "--full", "--workers", 1)
    assert tables(home) == behind.new
