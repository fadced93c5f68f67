"""Find the catalogue's situations that a log shows, the most telling first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.advice import NO_ERROR, Remedy, Situation, alternatives, clues, situations
from cuda_errors.catalog.compatibility import numbers
from cuda_errors.catalog.wordings import KEPT, anchors, compile_wording
from cuda_errors.diagnose.ending import PROGRESS, Ending
from cuda_errors.diagnose.results import MemoryReading
from cuda_errors.diagnose.setups.results import Finding
from cuda_errors.extract import Environment
from cuda_errors.extract.errors import ErrorMention
from cuda_errors.extract.errors.folding import FoldedText
from cuda_errors.schema.errors import UNCLASSIFIED

_WHOLE = 24_000
_HEAD, _TAIL = 6000, 8000
_BEFORE, _AFTER = 4000, 700
_MOST_GUESSES = 2
_NAME = re.compile(r"\w[\w.+-]*\w|\w")
_MEMORY_FIGURE = re.compile(r"(?:step|iter|epoch|batch|request|episode|fold|trial)\D{0,12}\d.*?([\d.]+) ?[gm]i?b\b")
# An environment report lists what is installed, and what is not, which says nothing of what the job was doing.
_INVENTORY = re.compile(
    r"^(?:\[pip3?\] .*|\[conda\] (?!.*cpu).*|(?:Flags|Vulnerability [^:\n]+|CUDA Archs): .*"
    r"|[\w ]{1,40}: +(?:N/A|None|Could not collect) *)$",
    re.MULTILINE,
)
_WARNING_LINE = re.compile(r"^.{0,200}?(?:WARNING|Warning)\b.*", re.MULTILINE)
_LOADING = re.compile(r"loading (?:checkpoint shards|weights|safetensors|pipeline components)|starting to load model")
_OTHER_PROCESS = re.compile(r"process \d+ has [\d.]+ gib")


class Bearing(IntEnum):
    """How a situation bears on the root error. Lower leads. Words elsewhere are a guess at a vague root's cause."""

    MESSAGE = 0
    OTHER_TYPES_MESSAGE = 1
    CIRCUMSTANCE = 2
    ELSEWHERE = 3
    GENERAL = 4
    HARMLESS = 5


@dataclass(frozen=True)
class Fit:
    situation: Situation
    bearing: Bearing
    remedies: list[Remedy]
    """With `<name>` filled in."""


def is_harmless(error: ErrorMention, catalog: Catalog) -> bool:
    """A line that only looks like an error, such as TensorFlow's about registering cuDNN."""
    message = _fold(error.message)
    notices = (found for found in situations(catalog) if found.action == "none" and not (found.when or found.unless))
    return any(_search(notice.message, message) for notice in notices)


def measured_clues(
    text: str, ending: Ending, environment: Environment, findings: list[Finding], memory: MemoryReading | None
) -> set[str]:
    capability = numbers(environment.compute_capability)
    lower = text[-_WHOLE:].lower()
    figures = [float(found[0]) for line in lower.split("\n") if (found := _MEMORY_FIGURE.findall(line[:200]))]
    loading = list(_LOADING.finditer(lower))
    holds = {
        f"os.{environment.os}": environment.os,
        "gpu.before_ampere": capability and capability < (8, 0),
        "gpu.amd": environment.rocm_version or environment.gfx_target or environment.pytorch_build == "rocm",
        "gpu.blackwell": capability >= (10, 0),
        "log.has_ranks": "[rank" in lower,
        "log.still_loading": bool(loading) and not PROGRESS.search(lower, loading[-1].end()),
        "log.was_at_work": PROGRESS.search(lower),
        "log.looks_well": ending.looks_well,
        "memory.grows": len(figures) > 2 and all(a < b for a, b in pairwise(figures)),
        "memory.shared_by_many": len(set(_OTHER_PROCESS.findall(lower))) > 2,
    }
    return {
        *(name for name, value in holds.items() if value),
        *([f"memory.{memory.cause}"] if memory else []),
        *(f"finding.{finding.code}" for finding in findings),
        *(f"error.{error.error_type}" for error in ending.fatal),
    }


def fitting_situations(text: str, ending: Ending, measured: set[str], catalog: Catalog) -> list[Fit]:
    """A few guesses, then the first situation that settles the matter."""
    fits = sorted(_Reader(text, ending, measured, catalog).fits(), key=_order)
    chosen: list[Fit] = []
    for fit in fits:
        if not fit.situation.is_guess and fit.bearing != Bearing.ELSEWHERE:
            return [*chosen, fit]
        if sum(len(guess.remedies) for guess in chosen) < _MOST_GUESSES:
            chosen.append(fit)
    return chosen


