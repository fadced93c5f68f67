"""Cut the records out of JSON text: arrays, single objects, JSON Lines and wrappers, in any mixture."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cuda_errors.sources import json_text, limits, registry
from cuda_errors.sources.files.findings import CutOff, Rejected, Unreadable, Value
from cuda_errors.sources.files.window import BrokenValue, Window, first_value_size
from cuda_errors.sources.files.wrappers import unwrap
from cuda_errors.sources.reading import NotAThread

# Besides commas: DOS's end of file, the separator of JSON text sequences, an appended file's BOM, a code fence.
_BETWEEN = re.compile(rb"(?>[\s,\x1a\x1e]++|\xef\xbb\xbf|```)++")
_STRING = rb'"(?>[^"\\\n]++|\\.)*+"'
_SCALAR = rb"(?:%s|-?[0-9][0-9.eE+-]*+|true|false|null)" % _STRING
_LONE_SCALAR = re.compile(rb"%s(?=[ \t\r]*+(?:[,\]\n]|\Z))" % _SCALAR)
_LIST_MEMBER = rb'\s*+"(?:items|topics|threads|issues|questions|data|results|value)"\s*+:\s*+\['
_SMALL_MEMBER = rb"\s*+%s\s*+:\s*+(?:%s|\{[^{}]*+\})\s*+" % (_STRING, _SCALAR)
_WRAPPER_START = re.compile(rb"\{(?:%s,){0,8}?%s" % (_SMALL_MEMBER, _LIST_MEMBER))
_NEXT_SCALAR_MEMBERS = re.compile(rb"(?>\s*+,\s*+%s\s*+:\s*+%s)++" % (_STRING, _SCALAR))
_NEXT_OBJECT_MEMBER = re.compile(rb"\s*+,\s*+%s\s*+:\s*+(?=\{|\[\s*+[^\s{])" % _STRING)
_NEXT_LIST_MEMBER = re.compile(rb"\s*+,\s*+%s\s*+:\s*+\[" % _STRING)
_WRAPPER_END = re.compile(rb"\s*+\}")
_CUT_OFF_MEMBER = re.compile(rb"[^{}]{0,200}\Z")
_ARRAY_OF_RECORDS = re.compile(rb"\[\s*+(?:[\[\]{]|\Z)")
_LIST_OF_OBJECTS = re.compile(rb'"\s*+:\s*+\[\s*+\{')
_HEAD_BYTES = 1 << 16
_MAX_ARRAY_DEPTH = 4
_FIRST_KEY = re.compile(rb'\{\s*+("[^"\n]{0,80}")')
_SECOND_LINE_INDENT = re.compile(rb"\{[ \t\r]*+\n([ \t]*+)")
_MAX_FALSE_STARTS = 16
_MAX_OBJECTS_TRIED = 100_000


class JsonValues:
    """Iterate for the values. A broken one costs only itself: reading goes on at the next record."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._window = Window(chunks)
        self._open: list[bool] = []
        """For each array that we are in, whether a wrapper object holds it."""
        self._outer_wrappers = 0
        self._count = 0

    def __iter__(self) -> Iterator[Value | Rejected | CutOff]:
        window = self._window
        brackets = 0
        while window.load():
            if window.skip(_BETWEEN):
                continue
            if self._pass_bracket():
                brackets += 1
                if brackets > 2 * limits.MAX_BAD_RECORDS_IN_A_ROW:
                    raise Unreadable(f"there are only brackets around line {window.line}")
                continue
            brackets = 0
            if found := self._next_value():
                yield found
        if self._open:
            yield CutOff(f"the file is cut off after record {self._count}: its JSON is never closed")

    def _pass_bracket(self) -> bool:
        window = self._window
        mark = window.data[window.at : window.at + 1]
        if mark == b"]":
            window.at += 1
            if self._open and self._open.pop():
                self._leave_wrapper()
            return True
        if len(self._open) == _MAX_ARRAY_DEPTH:
            return False
        if mark == b"[" and (not (self._count or self._open) or window.match(_ARRAY_OF_RECORDS)):
            window.at += 1
        elif not window.skip(_WRAPPER_START):
            return False
        self._open.append(mark == b"{")
        return True

    def _leave_wrapper(self) -> None:
        """Pass what follows the list, such as `has_more`. Another list of objects is read like the first."""
        window = self._window
        while True:
            with suppress(BrokenValue):
                while window.skip(_NEXT_SCALAR_MEMBERS) or self._pass_object_member():
                    pass
            if not window.skip(_WRAPPER_END):
                if window.skip(_NEXT_LIST_MEMBER) or window.skip(_CUT_OFF_MEMBER):
                    self._open.append(True)
                return
            if not self._outer_wrappers:
                return
            self._outer_wrappers -= 1

    def _enter_wrapper(self, *, is_huge: bool) -> bool:
        """Step into the first list of records of an object that is too large or broken to be unwrapped as a whole."""
        window = self._window
        head = bytes(window.ahead(_HEAD_BYTES))
        for found in islice(_LIST_OF_OBJECTS.finditer(head), _MAX_FALSE_STARTS):
            before = head[: found.end() - 1]
            marks = json_text.outside_strings(before)
            depth = marks.count(b"{") - marks.count(b"}")
            with suppress(BrokenValue, ValueError):
                # A thread's own list of replies must not be taken for a wrapper's.
                if registry.recognise(json_text.members(before + b"]" + b"}" * depth)):
                    break
                rest = memoryview(window.data)[window.at + len(before) :]
                first = bytes(rest[: first_value_size(rest)])
                if _is_record(first, may_be_reply=is_huge) or unwrap(json_text.members(first)):
                    window.at += len(before)
                    self._open.append(True)
                    self._outer_wrappers = depth - 1
                    return True
        return False

    def _pass_object_member(self) -> bool:
        return self._window.skip(_NEXT_OBJECT_MEMBER) and bool(self._window.take(self._window.value_size()))

    def _next_value(self) -> Value | Rejected | CutOff | None:
        window = self._window
        self._count += 1
        position = f"record {self._count}, line {window.line}"
        if window.data[window.at] in b"{[":
            try:
                return Value(window.take(window.value_size()).rstrip(), position)
            except BrokenValue as broken:
                cause, is_cut_off = broken.cause, broken.is_cut_off
            if not self._open and self._enter_wrapper(is_huge=cause == limits.RECORD_TOO_LARGE):
                self._count -= 1
                return None
            return self._pass_broken(position, cause, is_cut_off=is_cut_off)
        if scalar := window.match(_LONE_SCALAR):
            return Value(window.take(len(scalar[0])), position)
        return self._pass_broken(position, "the text is not JSON", is_cut_off=False)

    def _pass_broken(self, position: str, cause: str, *, is_cut_off: bool) -> Rejected | CutOff:
        window = self._window
        start, text = window.offset, window.ahead(limits.MAX_EXCERPT_BYTES)
        has_more = _pass_broken_record(window)
        excerpt = bytes(text[: window.offset - start]).rstrip(b", \t\r\n")
        # What we passed may have closed arrays.
        del self._open[: -1 if has_more and not window.match(_WRAPPER_START) else None]
        if is_cut_off and not has_more:
            return CutOff(f"the file is cut off inside {position}, which is left out")
        return Rejected(position, cause, excerpt)


def _pass_broken_record(window: Window) -> bool:
    """Move from a broken record's start to the next record or wrapper; False if there is none.

    The next record is the next object that is laid out like the broken one, or that a source can read.
    """
    indent, first_key, line = _record_indent(window), _first_key(window), window.line
    false_starts = 0
    window.at += 1
    for _ in range(_MAX_OBJECTS_TRIED):
        if not window.seek(b"{"):
            return False
        if (indent is not None and window.indent() == indent) or window.match(_WRAPPER_START):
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
