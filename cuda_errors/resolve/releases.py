"""What a thread says about releases: which way a version moved, and which release holds the fix."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from cuda_errors.resolve.conversation import Clause, Conversation, Post, Version
from cuda_errors.resolve.fix_rules import Hit

Direction = Literal["upgrade", "downgrade", "unknown"]
PYTORCH_FIXES = {"upgrade": "upgrade_pytorch", "downgrade": "downgrade_pytorch", "unknown": "reinstall_matching_build"}
OTHER_PACKAGE = "change_other_package"

_NUMBERS = re.compile(r"\d{1,9}(?:\.\d{1,9}){0,3}", re.ASCII)
_NO_UNIT = r"\b(?!\.\d|\ ?(?:[gm]i?b|%|x\b|s\b|sec|times))"
_BARE_PYTORCH = re.compile(rf"(?<![\w.])v?([012]\.\d{{1,2}}(?:\.\d)?){_NO_UNIT}")
_BARE_DRIVER = re.compile(r"\b(?:to|on|from|with) r?([3-6]\d\d(?:\.\d{1,3}){0,2})\b")
_BARE_NUMBERS = {
    "upgrade_pytorch": ("pytorch", _BARE_PYTORCH),
    "downgrade_pytorch": ("pytorch", _BARE_PYTORCH),
    "update_driver": ("driver", _BARE_DRIVER),
}
"""In "back on 2.3.1" only the remedy tells whose version it is."""
_MOVED_BY = {
    "pytorch": set(PYTORCH_FIXES.values()),
    "cuda": {"change_cuda_toolkit", PYTORCH_FIXES["unknown"]},
    "driver": {"update_driver"},
    "cuda-driver-api": set(),
}
"""The remedies that change a component's version. Any other component's is changed by `change_other_package`."""
_HOLDS_THE_FIX = re.compile(
    rf"""\b(?:(?:fixed|resolved|solved|addressed|corrected|patched|gone)(?:\ (?:this|it|that|now|upstream))?
            | (?:problem|issue|bug|error|crash)\b[^.,;]{{0,25}}?
              \b(?:disappear(?:s|ed)|went\ away|no\ (?:longer|more)\ (?:observed|occur\w*|happen\w*|reproduc\w+))
              (?=\ (?:in|since|as\ of|(?:on|with)\ (?:the\ )?(?:latest|new|version|release|v?\d|(?:py)?torch|rocm)))
            | (?:available|supported)(?=\ (?:since|as\ of|starting))
            | (?:fix|patch|change)(?:es)?\b[^.,;]{{0,50}}?
              \b(?:is|are|be|landed|included|integrated|available|released|merged|ships))
        \ (?:in|into|with|on(?=\ v?\d)|since|as\ of|for|part\ of|starting\ (?:with|from|in))
        \ (?:[a-z-]+\ ){{0,4}}[a-z-]{{0,12}}
        (?P<after>\d+(?:\.\d+){{1,2}}){_NO_UNIT}                                        # fixed in ROCm 6.2
      | (?<![\w.])v?(?P<before>\d+(?:\.\d+){{1,2}})\ (?:release\ )?
        (?:(?:has|have|will|should|which|that|now|seems\ to)\ ){{0,2}}
        (?:(?:fix|resolv|solv)(?:e[sd]?)?\ (?:this|it|that|the)|(?:ha(?:s|ve)|includes?|contains?)\ (?:the|a|this)\ fix)
      | (?P<chinese>\d+(?:\.\d+){{1,2}})\ ?(?:版本)?[中里]?已?经?修复""",
    re.VERBOSE,
)
_DOUBTS = re.compile(r"\b(?:not|never|if|whether|hope\w*|supposed|thought|might|may)\b|\?$")
_NO_NEWER_RELEASE = re.compile(r"\b(?:downgrad|revert|back to|older|no longer (?:supp|avail)|capability)")


def direction(old: str | None, new: str) -> Direction:
    """Compared as far as both go, so 2.1 and 2.1.2 have no known direction."""
    for before, after in zip(_parts(old or ""), _parts(new), strict=False):
        if before != after:
            return "upgrade" if after > before else "downgrade"
    return "unknown"


def settled(hit: Hit, thread: Conversation, post: Post, clause: Clause) -> Hit:
    """The versions overrule the words: `--upgrade` to the release that failed is only another build of it."""
    if hit.fix_type not in PYTORCH_FIXES.values():
        return hit
    if hit.is_unnamed and not thread.about_pytorch:
        return hit._replace(fix_type=OTHER_PACKAGE, subtype=None)
    named = [version.version for version in post.versions_in(clause) if version.component == "pytorch"]
    named = named or (_BARE_PYTORCH.findall(clause.plain) if hit.is_unnamed and not post.versions_in(clause) else [])
    failing = thread.failing_versions.get("pytorch")
    if not named or not (failing or len(named) > 1):
        return hit
    way = direction(failing or named[0], named[-1])
    if way == "unknown" and not clause.is_code:
        # "Upgrade from 2.1" names only the release that fails.
        return hit
    return hit if PYTORCH_FIXES[way] == hit.fix_type else hit._replace(fix_type=PYTORCH_FIXES[way], subtype=None)


def fixed_in(thread: Conversation) -> str | None:
    """The last release that the asker or a maintainer names. Where a thread marks no staff, any replier may be one."""
    has_staff = any(post.is_staff for post in thread.posts)
    for post in reversed(thread.posts):
        if post.is_opening or not (post.is_asker or post.is_staff or not (has_staff or "same_problem" in post.cues)):
            continue
        for clause in reversed(post.clauses):
            may_name_it = "." in clause.plain[:-1] and not clause.is_code
            match = _HOLDS_THE_FIX.search(clause.plain) if may_name_it else None
            if match and not (_DOUBTS.search(clause.plain) or _NO_NEWER_RELEASE.search(clause.plain, 0, match.end())):
                return match[match.lastgroup or 0]
    return None


def version_moves(
    thread: Conversation, fixes: set[str], telling: list[tuple[Post, Clause]]
) -> Iterator[dict[str, Any]]:
    """The changes of version that ended the problem, from the first of the `telling` clauses that names each."""
    named = [(post, _versions(post, clause, fixes)) for post, clause in telling]
    for component in sorted({version.component for _, versions in named for version in versions}):
        if not fixes.isdisjoint(_MOVED_BY.get(component, {OTHER_PACKAGE})):
            moves = (_move(thread, post, component, versions, fixes) for post, versions in named)
            if move := next(filter(None, moves), None):
                yield move


def _move(
    thread: Conversation, post: Post, component: str, versions: list[Version], fixes: set[str]
) -> dict[str, Any] | None:
    numbers = [version.version for version in versions if version.component == component]
    failing = thread.failing_versions.get(component)
    new = next((number for number in reversed(numbers) if not failing or direction(failing, number) != "unknown"), None)
    if new is None:
        return None
    old = failing or next((number for number in numbers if direction(number, new) != "unknown"), None)
    way: str = direction(old, new)
    if way == "unknown" and component == "pytorch":
        way = next((name for name, fix in PYTORCH_FIXES.items() if fix in fixes), way)
    if way == "unknown" and (not post.is_asker or any(clause.is_code for clause in post.clauses)):
        # A version in an install command shows no move.
        return None
    return {
        "post_number": post.post_number,
        "component": component,
        "from_version": old,
        "to_version": new,
        "direction": way,
    }


def _versions(post: Post, clause: Clause, fixes: set[str]) -> list[Version]:
    patterns = dict.fromkeys(_BARE_NUMBERS[fix] for fix in sorted(fixes & _BARE_NUMBERS.keys()))
    bare = [
        Version(clause.start, name, number) for name, pattern in patterns for number in pattern.findall(clause.plain)
    ]
    return post.versions_in(clause) or bare


def _parts(version: str) -> list[int]:
    numbers = _NUMBERS.match(version)
    return [int(part) for part in numbers[0].split(".")] if numbers else []
