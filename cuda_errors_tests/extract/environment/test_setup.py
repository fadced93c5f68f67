import pytest

from cuda_errors import extract_text
from cuda_errors.extract import Environment

COLLECT_ENV = """\
I first saw this on torch 1.13.

PyTorch version: 2.1.0+cu118
Is debug build: False
CUDA used to build PyTorch: 11.8
ROCM used to build PyTorch: N/A

OS: Ubuntu 22.04.3 LTS (x86_64)
Python version: 3.10.12 (main, Nov 20 2023, 15:14:05) [GCC 11.4.0] (64-bit runtime)
Python platform: Linux-5.15.133.1-microsoft-standard-WSL2-x86_64-with-glibc2.35
CUDA runtime version: 12.1.105
GPU models and configuration: GPU 0: NVIDIA GeForce RTX 4090
Nvidia driver version: 546.01
cuDNN version: Probably one of the following:
/usr/lib/x86_64-linux-gnu/libcudnn.so.8.9.7
[pip3] torchvision==0.16.0+cu118

| NVIDIA-SMI 545.29.01    Driver Version: 546.01    CUDA Version: 12.3     |
I run it with docker.
"""


def test_dumps_give_the_whole_setup_with_its_three_cuda_versions():
    assert extract_text(COLLECT_ENV).environment == Environment(
        pytorch_version="2.1.0",
        pytorch_build="cuda",
        torchvision_version="0.16.0",
        python_version="3.10.12",
        cuda_version="11.8",
        cuda_build_version="11.8",
        cuda_toolkit_version="12.1.105",
        cuda_driver_api_version="12.3",
        driver_version="546.01",
        cudnn_version="8.9.7",
        gpu="RTX 4090",
        gpu_family="Ada Lovelace",
        compute_capability="8.9",
        os="linux",
        platform="wsl",
    )


@pytest.mark.parametrize(
    ("text", "build", "cuda"),
    [
        ("torch 2.1.0+cpu", "cpu", None),
        ("torch 2.1.0+cpu, then pip install torch --index-url https://download.pytorch.org/whl/cu121", "cpu", None),
        ("pytorch  2.0.1  py3.10_cpu_0  pytorch", "cpu", None),
        ("pytorch  2.3.1  cpu_py311h9432977_0", "cpu", None),
        ("pytorch  1.12.1  py3.9_cuda11.3_cudnn8.3.2_0", "cuda", "11.3"),
        ("pytorch  1.2.0  py3.7_cuda10.0.130_cudnn7.6.2_0", "cuda", "10.0"),
        ("pytorch  2.1.0  cuda120_py311h513d03c_301", "cuda", "12.0"),
        ("PyTorch version: 2.2.0\nIs debug build: False\nCUDA used to build PyTorch: None", "cpu", None),
        ("PyTorch version: 2.4.0\nCUDA used to build PyTorch: N/A\nROCM used to build PyTorch: 6.1.4", "rocm", None),
        ("PyTorch version: 2.2.0\nCUDA used to build PyTorch: Could not collect", None, None),
        ("torch==2.1.0\ntorchvision==0.16.0+cu118", None, None),
    ],
)
def test_the_build_is_pytorchs_own(text, build, cuda):
    environment = extract_text(text).environment
    assert (environment.pytorch_build, environment.cuda_build_version) == (build, cuda)


def test_the_most_exact_form_of_the_first_release_is_kept():
    assert extract_text("torch 2.1 fails (torch==2.1.2). So does torch 2.10.1.").environment.pytorch_version == "2.1.2"


@pytest.mark.parametrize(
    ("text", "system", "platform"),
    [
        ("Docker under WSL2 on Windows 11", "linux", "wsl"),
        ("in a Docker container on Ubuntu", "linux", "docker"),
        (r'File "C:\Users\kim\a.py"', "windows", None),
        ("On Windows, with data in /home/kim", "windows", None),
        ("It works on Linux but fails on Windows.", "windows", None),
        ("I am not using Docker.", None, None),
        ("sliding windows over a MAC address", None, None),
    ],
)
def test_system_and_platform(text, system, platform):
    environment = extract_text(text).environment
    assert (environment.os, environment.platform) == (system, platform)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("import torch, datasets\ntorch.ones(1)", [("pytorch", "library.import"), ("datasets", "library.import")]),
        ('File "/env/site-packages/accelerate/hooks.py"', [("accelerate", "library.path")]),
        ("pip install -U flash_attn ray", [("flash-attn", "library.install"), ("ray", "library.install")]),
        ("from nvidia.dali import fn", []),
        ("NVIDIA driver 535", []),
        ("ROCM used to build PyTorch: N/A\ncuDNN version: Could not collect\nJax version: not installed", []),
        ("-DUSE_ROCM=OFF\nflashinfer: Module Not Found\nCUDA Archs: Not Set; ROCm: Disabled; Neuron: Disabled", []),
        ("In PyTorch I set dropout = 0", [("pytorch", "library.name")]),
        ("ROCm: no GPU is found", [("rocm", "library.name")]),
        ("PyTorch-Lightning", [("lightning", "library.name")]),
        ("from datasets of this size we accelerate a ray; the driver of transformers", []),
    ],
)
def test_a_library_is_kept_once_and_an_ordinary_word_is_not_one(text, expected):
    assert [(found.component, found.rule_id) for found in extract_text(text).libraries] == expected


def test_the_torch_in_another_wheels_tag_is_not_the_installed_one():
    environment = extract_text("[pip3] flashinfer==0.1.6+cu124torch2.4\n[pip3] torch==2.5.1").environment
    assert environment.pytorch_version == "2.5.1"


def test_an_amd_setup():
    environment = extract_text(
        "PyTorch version: 2.4.0\nCUDA used to build PyTorch: N/A\nROCM used to build PyTorch: 6.1.40091-a8dbc0c19\n"
        "GPU models and configuration: AMD Instinct MI300X (gfx942:sramecc+:xnack-)\nHIP runtime version: 6.1.40093"
    ).environment
    assert environment == Environment("2.4.0", "rocm", rocm_version="6.1", gfx_target="gfx942")


def test_random_ids_name_no_platform_or_build():
    found = extract_text("run Q7ZK2L4T5MXA3B saved X4WSL7PQ2KD6, ec2c1cc2410a4e25 as 5KQZJ2MHXV7RB3CU75NW6YTDA4GEP2")
    assert (found.platforms, found.versions) == ((), ())
