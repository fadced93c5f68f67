"""The raw store: everything imported or fetched, unchanged. Every table can be rebuilt from it alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import polars as pl

from cuda_errors.home import Home
from cuda_errors.store import manifest, publish, segments
from cuda_errors.store.atomic import PARTIAL_SUFFIX
from cuda_errors.store.corrections import erase_corrections
from cuda_errors.store.manifest import LOCATION, THREAD_KEY
from cuda_errors.store.raw_writer import RawWriter
from cuda_errors.store.segments import Location, Packed

_MOST_MANIFEST_FILES = 16
_MOST_SIGHTINGS_A_RECORD = 2.5


class KnownThread(NamedTuple):
    observed_at: datetime
    is_complete: bool
    post_count: int
    has_accepted: bool
    is_gone: bool


@dataclass(frozen=True)
class RawContents:
    threads: pl.DataFrame
    """A row for each thread to publish: key, `source`, `observed_at`, `content`, and `locations`.

    Its own copies come first, the latest leading, and then the replies that came apart from it.
    """
    removed: pl.DataFrame
    records: int
    superseded: int
    stray_replies: int
    """Replies whose thread has not been imported."""


class RawStore:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._manifest_folder = home.raw / "manifest"
        self._segment_folder = home.raw / "segments"

    def events(self) -> pl.DataFrame:
        return manifest.read(manifest.files(self._manifest_folder))

    @contextmanager
    def writer(self) -> Iterator[RawWriter]:
        """Commits when the block ends well. The caller holds the home's lock."""
        writer = RawWriter(self._manifest_folder, self._segment_folder, self.events())
        try:
            yield writer
            writer.commit()
        finally:
            writer.discard()

    def read(self, location: Location) -> Packed:
        return segments.read(self._segment_folder, location)

    def contents(self) -> RawContents:
        events = self.events()
        removed = manifest.removed(events)
        used = manifest.in_use(events).collect()
        threads = (
            used.lazy()
            .join(removed.lazy(), on=THREAD_KEY, how="anti", maintain_order="left")
            .group_by(THREAD_KEY)
            .agg(
                pl.col("source").first(),
                observed_at=pl.col("last_observed_at").first(),
                content=pl.col("content_hash").str.join(""),
                locations=pl.struct(LOCATION),
                is_stray=pl.col("part").first() != "",
            )
            .collect()
        )
        records = manifest.of_kind(events, manifest.SNAPSHOT).select(pl.col("content_hash").n_unique()).collect().item()
        return RawContents(
            threads=threads.filter(~pl.col("is_stray")).drop("is_stray").sort(THREAD_KEY),
            removed=removed,
            records=records,
            superseded=records - used.height,
            stray_replies=int(threads.filter("is_stray")["locations"].list.len().sum()),
        )

    def outranked_since(self, moment: datetime) -> int:
        """How many of the records stored since then add nothing to a later snapshot."""
        events = self.events()
        new = manifest.of_kind(events, manifest.SNAPSHOT).filter(pl.col("stored_at") >= moment.replace(tzinfo=None))
        used = manifest.in_use(events, among=new)
        return new.join(used, on="content_hash", how="anti").collect()["content_hash"].n_unique()

    def known_threads(self, site: str) -> dict[int, KnownThread]:
        events = self.events().filter(pl.col("site") == site)
        gone = set(manifest.removed(events)["thread_id"])
        own = manifest.in_use(events).filter(pl.col("part") == "").unique("thread_id", keep="first")
        rows = own.select("thread_id", "observed_at", "is_complete", "post_count", "has_accepted").collect().iter_rows()
        return {
            thread_id: KnownThread(observed_at.replace(tzinfo=UTC), complete, posts, accepted, thread_id in gone)
            for thread_id, observed_at, complete, posts, accepted in rows
        }

    def forgotten(self, site: str | None = None) -> set[int]:
        rows = manifest.of_kind(self.events(), manifest.FORGOTTEN).select(THREAD_KEY).collect().rows()
        return {thread_id for its_site, thread_id in rows if site in {None, its_site}}

    def unfinished_forgets(self) -> list[tuple[str, int]]:
        """Threads that an interrupted `forget` left here or in the warehouse. The next refresh removes them."""
        events = self.events()
        forgotten = set(manifest.of_kind(events, manifest.FORGOTTEN).select(THREAD_KEY).collect().rows())
        if not forgotten:
            return []
        held = manifest.of_kind(events, manifest.SNAPSHOT).select(THREAD_KEY).unique().collect().rows()
        published = publish.threads_of_last_build(self._home)
        return sorted(forgotten.intersection(held if published is None else held + published.rows()))

    def files_read(self) -> dict[str, tuple[str, str | None]]:
        """For each imported path, its stamp and the `--site` that it was last read with."""
        rows = manifest.of_kind(self.events(), manifest.FILE_READ).sort("stored_at")
        return {
            path: (stamp, site) for path, stamp, site in rows.select("origin", "file_stamp", "site").collect().rows()
        }

    def tidy(self) -> None:
        """Finish what a crash interrupted, erase forgotten threads, and merge the manifest's files."""
        for partial in self._manifest_folder.glob(f"*{PARTIAL_SUFFIX}"):
            partial.unlink()
        paths = manifest.files(self._manifest_folder)
        events = manifest.read(paths)
        segments.settle_partials(self._segment_folder, set(events["segment"].unique()))
        forgotten = manifest.of_kind(events, manifest.FORGOTTEN).select(THREAD_KEY).collect()
        erase_corrections(self._home, set(forgotten.rows()))
        is_snapshot = pl.col("event") == manifest.SNAPSHOT
        doomed = events.filter(is_snapshot).join(forgotten, on=THREAD_KEY, how="semi")
        for row in doomed.select(LOCATION).unique().iter_rows():
            segments.blank(self._segment_folder, Location(*row))
        sightings = events.filter(is_snapshot)["content_hash"]
        is_bloated = len(paths) > 1 and sightings.len() > _MOST_SIGHTINGS_A_RECORD * sightings.n_unique()
        if doomed.height or is_bloated or len(paths) > _MOST_MANIFEST_FILES:
            snapshots = events.filter(is_snapshot).join(forgotten, on=THREAD_KEY, how="anti")
            is_file = pl.col("event") == manifest.FILE_READ
            files = events.filter(is_file).sort("stored_at").unique("origin", keep="last")
            removals = events.filter(~is_snapshot & ~is_file).unique()
            manifest.replace(
                self._manifest_folder, paths, pl.concat([_first_and_last_sightings(snapshots), files, removals])
            )


def _first_and_last_sightings(snapshots: pl.DataFrame) -> pl.DataFrame:
    """Sightings of the same stored bytes in between decide nothing, and a daily dump would add them without end."""
    observed = pl.col("observed_at")
    ends = snapshots.filter((observed == observed.min().over(LOCATION)) | (observed == observed.max().over(LOCATION)))
    return ends.sort("stored_at").unique([*LOCATION, "origin", "observed_at"], keep="last")
