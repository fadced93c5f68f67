# Runtime and driver API errors of CUDA 13.5. One number is one error, so the driver's name is an alias.
error_codes:
- {id: cudaErrorInvalidValue, type: cuda.invalid_argument, number: 1, old_number: 11,
   names: [CUDA_ERROR_INVALID_VALUE], texts: [invalid argument, invalid value]}
- {id: cudaErrorMemoryAllocation, type: cuda.out_of_memory, number: 2, names: [CUDA_ERROR_OUT_OF_MEMORY],
   texts: [out of memory]}
- {id: cudaErrorInitializationError, type: cuda.initialization, number: 3, names: [CUDA_ERROR_NOT_INITIALIZED],
   texts: [initialization error, not initialized]}
- {id: cudaErrorCudartUnloading, type: cuda.driver_shutting_down, number: 4, old_number: 29,
   names: [CUDA_ERROR_DEINITIALIZED], texts: [driver shutting down]}
- {id: cudaErrorProfilerDisabled, type: cuda.runtime_error, number: 5, names: [CUDA_ERROR_PROFILER_DISABLED],
   texts: [profiler disabled while using external profiling tool]}
- {id: cudaErrorProfilerNotInitialized, type: cuda.runtime_error, number: 6,
   names: [CUDA_ERROR_PROFILER_NOT_INITIALIZED], texts: ["profiler not initialized: call cudaProfilerInitialize()"]}
- {id: cudaErrorProfilerAlreadyStarted, type: cuda.runtime_error, number: 7,
   names: [CUDA_ERROR_PROFILER_ALREADY_STARTED], texts: [profiler already started]}
- {id: cudaErrorProfilerAlreadyStopped, type: cuda.runtime_error, number: 8,
   names: [CUDA_ERROR_PROFILER_ALREADY_STOPPED], texts: [profiler already stopped]}
- {id: cudaErrorInvalidConfiguration, type: cuda.invalid_configuration, number: 9,
   texts: [invalid configuration argument]}
- {id: cudaErrorVersionTranslation, type: cuda.runtime_error, number: 10,
   texts: [Driver is newer than runtime and returned parameters the runtime cannot process]}
- {id: cudaErrorInvalidPitchValue, type: cuda.runtime_error, number: 12, texts: [invalid pitch argument]}
- {id: cudaErrorInvalidSymbol, type: cuda.runtime_error, number: 13, texts: [invalid device symbol]}
- {id: cudaErrorInvalidHostPointer, type: cuda.runtime_error, number: 16, texts: [invalid host pointer]}
- {id: cudaErrorInvalidDevicePointer, type: cuda.runtime_error, number: 17, texts: [invalid device pointer]}
- {id: cudaErrorInvalidTexture, type: cuda.runtime_error, number: 18, texts: [invalid texture reference]}
- {id: cudaErrorInvalidTextureBinding, type: cuda.runtime_error, number: 19,
   texts: [texture is not bound to a pointer]}
- {id: cudaErrorInvalidChannelDescriptor, type: cuda.runtime_error, number: 20, texts: [invalid channel descriptor]}
- {id: cudaErrorInvalidMemcpyDirection, type: cuda.runtime_error, number: 21,
   texts: [invalid copy direction for memcpy]}
- {id: cudaErrorAddressOfConstant, type: cuda.runtime_error, number: 22, texts: [invalid address of constant]}
- {id: cudaErrorTextureFetchFailed, type: cuda.runtime_error, number: 23, texts: [fetch from texture failed]}
- {id: cudaErrorTextureNotBound, type: cuda.runtime_error, number: 24,
   texts: [cannot fetch from a texture that is not bound]}
- {id: cudaErrorSynchronizationError, type: cuda.runtime_error, number: 25, texts: [incorrect use of __syncthreads()]}
- {id: cudaErrorInvalidFilterSetting, type: cuda.runtime_error, number: 26,
   texts: [linear filtering not supported for non-float type]}
