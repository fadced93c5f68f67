"""Cut a batch's posts into clauses of prose and lines of code, and mark the cues in each, with Polars."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import polars as pl
from msgspec import Struct

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.cues import CUE_KINDS, CueKind, cue_patterns
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.extract.conversation import Conversation

FAILURES: tuple[CueKind, ...] = ("relapse", "persists", "in_vain", "failure")
SUCCESSES: tuple[CueKind, ...] = ("solved", "working", "found", "approval", "good_sign")

_BLOCK_SCHEMA = pl.Schema(
    {
        "thread": pl.Int32,
        "post_number": pl.Int32,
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
    keywords: list[str] | None
    """The keywords of fix rules that it contains."""

    @property
    def says_failure(self) -> bool:
        return not self.cues.isdisjoint(FAILURES)

    @property
    def says_success(self) -> bool:
        return not self.cues.isdisjoint(SUCCESSES[:-1])


def read_clauses(threads: list[Conversation], catalog: Catalog) -> dict[tuple[int, int], list[Clause]]:
    """Every post's clauses, by the thread's place in the list and the post's number."""
    blocks = pl.DataFrame(list(_own_text(threads)), _BLOCK_SCHEMA, orient="row")
    keywords = pl.col("plain").str.extract_many(_keywords(catalog), overlapping=True)
    has_keywords = pl.col("keywords").list.len() > 0
    clauses = _split(blocks).with_columns(keywords=keywords)
    clauses = clauses.filter(~pl.col("is_code") | has_keywords | pl.col("opens_block"))
    fields = ["start", "end", "sentence", "is_code", "in_blockquote", "in_listing", "plain"]
    rows = _mark_cues(clauses, cue_patterns(catalog)).select(
        "thread", "post_number", *fields, "cues", pl.when(has_keywords).then("keywords")
    )
    by_post = defaultdict(list)
    for row in rows.iter_rows():
        by_post[row[:2]].append(Clause(*(*row[2:-2], _kinds(row[-2]), row[-1])))
    return by_post


def _own_text(threads: list[Conversation]) -> Iterator[tuple[int, int, int, bool, bool, str]]:
    """The blocks that are not quotes of other people."""
    for place, thread in enumerate(threads):
        for post in thread.posts:
            for block in post.blocks:
                if block.span_start is None:
                    continue
                text, is_code = post.text[block.span_start : block.span_end], block.kind == "code"
                if not is_code or post.post_number > 1 or len(text) <= _LONGEST_SNIPPET:
                    yield place, post.post_number, block.span_start, is_code, block.in_blockquote, text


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
            opens_block=opens_block,
            plain=text.str.head(_LONGEST_CLAUSE)
            .str.to_lowercase()
            .str.replace_many(_PLAIN_SIGNS)
            .str.replace_many(_FULL_FORMS),
        )
    )


def _mark_cues(clauses: pl.DataFrame, patterns: dict[CueKind, str]) -> pl.DataFrame:
    """Add `cues`, a bit for each kind. Verdicts are read from what is left once the unreal and the denied are cut."""
    said, claimed, affirmed = pl.col("said"), pl.col("claimed"), pl.col("affirmed")
    is_speech = ~pl.col("is_code") & ~pl.col("in_blockquote") & ~pl.col("printed")
    any_failure = "|".join(patterns[kind] for kind in FAILURES)
    read_from = dict.fromkeys((*FAILURES, "bad_sign"), claimed) | dict.fromkeys(SUCCESSES, affirmed)
    bits = [
        (pl.col("printed") if kind == "printed" else read_from.get(kind, said).str.contains(patterns[kind]))
        .fill_null(False)
        .cast(pl.Int64)
        * (1 << place)
        for place, kind in enumerate(CUE_KINDS)
        if kind not in {"unreal", "relief", "calm"}
    ]
    return (
        clauses.with_columns(printed=pl.col("plain").str.contains(patterns["printed"]))
        .with_columns(said=pl.when(is_speech).then("plain").str.replace_all(r'"[^"]* [^"]*"', "that"))
        .with_columns(
            claimed=said.str.replace_all(patterns["unreal"] + "[^,:]*", " ")
            .str.replace_all(patterns["relief"], " it is solved ")
            .str.replace_all(patterns["calm"], " it runs ")
        )
        .with_columns(
            affirmed=claimed.str.replace_all(any_failure, _FAILED)
            .str.replace(f"^.*{_FAILED}[^,]*", "")
            .str.replace(r"[^,]*(?:\?|吗)[?! ]*$", "")
        )
        .with_columns(cues=pl.sum_horizontal(bits))
    )


@cache
def _keywords(catalog: Catalog) -> list[str]:
    return sorted({word for fix in fix_types(catalog).values() for rule in fix.rules for word in rule.keywords})


@cache
def _kinds(bits: int) -> frozenset[CueKind]:
    return frozenset(kind for place, kind in enumerate(CUE_KINDS) if bits >> place & 1)
