# GPU memory, host memory and disk. Of two situations that fit equally, the earlier leads.
advice:
- id: oom.checkpoint_on_first_gpu
  errors: [cuda.out_of_memory]
  when:
  - torch.load | torch/serialization.py
  - $memory.shared_by_many | $ddp
  unless: in backward | in forward
  action: fix_job
  steps:
  - text: 'Load the checkpoint on the CPU: `torch.load(path, map_location="cpu")`. Without it every rank puts
      its copy on the GPU that saved it.'
    fix: map_location
  - After `load_state_dict`, `del` the loaded dictionary, so that the weights are not held twice.
  - Call `torch.cuda.set_device(local_rank)` before anything touches CUDA.
  example: |-
    [rank5]:     state = torch.load("/ckpt/last.pt")
    [rank5]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.ranks_share_a_gpu
  errors: [cuda.out_of_memory]
  when:
  - $memory.shared_by_many
  unless: $vllm | $sglang | $loading
  action: fix_job
  steps:
  - 'Several processes fill this one GPU. Give each its own: call `torch.cuda.set_device(local_rank)` first, or
    set `CUDA_VISIBLE_DEVICES` for each.'
  - If they are server or data workers that each load the model, run fewer workers, or one process that holds
    the model for all.
  - If they are other or stale jobs, find them with `nvidia-smi` and end those processes, or pick a free GPU.
  example: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacity
    of 23.6 GiB of which 5 MiB is free. Process 11 has 7.80 GiB memory in use. Process 12 has 7.80 GiB memory
    in use. Process 13 has 7.80 GiB memory in use.'

- id: oom.ranks_load_on_one_gpu
  errors: [cuda.out_of_memory]
  when:
  - $memory.shared_by_many
  - $loading
  unless: $vllm | $sglang
  action: fix_job
  steps:
  - text: 'Every process loads the model onto the same GPU. Call `torch.cuda.set_device(local_rank)` first, and
      pass `device_map={"": local_rank}` or `map_location="cpu"`.'
    fix: map_location
  - If they are server workers that each load the model, run fewer workers, or one for each GPU with its own `CUDA_VISIBLE_DEVICES`.
  - If they are other or stale jobs, find them with `nvidia-smi` and end those processes.
  example: |-
    model = AutoModel.from_pretrained(name, device_map="auto")
    torch.OutOfMemoryError: CUDA out of memory. Process 11 has 7.80 GiB memory in use. Process 12 has 7.80 GiB memory in use. Process 13 has 7.80 GiB memory in use.

