errors:
- id: cuda.illegal_instruction
  title: Illegal instruction on the GPU
  role: cause
  explanation: A kernel ran an instruction that this GPU cannot execute. It differs from the shell's "Illegal
    instruction (core dumped)", which is about the CPU.
  causes:
  - A kernel built for a different architecture, often a Hopper or Blackwell path in Triton or an attention library.
  - A corrupted stack or function pointer in a custom kernel.
  - An unstable, overclocked or faulty GPU.
  usual_fixes: [upgrade_pytorch, change_other_package, update_driver, hardware_fix]
  messages:
    cudaErrorIllegalInstruction:
    - illegal instruction was encountered
    - Warp Illegal Instruction
    - 'CUDA error: {an |}illegal instruction'
    - illegal instruction was
  paraphrases:
    cudaErrorIllegalInstruction:
    - '{cuda|gpu|kernel} * illegal{ |-}instruction'
    - illegal instruction * {cuda|gpu|kernel}
  unless:
  - core dumped
  - SIGILL
  - '{avx|avx2|avx512}'
  - 'NVRM: Xid'
  examples:
  - 'RuntimeError: CUDA error: an illegal instruction was encountered'
  counter_examples:
  - Illegal instruction (core dumped)

- id: cuda.launch_failure
  title: Unspecified launch failure
  explanation: A kernel died while running and the driver could not say why. The process must restart before CUDA
    works again.
  causes:
  - An out-of-bounds access in a kernel, often to shared memory.
  - Windows reset the GPU because a kernel ran too long (TDR).
  - Overheating, a weak power supply or an overclock.
  usual_fixes: [update_driver, hardware_fix, upgrade_pytorch, reduce_batch_size, reboot_or_reload_driver]
  messages:
    cudaErrorLaunchFailure:
    - unspecified launch failure
    - hipErrorLaunchFailure
  paraphrases:
    cudaErrorLaunchFailure:
    - '{cuda|kernel} launch {failure|failures}'
    - unspecified launch {error|errors|failures}
  examples:
  - 'RuntimeError: CUDA error: unspecified launch failure'
  - 'cuda runtime error (4) : unspecified launch failure'
  - 'failed to synchronize: CUDA_ERROR_LAUNCH_FAILED'
  counter_examples:
  - The launch failure of the installer is a separate matter.

- id: cuda.launch_timeout
  title: Kernel stopped by the display watchdog
  role: cause
  explanation: The GPU also drives a display, and the operating system killed a kernel that held it for more than
    a few seconds.
  causes:
  - Windows' timeout detection (TDR), two seconds by default.
  - An X server on the GPU that computes.
  - A kernel that never ends.
  usual_fixes: [reduce_batch_size, set_visible_devices, reduce_model_or_input, update_driver]
  messages:
    cudaErrorLaunchTimeout:
    - launch timed out and was terminated
    - the launch timed out
  paraphrases:
    cudaErrorLaunchTimeout:
    - '{cuda|kernel} launch {timeout|time-out|timed out|times out}'
    - launch {timeout|timed out} error
    - '{display|windows|tdr} watchdog {kills|killed|terminates|terminated}'
  examples:
  - 'RuntimeError: CUDA error: the launch timed out and was terminated'
  - 'cuda runtime error (6) : the launch timed out and was terminated'
  counter_examples:
  - The download timed out and was cancelled.

- id: cuda.invalid_configuration
  title: Invalid kernel launch configuration
  explanation: A kernel was launched with a grid or block size that the GPU does not allow.
  causes:
  - An empty tensor gives a grid of zero blocks.
  - A batch or other dimension above 65,535 is mapped to the grid's y or z.
  - A custom kernel asks for more than 1,024 threads a block.
  usual_fixes: [reduce_batch_size, fix_shape, upgrade_pytorch, other_code_change]
  messages:
    cudaErrorInvalidConfiguration:
    - invalid configuration argument
    - hipErrorInvalidConfiguration
  paraphrases:
    cudaErrorInvalidConfiguration:
    - '{cuda|kernel} * invalid {launch |kernel |}configuration'
    - invalid {launch|kernel launch} configuration
    - launch {fails|failed} with {an |}invalid configuration
  examples:
  - 'RuntimeError: CUDA error: invalid configuration argument'
  counter_examples:
  - 'ValueError: invalid configuration file'

