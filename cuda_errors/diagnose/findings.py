"""Check an installation against the compatibility catalogue. An unknown combination raises nothing."""

from collections.abc import Callable

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import (
    capability,
    cuda_can_target,
    cuda_release,
    dotted,
    numbers,
    pytorch_releases,
    runs_on,
)
from cuda_errors.diagnose.installation import Installation, is_released
from cuda_errors.diagnose.setups.results import Finding, FindingCode
from cuda_errors.diagnose.wheels import fitting_wheel, install_command, missing_driver, recommend

_WANTS_CUDA = {"install.cpu_only_build", "cuda.not_available", "cuda.no_device", "checkpoint.cuda_unavailable"}
# NVIDIA's forward-compatibility package serves data-centre GPUs only.
_DESKTOP_GPUS = ("RTX", "GTX", "GT ", "TITAN", "MX")


def check_installation(catalog: Catalog, installation: Installation) -> list[Finding]:
    checks: tuple[Callable[[Catalog, Installation], Finding | None], ...] = (
        _cpu_only_build,
        _gpu_not_in_build,
        _driver_too_old,
        _torchvision_mismatch,
        _python_unsupported,
        _toolkit_mismatch,
    )
    return [finding for check in checks if (finding := check(catalog, installation))]


def _finding(code: FindingCode, reason: str, remedy: str | None = None, command: str | None = None) -> Finding:
    message = " ".join(part for part in (reason, remedy, command and f"Install it with: {command}") if part)
    return Finding(code=code, message=message, reason=reason, remedy=remedy, install_command=command)


def _with_wheel(catalog: Catalog, found: Installation, code: FindingCode, reason: str) -> Finding:
    if wheel := fitting_wheel(catalog, found):
        return _finding(code, reason, recommend(catalog, found, wheel), wheel.install_command)
    if found.is_jetson:
        return _finding(code, reason, "A Jetson needs NVIDIA's own PyTorch wheel for its JetPack release.")
    return _finding(code, reason, "No wheel that the catalogue lists fits.")


def _name(found: Installation) -> str:
    name = f"PyTorch {found.torch}" if found.torch else "This PyTorch"
    return f"{name} for CUDA {dotted(found.cuda)}" if found.cuda else name


def _cpu_only_build(catalog: Catalog, found: Installation) -> Finding | None:
    is_told = "install.cpu_only_build" in found.error_types and found.flavour is None
    wants_cuda = found.gpu or found.driver or found.driver_cuda or found.error_types & _WANTS_CUDA
    if not (is_told or (found.flavour == "cpu" and wants_cuda)):
        return None
    reason = f"{_name(found)} is a CPU-only build, so it cannot use {f'the {found.gpu}' if found.gpu else 'a GPU'}."
    if found.os == "macos":
        return _finding("cpu_only_build", reason, 'There is no CUDA for macOS: use the device "mps" or "cpu".')
    return _with_wheel(catalog, found, "cpu_only_build", reason)


def _gpu_not_in_build(catalog: Catalog, found: Installation) -> Finding | None:
    if not found.capability or found.flavour not in (None, "cuda") or not (lack := _lack_of_code(catalog, found)):
        return None
    architecture = "sm_{}{}".format(*found.capability)
    gpu = f"The {found.gpu or 'GPU'} is {architecture} (compute capability {dotted(found.capability)})"
    return _with_wheel(catalog, found, "gpu_not_in_build", f"{gpu}, but {lack}.")


def _lack_of_code(catalog: Catalog, found: Installation) -> str | None:
    if found.compiled_for:
        exact = found.capability in map(capability, found.compiled_for)
        if exact or (runs_on(found.compiled_for, found.capability) and not found.is_jetson):
            return None
        return f"{_name(found).replace('This', 'this')} has code only for {', '.join(found.compiled_for)}"
    if found.release is None or found.is_jetson:
        return None
    builds = found.release.builds
    if not found.cuda:
        lacks = all(_lacks(catalog, found, cuda, architectures) for cuda, architectures in builds.items())
        return f"no official build of PyTorch {found.release.id} has code for it" if lacks else None
    architectures = builds.get(dotted(found.cuda))
    if architectures is None or not _lacks(catalog, found, dotted(found.cuda), architectures):
        return None
    if architectures and _lists_apply(found):
        return f"{_name(found)} has code only for {', '.join(architectures)}"
    return f"{_name(found)} has no code for it: that CUDA cannot compile for this GPU"


def _lists_apply(found: Installation) -> bool:
    """The catalogue's lists are those of Linux on x86-64. Elsewhere they count only when the error agrees."""
    return (found.os != "windows" and not found.is_arm) or "cuda.no_kernel_image" in found.error_types


def _lacks(catalog: Catalog, found: Installation, cuda: str, architectures: list[str]) -> bool:
    if architectures and _lists_apply(found):
        return not runs_on(architectures, found.capability)
    return not cuda_can_target(catalog, numbers(cuda), found.capability)


