"""Dagster's event log in its usual files, with their connections kept open.

The stock class makes an engine for every event, which cost a quarter of a small refresh.
"""

from contextlib import AbstractContextManager
from typing import Any

from dagster._core.storage.event_log import SqliteEventLogStorage
from sqlalchemy import Connection, Engine, create_engine, event


class History(SqliteEventLogStorage):
    def __init__(self, base_dir: str, inst_data: Any = None) -> None:
        self._engines: dict[str, Engine] = {}
        super().__init__(base_dir, inst_data)

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "History":
        return cls(config_value["base_dir"], inst_data)

    def run_connection(self, run_id: Any = None) -> AbstractContextManager[Connection]:
        if run_id not in self._engines:
            with super().run_connection(run_id):  # makes the tables
                engine = self._engines[run_id] = create_engine(self.conn_string_for_shard(run_id) + "?timeout=30")
            # The files have a write-ahead log, so a power cut can lose the last events but cannot damage them.
            event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = NORMAL"))
        return self._engines[run_id].begin()

    def index_connection(self) -> AbstractContextManager[Connection]:
        return self.run_connection("index")

    def has_table(self, table_name: str) -> bool:
        with self.index_connection() as connection:
            return connection.dialect.has_table(connection, table_name)

    def dispose(self) -> None:
        for engine in self._engines.values():
            engine.dispose()
        super().dispose()
