"""The form of a name that components, GPUs and platforms are found by."""

import re


def check_names(field: str, names: tuple[str, ...]) -> None:
    for name in names:
        if not re.fullmatch(r"[A-Za-z][!-~]*(?: [!-~]+)*", name):
            raise ValueError(f"{field}: {name!r} should start with a letter, and be ASCII with single spaces")
