"""What speaks for a post as the one that first states the fix which a report of success credits."""

import math
import re
from collections import Counter

from cuda_errors.resolve.conversation import COMMON, Conversation, Post, telling_terms, terms
from cuda_errors.resolve.models import Features, prefixed

_BEFORE, _AFTER = 20, 4
_ANSWER = (
    "verdict",
    "success",
    "attempt",
    "asks",
    "error",
    "good_news",
    "bad_news",
    "plan",
    "thanks",
    "details",
    "new_problem",
)
_OF_A_FIX = ("success", "remedy", "how", "late_solution")
_RECEPTION = frozenset({"relapse", "persists", "in_vain", "failure", "unable", "promise", "thanks", "approval"})
_ATTRIBUTION = frozenset({"thanks", "credit", "approval", "found", "own_fix", "action", "unexplained"})


def candidates(thread: Conversation, report: Post) -> list[Post | None]:
    """None stands for a thread in which nobody says how."""
    earlier = thread.posts[max(report.place - _BEFORE, 0) : report.place]
    later = [post for post in thread.posts[report.place + 1 :] if post.is_by(report) or report.is_opening]
    return [None, *(post for post in earlier if not post.is_opening), report, *later[:_AFTER]]


def features(thread: Conversation, report: Post, posts: list[Post | None]) -> list[Features]:
    stated = [post for post in posts if post]
    replies = [post for post in stated if post.place < report.place and not post.is_by(report)]
    shared = _shared_words(thread, report, stated)
    named = {post.author for post in replies if _is_named(post.author or "", report.text[:2000].lower())}
    context = prefixed("report", report.wording) | prefixed("report", report.cues & _ATTRIBUTION)
    context |= {"report.is_opening": report.is_opening, "report.is_bystander": not report.is_asker}
    context |= {"replies": math.log1p(len(replies)), "someone_named": bool(named), "report.quotes": bool(report.quoted)}
    context |= prefixed("report", shared[report])
    if replies:
        context |= {
            f"replies.{head}": max(post.wording[head] for post in replies) for head in ("solution", "remedy", "advice")
        }
    rows = []
    for post in posts:
        if post is None:
            rows.append(context | {"nobody": 1})
            continue
        row = context | post.wording | prefixed("cue", post.cues)
        row["distance"] = math.log1p(abs(report.place - post.place))
        if post is report:
            row |= {"own": 1} | prefixed("own", post.wording) | prefixed("own", post.cues & _ATTRIBUTION)
            row |= prefixed("own", shared[post]) | prefixed("own", _own(thread, report))
        elif post in replies:
            row |= shared[post] | _reply(thread, post, replies, report) | {"named": post.author in named}
        else:
            side = "own_later" if post.place > report.place else "own_earlier"
            row |= shared[post] | {side: 1} | {f"{side}.{head}": post.wording[head] for head in _OF_A_FIX}
            row[f"{side}.other_fix"] = bool(post.fix_types - report.fix_types) * max(post.wording["good_news"] + 2, 0)
        rows.append(row)
    return rows


def corrects(thread: Conversation, report: Post, post: Post | None) -> bool:
    """A later post of the writer's that names another remedy than the report, for the same problem."""
    if post is None or post.place <= report.place or not post.is_by(report) or not report.fix_types:
        return False
    named = {hit.fix_type for clause in post.clauses for hit in clause.hits if not hit.is_hint} - report.fix_types
    return bool(named) and not any("new_problem" in other.cues for other in thread.posts[report.place : post.place + 1])


def _own(thread: Conversation, report: Post) -> Features:
    """Whether the report has a fix of its own to tell."""
    offered = {name for post in thread.posts[1 : report.place] for name in post.fix_types}
    named = {hit.fix_type for hit in report.best_news.hits if not hit.is_hint} if report.best_news else set()
    return {
        "follows_own": thread.posts[report.place - 1].is_by(report),
        "new_remedy": bool(offered and named) and named.isdisjoint(offered),
        "bare": not (report.links or any(telling_terms(clause.plain) or clause.is_code for clause in report.clauses)),
    }


def _reply(thread: Conversation, post: Post, replies: list[Post], report: Post) -> Features:
    """Where a reply stands, and how it was received before the report."""
    answer = next(other for other in thread.posts[post.place + 1 :] if other.is_by(report))
    row: Features = {
        "reply": 1,
        "is_first": post is replies[0],
        "is_latest": post is replies[-1],
        "is_writers_latest": not any(other.is_by(post) for other in replies if other.place > post.place),
        "replied_to": report.reply_to_post_number == post.post_number,
        "quoted": post.post_number in report.quoted,
        "links_repeated": not set(post.links).isdisjoint(report.links),
    }
    if answer is report:
        return row | {"unanswered": 1, "unanswered.attempt": report.wording["attempt"]}
    row |= {f"answer.{head}": answer.wording[head] for head in _ANSWER}
    return row | prefixed("answer", answer.cues & _RECEPTION)


def _shared_words(thread: Conversation, report: Post, posts: list[Post]) -> dict[Post, Features]:
    """Which post brought up the words, names and remedies of the report, above all where it tells what was done."""
    asked = thread.posts[0].terms
    uses = Counter(term for post in thread.posts[: report.place + _AFTER][-2 * _BEFORE :] for term in post.terms)
    by_remedy = sorted(report.clauses, key=lambda clause: -clause.remedy)
    parts = {
        "all": report.terms,
        "deed": terms(" ".join(clause.plain for clause in by_remedy[:2])),
        "news": terms(report.best_news.plain if report.best_news else ""),
        "failed": terms(" ".join(clause.plain for clause in report.clauses if "in_vain" in clause.cues)),
        "names": {term for term in report.terms if not term.isalpha()},
    }
    parts = {name: part - COMMON for name, part in parts.items()}
    unclaimed = {name: part - asked for name, part in parts.items()} | {"fixes": set(report.fix_types)}
    rows: dict[Post, Features] = {}
    for post in posts:
        rows[post] = row = {"on_topic": len(post.terms & asked) / math.sqrt((len(post.terms) + 1) * (len(asked) + 1))}
        for name, left in unclaimed.items():
            brought = left & (post.fix_types if name == "fixes" else post.terms)
            left -= brought
            row[f"first.{name}"] = math.log1p(len(brought))
            row[f"first.{name}.share"] = len(brought) / (len(parts.get(name, report.fix_types)) + 1)
        for name, part in parts.items() if post is not report else ():
            echo = math.fsum(1 / max(uses[term] - 1, 1) for term in part & post.terms)
            row[f"echo.{name}"] = echo / math.sqrt(len(part) + 1)
            row[f"echo.{name}.dense"] = echo / math.sqrt(len(post.terms) + 5)
    return rows


def _is_named(author: str, text: str) -> bool:
    """By user name, or by a part of it such as a first name."""
    names = {author.lower(), *re.split(r"[\W_\d]+", author.lower())} - {"the", "not"}
    found = (re.search(rf"\b{re.escape(name)}\b", text) for name in names if len(name) > 2 and name in text)
    return bool(author) and (f"@{author.lower()}" in text or any(found))
