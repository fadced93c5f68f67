"""The Dagster instance that keeps a home's run history."""

import shutil
import socket
from contextlib import AbstractContextManager
from typing import Any

import dagster as dg
import psutil
import yaml
from dagster._core.storage.event_log import SqliteEventLogStorage
from sqlalchemy import Connection, Engine, create_engine, event

from cuda_errors.home import DAGSTER_SETTINGS, Home
from cuda_errors.pipeline import last_refresh
from cuda_errors.store import lock

WRITER_TAG = "cuda-errors/home"
"""On a run from the moment that it holds a home's lock."""
PROCESS_TAG = "cuda-errors/process"
"""On a run from before it waits for the lock."""

_UNFINISHED = [dg.DagsterRunStatus.NOT_STARTED, dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]


class History(SqliteEventLogStorage):
    """Keeps its connections open. The stock class makes an engine for every event, a quarter of a small refresh."""

    def __init__(self, base_dir: str, inst_data: Any = None) -> None:
        self._engines: dict[str, Engine] = {}
        super().__init__(base_dir, inst_data)

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "History":
        return cls(config_value["base_dir"], inst_data)

    def _connect(self, shard: str) -> AbstractContextManager[Connection]:  # type: ignore[override]
        if shard not in self._engines:
            with super()._connect(shard):  # makes the tables
                engine = self._engines[shard] = create_engine(self.conn_string_for_shard(shard) + "?timeout=30")
            # The files have a write-ahead log, so a power cut can lose the last events but cannot damage them.
            event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = NORMAL"))
        return self._engines[shard].begin()

    def has_table(self, table_name: str) -> bool:
        with self.index_connection() as connection:
            return connection.dialect.has_table(connection, table_name)

    def dispose(self) -> None:
        for engine in self._engines.values():
            engine.dispose()
        super().dispose()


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
    history = {"module": __name__, "class": "History", "config": {"base_dir": str(home.dagster / "history" / "runs")}}
    has_own_storage = "storage" in settings or "event_log_storage" in settings
    return dg.DagsterInstance.local_temp(str(home.dagster), {} if has_own_storage else {"event_log_storage": history})


def fail_killed_runs(instance: dg.DagsterInstance, home: Home) -> None:
    """Call with the lock held: any run that took it before is then dead, and would block the run queue for ever."""
    for run in instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED)):
        host, _, pid = run.tags.get(PROCESS_TAG, "").rpartition(":")
        died_waiting = host == socket.gethostname() and not psutil.pid_exists(int(pid))
        if died_waiting or run.tags.get(WRITER_TAG) == str(home.root):
            instance.report_run_failed(run, "This run was killed. The next refresh carries on from it.")
    if home.running_mark.exists():
        last_refresh.record(home, last_refresh.INTERRUPTED, succeeded=False)
        home.running_mark.unlink()
