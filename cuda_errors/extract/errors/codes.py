"""Read a status code that is given by its number or by a text too short to stand alone."""

import re
from collections.abc import Iterable

from cuda_errors.catalog.error_codes import ErrorCode

Numbers = dict[tuple[str, int], ErrorCode]

BEFORE_A_NUMBER = {
    "cuda": ("cuda{ runtime| driver|}{ |_|}{error|failure}", "cudagetdevicecount returned", "cuinit returned"),
    "cublas": ("cublas{ api|lt|} {error|failure|failed with status}",),
    "cudnn": ("cudnn {error|failure|failed with status}",),
    "cufft": ("cufft {error|failure}",),
    "cusolver": ("cusolver {error|failure}",),
    "nccl": ("nccl {error|failure}",),
    "xid": ("xid",),
}
_NUMBER = re.compile(
    r"(?: \((?:pci:)?[0-9a-f:.]{5,16}\))?(?:[ :=(\[#]|errors?|code|status|number|no\.){1,8}([0-9]{1,4})"
    r"(?![0-9a-z/-]|[.:][0-9]| times| [gm]i?b)"
)
_LEAD_IN = re.compile(
    r"(?:cuda|\bhip|\bcu[a-z]{4,30}\b|gpuassert|triton|cutlass)(?:[^.]|\.[^ ]){0,70}?"
    r"(?:error|fail(?:ed|ure)|returned|assert|code|\])?(?:[ :=(\[>,-]|[0-9]| with| at [^ ]{1,120}){1,14}$"
)
_REPORTS = re.compile(r"err|fail|returned|assert")
_WORDS_THAT_STAND_ALONE = 6


def by_number(codes: Iterable[ErrorCode]) -> Numbers:
    """Today's numbering wins where CUDA 10.1 gave an old number a new meaning."""
    listed = list(codes)
    old = {(code.library, code.old_number): code for code in listed if code.old_number is not None}
    return old | {(code.library, code.number): code for code in listed if code.number is not None}


def numbered(library: str, lead: re.Match[str], numbers: Numbers) -> tuple[int, str, str] | None:
    """The end, error type and canonical name of the number that follows words such as "CUDA error"."""
    match = _NUMBER.match(lead.string, lead.end())
    if not match or not (number := int(match[1])):
        return None
    if code := numbers.get((library, number)):
        return match.end(), code.type, code.id
    return (match.end(), "driver.xid", f"Xid {number}") if library == "xid" and number < 256 else None


def lead_in(code: ErrorCode, text: re.Match[str]) -> int | None:
    """Where the report of a code's text starts; None for an "invalid argument" that is not that library's."""
    start = text.start()
    before = text.string[max(start - 200, 0) : start]
    if code.library != "cuda":
        return start if code.library in before[-160:] and not before.endswith("cuda failure ") else None
    if before.endswith(f"error {code.number}: "):
        return start
    lead = _LEAD_IN.search(before)
    if lead and _REPORTS.search(before, max(lead.start() - 20, 0)):
        return start
    return start if len(text[0].split()) >= _WORDS_THAT_STAND_ALONE else None