- id: cuda.launch_out_of_resources
  title: Too many resources requested for launch
  explanation: The kernel's block needs more registers than one multiprocessor has.
  causes:
  - Too many threads a block for a register-heavy kernel.
  - A debug build, double precision, or a small GPU such as a Jetson.
  usual_fixes: [other_code_change, upgrade_pytorch, build_from_source]
  messages:
    cudaErrorLaunchOutOfResources:
    - too many resources requested for launch
  examples:
  - 'cuda runtime error (7) : too many resources requested for launch'
  counter_examples:
  - The job requested too many resources from the scheduler.

- id: cuda.invalid_argument
  title: Invalid argument to a CUDA call
  explanation: A CUDA call got a size, pointer or launch setting outside what it accepts.
  causes:
  - A kernel asks for more shared memory, or a larger grid, than this GPU has.
  - An empty or very large tensor.
  - A build too old for the GPU, such as a CUDA 9 wheel on an RTX card.
  - Pinning more host memory than the system or WSL allows.
  usual_fixes: [upgrade_pytorch, reinstall_matching_build, reduce_batch_size, change_other_package]
  examples:
  - 'RuntimeError: CUDA error: invalid argument'
  - 'THCudaCheck FAIL file=THCGeneral.cpp line=405 error=11 : invalid argument'
  counter_examples:
  - 'OSError: [Errno 22] Invalid argument'

- id: cuda.graph_capture
  title: CUDA graph capture failed
  explanation: Something that cannot be recorded ran while a CUDA graph was being captured, which spoils the whole
    capture.
  causes:
  - A synchronising call such as `.item()`, `.cpu()`, printing a tensor or branching on one.
  - A first-time initialisation or autotuning inside the capture.
  - Work on the default stream, or on a side stream that is not joined back.
  usual_fixes: [other_code_change, upgrade_pytorch, change_other_package]
  messages:
    cudaErrorStreamCaptureUnsupported:
    - operation not permitted when stream is capturing
    - not permitted when stream is capturing
    cudaErrorStreamCaptureInvalidated:
    - previous error during capture
    CUDA graphs must be captured on a non-default stream: []
    Cannot call ~ during CUDA graph capture:
    - Cannot * during CUDA graph capture
    accessing tensor output of CUDAGraphs that has been overwritten: []
    Attempting CUDA graph capture of step() for an instance of: []
    Offset increment outside graph capture encountered unexpectedly: []
  broad:
  - Capture cuda graph failed
  - during {cuda |}graph capture
  - cuda graph capture failed
  paraphrases:
    CUDA graph capture failed:
    - '{cuda|cuda-}{| }graph{|s} {capture|capturing} {fails|failed|failure|error|errors|crashes|is failing}'
    - '{graph|stream} capture {fails|failed|failure|error|is invalidated}'
    - '{fails|failed|error|crash|crashes} {during|while|when|in|to} {capture |capturing |}{a |the |}cuda{ |}graph'
    - capturing {a |the |}cuda graph{|s} {fails|failed|crashes}
  unless:
  - 'Capture cuda graph failed: ~'
  examples:
  - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
  - 'RuntimeError: CUDA error: operation failed due to a previous error during capture'
  - Capturing a CUDA graph fails on the second call.
  counter_examples:
  - 'Capturing CUDA graph shapes: 100%'

