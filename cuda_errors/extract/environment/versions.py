"""The libraries and versions in a text. The rules run in order, and a number belongs to the first that takes it."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from cuda_errors.catalog.patterns import each_regex
from cuda_errors.catalog.tool_output import version_forms
from cuda_errors.extract.environment.binding import loose_versions, versions_beside_names
from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.environment.numbers import unpacked
from cuda_errors.extract.model import LibraryMention, VersionMention
from cuda_errors.extract.prose import captured

_PARTS = re.compile(r"([0-9]*)(?:\.([0-9]+))?(?:\.([0-9]+))?")
_CLAUSE_END = re.compile(r"\n|[.;!?] |, and\b| (?:but|while|whereas) ")
_NOT_PACKAGES = frozenset({"cuda", "gcc", "python"})  # so `site-packages/py/` is not Python
_KINDS_OF_CUDA: dict[str, dict[str, Any]] = {
    "cuda_of_the_driver": {"component": "cuda-driver-api"},
    "cuda_of_the_wheel": {"cuda_kind": "build"},
    "cuda_of_the_machine": {"cuda_kind": "toolkit"},
}


def find_versions(post: Post) -> list[VersionMention]:
    found = {version.span_start: version for version in reversed(list(_tool_output(post)))}
    for name, version in versions_beside_names(post):
        post.versioned.add(name)
        if version.span_start not in found:
            found[version.span_start] = _by_its_name(post, name, version)
    found |= {version.span_start: version for version in loose_versions(post, set(found))}
    for regex in each_regex(post.catalog, "not_a_setup") if found else ():
        for match in regex.finditer(post.lowered):
            for start in found.keys() & range(*match.span()):
                del found[start]
    return [_finished(post, found[start]) for start in sorted(found)]


def find_libraries(post: Post) -> Iterator[LibraryMention]:
    """Each library's first mention. An ambiguous name counts by its use, or if `find_versions` gave it a version."""
    seen = set()
    for name in post.names["component"]:
        if name.id in seen or not post.components[name.id].is_library:
            continue
        uses = () if name.is_ambiguous and name.id in _NOT_PACKAGES else ("path", "import", "install")
        use = next((use for use in uses if post.shows(f"library_{use}", name.start, name.end, 160)), None)
        is_meant = use or not name.is_ambiguous or name in post.versioned
        if is_meant and not post.shows("library_absent", name.start, name.end):
            seen.add(name.id)
            yield LibraryMention(name.start, name.end, f"library.{use or 'name'}", name.id)


def _tool_output(post: Post) -> Iterator[VersionMention]:
    starts = post.first_place
    forms = version_forms(post.catalog) if starts else ()
    for form in [form for form in forms if form.starts in starts and form.needs in post.lowered]:
        for match in form.regex.finditer(post.lowered, starts[form.starts]):
            version, (start, end) = unpacked(post, match[1], form.component) or match[1], match.span(1)
            if post.components[form.component].could_be(version) and not post.shows("in_a_long_id", start, end):
                yield VersionMention(start, end, form.rule_id, form.component, version, cuda_kind=form.cuda_kind)


def _by_its_name(post: Post, name: Name, version: VersionMention) -> VersionMention:
    """Tells the three CUDA versions apart, and PyTorch's own version from the one in another wheel's tag."""
    if version.component == "pytorch" and post.shows("torch_in_a_tag", name.start, name.end):
        return replace(version, rule_id="version.local_tag")
    if version.component != "cuda":
        return version
    before = _CLAUSE_END.split(post.lowered[max(0, name.start - 120) : name.start])[-1]
    after = post.lowered[version.span_end : version.span_end + 40].partition("\n")[0]
    # How the name is written says more than the words around it.
    written = post.lowered[name.start : version.span_start]
    by_name = (kind for kind in _KINDS_OF_CUDA if post.prose.shows(kind, before, written))
    kind = next(by_name, None) or next(filter(post.prose.read(before, after).say, _KINDS_OF_CUDA), None)
    return replace(version, **_KINDS_OF_CUDA[kind]) if kind else version


def _finished(post: Post, found: VersionMention) -> VersionMention:
    major, minor, patch = (int(part) if part else None for part in _PARTS.findall(found.version)[0])
    kind = found.cuda_kind or ("unknown" if found.component == "cuda" else None)
    build = _build(post, found.span_end) if found.component.startswith(("pytorch", "torch")) else None
    return replace(found, version_major=major, version_minor=minor, version_patch=patch, cuda_kind=kind, build=build)


def _build(post: Post, end: int) -> str | None:
    build = captured(post.prose.shows("pytorch_build", "", post.lowered[end : end + 260]))
    if build[:1].isdigit():
        return f"rocm{build}"
    return "cpu" if build == "none" else re.sub(r"^cuda([0-9]+)\.?", r"cu\1", build) or None