- id: oom.framework_reserves_the_gpu
  errors: [cuda.out_of_memory]
  when:
  - $memory.another_process
  - import {tensorflow|jax} | tensorflow/core | Created device /job:localhost | tf.data | XLA_PYTHON | tfds |
    jax.numpy | uses {tensorflow|jax}
  is_guess: true
  action: fix_job
  steps:
  - TensorFlow and JAX reserve most of the GPU as they start. Set `TF_FORCE_GPU_ALLOW_GROWTH=true` (memory growth)
    or `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
  - If TensorFlow only reads data, hide the GPU from it with `tf.config.set_visible_devices([], "GPU")`.
  example: |-
    import tensorflow as tf
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 24.00 GiB total capacity; 3.00 GiB already allocated; 0 bytes free; 3.10 GiB reserved in total by PyTorch)

- id: oom.trainer_shares_gpu_with_vllm
  errors: [cuda.out_of_memory]
  when:
  - $vllm
  - GRPO~ | grpo | colocate | verl | rollout | OpenRLHF
  action: fix_job
  steps:
  - The trainer and vLLM share this GPU. Lower vLLM's share (`vllm_gpu_memory_utilization`, `gpu_memory_utilization`)
    to about 0.3, or give it a GPU of its own in server mode.
  - Let vLLM sleep during the optimizer step (`vllm_enable_sleep_mode=True` in TRL).
  - text: Reduce the batch size, `num_generations` or `max_completion_length`.
    fix: reduce_batch_size
  example: |-
    GRPOConfig(use_vllm=True, vllm_mode="colocate")
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.servers_share_a_gpu
  errors: [cuda.out_of_memory]
  when:
  - $memory.another_process
  - $vllm | $sglang
  action: fix_job
  steps:
  - Another process holds much of this GPU. Find it with `nvidia-smi`, and stop it or choose a free GPU with `CUDA_VISIBLE_DEVICES`.
  - To share the GPU, lower `--gpu-memory-utilization` (`--mem-fraction-static` in SGLang) of each server, so
    that together they stay under 0.9.
  example: |-
    vllm serve my/model
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 24.00 GiB total capacity; 3.00 GiB already allocated; 0 bytes free; 3.10 GiB reserved in total by PyTorch)

- id: oom.another_process
  errors: [cuda.out_of_memory]
  when:
  - $memory.another_process
  action: fix_job
  steps:
  - text: 'Find the other process that holds this GPU with `nvidia-smi`, and stop it if it is yours, such as an
      old notebook kernel or a stale run: `kill PID`.'
    fix: kill_other_process
  - text: Or run on a free GPU, chosen with `CUDA_VISIBLE_DEVICES`.
    fix: set_visible_devices
  - text: If `nvidia-smi` lists no process, look for leftover workers.
    command: sudo fuser -v /dev/nvidia*
  example: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 24.00 GiB total capacity;
    3.00 GiB already allocated; 0 bytes free; 3.10 GiB reserved in total by PyTorch)'

- id: oom.vllm_graph_capture
  errors: [cuda.out_of_memory]
  when:
  - $vllm
  - capture_model | Capturing {CUDA|cudagraph|cudagraphs} | graph capture | warming up sampler | _dummy_sampler_run
  action: fix_job
  steps:
  - 'Lower `--gpu-memory-utilization`, to 0.85 for example: CUDA graphs and the sampler need room outside the
    KV cache.'
  - Lower `--max-num-seqs`, which sets how large the warm-up and the captured graphs are.
  - Or skip the graphs with `--enforce-eager`.
  example: |-
    File "/env/vllm/v1/worker/gpu_model_runner.py", line 3, in capture_model
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.vllm_profiling
  errors: [cuda.out_of_memory]
  when:
  - $vllm
  - profile_run | determine_available_memory | determine_num_available_blocks
  action: fix_job
  steps:
  - The weights fit, but the trial run does not. Lower `--max-model-len`, `--max-num-batched-tokens` and `--max-num-seqs`.
  - For a vision model, cap the inputs with `--limit-mm-per-prompt`.
  - Or use a quantised model, or more GPUs with `--tensor-parallel-size`.
  example: |-
    File "/env/vllm/v1/worker/gpu_worker.py", line 3, in determine_available_memory
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.vllm_serving
  errors: [cuda.out_of_memory]
  when:
  - $vllm
  - execute_model | prompt_logprobs | Avg {prompt|generation} throughput | Application startup complete | POST
    /v1/
  action: fix_job
  steps:
  - 'Lower `--gpu-memory-utilization`, to 0.85 for example: requests need more room beside the KV cache than the
    start-up run measured.'
  - Lower `--max-num-batched-tokens` and `--max-num-seqs`. `prompt_logprobs` and large images make the largest
    peaks.
  - Check with `nvidia-smi` that nothing else has started on the GPU.
  example: |-
    File "/env/vllm/v1/worker/gpu_model_runner.py", line 3, in execute_model
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.server_weights
  errors: [cuda.out_of_memory]
  when:
  - $vllm | $sglang
  - $loading
  action: fix_job
  steps:
  - 'The weights do not fit: a parameter takes 2 bytes in 16 bits. Split the model over more GPUs with `--tensor-parallel-size
    N`.'
  - text: Or serve a quantised checkpoint (AWQ, GPTQ or FP8), or a smaller model.
    fix: reduce_model_or_input
  - As a slow last resort, keep part of the weights in RAM with `--cpu-offload-gb`.
  example: |-
    INFO [gpu_model_runner.py:2602] Starting to load model big/model-70B...
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.vllm
  errors: [cuda.out_of_memory]
  when:
  - $vllm
  action: fix_job
  steps:
  - text: Lower `--max-model-len` and `--max-num-seqs`, and add `--enforce-eager` to save the CUDA graphs' memory.
    fix: reduce_model_or_input
  - If the weights alone fill the GPU, use a quantised checkpoint or `--tensor-parallel-size N`.
  - If it fails while serving, lower `--gpu-memory-utilization` to leave room for peaks.
  example: |-
    vllm serve my/model
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.sglang
  errors: [cuda.out_of_memory]
  when:
  - $sglang
  action: fix_job
  steps:
  - Lower `--mem-fraction-static`, to 0.8 for example, to leave room beside the KV cache.
  - If it fails on long prompts lower `--chunked-prefill-size`; while decoding, `--max-running-requests`; at graph
    capture, `--cuda-graph-max-bs`.
  example: |-
    File "/env/sglang/srt/layers/logits_processor.py", line 3, in forward
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.llama_cpp
  errors: [cuda.out_of_memory]
  when:
  - $llama_cpp
  action: fix_job
  steps:
  - 'Keep fewer layers on the GPU: lower `-ngl` (`n_gpu_layers`, or `num_gpu` in Ollama).'
  - text: Shorten the context with `-c` (`num_ctx`), or shrink the KV cache with `--cache-type-k q8_0`.
    fix: reduce_model_or_input
  - Or take a smaller quantisation of the model, such as Q4_K_M.
  example: 'ggml_backend_cuda_buffer_type_alloc_buffer: allocating 19000.00 MiB on device 0: cudaMalloc failed:
    out of memory'

- id: oom.vae_decode
  errors: [cuda.out_of_memory]
  when:
  - $comfyui | $diffusers | $webui
  - vae.decode | VAEDecode | VAE Decode | autoencoder_kl | in decode | vae.py
  unless: backward
  is_guess: true
  action: fix_job
  steps:
  - 'Decode in tiles: the node "VAE Decode (Tiled)" in ComfyUI, or `pipe.vae.enable_tiling()` and `enable_slicing()`
    in diffusers.'
  - Or lower the resolution, the number of frames or the batch size.
  example: |-
    File "/env/diffusers/models/autoencoders/autoencoder_kl.py", line 3, in decode
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.comfyui
  errors: [cuda.out_of_memory]
  when:
  - $comfyui
  action: fix_job
  steps:
  - text: Lower the resolution, the number of frames or the batch size of the latent.
    fix: reduce_model_or_input
  - Load an fp8 or GGUF version of the diffusion model and of the text encoder.
  - Start ComfyUI with `--lowvram`, or with `--reserve-vram 2` if other programs use the GPU.
  example: |-
    !!! Exception during processing !!! Allocation on device
    torch.OutOfMemoryError: Allocation on device

- id: oom.webui
  errors: [cuda.out_of_memory]
  when:
  - $webui
  action: fix_job
  steps:
  - Add `--medvram` (or `--lowvram`) and `--opt-sdp-attention` to `COMMANDLINE_ARGS` in `webui-user.bat` or `webui-user.sh`.
  - text: Lower the resolution, the hires-fix scale and the batch size; upscale in tiles.
    fix: reduce_model_or_input
  example: |-
    File "C:\stable-diffusion-webui\modules\processing.py", line 3, in sample
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.diffusers
  errors: [cuda.out_of_memory]
  when:
  - $diffusers
  unless: backward | train_~.py | optimizer
  action: fix_job
  steps:
  - Call `pipe.enable_model_cpu_offload()` in place of `pipe.to("cuda")`; `enable_sequential_cpu_offload()` needs
    still less memory, but is slow.
  - Load with `torch_dtype=torch.bfloat16` or `float16`, and quantise the transformer and text encoder if that
    is not enough.
  - text: Lower the resolution or the number of images or frames, and call `pipe.vae.enable_tiling()`.
    fix: reduce_model_or_input
  example: |-
    pipe = FluxPipeline.from_pretrained(name).to("cuda")
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.jax
  errors: [cuda.out_of_memory]
  when:
  - $jax
  action: fix_job
  steps:
  - JAX reserves 75% of the GPU at its start. To share the GPU set `XLA_PYTHON_CLIENT_PREALLOCATE=false`; if alone
    on it, raise `XLA_PYTHON_CLIENT_MEM_FRACTION`.
  - text: Reduce the batch size, or recompute activations with `jax.checkpoint`.
    fix: reduce_batch_size
  example: 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592
    bytes.'

- id: oom.tensorflow
  errors: [cuda.out_of_memory]
  when:
  - OOM when allocating tensor | ResourceExhaustedError | Dst tensor is not initialized
  action: fix_job
  steps:
  - text: Reduce the batch size or the input size, and feed large arrays through `tf.data` rather than whole.
    fix: reduce_batch_size
  - 'Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, and close other kernels: each TensorFlow process reserves the whole
    GPU.'
  - Between models in one process call `tf.keras.backend.clear_session()`.
  example: 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56]'

- id: oom.models_pile_up
  errors: [cuda.out_of_memory]
  when:
  - 'optuna | trial # | fold # | k-fold | {second|third|next} {model|trial|fold} | {rerun|re-run|reran|re-ran|rerunning|re-running}
    the cell | cell {again|twice|a second time} | for each model'
  is_guess: true
  action: fix_job
  steps:
  - text: 'Free the last run before the next: `del model, optimizer`, then `gc.collect()` and `torch.cuda.empty_cache()`.
      Or restart the kernel, or give each run its own process.'
    fix: detach_or_free_tensors
  example: |-
    optuna trial 7 failed
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.trainer_evaluation
  errors: [cuda.out_of_memory]
  when:
  - nested_concat | torch_pad_and_concatenate | evaluation_loop | compute_metrics
  action: fix_job
  steps:
  - The Trainer keeps every batch's logits on the GPU. Set `eval_accumulation_steps=1` to move them to the CPU
    as it goes.
  - Pass `preprocess_logits_for_metrics` that keeps only the argmax, or set `prediction_loss_only=True`.
  - text: Lower `per_device_eval_batch_size`, which is 8 whatever the training batch size.
    fix: reduce_batch_size
  example: |-
    File "/env/transformers/trainer_pt_utils.py", line 3, in nested_concat
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.evaluation
  errors: [cuda.out_of_memory]
  when:
  - $evaluation
  unless: .backward( | in backward | $generation | in {train_one_epoch|train_epoch|train_step|training_step}
  action: fix_job
  steps:
  - text: Run evaluation under `torch.no_grad()` or `torch.inference_mode()`. `model.eval()` alone still keeps
      the graph of every batch.
    fix: no_grad_inference
  - Move what you collect off the GPU, with `.detach().cpu()` or `.item()`.
  - text: Reduce the evaluation batch size, or process large inputs in chunks or sliding windows.
    fix: reduce_batch_size
  example: |-
    File "main.py", line 88, in validate
        preds.append(model(x))
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.growing
  errors: [cuda.out_of_memory]
  when:
  - $memory.grows | memory {usage |use |}{grows|keeps growing|increases|keeps increasing|climbs|creeps|rises|goes
    up} | memory leak | += loss | .append(loss) | grows {every|each|with each|with every}
  action: fix_job
  steps:
  - text: Something keeps each step's graph or outputs. Store `loss.item()` or `tensor.detach().cpu()` in sums,
      lists and logs, not the tensor itself.
    fix: detach_or_free_tensors
  - Detach any state that is carried from step to step, remove hooks that you add in the loop, and run inference
    under `torch.no_grad()`.
  - To see what piles up, record a snapshot with `torch.cuda.memory._record_memory_history()`.
  example: |-
    step 200 loss 0.9 allocated 5.1 GiB
    step 900 loss 0.7 allocated 11.0 GiB
    step 1800 loss 0.6 allocated 22.9 GiB
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.fragmented
  errors: [cuda.out_of_memory]
  when:
  - $memory.fragmentation
  unless: $windows
  is_guess: true
  action: fix_job
  steps:
  - text: 'Let the allocator join its free blocks: set this before the process starts (before PyTorch 2.1, `max_split_size_mb:128`).'
    command: export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True
    fix: allocator_config
  example: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 24.00 GiB total capacity;
    15.00 GiB already allocated; 0 bytes free; 23.00 GiB reserved in total by PyTorch)'

- id: oom.fragmented_on_windows
  errors: [cuda.out_of_memory]
  when:
  - $memory.fragmentation
  - $windows
  is_guess: true
  action: fix_job
  steps:
  - text: Set `PYTORCH_CUDA_ALLOC_CONF=max_split_size_mb:128` against fragmentation, and pad inputs to a few fixed
      sizes. Windows has no `expandable_segments`.
    fix: allocator_config
  example: |-
    File "C:\work\train.py", line 3, in <module>
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 24.00 GiB total capacity; 15.00 GiB already allocated; 0 bytes free; 23.00 GiB reserved in total by PyTorch)

- id: oom.frozen_model
  errors: [cuda.out_of_memory]
  when:
  - teacher( | teacher_model( | fastapi | flask | uvicorn
  unless: no_grad | inference_mode
  is_guess: true
  action: fix_job
  steps:
  - Run a model that is not being trained under `torch.no_grad()`, and keep its results with `.detach().cpu()`.
  example: |-
    soft = teacher(x)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 200.00 MiB.

- id: oom.eager_attention
  errors: [cuda.out_of_memory]
  when:
  - eager_attention_forward | attn_weights = | attn_implementation={|"}eager | attention_scores = | attn = {|(}q
    @ | softmax(attn | scores = torch.matmul(q
  action: fix_job
  steps:
  - 'Use fused attention, which never builds the length × length matrix: `attn_implementation="sdpa"` or `"flash_attention_2"`,
    or `F.scaled_dot_product_attention` in your own code.'
  - text: 'Shorten or truncate the input sequence, or split it into chunks: this memory grows with the square
      of the length.'
    fix: reduce_model_or_input
  - text: Reduce the batch size, if it is above one.
    fix: reduce_batch_size
  example: |-
    in eager_attention_forward
        attn_weights = torch.matmul(query, key_states.transpose(2, 3)) * scaling
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.generation
  errors: [cuda.out_of_memory]
  when:
  - $generation
  unless: .backward( | training_step
  action: fix_job
  steps:
  - text: The KV cache grows with batch × length × beams. Reduce the batch size, shorten the prompt, or lower
      `max_new_tokens` and `num_beams`.
    fix: reduce_batch_size
  - Load the model in bfloat16 or quantised to 4 bits, with `attn_implementation="sdpa"`.
  - Or keep the cache off the GPU with `cache_implementation="offloaded"`, or shrink it with `"quantized"`.
  example: |-
    File "/env/transformers/generation/utils.py", line 3431, in _sample
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.logits
  errors: [cuda.out_of_memory]
  when:
  - logits.float() | ForCausalLMLoss | shift_logits | lm_head( | fixed_cross_entropy
  action: fix_job
  steps:
  - The logits take batch × length × vocabulary × 4 bytes. Use a fused or chunked cross-entropy, such as `use_liger_kernel=True`
    in the Trainer.
  - text: Reduce the batch size and raise `gradient_accumulation_steps`, or shorten `max_length`.
    fix: reduce_batch_size
  - text: Turn on gradient checkpointing.
    fix: gradient_checkpointing
  example: |-
    in ForCausalLMLoss
        logits = logits.float()
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.data_set_on_gpu
  errors: [cuda.out_of_memory]
  when:
  - '{X|X_train|train_x|x_all|all_data|dataset|features}).{to(device|cuda()|to(cuda} | {X_train|train_x|X_test}.{to(device|cuda()|to(cuda}
    | model({X_train|X_test|X_val}) | whole {dataset|data set} * GPU'
  is_guess: true
  action: fix_job
  steps:
  - Keep the data set on the CPU, and move one batch at a time to the GPU, with a `DataLoader`.
  example: |-
    X_train = torch.tensor(X_train).to(device)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 GiB.

- id: oom.never_fits
  errors: [cuda.out_of_memory]
  when:
  - $memory.never_fits
  action: fix_job
  steps:
  - One tensor is larger than the whole GPU. Print the shapes at the failing line, and look for an accidental
    broadcast, such as (N,1) against (N), or a huge `Linear` after a flatten.
  - If the size is meant, compute it in chunks. For pairwise distances use `torch.cdist` on blocks of rows; for
    attention, `F.scaled_dot_product_attention`.
  - Or reduce the input's resolution or sequence length, or the batch size.
  example: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 596.05 GiB. GPU 0 has a total capacity
    of 23.64 GiB of which 22.00 GiB is free.'

- id: oom.saving
  errors: [cuda.out_of_memory]
  when:
  - $fsdp | $deepspeed
  - save_model | save_checkpoint | save_pretrained | full_state_dict | summon_full_params | _save_checkpoint
  is_guess: true
  action: fix_job
  steps:
  - Save shards (`SHARDED_STATE_DICT`, or `torch.distributed.checkpoint`) rather than gathering the whole model
    on a GPU.
  - 'For one full file, gather it on the CPU: `FullStateDictConfig(offload_to_cpu=True, rank0_only=True)`, or
    `zero_to_fp32.py` afterwards for DeepSpeed.'
  example: |-
    File "/env/torch/distributed/fsdp/_state_dict_utils.py", line 3, in _full_state_dict
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.sharding_starts
  errors: [cuda.out_of_memory]
  when:
  - _configure_distributed_model | initialize_optimizer_states | _configure_zero_optimizer | _move_module_to_device
  action: fix_job
  steps:
  - The weights and optimizer state do not fit, whatever the batch. Use ZeRO stage 3 with `deepspeed.zero.Init`
    (`zero3_init_flag`), or FSDP with a wrap policy for each layer.
  - Offload the optimizer to the CPU, use more GPUs, or train a LoRA.
  example: |-
    File "deepspeed/runtime/engine.py", line 1100, in _configure_distributed_model
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 400.00 MiB.

- id: oom.optimizer_state
  errors: [cuda.out_of_memory]
  when:
  - _init_group | exp_avg | _multi_tensor_adam{|w} | optim/adam{|w}.py | optim\adam{|w}.py | _foreach_sqrt
  action: fix_job
  steps:
  - Adam's state takes twice the memory of the weights, whatever the batch. Use an 8-bit or paged optimizer (`optim="paged_adamw_8bit"`),
    or Adafactor.
  - Train fewer weights with LoRA, or shard or offload the optimizer state with FSDP or DeepSpeed ZeRO.
  - If it fails by little, pass `fused=True` or `foreach=False` to the optimizer, which avoids a temporary copy.
  example: |-
    File "/env/torch/optim/adam.py", line 3, in _init_group
        state["exp_avg"] = torch.zeros_like(p)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.resuming
  errors: [cuda.out_of_memory]
  when:
  - torch.load | default_restore_location
  unless: in backward | in forward
  is_guess: true
  action: fix_job
  steps:
  - text: 'Load on the CPU, with `torch.load(path, map_location="cpu")`: otherwise the GPU holds the weights twice.'
    fix: map_location
  - After `load_state_dict`, `del` the checkpoint.
  example: |-
    checkpoint = torch.load("last.pt")
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.kbit_preparation
  errors: [cuda.out_of_memory]
  when:
  - in prepare_model_for_kbit_training | param.data.to(torch.float32)
  action: fix_job
  steps:
  - '`prepare_model_for_kbit_training` casts the embeddings and the output layer to float32. Skip it, and call
    `gradient_checkpointing_enable()` and `enable_input_require_grads()` yourself.'
  - Check that the model was loaded in 4 bits, and only once; or take a smaller model or a larger GPU.
  example: |-
    File "peft/utils/other.py", line 130, in prepare_model_for_kbit_training
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.91 GiB.

- id: oom.merging
  errors: [cuda.out_of_memory]
  when:
  - merge_and_unload
  unless: in backward | training_step
  action: fix_job
  steps:
  - 'Merge in a new process, with the base model loaded on the CPU in 16 bits: `device_map="cpu"`.'
  - In the same process, first `del` the trainer and its model, then call `gc.collect()` and `torch.cuda.empty_cache()`.
  example: |-
    model = model.merge_and_unload()
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.loading
  errors: [cuda.out_of_memory]
  when:
  - $loading
  unless: .backward( | in backward | in forward | training_step
  action: fix_job
  steps:
  - The weights do not fit. Load them in 16 bits (`torch_dtype=torch.bfloat16`), or quantised with `BitsAndBytesConfig(load_in_4bit=True)`.
  - Spread them over GPUs and RAM with `device_map="auto"`, and drop any later `.to("cuda")`. For training, shard
    with FSDP or DeepSpeed ZeRO-3.
  - text: 'Or take a smaller model: each billion parameters needs 2 GB in 16 bits.'
    fix: reduce_model_or_input
  example: |-
    Loading checkpoint shards:  75%
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.capped
  errors: [cuda.out_of_memory]
  when:
  - $memory.limit
  is_guess: true
  action: fix_job
  steps:
  - 'The GPU is not full, so look for a cap and lift it: `set_per_process_memory_fraction`, a container''s or
    vGPU''s limit, or on Windows a small paging file.'
  example: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 64.00 MiB. GPU 0 has a total capacity
    of 23.64 GiB of which 11.50 GiB is free. Of the allocated memory 11.70 GiB is allocated by PyTorch, and 20.00
    MiB is reserved by PyTorch but unallocated.'

- id: oom.data_parallel
  errors: [cuda.out_of_memory]
  when:
  - nn.DataParallel | data_parallel.py | scatter_gather.py
  is_guess: true
  action: fix_job
  steps:
  - '`DataParallel` gathers all outputs on GPU 0. Switch to `DistributedDataParallel`, or compute the loss inside
    `forward`.'
  example: |-
    model = nn.DataParallel(model)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.jetson
  errors: [cuda.out_of_memory, system.out_of_host_memory, system.killed]
  when:
  - $jetson
  action: fix_job
  steps:
  - A Jetson's CPU and GPU share one memory. Use a smaller, fp16 or quantised model, and a smaller batch or input.
  - text: 'Free RAM: stop the desktop with `sudo init 3`, set `num_workers=0`, and add a swap file on the SSD
      in place of zram.'
    fix: dataloader_workers
  example: |-
    Jetson Orin Nano 8GB
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.batch_of_one
  errors: [cuda.out_of_memory]
  when:
  - batch{ |_|-|}size{=|:}1 | batch{ |_|-|}size{:| =| is| of| to| already| is already|} 1 | bs=1 | batch of {1|one}
  - $training
  action: fix_job
  steps:
  - The batch cannot shrink further. Turn on gradient checkpointing and bfloat16 autocast, if they are off.
  - Shorten the sequence length, or train on smaller crops or patches of the input.
  - If weights and optimizer state fill the GPU, use LoRA or QLoRA and an 8-bit optimizer, or shard or offload
    them with FSDP or DeepSpeed ZeRO-3.
  example: |-
    The batch size is already 1.
        loss.backward()
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.69 GiB.

- id: oom.diffusion_training
  errors: [cuda.out_of_memory]
  when:
  - train_{dreambooth|text_to_image|controlnet|network|lora}~ | kohya | sd-scripts
  action: fix_job
  steps:
  - Pass `--gradient_checkpointing` and `--mixed_precision=bf16`, use an 8-bit optimizer (`--use_8bit_adam`),
    and cache the latents.
  - Reduce `--train_batch_size` and `--resolution`. Train a LoRA, and leave the text encoder frozen.
  example: |-
    accelerate launch train_dreambooth_sdxl.py
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB.

- id: oom.sharded_training
  errors: [cuda.out_of_memory]
  when:
  - $deepspeed | $fsdp
  action: fix_job
  steps:
  - text: Reduce the micro-batch size and raise gradient accumulation to match, and turn on gradient checkpointing.
    fix: reduce_batch_size
  - 'Shard more: ZeRO stage 3, or FSDP''s `FULL_SHARD` with a wrap policy for each transformer layer.'
  - Offload the optimizer, then the parameters, to the CPU.
  example: |-
    File "/env/deepspeed/runtime/engine.py", line 3, in backward
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.fine_tuning
  errors: [cuda.out_of_memory]
  when:
  - $peft | $transformers
  - $training
  action: fix_job
  steps:
  - text: Reduce `per_device_train_batch_size`, and raise `gradient_accumulation_steps` to keep the same total.
    fix: reduce_batch_size
  - text: Turn on `gradient_checkpointing=True` and `bf16=True`, and truncate to a shorter `max_length`.
    fix: gradient_checkpointing
  - If one sample still does not fit, use LoRA on a 4-bit base model (QLoRA) with `optim="paged_adamw_8bit"`.
  example: |-
    File "/env/transformers/trainer.py", line 3, in training_step
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

- id: oom.at_start
  errors: [cuda.out_of_memory]
  when:
  - 'CUDA error: out of memory'
  unless: Tried to allocate
  action: fix_job
  steps:
  - CUDA failed outside PyTorch's allocator, mostly because the GPU is full before the job starts. Check `nvidia-smi`;
    stop the other process, or pick a free GPU with `CUDA_VISIBLE_DEVICES`.
  - If it fails in the pin-memory thread, or under WSL, set `pin_memory=False`.
  - With several ranks, call `torch.cuda.set_device(local_rank)` first; otherwise reduce the batch size.
  example: 'RuntimeError: CUDA error: out of memory'

- id: growth.without_a_message
  errors: [none]
  when:
  - '{GPU memory|VRAM|memory usage|memory use|memory} {grows|keeps growing|increases|keeps increasing|climbs|creeps|keeps
    going up} | memory leak'
  unless: RAM | RSS | host memory | $vllm | $sglang | $llama_cpp
  action: fix_job
  steps:
  - Something keeps each step's graph or outputs. Store `loss.item()` or `tensor.detach().cpu()` in sums, lists
    and logs, and run inference under `torch.no_grad()`.
  - If only the reserved memory grows, with inputs of varying size, set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`.
  - To see what piles up, record a snapshot with `torch.cuda.memory._record_memory_history()`.
  example: GPU memory keeps growing with each iteration.

