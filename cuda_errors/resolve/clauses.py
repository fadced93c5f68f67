"""Cut a batch's posts into clauses of prose and lines of code, and mark the cues in each, with Polars."""

from collections.abc import Iterable

import polars as pl

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.cues import CUE_KINDS, FAILURES, SUCCESSES, CueKind, cue_patterns

POST_KEY = ["site", "thread_id", "post_number"]
MARKS = (*CUE_KINDS, "users_success", "users_failure")
"""The bits of the column `cues`. The last two are set by a home's own cues."""

_OF_A_BYSTANDER: tuple[CueKind, ...] = ("own_success", "same_problem", "thanks")
"""Anyone but the asker is searched for a verdict only in a post that has one of these."""
_OF_A_REPORT: tuple[CueKind, ...] = (
    "action",
    "attempt",
    "blame",
    "credit",
    "edit",
    "elsewhere",
    "new_problem",
    "own_fix",
    "partly",
    "promise",
    "unable",
    "unexplained",
)
_CUT, _DENIED = "\x00", "\x01"
_REST = "[^,:?]*"
_SENTENCE_END = r"([.!?…]+[\"”)]?[ \t]+|[。！？]+|\n+)"
_NOT_AN_END = rf"(?im)((?:(?-u:\b)(?:e\.g|i\.e|vs|cf)|^[0-9])\. ){_CUT}"
_CLAUSE_START = r"(?i)(,? (?:but|however|although|whereas|except that)[ ,]|，?(?:但是|不过|可是)|，但)"
_LONGEST_CLAUSE = 500
"""Rules see this much of a clause, which bounds what a backtracking pattern can cost."""
_LONGEST_SNIPPET = 400
"""Longer code is a listing. In the opening post that is the failing program or its log, and is not read."""
_FIRST_CLAUSES, _LAST_CLAUSES = 70, 20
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
    **{f"{verb}nt": f"{verb} not" for verb in ("did", "does", "was", "has", "have", "could", "would")},
    **{f"its {word}": f"it is {word}" for word in ("work", "fixed", "solved", "still", "not ", "fine", "gone")},
    "dont ": "do not ",
    "thats ": "that is ",
}


def read_clauses(posts: pl.DataFrame, blocks: pl.DataFrame, catalog: Catalog) -> pl.DataFrame:
    """A row for each clause that is read, in order. A very long post is read from its two ends."""
    size, is_code = pl.col("span_end") - pl.col("span_start"), pl.col("kind") == "code"
    own = (
        blocks.filter(pl.col("kind") != "quote")
        .with_columns(is_code=is_code, in_listing=is_code & (size > _LONGEST_SNIPPET))
        .filter(~pl.col("in_listing") | (pl.col("post_number") > 1))
        .join(posts.select(*POST_KEY, "text", is_asker=pl.col("is_asker") | (pl.col("post_number") == 1)), on=POST_KEY)
        .sort(*POST_KEY, "block_number")
        .select(
            *POST_KEY,
            "span_start",
            "is_asker",
            "is_code",
            "in_listing",
            "in_blockquote",
            pl.col("text").str.slice("span_start", size),
        )
    )
    return _mark_cues(_split(own), catalog)


def _split(blocks: pl.DataFrame) -> pl.DataFrame:
    text, place = pl.col("text"), pl.int_range(pl.len()).over(POST_KEY)
    uncut = text.str.replace_all(f"[{_CUT}{_DENIED}]", " ")
    by_line = uncut.str.replace_all("\n", f"\n{_CUT}", literal=True)
    by_sentence = uncut.str.replace_all(_SENTENCE_END, f"${{1}}{_CUT}").str.replace_all(_NOT_AN_END, "${1}")
    by_clause = text.str.replace_all(_CLAUSE_START, f"{_CUT}${{1}}")
    length = text.str.len_chars()
    before = length.cum_sum() - length
    start = pl.col("span_start") + before - pl.when(pl.col("block").is_first_distinct()).then(before).forward_fill()
    return (
        blocks.with_row_index("block")
        .with_columns(text=pl.when("is_code").then(by_line).otherwise(by_sentence).str.split(_CUT))
        .explode("text")
        .with_columns(sentence=text.str.contains(r"\S").cum_sum())
        .with_columns(text=pl.when("is_code").then(text).otherwise(by_clause).str.split(_CUT))
        .explode("text")
        .with_columns(start=start + length - text.str.strip_chars_start().str.len_chars(), text=text.str.strip_chars())
        .filter(length > 0)
        .filter((place < _FIRST_CLAUSES) | (place + _LAST_CLAUSES >= pl.len().over(POST_KEY)))
        .with_columns(
            end=pl.col("start") + length,
            plain=text.str.head(_LONGEST_CLAUSE)
            .str.to_lowercase()
            .str.replace_many(_PLAIN_SIGNS)
            .str.replace_all("  ", " ", literal=True)
            .str.replace_many(_FULL_FORMS),
        )
    )


