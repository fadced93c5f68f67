"""Run by the Python that `doctor` inspects, 3.8 or later, so it uses the standard library alone.

Versions are read from files and printed first: importing torch may fail, crash or hang.
"""

import sys

# `python -c` puts the working folder on the path, where a stray torch.py would be taken for the package.
sys.path[:] = [entry for entry in sys.path if entry]

import importlib  # noqa: E402
import importlib.metadata  # noqa: E402
import importlib.util  # noqa: E402
import platform  # noqa: E402
import re  # noqa: E402
from pathlib import Path  # noqa: E402

OTHERS = re.compile(r"torchtext|xformers|vllm|triton(-windows)?|flash-attn|numpy")


def built_with(package: str) -> "dict[str, str]":
    """What its version.py says, which names the CUDA even where the metadata does not."""
    spec = importlib.util.find_spec(package)
    path = Path(spec.origin).with_name("version.py") if spec and spec.origin else None
    text = path.read_text(errors="replace") if path and path.is_file() else ""
    return dict(re.findall(r"""^(__version__|cuda|hip)\b[^=\n]*= *['"]([\w.+-]+)['"]""", text, re.MULTILINE))


def installer(torch: "importlib.metadata.Distribution | None") -> str:
    if any(Path(sys.prefix, "conda-meta").glob("pytorch-[0-9]*.json")):
        return "conda"
    if torch:
        return "uv" if (torch.read_text("INSTALLER") or "").strip() == "uv" else "pip"
    settings = Path(sys.prefix, "pyvenv.cfg")
    return "uv" if settings.is_file() and "\nuv = " in settings.read_text(errors="replace") else "pip"


def main(has_gpu: bool) -> None:
    # Of two copies, Python imports the first on its path.
    everything = reversed(list(importlib.metadata.distributions()))
    installed = {(found.metadata["Name"] or "").lower().replace("_", "-"): found for found in everything}
    print(f"Python version: {platform.python_version()}\nPython executable: {sys.executable}")
    system = "macOS" if sys.platform == "darwin" else platform.system()
    print(f"OS: {system}{' on WSL' * ('microsoft' in platform.release().lower())} ({platform.machine()})")
    print(f"Installer: {installer(installed.get('torch'))}")
    versions = {name: found.version for name, found in installed.items()}
    libraries = [name for name in ("torch", "torchvision", "torchaudio") if importlib.util.find_spec(name)]
    versions.update({name: built["__version__"] for name in libraries if "__version__" in (built := built_with(name))})
    if "torch" in versions:
        print(f"PyTorch version: {versions['torch']}")
    if torch_build := built_with("torch"):
        print(f"CUDA used to build PyTorch: {torch_build.get('cuda', 'None')}")
        print(f"ROCM used to build PyTorch: {torch_build.get('hip', 'N/A')}")
    for name in sorted(versions):
        if name in libraries or OTHERS.fullmatch(name):
            print(f"[pip3] {name}=={versions[name]}")
    if "torch" not in versions:
        return
    torch = importlib.import_module("torch")
    if torch_build.get("cuda") and hasattr(torch._C, "_cuda_getArchFlags"):
        print(f"torch.cuda.get_arch_list(): {torch._C._cuda_getArchFlags()}")
    print(f"Is CUDA available: {torch.cuda.is_available()}")
    if (has_gpu and torch_build.get("cuda")) or torch.cuda.is_available():
        print(f"A kernel ran on the GPU: {(torch.ones(1, device='cuda') + 1).item() == 2}")
    for name in libraries:
        importlib.import_module(name)


if __name__ == "__main__":
    main(has_gpu="--gpu" in sys.argv)
