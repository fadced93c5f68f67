"""Every version in a text. The rules run in order, and a number belongs to the first that takes it."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from msgspec.structs import replace

from cuda_errors.catalog.tool_output import version_forms
from cuda_errors.extract.environment.binding import version_before_name, versions_after_names
from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.environment.numbers import unpacked
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.environment.unnamed import loose_versions, printed_versions
from cuda_errors.extract.model import VersionMention

_PARTS = re.compile(r"(?P<version_major>[0-9]+)(?:\.(?P<version_minor>[0-9]+))?(?:\.(?P<version_patch>[0-9]+))?")
_LOCAL_TAG = re.compile(r"(?:\+|%2b)(?:cu[0-9]{2,3}|rocm[0-9.]{1,5}|cpu)[._]?$")  # before the torch of `+cu124torch2.4`
_DOWNLOAD = re.compile(r"/whl/|\.(?:whl|zip|run|deb|rpm|exe|conda|bz2|tgz)\b|/libtorch/|/wheels?/|/dist/")
_NOT_A_SETUP = {
    "a link": re.compile(r"://[^\s<>\"')\]]++"),
    "pip's list of releases": re.compile(r"\(from versions:[^)]{0,4000}+"),
    "a template's example": re.compile(r"\(e\.g\.,? [^()\n]{0,60}+(?=\)\W{0,3}:)"),
    "the title of a page of docs": re.compile(r"tutorials [0-9][^ ]{0,30} documentation"),
    "what failed to load": re.compile(r"lib(?:python|c_)[0-9][\w.]{1,16}(?:: cannot open|' not found)"),
    "a build's targets": re.compile(r"gfx[\w:+-]{3,24}+(?:[^\w\n]{1,4}gfx[\w:+-]{3,24}+){2,}+"),
}
_CLAUSE_END = re.compile(r"\n|[.;!?] |, and\b| (?:but|while|whereas) ")
_WHEELS_RUNTIME = re.compile(r"^cudatoolkit|^pytorch|runtime[-_]cu")  # what conda or pip installs; it has no compiler
_TOOLKITS_NAME = re.compile(r"nvcc|toolkit|sdk|^cuda_(?:version=)?$")
_IN_A_FOLDER = re.compile(r"[/\\][^\s/\\]*[/\\]$")  # `/usr/local/`
_CONDA_BUILD = re.compile(r"[ =-]{1,40}(?:py[0-9.]{1,5}_)?(cpu|cuda[0-9.]{2,4}|rocm[0-9.]{1,5})|[ (-]{1,2}(cpu)\b")
_LOCAL_BUILD = re.compile(r"cpu|xpu|cu[0-9]{2,3}|rocm[0-9.]*[0-9]")
_COLLECTED_BUILD = re.compile(
    r"""
    cuda\ used\ to\ build\ pytorch \s{0,40} :\ ? (?P<cuda> none | n/a | could\ not ) [^\n]{0,20}
    (?: \s{1,3} rocm\ used\ to\ build\ pytorch \s{0,40} :\ ? (?P<rocm>[0-9]\.[0-9]) )?
    """,
    re.VERBOSE,
)


def find_versions(post: Post, roles: RoleReader) -> list[VersionMention]:
    found = {version.span_start: version for version in reversed([*_tool_output(post), *printed_versions(post)])}
    if not found and not post.names["component"]:
        return []
    beside = list(versions_after_names(post))
    post.versioned = {name for name, _ in beside}
    others = (name for name in post.names["component"] if name not in post.versioned)
    beside += [(name, version) for name in others if (version := version_before_name(post, name))]
    for name, version in beside:
        if version.span_start not in found:
            post.versioned.add(name)
            found[version.span_start] = _by_its_name(post, name, version)
    found |= {version.span_start: version for version in loose_versions(post, set(found))}
    return [_finished(post, found[start], roles) for start in _of_a_setup(post.lowered, sorted(found))]


def _tool_output(post: Post) -> Iterator[VersionMention]:
    starts = post.first_place
    for form in [form for form in version_forms(post.catalog) if form.starts in starts] if starts else ():
        for match in form.regex.finditer(post.lowered, starts[form.starts]) if form.needs in post.lowered else ():
            version, (start, end) = unpacked(match[1], form.component) or match[1], match.span(1)
            if post.components[form.component].could_be(version) and not post.is_inside_an_id(start, end, others=24):
                yield VersionMention(start, end, form.rule_id, form.component, version, cuda_kind=form.cuda_kind)


def _of_a_setup(lowered: str, starts: list[int]) -> list[int]:
    for pattern in _NOT_A_SETUP.values() if starts else ():
        if spans := [match.span() for match in pattern.finditer(lowered) if not _DOWNLOAD.search(match[0])]:
            places = [bisect_right(spans, (start, len(lowered))) for start in starts]
            starts = [start for start, at in zip(starts, places, strict=True) if not at or start >= spans[at - 1][1]]
    return starts


def _by_its_name(post: Post, name: Name, version: VersionMention) -> VersionMention:
    """Tells the three CUDA versions apart, and PyTorch's own version from the one in another wheel's tag."""
    text, written, end = post.lowered, post.lowered[name.start : version.span_start], version.span_end
    if version.component == "pytorch" and _LOCAL_TAG.search(text, max(name.start - 20, 0), name.start):
        return replace(version, rule_id="version.local_tag")
    if version.component != "cuda":
        return version
    before = _CLAUSE_END.split(text[max(0, name.start - 120) : name.start])[-1]
    words = post.prose.read(before, text[end : end + 40].partition("\n")[0])
    is_runtime, is_toolkit = _WHEELS_RUNTIME.search(written), _TOOLKITS_NAME.search(written)
    if before.endswith("__") or (not is_runtime and not is_toolkit and words.say("cuda_of_the_driver")):
        return replace(version, component="cuda-driver-api")  # conda's `__cuda` is the driver's too
    if is_runtime or (not is_toolkit and (words.say("cuda_of_the_wheel") or text.startswith("_cudnn", end))):
        return replace(version, cuda_kind="build")
    is_local = is_toolkit or _IN_A_FOLDER.search(before) or words.say("cuda_of_the_machine")
    return replace(version, cuda_kind="toolkit") if is_local else version


def _finished(post: Post, found: VersionMention, roles: RoleReader) -> VersionMention:
    parts = _PARTS.match(found.version)
    return replace(
        found,
        rule_id="version.correction" if roles.is_correction(found.span_start, found.span_end) else found.rule_id,
        role=roles.role(found.span_start, found.span_end),
        cuda_kind=found.cuda_kind or ("unknown" if found.component == "cuda" else None),
        build=_pytorch_build(post.lowered, found) if found.component.startswith(("pytorch", "torch")) else None,
        **{column: int(part) for column, part in (parts.groupdict() if parts else {}).items() if part},
    )


def _pytorch_build(lowered: str, version: VersionMention) -> str | None:
    """`cu121`, `cpu` or `rocm6.2`: from the `+local` part, conda's build string or collect_env's next lines."""
    end = version.span_end
    if local := _LOCAL_BUILD.match(version.build or ""):
        return local[0]
    if conda := _CONDA_BUILD.match(lowered, end):
        return re.sub(r"^cuda([0-9]+)\.?", r"cu\1", conda[1] or conda[2])
    if version.component == "pytorch" and (built := _COLLECTED_BUILD.search(lowered, end, end + 260)):
        return f"rocm{built['rocm']}" if built["rocm"] else "cpu" if built["cuda"] == "none" else None
    return None