- id: growth.on_the_host
  errors: [none]
  when:
  - '{RAM|RSS|host memory} {usage |use |}{grows|keeps growing|increases|keeps increasing|climbs|creeps|keeps going
    up}'
  unless: $vllm | $sglang | $llama_cpp
  action: fix_job
  steps:
  - If it grows with `num_workers`, keep the data set's index in NumPy arrays or Arrow, not Python lists, which
    each worker ends up copying; or use fewer workers.
  - 'Look for lists or caches that keep batches or losses: store `loss.item()`.'
  example: Host RAM keeps growing through the epoch.

- id: host.paging_file
  message: 'paging file is too small | WinError 1455 | os error 1455 | error code: <1455>'
  errors: [system.out_of_host_memory, install.missing_library, system.shared_memory]
  action: fix_environment
  steps:
  - 'Enlarge the Windows paging file (virtual memory): System Properties, Advanced, Performance, Virtual memory.
    It needs free disk space.'
  - text: 'Lower `num_workers`: each worker loads its own copy of the CUDA libraries.'
    fix: dataloader_workers
  example: 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading
    "cudnn_cnn_infer64_8.dll"'

- id: host.comfyui_exits
  errors: [none, system.segfault]
  when:
  - $comfyui
  - Press any key to continue | access violation | Reconnecting
  action: fix_job
  steps:
  - ComfyUI mostly dies like this when RAM runs out while a model loads. Enlarge the paging file or swap, and
    load an fp8 or GGUF model and text encoder.
  - If memory is free, download that model again, and start with `--disable-all-custom-nodes`.
  example: |-
    got prompt
    Requested to load WanTEModel
    D:\ComfyUI_windows_portable>pause
    Press any key to continue . . .

