# Published ids. If a better rule changes one, list it under `former_signatures` in the entry that takes it over.
- id: 3033a0c42ec3c135
  signature: cudaErrorIllegalAddress
  messages:
  - 'RuntimeError: CUDA error: an illegal memory access was encountered'
  - 'cuda runtime error (77) : an illegal memory access was encountered at THCStorage.c:32'
  - CUDA error 700 at ggml-cuda.cu:12
  - 'cuCtxSynchronize failed: CUDA_ERROR_ILLEGAL_ADDRESS'
  - '[rank3]: RuntimeError: Triton Error [CUDA]: an illegal mem

    ory access was encountered'
  - 'web-1  | RuntimeError: CUDA error: an illegal memory

    web-1  | access was encountered'
- id: b2d8823245f7310b
  signature: cudaErrorNoKernelImageForDevice
  messages:
  - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
  - cuda runtime error (48)
- id: 3bd04d44ed8f9820
  signature: cudaErrorInvalidDeviceFunction
  messages:
  - 'RuntimeError: CUDA error: invalid device function'
  - 'cuda runtime error (8) : invalid device function'
- id: 437d336766f93f87
  signature: CUDA out of memory
  messages:
  - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB'
  - '**torch.OutOfMemoryError:** `CUDA out of memory`. Tried to allocate 1.50 GiB.'
- id: 72cd16cc2d28d50f
  signature: cudaErrorMemoryAllocation
  messages:
  - 'RuntimeError: CUDA error: out of memory'
  - 'cuda runtime error (2) : out of memory at THCStorage.cu:58'
- id: b0fd70c621a99263
  signature: CUDNN_STATUS_NOT_INITIALIZED
  messages:
  - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
  - 'RuntimeError: CUDNN\_STATUS\_NOT\_INITIALIZED'
- id: f293e8acb528fc8e
  signature: CUDNN_STATUS_EXECUTION_FAILED
  messages:
  - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
- id: 1e1e90e956b93c19
  signature: CUBLAS_STATUS_EXECUTION_FAILED
  messages:
  - 'CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm(handle)`'
  - 'cublas runtime error : the GPU program failed to execute at THCBlas.cu:258'
- id: ee3209ba2d6775eb
  signature: Xid 79
  messages:
  - 'NVRM: Xid (PCI:0000:01:00): 79, pid=1, GPU has fallen off the bus.'
  - 'NVRM: GPU 0000:3b:00.0: GPU has fallen off the bus.'
- id: 0f24997b472fecee
  signature: Xid 31
  messages:
  - 'NVRM: Xid (PCI:0000:01:00): 31, pid=1, MMU Fault'
- id: 43f43fce265335df
  signature: mat1 and mat2 shapes cannot be multiplied
  messages:
  - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x8 and 16x2)'
  - 'RuntimeError: size mismatch, m1: [1 x 3], m2: [4 x 5]'
  - 'RuntimeError: mat1 dim 1 must match mat2 dim 0'
- id: c0b93da74ad4e188
  signature: "expected scalar type \u2026 but found \u2026"
  messages:
  - 'RuntimeError: expected scalar type Long but found Float'
  - 'Expected object of scalar type Double but got scalar type Float for argument #2 ''mat2'''
- id: f010b86ddb7460bd
  signature: 'libcudart: cannot open shared object file'
  messages:
  - 'ImportError: libcudart.so.10.1: cannot open shared object file: No such file or directory'
  - 'OSError: /opt/cuda/lib64/libcudart.so.12: cannot open shared object file'
  - Could not load dynamic library 'cudart64_110.dll'
  - Error loading "C:\Program Files\py\cudart64_12.dll" or one of its dependencies.
  - '/usr/bin/ld: cannot find -lcudart'
- id: ecbc4e3ea328a61c
  signature: 'libcublas: cannot open shared object file'
  messages:
  - 'ImportError: libcublas.so.11: cannot open shared object file'
- id: caf7224725c38f14
  signature: 'DataLoader worker is killed by signal: bus'
  messages:
  - 'DataLoader worker (pid 7) is killed by signal: Bus error.'
  - 'ERROR: Unexpected bus error encountered in worker.'
- id: 20deee19849d774c
  signature: 'DataLoader worker is killed by signal: killed'
  messages:
  - 'DataLoader worker (pid 8) is killed by signal: Killed.'
- id: 9e2f82fa451c01fe
  signature: Missing key(s) in state_dict
  messages:
  - "RuntimeError: Error(s) in loading state_dict for Net:\n  Missing key(s) in state_dict: \"a.weight\"."
- id: fa08ae5cfcd01c2f
  signature: "size mismatch for \u2026 copying a param"
  messages:
  - "RuntimeError: Error(s) in loading state_dict for Net:\n  size mismatch for fc.bias: copying a param with shape torch.Size([3])"
- id: 023f0a4179fdc28f
  signature: 'ValueError: shard # of <path> has shape [#], <dtype>, on <device>'
  messages:
  - 'ValueError: shard 3 of /data/a/train.bin has shape (4, 5), torch.float16, on cuda:0'
  - '[rank2]: ValueError: shard 12 of C:\sets\val.bin has shape (7, 1, 9), torch.int64, on cuda:3 [repeated 2x across cluster]'
