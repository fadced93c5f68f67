# Faults in kernels and GPU libraries. Of two situations that fit equally, the earlier leads.
advice:
- id: assert.mask_labels
  message: 't >= 0 && t < n_classes | Target # is out of bounds'
  errors: [cuda.device_side_assert]
  when:
  - Target 255 | nll_loss2d | NLLLoss2d | SpatialClassNLLCriterion
  action: fix_job
  steps:
  - A mask holds a label outside the range 0 to num_classes-1, often 255. Print `mask.unique()`; remap the values,
    or pass `ignore_index=255` to the loss.
  - Resize masks with nearest-neighbour interpolation, and give the model one output channel for each class, background
    included.
  example: 'NLLLoss2d.cu:106: nll_loss2d_forward_kernel: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 &&
    t < n_classes` failed.'

- id: assert.labels
  message: 't >= 0 && t < n_classes | cur_target >= 0 && cur_target < n_classes | Target # is out of bounds |
    Class values must be {smaller than num_classes|non-negative}'
  errors: [cuda.device_side_assert, tensor.index_out_of_range, cublas.error, cudnn.error]
  action: fix_job
  steps:
  - text: A label is outside the range 0 to num_classes-1. Print `labels.min()` and `labels.max()`; if they start
      at 1, subtract 1, or remap them.
    fix: fix_labels_or_indices
  - Make the last layer's size (`num_classes`, `num_labels`) equal the number of classes; after adding tokens
    call `resize_token_embeddings`.
  - Mark padding and void labels with the loss's `ignore_index`, which is -100 unless you set it.
  example: 'Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t
    >= 0 && t < n_classes` failed.'

