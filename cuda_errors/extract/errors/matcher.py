"""Find the catalogue's wordings in folded text: one Aho-Corasick pass picks the few patterns worth running."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby, islice
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.error_codes import ErrorCode, error_codes
from cuda_errors.catalog.errors import error_types
from cuda_errors.catalog.wordings import KEPT, anchors, compile_wording, reach
from cuda_errors.extract.errors.signatures import kept_name

Kind = Literal["message", "name", "text", "number", "broad", "paraphrase"]
_MOST_IN_A_CROWD = 6
_BEFORE_A_NUMBER = {
    "cuda": (
        "cuda{ runtime| driver|}{ |_|}{error|failure}",
        "{cudagetdevicecount|cuinit}{|()} {returned|returns|gives|fails with|failed with}",
        "cudaapierror",
        "cuda{devicesynchronize|streamsynchronize|getlasterror|memcpy|malloc}{|()} {returned|returns}",
    ),
    "cublas": ("cublas{ api|lt|} {error|failure|failed with status}",),
    "cudnn": ("cudnn {error|failure|failed with status}",),
    "cufft": ("cufft {error|failure}",),
    "cusolver": ("cusolver {error|failure}",),
    "nccl": ("nccl {error|failure}",),
    "xid": ("xid",),
}
_CODE_NUMBER = re.compile(
    r"""
    (?: \ \((?:pci:)?[0-9a-f:.]{5,16}\) )?                              # Xid (PCI:0000:01:00): 79
    (?: [ :=(\[\#] | errors? | code | status | number | no\. ){1,8} ([0-9]{1,4})
    (?! [0-9a-z/-] | [.:][0-9] | \ times | \ [gm]i?b )                  # not a date, a version, a count or a size
    """,
    re.VERBOSE,
)
_CUDA_CALL = re.compile(r"cuda|\bhip|\bcu(?:mem|launch|module|ctx|stream|init|device|event|func)|gpuassert|triton")
_REPORTS = re.compile(r"err|fail|returned|assert")
_INTRODUCES = re.compile(r"(?:error|fail(?:ed|ure)|returned|code|with|[0-9:(\]=-]) ?$")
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
        self.types = error_types(catalog)
        self.codes = error_codes(catalog)
        # Today's numbering wins where CUDA 10.1 gave an old number a new meaning.
        self._numbers = {(code.library, code.old_number): code for code in self.codes.values()}
        self._numbers |= {(code.library, code.number): code for code in self.codes.values()}
        by_anchor: dict[str, list[Rule]] = defaultdict(list)
        for rule in self._rules():
            for anchor in sorted(anchors(rule.wording)):
                by_anchor[anchor].append(rule)
        self._anchored = [[(rule, reach(rule.wording)) for rule in rules] for rules in by_anchor.values()]
        self._automaton = AhoCorasick(list(by_anchor), implementation=Implementation.ContiguousNFA)

    def first_anchors(self, folded: str) -> dict[int, int]:
        """Where the fixed words of each wording first stand, by a number that is the same for every text."""
        found = self._automaton.find_matches_as_indexes(folded, overlapping=True)
        return {index: start for index, start, _ in reversed(found)}

    def hits(self, folded: str) -> list[Hit]:
        """Every match, in the order of the text. Matches may overlap."""
        if not (found := self._automaton.find_matches_as_indexes(folded, overlapping=True)):
            return []
        windows: dict[Rule, list[list[int]]] = {}
        for index, start, end in found:
            for rule, margin in self._anchored[index]:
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

    def _hit(self, rule: Rule, match: re.Match[str]) -> Hit | None:
        start, end = match.span()
        if rule.kind == "text":
            return Hit(start, end, rule) if _is_introduced(self.codes[rule.signature], match) else None
        if rule.kind == "number":
            return self._code_after(rule, match)
        if KEPT in rule.signature and "name" in match.re.groupindex:
            rule = rule._replace(signature=rule.signature.replace(KEPT, kept_name(match["name"])))
        return Hit(start, end, rule)

    def _code_after(self, rule: Rule, lead: re.Match[str]) -> Hit | None:
        """The code whose number follows words such as "CUDA error"."""
        match = _CODE_NUMBER.match(lead.string, lead.end())
        if not match or not (number := int(match[1])):
            return None
        if code := self._numbers.get((rule.signature, number)):
            return Hit(lead.start(), match.end(), rule._replace(error_type=code.type, signature=code.id))
        other_xid = rule._replace(error_type="driver.xid", signature=f"Xid {number}")
        return Hit(lead.start(), match.end(), other_xid) if rule.signature == "xid" and number < 256 else None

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
        for library, wordings in _BEFORE_A_NUMBER.items():
            yield from (Rule("number", wording, "", library) for wording in wordings)


def _is_introduced(code: ErrorCode, text: re.Match[str]) -> bool:
    """False for an "invalid argument" or "out of memory" that is not this library's."""
    start = text.start()
    before = text.string[max(start - 160, 0) : start]
    sentence = before.replace(". status:", ":").rpartition(". ")[2]
    if code.library != "cuda":
        return code.library in sentence and "warn" not in sentence and before.endswith((": ", ", "))
    if len(text[0].split()) >= _WORDS_THAT_STAND_ALONE or before.endswith(f"error {code.number}: "):
        return True
    return bool(_INTRODUCES.search(sentence[-12:]) and _CUDA_CALL.search(sentence) and _REPORTS.search(sentence))


def _matches(rule: Rule, folded: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Judging a vague match is costly, so where they crowd together only the first few are kept."""
    matches = compile_wording(rule.wording).finditer(folded, start, end)
    if rule.kind not in ("broad", "paraphrase"):
        return matches
    stretches = groupby(matches, key=lambda match: match.start() // 1000)
    return (match for _, crowd in stretches for match in islice(crowd, _MOST_IN_A_CROWD))


@cache
def matcher_for(catalog: Catalog) -> Matcher:
    return Matcher(catalog)
