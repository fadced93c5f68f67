"""Every version in a text. The rules run in order, and a number belongs to the first that takes it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

from ahocorasick_rs import AhoCorasick

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.tool_output import version_forms
from cuda_errors.extract.environment.binding import version_before_name, versions_after_names
from cuda_errors.extract.environment.builds import pytorch_build, which_cuda
from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.environment.numbers import FoundVersion, unpacked
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.environment.unnamed import loose_versions, printed_versions
from cuda_errors.extract.model import VersionMention

_NUMBER = re.compile("[0-9]+")
_PARTS = re.compile(r"([0-9]+)(?:\.([0-9]+))?(?:\.([0-9]+))?")
_LOCAL_TAG = re.compile(r"(?:\+|%2b)(?:cu[0-9]{2,3}|rocm[0-9.]{1,5}|cpu)[._]?$")  # before the torch of `+cu124torch2.4`
_DOWNLOAD = re.compile(r"/whl/|\.(?:whl|zip|run|deb|rpm|exe|conda|bz2|tgz)\b|/libtorch/|/wheels?/|/dist/")
_NOT_A_SETUP = {
    "a link": re.compile(r"://[^\s<>\"')\]]++"),
    "pip's list of releases": re.compile(r"\(from versions:[^)]{0,4000}+"),
    "a template's example": re.compile(r"\(e\.g\.,? [^()\n]{0,60}+(?=\)\W{0,3}:)"),
    "the title of a page of docs": re.compile(r"tutorials [0-9][^ ]{0,30} documentation"),
    "the targets of a build": re.compile(
        r"gfx\w{3,4}(?::[\w:+-]{1,20})?(?:[^\w\n]{1,4}gfx\w{3,4}(?::[\w:+-]{1,20})?){2,}+"
    ),
}


def find_versions(post: Post, roles: RoleReader) -> tuple[list[VersionMention], set[Name]]:
    """The versions in the order of the text, and the names that had one."""
    found: dict[int, FoundVersion] = {}
    versioned: set[Name] = set()

    def add(name: Name, version: FoundVersion) -> None:
        versioned.add(name)
        if found.setdefault(version.start, version) is version and version.component == "cuda":
            version.component, version.cuda_kind = which_cuda(post, name, version)
        elif version.component == "pytorch" and _LOCAL_TAG.search(post.lowered, max(name.start - 20, 0), name.start):
            version.rule = "local_tag"

    for version in (*_tool_output(post), *printed_versions(post)):
        found.setdefault(version.start, version)
    for name, version in versions_after_names(post):
        add(name, version)
    for name in post.names["component"]:
        if name not in versioned and (earlier := version_before_name(post, name)) and earlier.start not in found:
            add(name, earlier)
    if found or post.names["component"]:
        found |= {version.start: version for version in loose_versions(post, set(found))}
    return [_mention(post, found[start], roles) for start in _of_a_setup(post.lowered, sorted(found))], versioned


def _tool_output(post: Post) -> Iterator[FoundVersion]:
    forms, present = version_forms(post.catalog), _form_starts(post.catalog).find_matches_as_indexes(post.lowered, True)
    for form in (forms[number] for number in sorted({number for number, _, _ in present})):
        for match in form.regex.finditer(post.lowered) if form.needs in post.lowered else ():
            is_in_parts = " " in match[1] or "," in match[1]  # `(8, 9, 2)`
            version = (
                ".".join(_NUMBER.findall(match[1])) if is_in_parts else unpacked(match[1], form.component) or match[1]
            )
            is_release = post.components[form.component].could_be(version)
            if is_release and not post.is_inside_an_id(*match.span(1), others=24):
                yield FoundVersion(*match.span(1), form.id.partition(".")[0], form.component, version, form.cuda_kind)


@lru_cache(maxsize=8)
def _form_starts(catalog: Catalog) -> AhoCorasick:
    return AhoCorasick([form.starts for form in version_forms(catalog)])


def _of_a_setup(lowered: str, starts: list[int]) -> list[int]:
    for pattern in _NOT_A_SETUP.values() if starts else ():
        if spans := [match.span() for match in pattern.finditer(lowered) if not _DOWNLOAD.search(match[0])]:
            places = [bisect_right(spans, (start, len(lowered))) for start in starts]
            starts = [start for start, at in zip(starts, places, strict=True) if not at or start >= spans[at - 1][1]]
    return starts


def _mention(post: Post, found: FoundVersion, roles: RoleReader) -> VersionMention:
    parts = _PARTS.match(found.version)
    major, minor, patch = (int(part) if part else None for part in (parts.groups() if parts else ("", "", "")))
    return VersionMention(
        span_start=found.start,
        span_end=found.end,
        rule_id=f"version.{'correction' if roles.is_correction(found.start, found.end) else found.rule}",
        component=found.component,
        version=found.version,
        version_major=major,
        version_minor=minor,
        version_patch=patch,
        role=roles.role(found.start, found.end),
        cuda_kind=found.cuda_kind or ("unknown" if found.component == "cuda" else None),
        build=pytorch_build(post.lowered, found) if found.component.startswith(("pytorch", "torch")) else None,
    )
