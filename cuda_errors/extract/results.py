"""What a text yields: its mentions, and the failing set-up that the asker's add up to."""

import re
from collections import Counter
from collections.abc import Sequence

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
    earliest = {f"{v.component} {v.cuda_kind}": post for post in reversed([corrected, *stated]) for v in post}

    def pick(name: str, kind: str | None = None) -> VersionMention | None:
        alike = [v for v in earliest.get(f"{name} {kind}", ()) if v.component == name and v.cuda_kind == kind]
        return _most_trusted(alike) if alike else None

    def version(name: str, kind: str | None = None) -> str | None:
        mention = pick(name, kind)
        return mention.version if mention else None

    pytorch = pick("pytorch")
    same = [v for versions in stated for v in versions if pytorch and v.component == "pytorch" and _agree(v, pytorch)]
    tag = next((mention.build for mention in (pytorch, *same) if mention and mention.build), "")
    if tag.startswith("cu"):
        build_cuda: str | None = f"{tag[2:-1]}.{tag[-1]}"
    else:
        build_cuda = None if tag else version("cuda", "build")
    toolkit = version("cuda", "toolkit")
    gpus = (gpu for post in posts for gpu in post.gpus if gpu.role == "asker")
    gpu = min(gpus, key=lambda gpu: gpu.rule_id != "gpu.correction", default=None)
    places = [place for post in posts for place in post.platforms if place.role == "asker"]
    platform = max((p for p in places if p.platform != p.os), key=lambda place: place.precedence, default=None)
    return Environment(
        pytorch_version=pytorch.version if pytorch else None,
        pytorch_build="cuda" if build_cuda else tag.rstrip("0123456789.") or None,
        torchvision_version=version("torchvision"),
        python_version=version("python"),
        cuda_version=build_cuda or version("cuda", "unknown") or toolkit,
        cuda_build_version=build_cuda,
        cuda_toolkit_version=toolkit,
        cuda_driver_api_version=version("cuda-driver-api"),
        driver_version=version("driver"),
        cudnn_version=version("cudnn"),
        gpu=gpu.gpu if gpu else None,
        gpu_family=gpu.gpu_family if gpu else None,
        compute_capability=gpu.compute_capability if gpu else None,
        os=_operating_system(places, platform),
        platform=platform.platform if platform else None,
        rocm_version=version("rocm"),
        gfx_target=(target := version("gfx")) and f"gfx{target}",
    )


def _most_trusted(candidates: list[VersionMention]) -> VersionMention:
    """What a tool printed, else the first that was said; then the most exact form of that same release."""
    best = min(candidates, key=lambda v: (not _MEASURED.search(v.rule_id), v.rule_id in _GUESSED, v.span_start))
    more_exact = (v for v in candidates if v.version.startswith(best.version + "."))
    return max(more_exact, key=lambda v: v.version.count("."), default=best)


def _agree(one: VersionMention, other: VersionMention) -> bool:
    return f"{one.version}.".startswith(f"{other.version}.") or f"{other.version}.".startswith(f"{one.version}.")


def _operating_system(places: list[PlatformMention], platform: PlatformMention | None) -> str | None:
    if platform and platform.os:
        return platform.os
    named = Counter(place.os for place in places if place.os and place.rule_id != "platform.trace")
    systems = named or Counter(place.os for place in places if place.os)
    return systems.most_common(1)[0][0] if systems else None
