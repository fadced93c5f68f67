"""Which errors only restate another, and which is the root cause: of one text, and of a thread."""

import re
from collections.abc import Mapping

from cuda_errors.catalog.errors import ErrorType
from cuda_errors.extract.model import ErrorMention
from cuda_errors.schema.errors import ROLES, UNCLASSIFIED

_NAMES_THE_GPU = re.compile(r"(?:cuda|gpu|vram)\W{1,3}(?:\w+ )?(?:oom|out|mem)|out of (?:cuda|gpu|vram)", re.IGNORECASE)
_Errors = tuple[ErrorMention, ...]


def standing(mention: ErrorMention) -> tuple[bool, bool, int]:
    """Lower is nearer the root. Even a paraphrase says more than a launcher's notice that something died."""
    return mention.role in ("warning", "follow_on", "wrapper"), not mention.is_pasted, ROLES.index(mention.role)


def without_restatements(mentions: list[ErrorMention], types: dict[str, ErrorType]) -> list[ErrorMention]:
    """Drop a paraphrase, fragment or bare class of a message that is there in full, and the wrapper around one."""
    pasted = {m.error_type for m in mentions if m.is_pasted}
    kept = [m for m in mentions if (m.is_pasted or m.error_type not in pasted) and not _means_another(m, pasted, types)]
    raised = {m.error_type for m in kept if m.exception_class}
    kept = [m for m in kept if m.exception_class or not m.rule_id.startswith("broad:") or m.error_type not in raised]
    bare = [m for m in kept if m.error_type == UNCLASSIFIED and ": " not in m.signature]
    with_message = {m.exception_class for m in kept if m not in bare}
    kept = [m for m in kept if m not in bare or m.exception_class not in with_message]
    return [m for m in kept if m.role != "wrapper"] or kept


def _means_another(mention: ErrorMention, pasted: set[str], types: dict[str, ErrorType]) -> bool:
    """True for loose words that the pasted errors show to be about an error of another type."""
    if mention.error_type in pasted or (mention.is_pasted and not mention.rule_id.startswith("broad:")):
        return False
    is_said_of_one = not pasted.isdisjoint(types[mention.error_type].also_said_of)
    return is_said_of_one and not _NAMES_THE_GPU.search(mention.message)


def title_errors(errors: Mapping[int, _Errors], texts: list[str], types: dict[str, ErrorType]) -> _Errors:
    """Those that the thread bears out: a title's "shape mismatch" may be about a checkpoint, or about meshes."""

    def is_on_subject(needs: tuple[str, ...]) -> bool:
        return not needs or any(word.lower() in text for text in map(str.lower, texts) for word in (*needs, "gpu"))

    pasted = {m.error_type for m in errors.get(1, ()) if m.is_pasted}
    kept = (m for m in errors[0] if not _means_another(m, pasted, types))
    return tuple(m for m in kept if m.is_pasted or is_on_subject(types[m.error_type].needs))


def primary_error(askers: Mapping[int, _Errors]) -> ErrorMention | None:
    """The title's error, unless the opening post shows its cause. The post's copy of it is the fuller."""
    title, post, later = askers[0], askers.get(1, ()), [errors for number, errors in askers.items() if number > 1]
    if not title and not post:
        # What the asker pastes when first asked for details. Errors met further on are side effects of the advice.
        return next((m for errors in later[:2] for m in errors if m.is_pasted and m.is_primary), None)
    named, candidates = {_subject(m) for m in title if m.role not in ("follow_on", "wrapper")}, [*post, *title]
    if shown := next((m for m in post if m.is_pasted and _subject(m) in named), None):
        candidates = [m for m in post if _subject(m) in named or m.role == "cause" or m.span_start < shown.span_start]
    best = min(candidates, key=lambda m: (standing(m), _subject(m) not in named))
    pasted_later = (m for errors in later for m in errors if m.is_pasted and m.error_type == best.error_type)
    return best if best.is_pasted else next(pasted_later, best)


def _subject(mention: ErrorMention) -> str:
    return str(mention.exception_class) if mention.error_type == UNCLASSIFIED else mention.error_type
