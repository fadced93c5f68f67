"""Find what is wrong with an installation. What neither the catalogue nor PyTorch's own words settle raises nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import (
    Version,
    architectures,
    capability,
    cuda_can_target,
    cuda_release,
    dotted,
    numbers,
    pytorch_releases,
)
from cuda_errors.diagnose.setups.installation import Gpu, Installation
from cuda_errors.diagnose.setups.packages import Package, allows, allows_series, releases_meant, triton_pin
from cuda_errors.diagnose.setups.results import FindingCode
from cuda_errors.diagnose.setups.support import compiled_for, driver_for_cuda, driver_for_gpu, has_code

_WANTS_CUDA = {"install.cpu_only_build", "cuda.not_available", "cuda.no_device", "checkpoint.cuda_unavailable"}
# NVIDIA's forward-compatibility package serves data-centre GPUs only.
_DESKTOP_GPUS = ("RTX", "GTX", "GT ", "TITAN", "MX")
# Earlier releases were rebuilt by others for later Pythons, so there only a failed install shows a fault.
_FIRST_UNREBUILT = (1, 12)


class Fault(NamedTuple):
    code: FindingCode
    reason: str
    packages: tuple[str, ...] = ()
    """The companions that have to be replaced."""
    is_other_cuda: bool = False
    """Their version may be right, but they were built with another CUDA."""


def find_faults(catalog: Catalog, found: Installation) -> list[Fault]:
    checks = (
        _cpu_only_build,
        _gpu_not_in_build,
        _driver_too_old,
        _torchvision_mismatch,
        _companion_mismatch,
        _python_unsupported,
        _toolkit_mismatch,
    )
    return [fault for check in checks if (fault := check(catalog, found))]


def _name(found: Installation) -> str:
    name = f"PyTorch {found.torch}" if found.torch else "this PyTorch"
    return f"{name} for CUDA {dotted(found.cuda)}" if found.cuda else name


def _cpu_only_build(catalog: Catalog, found: Installation) -> Fault | None:
    is_told = "install.cpu_only_build" in found.error_types and found.flavour is None
    wants_cuda = found.gpus or found.has_driver or found.error_types & _WANTS_CUDA
    if not (is_told or (found.flavour == "cpu" and wants_cuda)):
        return None
    name = f"PyTorch {found.torch}" if found.torch else "This PyTorch"
    gpu = next((f"the {gpu.name}" for gpu in found.gpus if gpu.name), "a GPU")
    return Fault("cpu_only_build", f"{name} is a CPU-only build, so it cannot use {gpu}.")


def _gpu_not_in_build(catalog: Catalog, found: Installation) -> Fault | None:
    for gpu in found.gpus if found.may_use_cuda else ():
        if gpu.capability and (lack := lack_of_code(catalog, found, gpu)):
            architecture = "sm_{}{}".format(*gpu.capability)
            subject = f"The {gpu.name or 'GPU'} is {architecture} (compute capability {dotted(gpu.capability)})"
            return Fault("gpu_not_in_build", f"{subject}, but {lack}.")
    return None


def lack_of_code(catalog: Catalog, found: Installation, gpu: Gpu) -> str | None:
    can_target = not found.cuda or cuda_can_target(catalog, found.cuda, gpu.capability)
    if found.compiled_for and not has_code(found, found.compiled_for, gpu.capability, found.cuda):
        return f"{_name(found)} has code only for {', '.join(found.compiled_for)}"
    if found.compiled_for and (can_target or gpu.capability in map(capability, found.compiled_for)):
        return None
    if found.is_jetson and not found.has_index_tag:
        return None
    if found.cuda and _lists_apply(found) and not found.compiled_for:
        compiled = compiled_for(catalog, found, found.release, found.cuda)
        if compiled and not has_code(found, compiled, gpu.capability, found.cuda):
            is_listed = found.release and found.release.builds_for(found.is_arm).get(dotted(found.cuda))
            subject = f"{_name(found)} has" if is_listed else f"PyTorch's builds for CUDA {dotted(found.cuda)} have"
            return f"{subject} code only for {', '.join(compiled)}" + (" on ARM" if found.is_arm else "")
    if found.cuda and not can_target:
        needs = architectures(catalog).get(gpu.capability)
        lowest = f", which needs CUDA {needs.lowest_cuda}" if needs else ""
        return f"{_name(found)} cannot serve it: that CUDA cannot compile for this GPU{lowest}"
    if found.release and not found.cuda and (builds := found.release.builds_for(found.is_arm)):
        lacking = [build for build in builds if _lacks(catalog, found, numbers(build), gpu.capability)]
        if len(lacking) == len(builds):
            return f"no official build of PyTorch {found.release.id} has code for it"
        if found.release.pypi_build in lacking and found.platform == "linux" and _is_seen_to_fail(found):
            usual = f"the usual build of PyTorch {found.release.id}, for CUDA {found.release.pypi_build},"
            return f"{usual} has no code for it"
    return "PyTorch says that this build has no code for it" if found.is_gpu_refused else None


def _is_seen_to_fail(found: Installation) -> bool:
    return "cuda.no_kernel_image" in found.error_types


def _lists_apply(found: Installation) -> bool:
    """The catalogue's lists are those of its releases on Linux. For others they count only when the error agrees."""
    return (found.release is not None and found.os != "windows") or _is_seen_to_fail(found)


