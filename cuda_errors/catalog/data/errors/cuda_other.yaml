errors:
- id: cuda.unknown_error
  title: CUDA unknown error while running
  explanation: The driver lost track of the GPU in the middle of a run and has no better code for it.
  causes:
  - The GPU was reset, or dropped off the bus, through power, heat or suspend.
  - A driver fault, or memory exhaustion under WSL.
  first_steps:
  - Run `nvidia-smi`, and look for an Xid in `dmesg` or an `nvlddmkm` event on Windows.
  - Reboot and update the driver; if it returns under load, check power and cooling.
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
  first_steps:
  - Wrap the call in `with torch.cuda.device(tensor.device):`.
  - Make other libraries share the primary context (`pycuda.autoprimaryctx`), and push it in each thread.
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
  first_steps:
  - Look further up the log for the error that ended the program.
  - Join threads, destroy process groups and free global tensors before `main` returns.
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
  first_steps:
  - See what is supported with `nvidia-smi topo -p2p r`.
  - Set `NCCL_P2P_DISABLE=1`; in vLLM also pass `--disable-custom-all-reduce`.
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
  first_steps:
  - Check whether another rank failed first.
  - Read `nvidia-smi nvlink -e`, and look for Xid 74 in `dmesg`; reset the node, and report it if the errors return.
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
  first_steps:
  - Pass CPU tensors between processes, or set `num_workers=0`.
  - On a virtual GPU, take `expandable_segments` out of `PYTORCH_CUDA_ALLOC_CONF`.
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
  first_steps:
  - Check `CUDA_MPS_PIPE_DIRECTORY`, and read `control.log` and `server.log` in `/var/log/nvidia-mps`.
  - Stop the service with `echo quit | nvidia-cuda-mps-control`, and start it again if you need it.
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
  first_steps:
  - Rerun with `CUDA_LAUNCH_BLOCKING=1` to find the call.
  - Look the code's name up in the CUDA Runtime API reference, under `cudaError`.
  usual_fixes: [upgrade_pytorch, update_driver]
  examples:
  - 'RuntimeError: CUDA error: invalid device symbol'
  - 'cuModuleGetFunction failed: CUDA_ERROR_NOT_FOUND'
  counter_examples:
  - 'CUDA error: no error'
