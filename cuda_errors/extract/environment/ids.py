"""Hashes and random ids, in which any short name turns up by chance."""

from string import ascii_lowercase, digits

_ID_CHARACTERS = ascii_lowercase + digits


def is_inside_an_id(lowered: str, start: int, end: int, *, others: int) -> bool:
    """True when the span has at least so many other letters and digits joined to it."""
    before, after = lowered[max(start - others, 0) : start], lowered[end : end + others]
    return len(before) + len(after) - len(before.rstrip(_ID_CHARACTERS)) - len(after.lstrip(_ID_CHARACTERS)) >= others
