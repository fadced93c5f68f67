"""Find exception lines, Python's and C++'s, and the frame that each was raised in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cuda_errors.extract.errors.folding import FoldedText

_FRAME_REACH = 2000
_CLASS_END = re.compile(r"E(?:rror|xception)[\0*`]{0,16}(?::(?!:)|[ \0]{0,16}$)", re.MULTILINE)
_CLASS_START = re.compile(r"(?<![\w.])(?:[A-Za-z_]\w{0,60}\.){0,8}(?:_?[A-Z]\w{0,60})?$", re.ASCII)
_OTHER_CLASS = re.compile(
    r"\n[\0 ]{0,200}((?:[a-z_]\w{0,40}\.){1,8}(?:[A-Z]\w{2,60}|error|timeout)|StopIteration)(?:: |[ ]?(?=\n|\Z))",
    re.ASCII,
)
_BLANK_LINES = re.compile(r"[\0 ]{0,20}\n[\0\s]{0,80}(?=[^\0\s])")
_WHAT = re.compile(r"what\(\):")
_THROWN = re.compile(r"instance of ['‘]?([\w:]{1,80})")
_FRAME = re.compile(
    r"File [\"“'‘]?(?P<path>[^\"”'’\n]{1,300}?)[\"”'’]?(?:,\s+line \d+|:\d+)(?:,\s+in (?P<function>[\w<>.]+))?"
    r"|^(?P<notebook_path>[^\s]{1,300}\.py|<ipython-input-[\w-]+>|Cell In ?\[\d+\], line \d+)"
    r"(?: in (?P<notebook_function>[\w<>.]+)|(?<=\d)$)",
    re.MULTILINE,
)
_INSTALLED = re.compile(r".*(?:site|dist)-packages[/\\]+(?:[^/\\]+\.egg[/\\]+)?(\w+)")
_CHECKED_OUT = re.compile(r"[/\\](torch|torchvision|transformers|vllm|sglang|triton|deepspeed|tensorflow|jax)[/\\]")
_STANDARD_LIBRARY = re.compile(r"[/\\]lib[/\\]python[\d.]+[/\\]|[/\\][Ll]ib[/\\]\w+(?:[/\\]\w+)?\.py|^<frozen ")


class Raised(NamedTuple):
    """An exception line, at the text's own offsets."""

    start: int
    message_start: int
    end: int
    exception_class: str | None


def raised_lines(text: FoldedText) -> list[Raised]:
    """In the order of the text. Where one line holds several, as in a wrapped exception, each has the rest of it."""
    found = {
        start: Raised(start, message_start, _message_end(text, message_start), name)
        for start, message_start, name in _headers(text)
    }
    return [found[start] for start in sorted(found)]


def last_frame(text: FoldedText, after: int, before: int) -> tuple[str | None, str | None] | None:
    """The library and function of the last traceback frame between two offsets."""
    frames = list(_FRAME.finditer(text.read(max(after, before - _FRAME_REACH), before)))
    if not frames:
        return None
    frame = frames[-1]
    function = frame["function"] or frame["notebook_function"]
    return _library(frame["path"] or frame["notebook_path"]), function and function.rstrip(".")


def _message_end(text: FoldedText, start: int) -> int:
    """The end of the line, or of the next one with text when the header stops at its colon."""
    if text.clean[start - 1] == ":" and (gap := _BLANK_LINES.match(text.clean, start)):
        start = gap.end()
    return text.line(start, start)[1]


def _headers(text: FoldedText) -> Iterator[tuple[int, int, str | None]]:
    clean = text.clean
    for ending in _CLASS_END.finditer(clean):
        stem = _CLASS_START.search(clean, max(ending.start() - 120, 0), ending.start())
        if stem is None:
            continue
        name = stem[0] + ("Error" if ending[0].startswith("Error") else "Exception")
        if name != "Error":
            yield stem.start(), ending.end(), name
    if "Traceback" in clean or ".exc." in clean or ".errors." in clean:
        yield from ((line.start(1) - 1, line.end() - 1, line[1]) for line in _OTHER_CLASS.finditer("\n" + clean))
    for what in _WHAT.finditer(clean) if "what()" in clean else ():
        thrown = _THROWN.findall(clean, max(what.start() - 300, 0), what.start())
        yield what.start(), what.end(), thrown[-1] if thrown else None


def _library(path: str) -> str | None:
    if package := _INSTALLED.match(path) or _CHECKED_OUT.search(path):
        return package[1]
    return "python" if _STANDARD_LIBRARY.search(path) else None
