"""Choose the post that a success credits, with a linear ranker whose weights are in credit_weights.json."""

import json
import math
import re
from collections import Counter
from functools import cache
from pathlib import Path

from cuda_errors.extract.outcomes.discussion import Discussion, Turn

Features = dict[str, float]
WEIGHTS_FILE = Path(__file__).with_name("credit_weights.json")

_MOST_CANDIDATES = 30
_CLAUSES_READ = 20
_TEXT_READ = 3000
_WORD = re.compile(r"[a-z][a-z0-9_]{3,}|\d+\.\d[\d.]*|[\u4e00-\u9fff]{2}")
_STEM = 5
_COMMON = frozenset(
    word[:_STEM]
    for word in """about after again also anything because been before being better both could didn does doesn doing done
    each else error even every find fine first fixed from getting good great have help here hope into issue just know
    like look looks made make many maybe more much need only other over problem really right same seems should since
    solved some something still such sure than thank thanks that their them then there these they thing think this
    those time tried trying used using very want well were what when where which while will with without work worked
    working works would your http https""".split()  # noqa: SIM905
)


@cache
def shipped_weights() -> Features:
    weights: Features = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"]
    return weights


def credited(discussion: Discussion, report: Turn, weights: Features) -> Turn:
    """The post whose fix `report` says has worked, which may be `report` itself. Of equals, the earlier."""
    scored = candidates(discussion, report)
    return max(scored, key=lambda turn: sum(weights.get(name, 0) * value for name, value in scored[turn].items()))


def candidates(discussion: Discussion, report: Turn) -> dict[Turn, Features]:
    """The replies up to `report`, and that post itself, each with its features."""
    earlier = [
        turn for turn in discussion.turns[max(report.place - _MOST_CANDIDATES, 0) : report.place] if not turn.is_opening
    ]
    if not earlier:
        return {report: {}}
    stems = {turn: _stems(turn.post.text) for turn in earlier}
    echoes = _echoes(_stems(report.post.text) - _stems(discussion.turns[0].post.text), stems)
    deed = _stems(" ".join(clause.plain for clause in report.clauses if "action" in clause.cues))
    deed_echoes = _echoes(deed, stems)
    touched = (
        remedy
        for clause in report.clauses[:_CLAUSES_READ]
        if not clause.says_failure
        for remedy in report.touches_on(clause)
    )
    named = {remedy.fix_type for remedy in touched}
    unclaimed = set(named)
    replies = [turn for turn in earlier if not _same_writer(turn, report)]
    features = {}
    for turn in earlier:
        offered = unclaimed & {remedy.fix_type for remedy in turn.remedies}
        unclaimed -= offered
        features[turn] = {
            "echo": echoes[turn],
            "deed_echo": deed_echoes[turn],
            "first_with_named_remedy": float(bool(offered)),
        }
        if _same_writer(turn, report):
            features[turn] |= _earlier_own(turn, report)
        else:
            features[turn] |= _content(turn) | _position(turn, replies, report) | _pointers(turn, report)
            features[turn] |= _reception(discussion, turn, report)
    features[report] = _own(report, discussion.turns[report.place - 1]) | {
        "own_new_remedy": float(bool(unclaimed) and unclaimed == named)
    }
    prompted = max((len(deed & stems[turn]) for turn in replies), default=0)
    features[report]["own_unprompted"] = (
        max(1 - 2 * prompted / len(deed), 0) if deed and "credit" not in report.cues else 0
    )
    return features


def _same_writer(turn: Turn, report: Turn) -> bool:
    return turn.is_asker if report.is_asker else turn.post.author is not None and turn.post.author == report.post.author


def _size(turn: Turn) -> float:
    """0 for a post of about 150 characters, from -2 to 2."""
    return max(min(math.log((len(turn.post.text) + 1) / 150), 2), -2)


def _content(turn: Turn) -> Features:
    return {
        "size": _size(turn),
        "code": turn.has_code,
        "link": bool(turn.post.links),
        "remedy": bool(turn.remedies or turn.hints),
        "advice": "advice" in turn.cues,
        "request": "request" in turn.cues,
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


def _pointers(turn: Turn, report: Turn) -> Features:
    text = report.post.text[:_TEXT_READ].lower()
    author = (turn.post.author or "").lower()
    names = {name for name in (author, *re.split(r"[\W_\d]+", author)) if len(name) > 2 and name not in {"the", "not"}}
    return {
        "replied_to": report.post.reply_to_post_number == turn.number,
        "quoted": any(block.quoted_post_number == turn.number for block in report.post.blocks),
        "author_named": any(re.search(rf"\b{re.escape(name)}\b", text) for name in names if name in text),
    }


def _reception(discussion: Discussion, turn: Turn, report: Turn) -> Features:
    """What the reporter said next, before the report."""
    between = discussion.turns[turn.place + 1 : report.place]
    answer = next((other for other in between if _same_writer(other, report)), None)
    if answer is None:
        return {"unanswered": 1, "rejected": report.opens_with_rejection and len(report.replies_before) == 1}
    return {
        "rejected": not answer.cues.isdisjoint({"persists", "in_vain", "relapse", "unable"}),
        "welcomed": not answer.cues.isdisjoint({"promise", "thanks", "approval", "working"}),
    }


def _earlier_own(turn: Turn, report: Turn) -> Features:
    return {
        "earlier_own": 1,
        "earlier_own_size": _size(turn),
        "earlier_own_found": not turn.cues.isdisjoint({"found", "own_fix", "working", "solved"}),
        "earlier_own_adjacent": turn.place + 1 == report.place,
    }


def _own(report: Turn, previous: Turn) -> Features:
    return {
        "own": 1,
        "own_size": _size(report),
        "own_code": report.has_code,
        "own_thanks": "thanks" in report.cues,
        "own_credit": not report.cues.isdisjoint({"credit", "approval"}),
        "own_found": "found" in report.cues,
        "own_action": "action" in report.cues,
        "own_fix": "own_fix" in report.cues,
        "own_after_own": _same_writer(previous, report),
    }


def _echoes(wanted: set[str], stems: dict[Turn, set[str]]) -> dict[Turn, float]:
    """How much of some wording each post brought into the thread. A word that it only repeats counts for less."""
    shared = {turn: wanted & own for turn, own in stems.items()}
    uses = Counter(stem for own in shared.values() for stem in own)
    echoes, seen = {}, set[str]()
    for turn, own in shared.items():
        weight = math.fsum(1 / uses[stem] if stem in seen else 1 / math.sqrt(uses[stem]) for stem in own)
        echoes[turn] = weight / math.sqrt(len(wanted) + 1)
        seen |= own
    return echoes


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in _WORD.findall(text[:_TEXT_READ].lower())} - _COMMON
