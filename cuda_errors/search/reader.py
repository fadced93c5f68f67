"""Score threads against words.

A word scores its rarity once for each field that holds it. tantivy's own BM25 is not used because its statistics
count replaced documents, so that an updated index would rank differently from a fresh one.
"""

import math
import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
from tantivy import Index, Occur, Query

from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.search.layout import ThreadKey, key_text, open_index, parse_key

Phrase = tuple[str, ...]
"""One word, or several that must stand together."""

_FIELD_WEIGHTS = {"title": 2.0, "question": 1.0, "replies": 0.5}
_OPENING = ("title", "question")
_LOCK = ".tantivy-meta.lock"


class ThreadIndex:
    def __init__(self, index: Index) -> None:
        self._schema = index.schema
        self._searcher = index.searcher()
        self._rarities: dict[Phrase, float] = {}

    @classmethod
    def of_warehouse(cls, db: duckdb.DuckDBPyConnection, home: Home) -> "ThreadIndex":
        """The index that was published with this open warehouse."""
        latest = db.execute("SELECT build_id FROM builds ORDER BY built_at DESC LIMIT 1").fetchall()
        folder = home.search / latest[0][0] if latest else home.search
        try:
            if os.access(folder, os.W_OK) and os.access(folder / _LOCK, os.W_OK):
                return cls(open_index(folder))
            # tantivy writes a lock file even to read. Once opened, the files need their links no more.
            with TemporaryDirectory(ignore_cleanup_errors=True) as links:
                for path in folder.iterdir():
                    if path.suffix != ".lock":
                        Path(links, path.name).symlink_to(path)
                return cls(open_index(Path(links)))
        except (ValueError, OSError) as error:
            if not (home.raw.is_dir() or folder.exists()):
                raise UserError(
                    f"{home.warehouse} was copied without its search index. "
                    f"To search by words, copy the folder search/{folder.name} of its home too."
                ) from error
            raise UserError(
                f"{folder}: the search index is missing or damaged. Rebuild it with `cuda-errors refresh --full`."
            ) from error

    def best(
        self,
        phrases: Sequence[Phrase],
        limit: int,
        *,
        required: Sequence[Phrase] = (),
        among: Collection[ThreadKey] | None = None,
    ) -> dict[ThreadKey, float]:
        """The best threads with any of `phrases` and all of `required`, with their scores, best first."""
        filters = [self._anywhere(phrase, _FIELD_WEIGHTS) for phrase in required]
        if among is not None:
            filters.append(self._among(among))
        return self._top(_narrowed(self._scoring(phrases), filters), limit, weight="brevity")

    def covering(self, phrases: Sequence[Phrase], share: float, among: Collection[ThreadKey]) -> set[ThreadKey]:
        """Those threads whose title or question holds at least this share of the phrases, weighed by rarity."""
        clauses = [
            (Occur.Should, Query.const_score_query(self._anywhere(phrase, _OPENING), self._rarity(phrase)))
            for phrase in phrases
        ]
        scores = self._top(_narrowed(clauses, [self._among(among)]), len(among))
        least = share * sum(map(self._rarity, phrases))
        return {key for key, score in scores.items() if score >= least}

    def _among(self, keys: Collection[ThreadKey]) -> Query:
        return Query.term_set_query(self._schema, "key", [key_text(key) for key in keys])

    def _scoring(self, phrases: Sequence[Phrase]) -> list[tuple[Occur, Query]]:
        return [
            (Occur.Should, Query.const_score_query(self._in_field(phrase, field), weight * self._rarity(phrase)))
            for phrase in phrases
            for field, weight in _FIELD_WEIGHTS.items()
        ]

    def _rarity(self, phrase: Phrase) -> float:
        """BM25's inverse document frequency, in 64ths, which add up exactly in any order."""
        if phrase not in self._rarities:
            found = self._searcher.search(self._anywhere(phrase, _OPENING), 1, count=True).count  # type: ignore[attr-defined]
            rarity = math.log(1 + (self._searcher.num_docs - found + 0.5) / (found + 0.5))
            self._rarities[phrase] = math.ceil(64 * rarity) / 64
        return self._rarities[phrase]

    def _anywhere(self, phrase: Phrase, fields: Iterable[str]) -> Query:
        return Query.boolean_query([(Occur.Should, self._in_field(phrase, field)) for field in fields])

    def _in_field(self, phrase: Phrase, field: str) -> Query:
        if len(phrase) == 1:
            return Query.term_query(self._schema, field, phrase[0], "basic")
        return Query.phrase_query(self._schema, field, list(phrase))

    def _top(self, query: Query, limit: int, *, weight: str | None = None) -> dict[ThreadKey, float]:
        """Fetches past the limit until the score drops, so that ties fall by site and thread id."""
        limit = max(1, min(limit, self._searcher.num_docs))
        fetch = 2 * limit
        while True:
            hits = self._searcher.search(query, fetch, count=False, weight_by_field=weight).hits
            cutoff = hits[limit - 1][0] if len(hits) >= limit else 0
            if len(hits) < fetch or hits[-1][0] < cutoff:
                break
            fetch *= 8
        scored = [(-score, parse_key(self._searcher.doc(place)["key"][0])) for score, place in hits if score >= cutoff]
        return {key: -score for score, key in sorted(scored)[:limit]}


def _narrowed(scoring: list[tuple[Occur, Query]], filters: list[Query]) -> Query:
    unscored = [(Occur.Must, Query.const_score_query(query, 0.0)) for query in filters]
    return Query.boolean_query([(Occur.Must, Query.boolean_query(scoring)), *unscored])
