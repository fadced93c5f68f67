# Conditions that several situations share.
clues:
- id: windows
  words: $os.windows | WinError | .dll | .pyd | Lib\site-packages | python.exe | c:\ | d:\ | e:\ | on Windows
    | Windows {10|11}

- id: wsl
  words: WSL{|2} | microsoft-standard | /usr/lib/wsl | /dev/dxg | Windows Subsystem for Linux

- id: mac
  words: $os.macos | macOS | MacBook | macosx | Apple Silicon | /opt/homebrew | .dylib

- id: jetson
  words: Jetson | JetPack | tegra | L4T | Orin | Xavier NX | AGX

- id: docker
  words: 'docker | services: * image: | Dockerfile | container | containerd | podman | nvcr.io | docker-compose'

- id: kubernetes
  words: kubectl | kubernetes | k8s | pod | pods | kubelet | nvidia.com/gpu | helm | GKE | EKS

- id: slurm
  words: slurm | slurmstepd | sbatch | srun | sacct | salloc | squeue | SLURM_JOB_ID | login node

- id: conda
  words: conda | miniconda{|3} | anaconda{|3} | miniforge{|3} | mamba{|forge} {install|create} | micromamba

- id: uv
  words: uv {add|sync|pip|run|lock} | uv.lock | tool.uv | .cache/uv | No solution found when resolving

- id: notebook
  words: ipykernel | ipython-input | Cell In | jupyter | notebook | colab | kaggle

- id: hosted_notebook
  words: colab | kaggle | /content/

- id: amd
  words: $gpu.amd | /opt/rocm | HIP {error|out of memory|GPUs} | hipError~ | Radeon | gfx# | gfx90a | amdgpu |
    MI{100|210|250|250X|300|300X|300A|325X|355X} | +rocm# | rocminfo

- id: comfyui
  words: ComfyUI | comfy | KSampler | Exception during processing | custom_nodes

- id: webui
  words: stable-diffusion-webui | webui-user | AUTOMATIC1111 | A1111 | webui-forge

- id: diffusers
  words: diffusers | StableDiffusion~ | FluxPipeline | DiffusionPipeline

- id: vllm
  words: vllm | VllmWorker~ | WorkerProc | EngineCore~ | Engine core | gpu_model_runner
    | gpu{_|-}memory{_|-}utilization

- id: sglang
  words: sglang | mem{-|_}fraction{-|_}static

- id: llama_cpp
  words: llama.cpp | llama_cpp | llama-{server|cli|cpp-python} | ggml | ollama | llama_model_load

- id: transformers
  words: transformers | from_pretrained | AutoModel~ | Trainer | SFTTrainer | TrainingArguments

- id: peft
  words: peft | LoRA | QLoRA | LoraConfig | PeftModel~

- id: deepspeed
  words: deepspeed | ZeRO-# | ZeRO stage | zero3 | ds_config

- id: fsdp
  words: FSDP{|2} | FullyShardedDataParallel | fully_shard

- id: ddp
  words: DDP | DistributedDataParallel | torchrun | torch/distributed | torch.distributed | accelerate launch
    | $log.has_ranks

- id: tensorflow
  words: tensorflow | keras | ResourceExhaustedError | TF_FORCE_GPU

- id: jax
  words: jax | jaxlib | XlaRuntimeError | flax

- id: flash_attn
  words: flash{-|_| |}attn | flash{-|_| |}attention{|2}

- id: bitsandbytes
  words: bitsandbytes | bnb | load_in_{4|8}bit | BitsAndBytesConfig

- id: compiled
  words: torch.compile | _inductor | _dynamo | torchinductor

- id: loading
  words: $log.still_loading | from_pretrained | load_state_dict | _load_state_dict_into_meta_model | torch.load
    | load_model | load_weights | in _apply | in convert | create_weights | set_module_tensor_to_device

- id: training
  words: backward | optimizer | training_step | train_step | _inner_training_loop | trainer.train | train_one_epoch
    | in train | fine{-| |}tun~ | epoch

- id: evaluation
  words: in {validate|validation|evaluate|evaluation|eval|test|predict|inference|infer|valid|val|embed|encode|extract}
    | in {run|do}_{eval|validation|inference} | model.eval() | validating | evaluating | {during|at} {validation|evaluation|inference}
    | no training | inference only | only {running |doing |}inference

- id: generation
  words: generation/utils.py | generation\utils.py | .generate( | in generate | in _sample | max_new_tokens |
    num_beams

- id: old_gpu
  words: $gpu.before_ampere | Tesla {T4|V100|P100|P40|K80} | sm_{50|52|60|61|70|75}) | compute capability {6.0|6.1|7.0|7.5}

- id: new_gpu
  words: $gpu.blackwell | capability sm_{100|103|120|121} | sm_{100|103|120|121}) | compute_{100|120|121} | Blackwell
    | RTX {5050|5060|5070|5080|5090}

- id: multi_node
  words: nnodes | multi{-| |}node | {two|three|four|2|3|4|8|16} {nodes|machines|servers|hosts} | node_rank | across
    nodes | NET/{IB|Socket} | second node

- id: added_tokens
  words: add_tokens | add_special_tokens | {added|new|special|extra} {token|tokens} | {added|add} a {pad|padding}
    token | [PAD] | len(tokenizer)

- id: killed
  words: '$error.system.killed | SIGKILL | exitcode{|:| :} -9 | return code = -9 | exit {code|status}{|:} 137
    | signal: Killed | Killed'
