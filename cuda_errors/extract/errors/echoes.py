"""Mentions that only repeat, in vaguer words, an error that is there in full."""

import re

from cuda_errors.extract.errors.mention import ErrorMention
from cuda_errors.schema.errors import UNCLASSIFIED

# People say "out of memory" and "size mismatch" of these errors too.
_ALSO_SAID_OF = {
    "cuda.out_of_memory": {"system.out_of_host_memory", "system.other_gpu_memory"},
    "cuda.initialization": {"cuda.fork_reinit"},
    "tensor.shape_mismatch": {"checkpoint.state_dict_mismatch", "python.array_shape"},
}
_NAMES_THE_GPU = re.compile(r"(?:cuda|gpu|vram)\W{1,3}(?:\w+ )?(?:oom|out|mem)|out of (?:cuda|gpu|vram)", re.IGNORECASE)


def without_echoes(mentions: list[ErrorMention]) -> list[ErrorMention]:
    """Drop a paraphrase, fragment or bare class of a message that is there in full, and the wrapper around one."""
    pasted = pasted_types(mentions)
    kept = [mention for mention in mentions if mention.is_pasted or mention.error_type not in pasted]
    kept = [mention for mention in kept if not means_another(mention, pasted)]
    raised = {mention.error_type for mention in kept if mention.exception_class}
    kept = [mention for mention in kept if not (_is_fragment(mention) and mention.error_type in raised)]
    with_message = {mention.exception_class for mention in kept if not _is_bare(mention)}
    kept = [mention for mention in kept if not (_is_bare(mention) and mention.exception_class in with_message)]
    return [mention for mention in kept if mention.role != "wrapper"] or kept


def pasted_types(mentions: list[ErrorMention]) -> set[str]:
    return {mention.error_type for mention in mentions if mention.is_pasted}


def means_another(mention: ErrorMention, pasted: set[str]) -> bool:
    """True for loose words that the pasted errors show to be about an error of another type."""
    if mention.error_type in pasted or (mention.is_pasted and not mention.rule_id.startswith("broad:")):
        return False
    return not pasted.isdisjoint(_ALSO_SAID_OF.get(mention.error_type, ())) and not _NAMES_THE_GPU.search(
        mention.message
    )


def _is_fragment(mention: ErrorMention) -> bool:
    return mention.rule_id.startswith("broad:") and not mention.exception_class


def _is_bare(mention: ErrorMention) -> bool:
    return mention.error_type == UNCLASSIFIED and ": " not in mention.signature
