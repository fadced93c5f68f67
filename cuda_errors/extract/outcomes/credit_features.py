"""What speaks for and against each post as the one that a report of success credits."""

import math
import re

from cuda_errors.extract.fixes.releases import OTHER_PACKAGE
from cuda_errors.extract.outcomes.discussion import Discussion, Turn
from cuda_errors.extract.outcomes.wording import TEXT_READ, echoes_of, names_in, overlap, stems_of

Features = dict[str, float]

_MOST_CANDIDATES = 30
_CLAUSES_READ = 20
_LEAD_UP = 2
"""Clauses."""
_ASSENT = 40
"""Characters."""
_VERSION = re.compile(r"\d+\.\d+")


def candidates(discussion: Discussion, report: Turn) -> dict[Turn, Features]:
    """The replies up to `report`, and that post itself, each with its features."""
    recent = discussion.turns[max(report.place - _MOST_CANDIDATES, 0) : report.place]
    earlier = [turn for turn in recent if not turn.is_opening]
    if not earlier:
        return {report: {}}
    replies = [turn for turn in earlier if not _same_writer(turn, report)]
    features = {turn: _earlier_own(turn, report) for turn in earlier}
    for turn in replies:
        features[turn] = _content(turn) | _position(turn, replies, report) | _reception(discussion, turn, report)
    features[report] = _own(report, discussion.turns[report.place - 1])
    for shared in (
        _pointers(replies, report),
        _wording(discussion.turns[0], earlier, report),
        _remedies(earlier, report),
        _names(discussion.turns[0], earlier, report),
    ):
        for turn, more in shared.items():
            features[turn] |= more
    return features


def _pointers(replies: list[Turn], report: Turn) -> dict[Turn, Features]:
    """Reply links, quotes and names."""
    text = report.post.text[:TEXT_READ].lower()
    authors = {turn.post.author for turn in replies}
    named = {author for author in authors if _is_named(author or "", text)}
    quoted = {block.quoted_post_number for block in report.post.blocks}
    chosen = named if len(named) <= 1 else _named_beside_success(named, report)
    is_choice = len(chosen) == 1 and len(authors) > 1
    return {
        turn: {
            "replied_to": report.post.reply_to_post_number == turn.number,
            "quoted": turn.number in quoted,
            "author_named": turn.post.author in named,
            "author_singled_out": is_choice and turn.post.author in chosen,
        }
        for turn in replies
    }


def _named_beside_success(named: set[str | None], report: Turn) -> set[str | None]:
    """Of several people whom a report answers, those named in the lead-up to its last good news."""
    news = next((clause for clause in reversed(report.clauses) if clause.says_success), None)
    if news is None:
        return named
    text = " ".join(clause.plain for clause in (*report.around(news, _LEAD_UP, 0)[0], news))
    return {author for author in named if _is_named(author or "", text)}


def _is_named(author: str, text: str) -> bool:
    names = {author.lower(), *re.split(r"[\W_\d]+", author.lower())} - {"the", "not"}
    return any(re.search(rf"\b{re.escape(name)}\b", text) for name in names if len(name) > 2 and name in text)


def _wording(opening: Turn, earlier: list[Turn], report: Turn) -> dict[Turn, Features]:
    """Whose words the report takes up, above all where it tells what was done."""
    stems = {turn: stems_of(turn.post.text) for turn in earlier}
    asked = stems_of(opening.post.text)
    deed = stems_of(" ".join(clause.plain for clause in report.clauses if "action" in clause.cues))
    echoes, deed_echoes = echoes_of(stems_of(_account(report)) - asked, stems), echoes_of(deed, stems)
    news = stems_of(" ".join(clause.plain for clause in report.clauses if clause.says_success))
    news_echoes = echoes_of(news - asked, stems)
    features = {
        turn: {"echo": echoes[turn], "deed_echo": deed_echoes[turn], "news_echo": news_echoes[turn]} for turn in earlier
    }
    advised = [stems[turn] for turn in earlier if not _same_writer(turn, report)]
    for turn in earlier:
        features[turn]["on_topic"] = 0 if _same_writer(turn, report) else 4 * overlap(stems[turn], asked)
    features[report] = {}
    if deed and "credit" not in report.cues:
        prompted = max((len(deed & words) for words in advised), default=0)
        features[report]["own_unprompted"] = max(1 - 2 * prompted / len(deed), 0)
        versions = {word for word in deed if _VERSION.match(word)}
        features[report]["own_new_version"] = bool(versions.difference(asked, *advised))
    return features


def _names(opening: Turn, earlier: list[Turn], report: Turn) -> dict[Turn, Features]:
    """Which post brought up the identifiers, flags and file names in the report."""
    question = opening.post.text[:TEXT_READ].lower()
    names = {name for name in names_in(_account(report)) if name not in question}
    unclaimed, features = set(names), {}
    for turn in earlier:
        text = turn.post.text[:TEXT_READ].lower()
        brought = {name for name in unclaimed if name in text}
        unclaimed -= brought
        features[turn] = {"first_with_name": math.sqrt(len(brought) / max(len(names), 1))}
    return features | {report: {"own_new_names": bool(names) and unclaimed == names}}