- {id: cudaErrorInvalidNormSetting, type: cuda.runtime_error, number: 27,
   texts: [read as normalized float not supported for data type]}
- {id: cudaErrorMixedDeviceExecution, type: cuda.runtime_error, number: 28,
   texts: [device emulation mode and device execution mode cannot be mixed]}
- {id: cudaErrorNotYetImplemented, type: cuda.runtime_error, number: 31, texts: [feature not yet implemented]}
- {id: cudaErrorMemoryValueTooLarge, type: cuda.runtime_error, number: 32,
   texts: [memory size or pointer value too large to fit in 32 bit]}
- {id: cudaErrorStubLibrary, type: cuda.initialization, number: 34, names: [CUDA_ERROR_STUB_LIBRARY],
   texts: [CUDA driver is a stub library]}
- {id: cudaErrorInsufficientDriver, type: cuda.driver_too_old, number: 35,
   texts: [CUDA driver version is insufficient for CUDA runtime version]}
- {id: cudaErrorCallRequiresNewerDriver, type: cuda.driver_too_old, number: 36,
   names: [CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER], texts: [API call is not supported in the installed CUDA driver]}
- {id: cudaErrorInvalidSurface, type: cuda.runtime_error, number: 37, texts: [invalid surface reference]}
- {id: cudaErrorDuplicateVariableName, type: cuda.runtime_error, number: 43,
   texts: [duplicate global variable looked up by string name]}
- {id: cudaErrorDuplicateTextureName, type: cuda.runtime_error, number: 44,
   texts: [duplicate texture looked up by string name]}
- {id: cudaErrorDuplicateSurfaceName, type: cuda.runtime_error, number: 45,
   texts: [duplicate surface looked up by string name]}
- {id: cudaErrorDevicesUnavailable, type: cuda.device_busy, number: 46, names: [CUDA_ERROR_DEVICE_UNAVAILABLE],
   texts: [CUDA-capable device(s) is/are busy or unavailable, all CUDA-capable devices are busy or unavailable]}
- {id: CUDA_ERROR_MULTICAST_RESOURCE_FULL, type: cuda.runtime_error, number: 47}
- {id: cudaErrorIncompatibleDriverContext, type: cuda.invalid_context, number: 49,
   texts: [incompatible driver context]}
- {id: cudaErrorMissingConfiguration, type: cuda.runtime_error, number: 52,
   texts: [__global__ function call is not configured]}
- {id: cudaErrorPriorLaunchFailure, type: cuda.launch_failure, number: 53,
   texts: [unspecified launch failure in prior launch]}
- {id: cudaErrorLaunchMaxDepthExceeded, type: cuda.runtime_error, number: 65,
   texts: [launch would exceed maximum depth of nested launches]}
- {id: cudaErrorLaunchFileScopedTex, type: cuda.runtime_error, number: 66,
   texts: ["launch failed because kernel uses unsupported, file-scoped textures (texture objects are supported)"]}
- {id: cudaErrorLaunchFileScopedSurf, type: cuda.runtime_error, number: 67,
   texts: ["launch failed because kernel uses unsupported, file-scoped surfaces (surface objects are supported)"]}
- {id: cudaErrorSyncDepthExceeded, type: cuda.runtime_error, number: 68,
   texts: ["cudaDeviceSynchronize failed because caller's grid depth exceeds cudaLimitDevRuntimeSyncDepth"]}
- {id: cudaErrorLaunchPendingCountExceeded, type: cuda.runtime_error, number: 69,
   texts: [launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount]}
- {id: cudaErrorInvalidDeviceFunction, type: cuda.no_kernel_image, number: 98, old_number: 8,
   texts: [invalid device function]}
- {id: cudaErrorNoDevice, type: cuda.no_device, number: 100, old_number: 38, names: [CUDA_ERROR_NO_DEVICE],
   texts: [no CUDA-capable device is detected]}
- {id: cudaErrorInvalidDevice, type: cuda.invalid_device_ordinal, number: 101, old_number: 10,
   names: [CUDA_ERROR_INVALID_DEVICE], texts: [invalid device ordinal]}
