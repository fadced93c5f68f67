"""Cut a batch's posts into clauses of prose and lines of code, and mark the cues in each, with Polars."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

import polars as pl
from msgspec import Struct

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.cues import CUE_KINDS, CueKind, cue_patterns
from cuda_errors.extract.conversation import CleanPost, Conversation

FAILURES: tuple[CueKind, ...] = ("relapse", "persists", "in_vain", "failure")
CLAIMS_OF_SUCCESS: tuple[CueKind, ...] = ("solved", "working", "found", "approval")
SUCCESSES: tuple[CueKind, ...] = (*CLAIMS_OF_SUCCESS, "good_sign")
"""Firmest first."""

SHORT_ANSWER = 300
"""Characters. Good and bad signs are read only in a post this short."""

_FAILURES, _CLAIMS = frozenset(FAILURES), frozenset(CLAIMS_OF_SUCCESS)
_BITS = {kind: 1 << place for place, kind in enumerate(CUE_KINDS)}
_SIGNS_OF_A_REPORT: tuple[CueKind, ...] = ("own_success", "testimony", "same_problem", "thanks")
"""A post by anyone but the asker is searched for verdicts only if it has one of these."""
_OF_ANY_REPLY: tuple[CueKind, ...] = (
    *_SIGNS_OF_A_REPORT,
    "advice",
    "repair",
    "request",
    "checks_in",
    "hedge",
    "futile",
    "blame",
)
_BESIDE_A_VERDICT: tuple[CueKind, ...] = (
    "acted",
    "action",
    "announcement",
    "attribution",
    "credit",
    "elsewhere",
    "new_problem",
    "own_fix",
    "partly",
    "promise",
    "unable",
    "unexplained",
)
_BLOCK_SCHEMA = pl.Schema(
    {
        "post": pl.Int32,
        "is_asker": pl.Boolean,
        "is_opening": pl.Boolean,
        "is_short": pl.Boolean,
        "span_start": pl.Int64,
        "is_code": pl.Boolean,
        "in_blockquote": pl.Boolean,
        "text": pl.String,
    }
)
_CUT = "\x00"
_FAILED = "\x01"
_SENTENCE_END = r"([.!?…]+[\"”)]?[ \t]+|[。！？]+|\n+)"
_NOT_AN_END = rf"(?i)((?-u:\b)(?:e\.g|i\.e|vs|cf)\. ){_CUT}"
_CLAUSE_START = (
    r"(?i)(; |,? (?:but|however|although|whereas|except that)[ ,]|, (?:so|then|and then|and now|yet|though|while) "
    r"|，?(?:但是|不过|可是)|，但|；)"
)
_LONGEST_CLAUSE = 500
"""Rules see this much of a clause, which bounds what a backtracking pattern can cost."""
_LONGEST_SNIPPET = 400
"""Longer code is a listing. In the opening post that is the failing program or its log, and is not read."""
_PLAIN_SIGNS = {"’": "'", "‘": "'", "´": "'", "“": '"', "”": '"', "`": "", "\xa0": " ", "\t": " ", "？": "?", "，": ","}
_FULL_FORMS = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "n't": " not",
    "'ll": " will",
    "'ve": " have",
    "'re": " are",
    "i'm": "i am",
    "i'd": "i would",
    "even if": "even when",
    **{f"{word}'s": f"{word} is" for word in ("it", "that", "there", "here", "what", "everything", "problem", "error")},
    **{f"{word}'s gone": f"{word} is gone" for word in ("warning", "issue", "bug", "crash", "hang", "leak", "oom")},
    **{f"{verb}nt": f"{verb} not" for verb in ("did", "does", "was", "has", "have", "could", "would")},
    **{f"its {word}": f"it is {word}" for word in ("work", "fixed", "solved", "still", "not ", "fine", "gone")},
    "dont ": "do not ",
    "thats ": "that is ",
}


class Clause(Struct, gc=False):
    """A clause of prose or a line of code. Its span is in `posts.text`."""

    start: int
    end: int
    sentence: int
    """Clauses of one sentence share this number, and the next sentence has the next."""
    is_code: bool
    in_blockquote: bool
    in_listing: bool
    """In a block of code too long to be just the lines that changed."""
    plain: str
    """In lower case, with contractions written out."""
    cues: frozenset[CueKind]

    @property
    def says_failure(self) -> bool:
        return not self.cues.isdisjoint(_FAILURES)

    @property
    def says_success(self) -> bool:
        return not self.cues.isdisjoint(_CLAIMS)


def read_clauses(threads: list[Conversation], catalog: Catalog) -> list[list[Clause]]:
    """The clauses of each post of each thread, in order."""
    posts = [post for thread in threads for post in thread.posts]
    blocks = pl.DataFrame(list(_own_blocks(posts)), _BLOCK_SCHEMA, orient="row")
    marked = _mark_cues(_split(blocks), cue_patterns(catalog))
    *fields, bits = (marked[name].to_list() for name in Clause.__struct_fields__)
    by_post: list[list[Clause]] = [[] for _ in posts]
    for post, clause in zip(marked["post"].to_list(), map(Clause, *fields, map(_kinds, bits)), strict=True):
        by_post[post].append(clause)
    return by_post


def _own_blocks(posts: list[CleanPost]) -> Iterator[tuple[int | bool | str, ...]]:
    """The blocks that are not quotes of other people."""
    for place, post in enumerate(posts):
        is_opening = post.post_number == 1
        facts = (place, post.is_asker or is_opening, is_opening, len(post.text) <= SHORT_ANSWER)
        for block in post.blocks:
            if block.span_start is None:
                continue
            text, is_code = post.text[block.span_start : block.span_end], block.kind == "code"
            if not (is_code and is_opening and len(text) > _LONGEST_SNIPPET):
                yield *facts, block.span_start, is_code, block.in_blockquote, text


def _split(blocks: pl.DataFrame) -> pl.DataFrame:
    text = pl.col("text")
    uncut = text.str.replace_all(f"[{_CUT}{_FAILED}]", " ")
    by_line = uncut.str.replace_all("\n", f"\n{_CUT}", literal=True)
    by_sentence = uncut.str.replace_all(_SENTENCE_END, f"${{1}}{_CUT}").str.replace_all(_NOT_AN_END, "${1}")
    by_clause = text.str.replace_all(_CLAUSE_START, f"{_CUT}${{1}}")
    length = text.str.len_chars()
    before = length.cum_sum() - length
    opens_block = pl.col("block").is_first_distinct()
    start = pl.col("span_start") + before - pl.when(opens_block).then(before).forward_fill()
    return (
        blocks.with_row_index("block")
        .with_columns(in_listing=pl.col("is_code") & (length > _LONGEST_SNIPPET))
        .with_columns(text=pl.when("is_code").then(by_line).otherwise(by_sentence).str.split(_CUT))
        .explode("text")
        .with_columns(sentence=text.str.contains(r"\S").cum_sum())
        .with_columns(text=pl.when("is_code").then(text).otherwise(by_clause).str.split(_CUT))
        .explode("text")
        .with_columns(start=start + length - text.str.strip_chars_start().str.len_chars(), text=text.str.strip_chars())
        .filter(length > 0)
        .with_columns(
            end=pl.col("start") + length,
            plain=text.str.head(_LONGEST_CLAUSE)
            .str.to_lowercase()
            .str.replace_many(_PLAIN_SIGNS)
            .str.replace_all("  ", " ", literal=True)
            .str.replace_many(_FULL_FORMS),
        )
    )


def _mark_cues(clauses: pl.DataFrame, patterns: dict[CueKind, list[str]]) -> pl.DataFrame:
    """Add `cues`, a bit for each kind. Verdicts are read from what is left once the unreal and the denied are cut."""

    def bits(text: pl.Expr, kinds: Iterable[CueKind]) -> pl.Expr:
        found = (
            pl.any_horizontal(False, *map(text.str.contains, patterns[kind])).cast(pl.Int64) * _BITS[kind]
            for kind in kinds
        )
        return pl.col("cues") | pl.sum_horizontal(found)

    def replaced(text: pl.Expr, kinds: Iterable[CueKind], by: str, and_then: str = "") -> pl.Expr:
        for pattern in (pattern for kind in kinds for pattern in patterns[kind]):
            text = text.str.replace_all(pattern + and_then, by)
        return text

    def has(*kinds: CueKind) -> pl.Expr:
        return (pl.col("cues") & sum(_BITS[kind] for kind in kinds)) > 0

    def post_has(*kinds: CueKind) -> pl.Expr:
        return has(*kinds).any().over("post")

    def where(wanted: pl.Expr, column: str) -> pl.Expr:
        # Not null: Polars searches the text that lies under a null too.
        return pl.when(wanted).then(column).otherwise(pl.lit(""))

    def amended(wanted: pl.Expr, column: str, amend: Callable[[pl.Expr], pl.Expr]) -> pl.Expr:
        return pl.when(wanted).then(amend(where(wanted, column))).otherwise(column)

    def marked(frame: pl.DataFrame, text: pl.Expr, kinds: Iterable[CueKind]) -> pl.DataFrame:
        return frame.with_columns(read=text).with_columns(cues=bits(pl.col("read"), kinds))

    def undenied(text: pl.Expr) -> pl.Expr:
        return replaced(text, FAILURES, _FAILED).str.replace(f"^.*{_FAILED}[^,]*", "")

    is_speech = ~pl.col("is_code") & ~pl.col("in_blockquote") & ~has("printed")
    may_report = pl.col("is_asker") | post_has(*_SIGNS_OF_A_REPORT)
    is_short_answer = pl.col("is_short") & pl.col("is_asker") & ~pl.col("is_opening")
    has_verdict = is_short_answer | post_has(*FAILURES, *SUCCESSES, "attempt", "thanks")
    may_succeed = ~pl.col("is_opening") | post_has("edit", "attempt")
    claimed = replaced(where(may_report, "said"), ["unreal"], " ", and_then="[^,:?]*")
    claimed = replaced(replaced(claimed, ["relief"], " it is solved "), ["calm"], " it runs ")
    # In "I had the same error and this fixed it for me", the same error is no failure.
    is_recalled = ~pl.col("is_asker") & has("own_success")
    recalled = amended(is_recalled, "claimed", lambda text: replaced(text, ["same_problem"], " "))
    is_question = pl.col("affirmed").str.contains_any(["?", "吗"])
    unasked = amended(is_question, "affirmed", lambda text: text.str.replace(r"[^,]*(?:\?|吗)[?! ]*$", ""))
    return (
        clauses.with_columns(cues=pl.lit(0, pl.Int64))
        .pipe(marked, pl.col("plain"), ["printed"])
        .with_columns(said=where(is_speech, "plain").str.replace_all(r'"[^"]* [^"]*"', "that"))
        .pipe(marked, where(pl.col("is_asker"), "said"), ["edit", "attempt"])
        .pipe(marked, where(~pl.col("is_opening") | post_has("edit"), "said"), _OF_ANY_REPLY)
        .with_columns(claimed=claimed)
        .with_columns(claimed=recalled)
        .with_columns(cues=bits(pl.col("claimed"), FAILURES), affirmed=where(may_succeed, "claimed"))
        .with_columns(affirmed=amended(has(*FAILURES), "affirmed", undenied))
        .with_columns(affirmed=unasked)
        .pipe(marked, pl.col("affirmed"), CLAIMS_OF_SUCCESS)
        .pipe(marked, where(pl.col("is_short"), "affirmed"), ["good_sign"])
        .pipe(marked, where(is_short_answer, "affirmed"), ["new_state", "small_talk"])
        .pipe(marked, where(pl.col("is_short"), "claimed"), ["bad_sign"])
        .pipe(marked, where(may_report & has_verdict, "said"), _BESIDE_A_VERDICT)
    )


@cache
def _kinds(bits: int) -> frozenset[CueKind]:
    return frozenset(kind for kind, bit in _BITS.items() if bits & bit)
