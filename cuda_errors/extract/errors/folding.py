"""A text with the noise of terminals and forums taken out, and the way back to its own offsets."""

import re
from bisect import bisect_right

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.patterns import each_regex
from cuda_errors.catalog.wordings import IGNORED_CHARACTERS
from cuda_errors.plain_text import SURROGATE

BLANK = "\0"
_LINE_REACH = 1200
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[_*`'\"()\[\]<>#|])")
_ESCAPED_NEWLINE = re.compile(r"\\n(?=[A-Z ]|\\n)")
_SPACES = re.compile("   *")
_GAP = re.compile(r"[\0\s](?:[\0\s]+|(?<=\0)|(?<=\A\s))")


class FoldedText:
    """`clean` keeps the text's offsets, with noise blanked. `folded` is what wordings are matched against."""

    def __init__(self, text: str, catalog: Catalog = Catalog()) -> None:  # noqa: B008  (it is frozen)
        clean = text.replace("\x1b", BLANK).replace("\r\n", BLANK + "\n").replace("\r", "\n")
        if not clean.isascii():
            clean = SURROGATE.sub(BLANK, clean)
        for noise in each_regex(catalog, "log_noise"):
            clean = noise.sub(lambda found: "\n".join(BLANK * len(line) for line in found[0].split("\n")), clean)
        self.clean = _ESCAPED_NEWLINE.sub(BLANK + "\n", clean) if "\\" in clean else clean
        # The dotted capital I is the one letter that grows when lowered.
        marked = self.clean.replace("İ", "I").lower()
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
        positions, shifts = self._positions, self._shifts
        # The way back is worked out only as far as it is asked for.
        while positions[-1] <= end and (gap := next(self._gaps, None)):
            kept = 1 if gap.start() and gap[0].strip(BLANK) else 0
            shifts.append(shifts[-1] + len(gap[0]) - kept)
            positions.append(gap.end() - shifts[-1])
        return start + shifts[bisect_right(positions, start) - 1], end + shifts[bisect_right(positions, end - 1) - 1]

    def line(self, start: int, end: int) -> tuple[int, int]:
        """The lines that hold a span, cut short where they are very long."""
        low, high = max(start - _LINE_REACH, 0), min(end + _LINE_REACH, len(self.clean))
        line_end = self.clean.find("\n", end, high)
        return max(self.clean.rfind("\n", low, start) + 1, low), high if line_end < 0 else line_end

    def read(self, start: int, end: int) -> str:
        return self.clean[max(start, 0) : end].replace(BLANK, "")
