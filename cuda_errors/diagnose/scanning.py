"""Find the errors in each piece of a long log, at a cost that a flood of error lines cannot drive up."""

from collections import Counter
from dataclasses import replace

from cuda_errors.catalog import Catalog
from cuda_errors.extract.errors import ErrorMention, find_errors
from cuda_errors.extract.errors.folding import FoldedText
from cuda_errors.extract.errors.matcher import matcher_for

_ERROR_WORDS = ("rror", "RROR", "xception", "ailed", "ssert", "of memory", "ismatch")
_MOST_ERROR_WORDS = 2000
_LOOKS_PER_WORDING = 5
_REACH = 500


class Scanner:
    """Reads everything until the log proves a flood; then only around the first few places of each known wording."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._error_words = 0
        self._looks: Counter[int] = Counter()
        self.is_flooded = False

    def errors(self, text: str) -> list[ErrorMention]:
        if not self.is_flooded:
            self._error_words += sum(map(text.count, _ERROR_WORDS))
            self.is_flooded = self._error_words > _MOST_ERROR_WORDS
        if not self.is_flooded:
            return find_errors(text, self._catalog)
        return [
            replace(error, span_start=start + error.span_start, span_end=start + error.span_end)
            for start, end in self._new_stretches(text)
            for error in find_errors(text[start:end], self._catalog)
        ]

    def _new_stretches(self, text: str) -> list[tuple[int, int]]:
        folded = FoldedText(text, self._catalog)
        anchors = matcher_for(self._catalog).first_anchors(folded.folded)
        self._looks.update(anchors.keys())
        places = (place for anchor, place in anchors.items() if self._looks[anchor] <= _LOOKS_PER_WORDING)
        starts = (folded.span(place, place + 1)[0] for place in places)
        return sorted({folded.line(max(start - _REACH, 0), start + _REACH) for start in starts})
