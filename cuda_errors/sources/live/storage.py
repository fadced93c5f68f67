"""What a crawl writes: threads to the raw store, refusals to the quarantine, and only then its own state."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from cuda_errors.home import Home
from cuda_errors.sources.live.api import Response
from cuda_errors.sources.live.ledger import Checked, Held, Ledger, Wanted
from cuda_errors.sources.registry import describe
from cuda_errors.store.atomic import write_atomically
from cuda_errors.store.quarantine import Quarantine
from cuda_errors.store.raw import RawStore
from cuda_errors.store.raw_writer import RawWriter

T = TypeVar("T")

_CHECKPOINT_THREADS = 25
_CHECKPOINT_SECONDS = 10


@dataclass(frozen=True)
class Fetched:
    bundle: msgspec.Raw | dict[str, Any]
    """What the source's reader parses, with the responses' bytes untouched inside as `msgspec.Raw`."""
    response: Response
    """The first response that went into the bundle. It gives the origin and the fetch time."""
    fingerprint: int | None = None
    active_at: float | None = None
    """Both default to what the list said."""


class Scope(NamedTuple):
    """Which threads a source fetches."""

    kind: str
    site: str
    since: float
    is_part: bool


class CrawlState(msgspec.Struct):
    cursor: msgspec.Raw = msgspec.Raw(b"{}")
    """The client's own place in the source's lists."""
    checked: dict[int, Checked] = {}
    queue: dict[int, Wanted] = {}
    since: float = 0
    """The setting that the lists were read with."""


class Storage:
    def __init__(
        self, home: Home, scope: Scope, file: Path, writer: RawWriter, progress: Callable[[str], None]
    ) -> None:
        self._scope = scope
        self._writer = writer
        self._progress = progress
        self._quarantine = Quarantine(home)
        self._file = file
        state = self._decode(self._file.read_bytes() if self._file.is_file() else b"{}", CrawlState)
        if state.since != scope.since:
            state = CrawlState()
        self._cursor: Any = state.cursor
        self._unsaved = 0
        self._saved_at = time.monotonic()
        raw = RawStore(home)
        held = {
            thread_id: Held(known.observed_at.timestamp(), known.is_complete, known.has_accepted)
            for thread_id, known in raw.known_threads(scope.site).items()
            if not known.is_gone
        }
        self.ledger = Ledger(
            state.checked,
            state.queue,
            held,
            raw.forgotten(scope.site),
            since=scope.since,
            is_part=scope.is_part,
        )

    def cursor(self, shape: type[T]) -> T:
        self._cursor = self._decode(self._cursor, shape)
        return self._cursor

    def add(self, thread_id: int, fetched: Fetched) -> None:
        """Raises ValueError if the reader refuses the bundle."""
        record = describe(self._scope.kind, self._scope.site, msgspec.json.encode(fetched.bundle))
        if record.thread_id != thread_id:
            raise ValueError(f"the answer is about thread {record.thread_id}")
        response = fetched.response
        self._writer.add(record, origin=response.url, observed_at=response.requested_at)
        if (wanted := self.ledger.queue.get(thread_id)) and wanted.failures:
            self._quarantine.clear(self._place(thread_id))
        held = Held(response.requested_at.timestamp(), record.is_complete, record.has_accepted)
        self.ledger.settle(thread_id, held, fetched.fingerprint, fetched.active_at)
        self._unsaved += 1

    def remove(self, thread_id: int) -> None:
        if thread_id in self.ledger.held:
            self._writer.mark_gone(
                self._scope.site, thread_id, origin=self._place(thread_id), observed_at=datetime.now(UTC)
            )
        self._quarantine.clear(self._place(thread_id))
        self.ledger.drop(thread_id)
        self._unsaved += 1

    def set_aside(self, thread_id: int, cause: str) -> None:
        """The site still has the thread's text, so none is kept here, where `forget` would have to look for it."""
        self._quarantine.add(file=self._place(thread_id), position="live fetch", cause=cause)

    def refuse_row(self, url: str, number: int, cause: str) -> None:
        self._quarantine.add(file=url, position=f"row {number}", cause=cause)

    @property
    def checkpoint_is_due(self) -> bool:
        return self._unsaved >= _CHECKPOINT_THREADS or time.monotonic() - self._saved_at >= _CHECKPOINT_SECONDS

    def checkpoint(self) -> None:
        self._writer.commit()
        cursor, ledger = msgspec.Raw(msgspec.json.encode(self._cursor)), self.ledger
        state = CrawlState(cursor, ledger.checked, ledger.queue, ledger.since)
        write_atomically(self._file, msgspec.json.encode(state))
        self._unsaved, self._saved_at = 0, time.monotonic()

    def _place(self, thread_id: int) -> str:
        return f"{self._scope.site} thread {thread_id}"

    def _decode(self, saved: bytes, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(saved, type=shape)
        except ValueError as error:
            self._progress(f"{self._file} is damaged ({error}); listing the source afresh against the raw store")
            return shape()
