# Schedulers, file systems, and notices that need no action. Of two situations that fit equally, the earlier leads.
advice:
- id: eviction.storage
  message: 'low on resource: ephemeral-storage | ephemeral local storage usage exceeds | Usage of EmptyDir volume
    * exceeds the limit | DiskPressure'
  errors: [scheduler.evicted]
  action: fix_job
  steps:
  - The pod filled its local disk. Write checkpoints and caches (`HF_HOME`) to a persistent volume (PVC).
  - Or raise its `ephemeral-storage` request and limit, or the volume's `sizeLimit`.
  example: |-
    Status: Failed
    Reason: Evicted
    Message: The node was low on resource: ephemeral-storage.

- id: eviction.memory
  message: 'low on resource: memory'
  errors: [scheduler.evicted]
  action: fix_job
  steps:
  - 'Raise the pod''s memory request to what it really uses, and set the limit equal to it: pods above their request
    are evicted first.'
  - Resubmit it and resume from the last checkpoint.
  example: |-
    Reason: Evicted
    Message: The node was low on resource: memory.

- id: request.no_plugin
  message: Insufficient nvidia.com/gpu
  errors: [scheduler.rejected]
  when:
  - 'nvidia.com/gpu: 0 | no nvidia.com/gpu | device plugin {is not|isn''t} | no device plugin'
  action: fix_environment
  steps:
  - The node offers no GPU. Install or restart the NVIDIA device plugin or GPU Operator, and read its pod's log.
  - Check `nvidia-smi` on the node, and that containerd has the NVIDIA runtime (`nvidia-ctk runtime configure
    --runtime=containerd`).
  example: |-
    Allocatable: nvidia.com/gpu: 0
    0/3 nodes are available: 3 Insufficient nvidia.com/gpu.

- id: request.no_gpu_free
  message: Insufficient nvidia.com/gpu | had untolerated taint
  errors: [scheduler.rejected]
  action: fix_job
  steps:
  - No node has that many GPUs free. Lower the pod's `nvidia.com/gpu` request to what one node has, or wait, or
    add nodes; add a toleration for the GPU nodes' taint.
  - If `kubectl describe node` shows no allocatable GPU, install or restart the NVIDIA device plugin or GPU Operator.
  example: 'Warning  FailedScheduling  0/4 nodes are available: 4 Insufficient nvidia.com/gpu.'

- id: request.unhealthy_gpu
  message: UnexpectedAdmissionError | no healthy devices present
  errors: [scheduler.rejected]
  action: check_node
  steps:
  - The node's device plugin has marked a GPU unhealthy. Cordon and drain the node, and look for an Xid in its
    `dmesg`.
  - Reset the GPU or reboot, restart the device plugin's pod, and recreate yours.
  example: |-
    Reason: UnexpectedAdmissionError
    Message: Allocate failed due to no healthy devices present

- id: request.no_room
  message: 'Insufficient {memory|cpu} | didn''t match Pods node {affinity|selector} | exceeded quota:'
  errors: [scheduler.rejected]
  when:
  - $kubernetes | FailedScheduling
  unless: Insufficient nvidia.com/gpu | had untolerated taint
  action: fix_job
  steps:
  - No node or quota has room for the pod. Lower its requests, correct its `nodeSelector` or affinity, or ask
    for more quota or nodes.
  example: 'Warning FailedScheduling 0/4 nodes are available: 4 Insufficient memory.'

- id: request.volume
  message: FailedMount | FailedAttachVolume | unbound immediate PersistentVolumeClaims | Multi-Attach error
  errors: [scheduler.rejected]
  action: fix_environment
  steps:
  - The pod's volume cannot be attached. Check with `kubectl describe pvc` that the claim is bound, in this node's
    zone, and `ReadWriteMany` if several nodes use it.
  example: 'Warning FailedMount MountVolume.SetUp failed for volume "data" : timed out waiting for the condition'

