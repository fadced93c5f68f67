"""Read new and changed files into the raw store."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from cuda_errors import sources
from cuda_errors.home import SAMPLE_SITE, Home
from cuda_errors.model import Record
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.progress import Every
from cuda_errors.pipeline.user_files import files_under, origin_of, stamp
from cuda_errors.problems import UserError
from cuda_errors.store.quarantine import WHOLE_FILE, Quarantine, Refusal, as_text
from cuda_errors.store.raw import RawStore
from cuda_errors.store.raw_writer import RawWriter

log = logging.getLogger(__name__)

_RECORDS_A_COMMIT = 20_000
_REFUSALS_SHOWN = 10
_UNDATED = datetime.fromtimestamp(0, UTC)


@dataclass
class Imported:
    files_read: int = 0
    files_unchanged: int = 0
    records: int = 0
    quarantined: int = 0
    left_out: Counter[str] = field(default_factory=Counter)


def import_files(home: Home, options: Options) -> Imported:
    """Import the named paths and the inbox. Only a named path can fail: a stray file must not block the schedule."""
    store = RawStore(home)
    named, inbox = _plan(home, options)
    started = datetime.now(UTC)
    try:
        with store.writer() as writer:
            importer = _Importer(home, writer, options)
            problems = [importer.read_path(path, files) for path, files in named.items()]
            importer.read_path(home.inbox, inbox)
            imported = importer.imported
            if options.strict and imported.quarantined:
                raise UserError(
                    f"--strict: {imported.quarantined:,} refused, so nothing was imported. See {home.quarantine}"
                )
    finally:
        if home.quarantine.is_dir():
            Quarantine(home).tidy(store.forgotten())
    _log_summary(imported, store.outranked_since(started) if imported.records else 0, home)
    if any(problems):
        raise UserError("\n".join(filter(None, problems)))
    return imported


def has_unread_files(home: Home, options: Options) -> bool:
    """Whether `import_files` would open any file, or complain of an empty folder."""
    named, inbox = _plan(home, options)
    return not all(named.values()) or any(file.is_due for files in (*named.values(), inbox) for file in files)


class _File(NamedTuple):
    path: Path
    stamp: str
    site: str | None
    is_due: bool


def _plan(home: Home, options: Options) -> tuple[dict[Path, list[_File]], list[_File]]:
    """The files under each named path, and in the inbox. One that is read again keeps the site that it was given."""
    read_before = RawStore(home).files_read()

    def planned(path: Path, site: str | None, *, can_move: bool) -> _File:
        file_stamp = ":".join([stamp(path), *options.tags])
        last_stamp, last_site = read_before.get(origin_of(path), (None, None))
        if last_stamp != file_stamp or (can_move and site not in {None, last_site}):
            return _File(path, file_stamp, site, is_due=True)
        return _File(path, file_stamp, last_site, is_due=options.full or options.strict)

    named = {
        path: [planned(file, options.site, can_move=True) for file in files_under(path, home)]
        for path in map(Path, options.paths)
    }
    taken = {file.path for files in named.values() for file in files}
    # With paths named, --site speaks of those alone.
    inbox_site = None if named else options.site
    return named, [
        planned(file, inbox_site, can_move=False) for file in files_under(home.inbox, home) if file not in taken
    ]


def _log_summary(imported: Imported, outranked: int, home: Home) -> None:
    if imported.files_read or imported.files_unchanged:
        unchanged = f"; {imported.files_unchanged:,} unchanged" if imported.files_unchanged else ""
        log.info(
            "Imported %s record(s) from %s file(s)%s", f"{imported.records:,}", f"{imported.files_read:,}", unchanged
        )
    for reason, count in imported.left_out.most_common():
        log.info("Left out %s: %s", f"{count:,}", reason)
    if imported.quarantined:
        log.warning("%s refused in all; kept in %s", f"{imported.quarantined:,}", home.quarantine)
    if outranked:
        log.info("%s record(s) are stored, but add nothing to a later copy of their thread", f"{outranked:,}")


class _Importer:
    def __init__(self, home: Home, writer: RawWriter, options: Options) -> None:
        self._writer, self._options = writer, options
        self._quarantine = Quarantine(home)
        self._progress = Every(5)
        self.imported = Imported()

    def read_path(self, path: Path, files: list[_File]) -> str | None:
        """Import a path's files, and say why if none had anything for us."""
        causes = [self._read_file(file) for file in files]
        if not all(causes):
            return None
        if len(causes) == 1:
            return causes[0]
        return "\n  ".join(
            [f"{path}: nothing to import" + (":" if causes else ": the folder has no files"), *map(str, causes[:5])]
        )

    def _read_file(self, file: _File) -> str | None:
        if not file.is_due:
            self.imported.files_unchanged += 1
            return None
        origin = origin_of(file.path)
        self._quarantine.clear(origin)
        latest, usable, last_cause, failed = _UNDATED, False, "it holds no thread", None
        for item in self._items(file.path, file.site):
            if isinstance(item, Record):
                latest, usable = max(latest, item.latest_at or _UNDATED), True
                self._store(item, origin)
            elif isinstance(item, sources.Rejected):
                last_cause = f"every record was refused; {item.position}: {item.cause}"
                self._refuse(Refusal(origin, item.position, item.cause, as_text(item.excerpt)))
            elif isinstance(item, sources.LeftOut):
                last_cause = f"all that it holds is left out ({item.reason})"
                self.imported.left_out[item.reason] += 1
            elif isinstance(item, sources.NextFile):
                self._writer.date_file(latest)
                latest = _UNDATED
            elif isinstance(item, sources.Notice):
                log.warning("%s: %s", origin, item.message.removeprefix(f"{origin}: "))
            else:
                failed = item.removeprefix(f"{origin}: ")
                self._refuse(Refusal(origin, WHOLE_FILE, failed))
        self._writer.date_file(latest)
        if failed or not usable:
            return f"{origin}: {failed or last_cause}"
        self.imported.files_read += 1
        self._writer.mark_file_read(origin, stamp=file.stamp, site=file.site)
        if self._writer.pending >= _RECORDS_A_COMMIT and not self._options.strict:
            self._writer.commit()
        return None

    def _items(self, file: Path, site: str | None) -> Iterator[sources.Finding | str]:
        """The reader's items, then the cause as text if it gave up. Our own write errors do not pass through here."""
        try:
            for item in sources.read_file(file, site=site, tags=self._options.tags):
                is_sample = isinstance(item, Record) and item.site == SAMPLE_SITE
                yield sources.LeftOut("the invented sample, which `refresh` alone loads") if is_sample else item
        except UserError as error:
            yield str(error)
        except OSError as error:
            yield f"cannot be read: {error.strerror or error}"

    def _store(self, record: Record, origin: str) -> None:
        if self._writer.add(record, origin=origin):
            self.imported.records += 1
        else:
            self.imported.left_out["a forgotten thread"] += 1
        if self._progress.is_due():
            log.info("Importing: %s records so far, now in %s", f"{self.imported.records:,}", origin)

    def _refuse(self, refusal: Refusal) -> None:
        self._quarantine.append(refusal)
        self.imported.quarantined += 1
        if self.imported.quarantined <= _REFUSALS_SHOWN:
            log.warning("%s: %s: %s", refusal.file, refusal.position, refusal.cause)
