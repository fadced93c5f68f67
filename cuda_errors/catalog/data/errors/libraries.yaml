errors:
- id: cublas.error
  title: cuBLAS error
  role: symptom
  explanation: A matrix multiplication failed in cuBLAS. It is often only the first call to notice an earlier
    fault or a full GPU.
  causes:
  - 'NOT_INITIALIZED or ALLOC_FAILED: too little free memory, or an earlier device-side assert.'
  - 'EXECUTION_FAILED: an earlier kernel fault, or a build too old for the GPU.'
  - 'INVALID_VALUE or NOT_SUPPORTED: sizes or a data type that do not fit, or another cuBLAS on `LD_LIBRARY_PATH`.'
  usual_fixes: [fix_labels_or_indices, reduce_batch_size, fix_shape, upgrade_pytorch, fix_library_path, reinstall_matching_build]
  messages:
    Blas GEMM launch failed:
    - Blas {SGEMM|xGEMM|GEMV|xGEMV|xGEMMBatched|DGEMM} launch failed
    Attempting to perform BLAS operation using StreamExecutor without BLAS support: []
    cublasLt ran into an error: []
  broad:
  - cublas runtime error
  - failed to create cublas handle
  - CUBLAS_STATUS_~
  - cublas{|lt} {error|failure}
  - Unable to load cuBLAS
  paraphrases:
    cuBLAS error:
    - cublas{|lt} {error|errors|failure|failures|fails|failed|crash|crashes|exception}
    - cublas {execution|alloc|allocation|internal|initialization|init} {failed|failure|error}
    - cublas {is |}not initiali{z|s}ed
    - cublas{Create|Sgemm|GemmEx} {fails|failed|error}
    - CUBLAS_STATUS_~
    - '{dies|fails|crashes|error} {in|at|from} cublas{|Create|Sgemm|GemmEx}'
  unless:
  - '{==|!=} CUBLAS_STATUS_SUCCESS'
  - unable to register
  examples:
  - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm(handle)`'
  - 'RuntimeError: cublas runtime error : the GPU program failed to execute at THCBlas.cu:258'
  - The program crashes in cublasSgemm.
  counter_examples:
  - 'Unable to register cuBLAS factory: Attempting to register factory for plugin cuBLAS when one has already
    been registered'

- id: cudnn.error
  title: cuDNN error
  role: symptom
  explanation: A convolution, RNN or attention call failed in cuDNN. A full GPU or an earlier kernel fault often
    shows up this way.
  causes:
  - Too little free memory for cuDNN's handle or workspace.
  - A system cuDNN is loaded in place of the wheel's, or the build is too old for the GPU.
  - An input that is non-contiguous, very large or of an unsupported type.
  - An earlier device-side assert.
  usual_fixes: [reduce_batch_size, upgrade_pytorch, reinstall_matching_build, disable_cudnn, fix_library_path,
    change_cuda_toolkit]
  messages:
    Unable to find a valid cuDNN algorithm to run convolution:
    - '{GET|FIND} was unable to find an engine to execute this computation'
    - unable to find an engine to execute
    - Unable to find a valid cuDNN algorithm
    Failed to get convolution algorithm:
    - cuDNN failed to initialize
    cuDNN version incompatibility:
    - cuDNN version mismatch
    - 'Loaded runtime CuDNN library: * but source was compiled with'
    DNN library initialization failed:
    - DNN library is not found
    - Fail to find the dnn implementation
    cuDNN launch failure: []
    No execution plans support the graph:
    - No valid execution plans built
    No algorithm worked: []
  broad:
  - Could not create cudnn handle
  - cuDNN{ Frontend|} {error|failure}
  - CUDNN_STATUS_~
  - CUDNN_BACKEND_~ * failed
  - CuDNNError
  - Unable to load cuDNN
  paraphrases:
    cuDNN error:
    - cudnn {error|errors|failure|failures|fails|failed|crash|crashes|exception}
    - cudnn {execution|internal|initialization|init|mapping} {failed|failure|error}
    - cudnn {is |}not initiali{z|s}ed
    - '{cannot|cant|unable to|could not|couldnt} find {a |any |}{valid |}cudnn algorithm'
    - CUDNN_STATUS_~
    - cudnn {cannot|cant|could not|couldnt|fails to|is unable to} {find|initialize|initialise}
    - '{dies|fails|crashes|error} {in|inside|from} cudnn'
  unless:
  - '{==|!=} CUDNN_STATUS_SUCCESS'
  - unable to register
  examples:
  - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
  - 'RuntimeError: GET was unable to find an engine to execute this computation'
  - cuDNN fails to find an algorithm.
  counter_examples:
  - torch.backends.cudnn.benchmark = True

- id: cufft.error
  title: cuFFT error
  role: symptom
  explanation: A Fourier transform failed in cuFFT.
  causes:
  - INTERNAL_ERROR on an RTX 40 or other Ada GPU with a CUDA 11.7 build.
  - Too little free memory for the plan.
  - An empty input, or half precision with a size that is not a power of two.
  usual_fixes: [reinstall_matching_build, upgrade_pytorch, reduce_batch_size, cast_dtype]
  messages:
    cuFFT only supports dimensions whose sizes are powers of two:
    - cuFFT doesn't support signals of half type
  broad:
  - cuFFT {error|failure}
  - failed to {create|make|initialize} {batched |}cuFFT
  - CuFFTError
  paraphrases:
    cuFFT error:
    - cufft {internal |}{error|errors|failure|fails|failed|crash|crashes}
  unless:
  - unable to register
  examples:
  - 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'
  counter_examples:
  - 'Unable to register cuFFT factory: Attempting to register factory for plugin cuFFT'

- id: cusolver.error
  title: cuSOLVER error
  role: symptom
  explanation: A linear algebra routine, such as an inverse, SVD or Cholesky factorisation, failed in cuSOLVER.
  causes:
  - The matrix holds NaN or infinity.
  - Too little free memory to make the handle.
  - A build too old for the GPU, or mixed CUDA libraries.
  usual_fixes: [upgrade_pytorch, reduce_batch_size, other_code_change, reinstall_matching_build]
  messages:
    cuSolver internal error:
    - gpusolverDnCreate(&handle) failed
  broad:
  - cusolver {error|failure}
  - Failed to create cuSolverDN instance
  - CUSOLVERError
  paraphrases:
    cuSOLVER error:
    - cusolver {error|errors|failure|fails|failed|crash|crashes}
  examples:
  - 'RuntimeError: cusolver error: CUSOLVER_STATUS_INTERNAL_ERROR, when calling `cusolverDnCreate(handle)`'
  counter_examples:
  - nvidia-cusolver-cu12 11.6.1.9

- id: cusparse.error
  title: cuSPARSE error
  role: symptom
  explanation: A sparse matrix routine failed in cuSPARSE.
  causes:
  - Indices that are out of range or unsorted.
  - A product too large for the free memory.
  usual_fixes: [fix_labels_or_indices, reduce_model_or_input, upgrade_pytorch]
  broad:
  - cusparse {runtime |}error
  - when calling cusparse~
  examples:
  - 'cupy.cuda.cusparse.CuSparseError: CUSPARSE_STATUS_INSUFFICIENT_RESOURCES'
  counter_examples:
  - nvidia-cusparse-cu12 12.3.1.170

- id: curand.error
  title: cuRAND error
  role: symptom
  explanation: Generating random numbers on the GPU failed.
  causes:
  - An earlier kernel fault, a full GPU, or a build with no code for this GPU.
  usual_fixes: [reinstall_matching_build, reduce_batch_size]
  examples:
  - 'CURANDError: CURAND_STATUS_LAUNCH_FAILURE'
  counter_examples:
  - nvidia-curand-cu12 10.3.5.147

- id: attention.no_kernel
  title: No attention kernel suits these inputs
  explanation: Each fused attention kernel that is allowed refused this GPU, dtype, mask or head size.
  causes:
  - Only the flash kernel is allowed, or xformers was built for another torch or GPU.
  messages:
    No operator found for memory_efficient_attention_~: []
    No available kernel. Aborting execution: []
  examples:
  - 'RuntimeError: No available kernel. Aborting execution.'
  counter_examples:
  - The flash kernel is available.
