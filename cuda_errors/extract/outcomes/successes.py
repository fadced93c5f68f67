"""Follow what the asker says, post by post, to the success that still stands at the end; and find bystanders'."""

import re
from dataclasses import dataclass
from itertools import takewhile

from cuda_errors.catalog.cues import CueKind
from cuda_errors.extract.outcomes.clauses import FAILURES, SHORT_ANSWER, SUCCESSES, Clause
from cuda_errors.extract.outcomes.discussion import Discussion, Turn
from cuda_errors.extract.outcomes.wording import shares_words

_CONTRAST = re.compile(
    r"\W*(?:but|however|although|whereas|except|yet|though|while|unfortunately|sadly)\b|\W*(?:但|不过|可是)"
)
_YES = re.compile(r"(?:@\S+ )?(?:yes|yep|yeah|yup|it did|i did|it does)(?:[,.!]|$)")
_THANKS_FIRST = re.compile(r"\W*(?:\w+\W+)?(?:thank|thx|cheers)|.*谢")
_CONCESSION = re.compile(r"\W*(?:al|even )?though\b")
_CURIOSITY = re.compile(r"\W*(?:but )?(?:why|how come|out of (?:curiosity|interest)|any idea why)\b")
_OBJECTIONS = frozenset({*FAILURES, "promise", "unable", "elsewhere", "partly", "printed"})
_DOUBTS = _OBJECTIONS | {"bad_sign"}
_SAME_MATTER = 4
"""Posts. Later than this after a success, only words of a relapse are taken to be about the same problem."""
_CLEAR = ("solved", "found")
_LONGEST_EDIT = 6
"""Clauses. Further on, the original question has resumed."""
_SHORTEST_NEWS = 14
"""Characters. Less is a greeting or a name."""
_SHORT_NEWS = 200
"""Characters."""
_RECENT_ADVICE = 3
_PLAN_REACH = 2
"""Clauses. A plan that follows a finding this closely is the fix, yet to be tried."""
_SHORT_POST = 4
"""Clauses. In a post this short, "it runs fine" can only be about the problem."""


@dataclass(frozen=True)
class Success:
    turn: Turn
    clause: Clause
    kind: CueKind

    @property
    def is_firm(self) -> bool:
        return self.kind == "solved"

    def outranks(self, other: "Success") -> bool:
        """The firmer counts; of two as firm, the one in the later post."""
        return (SUCCESSES.index(self.kind), -self.turn.place) < (SUCCESSES.index(other.kind), -other.turn.place)


@dataclass
class Story:
    """The asker's verdicts on the original problem."""

    success: Success | None
    undone: list[Success]
    """Successes that a later post took back."""
    ends_in_failure: bool


def askers_story(discussion: Discussion) -> Story:
    story = Story(None, [], ends_in_failure=False)
    moved_on = False
    for turn in discussion.turns:
        if not turn.is_asker or turn.is_opening:
            continue
        for clause in turn.clauses:
            if not clause.cues and len(turn.post.text) > SHORT_ANSWER:
                continue
            moved_on |= story.success is not None and "new_problem" in clause.cues
            if story.success and _undoes(clause, turn, story.success, moved_on=moved_on):
                story.undone += [story.success] if story.success.turn is not turn else []
                story.success, moved_on = None, False
            if story.success is None and clause.says_failure:
                story.ends_in_failure = True
            success = _success(clause, turn)
            if success and (
                story.success is None
                or (success.outranks(story.success) and not _settled(story.success, turn, moved_on=moved_on))
            ):
                story.success, story.ends_in_failure = success, False
        if story.success and not moved_on and _pastes_the_error_again(discussion, turn, story.success):
            story.undone.append(story.success)
            story.success, story.ends_in_failure = None, True
    if story.success and not story.success.is_firm and not moved_on and _asks_on(discussion, story.success):
        story.success = None
    if story.success is None and discussion.turns and discussion.turns[0].is_opening:
        story.success = None if story.undone else _edited_in(discussion, story)
    return story


def edit_of(opening: Turn) -> list[Clause]:
    """The clauses of the opening post from its first "Edit:" or "Solved:" on."""
    if "edit" not in opening.cues:
        return []
    return opening.clauses[next(place for place, clause in enumerate(opening.clauses) if "edit" in clause.cues) :]


def bystanders_successes(discussion: Discussion) -> list[Success]:
    """Posts in which someone else who had the problem says that it is gone."""
    found = []
    sufferers: set[str | None] = set()
    for turn in discussion.turns:
        if turn.is_asker:
            continue
        if "same_problem" in turn.cues and turn.post.author:
            sufferers.add(turn.post.author)
        if turn.cues.isdisjoint({"solved", "working", "good_sign"}):
            continue
        had_it = turn.post.author in sufferers or not turn.cues.isdisjoint({"same_problem", "thanks"})
        success = None
        for clause in turn.clauses:
            if success and not clause.cues.isdisjoint({"relapse", "persists"}):
                success = None
            elif success is None and _is_own_success(clause, turn, had_it=had_it):
                success = Success(turn, clause, "solved")
        if success:
            found.append(success)
    return found


