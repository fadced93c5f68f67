"""Find the catalogue's wordings in folded text: one Aho-Corasick pass picks the few patterns worth running."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.error_codes import ErrorCode, error_codes
from cuda_errors.catalog.errors import error_types
from cuda_errors.catalog.wordings import KEPT, anchors, compile_wording, reach
from cuda_errors.extract.errors.signatures import kept_name
from cuda_errors.extract.prose import captured, prose_for

Kind = Literal["message", "name", "text", "number", "broad", "paraphrase"]
_BEFORE_A_NUMBER = "{ runtime| driver| api|api|lt|}{ |_|}{error|failure|failed with status}"
_BEFORE_CUDAS_NUMBER = (
    "{cudagetdevicecount|cuinit}{|()} {returned|returns|gives|fails with|failed with}",
    "cuda{devicesynchronize|streamsynchronize|getlasterror|memcpy|malloc}{|()} {returned|returns}",
)
_WORDS_THAT_STAND_ALONE = 6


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
        self.types, self.codes, self._prose = error_types(catalog), error_codes(catalog), prose_for(catalog)
        # Today's numbering wins where CUDA 10.1 gave an old number a new meaning.
        self._numbers = {(code.library, code.old_number): code for code in self.codes.values()}
        self._numbers |= {(code.library, code.number): code for code in self.codes.values()}
        by_anchor: dict[str, list[Rule]] = defaultdict(list)
        for rule in self._rules():
            for anchor in sorted(anchors(rule.wording)):
                by_anchor[anchor].append(rule)
        self._anchored = list(by_anchor.values())
        self._automaton = AhoCorasick(list(by_anchor), implementation=Implementation.ContiguousNFA)

    def first_anchors(self, folded: str) -> dict[int, int]:
        """Where the fixed words of each wording first stand, by a number that is the same for every text."""
        found = self._automaton.find_matches_as_indexes(folded, overlapping=True)
        return {index: start for index, start, _ in reversed(found)}

    def hits(self, folded: str) -> list[Hit]:
        """Every match, in the order of the text. Matches may overlap."""
        windows: dict[Rule, list[list[int]]] = {}
        for index, start, end in self._automaton.find_matches_as_indexes(folded, overlapping=True):
            for rule in self._anchored[index]:
                spans, margin = windows.setdefault(rule, []), reach(rule.wording)
                if spans and start - margin <= spans[-1][1]:
                    spans[-1][1] = end + margin
                else:
                    spans.append([max(start - margin, 0), end + margin])
        hits = []
        for rule, (start, end) in ((rule, span) for rule, spans in windows.items() for span in spans):
            # Judging a vague match is costly, so of a crowd of them only the first few are kept.
            most = 6 + (end - start) // 100 if rule.kind in ("broad", "paraphrase") else None
            matches = islice(compile_wording(rule.wording).finditer(folded, start, end), most)
            hits += [hit for match in matches if (hit := self._hit(rule, match))]
        return sorted(hits)

    def _hit(self, rule: Rule, match: re.Match[str]) -> Hit | None:
        if rule.kind == "number":
            return self._code_after(rule, match)
        if KEPT in rule.signature and "name" in match.re.groupindex:
            rule = rule._replace(signature=rule.signature.replace(KEPT, kept_name(match["name"])))
        is_another_librarys = rule.kind == "text" and not self._is_introduced(self.codes[rule.signature], match)
        return None if is_another_librarys else Hit(*match.span(), rule)

    def _code_after(self, rule: Rule, lead: re.Match[str]) -> Hit | None:
        """The code whose number follows words such as "CUDA error"."""
        match = self._prose.regex("code_number").match(lead.string, lead.end())
        if not match or not (number := int(captured(match) or 0)):
            return None
        if code := self._numbers.get((rule.signature, number)):
            return Hit(lead.start(), match.end(), rule._replace(error_type=code.type, signature=code.id))
        other_xid = rule._replace(error_type="driver.xid", signature=f"Xid {number}")
        return Hit(lead.start(), match.end(), other_xid) if rule.signature == "xid" and number < 256 else None

    def _is_introduced(self, code: ErrorCode, text: re.Match[str]) -> bool:
        """False for an "invalid argument" or "out of memory" that is not this library's."""
        before = text.string[max(text.start() - 160, 0) : text.start()]
        sentence = before.replace(". status:", ":").rpartition(". ")[2]
        if code.library != "cuda":
            return code.library in sentence and "warn" not in sentence and before.endswith((": ", ", "))
        is_clear = len(text[0].split()) >= _WORDS_THAT_STAND_ALONE or before.endswith(f"error {code.number}: ")
        return is_clear or all(self._prose.shows(sign, sentence, "") for sign in ("introduces", "cuda_call", "reports"))

    def _rules(self) -> Iterator[Rule]:
        for entry in self.types.values():
            for signature, others in entry.messages.items():
                yield from (Rule("message", wording, entry.id, signature) for wording in others)
                if signature not in self.codes:
                    yield Rule("message", signature, entry.id, signature)
            for signature, paraphrases in (entry.told | entry.paraphrases).items():
                yield from (Rule("paraphrase", wording, entry.id, signature) for wording in paraphrases)
            yield from (Rule("broad", wording, entry.id, "") for wording in entry.broad)
        for code in self.codes.values():
            if code.library != "xid":
                yield from (Rule("name", name, code.type, code.id) for name in (code.id, *code.names))
            if "_STATUS_" in code.id:
                yield Rule("name", code.id.replace("_", " "), code.type, code.id)
            yield from (Rule("text", text, code.type, code.id) for text in code.texts)
        for library in sorted({code.library for code in self.codes.values()}):
            yield Rule("number", library if library == "xid" else library + _BEFORE_A_NUMBER, "", library)
        yield from (Rule("number", wording, "", "cuda") for wording in _BEFORE_CUDAS_NUMBER)


matcher_for = cache(Matcher)
