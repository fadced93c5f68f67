"""Measure what posts have in common by their words."""

import math
import re
from collections import Counter

from cuda_errors.extract.outcomes.discussion import Turn

TEXT_READ = 3000
"""Characters of a post that are compared."""

_WORD = re.compile(r"[a-z][a-z0-9_]{3,}|\d+\.\d[\d.]*|[\u4e00-\u9fff]{2}")
_NAME = re.compile(
    r"\b(?:[\w-]{1,30}(?:==|[<>]=?)\d[\d.]*\b|[A-Za-z]{1,30}[a-z][A-Z]\w+|[A-Za-z0-9]{1,30}_\w+|[A-Z]{3,}\d*\b|\d{1,4}(?:\.\d+)+)|(?<=\s)(?:--?|\.)[a-z][\w-]+"
)
_NUMBER = re.compile(r"\b\d+\b")
_STEM = 5
_COMMON = frozenset(
    word[:_STEM]
    for word in """
    about after again also anything because been before being better both could didn does doesn doing done each else
    error even every find fine first fixed from getting good great have help here hope into issue just know like
    look looks made make many maybe more much need only other over problem really right same seems should since
    solved some something still such sure than thank thanks that their them then there these they thing think this
    those time tried trying used using very want well were what when where which while will with without work worked
    working works would your http https install change added
    """.split()  # noqa: SIM905
)


def stems_of(text: str) -> set[str]:
    return {word[:_STEM] for word in _WORD.findall(text[:TEXT_READ].lower())} - _COMMON


def shares_words(one: str, other: str) -> bool:
    """Whether two short texts have an uncommon word or a number in common."""
    numbers = set(_NUMBER.findall(one)) & set(_NUMBER.findall(other[:TEXT_READ]))
    return bool(numbers or stems_of(one) & stems_of(other))


def names_in(text: str) -> set[str]:
    """Identifiers, versions, flags and file endings, which two people do not hit on by chance."""
    return {name.lower() for name in _NAME.findall(text[:TEXT_READ])} - {"edit", "update", "solved"}


def overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / math.sqrt((len(one) + 1) * (len(other) + 1))


def echoes_of(wanted: set[str], stems: dict[Turn, set[str]]) -> dict[Turn, float]:
    """How much of some wording each post brought into the thread. A word that it only repeats counts for less."""
    shared = {turn: wanted & own for turn, own in stems.items()}
    uses = Counter(stem for own in shared.values() for stem in own)
    echoes, seen = {}, set[str]()
    for turn, own in shared.items():
        weight = math.fsum(1 / uses[stem] if stem in seen else 1 / math.sqrt(uses[stem]) for stem in own)
        echoes[turn] = weight / math.sqrt(len(wanted) + 1)
        seen |= own
    return echoes
