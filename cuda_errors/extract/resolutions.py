"""The stage that says how each thread ended and what was done about its problem."""

from datetime import datetime
from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.extract.fixes.verdicts import Judged, judge_remedies
from cuda_errors.extract.fixes.version_moves import version_moves
from cuda_errors.extract.outcomes.credit import shipped_weights
from cuda_errors.extract.outcomes.discussion import Discussion, discussions
from cuda_errors.extract.outcomes.endings import Ending, decide_ending
from cuda_errors.schema import Frames
from cuda_errors.schema.resolutions import FIX_MENTIONS, RESOLUTIONS, RESOLVED_OUTCOMES, THREAD_VERSION_MOVES

Row = dict[str, Any]


def resolve_threads(frames: Frames, catalog: Catalog) -> Frames:
    """`resolutions`, `fix_mentions` and `thread_version_moves` for a batch of cleaned threads and their mentions."""
    weights = shipped_weights()
    resolutions: list[Row] = []
    fixes: list[Row] = []
    moves: list[Row] = []
    for discussion in discussions(frames, catalog):
        key = {"site": discussion.thread.site, "thread_id": discussion.thread.thread_id}
        ending = decide_ending(discussion, weights)
        judged = judge_remedies(discussion, ending, weights)
        resolutions.append(key | _resolution(discussion, ending) | _evidence(discussion, ending))
        fixes += (key | _fix_mention(entry) for entry in judged)
        moves += (key | move for move in version_moves(discussion, ending, judged))
    return {
        RESOLUTIONS.name: RESOLUTIONS.frame(resolutions),
        FIX_MENTIONS.name: FIX_MENTIONS.frame(fixes),
        THREAD_VERSION_MOVES.name: THREAD_VERSION_MOVES.frame(moves),
    }


def _resolution(discussion: Discussion, ending: Ending) -> Row:
    opened = discussion.thread.created_at
    is_resolved = ending.outcome in RESOLVED_OUTCOMES
    replies = [turn.post.created_at for turn in discussion.turns if not turn.is_asker]
    return {
        "outcome": ending.outcome,
        "is_resolved": is_resolved,
        "solution_post": ending.solution.number if ending.solution else None,
        # A post that was moved in from another thread can be older than this one.
        "resolved_at": max(_resolved_at(discussion, ending), opened) if is_resolved else None,
        "first_reply_at": max(min(replies), opened) if replies else None,
        "rule_id": ending.rule_id,
        "remedy": ending.solution.post.text[:240] if ending.solution else None,
        "ends_error": ending.solution.number >= min(discussion.problem.reported_in)
        if ending.solution and discussion.problem.reported_in
        else None,
    }


def _resolved_at(discussion: Discussion, ending: Ending) -> datetime:
    """The solution's time, else that of the word that it is solved, else the last activity that our copy shows."""
    turn = ending.solution or (ending.success.turn if ending.success else None)
    if turn and not turn.is_opening:
        return turn.post.created_at
    if turn and turn.post.updated_at and turn.post.updated_at > turn.post.created_at:
        return turn.post.updated_at
    return max((turn.post.created_at for turn in discussion.turns), default=discussion.thread.created_at)


def _evidence(discussion: Discussion, ending: Ending) -> Row:
    if success := ending.success:
        return {"evidence_post": success.turn.number, "evidence_sentence": success.turn.sentence_of(success.clause)}
    if ending.rule_id == "solved_in_title":
        return {"evidence_post": 0, "evidence_sentence": discussion.thread.title}
    return {"evidence_post": ending.solution.number if ending.solution else None}


def _fix_mention(entry: Judged) -> Row:
    remedy = entry.remedy
    return {
        "post_number": entry.turn.number,
        "span_start": remedy.clause.start,
        "span_end": remedy.clause.end,
        "rule_id": remedy.rule_id,
        "fix_type": remedy.fix_type,
        "fix_subtype": remedy.subtype,
        "verdict": entry.verdict,
        "evidence": entry.evidence,
        "sentence": entry.turn.sentence_of(remedy.clause),
    }
