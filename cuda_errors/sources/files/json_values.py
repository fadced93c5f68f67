"""Cut the records out of JSON text: arrays, single objects, JSON Lines and wrappers, in any mixture."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cuda_errors.sources import json_text, limits, registry
from cuda_errors.sources.files.content import Unreadable
from cuda_errors.sources.files.findings import Notice, Rejected, Value
from cuda_errors.sources.files.window import BrokenValue, Window

# Besides commas: the BOM of a file that was appended, and the separator of JSON text sequences.
_BETWEEN = re.compile(rb"(?:[\s,\x1e]++|\xef\xbb\xbf)++")
_STRING = rb'"(?:[^"\\\n]++|\\.)*+"'
_SCALAR = rb"(?:%s|-?[0-9][0-9.eE+-]*+|true|false|null)" % _STRING
_LONE_SCALAR = re.compile(rb"%s(?=[ \t\r]*+(?:[,\]\n]|\Z))" % _SCALAR)
_SMALL_MEMBER = rb"\s*+%s\s*+:\s*+(?:%s|\{[^{}]*+\})\s*+" % (_STRING, _SCALAR)
_LIST_KEY = rb'\s*+"(?:items|topics|threads|issues|questions|data|results|value)"\s*+:\s*+\['
_WRAPPER_START = re.compile(rb"\{(?:%s,){0,8}?%s" % (_SMALL_MEMBER, _LIST_KEY))
_WRAPPER_END = re.compile(rb"\s*+(?:,%s)*+\}" % _SMALL_MEMBER)
_ARRAY_OF_RECORDS = re.compile(rb"\[\s*+(?:[\[\]{]|\Z)")
_FIRST_KEY = re.compile(rb'\{\s*+("[^"\n]{0,80}")')
_SECOND_LINE_INDENT = re.compile(rb"\{[ \t\r]*+\n([ \t]*+)")
_MAX_ARRAY_DEPTH = 4
_MAX_FALSE_STARTS = 16


class JsonValues:
    """Iterate for the values. A broken one costs only itself: reading goes on at the next record."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._window = Window(chunks)
        self._open: list[bool] = []
        """For each array that we are in, whether a wrapper object holds it."""
        self._count = 0
        self._lost_track = False

    def __iter__(self) -> Iterator[Value | Rejected | Notice]:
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
            found = self._next_value()
            yield found
            if isinstance(found, Notice):
                return
        if self._open and not self._lost_track:
            yield Notice(f"the file is cut off after record {self._count}: its array is never closed")

    def _pass_bracket(self) -> bool:
        window = self._window
        mark = window.data[window.at : window.at + 1]
        if mark == b"]" and (self._open or self._lost_track):
            window.at += 1
            if self._open and self._open.pop():
                window.skip(_WRAPPER_END)
            return True
        if len(self._open) == _MAX_ARRAY_DEPTH:
            return False
        if mark == b"[" and (not (self._count or self._open) or window.match(_ARRAY_OF_RECORDS)):
            window.at += 1
        elif not window.skip(_WRAPPER_START):
            return False
        self._open.append(mark == b"{")
        return True

    def _next_value(self) -> Value | Rejected | Notice:
        window = self._window
        self._count += 1
        position = f"record {self._count}, line {window.line}"
        if window.data[window.at] in b"{[":
            try:
                return Value(window.take(window.value_size()).rstrip(), position)
            except BrokenValue as error:
                broken = error
        elif scalar := window.match(_LONE_SCALAR):
            return Value(window.take(len(scalar[0])), position)
        else:
            broken = BrokenValue("the text is not JSON", 0)
        start, excerpt = window.offset, window.ahead(min(limits.MAX_EXCERPT_BYTES, max(window.load(), 1)))
        self._lost_track = self._lost_track or bool(self._open)
        if not self._pass_broken_record() and broken.is_cut_off:
            return Notice(f"the file is cut off inside {position}, which is left out")
        return Rejected(position, broken.cause, excerpt[: window.offset - start].rstrip(b", \t\r\n"))

    def _pass_broken_record(self) -> bool:
        """Move to the next record, if there is one. Objects nested in the broken one are passed over."""
        window = self._window
        indent, first_key = self._record_indent(), self._first_key()
        false_starts = 0
        window.at += 1
        while window.seek(b"{"):
            if indent is not None and window.indent() == indent:
                return True
            if not (key := self._first_key()):
                window.at += 1
                continue
            try:
                size = window.value_size()
            except BrokenValue as broken:
                # Trying each of many unclosed objects to its end would take quadratic time.
                false_starts += 1
                window.at += max(1, broken.sound_bytes) if false_starts > _MAX_FALSE_STARTS else 1
                continue
            if _is_record(window.ahead(size), may_be_reply=key == first_key):
                return True
            window.at += size
        return False

    def _record_indent(self) -> int | None:
        """The indent at which only records start, if this record's layout shows one."""
        indent = self._window.indent()
        second_line = self._window.match(_SECOND_LINE_INDENT)
        return None if indent is None or (second_line and len(second_line[1]) <= indent) else indent

    def _first_key(self) -> bytes | None:
        found = self._window.match(_FIRST_KEY)
        return found[1] if found else None


def _is_record(body: bytes, *, may_be_reply: bool) -> bool:
    with suppress(ValueError):
        if found := registry.recognise(json_text.members(body)):
            return may_be_reply or found[1] == "thread"
    return False
