errors:
- id: rocm.hsa
  title: The ROCm runtime failed
  explanation: The HSA runtime, which lies between HIP and the kernel driver, returned an error.
  causes:
  - A kernel driver that does not fit this ROCm, no access to `/dev/kfd`, or a faulty kernel.
  messages:
    HSA_STATUS_ERROR_OUT_OF_RESOURCES: []
    HSA_STATUS_ERROR_MEMORY_FAULT:
    - HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
    HSA_STATUS_ERROR_EXCEPTION: []
    HSA_STATUS_ERROR: []
  broad:
  - 'HSA {Error|exception}:'
  - hsa_init{|()} {failed|fails}
  - hsa api call failure
  - Unable to open /dev/kfd
  - ROCk module is NOT loaded
  examples:
  - 'Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.'
  counter_examples:
  - if (status == HSA_STATUS_SUCCESS) {

- id: rocm.gpu_hang
  title: The AMD GPU hung
  explanation: The GPU stopped answering, and the driver reset it or gave up.
  causes:
  - A firmware or driver fault, power management, or a kernel that never ends.
  messages:
    HW Exception by GPU node:
    - reason :GPU Hang
    amdgpu * ring ~ timeout:
    - 'amdgpu: GPU reset begin'
    - MES failed to respond to msg
    - qcm fence wait loop timeout expired
  examples:
  - 'HW Exception by GPU node-1 (Agent handle: 0x55d0) reason :GPU Hang'
  counter_examples:
  - The GPU does not hang.

- id: rocm.miopen
  title: MIOpen error
  role: symptom
  explanation: MIOpen, which is AMD's cuDNN, could not find, compile or run a kernel.
  causes:
  - Its cache is damaged or not writable, its compiler lacks headers, or the GPU is not supported.
  messages:
    miopenStatusUnknownError: []
    miopenStatusInternalError: []
  broad:
  - MIOpen{|(HIP):|(OpenCL):} Error
  - miopenStatus{BadParm|NotImplemented|AllocFailed|InvalidValue|NotInitialized}
  - MIOpen * Code object build failed
  former_signatures:
    '29b137c3af2ba596': "<path>: Code object build failed"
    'a4ad81833d4d332d': "miopenStatusInternalError"
    'd0c5c17a06899d22': "miopenStatusUnknownError"
  examples:
  - 'RuntimeError: miopenStatusUnknownError'
  counter_examples:
  - MIOpen is installed.

- id: rocm.blas
  title: rocBLAS error
  explanation: AMD's matrix library failed, or has no kernels for this GPU.
  causes:
  - A `gfx` target that this build does not support.
  messages:
    'rocBLAS error: Cannot read ~TensileLibrary~':
    - Could not initialize Tensile {host|library}
    hipBLASLt on {a|an} unsupported architecture: []
  broad:
  - '{rocBLAS|rocblaslt|hipBLAS|hipBLASLt} {internal |}error'
  - rocblas_status_{internal_error|invalid_~|memory_error|not_implemented|arch_mismatch}
  - HIPBLAS_STATUS_{NOT|INTERNAL|INVALID|ALLOC|EXECUTION}_~
  former_signatures:
    'e6359b27a72d30d1': "hipBLASLt on {a|an} unsupported architecture"
  examples:
  - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek'
  counter_examples:
  - if (status == rocblas_status_success) {

- id: rocm.hip
  title: HIP error
  role: symptom
  explanation: A call to HIP, which is AMD's CUDA runtime, failed.
  causes:
  - A build that does not fit this GPU or this ROCm, or an earlier fault in a kernel.
  broad:
  - 'HIP {runtime |}{error|failure}:'
  - hipError{Invalid|Illegal|Unknown|Shared|Launch|Not|Stream|File|Out|Context|Operating}~
  - hipError_t(#)
  former_signatures:
    '5b529bb248b0a3aa': 'hipMemcpyToSymbol( HIP_SYMBOL(::Kokkos::Impl::g_device_hip_lock_arrays),
      &::Kokkos::Impl::g_host_hip_lock_arrays, sizeof(::Kokkos::Impl::HIPLockArrays)) error('
  examples:
  - 'hipModuleLoad failed: hipErrorInvalidKernelFile'
  counter_examples:
  - hipError_t status = hipSuccess;
