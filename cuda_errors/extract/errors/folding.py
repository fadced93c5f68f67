"""A text with the noise of terminals and forums taken out, and the way back to its own offsets."""

import re
from bisect import bisect_right

from cuda_errors.catalog.wordings import IGNORED_CHARACTERS
from cuda_errors.plain_text import SURROGATE

BLANK = "\0"
_LINE_REACH = 1200
# Colour codes, with or without their ESC, and the marks that launchers put before each line of a process.
_NOISE = {
    "[": re.compile(r"\[(?:[0-9;]{1,16}m|(?:rank|default) ?[0-9]{1,5}\]:|[0-9]{1,4},[0-9]{1,4}\]<std(?:err|out)>:)"),
    "pid=": re.compile(r"\([A-Za-z][\w .-]{0,40}pid=[0-9]{1,8}(?:, ip=[0-9.]{7,15})?\)"),
    "ERROR ": re.compile(r"ERROR [0-9]{2}-[0-9]{2} [0-9:.]{8,15} \[?[\w./]{1,60}:[0-9]{1,5}\]"),
}
# Quotation marks of mail, and what Compose, Docker builds, Slurm, pytest and system logs put before a line.
_LINE_PREFIX = re.compile(
    r"\n(?:(?:> ?){1,4}|[\w.-]{1,40}[-_][0-9]{1,3} {1,20}\| |#[0-9]{1,3} [0-9.]{3,9} |[0-9]{1,3}: |E {3}"
    r"|[0-9]{4}-[0-9-]{5}[T ][0-9:.,]{8,18}Z? |[A-Z][a-z]{2} [ 0-9]{2} [0-9:]{8} \S{1,60} \S{1,60}: )"
)
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[_*`'\"()\[\]<>#|])")
_ESCAPED_NEWLINE = re.compile(r"\\n(?=[A-Z ]|\\n)")
_SPACES = re.compile("   *")
_GAP = re.compile(r"[\0\s](?:[\0\s]+|(?<=\0)|(?<=\A\s))")


class FoldedText:
    """`clean` keeps the text's offsets, with noise blanked. `folded` is what wordings are matched against."""

    def __init__(self, text: str) -> None:
        clean = text.replace("\x1b", BLANK).replace("\r\n", BLANK + "\n").replace("\r", "\n")
        if not clean.isascii():
            clean = SURROGATE.sub(BLANK, clean)
        for sign, noise in _NOISE.items():
            if sign in clean:
                clean = noise.sub(lambda found: BLANK * len(found[0]), clean)
        clean = _LINE_PREFIX.sub(lambda prefix: "\n".ljust(len(prefix[0]), BLANK), clean)
        if "\\" in clean:
            clean = _ESCAPED_NEWLINE.sub(BLANK + "\n", clean)
        self.clean = clean
        # The dotted capital I is the one letter that grows when lowered.
        marked = clean.replace("İ", "I").lower()
        if "\\" in marked:
            marked = _MARKDOWN_ESCAPE.sub(BLANK, marked)
        for character in IGNORED_CHARACTERS + "*":
            marked = marked.replace(character, BLANK)
        spaced = marked.replace(BLANK, "").replace("\n", " ")
        # Splitting is slower, but knows every kind of white space.
        self.folded = _SPACES.sub(" ", spaced).strip() if spaced.isprintable() else " ".join(spaced.split())
        self._gaps = _GAP.finditer(marked)
        self._positions, self._shifts = [0], [0]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The text's offsets for a span of `folded`."""
        self._map_up_to(end)
        positions, shifts = self._positions, self._shifts
        return start + shifts[bisect_right(positions, start) - 1], end + shifts[bisect_right(positions, end - 1) - 1]

    def line(self, start: int, end: int) -> tuple[int, int]:
        """The lines that hold a span, cut short where they are very long."""
        low, high = max(start - _LINE_REACH, 0), min(end + _LINE_REACH, len(self.clean))
        line_end = self.clean.find("\n", end, high)
        return max(self.clean.rfind("\n", low, start) + 1, low), high if line_end < 0 else line_end

    def read(self, start: int, end: int) -> str:
        return self.clean[max(start, 0) : end].replace(BLANK, "")

    def _map_up_to(self, offset: int) -> None:
        """The way back is worked out only as far as it is asked for."""
        while self._positions[-1] <= offset and (gap := next(self._gaps, None)):
            start, end = gap.span()
            kept = 1 if start and gap[0].strip(BLANK) else 0
            self._shifts.append(self._shifts[-1] + end - start - kept)
            self._positions.append(end - self._shifts[-1])


def fold(text: str) -> str:
    return FoldedText(text).folded
