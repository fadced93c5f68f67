import re

import pytest

from cuda_errors import diagnose_text
from cuda_errors_tests.diagnose.pastes import NO_KERNEL, OOM, collect_env

WINDOWS = "Microsoft Windows 11 Pro"
COMPILING = '  File "site-packages/torch/utils/cpp_extension.py", line 9, in build\nninja: build stopped\n'
MISMATCH = (
    "RuntimeError: The detected CUDA version (12.2) mismatches the version that was used to compile PyTorch (11.7). "
    "Please make sure to use the same CUDA versions."
)
WARNING = (
    "UserWarning: NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch "
    "installation.\nThe current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90."
)
TOO_OLD = "RuntimeError: The NVIDIA driver on your system is too old (found version 11040)."
VISION_CUDA = (
    "RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions. "
    "PyTorch has CUDA Version=12.1 and torchvision has CUDA Version=11.8."
)
NOT_COMPILED = "AssertionError: Torch not compiled with CUDA enabled"
RANGE = (
    "UserWarning: Found GPU0 NVIDIA {} which is of cuda capability {}.\n"
    "Minimum and Maximum cuda capability supported by this version of PyTorch is ({}) - (12.0)\n"
)
PTX = "RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain."
XFORMERS = "xFormers was built for:\n    PyTorch 2.1.0+cu121 with CUDA 1201 (you have 2.2.0+cu121)"
INDEX = "https://download.pytorch.org/whl"
NONE = "ERROR: No matching distribution found for torch"

