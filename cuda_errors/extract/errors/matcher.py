"""Find the catalogue's wordings in folded text: one Aho-Corasick pass picks the few patterns worth running."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import groupby, islice
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.error_codes import error_codes
from cuda_errors.catalog.errors import error_types
from cuda_errors.catalog.wordings import KEPT, anchors, compile_wording, reach
from cuda_errors.extract.errors import codes
from cuda_errors.extract.errors.signatures import kept_name
from cuda_errors.extract.errors.spelling import Speller

Kind = Literal["message", "name", "text", "number", "broad", "told"]
_MOST_IN_A_CROWD = 6
_FEWEST_WORDS_TO_RESPELL = 3
_SHORTEST_TO_SPLIT = 18
_END_LENGTH = 15
_SLIP_REACH = 70
_MOST_SLIPS = 6
_OFTEN_RETYPED = ("cuda.", "driver.", "install.", "build.", "autograd.", "checkpoint.", "tensor.", "dataloader.")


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
        cuda_codes = [code for code in self.codes.values() if code.library == "cuda"]
        self._by_text = {text.lower(): code for code in cuda_codes for text in code.texts}
        self._cuda_texts = tuple(self._by_text)
        by_anchor: dict[str, list[Rule]] = defaultdict(list)
        for rule in self._rules():
            for anchor in sorted(anchors(rule.wording)):
                by_anchor[anchor].append(rule)
        # A slip of the finger leaves one end of a message whole, so the ends are looked for too, with no rule.
        ends = {end for anchor, rules in by_anchor.items() for end in _ends(anchor, rules)} - by_anchor.keys()
        self._anchored = [[(rule, reach(rule.wording)) for rule in rules] for rules in by_anchor.values()]
        self._automaton = AhoCorasick([*by_anchor, *sorted(ends)], implementation=Implementation.ContiguousNFA)

    def hits(self, folded: str) -> list[Hit]:
        """Every match, in the order of the text. Matches may overlap."""
        found = self._automaton.find_matches_as_indexes(folded, overlapping=True)
        if not found:
            return []
        hits = self._exact_hits(folded, found)
        whole = {
            edge
            for index, start, end in found
            if index < len(self._anchored) and end - start >= _SHORTEST_TO_SPLIT
            for edge in (start, end)
        }
        ends = [start for index, start, end in found if index >= len(self._anchored) and whole.isdisjoint((start, end))]
        return sorted({*hits, *self._retyped_hits(folded, ends, hits)}) if ends else hits

    def first_anchors(self, folded: str) -> dict[int, int]:
        """Where the fixed words of each wording first stand, by a number that is the same for every text."""
        found = self._automaton.find_matches_as_indexes(folded, overlapping=True)
        return {index: start for index, start, _ in reversed(found) if index < len(self._anchored)}

    def _exact_hits(self, folded: str, found: list[tuple[int, int, int]]) -> list[Hit]:
        windows: dict[Rule, list[list[int]]] = {}
        for index, start, end in found:
            for rule, margin in self._anchored[index] if index < len(self._anchored) else ():
                spans = windows.setdefault(rule, [])
                if spans and start - margin <= spans[-1][1]:
                    spans[-1][1] = end + margin
                else:
                    spans.append([max(start - margin, 0), end + margin])
        return sorted(
            hit
            for rule, spans in windows.items()
            for start, end in spans
            for match in _matches(rule, folded, start, end)
            if (hit := self._hit(rule, match))
        )

    def _retyped_hits(self, folded: str, ends: list[int], hits: list[Hit]) -> Iterator[Hit]:
        """Messages with a slip, around the first few ends that no match accounts for."""
        read = {
            stretch
            for start, end, rule in hits
            if rule.kind not in ("broad", "told")
            for stretch in range(start // _SLIP_REACH - 1, end // _SLIP_REACH + 2)
        }
        for place in islice((end for end in ends if end // _SLIP_REACH not in read), _MOST_SLIPS):
            low = max(place - _SLIP_REACH, 0)
            for start, end, rule in self.mistyped_hits(folded[low : place + _END_LENGTH + _SLIP_REACH]):
                if "*" not in rule.wording and low + start < place + _END_LENGTH and place < low + end:
                    yield Hit(low + start, low + end, rule)

    def mistyped_hits(self, folded: str) -> list[Hit]:
        """The matches of a phrase, not of a word or two, once typing slips are mended."""
        respelt = self._speller.respell(folded)
        if respelt.text == folded:
            return []
        found = self._automaton.find_matches_as_indexes(respelt.text, overlapping=True)
        return [
            Hit(respelt.as_typed(start), min(respelt.as_typed(end), len(folded)), rule)
            for start, end, rule in self._exact_hits(respelt.text, found)
            if len(respelt.text[start:end].replace("-", " ").split()) >= _FEWEST_WORDS_TO_RESPELL
            and rule.kind != "broad"
            and KEPT not in rule.wording
        ]

    @cached_property
    def _speller(self) -> Speller:
        return Speller(rule.wording for rules in self._anchored for rule, _ in rules)

    def _hit(self, rule: Rule, match: re.Match[str]) -> Hit | None:
        start, end = match.span()
        if rule.kind == "text":
            return Hit(start, end, rule) if codes.is_introduced(self.codes[rule.signature], match) else None
        if rule.kind == "number":
            return self._code_after(rule, match)
        if KEPT in rule.signature and "name" in match.re.groupindex:
            rule = rule._replace(signature=rule.signature.replace(KEPT, kept_name(match["name"])))
        return Hit(start, end, rule)

    def _code_after(self, rule: Rule, lead: re.Match[str]) -> Hit | None:
        if numbered := codes.numbered(rule.signature, lead, self._numbers):
            end, error_type, name = numbered
            return Hit(lead.start(), end, rule._replace(error_type=error_type, signature=name))
        if rule.signature == "cuda" and (mended := codes.misspelt(lead, self._cuda_texts)):
            end, text = mended
            code = self._by_text[text]
            return Hit(lead.start(), end, Rule("number", text, code.type, code.id))
        return None

    def _rules(self) -> Iterator[Rule]:
        for entry in self.types.values():
            for signature, others in entry.messages.items():
                yield from (Rule("message", wording, entry.id, signature) for wording in others)
                if signature not in self.codes:
                    yield Rule("message", signature, entry.id, signature)
            for signature, paraphrases in (entry.told | entry.paraphrases).items():
                yield from (Rule("told", wording, entry.id, signature) for wording in paraphrases)
            yield from (Rule("broad", wording, entry.id, "") for wording in entry.broad)
        for code in self.codes.values():
            if code.library != "xid":
                yield from (Rule("name", name, code.type, code.id) for name in (code.id, *code.names))
            if "_STATUS_" in code.id:
                yield Rule("name", code.id.replace("_", " "), code.type, code.id)
            yield from (Rule("text", text, code.type, code.id) for text in code.texts)
        for library, wordings in codes.BEFORE_A_NUMBER.items():
            yield from (Rule("number", wording, "", library) for wording in wordings)


def _ends(anchor: str, rules: list[Rule]) -> tuple[str, ...]:
    is_retyped = any(rule.kind == "message" and rule.error_type.startswith(_OFTEN_RETYPED) for rule in rules)
    if not is_retyped or len(anchor) < _SHORTEST_TO_SPLIT or anchor.count(" ") < _FEWEST_WORDS_TO_RESPELL - 1:
        return ()
    length = min(_END_LENGTH, len(anchor) * 2 // 3)
    return anchor[:length], anchor[-length:]


def _matches(rule: Rule, folded: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Judging a vague match is costly, so where they crowd together only the first few are kept."""
    matches = compile_wording(rule.wording).finditer(folded, start, end)
    if rule.kind not in ("broad", "told"):
        return matches
    stretches = groupby(matches, key=lambda match: match.start() // 1000)
    return (match for _, crowd in stretches for match in islice(crowd, _MOST_IN_A_CROWD))


@cache
def matcher_for(catalog: Catalog) -> Matcher:
    return Matcher(catalog)
