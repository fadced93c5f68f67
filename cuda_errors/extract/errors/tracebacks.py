"""Find exception lines, Python's and C++'s, and the frame that each was raised in."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any, NamedTuple

from cuda_errors.extract.errors.folding import FoldedText
from cuda_errors.extract.prose import Prose, captured

_FRAME_REACH = 2000
_CLASS_END = re.compile(r"E(rror|xception)[\0*`]{0,16}(?::(?!:)|[ \0]{0,16}$)", re.MULTILINE)
_CLASS_START = re.compile(r"(?<![\w.])(?:[A-Za-z_]\w{0,60}\.){0,8}(?:_?[A-Z]\w{0,60})?$", re.ASCII)
_OTHER_CLASS = re.compile(
    r"\n[\0 ]{0,200}((?:[a-z_]\w{0,40}\.){1,8}(?:[A-Z]\w{2,60}|error|timeout)|StopIteration)(?:: |[ ]?(?=\n|\Z))",
    re.ASCII,
)
_BLANK_LINES = re.compile(r"[\0 ]{0,20}\n[\0\s]{0,80}(?=[^\0\s])")
_WHAT = re.compile(r"what\(\):")
_THROWN = re.compile(r"instance of ['‘]?([\w:]{1,80})")


class Raised(NamedTuple):
    """An exception line, at the text's own offsets."""

    start: int
    message_start: int
    end: int
    exception_class: str | None


def raised_lines(text: FoldedText) -> list[Raised]:
    """In the order of the text. Where one line holds several, as in a wrapped exception, each has the rest of it."""
    found = {}
    for start, message_start, name in _headers(text):
        # Where the header stops at its colon, the message is the next line with text.
        gap = text.clean[message_start - 1] == ":" and _BLANK_LINES.match(text.clean, message_start)
        first = gap.end() if gap else message_start
        found[start] = Raised(start, message_start, text.line(first, first)[1], name)
    return [found[start] for start in sorted(found)]


def last_frame(text: FoldedText, raised: list[Raised], offset: int, prose: Prose) -> dict[str, Any]:
    """The columns for the last traceback frame before an offset, and since the exception before it."""
    earlier = bisect_left(raised, offset, key=lambda other: other.end)
    above = text.read(max(raised[earlier - 1].end if earlier else 0, offset - _FRAME_REACH), offset)
    if not (frames := list(prose.regex("traceback_frame").finditer(above))):
        return {}
    path, function = [*filter(None, frames[-1].groups()), "", ""][:2]
    package = prose.shows("frame_package", path)
    library = captured(package) if package else "python" if prose.shows("standard_library", path) else None
    return {"frame_library": library, "frame_function": function.rstrip(".") or None, "in_traceback": True}


def _headers(text: FoldedText) -> Iterator[tuple[int, int, str | None]]:
    clean = text.clean
    for ending in _CLASS_END.finditer(clean):
        stem = _CLASS_START.search(clean, max(ending.start() - 120, 0), ending.start())
        if stem and (name := f"{stem[0]}E{ending[1]}") != "Error":
            yield stem.start(), ending.end(), name
    if "Traceback" in clean or ".exc." in clean or ".errors." in clean:
        yield from ((line.start(1) - 1, line.end() - 1, line[1]) for line in _OTHER_CLASS.finditer("\n" + clean))
    for what in _WHAT.finditer(clean):
        thrown = _THROWN.findall(clean, max(what.start() - 300, 0), what.start())
        yield what.start(), what.end(), thrown[-1] if thrown else None
