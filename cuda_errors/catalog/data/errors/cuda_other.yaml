errors:
- id: cuda.unknown_error
  title: CUDA unknown error while running
  explanation: The driver lost track of the GPU in the middle of a run and has no better code for it.
  causes:
  - The GPU was reset, or dropped off the bus, through power, heat or suspend.
  - A driver fault, or memory exhaustion under WSL.
  usual_fixes: [reboot_or_reload_driver, update_driver, hardware_fix]
  examples:
  - 'RuntimeError: CUDA error: unknown error'
  counter_examples:
  - The installer stopped with an unknown error.

- id: cuda.invalid_context
  title: Invalid CUDA context or handle
  explanation: A stream, event or kernel was used with a context other than the one that made it, or after that
    context was destroyed.
  causes:
  - An object made on one GPU is used while another is current.
  - Two libraries, such as PyCUDA and PyTorch, each made a context.
  - A new thread calls the driver API without a current context.
  usual_fixes: [other_code_change, set_visible_devices, move_to_device]
  examples:
  - 'RuntimeError: CUDA error: invalid resource handle'
  counter_examples:
  - 'OSError: [WinError 6] The handle is invalid'

- id: cuda.driver_shutting_down
  title: CUDA used while the process exits
  role: follow_on
  explanation: A CUDA call ran after the runtime had begun to unload. It is usually harmless, or follows the error
    that ended the program.
  causes:
  - A static object or background thread frees GPU memory at exit.
  usual_fixes: [other_code_change]
  examples:
  - 'what():  CUDA error: driver shutting down'
  counter_examples:
  - The driver was shutting down the display.

- id: cuda.peer_access
  title: GPU peer access failed
  explanation: Two GPUs could not map each other's memory.
  causes:
  - The cards or the PCIe layout do not support peer-to-peer access, as with most recent GeForce cards.
  - A GPU already has its limit of eight peers.
  usual_fixes: [nccl_env, set_visible_devices, update_driver]
  messages:
    cudaErrorTooManyPeers:
    - peer mapping resources exhausted
  examples:
  - Cuda failure 'peer access is not supported between these two devices'
  counter_examples:
  - Peer access works on this machine.

- id: cuda.nvlink
  title: NVLink fault
  role: cause
  explanation: A transfer between GPUs failed on the link, or touched peer memory that is no longer valid.
  causes:
  - A faulty link, bridge or switch.
  - A peer process died or freed its buffer while this one was using it.
  usual_fixes: [hardware_fix, reboot_or_reload_driver, nccl_env]
  examples:
  - 'RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution'
  counter_examples:
  - The cards are joined by NVLink.

- id: cuda.not_supported
  title: CUDA operation not supported here
  explanation: The platform lacks a CUDA feature that the program uses.
  causes:
  - Sharing CUDA tensors between processes on Windows, WSL or Jetson.
  - Virtual memory or managed memory calls on a virtual GPU.
  usual_fixes: [dataloader_workers, allocator_config, other_code_change]
  examples:
  - 'RuntimeError: cuda runtime error (801) : operation not supported at StorageSharing.cpp:247'
  counter_examples:
  - 'OSError: [Errno 95] Operation not supported'

- id: cuda.mps_service
  title: CUDA Multi-Process Service failed
  explanation: The process could not work with NVIDIA's Multi-Process Service, which shares one GPU between processes.
  causes:
  - The control daemon is not running, or serves another user.
  - The server has reached its limit of clients.
  usual_fixes: [reboot_or_reload_driver, kill_other_process]
  examples:
  - 'Error 805: MPS client failed to connect to the MPS control daemon or the MPS server'
  counter_examples:
  - The MPS backend is available on this Mac.

- id: cuda.runtime_error
  title: Other CUDA error
  explanation: A CUDA call returned one of the less common errors; `error_code` names it.
  causes:
  - The call that reports the error may not be the one that caused it, as kernels run asynchronously.
  usual_fixes: [upgrade_pytorch, update_driver]
  examples:
  - 'RuntimeError: CUDA error: invalid device symbol'
  - 'cuModuleGetFunction failed: CUDA_ERROR_NOT_FOUND'
  counter_examples:
  - 'CUDA error: no error'
