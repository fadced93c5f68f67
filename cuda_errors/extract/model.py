"""The kinds of mention. Fields are named as the columns of the warehouse."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

Role = Literal["asker", "other_reporter", "advice", "working"]


class Mention(Struct, frozen=True, gc=False):
    span_start: int
    span_end: int
    rule_id: str


class LibraryMention(Mention, frozen=True):
    component: str


class VersionMention(Mention, frozen=True):
    component: str
    version: str
    version_major: int | None = None
    version_minor: int | None = None
    version_patch: int | None = None
    role: Role = "asker"
    cuda_kind: Literal["build", "toolkit", "unknown"] | None = None
    build: str | None = None
    """`cu121`, `cpu` or `rocm6.2`, where a `+local` part, a conda build string or collect_env states it."""


class GpuMention(Mention, frozen=True):
    gpu: str
    gpu_family: str | None = None
    compute_capability: str | None = None
    role: Role = "asker"


class PlatformMention(Mention, frozen=True):
    platform: str
    """The catalogue's id, for an operating system too."""
    os: str | None = None
    """The operating system that this is or implies."""
    role: Role = "asker"
    precedence: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class ErrorMention:
    """One error in one text."""

    error_type: str
    signature_id: str
    signature: str
    message: str
    span_start: int
    span_end: int
    rule_id: str
    is_primary: bool = False
    role: str = "error"
    is_pasted: bool = True
    error_code: str | None = None
    exception_class: str | None = None
    frame_library: str | None = None
    frame_function: str | None = None
    in_traceback: bool = False
    requested_bytes: int | None = None
    capacity_bytes: int | None = None
    free_bytes: int | None = None
    allocated_bytes: int | None = None
    reserved_bytes: int | None = None
    gpu_arch: str | None = None