- id: slurm.dos_line_breaks
  message: 'contains DOS line breaks | \r: command not found | ^M: bad interpreter'
  action: fix_job
  steps:
  - text: The script has Windows line endings. Convert them to LF.
    command: dos2unix job.sh
  example: 'sbatch: error: Batch script contains DOS line breaks (\r\n)'

- id: slurm.conda_not_set_up
  message: 'conda: command not found | Run conda init before conda activate | shell has not been properly configured
    to use conda activate'
  action: fix_environment
  steps:
  - A batch shell does not read `.bashrc`. Source conda's `etc/profile.d/conda.sh` in the script before `conda
    activate`, or call the environment's Python by its full path.
  example: '/var/spool/slurmd/job81/slurm_script: line 12: conda: command not found'

- id: slurm.program_not_found
  message: 'execve(): <name> No such file | {python|python3|torchrun|accelerate|deepspeed}: command not found'
  action: fix_environment
  steps:
  - The program is not on the job's `PATH`. Load its module or activate the environment inside the job script,
    or give the full path.
  - Check that the path is on a disk that the compute nodes mount.
  example: 'slurmstepd: error: execve(): python: No such file or directory'

- id: slurm.unknown_module
  message: The following module(s) are unknown | Unable to locate a modulefile for | cannot be loaded as requested
  action: fix_environment
  steps:
  - Find the module's exact name, and what must be loaded before it, with `module spider` or `module avail`.
  example: 'Lmod has detected the following error: The following module(s) are unknown: "cuda/12.1"'

- id: slurm.step_too_large
  message: More processors requested than permitted | Unable to create step for job | cpus-per-task set by two
    different environment variables
  action: fix_job
  steps:
  - '`srun` asks for more than the job was given. Make its `--ntasks`, `--cpus-per-task`, `--mem` and `--gres`
    fit the `#SBATCH` lines, and unset `SLURM_*` variables left from another job.'
  example: 'srun: error: Unable to create step for job 123: More processors requested than permitted'

- id: slurm.step_waits
  message: step creation {temporarily|still} disabled
  errors: [none]
  action: fix_job
  steps:
  - Another step holds the job's resources. Pass `--overlap` to `srun`, or give each step its share with `--exact`;
    do not nest `srun` in `srun`.
  example: 'srun: Job 123 step creation temporarily disabled, retrying (Requested nodes are busy)'

- id: slurm.controller_busy
  message: Socket timed out on send/recv operation | Unable to contact slurm controller
  errors: [scheduler.rejected]
  action: retry
  steps:
  - Slurm's controller did not answer. Wait and retry, after checking with `squeue --me` that the job was not
    queued anyway.
  example: 'sbatch: error: Batch job submission failed: Socket timed out on send/recv operation'

- id: slurm.node_not_ready
  message: Prolog {failure|error|failed} | launch failed requeued held | Kill task failed | JOB NOT ENDING WITH
    SIGNALS | Task launch for * failed on node
  errors: [scheduler.node_failure, scheduler.cancelled]
  action: check_node
  steps:
  - The node could not start or clear a job. Resubmit with `--exclude` for it, or free a held job with `scontrol
    release`.
  - Drain the node, read its `slurmd` log and `dmesg`, and reboot it if processes hang on a GPU or a mount.
  example: 'srun: error: Prolog failure on node gpu12. Job requeued'

- id: slurm.login_node
  message: CPU time limit exceeded
  action: fix_job
  steps:
  - The process passed its limit of CPU time, as is usual on a login node. Run it on a compute node, with `sbatch`
    or `srun`.
  example: CPU time limit exceeded (core dumped)

- id: slurm.account
  message: Invalid account or account/partition | Invalid qos specification | AssocGrp~Minutes | invalid partition
  errors: [scheduler.rejected]
  action: fix_job
  steps:
  - text: Name an `--account`, `--partition` and `--qos` that you may use and that has hours left. This lists
      them.
    command: sacctmgr show assoc user=$USER format=account,partition,qos
  example: 'sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified'

