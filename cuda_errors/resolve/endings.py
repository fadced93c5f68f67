"""Decide how a thread ended: whether someone reports success, which post solved it, and in what words."""

from dataclasses import dataclass

import numpy as np

from cuda_errors.resolve import remedy, solution, verdict
from cuda_errors.resolve.conversation import Conversation, Post
from cuda_errors.resolve.models import Floats, Models, sigmoid, softmax

RESOLVED_FROM = 0.42
VOUCHED_FROM = 0.6
_NAMED_FROM = 0.2
"""No post is named as the solution with less chance than this."""
_TITLED = 0.8
"""The least chance for a title that is marked as solved. Too few labelled threads have one to learn it from."""
_TAKEN_BACK, _CORRECTED = -4.0, 2.0
"""Log-odds. Plain retractions are too rare in real threads for the networks to learn their weight."""
_USERS_WORD = 20.0
"""Log-odds. A home's own cue outweighs anything that the models see."""


@dataclass
class Success:
    chance: float
    report: Post | None = None
    """The post that tells of it."""
    solution: Post | None = None
    solution_chance: float = 0
    remedy_chances: Floats | None = None
    """For each clause of the solution."""
    remedy: str | None = None


@dataclass
class Ending:
    outcome: str
    rule_id: str
    confidence: float | None
    success: Success | None = None


def decide_ending(thread: Conversation, models: Models) -> Ending:
    if thread.has_accepted or any(post.is_accepted for post in thread.posts):
        return _accepted(thread, models)
    if not thread.posts or (not thread.is_complete and all(post.is_opening for post in thread.posts)):
        return Ending("unknown", "posts_missing", None)
    if thread.lacks_authors:
        return Ending("unknown", "authors_missing", None)
    reported = find_success(thread, models, by_asker=True)
    if reported.report and reported.chance >= RESOLVED_FROM:
        credit(thread, reported, models)
        told = reported if reported.solution_chance >= _NAMED_FROM else Success(reported.chance, reported.report)
        return Ending(reported_outcome(reported), _rule(thread, reported.report), reported.chance, told)
    vouched = find_success(thread, models, by_asker=False)
    if vouched.report and vouched.chance >= VOUCHED_FROM:
        credit(thread, vouched, models)
        if vouched.solution not in (None, vouched.report) or verdict.is_witness(thread, vouched.report):
            return Ending("worked_for_others", "bystander_success", 1 - reported.chance, vouched)
    if not thread.is_complete:
        return Ending("unknown", "posts_missing", None)
    if all(post.is_asker for post in thread.posts):
        return Ending("unanswered", "no_reply", 1 - reported.chance)
    has_relapsed = any(post.is_asker and "relapse" in post.cues for post in thread.posts[1:])
    return Ending("answered", "relapse" if has_relapsed else "no_success", 1 - reported.chance)


def reported_outcome(success: Success) -> str:
    return "confirmed" if success.solution and not success.solution.is_asker else "self_solved"


def find_success(thread: Conversation, models: Models, *, by_asker: bool) -> Success:
    """The likeliest report of a success that stands. The candidates compete with there being none."""
    posts = verdict.candidates(thread, by_asker=by_asker)
    if not posts:
        return Success(0)
    scores = models.verdict.scores([verdict.features(thread, post) for post in posts])
    scores += [_users_say(thread, post) + _TAKEN_BACK * verdict.is_taken_back(thread, post) for post in posts]
    chance = float(1 - softmax(np.append(scores, 0))[-1])
    if by_asker and verdict.SOLVED_TITLE.search(thread.title) and "relapse" not in thread.posts[-1].cues:
        chance = max(chance, _TITLED)
    return Success(chance, posts[scores.argmax()])


def credit(thread: Conversation, success: Success, models: Models) -> None:
    """Find the post that a report credits."""
    assert success.report
    posts = solution.candidates(thread, success.report)
    scores = models.solution.scores(solution.features(thread, success.report, posts))
    scores += [_CORRECTED * solution.corrects(thread, success.report, post) for post in posts]
    chances = softmax(scores)
    success.solution, success.solution_chance = posts[chances.argmax()], success.chance * float(chances.max())
    weigh_remedy(thread, success, models)


def weigh_remedy(thread: Conversation, success: Success, models: Models) -> None:
    if success.solution:
        rows = remedy.features(thread, success.solution, success.report)
        success.remedy_chances = sigmoid(models.remedy.scores(rows))
        success.remedy = remedy.quote(success.solution, success.remedy_chances)


def _accepted(thread: Conversation, models: Models) -> Ending:
    marked = next((post for post in thread.posts if post.is_accepted), thread.post(thread.accepted_post_number))
    reported = find_success(thread, models, by_asker=True)
    success = Success(1, reported.report if reported.chance >= RESOLVED_FROM else None, marked, 1)
    weigh_remedy(thread, success, models)
    return Ending("accepted", "accepted_mark" if marked else "accepted_post_missing", 1, success)


def _users_say(thread: Conversation, post: Post) -> float:
    """The writer's last word that a home's own cue reads decides for this post or against it."""
    marks = ("users_failure", "users_success")
    telling = (other for other in thread.posts[post.place :] if other.is_by(post) and not other.cues.isdisjoint(marks))
    said = [mark for other in telling for clause in other.clauses for mark in marks if mark in clause.cues]
    if said and said[-1] == "users_failure":
        return -_USERS_WORD
    return _USERS_WORD if "users_success" in post.cues else 0


def _rule(thread: Conversation, report: Post) -> str:
    """Names the kind of words that show the success."""
    news = report.best_news
    if verdict.SOLVED_TITLE.search(thread.title) and (news is None or news.success < -1):
        return "solved_in_title"
    if report.is_opening:
        return "first_post_edit"
    kinds = (kind for kind in ("solved", "working", "found", "approval") if news and kind in news.cues)
    return f"asker_{next(kinds, 'good_sign')}"
