"""Read new and changed files into the raw store."""

import logging
from collections import Counter
from collections.abc import Iterator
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


def import_files(home: Home, options: Options) -> "Import":
    """Import the named paths and the inbox. Only a named path can fail: a stray file must not block the schedule."""
    store, started = RawStore(home), datetime.now(UTC)
    named, inbox = _plan(home, options)
    try:
        with store.writer() as writer:
            done = Import(home, writer, options)
            problems = [done.read_path(path, files) for path, files in named.items()]
            done.read_path(home.inbox, inbox)
            if options.strict and done.quarantined:
                raise UserError(
                    f"--strict: {done.quarantined:,} refused, so nothing was imported. See {home.quarantine}"
                )
    finally:
        if home.quarantine.is_dir():
            Quarantine(home).tidy(store.forgotten())
    if done.files_read or done.files_unchanged:
        unchanged = f"; {done.files_unchanged:,} unchanged" if done.files_unchanged else ""
        log.info("Imported %s record(s) from %s file(s)%s", f"{done.records:,}", f"{done.files_read:,}", unchanged)
    for reason, count in done.left_out.most_common():
        log.info("Left out %s: %s", f"{count:,}", reason)
    if done.quarantined:
        log.warning("%s refused in all; kept in %s", f"{done.quarantined:,}", home.quarantine)
    if done.records and (outranked := store.outranked_since(started)):
        log.info("%s record(s) are stored, but add nothing to a later copy of their thread", f"{outranked:,}")
    if any(problems):
        raise UserError("\n".join(filter(None, problems)))
    return done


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
    site = None if named else options.site
    return named, [planned(file, site, can_move=False) for file in files_under(home.inbox, home) if file not in taken]


class Import:
    """Reads files, and counts what it finds."""

    def __init__(self, home: Home, writer: RawWriter, options: Options) -> None:
        self._writer, self._options = writer, options
        self._quarantine = Quarantine(home)
        self._progress = Every(5)
        self.files_read = self.files_unchanged = self.records = self.quarantined = 0
        self.left_out: Counter[str] = Counter()

    def read_path(self, path: Path, files: list[_File]) -> str | None:
        """Import a path's files, and say why if none had anything for us."""
        causes = [self._read_file(file) for file in files]
        if not all(causes):
            return None
        heading = f"{path}: nothing to import:" + ("" if causes else " the folder has no files")
        return causes[0] if len(causes) == 1 else "\n  ".join([heading, *map(str, causes[:5])])

    def _read_file(self, file: _File) -> str | None:
        if not file.is_due:
            self.files_unchanged += 1
            return None
        origin = origin_of(file.path)
        self._quarantine.clear(origin)
        latest, usable, last_cause, failed = _UNDATED, False, "it holds no thread", None
        for item in self._items(file):
            if isinstance(item, Record):
                latest, usable = max(latest, item.latest_at or _UNDATED), True
                if self._writer.add(item, origin=origin):
                    self.records += 1
                else:
                    self.left_out["a forgotten thread"] += 1
                if self._progress.is_due():
                    log.info("Importing: %s records so far, now in %s", f"{self.records:,}", origin)
            elif isinstance(item, sources.Rejected):
                last_cause = f"every record was refused; {item.position}: {item.cause}"
                self._refuse(Refusal(origin, item.position, item.cause, as_text(item.excerpt)))
            elif isinstance(item, sources.LeftOut):
                last_cause = f"all that it holds is left out ({item.reason})"
                self.left_out[item.reason] += 1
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
        self.files_read += 1
        self._writer.mark_file_read(origin, stamp=file.stamp, site=file.site)
        if self._writer.pending >= _RECORDS_A_COMMIT and not self._options.strict:
            self._writer.commit()
        return None

    def _items(self, file: _File) -> Iterator[sources.Finding | str]:
        """The reader's items, then the cause as text if it gave up. Our own write errors do not pass through here."""
        try:
            for item in sources.read_file(file.path, site=file.site, tags=self._options.tags):
                is_sample = isinstance(item, Record) and item.site == SAMPLE_SITE
                yield sources.LeftOut("the invented sample, which `refresh` alone loads") if is_sample else item
        except UserError as error:
            yield str(error)
        except OSError as error:
            yield f"cannot be read: {error.strerror or error}"

    def _refuse(self, refusal: Refusal) -> None:
        self._quarantine.append(refusal)
        self.quarantined += 1
        if self.quarantined <= _REFUSALS_SHOWN:
            log.warning("%s: %s: %s", refusal.file, refusal.position, refusal.cause)