def _is_own_success(clause: Clause, turn: Turn, *, had_it: bool) -> bool:
    if "elsewhere" in clause.cues or "request" in turn.cues:
        return False
    if "solved" in clause.cues:
        # "Fixed it, thanks for the report" is a maintainer's closure.
        return "own_success" in clause.cues or (
            "announcement" not in turn.cues
            and not turn.post.is_staff
            and (had_it or ("testimony" in clause.cues and bool(turn.remedies)))
        )
    if "good_sign" in clause.cues and "own_success" in clause.cues and "thanks" in turn.cues:
        return _DOUBTS.isdisjoint(clause.cues)
    # "Works for me" alone is a helper who cannot reproduce the problem.
    return "working" in clause.cues and "own_success" in clause.cues and (had_it or bool(turn.remedies_in(clause)))


def _success(clause: Clause, turn: Turn) -> Success | None:
    if clause is turn.clauses[0] and _says_yes_when_asked(clause, turn):
        return Success(turn, clause, "solved")
    if len(turn.post.text) > SHORT_ANSWER and not clause.says_success:
        return None
    kind = next((kind for kind in SUCCESSES if kind in clause.cues), None)
    kind = kind or ("good_sign" if _is_done_and_thankful(clause, turn) or _is_new_state(clause, turn) else None)
    if kind is None or "elsewhere" in clause.cues:
        return None
    return Success(turn, clause, kind) if kind == "solved" or _is_borne_out(kind, clause, turn) else None


def _is_borne_out(kind: CueKind, clause: Clause, turn: Turn) -> bool:
    """Whether the rest of the post shows that a mild remark means that the problem is gone."""
    before, after = turn.around(clause, 1, 1)
    is_qualified = any(
        _CONTRAST.match(other.plain) and other.cues.isdisjoint({"new_problem", "unexplained"}) for other in after
    )
    is_effect = kind == "working" and _follows_a_deed(clause, before)
    if (
        "partly" in clause.cues
        or _CONCESSION.match(clause.plain)
        or (is_qualified and kind != "found" and not is_effect)
    ):
        return False
    if kind == "good_sign":
        return _shows_success(clause, turn)
    if kind == "approval":
        return "promise" not in turn.cues and (turn.questions <= 1 or "new_problem" in turn.cues)
    if kind == "found":
        is_unsure = "hedge" in turn.cues and "action" not in turn.cues
        is_untried = any("promise" in other.cues for other in (clause, *turn.around(clause, 0, _PLAN_REACH)[1]))
        return not is_unsure and not is_untried and (not turn.questions or "new_problem" in turn.cues)
    if turn.cues.isdisjoint({"thanks", "new_problem"}) and (
        (turn.questions and not is_effect) or "promise" in turn.cues
    ):
        return False
    has_cause = is_effect or any(map(turn.remedies_in, (*before, clause)))
    if _tells_of_trouble(turn) and not (has_cause and turn.is_askers_last):
        return False
    if has_cause or not clause.cues.isdisjoint({"credit", "thanks"}):
        return True
    if not turn.cues.isdisjoint({"thanks", "credit", "found"}):
        return not _is_in_passing(clause, turn)
    is_brief = len(turn.clauses) <= _SHORT_POST and not any(other.says_failure for other in turn.clauses)
    return is_brief and (turn.is_askers_last or turn.follows_advice)


def _tells_of_trouble(turn: Turn) -> bool:
    """Whether a longer post describes a failure, beside which "this works" is only a comparison."""
    is_long = len(turn.post.text) > _SHORT_NEWS
    return is_long and "failure" in turn.cues and turn.cues.isdisjoint({"found", "new_problem"})


def _is_in_passing(clause: Clause, turn: Turn) -> bool:
    """Whether "it works" is a detail of a post that is still asking, or lies deep in a long one."""
    before, after = turn.around(clause, len(turn.clauses), _SHORT_POST)
    if any(other.plain.endswith("?") and not other.is_code for other in before):
        return True
    if turn.questions and not turn.is_askers_last:
        return True
    is_buried = len(before) > _SHORT_POST and len(after) == _SHORT_POST
    return is_buried and turn.cues.isdisjoint({"found", "own_fix", "action"})


def _shows_success(clause: Clause, turn: Turn) -> bool:
    """Whether a good sign stands in the asker's last word, a short answer to advice, with nothing against it."""
    if len(turn.post.text) > SHORT_ANSWER or not (turn.follows_advice or turn.remedies or turn.hints):
        return False
    if _is_new_state(clause, turn) and _has_no_complaint(clause, turn):
        return True
    if not turn.is_askers_last or not ("good_sign" in clause.cues or _is_done_and_thankful(clause, turn)):
        return False
    own = list(takewhile(lambda other: "new_problem" not in other.cues, turn.clauses))
    # "The first idea did nothing" does not count against the second.
    rest = [other for other in own if other.start >= clause.start or other.cues.isdisjoint({"in_vain", "persists"})]
    is_remark = (
        len(rest) < len(own) and clause.cues.isdisjoint({"acted", "action", "credit"}) and not turn.touches_on(clause)
    )
    has_doubts = any(other.is_code or not other.cues.isdisjoint(_DOUBTS) for other in rest)
    is_asking = any(other.plain.endswith("?") for other in rest) and "thanks" not in turn.cues
    return clause in own and not (has_doubts or is_asking or is_remark or clause.plain.endswith("?"))


