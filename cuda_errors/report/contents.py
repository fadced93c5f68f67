"""Read what the report shows. Each file under sql/ is one query, whatever the number of pages."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from cuda_errors.marts.build import install_macros
from cuda_errors.problems import UserError
from cuda_errors.schema.marts import ALL_SITES
from cuda_errors.store.database import dict_rows

Row = dict[str, Any]
_SQL = Path(__file__).parent / "sql"


@dataclass(frozen=True)
class Contents:
    site: str
    overall: dict[str, list[Row]]
    """The rows of each query under sql/overall/, by its name."""
    by_error: dict[str, dict[str, list[Row]]]
    """For each error type, its rows of each query under sql/by_error/."""


def read_contents(db: duckdb.DuckDBPyConnection, site: str) -> Contents:
    sites = [name for (name,) in db.execute("SELECT site FROM site_summary ORDER BY site").fetchall()]
    if site not in (ALL_SITES, *sites):
        raise UserError(f"The warehouse has no site {site!r}. It has: {', '.join(sites)}.")
    db.execute("SET enable_progress_bar = false")
    db.execute("SET VARIABLE site = ?", [site])
    overall = {path.stem: _rows(db, path) for path in (_SQL / "overall").glob("*.sql")}
    paths = list((_SQL / "by_error").glob("*.sql"))
    by_error: dict[str, dict[str, list[Row]]] = defaultdict(lambda: {path.stem: [] for path in paths})
    for path in paths:
        for row in _rows(db, path):
            by_error[row["error_type"]][path.stem].append(row)
    return Contents(site, overall, by_error)


def _rows(db: duckdb.DuckDBPyConnection, path: Path) -> list[Row]:
    sql = path.read_text(encoding="utf-8")
    install_macros(db, sql)
    return dict_rows(db, sql)
