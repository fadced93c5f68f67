"""What speaks for a post as the one that first says the problem is gone, for good."""

import math
import re

from cuda_errors.catalog.cues import SUCCESSES
from cuda_errors.resolve.conversation import Conversation, Post
from cuda_errors.resolve.models import Features, prefixed

SOLVED_TITLE = re.compile(
    r"""[\[(【{]\s?(?:solved|resolved|fixed|answered|已解决)[^?？\])】]{0,30}[\])】}]  # [SOLVED] Title
      | ^(?:solved|resolved|fixed)\ ?[:!-]                                        # Solved: title
      | [-:]\ (?:solved|resolved)[.!]?$                                           # Title - solved""",
    re.IGNORECASE | re.VERBOSE,
)
_FAINT = -3.0
"""A bystander's post whose words sound less like success than this is not weighed."""
_MOST_CANDIDATES = 30
_NEARBY = 8
_TRENDS = (
    "verdict",
    "success",
    "attempt",
    "error",
    "asks",
    "sequel",
    "good_news",
    "bad_news",
    "details",
    "new_problem",
    "thanks",
)
_OF_OTHERS = ("solution", "remedy", "advice", "request", "closing", "good_news")
_SETBACKS = frozenset({"relapse", "persists", "in_vain", "failure", "new_problem"})


def candidates(thread: Conversation, *, by_asker: bool) -> list[Post]:
    posts = [post for post in thread.posts if post.is_asker == by_asker and post.clauses]
    if not by_asker:
        posts = [post for post in posts if post.wording["success"] > _FAINT or "users_success" in post.cues]
    return sorted(posts, key=lambda post: -post.wording["success"])[:_MOST_CANDIDATES]


def is_taken_back(thread: Conversation, post: Post) -> bool:
    """The very next post is the writer's own, and says only that the same trouble is there."""
    then = next((other for other in thread.posts[post.place + 1 :][:1] if other.is_by(post)), None)
    if then is None or "new_problem" in post.cues | then.cues or not then.cues.isdisjoint(SUCCESSES):
        return False
    return then.reports_error or bool(then.cues & {"relapse", "persists"})


def is_witness(thread: Conversation, post: Post) -> bool:
    """Unlike a maintainer who announces a fix, or a helper for whom it always worked."""
    tells_how = bool(post.cues & {"same_problem", "own_success"}) and bool(post.fix_types or len(post.clauses) > 1)
    return tells_how or any(other.is_by(post) for other in thread.posts[: post.place])


def features(thread: Conversation, post: Post) -> Features:
    before, after = thread.posts[: post.place], thread.posts[post.place + 1 :]
    earlier = [other for other in before[1:] if other.is_by(post)][-_NEARBY:]
    later = [other for other in after if other.is_by(post)][-_NEARBY:]
    replies = [other for other in before[-3:] if not other.is_by(post)]
    row = post.wording | prefixed("cue", post.cues) | _news(post)
    row |= {
        "is_opening": post.is_opening,
        "is_bystander": not post.is_asker,
        "is_last": not after,
        "is_writers_last": not later,
        "place": math.log1p(post.place),
        "later": math.log1p(len(later)),
        "follows_own": bool(before) and before[-1].is_by(post),
        "solved_title": bool(SOLVED_TITLE.search(thread.title)),
        "had_the_problem": any(other.reports_error or "same_problem" in other.cues for other in earlier),
    }
    groups = {"earlier": earlier, "later": later, "last": later[-1:], "replies": replies}
    groups["next"] = [other for other in after[:2] if not other.is_by(post)]
    for name, group in groups.items():
        if group:
            heads = _OF_OTHERS if name in ("replies", "next") else _TRENDS
            row |= {f"{name}.{head}": max(other.wording[head] for other in group) for head in heads} | {name: 1}
    row |= prefixed("later", {cue for other in later for cue in other.cues & _SETBACKS})
    return row | prefixed("last", later[-1].cues & _SETBACKS if later else ())


def _news(post: Post) -> Features:
    """The most hopeful clause, and what the writer goes on to say."""
    news = post.best_news
    assert news, "a candidate has clauses"
    place = post.clauses.index(news)
    rest = post.clauses[place + 1 :]
    scores = sorted(clause.success for clause in post.clauses)
    return (
        {"news.place": math.log1p(place), "news.rest": math.log1p(len(rest)), "news.second": scores[-2:][0]}
        | {"news.attempt": news.attempt, "news.remedy": news.remedy}
        | prefixed("news", news.cues)
        | prefixed("then", {cue for clause in rest for cue in clause.cues & _SETBACKS})
    )