- id: assert.bce_target
  message: target_val >= zero && target_val <= one | all elements of target should be between 0 and 1
  errors: [cuda.device_side_assert, training.loss_input_range]
  action: fix_job
  steps:
  - The targets must lie between 0 and 1. Print their minimum and maximum; divide a 0/255 mask by 255, or map
    -1/1 labels to 0/1.
  - For more than two classes use `CrossEntropyLoss`.
  example: 'Loss.cu:95: operator(): block: [0,0,0], thread: [3,0,0] Assertion `target_val >= zero && target_val
    <= one` failed.'

- id: assert.bce_input
  message: input_val >= zero && input_val <= one | all elements of input should be between 0 and 1 | input >=
    0. && input <= 1.
  errors: [cuda.device_side_assert, training.loss_input_range]
  action: fix_job
  steps:
  - '`BCELoss` needs probabilities. Use `BCEWithLogitsLoss` on the raw outputs, or apply a sigmoid first.'
  - 'If a sigmoid is there already, the output is NaN: check the inputs with `torch.isfinite`, and lower the learning
    rate.'
  example: 'Loss.cu:94: operator(): block: [0,0,0], thread: [3,0,0] Assertion `input_val >= zero && input_val
    <= one` failed.'

- id: assert.sampling
  message: probability tensor contains either | invalid multinomial distribution
  errors: [cuda.device_side_assert, sampling.invalid_probabilities]
  action: fix_job
  steps:
  - The logits are NaN or infinite. Load the model in bfloat16 or float32 rather than float16, which overflows.
  - Keep `temperature` well above zero, or decode greedily with `do_sample=False`; pad batches on the left, with
    an attention mask.
  - If it began after training, check the weights with `torch.isfinite`; if only across several GPUs, test their
    peer-to-peer copies.
  example: 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'

- id: assert.added_tokens
  message: srcIndex < srcSelectDimSize | index out of range in self | ind >=0 && ind < ind_dim_size
  errors: [cuda.device_side_assert, tensor.index_out_of_range, cublas.error]
  when:
  - $added_tokens
  action: fix_job
  steps:
  - text: The new tokens have no rows in the embedding. Call `model.resize_token_embeddings(len(tokenizer))`.
    fix: fix_labels_or_indices
  - 'For padding alone, reuse a token: `tokenizer.pad_token = tokenizer.eos_token`.'
  - If the sizes agree, truncate inputs to `max_position_embeddings`.
  example: |-
    tokenizer.add_special_tokens({"pad_token": "[PAD]"})
    IndexError: index out of range in self

- id: assert.positions
  message: Token indices sequence length is longer than | self.{position_embeddings|embed_positions|wpe}( | +=
    position_embeddings | tensor {a|b} (512) at non-singleton dimension 1 | existing size (51{2|4}) at non-singleton
    dimension 1
  errors: [cuda.device_side_assert, tensor.index_out_of_range, cublas.error, tensor.shape_mismatch]
  unless: $log.looks_well | CLIP can only handle
  action: fix_job
  steps:
  - The input is longer than the model's position table. Tokenize with `truncation=True, max_length=` the model's
    limit, or split the text into chunks.
  - When generating, keep the prompt plus `max_new_tokens` within `max_position_embeddings`.
  example: |-
    Token indices sequence length is longer than the specified maximum sequence length for this model (1500 > 1024).
    RuntimeError: CUDA error: device-side assert triggered

- id: assert.embedding
  message: srcIndex < srcSelectDimSize | index out of range in self | ind >=0 && ind < ind_dim_size
  errors: [cuda.device_side_assert, tensor.index_out_of_range, cublas.error]
  action: fix_job
  steps:
  - text: An id is outside its embedding table. Compare `ids.min()` and `ids.max()` with `num_embeddings`; remap
      the ids to that range, or enlarge the table to the largest id plus one.
    fix: fix_labels_or_indices
  - With a tokenizer, use the model's own, and after adding tokens call `model.resize_token_embeddings(len(tokenizer))`.
  - 'Truncate sequences to the model''s `max_position_embeddings`: positions are looked up in a table too.'
  example: 'Indexing.cu:1289: indexSelectLargeIndex: block: [3,0,0], thread: [0,0,0] Assertion `srcIndex < srcSelectDimSize`
    failed.'

- id: assert.gather
  message: idx_dim >= 0 && idx_dim < index_size | ScatterGatherKernel
  errors: [cuda.device_side_assert]
  action: fix_job
  steps:
  - An index given to `gather`, `scatter` or `one_hot` is negative or too large. If labels are padded with -100,
    replace those first (`labels.clamp(min=0)`), and mask the result.
  - Check that the indices' minimum and maximum lie within the range of that dimension, or below `num_classes`.
  example: 'ScatterGatherKernel.cu:144: operator(): block: [3,0,0], thread: [31,0,0] Assertion `idx_dim >= 0 &&
    idx_dim < index_size && "index out of bounds"` failed.'

- id: assert.indexing
  message: 'IndexKernel.cu | -sizes[i] <= index | index >= -sizes[i] | Assertion index out of bounds: 0 <='
  errors: [cuda.device_side_assert]
  action: fix_job
  steps:
  - An index in `tensor[indices]` is out of bounds. Check that the indices' minimum and maximum lie within the
    size of that dimension; in a detector, class ids must be below the number of classes.
  - Run the same batch on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`, to get the line and the value.
  - If the table is for positions, truncate the input to its length.
  example: 'IndexKernel.cu:92: operator(): block: [0,0,0], thread: [0,0,0] Assertion `-sizes[i] <= index && index
    < sizes[i] && "index out of bounds"` failed.'

- id: assert.masked_scatter
  message: masked_scatter_size_check | Image features and image tokens do not match
  errors: [cuda.device_side_assert]
  action: fix_job
  steps:
  - The number of image tokens differs from the number of image features. Raise `max_length` or turn truncation
    off, so that no image token is cut.
  - Build the inputs with the model's own processor and chat template, with one placeholder for each image.
  example: 'ValueError: Image features and image tokens do not match: tokens: 1020, features 1280'

- id: assert.after_new_tokens
  errors: [cuda.device_side_assert]
  when:
  - $added_tokens
  unless: resize_token_embeddings
  is_guess: true
  action: fix_job
  steps:
  - New tokens have no rows in the embedding until you call `model.resize_token_embeddings(len(tokenizer))`.
  example: |-
    tokenizer.add_special_tokens({"pad_token": "[PAD]"})
    RuntimeError: CUDA error: device-side assert triggered

- id: kernel.offset_overflow
  errors: [cuda.illegal_memory_access]
  when:
  - tl.program_id | triton.jit | my {triton |cuda |custom |own |softmax |}kernel | blockIdx | 2^31 | int32 | only
    {with|for|at} {large|larger|big|long}
  action: fix_job
  steps:
  - If it fails only for large inputs, offsets overflow 32 bits past 2^31 elements. Compute them in int64 (`tl.program_id(0).to(tl.int64)`,
    `int64_t`), or split the input into chunks.
  - Guard every load and store with a mask or bounds check, and pass contiguous tensors that are all on the current
    GPU.
  - Find the access by running a small case under `compute-sanitizer`.
  example: |-
    row = tl.program_id(0)
    RuntimeError: Triton Error [CUDA]: an illegal memory access was encountered

- id: kernel.wrong_current_device
  errors: [cuda.illegal_memory_access, cuda.invalid_context, tensor.device_mismatch]
  when:
  - cuda:1 | GPU 1 | second GPU
  - extension | triton | custom op | kernel launch | works on cuda:0
  is_guess: true
  action: fix_job
  steps:
  - An extension launches on the current device, not the tensor's. Call `torch.cuda.set_device(...)` first, or
    wrap the call in `with torch.cuda.device(x.device):`; in C++ use a `CUDAGuard`.
  example: |-
    my extension works on cuda:0, on cuda:1:
    RuntimeError: CUDA error: an illegal memory access was encountered

- id: kernel.server_crash
  errors: [cuda.illegal_memory_access, cuda.illegal_instruction, cuda.misaligned_address]
  when:
  - $vllm | $sglang
  unless: $amd
  action: fix_job
  steps:
  - Turn CUDA graphs off (`--enforce-eager`, or `--disable-cuda-graph` in SGLang), and set `CUDA_LAUNCH_BLOCKING=1`,
    to name the kernel.
  - 'Upgrade the server: such faults are mostly kernel bugs that a later release mends. Meanwhile try another
    attention backend.'
  - With several GPUs pass `--disable-custom-all-reduce`.
  example: |-
    File "/env/vllm/v1/worker/gpu_model_runner.py", line 3, in execute_model
    RuntimeError: CUDA error: an illegal memory access was encountered

- id: kernel.one_bad_gpu
  errors: [cuda.illegal_memory_access, cuda.illegal_instruction, cuda.launch_failure, cuda.unknown_error, cuda.misaligned_address,
    cublas.error, cudnn.error, training.nan_loss, system.segfault, cuda.device_busy, cuda.no_device, nccl]
  when:
  - 'always {on |}the same {GPU|node|card|host} | only on {this|that|one} {GPU|node|card|host|machine} | other
    {nodes|GPUs|cards|hosts} {are|run|work} fine | follows the {GPU|card} | overclock{|ed} | undervolt{|ed} |
    fine on {every|all} other | fine on the other | always {on |}{GPU|node} # | {second|third|fourth} time * on
    {gpu|node|the same}~'
  action: check_node
  steps:
  - A fault that stays with one GPU or node is hardware. Drain or exclude it, and rerun on another.
  - Test it with `dcgmi diag -r 3` or gpu-burn, and look for Xid lines in `dmesg`.
  - Return to stock clocks and check power and cooling; if it still fails, have the card replaced.
  example: |-
    Always the same GPU, other nodes are fine.
    RuntimeError: CUDA error: an illegal instruction was encountered

- id: kernel.grid_too_large
  errors: [cuda.invalid_configuration, cuda.invalid_argument]
  when:
  - scaled_dot_product_attention | multi_head_attention_forward | TransformerEncoder~ | memory_efficient_attention
  is_guess: true
  action: fix_job
  steps:
  - Fused attention takes at most 65,535 sequences in a batch. Split the batch into smaller chunks, and skip empty
    ones.
  - 'Or use the math kernel for this call: `with sdpa_kernel(SDPBackend.MATH):`.'
  example: |-
    out = F.scaled_dot_product_attention(q, k, v)
    RuntimeError: CUDA error: invalid configuration argument

- id: kernel.watchdog
  message: launch timed out and was terminated | Display driver * stopped responding
  errors: [cuda.launch_timeout, cuda.launch_failure]
  action: fix_environment
  steps:
  - The display's watchdog ends kernels that run for over two seconds. On Windows raise `TdrDelay` under `HKLM\System\CurrentControlSet\Control\GraphicsDrivers`,
    and reboot.
  - Or compute on a GPU that drives no display; on Linux stop the desktop session.
  - Or make each kernel shorter, with a smaller batch or input.
  example: 'RuntimeError: CUDA error: the launch timed out and was terminated'

- id: graph.output_overwritten
  message: output of CUDAGraphs that has been overwritten
  errors: [cuda.graph_capture]
  action: fix_job
  steps:
  - 'Clone the compiled model''s output before the next call: `out = model(x).clone()`.'
  - Call `torch.compiler.cudagraph_mark_step_begin()` before each step, or compile without `mode="reduce-overhead"`.
  example: 'RuntimeError: Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent
    run.'

- id: graph.optimizer
  message: capturable is False | Attempting CUDA graph capture of step()
  errors: [cuda.graph_capture]
  action: fix_job
  steps:
  - Build the optimizer with `capturable=True`.
  example: 'RuntimeError: Attempting CUDA graph capture of step() for an instance of Adam but param_groups'' capturable
    is False.'

- id: blas.workspace
  message: CUBLAS_STATUS_ALLOC_FAILED | CUBLAS_STATUS_NOT_INITIALIZED | CUDNN_STATUS_ALLOC_FAILED | cusolverDnCreate
  errors: [cublas.error, cusolver.error, cudnn.error]
  unless: Assertion * failed
  action: fix_job
  steps:
  - The library found no free GPU memory for its workspace. Check `nvidia-smi`, stop other processes on the GPU,
    and reduce the batch size.
  - 'If memory is free, an earlier kernel failed: run the batch on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`,
    and check that labels and token ids are in range.'
  - text: If even a tiny product fails, unset `LD_LIBRARY_PATH`, so that the wheel's own CUDA libraries load.
    fix: fix_library_path
  example: 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'

