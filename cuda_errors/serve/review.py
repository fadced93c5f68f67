"""Deal threads at random for a person to check, and count how often that person agrees with us."""

from collections.abc import Callable, Mapping

import duckdb

from cuda_errors.marts.build import install_macros
from cuda_errors.report.contents import Row
from cuda_errors.schema.resolutions import RESOLVED_OUTCOMES
from cuda_errors.store.corrections import Correction, ThreadKey
from cuda_errors.store.database import dict_rows

_AGREES: dict[str, Callable[[Correction], bool | None]] = {
    "Resolved or not": lambda it: (it.outcome in RESOLVED_OUTCOMES) == (it.said["outcome"] in RESOLVED_OUTCOMES),
    "The exact outcome": lambda it: it.outcome == it.said["outcome"],
    "The solution post, where either of us names one": lambda it: (
        it.solution_post == it.said["solution_post"] if it.solution_post or it.said["solution_post"] else None
    ),
    "The error, where either of us names one": lambda it: (
        it.error_type == it.said["error_type"] if it.error_type or it.said["error_type"] else None
    ),
}


def deal(
    db: duckdb.DuckDBPyConnection, corrections: Mapping[ThreadKey, Correction], site: str, count: int
) -> list[ThreadKey]:
    """The next threads of a shuffle that no reload or refresh changes.

    One that someone corrected of their own accord stays in the deck: leaving out the known mistakes would flatter us.
    """
    reviewed = {key for key, correction in corrections.items() if correction.dealt}
    deck = db.execute(
        """SELECT site, thread_id FROM threads JOIN resolutions USING (site, thread_id)
        WHERE ? IN (site, 'all') AND post_count > 1 AND outcome <> 'unknown'
        ORDER BY md5(site || ' ' || thread_id) LIMIT ?""",
        [site, len(reviewed) + count],
    ).fetchall()
    return [key for key in deck if key not in reviewed][:count]


def agreement(db: duckdb.DuckDBPyConnection, corrections: Mapping[ThreadKey, Correction], site: str) -> list[Row]:
    """Over dealt threads alone, against what we said before any correction."""
    reviews = [each for each in corrections.values() if each.dealt and each.said and site in (each.site, "all")]
    figures = "SELECT *, ratio(k, n) AS share, wilson_low(k, n) AS share_low, wilson_high(k, n) AS share_high"
    install_macros(db, figures)
    rows = []
    for question, agrees in _AGREES.items():
        verdicts = [verdict for verdict in map(agrees, reviews) if verdict is not None]
        [row] = dict_rows(db, f"{figures} FROM (SELECT {sum(verdicts)} AS k, {len(verdicts)} AS n)")
        rows.append({"question": question, **row})
    return rows
