errors:
- id: cuda.out_of_memory
  title: GPU out of memory
  explanation: The GPU could not supply the memory asked for. The allocation that failed is only the last straw;
    what matters is what already fills the card.
  causes:
  - The batch, input size or model is too large for the card.
  - Tensors that still carry their graph pile up, as in `total += loss`, or evaluation runs with gradients on.
  - Another process, often a dead notebook kernel, holds the memory.
  - The cache is fragmented, so much is reserved but no free block is large enough.
  usual_fixes: [reduce_batch_size, reduce_model_or_input, detach_or_free_tensors, no_grad_inference, kill_other_process,
    mixed_precision, gradient_checkpointing, allocator_config, empty_cache]
  messages:
    CUDA out of memory:
    - CUDA out of memory{.|:|,|} Tried to allocate
    - '{HIP|XPU} out of memory'
    - out of memory. Tried to allocate
    - '{torch|torch.cuda|cuda}.OutOfMemoryError'
    - 'Tried to allocate * (GPU #;'
    - 'Tried to allocate * GPU # has a total'
    - 'Allocation on device # would exceed allowed memory'
    - 'OutOfMemoryError: Allocation on device'
    - CUDA{-|_| }out{-|_}of{-|_}memory{ error|.}
    - 'tried to allocate # {MiB|GiB}'
    cudaErrorMemoryAllocation:
    - CUDA_OUT_OF_MEMORY
    - cudaMalloc{|Async|Managed} {failed|returned|error}{:|} out of memory
    - cudaMalloc{|Async|Managed} failed
    - '{CUDA|Cuda Runtime} (out of memory)'
    - hipErrorOutOfMemory
    - 'CUDA {error|failure}: out-of-memory'
    - 'Check failed: error == cudaSuccess (2 vs. 0)'
    - 'Failed to CUDA {calloc|malloc|calloc async} # bytes'
    - 'out_of_memory: {CUDA error|RMM failure}'
    - CUDA failed with error out of memory
    - '{ROCm|HIP} error: out of memory'
    - failed with error out of memory
    - 'CUDA_ERROR_OUT_OF_MEMORY: out of memory'
    OOM when allocating tensor:
    - Allocator (GPU_~ ran out of memory
    - ResourceExhaustedError{:|} * {OOM|failed to allocate memory}
    - Dst tensor is not initialized
    'RESOURCE_EXHAUSTED: Out of memory':
    - 'Resource exhausted: Out of memory'
    - Out of memory while trying to allocate
    - 'RESOURCE_EXHAUSTED: Failed to allocate request for'
    - 'RESOURCE_EXHAUSTED: Error allocating device buffer'
    'Out of memory allocating # bytes':
    - cupy.cuda.memory.OutOfMemoryError
    - 'out of memory to allocate # bytes'
    Failed to allocate memory for requested buffer of size:
    - 'Available memory of # is smaller than requested bytes of'
    failed to allocate CUDA buffer:
    - '{failed|unable} to allocate CUDA# buffer'
    - unable to allocate CUDA buffer
    Out of memory error on GPU:
    - Not enough GPU memory to allocate
  broad:
  - OutOfMemoryError
  - ResourceExhaustedError
  paraphrases:
    CUDA out of memory:
    - OOM{|s|ed|ing}
    - '{cuda|gpu|vram} OOM'
    - out{ |-}of{ |-}{|cuda |gpu |video |the |the gpu |graphics }memory
    - out of {vram|gpu ram|mem}
    - OutOfMemory{|Error}
    - '{cuda|gpu} memory {error|errors|overflow|exhausted|exhaustion}'
    - '{gpu|cuda|video} memory {runs|ran|is running|has run} out'
    - vram {runs|ran} out
    - '{exhausts|exhausted} {the |all |all the |my |}{gpu memory|vram}'
    - '{cuda|gpu} memory allocation {error|failure|failed|fails}'
    - '{gpu|cuda} memory {is |was |gets |}{exceeded|used up}'
    - not enough {gpu memory|vram} error
    - 显存不足
    - 爆显存
    - 显存溢出
    - outof{ |}memory
    - out of {cuda|gpu} mem
    - '{fails|failed|unable} to {allocate|get} * of {vram|gpu memory}'
    - '{aborts|crashes|dies|fails} {when |while |}trying to allocate * {GiB|MiB}'
  unless:
  - oom{-|_| }kill{|er|ed}
  - '{cpu|host|system|main} {ram|memory|oom}'
  - out of {cpu|host|system|shared}
  - DefaultCPUAllocator
  - '{kill|killed} process'
  - OOMKilled
  - java.lang
  - MPS
  - bad_alloc
  - OpenGL
  - '{android|ios|emscripten|direct3d|directx|d3d9|d3d11|vulkan|metal}'
  - cc1plus
  - swap
  - OutOfHostMemory
  - ray OOM
  - memory space {vmem|hbm}
  - heap
  - my RAM
  - Decode out of memory
  - 'OOMs: #'
  - num_ooms
  - not the GPU
  - RAM {fills|usage|is full}
  - '{slurmstepd|cgroup}'
  - '{into|in} RAM'
  - '{machine|laptop|computer|pc|host|node} {runs|ran|is|is running} out of memory'
  - machine {performing|doing|running} * out of memory
  - '{raspberry|rpi}'
  - '{vulcan|tpu}'
  - subprocess OOM
  - '{tried|trying} to allocate # bytes'
  needs:
  - cuda
  - torch
  - oom
  - vram
  - nvidia
  - tensor
  - training
  - epoch
  - batch size
  - batch_size
  - inference
  - colab
  - llm
  - llama
  - jax
  - neural
  - gpu memory
  - of memory on the gpu
  - gpu runs
  - gpu ran
  - gpu is
  - gpu out of
  - backward
  - fine-tun
  - finetun
  - rtx
  - a100
  - h100
  - gtx
  - v100
  - t4
  - '1080'
  - '2080'
  - '3060'
  - '3070'
  - '3080'
  - '3090'
  - '4060'
  - '4070'
  - '4080'
  - '4090'
  - '5090'
  - my gpu
  - gpus
  - dataloader
  - optimizer
  - transformer
  - diffusion
  - resnet
  - unet
  - to train
  also_said_of: [system.out_of_host_memory, system.other_gpu_memory]
  examples:
  - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 7.79
    GiB'
  - 'RuntimeError: cuda runtime error (2) : out of memory at THCStorage.cu:58'
  - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56]'
  - The second epoch runs out of GPU memory.
  counter_examples:
  - 'except torch.cuda.OutOfMemoryError:'
  - I do not get an OOM, it only runs slowly.
  - 'Out of memory: Killed process 4242 (python)'
  - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
  - My laptop runs out of memory while torch reads the files.

