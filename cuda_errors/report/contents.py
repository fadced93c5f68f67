"""Read what the report shows. Each file under sql/ is one query, whatever the number of pages."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import ErrorType, error_types
from cuda_errors.marts.build import install_macros
from cuda_errors.marts.study import Study, narrow
from cuda_errors.schema.errors import ROLES
from cuda_errors.store.database import dict_rows

Row = dict[str, Any]
_SQL = Path(__file__).parent / "sql"


@dataclass(frozen=True)
class Contents:
    study: Study
    overall: dict[str, list[Row]]
    """The rows of each query under sql/overall/, by its name."""
    by_error: dict[str, dict[str, list[Row]]]
    """For each error type, its rows of each query under sql/by_error/."""
    wordings: dict[str, Row]
    """For each error type, what the filter box knows it by."""


def read_contents(db: duckdb.DuckDBPyConnection, study: Study, catalog: Catalog) -> Contents:
    db.execute("SET enable_progress_bar = false")
    narrow(db, study)
    db.execute("SET VARIABLE site = ?", [study.site])
    overall = {path.stem: _rows(db, path) for path in (_SQL / "overall").glob("*.sql")}
    paths = list((_SQL / "by_error").glob("*.sql"))
    by_error: dict[str, dict[str, list[Row]]] = defaultdict(lambda: {path.stem: [] for path in paths})
    for path in paths:
        for row in _rows(db, path):
            by_error[row["error_type"]][path.stem].append(row)
    return Contents(study, overall, by_error, {name: _wordings(entry) for name, entry in error_types(catalog).items()})


def _wordings(entry: ErrorType) -> Row:
    return {
        "standing": ROLES.index(entry.role),
        "messages": [wording for signature, others in entry.messages.items() for wording in (signature, *others)],
        "paraphrases": [wording for each in (entry.told | entry.paraphrases).values() for wording in each],
        "broad": entry.broad,
        "unless": entry.unless,
    }


def _rows(db: duckdb.DuckDBPyConnection, path: Path) -> list[Row]:
    sql = path.read_text(encoding="utf-8")
    install_macros(db, sql)
    return dict_rows(db, sql)