- id: blas.bfloat16
  errors: [cublas.error]
  when:
  - CUDA_R_16BF | bf16 | bfloat16
  - $old_gpu
  action: fix_job
  steps:
  - 'This GPU has no bfloat16, which came with Ampere. Use float16 or float32: `torch_dtype=torch.float16`, `fp16=True`.'
  example: |-
    Tesla V100
    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx(handle, CUDA_R_16BF)`

- id: blas.other_copy
  errors: [cublas.error, cudnn.error, cusparse.error, cusolver.error, cufft.error, system.segfault]
  when:
  - LD_LIBRARY_PATH | module load {cuda|cudnn}
  is_guess: true
  action: fix_environment
  steps:
  - text: Another copy of the library is loaded in place of the wheel's own. Unset `LD_LIBRARY_PATH`, or `module
      unload cuda`, and run again.
    fix: fix_library_path
  - If it stays, reinstall torch in a fresh environment, so that its `nvidia-*` packages are the ones that it
    pins.
  example: |-
    export LD_LIBRARY_PATH=/usr/local/cuda/lib64
    RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm`

- id: blas.int8
  message: cublasLt ran into an error | cuBLAS API failed with status 15
  errors: [cublas.error]
  action: fix_job
  steps:
  - text: 'Upgrade bitsandbytes: old releases have no 8-bit kernels for Hopper and later GPUs.'
    command: pip install -U bitsandbytes
  - Or load in 4 bits (`load_in_4bit=True`) or in 16.
  example: 'Exception: cublasLt ran into an error!'

