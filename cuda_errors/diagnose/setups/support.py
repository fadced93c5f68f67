"""Whether a build has code for a GPU, and whether a driver is new enough for both."""

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import (
    PytorchRelease,
    Version,
    architectures,
    capability,
    cuda_release,
    dotted,
    is_older,
    numbers,
    paired_driver,
    pytorch_releases,
    runs_on,
)
from cuda_errors.diagnose.setups.installation import Installation

# From this CUDA on, code for ARM servers also runs on a Jetson.
_JETSON_UNIFIED = (13, 2)


def compiled_for(catalog: Catalog, found: Installation, release: PytorchRelease | None, cuda: Version) -> list[str]:
    """The build's architectures; if it is not listed, those of any release's build with the same CUDA."""
    if release and (own := release.builds_for(found.is_arm).get(dotted(cuda))):
        return own
    others = (other.builds_for(found.is_arm).get(dotted(cuda), ()) for other in pytorch_releases(catalog).values())
    return sorted({name for names in others for name in names}, key=capability)


def has_code(found: Installation, compiled: list[str], gpu: Version, cuda: Version) -> bool:
    if found.is_jetson and cuda < _JETSON_UNIFIED:
        return gpu in map(capability, compiled)
    return runs_on(compiled, gpu)


def driver_for_cuda(catalog: Catalog, found: Installation, cuda: Version) -> str | None:
    """The driver that this CUDA needs, if the installed one is known to be older."""
    needs = cuda_release(catalog, cuda)
    if needs is None or found.is_jetson:
        return None
    if "cuda.ptx_jit_failed" in found.error_types and (paired := paired_driver_lacking(catalog, found, cuda)):
        return paired
    floor = needs.driver_floor(found.os)
    # The ceiling outranks the driver's number: NVIDIA's forward-compatibility package raises it on an old driver.
    if found.driver_cuda:
        return floor if is_older(found.driver_cuda, numbers(needs.id)) else None
    return floor if found.driver and is_older(numbers(found.driver), numbers(floor)) else None


def paired_driver_lacking(catalog: Catalog, found: Installation, cuda: Version) -> str | None:
    """The driver that came with this CUDA, if the installed one is older. Only PTX compiled at run time needs it."""
    paired = paired_driver(catalog, cuda)
    if found.driver_cuda:
        return paired if is_older(found.driver_cuda, cuda) else None
    return paired if paired and found.driver and is_older(numbers(found.driver), numbers(paired)) else None


def driver_for_gpu(catalog: Catalog, found: Installation, gpu: Version) -> str | None:
    """The first driver that knows this GPU, if the installed one is known to be older."""
    needs = architectures(catalog).get(gpu)
    if needs is None or found.is_jetson:
        return None
    if found.driver:
        is_old = is_older(numbers(found.driver), numbers(needs.lowest_driver))
    else:
        is_old = bool(found.driver_cuda) and is_older(found.driver_cuda, numbers(needs.lowest_cuda))
    return needs.lowest_driver if is_old else None


def missing_driver(catalog: Catalog, found: Installation, cuda: Version) -> str | None:
    """The driver that this CUDA and the GPUs need, if the installed one is known to be older."""
    floors = [
        driver_for_cuda(catalog, found, cuda),
        *(driver_for_gpu(catalog, found, gpu) for gpu in found.capabilities),
    ]
    return max(filter(None, floors), key=numbers, default=None)


def lowest_driver(catalog: Catalog, found: Installation, cuda: Version) -> str | None:
    """The driver that this CUDA and the GPUs need, whichever is installed."""
    family, known = cuda_release(catalog, cuda), architectures(catalog)
    floors = [known[gpu].lowest_driver for gpu in found.capabilities if gpu in known]
    return max(floors + ([family.driver_floor(found.os)] if family else []), key=numbers, default=None)