- id: cuda.no_kernel_image
  title: No kernel image for this GPU
  role: cause
  explanation: The program holds no code compiled for this GPU's architecture. The driver may be fine, and `torch.cuda.is_available()`
    can still be True.
  causes:
  - The GPU is newer than the build, such as an RTX 50 card with a wheel older than CUDA 12.8.
  - The GPU is so old that current wheels have dropped it.
  - An extension was compiled on, or for, another GPU.
  usual_fixes: [upgrade_pytorch, reinstall_matching_build, set_arch_list, build_from_source, downgrade_pytorch]
  messages:
    cudaErrorNoKernelImageForDevice:
    - no kernel image {is |}available
    - hipErrorNoBinaryForGpu
    - image is available for execution on the device
    cudaErrorInvalidDeviceFunction:
    - invalid device function
    CUDA capability ~ is not compatible with the current PyTorch installation:
    - is not compatible with the current PyTorch install{|ation}
    - sm_# is not compatible
    - current PyTorch install supports CUDA capabilities
    - with CUDA capability sm_# is not
    PyTorch no longer supports this GPU because it is too old:
    - Found GPU# * which is of {cuda|compute} capability
    - Minimum and Maximum cuda capability supported by this version of PyTorch
    - minimum cuda capability {that we support|supported by this library}
    'requires CUDA_VERSION >= # for optimal performance': []
    TensorFlow was not built with CUDA kernel binaries compatible with compute capability: []
    CUDA kernel ~ has no device code compatible with CUDA arch: []
  paraphrases:
    cudaErrorNoKernelImageForDevice:
    - no{ |-}kernel{ |-}image{|s}
    - kernel image {is not available|error|not available|is missing}
    - sm_# {isnt|is not} {among|in|one of} the {supported|list}
    - '{warning|warns|says|complains} * {does not|doesnt} support {my |the |}sm_#'
    CUDA capability ~ is not compatible with the current PyTorch installation:
    - sm_# {is |}{not compatible|incompatible|not supported|unsupported}
    - sm_# isnt {compatible|supported}
    - '{capability|architecture} {# |}{is not|isnt|not} compatible with {the |my |}{current |installed |}{pytorch|torch}'
    - sm_#) {is |}{not compatible|not supported|unsupported}
    - '{is not|isnt} compatible with the current {pytorch |torch |}install{|ation}'
  examples:
  - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
  - NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
  - 'cuda runtime error (8) : invalid device function'
  counter_examples:
  - The wheel was built for sm_80 and sm_90.

- id: cuda.invalid_kernel_image
  title: Device kernel image is invalid
  explanation: The driver could not load a compiled kernel.
  causes:
  - The kernel was compiled by a CUDA major version newer than the driver supports, often by Triton's bundled
    `ptxas`.
  - A damaged or foreign kernel cache.
  usual_fixes: [update_driver, reinstall_matching_build, change_other_package]
  messages:
    cudaErrorInvalidKernelImage:
    - device kernel image is invalid
  examples:
  - 'RuntimeError: Triton Error [CUDA]: device kernel image is invalid'
  counter_examples:
  - The Linux kernel image is installed.

- id: cuda.ptx_jit_failed
  title: The driver cannot compile the PTX
  explanation: The program has no machine code for this GPU, and the driver failed to compile the portable PTX
    instead.
  causes:
  - The PTX comes from a newer toolkit than the driver; minor-version compatibility does not cover PTX.
  - The driver's JIT library is missing from the container.
  usual_fixes: [update_driver, reinstall_matching_build, set_arch_list, change_cuda_toolkit]
  messages:
    cudaErrorUnsupportedPtxVersion:
    - PTX was compiled with an unsupported toolchain
    - 'Unsupported .version #; current version is'
    cudaErrorInvalidPtx:
    - PTX JIT compilation failed
  examples:
  - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
  counter_examples:
  - The build includes PTX for newer cards.

- id: cuda.unsupported_gpu_feature
  title: The GPU is too old for this feature
  explanation: The GPU works, but lacks hardware that this data type or kernel needs.
  causes:
  - bfloat16 and FlashAttention 2 need compute capability 8.0; FP8 needs 8.9.
  - Triton needs 7.0 or later.
  usual_fixes: [cast_dtype, other_code_change, change_other_package]
  messages:
    Bfloat16 is only supported on GPUs with compute capability:
    - Current CUDA Device does not support bfloat16
    - Your setup doesn't support bf16
    - Feature .bf16 requires .target
    FlashAttention only supports Ampere GPUs or newer: []
    too old to be supported by the triton GPU compiler: []
    is not supported for the current GPU. Minimum capability:
    - Quantization scheme is not supported for the current GPU
    not supported in this architecture. The supported fp8 dtypes:
    - fp8e4nv data type is not supported on CUDA arch
  examples:
  - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
  counter_examples:
  - bfloat16 is supported on this card.