- {id: cudaErrorDeviceNotLicensed, type: cuda.runtime_error, number: 102, names: [CUDA_ERROR_DEVICE_NOT_LICENSED],
   texts: ["device doesn't have valid Grid license"]}
- {id: cudaErrorSoftwareValidityNotEstablished, type: cuda.runtime_error, number: 103,
   texts: [integrity checks failed]}
- {id: cudaErrorStartupFailure, type: cuda.initialization, number: 127, texts: [startup failure in cuda runtime]}
- {id: cudaErrorInvalidKernelImage, type: cuda.invalid_kernel_image, number: 200, names: [CUDA_ERROR_INVALID_IMAGE],
   texts: [device kernel image is invalid]}
- {id: cudaErrorDeviceUninitialized, type: cuda.invalid_context, number: 201, names: [CUDA_ERROR_INVALID_CONTEXT],
   texts: [invalid device context, invalid context]}
- {id: CUDA_ERROR_CONTEXT_ALREADY_CURRENT, type: cuda.runtime_error, number: 202}
- {id: cudaErrorMapBufferObjectFailed, type: cuda.runtime_error, number: 205, names: [CUDA_ERROR_MAP_FAILED],
   texts: [mapping of buffer object failed]}
- {id: cudaErrorUnmapBufferObjectFailed, type: cuda.runtime_error, number: 206, names: [CUDA_ERROR_UNMAP_FAILED],
   texts: [unmapping of buffer object failed]}
- {id: cudaErrorArrayIsMapped, type: cuda.runtime_error, number: 207, names: [CUDA_ERROR_ARRAY_IS_MAPPED],
   texts: [array is mapped]}
- {id: cudaErrorAlreadyMapped, type: cuda.runtime_error, number: 208, names: [CUDA_ERROR_ALREADY_MAPPED],
   texts: [resource already mapped]}
- {id: cudaErrorNoKernelImageForDevice, type: cuda.no_kernel_image, number: 209, old_number: 48,
   names: [CUDA_ERROR_NO_BINARY_FOR_GPU],
   texts: [no kernel image is available for execution on the device, no binary for GPU]}
- {id: cudaErrorAlreadyAcquired, type: cuda.runtime_error, number: 210, names: [CUDA_ERROR_ALREADY_ACQUIRED],
   texts: [resource already acquired]}
- {id: cudaErrorNotMapped, type: cuda.runtime_error, number: 211, names: [CUDA_ERROR_NOT_MAPPED],
   texts: [resource not mapped]}
- {id: cudaErrorNotMappedAsArray, type: cuda.runtime_error, number: 212, names: [CUDA_ERROR_NOT_MAPPED_AS_ARRAY],
   texts: [resource not mapped as array]}
- {id: cudaErrorNotMappedAsPointer, type: cuda.runtime_error, number: 213, names: [CUDA_ERROR_NOT_MAPPED_AS_POINTER],
   texts: [resource not mapped as pointer]}
- {id: cudaErrorECCUncorrectable, type: cuda.ecc, number: 214, old_number: 39, names: [CUDA_ERROR_ECC_UNCORRECTABLE],
   texts: [uncorrectable ECC error encountered]}
- {id: cudaErrorUnsupportedLimit, type: cuda.runtime_error, number: 215, names: [CUDA_ERROR_UNSUPPORTED_LIMIT],
   texts: [limit is not supported on this architecture]}
- {id: cudaErrorDeviceAlreadyInUse, type: cuda.device_busy, number: 216, names: [CUDA_ERROR_CONTEXT_ALREADY_IN_USE],
   texts: [exclusive-thread device already in use by a different thread]}
- {id: cudaErrorPeerAccessUnsupported, type: cuda.peer_access, number: 217,
   names: [CUDA_ERROR_PEER_ACCESS_UNSUPPORTED], texts: [peer access is not supported between these two devices]}
