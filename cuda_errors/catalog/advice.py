"""The catalogue's advice: situations that a log can show, each with its steps and its action."""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cuda_errors.catalog.errors import ErrorType, error_types
from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.wordings import anchors
from cuda_errors.problems import UserError

Action = Literal["fix_job", "fix_environment", "check_node", "retry", "none", "unknown"]
LONGEST_STEP = 300
NO_ERROR = "none"
"""In `errors`: a text in which no error message was found."""
MEASURED_CLUES = ("error.", "finding.", "gpu.", "log.", "memory.", "os.")
"""How the names of the clues start that are worked out, where the others are words."""


class Remedy(Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    text: str
    command: str | None = None
    fix: str | None = None
    """The fix type whose threads can back this step."""


class Clue(Entry, kw_only=True, frozen=True):
    """A condition with a name, for situations to share as `$id`."""

    words: str


class Situation(Entry, kw_only=True, frozen=True):
    """A condition is wordings and `$clues` joined by ` | `, and holds when one of them does."""

    message: str = ""
    """Words that show the situation by themselves. `<name>` carries a word over into the steps."""
    errors: tuple[str, ...] = ()
    """The types or families that it explains. With no `message`, the root error must be one of them."""
    when: tuple[str, ...] = ()
    unless: str = ""
    is_guess: bool = False
    """The signs are weak, so the steps of the next situation follow."""
    action: Action = "unknown"
    steps: tuple[str | Remedy, ...]
    example: str = ""

    @property
    def remedies(self) -> list[Remedy]:
        return [Remedy(text=step) if isinstance(step, str) else step for step in self.steps]

    @property
    def is_general(self) -> bool:
        return not (self.message or self.when)

    def explains(self, error_type: str) -> bool:
        return error_type in self.errors or error_type.partition(".")[0] in self.errors

    def __post_init__(self) -> None:
        if not (self.message or self.errors):
            raise ValueError("message: give a message, or the errors that the advice is for")
        if not self.steps:
            raise ValueError("steps: give at least one")
        if any(len(step.text) + len(step.command or "") >= LONGEST_STEP for step in self.remedies):
            raise ValueError(f"steps: a step and its command may have {LONGEST_STEP} characters")


@cache
def alternatives(condition: str) -> tuple[str, ...]:
    return tuple(filter(None, condition.split(" | ")))


@cache
def clues(catalog: Catalog) -> dict[str, Clue]:
    return catalog.entries("clues", Clue)


@cache
def situations(catalog: Catalog) -> tuple[Situation, ...]:
    """A home's own first, then the shipped ones in the order of their files."""
    entries = catalog.entries("advice", Situation)
    if catalog.home_files:
        check_conditions(catalog, list(entries.values()))
    short = [
        Situation(id=entry.id, errors=(entry.id,), steps=tuple(step[: LONGEST_STEP - 1] for step in entry.first_steps))
        for entry in error_types(catalog).values()
        if entry.first_steps
    ]
    for situation in short:
        known = entries.get(situation.id)
        entries[situation.id] = replace(situation, action=known.action) if known else situation
    shipped = Catalog().ids("advice")
    return tuple(sorted(entries.values(), key=lambda situation: situation.id in shipped))


def first_steps(catalog: Catalog, entry: ErrorType) -> list[str]:
    """The advice for a type when nothing more is known."""
    general = (found for found in situations(catalog) if found.is_general and found.explains(entry.id))
    remedies = next((found.remedies for found in general), [])
    return list(entry.first_steps) or [
        f"{step.text} `{step.command}`" if step.command else step.text for step in remedies
    ]


def advised_types(catalog: Catalog) -> dict[str, ErrorType]:
    """The error types, with `first_steps` filled in."""
    types = error_types(catalog)
    return {name: replace(entry, first_steps=tuple(first_steps(catalog, entry))) for name, entry in types.items()}


def check_conditions(catalog: Catalog, entries: list[Situation]) -> None:
    """Too slow for every start, so the shipped entries alone are checked only by the tests."""
    types = error_types(catalog)
    names = {NO_ERROR, *types, *(entry.family for entry in types.values())}
    conditions = [(clue.id, (clue.words,), ()) for clue in clues(catalog).values()]
    for name, given, errors in (*conditions, *((e.id, (e.message, *e.when, e.unless), e.errors) for e in entries)):
        try:
            if unknown := set(errors) - names:
                raise ValueError(f"errors: no error type has the id {min(unknown)!r}")
            for part in (part for condition in given for part in alternatives(condition)):
                if not part.startswith("$"):
                    anchors(part)
                elif part[1:] not in clues(catalog) and not part[1:].startswith(MEASURED_CLUES):
                    raise ValueError(f"no clue has the id {part[1:]!r}")
        except ValueError as error:
            file = next((file for file, text in catalog.home_files if name in text), "the catalogue")
            raise UserError(f"{file}: entry {name}: {error}") from error
