"""The few lines of a thread that the encoder is given, since its cost grows with each word."""

from collections.abc import Callable

from cuda_errors.resolve.conversation import Clause, Post
from cuda_errors.resolve.encoder import Pair
from cuda_errors.resolve.wording import is_speech

_VERDICT, _REPORT, _SOLUTION = 330, 220, 230
"""Characters."""


def verdict_pair(post: Post) -> Pair:
    """The kind of post, and its words that may say that the problem is gone."""
    role = "question" if post.is_opening else "error again" if post.reports_error else "reply"
    own_words = [clause for clause in post.clauses if is_speech(clause) and not clause.in_blockquote]
    return role, _excerpt(own_words, lambda clause: clause.success, _VERDICT)


def solution_pair(report: Post, post: Post | None) -> Pair:
    """A report of success, and the post that it may credit."""
    said = _excerpt(report.clauses, lambda clause: max(clause.success, clause.remedy), _REPORT)
    if post is None or post is report:
        return said, "myself" if post else "nobody"
    return said, ("myself: " if post.is_by(report) else "reply: ") + _excerpt(
        post.clauses, lambda c: c.remedy, _SOLUTION
    )


def is_english(post: Post) -> bool:
    """Or at least in its letters: the encoder knows no others."""
    said = "".join(clause.plain for clause in post.clauses if is_speech(clause))
    return len(said.encode("ascii", "ignore")) >= 0.9 * len(said)


def _excerpt(clauses: list[Clause], worth: Callable[[Clause], float], room: int) -> str:
    chosen: dict[int, str] = {}
    for clause in sorted(clauses, key=worth, reverse=True):
        if room > 15:
            chosen[clause.start] = clause.plain[: min(room, 70 if clause.is_code else 200)]
            room -= len(chosen[clause.start])
    return " ".join(chosen[start] for start in sorted(chosen))
