"""The facts about an installation that the compatibility checks rest on. What is in doubt is left empty."""

import re
from dataclasses import dataclass

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import PytorchRelease, Version, capability, numbers, pytorch_releases
from cuda_errors.extract import Extraction

_RELEASED = re.compile(r"\d+\.\d+(?:\.\d+)?(?:\.post\d+)?")
_COMPILED_FOR = re.compile(r"supports CUDA capabilities((?:\s{1,9}(?:sm|compute)_\d{2,3}[a-z]?)+)")
_CUDA_WORKS = re.compile(r"CUDA available: True")
_COMPILING = re.compile(r"cpp_extension\.py|running build_ext|ninja: build stopped|nvcc fatal|Error building extension")
_VISION_CUDA = re.compile(r"PyTorch has CUDA Version=(\d+\.\d+) and torchvision has CUDA Version=(\d+\.\d+)")
_JETSON_CAPABILITIES = {(5, 3), (6, 2), (7, 2), (8, 7), (11, 0)}
_CUDA_FAILURES = {"cuda.no_kernel_image", "cuda.driver_too_old"}


@dataclass(frozen=True, kw_only=True)
class Installation:
    torch: str | None
    release: PytorchRelease | None
    """None for a nightly, a source build or a release that the catalogue does not list."""
    flavour: str | None
    """`cuda`, `cpu`, `rocm` or `xpu`."""
    cuda: Version
    """What the wheel was built with."""
    compiled_for: list[str]
    """The architectures that PyTorch's own warning lists."""
    torchvisions: list[str]
    torchvision_cuda: Version
    python: Version
    toolkit: Version
    driver: str | None
    driver_cuda: Version
    """The newest CUDA that the driver supports."""
    gpu: str | None
    capability: Version
    os: str | None
    is_jetson: bool
    is_arm: bool
    cuda_works: bool
    is_compiling: bool
    error_types: frozenset[str]


def is_released(version: str | None) -> bool:
    return bool(version and _RELEASED.fullmatch(version))


def describe_installation(text: str, extraction: Extraction, catalog: Catalog) -> Installation:
    stated = extraction.environment
    error_types = frozenset(error.error_type for error in extraction.errors)
    torch = stated.pytorch_version
    is_official = is_released(torch) and not re.search(rf"{re.escape(torch or '')}\+(?!cu\d|cpu|rocm|xpu)\w", text)
    release = pytorch_releases(catalog).get(numbers(torch)[:2]) if is_official else None
    vision_cuda = _VISION_CUDA.search(text)
    cuda = numbers(vision_cuda[1] if vision_cuda else stated.cuda_build_version)[:2]
    if not cuda and release and error_types & _CUDA_FAILURES and not stated.cuda_toolkit_version:
        # A bare "CUDA 12.1" may be the toolkit. It is taken as the wheel's only when an error points the same way.
        cuda = next((numbers(build) for build in release.builds if build == stated.cuda_version), ())
    gpu, gpu_capability = _gpu(extraction)
    compiled_for = _COMPILED_FOR.search(text)
    versions = [found for found in extraction.versions if found.role == "asker"]
    visions = [found for found in versions if found.component == "torchvision"]
    vision_builds = {_build_cuda(found.build) for found in visions if found.build}
    vision_build = vision_builds.pop() if len(vision_builds) == 1 else ()
    return Installation(
        torch=torch,
        release=release,
        flavour=stated.pytorch_build,
        cuda=cuda,
        compiled_for=[name for name in compiled_for[1].split() if name.startswith("sm")] if compiled_for else [],
        torchvisions=[found.version for found in visions],
        torchvision_cuda=numbers(vision_cuda[2]) if vision_cuda else vision_build,
        python=numbers(stated.python_version)[:2],
        toolkit=numbers(stated.cuda_toolkit_version)[:2],
        driver=stated.driver_version,
        driver_cuda=numbers(stated.cuda_driver_api_version)[:2],
        gpu=gpu,
        capability=gpu_capability,
        os=stated.os,
        is_jetson=stated.platform == "jetson" or gpu_capability in _JETSON_CAPABILITIES,
        is_arm="aarch64" in text,
        cuda_works=bool(_CUDA_WORKS.search(text)),
        is_compiling=any(name.startswith("build.") for name in error_types) or bool(_COMPILING.search(text)),
        error_types=error_types,
    )


def _gpu(extraction: Extraction) -> tuple[str | None, Version]:
    """The GPU that PyTorch complains about, else the set-up's."""
    complaints = (error for error in extraction.errors if error.error_type == "cuda.no_kernel_image")
    refused = next((capability(error.gpu_arch) for error in complaints if error.gpu_arch), ())
    if refused:
        return next((gpu.gpu for gpu in extraction.gpus if numbers(gpu.compute_capability) == refused), None), refused
    return extraction.environment.gpu, numbers(extraction.environment.compute_capability)


def _build_cuda(build: str) -> Version:
    return divmod(int(build[2:]), 10) if re.fullmatch(r"cu\d{2,3}", build) else ()
