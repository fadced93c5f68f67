import pytest

from cuda_errors import extract_text


def pairs(text):
    return {f"{found.component} {found.version}" for found in extract_text(text).versions}


PROSE = {
    "I run PyTorch 1.13.1 with CUDA 11.7 and cuDNN v8.5.0.": "pytorch 1.13.1, cuda 11.7, cudnn 8.5.0",
    "pytorch1.7+cuda11.0+cudnn8.0.4, python3.8": "pytorch 1.7, cuda 11.0, cudnn 8.0.4, python 3.8",
    "My torch version is '2.0.1', Python's version is 3.9.": "pytorch 2.0.1, python 3.9",
    "The CUDA version on our cluster is 11.4": "cuda 11.4",
    "version 1.9.0 of PyTorch and the 470.57.02 driver": "pytorch 1.9.0, driver 470.57.02",
    "torch/torchvision 2.1.0/0.16.0": "pytorch 2.1.0, torchvision 0.16.0",
    "torch/torchvision/torchaudio: 2.1.0/0.16.0/2.1.1": "pytorch 2.1.0, torchvision 0.16.0, torchaudio 2.1.1",
    "fine with PyTorch 2.2, crashes in 2.3": "pytorch 2.2, pytorch 2.3",
    "Studio 552.22 driver": "driver 552.22",
    "sh NVIDIA-Linux-aarch64-550.54.15.run": "driver 550.54.15",
    "CUDA 11.8 is installed.\n\nMy system:\nWindows\nVersion 10.0.19045": "cuda 11.8",
    "numpy 1.26, where the mean from torch is 2.7183": "numpy 1.26",
    "FROM pytorch/torchserve:0.5.3": "torchserve 0.5.3",
    "with the 535 driver": "driver 535",
    "driver 550, CUDA 12, gcc 13": "driver 550, cuda 12, gcc 13",
    "wheel is cu121, the toolkit is 12.4, Qt toolkit 5.9": "cuda 12.1, cuda 12.4",
    "built for PyTorch 2.0.1 (you have 2.1.0)": "pytorch 2.0.1, pytorch 2.1.0",
    "an R535 driver": "driver 535",
    "tried CUDA 11.6, 11.7 and 11.8": "cuda 11.6, cuda 11.7, cuda 11.8",
    "upgraded torch from 1.12.1 to 2.0.0": "pytorch 1.12.1, pytorch 2.0.0",
    "torch 2.1 -> 2.2": "pytorch 2.1, pytorch 2.2",
    "torch and torchvision are 1.8.0 and 0.9.0": "pytorch 1.8.0, torchvision 0.9.0",
    "CUDA/cuDNN version: 10.1/7.6.5": "cuda 10.1, cudnn 7.6.5",
    "CUDA/cuDNN version: 11.0": "cuda 11.0",
    "PyTorch 2.1 / CUDA 12.1 / Python 3.11": "pytorch 2.1, cuda 12.1, python 3.11",
    "PyTorch 2.1 / 12.1 CUDA": "pytorch 2.1, cuda 12.1",
    "torch 2.1.0 (CUDA 12.1), Ubuntu 22.04": "pytorch 2.1.0, cuda 12.1",
    "PyTorch Version (e.g., 1.0): 1.4.0": "pytorch 1.4.0",
    "PyTorch version (GPU?): 2.0.1+cu118 (True)": "pytorch 2.0.1, cuda 11.8",
    "- **PyTorch**: `2.3.1`\n- **CUDA**: **12.1**": "pytorch 2.3.1, cuda 12.1",
    "| torch | 2.2.0 |\n| transformers | 4.38.1 |": "pytorch 2.2.0, transformers 4.38.1",
    "PyTorch version:\n1.6.0": "pytorch 1.6.0",
    "PyTorch broke after an update, so I went back to 1.12.1.": "pytorch 1.12.1",
    "On 2.0.1+cu117 it ends.": "pytorch 2.0.1, cuda 11.7",
    "torch 2.4 is fine, 2.5 crashes": "pytorch 2.4, pytorch 2.5",
    "torch 2.3.0 works, but on 2.4.0 it hangs": "pytorch 2.3.0, pytorch 2.4.0",
    "torch 2.3.0 (also 2.2.2)": "pytorch 2.3.0, pytorch 2.2.2",
    "环境：pytorch版本为1.10.0，cuda11.3，驱动版本470.82": "pytorch 1.10.0, cuda 11.3, driver 470.82",
    "建议把显卡驱动升级到550，再把pytorch降到2.4": "driver 550, pytorch 2.4",
    "将cuda从11.8升到12.1，torch版本太低了，只有1.9": "cuda 11.8, cuda 12.1, pytorch 1.9",
    "cuda换成了11.8，python用的是3.10": "cuda 11.8, python 3.10",
    "I upgraded the driver on that machine to 550": "driver 550",
    "PyTorch, which I got from conda, is 2.1": "pytorch 2.1",
    "ROCm 6.2 on a gfx1100, and ROCm 5.7.1 on gfx90a": "rocm 6.2, gfx 1100, rocm 5.7.1, gfx 90a",
    "libtorch 1.9.0, pytorch-lightning 1.5.0, tensorflow-gpu 2.4": "pytorch 1.9.0, lightning 1.5.0, tensorflow 2.4",
    "Lightning 2.1, TF 2.15, JAX 0.4.23, flash attention 2.5.6": (
        "lightning 2.1, tensorflow 2.15, jax 0.4.23, flash-attn 2.5.6"
    ),
    "nvidia-smi shows CUDA 12.2 but nvcc says 11.5": "cuda-driver-api 12.2, cuda 11.5",
    "nvidia-smi says 12.4": "cuda-driver-api 12.4",
    "nvcc --version gives 11.8, nvcc -V: 11.7": "cuda 11.8, cuda 11.7",
    "driver 470.82 (CUDA 11.4 according to nvidia-smi)": "driver 470.82, cuda-driver-api 11.4",
    "pytorch 1.10.0a0+git36449ea, torch 2.5.0.dev20240701+cu124": (
        "pytorch 1.10.0a0, pytorch 2.5.0.dev20240701, cuda 12.4"
    ),
    "I have torch 2.1.0. 3 GPUs are in use.": "pytorch 2.1.0",
    "torch 2.1, 2 GPUs, CUDA 12.1, 8 workers": "pytorch 2.1, cuda 12.1",
    "CUDA 12.1 and 12.5 GB of memory": "cuda 12.1",
    "torch 2.1.0 on 2.5 TB of data with python 3.10 for 3.5 hours": "pytorch 2.1.0, python 3.10",
}
PRINTED = {
    "torch-2.1.0+cu118-cp310-cp310-linux_x86_64.whl": "pytorch 2.1.0, cuda 11.8, python 3.10",
    "https://download.pytorch.org/whl/cu92/torch-1.2.0%2Bcu92-cp37-cp37m-win_amd64.whl": (
        "pytorch 1.2.0, cuda 9.2, python 3.7"
    ),
    "flashinfer-0.1.6+cu124torch2.4": "flashinfer 0.1.6, cuda 12.4, pytorch 2.4",
    "[conda] pytorch  1.7.1  py3.8_cuda11.0.221_cudnn8.0.5_0  pytorch": (
        "pytorch 1.7.1, python 3.8, cuda 11.0.221, cudnn 8.0.5"
    ),
    "conda install pytorch=2.1.0 pytorch-cuda=12.1 -c pytorch": "pytorch 2.1.0, cuda 12.1",
    "nvidia-cudnn-cu12==8.9.2.26\nnvidia-nccl-cu12 2.18.1\nnvidia-cuda-nvrtc-cu12==12.1.105": (
        "cudnn 8.9.2.26, nccl 2.18.1"
    ),
    "Requirement already satisfied: torch in ./env/lib/site-packages (from timm) (2.2.1)": "pytorch 2.2.1",
    "Name: torch\nVersion: 2.0.0": "pytorch 2.0.0",
    "  name: pytorch\n  version: 1.10.0": "pytorch 1.10.0",
    "FROM nvidia/cuda:11.3.0-devel-ubuntu20.04": "cuda 11.3.0",
    "pytorch/pytorch:2.5.1-cuda12.4-cudnn9-runtime": "pytorch 2.5.1, cuda 12.4, cudnn 9",
    "Cuda compilation tools, release 11.8, V11.8.89": "cuda 11.8, cuda 11.8.89",
    "| NVIDIA-SMI 535.54.03   Driver Version: 535.54.03   CUDA Version: 12.2 |": (
        "driver 535.54.03, cuda-driver-api 12.2"
    ),
    "The NVIDIA driver on your system is too old (found version 11040).": "cuda-driver-api 11.4",
    "CUDA Driver Version / Runtime Version   11.2 / 10.2": "cuda-driver-api 11.2, cuda 10.2",
    ">>> torch.__version__\n'1.9.0'\n>>> torch.version.cuda\n'10.2'\n>>> torch.backends.cudnn.version()\n7605": (
        "pytorch 1.9.0, cuda 10.2, cudnn 7.6.5"
    ),
    "print(torch.__version__)  # 2.2.0\nprint(torch.backends.cudnn.version())  # 90100": "pytorch 2.2.0, cudnn 9.1.0",
    "print(torch.__version__, torch.version.cuda)\n2.1.2 12.1": "pytorch 2.1.2, cuda 12.1",
    "print(torch.__version__)\nprint(torch.version.cuda)\n\n1.13.1\n11.7": "pytorch 1.13.1, cuda 11.7",
    "print(numpy.__version__)  # 1.26.4": "numpy 1.26.4",
    "torch.cuda.nccl.version() gives (2, 18, 1)": "nccl 2.18.1",
    "NCCL version 2.18.1+cuda12.1\ncudaDriverVersion 12020": "nccl 2.18.1, cuda 12.1, cuda-driver-api 12.2",
    "NCCL error in: ProcessGroupNCCL.cpp:825, invalid usage, NCCL version 21.0.3": "",
    "GCC version: (Ubuntu 9.4.0-1ubuntu1~20.04.1) 9.4.0": "gcc 9.4.0",
    "gcc (GCC) 7.5.0": "gcc 7.5.0",
    "Python 3.10.12 (main, Nov 20 2023, 15:14:05) [GCC 11.4.0]": "python 3.10.12, gcc 11.4.0",
    "cuDNN version: Probably one of the following:\n/usr/lib/libcudnn.so.8.9.7": "cudnn 8.9.7",
    "#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 2\n#define CUDNN_PATCHLEVEL 1": "cudnn 8.2.1",
    "Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.": "cudnn 8.0.5, cudnn 8.1.0",
    "PyTorch was compiled against (8, 9, 2) but found runtime version (8, 5, 0)": "cudnn 8.9.2, cudnn 8.5.0",
    r"C:\Python311\Lib, C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v11.8\bin": "python 3.11, cuda 11.8",
    "module load cuda/12.1 gcc/11.2.0": "cuda 12.1, gcc 11.2.0",
    "apt install cuda-toolkit-12-4 nvidia-driver-550": "cuda 12.4, driver 550",
    "cuda_11.1.0_455.23.05_linux.run": "cuda 11.1.0, driver 455.23.05",
    "NVRM: API mismatch: the client has the version 535.161.07, but this kernel module has the version 535.154.05": (
        "driver 535.161.07, driver 535.154.05"
    ),
    "The detected CUDA version (12.3) mismatches the version that was used to compile\nPyTorch (11.7).": (
        "cuda 12.3, cuda 11.7"
    ),
    "torch version .................... 2.1.0\ndeepspeed info ................... 0.12.6, unknown": (
        "pytorch 2.1.0, deepspeed 0.12.6"
    ),
    "torch==2.4.0+rocm6.1": "pytorch 2.4.0, rocm 6.1",
    "ROCm Version\n\nROCm 6.3.42131-fa1d09cbd": "rocm 6.3",
    "Initializing a V1 LLM engine (v0.8.5.post1) with config": "vllm 0.8.5.post1",
}
NOT_VERSIONS = [
    "x.to('cuda:0'), cuda:1, device cuda 0, cuda:10",
    "torch.optim.SGD(params, lr=0.001) with lr 0.001",
    "CUDA out of memory. Tried to allocate 2.00 GiB; 10.76 GiB reserved in total by PyTorch 1.50 GiB",
    "PyTorch ResNet-50 and YOLOv5, Qwen2.5 on vLLM",
    "torch>=2.0, numpy<2.0, transformers~=4.30, python >= 3.8",
    "CUDA 11.x, torch 2.*, PyTorch 1.12+, CUDA 12.0 or later, gcc versions later than 12",
    "CUDA capability 8.6, TORCH_CUDA_ARCH_LIST=8.6, cuda arch 7.5",
    "at least CUDA 11.4, anything newer than PyTorch 1.8",
    "python3 train.py, Python 3",
    "print(torch.__version__)\nx = torch.rand(3)\nlr = 0.1\n",
    "nvcr.io/nvidia/pytorch:21.04-py3",
    "libcudart.so.11.0, libcudnn.so.8, libnccl.so.2, libcuda.so.1",
    "https://pytorch.org/docs/1.7.0/ and https://docs.python.org/3.8/ and https://example.org/blog/cuda-11.2/",
    "cuda-python 12.6.0\nx-transformers 1.44.6\nvllm-flash-attn==2.6.1\nmarkdown-it-py-3.0.0\nlight-the-torch 0.8",
    "torch (from versions: 1.7.1, 1.8.0, 2.0.1+cu117)",
    "PyTorch Version (e.g., 1.0):\nOS (e.g., Linux):",
    "Could not load library /usr/lib/libcudnn_ops.so.9.1.0. Error: not found",
    "--offload-arch=gfx906, gfx908, gfx90a:xnack-, gfx1030",
    "libpython3.8.so.1.0: cannot open shared object file; version `GLIBC_2.32' not found",
    "CUDA7 compute buffer size, CUDA9 buffer, -std=gnu11",
    "torch.tensor([1.5, 2.0]); torch.pow(x, 2.0); numpy 1.5x faster; PyTorch: 1.2 s, CUDA: 11.5 ms",
    "loss in pytorch is 0.35, in tensorflow 0.31",
    "cuda runtime error (10) and CUDA error 100, NCCL error 2, driver error 304, cuda error: 11",
]


