"""The errors of one text, each once, with the root cause marked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import signature_id, signature_text
from cuda_errors.extract.errors import quantities
from cuda_errors.extract.errors.folding import BLANK, FoldedText, fold
from cuda_errors.extract.errors.primary import standing, without_restatements
from cuda_errors.extract.errors.reports import EXCEPTION_RULE, Report, ReportReader
from cuda_errors.extract.errors.signatures import mask
from cuda_errors.extract.errors.tracebacks import last_frame
from cuda_errors.extract.model import ErrorMention
from cuda_errors.plain_text import one_line

_LONGEST_MESSAGE = 700
_CUT_WORD = re.compile(r"\w\n\w")
_WARNING = re.compile(r"Warning\b|\bWARN(?:ING)?\b|\bwarning:|(?:^|[ \[])W\d{0,4} ")
_ROLE_IN_A_WARNING = {"cause": "error", "error": "warning", "symptom": "warning"}
_SENTENCE_BREAK = re.compile(r"[.!?] +(?=[A-Z])")
_STORED_KINDS = {"paraphrase": "told"}  # users' queries know this kind of `rule_id` by its older name
_ARCHITECTURE_TYPES = ("cuda.no_kernel_image", "build.unsupported_arch", "cuda.unsupported_gpu_feature")


def find_errors(
    text: str, catalog: Catalog, *, code_spans: Sequence[tuple[int, int]] = (), is_title: bool = False
) -> list[ErrorMention]:
    """In the order of the text. Of several reports with one signature, the fullest stands for all."""
    reader = ReportReader(text, catalog, code_spans, is_title)
    reports = reader.reports()
    if cuts := {report.line_end for report in reports if _may_be_cut(text, report)}:
        rejoined = BLANK.join(text[start + 1 : end] for start, end in pairwise([-1, *sorted(cuts), len(text)]))
        second = ReportReader(rejoined, catalog, code_spans, is_title)
        reader, reports = max((reader, reports), (second, second.reports()), key=lambda read: _known(read[1]))
    chosen: dict[tuple[str, str], tuple[Report, str]] = {}
    for report in reports:
        signature = report.rule.signature or _masked(reader.text, report)
        key = (report.rule.error_type, signature.lower())
        if key not in chosen or _fullness(report) > _fullness(chosen[key][0]):
            chosen[key] = (report, signature)
    if not chosen:
        return []
    mentions = without_restatements([_mention(reader, report, signature) for report, signature in chosen.values()])
    primary = min(mentions, key=standing)  # among equals the first, as a chain of exceptions is printed cause first
    mentions.sort(key=lambda mention: mention.span_start)
    return [replace(mention, is_primary=True) if mention is primary else mention for mention in mentions]


def _may_be_cut(text: str, report: Report) -> bool:
    """A terminal may have cut a word of an unrecognised message in two."""
    is_vague = not report.rule.signature or report.rule.kind in ("paraphrase", "number")
    return is_vague and report.line_end - report.line_start >= 40 and bool(_CUT_WORD.match(text, report.line_end - 1))


def _known(reports: list[Report]) -> int:
    return sum(report.rule.kind in ("message", "name", "text") for report in reports)


def _fullness(report: Report) -> tuple[bool, bool, bool]:
    return report.rule.kind != "paraphrase", report.raised is not None, report.in_code


def _masked(text: FoldedText, report: Report) -> str:
    if report.raised is None:
        return mask(text.read(report.start, report.line_end)) or report.rule.wording
    message = mask(text.read(report.raised.message_start, max(report.raised.end, report.line_end)))
    name = (report.raised.exception_class or "what()").rpartition(".")[2]
    if message and report.rule is not EXCEPTION_RULE:
        # Releases change the class of a known message, as from RuntimeError to IndexError.
        return message
    return f"{name}: {message}" if message else name


def _mention(reader: ReportReader, report: Report, signature: str) -> ErrorMention:
    text, rule, raised = reader.text, report.rule, report.raised
    start, end = _message_span(text, report, reader.is_title)
    frame = raised and last_frame(text, reader.end_of_previous_exception(raised), raised.start)
    return ErrorMention(
        error_type=rule.error_type,
        signature_id=signature_id(signature),
        signature=one_line(signature_text(signature), _LONGEST_MESSAGE),
        message=one_line(text.read(start, end), _LONGEST_MESSAGE),
        span_start=start,
        span_end=end,
        rule_id="exception" if rule is EXCEPTION_RULE else f"{_STORED_KINDS.get(rule.kind, rule.kind)}:{rule.wording}",
        role=_role(reader, report),
        is_pasted=rule.kind != "paraphrase" or raised is not None,
        error_code=rule.signature if rule.signature in reader.matcher.codes or rule.kind == "number" else None,
        exception_class=raised.exception_class if raised else None,
        frame_library=frame[0] if frame else None,
        frame_function=frame[1] if frame else None,
        in_traceback=frame is not None,
        **_figures(text, report, start),
    )


def _role(reader: ReportReader, report: Report) -> str:
    """The entry's role, a step lower for what was only logged as a warning."""
    role, text, start = reader.matcher.types[report.rule.error_type].role, reader.text, report.line_start
    if text.clean.endswith(":\n", 0, start):
        start = text.line(start - 1, start - 1)[0]
    return _ROLE_IN_A_WARNING.get(role, role) if _WARNING.search(text.read(start, report.start)) else role


def _message_span(text: FoldedText, report: Report, is_title: bool) -> tuple[int, int]:
    """From the exception's class to the end of the line; in prose, the sentence."""
    start, end = max(report.line_start, report.start - 200), report.line_end
    if report.raised:
        start = min(report.raised.start, report.start)
    elif not report.in_code and not is_title:
        for earlier in _SENTENCE_BREAK.finditer(text.clean, start, report.start + 1):
            start = earlier.end()
        if report.rule.kind == "paraphrase" and (stop := _SENTENCE_BREAK.search(text.clean, report.end, end)):
            end = stop.start() + 1
    message = text.clean[start : min(end, start + _LONGEST_MESSAGE)]
    padding = BLANK + " \t\n"
    return start + len(message) - len(message.lstrip(padding)), start + len(message.rstrip(padding))


def _figures(text: FoldedText, report: Report, start: int) -> dict[str, Any]:
    error_type = report.rule.error_type
    if error_type.endswith("out_of_memory") and report.rule.kind != "paraphrase":
        paragraph = text.read(start, report.end + _LONGEST_MESSAGE).partition("Traceback")[0]
        return quantities.memory_figures(fold(paragraph))
    if error_type in _ARCHITECTURE_TYPES:
        return {"gpu_arch": quantities.architecture(fold(text.read(start, report.line_end)))}
    return {}
