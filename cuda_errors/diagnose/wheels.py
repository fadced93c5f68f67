"""Choose the official wheel that suits an installation with the least change."""

from dataclasses import dataclass

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import (
    PytorchRelease,
    Version,
    capability,
    cuda_can_target,
    cuda_release,
    dotted,
    is_older,
    numbers,
    pytorch_releases,
    runs_on,
)
from cuda_errors.diagnose.installation import Installation

_INDEX = "https://download.pytorch.org/whl"
# With the driver unknown, CUDA 12 is the family that the most GPUs and drivers in use can run.
_SAFEST_CUDA = 12


@dataclass(frozen=True)
class Wheel:
    release: PytorchRelease
    cuda: str

    @property
    def name(self) -> str:
        return f"PyTorch {self.release.id} for CUDA {self.cuda}"

    @property
    def architectures(self) -> list[str]:
        return self.release.builds[self.cuda]

    @property
    def install_command(self) -> str:
        return install_command(self.release, "cu" + self.cuda.replace(".", ""))


def install_command(release: PytorchRelease, build: str | None) -> str:
    # Without --force-reinstall pip keeps another build of the same release.
    command = f'pip install --force-reinstall "torch=={release.id}.*" "torchvision=={release.torchvision}.*"'
    return f"{command} --index-url {_INDEX}/{build}" if build else command


def missing_driver(catalog: Catalog, installation: Installation, cuda: Version) -> str | None:
    """The driver that this CUDA needs, if the installed one is known to be older."""
    needs = cuda_release(catalog, cuda)
    if needs is None or installation.is_jetson:
        return None
    floor = needs.driver_floor(installation.os)
    # The ceiling outranks the driver's number: NVIDIA's forward-compatibility package raises it on an old driver.
    if installation.driver_cuda:
        return floor if is_older(installation.driver_cuda, numbers(needs.id)) else None
    return floor if installation.driver and is_older(numbers(installation.driver), numbers(floor)) else None


def fitting_wheel(catalog: Catalog, installation: Installation, *, toolkit: Version = ()) -> Wheel | None:
    """A wheel with code for the GPU: if possible for the same driver and Python, and of the nearest release.

    With `toolkit`, only a wheel of that CUDA family which needs no other change.
    """
    if installation.is_jetson or installation.os == "macos" or installation.flavour in ("rocm", "xpu"):
        return None
    releases = list(pytorch_releases(catalog).items())
    current = sum(version < numbers(installation.torch)[:2] for version, _ in releases)
    options = []
    for position, (_, release) in enumerate(releases):
        for build in release.builds:
            cuda = numbers(build)
            if not _serves_gpu(catalog, installation, Wheel(release, build)):
                continue
            needs_driver = bool(missing_driver(catalog, installation, cuda))
            needs_python = bool(installation.python) and not release.takes_python(installation.python)
            if toolkit and (cuda[0] != toolkit[0] or needs_driver or needs_python):
                continue
            family = abs(cuda[0] - _SAFEST_CUDA)
            distance = abs(position - current) if installation.torch else family
            is_same = cuda == (toolkit or installation.cuda)
            order = (needs_driver, needs_python, distance, -position, not is_same, family, -cuda[1])
            options.append((order, Wheel(release, build)))
    return min(options, key=lambda option: option[0])[1] if options else None


def _serves_gpu(catalog: Catalog, installation: Installation, wheel: Wheel) -> bool:
    """A wheel whose architectures are not known is only ever kept, never moved to."""
    gpu = installation.capability
    if wheel.architectures:
        return not gpu or runs_on(wheel.architectures, gpu)
    is_installed = (wheel.release, numbers(wheel.cuda)) == (installation.release, installation.cuda)
    return (
        is_installed and not installation.compiled_for and (not gpu or cuda_can_target(catalog, installation.cuda, gpu))
    )


def recommend(catalog: Catalog, installation: Installation, wheel: Wheel) -> str:
    """Name the wheel, with whatever it needs that is not known to be there."""
    needs = []
    cuda = numbers(wheel.cuda)
    family = cuda_release(catalog, cuda)
    is_driver_known = installation.driver or installation.driver_cuda or cuda[:1] == installation.cuda[:1]
    if family and (not is_driver_known or missing_driver(catalog, installation, cuda)):
        needs.append(f"driver {family.driver_floor(installation.os)} or newer")
    if wheel.release.python and installation.python and not wheel.release.takes_python(installation.python):
        needs.append("Python {} to {}".format(*wheel.release.python))
    if not installation.capability and cuda != installation.cuda:
        built = sorted(map(capability, wheel.architectures))
        needs.append(f"a GPU of compute capability {dotted(built[0])} to {built[-1][0]}.x")
    return f"{wheel.name} fits" + (f", given {' and '.join(needs)}." if needs else ".")
