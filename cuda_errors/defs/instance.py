"""The Dagster instance that keeps a home's run history."""

import os
import shutil
import socket

import dagster as dg
import psutil

from cuda_errors.home import DAGSTER_SETTINGS, Home
from cuda_errors.store import lock

WRITER_TAG = "cuda-errors/home"
"""On a run from the moment that it holds a home's lock."""
PROCESS_TAG = "cuda-errors/process"
"""On a run from before it waits for the lock."""

_UNFINISHED = [dg.DagsterRunStatus.NOT_STARTED, dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]


def seed_instance(home: Home) -> None:
    """Create the instance aside and move it in, because one that is killed while making its tables never opens."""
    if (home.dagster / "dagster.yaml").is_file():
        return
    with lock.writing(home):
        if not home.dagster.exists():
            partial = home.dagster.with_suffix(".partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            shutil.copyfile(DAGSTER_SETTINGS, partial / "dagster.yaml")
            with dg.DagsterInstance.from_config(str(partial)) as instance:
                _ = instance.run_storage, instance.event_log_storage, instance.schedule_storage
            partial.replace(home.dagster)
        elif not (home.dagster / "dagster.yaml").is_file():
            shutil.copyfile(DAGSTER_SETTINGS, home.dagster / "dagster.yaml")


def open_instance(home: Home) -> dg.DagsterInstance:
    seed_instance(home)
    return dg.DagsterInstance.from_config(str(home.dagster))


def fail_killed_runs(instance: dg.DagsterInstance, home: Home, *, but: str | None = None) -> None:
    """Call with the lock held: any other run that took it is then dead, and would block the run queue for ever."""
    for run in instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED)):
        host, _, pid = run.tags.get(PROCESS_TAG, "").rpartition(":")
        died_waiting = host == socket.gethostname() and not psutil.pid_exists(int(pid))
        if run.run_id != but and (died_waiting or run.tags.get(WRITER_TAG) == str(home.root)):
            instance.report_run_failed(run, "This run was killed. The next refresh carries on from it.")


def tag_process(instance: dg.DagsterInstance, run_id: str) -> None:
    instance.add_run_tags(run_id, {PROCESS_TAG: f"{socket.gethostname()}:{os.getpid()}"})
