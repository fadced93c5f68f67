components:
  - id: torchtext
    names: [torch text]
    examples: {"torch-text==0.16.0": "0.16.0"}
  - id: torchdata
    names: [torchdata]
    examples: {"torchdata==0.7.1": "0.7.1"}
  - id: torchmetrics
    names: [torchmetrics]
    examples: {"torchmetrics==1.3.0": "1.3.0"}
  - id: torchao
    names: [torchao]
    examples: {"torchao==0.5.0": "0.5.0"}
  - id: torchserve
    names: [torchserve]
    examples: {"torchserve==0.9.0": "0.9.0"}
  - id: torch-xla
    names: [torch xla, pytorch xla]
    examples: {"torch-xla==2.3.0": "2.3.0"}
  - id: torch-geometric
    names: [torch geometric, pytorch geometric, pyg]
    examples: {"torch-geometric==2.5.0": "2.5.0", "from torch_geometric.nn import GCNConv": null}
  - id: torch-scatter
    names: [torch scatter, pytorch scatter]
    examples: {"torch-scatter==2.1.2": "2.1.2"}
  - id: torch-sparse
    names: [torch sparse, pytorch sparse]
    examples: {"torch-sparse==0.6.18": "0.6.18"}
  - id: torch-tensorrt
    names: [torch tensorrt]
    examples: {"torch-tensorrt==2.2.0": "2.2.0"}
  - id: pytorch3d
    names: [pytorch3d]
    examples: {"pytorch3d==0.7.5": "0.7.5"}
  - id: functorch
    names: [functorch]
    examples: {"functorch==0.2.1": "0.2.1"}
  - id: ignite
    names: [pytorch ignite]
    ambiguous_names: [ignite]
    examples: {"pytorch-ignite==0.4.13": "0.4.13"}
  - id: fastai
    names: [fastai, fast.ai]
    examples: {"fastai==2.7.14": "2.7.14"}
  - id: timm
    names: [timm]
    examples: {"timm==0.9.16": "0.9.16"}
  - id: kornia
    names: [kornia]
    examples: {"kornia==0.7.2": "0.7.2"}
  - id: detectron2
    names: [detectron2]
    examples: {"detectron2==0.6": "0.6"}
  - id: mmcv
    names: [mmcv, mmcv full]
    examples: {"mmcv==2.1.0": "2.1.0"}
  - id: mmdetection
    names: [mmdetection, mmdet]
    examples: {"mmdetection==3.3.0": "3.3.0"}
  - id: ultralytics
    names: [ultralytics]
    examples: {"ultralytics==8.1.0": "8.1.0"}
  - id: monai
    names: [monai]
    examples: {"monai==1.3.0": "1.3.0"}
  - id: nnunet
    names: [nnunet, nnunetv2, nnu net]
    examples: {"nnunet==2.2.1": "2.2.1"}
  - id: totalsegmentator
    names: [total segmentator]
    examples: {"total-segmentator==2.0.5": "2.0.5"}
  - id: dgl
    names: [dgl]
    examples: {"dgl==2.1.0": "2.1.0"}
  - id: apex
    names: [nvidia apex]
    ambiguous_names: [apex]
    examples: {"nvidia-apex==0.1": "0.1"}
  - id: horovod
    names: [horovod]
    examples: {"horovod==0.28.1": "0.28.1"}
  - id: fairseq
    names: [fairseq]
    examples: {"fairseq==0.12.2": "0.12.2"}
  - id: fairscale
    names: [fairscale]
    examples: {"fairscale==0.4.13": "0.4.13"}
  - id: megatron
    names: [megatron, megatron core, megatron lm]
    examples: {"megatron==0.6.0": "0.6.0"}
  - id: transformer-engine
    names: [transformer engine]
    examples: {"transformer-engine==1.5.0": "1.5.0"}
  - id: accelerate
    ambiguous_names: [accelerate]
    examples: {"accelerate==0.28.0": "0.28.0", "pip install -U accelerate": null}
  - id: diffusers
    names: [diffusers]
    examples: {"diffusers==0.27.2": "0.27.2"}
  - id: datasets
    ambiguous_names: [datasets]
    examples: {"datasets==2.18.0": "2.18.0", "from datasets import load_dataset": null}
  - id: tokenizers
    ambiguous_names: [tokenizers]
    examples: {"tokenizers==0.15.2": "0.15.2"}
  - id: safetensors
    names: [safetensors]
    examples: {"safetensors==0.4.2": "0.4.2"}
  - id: huggingface-hub
    names: [huggingface hub]
    examples: {"huggingface-hub==0.22.2": "0.22.2"}
  - id: peft
    names: [peft]
    examples: {"peft==0.10.0": "0.10.0"}
  - id: trl
    names: [trl]
    examples: {"trl==0.8.1": "0.8.1"}
  - id: unsloth
    names: [unsloth]
    versions: '20\d\d\.'
    examples: {"unsloth==2024.8": "2024.8"}
  - id: sentence-transformers
    names: [sentence transformers]
    examples: {"sentence-transformers==2.6.1": "2.6.1"}
  - id: sglang
    names: [sglang]
    examples: {"sglang==0.4.1": "0.4.1"}
  - id: flashinfer
    names: [flashinfer, flashinfer python]
    examples: {"flashinfer==0.2.2": "0.2.2"}
  - id: llama-cpp
    names: [llama.cpp, llama cpp, llama cpp python]
    examples: {"llama.cpp==0.2.56": "0.2.56"}
  - id: auto-gptq
    names: [auto gptq]
    examples: {"auto-gptq==0.7.1": "0.7.1"}
  - id: autoawq
    names: [auto awq]
    examples: {"auto-awq==0.2.4": "0.2.4"}
  - id: ray
    ambiguous_names: [ray]
    versions: '[0-3]\.\d+\.|2\.\d\d'
    examples: {"ray==2.10.0": "2.10.0", "site-packages/ray/worker.py": null}
  - id: keras
    names: [keras]
    examples: {"keras==3.1.1": "3.1.1"}
  - id: jaxlib
    names: [jaxlib]
    examples: {"jaxlib==0.4.25": "0.4.25"}
  - id: flax
    ambiguous_names: [flax]
    examples: {"flax==0.8.2": "0.8.2"}
  - id: mxnet
    names: [mxnet]
    examples: {"mxnet==1.9.1": "1.9.1"}
  - id: paddle
    names: [paddlepaddle, paddlepaddle gpu]
    examples: {"paddlepaddle==2.6.1": "2.6.1"}
  - id: onnx
    names: [onnx]
    examples: {"onnx==1.16.0": "1.16.0"}
  - id: onnxruntime
    names: [onnx runtime, onnxruntime gpu]
    examples: {"onnx-runtime==1.17.1": "1.17.1"}
  - id: tensorrt
    names: [tensorrt]
    examples: {"tensorrt==8.6.1": "8.6.1"}
  - id: tensorrt-llm
    names: [tensorrt llm, trt llm]
    examples: {"tensorrt-llm==0.9.0": "0.9.0"}
  - id: triton-server
    names: [triton server, triton inference server]
    examples: {"triton-server==2.44.0": "2.44.0"}
  - id: tensorboard
    names: [tensorboard, tensorboardx]
    examples: {"tensorboard==2.16.2": "2.16.2"}
  - id: cupy
    names: [cupy]
    examples: {"cupy==13.0.0": "13.0.0"}
  - id: numba
    names: [numba]
    examples: {"numba==0.59.1": "0.59.1"}
  - id: pycuda
    names: [pycuda]
    versions: '20\d\d\.'
    examples: {"pycuda==2024.1": "2024.1"}
  - id: cublas
    names: [cublas, libcublas]
    examples: {"cublas==12.1.3": "12.1.3"}
  - id: cufft
    names: [cufft, libcufft]
    examples: {"cufft==11.0.2": "11.0.2"}
  - id: cusolver
    names: [cusolver, libcusolver]
    examples: {"cusolver==11.4.5": "11.4.5"}
  - id: cusparse
    names: [cusparse, libcusparse]
    examples: {"cusparse==12.1.0": "12.1.0"}
  - id: cutlass
    names: [cutlass]
    examples: {"cutlass==3.4.1": "3.4.1"}
  - id: faiss
    names: [faiss, faiss gpu, faiss cpu]
    examples: {"faiss==1.8.0": "1.8.0"}
  - id: opencv
    names: [opencv, cv2, opencv python, opencv python headless, opencv contrib python]
    examples: {"opencv==4.9.0": "4.9.0", "import cv2": null}
  - id: pillow
    names: [pillow]
    ambiguous_names: [pil]
    examples: {"pillow==10.2.0": "10.2.0", "from PIL import Image": null}
  - id: scipy
    names: [scipy]
    examples: {"scipy==1.12.0": "1.12.0"}
  - id: pandas
    names: [pandas]
    examples: {"pandas==2.2.1": "2.2.1"}
  - id: scikit-learn
    names: [scikit learn, sklearn]
    examples: {"scikit-learn==1.4.1": "1.4.1", "import sklearn.metrics": null}
  - id: matplotlib
    names: [matplotlib]
    examples: {"matplotlib==3.8.3": "3.8.3"}
  - id: xgboost
    names: [xgboost]
    examples: {"xgboost==2.0.3": "2.0.3"}
  - id: wandb
    names: [wandb]
    examples: {"wandb==0.16.5": "0.16.5"}
  - id: optuna
    names: [optuna]
    examples: {"optuna==3.6.0": "3.6.0"}
  - id: mkl
    names: [mkl]
    versions: '20\d\d\.'
    examples: {"mkl==2023.1.0": "2023.1.0"}
  - id: openmpi
    names: [open mpi]
    examples: {"open-mpi==4.1.5": "4.1.5"}
  - id: cmake
    names: [cmake]
    examples: {"cmake==3.28.3": "3.28.3"}
  - id: clang
    names: [clang]
    examples: {"clang==14.0.0": "14.0.0"}
  - id: glibc
    names: [glibc]
    examples: {"glibc==2.35": "2.35"}
