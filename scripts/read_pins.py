# /// script
# requires-python = ">=3.11"
# dependencies = ["packaging", "pypi-simple", "remotezip"]
# ///
"""Write the catalogue's `companions` from the metadata of those packages' wheels: `uv run scripts/read_pins.py`.

One wheel of each release is opened, by range requests, so no wheel is downloaded whole.
"""

import email
import json
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import parse_wheel_filename
from packaging.version import Version
from pypi_simple import DistributionPackage, PyPISimple
from remotezip import RemoteZip

OUTPUT = Path(__file__).parent.parent / "cuda_errors/catalog/data/companions/pins.yaml"
# Each package with its first release that matters.
PACKAGES = {
    "torch": "1.4",
    "torchvision": "0.5",
    "torchaudio": "0.4",
    "torchtext": "0.9",
    "xformers": "0.0.16",
    "vllm": "0.2.6",
    "triton-windows": "3.0",
}
PINNED = {*PACKAGES, "triton"}
# Where the metadata says too little. torchaudio's floor is in its installation guide. torchtext's last release takes
# any later torch, but was compiled against 2.3 and imports beside no other.
CORRECTIONS = {("torchaudio", (2, 11)): "torch>=2.11", ("torchtext", (0, 18)): "torch==2.3.*"}
PLATFORMS = {"linux": ("linux", "x86_64"), "arm": ("linux", "aarch64"), "windows": ("win_amd64",), "macos": ("macosx",)}
PYTHONS = [f"3.{minor}" for minor in range(5, 30)]
LINUX = {"platform_system": "Linux", "sys_platform": "linux", "platform_machine": "x86_64", "extra": ""}


def wheels_by_version(name: str) -> dict[Version, list[DistributionPackage]]:
    with PyPISimple() as index:
        files = index.get_project_page(name).packages
    wheels = defaultdict(list)
    for file in files:
        if file.package_type == "wheel" and not file.is_yanked:
            version = parse_wheel_filename(file.filename)[1]
            if not version.is_prerelease and version >= Version(PACKAGES[name]):
                wheels[version].append(file)
    return dict(sorted(wheels.items()))


def tags(wheel: DistributionPackage) -> frozenset[Tag]:
    return parse_wheel_filename(wheel.filename)[3]


def serves(wheel: DistributionPackage, platform: str) -> bool:
    return any(
        tag.platform == "any" or all(part in tag.platform for part in PLATFORMS[platform]) for tag in tags(wheel)
    )


def takes(wheel: DistributionPackage, python: str) -> bool:
    if python not in SpecifierSet(wheel.requires_python or ""):
        return False
    minor = int(python[2:])
    return any(
        tag.interpreter[2:3] == "3"
        and (
            int(tag.interpreter[3:] or 0) <= minor if tag.abi in ("abi3", "none") else tag.interpreter == f"cp3{minor}"
        )
        for tag in tags(wheel)
    )


def release(name: str, version: Version, wheels: list[DistributionPackage]) -> str | None:
    """Pins and Pythons are those of Linux on x86-64, or of Windows for a package that has nothing else."""
    platforms = [platform for platform in PLATFORMS if any(serves(wheel, platform) for wheel in wheels)]
    chosen = [wheel for wheel in wheels if serves(wheel, "linux") or platforms == ["windows"]]
    pythons = [python for python in PYTHONS if any(takes(wheel, python) for wheel in chosen)]
    if not pythons:
        return None
    with RemoteZip(chosen[0].url, timeout=120, support_suffix_range=False) as archive:
        [path] = [path for path in archive.namelist() if path.endswith(".dist-info/METADATA") and path.count("/") == 1]
        lines = email.message_from_bytes(archive.read(path)).get_all("Requires-Dist") or []
    needs = {
        f"{need.name}{need.specifier}"
        for need in map(Requirement, lines)
        if need.name in PINNED and need.specifier
        if not need.marker or need.marker.evaluate({**LINUX, "python_version": pythons[0]})
    }
    if correction := CORRECTIONS.get((name, version.release[:2])):
        needs = {correction}
    python = f">={pythons[0]}" + ("" if pythons[-1] == PYTHONS[-1] else f",<={pythons[-1]}")
    fields = f"needs: {json.dumps(' '.join(sorted(needs)))}, python: {json.dumps(python)}"
    return f"    '{version}': {{{fields}, platforms: {' '.join(platforms)}}}"


def main() -> None:
    lines = ["# Written by scripts/read_pins.py from the wheels' own metadata. Do not edit.", "companions:"]
    for name in PACKAGES:
        with ThreadPoolExecutor(4) as pool:
            rows = [pool.submit(release, name, *item) for item in wheels_by_version(name).items()]
        lines += [f"- id: {name}", f"  checked: {datetime.now(UTC).date()}", "  releases:"]
        lines += filter(None, (row.result() for row in rows))
    OUTPUT.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
