"""Add what the warehouse knows to a diagnosed error."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

import duckdb
from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.cohort import InCommon, gather
from cuda_errors.diagnose.fix_titles import fix_titles
from cuda_errors.diagnose.ranking import rank_fixes, rank_moves, supports
from cuda_errors.diagnose.results import DiagnosedError
from cuda_errors.diagnose.steps import Support
from cuda_errors.extract import Environment
from cuda_errors.extract.errors import ErrorMention
from cuda_errors.home import SAMPLE_SITE, Home
from cuda_errors.problems import UserError
from cuda_errors.search.layout import ThreadKey, filler_words, words
from cuda_errors.search.reader import Phrase, ThreadIndex
from cuda_errors.search.summaries import ThreadSummary, summarise, thread_filter
from cuda_errors.store.database import sql_text

THREADS = 5
_FEW_THREADS = 3
_SHARED_WORDS = 0.75
"""A thread found by words alone must hold this share of them, weighed by rarity."""
_SHARED_PAIRS = 0.6
_RESOLVED_BONUS = 1.2
_TEXT_CANDIDATES = 200
_MOST_PAIRS = 16
_MOST_WORDS = 40
_CONTEXT = 600
_EXCEPTION_CLASS = re.compile(r"^[\w.]+: (?=\S+ \S+ \S)")
_VARIABLE_PART = re.compile(r"(?<![^ ])[^ ]*[/0-9][^ ]*")


class Evidence:
    """An open warehouse and its index. Threads in `left_out` are treated as absent."""

    def __init__(
        self, db: duckdb.DuckDBPyConnection, home: Home, catalog: Catalog, left_out: Collection[ThreadKey] = ()
    ) -> None:
        self._db, self._catalog, self._left_out = db, catalog, left_out
        self.notes: list[str] = []
        real = f"SELECT 1 FROM threads WHERE site <> {sql_text(SAMPLE_SITE)} LIMIT 1"
        self.is_real = bool(db.execute(real).fetchall())
        self._index: ThreadIndex | None = None
        try:
            self._index = ThreadIndex.of_warehouse(db, home) if self.is_real else None
        except UserError as error:
            # A refresh in a folder that holds nothing else would have no threads to build from.
            alone = f"The search index is missing: {home.warehouse} was copied without the search folder beside it."
            self.notes.append(f"Threads were not matched by their words. {error if home.raw.is_dir() else alone}")

    def support(
        self, error: DiagnosedError, mention: ErrorMention, environment: Environment, text: str
    ) -> tuple[DiagnosedError, list[Support]]:
        cohort = gather(self._db, self._catalog, mention, environment, self._left_out)
        match, fixes = rank_fixes(self._db, cohort, fix_titles(self._catalog))
        around = text[max(0, mention.span_start - _CONTEXT) : mention.span_start]
        phrases = _phrases(f"{mention.message} {' '.join(reversed(around.splitlines()))}")
        resolved = self._closest(cohort.resolved, phrases, THREADS)
        unresolved = self._closest(cohort.unresolved, phrases, _FEW_THREADS - len(resolved))
        error = replace(error, match=match, fixes=fixes, version_moves=rank_moves(cohort))
        if not resolved and (by_text := self._sharing_message(mention.message, unresolved)):
            error = replace(error, threads_matched_by="text")
            resolved = [key for key, is_resolved in by_text.items() if is_resolved][:THREADS]
            unresolved += [key for key, is_resolved in by_text.items() if not is_resolved]
            unresolved = unresolved[: max(0, _FEW_THREADS - len(resolved))]
        found = summarise(self._db, resolved + unresolved)
        error = replace(error, threads=found[: len(resolved)], unresolved_threads=found[len(resolved) :])
        return error, supports(cohort, fixes, match)

    def similar_to_text(self, text: str) -> list[ThreadSummary]:
        """For a text with no error in it."""
        phrases = _phrases(text.strip()[-_CONTEXT:])
        return summarise(self._db, list(self._sharing(phrases, phrases, _SHARED_WORDS, ()))[:THREADS])

    def _closest(self, candidates: dict[ThreadKey, InCommon], phrases: list[Phrase], limit: int) -> list[ThreadKey]:
        """By what they share with the set-up, then by their words, then newest first."""
        if limit <= 0 or not candidates:
            return []
        least = list(candidates.values())[:limit][-1].closeness
        contenders = [key for key, in_common in candidates.items() if in_common.closeness >= least]
        ranked = self._index.best(phrases, 10 * limit, among=contenders) if self._index else {}
        return sorted(contenders, key=lambda key: (-candidates[key].closeness, -ranked.get(key, 0)))[:limit]

    def _sharing_message(self, message: str, known: Collection[ThreadKey]) -> dict[ThreadKey, bool]:
        """Goes by pairs of words, as any long log holds the single words of most messages."""
        # People often leave the exception's class out, and their paths and numbers differ.
        stretches = [words(part) for part in _VARIABLE_PART.split(_EXCEPTION_CLASS.sub("", message))]
        pairs = [pair for stretch in stretches for pair in pairwise(stretch)][:_MOST_PAIRS]
        phrases = _phrases(message)
        return self._sharing([*phrases, *pairs], pairs or phrases, _SHARED_PAIRS, known)

    def _sharing(
        self, scoring: Sequence[Phrase], wanted: Sequence[Phrase], share: float, known: Collection[ThreadKey]
    ) -> dict[ThreadKey, bool]:
        """Threads that hold a share of `wanted`, best first, each with whether it is resolved."""
        if self._index is None or not wanted:
            return {}
        scores = self._index.best(scoring, _TEXT_CANDIDATES)
        candidates = {key for key in scores if key[0] != SAMPLE_SITE} - {*known, *self._left_out}
        keys = self._index.covering(wanted, share, candidates)
        rows = self._db.execute(f"SELECT site, thread_id, is_resolved FROM resolutions WHERE {thread_filter(keys)}")
        found = {(site, number): resolved for site, number, resolved in rows.fetchall() if (site, number) in keys}
        order = sorted(found, key=lambda key: (-scores[key] * (_RESOLVED_BONUS if found[key] else 1), key))
        return {key: found[key] for key in order}


def _phrases(text: str) -> list[Phrase]:
    distinct = [word for word in dict.fromkeys(words(text)) if not word.isdigit() and word not in filler_words()]
    return [(word,) for word in distinct[:_MOST_WORDS]]
