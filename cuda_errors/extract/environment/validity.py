"""Decide whether a number beside a name is a version of it, and not a bound, a size or a count."""

import re

from cuda_errors.catalog.components import Component
from cuda_errors.extract.environment.numbers import (
    FoundVersion,
    unpack_cuda,
    unpack_library,
    unpack_python,
    unpack_tag,
)

_OPEN_ENDED = (
    r"\.?(?:x{1,2}|\*(?!\*))(?![a-z0-9])|\+(?![a-z0-9]| [a-z]+ ?[0-9])| onwards?|以上"
    r"|\)?,? \(?(?:or|and) (?:later|newer|higher|above|greater|up\b|older|earlier|lower|below|beyond|more)"
)
_QUANTITY = (
    r" ?(?:%|[kmgt]i?b\b|[mg]hz|ms\b|sec(?:ond)?s?\b|min(?:ute)?s?\b|hours?|days?|years?|months?|weeks?|times\b"
    r"|s\b(?![.-])|x faster|x slower|fps|it/s|-?bits?\b)|[sgkbd]\b|e-?[0-9]{1,2}\b|:[0-9]{2}\b|,[0-9]{3}\b"
    r"| documentation"
)
_NOT_A_VERSION = re.compile(f"{_OPEN_ENDED}|{_QUANTITY}")
_COUNTED = re.compile(
    r"[a-z]| (?:gpus?|devices?|cores?|threads?|streams?|cards?|errors?|warnings?|nodes?|workers?|process)"
    r"| (?:\w+ )?buffer|-[0-9]{2}-| {2,}[0-9]"
)
_MEASUREMENT = re.compile(r"[0-9]\.[0-9]{3,}")
_APT_MINOR = re.compile(r"-([0-9])\b")
_API_NUMBER = (r"(?:[89]|1[0-4])0[0-9]0", unpack_cuda)
_PACKED = {
    "cuda": ((r"[89][0-2]|1[0-3][0-9]", unpack_tag), _API_NUMBER),
    "cuda-driver-api": (_API_NUMBER,),
    "cudnn": ((r"[5-8][0-9]{3}|9[0-9]{4}", unpack_library),),
    "nccl": ((r"2[0-9]{3,4}", unpack_library),),
    "python": ((r"27|3[4-9]|31[0-9]", unpack_python),),
}


def read_version(match: re.Match[str], component: Component, rule: str, link: str) -> FoundVersion | None:
    """`match` holds the groups of `numbers.VERSION`; `link` is the text between the name and the number."""
    version, (start, end) = match["version"], match.span("version")
    if _NOT_A_VERSION.match(match.string, max(end, match.end("local"))):
        return None
    if component.id != "driver" and _MEASUREMENT.fullmatch(version):
        return None
    if version.isdigit():
        version = _whole_number(match, component.id, link)
    if not version or not component.could_be(version):
        return None
    return FoundVersion(start, end, rule, component.id, version, build=match["local"])


def _whole_number(match: re.Match[str], component: str, link: str) -> str | None:
    """A number without a dot is a version only right beside its name: `CUDA 12`, but not `cuda:1`."""
    digits, end = match["version"], match.end("version")
    for form, unpack in _PACKED.get(component, ()):
        if re.fullmatch(form, digits) and (len(digits) > 3 or link in {"", "-", "_"} or "version" in link):
            return unpack(digits)
    if _COUNTED.match(match.string, end):
        return None
    if (component == "cuda" and int(digits) < 7) or match.string.endswith("gnu", 0, match.start()):
        return None  # a device, as in `CUDA3`, or `-std=gnu11`
    if component == "cuda" and link in {"-", "_"} and (minor := _APT_MINOR.match(match.string, end)):
        return f"{digits}.{minor[1]}"  # apt's `cuda-11-8`
    if link in {"", " ", "-", " v", "==", " r"} or "version" in link:
        return digits
    is_loose = link.strip(" :=") in {"", "is", "to", "from", "r"} or link.endswith((" to ", " from "))
    return digits if is_loose and (component == "driver" or int(digits) > 8) and link != ":" else None
