"""What a text yields: its mentions, and the failing set-up that the asker's add up to."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from statistics import mode

from msgspec import Struct

from cuda_errors.extract.model import ErrorMention, GpuMention, LibraryMention, PlatformMention, VersionMention

_MEASURED = re.compile("collect_env|labelled|nvidia_smi|nvcc|driver_api|device_query|printed|build_check")
_GUESSED = frozenset({"version.list", "version.refers_back"})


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
    rocm_version: str | None = None
    gfx_target: str | None = None


class Extraction(Struct, frozen=True):
    """Mentions are in the order of the text."""

    errors: tuple[ErrorMention, ...]
    libraries: tuple[LibraryMention, ...]
    versions: tuple[VersionMention, ...]
    gpus: tuple[GpuMention, ...]
    platforms: tuple[PlatformMention, ...]

    @property
    def environment(self) -> Environment:
        return failing_setup([self])


def failing_setup(posts: Sequence[Extraction]) -> Environment:
    """`posts` are the asker's, earliest first. A later post only fills gaps: by then the set-up may have changed."""
    # A `+cu118` may be another package's. PyTorch's own is read from its mention's `build`.
    stated = [[v for v in post.versions if v.role == "asker" and v.rule_id != "version.local_tag"] for post in posts]
    trusted = _trusted_versions(stated)
    version = {subject: mention.version for subject, mention in trusted.items()}.get
    tag = _build_tag(trusted["pytorch"], stated) if "pytorch" in trusted else ""
    build_cuda = None if tag else version("cuda build")
    if tag.startswith("cu"):
        build_cuda = f"{tag[2:-1]}.{tag[-1]}"
    gpus = [gpu for post in posts for gpu in post.gpus if gpu.role == "asker"]
    gpu = min(gpus, key=lambda gpu: gpu.rule_id != "gpu.correction", default=None)
    system, platform = _system_and_platform([p for post in posts for p in post.platforms if p.role == "asker"])
    return Environment(
        pytorch_version=version("pytorch"),
        pytorch_build="cuda" if build_cuda else tag.rstrip("0123456789.") or None,
        torchvision_version=version("torchvision"),
        python_version=version("python"),
        cuda_version=build_cuda or version("cuda unknown") or version("cuda toolkit"),
        cuda_build_version=build_cuda,
        cuda_toolkit_version=version("cuda toolkit"),
        cuda_driver_api_version=version("cuda-driver-api"),
        driver_version=version("driver"),
        cudnn_version=version("cudnn"),
        gpu=gpu.gpu if gpu else None,
        gpu_family=gpu.gpu_family if gpu else None,
        compute_capability=gpu.compute_capability if gpu else None,
        os=system,
        platform=platform,
        rocm_version=version("rocm"),
        gfx_target=(target := version("gfx")) and f"gfx{target}",
    )


def _trusted_versions(stated: list[list[VersionMention]]) -> dict[str, VersionMention]:
    """One for each component, and each kind of CUDA: a correction, or else from the first post that has any."""
    corrections = [v for post in stated for v in post if v.rule_id == "version.correction"]
    candidates: dict[str, list[VersionMention]] = {}
    for post in filter(None, (corrections, *stated)):
        by_subject = defaultdict(list)
        for v in post:
            by_subject[f"cuda {v.cuda_kind}" if v.component == "cuda" else v.component].append(v)
        candidates = by_subject | candidates
    return {subject: _most_trusted(versions) for subject, versions in candidates.items()}


def _most_trusted(candidates: list[VersionMention]) -> VersionMention:
    """What a tool printed, else the first that was said; then the most exact form of that same release."""
    best = min(candidates, key=lambda v: (not _MEASURED.search(v.rule_id), v.rule_id in _GUESSED, v.span_start))
    more_exact = (v for v in candidates if v.version.startswith(best.version + "."))
    return max(more_exact, key=lambda v: v.version.count("."), default=best)


def _build_tag(torch: VersionMention, stated: list[list[VersionMention]]) -> str:
    """Such as `cu118`, from any mention of that release of PyTorch."""
    release = f"{torch.version}."
    for v in chain([torch], *stated):
        is_same_release = release.startswith(f"{v.version}.") or v.version.startswith(release)
        if v.build and v.component == "pytorch" and is_same_release:
            return v.build
    return ""


def _system_and_platform(places: list[PlatformMention]) -> tuple[str | None, str | None]:
    """The system is the one that the platform implies, else the most named, else the one that left most traces."""
    platform = max((p for p in places if p.platform != p.os), key=lambda place: place.precedence, default=None)
    if platform and platform.os:
        return platform.os, platform.platform
    systems = [p.os for p in places if p.os and p.rule_id != "platform.trace"] or [p.os for p in places if p.os]
    return mode(systems) if systems else None, platform.platform if platform else None
