"""Work out what a solution post does where it spells out no remedy: from its hints, or as a change of code."""

import re

from cuda_errors.extract.fixes.releases import PYTORCH_FIXES, RELEASE_NUMBER, direction
from cuda_errors.extract.fixes.remedies import OTHER_CODE_CHANGE, Remedy
from cuda_errors.extract.outcomes.clauses import Clause
from cuda_errors.extract.outcomes.discussion import Discussion, Turn
from cuda_errors.extract.outcomes.successes import edit_of

_CODE = re.compile(
    r"\w\(.*\)|\w ?= ?[\w\[(\"'-]|\b(?:torch|nn|self|model|np)\.\w|^(?:import|from|def|class|for|with) \w"
)
_COMMAND = re.compile(r"^\$ |^\W*(?:sudo|pip3?|conda|apt|export|cd|git|cmake|docker|rm|set)\b|pip_install|https?://")
_MODEL_TALK = re.compile(
    r"\b(?:layers?|loss|optimi[sz]er|learning rate|tensors?|dataset|forward|activation|dropout|normali[sz]\w+)\b"
)
_NOT_MENDED_IN_CODE = ("install.", "build.", "driver.")
_QUESTION_READ = 50_000


def remedies_of_solution(discussion: Discussion, solution: Turn, stated: list[Remedy]) -> list[Remedy]:
    """The stated remedies; and if none of them is one for the thread's error, a hinted one that is."""
    error_type, fixes = discussion.problem.error_type, discussion.finder.fixes
    if any(fixes[remedy.fix_type].mends(error_type) for remedy in stated):
        return stated
    fitting = _hints(discussion, solution)
    if stated:
        is_code_fault = error_type is not None and error_type.startswith(("tensor.", "autograd."))
        is_specific = any(remedy.fix_type == OTHER_CODE_CHANGE for remedy in stated)
        return stated + fitting[:1] if is_code_fault and not is_specific else stated
    return fitting[:1] or _other_release(discussion, solution) or _code_change(discussion, solution)


def _hints(discussion: Discussion, solution: Turn) -> list[Remedy]:
    """Hints outside the lines that were copied from the question."""
    if not solution.hints:
        return []
    question = discussion.turns[0].post.text[:_QUESTION_READ].lower()
    copied = set() if solution.is_opening else {line.strip() for line in question.splitlines()}
    start = edit[0].start if solution.is_opening and (edit := edit_of(solution)) else 0
    hints = [
        hint
        for hint in solution.hints
        if hint.clause.start >= start
        and hint.clause.plain not in copied
        and hint.clause.cues.isdisjoint({"futile", "in_vain", "request"})
    ]
    return sorted(hints, key=lambda hint: (not _proposes(hint.clause), not hint.clause.is_code, hint.clause.in_listing))


def _other_release(discussion: Discussion, solution: Turn) -> list[Remedy]:
    """A post without code that names another release of PyTorch than the failing one, as in "1.8.1 has the fix"."""
    failing = discussion.problem.failing_versions.get("pytorch")
    if "blame" in solution.cues:
        return []
    if failing is None or not discussion.problem.error_type or solution.has_code or solution.is_opening:
        return []
    for clause in solution.clauses:
        versions = solution.versions_in(clause)
        numbers = [version.version for version in versions if version.component == "pytorch"]
        numbers = numbers if versions else RELEASE_NUMBER.findall(clause.plain)
        if numbers and not clause.says_failure and (way := direction(failing, numbers[-1])) != "unknown":
            return [Remedy(PYTORCH_FIXES[way], None, "other_release_named", clause)]
    return []


def _proposes(clause: Clause) -> bool:
    return not clause.cues.isdisjoint({"advice", "found", "solved", "own_fix", "action"})


def _code_change(discussion: Discussion, solution: Turn) -> list[Remedy]:
    problem = discussion.problem
    if (problem.error_type or "").startswith(_NOT_MENDED_IN_CODE):
        return []
    clauses = [
        clause
        for clause in (edit_of(solution) if solution.is_opening else solution.clauses)
        if clause.cues.isdisjoint({"printed", "request"})
        and not (_COMMAND.search(clause.plain) or solution.is_blamed(clause))
    ]
    advice = [clause for clause in clauses if _proposes(clause)]
    shown = [clause for clause in clauses if _CODE.search(clause.plain)]
    told = [clause for clause in advice if problem.about_pytorch and _MODEL_TALK.search(clause.plain)]
    if not shown and not told:
        return []
    # A sentence says more than the first line of a listing, which is usually an import.
    best = min(clauses, key=lambda clause: (not _proposes(clause), clause.is_code, not _CODE.search(clause.plain)))
    return [Remedy(OTHER_CODE_CHANGE, None, "untyped_code_change", best)]
