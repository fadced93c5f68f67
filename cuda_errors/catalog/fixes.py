"""The catalogue's remedies, and the rules that recognise them in prose and code."""

from functools import cache
from typing import Literal

from msgspec import Struct

from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.phrases import check_phrases

Cause = Literal["user_code", "data", "resources", "packages", "driver", "hardware", "upstream_bug"]
CATCH_ALLS = ("other_code_change", "other_procedure", "change_setting")


class FixRule(Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    keywords: tuple[str, ...]
    """The rule is tried only on text that contains one of these."""
    phrases: tuple[str, ...]
    """Matched from the start of a word, in lower-case text with contractions written out."""
    unless: tuple[str, ...] = ()
    """Any of these in the same clause or line cancels the match."""
    subtype: str | None = None
    is_hint: bool = False
    """Common in any post, so it counts only in a solution that states nothing clearer."""
    is_unnamed: bool = False
    """Does not say what to change ("try the nightly"), which outside a PyTorch thread is some other package."""
    examples: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.keywords or any(not word or word != word.lower() for word in self.keywords):
            raise ValueError("keywords: give at least one, each in lower case")
        if not self.phrases:
            raise ValueError("phrases: give at least one")
        check_phrases("phrases", self.phrases)
        check_phrases("unless", self.unless)


class FixType(Entry, kw_only=True, frozen=True):
    title: str
    """The remedy as a short instruction."""
    explanation: str
    cause: Cause | None = None
    """The kind of fault that the problem had, if this remedy ends it."""
    errors: tuple[str, ...] = ()
    """Error types, or families, that this usually mends. In their threads a hint is enough."""
    rules: tuple[FixRule, ...] = ()

    def mends(self, error_type: str | None) -> bool:
        return error_type is not None and not {error_type, error_type.partition(".")[0]}.isdisjoint(self.errors)


@cache
def fix_types(catalog: Catalog) -> dict[str, FixType]:
    return catalog.entries("fixes", FixType)
