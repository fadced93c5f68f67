"""The small pattern language of error wordings. It has no repetition, so no entry can make matching slow.

`*` is any short stretch, `~` one word, `#` a number, `<name>` a word that stays in the signature, `{a|b|}` a choice.
"""

import re
from functools import cache
from itertools import product
from math import prod

IGNORED_CHARACTERS = "'\"`‘’“”\u200b"
"""Forums curl and drop these, so matching does without them."""
KEPT = "<name>"
LONGEST_STRETCH = 160

_DROP_IGNORED = str.maketrans("", "", IGNORED_CHARACTERS)
_CHOICE = re.compile(r"\{([^{}]*)\}")
_VARIABLE = re.compile(r"(<name>|[*~#])")
_SPECIAL = re.compile(r"[{}*~#<]")
_WORD_EDGE = r"(?!(?<=[a-z0-9])[a-z0-9])"
_SHORTEST_ANCHOR = 3
_AMPLE_ANCHOR = 13
_MOST_SPELLINGS = 64
_LONGEST_REACH = 400
_WIDTHS = {"*": LONGEST_STRETCH, "~": 200, KEPT: 200, "#": 32}
_VARIABLE_PATTERNS = {"~": r"[^ ]{1,200}?", "#": r"-?[0-9][0-9.,]{0,30}?", KEPT: r"(?P<name>[^ ]{1,200}?)"}


@cache
def anchors(wording: str) -> set[str]:
    """Literal texts, one of which is in every match. Raises `ValueError` for a wording that cannot be used."""
    folded = _fold(wording)
    if len(folded) >= _SHORTEST_ANCHOR and not _SPECIAL.search(folded):
        return {folded}  # most are plain, and every start pays for each
    parts = _CHOICE.split(folded)
    fixed = "*".join(parts[::2])
    if "{" in fixed or "}" in fixed:
        raise ValueError(f"{wording!r} has a brace without its partner, or one choice inside another")
    if wording.count(KEPT) != min(fixed.count(KEPT), 1):
        raise ValueError(f"{wording!r} may have {KEPT} once, outside any choice")
    if "*" in "".join(parts[1::2]):
        raise ValueError(f"{wording!r} has * inside a choice; write two wordings")
    found = {_longest_literal(fixed)}
    if len(parts) > 1 and len(min(found)) < _AMPLE_ANCHOR:
        found = _spelt_out([part.split("|") if index % 2 else [part] for index, part in enumerate(parts)])
    if min(map(len, found)) < _SHORTEST_ANCHOR:
        raise ValueError(f"{wording!r} needs at least {_SHORTEST_ANCHOR} fixed characters in a row")
    return found


@cache
def compile_wording(wording: str) -> re.Pattern[str]:
    """A pattern for folded text: lower case, single spaces, none of the ignored characters."""
    folded = _fold(wording).strip("* ")
    first, *rest = map(_stretch_pattern, folded.split("*"))
    start = "(?<![^ ])" if folded.startswith(("~", KEPT)) else _WORD_EDGE
    end = "(?![^ ])" if folded.endswith(("~", KEPT)) else _WORD_EDGE
    if start == _WORD_EDGE and re.match("[a-z0-9]", first):
        start, first = f"{first[0]}(?<![a-z0-9].)", first[1:]  # `re` finds a pattern sooner that starts with a letter
    if not rest:
        return re.compile(start + first + end)
    rest[-1] += end
    # Atomic groups: a stretch never gives back what it took, so several of them add up rather than multiply.
    return re.compile(start + first + "".join(f"(?>.{{0,{LONGEST_STRETCH}}}?{part})" for part in rest))


@cache
def reach(wording: str) -> int:
    """How far from its anchor a match is looked for."""
    longest = _CHOICE.sub(lambda choice: max(choice[1].split("|"), key=len), wording)
    return min(len(longest) + sum(wording.count(mark) * width for mark, width in _WIDTHS.items()), _LONGEST_REACH)


def _fold(wording: str) -> str:
    return " ".join(wording.lower().translate(_DROP_IGNORED).split())


def _spelt_out(choices: list[list[str]]) -> set[str]:
    """Anchors from the run of choices whose shortest spelling is longest, among runs with few spellings."""
    best, best_length = choices[:1], 0
    shortest = [min(options, key=lambda option: len(_longest_literal(option))) for options in choices]
    for start in range(0, len(choices), 2):
        for end in range(start + 3, len(choices) + 1, 2):
            if end > start + 3 and prod(map(len, choices[start:end])) > _MOST_SPELLINGS:
                break
            length = min(len(_longest_literal("".join(shortest[start:end]))), _AMPLE_ANCHOR)
            if length > best_length:
                best, best_length = choices[start:end], length
    return {_longest_literal("".join(spelling)) for spelling in product(*best)}


def _longest_literal(text: str) -> str:
    return max(map(str.strip, _VARIABLE.split(text)[::2]), key=len)


def _stretch_pattern(text: str) -> str:
    """The text between two `*`. A space beside a `*` stands for the edge of a word."""
    pattern = "".join(
        f"(?:{'|'.join(map(_plain_pattern, sorted(part.split('|'), key=len, reverse=True)))})"
        if index % 2
        else _plain_pattern(part)
        for index, part in enumerate(_CHOICE.split(text.strip()))
    )
    return _WORD_EDGE * text.startswith(" ") + pattern + _WORD_EDGE * text.endswith(" ")


def _plain_pattern(text: str) -> str:
    return "".join(_VARIABLE_PATTERNS.get(part) or re.escape(part) for part in _VARIABLE.split(text))
