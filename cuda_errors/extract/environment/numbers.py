"""Decide whether a number is a version of a component, and not a bound, a size or a count."""

import re
from collections.abc import Callable

from cuda_errors.catalog.components import Component
from cuda_errors.extract.model import VersionMention

VERSION = r"""
    (?P<version>
        [0-9]{1,5}+ (?:\.[0-9]{1,8}+){0,4}+ (?![0-9])                   # 2.1.0
        (?: (?:a|b|rc)[0-9]{1,3}+ (?![a-z]) )?                          # 1.10.0a0
        (?: \.?post[0-9]{1,3}+ )? (?: [.-]?dev[0-9]{1,14}+ | \.dev\b )? # 0.6.3.post1, 2.5.0.dev20240701
    )
    (?: (?:\+|%2b) (?P<local>[a-z0-9][a-z0-9.]{0,60}+) )?               # +cu118
"""
_NOT_A_VERSION = re.compile(
    r"""
      \.? (?:x{1,2}|\*(?!\*)) (?![a-z0-9])                              # 11.x, 2.*
    | \+ (?! [a-z0-9] | \ [a-z]+\ ?[0-9] ) | \ onwards? | 以上           # 1.12+
    | \)? ,? \ \(? (?:or|and) \ (?:later|newer|higher|above|greater|up\b|older|earlier|lower|below|beyond|more)
    | \ ? (?: % | [kmgt]i?b\b | [mg]hz | fps | it/s | -?bits?\b | times\b | x\ (?:faster|slower) )
    | \ ? (?: ms\b | s\b(?![.-]) | sec(?:ond)?s?\b | min(?:ute)?s?\b | hour | day | week | month | year )
    | [sgkbd]\b | e-?[0-9]{1,2}\b | :[0-9]{2}\b | ,[0-9]{3}\b           # 7b, 1e-3, 10:30, 1,000
    | \ documentation
    """,
    re.VERBOSE,
)
_COUNTED = re.compile(
    r"""
      [a-z] | -[0-9]{2}- | \ {2,}[0-9]                                  # a longer word, a date, a table of numbers
    | \ (?: gpu | device | core | thread | stream | card | error | warning | node | worker | process | (?:\w+\ )?buffer)
    """,
    re.VERBOSE,
)
_MEASUREMENT = re.compile(r"[0-9]\.[0-9]{3,}")
_APT_MINOR = re.compile(r"-([0-9])\b")
_ROCM_BUILD_NUMBER = re.compile(r"\.[0-9]{5}.*")  # 6.2.0.60200
_PACKED: tuple[tuple[str, str, Callable[[str], str]], ...] = (
    ("cuda", "75|[89][0-2]|1[0-4][0-9]", lambda n: f"{n[:-1]}.{n[-1]}"),  # 118 is 11.8
    ("cuda cuda-driver-api", "(?:[89]|1[0-4])0[0-9]0", lambda n: f"{n[:-3]}.{n[-2]}"),  # 11040 is 11.4
    ("cudnn nccl", "[25-8][0-9]{3}|[29][0-9]{4}", lambda n: f"{n[0]}.{int(n[1:-2])}.{int(n[-2:])}"),  # 8902 is 8.9.2
    ("python", "27|3[4-9]|31[0-9]", lambda n: f"{n[0]}.{n[1:]}"),  # 310 is 3.10
)


def unpacked(digits: str, component: str) -> str | None:
    """The version that a tool printed as one integer, or as `8, 9, 2`."""
    if " " in digits or "," in digits:
        return ".".join(re.findall("[0-9]+", digits))
    forms = (unpack for owners, form, unpack in _PACKED if component in owners.split() and re.fullmatch(form, digits))
    return next((unpack(digits) for unpack in forms), None)


def read_version(match: re.Match[str], component: Component, rule: str, link: str = " ") -> VersionMention | None:
    """`match` holds the groups of `VERSION`; `link` is the text after the name. `build` is the raw `+local` part."""
    version, (start, end) = match["version"], match.span("version")
    if _NOT_A_VERSION.match(match.string, max(end, match.end("local"))):
        return None
    if component.id == "rocm":
        version = _ROCM_BUILD_NUMBER.sub("", version)
    if version.isdigit():
        version = _whole_number(match, component.id, link)
    if not version or not component.could_be(version) or _MEASUREMENT.fullmatch(version):
        return None
    return VersionMention(start, end, f"version.{rule}", component.id, version, build=match["local"])


def _whole_number(match: re.Match[str], component: str, link: str) -> str | None:
    """A number without a dot is a version only right beside its name: `CUDA 12`, but not `cuda:1`."""
    digits, end = match["version"], match.end("version")
    if (len(digits) > 3 or link in {"", "-", "_"} or "version" in link) and (version := unpacked(digits, component)):
        return version
    if _COUNTED.match(match.string, end):
        return None
    if (component == "cuda" and int(digits) < 7) or match.string.endswith("gnu", 0, match.start()):
        return None  # a device, as in `CUDA3`, or `-std=gnu11`
    if component == "cuda" and link in {"-", "_"} and (minor := _APT_MINOR.match(match.string, end)):
        return f"{digits}.{minor[1]}"  # apt's `cuda-11-8`
    if link in {"", " ", "-", " v", "==", " r"} or "version" in link or link.endswith(("到", "至", "版本")):
        return digits
    is_loose = link.strip(" :=") in {"", "is", "to", "from", "r"} or link.endswith(
        (" to ", " from ", " already ", "是")
    )
    return digits if is_loose and (component == "driver" or int(digits) > 8) and link != ":" else None