SOUND = {
    "sm_86 code runs on sm_89": collect_env("2.0.1+cu117"),
    "sm_60 code runs on sm_61": collect_env(gpu="NVIDIA GeForce GTX 1080"),
    "a 12.x wheel on driver 525": collect_env("2.8.0+cu128", driver="525.60.13"),
    "an 11.x wheel on driver 450": collect_env("2.1.0+cu118", gpu="Tesla T4", driver="450.80.02"),
    "a lower ceiling in the same family": collect_env("2.8.0+cu128", driver="535.54.03")
    + "| NVIDIA-SMI 535.54.03   Driver Version: 535.54.03   CUDA Version: 12.2 |",
    "forward compatibility": collect_env(gpu="NVIDIA A100-SXM4-80GB", driver="470.82.01", available=True),
    "another toolkit while nothing is compiled": collect_env(toolkit="11.5.119"),
    "another minor toolkit while compiling": collect_env(toolkit="12.1.105") + COMPILING,
    "a wheel's tag names another release": "flashinfer==0.1.6+cu121torch2.4\ntorch==2.5.1\ntorchvision==0.20.1",
    "an unlisted release": collect_env("2.19.0+cu132", gpu="Tesla T4", python="3.8.1", torchvision="0.29.1"),
    "an unlisted build": collect_env("2.9.0+cu129", gpu="Tesla V100"),
    "an unlisted GPU": collect_env(gpu="NVIDIA Z9000"),
    "an unlisted torchvision": collect_env("2.14.0+cu130", torchvision="0.31.0"),
    "a nightly": collect_env("2.7.0.dev20250113+cu128", gpu="GTX 1080", torchvision="0.20.0.dev20241113"),
    "a source build": "torch==2.1.1+git011de5c, Python 3.12, RTX 5090",
    "experimental Python": collect_env("2.5.1+cu124", python="3.13.0"),
    "a CPU build with no GPU": collect_env("2.6.0+cpu", gpu=None, driver=None),
    "Windows lists differ": collect_env("2.8.0+cu128", gpu="GTX 1080", os=WINDOWS),
    "a bare CUDA version may be the toolkit": "PyTorch 2.1.0, CUDA 12.1, driver 470.82.01, RTX 3090",
    "the build is not stated": "PyTorch 2.7.0 on an RTX 5090",
    "the driver of CUDA 11.0": "torch 1.7.1+cu110, driver 450.51.06",
    "a GB10 on CUDA 13": "NVIDIA GB10, torch 2.9.1+cu130, driver 580.95.05",
    "a harmless warning on a GB10": RANGE.format("GB10", "12.1", "8.0") + "torch 2.9.0+cu130",
    "NVIDIA's wheel on a Jetson": "Jetson Orin Nano, torch 2.8.0, torchvision 0.23.0, CUDA 12.6",
    "a runtime that another package brought": "torch==2.6.0+cu124\nnvidia-cuda-runtime==13.0.96\ndriver 550.54.15",
    "a whole set": "torch==2.5.1\nxformers==0.0.28.post3\ntorchaudio==2.5.1\ntriton==3.1.0\nvllm==0.6.6.post1",
    "companions for any later torch": "torch==2.16.0\ntorchvision==0.29.1\ntorchaudio==2.11.1\nxformers==0.0.35",
    "no patch numbers": "torch 2.1 and torchaudio 2.1",
    "a patch apart, in a job that failed otherwise": f"torch==2.7.1\nvllm==0.9.1\n{OOM}",
    "a companion built from source": "torch==2.7.0\nxformers==0.0.29+1a2b3c4",
    "vLLM on an AMD GPU": "MI300X, torch 2.3.0, vllm 0.6.0",
    "vLLM on ROCm": "torch 2.5.1+rocm6.2, vllm 0.6.3",
}
FAULTY = {
    "too new a GPU": (collect_env(gpu="RTX 5090"), "gpu_not_in_build", "torch==2.7.*cu128"),
    "too new a GPU on Windows": (collect_env(gpu="RTX 5090", os=WINDOWS), "gpu_not_in_build", "torch==2.7.*cu128"),
    "too old a GPU": (collect_env("2.8.0+cu128", gpu="GTX 1080"), "gpu_not_in_build", "torch==2.8.*cu126"),
    "Volta dropped": (collect_env("2.11.0+cu128", gpu="Tesla V100"), "gpu_not_in_build", "torch==2.11.*cu126"),
    "Hopper on 11.7": (collect_env("2.0.1+cu117", gpu="H100"), "gpu_not_in_build", "torch==2.0.*cu118"),
    "Ampere on 10.2": (collect_env("1.10.0+cu102", gpu="RTX 3090"), "gpu_not_in_build", "torch==1.12.*cu116"),
    "no build of the release": (f"PyTorch 2.5.1, RTX 5080\n{NO_KERNEL}", "gpu_not_in_build", "torch==2.7.*cu128"),
    "the warning alone": (WARNING, "gpu_not_in_build", "cu128"),
    "no wheel for the GPU": (collect_env(gpu="Tesla K40"), "gpu_not_in_build", None),
    "driver below 525": (collect_env(gpu="RTX 3090", driver="470.82.01"), "driver_too_old", "torch==2.6.*cu118"),
    "driver below 580": (collect_env("2.9.0+cu130", driver="570.26"), "driver_too_old", "torch==2.9.*cu128"),
    "driver before CUDA 11": (collect_env("1.9.0+cu102", gpu="T4", driver="418.39"), "driver_too_old", None),
    "the driver's message alone": (TOO_OLD, "driver_too_old", "cu118"),
    "a CPU build beside a GPU": (collect_env("2.6.0+cpu"), "cpu_only_build", "torch==2.6.*cu126"),
    "the assertion alone": (NOT_COMPILED, "cpu_only_build", "cu126"),
    "an AMD GPU gets no CUDA wheel": (f"Radeon RX 7900 XTX\n{NOT_COMPILED}", "cpu_only_build", None),
    "a Mac": (f"On my MacBook with macOS 14:\n{NOT_COMPILED}", "cpu_only_build", None),
    "an older torchvision": (collect_env(torchvision="0.19.0"), "torchvision_mismatch", "vision==0.21.*cu124"),
    "torchvision of an old release": ("torch==1.10.0+cu113 torchvision==0.9.0", "torchvision_mismatch", "0.11.*cu113"),
    "torchvision for another CUDA": (collect_env(torchvision="0.21.0+cu118"), "torchvision_mismatch", "cu124"),
    "torchvision's message alone": (VISION_CUDA, "torchvision_mismatch", "cu12"),
    "too new a Python": (collect_env("2.1.0+cu121", python="3.13.1"), "python_unsupported", "torch==2.6.*cu126"),
    "too old a Python": ("torch==2.9.0 with Python 3.9", "python_unsupported", "torch==2.8"),
    "another major toolkit": (collect_env(toolkit="11.8.89") + COMPILING, "toolkit_mismatch", "cu118"),
    "the build's message alone": (MISMATCH, "toolkit_mismatch", "cu12"),
    "a nightly's CUDA": ("RTX 5080, torch 2.6.0.dev20241020+cu121, Windows 11", "gpu_not_in_build", "cu128"),
    "an unlisted release's CUDA": ("GTX 1080, torch 2.19.0+cu130", "gpu_not_in_build", "torch==2.14.*cu126"),
    "an unlisted build": ("torch 2.9.0+cu129 on a GTX 970", "gpu_not_in_build", "torch==2.9.*cu126"),
    "the warning's first line": (WARNING.split("\n")[0], "gpu_not_in_build", "cu128"),
    "the warning with a range": (RANGE.format("GeForce GTX 1060", "6.1", "7.0"), "gpu_not_in_build", "cu126"),
    "a GB10 on CUDA 12.8": ("DGX Spark, torch 2.9.0+cu128", "gpu_not_in_build", "torch==2.9.*cu130"),
    "ARM has its own lists": ("T4G, aarch64, torch 2.10.0+cu126", "gpu_not_in_build", None),
    "ARM has fewer builds": ("GH200, torch 2.3.1+cpu", "cpu_only_build", "torch==2.7.*cu128"),
    "a server's wheel on a Jetson": ("Jetson AGX Orin, torch 2.9.0+cu126", "gpu_not_in_build", None),
    "a second GPU": (collect_env(gpu="RTX 3090\nGPU 1: RTX 5090"), "gpu_not_in_build", "cu128"),
    "a driver older than the GPU": ("RTX 5090, driver 550.54.15, torch 2.7.1+cu128", "driver_too_old", None),
    "nvidia packages": ("torch==2.11.0\nnvidia-cuda-runtime==13.0.96\ndriver 535.183.01", "driver_too_old", "cu12"),
    "every build needs more": ("torch 2.16.0, driver 570.124.06, RTX 3060", "driver_too_old", "2.14.*cu126"),
    "PTX needs the paired driver": (f"torch 2.4.0+cu124, driver 535.104.05, A100\n{PTX}", "driver_too_old", "cu121"),
    "torchvision for the CPU": ("torch 2.6.0+cu124, torchvision 0.21.0+cpu", "torchvision_mismatch", "force.*cu124"),
    "torchaudio": ("torch==2.5.1\ntorchaudio==2.8.0", "companion_mismatch", "torch==2.5.1.*torchaudio==2.5.1"),
    "torchaudio's CUDA": ("torch 2.6.0+cu124, torchaudio 2.6.0+cu126", "companion_mismatch", "force.*cu124"),
    "xformers's own warning": (XFORMERS, "companion_mismatch", "xformers==0.0.24"),
    "vLLM is kept": ("torch==2.5.1\nvllm==0.11.0", "companion_mismatch", "vllm==0.11.0 torch==2.8.0"),
    "Triton": ("torch 2.4.1, triton 3.3.0", "companion_mismatch", "triton==3.0.0"),
    "Triton on Windows": ("Windows 11, torch 2.6.0+cu126, triton 3.4.0", "companion_mismatch", "triton-windows==3.2"),
    "torchtext ended": ("torch 2.6.0, torchtext 0.18.0", "companion_mismatch", "torch==2.3.1"),
    "an index that ended": (
        f"Python 3.14.0\npip install torch -i {INDEX}/cu121\n{NONE}",
        "python_unsupported",
        "cu126",
    ),
}


@pytest.mark.parametrize("text", SOUND.values(), ids=SOUND)
def test_no_false_alarm(text, tmp_path):
    assert diagnose_text(text, home=tmp_path).findings == []


@pytest.mark.parametrize(("text", "code", "command"), FAULTY.values(), ids=FAULTY)
def test_a_fault_is_found_with_a_build_that_fits(text, code, command, tmp_path):
    [finding] = diagnose_text(text, home=tmp_path).findings
    assert finding.code == code
    if command:
        assert re.search(command, finding.install_command)
        assert finding.install_command in finding.message
    else:
        assert finding.install_command is None
