"""Pair each thread that may be trained on with its label."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.resolve.conversation import Clause, Conversation, Post, conversations
from cuda_errors.resolve.inputs import lines
from cuda_errors.schema import CLEANED_TABLES, MENTION_TABLES, Frames
from cuda_errors.store.database import connect
from evaluation.labels import Label, Span, labelled_set, locate, own_labels, test_addresses
from evaluation.threads import Address, address, read_corpus, tables
from evaluation.written import written_threads

_MOST_POSTS, _MOST_CHARACTERS, _SHORT = 40, 9_000, 700


@dataclass
class Example:
    thread: Conversation
    label: Label

    @property
    def report(self) -> Post | None:
        return self.thread.post(self.label.verdict_post)

    @property
    def solution(self) -> Post | None:
        return self.thread.post(self.label.solution_post)

    @property
    def weight(self) -> float:
        if self.label.stem is not None and self.label.misleading:
            # Real successes are seldom taken back. If oblique relapses weighed fully, any later remark would be one.
            return 2 if self.thread.posts[-1].cues & {"relapse", "persists"} else 0.25
        if self.label.is_written:
            return 0.45 if self.repeats > 1 or self.label.stem is not None else 0.6
        return 1 if self.label.is_clear else 0.6

    @property
    def repeats(self) -> int:
        """Short written threads cost little and hold the rare cases, so an epoch has them twice."""
        is_short = sum(len(post.text) for post in self.thread.posts) < _SHORT
        return 2 if self.label.is_written and self.label.stem is None and is_short else 1

    def clauses(self, spans: list[Span]) -> list[Clause]:
        return [
            clause
            for number, start, end in spans
            if (post := self.thread.post(number))
            for clause in post.clauses
            if min(clause.end, end) - max(clause.start, start) >= min(5, end - start, clause.end - clause.start)
        ]


def training_tables(data: Path) -> list[tuple[Frames, list[Label]]]:
    """Our labels, overruled by those of the labelled sets, which were read with more care; and the written threads."""
    labels = {label.key: label for label in own_labels()}
    sets = ("forum-outcomes", "github-outcomes", "answer-remedies", "real-fixes")
    given = [(address(row["url"]), row) for name in sets for row in labelled_set(data, name)]
    wanted = (labels.keys() | {key for key, _ in given}) - test_addresses(data)
    threads = {key: thread for thread in read_corpus(data) if (key := (thread.site, thread.thread_id)) in wanted}
    frames = tables(threads.values())
    texts = {row[:3]: row[3] for row in frames["posts"].select("site", "thread_id", "post_number", "text").rows()}
    for key, row in given:
        if key in threads and (key in labels or "resolved" in row):
            label = labels.setdefault(key, Label(site=key[0], thread_id=key[1], state="open"))
            _overrule(label, row)
            number = label.solution_post or 0
            label.remedy += [
                span for words in row.get("keys", ()) for span in locate(words, number, texts.get((*key, number), ""))
            ]
    return [(frames, [labels[key] for key in threads if key in labels]), written_threads("train")]


def corrected_tables(root: Path, tested: set[Address]) -> tuple[Frames, list[Label]]:
    """The threads of a home whose ending a person set, as its warehouse has them since."""
    with connect(Home.locate(root).warehouse, read_only=True) as db:
        corrected = "(FROM resolutions WHERE rule_id = 'correction' AND outcome <> 'unknown')"
        frames = {
            table.name: db.sql(f"FROM {table.name} SEMI JOIN {corrected} USING (site, thread_id)").pl()
            for table in (*CLEANED_TABLES, *MENTION_TABLES)
        }
        # Without a sentence, `evidence_post` is only the solution. The asker's one later post is then the report.
        rows = db.sql(f"""
            SELECT site, thread_id, is_resolved, outcome,
                CASE WHEN evidence_sentence IS NOT NULL OR outcome = 'self_solved' THEN evidence_post
                WHEN outcome = 'confirmed' THEN (
                    SELECT CASE WHEN count(*) = 1 THEN min(post_number) END FROM posts p
                    WHERE (p.site, p.thread_id) = (r.site, r.thread_id) AND is_asker AND post_number > solution_post
                ) END,
                solution_post
            FROM {corrected} r
        """).fetchall()
    labels = []
    for site, thread_id, is_resolved, outcome, evidence_post, solution_post in rows:
        # An accepted mark, or a title, is no report of success to learn from.
        state = "resolved" if is_resolved else outcome if outcome == "worked_for_others" else "open"
        if (site, thread_id) not in tested and outcome != "accepted" and (evidence_post or state == "open"):
            labels.append(
                Label(
                    site=site, thread_id=thread_id, state=state, verdict_post=evidence_post, solution_post=solution_post
                )
            )
    return frames, labels


def examples(frames: Frames, labels: list[Label]) -> Iterator[Example]:
    threads = {(thread.site, thread.thread_id): thread for thread in conversations(frames, Catalog())}
    for label in labels:
        thread = threads[label.key]
        thread.has_accepted = False
        for post in thread.posts:
            post.is_accepted = False
        yield Example(_abridged(thread), label)


def _abridged(thread: Conversation) -> Conversation:
    """A few long threads would take much of the time, so their longest posts lose their middles."""
    for most in (60, 40, 30, 20, 15, 10, 7, 5, 3):
        short = replace(thread, posts=[_cut(post, most) for post in thread.posts[:_MOST_POSTS]])
        if sum(len(line) for post in short.posts for line in lines(short, post)) <= _MOST_CHARACTERS:
            break
    return short


def _cut(post: Post, most: int) -> Post:
    clauses, start = post.clauses_to_read if len(post.clauses) > most else post.clauses, most * 2 // 3
    return replace(post, clauses=clauses[:start] + clauses[start:][start - most :])


def _overrule(label: Label, row: dict[str, Any]) -> None:
    if "fixes" in row:
        finer = {name.partition("/")[0]: name for name in label.fixes or ()}
        label.fixes = [finer.get(name, name) for name in row["fixes"]]
        return
    if row["solution_post"] != label.solution_post:
        label.remedy = []
    label.success = [span for span in label.success if span[0] == row["verdict_post"]]
    label.state = "resolved" if row["resolved"] else "open"
    label.verdict_post, label.solution_post, label.is_clear = row["verdict_post"], row["solution_post"], row["clear"]
