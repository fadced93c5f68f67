"""Which PyTorch wheels exist, and which GPUs, drivers and Pythons each of them runs on."""

import re
from datetime import date
from functools import cache
from typing import Annotated

from msgspec import Meta, field

from cuda_errors.catalog.files import Catalog, Entry

Version = tuple[int, ...]
_Dotted = Annotated[str, Meta(pattern=r"^\d{1,4}(\.\d{1,4}){0,2}$")]
_Minor = Annotated[str, Meta(pattern=r"^\d{1,3}\.\d{1,3}$")]
_Architecture = Annotated[str, Meta(pattern=r"^sm_\d{2,3}$")]
_NUMBERS = re.compile(r"\d{1,9}(?:\.\d{1,9})*", re.ASCII)


class PytorchRelease(Entry, kw_only=True, frozen=True):
    id: _Minor
    checked: date
    torchvision: _Minor
    builds: dict[_Minor, list[_Architecture]]
    """By CUDA version, the architectures in the Linux x86-64 wheel; empty where they are not known."""
    python: tuple[_Minor, _Minor] | None = None
    """The oldest and the newest."""
    experimental_python: _Minor | None = None
    examples: tuple[str, ...] = ()

    def takes_python(self, version: Version) -> bool:
        """True also when the range is not known."""
        if self.python is None:
            return True
        return numbers(self.python[0]) <= version[:2] <= numbers(self.experimental_python or self.python[1])


class CudaRelease(Entry, kw_only=True, frozen=True):
    id: _Dotted
    """A version, or a major version alone for a family that shares one driver floor."""
    checked: date
    linux_driver: _Dotted
    windows_driver: _Dotted
    oldest_gpu: _Architecture
    first_supports: dict[_Minor, _Architecture] = field(default_factory=dict)
    """The versions that began a GPU generation: no earlier CUDA compiles for that architecture or a later one."""
    examples: tuple[str, ...] = ()

    def driver_floor(self, os: str | None) -> str:
        floors = {"linux": self.linux_driver, "windows": self.windows_driver}
        return floors.get(os or "") or min(floors.values(), key=numbers)


@cache
def pytorch_releases(catalog: Catalog) -> dict[Version, PytorchRelease]:
    """By major and minor version, oldest first."""
    entries = catalog.entries("pytorch_releases", PytorchRelease)
    return {numbers(name): entries[name] for name in sorted(entries, key=numbers)}


@cache
def cuda_releases(catalog: Catalog) -> dict[Version, CudaRelease]:
    return {numbers(name): entry for name, entry in catalog.entries("cuda_releases", CudaRelease).items()}


def cuda_release(catalog: Catalog, cuda: Version) -> CudaRelease | None:
    releases = cuda_releases(catalog)
    return releases.get(cuda[:2]) or releases.get(cuda[:1])


def checked_on(catalog: Catalog) -> date:
    return max(release.checked for release in pytorch_releases(catalog).values())


def cuda_can_target(catalog: Catalog, cuda: Version, gpu: Version) -> bool:
    """False when no wheel built with this CUDA, on any platform, can hold code for the GPU."""
    release = cuda_release(catalog, cuda)
    if release and gpu < capability(release.oldest_gpu):
        return False
    firsts = (item for entry in cuda_releases(catalog).values() for item in entry.first_supports.items())
    return not any(cuda < numbers(version) and gpu >= capability(first) for version, first in firsts)


def runs_on(architectures: list[str], gpu: Version) -> bool:
    """A binary serves its own minor architecture and later ones of the same major."""
    return any(built[0] == gpu[0] and built <= gpu for built in map(capability, architectures))


def numbers(version: str | None) -> Version:
    """A version's leading numbers; none for None."""
    found = _NUMBERS.match(version or "")
    return tuple(map(int, found[0].split("."))) if found else ()


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def capability(architecture: str) -> Version:
    """`sm_86` and `sm_120a` are (8, 6) and (12, 0)."""
    number = numbers(architecture.rpartition("_")[2])
    return divmod(number[0], 10) if number else ()


def is_older(version: Version, floor: Version) -> bool:
    """Compared only as finely as both are stated: driver 450 may well be 450.80."""
    return version[: len(floor)] < floor[: len(version)]
