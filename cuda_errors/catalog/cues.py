"""The catalogue's cues: the ways in which people say that something worked, failed or is yet to be tried."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, get_args

from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.phrases import any_of, check_phrases

CueKind = Literal[
    "printed",
    "unreal",
    "relief",
    "no_trouble",
    "calm",
    "relapse",
    "persists",
    "in_vain",
    "failure",
    "solved",
    "working",
    "found",
    "approval",
    "good_sign",
    "new_state",
    "small_talk",
    "bad_sign",
    "acted",
    "elsewhere",
    "partly",
    "new_problem",
    "unexplained",
    "own_fix",
    "action",
    "thanks",
    "credit",
    "attribution",
    "promise",
    "unable",
    "attempt",
    "edit",
    "same_problem",
    "own_success",
    "testimony",
    "announcement",
    "advice",
    "repair",
    "request",
    "checks_in",
    "hedge",
    "futile",
    "blame",
]
CUE_KINDS: tuple[CueKind, ...] = get_args(CueKind)
SUCCESSES: tuple[CueKind, ...] = ("solved", "working", "found", "approval")
FAILURES: tuple[CueKind, ...] = ("relapse", "persists", "in_vain", "failure")
READ_AS: dict[CueKind, CueKind] = {
    "calm": "no_trouble",
    "good_sign": "working",
    "new_state": "working",
    "bad_sign": "failure",
    "small_talk": "unreal",
    "acted": "action",
    "attribution": "own_fix",
    "testimony": "own_success",
    "announcement": "own_success",
    "repair": "advice",
    "checks_in": "request",
    "hedge": "request",
}
"""Kinds that only a home's entries use."""
Patterns = dict[CueKind, list[str]]
_BEYOND_POLARS = re.compile(r"\(\?(?:[=!>#(]|<[=!]|P=)|\\[1-9Z]|(?<!\\)\{(?!\d+(?:,\d*)?\})")


class Cue(Entry, kw_only=True, frozen=True):
    kind: CueKind
    phrases: tuple[str, ...] = ()
    """Matched as whole words."""
    fragments: tuple[str, ...] = ()
    """Matched anywhere: for punctuation, and for languages that are written without spaces."""
    examples: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.phrases and not self.fragments:
            raise ValueError("phrases: a cue needs phrases or fragments")
        for field, phrases in (("phrases", self.phrases), ("fragments", self.fragments)):
            check_phrases(field, phrases)
            if refused := next((phrase for phrase in phrases if _BEYOND_POLARS.search(any_of([phrase]))), None):
                raise ValueError(
                    f"{field}: {refused!r} looks ahead, behind or back, or has a bare brace, which a cue cannot"
                )


@cache
def cues(catalog: Catalog) -> dict[str, Cue]:
    return catalog.entries("cues", Cue)


@cache
def cue_patterns(catalog: Catalog) -> tuple[Patterns, Patterns]:
    """The shipped entries and the home's, each a regular expression: one for a whole kind overflows Polars' cache."""
    shipped: Patterns = {kind: [] for kind in CUE_KINDS}
    users: Patterns = {kind: [] for kind in CUE_KINDS}
    for cue in cues(catalog).values():
        words = [rf"(?-u:\b{{start-half}}){_in_ascii(cue.phrases)}(?-u:\b{{end-half}})"] if cue.phrases else []
        fragments = [_in_ascii(cue.fragments)] if cue.fragments else []
        owner = shipped if cues(Catalog()).get(cue.id) == cue else users
        owner[READ_AS.get(cue.kind, cue.kind)].append(f"(?:{'|'.join(words + fragments)})")
    return shipped, users


def _in_ascii(phrases: Iterable[str]) -> str:
    """Unicode word boundaries are a hundred times slower, and Unicode classes are slow to compile."""
    pattern = any_of(phrases).replace(r"\b", r"(?-u:\b)").replace(r"\d", "[0-9]")
    return pattern.replace(r"\w", "[a-z0-9_]").replace(r"\W", r"[^a-z0-9_\u4e00-\u9fff]")
