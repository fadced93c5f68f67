"""What a version looks like, and the packed forms that tools print."""

import re
from dataclasses import dataclass

from cuda_errors.extract.results import CudaKind

VERSION = (
    r"(?P<version>[0-9]{1,5}+(?:\.[0-9]{1,8}+){0,4}+(?![0-9])"
    r"(?:(?:a|b|rc)[0-9]{1,3}+(?![a-z]))?(?:\.?post[0-9]{1,3}+)?(?:[.-]?dev[0-9]{1,14}+|\.dev\b)?)"
    r"(?:(?:\+|%2b)(?P<local>[a-z0-9][a-z0-9.]{0,60}+))?"
)
_LEADING_NUMBERS = re.compile(r"([0-9]+)(?:\.([0-9]+))?(?:\.([0-9]+))?")


@dataclass(slots=True)
class FoundVersion:
    start: int
    end: int
    rule: str
    component: str
    version: str
    cuda_kind: CudaKind | None = None
    build: str | None = None


def numeric_parts(version: str) -> list[int | None]:
    """The first three numbers."""
    match = _LEADING_NUMBERS.match(version)
    return [int(part) if part else None for part in (match.groups() if match else ("", "", ""))]


def unpack_tag(digits: str) -> str:
    """CUDA in a wheel's tag: `118` is 11.8 and `92` is 9.2."""
    return f"{digits[:-1]}.{digits[-1]}"


def unpack_python(digits: str) -> str:
    """`310` is 3.10."""
    return f"{digits[0]}.{digits[1:]}"


def unpack_cuda(digits: str) -> str:
    """The integer of CUDA's API: `11040` is 11.4."""
    number = int(digits)
    return f"{number // 1000}.{number % 1000 // 10}"


def unpack_library(digits: str) -> str:
    """The integer of cuDNN or NCCL: `8902` is 8.9.2, `90100` is 9.1.0 and `21803` is 2.18.3."""
    return f"{digits[0]}.{int(digits[1:-2])}.{int(digits[-2:])}"
