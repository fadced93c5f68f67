"""The facts about an installation that the compatibility checks rest on. What is in doubt is left empty."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import PytorchRelease, Version, capability, numbers, pytorch_releases
from cuda_errors.diagnose.setups.packages import COMPANIONS, Package, is_official, stated_packages, tag_cuda
from cuda_errors.extract import Extraction

_COMPILED_FOR = re.compile(
    r"(?:supports CUDA capabilities|get_arch_list\S{0,4})((?:[\s\[',]{1,9}(?:sm|compute)_\d+\w?)+)"
)
_REFUSED = re.compile(
    r"is not compatible with the current PyTorch inst|no longer supports this GPU|CCs this version of"
)
_SUPPORTED_RANGE = re.compile(r"supported by this version of PyTorch is\s+\((\d+\.\d)\) - \((\d+)\.\d\)")
_LISTED_GPU = re.compile(r"\bGPU \d{1,2}: ([^\n(]{1,80})(?:\((sm_\d{2,3})\))?")
_ARCHITECTURE = re.compile(r"\b(?:on|is|an?) (sm_\d{2,3})\b")
_CUDA_WORKS = re.compile(r"CUDA available\s*: True")
_COMPILING = re.compile(r"cpp_extension\.py|running build_ext|ninja: build stopped|nvcc fatal|Error building extension")
_TORCH_CUDA = re.compile(r"PyTorch has CUDA [Vv]ersion[= ](\d+\.\d+)|CUDA used to build PyTorch\s*: (\d+\.\d+)")
_XFORMERS_TORCH = re.compile(r"xFormers was built for:\s+PyTorch \S+ with CUDA \w+ \(you have ([\w.]+)(?:\+(\w+))?")
_RUNTIME_PACKAGE = re.compile(r"nvidia[-_]cuda[-_]runtime(?:[-_]cu\d\d)?[ =-]+(\d\d\.\d)")
_NVIDIA_PACKAGE = re.compile(r"nvidia[-_][a-z_-]{3,20}[-_]cu(\d\d)\b")
_ARM = re.compile(r"aarch64|\bARM64\b|\b(?:on|an) ARM\b|\bsbsa\b")
_AMD = re.compile(r"\b(?:[Rr]adeon (?:RX|PRO|\d{4})|RX ?[5-9]\d00|Instinct|MI[1-4]\d[05][AX]?)\b")
_ARM_GPUS = {"GB10", "GH200", "GB200", "GB300", "T4G"}
_JETSON_CAPABILITIES = {(5, 3), (6, 2), (7, 2), (8, 7), (11, 0)}
_CUDA_FAILURES = {"cuda.no_kernel_image", "cuda.driver_too_old", "cuda.not_available"}


class Gpu(NamedTuple):
    name: str | None
    capability: Version


@dataclass(frozen=True, kw_only=True)
class Installation:
    torch: str | None
    is_official: bool
    """A published release: no nightly, and not built from source."""
    release: PytorchRelease | None
    """None unless it is official and the catalogue lists it."""
    flavour: str | None
    """`cuda`, `cpu`, `rocm` or `xpu`."""
    cuda: Version
    """What the wheel was built with."""
    has_index_tag: bool
    """Its version ends in `+cu126` or the like, so it came from PyTorch's own index."""
    compiled_for: list[str]
    """The architectures that PyTorch itself lists."""
    is_gpu_refused: bool
    """PyTorch itself says that it has no code for the GPU."""
    packages: dict[str, list[Package]]
    """torchvision and the other companions, each with every version that is stated."""
    python: Version
    toolkit: Version
    driver: str | None
    driver_cuda: Version
    """The newest CUDA that the driver supports."""
    gpus: list[Gpu]
    os: str | None
    is_jetson: bool
    is_arm: bool
    is_amd: bool
    """ROCm or an AMD GPU is named, and no NVIDIA one."""
    cuda_works: bool
    is_compiling: bool
    error_types: frozenset[str]

    @property
    def capabilities(self) -> list[Version]:
        return [gpu.capability for gpu in self.gpus if gpu.capability]

    @property
    def has_driver(self) -> bool:
        return bool(self.driver or self.driver_cuda)

    @property
    def may_use_cuda(self) -> bool:
        return (self.flavour == "cuda" or (self.flavour is None and not self.is_amd)) and self.os != "macos"

    @property
    def is_vendors(self) -> bool:
        """Its wheels come from an index that the catalogue does not cover."""
        return self.is_jetson or self.flavour in ("rocm", "xpu") or (self.is_amd and not self.has_driver)

    @property
    def platform(self) -> str:
        """As the catalogue's companions name it."""
        return self.os if self.os in ("windows", "macos") else "arm" if self.is_arm else "linux"


