"""Leave each real error thread out, diagnose its opening post, and compare the answer with two baselines.

python -m benchmarks.diagnosis [--home DIR]     # without --home, it builds one from ../shared/corpus
"""

import argparse
import math
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import duckdb
import tantivy

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.answer import from_catalog, with_evidence
from cuda_errors.diagnose.evidence import Evidence
from cuda_errors.diagnose.log import read_text
from cuda_errors.diagnose.results import Diagnosis
from cuda_errors.home import Home
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors.search.layout import ThreadKey, words
from cuda_errors.store.database import open_warehouse

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"
# The game engine's forum has errors of its own, but they are not what `diagnose` is for.
FOLDERS = ("discourse/discuss.pytorch.org", "discourse/discourse.slicer.org", "stackexchange", "github")
FIXES, THREADS = 3, 5
CATCH_ALL = "other_code_change"


@dataclass(frozen=True)
class Thread:
    key: ThreadKey
    error: str | None
    """The primary error's type or, outside the catalogue, its signature."""
    is_catalogued: bool
    is_resolved: bool
    worked: frozenset[str]
    opening: str
    replies: str


def read_threads(db: duckdb.DuckDBPyConnection) -> list[Thread]:
    rows = db.execute(f"""
        SELECT site, thread_id, if(error_type = '{UNCLASSIFIED}', signature_id, error_type),
            error_type <> '{UNCLASSIFIED}', is_resolved IS TRUE, coalesce(worked, []), title, texts
        FROM thread_facts
        JOIN threads USING (site, thread_id)
        JOIN (SELECT site, thread_id, list(text ORDER BY post_number) AS texts FROM posts GROUP BY ALL)
            USING (site, thread_id)
        LEFT JOIN (
            SELECT site, thread_id, list(fix_type) AS worked FROM fix_evidence WHERE verdict = 'worked' GROUP BY ALL
        ) USING (site, thread_id)
        ORDER BY site, thread_id
    """).fetchall()
    return [
        Thread(
            (site, number), error, known, resolved, frozenset(worked), f"{title}\n\n{texts[0]}", "\n".join(texts[1:])
        )
        for site, number, error, known, resolved, worked, title, texts in rows
    ]


class PlainBm25:
    """tantivy's BM25 over the whole text of the resolved threads, queried with the whole opening post."""

    def __init__(self, threads: list[Thread]) -> None:
        self._threads = [thread for thread in threads if thread.is_resolved]
        fields = tantivy.SchemaBuilder().add_text_field("text", tokenizer_name="whitespace")
        self._index = tantivy.Index(fields.add_unsigned_field("place", stored=True).build())
        with self._index.writer(num_threads=1) as writer:
            for place, thread in enumerate(self._threads):
                document = tantivy.Document(text=" ".join(words(f"{thread.opening}\n{thread.replies}")))
                document.add_unsigned("place", place)
                writer.add_document(document)
        self._index.reload()

    def similar(self, thread: Thread) -> list[ThreadKey]:
        terms = [
            tantivy.Query.term_query(self._index.schema, "text", word) for word in sorted({*words(thread.opening)})
        ]
        searcher = self._index.searcher()
        query = tantivy.Query.boolean_query([(tantivy.Occur.Should, term) for term in terms])
        found = [
            self._threads[searcher.doc(hit)["place"][0]].key for _, hit in searcher.search(query, THREADS + 1).hits
        ]
        return [key for key in found if key != thread.key][:THREADS]


def diagnose_without(thread: Thread, db: duckdb.DuckDBPyConnection, home: Home) -> Diagnosis:
    catalog = Catalog.load(home.catalog)
    reading = from_catalog(read_text(thread.opening, catalog), catalog)
    return with_evidence(reading, Evidence(db, home, catalog, [thread.key]), root_only=True)


def our_fixes(diagnosis: Diagnosis, *, with_advice: bool) -> set[str]:
    """The counted fixes in their order; with advice, the catalogue's usual ones fill the places left."""
    if not diagnosis.errors:
        return set()
    root = diagnosis.errors[0]
    counted = [fix.fix_type for fix in root.fixes if not fix.usually_fails]
    return set(list(dict.fromkeys(counted + (list(root.advice.usual_fixes) if with_advice else [])))[:FIXES])


