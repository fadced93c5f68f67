"""The form of a name that components, GPUs and platforms are found by."""

import re

MAX_NAME_PARTS = 7
_NAME_PART = re.compile(r"[a-z]+|[0-9]+|[^ _\-]")
"""A run of letters, a run of digits or one sign, in lower-case text. Spaces, `-` and `_` only join parts."""


def check_names(field: str, names: tuple[str, ...]) -> None:
    for name in names:
        if not re.fullmatch(r"[A-Za-z][!-~]*(?: [!-~]+)*", name):
            raise ValueError(f"{field}: {name!r} should start with a letter, and be ASCII with single spaces")
        if len(_NAME_PART.findall(name.lower())) > MAX_NAME_PARTS:
            raise ValueError(f"{field}: {name!r} has more than {MAX_NAME_PARTS} words, numbers and signs")