def describe_installation(text: str, extraction: Extraction, catalog: Catalog) -> Installation:
    stated = extraction.environment
    error_types = frozenset(error.error_type for error in extraction.errors)
    torch, flavour, cuda = stated.pytorch_version, stated.pytorch_build, numbers(stated.cuda_build_version)[:2]
    if warning := _XFORMERS_TORCH.search(text):
        torch, cuda = warning[1], tag_cuda(warning[2])
        flavour = "cuda" if cuda else "cpu" if warning[2] == "cpu" else None
    official = is_official(torch, text)
    release = pytorch_releases(catalog).get(numbers(torch)[:2]) if official else None
    has_tag = bool(torch and re.search(rf"{re.escape(torch)}\+cu\d", text))
    gpus = _gpus(text, extraction)
    is_arm = stated.os != "macos" and (bool(_ARM.search(text)) or any(gpu.name in _ARM_GPUS for gpu in gpus))
    if (printed := _TORCH_CUDA.search(text)) and flavour in (None, "cuda"):
        cuda = numbers(printed[1] or printed[2])
    elif not has_tag and flavour in (None, "cuda"):
        cuda = _packaged_cuda(text, release) or cuda
    if not cuda and release and error_types & _CUDA_FAILURES and not stated.cuda_toolkit_version:
        # A bare "CUDA 12.1" may be the toolkit. It is taken as the wheel's only when an error points the same way.
        cuda = next((numbers(build) for build in release.builds if build == stated.cuda_version), ())
    compiled_for = _COMPILED_FOR.search(text)
    is_jetson = stated.platform == "jetson" or any(gpu.capability in _JETSON_CAPABILITIES for gpu in gpus)
    return Installation(
        torch=torch,
        is_official=official,
        release=release,
        flavour=flavour,
        cuda=cuda,
        has_index_tag=has_tag,
        compiled_for=re.findall(r"sm_\d+\w?", compiled_for[1]) if compiled_for else [],
        is_gpu_refused=_is_refused(text, gpus),
        packages={name: found for name in COMPANIONS if (found := stated_packages(name, text, extraction))},
        python=numbers(stated.python_version)[:2],
        toolkit=numbers(stated.cuda_toolkit_version)[:2],
        driver=stated.driver_version,
        driver_cuda=numbers(stated.cuda_driver_api_version)[:2],
        gpus=gpus,
        os=stated.os,
        is_jetson=is_jetson,
        is_arm=is_arm or is_jetson,
        is_amd=not gpus and bool(stated.rocm_version or stated.gfx_target or _AMD.search(text)),
        cuda_works=bool(_CUDA_WORKS.search(text)),
        is_compiling=any(name.startswith("build.") for name in error_types) or bool(_COMPILING.search(text)),
        error_types=error_types,
    )


def _packaged_cuda(text: str, release: PytorchRelease | None) -> Version:
    """The CUDA of the nvidia-* packages beside an untagged wheel. An upgrade leaves the older family's behind."""
    runtimes = {numbers(version) for version in _RUNTIME_PACKAGE.findall(text)}
    if release is None:
        return runtimes.pop() if len(runtimes) == 1 else ()
    usual = numbers(release.pypi_build)
    if usual in runtimes or (usual and not runtimes and str(usual[0]) in _NVIDIA_PACKAGE.findall(text)):
        return usual
    return max(runtimes & set(map(numbers, release.builds)), default=())


def _gpus(text: str, extraction: Extraction) -> list[Gpu]:
    """The GPU that PyTorch complains about, else those that a tool lists, else the first that is named."""
    named = {mention.span_start: Gpu(mention.gpu, numbers(mention.compute_capability)) for mention in extraction.gpus}
    complaints = (error for error in extraction.errors if error.error_type == "cuda.no_kernel_image")
    if refused := next((capability(error.gpu_arch) for error in complaints if error.gpu_arch), ()):
        return [next((gpu for gpu in named.values() if gpu.capability == refused), Gpu(None, refused))]
    listed = []
    for line in _LISTED_GPU.finditer(text):
        gpu = next((gpu for start, gpu in named.items() if line.start() <= start < line.end()), None)
        if line[2]:
            listed.append(Gpu(gpu.name if gpu else line[1].strip(), capability(line[2])))
        elif gpu:
            listed.append(gpu)
    stated = extraction.environment
    if listed or stated.gpu:
        return list(dict.fromkeys(listed)) or [Gpu(stated.gpu, numbers(stated.compute_capability))]
    return [Gpu(None, capability(said[1]))] if (said := _ARCHITECTURE.search(text)) else []


def _is_refused(text: str, gpus: list[Gpu]) -> bool:
    if (supported := _SUPPORTED_RANGE.search(text)) and gpus and gpus[0].capability:
        # PyTorch also warns about a later minor architecture, on which its code does run.
        return gpus[0].capability < numbers(supported[1]) or gpus[0].capability[0] > int(supported[2])
    return bool(_REFUSED.search(text))
