"""Turn a text's matches and exception lines into reports: one for each time that an error is really stated."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import ErrorType
from cuda_errors.catalog.wordings import compile_wording
from cuda_errors.extract.errors.folding import FoldedText
from cuda_errors.extract.errors.matcher import Rule, matcher_for
from cuda_errors.extract.errors.tracebacks import Raised, raised_lines
from cuda_errors.extract.prose import prose_for
from cuda_errors.schema.errors import UNCLASSIFIED

EXCEPTION_RULE = Rule("broad", "exception line", UNCLASSIFIED, "")
_NEAR = 300
_LONGEST_TITLE = 100
_BREAK = re.compile(r"\n|\w[.!?] +[A-Z]")
_WRAP = re.compile(r"[\w,]\0? ?\n[\0 ]{0,80}[a-z]|:\0? ?\n[\0\s]{0,80}\w")
VAGUE_KINDS = ("number", "broad", "paraphrase")


@dataclass(slots=True)
class Report:
    """A statement of an error, at the text's own offsets."""

    rule: Rule
    entry: ErrorType
    start: int
    end: int
    line_start: int
    line_end: int
    raised: Raised | None
    in_code: bool


class ReportReader:
    def __init__(self, text: str, catalog: Catalog, code_spans: Sequence[tuple[int, int]], is_title: bool) -> None:
        self.text, self.matcher, self.prose = FoldedText(text, catalog), matcher_for(catalog), prose_for(catalog)
        self.code_spans, self.is_title, self.raised = code_spans, is_title, raised_lines(self.text)

    def reports(self) -> list[Report]:
        """In the order of the text."""
        hits = self.matcher.hits(self.text.folded)
        is_short = self.is_title or (len(self.text.folded) <= _LONGEST_TITLE and not self.raised)
        if is_short and not hits and ("-" in self.text.folded or "_" in self.text.folded):
            # "NCCL-ERROR". Outside a title, `NCCL_TIMEOUT` is more often a setting.
            hits = self.matcher.hits(re.sub("[-_]" if self.is_title else "-", " ", self.text.folded))
        if not hits and not self.raised:
            return []
        self._blocks, self._holds = sorted(map(tuple, self.code_spans)), cache(self.text.folded.__contains__)
        placed: list[Report] = []
        candidates = (self._place(hit.rule, *self.text.span(hit.start, hit.end)) for hit in hits)
        for report in filter(self._fits, candidates):
            if not placed or report.start >= placed[-1].end:
                placed.append(report)
            elif _strength(report) > _strength(placed[-1]):
                placed[-1] = report
        specific = [r for n, r in enumerate(placed) if not any(_gives_way(r, o) for o in placed[max(n - 5, 0) : n + 6])]
        return sorted(filter(self._is_stated, [*specific, *self._unexplained(placed)]), key=lambda report: report.start)

    def _place(self, rule: Rule, start: int, end: int) -> Report:
        # The innermost exception whose line holds the start, or is wrapped just before it.
        index = bisect_right(self.raised, start, key=lambda raised: raised.start)
        raised = self.raised[index - 1] if index else None
        if raised and start >= raised.end and not _WRAP.fullmatch(self.text.clean, raised.end - 1, start + 1):
            raised = None
        block = bisect_left(self._blocks, (start + 1,))
        in_code = block > 0 and start < self._blocks[block - 1][1]
        entry = self.matcher.types[rule.error_type]
        return Report(rule, entry, start, end, *self.text.line(start, end), raised, in_code)

    def _fits(self, report: Report) -> bool:
        """A vague wording needs the right surroundings: an error line if broad, the right subject if a paraphrase."""
        kind, entry = report.rule.kind, report.entry
        if kind not in ("broad", "paraphrase"):
            return True
        if "*" in report.rule.wording and _BREAK.search(self.text.clean, report.start, report.end):
            return False
        end = min(report.line_end, report.end + _NEAR)
        near = self.text.read(report.start - 150, end)
        if kind == "broad" and not report.raised and not self.prose.shows("error_line", near):
            return False
        needs = entry.needs if kind == "paraphrase" and not self.is_title else ()
        if needs and not any(self._holds(word.lower()) for word in needs):
            return False
        line = self.text.read(max(report.line_start, report.start - _NEAR), end)
        folded = FoldedText(line).folded if entry.unless else ""
        return not any(compile_wording(wording).search(folded) for wording in entry.unless)

    def _unexplained(self, placed: list[Report]) -> Iterator[Report]:
        """The innermost exception of each line that no wording matched."""
        starts = [report.start for report in placed]
        explained = {report.raised for report in placed}
        for raised, following in zip(self.raised, [*self.raised[1:], None], strict=False):
            nearest, is_wrapper = bisect_left(starts, raised.start), following and following.start < raised.end
            if raised in explained or is_wrapper or (nearest and placed[nearest - 1].end > raised.start):
                continue
            report = replace(self._place(EXCEPTION_RULE, raised.start, raised.message_start), line_end=raised.end)
            message = self.text.read(raised.message_start, raised.end).strip()
            is_in_a_sentence = not message and any(map(str.isalpha, self.text.read(report.line_start, raised.start)))
            if not is_in_a_sentence and not message.startswith(("Traceback (most", "Traceback of")):
                yield report

    def _is_stated(self, report: Report) -> bool:
        start = min(report.raised.start, report.start) if report.raised else report.start
        before = self.text.read(max(self.text.line(start, start)[0], start - _NEAR), start)
        after = self.text.read(report.end, min(report.line_end, report.end + _NEAR))
        in_a_call = self.prose.shows("string_in_a_call", self.text.read(start - _NEAR, start), "")
        if in_a_call or self.prose.shows("source_code", before[-200:], after[:120]):
            return False
        # NCCL's INFO lines tell of harmless fallbacks. Other programs log real errors at that level, among their hints.
        is_vague = report.rule.kind in VAGUE_KINDS and not report.raised
        if "NCCL INFO" in before or (is_vague and re.match(r"\W*INFO\b", before)):
            return False
        in_code = report.in_code or before.lstrip().startswith(("# ", "// "))
        if report.rule.kind == "paraphrase" and in_code and not report.raised:
            return False
        # The prose may deny the error, or only suppose it.
        has_gap = report.rule.kind == "paraphrase" and "*" in report.rule.wording
        if has_gap and self.prose.read(self.text.read(report.start, report.end).lower()).say("denial_inside"):
            return False
        clauses = self.prose.regex("error_clause_start").split(FoldedText(before[-160:] + "x").folded[:-1])
        words = self.prose.read(clauses[-1], after[:60].lower())
        if words.say("error_denied"):
            return False
        return not words.say("error_supposed") or bool(report.raised and words.say("error_would_be_seen"))


