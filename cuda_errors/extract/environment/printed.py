"""Versions that code asks for and prints: `print(torch.__version__, torch.version.cuda)`, then `2.1.2 12.1`."""

import re
from collections.abc import Iterator

from cuda_errors.extract.environment.binding import Binder
from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.numbers import VERSION, FoundVersion

_ATTRIBUTE = (".__version__", ".version()")
_CODE_BETWEEN = 120
_SAID_AT_ONCE = 28
_LINE_START = re.compile(r"\n(?:out ?\[[0-9]+\]:)?[ #>'\"(]*$")
_LONGEST_VALUE = 100
_VALUE = re.compile(rf"(?:[\s'\"`(,#]|->|=>|: |is |out ?\[[0-9]+\]:)(?<![\w\]]\(){VERSION}(?=[\s'\"`,)]|\.?$|\. )")


def read_printed(lowered: str, names: list[Name], binder: Binder, taken: set[int]) -> Iterator[FoundVersion]:
    """The values that follow answer the questions in order. One that does not fit its question ends the pairing."""
    asked = [name for name in names if _is_asked(lowered, name)]
    waiting: list[Name] = []
    for name, following in zip(asked, [*asked[1:], None], strict=False):
        waiting.append(name)
        limit = min(name.end + _CODE_BETWEEN, following.start if following else len(lowered))
        found = _VALUE.finditer(lowered, name.end, limit + _LONGEST_VALUE)
        values = [value for value in found if value.start() < limit and len(value["version"]) > 2]
        if values and not _is_output(lowered, name, values[0]):
            values, waiting = [], []
        for question, value in zip(waiting, values, strict=False):
            version = binder.read(value, question.id, "printed", "version")
            if not version or version.start in taken:
                break
            version.cuda_kind = "build" if question.id == "cuda" else None
            taken.add(version.start)
            yield version
        if values or not following or following.start - name.end > _CODE_BETWEEN:
            waiting = []


def _is_output(lowered: str, question: Name, value: re.Match[str]) -> bool:
    """It starts a line, or follows at once. A number further into a sentence may be of anything."""
    between = lowered[question.end : value.start("version")]
    return len(between) <= _SAID_AT_ONCE or _LINE_START.search(between) is not None


def _is_asked(lowered: str, name: Name) -> bool:
    if name.id == "cuda":
        return lowered.endswith("torch.version.", 0, name.start)
    return lowered.startswith(_ATTRIBUTE, name.end)
