errors:
- id: system.out_of_host_memory
  title: The host is out of memory
  explanation: The machine's RAM, not the GPU's, ran out, or the job reached its memory limit.
  causes:
  - The dataset, a volume or the model is loaded whole, once for each worker or rank.
  - A container, WSL or Slurm limit is lower than the machine's RAM.
  - On Windows the paging file is too small.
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
    - OUT_OF_MEMORY {0:125|(exit code}
    - 'task #: Out Of Memory'
    - Exceeded {job|step} memory limit
    - TERM_MEMLIMIT
    - 'job killed: {mem|vmem} ~ exceeded limit'
    - crashed after using all available RAM
    - tried to allocate more memory than is available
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

- id: system.killed
  title: The process was killed
  role: symptom
  explanation: The process got SIGKILL, which leaves no traceback. The kernel sends it when RAM runs out.
  causes:
  - The host's or the container's memory ran out.
  messages:
    killed by SIGKILL:
    - 'failed (exitcode: -9)'
    - Signal 9 (SIGKILL) received
    - exits with return code = -9
    - died with <Signals.SIGKILL
    - terminated with signal SIGKILL
    - '{exited|finished} with {exit |}code 137'
    - 'line #: # Killed'
  explains:
  - distributed.child_failed
  examples:
  - 'train.sh: line 9: 4242 Killed python train.py'
  counter_examples:
  - kill -9 4242

- id: system.hangup
  title: The terminal hung up
  explanation: 'The process got SIGHUP: the terminal or SSH session that started it has closed.'
  causes:
  - A dropped connection or a logout.
  messages:
    'got signal: 1':
    - Received {1|Signals.SIGHUP} death signal
    - closing signal SIGHUP
  examples:
  - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 2211 got signal: 1'
  counter_examples:
  - signal.signal(signal.SIGHUP, reload)

- id: system.terminated
  title: The process was told to stop
  role: symptom
  explanation: The launcher got SIGTERM from outside.
  causes:
  - A scheduler, a shutdown or a person stopped the job.
  messages:
    'got signal: 15':
    - Received {15|Signals.SIGTERM} death signal
  examples:
  - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 2211 got signal: 15'
  counter_examples:
  - signal.signal(signal.SIGTERM, save)

- id: system.permission_denied
  title: Permission denied
  role: symptom
  explanation: This user may not read or write that path.
  causes:
  - The path belongs to another user, or is mounted read-only.
  broad:
  - '[Errno 13] Permission denied'
  - '[Errno 30] Read-only file system'
  former_signatures:
    '9d25cd9613512962': "[Errno #] Permission denied: <path>"
  examples:
  - 'PermissionError: [Errno 13] Permission denied: ''/data/out'''
  counter_examples:
  - 'except PermissionError:'

- id: system.io_error
  title: The file system failed
  role: symptom
  explanation: A read or write failed below the program, mostly on a network disk.
  causes:
  - A file server or mount that went away for a moment, or a failing disk.
  broad:
  - '[Errno 116] Stale file handle'
  - '[Errno 5] Input/output error'
  - Transport endpoint is not connected
  - Cannot send after transport endpoint shutdown
  former_signatures:
    'fe4362d295088467': "[Errno #] Stale file handle"
  examples:
  - 'OSError: [Errno 116] Stale file handle'
  counter_examples:
  - The input/output shapes agree.
