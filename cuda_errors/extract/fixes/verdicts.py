"""Give each remedy in a thread its verdict, and each that worked the strength of its evidence."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cuda_errors.extract.fixes.releases import PYTORCH_FIXES
from cuda_errors.extract.fixes.remedies import Remedy
from cuda_errors.extract.fixes.solutions import remedies_of_solution
from cuda_errors.extract.outcomes.clauses import Clause
from cuda_errors.extract.outcomes.credit import credited
from cuda_errors.extract.outcomes.credit_features import Features
from cuda_errors.extract.outcomes.discussion import Discussion, Turn
from cuda_errors.extract.outcomes.endings import Ending
from cuda_errors.extract.outcomes.successes import edit_of
from cuda_errors.schema.resolutions import RESOLVED_OUTCOMES

_NO_EFFECT = frozenset({"in_vain", "persists", "relapse"})
_REFERS_BACK = re.compile(
    r"\b(?:both|neither|none|all of (?:them|these|those)|(?:tried|did|enabled) (?:that|this|it|these|those))\b|都试"
)
_THE_TASK_ITSELF = re.compile(r"\b(?:i|we) (?:tried|attempted) (?:to |pip )(?:install|build|compile|run|serve|load)\b")
_ASKS_FOR_FACTS = re.compile(r"(?:are you|do you|is there|what|which|why)\b.*\?$")
_LONGEST_ITEM = 120
_CLAUSES_TO_A_RESULT = 3
_LONGEST_LIST = 12
_MOST_RELAPSES = 20


@dataclass
class Judged:
    turn: Turn
    remedy: Remedy
    verdict: str
    evidence: str | None = None


class _Ledger:
    """One entry for each type of remedy in each post. A later verdict replaces an earlier one."""

    def __init__(self) -> None:
        self.entries: dict[tuple[int, str], Judged] = {}

    def record(self, turn: Turn, remedies: Iterable[Remedy], verdict: str) -> None:
        for remedy in reversed(list(remedies)):
            self.entries[turn.number, remedy.fix_type] = Judged(turn, remedy, verdict)

    def with_verdict(self, verdict: str) -> list[Judged]:
        return [entry for entry in self.entries.values() if entry.verdict == verdict]


def judge_remedies(discussion: Discussion, ending: Ending, weights: Features) -> list[Judged]:
    ledger = _Ledger()
    for turn in discussion.turns:
        if not turn.is_asker:
            ledger.record(turn, (remedy for remedy in turn.remedies if _is_offered(turn, remedy)), "suggested")
    for _, solution in ending.vouched:
        if not solution.is_opening:
            ledger.record(
                solution, remedies_of_solution(discussion, solution, _unrefuted(solution)), "worked_for_others"
            )
    _record_failures(discussion, ending, weights, ledger)
    if ending.outcome in RESOLVED_OUTCOMES:
        _record_what_worked(discussion, ending, ledger)
    return [ledger.entries[key] for key in sorted(ledger.entries)]


def _is_offered(turn: Turn, remedy: Remedy) -> bool:
    return "futile" not in remedy.clause.cues and not (
        "same_problem" in turn.cues and _was_in_vain(turn, remedy.clause)
    )


def _record_failures(discussion: Discussion, ending: Ending, weights: Features, ledger: _Ledger) -> None:
    resolved_by = ending.success.turn if ending.success and ending.success.turn.is_asker else None
    for turn in discussion.turns:
        if not turn.is_asker:
            continue
        tried = _tried_in_vain(turn, is_success=turn is resolved_by or turn is ending.solution)
        ledger.record(turn, tried, "failed")
        if turn is resolved_by and not turn.is_opening:
            for reply in turn.replies_before if turn.opens_with_rejection else ():
                ledger.record(reply, _unrefuted(reply) if reply is not ending.solution else (), "failed")
            # Later failures belong to some other problem.
            break
        if not turn.is_opening and (not tried or _covers_the_advice(turn)) and _rejects_advice(discussion, turn):
            for reply in discussion.addressed_by(turn):
                ledger.record(reply, _unrefuted(reply), "failed")
    for success in ending.story.undone[:_MOST_RELAPSES]:
        short_lived = credited(discussion, success.turn, weights)
        ledger.record(short_lived, _unrefuted(short_lived), "failed")


def _covers_the_advice(turn: Turn) -> bool:
    """Whether a post that names some failures also turns down what was advised, as in "tried both"."""
    return turn.opens_with_rejection or any(_REFERS_BACK.search(clause.plain) for clause in turn.clauses)


def _rejects_advice(discussion: Discussion, turn: Turn) -> bool:
    """Whether the asker says "that did not help" without naming what."""
    if not turn.cues.isdisjoint({"unable", "promise"}):
        return False
    fails_again = "failure" in turn.cues or turn.number in discussion.problem.reported_in
    return not turn.cues.isdisjoint(_NO_EFFECT) or (fails_again and not turn.cues.isdisjoint({"attempt", "acted"}))


def _tried_in_vain(turn: Turn, *, is_success: bool) -> list[Remedy]:
    failed = []
    for clause in _near_a_try(turn):
        if clause.cues.isdisjoint({"unable", "promise"}):
            fruitless = _was_in_vain(turn, clause)
            if fruitless or (not is_success and _is_attempt(turn, clause) and not _ends_well(turn, clause)):
                failed += turn.touches_on(clause)
    return failed


def _near_a_try(turn: Turn) -> list[Clause]:
    """The clauses shortly before a failure or after an "I tried": a quick first cut."""
    places: set[int] = set()
    for place, clause in enumerate(turn.clauses):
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


def _was_in_vain(turn: Turn, clause: Clause) -> bool:
    result = _result_of(turn, clause)
    if result is None or result.says_success:
        return False
    if turn.is_opening:
        # "I installed torch and it crashes" describes the set-up, not an attempt at a cure.
        is_close = (
            result.sentence == clause.sentence or bool(_REFERS_BACK.search(result.plain)) or "in_vain" in result.cues
        )
        return (is_close and not result.cues.isdisjoint(_NO_EFFECT)) or (
            clause.in_blockquote and not result.cues.isdisjoint(_NO_EFFECT)
        )
    return result.sentence == clause.sentence or not result.cues.isdisjoint(_NO_EFFECT)


def _ends_well(turn: Turn, clause: Clause) -> bool:
    result = _result_of(turn, clause)
    return result is not None and result.says_success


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


def _unrefuted(turn: Turn) -> list[Remedy]:
    """A post's remedies, less those that it says are of no use."""
    remedies = (
        [remedy for clause in edit_of(turn) for remedy in turn.remedies_in(clause)]
        if turn.is_opening
        else turn.remedies
    )
    return [
        remedy for remedy in remedies if "futile" not in remedy.clause.cues and not _is_refuted(turn, remedy.clause)
    ]