- id: mpi.slots
  message: not enough slots available in the system
  action: fix_job
  steps:
  - Lower `-np`, or give each host its `slots=` in the hostfile, or pass `--oversubscribe`. Under Slurm ask for
    that many `--ntasks`.
  example: There are not enough slots available in the system to satisfy the 8 slots that were requested

- id: mpi.as_root
  message: has detected an attempt to run as root
  action: fix_job
  steps:
  - Run as another user, or in a container pass `--allow-run-as-root` to `mpirun`.
  example: mpirun has detected an attempt to run as root.

- id: mpi.slurm_support
  message: OMPI was not built with SLURMs PMI support | direct launched using srun
  action: fix_environment
  steps:
  - Start it with `srun --mpi=pmix` (see `srun --mpi=list`), or with `mpirun` inside the allocation.
  example: The application appears to have been direct launched using "srun", but OMPI was not built with SLURM's
    PMI support

- id: image.rate_limit
  message: reached your {unauthenticated |}pull rate limit
  action: retry
  steps:
  - The registry limits pulls. Wait and retry, logged in with `docker login` or `imagePullSecrets`, or pull through
    a mirror.
  example: 'toomanyrequests: You have reached your pull rate limit.'

- id: image.pull
  message: ImagePullBackOff | ErrImagePull | pull access denied | manifest unknown | manifest for ~ not found
  action: fix_environment
  steps:
  - 'Check that the image''s name and tag exist: old `nvidia/cuda` tags are deleted, and there is no `latest`.'
  - For a private registry, log in with `docker login`, or give the pod `imagePullSecrets`.
  example: 'Warning  Failed  Error: ImagePullBackOff'

- id: probe.too_early
  message: failed {liveness|startup} probe | {Liveness|Startup} probe failed
  errors: [system.terminated, system.killed]
  action: fix_job
  steps:
  - Kubernetes restarts the server before the model has loaded. Add a `startupProbe` with a high `failureThreshold`,
    or raise `initialDelaySeconds`.
  example: 'Warning  Unhealthy  Liveness probe failed: connection refused'

- id: files.shared_compile_cache
  errors: [system.io_error, compile, python.file_not_found]
  when:
  - .triton | torchinductor | triton/runtime/cache.py | codecache.py
  - Stale file handle | FileNotFoundError | JSONDecodeError | Directory not empty | pickle data was truncated
    | file too short
  action: fix_environment
  steps:
  - Ranks share a compile cache, or it is damaged. Point `TRITON_CACHE_DIR` and `TORCHINDUCTOR_CACHE_DIR` at a
    local folder for each job or rank.
  - Delete the old cache in `~/.triton` and `/tmp/torchinductor_$USER`.
  example: |-
    File "/env/triton/runtime/cache.py", line 3, in put
    OSError: [Errno 116] Stale file handle

- id: files.cache_not_writable
  errors: [system.permission_denied]
  when:
  - .cache | huggingface | .triton | torchinductor
  action: fix_environment
  steps:
  - The cache folder is not writable for this user. Point `HF_HOME`, `XDG_CACHE_HOME` or `TRITON_CACHE_DIR` at
    one that is, or `chown` it.
  - In a container that runs as another user, set `HOME` to a writable folder.
  example: 'PermissionError: [Errno 13] Permission denied: ''/.cache/huggingface'''

- id: files.thread_limit
  message: 'can''t start new thread | pthread_create failed | Thread creation failed: Resource temporarily unavailable
    | fork: retry: Resource temporarily'
  action: fix_environment
  steps:
  - The limit on processes and threads is reached. Lower `OMP_NUM_THREADS`, `OPENBLAS_NUM_THREADS` and `num_workers`.
  - Or raise `ulimit -u`, or the container's `--pids-limit`. An old Docker that blocks `clone3` needs an upgrade.
  example: 'OpenBLAS blas_thread_init: pthread_create failed for thread 31 of 64: Resource temporarily unavailable'

