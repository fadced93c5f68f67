"""What a text yields: its mentions, and the failing set-up that the asker's add up to."""

import re
from collections.abc import Sequence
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
    corrected = [v for versions in stated for v in versions if v.rule_id == "version.correction"]
    trusted: dict[str, VersionMention] = {}
    for post in reversed([corrected, *stated]):
        keys = [f"{v.component} {v.cuda_kind or ''}".strip() for v in post]
        trusted |= {key: _most_trusted([v for v, k in zip(post, keys, strict=True) if k == key]) for key in set(keys)}
    version = {key: mention.version for key, mention in trusted.items()}.get
    torches, release = [v for post in stated for v in post if v.component == "pytorch"], f"{version('pytorch')}."
    same = (v for v in torches if release.startswith(f"{v.version}.") or v.version.startswith(release))
    tag = next((mention.build for mention in (trusted.get("pytorch"), *same) if mention and mention.build), "")
    build_cuda = f"{tag[2:-1]}.{tag[-1]}" if tag.startswith("cu") else None if tag else version("cuda build")
    gpus = (gpu for post in posts for gpu in post.gpus if gpu.role == "asker")
    gpu = min(gpus, key=lambda gpu: gpu.rule_id != "gpu.correction", default=None)
    places = [place for post in posts for place in post.platforms if place.role == "asker"]
    platform = max((p for p in places if p.platform != p.os), key=lambda place: place.precedence, default=None)
    systems = [p.os for p in places if p.os and p.rule_id != "platform.trace"] or [p.os for p in places if p.os]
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
        os=(platform.os if platform else None) or (mode(systems) if systems else None),
        platform=platform.platform if platform else None,
        rocm_version=version("rocm"),
        gfx_target=(target := version("gfx")) and f"gfx{target}",
    )


def _most_trusted(candidates: list[VersionMention]) -> VersionMention:
    """What a tool printed, else the first that was said; then the most exact form of that same release."""
    best = min(candidates, key=lambda v: (not _MEASURED.search(v.rule_id), v.rule_id in _GUESSED, v.span_start))
    more_exact = (v for v in candidates if v.version.startswith(best.version + "."))
    return max(more_exact, key=lambda v: v.version.count("."), default=best)