- {id: cudaErrorInvalidPtx, type: cuda.ptx_jit_failed, number: 218, old_number: 78, names: [CUDA_ERROR_INVALID_PTX],
   texts: [a PTX JIT compilation failed]}
- {id: cudaErrorInvalidGraphicsContext, type: cuda.runtime_error, number: 219,
   names: [CUDA_ERROR_INVALID_GRAPHICS_CONTEXT], texts: [invalid OpenGL or DirectX context]}
- {id: cudaErrorNvlinkUncorrectable, type: cuda.nvlink, number: 220, names: [CUDA_ERROR_NVLINK_UNCORRECTABLE],
   texts: [uncorrectable NVLink error detected during the execution]}
- {id: cudaErrorJitCompilerNotFound, type: cuda.ptx_jit_failed, number: 221,
   names: [CUDA_ERROR_JIT_COMPILER_NOT_FOUND], texts: [PTX JIT compiler library not found]}
- {id: cudaErrorUnsupportedPtxVersion, type: cuda.ptx_jit_failed, number: 222,
   names: [CUDA_ERROR_UNSUPPORTED_PTX_VERSION], texts: [the provided PTX was compiled with an unsupported toolchain]}
- {id: cudaErrorJitCompilationDisabled, type: cuda.ptx_jit_failed, number: 223,
   names: [CUDA_ERROR_JIT_COMPILATION_DISABLED], texts: [PTX JIT compilation was disabled]}
- {id: cudaErrorUnsupportedExecAffinity, type: cuda.runtime_error, number: 224,
   names: [CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY], texts: [the provided execution affinity is not supported]}
- {id: cudaErrorUnsupportedDevSideSync, type: cuda.runtime_error, number: 225,
   names: [CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC],
   texts: [the provided PTX contains unsupported call to cudaDeviceSynchronize]}
- {id: cudaErrorContained, type: cuda.nvlink, number: 226, names: [CUDA_ERROR_CONTAINED],
   texts: [Invalid access of peer GPU memory over nvlink or a hardware error]}
- {id: cudaErrorInsufficientLoaderVersion, type: cuda.runtime_error, number: 227,
   names: [CUDA_ERROR_INSUFFICIENT_LOADER_VERSION], texts: [Loader version is insufficient for fatbin]}
- {id: cudaErrorInvalidSource, type: cuda.invalid_kernel_image, number: 300, names: [CUDA_ERROR_INVALID_SOURCE]}
- {id: cudaErrorFileNotFound, type: cuda.runtime_error, number: 301, names: [CUDA_ERROR_FILE_NOT_FOUND],
   texts: [file not found]}
- {id: cudaErrorSharedObjectSymbolNotFound, type: cuda.runtime_error, number: 302,
   names: [CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND], texts: [shared object symbol not found]}
- {id: cudaErrorSharedObjectInitFailed, type: cuda.runtime_error, number: 303,
   names: [CUDA_ERROR_SHARED_OBJECT_INIT_FAILED], texts: [shared object initialization failed]}
- {id: cudaErrorOperatingSystem, type: cuda.runtime_error, number: 304, names: [CUDA_ERROR_OPERATING_SYSTEM],
   texts: [OS call failed or operation not supported on this OS]}
- {id: cudaErrorInvalidResourceHandle, type: cuda.invalid_context, number: 400, old_number: 33,
   names: [CUDA_ERROR_INVALID_HANDLE], texts: [invalid resource handle, invalid handle]}
- {id: cudaErrorIllegalState, type: cuda.runtime_error, number: 401, names: [CUDA_ERROR_ILLEGAL_STATE],
   texts: [the operation cannot be performed in the present state]}
- {id: cudaErrorLossyQuery, type: cuda.runtime_error, number: 402, names: [CUDA_ERROR_LOSSY_QUERY],
   texts: [attempted introspection would be semantically lossy]}
- {id: cudaErrorSymbolNotFound, type: cuda.runtime_error, number: 500, names: [CUDA_ERROR_NOT_FOUND],
   texts: [named symbol not found]}
