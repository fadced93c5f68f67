"""The warehouse's threads about one error, and how close each is to the set-up at hand."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import duckdb

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import dotted, numbers
from cuda_errors.catalog.errors import signature_aliases
from cuda_errors.extract import Environment
from cuda_errors.extract.errors import ErrorMention
from cuda_errors.home import SAMPLE_SITE
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.search.layout import ThreadKey
from cuda_errors.store.database import sql_text

# These are mistakes in the user's code, the same on any GPU and release.
_PORTABLE_FAMILIES = ("tensor.", "autograd.")
_CANDIDATES = 2000
_CLOSEST = "message DESC, gpu DESC, pytorch DESC, cuda DESC"


class InCommon(NamedTuple):
    """What a thread shares with the paste, besides the error's type."""

    message: bool = False
    gpu: bool = False
    pytorch: bool = False
    cuda: bool = False

    def covers(self, other: "InCommon") -> bool:
        return all(mine or not wanted for mine, wanted in zip(self, other, strict=True))

    @property
    def closeness(self) -> int:
        return 8 * self.message + 4 * self.gpu + 2 * self.pytorch + self.cuda


class Trial(NamedTuple):
    """One remedy's verdict in one thread."""

    fix_type: str
    verdict: str
    posted_at: datetime
    url: str
    sentence: str
    author: str | None
    license: str | None
    subtype: str | None
    is_firm: bool
    remedy: str | None
    thread: ThreadKey
    in_common: InCommon


class Move(NamedTuple):
    component: str
    direction: str
    to_version: str
    url: str


@dataclass(frozen=True)
class Cohort:
    """Threads whose primary error is this one. Invented threads are never among them."""

    names: dict[str, str]
    """The words for each field of `InCommon` that the paste can be matched on."""
    sizes: dict[InCommon, int]
    trials: list[Trial]
    """Closest first, then the firmest, then the newest."""
    moves: list[Move]
    resolved: dict[ThreadKey, InCommon]
    unresolved: dict[ThreadKey, InCommon]


def gather(
    db: duckdb.DuckDBPyConnection,
    catalog: Catalog,
    error: ErrorMention,
    environment: Environment,
    left_out: Collection[ThreadKey],
) -> Cohort:
    signatures = [error.signature_id]
    signatures += [old for old, new in signature_aliases(catalog).items() if new == error.signature_id]
    same_message = f"signature_id IN ({', '.join(map(sql_text, signatures))})"
    same_error = same_message if error.error_type == UNCLASSIFIED else f"error_type = {sql_text(error.error_type)}"
    stated = Environment() if error.error_type.startswith(_PORTABLE_FAMILIES) else environment
    pytorch, cuda = (dotted(numbers(version)[:2]) for version in (stated.pytorch_version, stated.cuda_version))
    others = "".join(f" AND (site, thread_id) <> ({sql_text(site)}, {number})" for site, number in left_out)
    db.execute(f"""
        CREATE OR REPLACE TEMP TABLE cohort AS
        SELECT site, thread_id, is_resolved IS TRUE AS resolved, created_at, {same_message} AS message,
            (gpu = {sql_text(stated.gpu or "")}) IS TRUE AS gpu,
            starts_with(pytorch_version || '.', '{pytorch}.') IS TRUE AS pytorch,
            starts_with(cuda_version || '.', '{cuda}.') IS TRUE AS cuda
        FROM thread_facts LEFT JOIN thread_environments USING (site, thread_id)
        WHERE {same_error} AND site <> {sql_text(SAMPLE_SITE)} {others}
    """)
    names = {"gpu": stated.gpu, "pytorch": pytorch and f"PyTorch {pytorch}", "cuda": cuda and f"CUDA {cuda}"}
    sizes = db.execute("SELECT count(*), message, gpu, pytorch, cuda FROM cohort GROUP BY ALL").fetchall()
    return Cohort(
        names={field: name for field, name in names.items() if name},
        sizes={InCommon(*flags): count for count, *flags in sizes},
        trials=_trials(db) if sizes else [],
        moves=_moves(db) if sizes else [],
        resolved=_candidates(db, "resolved"),
        unresolved=_candidates(db, "NOT resolved"),
    )


def _trials(db: duckdb.DuckDBPyConnection) -> list[Trial]:
    # A warehouse of an earlier release does not say how firm its evidence is, so none of it counts as firm.
    columns = {column[0] for column in db.execute("FROM fix_evidence LIMIT 0").description}
    firmness = "is_firm, remedy" if "is_firm" in columns else "false AS is_firm, NULL"
    rows = db.execute(f"""
        SELECT fix_type, verdict, posted_at, url, sentence, author, license, fix_subtype, {firmness},
            site, thread_id, message, gpu, pytorch, cuda
        FROM fix_evidence JOIN cohort USING (site, thread_id)
        WHERE verdict <> 'suggested'
        ORDER BY {_CLOSEST}, is_firm DESC, evidence IS NOT DISTINCT FROM 'one_of_several', posted_at DESC, url, fix_type
    """).fetchall()
    return [Trial._make((*row[:-6], row[-6:-4], InCommon._make(row[-4:]))) for row in rows]


def _moves(db: duckdb.DuckDBPyConnection) -> list[Move]:
    rows = db.execute(f"""
        SELECT component, direction, to_version, url
        FROM thread_version_moves JOIN cohort USING (site, thread_id) JOIN posts USING (site, thread_id, post_number)
        WHERE resolved
        ORDER BY {_CLOSEST}, posts.created_at DESC, url, component
    """).fetchall()
    return [Move(*row) for row in rows]


def _candidates(db: duckdb.DuckDBPyConnection, condition: str) -> dict[ThreadKey, InCommon]:
    rows = db.execute(f"""
        SELECT site, thread_id, message, gpu, pytorch, cuda FROM cohort WHERE {condition}
        ORDER BY {_CLOSEST}, created_at DESC, site, thread_id LIMIT {_CANDIDATES}
    """).fetchall()
    return {(site, thread_id): InCommon(*flags) for site, thread_id, *flags in rows}
