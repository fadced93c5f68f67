"""Tell an upgrade of PyTorch from a downgrade or another build, by the versions that a thread names."""

import re
from typing import Literal

from msgspec import Struct, structs

from cuda_errors.extract.fixes.remedies import Remedy

Direction = Literal["upgrade", "downgrade", "unknown"]
PYTORCH_FIXES = {"upgrade": "upgrade_pytorch", "downgrade": "downgrade_pytorch", "unknown": "reinstall_matching_build"}
OTHER_PACKAGE = "change_other_package"
RELEASE_NUMBER = re.compile(r"(?<![\w.])v?([012]\.\d{1,2}(?:\.\d)?)\b(?!\.\d| ?(?:[gm]i?b|%|x\b|s\b|sec|times))")
"""What could be a release of PyTorch, in text that does not say so."""

_NUMBERS = re.compile(r"\d{1,9}(?:\.\d{1,9}){0,3}", re.ASCII)


class Version(Struct, gc=False):
    """A row of `version_mentions`."""

    post_number: int
    span_start: int
    component: str
    version: str
    role: str


def direction(old: str | None, new: str) -> Direction:
    """Compared as far as both go, so 2.1 and 2.1.2 have no known direction."""
    for before, after in zip(_parts(old or ""), _parts(new), strict=False):
        if before != after:
            return "upgrade" if after > before else "downgrade"
    return "unknown"


def settle_releases(
    remedies: list[Remedy], named: list[str], failing: str | None, *, about_pytorch: bool
) -> list[Remedy]:
    """Correct the types of one clause's remedies, given the PyTorch versions that it names and the failing one."""
    kinds = {remedy.fix_type for remedy in remedies}
    says_direction = PYTORCH_FIXES["upgrade"] in kinds or PYTORCH_FIXES["downgrade"] in kinds
    settled: dict[str, Remedy] = {}
    for remedy in remedies:
        fix_type = remedy.fix_type
        if remedy.is_unnamed and not about_pytorch:
            fix_type = OTHER_PACKAGE
        elif fix_type == PYTORCH_FIXES["unknown"] and says_direction:
            continue
        elif fix_type == PYTORCH_FIXES["unknown"] and named:
            fix_type = PYTORCH_FIXES[direction(failing or named[0], named[-1])]
        changed = structs.replace(remedy, fix_type=fix_type, subtype=None)
        settled.setdefault(fix_type, remedy if fix_type == remedy.fix_type else changed)
    return list(settled.values())


def _parts(version: str) -> list[int]:
    numbers = _NUMBERS.match(version)
    return [int(part) for part in numbers[0].split(".")] if numbers else []
