"""Decide how a thread ended: whether someone reports success, which post solved it, and in what words."""

import math
import re
from dataclasses import dataclass

from cuda_errors.catalog.cues import FAILURES, SUCCESSES
from cuda_errors.resolve.conversation import Conversation, Post
from cuda_errors.resolve.second_reader import shipped_second_reader

RESOLVED_FROM = 0.45
"""From here, about as many threads are called resolved as are. A half would call too few."""
_DOUBTFUL = (0.2, 0.75)
"""The chances at which the second reader is asked. It is too slow for every thread."""
_FIRST_WEIGHT, _SECOND_WEIGHT, _SAYS_SO, _ONLY_IMPLIES = 0.7, 0.28, 0.45, -0.25
"""Of the two readers' log-odds, and what is added with a cue of success or thanks, or without. See docs/scores.md."""
VOUCHED_FROM = 0.6
_NAMED_FROM = 0.3
"""No post is named as the solution with less chance than this: below it, naming one lowers F1."""
_TITLED = 0.8
"""The least chance for a title that is marked as solved. Too few labelled threads have one to learn it from."""
_STANDS = 1.5
"""Log-odds. The network may take a later remark for a relapse."""
_PLAIN_NEWS = 0.9
_USERS_WORD = 20.0
"""Log-odds. A home's own cue outweighs anything that the network sees."""
_READ_AFTER_AN_EDIT = 4
"""Posts. A question that was edited may credit one of the first replies."""
_GOOD_NEWS = frozenset({*SUCCESSES, "own_success", "users_success"})
_SOLVED_TITLE = re.compile(
    r"""[\[(【{]\s?(?:solved|resolved|fixed|answered|已解决)[^?？\])】]{0,30}[\])】}]  # [SOLVED] Title
      | ^(?:solved|resolved|fixed)\ ?[:!-]                                        # Solved: title
      | [-:]\ (?:solved|resolved)[.!]?$                                           # Title - solved""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass
class Success:
    chance: float
    report: Post | None = None
    """The post that tells of it."""
    solution: Post | None = None
    solution_chance: float = 0


@dataclass
class Ending:
    outcome: str
    rule_id: str
    confidence: float | None
    success: Success | None = None


def posts_to_read(thread: Conversation) -> list[Post]:
    """Advice that nobody answers changes no result, so reading ends one post after the last that may hold news."""
    if _is_accepted(thread) or _SOLVED_TITLE.search(thread.title):
        return thread.posts
    count, writers = 1, set()
    for post in thread.posts:
        if post.place == 0:
            count = _READ_AFTER_AN_EDIT if post.cues & {"edit", *_GOOD_NEWS} else 1
        elif post.is_asker or post.author in writers or post.cues & _GOOD_NEWS:
            count = max(count, post.place + 2)
        writers.add(post.author)
    return thread.posts[:count]


def _is_accepted(thread: Conversation) -> bool:
    return thread.has_accepted or any(post.is_accepted for post in thread.posts)


def decide_ending(thread: Conversation) -> Ending:
    if _is_accepted(thread):
        return _accepted(thread)
    if not thread.posts or (not thread.is_complete and all(post.is_opening for post in thread.posts)):
        return Ending("unknown", "posts_missing", None)
    if thread.lacks_authors:
        return Ending("unknown", "authors_missing", None)
    reported = _reconsidered(thread, _find_success(thread, by_asker=True))
    if reported.report and reported.chance >= RESOLVED_FROM:
        told = reported if reported.solution_chance >= _NAMED_FROM else Success(reported.chance, reported.report)
        return Ending(reported_outcome(reported), _rule(thread, reported.report), reported.chance, told)
    vouched = _find_success(thread, by_asker=False)
    if vouched.chance >= VOUCHED_FROM and _is_by_a_witness(thread, vouched):
        return Ending("worked_for_others", "bystander_success", 1 - reported.chance, vouched)
    if not thread.is_complete:
        return Ending("unknown", "posts_missing", None)
    if all(post.is_asker for post in thread.posts):
        return Ending("unanswered", "no_reply", 1 - reported.chance)
    has_relapsed = any(post.is_asker and "relapse" in post.cues for post in thread.posts[1:])
    return Ending("answered", "relapse" if has_relapsed else "no_success", 1 - reported.chance)


def reported_outcome(success: Success) -> str:
    return "confirmed" if success.solution and not success.solution.is_asker else "self_solved"


def _find_success(thread: Conversation, *, by_asker: bool) -> Success:
    """The likeliest report of a success that stands, and the post that the possible reports credit most."""
    read = [post for post in thread.posts if post.credits and (post.clauses or post.is_opening)]
    posts = [post for post in read if post.is_asker == by_asker]
    if not posts:
        return Success(0)
    odds = {post: math.exp(_log_odds(thread, post) + _users_say(thread, post)) for post in posts}
    total = sum(odds.values())
    # The reports compete with there being none.
    chance = total / (1 + total)
    credits: dict[int | None, float] = {}
    for post in posts:
        for number, share in post.credits.items():
            credits[number] = credits.get(number, 0) + share * odds[post] / total
    if by_asker and _SOLVED_TITLE.search(thread.title) and "relapse" not in thread.posts[-1].cues:
        if chance < RESOLVED_FROM:
            # Only the title tells of it, so the question holds no fix.
            credits.pop(1, None)
        chance = max(chance, _TITLED)
    best = max(credits, key=credits.__getitem__)
    share = credits[best] / sum(credits.values())
    return Success(chance, max(posts, key=odds.__getitem__), thread.post(best), chance * share)


def _reconsidered(thread: Conversation, success: Success) -> Success:
    """The second reader sees the report alone, so it has no say where the doubt may come from a later post."""
    post = success.report
    if post is None or post.is_opening or not _DOUBTFUL[0] < success.chance < _DOUBTFUL[1]:
        return success
    if any(map(_tells_of_trouble, _writers_later(thread, post))):
        return success
    if (second := shipped_second_reader().log_odds(post)) is None:
        return success
    shift = _ONLY_IMPLIES if post.cues.isdisjoint({*SUCCESSES, "thanks", "credit", "own_fix"}) else _SAYS_SO
    post.success_log_odds = _FIRST_WEIGHT * post.success_log_odds + _SECOND_WEIGHT * second + shift
    return _find_success(thread, by_asker=True)


def _log_odds(thread: Conversation, post: Post) -> float:
    """Plain good news stands if its writer never speaks of trouble again, and falls if they end with the bare error."""
    news, later = post.best_news, _writers_later(thread, post)
    if later and _only_pastes_the_error(later[-1]):
        return min(post.success_log_odds, -_STANDS)
    if news is None or "solved" not in news.cues or news.success < _PLAIN_NEWS:
        return post.success_log_odds
    stands = later and not any(map(_tells_of_trouble, later))
    return max(post.success_log_odds, _STANDS) if stands else post.success_log_odds


def _writers_later(thread: Conversation, post: Post) -> list[Post]:
    return [other for other in thread.posts[post.place + 1 :] if other.is_by(post)]


def _only_pastes_the_error(post: Post) -> bool:
    words = (each for c in post.clauses if not c.is_code and "printed" not in c.cues for each in c.plain.split())
    return post.reports_error and post.cues.isdisjoint(_GOOD_NEWS) and len(list(words)) < 3


def _tells_of_trouble(post: Post) -> bool:
    return post.reports_error or not post.cues.isdisjoint(FAILURES)


def _is_by_a_witness(thread: Conversation, success: Success) -> bool:
    """Unlike a maintainer who announces a fix, or a helper for whom it always worked."""
    post = success.report
    assert post
    credits_another = success.solution not in (None, post)
    tells_how = bool(post.cues & {"same_problem", "own_success"}) and bool(post.fix_types or len(post.clauses) > 1)
    return credits_another or tells_how or any(other.is_by(post) for other in thread.posts[: post.place])


def _accepted(thread: Conversation) -> Ending:
    marked = next((post for post in thread.posts if post.is_accepted), thread.post(thread.accepted_post_number))
    reported = _find_success(thread, by_asker=True)
    success = Success(1, reported.report if reported.chance >= RESOLVED_FROM else None, marked, 1)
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
    if _SOLVED_TITLE.search(thread.title) and (news is None or news.success < 0.25):
        return "solved_in_title"
    if report.is_opening:
        return "first_post_edit"
    kinds = (kind for kind in ("solved", "working", "found", "approval") if news and kind in news.cues)
    return f"asker_{next(kinds, 'good_sign')}"