def _says_yes_when_asked(clause: Clause, turn: Turn) -> bool:
    """A plain yes to "did that help?", with no failure after it."""
    is_asked = any("checks_in" in reply.cues for reply in turn.replies_before[-1:])
    return is_asked and bool(_YES.match(clause.plain)) and _OBJECTIONS.isdisjoint(turn.cues)


def _follows_a_deed(clause: Clause, before: list[Clause]) -> bool:
    """As in "I changed the flag and it runs"."""
    told = (other for other in (*before, clause) if other.sentence == clause.sentence)
    return any(not other.cues.isdisjoint({"action", "acted"}) for other in told)


def _is_new_state(clause: Clause, turn: Turn) -> bool:
    """Whether the clause tells how things stand, in answer to a named remedy or after one of the asker's own."""
    if len(turn.post.text) > SHORT_ANSWER or not ("new_state" in clause.cues or _tells_a_result(clause, turn)):
        return False
    return bool(turn.follows_remedy or turn.remedies or turn.hints)


def _tells_a_result(clause: Clause, turn: Turn) -> bool:
    """Whether the clause is news of any kind that follows "I changed it" or takes up the advice's words."""
    if (
        not turn.is_about_an_error
        or "small_talk" in clause.cues
        or clause.is_code
        or len(clause.plain) < _SHORTEST_NEWS
    ):
        return False
    if "acted" in clause.cues:
        return " and " in clause.plain
    if _THANKS_FIRST.match(clause.plain) or _CONTRAST.match(clause.plain):
        return False
    if any("acted" in other.cues for other in turn.around(clause, 1, 0)[0]):
        return True
    advice = [reply for reply in turn.replies_before[-_RECENT_ADVICE:] if reply.remedies or reply.hints]
    return any(shares_words(clause.plain, reply.post.text) for reply in advice) or bool(turn.touches_on(clause))


def _has_no_complaint(clause: Clause, turn: Turn) -> bool:
    """People have endless ways to show success but few to complain, so it is the complaint that is looked for."""
    own = list(takewhile(lambda other: "new_problem" not in other.cues, turn.clauses))
    if turn.remedies_in(clause):
        # What was tried in vain before this remedy does not count against it.
        own = [other for other in own if other.start >= clause.start or not other.says_failure]
    if clause not in own or turn.has_code or any(not other.cues.isdisjoint(_OBJECTIONS) for other in own):
        return False
    if any(other.plain.endswith("?") and not _CURIOSITY.match(other.plain) for other in own):
        return False
    weighed = own[own.index(clause) :] if "new_state" in clause.cues else own
    return not clause.plain.endswith("?") and not any("bad_sign" in other.cues for other in weighed)


def _is_done_and_thankful(clause: Clause, turn: Turn) -> bool:
    return "acted" in clause.cues and "thanks" in turn.cues and not turn.questions


def _undoes(clause: Clause, turn: Turn, success: Success, *, moved_on: bool) -> bool:
    if "relapse" in clause.cues:
        return "new_problem" not in clause.cues
    if moved_on or not clause.says_failure or turn.place - success.turn.place > _SAME_MATTER:
        return False
    if "persists" in clause.cues:
        return not any(
            "new_problem" in other.cues and other.sentence == clause.sentence for other in turn.around(clause, 0, 1)[1]
        )
    if turn is success.turn:
        # Beside a clear success, a failure is part of the tale of how it was reached.
        return success.kind not in _CLEAR and "in_vain" not in clause.cues
    return "in_vain" in clause.cues or success.kind not in _CLEAR


def _asks_on(discussion: Discussion, success: Success) -> bool:
    return any(turn.is_asker and turn.questions for turn in discussion.turns[success.turn.place + 1 :])


def _settled(success: Success, turn: Turn, *, moved_on: bool) -> bool:
    """Whether a later success would be about some other problem."""
    return moved_on and turn is not success.turn


def _pastes_the_error_again(discussion: Discussion, turn: Turn, success: Success) -> bool:
    is_reported = turn.number in discussion.problem.reported_in
    return is_reported and turn is not success.turn and not any(clause.says_success for clause in turn.clauses)


def _edited_in(discussion: Discussion, story: Story) -> Success | None:
    """A success added to the opening post."""
    opening, success = discussion.turns[0], None
    # Without an error to solve, "Solution:" heads a proposal.
    trusts_findings = discussion.problem.error_type is not None and not story.ends_in_failure
    since_edit = 0
    for clause in edit_of(opening):
        since_edit = 0 if "edit" in clause.cues else since_edit + 1
        if success and not clause.cues.isdisjoint({"relapse", "persists"}):
            success = None
        said = _success(clause, opening) if since_edit <= _LONGEST_EDIT else None
        if said and (said.is_firm or (trusts_findings and (said.kind == "found" or opening.remedies_in(clause)))):
            success = said if success is None or said.outranks(success) else success
    return success
