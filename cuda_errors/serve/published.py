"""What the server keeps between requests, for as long as the warehouse's file stays the same."""

from contextlib import suppress
from functools import cached_property

import duckdb

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.marts.study import Study
from cuda_errors.problems import UserError
from cuda_errors.report.contents import Row, read_contents
from cuda_errors.report.pages import pages
from cuda_errors.store.database import dict_rows, open_warehouse


class Published:
    """Holds the file open, so that each request's own connection finds DuckDB's cache warm."""

    def __init__(self, home: Home) -> None:
        self._home, self._stamp = home, _stamp(home)
        self._db: duckdb.DuckDBPyConnection | None = None
        self.facts: Row = {"study": Study(), "build": None, "sites": [], "reported": set()}
        """What any page may show."""
        # Without a warehouse a paste is still diagnosed, and the other pages name the fault themselves.
        with suppress(UserError, duckdb.Error):
            db = self._db = open_warehouse(home)
            db.execute("SET memory_limit = '1GB'")
            sites = db.execute("SELECT site FROM site_summary WHERE site <> 'all' ORDER BY site").fetchall()
            self.facts |= {
                "build": next(iter(dict_rows(db, "FROM builds ORDER BY built_at DESC LIMIT 1")), None),
                "sites": [site for (site,) in sites],
                "reported": {error for (error,) in db.execute("SELECT error_type FROM error_summary").fetchall()},
            }

    def current(self) -> "Published":
        """Call it while no other connection is open: they share the open file, and would hide a new build."""
        if self._db and self._stamp == _stamp(self._home):
            return self
        self.close()
        return Published(self._home)

    def close(self) -> None:
        if self._db:
            self._db.close()

    @cached_property
    def report_pages(self) -> dict[str, tuple[str, Row]]:
        with open_warehouse(self._home) as db:
            return pages(read_contents(db, Study(), Catalog.load(self._home.catalog)))


def _stamp(home: Home) -> tuple[int, int] | None:
    with suppress(OSError):
        status = home.warehouse.stat()
        return status.st_ino, status.st_mtime_ns
    return None
