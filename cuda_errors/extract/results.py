"""What extraction returns. Fields are named as the columns of the warehouse."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from cuda_errors.extract.errors import ErrorMention

Role = Literal["asker", "other_reporter", "advice", "working"]
CudaKind = Literal["build", "toolkit", "unknown"]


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
    cuda_kind: CudaKind | None = None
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


class Environment(Struct, frozen=True, gc=False):
    """The failing set-up. What the text does not state is None."""

    pytorch_version: str | None = None
    pytorch_build: str | None = None
    """`cuda`, `cpu`, `rocm` or `xpu`."""
    torchvision_version: str | None = None
    python_version: str | None = None
    cuda_version: str | None = None
    cuda_build_version: str | None = None
    cuda_toolkit_version: str | None = None
    cuda_driver_api_version: str | None = None
    driver_version: str | None = None
    cudnn_version: str | None = None
    gpu: str | None = None
    gpu_family: str | None = None
    compute_capability: str | None = None
    os: str | None = None
    platform: str | None = None


class Extraction(Struct, frozen=True):
    """Mentions are in the order of the text."""

    errors: tuple["ErrorMention", ...]
    libraries: tuple[LibraryMention, ...]
    versions: tuple[VersionMention, ...]
    gpus: tuple[GpuMention, ...]
    platforms: tuple[PlatformMention, ...]

    @property
    def environment(self) -> Environment:
        from cuda_errors.extract.environment.setup import failing_setup

        return failing_setup([self])