- {id: cudaErrorNotReady, type: cuda.runtime_error, number: 600, names: [CUDA_ERROR_NOT_READY],
   texts: [device not ready]}
- {id: cudaErrorIllegalAddress, type: cuda.illegal_memory_access, number: 700, old_number: 77,
   names: [CUDA_ERROR_ILLEGAL_ADDRESS], texts: [an illegal memory access was encountered, illegal address]}
- {id: cudaErrorLaunchOutOfResources, type: cuda.launch_out_of_resources, number: 701, old_number: 7,
   names: [CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES], texts: [too many resources requested for launch]}
- {id: cudaErrorLaunchTimeout, type: cuda.launch_timeout, number: 702, old_number: 6,
   names: [CUDA_ERROR_LAUNCH_TIMEOUT], texts: [the launch timed out and was terminated]}
- {id: cudaErrorLaunchIncompatibleTexturing, type: cuda.runtime_error, number: 703,
   names: [CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING], texts: [launch uses incompatible texturing mode]}
- {id: cudaErrorPeerAccessAlreadyEnabled, type: cuda.peer_access, number: 704,
   names: [CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED], texts: [peer access is already enabled]}
- {id: cudaErrorPeerAccessNotEnabled, type: cuda.peer_access, number: 705, names: [CUDA_ERROR_PEER_ACCESS_NOT_ENABLED],
   texts: [peer access has not been enabled]}
- {id: cudaErrorSetOnActiveProcess, type: cuda.runtime_error, number: 708, names: [CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE],
   texts: [cannot set while device is active in this process]}
- {id: cudaErrorContextIsDestroyed, type: cuda.invalid_context, number: 709, names: [CUDA_ERROR_CONTEXT_IS_DESTROYED],
   texts: [context is destroyed]}
- {id: cudaErrorAssert, type: cuda.device_side_assert, number: 710, old_number: 59, names: [CUDA_ERROR_ASSERT],
   texts: [device-side assert triggered]}
- {id: cudaErrorTooManyPeers, type: cuda.peer_access, number: 711, names: [CUDA_ERROR_TOO_MANY_PEERS],
   texts: [peer mapping resources exhausted]}
- {id: cudaErrorHostMemoryAlreadyRegistered, type: cuda.runtime_error, number: 712,
   names: [CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED],
   texts: [part or all of the requested memory range is already mapped]}
- {id: cudaErrorHostMemoryNotRegistered, type: cuda.runtime_error, number: 713,
   names: [CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED], texts: [pointer does not correspond to a registered memory region]}
- {id: cudaErrorHardwareStackError, type: cuda.runtime_error, number: 714, names: [CUDA_ERROR_HARDWARE_STACK_ERROR],
   texts: [hardware stack error]}
- {id: cudaErrorIllegalInstruction, type: cuda.illegal_instruction, number: 715, old_number: 73,
   names: [CUDA_ERROR_ILLEGAL_INSTRUCTION], texts: [an illegal instruction was encountered]}
- {id: cudaErrorMisalignedAddress, type: cuda.misaligned_address, number: 716, old_number: 74,
   names: [CUDA_ERROR_MISALIGNED_ADDRESS], texts: [misaligned address]}
- {id: cudaErrorInvalidAddressSpace, type: cuda.runtime_error, number: 717, names: [CUDA_ERROR_INVALID_ADDRESS_SPACE],
   texts: [operation not supported on global/shared address space]}
- {id: cudaErrorInvalidPc, type: cuda.runtime_error, number: 718, names: [CUDA_ERROR_INVALID_PC],
   texts: [invalid program counter]}
- {id: cudaErrorLaunchFailure, type: cuda.launch_failure, number: 719, old_number: 4,
   names: [CUDA_ERROR_LAUNCH_FAILED], texts: [unspecified launch failure, launch failed]}
- {id: cudaErrorCooperativeLaunchTooLarge, type: cuda.invalid_configuration, number: 720,
   names: [CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE], texts: [too many blocks in cooperative launch]}
