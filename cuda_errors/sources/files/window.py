"""A bounded window that moves through a file, and finds where a JSON value ends."""

import re
from collections.abc import Iterator

import msgspec

from cuda_errors.sources import json_text, limits

_SKIPPER = msgspec.json.Decoder(msgspec.Raw)
_FAULT = re.compile(r"JSON is malformed: (.*) \(byte (\d+)\)")
_MENDABLE_FAULT = re.compile("surrogate|escape|invalid character")
_LOOKAHEAD = 1 << 16
_LOOKBEHIND = 80
_NOTHING_MORE = re.compile(rb"[\s\x00]*+\Z")


class BrokenValue(Exception):
    def __init__(self, cause: str, sound_bytes: int, *, is_cut_off: bool = False) -> None:
        self.cause = cause
        self.sound_bytes = sound_bytes
        """How far from the value's start the fault lies, at least."""
        self.is_cut_off = is_cut_off


class Window:
    """`data[at:]` is what has been loaded and not yet passed."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self.data = b""
        self.at = 0
        self._dropped = 0
        self._counted = 0
        self._line = 1
        self._mended: bytes | None = None

    @property
    def offset(self) -> int:
        return self._dropped + self.at

    @property
    def line(self) -> int:
        self._line += self.data.count(b"\n", self._counted, self.at)
        self._counted = self.at
        return self._line

    def load(self, size: int = _LOOKAHEAD) -> int:
        """Have `size` bytes ahead, or all that is left. Returns how many there are."""
        ahead = len(self.data) - self.at
        fresh = []
        while ahead < size and (chunk := next(self._chunks, None)) is not None:
            fresh.append(chunk)
            ahead += len(chunk)
        if fresh:
            # A little of what went before stays, so that `indent` can see it.
            kept = min(self.at, _LOOKBEHIND)
            self._line = self.line
            self._dropped += self.at - kept
            self.data = b"".join([self.data[self.at - kept :], *fresh])
            self.at = self._counted = kept
            self._mended = None
        return ahead

    def ahead(self, size: int) -> memoryview:
        self.load(size)
        return memoryview(self.data)[self.at : self.at + size]

    def take(self, size: int) -> bytes:
        self.at += size
        return self.data[self.at - size : self.at]

    def match(self, pattern: re.Pattern[bytes]) -> re.Match[bytes] | None:
        self.load()
        return pattern.match(self.data, self.at, self.at + _LOOKAHEAD)

    def skip(self, pattern: re.Pattern[bytes]) -> bool:
        """Pass a match, if there is one here."""
        found = self.match(pattern)
        if found:
            self.at = found.end()
        return found is not None

    def seek(self, mark: bytes) -> bool:
        """Move to the next place that starts with `mark`, or to the end."""
        while self.load() >= len(mark):
            found = self.data.find(mark, self.at)
            if found >= 0:
                self.at = found
                return True
            self.at = len(self.data) - len(mark) + 1
        self.at = len(self.data)
        return False

    def indent(self) -> bytes | None:
        """The white space before this place on its line; None if other text is there."""
        before = self.data[max(0, self.at - _LOOKBEHIND) : self.at].rpartition(b"\n")[2]
        return None if before.strip() or len(before) == _LOOKBEHIND else before

    def value_size(self) -> int:
        """The size of the object or array that starts here. Raises BrokenValue."""
        ahead = self.load()
        while True:
            try:
                return self._measure()
            except BrokenValue as broken:
                if not broken.is_cut_off:
                    raise
                if ahead > limits.MAX_RECORD_BYTES:
                    raise BrokenValue(limits.RECORD_TOO_LARGE, limits.MAX_RECORD_BYTES) from None
                before, ahead = ahead, self.load(min(2 * ahead, limits.MAX_RECORD_BYTES + 1))
                if ahead == before:
                    raise

    def _measure(self) -> int:
        try:
            return first_value_size(memoryview(self.data)[self.at :])
        except BrokenValue as broken:
            if not (b"\\u" in self.data[-12:] if broken.is_cut_off else _MENDABLE_FAULT.search(broken.cause)):
                raise
            # Half a surrogate pair is legal JSON and NaN is common, but msgspec stops at them.
            if self._mended is None:
                self._mended = json_text.mend_escapes(self.data).replace(b"NaN", b"0.0")
            return first_value_size(memoryview(self._mended)[self.at :])


def first_value_size(text: memoryview) -> int:
    """msgspec has no `raw_decode`, but it skips a value several times faster and says where the next text starts."""
    try:
        return len(_SKIPPER.decode(text))
    except RecursionError:
        raise BrokenValue(limits.RECORD_TOO_DEEP, limits.MAX_NESTING) from None
    except msgspec.DecodeError as error:
        fault = _FAULT.fullmatch(str(error))
    if fault and fault[1] == "trailing characters":
        return int(fault[2]) - 1
    # An editor ends a cut-off file with a line end, and a crash may pad it with NULs.
    if fault is None or _NOTHING_MORE.match(text, int(fault[2])):
        raise BrokenValue("the JSON breaks off", len(text), is_cut_off=True)
    at = int(fault[2])
    raise BrokenValue(f"broken JSON: {fault[1]}, at byte {at} of the record", at - 1)