def _reported(report: Turn) -> list[Remedy]:
    """The remedies that the asker names, or alludes to, when reporting success."""
    if (stated := _unrefuted(report)) or report.is_opening:
        return stated
    spoken = [clause for clause in report.clauses if not clause.is_code and not _is_refuted(report, clause)]
    return [remedy for clause in spoken for remedy in report.touches_on(clause)]


def _is_deed(clause: Clause) -> bool:
    return clause.is_code or not clause.cues.isdisjoint({"action", "acted", "credit", "good_sign"})


def _is_refuted(turn: Turn, clause: Clause) -> bool:
    if turn.is_asker:
        return not clause.cues.isdisjoint({"unable", "promise"}) or _was_in_vain(turn, clause)
    return "in_vain" in clause.cues and not clause.says_success


def _record_what_worked(discussion: Discussion, ending: Ending, ledger: _Ledger) -> None:
    solution, success = ending.solution, ending.success
    if solution is None:
        return
    reported = _reported(success.turn) if success and success.turn.number >= solution.number else []
    named = [remedy for remedy in reported if success and _ends_well(success.turn, remedy.clause)]
    named = named or [remedy for remedy in reported if solution.is_asker or _is_deed(remedy.clause)]
    named_types = {remedy.fix_type for remedy in named}
    already_failed = {entry.remedy.fix_type for entry in ledger.with_verdict("failed")} - named_types
    stated = _unrefuted(solution)
    stated = [remedy for remedy in stated if remedy.fix_type not in already_failed] or stated
    stated = [remedy for remedy in stated if not _ASKS_FOR_FACTS.match(remedy.clause.plain)] or stated
    worked = remedies_of_solution(discussion, solution, stated)
    confirmed = [remedy for remedy in worked if remedy.fix_type in named_types]
    if ending.outcome != "accepted":
        worked = confirmed or ([] if named else worked)
    ledger.record(solution, worked, "worked")
    if success and ending.outcome != "accepted":
        covered = {remedy.fix_type for remedy in worked}
        covered |= set(PYTORCH_FIXES.values()) if covered & set(PYTORCH_FIXES.values()) else set()
        ledger.record(success.turn, (remedy for remedy in named if remedy.fix_type not in covered), "worked")
    entries = ledger.with_verdict("worked")
    for entry in entries:
        is_named = entry.remedy.fix_type in named_types
        entry.evidence = "named_by_asker" if is_named else "sole_remedy" if len(entries) == 1 else "one_of_several"
