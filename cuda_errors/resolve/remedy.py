"""Choose the words of a solution post that state its fix."""

import math
import re
from itertools import groupby
from typing import NamedTuple

from cuda_errors.resolve.conversation import UNLIKELY, Clause, Conversation, Post, terms
from cuda_errors.resolve.models import Features, Floats, prefixed
from cuda_errors.schema.resolutions import LONGEST_REMEDY

_CUT = " … "
_LEAST_CHANCE = 0.12
"""A post whose likeliest clause has less states no remedy."""
_WORTH_ADDING, _WORTH_CUTTING = 0.08, 0.2
_LAST_WORD = re.compile(r" \S{0,15}$")
_SHORTEST_PART = 45
"""Characters. Less room than this is not filled with the start of a sentence."""
_QUESTION_READ = 50_000


class Sentence(NamedTuple):
    start: int
    end: int
    chance: float


def features(thread: Conversation, post: Post, report: Post | None) -> list[Features]:
    """A row for each clause."""
    opening, clauses = thread.posts[0], post.clauses
    question = "" if post is opening else "".join(opening.text[:_QUESTION_READ].lower().split())
    asked = set() if post is opening else opening.terms
    reported = report.terms - asked if report and report is not post else set()
    title, best = terms(thread.title.lower()), post.wording["remedy"]
    rows: list[Features] = []
    for place, clause in enumerate(clauses):
        own = terms(clause.plain)
        rows.append(
            prefixed("cue", clause.cues)
            | {
                "remedy": clause.remedy,
                "behind_best": best - clause.remedy,
                "success": clause.success,
                "attempt": clause.attempt,
                "size": math.log1p(len(clause.plain)),
                "is_code": clause.is_code,
                "in_listing": clause.in_listing,
                "introduces": clause.plain.endswith(":"),
                "asks": clause.plain.endswith("?"),
                "has_code": not clause.is_code and any(sign in clause.plain for sign in "(=_"),
                "is_copied": "".join(clause.plain.split()) in question,
                "is_changed": clause.is_code and "".join(clause.plain.split())[:8] in question,
                "new_terms": math.log1p(len(own - asked)),
                "old_terms": math.log1p(len(own & asked)),
                "in_title": math.log1p(len(own & title)),
                "in_report": math.log1p(len(own & reported)),
                "rule": any(not hit.is_hint for hit in clause.hits),
                "hint": any(hit.is_hint for hit in clause.hits),
                "is_news": post is report and clause is post.best_news,
                "opens_sentence": not place or clauses[place - 1].sentence != clause.sentence,
            }
        )
    return _in_context(post, rows, is_report=post is report)


def _in_context(post: Post, rows: list[Features], *, is_report: bool) -> list[Features]:
    near = ("remedy", "success", "attempt", "is_code", "introduces", "is_copied", "rule", "is_news", "cue.advice")
    whole = {"clauses": math.log(len(rows) or 1), "is_report": is_report, "is_opening": post.is_opening}
    whole |= {"post.code": post.wording["code"], "post.listing": post.wording["listing"], "is_asker": post.is_asker}
    result, so_far = [], UNLIKELY
    lead: Features = {}
    for is_code, run in groupby(enumerate(rows), key=lambda item: item[1]["is_code"]):
        block = list(run)
        copied = sum(row["is_copied"] for _, row in block) / len(block)
        for line, (place, row) in enumerate(block):
            more = {"place": math.log1p(place), "is_first": not place, "rest": math.log(len(rows) - place)}
            more |= {"best_so_far": so_far, "line": math.log1p(line), "lines": math.log(len(block)), "copied": copied}
            for side, other in (("before", rows[max(place - 1, 0) : place]), ("after", rows[place + 1 : place + 2])):
                more |= {f"{side}.{name}": neighbour.get(name, 0) for neighbour in other for name in near}
            if is_code:
                more |= {f"lead.{name}": lead.get(name, 0) for name in near}
            else:
                lead = row
            so_far = max(so_far, row["remedy"])
            result.append(row | more | whole)
    return result


def quote(post: Post, chances: Floats) -> str | None:
    """The likeliest sentences that fit, in their order. A sentence that introduces a command brings it along."""
    if not post.clauses or chances.max() < _LEAST_CHANCE:
        return None
    sentences = _sentences(post.clauses, chances)
    chosen: dict[int, str] = {}
    room = LONGEST_REMEDY + len(_CUT)
    worth = [chance / (end - start + 20) ** 0.4 for start, end, chance in sentences]
    for place in sorted(range(len(sentences)), key=lambda place: -worth[place]):
        if chosen and sentences[place].chance < _WORTH_ADDING:
            continue
        text = " ".join(post.text[sentences[place].start : sentences[place].end].split()).lstrip(",， ")
        if len(text) + len(_CUT) > room:
            if room < _SHORTEST_PART or (chosen and sentences[place].chance < _WORTH_CUTTING):
                continue
            text = _LAST_WORD.sub("", text[: room - len(_CUT) - 1]) + "…"
        chosen[place] = text
        room -= len(text) + len(_CUT)
    parts = [(" " if place - 1 in chosen else _CUT) + chosen[place] for place in sorted(chosen)]
    return "".join(parts).removeprefix(_CUT).replace(f"…{_CUT}", _CUT)


def _sentences(clauses: list[Clause], chances: Floats) -> list[Sentence]:
    sentences = []
    for _, run in groupby(zip(clauses, chances.tolist(), strict=True), key=lambda pair: pair[0].sentence):
        parts = list(run)
        if parts[-1][0].end - parts[0][0].start > LONGEST_REMEDY / 2:
            sentences += [Sentence(clause.start, clause.end, chance) for clause, chance in parts]
        else:
            sentences.append(Sentence(parts[0][0].start, parts[-1][0].end, max(chance for _, chance in parts)))
    return sentences
