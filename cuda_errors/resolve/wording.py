"""Score each clause and post by its words alone. The other models weigh these scores in their context."""

import math
from functools import cache
from operator import attrgetter

import polars as pl

from cuda_errors.resolve.conversation import UNLIKELY, Clause, Conversation, Post
from cuda_errors.resolve.models import Features, Lexicon

CLAUSE_HEADS = ("success", "attempt", "remedy")
"""The lexicon's first heads. The others are about a whole post, such as `verdict` or `advice`."""
_CODE_READ = 60
"""Characters of a line. A log's words would drown what the person says."""


def clause_text(clause: Clause) -> str:
    """What the lexicon reads: a word for each cue, then the clause."""
    return f"cuecode {clause.plain[:_CODE_READ]}" if clause.is_code else _cue_words(clause.cues) + clause.plain


def is_speech(clause: Clause) -> bool:
    return not clause.is_code and not clause.in_blockquote and "printed" not in clause.cues


def score_wording(threads: list[Conversation], lexicon: Lexicon) -> None:
    posts = [post for thread in threads for post in thread.posts]
    clauses = [clause for post in posts for clause in post.clauses]
    known = lexicon.known(list(map(clause_text, clauses)))
    for clause, row in zip(clauses, lexicon.table_scores(known, len(clauses), len(CLAUSE_HEADS)).tolist(), strict=True):
        clause.success, clause.attempt, clause.remedy = UNLIKELY if clause.in_blockquote else row[0], row[1], row[2]
    speakers = [place if is_speech(clause) else None for place, post in enumerate(posts) for clause in post.clauses]
    said = known.with_columns(row=pl.Series(speakers, dtype=pl.UInt32).gather(known["row"])).drop_nulls()
    for post, row in zip(posts, lexicon.table_scores(said, len(posts)).tolist(), strict=True):
        post.wording = dict(zip(lexicon.heads, row, strict=True)) | _summary(post)


def _summary(post: Post) -> Features:
    said = [clause.plain for clause in post.clauses if is_speech(clause)]
    questions = sum(plain.endswith("?") for plain in said)
    highest = {head: max(map(attrgetter(head), post.clauses), default=UNLIKELY) for head in CLAUSE_HEADS}
    return highest | {
        "size": math.log1p(min(sum(map(len, said)), 3000)),
        "questions": questions / max(len(said), 1),
        "asks": questions > 0,
        "code": any(clause.is_code and not clause.in_listing for clause in post.clauses),
        "listing": any(clause.in_listing for clause in post.clauses),
        "printed": "printed" in post.cues,
        "link": bool(post.links),
        "image": post.image_count > 0,
        "error": post.reports_error,
        "fixes": min(len(post.fix_types), 3),
    }


@cache
def _cue_words(cues: frozenset[str]) -> str:
    return "".join(f"cue{cue.replace('_', '')} " for cue in sorted(cues)) + "^ "
