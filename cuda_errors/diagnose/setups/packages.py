"""The packages that are built for certain releases of PyTorch: which are there, and which versions go together."""

import re
from functools import cache
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import PackageRelease, Version, companions, dotted, numbers
from cuda_errors.extract import Extraction

# vLLM comes first, since it pins the others too.
COMPANIONS = ("vllm", "torchvision", "torchaudio", "torchtext", "xformers", "triton")
_RELEASED = re.compile(r"\d+\.\d+(?:\.\d+){0,2}(?:\.post\d+)?")
_EXACT = re.compile(r"==\d+\.\d+\.\d+")
_TOLD_CUDA = re.compile(r"(torchvision|torchaudio) has CUDA version[= ](\d+\.\d+)", re.IGNORECASE)
_XFORMERS_BUILT_FOR = re.compile(r"xFormers was built for:\s+PyTorch (\d+\.\d+\.\d+)\S* with CUDA (?:(\d\d)(\d\d))?")


class Package(NamedTuple):
    version: str | None
    is_official: bool = False
    cuda: Version = ()
    is_cpu: bool = False
    built_for: str | None = None
    """The torch that the package's own message names."""


def is_official(version: str | None, text: str) -> bool:
    if not version or not _RELEASED.fullmatch(version):
        return False
    return not re.search(rf"{re.escape(version)}\+(?!cu\d|cpu|rocm|xpu)\w", text)


def tag_cuda(tag: str | None) -> Version:
    """`cu121` is (12, 1)."""
    return divmod(int(tag[2:]), 10) if tag and re.fullmatch(r"cu\d{2,3}", tag) else ()


def stated_packages(name: str, text: str, extraction: Extraction) -> list[Package]:
    mentions = [found for found in extraction.versions if found.component == name and found.role == "asker"]
    tags = {found.build for found in mentions if found.build}
    tag = tags.pop() if len(tags) == 1 else None
    versions = dict.fromkeys(found.version for found in mentions)
    told = next((numbers(found[2]) for found in _TOLD_CUDA.finditer(text) if found[1].lower() == name), ())
    if name == "xformers" and (warning := _XFORMERS_BUILT_FOR.search(text)):
        cuda = (int(warning[2]), int(warning[3])) if warning[2] else ()
        return [Package(next(iter(versions), None), cuda=cuda, built_for=warning[1])]
    packages = [
        Package(version, is_official(version, text), told or tag_cuda(tag), tag == "cpu") for version in versions
    ]
    return packages or ([Package(None, cuda=told)] if told else [])


def releases_meant(catalog: Catalog, name: str, version: str) -> dict[str, PackageRelease]:
    """`2.1` means every 2.1.x."""
    releases = companions(catalog).get(name, {})
    if version in releases:
        return {version: releases[version]}
    return {full: release for full, release in releases.items() if full.startswith(f"{version}.")}


@cache
def allows(specifier: str, version: str) -> bool:
    if _EXACT.fullmatch(specifier) and version.count(".") == 2:  # nearly every pin, and many times quicker
        return specifier[2:] == version
    return SpecifierSet(specifier).contains(version)


def allows_series(specifier: str, version: str) -> bool:
    """Whatever the patch number."""
    return any(allows(specifier, f"{dotted(numbers(version)[:2])}.{patch}") for patch in range(4))


@cache
def versions_for(catalog: Catalog, name: str, torch: str, python: Version, platform: str) -> list[str]:
    """The package's wheels for this torch, oldest first; of those made for it alone, if there are any."""
    if name == "triton":
        return _tritons_for(catalog, torch, python, platform)
    fitting = {
        version: release.pin("torch")
        for version, release in companions(catalog).get(name, {}).items()
        if release.pin("torch") and allows(release.pin("torch"), torch) and has_wheel(release, python, platform)
    }
    return [version for version, pin in fitting.items() if pin.startswith("==")] or list(fitting)


def has_wheel(release: PackageRelease, python: Version, platform: str) -> bool:
    return platform in release.platforms.split() and (len(python) < 2 or allows(release.python, dotted(python)))


def triton_pin(catalog: Catalog, torch: str) -> str:
    """Here it is torch that holds the pin."""
    return next((release.pin("triton") for release in releases_meant(catalog, "torch", torch).values()), "")


def _tritons_for(catalog: Catalog, torch: str, python: Version, platform: str) -> list[str]:
    pin = triton_pin(catalog, torch)
    if platform != "windows":
        return [pin.lstrip("=~")] if pin and platform == "linux" else []
    ports = companions(catalog).get("triton-windows", {}).items()
    return [
        version for version, port in ports if pin and allows_series(pin, version) and has_wheel(port, python, platform)
    ]