- id: host.ray_memory_monitor
  message: due to the node running low on memory | ray.exceptions.OutOfMemoryError
  errors: [system.out_of_host_memory]
  action: fix_job
  steps:
  - Run fewer Ray tasks or actors at once on a node, by raising `num_cpus` or `memory` for each.
  - Or give the node more RAM. The list of the top memory users in the message shows what grew.
  example: 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'

- id: host.pip_killed
  errors: [system.killed]
  when:
  - Downloading ~.whl | Collecting {torch|nvidia-~}
  unless: Building wheel | ninja | epoch | loss
  action: fix_environment
  steps:
  - pip ran out of RAM while caching a large wheel. Install with `--no-cache-dir`, or give the machine more RAM
    or swap.
  example: |-
    Collecting torch
      Downloading torch-2.5.1-cp311-cp311-manylinux1_x86_64.whl (906.4 MB)
    Killed

- id: host.compile_killed
  message: 'Killed signal terminated program | Killed ninja: | Killed (program cc1plus) | died due to signal 9
    | cc1plus: out of memory | Killed [#/#] | Killed error: | catastrophic error: out of memory'
  errors: [build, system.out_of_host_memory, system.killed, install.pip_failed]
  action: fix_environment
  steps:
  - text: The compiler ran out of RAM. Limit the parallel jobs, to about one for each 8 GB, and build again.
    command: export MAX_JOBS=2 NVCC_THREADS=1
  - Or install a prebuilt wheel that matches your torch, CUDA and Python, and compile nothing.
  - text: Compile for your GPU alone, by setting `TORCH_CUDA_ARCH_LIST`.
    fix: set_arch_list
  example: |-
    c++: fatal error: Killed signal terminated program cc1plus
    ninja: build stopped: subcommand failed.

- id: host.ranks_load_copies
  errors: [system.out_of_host_memory, system.killed, distributed.child_failed]
  when:
  - $killed | $error.system.out_of_host_memory
  - $loading
  - $ddp | $fsdp | $deepspeed | ranks
  action: fix_job
  steps:
  - 'Every rank loads its own copy of the model into RAM. Load on rank 0 only, with the others on the meta device:
    `fsdp_cpu_ram_efficient_loading: true`, or `zero3_init_flag` for DeepSpeed.'
  - Load in 16 bits, with `torch_dtype=torch.bfloat16` and `low_cpu_mem_usage=True`.
  - 'Or ask for more host memory: `--mem` in Slurm, `limits.memory` in Kubernetes.'
  example: |-
    Loading checkpoint shards:  43%
    torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 4 (pid: 3374)

- id: host.offload
  errors: [system.out_of_host_memory, system.killed, distributed.child_failed]
  when:
  - $killed | $error.system.out_of_host_memory
  - offload_{optimizer|param} | DeepSpeedCPUAdam | cpu_adam | {cpu|optimizer} offload
  is_guess: true
  action: fix_job
  steps:
  - CPU offload needs about 16 bytes of RAM for each parameter. Offload less, or to NVMe, set `pin_memory` to
    false, or use a node with more RAM.
  example: |-
    "offload_optimizer": {"device": "cpu"}
    [launch.py:325:sigkill_handler] ['python', 'train.py'] exits with return code = -9

- id: host.wsl
  errors: [system.out_of_host_memory, system.killed]
  when:
  - $wsl
  action: fix_environment
  steps:
  - WSL gets half of the PC's RAM. Raise `memory=` and `swap=` under `[wsl2]` in `%UserProfile%\.wslconfig`, then
    run `wsl --shutdown`.
  - text: 'Use less RAM: load the model in 16 bits with `low_cpu_mem_usage=True`, and lower `num_workers`.'
    fix: dataloader_workers
  example: |-
    WSL2 Ubuntu
    Out of memory: Killed process 4242 (python)

- id: host.slurm
  errors: [system.out_of_host_memory, system.killed]
  when:
  - $slurm
  action: fix_job
  steps:
  - text: The job ran out of host RAM, not GPU memory. Ask for more with `#SBATCH --mem`; this shows what it used.
    command: sacct -j JOBID -o JobID,State,ReqMem,MaxRSS
  - text: 'Lower the DataLoader''s `num_workers` and `prefetch_factor`: each worker holds its own batches.'
    fix: dataloader_workers
  - Stream or memory-map the data rather than loading it whole in each rank.
  example: 'slurmstepd: error: Detected 1 oom_kill event in StepId=771203.0. Some of the step tasks have been
    OOM Killed.'

- id: host.kubernetes
  errors: [system.out_of_host_memory, system.killed]
  when:
  - '$kubernetes | Reason: OOMKilled'
  action: fix_job
  steps:
  - The container passed its limit of host RAM, not GPU memory. Raise the memory limit, `resources.limits.memory`,
    and the request with it.
  - text: 'Use less RAM: stream or memory-map the data, and lower `num_workers`. A memory-backed `/dev/shm` counts
      towards the limit too.'
    fix: dataloader_workers
  example: |-
    Last State: Terminated
      Reason: OOMKilled
      Exit Code: 137

- id: host.loading
  errors: [system.out_of_host_memory, system.killed]
  when:
  - $loading
  is_guess: true
  action: fix_job
  steps:
  - 'Load the model straight onto the GPU in 16 bits: `torch_dtype=torch.bfloat16, device_map="auto", low_cpu_mem_usage=True`.
    With `torch.load`, pass `mmap=True`.'
  example: |-
    Loading checkpoint shards:  50%
    Out of memory: Killed process 4242 (python)

- id: host.mps
  errors: [system.other_gpu_memory]
  when:
  - MPS backend
  action: fix_job
  steps:
  - text: Reduce the batch size or the resolution, and load the model in float16.
    fix: reduce_batch_size
  - '`PYTORCH_MPS_HIGH_WATERMARK_RATIO=0.0` lifts the cap, at the risk of swapping the Mac to a halt.'
  example: 'RuntimeError: MPS backend out of memory (MPS allocated: 17.9 GB, max allowed: 18.1 GB).'

- id: shm.kubernetes
  message: '/dev/shm/nccl | shared memory segment | insufficient shared memory | out of shared memory | signal:
    Bus error | unable to {write to|allocate|open} {file </torch|shared memory}'
  errors: [system.shared_memory, system.bus_error, dataloader.worker_died, nccl.error, system.disk_full]
  when:
  - $kubernetes
  action: fix_job
  steps:
  - text: 'Enlarge `/dev/shm`, which is 64 MB in a pod: mount an `emptyDir` volume with `medium: Memory` there.'
    fix: increase_shared_memory
  - text: Until then, lower the DataLoader's `num_workers`, or for NCCL set `NCCL_SHM_DISABLE=1`.
    fix: dataloader_workers
  example: |-
    kubectl logs train-0
    RuntimeError: DataLoader worker (pid 81) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.

- id: shm.nccl
  message: /dev/shm/nccl | {creating|attaching to} shared memory segment | posix_fallocate failed
  errors: [nccl.error, system.disk_full, system.bus_error]
  action: fix_job
  steps:
  - text: 'Enlarge `/dev/shm`: start the container with `--shm-size=16g` or `--ipc=host` (`shm_size` in Compose).
      Docker''s default is 64 MB.'
    fix: increase_shared_memory
  - If you cannot, set `NCCL_SHM_DISABLE=1`, which is slower.
  example: |-
    NCCL WARN Error: failed to extend /dev/shm/nccl-Xy12ab to 9637892 bytes
    ncclSystemError: System call failed.

- id: shm.workers
  message: 'insufficient shared memory | out of shared memory | signal: Bus error | unable to {write to|allocate|open}
    {file </torch|shared memory}'
  errors: [system.shared_memory, system.bus_error, dataloader.worker_died, system.disk_full]
  action: fix_job
  steps:
  - text: 'Enlarge shared memory, `/dev/shm`: start the container with `--shm-size=8g` or `--ipc=host` (`shm_size`
      in Compose).'
    fix: increase_shared_memory
  - text: If you cannot, lower `num_workers` and `prefetch_factor`; `num_workers=0` needs none.
    fix: dataloader_workers
  example: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory
    (shm).'

- id: disk.images
  errors: [system.disk_full]
  when:
  - failed to register layer | /var/lib/{docker|containerd} | docker {pull|build} | failed to solve
  action: fix_environment
  steps:
  - text: Docker's own disk is full. Remove unused images and build caches, or move its `data-root` to a larger
      disk.
    command: docker system prune
  example: 'failed to register layer: write /usr/lib/libcublasLt.so.12: no space left on device'

- id: disk.cache
  errors: [system.disk_full]
  when:
  - .cache/{huggingface|pip|uv|torch} | huggingface_hub | file_download.py | Could not install packages | /tmp/pip
    | .triton | torchinductor
  is_guess: true
  action: fix_environment
  steps:
  - Move the cache to a larger disk with `HF_HOME`, `PIP_CACHE_DIR`, `TRITON_CACHE_DIR` or `TMPDIR`, whichever
    the path shows; pip unpacks in `/tmp`.
  - 'Or free space: delete old models under `~/.cache/huggingface`, and run `pip cache purge`. `df -h` and `quota
    -s` show what is full.'
  example: 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
