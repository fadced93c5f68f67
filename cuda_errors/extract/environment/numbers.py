"""Decide whether a number is a version of a component, and not a bound, a size or a count."""

import re

from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.model import VersionMention

VERSION = r"""
    (?P<version>
        [0-9]{1,5}+ (?>\.[0-9]{1,8}+){0,4}+ (?![0-9])                   # 2.1.0
        (?: (?:a|b|rc)[0-9]{1,3}+ (?![a-z]) )?                          # 1.10.0a0
        (?: \.?post[0-9]{1,3}+ )? (?: [.-]?dev[0-9]{1,14}+ | \.dev\b )? # 0.6.3.post1, 2.5.0.dev20240701
    )
    (?: (?:\+|%2b) (?P<local>[a-z0-9][a-z0-9.]{0,60}+) )?               # +cu118
"""
_MEASUREMENT = re.compile(r"[0-9]\.[0-9]{3,}")
_APT_MINOR = re.compile(r"-([0-9])\b")
_ROCM_BUILD_NUMBER = re.compile(r"\.[0-9]{5}.*")  # 6.2.0.60200


def unpacked(post: Post, digits: str, component: str) -> str | None:
    """The version that a tool printed as one integer, or as `8, 9, 2`."""
    if " " in digits or "," in digits:
        return ".".join(re.findall("[0-9]+", digits))
    pattern = f"packed_{component}"
    match = pattern in post.prose.patterns and post.prose.regex(pattern).fullmatch(digits)
    return ".".join(part.lstrip("0") or "0" for part in match.groups() if part) if match else None


def read_version(post: Post, match: re.Match[str], component: str, rule: str, link: str = " ") -> VersionMention | None:
    """`match` holds the groups of `VERSION`; `link` is the text after the name."""
    version, (start, end) = match["version"], match.span("version")
    if component == "rocm":
        version = _ROCM_BUILD_NUMBER.sub("", version)
    if version.isdigit():
        version = _whole_number(post, match, component, link)
    if not version or not post.components[component].could_be(version) or _MEASUREMENT.fullmatch(version):
        return None
    is_version = not post.shows("not_a_version", start, max(end, match.end("local")))
    return VersionMention(start, end, f"version.{rule}", component, version) if is_version else None


def _whole_number(post: Post, match: re.Match[str], component: str, link: str) -> str | None:
    """A number without a dot is a version only right beside its name: `CUDA 12`, but not `cuda:1`."""
    digits, (start, end) = match["version"], match.span("version")
    may_be_packed = len(digits) > 3 or link in {"", "-", "_"} or "version" in link
    if may_be_packed and (version := unpacked(post, digits, component)):
        return version
    if post.shows("counted", start, end) or (component == "cuda" and int(digits) < 7):  # a device, as in `CUDA3`
        return None
    if component == "cuda" and (minor := _APT_MINOR.match(match.string, end)):
        return f"{digits}.{minor[1]}"  # apt's `cuda-11-8`
    is_linked = post.prose.shows("close_link", link) or (int(digits) > 8 and post.prose.shows("loose_link", link))
    return digits if is_linked else None
