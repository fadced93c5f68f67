"""Turn a text's matches and exception lines into reports: one for each time that an error is really stated."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cuda_errors.catalog.errors import ErrorType
from cuda_errors.catalog.wordings import compile_wording
from cuda_errors.extract.errors import context
from cuda_errors.extract.errors.folding import FoldedText, fold
from cuda_errors.extract.errors.matcher import Hit, Matcher, Rule
from cuda_errors.extract.errors.tracebacks import Raised, raised_lines
from cuda_errors.schema.errors import UNCLASSIFIED

EXCEPTION_RULE = Rule("broad", "exception line", UNCLASSIFIED, "")
_NEAR = 300
_ERROR_LINE = re.compile(r"error\b|\bfatal\b|warning:|\bfailed\b|^\W*[EF]\d{0,4} |: [EFW] ", re.IGNORECASE)
_VAGUE_KINDS = ("number", "broad", "told")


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
    def __init__(self, text: FoldedText, matcher: Matcher, code_spans: Sequence[tuple[int, int]]) -> None:
        self.text, self.matcher = text, matcher
        self.code_spans = sorted(map(tuple, code_spans))
        self.raised = raised_lines(text)

    def reports(self) -> list[Report]:
        """In the order of the text."""
        hits = self.matcher.hits(self.text.folded)
        if not hits and not self.raised:
            return []
        placed = [report for report in map(self._place, _without_overlaps(hits)) if self._fits(report)]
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
        """The exception whose message holds this offset. A bare header's message is on the next line."""
        index = bisect_right(self.raised, offset + 60, key=lambda raised: raised.start)
        for raised in reversed(self.raised[max(index - 3, 0) : index]):
            if raised.start <= offset < max(raised.end, raised.message_start):
                return raised
            if raised.end <= offset < raised.end + 200 and not self.text.read(raised.message_start, offset).strip():
                return raised
        return None

    def _in_code(self, offset: int) -> bool:
        index = bisect_left(self.code_spans, (offset + 1,))
        return index > 0 and offset < self.code_spans[index - 1][1]

    def _fits(self, report: Report) -> bool:
        """A broad wording needs an error line, and neither it nor a paraphrase may be ruled out by its entry."""
        if report.rule.kind not in ("broad", "told"):
            return True
        line = self.text.read(max(report.line_start, report.start - _NEAR), min(report.line_end, report.end + _NEAR))
        if report.rule.kind == "broad" and not report.raised and not _ERROR_LINE.search(line):
            return False
        unless = self._entry(report).unless
        folded = fold(line) if unless else ""
        return not any(compile_wording(wording).search(folded) for wording in unless)

    def _most_specific(self, reports: list[Report]) -> list[Report]:
        return [
            report
            for index, report in enumerate(reports)
            if not any(self._gives_way(report, other) for other in reports[max(index - 5, 0) : index + 6])
        ]

    def _gives_way(self, report: Report, other: Report) -> bool:
        if other is report or other.start - report.end > _NEAR or report.start - other.end > _NEAR:
            return False
        if report.rule.error_type in self._entry(other).explains and other.rule.kind != "told":
            return True
        if report.rule.kind not in _VAGUE_KINDS or self._entry(other).role in ("wrapper", "follow_on"):
            return False
        if report.rule.kind == "number":
            # The text is trusted over the number, whose meaning changed at CUDA 10.1.
            return other.rule.kind not in _VAGUE_KINDS and 0 <= other.start - report.end < 100
        if other.rule.kind not in _VAGUE_KINDS and other.rule.error_type == report.rule.error_type:
            return True
        if other.line_start != report.line_start or other.rule.kind == "told":
            return False
        if report.rule.kind == "told":
            return report.raised is not None and report.raised == other.raised
        return other.rule.kind != "broad" or _specificity(other) > _specificity(report)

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
            in_code = self._in_code(raised.start)
            yield Report(EXCEPTION_RULE, raised.start, raised.message_start, line_start, raised.end, raised, in_code)

    def _is_stated(self, report: Report) -> bool:
        start = min(report.raised.start, report.start) if report.raised else report.start
        before = self.text.read(max(min(report.line_start, start), start - _NEAR), start)
        after = self.text.read(report.end, min(report.line_end, report.end + _NEAR))
        if context.is_code(before, after) or (not report.raised and context.is_information(before)):
            return False
        if report.rule.kind == "told" and report.in_code and not report.raised:
            return False
        return not context.is_not_claimed(fold(before + "x")[:-1], fold("x" + after)[1:])

    def _entry(self, report: Report) -> ErrorType:
        return self.matcher.types[report.rule.error_type]


def _specificity(report: Report) -> tuple[int, int]:
    return len(report.rule.wording.partition("{")[0]), -report.start


def _without_overlaps(hits: list[Hit]) -> list[Hit]:
    """Of overlapping matches, a program's words beat a vague wording, and then the longer wins."""

    def strength(hit: Hit) -> tuple[int, int]:
        return {"told": 0, "broad": 1, "number": 2}.get(hit.rule.kind, 3), hit.end - hit.start

    kept: list[Hit] = []
    for hit in hits:
        if not kept or hit.start >= kept[-1].end:
            kept.append(hit)
        elif strength(hit) > strength(kept[-1]):
            kept[-1] = hit
    return kept