def _gives_way(report: Report, other: Report) -> bool:
    if other.start - report.end > _NEAR or report.start - other.end > _NEAR:
        return False
    if report.entry.id in other.entry.explains and other.rule.kind != "paraphrase":
        return True
    if report.rule.kind not in VAGUE_KINDS or other.entry.role in ("wrapper", "follow_on"):
        return False
    if report.rule.kind == "number":
        if report.entry.id == "driver.xid" and other.entry.id != "driver.xid":
            return False
        # The text is trusted over the number, whose meaning changed at CUDA 10.1.
        return other.rule.kind not in VAGUE_KINDS and 0 <= other.start - report.end < 100
    if other.rule.kind not in VAGUE_KINDS and other.entry.id == report.entry.id:
        return True
    is_same_message = report.raised is not None and report.raised == other.raised
    if other.rule.kind == "paraphrase" or not (is_same_message or other.line_start == report.line_start):
        return False
    if report.rule.kind == "paraphrase":
        return is_same_message and "*" not in other.rule.wording
    return other.rule.kind != "broad" or (_strength(other), -other.start) > (_strength(report), -report.start)


def _strength(report: Report) -> tuple[int, bool, int]:
    """A program's own words beat a vague wording; then one without gaps, then the longer, wins."""
    kind = report.rule.kind
    rank = {"broad": 2 if report.raised or report.in_code else 0, "paraphrase": 1, "number": 3}.get(kind, 4)
    return rank, kind != "broad" or "*" not in report.rule.wording, report.end - report.start
