"""The catalogue's error types: what each means, and the words that report it."""

import hashlib
import re
from functools import cache

from msgspec import field

from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.wordings import KEPT, anchors
from cuda_errors.schema.errors import ROLES


class ErrorType(Entry, kw_only=True, frozen=True):
    title: str
    explanation: str
    causes: tuple[str, ...] = ()
    first_steps: tuple[str, ...] = ()
    """A short way to give the type's general advice. The shipped types have theirs in the section `advice`."""
    usual_fixes: tuple[str, ...] = ()
    """Ids of fix types, likeliest first."""
    role: str = "error"
    messages: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Signature, which is itself a wording, to the other wordings of the same message."""
    broad: tuple[str, ...] = ()
    """Wordings that count only in an error line that nothing else explains. The line, masked, is the signature."""
    paraphrases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Signature to the ways in which people tell of the error in their own words."""
    told: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The older name of `paraphrases`."""
    unless: tuple[str, ...] = ()
    """Wordings that rule out a `broad` match or a paraphrase when they are in its line."""
    needs: tuple[str, ...] = ()
    """A paraphrase in a post counts only if the post holds one of these, anywhere."""
    explains: tuple[str, ...] = ()
    """Types whose wordings, close to one of this type's, are part of the same report."""
    also_said_of: tuple[str, ...] = ()
    """Types that people mean by this type's loose words, when one of them is pasted in the same post."""
    former_signatures: dict[str, str] = field(default_factory=dict)
    """Old signature id to the signature that replaced it."""
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()

    @property
    def family(self) -> str:
        return self.id.partition(".")[0]

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9_]+\.[a-z0-9_.]+", self.id):
            raise ValueError("id: should be family.name in lower case, such as cuda.out_of_memory")
        if self.role not in ROLES:
            raise ValueError(f"role: should be one of {', '.join(ROLES)}")
        for signature, others in self.messages.items():
            _check("messages", (signature, *others))
            if KEPT in signature and not all(KEPT in wording for wording in others):
                raise ValueError(f"messages: {signature!r} has {KEPT}, so each of its wordings needs it too")
        for name, paraphrases in (("paraphrases", self.paraphrases), ("told", self.told)):
            for wordings in paraphrases.values():
                _check(name, wordings)
        _check("broad", self.broad)
        _check("unless", self.unless)


def _check(name: str, wordings: tuple[str, ...]) -> None:
    try:
        for wording in wordings:
            anchors(wording)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error


@cache
def error_types(catalog: Catalog) -> dict[str, ErrorType]:
    return catalog.entries("errors", ErrorType)


def signature_text(signature: str) -> str:
    """A signature as people see it: the gaps of its wording become dots."""
    return signature.replace("*", "…").replace("~", "…")


def signature_id(signature: str) -> str:
    """Depends on the signature's text alone, so it is the same on every machine and in every release."""
    return hashlib.sha256(signature_text(signature).lower().encode(errors="replace")).hexdigest()[:16]


def signature_aliases(catalog: Catalog) -> dict[str, str]:
    """Signature ids that a better rule has replaced, each with today's id."""
    return {
        old: signature_id(signature)
        for error_type in error_types(catalog).values()
        for old, signature in error_type.former_signatures.items()
        if old != signature_id(signature)
    }
