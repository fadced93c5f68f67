"""The errors of one text, each once, with the root cause marked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import Any

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import signature_id, signature_text
from cuda_errors.extract.errors.folding import BLANK, FoldedText
from cuda_errors.extract.errors.primary import standing, without_restatements
from cuda_errors.extract.errors.reports import EXCEPTION_RULE, VAGUE_KINDS, Report, ReportReader
from cuda_errors.extract.errors.signatures import mask
from cuda_errors.extract.errors.tracebacks import last_frame
from cuda_errors.extract.model import ErrorMention
from cuda_errors.extract.prose import captured
from cuda_errors.plain_text import one_line

_LONGEST_MESSAGE = 700
_CUT_WORD = re.compile(r"\w\n\w")
_ROLE_IN_A_WARNING = {"cause": "error", "error": "warning", "symptom": "warning"}
_SENTENCE_BREAK = re.compile(r"[.!?] +(?=[A-Z])")
_STORED_KINDS = {"paraphrase": "told"}  # users' queries know this kind of `rule_id` by its older name
_ARCHITECTURE_TYPES = ("cuda.no_kernel_image", "build.unsupported_arch", "cuda.unsupported_gpu_feature")
_SIZE = re.compile(r"([0-9]{1,20}(?:,[0-9]{3}){0,6}(?:\.[0-9]{1,12})?) ?([kmgtpe]i?b?|bytes?|b)\b")
_SIZES = ("requested_bytes", "capacity_bytes", "free_bytes", "allocated_bytes", "reserved_bytes", "spare_bytes")


def find_errors(
    text: str, catalog: Catalog, *, code_spans: Sequence[tuple[int, int]] = (), is_title: bool = False
) -> list[ErrorMention]:
    """In the order of the text. Of several reports with one signature, the fullest stands for all."""
    reader = ReportReader(text, catalog, code_spans, is_title)
    if not (reports := reader.reports()):
        return []
    if rejoined := _with_cut_words_joined(text, reports):
        second = ReportReader(rejoined, catalog, code_spans, is_title)
        if _exact_count(again := second.reports()) > _exact_count(reports):
            reader, reports = second, again
    fullest: dict[tuple[str, str], tuple[Report, str]] = {}
    for report in reports:
        signature = report.rule.signature or _masked(reader.text, report)
        key = report.entry.id, signature.lower()
        if key not in fullest or _fullness(report) > _fullness(fullest[key][0]):
            fullest[key] = report, signature
    mentions = without_restatements([_mention(reader, *best) for best in fullest.values()], reader.matcher.types)
    primary = min(mentions, key=standing)  # among equals the first, as a chain of exceptions is printed cause first
    return [replace(m, is_primary=True) if m is primary else m for m in sorted(mentions, key=lambda m: m.span_start)]


def _with_cut_words_joined(text: str, reports: list[Report]) -> str | None:
    """A terminal may have cut a word of an unrecognised message in two. The offsets stay."""
    ends = {r.line_end for r in reports if r.rule.kind in VAGUE_KINDS and r.line_end - r.line_start >= 40}
    cuts = sorted(end for end in ends if _CUT_WORD.match(text, end - 1))
    return BLANK.join(text[start + 1 : end] for start, end in pairwise([-1, *cuts, len(text)])) if cuts else None


def _exact_count(reports: list[Report]) -> int:
    return sum(report.rule.kind not in VAGUE_KINDS for report in reports)


def _fullness(report: Report) -> tuple[bool, bool, bool]:
    return report.rule.kind != "paraphrase", report.raised is not None, report.in_code


def _masked(text: FoldedText, report: Report) -> str:
    if report.raised is None:
        return mask(text.read(report.start, report.line_end)) or report.rule.wording
    message = mask(text.read(report.raised.message_start, max(report.raised.end, report.line_end)))
    name = (report.raised.exception_class or "what()").rpartition(".")[2]
    # A known message goes without its class, which releases change, as from RuntimeError to IndexError.
    return (f"{name}: {message}" if report.rule is EXCEPTION_RULE else message) if message else name


def _mention(reader: ReportReader, report: Report, signature: str) -> ErrorMention:
    text, rule, raised = reader.text, report.rule, report.raised
    start, end = _message_span(text, report, reader.is_title)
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
        **(last_frame(text, reader.raised, raised.start, reader.prose) if raised else {}),
        **_figures(reader, report, start),
    )


def _role(reader: ReportReader, report: Report) -> str:
    """The entry's role, a step lower for what was only logged as a warning."""
    role, text, start = report.entry.role, reader.text, report.line_start
    if text.clean.endswith(":\n", 0, start):
        start = text.line(start - 1, start - 1)[0]
    return _ROLE_IN_A_WARNING.get(role, role) if reader.prose.shows("warning", text.read(start, report.start)) else role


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


def _figures(reader: ReportReader, report: Report, start: int) -> dict[str, Any]:
    """The architecture that has no kernels, or the bytes of an out-of-memory message."""
    if report.entry.id in _ARCHITECTURE_TYPES:
        # Messages give the GPU's own before those that the build supports.
        own = FoldedText(reader.text.read(start, report.line_end)).folded.partition("supports cuda capabilities")[0]
        return {"gpu_arch": f"sm_{digits}"} if (digits := captured(reader.prose.shows("architecture", own))) else {}
    if not report.entry.id.endswith("out_of_memory") or report.rule.kind == "paraphrase":
        return {}
    text = FoldedText(reader.text.read(start, report.end + _LONGEST_MESSAGE).partition("Traceback")[0]).folded
    figures: dict[str, int] = {}
    for size, column in product(_SIZE.finditer(text), _SIZES):
        if column not in figures and reader.prose.shows(column, text[: size.start()][-30:], text[size.end() :][:50]):
            figures[column] = round(float(size[1].replace(",", "")) * 1024 ** "bkmgtpe".index(size[2][0]))
    # Most releases print only the part of the reserve that holds no tensor.
    if (spare := figures.pop("spare_bytes", None)) is not None and "allocated_bytes" in figures:
        figures.setdefault("reserved_bytes", figures["allocated_bytes"] + spare)
    return {column: min(value, 2**63 - 1) for column, value in figures.items()}