@pytest.mark.parametrize(("text", "expected"), [*PROSE.items(), *PRINTED.items()])
def test_a_version_goes_to_its_own_component(text, expected):
    assert pairs(text) == set(filter(None, expected.split(", ")))


@pytest.mark.parametrize("text", NOT_VERSIONS)
def test_other_numbers_are_not_versions(text):
    assert pairs(text) == set()


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("CUDA used to build PyTorch: 11.8", "build"),
        ("torch==2.1.0+cu118", "build"),
        ("cudatoolkit=11.8", "build"),
        ("PyTorch 2.1 with CUDA 11.8", "build"),
        ("the CUDA 11.8 wheels", "build"),
        ("CUDA runtime version: 11.8.89", "toolkit"),
        ("nvcc says CUDA 11.8", "toolkit"),
        ("/usr/local/cuda-11.8/bin", "toolkit"),
        ("CUDA Toolkit 11.8", "toolkit"),
        ("I installed CUDA 11.8", "toolkit"),
        ("torch.version.cuda is None, although the box has (CUDA Version: 11.8)", "unknown"),
        ("PyTorch 2.1, CUDA 11.8", "unknown"),
        ("NCCL version 2.18.1+cuda11.8", "unknown"),
    ],
)
def test_cuda_has_its_kind(text, kind):
    assert [found.cuda_kind for found in extract_text(text).versions if found.component == "cuda"] == [kind]


def test_a_mention_has_its_span_and_its_numbers():
    text = "İ use Torch v2.10.1+cu128"
    found = extract_text(text).versions[0]
    assert text[found.span_start : found.span_end] == "2.10.1"
    assert (found.version_major, found.version_minor, found.version_patch, found.build) == (2, 10, 1, "cu128")


@pytest.mark.parametrize(
    ("text", "versions"),
    [("py 3.8", ["3.8"]), ("driver 470.82 or 510", ["470.82", "510"]), ("torch 2.1 / 1.8 cuda", ["2.1"])],
)
def test_a_short_name_takes_a_version_and_a_list_ends_at_another_name(text, versions):
    assert [found.version for found in extract_text(text).versions] == versions