def _mark_cues(clauses: pl.DataFrame, catalog: Catalog) -> pl.DataFrame:
    """Failures are read from what is left once hopes and plans are cut; successes, once denials and questions are."""
    shipped, users = cue_patterns(catalog)

    def patterns(kinds: Iterable[CueKind]) -> list[str]:
        return [pattern for kind in kinds for pattern in (*shipped[kind], *users[kind])]

    def bit(column: str, mark: str, any_of: list[str]) -> pl.Expr:
        is_found = pl.any_horizontal(False, *map(pl.col(column).str.contains, any_of))
        return is_found.cast(pl.Int64) * 2 ** MARKS.index(mark)

    def replaced(text: pl.Expr, kinds: Iterable[CueKind], by: str, and_then: str = "") -> pl.Expr:
        for pattern in patterns(kinds):
            text = text.str.replace_all(pattern + and_then, by)
        return text

    def only(wanted: pl.Expr, column: str) -> pl.Expr:
        # Not null: Polars searches the text that lies under a null too.
        return pl.when(wanted).then(column).otherwise(pl.lit(""))

    def marks(column: str, kinds: Iterable[CueKind], *more: pl.Expr) -> pl.Expr:
        return pl.sum_horizontal("cues", *(bit(column, kind, patterns([kind])) for kind in kinds), *more)

    def users_mark(column: str, mark: str, kinds: Iterable[CueKind]) -> pl.Expr:
        return bit(column, mark, [pattern for kind in kinds for pattern in users[kind]])

    is_speech = ~pl.col("is_code") & ~pl.col("in_blockquote") & (pl.col("cues") == 0)
    may_report = pl.col("is_asker") | (pl.col("cues") & sum(2 ** MARKS.index(kind) for kind in _OF_A_BYSTANDER) > 0)
    claimed = replaced(pl.col("reported"), ["unreal"], " ", and_then=_REST)
    affirmed = replaced(pl.col("claimed"), FAILURES, _DENIED).str.replace(f"^.*{_DENIED}[^,]*", "")
    # The model must not read what a home's own cue calls a hope or a plan.
    real = pl.col("plain")
    for pattern in users["unreal"]:
        real = real.str.replace_all(pattern + _REST, "we will see")
    return (
        clauses.with_columns(plain=pl.when("is_asker").then(real).otherwise("plain"))
        .with_columns(cues=bit("plain", "printed", patterns(["printed"])))
        .with_columns(said=only(is_speech, "plain").str.replace_all(r'"[^"]* [^"]*"', "that"))
        .with_columns(replied=only(pl.col("post_number") > 1, "said"))
        .with_columns(cues=marks("replied", (*_OF_A_BYSTANDER, "advice", "request", "futile")))
        .with_columns(reported=only(may_report.any().over(POST_KEY), "said"))
        .with_columns(cues=marks("reported", _OF_A_REPORT))
        .with_columns(claimed=replaced(replaced(claimed, ["relief"], " it is solved "), ["no_trouble"], " it runs "))
        .with_columns(cues=marks("claimed", FAILURES, users_mark("claimed", "users_failure", FAILURES)))
        .with_columns(affirmed=affirmed.str.replace(r"[^,]*(?:\?|吗)[?! ]*$", ""))
        .with_columns(cues=marks("affirmed", SUCCESSES, users_mark("affirmed", "users_success", SUCCESSES)))
    )
