import pytest

from cuda_errors import extract_text

NAMED = {
    "NVIDIA GeForce RTX 3080 Ti Laptop GPU": "RTX 3080 Ti",
    "rtx3090, RTX-4090, GTX1080TI, rtx_a5000": "RTX 3090, RTX 4090, GTX 1080 Ti, RTX A5000",
    "a GTX 3070 Ti": "RTX 3070 Ti",
    "RTX 4070 Ti SUPER and RTX 2070 with Max-Q Design": "RTX 4070 Ti Super, RTX 2070",
    "two 3090s and a 2080ti": "RTX 3090, RTX 2080 Ti",
    "RTX 3060/3070 or 4060": "RTX 3060, RTX 3070, RTX 4060",
    "Windows 11, 4070, conda": "RTX 4070",
    "GPU: 1080": "GTX 1080",
    "CUDA fails on my old 1080.": "GTX 1080",
    "8xH100, A100x4, 4*V100, 2× A40, four A10Gs": "H100, A100, V100, A40, A10G",
    "A100-SXM4-40GB, H100 PCIe, H100NVL, A100(80G), a100_80gb": "A100, H100, H100, A100, A100",
    "--gres=gpu:v100:2": "V100",
    "Tesla V100S-PCIE-32GB, eight V100s, L40S": "V100S, V100, L40S",
    "Tesla T4, an L4 GPU, on Colab (T4), nvidia-tesla-p4": "T4, L4, T4, P4",
    "a g4dn.2xlarge with one T4": "T4",
    "Colab T4": "T4",
    "CUDA 12.1, L4, driver 535": "L4",
    "g5.xlarge (A10G), g4dn (T4), torch 2.1": "A10G, T4",
    "GPU 0: Quadro P4000\nGPU 1: Quadro RTX 6000": "P4000, RTX 6000",
    "RTX 4000 SFF Ada Generation, a 6000 Ada": "RTX 4000 Ada, RTX 6000 Ada",
    "TITAN X (Pascal), TitanXp, Titan RTX, GeForce GTX TITAN": "TITAN X, TITAN Xp, TITAN RTX, TITAN",
    "Jetson Orin Nano, AGX Xavier, Jetson TX2": "Jetson Orin Nano, Jetson AGX Xavier, Jetson TX2",
    "GeForce MX250, GeForce 940MX, GT 1030": "MX250, 940MX, GT 1030",
    "8卡A800，单张4090显卡": "A800, RTX 4090",
    "the card we train on is 3080 and the driver is new": "RTX 3080",
    "My GPU at work is a 2070, and 3090 is what I want": "RTX 2070, RTX 3090",
    "cuda报错，我用的是3060，之前在2080上没问题": "RTX 3060, RTX 2080",
    "A Tesla K-80": "K80",
    "NVIDIA L20Y, RTX 6090": "L20Y, RTX 6090",
}
NOT_GPUS = [
    "GPU rendering of the T4 and L4 vertebrae",
    "L2 loss on the GPU, the L2 cache, layers l4 and a2",
    "CUDA, 1920x1080, 1080p, a 1080 x 720 image, batch of 4096, shape [3090, 4]",
    'File "torch/nn/functional.py", line 3090, in softmax\n-> 2080     return x',
    "localhost:5080, port 4090, pid=3060, in 2080 steps on the GPU",
    "https://example.org/torch/cuda.py#L40",
    "NCCL INFO busId a2000, 0xa100",
    "AMD Radeon RX 5700, Intel Arc A770, AMD A10, Apple M2, ThinkPad P520 with a GPU",
    "|   0  GeForce RTX 208...  Off  |\n|   1  NVIDIA RTX A400...  On |",
    "the RTX 3000 series and the 30 series",
    "NVIDIA_REQUIRE_CUDA=cuda>=12.4 brand=titan,driver>=535 brand=titanrtx,driver>=535",
    "vesafb: GPU mode is 1920x1080x32",
    "https://example.org/torch/issues/2060#issuecomment-1, cuda.py#L37-L40",
    "My CPU is A10-7850K, and the driver reads DICOM tag (0008,1070) on the GPU",
    "a titan of industry",
    "apt install nvidia-470, the NVIDIA 560 driver",
]


@pytest.mark.parametrize(("text", "expected"), NAMED.items())
def test_a_model_gets_its_short_name(text, expected):
    assert [found.gpu for found in extract_text(text).gpus] == expected.split(", ")


@pytest.mark.parametrize("text", NOT_GPUS)
def test_lookalikes_are_not_gpus(text):
    assert extract_text(text).gpus == ()


def test_only_a_catalogued_model_has_an_architecture():
    known, unknown = extract_text("RTX 4090 and RTX 6090").gpus
    assert (known.gpu_family, known.compute_capability) == ("Ada Lovelace", "8.9")
    assert (unknown.gpu_family, unknown.compute_capability) == (None, None)


@pytest.mark.parametrize(
    ("text", "names"),
    [("my RTX 2080S", ["RTX 2080 Super"]), ("ls /data/a100/x", []), ("GPU-1234abcd-12ab-a100-9f00", [])],
)
def test_an_s_may_mean_super_and_a_folder_or_an_id_is_no_gpu(text, names):
    assert [found.gpu for found in extract_text(text).gpus] == names
