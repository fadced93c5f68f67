"""The offline HTML report."""

import shutil
from pathlib import Path

import duckdb
from filelock import FileLock

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.marts.study import Study
from cuda_errors.problems import UserError
from cuda_errors.report.contents import read_contents
from cuda_errors.report.pages import write_pages
from cuda_errors.schema.marts import ALL_SITES
from cuda_errors.store.atomic import PARTIAL_SUFFIX
from cuda_errors.store.database import open_warehouse

__all__ = ["write_report"]


def write_report(
    home: Home, *, site: str = ALL_SITES, since: str | None = None, until: str | None = None, family: str | None = None
) -> Path:
    """Replace the home's report with one of the published warehouse, and return its first page."""
    study = Study(site=site, since=since, until=until, family=family)
    # A lock of its own, so that `report` does not wait for a long refresh.
    with open_warehouse(home) as db, FileLock(home.root / ".report.lock"):
        try:
            contents = read_contents(db, study, Catalog.load(home.catalog))
        except (duckdb.CatalogException, duckdb.BinderException) as error:
            raise UserError(
                f"{home.warehouse}: lacks what the report reads; `cuda-errors refresh --full` rebuilds it. {error}"
            ) from error
        new = home.report.with_name(home.report.name + PARTIAL_SUFFIX)
        old = home.report.with_name(f"{home.report.name}.old{PARTIAL_SUFFIX}")
        _clear_up(home.report, new, old)
        try:
            write_pages(contents, new)
            if home.report.exists():
                home.report.rename(old)
            new.rename(home.report)
        finally:
            _clear_up(home.report, new, old)
    return home.report / "index.html"


def _clear_up(report: Path, new: Path, old: Path) -> None:
    """Leave one whole report and nothing else, wherever the last writer stopped."""
    if old.exists() and not report.exists():
        old.rename(report)
    for leftover in (new, old):
        if leftover.is_dir() and not leftover.is_symlink():
            shutil.rmtree(leftover)
        else:
            leftover.unlink(missing_ok=True)
