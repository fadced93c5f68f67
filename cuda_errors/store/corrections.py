"""What people set by hand about a thread: a log of events in raw/, of which each thread's latest stands."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import msgspec
from filelock import FileLock

from cuda_errors.home import FORMAT_WITH_CORRECTIONS, Home
from cuda_errors.problems import UserError
from cuda_errors.store.atomic import write_atomically

if TYPE_CHECKING:
    import polars as pl

ThreadKey = tuple[str, int]


class _Event(msgspec.Struct, frozen=True, kw_only=True, tag_field="event", forbid_unknown_fields=True):
    site: str
    thread_id: int
    at: datetime = msgspec.field(default_factory=lambda: datetime.now(UTC))


class Correction(_Event, frozen=True, kw_only=True, tag="correction"):
    """None is a field that the person did not set."""

    outcome: str | None = None
    solution_post: int | None = None
    """0 says that there is none."""
    solution_post_id: str | None = None
    """That post's `source_post_id`. Off Discourse, its number moves when an earlier reply is found or deleted."""
    error_type: str | None = None
    """Empty says that there is none."""
    fixes: tuple[str, ...] | None = None
    said: dict[str, str | int | None] = {}
    """What we had read before anyone corrected it."""
    dealt: bool = False
    """The review page chose the thread at random."""


class _Undo(_Event, frozen=True, kw_only=True, tag="undo"):
    pass


_EVENT = msgspec.json.Decoder(Correction | _Undo)


def store_correction(home: Home, correction: Correction) -> None:
    """Replaces the thread's earlier correction whole. Does not wait for a refresh."""
    with _editing(home) as events:
        home.require_format(FORMAT_WITH_CORRECTIONS)
        events.append(correction)


def undo_correction(home: Home, site: str, thread_id: int) -> bool:
    """Returns whether there was one."""
    with _editing(home) as events:
        if stands := (site, thread_id) in _standing(events):
            events.append(_Undo(site=site, thread_id=thread_id))
    return stands


def erase_corrections(home: Home, threads: Collection[ThreadKey]) -> None:
    if any((event.site, event.thread_id) in threads for event in _events(home)):
        with _editing(home) as events:
            events[:] = [event for event in events if (event.site, event.thread_id) not in threads]


def corrections(home: Home) -> dict[ThreadKey, Correction]:
    """Those that stand. Takes no lock and writes nothing."""
    return _standing(_events(home))


def corrections_frame(home: Home) -> "pl.DataFrame":
    """Those that stand, in key order, with `at` in UTC and without `said`."""
    import polars as pl

    schema = pl.Schema(
        {
            "site": pl.String(),
            "thread_id": pl.Int64(),
            "at": pl.Datetime("us"),
            "outcome": pl.String(),
            "solution_post": pl.Int32(),
            "solution_post_id": pl.String(),
            "error_type": pl.String(),
            "fixes": pl.List(pl.String),
            "dealt": pl.Boolean(),
        }
    )
    standing = [correction for _, correction in sorted(corrections(home).items())]
    return pl.DataFrame({name: [getattr(correction, name) for correction in standing] for name in schema}, schema)


def _standing(events: list[Correction | _Undo]) -> dict[ThreadKey, Correction]:
    latest = {(event.site, event.thread_id): event for event in events}
    return {key: event for key, event in latest.items() if isinstance(event, Correction)}


def _events(home: Home) -> list[Correction | _Undo]:
    lines = home.corrections.read_bytes().splitlines() if home.corrections.is_file() else []
    events = []
    for number, line in enumerate(lines, start=1):
        try:
            events += [_EVENT.decode(line)] if line.strip() else []
        except ValueError as error:
            raise UserError(f"{home.corrections}: line {number} is damaged ({error}). Mend or delete it.") from error
    return events


@contextmanager
def _editing(home: Home) -> Iterator[list[Correction | _Undo]]:
    """The log has a lock of its own, as the home's may be held for minutes."""
    try:
        with FileLock(home.create().root / ".corrections.lock"):
            events = _events(home)
            before = list(events)
            yield events
            if events != before:
                write_atomically(home.corrections, msgspec.json.Encoder().encode_lines(events))
    except OSError as error:
        raise UserError(f"{home.corrections}: cannot be written: {error.strerror or error}") from error
