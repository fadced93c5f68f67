"""Cut the records out of JSON text: arrays, single objects, JSON Lines and wrappers, in any mixture."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cuda_errors.sources import limits
from cuda_errors.sources.files.content import Unreadable
from cuda_errors.sources.files.findings import CutOff, Rejected, Value
from cuda_errors.sources.files.recovery import pass_broken_record
from cuda_errors.sources.files.window import BrokenValue, Window

# Besides commas: DOS's end of file, the separator of JSON text sequences, an appended file's BOM, a code fence.
_BETWEEN = re.compile(rb"(?:[\s,\x1a\x1e]++|\xef\xbb\xbf|```)++")
_STRING = rb'"(?:[^"\\\n]++|\\.)*+"'
_SCALAR = rb"(?:%s|-?[0-9][0-9.eE+-]*+|true|false|null)" % _STRING
_LONE_SCALAR = re.compile(rb"%s(?=[ \t\r]*+(?:[,\]\n]|\Z))" % _SCALAR)
_LIST_MEMBER = rb'\s*+"(?:items|topics|threads|issues|questions|data|results|value)"\s*+:\s*+\['
_SMALL_MEMBER = rb"\s*+%s\s*+:\s*+(?:%s|\{[^{}]*+\})\s*+" % (_STRING, _SCALAR)
_WRAPPER_START = re.compile(rb"\{(?:%s,){0,8}?%s" % (_SMALL_MEMBER, _LIST_MEMBER))
_NEXT_SCALAR_MEMBERS = re.compile(rb"(?:\s*+,\s*+%s\s*+:\s*+%s)++" % (_STRING, _SCALAR))
_NEXT_OBJECT_MEMBER = re.compile(rb"\s*+,\s*+%s\s*+:\s*+(?=\{|\[\s*+[^\s{])" % _STRING)
_NEXT_LIST_MEMBER = re.compile(rb"\s*+,\s*+%s\s*+:\s*+\[" % _STRING)
_WRAPPER_END = re.compile(rb"\s*+\}")
_CUT_OFF_MEMBER = re.compile(rb"[^{}]{0,200}\Z")
_ARRAY_OF_RECORDS = re.compile(rb"\[\s*+(?:[\[\]{]|\Z)")
_MAX_ARRAY_DEPTH = 4


class JsonValues:
    """Iterate for the values. A broken one costs only itself: reading goes on at the next record."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._window = Window(chunks)
        self._open: list[bool] = []
        """For each array that we are in, whether a wrapper object holds it."""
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
            yield self._next_value()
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
        with suppress(BrokenValue):
            while window.skip(_NEXT_SCALAR_MEMBERS) or self._pass_object_member():
                pass
        if not window.skip(_WRAPPER_END) and (window.skip(_NEXT_LIST_MEMBER) or window.skip(_CUT_OFF_MEMBER)):
            self._open.append(True)

    def _pass_object_member(self) -> bool:
        return self._window.skip(_NEXT_OBJECT_MEMBER) and bool(self._window.take(self._window.value_size()))

    def _next_value(self) -> Value | Rejected | CutOff:
        window = self._window
        self._count += 1
        position = f"record {self._count}, line {window.line}"
        if window.data[window.at] in b"{[":
            try:
                return Value(window.take(window.value_size()).rstrip(), position)
            except BrokenValue as broken:
                cause, is_cut_off = broken.cause, broken.is_cut_off
            return self._pass_broken(position, cause, is_cut_off=is_cut_off)
        if scalar := window.match(_LONE_SCALAR):
            return Value(window.take(len(scalar[0])), position)
        return self._pass_broken(position, "the text is not JSON", is_cut_off=False)

    def _pass_broken(self, position: str, cause: str, *, is_cut_off: bool) -> Rejected | CutOff:
        window = self._window
        start, text = window.offset, window.ahead(limits.MAX_EXCERPT_BYTES)
        has_more = pass_broken_record(window, _WRAPPER_START)
        excerpt = bytes(text[: window.offset - start]).rstrip(b", \t\r\n")
        # What we passed may have closed arrays.
        del self._open[: -1 if has_more and not window.match(_WRAPPER_START) else None]
        if is_cut_off and not has_more:
            return CutOff(f"the file is cut off inside {position}, which is left out")
        return Rejected(position, cause, excerpt)