def _remedies(earlier: list[Turn], report: Turn) -> dict[Turn, Features]:
    """Which post first stated a remedy that the report names, and which only what it says was in vain."""
    end = len(_account(report))
    told = (clause for clause in report.clauses[:_CLAUSES_READ] if not clause.says_failure and clause.start < end)
    touched = {remedy.fix_type for clause in told for remedy in report.touches_on(clause)}
    # Two posts that each change some package need not mean the same one.
    named = touched - {OTHER_PACKAGE}
    advised = {remedy.fix_type for turn in earlier for remedy in turn.remedies}
    failures = (clause for clause in report.clauses[:_CLAUSES_READ] if "in_vain" in clause.cues)
    refuted = {remedy.fix_type for clause in failures for remedy in report.touches_on(clause)} - named
    unclaimed, features = set(named), {}
    for turn in earlier:
        offered = unclaimed & {remedy.fix_type for remedy in turn.remedies}
        unclaimed -= offered
        features[turn] = {"first_with_named_remedy": float(bool(offered))}
        if refuted and turn.remedies and refuted >= {remedy.fix_type for remedy in turn.remedies}:
            features[turn]["rejected"] = 1
    own = {"own_new_remedy": bool(named) and unclaimed == named, "own_new_package": OTHER_PACKAGE in touched - advised}
    return features | {report: dict(own)}


def _same_writer(turn: Turn, report: Turn) -> bool:
    return turn.is_asker if report.is_asker else turn.post.author is not None and turn.post.author == report.post.author


def _account(report: Turn) -> str:
    """A report up to where, after the good news, it turns to something else."""
    has_succeeded = False
    for clause in report.clauses:
        if has_succeeded and ("new_problem" in clause.cues or "failure" in clause.cues or clause.plain.endswith("?")):
            return report.post.text[: clause.start]
        has_succeeded |= clause.says_success
    return report.post.text


def _size(text: str) -> float:
    """0 for a post of about 150 characters, from -2 to 2."""
    return max(min(math.log((len(text) + 1) / 150), 2), -2)


def _content(turn: Turn) -> Features:
    return {
        "size": _size(turn.post.text),
        "code": turn.has_code,
        "link": bool(turn.post.links),
        "remedy": bool(turn.remedies or turn.hints),
        "advice": "advice" in turn.cues,
        "request": "request" in turn.cues,
        "hedge": "hedge" in turn.cues,
        "repair": "repair" in turn.cues,
        "same_problem": "same_problem" in turn.cues and "solved" not in turn.cues,
        "question_share": turn.questions / max(len(turn.clauses), 1),
        "likes": math.log1p(max(turn.post.likes, 0)),
    }


def _position(turn: Turn, replies: list[Turn], report: Turn) -> Features:
    return {
        "latest_reply": turn is replies[-1],
        "first_reply": turn is replies[0],
        "distance": math.log(report.place - turn.place),
    }


def _reception(discussion: Discussion, turn: Turn, report: Turn) -> Features:
    """What the reporter said next, before the report."""
    between = discussion.turns[turn.place + 1 : report.place]
    answer = next((other for other in between if _same_writer(other, report)), None)
    if answer is None:
        return {"unanswered": 1, "rejected": report.opens_with_rejection and len(report.replies_before) == 1}
    return {
        "rejected": not answer.cues.isdisjoint({"persists", "in_vain", "relapse", "unable"}),
        "asked_on": bool(answer.questions) or "failure" in answer.cues,
        "welcomed": not answer.cues.isdisjoint({"promise", "thanks", "approval", "working"}),
    }


def _earlier_own(turn: Turn, report: Turn) -> Features:
    return {
        "earlier_own": 1,
        "earlier_own_size": _size(turn.post.text),
        "earlier_own_found": not turn.cues.isdisjoint({"found", "own_fix", "working", "solved"}),
        "earlier_own_adjacent": turn.place + 1 == report.place,
    }


def _opens_with_assent(report: Turn) -> bool:
    """As in "That was it!": the good news comes first and names nothing, so it points back at a reply."""
    first = next((clause for clause in report.clauses[:2] if clause.says_success), None)
    return first is not None and len(first.plain) <= _ASSENT and first.cues.isdisjoint({"own_fix", "found", "action"})


def _own(report: Turn, previous: Turn) -> Features:
    return {
        "own": 1,
        "own_size": _size(_account(report)),
        "own_code": report.has_code,
        "own_thanks": "thanks" in report.cues,
        "own_credit": not report.cues.isdisjoint({"credit", "approval"}),
        "own_attribution": "attribution" in report.cues,
        "own_found": "found" in report.cues,
        "own_action": "action" in report.cues,
        "own_fix": "own_fix" in report.cues,
        "own_opens_with_assent": _opens_with_assent(report),
        "own_after_own": _same_writer(previous, report),
    }
