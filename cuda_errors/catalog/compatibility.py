"""Which PyTorch wheels exist, and which GPUs, drivers and Pythons each of them runs on."""

import re
from datetime import date
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct, field

from cuda_errors.catalog.files import Catalog, Entry

Version = tuple[int, ...]
_Dotted = Annotated[str, Meta(pattern=r"^\d{1,4}(\.\d{1,4}){0,2}$")]
_Minor = Annotated[str, Meta(pattern=r"^\d{1,3}\.\d{1,3}$")]
_Architecture = Annotated[str, Meta(pattern=r"^sm_\d{2,3}$")]
_Release = Annotated[str, Meta(pattern=r"^\d+(\.\d+)*(\.post\d+)?$")]
_BOUND = r"(?:[=!]=\d+(?:\.\d+)*\.\*|~=\d+(?:\.\d+)+|(?:[=!]=|[<>]=?)\d+(?:\.\d+)*(?:\.post\d+)?)"
_SPECIFIER = re.compile(rf"{_BOUND}(?:,{_BOUND})*")
_NEED = re.compile(rf"([a-z][\w-]*)({_SPECIFIER.pattern})")
_NUMBERS = re.compile(r"\d{1,9}(?:\.\d{1,9})*", re.ASCII)


class PytorchRelease(Entry, kw_only=True, frozen=True):
    id: _Minor
    checked: date
    torchvision: _Minor
    builds: dict[_Minor, list[_Architecture]]
    """By CUDA version, the architectures in the Linux x86-64 wheel; empty where they are not known."""
    arm_builds: dict[_Minor, list[_Architecture]] = field(default_factory=dict)
    """The same for Linux on ARM."""
    unconfirmed: tuple[_Minor, ...] = ()
    """Builds that PyTorch's source names but that may never have been published: checked, and never offered."""
    pypi_build: _Minor | None = None
    """The CUDA of the Linux x86-64 wheel that a plain `pip install torch` takes."""
    python: tuple[_Minor, _Minor] | None = None
    """The oldest and the newest."""
    experimental_python: _Minor | None = None
    """Accepted where it is installed, and never offered: a wheel of the set may be missing."""
    examples: tuple[str, ...] = ()

    def takes_python(self, version: Version) -> bool:
        """True also when the version or the range is not known."""
        return not (version and self.python) or numbers(self.python[0]) <= version[:2] <= numbers(self.python[1])

    def builds_for(self, is_arm: bool) -> dict[str, list[str]]:
        return self.arm_builds if is_arm else self.builds


class CudaRelease(Entry, kw_only=True, frozen=True):
    id: _Dotted
    """A version, or a major version alone for a family that shares one driver floor."""
    checked: date
    linux_driver: _Dotted
    windows_driver: _Dotted
    oldest_gpu: _Architecture
    first_supports: dict[_Minor, _Architecture] = field(default_factory=dict)
    """The versions that began a GPU generation: no earlier CUDA compiles for that architecture or a later one."""
    paired_drivers: dict[_Minor, _Dotted] = field(default_factory=dict)
    """The driver that each minor version came with. Compiling its PTX at run time needs that one."""
    examples: tuple[str, ...] = ()

    def driver_floor(self, os: str | None) -> str:
        floors = {"linux": self.linux_driver, "windows": self.windows_driver}
        return floors.get(os or "") or min(floors.values(), key=numbers)


class Architecture(Entry, kw_only=True, frozen=True):
    """What the GPUs of one compute capability need, whatever the wheel."""

    id: _Architecture
    lowest_cuda: _Minor
    lowest_driver: _Dotted
    examples: tuple[str, ...] = ()


class PackageRelease(Struct, frozen=True, forbid_unknown_fields=True):
    needs: str = ""
    """Requirements, with spaces between them: `torch==2.8.0 torchaudio==2.8.0`."""
    python: str = ""
    """A specifier: `>=3.9,<=3.13`."""
    platforms: str = "linux"
    """Which of `linux` (x86-64), `arm` (Linux), `windows` and `macos` have a wheel."""

    def __post_init__(self) -> None:
        if not all(_NEED.fullmatch(need) for need in self.needs.split()):
            raise ValueError("needs: should look like torch==2.8.0")
        if self.python and not _SPECIFIER.fullmatch(self.python):
            raise ValueError("python: should look like >=3.9,<=3.13")

    def pin(self, package: str) -> str:
        """The specifier on this package; empty if there is none."""
        return _pins(self.needs).get(package, "")


@cache
def _pins(needs: str) -> dict[str, str]:
    return dict(_NEED.findall(needs))


class Companion(Entry, kw_only=True, frozen=True):
    """A package that is built for certain releases of PyTorch, or PyTorch itself."""

    checked: date
    releases: dict[_Release, PackageRelease]


@cache
def companions(catalog: Catalog) -> dict[str, dict[str, PackageRelease]]:
    """Each package's releases, oldest first."""
    return {name: entry.releases for name, entry in catalog.entries("companions", Companion).items()}


@cache
def architectures(catalog: Catalog) -> dict[Version, Architecture]:
    return {capability(name): entry for name, entry in catalog.entries("architectures", Architecture).items()}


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


def paired_driver(catalog: Catalog, cuda: Version) -> str | None:
    family = cuda_release(catalog, cuda)
    return family.paired_drivers.get(dotted(cuda)) if family else None


def checked_on(catalog: Catalog) -> date:
    return max(release.checked for release in pytorch_releases(catalog).values())


def cuda_can_target(catalog: Catalog, cuda: Version, gpu: Version) -> bool:
    """False when no wheel built with this CUDA, on any platform, can serve the GPU."""
    release = cuda_release(catalog, cuda)
    if release and gpu < capability(release.oldest_gpu):
        return False
    if (own := architectures(catalog).get(gpu)) and is_older(cuda, numbers(own.lowest_cuda)):
        return False
    firsts = (item for entry in cuda_releases(catalog).values() for item in entry.first_supports.items())
    return not any(is_older(cuda, numbers(version)) and gpu >= capability(first) for version, first in firsts)


def runs_on(compiled: list[str], gpu: Version) -> bool:
    """A binary serves its own minor architecture and later ones of the same major."""
    return any(built[0] == gpu[0] and built <= gpu for built in map(capability, compiled))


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
