"""The raw store's log of events, and which snapshots of a thread count."""

import io
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from cuda_errors.model import CLOCK_SLACK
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
        "outline": pl.String,
    }
)
_NO_OUTLINE = pl.lit(None, pl.String).alias("outline")
# Between copies that nothing else dates, the one with fewer posts is the later: posts are seldom undeleted.
_AGE = [pl.col("as_of"), pl.col("observed_at"), pl.col("is_complete"), -pl.col("post_count"), pl.col("has_accepted")]


def files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.parquet"))


def read(paths: Iterable[Path]) -> pl.DataFrame:
    return pl.concat([pl.DataFrame(schema=SCHEMA), *map(_read_file, paths)])


def _read_file(path: Path) -> pl.DataFrame:
    try:
        events = pl.read_parquet(path.read_bytes())
        return events.select(SCHEMA.names() if "outline" in events else [*SCHEMA.names()[:-1], _NO_OUTLINE])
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


def snapshots(events: pl.DataFrame) -> pl.LazyFrame:
    """Each sighting of a record, with `as_of`: the time at which the site is known to have looked so.

    That is the fetch, or for a file the record's own last event. A file's date is a guess: it may collect old copies.
    """
    present = pl.col("stored_at") + CLOCK_SLACK
    own = pl.when(pl.col("latest_at") <= present).then("latest_at")
    # Earlier releases let one time in the future date a whole file. Year 1970 is a file with no usable time.
    is_dated = pl.col("observed_at").is_between(pl.datetime(1971, 1, 1), present)
    by_neighbours = pl.coalesce(own.max().over("origin", "stored_at"), pl.col("stored_at").dt.truncate("1d"))
    return (
        of_kind(events, SNAPSHOT)
        .with_columns(
            observed_at=pl.when(is_dated).then("observed_at").otherwise(by_neighbours),
            is_fetched=pl.col("origin").str.contains("^https?://"),
        )
        .with_columns(as_of=pl.when("is_fetched").then("observed_at").otherwise(pl.coalesce(own, "observed_at")))
    )


def in_use(events: pl.DataFrame, among: pl.LazyFrame | None = None) -> pl.LazyFrame:
    """The snapshots that add up to each thread, or each of those `among`: the latest first, in any order of arrival."""
    seen = snapshots(events) if among is None else snapshots(events).join(among, on=THREAD_KEY, how="semi")
    is_own = pl.col("part") == ""
    # A file edited without moving a timestamp would tie with its own earlier self.
    is_as_last_read = pl.col("stored_at") == pl.col("stored_at").max().over("origin", *THREAD_KEY, "part", *_AGE)
    whole_fetch = pl.when(is_own & pl.col("is_fetched") & pl.col("is_complete")).then("observed_at")
    is_not_replaced = (pl.col("observed_at") >= whole_fetch.max().over(THREAD_KEY)).fill_null(True)
    outline = pl.coalesce("outline", pl.when(is_own).then("content_hash"), pl.lit(""))
    return (
        seen.filter(is_as_last_read, is_not_replaced)
        .drop("event", "origin", "file_stamp", "latest_at")
        .with_columns(outline=outline, last_observed_at=pl.col("observed_at").max().over(THREAD_KEY))
        .sort(is_own, *_AGE, "content_hash", "stored_at", descending=True)
        .filter(pl.col("source") == pl.col("source").first().over(THREAD_KEY))
        .unique("content_hash", keep="first", maintain_order=True)
        .unique([*THREAD_KEY, "part", "outline"], keep="first", maintain_order=True)
    )


def removed(events: pl.DataFrame) -> pl.DataFrame:
    """Threads that are forgotten, or were found gone no earlier than they are known to have been there."""
    seen = snapshots(events).filter(pl.col("part") == "").select(*THREAD_KEY, seen_at="as_of")
    gone = (
        of_kind(events, GONE)
        .join(seen, on=THREAD_KEY, how="left")
        .group_by(THREAD_KEY)
        .agg(is_gone=(pl.col("observed_at").max() >= pl.col("seen_at").max()).fill_null(True))
        .filter("is_gone")
    )
    return pl.concat([gone.select(THREAD_KEY), of_kind(events, FORGOTTEN).select(THREAD_KEY)]).unique().collect()
