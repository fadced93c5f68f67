"""Turn a text's matches and exception lines into reports: one for each time that an error is really stated."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import ErrorType
from cuda_errors.catalog.wordings import compile_wording
from cuda_errors.extract.errors.folding import FoldedText, fold
from cuda_errors.extract.errors.matcher import Hit, Rule, matcher_for
from cuda_errors.extract.errors.source_code import is_source_code
from cuda_errors.extract.errors.tracebacks import Raised, raised_lines
from cuda_errors.extract.prose import prose_for
from cuda_errors.schema.errors import UNCLASSIFIED

EXCEPTION_RULE = Rule("broad", "exception line", UNCLASSIFIED, "")
_NEAR = 300
_LONGEST_TITLE = 100
_XID = "driver.xid"
_BREAK = re.compile(r"\n|\w[.!?] +[A-Z]")
_WRAP = re.compile(r"[\w,]\0? ?\n[\0 ]{0,80}[a-z]|:\0? ?\n[\0\s]{0,80}\w")
_ERROR_WORD = re.compile(r"error\b|\bfatal\b|warning:|\bfailed\b|\b[EF]\d{4} |: [EFW] ", re.IGNORECASE)
_INFORMATION = re.compile(r"^\W*INFO\b|\bNCCL INFO\b")
_CLAUSE_START = re.compile(
    r"[.!?;] |(?<!error): |, (?:and |so )?(?=i |it |we |just |only )|\b(?:but|however|yet|until|now|then)\b| [-–—] "
)
_VAGUE_KINDS = ("number", "broad", "paraphrase")


@dataclass(slots=True)
class Report:
    """A statement of an error, at the text's own offsets."""

    rule: Rule
    start: int
    end: int
    line_start: int
    line_end: int
    raised: Raised | None
    in_code: bool = False


