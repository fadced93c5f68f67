"""The stage that says how each thread ended and what was done about its problem."""

from datetime import datetime
from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.resolve.conversation import Conversation, conversations
from cuda_errors.resolve.corrections import Correction, corrected_ending, corrected_fixes
from cuda_errors.resolve.endings import Ending, Success, decide_ending, posts_to_read
from cuda_errors.resolve.fixes import Mention, judge_fixes
from cuda_errors.resolve.reader import shipped_reader
from cuda_errors.resolve.releases import fixed_in, version_moves
from cuda_errors.resolve.remedy import quote
from cuda_errors.schema import Frames
from cuda_errors.schema.resolutions import RESOLVED_OUTCOMES, TABLES

Row = dict[str, Any]


def resolve_threads(frames: Frames, catalog: Catalog) -> Frames:
    """`resolutions`, `fix_mentions` and `thread_version_moves` for a batch of cleaned threads and their mentions."""
    corrections = {}
    if "corrections" in frames:
        corrections = frames["corrections"].rows_by_key(["site", "thread_id"], named=True, unique=True)
    rows: tuple[list[Row], ...] = ([], [], [])
    threads = conversations(frames, catalog)
    # A person may credit any post.
    credited = {key for key, row in corrections.items() if row["solution_post"] is not None}
    shipped_reader().read(
        [(each, each.posts if (each.site, each.thread_id) in credited else posts_to_read(each)) for each in threads]
    )
    for thread in threads:
        key = {"site": thread.site, "thread_id": thread.thread_id}
        found = _rows_of(thread, corrections.get((thread.site, thread.thread_id)))
        for table, new in zip(rows, found, strict=True):
            table.extend(key | row for row in new)
    return {table.name: table.frame(its_rows) for table, its_rows in zip(TABLES, rows, strict=True)}


def _rows_of(thread: Conversation, correction: Correction | None) -> tuple[list[Row], ...]:
    ending = decide_ending(thread)
    if correction:
        ending = corrected_ending(thread, ending, correction)
    mentions = judge_fixes(thread, ending)
    resolution = _resolution(thread, ending)
    if correction and correction["fixes"] is not None:
        mentions = corrected_fixes(thread, ending, mentions, correction["fixes"])
    if correction and (error_type := correction["error_type"]) not in (None, thread.error_type or ""):
        resolution |= {"corrected_error_type": error_type or "none", "ends_error": None}
    worked = [mention for mention in mentions if mention.verdict == "worked"]
    moves = _moves(thread, ending.success, worked) if ending.success and worked else []
    return [resolution], [_fix_mention(mention) for mention in mentions], moves


def _resolution(thread: Conversation, ending: Ending) -> Row:
    replies = [post.created_at for post in thread.posts if not post.is_asker and not thread.lacks_authors]
    row = {
        "outcome": ending.outcome,
        "is_resolved": ending.outcome in RESOLVED_OUTCOMES,
        # A post that was moved in from another thread can be older than this one.
        "first_reply_at": max(min(replies), thread.created_at) if replies else None,
        "rule_id": ending.rule_id,
        "outcome_confidence": _rounded(ending.confidence),
        "fixed_in": fixed_in(thread),
    }
    if (success := ending.success) is None:
        return row
    if ending.rule_id == "solved_in_title":
        row |= {"evidence_post": 0, "evidence_sentence": thread.title}
    elif (report := success.report) and report.best_news:
        row |= {"evidence_post": report.post_number, "evidence_sentence": report.sentence_of(report.best_news)}
    if success.solution:
        number = success.solution.post_number
        row = {"evidence_post": number} | row | {"solution_post": number, "remedy": quote(success.solution)}
        row |= {"solution_confidence": _rounded(success.solution_chance), "ends_error": _ends_error(thread, success)}
    return row | {"resolved_at": max(_resolved_at(thread, success), thread.created_at) if row["is_resolved"] else None}


def _ends_error(thread: Conversation, success: Success) -> bool | None:
    """Whether the person who had the success met the primary error last before the solution, and never after it."""
    assert success.solution
    if thread.error_type is None:
        return None
    sufferer = success.report or thread.posts[0]
    met = [post.place for post in thread.posts if post.reports_error and (post.is_asker or post.is_by(sufferer))]
    came_first = thread.error_in_title or any(place < max(success.solution.place, 1) for place in met)
    since = thread.posts[max(met, default=0) + 1 : success.solution.place]
    moved_on = any(p.is_by(sufferer) and p.error_types and thread.error_type not in p.error_types for p in since)
    last_word = max(sufferer.place, success.solution.place)
    returns = any(post.reports_error and post.is_by(sufferer) for post in thread.posts[last_word + 1 :])
    return (
        came_first
        and not moved_on
        and not (returns and success.report is not None and not success.solution.is_accepted)
    )


def _resolved_at(thread: Conversation, success: Success) -> datetime:
    """The solution's time, else that of the word that it is solved, else the last activity that our copy shows."""
    post = success.solution or success.report
    if post and not post.is_opening:
        return post.created_at
    if post and post.updated_at and post.updated_at > post.created_at:
        return post.updated_at
    return max((post.created_at for post in thread.posts), default=thread.created_at)


def _fix_mention(mention: Mention) -> Row:
    return {
        "post_number": mention.post.post_number,
        "span_start": mention.clause.start,
        "span_end": mention.clause.end,
        "rule_id": mention.hit.rule_id,
        "fix_type": mention.hit.fix_type,
        "fix_subtype": mention.hit.subtype,
        "verdict": mention.verdict,
        "evidence": mention.evidence,
        "sentence": mention.post.sentence_of(mention.clause),
        "confidence": _rounded(mention.confidence or None),
    }


def _moves(thread: Conversation, success: Success, worked: list[Mention]) -> list[Row]:
    """The asker's own word on the working version comes first."""
    fixes, report = {mention.hit.fix_type for mention in worked}, success.report
    telling = [(report, report.best_news)] if report and report.best_news else []
    telling += [(mention.post, mention.clause) for mention in worked]
    for post in (post for post in (report, success.solution) if post and not post.is_opening):
        telling += [(post, c) for c in post.clauses if c.failed < 0.5 and any(hit.fix_type in fixes for hit in c.hits)]
    return list(version_moves(thread, fixes, telling))


def _rounded(chance: float | None) -> float | None:
    """Finer digits mean nothing, and differ between processors."""
    return None if chance is None else round(chance, 2)
