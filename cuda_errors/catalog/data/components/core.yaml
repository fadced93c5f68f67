components:
  - id: pytorch
    names: [pytorch, torch, libtorch, py torch, pytorch gpu, pytorch cpu, pytorch nightly, torch nightly, pytroch, pytoch,
      libtorch shared with deps, libtorch win shared with deps, libtorch win shared with deps debug,
      libtorch cxx11 abi shared with deps, libtorch macos]
    ambiguous_names: [pt]
    versions: '0\.[1-5](?!\d)|1\.(?:\d|1[0-4])(?!\d)|[23]\.\d|2$'
    examples: {"torch==2.1.0+cu118": 2.1.0, "LibTorch v1.13.1": 1.13.1, "import torch": null}
  - id: torchvision
    names: [torch vision]
    versions: '0\.'
    examples: {"torchvision 0.16.0": 0.16.0}
  - id: torchaudio
    names: [torch audio]
    versions: '[0-3]\.'
    examples: {"torchaudio==2.1.0": 2.1.0}
  - id: cuda
    names: [cuda, cuda toolkit, cudatoolkit dev, nvcc, cuda nvcc, cudart, cuda cudart, cuda runtime, pytorch cuda,
      nvidia cuda toolkit, nvidia cuda runtime, cuda sdk]
    ambiguous_names: [toolkit]
    versions: '(?:[4-9]|1[0-4])(?:\.\d(?!\d)|$)'
    examples: {"CUDA 11.8": "11.8", "cudatoolkit=10.2": "10.2", "nvidia-cuda-runtime-cu12==12.1.105": 12.1.105}
  - id: cuda-driver-api
    names: [cuda driver api]
    is_library: false
    versions: '(?:[4-9]|1[0-4])\.\d(?!\d)'
    examples: {"CUDA driver API 12.2": "12.2"}
  - id: cudnn
    names: [cudnn, libcudnn, nvidia cudnn]
    versions: '(?:[5-9]|10)(?:\.|$)'
    examples: {"cuDNN v8.9.2": 8.9.2, "cudnn version: 8902": 8.9.2}
  - id: nccl
    names: [nccl, libnccl, nvidia nccl]
    versions: '[12]\.'
    examples: {"NCCL version 2.18.1+cuda12.1": 2.18.1}
  - id: driver
    names: [nvidia driver, nvidia drivers, nvidia smi, cuda driver, cuda drivers, cuda drive, gpu driver, gpu drivers, nvidia utils,
      nvidia dkms]
    ambiguous_names: [driver, drivers, nvidia]
    is_library: false
    versions: '[2-6]\d\d(?:\.\d{2,3}(?!\d)|$)'
    examples: {"Driver Version: 535.104.05": 535.104.05, "apt install nvidia-driver-550": "550"}
  - id: rocm
    names: [rocm, rocm core, rocm dev, rocm libs, rocm dkms, rocm hip sdk, rocm hip runtime]
    versions: '[1-9]\.\d{1,2}(?!\d)|[2-9]$'
    examples: {"ROCm 6.0.2": 6.0.2, "/opt/rocm-5.7.1/lib": 5.7.1, "ii  rocm-core  6.2.0.60200-66~22.04": 6.2.0}
  - id: gfx  # The instruction set of an AMD GPU, whose "version" is the rest of its name.
    ambiguous_names: [gfx target]
    is_library: false
    versions: '(?:[6-9]\d|1[0-3]\d)[\da-f]$'
    examples: {"Name: gfx90a": 90a, "gfx1100": "1100"}
  - id: python
    names: [python, cpython, libpython]
    ambiguous_names: [py]
    versions: '2\.[4-7](?!\d)|3\.(?:\d|1\d)(?!\d)'
    examples: {"/usr/lib/python3.10/runpy.py": "3.10", "Python 3.8.5": 3.8.5, "python3 train.py": null}
  - id: gcc
    names: [gcc, g++, gxx]
    ambiguous_names: [gnu]
    versions: '(?:[4-9]|1\d)(?:\.|$)'
    examples: {"[GCC 11.4.0] on linux": 11.4.0, "g++-9": "9"}
  - id: triton
    names: [triton, pytorch triton, torchtriton, triton windows, triton nightly]
    versions: '[0-4]\.'
    examples: {"triton==2.1.0": 2.1.0}
  - id: transformers
    names: [huggingface transformers, hugging face transformers, hf transformers]
    ambiguous_names: [transformers]
    versions: '[2-6]\.'
    examples: {"transformers 4.38.2": 4.38.2, "from transformers import AutoModel": null}
  - id: tensorflow
    names: [tensor flow, tensorflow gpu, tensorflow cpu, tf nightly]
    ambiguous_names: [tf]
    versions: '0\.(?:\d|1[0-2])(?!\d)|[12]\.[12]?\d(?!\d)|[12]$'
    examples: {"tensorflow-gpu==2.4.1": 2.4.1, "TF 2.15": "2.15"}
  - id: jax
    names: [jax]
    versions: '[01]\.'
    examples: {"jax 0.4.23": 0.4.23}
  - id: numpy
    names: [numpy]
    versions: '[12]\.|[12]$'
    examples: {"NumPy 2.0.1": 2.0.1}
  - id: deepspeed
    names: [deep speed]
    versions: '[01]\.'
    examples: {"DeepSpeed 0.14.0": 0.14.0}
  - id: vllm
    names: [vllm, vllm openai, vllm rocm, vllm cpu, vllm api server]
    ambiguous_names: [llm engine]
    versions: '[01]\.'
    examples: {"vllm/vllm-openai:v0.6.3.post1": 0.6.3.post1}
  - id: xformers
    names: [xformers]
    versions: '0\.'
    examples: {"xformers 0.0.23.post1": 0.0.23.post1}
  - id: flash-attn
    names: [flash attn, flash attention]
    versions: '[0-4]\.'
    examples: {"flash_attn-2.5.8+cu122torch2.3cxx11abiFALSE-cp310-cp310-linux_x86_64.whl": 2.5.8}
  - id: bitsandbytes
    names: [bitsandbytes]
    ambiguous_names: [bnb]
    versions: '[01]\.'
    examples: {"bitsandbytes==0.43.1": 0.43.1}
  - id: lightning
    names: [pytorch lightning, lightning.pytorch]
    ambiguous_names: [lightning, pl]
    versions: '[0-3]\.'
    examples: {"pytorch-lightning 1.9.5": 1.9.5}
