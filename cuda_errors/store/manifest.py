"""The raw store's log of events, and the choice between snapshots that follows from it."""

import io
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from cuda_errors.problems import UserError
from cuda_errors.store.atomic import write_atomically

SNAPSHOT, GONE, FORGOTTEN, FILE_READ = "snapshot", "gone", "forgotten", "file_read"
THREAD_KEY = ["site", "thread_id"]
LOCATION = ["segment", "offset", "length"]
_TIME: Any = pl.Datetime("us")
SCHEMA = pl.Schema(
    {
        "event": pl.String,
        "origin": pl.String,
        "stored_at": _TIME,
        "site": pl.String,
        "thread_id": pl.Int64,
        "observed_at": _TIME,
        "source": pl.String,
        "part": pl.String,
        "latest_at": _TIME,
        "is_complete": pl.Boolean,
        "post_count": pl.Int64,
        "has_accepted": pl.Boolean,
        "content_hash": pl.String,
        "segment": pl.String,
        "offset": pl.Int64,
        "length": pl.Int64,
        "file_stamp": pl.String,
    }
)
_MERITS = ["observed_at", "is_complete", "post_count", "has_accepted", "latest_at"]
_PRECEDENCE = [*_MERITS, "content_hash", "stored_at"]


def files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.parquet"))


def read(paths: Iterable[Path]) -> pl.DataFrame:
    return pl.concat([pl.DataFrame(schema=SCHEMA), *map(_read_file, paths)])


def _read_file(path: Path) -> pl.DataFrame:
    try:
        return pl.read_parquet(path.read_bytes(), columns=SCHEMA.names())
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise UserError(
            f"{path}: this part of the raw store's manifest is damaged ({error}). Restore it from a backup."
        ) from error


def write(folder: Path, events: pl.DataFrame) -> None:
    buffer = io.BytesIO()
    events.write_parquet(buffer)
    write_atomically(folder / f"{uuid.uuid4().hex}.parquet", buffer.getvalue())


def replace(folder: Path, old: list[Path], events: pl.DataFrame) -> None:
    """A crash half way leaves some events twice, which changes nothing that is read from them."""
    write(folder, events)
    for path in old:
        path.unlink()


def of_kind(events: pl.DataFrame, kind: str) -> pl.LazyFrame:
    return events.lazy().filter(pl.col("event") == kind)


def winners(events: pl.DataFrame) -> pl.LazyFrame:
    """The winning snapshot of each part of each thread, whatever the order of arrival."""
    # A file edited without moving a timestamp would tie with its own earlier self.
    is_as_last_read = pl.col("stored_at") == pl.col("stored_at").max().over("origin", *THREAD_KEY, "part", *_MERITS)
    snapshots = of_kind(events, SNAPSHOT).filter(is_as_last_read).drop("event", "origin", "file_stamp")
    return snapshots.sort(_PRECEDENCE).unique([*THREAD_KEY, "part"], keep="last")


def removed(events: pl.DataFrame) -> pl.DataFrame:
    """Threads that are forgotten, or were found gone no earlier than they were last seen."""
    seen = of_kind(events, SNAPSHOT).filter(pl.col("part") == "").select(*THREAD_KEY, seen_at="observed_at")
    gone = (
        of_kind(events, GONE)
        .join(seen, on=THREAD_KEY, how="left")
        .group_by(THREAD_KEY)
        .agg(is_gone=(pl.col("observed_at").max() >= pl.col("seen_at").max()).fill_null(True))
        .filter("is_gone")
    )
    return pl.concat([gone.select(THREAD_KEY), of_kind(events, FORGOTTEN).select(THREAD_KEY)]).unique().collect()
