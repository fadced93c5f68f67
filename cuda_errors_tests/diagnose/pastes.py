"""Texts as programs print them."""

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
ASSERT = "RuntimeError: CUDA error: device-side assert triggered"
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
TRACEBACK = 'Traceback (most recent call last):\n  File "train.py", line 9, in <module>\n    step()\n'


def collect_env(
    torch="2.6.0+cu124",
    gpu="NVIDIA GeForce RTX 4090",
    driver="580.65.06",
    python="3.10.12",
    toolkit="Could not collect",
    torchvision=None,
    os="Ubuntu 22.04.4 LTS (x86_64)",
    available=False,
):
    tag = torch.partition("+cu")[2]
    return f"""
PyTorch version: {torch}
Is debug build: False
CUDA used to build PyTorch: {f"{tag[:-1]}.{tag[-1]}" if tag else None}
ROCM used to build PyTorch: N/A

OS: {os}

Python version: {python} (64-bit runtime)
Is CUDA available: {available}
CUDA runtime version: {toolkit}
GPU models and configuration: {f"GPU 0: {gpu}" if gpu else "No CUDA"}
Nvidia driver version: {driver or "No CUDA"}

Versions of relevant libraries:
[pip3] torch=={torch}
{f"[pip3] torchvision=={torchvision}" if torchvision else ""}
"""