def _lacks(catalog: Catalog, found: Installation, cuda: Version, gpu: Version) -> bool:
    compiled = compiled_for(catalog, found, found.release, cuda) if _lists_apply(found) else []
    return not cuda_can_target(catalog, cuda, gpu) or bool(compiled and not has_code(found, compiled, gpu, cuda))


def _driver_too_old(catalog: Catalog, found: Installation) -> Fault | None:
    if not found.has_driver or found.flavour in ("rocm", "xpu"):
        return None
    is_told = "cuda.driver_too_old" in found.error_types
    has_failed = is_told or "cuda.ptx_jit_failed" in found.error_types
    is_desktop = any((gpu.name or "").startswith(_DESKTOP_GPUS) for gpu in found.gpus)
    if found.cuda_works and not has_failed and not is_desktop:
        return None
    driver = f"Driver {found.driver}" if found.driver else "The driver"
    driver += f", which supports CUDA up to {dotted(found.driver_cuda)}," if found.driver_cuda else ""
    for gpu in found.gpus:
        if floor := driver_for_gpu(catalog, found, gpu.capability):
            return Fault("driver_too_old", f"{driver} is too old for the {gpu.name or 'GPU'}, which needs {floor}.")
    if not found.may_use_cuda:
        return None
    if driver_for_cuda(catalog, found, found.cuda):
        reason = f"{driver} is too old for CUDA {dotted(found.cuda)}, which this PyTorch was built with."
        return Fault("driver_too_old", reason)
    builds = found.release.builds if found.release and not found.cuda else {}
    if builds and all(driver_for_cuda(catalog, found, numbers(build)) for build in builds):
        return Fault("driver_too_old", f"{driver} is too old for every official CUDA build of PyTorch {found.torch}.")
    usual = found.release.pypi_build if found.release and builds and found.platform == "linux" else None
    if (
        usual
        and (is_told or "cuda.not_available" in found.error_types)
        and driver_for_cuda(catalog, found, numbers(usual))
    ):
        return Fault(
            "driver_too_old", f"{driver} is too old for CUDA {usual}, the usual build of PyTorch {found.torch}."
        )
    if is_told and not found.is_jetson and not cuda_release(catalog, found.cuda):
        return Fault("driver_too_old", f"{driver} is older than this program's CUDA needs.")
    return None


def _torchvision_mismatch(catalog: Catalog, found: Installation) -> Fault | None:
    visions = found.packages.get("torchvision", [])
    releases = list(pytorch_releases(catalog).values())
    partners = {numbers(release.torchvision): release for release in reversed(releases)}
    made_for = [partners.get(numbers(vision.version)[:2]) if vision.is_official else None for vision in visions]
    # The newest torchvision also serves later releases of PyTorch, so it is taken to serve an unlisted one.
    is_later = found.is_official and numbers(found.torch)[:2] > numbers(releases[-1].id)
    release = found.release or (releases[-1] if is_later else None)
    if release and made_for and made_for[0] and all(one and one.torchvision != release.torchvision for one in made_for):
        reason = (
            f"torchvision {visions[0].version} was made for PyTorch {made_for[0].id}; "
            f"PyTorch {found.torch} needs torchvision {release.torchvision}{'' if found.release else ' or later'}."
        )
        return Fault("torchvision_mismatch", reason, ("torchvision",))
    clash = _cuda_clash(found, "torchvision")
    if found.cuda and visions and visions[0].is_cpu:
        clash = f"torchvision is a CPU-only build, so its operators fail on the tensors of {_name(found)}."
    if found.flavour == "cpu" and visions and visions[0].cuda and "install.torchvision_mismatch" in found.error_types:
        clash = (
            f"torchvision was built with CUDA {dotted(visions[0].cuda)} and does not load beside a CPU-only PyTorch."
        )
    return Fault("torchvision_mismatch", clash, ("torchvision",), is_other_cuda=True) if clash else None


