"""Find the catalogue's wordings in folded text: one Aho-Corasick pass picks the few patterns worth running."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.error_codes import error_codes
from cuda_errors.catalog.errors import error_types
from cuda_errors.catalog.wordings import KEPT, anchors, compile_wording
from cuda_errors.extract.errors import codes
from cuda_errors.extract.errors.signatures import kept_name

Kind = Literal["message", "name", "text", "number", "broad", "told"]
_REACH = 400


class Rule(NamedTuple):
    kind: Kind
    wording: str
    error_type: str
    signature: str
    """Empty where the masked message is the signature."""


class Hit(NamedTuple):
    """A rule's match, at offsets of the folded text."""

    start: int
    end: int
    rule: Rule


class Matcher:
    def __init__(self, catalog: Catalog) -> None:
        self.types = error_types(catalog)
        self.codes = error_codes(catalog)
        self._numbers = codes.by_number(self.codes.values())
        by_anchor: dict[str, list[Rule]] = defaultdict(list)
        for rule in self._rules():
            for anchor in sorted(anchors(rule.wording)):
                by_anchor[anchor].append(rule)
        self._anchored = list(by_anchor.values())
        self._automaton = AhoCorasick(list(by_anchor), implementation=Implementation.ContiguousNFA)

    def hits(self, folded: str) -> list[Hit]:
        """Every match, in the order of the text. Matches may overlap."""
        windows: dict[Rule, list[list[int]]] = {}
        for index, start, end in self._automaton.find_matches_as_indexes(folded, overlapping=True):
            for rule in self._anchored[index]:
                spans = windows.setdefault(rule, [])
                if spans and start - _REACH <= spans[-1][1]:
                    spans[-1][1] = end + _REACH
                else:
                    spans.append([max(start - _REACH, 0), end + _REACH])
        return sorted(
            hit
            for rule, spans in windows.items()
            for start, end in spans
            for match in compile_wording(rule.wording).finditer(folded, start, end)
            if (hit := self._hit(rule, match))
        )

    def _hit(self, rule: Rule, match: re.Match[str]) -> Hit | None:
        start, end = match.span()
        if rule.kind == "text":
            lead = codes.lead_in(self.codes[rule.signature], match)
            return None if lead is None else Hit(lead, end, rule)
        if rule.kind == "number":
            numbered = codes.numbered(rule.signature, match, self._numbers)
            if numbered is None:
                return None
            end, error_type, name = numbered
            return Hit(start, end, rule._replace(error_type=error_type, signature=name))
        if KEPT in rule.signature and "name" in match.re.groupindex:
            rule = rule._replace(signature=rule.signature.replace(KEPT, kept_name(match["name"])))
        return Hit(start, end, rule)

    def _rules(self) -> Iterator[Rule]:
        for entry in self.types.values():
            for signature, others in entry.messages.items():
                yield from (Rule("message", wording, entry.id, signature) for wording in others)
                if signature not in self.codes:
                    yield Rule("message", signature, entry.id, signature)
            for signature, paraphrases in entry.told.items():
                yield from (Rule("told", wording, entry.id, signature) for wording in paraphrases)
            yield from (Rule("broad", wording, entry.id, "") for wording in entry.broad)
        for code in self.codes.values():
            if code.library != "xid":
                yield from (Rule("name", name, code.type, code.id) for name in (code.id, *code.names))
            yield from (Rule("text", text, code.type, code.id) for text in code.texts)
        for library, wordings in codes.BEFORE_A_NUMBER.items():
            yield from (Rule("number", wording, "", library) for wording in wordings)


@cache
def matcher_for(catalog: Catalog) -> Matcher:
    return Matcher(catalog)