class ReportReader:
    def __init__(self, text: str, catalog: Catalog, code_spans: Sequence[tuple[int, int]], is_title: bool) -> None:
        self.text, self.matcher, self.is_title = FoldedText(text), matcher_for(catalog), is_title
        self._prose = prose_for(catalog)
        self._on_subject: dict[str, bool] = {}
        self.code_spans = sorted(map(tuple, code_spans))
        self.raised = raised_lines(self.text)

    def reports(self) -> list[Report]:
        """In the order of the text."""
        hits = self.matcher.hits(self.text.folded)
        if not hits and (self.is_title or (len(self.text.folded) <= _LONGEST_TITLE and not self.raised)):
            # "NCCL-ERROR". Outside a title, `NCCL_TIMEOUT` is more often a setting.
            hits = self.matcher.hits(re.sub("[-_]" if self.is_title else "-", " ", self.text.folded))
        if not hits and not self.raised:
            return []
        placed = _without_overlaps([report for report in map(self._place, hits) if self._fits(report)])
        unexplained = list(self._unexplained(placed))
        stated = [report for report in self._most_specific(placed) + unexplained if self._is_stated(report)]
        return sorted(stated, key=lambda report: report.start)

    def end_of_previous_exception(self, raised: Raised) -> int:
        """Frames before this offset belong to another traceback."""
        index = bisect_left(self.raised, raised.start, key=lambda other: other.end)
        return self.raised[index - 1].end if index else 0

    def _place(self, hit: Hit) -> Report:
        start, end = self.text.span(hit.start, hit.end)
        line_start, line_end = self.text.line(start, end)
        return Report(hit.rule, start, end, line_start, line_end, self._raised_at(start), self._in_code(start))

    def _raised_at(self, offset: int) -> Raised | None:
        """The innermost exception whose line holds this offset, or is wrapped just before it."""
        index = bisect_right(self.raised, offset, key=lambda raised: raised.start)
        raised = self.raised[index - 1] if index else None
        is_inside = raised and (offset < raised.end or _WRAP.fullmatch(self.text.clean, raised.end - 1, offset + 1))
        return raised if is_inside else None

    def _in_code(self, offset: int) -> bool:
        index = bisect_left(self.code_spans, (offset + 1,))
        return index > 0 and offset < self.code_spans[index - 1][1]

    def _fits(self, report: Report) -> bool:
        """A vague wording needs the right surroundings: an error line if broad, the right subject if a paraphrase."""
        kind, entry = report.rule.kind, self._entry(report)
        if kind not in ("broad", "paraphrase"):
            return True
        if "*" in report.rule.wording and _BREAK.search(self.text.clean, report.start, report.end):
            return False
        end = min(report.line_end, report.end + _NEAR)
        if kind == "broad" and not report.raised and not _ERROR_WORD.search(self.text.read(report.start - 150, end)):
            return False
        if kind == "paraphrase" and not self._is_on_subject(entry):
            return False
        folded = fold(self.text.read(max(report.line_start, report.start - _NEAR), end)) if entry.unless else ""
        return not any(compile_wording(wording).search(folded) for wording in entry.unless)

    def _is_on_subject(self, entry: ErrorType) -> bool:
        if entry.id not in self._on_subject:
            found = (word.lower() in self.text.folded for word in entry.needs)
            self._on_subject[entry.id] = self.is_title or not entry.needs or any(found)
        return self._on_subject[entry.id]

    def _most_specific(self, reports: list[Report]) -> list[Report]:
        return [
            report
            for index, report in enumerate(reports)
            if not any(self._gives_way(report, other) for other in reports[max(index - 5, 0) : index + 6])
        ]

    def _gives_way(self, report: Report, other: Report) -> bool:
        if other is report or other.start - report.end > _NEAR or report.start - other.end > _NEAR:
            return False
        if report.rule.error_type in self._entry(other).explains and other.rule.kind != "paraphrase":
            return True
        if report.rule.kind not in _VAGUE_KINDS or self._entry(other).role in ("wrapper", "follow_on"):
            return False
        if report.rule.kind == "number":
            if report.rule.error_type == _XID and other.rule.error_type != _XID:
                return False
            # The text is trusted over the number, whose meaning changed at CUDA 10.1.
            return other.rule.kind not in _VAGUE_KINDS and 0 <= other.start - report.end < 100
        if other.rule.kind not in _VAGUE_KINDS and other.rule.error_type == report.rule.error_type:
            return True
        is_same_message = report.raised is not None and report.raised == other.raised
        if other.rule.kind == "paraphrase" or not (is_same_message or other.line_start == report.line_start):
            return False
        if report.rule.kind == "paraphrase":
            return is_same_message and "*" not in other.rule.wording
        return other.rule.kind != "broad" or (_strength(other), -other.start) > (_strength(report), -report.start)

    def _unexplained(self, placed: list[Report]) -> Iterator[Report]:
        """The innermost exception of each line that no wording matched."""
        starts = [report.start for report in placed]
        explained = {report.raised for report in placed}
        for raised, following in zip(self.raised, [*self.raised[1:], None], strict=False):
            if raised in explained or (following and following.start < raised.end):
                continue
            nearest = bisect_left(starts, raised.start)
            if nearest and placed[nearest - 1].end > raised.start:
                continue
            line_start = self.text.line(raised.start, raised.start)[0]
            message = self.text.read(raised.message_start, raised.end).strip()
            is_in_a_sentence = not message and any(map(str.isalpha, self.text.read(line_start, raised.start)))
            if is_in_a_sentence or message.startswith(("Traceback (most", "Traceback of")):
                continue
            in_code = self._in_code(raised.start)
            yield Report(EXCEPTION_RULE, raised.start, raised.message_start, line_start, raised.end, raised, in_code)

    def _is_stated(self, report: Report) -> bool:
        start = min(report.raised.start, report.start) if report.raised else report.start
        line_start = report.line_start if start >= report.line_start else self.text.line(start, start)[0]
        before = self.text.read(max(line_start, start - _NEAR), start)
        after = self.text.read(report.end, min(report.line_end, report.end + _NEAR))
        above = self.text.read(line_start - _NEAR, line_start)
        if is_source_code(above, before, self.text.read(start, report.end), after):
            return False
        # NCCL's INFO lines tell of harmless fallbacks. Other programs log real errors at that level, among their hints.
        level = _INFORMATION.search(before)
        if level and ("NCCL" in level[0] or (report.rule.kind in _VAGUE_KINDS and not report.raised)):
            return False
        in_code = report.in_code or before.lstrip().startswith(("# ", "// "))
        if report.rule.kind == "paraphrase" and in_code and not report.raised:
            return False
        return self._is_claimed(report, fold(before[-160:] + "x")[:-1], after[:60].lower())

    def _is_claimed(self, report: Report, before: str, after: str) -> bool:
        """False where the prose denies the error, or only supposes it."""
        has_gap = report.rule.kind == "paraphrase" and "*" in report.rule.wording
        if has_gap and self._prose.read(self.text.read(report.start, report.end).lower()).say("denial_inside"):
            return False
        words = self._prose.read(_CLAUSE_START.split(before)[-1], after)
        if words.say("error_denied"):
            return False
        return not words.say("error_supposed") or bool(report.raised and words.say("error_would_be_seen"))

    def _entry(self, report: Report) -> ErrorType:
        return self.matcher.types[report.rule.error_type]


def _strength(report: Report) -> tuple[int, bool, int]:
    """A program's own words beat a vague wording; then one without gaps, then the longer, wins."""
    kind = report.rule.kind
    rank = {"broad": 2 if report.raised or report.in_code else 0, "paraphrase": 1, "number": 3}.get(kind, 4)
    return rank, kind != "broad" or "*" not in report.rule.wording, report.end - report.start


def _without_overlaps(reports: list[Report]) -> list[Report]:
    kept: list[Report] = []
    for report in reports:
        if not kept or report.start >= kept[-1].end:
            kept.append(report)
        elif _strength(report) > _strength(kept[-1]):
            kept[-1] = report
    return kept
