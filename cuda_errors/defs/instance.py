"""The Dagster instance that keeps a home's run history."""

import os
import shutil
import socket

import dagster as dg
import psutil
import yaml

from cuda_errors.home import DAGSTER_SETTINGS, Home
from cuda_errors.pipeline import last_refresh
from cuda_errors.store import lock

WRITER_TAG = "cuda-errors/home"
"""On a run from the moment that it holds a home's lock."""
PROCESS_TAG = "cuda-errors/process"
"""On a run from before it waits for the lock."""

_UNFINISHED = [dg.DagsterRunStatus.NOT_STARTED, dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]


def open_instance(home: Home) -> dg.DagsterInstance:
    """Creates it aside and moves it in, because one that is killed while making its tables never opens."""
    if not (home.dagster / "dagster.yaml").is_file():
        with lock.writing(home):
            folder = home.dagster if home.dagster.exists() else home.dagster.with_suffix(".partial")
            shutil.rmtree(home.dagster.with_suffix(".partial"), ignore_errors=True)
            folder.mkdir(exist_ok=True)
            shutil.copyfile(DAGSTER_SETTINGS, folder / "dagster.yaml")
            with dg.DagsterInstance.from_config(str(folder)) as instance:
                _ = instance.run_storage, instance.event_log_storage, instance.schedule_storage
            folder.replace(home.dagster)
    settings = yaml.safe_load((home.dagster / "dagster.yaml").read_bytes()) or {}
    folder = home.dagster / "history" / "runs"
    history = {"module": "cuda_errors.defs.history", "class": "History", "config": {"base_dir": str(folder)}}
    has_own_storage = "storage" in settings or "event_log_storage" in settings
    return dg.DagsterInstance.local_temp(str(home.dagster), {} if has_own_storage else {"event_log_storage": history})


def tag_process(instance: dg.DagsterInstance, run: dg.DagsterRun) -> None:
    instance.add_run_tags(run.run_id, {PROCESS_TAG: f"{socket.gethostname()}:{os.getpid()}"})


def fail_killed_runs(instance: dg.DagsterInstance, home: Home) -> None:
    """Call with the lock held: any run that took it before is then dead, and would block the run queue for ever."""
    for run in instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED)):
        host, _, pid = run.tags.get(PROCESS_TAG, "").rpartition(":")
        died_waiting = host == socket.gethostname() and not psutil.pid_exists(int(pid))
        if died_waiting or run.tags.get(WRITER_TAG) == str(home.root):
            instance.report_run_failed(run, "This run was killed. The next refresh carries on from it.")
    if last_refresh.running_mark(home).exists():
        last_refresh.record(home, last_refresh.INTERRUPTED, succeeded=False)
        last_refresh.running_mark(home).unlink()
