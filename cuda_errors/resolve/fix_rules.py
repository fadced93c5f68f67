"""Recognise the catalogue's remedies in a clause of prose or a line of code."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.fixes import FixRule, FixType, fix_types
from cuda_errors.catalog.phrases import any_of

_NOT_INSIDE_A_WORD = r"(?!(?<=[a-z0-9])[a-z0-9]| )"
_NOT_PROPOSED = re.compile(
    r"""\b(?:
        (?<!you\ )do\ not(?!\ forget) | should\ not | must\ not | never | not\ recommend | no\ point\ in  # warnings
      | no\ need\ (?:to|for) | not\ (?:need|have)\ to | not\ need | not\ yet | instead\ of | rather\ than | without
      | (?:i\ am|we\ are|you\ are|are\ you|you\ were|i\ was)(?:\ (?:currently|already|still))?  # only the set-up
    )\ (?:(?:the|a|an|to|use|using|call|calling)\ ){0,2}\S*$""",
    re.VERBOSE,
)


class Hit(NamedTuple):
    fix_type: str
    subtype: str | None
    rule_id: str
    is_hint: bool = False
    is_unnamed: bool = False
    is_users: bool = False
    """Found by a rule of the home's own catalogue."""


@cache
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(_NOT_INSIDE_A_WORD + any_of(phrases), re.ASCII)


class _Rule:
    def __init__(self, fix: FixType, number: int, rule: FixRule, is_users: bool) -> None:
        self.fix, self.rule = fix, rule
        self.hit = Hit(fix.id, rule.subtype, f"{fix.id}.{number}", rule.is_hint, rule.is_unnamed, is_users)

    def matches(self, text: str) -> bool:
        match = _pattern(self.rule.phrases).search(text)
        if match is None or (self.rule.unless and _pattern(self.rule.unless).search(text)):
            return False
        return not _NOT_PROPOSED.search(text, max(match.start() - 60, 0), match.start())


class FixFinder:
    def __init__(self, catalog: Catalog) -> None:
        fixes, shipped = fix_types(catalog), fix_types(Catalog())
        rules = [
            _Rule(fix, number, rule, fix.id not in shipped or rule not in shipped[fix.id].rules)
            for fix in fixes.values()
            for number, rule in enumerate(fix.rules, start=1)
        ]
        self._rules = sorted(rules, key=lambda rule: rule.hit.is_hint)
        self._index = cache(self._index_for)

    def find(self, plain: str, error_type: str | None) -> list[Hit]:
        """The remedies that a clause states, one of a type, and those for the thread's error that it hints at."""
        keywords, places = self._index(error_type)
        found: dict[str, Hit] = {}
        if matches := keywords.find_matches_as_indexes(plain, overlapping=True):
            for rule in (self._rules[n] for n in sorted({place for match in matches for place in places[match[0]]})):
                if rule.fix.id not in found and rule.matches(plain):
                    found[rule.fix.id] = rule.hit
        return list(found.values())

    def _index_for(self, error_type: str | None) -> tuple[AhoCorasick, list[list[int]]]:
        """The keywords, and for each the places of the rules that it makes worth trying."""
        places = defaultdict(list)
        for place, rule in enumerate(self._rules):
            for word in rule.rule.keywords if not rule.hit.is_hint or rule.fix.mends(error_type) else ():
                places[word].append(place)
        return AhoCorasick(list(places)), list(places.values())


fix_finder = cache(FixFinder)