- id: cudnn.version
  message: cuDNN version incompatibility | Loaded runtime CuDNN library | CUDNN_STATUS_{|SUBLIBRARY_}VERSION_MISMATCH
    | CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED | Could not load {library|symbol} {lib|}cudnn~
  errors: [cudnn.error]
  action: fix_environment
  steps:
  - text: Another cuDNN is found before the one that the framework was built for. Remove its folder from `LD_LIBRARY_PATH`
      (`PATH` on Windows), or unset the variable.
    fix: fix_library_path
  - Then reinstall the `nvidia-cudnn` package in the version that the framework pins, and keep only one of its
    `-cu11`, `-cu12` and `-cu13` kinds.
  example: 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0) but found runtime
    version (8, 9, 7).'

- id: cudnn.no_room
  message: Unable to find a valid cuDNN algorithm | unable to find an engine to execute | Failed to get convolution
    algorithm
  errors: [cudnn.error]
  action: fix_job
  steps:
  - text: Mostly the GPU has no memory left for cuDNN's workspace. Reduce the batch size or the input size; in
      TensorFlow also set `TF_FORCE_GPU_ALLOW_GROWTH=true`.
    fix: reduce_batch_size
  - text: If memory is free, unset `LD_LIBRARY_PATH`, so that the wheel's own cuDNN loads; before Ampere, use
      float16 rather than bfloat16.
    fix: fix_library_path
  - Set `torch.backends.cudnn.benchmark = False`.
  example: 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'

- id: cudnn.non_contiguous
  message: may appear if you passed in a non-contiguous input
  errors: [cudnn.error]
  action: fix_job
  steps:
  - Call `.contiguous()` on the input.
  - 'If it is contiguous, it is too large for cuDNN, as with a batch above 65,535 or 2^31 elements: split it into
    smaller batches.'
  - text: Or turn cuDNN off for that call with `torch.backends.cudnn.flags(enabled=False)`.
    fix: disable_cudnn
  example: 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous
    input.'