- {id: cudaErrorTensorMemoryLeak, type: cuda.runtime_error, number: 721, names: [CUDA_ERROR_TENSOR_MEMORY_LEAK],
   texts: [tensor memory not completely freed]}
- {id: cudaErrorNotPermitted, type: cuda.runtime_error, number: 800, names: [CUDA_ERROR_NOT_PERMITTED],
   texts: [operation not permitted]}
- {id: cudaErrorNotSupported, type: cuda.not_supported, number: 801, old_number: 71, names: [CUDA_ERROR_NOT_SUPPORTED],
   texts: [operation not supported]}
- {id: cudaErrorSystemNotReady, type: cuda.initialization, number: 802, names: [CUDA_ERROR_SYSTEM_NOT_READY],
   texts: [system not yet initialized]}
- {id: cudaErrorSystemDriverMismatch, type: cuda.initialization, number: 803,
   names: [CUDA_ERROR_SYSTEM_DRIVER_MISMATCH],
   texts: [system has unsupported display driver / cuda driver combination]}
- {id: cudaErrorCompatNotSupportedOnDevice, type: cuda.initialization, number: 804,
   names: [CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE],
   texts: [forward compatibility was attempted on non supported HW]}
- {id: cudaErrorMpsConnectionFailed, type: cuda.mps_service, number: 805, names: [CUDA_ERROR_MPS_CONNECTION_FAILED],
   texts: [MPS client failed to connect to the MPS control daemon or the MPS server]}
- {id: cudaErrorMpsRpcFailure, type: cuda.mps_service, number: 806, names: [CUDA_ERROR_MPS_RPC_FAILURE],
   texts: [the remote procedural call between the MPS server and the MPS client failed]}
- {id: cudaErrorMpsServerNotReady, type: cuda.mps_service, number: 807, names: [CUDA_ERROR_MPS_SERVER_NOT_READY],
   texts: [MPS server is not ready to accept new MPS client requests]}
- {id: cudaErrorMpsMaxClientsReached, type: cuda.mps_service, number: 808, names: [CUDA_ERROR_MPS_MAX_CLIENTS_REACHED],
   texts: [the hardware resources required to create MPS client have been exhausted]}
- {id: cudaErrorMpsMaxConnectionsReached, type: cuda.mps_service, number: 809,
   names: [CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED],
   texts: [the hardware resources required to support device connections have been exhausted]}
- {id: cudaErrorMpsClientTerminated, type: cuda.mps_service, number: 810, names: [CUDA_ERROR_MPS_CLIENT_TERMINATED],
   texts: [the MPS client has been terminated by the server]}
- {id: cudaErrorCdpNotSupported, type: cuda.runtime_error, number: 811, names: [CUDA_ERROR_CDP_NOT_SUPPORTED],
   texts: ["is using CUDA Dynamic Parallelism, but the current configuration, like MPS, does not support it"]}
- {id: cudaErrorCdpVersionMismatch, type: cuda.runtime_error, number: 812, names: [CUDA_ERROR_CDP_VERSION_MISMATCH],
   texts: [unsupported interaction between different versions of CUDA Dynamic Parallelism]}
- {id: cudaErrorStreamCaptureUnsupported, type: cuda.graph_capture, number: 900,
   names: [CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED], texts: [operation not permitted when stream is capturing]}
- {id: cudaErrorStreamCaptureInvalidated, type: cuda.graph_capture, number: 901,
   names: [CUDA_ERROR_STREAM_CAPTURE_INVALIDATED], texts: [operation failed due to a previous error during capture]}
- {id: cudaErrorStreamCaptureMerge, type: cuda.graph_capture, number: 902, names: [CUDA_ERROR_STREAM_CAPTURE_MERGE],
   texts: [operation would result in a merge of separate capture sequences]}
- {id: cudaErrorStreamCaptureUnmatched, type: cuda.graph_capture, number: 903,
   names: [CUDA_ERROR_STREAM_CAPTURE_UNMATCHED], texts: [capture was not ended in the same stream as it began]}
