"""Recognise the catalogue's remedies in a clause of prose or a line of code."""

import re
from collections import defaultdict
from functools import cache, cached_property

from msgspec import Struct

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.fixes import FixRule, FixType, fix_types
from cuda_errors.catalog.phrases import any_of
from cuda_errors.extract.outcomes.clauses import Clause

_NOT_INSIDE_A_WORD = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
_NOT_PROPOSED = re.compile(
    r"\b(?:(?<!you )do not(?! forget)|should not|must not|never|no need (?:to|for)|not (?:need|have) to|not need"
    r"|not yet|(?:i am|we are|you are|are you|you were|i was)(?: (?:currently|already|still))?|instead of|rather than|without|not recommend|no point in) (?:(?:the|a|an|to|use|using|call|calling) ){0,2}\S*$"
)
"""What comes before a remedy that is warned against, or that only describes the set-up."""


class Remedy(Struct, gc=False):
    fix_type: str
    subtype: str | None
    rule_id: str
    clause: Clause
    is_unnamed: bool = False


class _Rule:
    def __init__(self, fix: FixType, number: int, rule: FixRule) -> None:
        self.fix, self.rule, self.id = fix, rule, f"{fix.id}.{number}"

    @cached_property
    def _phrases(self) -> re.Pattern[str]:
        return re.compile(_NOT_INSIDE_A_WORD + any_of(self.rule.phrases), re.ASCII)

    @cached_property
    def _unless(self) -> re.Pattern[str]:
        return re.compile(_NOT_INSIDE_A_WORD + any_of(self.rule.unless or ["(?!)"]), re.ASCII)

    def matches(self, text: str) -> bool:
        match = self._phrases.search(text)
        if match is None or self._unless.search(text):
            return False
        return not _NOT_PROPOSED.search(text, max(match.start() - 60, 0), match.start())


class RemedyFinder:
    """Tries on each clause only the rules whose keywords it contains."""

    def __init__(self, catalog: Catalog) -> None:
        self.fixes = fix_types(catalog)
        self._rules = [
            _Rule(fix, number, rule) for fix in self.fixes.values() for number, rule in enumerate(fix.rules, start=1)
        ]
        self._places: dict[tuple[str, bool], list[int]] = defaultdict(list)
        for place, compiled in enumerate(self._rules):
            for keyword in compiled.rule.keywords:
                self._places[keyword, compiled.rule.is_hint].append(place)

    def find(self, clause: Clause, *, hints: bool = False) -> list[Remedy]:
        """The remedies that a clause states or, with `hints`, hints at: at most one of each type."""
        if not clause.keywords or "printed" in clause.cues:
            return []
        found: dict[str, Remedy] = {}
        for place in sorted({place for word in clause.keywords for place in self._places.get((word, hints), ())}):
            compiled = self._rules[place]
            if compiled.fix.id not in found and compiled.matches(clause.plain):
                found[compiled.fix.id] = Remedy(
                    compiled.fix.id, compiled.rule.subtype, compiled.id, clause, compiled.rule.is_unnamed
                )
        return list(found.values())


@cache
def remedy_finder(catalog: Catalog) -> RemedyFinder:
    return RemedyFinder(catalog)
