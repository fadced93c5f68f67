"""Append to the raw store. Nothing counts as stored until `commit` returns."""

import hashlib
from bisect import bisect_right
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
import polars as pl

from cuda_errors.model import Record
from cuda_errors.problems import UserError
from cuda_errors.store import manifest, segments
from cuda_errors.store.segments import Location

_ROWS_A_FRAME = 20_000


class RawWriter:
    def __init__(self, manifest_folder: Path, segment_folder: Path, events: pl.DataFrame) -> None:
        self._manifest_folder, self._segment_folder = manifest_folder, segment_folder
        self._forgotten = set(manifest.of_kind(events, manifest.FORGOTTEN).select(manifest.THREAD_KEY).collect().rows())
        self._stored = manifest.of_kind(events, manifest.SNAPSHOT).sort("content_hash", "stored_at").collect().rechunk()
        self._segment: segments.SegmentWriter | None = None
        self._rows: list[dict[str, Any]] = []
        self._dated: list[pl.DataFrame] = []
        self._undated: list[pl.DataFrame] = []
        self._first_undated = 0
        self.pending = 0

    def add(self, record: Record, *, origin: str, observed_at: datetime | None = None) -> bool:
        """Store a record, unless its thread is forgotten. One without `observed_at` waits for `date_file`."""
        if (record.site, record.thread_id) in self._forgotten:
            return False
        content_hash = _content_hash(record)
        location = self._stored_copy(content_hash) or self._append(record.body)
        fields = msgspec.structs.asdict(record)
        del fields["body"], fields["future_at"]
        self._log(
            manifest.SNAPSHOT,
            origin,
            observed_at=observed_at,
            content_hash=content_hash,
            **fields,
            **location._asdict(),
        )
        return True

    def date_file(self, observed_at: datetime) -> None:
        """Date the records added since the last call: a dump's time is known only at its end."""
        self._dated += [
            frame.with_columns(pl.col("observed_at").fill_null(_naive(observed_at))) for frame in self._undated
        ]
        self._undated.clear()
        for row in self._rows[self._first_undated :]:
            row["observed_at"] = row.get("observed_at") or observed_at
        self._first_undated = len(self._rows)

    def mark_file_read(self, origin: str, *, stamp: str, site: str | None) -> None:
        self._log(manifest.FILE_READ, origin, file_stamp=stamp, site=site)

    def mark_gone(self, site: str, thread_id: int, *, origin: str, observed_at: datetime) -> None:
        self._log(manifest.GONE, origin, site=site, thread_id=thread_id, observed_at=observed_at)

    def mark_forgotten(self, site: str, thread_id: int) -> None:
        self._forgotten.add((site, thread_id))
        self._log(manifest.FORGOTTEN, "forget", site=site, thread_id=thread_id)

    def commit(self) -> None:
        if not self.pending:
            return
        self._pack_rows()
        events = pl.concat(self._dated + self._undated).with_columns(stored_at=pl.lit(_naive(datetime.now(UTC))))
        if self._segment:
            self._segment.sync()
        # From here the manifest may list the segment, so only recovery may decide to remove it.
        segment, self._segment = self._segment, None
        self._dated, self._undated, self.pending = [], [], 0
        manifest.write(self._manifest_folder, events)
        if segment:
            segment.finish()

    def discard(self) -> None:
        if self._segment:
            self._segment.discard()

    def _log(self, event: str, origin: str, **fields: Any) -> None:
        self._rows.append({"event": event, "origin": origin, **fields})
        self.pending += 1
        if len(self._rows) >= _ROWS_A_FRAME:
            self._pack_rows()

    def _pack_rows(self) -> None:
        columns = {name: [row.get(name) for row in self._rows] for name in manifest.SCHEMA}
        self._undated.append(pl.DataFrame(columns, manifest.SCHEMA))
        self._rows, self._first_undated = [], 0

    def _append(self, body: bytes) -> Location:
        self._segment = self._segment or segments.SegmentWriter(self._segment_folder)
        return self._segment.append(body)

    def _stored_copy(self, content_hash: str) -> Location | None:
        """Where these bytes already are, so that a dump imported daily does not fill the disk."""
        row = bisect_right(self._stored["content_hash"], content_hash) - 1
        if row < 0 or self._stored.item(row, "content_hash") != content_hash:
            return None
        location = Location(*(self._stored.item(row, name) for name in manifest.LOCATION))
        try:
            return location if segments.read(self._segment_folder, location).unpack() else None
        except UserError:
            return None


def _content_hash(record: Record) -> str:
    """Blind to the JSON's layout, so that a file saved with other line ends holds the same snapshots."""
    digest = hashlib.sha256(f"{record.source}\0{record.site}\0{record.thread_id}\0".encode())
    try:
        digest.update(msgspec.json.format(record.body, indent=-1))
    except msgspec.DecodeError:
        digest.update(record.body)
    return digest.hexdigest()[:32]


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
