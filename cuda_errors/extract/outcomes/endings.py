"""Decide a thread's outcome and its solution post."""

import re
from dataclasses import dataclass, field

from cuda_errors.extract.outcomes.credit import credited, weigh_credit
from cuda_errors.extract.outcomes.credit_features import Features
from cuda_errors.extract.outcomes.discussion import Discussion, Turn
from cuda_errors.extract.outcomes.successes import Story, Success, askers_story, bystanders_successes, edit_of

_SOLVED_TITLE = re.compile(
    r"[\[(【{]\s?(?:solved|resolved|fixed|answered|已解决)[^?？\])】]{0,30}[\])】}]|^(?:solved|resolved|fixed) ?[:!-]"
    r"|[-:] (?:solved|resolved)[.!]?$",
    re.IGNORECASE,
)
_ROOM_FOR_A_FIX = 45
"""Characters. A shorter post with no remedy in it says "solved" but not how."""
_BARE_QUESTION = 20
"""Characters, as in "Which GPU?"."""
_MOST_BYSTANDERS = 20


@dataclass
class Ending:
    outcome: str
    rule_id: str
    story: Story
    solution: Turn | None = None
    success: Success | None = None
    """The words that show the outcome."""
    vouched: list[tuple[Success, Turn]] = field(default_factory=list)
    """Bystanders' successes, each with the post that it credits."""


def decide_ending(discussion: Discussion, weights: Features) -> Ending:
    story = askers_story(discussion)
    if not discussion.thread.is_complete and all(turn.is_opening for turn in discussion.turns):
        # The asker's last verdict counts, and with every reply missing it cannot be known.
        return _marked(discussion, story) or _unsettled(discussion, story)
    vouched = [
        (success, _vouched_for(discussion, success.turn, weights))
        for success in bystanders_successes(discussion)[:_MOST_BYSTANDERS]
    ]
    ending = _marked(discussion, story) or _told(discussion, story, weights) or _titled(discussion, story, weights)
    if ending is None and vouched:
        success, solution = vouched[0]
        ending = Ending("worked_for_others", "bystander_success", story, solution, success)
    ending = ending or _unsettled(discussion, story)
    ending.vouched = vouched
    return ending


def _vouched_for(discussion: Discussion, report: Turn, weights: Features) -> Turn:
    """The post that a bystander credits. One who names remedies credits the first reply that offered just those."""
    if not (named := {remedy.fix_type for remedy in report.remedies}):
        return credited(discussion, report, weights)
    replies = (turn for turn in discussion.turns[: report.place] if not turn.is_asker)
    return next((turn for turn in replies if named == {remedy.fix_type for remedy in turn.remedies}), report)


def _marked(discussion: Discussion, story: Story) -> Ending | None:
    thread = discussion.thread
    marked = (turn for turn in discussion.turns if turn.post.is_accepted or turn.number == thread.accepted_post_number)
    if solution := next(marked, None):
        return Ending("accepted", "accepted_mark", story, solution, story.success)
    return Ending("accepted", "accepted_post_missing", story, None, story.success) if thread.has_accepted else None


def _told(discussion: Discussion, story: Story, weights: Features) -> Ending | None:
    if (success := story.success) is None:
        return None
    report = success.turn
    rule = "first_post_edit" if report.is_opening else f"asker_{success.kind}"
    if report.is_opening:
        solution = report if _says_how(report) else _last_advice(discussion, weights)
    elif "unexplained" in report.cues and not report.remedies and "credit" not in report.cues:
        solution = None
    else:
        credit = weigh_credit(discussion, report, weights)
        if credit.is_guess:
            return Ending(_outcome(credit.turn), rule, story, None, success)
        solution = credit.turn
        if not _says_how(solution) and (solution.is_asker or report.cues.isdisjoint({"thanks", "credit"})):
            solution = report if _tells_own_fix(report) else _told_later(discussion, report)
    return Ending(_outcome(solution), rule, story, solution, success)


def _titled(discussion: Discussion, story: Story, weights: Features) -> Ending | None:
    if story.undone or not _SOLVED_TITLE.search(discussion.thread.title):
        return None
    solution = _last_advice(discussion, weights)
    if story.ends_in_failure and (
        solution is None or any(turn.is_asker for turn in discussion.turns[solution.place :])
    ):
        return None
    return Ending(_outcome(solution), "solved_in_title", story, solution)


def _unsettled(discussion: Discussion, story: Story) -> Ending:
    if not discussion.thread.is_complete:
        return Ending("unknown", "posts_missing", story)
    if all(turn.is_asker for turn in discussion.turns):
        return Ending("unanswered", "no_reply", story)
    return Ending("answered", "relapse" if story.undone else "no_success", story)


def _outcome(solution: Turn | None) -> str:
    return "confirmed" if solution and not solution.is_asker else "self_solved"


def _says_how(turn: Turn) -> bool:
    """Whether a post can hold a fix at all."""
    if turn.is_opening:
        return sum(clause.end - clause.start for clause in edit_of(turn)) > _ROOM_FOR_A_FIX or any(
            map(turn.remedies_in, edit_of(turn))
        )
    if turn.remedies or turn.has_code or turn.post.links:
        return True
    if turn.is_asker:
        return len(turn.post.text) > _ROOM_FOR_A_FIX
    if turn.questions and len(turn.post.text) <= _BARE_QUESTION:
        return False
    return "advice" in turn.cues or turn.cues.isdisjoint({"request", "same_problem"})


def _tells_own_fix(report: Turn) -> bool:
    return bool(report.remedies) or (_says_how(report) and not report.cues.isdisjoint({"action", "advice", "found"}))


def _told_later(discussion: Discussion, report: Turn) -> Turn | None:
    """The post in which the asker, after a bare "solved", says how."""
    later = (turn for turn in discussion.turns[report.place + 1 :] if turn.is_asker)
    return next((turn for turn in later if "unexplained" not in turn.cues and _says_how(turn)), None)


def _last_advice(discussion: Discussion, weights: Features) -> Turn | None:
    """The likeliest solution where only the title or the opening post says that there is one."""
    last = discussion.turns[-1] if discussion.turns else None
    if last is None or last.is_opening:
        return None
    own = next((turn for turn in reversed(discussion.turns) if turn.is_asker and not turn.is_opening), None)
    solution = credited(discussion, own, weights) if own and (own is last or "thanks" in own.cues) else last
    return solution if _says_how(solution) else None