def _driver_too_old(catalog: Catalog, found: Installation) -> Finding | None:
    if found.flavour not in (None, "cuda") or not (found.driver or found.driver_cuda):
        return None
    is_told = "cuda.driver_too_old" in found.error_types
    if found.cuda_works and not is_told and not (found.gpu or "").startswith(_DESKTOP_GPUS):
        return None
    driver = f"Driver {found.driver}" if found.driver else "The driver"
    driver += f", which supports CUDA up to {dotted(found.driver_cuda)}," if found.driver_cuda else ""
    if floor := missing_driver(catalog, found, found.cuda):
        reason = f"{driver} is too old for CUDA {dotted(found.cuda)}, which this PyTorch was built with."
        update = f"Update the driver to {floor} or newer"
    elif is_told and not found.is_jetson and not cuda_release(catalog, found.cuda):
        reason, update = f"{driver} is older than this program's CUDA needs.", "Update the driver"
    else:
        return None
    wheel = fitting_wheel(catalog, found)
    if wheel is None or missing_driver(catalog, found, numbers(wheel.cuda)):
        return _finding("driver_too_old", reason, f"{update}.")
    remedy = f"{update}, or keep it: {recommend(catalog, found, wheel)}"
    return _finding("driver_too_old", reason, remedy, wheel.install_command)


def _torchvision_mismatch(catalog: Catalog, found: Installation) -> Finding | None:
    partners = {numbers(release.torchvision): release for release in pytorch_releases(catalog).values()}
    made_for = [partners.get(numbers(version)[:2]) if is_released(version) else None for version in found.torchvisions]
    is_clash = all(release and release != found.release for release in made_for)
    if found.release and made_for and made_for[0] and is_clash:
        reason = (
            f"torchvision {found.torchvisions[0]} was made for PyTorch {made_for[0].id}; "
            f"PyTorch {found.torch} needs torchvision {found.release.torchvision}."
        )
    elif found.cuda and found.torchvision_cuda and _cuda_builds_clash(found):
        reason = (
            f"torchvision was built with CUDA {dotted(found.torchvision_cuda)} and PyTorch with "
            f"CUDA {dotted(found.cuda)}; both must come from the same index."
        )
    else:
        return None
    return _with_same_kind(catalog, found, "torchvision_mismatch", reason)


def _cuda_builds_clash(found: Installation) -> bool:
    """Recent torchvision minds the major version alone."""
    is_told = "build.cuda_version_mismatch" in found.error_types
    return found.cuda[0] != found.torchvision_cuda[0] or (is_told and found.cuda != found.torchvision_cuda)


def _python_unsupported(catalog: Catalog, found: Installation) -> Finding | None:
    release = found.release
    if not release or not release.python or len(found.python) < 2 or release.takes_python(found.python):
        return None
    oldest, newest = release.python
    reason = f"PyTorch {release.id} supports Python {oldest} to {newest}, not {dotted(found.python)}."
    return _with_same_kind(catalog, found, "python_unsupported", reason)


def _with_same_kind(catalog: Catalog, found: Installation, code: FindingCode, reason: str) -> Finding:
    """Offer a CUDA wheel only to someone who is known to use CUDA."""
    if found.flavour in ("rocm", "xpu") or found.is_jetson:
        return _finding(code, reason, "Install a matching set from the index that your PyTorch came from.")
    if found.cuda or found.gpu or found.driver:
        return _with_wheel(catalog, found, code, reason)
    usable = [
        release
        for release in pytorch_releases(catalog).values()
        if not found.python or release is found.release or release.python
        if not found.python or release.takes_python(found.python)
    ]
    if not usable:
        return _finding(code, reason, "No release that the catalogue lists fits: change Python.")
    release = next((release for release in usable if numbers(release.id) >= numbers(found.torch)[:2]), usable[-1])
    command = install_command(release, "cpu" if found.flavour == "cpu" and found.os != "macos" else None)
    return _finding(code, reason, f"PyTorch {release.id} with torchvision {release.torchvision} fits.", command)


def _toolkit_mismatch(catalog: Catalog, found: Installation) -> Finding | None:
    if not (found.is_compiling and found.cuda and found.toolkit) or found.toolkit == found.cuda[: len(found.toolkit)]:
        return None
    # PyTorch only warns about another minor version, so that counts only when the build has failed over it.
    is_told = "build.cuda_version_mismatch" in found.error_types or (
        "build.unsupported_arch" in found.error_types and found.toolkit < found.cuda
    )
    if found.toolkit[0] == found.cuda[0] and not is_told:
        return None
    reason = (
        f"An extension is being compiled with the CUDA {dotted(found.toolkit)} toolkit (nvcc), "
        f"but PyTorch was built with CUDA {dotted(found.cuda)}."
    )
    remedy = f"Install the CUDA {dotted(found.cuda)} toolkit and point CUDA_HOME at it"
    wheel = fitting_wheel(catalog, found, toolkit=found.toolkit)
    if wheel is None or (found.toolkit[0] == found.cuda[0] and numbers(wheel.cuda) != found.toolkit):
        return _finding("toolkit_mismatch", reason, f"{remedy}.")
    remedy += f", or keep yours: {recommend(catalog, found, wheel)}"
    return _finding("toolkit_mismatch", reason, remedy, wheel.install_command)
