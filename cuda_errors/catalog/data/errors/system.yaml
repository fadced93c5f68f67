errors:
- id: system.out_of_host_memory
  title: The host is out of memory
  explanation: The machine's RAM, not the GPU's, ran out, or the job reached its memory limit.
  causes:
  - The dataset, a volume or the model is loaded whole, once for each worker or rank.
  - A container, WSL or Slurm limit is lower than the machine's RAM.
  - On Windows the paging file is too small.
  first_steps:
  - 'Check the size asked for: an absurd one means a shape bug.'
  - Watch `free -h`, and look for the out-of-memory killer in `dmesg`.
  - Use fewer workers or smaller inputs, or raise the limit or the swap space.
  usual_fixes: [reduce_model_or_input, dataloader_workers, reduce_batch_size, detach_or_free_tensors]
  messages:
    'DefaultCPUAllocator: can''t allocate memory':
    - 'DefaultCPUAllocator: not enough memory'
    - 'not enough memory: you tried to allocate'
    std::bad_alloc:
    - bad allocation
    Unable to allocate * for an array with shape: []
    '[Errno 12] Cannot allocate memory':
    - Cannot allocate memory
    The paging file is too small: []
    'Out of memory: Killed process':
    - 'Out of memory: Kill process'
    - oom{-|_}kill {event|event(s)|events}
    - invoked oom-killer
    - 'Reason: OOMKilled'
    - 'OOMKilled: true'
    - killed due to the node running low on memory
    Failed to allocate memory for image: []
  broad:
  - MemoryError
  - _ArrayMemoryError
  paraphrases:
    host out of memory:
    - out of {cpu|host|system} {memory|ram}
    - out of RAM
    - OOM{ |-|}{killer|killed}
    - '{cpu|host|ram} OOM'
    - ray OOM
    - 'slurmstepd: * out of memory'
  unless:
  - 'OOMKilled: false'
  explains: [install.missing_library]
  examples:
  - 'RuntimeError: [enforce fail at alloc_cpu.cpp:114] DefaultCPUAllocator: not enough memory: you tried to allocate
    8589934592 bytes.'
  - 'Out of memory: Killed process 4242 (python)'
  counter_examples:
  - 'RuntimeError: CUDA out of memory.'

- id: system.other_gpu_memory
  title: An Apple, Vulkan or TPU device is out of memory
  explanation: A GPU backend other than CUDA could not supply the memory asked for.
  causes:
  - The model, context or batch is too large for the memory that the system grants the GPU.
  first_steps:
  - Use a smaller batch, context or model, or keep fewer layers on the GPU.
  usual_fixes: [reduce_batch_size, reduce_model_or_input]
  messages:
    MPS backend out of memory:
    - kIOGPUCommandBufferCallbackErrorOutOfMemory
    Ran out of memory in memory space vmem: []
    ErrorOutOfDeviceMemory:
    - VK_ERROR_OUT_OF_DEVICE_MEMORY
  explains: [cuda.out_of_memory]
  examples:
  - 'RuntimeError: MPS backend out of memory (MPS allocated: 17.9 GB, max allowed: 18.1 GB). Tried to allocate
    256 MB on private pool.'
  - 'RuntimeError: MPS backend out of memory (MPS allocated: 9.01 GiB). Tried to allocate 1.02 GiB on private
    pool.'
  counter_examples:
  - device = torch.device("mps")

- id: system.shared_memory
  title: Shared memory is exhausted
  explanation: Processes pass tensors through `/dev/shm`, and it is full.
  causes:
  - Docker gives a container 64 MB by default.
  first_steps:
  - Check `df -h /dev/shm`; use `--shm-size=8g` or `--ipc=host`, or a memory-backed `emptyDir` in Kubernetes.
  - Failing that, lower `num_workers`.
  usual_fixes: [increase_shared_memory, dataloader_workers]
  messages:
    unable to write to file </torch_~:
    - unable to {open|allocate} shared memory
    - Couldn't open shared file mapping
  examples:
  - 'RuntimeError: unable to write to file </torch_18_2927>'
  counter_examples:
  - docker run --shm-size=8g image

- id: system.too_many_files
  title: Too many open files
  explanation: The process reached its limit of file descriptors. Each tensor that a worker shares holds one.
  causes:
  - Batches from workers are kept in a list, or files are never closed.
  first_steps:
  - Raise `ulimit -n`, or call `torch.multiprocessing.set_sharing_strategy("file_system")`.
  - Clone the tensors that you keep from a batch.
  usual_fixes: [dataloader_workers, other_code_change]
  messages:
    Too many open files:
    - received 0 items of ancdata
  examples:
  - 'RuntimeError: received 0 items of ancdata'
  counter_examples:
  - ulimit -n 4096

- id: system.disk_full
  title: The disk is full
  explanation: A write failed for lack of space or quota.
  causes:
  - Checkpoints, or the pip, model or compiler caches, filled the disk or the temporary folder.
  first_steps:
  - Find the full file system with `df -h`; clear it, or move `TMPDIR` and `HF_HOME`.
  messages:
    No space left on device:
    - Disk quota exceeded
    PytorchStreamWriter failed writing file: []
  examples:
  - 'OSError: [Errno 28] No space left on device'
  counter_examples:
  - There is space left on the device.

