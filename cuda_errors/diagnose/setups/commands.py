"""Write the one command that installs a wheel with its companions, for the installer that the text shows."""

import re
from dataclasses import dataclass

from cuda_errors.catalog.compatibility import dotted, numbers
from cuda_errors.diagnose.setups.installation import Installation
from cuda_errors.diagnose.setups.wheels import NEWEST_COMPANIONS_CUDA, Wheel

_INDEX = "https://download.pytorch.org/whl"
# Only a plain path goes from the text into a command.
_INTERPRETER = re.compile(r"Python executable: ((?:/|[A-Za-z]:\\)[\w./\\ +@-]{1,90}python[\w.]{0,9})\s*$", re.MULTILINE)
_UV = re.compile(
    r"\buv (?:pip|run|sync|add|venv)\b|[/\\]uv[/\\](?:python|archive|tools)|Installer: uv\b|\b(?i:using) uv\b"
)
_UV_PROJECT = re.compile(r"\buv (?:run|sync|add)\b|\buv\.lock\b")
_CONDA = re.compile(
    r"^(?:\[conda\])?[ \t]*pytorch[ =]+\d[\w.]+[ =]+(?:py3|cpu|cuda|gpu)"
    r"|\b(?:conda|mamba) install[^\n]{0,80}\bpytorch(?![\w-])|Installer: conda\b",
    re.MULTILINE,
)
# PyTorch's conda channel has these builds, and ended with them.
_CONDA_BUILDS = {"2.0": "11.7 11.8", "2.1": "11.8 12.1", "2.2": "11.8 12.1", "2.3": "11.8 12.1"}
_CONDA_BUILDS |= dict.fromkeys(("2.4", "2.5"), "11.8 12.1 12.4")
_ON_THE_INDEX = {"torch", "torchvision", "torchaudio"}


@dataclass(frozen=True)
class Installer:
    name: str
    """`pip`, `uv`, `conda` or `comfyui`."""
    python: str | None = None
    is_project: bool = False
    """uv will put back what its lock file says."""
    has_cpuonly: bool = False

    @property
    def packages(self) -> tuple[str, ...]:
        """What is there without being stated: ComfyUI comes with torchaudio."""
        return ("torchaudio",) if self.name == "comfyui" else ()


def installer_of(text: str) -> Installer:
    path = _INTERPRETER.search(text)
    python = path and (f'"{path[1]}"' if " " in path[1] else path[1])
    if "python_embeded" in text:
        return Installer("comfyui", python if python and "python_embeded" in python else r".\python_embeded\python.exe")
    if _UV.search(text):
        return Installer("uv", python, is_project=bool(_UV_PROJECT.search(text)))
    # A path inside a conda environment says nothing: most people fill those with pip.
    return Installer("conda" if _CONDA.search(text) else "pip", python, has_cpuonly="cpuonly" in text)


def install_command(installer: Installer, found: Installation, wheel: Wheel, *, force: bool) -> str:
    """`force` replaces a package whose version is right and whose build is not, which pip would keep."""
    pins = wheel.pins or {"torch": f"{wheel.release.id}.*", "torchvision": f"{wheel.release.torchvision}.*"}
    if installer.name == "conda" and (command := _conda_command(installer, found, wheel, pins)):
        return command
    if "vllm" in pins:
        pins = {"vllm": pins["vllm"], "torch": pins["torch"]} | {n: v for n, v in pins.items() if n in found.packages}
    if "triton" in pins and found.os == "windows":
        pins = {name.replace("triton", "triton-windows"): version for name, version in pins.items()}
    elif not wheel.is_installed:  # a new torch brings its own
        pins = {name: version for name, version in pins.items() if name != "triton"}
    wanted = " ".join(f'"{name}=={pin}"' if "*" in pin else f"{name}=={pin}" for name, pin in pins.items())
    is_cpu = found.flavour == "cpu" and found.os != "macos"
    build = "cu{}{}".format(*wheel.cuda) if wheel.cuda else "cpu" if is_cpu else None
    needs_pypi = not _ON_THE_INDEX.issuperset(pins) or ("torchaudio" in pins and wheel.cuda >= NEWEST_COMPANIONS_CUDA)
    source = f"--{'extra-' if needs_pypi else ''}index-url {_INDEX}/{build}" if build else ""
    if installer.name == "uv":
        # With an extra index, uv looks no further for any package that is on it.
        source = f"--torch-backend={build}" if build and needs_pypi else source
        words = ["uv pip install", installer.python and f"--python {installer.python}", force and "--reinstall"]
    else:
        pip = f"{installer.python} -m pip" if installer.python else "pip"
        words = [f"{pip} install", force and "--force-reinstall"]
        if installer.name == "conda" and found.torch and not wheel.is_installed:
            words.insert(0, f"conda remove --force pytorch{' torchvision' * ('torchvision' in found.packages)} &&")
    return " ".join(word for word in (*words, wanted, source) if isinstance(word, str) and word)


def _conda_command(installer: Installer, found: Installation, wheel: Wheel, pins: dict[str, str]) -> str | None:
    cuda = dotted(wheel.cuda)
    has_builds = not cuda or cuda in _CONDA_BUILDS.get(wheel.release.id, "").split()
    if wheel.release.id not in _CONDA_BUILDS or not has_builds or found.is_arm or not _ON_THE_INDEX.issuperset(pins):
        return None
    if found.python and found.python > numbers("3.12"):
        return None
    # Without the build string, conda may keep the CPU build.
    build, tag = (f"=*cuda{cuda}*", f"=*cu{cuda.replace('.', '')}") if cuda else ("", "")
    others = " ".join(f'"{name}={pin}{tag}"' for name, pin in pins.items() if name != "torch")
    command = f'conda install "pytorch={pins["torch"]}{build}" {others}'
    command += f" pytorch-cuda={cuda} -c pytorch -c nvidia" if cuda else " -c pytorch"
    return f"conda remove --force cpuonly && {command}" if cuda and installer.has_cpuonly else command
