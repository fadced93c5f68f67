"""Give each remedy in a thread its verdict, and each that worked the strength of its evidence."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cuda_errors.extract.fixes.attempts import covers_the_advice, ends_well, rejects_advice, tried_in_vain, was_in_vain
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

_ASKS_FOR_FACTS = re.compile(r"(?:are you|do you|is there|what|which|why)\b.*\?$")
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
    return "futile" not in remedy.clause.cues and not ("same_problem" in turn.cues and was_in_vain(turn, remedy.clause))


def _record_failures(discussion: Discussion, ending: Ending, weights: Features, ledger: _Ledger) -> None:
    resolved_by = ending.success.turn if ending.success and ending.success.turn.is_asker else None
    turned_down = {
        credited(discussion, success.turn, weights)
        for success in ending.story.undone[:_MOST_RELAPSES]
        if any(turn.remedies for turn in discussion.turns[1 : success.turn.place + 1])
    }
    for turn in discussion.turns:
        if not turn.is_asker:
            continue
        tried = tried_in_vain(turn, is_success=turn is resolved_by or turn is ending.solution)
        ledger.record(turn, tried, "failed")
        if turn.is_opening:
            continue
        if turn is resolved_by:
            if turn.opens_with_rejection:
                turned_down.update(reply for reply in turn.replies_before if reply is not ending.solution)
            # Later failures belong to some other problem.
            break
        if rejects_advice(discussion, turn) and (not tried or covers_the_advice(turn)):
            turned_down.update(discussion.addressed_by(turn))
    for turn in turned_down - {ending.solution if ending.outcome == "accepted" else None}:
        ledger.record(turn, _unrefuted(turn), "failed")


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
        return not clause.cues.isdisjoint({"unable", "promise"}) or was_in_vain(turn, clause)
    return "in_vain" in clause.cues and not clause.says_success


def _record_what_worked(discussion: Discussion, ending: Ending, ledger: _Ledger) -> None:
    solution, success = ending.solution, ending.success
    if solution is None:
        return
    reported = _reported(success.turn) if success and success.turn.number >= solution.number else []
    named = [remedy for remedy in reported if success and ends_well(success.turn, remedy.clause)]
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