def _order(fit: Fit) -> tuple[int, int]:
    """Of two readings of one message, the one with more conditions; otherwise the catalogue's order."""
    return fit.bearing, -len(fit.situation.when) if fit.situation.message else fit.situation.is_general


class _Reader:
    def __init__(self, text: str, ending: Ending, measured: set[str], catalog: Catalog) -> None:
        self._catalog, self._measured, self._root = catalog, measured, ending.root
        self._text = _near_the_ending(text, ending, 0)
        self._all = _fold(_INVENTORY.sub("", self._text))
        current = text
        for error in ending.errors[len(ending.fatal) :]:
            current = current[: error.span_start].ljust(error.span_end) + current[error.span_end :]
        current = _INVENTORY.sub("", _near_the_ending(current, ending, ending.start))
        self._current = _fold(current)
        root = ending.root
        # A warning about something else does not explain an exception.
        self._elsewhere = _fold(_WARNING_LINE.sub("", current)) if root and root.exception_class else self._current
        if root and root.role in ("cause", "error"):
            self._elsewhere = ""
        self._report = _fold(text[root.span_start : root.span_end + _AFTER].partition("Traceback")[0]) if root else ""
        self._known: dict[str, bool] = {}

    def fits(self) -> Iterator[Fit]:
        for situation in situations(self._catalog):
            bearing, match = self._bearing(situation)
            if bearing is not None and all(map(self._holds, situation.when)) and not self._holds(situation.unless):
                yield Fit(situation, bearing, self._filled(situation, match))

    def _bearing(self, situation: Situation) -> tuple[Bearing | None, re.Match[str] | None]:
        explains = situation.explains(self._root.error_type if self._root else NO_ERROR)
        if not situation.message:
            is_general = situation.is_general or situation.errors == (UNCLASSIFIED,)
            return (Bearing.GENERAL if is_general else Bearing.CIRCUMSTANCE) if explains else None, None
        if situation.action == "none":
            match = _search(situation.message, self._all) if explains or not self._root else None
            return match and (Bearing.MESSAGE if self._root else Bearing.HARMLESS), match
        if match := _search(situation.message, self._report):
            return Bearing.MESSAGE if explains or not situation.errors else Bearing.OTHER_TYPES_MESSAGE, match
        is_direct = explains or not self._root
        match = _search(situation.message, self._current if is_direct else self._elsewhere)
        return match and (Bearing.MESSAGE if is_direct else Bearing.ELSEWHERE), match

    def _holds(self, condition: str) -> bool:
        if condition not in self._known:
            self._known[condition] = False  # Ends the search where clues name each other.
            named = (part[1:] for part in alternatives(condition) if part.startswith("$"))
            self._known[condition] = any(map(self._shows, named)) or bool(_search(condition, self._all))
        return self._known[condition]

    def _shows(self, name: str) -> bool:
        clue = clues(self._catalog).get(name)
        return name in self._measured or (clue is not None and self._holds(clue.words))

    def _filled(self, situation: Situation, match: re.Match[str] | None) -> list[Remedy]:
        """Only a plain name is carried over, so that a log cannot write a command."""
        conditions = (_search(condition, self._all) for condition in situation.when if KEPT in condition)
        kept = next((found["name"] for found in (match, *conditions) if found and "name" in found.re.groupindex), "")
        word = _NAME.search(kept.rpartition("/")[2])
        as_written = word and re.search(rf"(?<!\w){re.escape(word[0][:40])}", self._text, re.IGNORECASE)
        name = found[0] if (found := as_written or word) else "NAME"
        return [
            replace(step, text=step.text.replace(KEPT, name), command=step.command and step.command.replace(KEPT, name))
            for step in situation.remedies
        ]


def _near_the_ending(text: str, ending: Ending, start: int) -> str:
    """A long log names many things in passing, so only its two ends and its fatal errors are read for clues."""
    if len(text) - start <= _WHOLE:
        return text[start:]
    around = [(error.span_start - _BEFORE, error.span_end + _AFTER) for error in ending.fatal[:3]]
    spans = sorted([(0, _HEAD), *around, (len(text) - _TAIL, len(text))])
    return "\n".join(text[max(low, start) : high] for low, high in spans)


def _search(condition: str, folded: str) -> re.Match[str] | None:
    for wording in alternatives(condition) if folded else ():
        if wording.startswith("$") or not any(anchor in folded for anchor in anchors(wording)):
            continue
        if match := compile_wording(wording).search(folded):
            return match
    return None


def _fold(text: str) -> str:
    return FoldedText(text).folded
