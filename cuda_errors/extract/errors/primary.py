"""Which of several errors is the root cause."""

from collections.abc import Sequence

from cuda_errors.extract.errors.mention import ErrorMention
from cuda_errors.schema.errors import ROLES


def standing(mention: ErrorMention) -> tuple[bool, bool, int]:
    """Lower is nearer the root. Even a paraphrase says more than a launcher's notice that something died."""
    return mention.role in ("warning", "follow_on", "wrapper"), not mention.is_pasted, ROLES.index(mention.role)


def root_cause(mentions: Sequence[ErrorMention]) -> ErrorMention | None:
    """Among equals the first wins: a chain of exceptions is printed cause first."""
    return min(mentions, key=standing, default=None)
