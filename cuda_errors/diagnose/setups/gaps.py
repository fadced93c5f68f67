"""Say what could not be checked, so that no finding is never mistaken for a clean bill."""

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import dotted
from cuda_errors.diagnose.setups.findings import torch_pins
from cuda_errors.diagnose.setups.installation import Installation
from cuda_errors.extract import Extraction

_SET_UP_ERRORS = (
    *("build.", "cuda.no_", "cuda.not_available", "cuda.driver_too_old", "cuda.ptx_jit_failed"),
    *("install.torchvision_mismatch", "install.undefined_symbol"),
)
_HOW = "`cuda-errors doctor` or `python -m torch.utils.collect_env` prints"
# Compiled against one torch, but their metadata does not say which.
_UNPINNED = ("flash-attn", "torch-scatter", "torch-sparse", "pytorch3d", "detectron2", "mmcv", "apex", "flashinfer")


def unchecked(catalog: Catalog, found: Installation, extraction: Extraction) -> list[str]:
    matters = any(error.startswith(_SET_UP_ERRORS) for error in found.error_types)
    if not (found.torch or found.cuda or matters):
        return ["PyTorch, whose version is not stated"] if found.packages and not found.error_types else []
    is_cuda = found.may_use_cuda
    unstated = {
        "PyTorch's version": not found.torch,
        "its CUDA build": is_cuda and not found.cuda,
        "the GPU": is_cuda and not found.gpus,
        "the driver": is_cuda and not found.has_driver and not found.is_jetson,
        "Python": len(found.python) < 2,
    }
    missing = [name for name, is_missing in unstated.items() if is_missing]
    gaps = [f"{', '.join(missing)} (not stated{f'; {_HOW} them' if matters else ''})"] if missing else []
    if found.torch and not found.release:
        kind = "is not in the catalogue" if found.is_official else "is a nightly or a source build"
        gaps.append(f"anything that CUDA's version does not settle, as PyTorch {found.torch} {kind}")
    if found.flavour in ("rocm", "xpu"):
        gaps.append("the GPU and its driver, as the catalogue covers NVIDIA's only")
    gaps += [f"the {gpu.name}, which is not in the catalogue" for gpu in found.gpus if not gpu.capability]
    if is_cuda and found.release and found.cuda and found.capabilities and not found.compiled_for:
        is_listed = found.release.builds_for(found.is_arm).get(dotted(found.cuda))
        if found.os == "windows" or not is_listed or (found.is_jetson and not found.has_index_tag):
            gaps.append("this wheel's own list of GPUs, which `torch.cuda.get_arch_list()` prints")
    unknown = [
        f"{name} {packages[0].version}"
        for name, packages in found.packages.items()
        if found.release and packages[0].version and not _is_known(catalog, found, name)
    ]
    stated = (version for version in extraction.versions if version.role == "asker")
    unknown += dict.fromkeys(version.component for version in stated if version.component in _UNPINNED)
    return gaps + ([f"{', '.join(unknown)} (no pin on PyTorch is known)"] if unknown else [])


def _is_known(catalog: Catalog, found: Installation, name: str) -> bool:
    package = found.packages[name][0]
    if name == "torchvision" and found.release and f"{package.version}.".startswith(f"{found.release.torchvision}."):
        return True  # the common case, which spares reading the companions' file
    return any(torch_pins(catalog, found, name, package))