- id: system.segfault
  title: Segmentation fault
  role: symptom
  explanation: Native code touched memory that it does not own, and the process was ended without a Python traceback.
  causes:
  - Compiled packages that were built for different versions of each other.
  - A bug in an extension, a driver or a library.
  first_steps:
  - Run with `python -X faulthandler`, or under `gdb --args python ...`, to see where.
  - If it is on import, try a fresh environment with `LD_LIBRARY_PATH` unset.
  usual_fixes: [reinstall_matching_build, upgrade_pytorch, change_other_package, update_driver]
  messages:
    Segmentation fault (core dumped):
    - 'Fatal Python error: Segmentation fault'
    - SIGSEGV
    - 'Segmentation fault: 11'
    - 'Windows fatal exception: access violation'
    - '0xC0000005'
    - EXC_BAD_ACCESS
    - Segmentation fault
  paraphrases:
    Segmentation fault (core dumped):
    - '{segfault|segfaults|segfaulted|segfaulting|seg fault|seg-fault|segmentation faults}'
  examples:
  - Segmentation fault (core dumped)
  counter_examples:
  - The segmentation is faulty at the edges.

- id: system.bus_error
  title: Bus error
  role: symptom
  explanation: The process touched a mapped file or shared memory segment that has no storage behind it.
  causes:
  - '`/dev/shm` is full, or a memory-mapped file was cut short or replaced.'
  first_steps:
  - Check `df -h /dev/shm`, and enlarge it in a container.
  - Check that mapped data and libraries are whole and were not changed during the run.
  usual_fixes: [increase_shared_memory]
  messages:
    Bus error (core dumped):
    - SIGBUS
    - 'Fatal Python error: Bus error'
  examples:
  - Bus error (core dumped)
  counter_examples:
  - The PCIe bus shows no error.

- id: system.illegal_cpu_instruction
  title: Illegal instruction on the CPU
  explanation: The binary uses an instruction, such as AVX2, that this processor lacks.
  causes:
  - An old CPU or a virtual machine that hides its features.
  - A build made with native optimisations on another machine.
  first_steps:
  - Compare the flags in `lscpu` with what the build needs; use another build or compile on this machine.
  usual_fixes: [build_from_source, downgrade_pytorch, change_other_package]
  messages:
    Illegal instruction (core dumped):
    - SIGILL
    - 'Illegal instruction: 4'
    - 'Fatal Python error: Illegal instruction'
  examples:
  - Illegal instruction (core dumped)
  counter_examples:
  - 'RuntimeError: CUDA error: an illegal instruction was encountered'

- id: system.heap_corruption
  title: The heap is corrupted
  role: symptom
  explanation: The C library found its memory bookkeeping damaged, and aborted.
  causes:
  - A native library wrote out of bounds or freed twice; often two builds that do not fit together.
  first_steps:
  - Try a fresh environment, and get a backtrace with `gdb --args python ...`.
  usual_fixes: [reinstall_matching_build, change_other_package]
  messages:
    double free or corruption:
    - 'free(): {invalid|double free}'
    - corrupted {double-linked list|size vs. prev_size}
    - 'munmap_chunk(): invalid pointer'
  examples:
  - 'free(): invalid pointer'
  counter_examples:
  - The pointer is freed once.

- id: system.broken_pipe
  title: The other process went away
  role: follow_on
  explanation: This process wrote to a worker or peer that had already ended.
  causes:
  - A worker crashed first; on Windows, often for lack of a `__main__` guard.
  first_steps:
  - Look for an earlier error, and run once with `num_workers=0`.
  usual_fixes: [dataloader_workers, other_code_change]
  messages:
    BrokenPipeError:
    - '[Errno 32] Broken pipe'
  examples:
  - 'BrokenPipeError: [Errno 32] Broken pipe'
  counter_examples:
  - 'except BrokenPipeError:'

- id: system.download_failed
  title: A download or connection failed
  role: symptom
  explanation: A model, dataset or package could not be fetched, or a server did not answer.
  causes:
  - No network, a proxy, or missing certificates.
  - The repository is private or gated, or the address has moved.
  first_steps:
  - Try the address with `curl` from the same machine, and check proxy variables and access tokens.
  - Or fetch the files elsewhere and load them from a local path.
  messages:
    CERTIFICATE_VERIFY_FAILED: []
    Max retries exceeded with url: []
  broad:
  - URLError
  - HTTPError
  - GatedRepoError
  - RepositoryNotFoundError
  - LocalEntryNotFoundError
  - We couldn't connect to
  - ConnectionRefusedError
  - NewConnectionError
  - SSLError
  - ReadTimeoutError
  examples:
  - 'urllib.error.HTTPError: HTTP Error 403: Forbidden'
  counter_examples:
  - 'except HTTPError:'