- {id: cudaErrorStreamCaptureUnjoined, type: cuda.graph_capture, number: 904,
   names: [CUDA_ERROR_STREAM_CAPTURE_UNJOINED], texts: [capturing stream has unjoined work]}
- {id: cudaErrorStreamCaptureIsolation, type: cuda.graph_capture, number: 905,
   names: [CUDA_ERROR_STREAM_CAPTURE_ISOLATION], texts: [dependency created on uncaptured work in another stream]}
- {id: cudaErrorStreamCaptureImplicit, type: cuda.graph_capture, number: 906,
   names: [CUDA_ERROR_STREAM_CAPTURE_IMPLICIT],
   texts: [operation would make the legacy stream depend on a capturing blocking stream]}
- {id: cudaErrorCapturedEvent, type: cuda.graph_capture, number: 907, names: [CUDA_ERROR_CAPTURED_EVENT],
   texts: [operation not permitted on an event last recorded in a capturing stream]}
- {id: cudaErrorStreamCaptureWrongThread, type: cuda.graph_capture, number: 908,
   names: [CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD],
   texts: [attempt to terminate a thread-local capture sequence from another thread]}
- {id: cudaErrorTimeout, type: cuda.runtime_error, number: 909, names: [CUDA_ERROR_TIMEOUT],
   texts: [wait operation timed out]}
- {id: cudaErrorGraphExecUpdateFailure, type: cuda.graph_capture, number: 910,
   names: [CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE],
   texts: [the graph update was not performed because it included changes which violated constraints specific to instantiated graph update]}
- {id: cudaErrorExternalDevice, type: cuda.runtime_error, number: 911, names: [CUDA_ERROR_EXTERNAL_DEVICE],
   texts: [an async error has occured in external entity outside of CUDA]}
- {id: cudaErrorInvalidClusterSize, type: cuda.invalid_configuration, number: 912,
   names: [CUDA_ERROR_INVALID_CLUSTER_SIZE],
   texts: [a kernel launch error has occurred due to cluster misconfiguration]}
- {id: cudaErrorFunctionNotLoaded, type: cuda.runtime_error, number: 913, names: [CUDA_ERROR_FUNCTION_NOT_LOADED],
   texts: [the function handle is not loaded when calling an API that requires a loaded function]}
- {id: cudaErrorInvalidResourceType, type: cuda.runtime_error, number: 914, names: [CUDA_ERROR_INVALID_RESOURCE_TYPE],
   texts: [one or more resources passed in are not valid resource types for the operation]}
- {id: cudaErrorInvalidResourceConfiguration, type: cuda.runtime_error, number: 915,
   names: [CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION],
   texts: [one or more resources are insufficient or non-applicable for the operation]}
- {id: CUDA_ERROR_KEY_ROTATION, type: cuda.runtime_error, number: 916}
- {id: cudaErrorStreamDetached, type: cuda.runtime_error, number: 917, names: [CUDA_ERROR_STREAM_DETACHED],
   texts: [API call not permitted since the green context associated with the stream has been destroyed]}
- {id: cudaErrorGraphRecaptureFailure, type: cuda.graph_capture, number: 918,
   names: [CUDA_ERROR_GRAPH_RECAPTURE_FAILURE],
   texts: [recapturing to the source graph failed and had to be terminated]}
- {id: cudaErrorFabricNotReady, type: cuda.initialization, number: 919, names: [CUDA_ERROR_FABRIC_NOT_READY],
   texts: [GPU fabric is not ready within the probe wait budget; application may retry (see CUDA_FABRIC_INIT_TIMEOUT_MS)]}
- {id: cudaErrorUnknown, type: cuda.unknown_error, number: 999, old_number: 30, names: [CUDA_ERROR_UNKNOWN],
   texts: [unknown error]}
- {id: cudaErrorApiFailureBase, type: cuda.runtime_error, number: 10000}
