"""Choose the official wheel, and its companions, that suit an installation with the least change."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import (
    PytorchRelease,
    Version,
    companions,
    cuda_can_target,
    dotted,
    numbers,
    pytorch_releases,
    runs_on,
)
from cuda_errors.diagnose.setups.installation import Installation
from cuda_errors.diagnose.setups.packages import COMPANIONS, allows, has_wheel, releases_meant, versions_for
from cuda_errors.diagnose.setups.support import missing_driver, paired_driver_lacking

# With the driver unknown, CUDA 12 is the family that the most GPUs and drivers in use can run.
_SAFEST_CUDA = 12
# From this CUDA on, PyTorch's index has no torchaudio, and only the newest releases of the companions are built.
NEWEST_COMPANIONS_CUDA = (13, 2)


@dataclass(frozen=True)
class Wheel:
    release: PytorchRelease
    cuda: Version
    """Empty for a build that is not chosen by its CUDA: the CPU one, or whichever PyPI gives."""
    is_installed: bool
    """It is the release and build that is there."""
    pins: dict[str, str] = field(default_factory=dict)
    """Exact versions of torch and its companions; empty where any patch release will do."""
    left_out: tuple[str, ...] = ()
    """The companions that have no wheel for it."""

    @property
    def name(self) -> str:
        name = f"PyTorch {self.pins.get('torch', self.release.id)}"
        return f"{name} for CUDA {dotted(self.cuda)}" if self.cuda else name


@dataclass(frozen=True)
class Wish:
    """What is asked of the wheel, beyond suiting the machine."""

    packages: tuple[str, ...] = ()
    """Companions that must have an exact version, whether or not one is stated."""
    needs_cuda: bool = False
    replaces: bool = False
    """The installed build has failed, whatever the catalogue says of it."""
    toolkit: Version = ()
    """Only a wheel of this CUDA family, which needs no other change."""


def fitting_wheel(catalog: Catalog, found: Installation, wish: Wish) -> Wheel | None:
    """A wheel with code for the GPUs: if possible for the same driver, Python and companions, and the nearest."""
    releases = list(pytorch_releases(catalog).values())
    current = sum(numbers(release.id) < numbers(found.torch)[:2] for release in releases)
    lifetimes = Counter(numbers(build) for release in releases for build in release.builds)
    options = []
    for position, release in enumerate(releases):
        usual = found.cuda or (numbers(release.pypi_build) if found.flavour is None and found.torch else ())
        for wheel in _wheels(catalog, found, release, wish):
            cuda = wheel.cuda
            needs_driver = numbers(missing_driver(catalog, found, cuda)) > numbers(missing_driver(catalog, found, ()))
            needs_python = not release.takes_python(found.python)
            if wish.toolkit and (cuda[:1] != wish.toolkit[:1] or needs_driver or needs_python):
                continue
            family = abs(cuda[0] - (found.cuda or (_SAFEST_CUDA,))[0]) if cuda else 0
            # Few other projects publish wheels for an index that served one release.
            is_passing = lifetimes[cuda] == 1
            doubt = (is_passing, 0 if found.has_driver and not found.cuda else family)
            order = (
                needs_driver,
                needs_python,
                len(wheel.left_out),
                not _keeps(found, wheel, "vllm"),
                (abs(position - current),) if found.torch else doubt,
                -position,
                not _keeps(found, wheel, "torch"),
                [-part for part in numbers(wheel.pins.get("torch"))],
                cuda != (wish.toolkit or usual),
                family if found.torch else 0,
                bool(paired_driver_lacking(catalog, found, cuda)),
                is_passing,
                [-part for part in cuda],
            )
            options.append((order, wheel))
    return min(options, key=lambda option: option[0])[1] if options else None


def _keeps(found: Installation, wheel: Wheel, name: str) -> bool:
    stated = [found.torch] if name == "torch" else [package.version for package in found.packages.get(name, ())]
    return wheel.pins.get(name) in stated


def _wheels(catalog: Catalog, found: Installation, release: PytorchRelease, wish: Wish) -> Iterator[Wheel]:
    names = [name for name in COMPANIONS if name in (*found.packages, *wish.packages, "torchvision")]
    for cuda in _builds(catalog, found, release, wish):
        is_installed = release is found.release and not wish.replaces
        is_installed &= cuda in ((), found.cuda or numbers(release.pypi_build))
        if not (is_installed or cuda or release.python):
            continue
        versions = releases_meant(catalog, "torch", release.id) if len(names) > 1 or wish.packages else {}
        if not versions:
            yield Wheel(release, cuda, is_installed)
        for torch in versions:
            keeps = is_installed and f"{torch}.".startswith(f"{found.torch}.")
            pins = _companions(catalog, found, names, torch, cuda, release, keeps)
            left_out = tuple(name for name in names if name not in pins and name != "triton")
            yield Wheel(release, cuda, keeps, {"torch": torch, **pins}, left_out)


def _builds(catalog: Catalog, found: Installation, release: PytorchRelease, wish: Wish) -> Iterator[Version]:
    is_current = release is found.release and not wish.replaces
    if found.is_vendors:
        yield from [()] if is_current else []
    elif found.os == "macos" or not (wish.needs_cuda or found.cuda or found.gpus or found.has_driver):
        yield ()
    else:
        # A build whose architectures or existence are not known is only ever kept, never moved to.
        yield from [found.cuda] if is_current and found.cuda else []
        for build, compiled in release.builds_for(found.is_arm).items():
            cuda = numbers(build)
            serves = all(runs_on(compiled, gpu) and cuda_can_target(catalog, cuda, gpu) for gpu in found.capabilities)
            is_refused = wish.replaces and release is found.release and cuda == found.cuda
            if compiled and serves and build not in release.unconfirmed and not is_refused:
                yield cuda


def _companions(
    catalog: Catalog,
    found: Installation,
    names: list[str],
    torch: str,
    cuda: Version,
    release: PytorchRelease,
    keeps_torch: bool,
) -> dict[str, str]:
    pins: dict[str, str] = {}
    usual = numbers(release.pypi_build)
    python = found.python if release.takes_python(found.python) else ()
    for name in names:
        known = companions(catalog).get(name, {})
        required = companions(catalog)["vllm"][pins["vllm"]].pin(name) if "vllm" in pins else ""
        fitting = versions_for(catalog, name, torch, python, found.platform)
        if required and name != "triton":
            fitting = [
                version
                for version, own in known.items()
                if allows(required, version) and has_wheel(own, python, found.platform)
            ]
        stated = [package.version for package in found.packages.get(name, ()) if package.version in fitting]
        if name == "vllm" and cuda and cuda[:1] != usual[:1] and not (stated and keeps_torch):
            continue  # PyPI's vLLM is built with the CUDA of PyPI's torch
        if not fitting:
            continue
        # A release that takes any later torch was built only for the CUDA versions of its own day.
        if name != "triton" and not required and not known[fitting[0]].pin("torch").startswith("=="):
            pins[name] = fitting[-1] if (cuda or usual) >= NEWEST_COMPANIONS_CUDA else fitting[0]
        else:
            pins[name] = stated[0] if stated else fitting[-1]
    return pins