- id: notice.loss_scale
  message: 'OVERFLOW! Rank # Skipping step | Gradient overflow. Skipping step'
  unless: already at minimum | reducing to {1|2|1.0}
  action: none
  steps:
  - 'Nothing to do: float16 training skips a few steps while it finds its loss scale. If the scale keeps falling,
    switch to bf16.'
  example: '[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 65536, reducing to 32768'

- id: notice.tensorflow_start
  message: Unable to register {cuDNN|cuFFT|cuBLAS} factory | TF-TRT Warning | Could not load dynamic library libnvinfer~
    | NUMA node read from SysFS | computation placer already registered
  action: none
  steps:
  - 'Nothing to do: TensorFlow prints this as it is imported. `TF_CPP_MIN_LOG_LEVEL=3` hides most of it.'
  example: 'E external/local_xla/xla/stream_executor/cuda/cuda_dnn.cc:8310] Unable to register cuDNN factory:
    Attempting to register factory for plugin cuDNN'

- id: notice.image_extension
  message: Failed to load image Python extension
  action: none
  steps:
  - This matters only if you use `torchvision.io`. To be rid of it, install the torchvision that matches your
    torch.
  example: 'UserWarning: Failed to load image Python extension: libtorch_cuda_cu.so: cannot open shared object
    file: No such file or directory'

- id: notice.process_group_left_open
  message: destroy_process_group() was not called | process group has NOT been destroyed | leaked {semaphore|shared_memory}
    objects
  action: none
  steps:
  - This warning at exit does no harm. Call `dist.destroy_process_group()` at the end to silence it.
  example: 'Warning: WARNING: destroy_process_group() was not called before program exit, which can leak resources.'

- id: notice.nccl_plugin
  message: NET/Plugin * {using internal|No plugin found|Could not find} | TUNER/Plugin
  action: none
  steps:
  - 'Nothing to do: NCCL looked for an optional plugin and uses its own code.'
  example: 'node1:42:42 [0] NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation'

- id: notice.cudnn_plan
  message: Plan failed with a cudnnException
  action: none
  steps:
  - 'Nothing to do: cuDNN went on to another plan. PyTorch 2.3.1 no longer prints this.'
  example: 'UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize
    Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'

- id: notice.new_head
  message: were not initialized from the model checkpoint | were not used when initializing
  action: none
  steps:
  - This is expected when you add a new head to a pretrained model and train it. For inference, load the class
    that the checkpoint was saved with.
  example: Some weights of BertForSequenceClassification were not initialized from the model checkpoint at bert-base-uncased

- id: notice.no_flash_build
  message: was not compiled with flash attention
  action: none
  steps:
  - 'Nothing to do: PyTorch uses its memory-efficient attention instead, as Windows builds always do.'
  example: 'UserWarning: 1Torch was not compiled with flash attention.'

- id: notice.tokenizers_fork
  message: current process just got forked, after parallelism has already been used
  action: none
  steps:
  - This does no harm. `TOKENIZERS_PARALLELISM=false` silences it.
  example: 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used.'

- id: notice.ipv6
  message: 'errno: 97 - Address family not supported by protocol'
  action: none
  steps:
  - 'Nothing to do: the host has no IPv6, and PyTorch goes on with IPv4.'
  example: '[W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [localhost]:29500
    (errno: 97 - Address family not supported by protocol).'

- id: notice.minor_cuda_version
  message: has a minor version mismatch with the version that was used to compile | but since the APIs are compatible,
    accepting this combination
  action: none
  steps:
  - A toolkit of another minor version is nearly always fine. If the build failed, the cause is further down.
  example: 'UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was
    used to compile PyTorch (12.1). Most likely this shouldn''t be a problem.'

