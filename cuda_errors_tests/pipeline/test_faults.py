import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys

import duckdb
import pytest
from dagster import DagsterEventType
from dagster._core.storage.event_log import SqliteEventLogStorage

from cuda_errors.diagnose import diagnose_text
from cuda_errors_tests.homes import OOM, cli, rows, tables, topic, write_topics
from cuda_errors_tests.pipeline.crashes import Behind
from cuda_errors_tests.processes import Forked, eventually, survivors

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
    return Behind(tmp_path_factory.mktemp("behind"), threads=64)


@pytest.fixture
def home(behind, tmp_path):
    return behind.copy(tmp_path / "home")


@pytest.mark.parametrize("quarter", range(4))
def test_sigkill_leaves_a_whole_warehouse_and_the_next_refresh_ends_clean(behind, home, quarter):
    assert behind.kill_after(home, (quarter + random.Random(quarter).random()) / 4) in {"old", "new"}


def test_workers_exit_when_their_refresh_is_killed(tmp_path):
    dump = write_topics(tmp_path / "dump.json", [topic(n) for n in range(1, 1100)])
    refresh = Forked("refresh", "--home", tmp_path / "home", dump, "--workers", 2)
    eventually(lambda: len(survivors(refresh.process.pid)) >= 3, "the workers to start")
    refresh.process.kill()
    refresh.finish()
    eventually(lambda: not survivors(refresh.process.pid), "the workers to exit")
    assert "FAILED: Interrupted" in cli("status", tmp_path / "home", "--check", status=1).stdout


@pytest.mark.parametrize("during", ["Extracting", "Loading the warehouse"])
def test_ctrl_c_stops_without_a_traceback(behind, home, during):
    refresh = behind.start(home)
    refresh.wait_for(during)
    os.kill(refresh.process.pid, signal.SIGINT)
    status, message = refresh.finish()
    assert status == 1
    assert "Interrupted" in message
    assert "File " not in message
    assert behind.assert_recovers(home) == "old"


@pytest.mark.parametrize("most_bytes", [20_000, 1_500_000])
def test_a_write_that_finds_no_room_fails_with_a_message(behind, home, most_bytes):
    """A cap on file size fails writes as a full disk does, and needs no mount."""
    status, message = behind.start(home, largest_file=most_bytes).finish()
    assert status == 1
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
    first = behind.start(home)
    first.wait_for("Cleaning")
    second = behind.start(home)
    counts = set()
    while second.process.is_alive():
        second.process.join(0.1)
        counts.add(rows(home, "SELECT count(*), (SELECT threads FROM site_summary WHERE site = 'all') FROM threads")[0])
        assert diagnose_text(OOM, home=home).errors[0].error_type == "cuda.out_of_memory"
    (first_status, _), (second_status, said) = first.finish(), second.finish()
    assert (first_status, second_status) == (0, 0)
    assert "Nothing has changed" in said
    assert counts == {(59, 59), (64, 64)}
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


def test_damaged_lake_files_and_a_damaged_warehouse_are_rebuilt(behind, tmp_path):
    home = shutil.copytree(behind.clean, tmp_path / "home")
    for pattern in ("cleaned/*.posts.parquet", "resolved/*.index"):
        min((home / "lake").glob(pattern)).write_bytes(b"PAR1 damaged")
    for term_file in (home / "search").glob("*/*.term"):
        term_file.unlink()
    assert "damaged" in cli("refresh", home, "--workers", 1).stderr
    assert tables(home) == behind.new
    assert "Training stops" in cli("search", home, "training").stdout

    with duckdb.connect(str(home / "warehouse.duckdb"), read_only=True) as db:
        [(block,)] = db.sql("SELECT min(block_id) FROM pragma_storage_info('threads') WHERE block_id >= 0").fetchall()
    with (home / "warehouse.duckdb").open("rb+") as file:
        file.seek(3 * 4096 + block * 256 * 1024 + 100)
        file.write(b"damaged")
    assert "refresh --full" in cli("status", home, status=1).stderr
    cli("refresh", home, "--full", "--workers", 1)
    assert tables(home) == behind.new
