"""Token patterns for prose, the word lists that they share, and regexes for what is not words.

A rule is a row of steps, each for one token: `a|b` is either word, `NEGATION` any word of that list, `!a|b` any other
token and `_` any token. `?`, `*`, `+` or `{0,3}` after a step repeats it, as in spaCy's Matcher. `@` is the mention
being judged, `#` a number, and `^` and `$` are the ends of the text.
"""

import re
from functools import lru_cache
from string import digits
from typing import NamedTuple

from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.problems import UserError

MENTION = "\x01"
"""Takes the mention's place in the text that a regex sees."""
_STEP = re.compile(r"(?P<is_excluded>!?)(?P<choices>.+?)(?P<repeat>[?*+]|\{[0-9],[1-9]\})?")


class WordList(Entry, frozen=True, kw_only=True):
    words: str
    """Lower case and without apostrophes (`doesnt`), between spaces. A Chinese character is a word."""


class Pattern(Entry, frozen=True, kw_only=True):
    rules: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    """Rules that cancel every match in the same text."""
    examples: tuple[str, ...] = ()
    regexes: dict[str, str] = {}  # noqa: RUF012  (msgspec copies the default)
    """Each with an example. `@` is the mention here too."""
    counter_examples: tuple[str, ...] = ()

    @property
    def regex(self) -> re.Pattern[str]:
        return re.compile("|".join(self.regexes).replace("@", MENTION) or "(?!)")


class Step(NamedTuple):
    words: frozenset[str]
    is_excluded: bool
    """The token must be none of `words`. With no words, any token will do."""
    repeat: str | None


@lru_cache(maxsize=8)
def word_lists(catalog: Catalog) -> dict[str, frozenset[str]]:
    return {entry.id: frozenset(entry.words.split()) for entry in catalog.entries("words", WordList).values()}


@lru_cache(maxsize=8)
def patterns(catalog: Catalog) -> dict[str, Pattern]:
    entries = catalog.entries("patterns", Pattern)
    for entry in entries.values() if catalog.home_files else ():
        for rule in entry.rules + entry.unless:
            steps(rule, catalog)  # so that a home's bad rule is reported at once, and not when a text first needs it
        for file in (file for file, text in catalog.home_files if entry.id in text):
            try:
                _ = entry.regex
            except re.error as error:
                raise UserError(f"{file}: patterns entry {entry.id}: regexes: not a valid regex: {error}") from error
    return entries


@lru_cache(maxsize=64)
def each_regex(catalog: Catalog, pattern: str) -> list[re.Pattern[str]]:
    """For long texts: apart, each is found by its first characters, which is several times faster."""
    return list(map(re.compile, patterns(catalog)[pattern].regexes))


def negations(catalog: Catalog) -> frozenset[str]:
    return word_lists(catalog)["NEGATION"]


def steps(rule: str, catalog: Catalog) -> list[Step]:
    lists, found = word_lists(catalog), []
    for is_excluded, choices, repeat in (step.groups() for step in map(_STEP.fullmatch, rule.split()) if step):
        words: set[str] = set()
        for choice in choices.split("|"):
            if choice != choice.lower() and choice not in lists:
                file = next((file for file, text in catalog.home_files if choice in text), "the catalogue")
                raise UserError(f"{file}: patterns rule {rule!r}: words are lower case, and no list is named {choice}")
            words |= lists.get(choice, {choice, *digits} if choice == "#" else {choice})
        found.append(Step(frozenset(words - {"_"}), bool(is_excluded) or choices == "_", repeat))
    return found