- id: cuda.illegal_memory_access
  title: Illegal memory access on the GPU
  role: cause
  explanation: A kernel read or wrote an address outside its memory. Kernels run asynchronously, so the traceback
    usually points at a later, innocent call, and every CUDA call fails until the process restarts.
  causes:
  - An index is out of range in a custom kernel, an extension or a Triton kernel.
  - A kernel was given a CPU tensor, or one on another GPU.
  - A tensor has more than 2^31 elements and the kernel indexes with 32 bits.
  - A bug in PyTorch, cuDNN or an extension that a later release fixes.
  usual_fixes: [upgrade_pytorch, other_code_change, move_to_device, fix_labels_or_indices, reduce_batch_size,
    change_other_package, disable_cudnn]
  messages:
    cudaErrorIllegalAddress:
    - illegal memory access {was|has been} encountered
    - Warp Illegal Address
    - Invalid __{global|shared|local}__ {read|write} of size
    - hipErrorIllegalAddress
    - 'CUDA error: {an |}illegal memory access'
    - memory access was encountered
    Memory access fault by GPU: []
  paraphrases:
    cudaErrorIllegalAddress:
    - illegal{ |-}{memory|mem}{ |-}{access|accesses|address|error}
    - illegal {address|access} {error|errors}
    - '{cuda|gpu} illegal {address|access|memory}'
    - cuda invalid memory access
    - illegal {memory|cuda memory|gpu memory}
    - 非法内存访问
    - cuda{,|} illegal address
  examples:
  - 'RuntimeError: CUDA error: an illegal memory access was encountered'
  - 'cuda runtime error (77) : an illegal memory access was encountered'
  - The kernel dies with CUDA error 700.
  counter_examples:
  - if (status == cudaErrorIllegalAddress) {

- id: cuda.misaligned_address
  title: Misaligned address on the GPU
  role: cause
  explanation: A kernel loaded or stored a value at an address that is not a multiple of the value's size. The
    process must restart before CUDA works again.
  causes:
  - A vectorised kernel was given a slice or view that starts at an odd offset.
  - A custom kernel casts a pointer to a wider type such as `float4`.
  - An earlier out-of-bounds write corrupted a pointer.
  usual_fixes: [upgrade_pytorch, other_code_change, change_other_package, disable_cudnn]
  messages:
    cudaErrorMisalignedAddress:
    - Warp Misaligned Address
  paraphrases:
    cudaErrorMisalignedAddress:
    - '{misaligned|mis-aligned}{ |-}{address|addresses|memory access}'
  unless:
  - '{ubsan|sanitizer|android|sigbus}'
  - misaligned address 0x~
  - 'NVRM: Xid'
  examples:
  - 'RuntimeError: CUDA error: misaligned address'
  - 'cuda runtime error (74) : misaligned address'
  counter_examples:
  - 'main.cpp:4: runtime error: load of misaligned address 0x0001 for type ''int'''

- id: cuda.device_side_assert
  title: Device-side assert triggered
  role: cause
  explanation: A check inside a GPU kernel failed, nearly always an index out of range. The traceback may point
    at a later call, and cuBLAS or cuDNN errors after it are only symptoms.
  causes:
  - A class label is negative or not below the number of classes.
  - A token or position id is beyond the embedding table.
  - '`BCELoss` got values outside 0 to 1, or sampling got NaN probabilities.'
  usual_fixes: [fix_labels_or_indices, other_code_change, fix_shape, reduce_model_or_input]
  messages:
    cudaErrorAssert:
    - device{-| }side assert{|ion} {triggered|was triggered|failed}
    - 'block: [#,#,#], thread: [#,#,#] Assertion'
    - 'thread: [#,{| }#,{| }#]{|:} Assertion'
    - Assertion {srcIndex < srcSelectDimSize|t >= 0 && t < n_classes|input_val >= zero && input_val <= one|target_val
      >= zero && target_val <= one}
    - Assertion {idx_dim >= 0|index >= -sizes[i]|-sizes[i] <= index|indexValue >= 0|ind >=0 && ind < ind_dim_size}
    - '.cu:#: * Assertion * failed'
    - 'Assertion index out of bounds: 0 <='
    - srcIndex < srcSelectDimSize
    - 'CUDA error: device{-| }side assert'
    - side assert triggered
    - Assertion probability tensor contains either * failed
  paraphrases:
    cudaErrorAssert:
    - device{-| }side{-| }{assert|asserts|assertion|assertion error|assertion failure}
    - '{cuda|device|kernel} {assert|assertion} {error|triggered|failure|fires}'
    - cuda {assert|assertion}
  unless:
  - TORCH_USE_CUDA_DSA
  - enable device{-| }side
  - device-side assertion tracking
  - assertions were explicitly omitted
  explains: [sampling.invalid_probabilities, tensor.index_out_of_range, training.loss_input_range]
  examples:
  - 'RuntimeError: CUDA error: device-side assert triggered'
  - 'Loss.cu:250: nll_loss_forward: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.'
  - 'cuda runtime error (59) : device-side assert triggered'
  counter_examples:
  - Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.

- id: cuda.ecc
  title: Uncorrectable ECC error
  role: cause
  explanation: The GPU's memory returned data that error correction could not repair. This is a hardware fault,
    not a bug in your code.
  causes:
  - A failing memory cell or module.
  - A retired page or remapped row that waits for a GPU reset to take effect.
  usual_fixes: [hardware_fix, reboot_or_reload_driver, set_visible_devices]
  messages:
    cudaErrorECCUncorrectable:
    - uncorrectable ECC error encountered
  paraphrases:
    cudaErrorECCUncorrectable:
    - '{uncorrectable|uncorrected|double-bit|double bit} ECC {error|errors|fault|failure}'
    - ECC error
    - '{get|getting|see|seeing|reports|shows|with|hit|throws} ECC errors'
    - uncorrectable ECC
  unless:
  - '{volatile|aggregate} uncorr.'
  - 'ECC errors{| }:'
  - 'NVRM: Xid'
  examples:
  - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
  counter_examples:
  - '| GPU  Name  Persistence-M | Bus-Id  Disp.A | Volatile Uncorr. ECC |'
  - nvidia-smi shows no ECC errors.
