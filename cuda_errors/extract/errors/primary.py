"""Which errors only restate another, and which is the root cause: of one text, and of a thread."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import error_types
from cuda_errors.extract.model import ErrorMention
from cuda_errors.extract.results import Extraction
from cuda_errors.schema.errors import ROLES, UNCLASSIFIED

# People say "out of memory" and "size mismatch" of these errors too.
_ALSO_SAID_OF = {
    "cuda.out_of_memory": {"system.out_of_host_memory", "system.other_gpu_memory"},
    "cuda.initialization": {"cuda.fork_reinit"},
    "tensor.shape_mismatch": {"checkpoint.state_dict_mismatch", "python.array_shape"},
}
_NAMES_THE_GPU = re.compile(r"(?:cuda|gpu|vram)\W{1,3}(?:\w+ )?(?:oom|out|mem)|out of (?:cuda|gpu|vram)", re.IGNORECASE)
_Placed = tuple[int, ErrorMention]


def standing(mention: ErrorMention) -> tuple[bool, bool, int]:
    """Lower is nearer the root. Even a paraphrase says more than a launcher's notice that something died."""
    return mention.role in ("warning", "follow_on", "wrapper"), not mention.is_pasted, ROLES.index(mention.role)


def without_restatements(mentions: list[ErrorMention]) -> list[ErrorMention]:
    """Drop a paraphrase, fragment or bare class of a message that is there in full, and the wrapper around one."""
    pasted = {m.error_type for m in mentions if m.is_pasted}
    kept = [m for m in mentions if (m.is_pasted or m.error_type not in pasted) and not _means_another(m, pasted)]
    raised = {m.error_type for m in kept if m.exception_class}
    kept = [m for m in kept if m.exception_class or not m.rule_id.startswith("broad:") or m.error_type not in raised]
    bare = [m for m in kept if m.error_type == UNCLASSIFIED and ": " not in m.signature]
    with_message = {m.exception_class for m in kept if m not in bare}
    kept = [m for m in kept if m not in bare or m.exception_class not in with_message]
    return [m for m in kept if m.role != "wrapper"] or kept


def _means_another(mention: ErrorMention, pasted: set[str]) -> bool:
    """True for loose words that the pasted errors show to be about an error of another type."""
    if mention.error_type in pasted or (mention.is_pasted and not mention.rule_id.startswith("broad:")):
        return False
    is_said_of_one = not pasted.isdisjoint(_ALSO_SAID_OF.get(mention.error_type, ()))
    return is_said_of_one and not _NAMES_THE_GPU.search(mention.message)


def thread_errors(
    posts: dict[int, Extraction], replies: Container[int], texts: Sequence[str], catalog: Catalog
) -> dict[int, list[ErrorMention]]:
    """Each post's errors, with one primary in the whole thread. 0 is the title, and `replies` are not the asker's."""
    found: dict[int, Sequence[ErrorMention]] = {number: post.errors for number, post in posts.items()}
    shown = {m.error_type for m in found.get(1, ()) if m.is_pasted}
    found[0] = [m for m in found[0] if not _means_another(m, shown) and _is_on_subject(m, texts, catalog)]
    primary = _primary({number: errors for number, errors in found.items() if number not in replies})
    return {number: [replace(m, is_primary=(number, m) == primary) for m in found[number]] for number in found}


def _is_on_subject(mention: ErrorMention, texts: Sequence[str], catalog: Catalog) -> bool:
    """A title's "shape mismatch" may be about meshes. The posts tell."""
    needs = error_types(catalog)[mention.error_type].needs
    is_clear = mention.is_pasted or not needs
    return is_clear or any(word.lower() in text for text in map(str.lower, texts) for word in (*needs, "gpu"))


def _primary(askers: dict[int, Sequence[ErrorMention]]) -> _Placed | None:
    """The opening's error. A later post counts only if the asker pastes there what the opening lacked."""
    opening = [(number, m) for number in askers if number <= 1 for m in askers[number]]
    later = [(number, m) for number in askers if number > 1 for m in askers[number] if m.is_pasted]
    if not opening:
        # What the asker pastes when first asked for details. Errors met further on are side effects of the advice.
        follow_ups = [number for number in askers if number > 1][:2]
        return next(((number, m) for number, m in later if number in follow_ups and m.is_primary), None)
    best = _of_the_opening(opening)
    pasted_later = (other for other in later if other[1].error_type == best[1].error_type)
    return best if best[1].is_pasted else next(pasted_later, best)


def _of_the_opening(opening: list[_Placed]) -> _Placed:
    """The title's error, unless the post shows something that caused it. The post's copy of it is the fuller."""
    in_title = {_subject(m) for number, m in opening if number == 0 and m.role not in ("follow_on", "wrapper")}
    in_post = [m for number, m in opening if number == 1]
    if shown := next((m for m in in_post if m.is_pasted and _subject(m) in in_title), None):
        opening = [
            (1, m) for m in in_post if _subject(m) in in_title or m.role == "cause" or m.span_start < shown.span_start
        ]
    return min(opening, key=lambda placed: (standing(placed[1]), _subject(placed[1]) not in in_title, placed[0] == 0))


def _subject(mention: ErrorMention) -> str:
    return str(mention.exception_class) if mention.error_type == UNCLASSIFIED else mention.error_type
