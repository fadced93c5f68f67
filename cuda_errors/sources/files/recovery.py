"""Find the next record after a broken one."""

import re

from cuda_errors.sources import json_text, registry
from cuda_errors.sources.files.content import Unreadable
from cuda_errors.sources.files.window import BrokenValue, Window
from cuda_errors.sources.reading import NotAThread

_FIRST_KEY = re.compile(rb'\{\s*+("[^"\n]{0,80}")')
_SECOND_LINE_INDENT = re.compile(rb"\{[ \t\r]*+\n([ \t]*+)")
_MAX_FALSE_STARTS = 16
_MAX_OBJECTS_TRIED = 100_000


def pass_broken_record(window: Window, wrapper_start: re.Pattern[bytes]) -> bool:
    """Move from a broken record's start to the next record or wrapper; False if there is none.

    The next record is the next object that is laid out like the broken one, or that a source can read.
    """
    indent, first_key, line = _record_indent(window), _first_key(window), window.line
    false_starts = 0
    window.at += 1
    for _ in range(_MAX_OBJECTS_TRIED):
        if not window.seek(b"{"):
            return False
        if (indent is not None and window.indent() == indent) or window.match(wrapper_start):
            return True
        if not (key := _first_key(window)):
            window.at += 1
            continue
        try:
            size = window.value_size()
        except BrokenValue as broken:
            # Following each of many unclosed objects to its end would take quadratic time.
            false_starts += 1
            _advance(window, max(1, broken.sound_bytes) if false_starts > _MAX_FALSE_STARTS else 1, indent)
            continue
        if _is_record(bytes(window.ahead(size)), may_be_reply=key == first_key):
            return True
        window.at += size
    if indent is None:
        raise Unreadable(f"the record at line {line} is broken or too large, and its end cannot be found")
    return window.seek(b"\n" + indent + b"{")


def _advance(window: Window, size: int, indent: bytes | None) -> None:
    """An unclosed object takes the next line's record for its own value, so stop at such a line."""
    end = window.at + size
    next_line = -1 if indent is None else window.data.find(b"\n" + indent + b"{", window.at, end + len(indent) + 1)
    window.at = end if next_line < 0 else next_line


def _record_indent(window: Window) -> bytes | None:
    """The indent at which only records start, if this record's layout shows one."""
    indent = window.indent()
    second_line = window.match(_SECOND_LINE_INDENT)
    return None if indent is None or (second_line and len(second_line[1]) <= len(indent)) else indent


def _first_key(window: Window) -> bytes | None:
    found = window.match(_FIRST_KEY)
    return found[1] if found else None


def _is_record(body: bytes, *, may_be_reply: bool) -> bool:
    """A reply may as well be nested in the broken record; an issue's milestone has the keys of an issue."""
    try:
        json_text.check_limits(body)
        members = json_text.members(body)
        found = registry.recognise(members)
        if found is None or (found[1] == "reply" and not may_be_reply):
            return False
        registry.readers()[found[0]].describe("", body, members)
    except ValueError as error:
        return isinstance(error, NotAThread)
    return True