- id: cudnn.attention
  message: No execution plans support the graph | No valid execution plans built | mha_graph
  errors: [cudnn.error]
  action: fix_job
  steps:
  - 'Turn cuDNN''s attention backend off: `torch.backends.cuda.enable_cudnn_sdp(False)`.'
  - text: 'Upgrade PyTorch: 2.5.0 chose this backend where it does not work.'
    fix: upgrade_pytorch
  example: 'RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.'

- id: cudnn.jax
  message: DNN library initialization failed | DNN library is not found
  errors: [cudnn.error]
  action: fix_environment
  steps:
  - The framework found another cuDNN than it was built for. Unset `LD_LIBRARY_PATH`, and reinstall it with its
    CUDA extra, apart from torch, which pins its own `nvidia-cudnn`.
  - If the GPU is full, free it, or set `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
  example: 'XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.'

- id: cufft.half
  message: sizes are powers of two
  errors: [cufft.error]
  action: fix_job
  steps:
  - 'Run the FFT in float32: call `x.float()` inside `torch.autocast("cuda", enabled=False)`. Or pad the signal
    to a power of two.'
  example: 'RuntimeError: cuFFT only supports dimensions whose sizes are powers of two when computing in half
    precision'

- id: cufft.ada
  errors: [cufft.error]
  when:
  - RTX {4060|4070|4080|4090} | L4 GPU | L40{|S} | cu117 | H100
  is_guess: true
  action: fix_environment
  steps:
  - cuFFT of CUDA 11.7 and older fails on Ada and Hopper GPUs. Install a PyTorch build with CUDA 11.8 or newer.
  example: |-
    RTX 4090, torch 1.13.1+cu117
    RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR

- id: arch.xformers
  message: xformers/third_party | xformers\third_party | flash-attention/hopper | requires device with capability
    * (too new)
  errors: [cuda.no_kernel_image, cuda.invalid_argument, attention.no_kernel]
  action: fix_environment
  steps:
  - The xformers wheel has no kernel for this GPU. Uninstall or disable xformers and use PyTorch's own SDPA attention
    (`--use-pytorch-cross-attention` in ComfyUI).
  - text: Or upgrade xformers, or build it from source with `TORCH_CUDA_ARCH_LIST` set to your GPU.
    fix: set_arch_list
  example: 'CUDA error (/__w/xformers/xformers/third_party/flash-attention/hopper/flash_fwd_launch_template.h:188):
    no kernel image is available for execution on the device'

- id: arch.jetson
  errors: [cuda.no_kernel_image, install.cpu_only_build, cuda.not_available, cuda.driver_too_old, cuda.no_device]
  when:
  - $jetson
  unless: $docker
  action: fix_environment
  steps:
  - The usual wheels do not serve a Jetson. Uninstall torch, and install NVIDIA's wheel for your JetPack release;
    `cat /etc/nv_tegra_release` shows which it is.
  - Or use NVIDIA's container for that release, through jetson-containers (`l4t-pytorch`).
  - Take torchvision from the same source, or build it, so that pip does not replace torch again.
  example: |-
    Jetson AGX Orin, JetPack 6.2
    AssertionError: Torch not compiled with CUDA enabled

- id: arch.bitsandbytes
  errors: [cuda.no_kernel_image]
  when:
  - csrc/ops.cu | bitsandbytes/{functional|autograd|backends}
  unless: $amd | $finding.gpu_not_in_build | not compatible with the current PyTorch
  action: fix_environment
  steps:
  - text: This bitsandbytes has no kernels for the GPU. Upgrade it.
    command: pip install -U bitsandbytes
  - If no release lists the GPU, build it from source with `-DCOMPUTE_CAPABILITY`, or load the model without it.
  example: Error no kernel image is available for execution on the device at line 125 in file /src/csrc/ops.cu

- id: arch.extension
  errors: [cuda.no_kernel_image]
  when:
  - $flash_attn | $bitsandbytes | sageattention | mmcv | detectron2 | pytorch3d | rasteriz~ | extension | torch_scatter
    | spconv | mamba_ssm | deformable | ms_deform_attn | custom op | TORCH_CUDA_ARCH_LIST | built on
  unless: $amd | $finding.gpu_not_in_build | not compatible with the current PyTorch
  action: fix_environment
  steps:
  - text: The extension was compiled for other GPUs. Delete its `build` folder, and rebuild it with `TORCH_CUDA_ARCH_LIST`
      set to this GPU's capability, such as `"8.6;9.0;12.0"`.
    fix: set_arch_list
  - Or upgrade it to a wheel that lists this GPU. Pass `--no-cache-dir`, or pip reuses the old build.
  - If `torch.ones(1).cuda() + 1` fails too, torch itself needs a build for this GPU.
  example: 'error in ms_deformable_im2col_cuda: no kernel image is available for execution on the device'

- id: arch.new_gpu
  errors: [cuda.no_kernel_image]
  when:
  - $new_gpu
  unless: $amd
  action: fix_environment
  steps:
  - text: 'A Blackwell GPU needs PyTorch 2.7 or later, built with CUDA 12.8 or newer. Reinstall torch from such
      an index: `cuda-errors doctor` prints the command.'
    fix: reinstall_matching_build
  - Then reinstall or rebuild compiled extensions, such as xformers and flash-attn, for that torch.
  example: NVIDIA GeForce RTX 5070 with CUDA capability sm_120 is not compatible with the current PyTorch installation.

- id: arch.old_gpu
  errors: [cuda.no_kernel_image]
  when:
  - because it is too old | Minimum {and Maximum |}cuda capability | capability sm_{35|37|50|52|60|61|70} | GTX
    {1050|1060|1070|1080|960|970|980} | Tesla {K80|P40|P100|V100}
  unless: $amd
  action: fix_environment
  steps:
  - text: 'Newer builds have dropped this GPU. Install a PyTorch built with an older CUDA: 12.6 still serves Maxwell,
      Pascal and Volta. `cuda-errors doctor` prints the command.'
    fix: reinstall_matching_build
  - Pin that build, so that an upgrade does not replace it.
  example: NVIDIA GeForce GTX 1080 with CUDA capability sm_61 is not compatible with the current PyTorch installation.

- id: feature.flash_attention
  message: FlashAttention only supports Ampere | FlashAttention{|-2} * {requires|needs} {sm80|compute capability}
  errors: [cuda.unsupported_gpu_feature]
  action: fix_job
  steps:
  - FlashAttention 2 needs an Ampere GPU or newer. Load the model with `attn_implementation="sdpa"`, or `"eager"`.
  - On this GPU use float16 rather than bfloat16, too.
  example: 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

- id: feature.bfloat16
  message: Bfloat16 is only supported on GPUs | setup doesn't support bf16 | does not support bfloat16 | Feature
    .bf16 requires .target sm_80 | Type bf16 is not supported on your device
  errors: [cuda.unsupported_gpu_feature]
  action: fix_job
  steps:
  - 'bfloat16 needs an Ampere GPU or newer. Use float16: `fp16=True, bf16=False` in the Trainer, `--dtype half`
    in vLLM.'
  - 'If the GPU is that new, torch does not see it: check `torch.cuda.is_available()`.'
  example: 'ValueError: Your setup doesn''t support bf16/gpu.'

- id: feature.tf32
  message: --tf32 requires Ampere
  action: fix_job
  steps:
  - 'Set `tf32=False`: TF32 needs an Ampere GPU or newer.'
  example: 'ValueError: --tf32 requires Ampere or a newer GPU arch, cuda>=11 and torch>=1.7'

- id: feature.fp8
  message: fp8e4nv | _scaled_mm is only supported on | FP8 * compute capability | Device compute capability 8.9
    or higher required
  errors: [cuda.unsupported_gpu_feature, compile.triton_failed]
  action: fix_job
  steps:
  - This FP8 format needs an Ada or Hopper GPU (capability 8.9). Use bf16 or fp16 weights, or an AWQ, GPTQ or
    GGUF quantisation.
  - If it must be 8 bits, choose `fp8_e5m2`, or turn torch.compile off for this model.
  example: ValueError("type fp8e4nv not supported in this architecture. The supported fp8 dtypes are ('fp8e4b15',
    'fp8e5')")

- id: feature.triton
  message: too old to be supported by the triton GPU compiler
  errors: [cuda.unsupported_gpu_feature, compile.backend_failed]
  action: fix_job
  steps:
  - Triton needs compute capability 7.0 or more. Remove `torch.compile`, or disable it with `TORCHDYNAMO_DISABLE=1`,
    and run in eager mode.
  example: 'RuntimeError: Found Tesla P100 which is too old to be supported by the triton GPU compiler'

- id: attention.forced_kernel
  message: No available kernel. Aborting
  errors: [attention.no_kernel]
  action: fix_job
  steps:
  - The code forces an attention kernel that does not suit these inputs or this GPU. Remove the `sdpa_kernel(...)`
    or `sdp_kernel(...)` context, or allow `SDPBackend.MATH` and `EFFICIENT_ATTENTION` in it.
  - The flash kernel needs float16 or bfloat16, no `attn_mask`, and Ampere or newer. The warnings above the error
    say what was refused.
  example: 'RuntimeError: No available kernel. Aborting execution.'

- id: attention.xformers_build
  message: xFormers wasn't {build|built} with CUDA support | xFormers can't load C++/CUDA extensions
  errors: [attention.no_kernel]
  action: fix_environment
  steps:
  - xformers was built for another torch. Reinstall the xformers release that matches your torch, from the same
    index.
  - 'Or uninstall xformers: PyTorch''s own SDPA attention takes its place.'
  example: |-
    NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
        xFormers wasn't build with CUDA support

- id: attention.flash_dtype
  message: FlashAttention only {support|supports} fp16 and bf16
  errors: [tensor.dtype_mismatch]
  action: fix_job
  steps:
  - Load the model with `torch_dtype=torch.bfloat16` (or float16), or run it under `torch.autocast`; with QLoRA
    cast the norm layers back too.
  - To stay in float32, use `attn_implementation="sdpa"`.
  example: 'RuntimeError: FlashAttention only support fp16 and bf16 data type'

- id: attention.head_size
  message: FlashAttention * head dimension at most | does not support Flash Attention 2 | does not support an
    attention implementation through
  action: fix_job
  steps:
  - 'This model cannot use that attention kernel. Load it with another `attn_implementation`: `"sdpa"`, or else
    `"eager"`.'
  example: 'ValueError: MyModel does not support Flash Attention 2.0 yet.'

- id: attention.flash_missing
  message: 'package flash_attn seems to be not installed | No module named flash_attn | not found in your environment:
    flash_attn'
  errors: [install.module_not_found]
  action: fix_environment
  steps:
  - text: Install flash-attn as a prebuilt wheel that matches your torch, CUDA and Python, or build it.
    command: pip install flash-attn --no-build-isolation
  - 'Or do without it: load the model with `attn_implementation="sdpa"`.'
  example: 'ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error:
    the package flash_attn seems to be not installed.'

- id: attention.padding_side
  message: batched generation with padding_side=right | right-padding was detected
  action: fix_job
  steps:
  - 'Pad on the left for generation: `tokenizer.padding_side = "left"`.'
  - If it happens in evaluation during training, set `model.config.use_cache = False`.
  example: 'ValueError: You are attempting to perform batched generation with padding_side=''right'' this may
    lead to unexpected behaviour'

- id: ptx.newer_than_driver
  message: PTX was compiled with an unsupported toolchain | Unsupported .version
  errors: [cuda.ptx_jit_failed, cuda.invalid_kernel_image]
  action: fix_environment
  steps:
  - The package was built with a newer CUDA than the driver supports. Update the driver, or on a data-centre GPU
    install the `cuda-compat` package.
  - Or install a build of the package for the CUDA version that `nvidia-smi` shows, or rebuild it for this GPU's
    architecture.
  example: 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'

- id: rocm.integrated_gpu
  errors: [cuda.no_kernel_image, cuda.illegal_memory_access, system.segfault, rocm]
  when:
  - gfx{1036|1035|1037|90c} | iGPU | integrated {GPU|graphics} | AMD Radeon Graphics
  - RX {6|7|9}# | Radeon {RX|Pro} | gfx{1030|1100|1101|1102|1200|1201} | discrete | dGPU
  action: fix_job
  steps:
  - text: 'ROCm also sees the CPU''s integrated GPU, for which it has no kernels. Hide it: set `HIP_VISIBLE_DEVICES`
      (or `ROCR_VISIBLE_DEVICES`) to the discrete card''s index.'
    command: export HIP_VISIBLE_DEVICES=0
    fix: set_visible_devices
  - Or disable the integrated GPU in the BIOS.
  example: |-
    cuda:0 Radeon RX 7900 XTX gfx1100
    cuda:1 AMD Radeon Graphics gfx1036
    RuntimeError: HIP error: invalid device function

- id: rocm.unsupported_target
  errors: [cuda.no_kernel_image, rocm.blas]
  when:
  - $amd | TensileLibrary~
  unless: hipBLASLt
  action: fix_environment
  steps:
  - text: 'This build has no kernels for your `gfx` target (see `rocminfo`). Borrow a near one: `HSA_OVERRIDE_GFX_VERSION=10.3.0`
      for RDNA2 (RX 6000), `11.0.0` for RDNA3 (RX 7000, 780M).'
    fix: override_gpu_target
  - Or install a newer ROCm build of PyTorch that lists the target in `torch.cuda.get_arch_list()`; rebuild extensions
    with `PYTORCH_ROCM_ARCH`.
  - If the CPU has an integrated GPU, hide it with `HIP_VISIBLE_DEVICES`.
  example: 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory
    for GPU arch : gfx1031'

- id: rocm.segfault
  errors: [system.segfault]
  when:
  - $amd | RX {6|7|9}#
  is_guess: true
  action: fix_environment
  steps:
  - A Radeon that the build does not list often crashes at its first kernel. Set `HSA_OVERRIDE_GFX_VERSION` to
    `10.3.0` for RDNA2 or `11.0.0` for RDNA3, and hide an integrated GPU with `HIP_VISIBLE_DEVICES`.
  example: |-
    RX 6600, torch 2.4.0+rocm6.1
    Segmentation fault (core dumped)

- id: rocm.library
  message: lib{hsa-runtime64|amdhip64|rocblas|hipblas|MIOpen|rccl|hiprtc|rocm_smi64}.so~ cannot open shared object
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - 'Install the ROCm release that the program was built for: the number after `.so` changes with ROCm''s major
    version. A ROCm wheel of torch brings its own.'
  - If the file is in `/opt/rocm/lib`, add that folder to `LD_LIBRARY_PATH`, or to `/etc/ld.so.conf.d` and run
    `ldconfig`.
  example: 'ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory'

- id: rocm.hipblaslt
  message: hipBLASLt on {an|a} unsupported architecture | HIPBLAS_STATUS_NOT_SUPPORTED | rocblaslt error
  errors: [rocm.blas, cublas.error]
  action: fix_environment
  steps:
  - text: Use plain hipBLAS on this GPU.
    command: export TORCH_BLAS_PREFER_HIPBLASLT=0
  - Or upgrade to a newer ROCm build of PyTorch, which falls back by itself.
  example: 'RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!'

- id: rocm.cuda_wheel
  errors: [cuda.no_device, cuda.not_available, install.cpu_only_build, install.missing_library]
  when:
  - $amd
  - Found no NVIDIA driver | +cu# | +cpu | not compiled with CUDA | libcuda.so
  action: fix_environment
  steps:
  - text: This torch is not built for AMD GPUs. Uninstall it, and install the ROCm build from the index that pytorch.org
      gives, or use the `rocm/pytorch` image.
    fix: reinstall_matching_build
  - Check that `torch.version.hip` is set. The device is still called `cuda`.
  example: |-
    Radeon RX 7900 XTX, torch 2.7.1+cu126
    RuntimeError: Found no NVIDIA driver on your system.

- id: rocm.no_access
  message: Unable to open /dev/kfd | No HIP GPUs are available | no ROCm-capable device | not member of {render|video}
    group | hipErrorNoDevice
  errors: [cuda.no_device, cuda.not_available, rocm.hsa, system.permission_denied]
  action: fix_environment
  steps:
  - text: Join the `render` and `video` groups, then log in again.
    command: sudo usermod -aG render,video $USER
    fix: fix_permissions
  - In Docker pass `--device=/dev/kfd --device=/dev/dri --group-add video`.
  - Check that `rocminfo` lists the GPU, that the `amdgpu` module is loaded, and that `HIP_VISIBLE_DEVICES` hides
    nothing.
  example: 'Unable to open /dev/kfd read-write: Permission denied'

- id: rocm.miopen_cache
  errors: [rocm.miopen]
  when:
  - sqlite | database | .ufdb | .ukdb | read-only | readonly | lock file | $slurm
  action: fix_environment
  steps:
  - MIOpen's cache is on a shared or read-only disk. Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR`
    at a local, writable folder for each job.
  - Delete the old cache in `~/.cache/miopen` and `~/.config/miopen`.
  example: |-
    MIOpen Error: sqlite_db.cpp:209: Internal error while accessing SQLite database: locking protocol
    RuntimeError: miopenStatusInternalError

- id: rocm.memory_fault
  message: Memory access fault by GPU
  errors: [cuda.illegal_memory_access]
  action: fix_environment
  steps:
  - If even a tiny tensor fails, check that `HSA_OVERRIDE_GFX_VERSION` is unset or of this GPU's own family, and
    hide an integrated GPU with `HIP_VISIBLE_DEVICES`.
  - Otherwise rerun with `AMD_SERIALIZE_KERNEL=3` to find the call, and check its indices.
  - Upgrade ROCm, the kernel and `linux-firmware` to a set that AMD lists for this GPU.
  example: 'Memory access fault by GPU node-1 (Agent handle: 0x55d0) on address 0x7f20. Reason: Page not present
    or supervisor privilege.'
