"""Recognise the catalogue's remedies in a clause of prose or a line of code."""

import re
from functools import cache, cached_property

from ahocorasick_rs import AhoCorasick
from msgspec import Struct

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.fixes import FixRule, FixType, fix_types
from cuda_errors.catalog.phrases import any_of
from cuda_errors.extract.outcomes.clauses import Clause

OTHER_CODE_CHANGE = "other_code_change"

_NOT_INSIDE_A_WORD = r"(?!(?<=[a-z0-9])[a-z0-9]| )"
_NOT_PROPOSED = re.compile(
    r"\b(?:(?<!you )do not(?! forget)|should not|must not|never|no need (?:to|for)|not (?:need|have) to|not need"
    r"|not yet|(?:i am|we are|you are|are you|you were|i was)(?: (?:currently|already|still))?"
    r"|instead of|rather than|without|not recommend|no point in) (?:(?:the|a|an|to|use|using|call|calling) ){0,2}\S*$"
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


class _Rules:
    """Picks for a text the rules whose keywords it contains."""

    def __init__(self, rules: list[_Rule]) -> None:
        keywords = sorted({word for rule in rules for word in rule.rule.keywords})
        self._rules, self._keywords = rules, AhoCorasick(keywords)
        self._places = [[place for place, rule in enumerate(rules) if word in rule.rule.keywords] for word in keywords]

    def worth_trying(self, text: str) -> list[_Rule]:
        found = self._keywords.find_matches_as_indexes(text, overlapping=True)
        if not found:
            return []
        return [self._rules[place] for place in sorted({place for match in found for place in self._places[match[0]]})]


class RemedyFinder:
    def __init__(self, catalog: Catalog) -> None:
        self.fixes = fix_types(catalog)
        self._all = [
            _Rule(fix, number, rule) for fix in self.fixes.values() for number, rule in enumerate(fix.rules, start=1)
        ]
        self._chosen: dict[tuple[bool, str | None], _Rules] = {}

    def find(self, clause: Clause, *, hints: bool = False, mending: str | None = None) -> list[Remedy]:
        """The remedies that a clause states or hints at, one of a type; with `mending`, only those for that error."""
        if "printed" in clause.cues:
            return []
        found: dict[str, Remedy] = {}
        for rule in self._rules(hints, mending).worth_trying(clause.plain):
            if rule.fix.id not in found and rule.matches(clause.plain):
                found[rule.fix.id] = Remedy(rule.fix.id, rule.rule.subtype, rule.id, clause, rule.rule.is_unnamed)
        return list(found.values())

    def _rules(self, hints: bool, mending: str | None) -> _Rules:
        if (hints, mending) not in self._chosen:
            self._chosen[hints, mending] = _Rules(
                [rule for rule in self._all if rule.rule.is_hint == hints and (not mending or rule.fix.mends(mending))]
            )
        return self._chosen[hints, mending]


@cache
def remedy_finder(catalog: Catalog) -> RemedyFinder:
    return RemedyFinder(catalog)
