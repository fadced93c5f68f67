"""Read what someone says that they tried, and what came of it."""

import re

from cuda_errors.extract.fixes.remedies import Remedy
from cuda_errors.extract.outcomes.clauses import FAILURES, Clause
from cuda_errors.extract.outcomes.discussion import Discussion, Turn

_NO_EFFECT = frozenset({"in_vain", "persists", "relapse"})
_SIGNS_OF_A_TRY = frozenset({*FAILURES, "attempt"})
_REFERS_BACK = re.compile(
    r"\b(?:both|neither|none|all of (?:them|these|those)|(?:tried|did|enabled) (?:that|this|it|these|those))\b|都试"
)
_THE_TASK_ITSELF = re.compile(r"\b(?:i|we) (?:tried|attempted) (?:to |pip )(?:install|build|compile|run|serve|load)\b")
_BRIEF_ANSWER = 120
_LONGEST_ITEM = 120
_CLAUSES_TO_A_RESULT = 3
_LONGEST_LIST = 12


def tried_in_vain(turn: Turn, *, is_success: bool) -> list[Remedy]:
    failed = []
    for clause in _near_a_try(turn):
        if clause.cues.isdisjoint({"unable", "promise"}):
            fruitless = was_in_vain(turn, clause) and not (is_success and _is_explanation(turn, clause))
            if fruitless or (not is_success and _is_attempt(turn, clause) and not ends_well(turn, clause)):
                failed += turn.touches_on(clause)
    return failed


def rejects_advice(discussion: Discussion, turn: Turn) -> bool:
    """Whether the asker says "that did not help" without naming what."""
    if not turn.cues.isdisjoint({"unable", "promise"}):
        return False
    fails_again = "failure" in turn.cues or turn.number in discussion.problem.reported_in
    is_retort = len(turn.post.text) <= _BRIEF_ANSWER and not turn.questions and "new_problem" not in turn.cues
    was_tried = is_retort or not turn.cues.isdisjoint({"attempt", "acted"})
    return not turn.cues.isdisjoint(_NO_EFFECT) or (fails_again and was_tried)


def covers_the_advice(turn: Turn) -> bool:
    """Whether a post that names some failures also turns down what was advised, as in "tried both"."""
    return turn.opens_with_rejection or any(_REFERS_BACK.search(clause.plain) for clause in turn.clauses)


def was_in_vain(turn: Turn, clause: Clause) -> bool:
    result = _result_of(turn, clause)
    if result is None or result.says_success:
        return False
    if turn.is_opening:
        # "I installed torch and it crashes" describes the set-up, not an attempt at a cure.
        is_close = result.sentence == clause.sentence or "in_vain" in result.cues or clause.in_blockquote
        return (is_close or bool(_REFERS_BACK.search(result.plain))) and not result.cues.isdisjoint(_NO_EFFECT)
    return result.sentence == clause.sentence or not result.cues.isdisjoint(_NO_EFFECT)


def ends_well(turn: Turn, clause: Clause) -> bool:
    result = _result_of(turn, clause)
    return result is not None and result.says_success


def _is_explanation(turn: Turn, clause: Clause) -> bool:
    """In a solution, as in "it still has to be moved": a word of failure that tells of no attempt."""
    result = _result_of(turn, clause) or clause
    return result.cues.isdisjoint(_NO_EFFECT) and clause.cues.isdisjoint({"attempt", "acted", "action"})


def _near_a_try(turn: Turn) -> list[Clause]:
    """The clauses shortly before a failure or after an "I tried": a quick first cut."""
    if turn.cues.isdisjoint(_SIGNS_OF_A_TRY):
        return []
    places: set[int] = set()
    for place, clause in enumerate(turn.clauses):
        if clause.cues.isdisjoint(_SIGNS_OF_A_TRY):
            continue
        if clause.says_failure:
            places.update(range(max(place - _CLAUSES_TO_A_RESULT, 0), place + 1))
        if "attempt" in clause.cues:
            places.update(range(place, min(place + 1 + _LONGEST_LIST * clause.plain.endswith(":"), len(turn.clauses))))
    return [turn.clauses[place] for place in sorted(places)]


def _result_of(turn: Turn, clause: Clause) -> Clause | None:
    """The clause that says what came of this one: itself, or the next with a verdict unless another remedy is first."""
    if clause.says_failure or clause.says_success:
        return clause
    for other in turn.around(clause, 0, _CLAUSES_TO_A_RESULT)[1]:
        is_apart = other.sentence != clause.sentence
        if other.says_failure or other.says_success:
            return None if is_apart and turn.remedies_in(other) else other
    return None


def _is_attempt(turn: Turn, clause: Clause) -> bool:
    """Whether the clause says "I tried", or is an item of a list or a line of code that those words introduce."""
    if "attempt" in clause.cues:
        return not (turn.is_opening and _THE_TASK_ITSELF.search(clause.plain))
    if clause.in_listing:
        return False
    for other in reversed(turn.around(clause, _LONGEST_LIST, 0)[0]):
        if "attempt" in other.cues:
            return other.plain.endswith(":")
        if other.plain.endswith((":", "?")) or len(other.plain) > _LONGEST_ITEM:
            break
    return False
