"""Write a build's index, reworking only the threads whose text has changed since the previous one."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import duckdb
import tantivy

from cuda_errors.search import reuse
from cuda_errors.search.layout import KEY_SQL, create_index, open_index, spaced
from cuda_errors.store.database import sql_text

HEAD_CHARACTERS = 4000
TAIL_CHARACTERS = 2000
POSTS_A_THREAD = 200
_FINGERPRINTS = "threads.parquet"
_BATCH = 2000
_WRITER_BYTES = 48_000_000

# Block ends stand in for the text, which is slow to read and changes without `content_hash` when cleaning does.
_FINGERPRINT_SQL = """
    SELECT site, thread_id, threads.rowid AS position, hash(content_hash, title, post_count, extent) AS fingerprint
    FROM threads
    LEFT JOIN (SELECT site, thread_id, sum(span_end)::BIGINT AS extent FROM post_blocks GROUP BY ALL)
    USING (site, thread_id)
"""
# A long log keeps its start and its end, where the error is.
_POST_TEXT_SQL = f"""
    CASE WHEN strlen(text) <= {HEAD_CHARACTERS + TAIL_CHARACTERS} OR length(text) <= {HEAD_CHARACTERS + TAIL_CHARACTERS}
    THEN text ELSE left(text, {HEAD_CHARACTERS}) || ' ' || right(text, {TAIL_CHARACTERS}) END
"""


def build_index(db: duckdb.DuckDBPyConnection, target: Path, previous: Path | None) -> int:
    """Index the warehouse's threads in the new folder `target`, leaving `previous` as it is. Returns their number."""
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir(parents=True)
    current = sql_text(target / _FINGERPRINTS)
    db.execute(f"COPY ({_FINGERPRINT_SQL}) TO {current} (FORMAT parquet)")
    pending = f"read_parquet({current}) AS current"
    files = reuse.verified_files(previous) if previous else {}
    if previous and files and _can_update(db, previous, pending):
        known = reuse.share_files(files, previous, target)
        pending += f" ANTI JOIN {_fingerprints(previous)} USING (site, thread_id, fingerprint)"
        index = open_index(target)
    else:
        known, index = {}, create_index(target)
    writer = index.writer(_WRITER_BYTES, num_threads=1)
    for key, document in _documents(db, pending):
        if known:
            writer.delete_documents_by_term("key", key)
        writer.add_document(document)
    writer.commit()
    writer.wait_merging_threads()
    index.reload()
    reuse.seal(target, known)
    return index.searcher().num_docs


def _fingerprints(folder: Path) -> str:
    return f"read_parquet({sql_text(folder / _FINGERPRINTS)}) AS previous"


def _can_update(db: duckdb.DuckDBPyConnection, previous: Path, current: str) -> bool:
    """Deleting only hides a document, so start afresh when a thread has left or hidden ones outnumber the rest."""
    segments = json.loads((previous / "meta.json").read_text())["segments"]
    hidden = sum(segment["deletes"]["num_deleted_docs"] for segment in segments if segment.get("deletes"))
    if 2 * hidden > sum(segment["max_doc"] for segment in segments):
        return False
    departed = f"SELECT 1 FROM {_fingerprints(previous)} ANTI JOIN {current} USING (site, thread_id) LIMIT 1"
    return not db.execute(departed).fetchall()


def _documents(db: duckdb.DuckDBPyConnection, pending: str) -> Iterator[tuple[str, tantivy.Document]]:
    """Threads are read in stored order, a batch at a time, so that a batch's posts lie close together."""
    db.execute(
        "CREATE OR REPLACE TEMP TABLE search_pending AS "
        f"SELECT site, thread_id, position FROM {pending} ORDER BY position"
    )
    [(count,)] = db.execute("SELECT count(*) FROM search_pending").fetchall()
    for start in range(0, count, _BATCH):
        yield from _batch(db, f"(FROM search_pending WHERE rowid >= {start} AND rowid < {start + _BATCH})")
    db.execute("DROP TABLE search_pending")


def _batch(db: duckdb.DuckDBPyConnection, batch: str) -> Iterator[tuple[str, tantivy.Document]]:
    titles = db.execute(f"SELECT {KEY_SQL}, title FROM threads SEMI JOIN {batch} USING (site, thread_id)").fetchall()
    posts: dict[str, list[tuple[int, str]]] = {key: [] for key, _ in titles}
    wanted = f"""
        SELECT posts.rowid AS row FROM posts SEMI JOIN {batch} USING (site, thread_id)
        WHERE post_number <= {POSTS_A_THREAD} OR is_accepted
    """
    # Naming the rows spares DuckDB from unpacking the text of every post.
    [(rows,)] = db.execute(f"SELECT string_agg(row::VARCHAR, ',') FROM ({wanted})").fetchall()
    texts = f"SELECT {KEY_SQL}, post_number, {_POST_TEXT_SQL} FROM posts WHERE rowid IN ({rows or -1})"
    for key, number, text in db.execute(texts).fetchall():
        posts[key].append((number, text))
    for key, title in titles:
        yield key, _document(key, title, [text for _, text in sorted(posts[key])])


def _document(key: str, title: str, posts: list[str]) -> tantivy.Document:
    document = tantivy.Document()
    document.add_text("key", key)
    document.add_text("title", spaced(title))
    document.add_text("question", spaced(posts[0]) if posts else "")
    document.add_text("replies", "\n".join(map(spaced, posts[1:])))
    document.add_float("brevity", _brevity(len(posts[0]) if posts else 0))
    return document


def _brevity(question_length: int) -> float:
    """tantivy multiplies a score by log2(2 + this): 2 for the shortest question, down to 1.3 for the longest."""
    return 2 ** (1 + 2500 / (2500 + question_length)) - 2
