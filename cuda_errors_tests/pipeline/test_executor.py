import signal
import sys
import threading
import time

import pytest

from cuda_errors.home import Home
from cuda_errors.pipeline import stages
from cuda_errors.pipeline.executor import map_batches
from cuda_errors.pipeline.lake import Lake
from cuda_errors.problems import UserError
from cuda_errors_tests.homes import cli, lake_rows, topic, update_lake, write_topics
from cuda_errors_tests.pipeline.dying import square_or_die
from cuda_errors_tests.processes import free_port, running


def squares(marker):
    batches = [(number, str(marker)) for number in range(9)]
    return list(map_batches(square_or_die, batches, count=9, workers=2, scheduler=None))


def test_the_batches_of_a_killed_worker_run_again_in_order(tmp_path, caplog):
    assert squares(tmp_path / "died-once") == [number * number for number in range(9)]
    assert "worker was killed" in caplog.text


def test_workers_that_keep_dying_end_in_a_message(tmp_path):
    with pytest.raises(UserError, match="fewer --workers"):
        squares(tmp_path / "no-folder" / "never-written")


def test_a_dask_cluster_that_loses_a_worker_builds_the_same_tables(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed", reason="the dask extra is not installed")
    monkeypatch.setattr(stages, "THREADS_A_PART", 20)
    dump = write_topics(tmp_path / "dump.json", [topic(n, "Reduce the batch size.", day=n) for n in range(1, 81)])
    local = update_lake(tmp_path / "local", dump, workers=2)

    port, dask = free_port(), [sys.executable, "-m", "dask"]
    address = f"tcp://127.0.0.1:{port}"
    local_only = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = [
        *dask,
        "worker",
        address,
        *local_only,
        "--no-nanny",
        "--nthreads",
        "2",
        "--local-directory",
        str(tmp_path),
    ]
    with (
        running([*dask, "scheduler", "--port", str(port), *local_only]),
        running([*worker, "--name", "doomed"]) as doomed,
        running([*worker, "--name", "survivor"]),
        distributed.Client(address, timeout=120, set_as_default=False) as client,
    ):
        client.wait_for_workers(2, timeout=120)
        (doomed_address,) = (
            key for key, info in client.scheduler_info()["workers"].items() if info["name"] == "doomed"
        )

        def kill_when_busy():
            while not client.processing().get(doomed_address):
                time.sleep(0.02)
            doomed.kill()

        threading.Thread(target=kill_when_busy, daemon=True).start()
        cli("refresh", tmp_path / "dask", dump, "--scheduler", address)
        assert doomed.poll() == -signal.SIGKILL, "the refresh ended before the worker had a batch"
    assert lake_rows(Lake(Home(tmp_path / "dask"))) == lake_rows(local)