def _cuda_clash(found: Installation, name: str) -> str | None:
    cuda = next((package.cuda for package in found.packages.get(name, ())), ())
    # torchaudio refuses to import beside another minor version; the others mind the major alone.
    is_strict = name == "torchaudio" or "build.cuda_version_mismatch" in found.error_types
    if not (cuda and found.cuda) or (cuda == found.cuda if is_strict else cuda[0] == found.cuda[0]):
        return None
    return (
        f"{name} was built with CUDA {dotted(cuda)} and PyTorch with CUDA {dotted(found.cuda)}; "
        "both must come from the same index."
    )


def _companion_mismatch(catalog: Catalog, found: Installation) -> Fault | None:
    names = [name for name in found.packages if name != "torchvision"]
    broken = {name: pin for name in names if (pin := _broken_pin(catalog, found, name))}
    clashes = {name: clash for name in names if name not in broken and (clash := _cuda_clash(found, name))}
    reasons = [f"PyTorch {found.torch} is installed, but {', and '.join(broken.values())}."] if broken else []
    reason = " ".join([*reasons, *clashes.values()])
    return Fault("companion_mismatch", reason, (*broken, *clashes), bool(clashes)) if reason else None


def _broken_pin(catalog: Catalog, found: Installation, name: str) -> str | None:
    """Only when every stated version of the package is known not to fit."""
    packages = found.packages[name]
    if not found.torch or not all(pins := [list(torch_pins(catalog, found, name, package)) for package in packages]):
        return None
    if name == "triton":
        fits = any(allows_series(pins[0][0], package.version or "") for package in packages)
        return None if fits else f"it needs triton{pins[0][0]}, not {packages[0].version}"
    # Another patch release mostly works, so it is not held against a job that failed over something else.
    is_exact = len(numbers(found.torch)) > 2 and all(error.startswith("install.") for error in found.error_types)
    is_exact &= not found.is_amd and found.flavour != "rocm"  # AMD's own sets mix them
    fits = any(
        (allows if is_exact else allows_series)(pin, dotted(numbers(found.torch))) for own in pins for pin in own
    )
    return None if fits else f"{' '.join(filter(None, (name, packages[0].version)))} needs torch{pins[0][-1]}"


def torch_pins(catalog: Catalog, found: Installation, name: str, package: Package) -> Iterator[str]:
    """What ties the package to torch; nothing where that is not known."""
    if package.built_for:
        yield f"=={package.built_for}"
    # On other hardware, all but PyTorch's own libraries are built from source, with other pins.
    is_published = name.startswith("torch") or (found.may_use_cuda and not found.is_jetson)
    if not (found.torch and found.is_official and package.version and package.is_official and is_published):
        return
    if name == "triton":
        yield from filter(None, [triton_pin(catalog, found.torch)] if len(numbers(package.version)) > 1 else [])
    else:
        yield from filter(None, (own.pin("torch") for own in releases_meant(catalog, name, package.version).values()))


def _python_unsupported(catalog: Catalog, found: Installation) -> Fault | None:
    release = found.release
    if not release or not release.python or len(found.python) < 2 or release.takes_python(found.python):
        return None
    is_rebuilt = numbers(release.id) < _FIRST_UNREBUILT and "install.no_distribution" not in found.error_types
    if is_rebuilt or found.python == numbers(release.experimental_python):
        return None
    oldest, newest = release.python
    reason = f"PyTorch {release.id} supports Python {oldest} to {newest}, not {dotted(found.python)}."
    return Fault("python_unsupported", reason)


def _toolkit_mismatch(catalog: Catalog, found: Installation) -> Fault | None:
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
    return Fault("toolkit_mismatch", reason)