- id: notice.tiled_retry
  message: retrying with tiled VAE {decoding|encoding}
  action: none
  steps:
  - 'Nothing to do: ComfyUI fell back to tiles. The node "VAE Decode (Tiled)" saves the first try.'
  example: 'Warning: Ran out of memory when regular VAE decoding, retrying with tiled VAE decoding.'

- id: notice.scheduler_order
  message: Detected call of lr_scheduler.step() before optimizer.step()
  action: none
  steps:
  - Call `optimizer.step()` before `scheduler.step()`. If you do, this only means that the gradient scaler skipped
    the first step, which does no harm.
  example: 'UserWarning: Detected call of `lr_scheduler.step()` before `optimizer.step()`.'

- id: notice.graph_break
  message: Not enough SMs to use max_autotune_gemm | skipping cudagraphs due to | TensorFloat32 tensor cores for
    float32 matrix multiplication available
  action: none
  steps:
  - 'Nothing to do: the compiler leaves out one optimisation, and the results are the same.'
  example: W torch/_inductor/utils.py:1137] Not enough SMs to use max_autotune_gemm mode

- id: notice.allocator_retry
  message: memory allocation failed with OOM on device | pytorch allocator cache flushes since last step
  errors: [none]
  when:
  - $log.looks_well
  action: none
  steps:
  - The allocator freed its cache and went on. The GPU is nearly full, so a smaller batch may run faster.
  example: |-
    [W CUDACachingAllocator.cpp:3933] memory allocation failed with OOM on device 0
    step 20 loss 2.0

- id: storage.credentials
  message: Unable to locate credentials | (ExpiredToken) | (AccessDenied) | (InvalidAccessKeyId) | DefaultCredentialsError
  action: fix_environment
  steps:
  - Give the job valid credentials, best through a role or service account, whose tokens renew themselves; check
    that it may use that bucket.
  example: 'botocore.exceptions.NoCredentialsError: Unable to locate credentials'

- id: storage.busy
  message: An error occurred ({500|503|InternalError|RequestTimeout|ServiceUnavailable|SlowDown|Throttling|ThrottlingException})
  errors: [system.download_failed]
  action: retry
  steps:
  - The storage service is busy. Retry, or resume from the last checkpoint.
  - Allow more retries with backoff (`AWS_RETRY_MODE=adaptive`, `AWS_MAX_ATTEMPTS=10`), and read fewer, larger
    files.
  example: 'botocore.exceptions.ClientError: An error occurred (503) when calling the GetObject operation'

- id: network.server_not_up
  message: 'APIConnectionError | Failed to establish a new connection: * Connection refused | Failed to connect
    to localhost port'
  errors: [system.download_failed]
  action: retry
  steps:
  - Nothing listens at that address yet. Wait until the server has loaded its model and `/health` answers, then
    retry; read its log if it has died.
  - Check the port. From another machine or container, start the server with `--host 0.0.0.0` and publish the
    port.
  example: 'openai.APIConnectionError: Connection error.'

- id: network.throttled
  message: RateLimitError | Could not resolve host
  errors: [system.download_failed]
  unless: insufficient_quota
  action: retry
  steps:
  - The service was busy or could not be reached. Wait and retry, with fewer requests at once.
  - If it never works from this machine, set `HTTPS_PROXY`, or fetch what you need beforehand.
  example: 'openai.RateLimitError: Error code: 429'

- id: network.blip
  errors: [other.unclassified]
  when:
  - ConnectionResetError | RemoteDisconnected | EndpointConnectionError | ReadTimeout~ | ConnectTimeout~ | ServerDisconnectedError
    | Temporary failure in name resolution | Connection timed out | ServiceUnavailable
  action: retry
  steps:
  - A connection failed, which mostly passes. Retry, or resume from the last checkpoint.
  - Add retries with a growing wait around the call, or copy the data to a local disk first.
  example: 'ConnectionResetError: [Errno 104] Connection reset by peer'

