"""Read a status code that is given by its number or by a text too short to stand alone."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from cuda_errors.catalog.error_codes import ErrorCode

Numbers = dict[tuple[str, int], ErrorCode]

BEFORE_A_NUMBER = {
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
_NUMBER = re.compile(
    r"(?: \((?:pci:)?[0-9a-f:.]{5,16}\))?(?:[ :=(\[#]|errors?|code|status|number|no\.){1,8}([0-9]{1,4})"
    r"(?![0-9a-z/-]|[.:][0-9]| times| [gm]i?b)"
)
_CUDA_CALL = re.compile(r"cuda|\bhip|\bcu(?:mem|launch|module|ctx|stream|init|device|event|func)|gpuassert|triton")
_REPORTS = re.compile(r"err|fail|returned|assert")
_INTRODUCES = re.compile(r"(?:error|fail(?:ed|ure)|returned|code|with|[0-9:(\]=-]) ?$")
_TYPED = re.compile(r" ?: ([a-z][a-z -]{11,70})")
_WORDS_THAT_STAND_ALONE = 6
_SHORTEST_TO_MEND = 18
_ALIKE = 0.9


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


def misspelt(lead: re.Match[str], texts: tuple[str, ...]) -> tuple[int, str] | None:
    """The end of, and the right text for, a retyped or cut-off text after "CUDA error:"."""
    typed = _TYPED.match(lead.string, lead.end())
    text = typed and _closest(typed[1], texts)
    return (min(typed.start(1) + len(text), typed.end()), text) if typed and text else None


@lru_cache(maxsize=256)
def _closest(typed: str, texts: tuple[str, ...]) -> str | None:
    if typed.startswith(texts):
        return None
    if len(cut_off := [text for text in texts if text.startswith(typed.rstrip())]) == 1:
        return cut_off[0]
    for text in texts:
        pair = SequenceMatcher(None, text, typed[: len(text)], autojunk=False)
        if len(text) >= _SHORTEST_TO_MEND and pair.quick_ratio() >= _ALIKE and pair.ratio() >= _ALIKE:
            return text
    return None


def is_introduced(code: ErrorCode, text: re.Match[str]) -> bool:
    """False for an "invalid argument" or "out of memory" that is not this library's."""
    start = text.start()
    before = text.string[max(start - 160, 0) : start]
    sentence = before.replace(". status:", ":").rpartition(". ")[2]
    if code.library != "cuda":
        return code.library in sentence and "warn" not in sentence and before.endswith((": ", ", "))
    if len(text[0].split()) >= _WORDS_THAT_STAND_ALONE or before.endswith(f"error {code.number}: "):
        return True
    return bool(_INTRODUCES.search(sentence[-12:]) and _CUDA_CALL.search(sentence) and _REPORTS.search(sentence))
