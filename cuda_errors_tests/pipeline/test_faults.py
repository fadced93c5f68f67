import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import contextmanager

import duckdb
import pytest
from dagster import DagsterEventType, build_sensor_context
from dagster._core.storage.event_log import SqliteEventLogStorage

from cuda_errors.defs.assembly import definitions_for
from cuda_errors.defs.instance import open_instance
from cuda_errors.diagnose import diagnose_text
from cuda_errors.home import Home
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
def behind(tmp_path_factory, _published):
    return Behind(tmp_path_factory.mktemp("behind"), _published, threads=17)


@pytest.fixture
def home(behind, tmp_path):
    return behind.copy(tmp_path / "home")


@pytest.mark.parametrize("during", ["Cleaning", "Reading endings", "Building the marts", "Writing the report"])
def test_sigkill_leaves_a_whole_warehouse_and_the_next_refresh_ends_clean(behind, home, during):
    refresh = behind.start(home)
    refresh.wait_for(during)
    assert behind.kill(refresh, home) in {"old", "new"}


def test_workers_exit_when_their_refresh_is_killed(tmp_path):
    dump = write_topics(tmp_path / "dump.json", [topic(n) for n in range(1, 1100)])
    refresh = Forked("refresh", "--home", tmp_path / "home", dump, "--workers", 2)
    eventually(lambda: len(survivors(refresh.process.pid)) >= 3, "the workers to start")
    refresh.process.kill()
    refresh.finish()
    eventually(lambda: not survivors(refresh.process.pid), "the workers to exit")
    assert "FAILED: Interrupted" in cli("status", tmp_path / "home", "--check", status=1).stdout


def press_ctrl_c(behind, home, during):
    refresh = behind.start(home)
    refresh.wait_for(during)
    os.kill(refresh.process.pid, signal.SIGINT)
    status, message = refresh.finish()
    assert status == 1
    assert "Interrupted" in message
    assert "File " not in message
    assert tables(home) == behind.old


def test_ctrl_c_stops_without_a_traceback_early_or_late(behind, home):
    press_ctrl_c(behind, home, "Extracting")
    press_ctrl_c(behind, home, "Loading the warehouse")
    assert behind.assert_recovers(home) == "old"


def test_an_interrupted_inbox_run_shows_in_status_and_is_finished_after_a_restart(published):
    home = Home(published)

    def sense(definitions, cursor):
        context = build_sensor_context(instance, cursor, definitions=definitions)
        return definitions.resolve_sensor_def("inbox").evaluate_tick(context)

    write_topics(home.inbox / "a.json", [topic(13), topic(14)])
    with open_instance(home) as instance:
        cursor = sense(before_restart := definitions_for(home), None).cursor
        run = Forked("refresh", "--home", published)
        run.wait_for("Extracting")
        os.kill(run.process.pid, signal.SIGINT)
        run.finish()
        status = cli("status", published, "--check", status=1).stdout
        assert "FAILED: Interrupted" in status
        assert "Not published yet: 2 thread" in status
        assert not sense(before_restart, cursor).run_requests

        tick = sense(definitions_for(home), cursor)
        (request,) = tick.run_requests
        definitions_for(home).resolve_job_def("refresh").execute_in_process(request.run_config, instance=instance)
        assert rows(published, "SELECT count(*) FROM threads") == [(14,)]
        assert not sense(definitions_for(home), tick.cursor).run_requests


def find_no_room(behind, home, most_bytes):
    """A cap on file size fails writes as a full disk does, and needs no mount."""
    status, message = behind.start(home, largest_file=most_bytes).finish()
    assert status == 1
    assert "Traceback" not in message
    assert f"{home}: no room to write" in message or "Is the disk full?" in message
    assert not (home / "staging").exists()
    assert tables(home) == behind.old


def fail_to_record_steps(behind, home):
    store_event = SqliteEventLogStorage.store_event

    def refuse_steps(storage, event):
        if event.dagster_event_type is DagsterEventType.STEP_SUCCESS:
            raise sqlite3.OperationalError("database or disk is full")
        store_event(storage, event)

    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(SqliteEventLogStorage, "store_event", refuse_steps)
        message = cli("refresh", home, behind.dump, status=1).output
    assert "Is the disk full?\nNothing was published." in message
    assert "Stack Trace" not in message
    assert tables(home) == behind.old


def test_a_disk_that_fills_at_any_point_fails_with_a_message(behind, home):
    """Each attempt gets further than the last, from what that one left."""
    find_no_room(behind, home, 20_000)
    fail_to_record_steps(behind, home)
    find_no_room(behind, home, 1_500_000)
    assert behind.assert_recovers(home) == "old"


@contextmanager
def held(behind, home, holder_is):
    """Another process has the warehouse open while the block refreshes it, and keeps the build that it opened."""
    command = [sys.executable, "-c", HOLD, home / "warehouse.duckdb", holder_is]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "open\n"
        yield
        assert tables(home) == behind.new
        assert holder.communicate("count\n")[0] == "12\n"
    assert tables(home) == behind.new
    assert rows(home, "SELECT count(*) FROM builds") == [(2,)]


def test_two_refreshes_take_turns_while_readers_keep_getting_answers(behind, home):
    query, counts = "SELECT count(*), (SELECT threads FROM site_summary WHERE site = 'all') FROM threads", set()
    with held(behind, home, "reading"):
        first = behind.start(home)
        first.wait_for("Cleaning")
        second = behind.start(home)
        while second.process.is_alive():
            second.process.join(0.4)
            counts.update(rows(home, query))
            assert diagnose_text(OOM, home=home).errors[0].error_type == "cuda.out_of_memory"
        (first_status, _), (second_status, said) = first.finish(), second.finish()
    assert (first_status, second_status) == (0, 0)
    assert "Nothing has changed" in said
    assert counts == {(12, 12), (17, 17)}
    assert behind.assert_recovers(home) == "new"


def test_a_refresh_succeeds_while_another_process_writes_to_the_warehouse(behind, home):
    with held(behind, home, "writing"):
        cli("refresh", home, behind.dump, "--workers", 1)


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