- id: network.tracker
  message: Run initialization has timed out | wandb.errors.{|errors.}CommError
  action: retry
  steps:
  - The tracker's server could not be reached. Retry, or set `WANDB_MODE=offline` and upload later with `wandb
    sync`.
  example: 'wandb.errors.CommError: Run initialization has timed out after 90.0 sec.'

- id: notebook.disconnected
  message: runtime has been disconnected | Runtime disconnected
  action: retry
  steps:
  - The hosted session ran out of time or sat idle. Reconnect and resume from a checkpoint; save those to Drive
    or another lasting disk.
  example: Your runtime has been disconnected due to inactivity or reaching its maximum duration.

- id: notebook.kernel_died
  errors: [none]
  when:
  - kernel {appears to have died|died|crashed|has died|restarting}
  action: fix_job
  steps:
  - 'Mostly the host ran out of RAM: watch it, and load less data or a smaller batch.'
  - Run the code as a script, with `python -X faulthandler`, to see the real error.
  example: The kernel appears to have died. It will restart automatically.

- id: files.text_encoding
  message: '{charmap|gbk|ascii|cp932|cp949} codec can''t {decode|encode}'
  action: fix_job
  steps:
  - Open the file with `encoding="utf-8"`, or set `PYTHONUTF8=1`.
  example: 'UnicodeDecodeError: ''charmap'' codec can''t decode byte 0x81 in position 932'

- id: files.locks
  message: unable to lock file | No locks available | FileSystem does not appear to support flock | database is
    locked
  action: fix_environment
  steps:
  - This file system has no working locks, or another process holds the file. Put the file or cache on a local
    disk, and let only one process write to it.
  - To read HDF5 there, set `HDF5_USE_FILE_LOCKING=FALSE`.
  example: 'OSError: [Errno 37] No locks available'

- id: files.made_twice
  message: '[Errno 17] File exists | [WinError 183]'
  action: fix_job
  steps:
  - Create the folder with `os.makedirs(path, exist_ok=True)`; with several ranks, write on rank 0 only and follow
    it with a barrier.
  example: 'FileExistsError: [Errno 17] File exists: ''out'''

- id: files.relative_path
  errors: [python.file_not_found]
  when:
  - $slurm | $docker | $kubernetes | $log.has_ranks
  action: fix_job
  steps:
  - 'Check that the path exists where the job runs: on every node, or mounted into the container. Give it as an
    absolute path.'
  - If one rank makes the file, let the others wait at a `barrier()`, and write it to a shared disk.
  example: '[rank3]: FileNotFoundError: [Errno 2] No such file or directory: ''/scratch/data/shard_03.bin'''

- id: files.no_folder
  message: Parent directory * does not exist
  action: fix_job
  steps:
  - 'Create the folder before saving: `os.makedirs(folder, exist_ok=True)`.'
  example: 'RuntimeError: Parent directory checkpoints does not exist.'

- id: files.save_cut_off
  message: 'unexpected pos # vs #'
  unless: No space left | quota exceeded
  action: fix_job
  steps:
  - '`torch.save` could not write the whole file: the disk or quota is nearly always full. Free space or save
    elsewhere, and keep fewer checkpoints. `df -h` and `quota -s` show it.'
  - Save from one rank only, and resume from the checkpoint before this one.
  example: 'RuntimeError: [enforce fail at inline_container.cc:603] . unexpected pos 1234 vs 1100'

- id: files.shared_mount
  message: 'Transport endpoint is not connected | Cannot send after transport endpoint shutdown | LustreError
    | nfs: server ~ not responding'
  errors: [system.io_error]
  action: check_node
  steps:
  - This node has lost its shared file system. Exclude or drain it, have the mount restored, and resubmit from
    the last checkpoint.
  example: 'OSError: [Errno 107] Transport endpoint is not connected: ''/mnt/data/shard-0041.tar'''