def commonest_fixes(others: list[Thread]) -> set[str]:
    counts = Counter(fix for thread in others for fix in sorted(thread.worked))
    return {fix for fix, _ in counts.most_common(FIXES)}


def report_fixes(title: str, cases: list[Thread], threads: list[Thread], answers: dict[ThreadKey, Diagnosis]) -> None:
    ours = [bool(case.worked & our_fixes(answers[case.key], with_advice=True)) for case in cases]
    counted = [bool(case.worked & our_fixes(answers[case.key], with_advice=False)) for case in cases]
    baseline = [bool(case.worked & commonest_fixes([one for one in threads if one is not case])) for case in cases]
    print(f"\nA fix that worked is among the first {FIXES}: {title}, n = {len(cases)}")
    for name, hits in (("diagnose", ours), ("  counted fixes alone", counted), ("commonest fixes", baseline)):
        print(f"  {name:24} {sum(hits):4}  {sum(hits) / max(len(cases), 1):.1%}")
    pairs = Counter(zip(ours, baseline, strict=True))
    wins, losses = pairs[True, False], pairs[False, True]
    print(f"  only diagnose {wins}, only the baseline {losses}; sign test p = {sign_test(wins, losses):.2g}")


def sign_test(wins: int, losses: int) -> float:
    tail = sum(math.comb(wins + losses, count) for count in range(min(wins, losses) + 1))
    return min(1.0, 2 * tail / 2 ** (wins + losses))


def report_threads(threads: list[Thread], answers: dict[ThreadKey, Diagnosis]) -> None:
    """A place left empty counts as a miss."""
    errors = {thread.key: thread.error for thread in threads}
    resolved = Counter(thread.error for thread in threads if thread.is_resolved)
    cases = [thread for thread in threads if thread.error and resolved[thread.error] > thread.is_resolved]
    bm25 = PlainBm25(threads)

    def ours(case: Thread) -> list[ThreadKey]:
        answer = answers[case.key]
        return [(found.site, found.thread_id) for found in (answer.errors[0] if answer.errors else answer).threads]

    print(f"\nThe first {THREADS} resolved threads share the error, where another such thread exists: n = {len(cases)}")
    for name, similar in (("diagnose", ours), ("plain BM25", bm25.similar)):
        shared = [sum(errors[key] == case.error for key in similar(case)[:THREADS]) for case in cases]
        places, some = sum(shared) / THREADS / len(cases), sum(map(bool, shared)) / len(cases)
        print(f"  {name:24} {places:.1%} of places; at least one in {some:.1%}")


def measure(home: Home) -> None:
    with open_warehouse(home) as db:
        threads = read_threads(db)
        answers = {thread.key: diagnose_without(thread, db, home) for thread in threads if thread.error}
    print(f"{len(threads)} threads, {len(answers)} with an error")
    fixed = [thread for thread in threads if thread.error and thread.worked]
    report_fixes("all errors", fixed, threads, answers)
    report_fixes("errors of the catalogue", [thread for thread in fixed if thread.is_catalogued], threads, answers)
    specific = [replace(thread, worked=thread.worked - {CATCH_ALL}) for thread in threads]
    cases = [thread for thread in specific if thread.error and thread.worked]
    report_fixes(f"all errors, not counting {CATCH_ALL}", cases, specific, answers)
    report_threads(threads, answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--home", help="a home that is already built")
    if given := parser.parse_args().home:
        measure(Home.locate(given))
    elif not CORPUS.is_dir():
        print("Skipped: ../shared/corpus, with the real threads, is absent.")
    else:
        with tempfile.TemporaryDirectory() as folder:
            paths = [str(CORPUS / name) for name in FOLDERS]
            refresh = [sys.executable, "-m", "cuda_errors", "refresh", "--home", folder, *paths]
            subprocess.run(refresh, check=True, stdout=sys.stderr)
            measure(Home.locate(folder))


if __name__ == "__main__":
    main()
