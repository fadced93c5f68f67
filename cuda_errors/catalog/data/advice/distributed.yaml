# NCCL, launchers, FSDP and DeepSpeed. Of two situations that fit equally, the earlier leads.
advice:
- id: nccl.duplicate_gpu
  message: Duplicate GPU detected
  errors: [nccl.error]
  action: fix_job
  steps:
  - 'Give each rank its own GPU: call `torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))` before the first
    collective, and move the model to that device.'
  - 'Start no more processes on a node than it has visible GPUs: check `--nproc_per_node` and `CUDA_VISIBLE_DEVICES`.'
  example: |-
    ncclInvalidUsage: This usually reflects invalid usage of NCCL library.
    Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 17000

- id: nccl.locked_memory
  message: RLIMIT_MEMLOCK | ibv_{reg_mr|create_cq|create_qp}{|_iova2} failed
  errors: [nccl.error, system.out_of_host_memory]
  action: fix_environment
  steps:
  - 'InfiniBand needs to pin memory. Lift the locked-memory limit: `ulimit -l unlimited`, `memlock` in `limits.conf`,
    or `LimitMEMLOCK=infinity` for slurmd.'
  - In Docker pass `--ulimit memlock=-1`; in Kubernetes add the capability `IPC_LOCK`.
  example: NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory

- id: nccl.roce_address
  message: ibv_modify_qp failed
  errors: [nccl.error]
  action: fix_environment
  steps:
  - The adapters cannot reach each other. For RoCE set `NCCL_IB_GID_INDEX` to the v2 entry that `show_gids` lists,
    and name the right adapters in `NCCL_IB_HCA`.
  - Check the ports with `ibstat`. `NCCL_IB_DISABLE=1` runs over TCP meanwhile.
  example: NCCL WARN Call to ibv_modify_qp failed with error Network is unreachable

- id: nccl.fabric
  message: 'NET/IB{:| :} Got completion | IBV_WC_RETRY_EXC_ERR | vendor err #'
  errors: [nccl.error, nccl.timeout]
  action: check_node
  steps:
  - Packets to that peer were lost. Check the InfiniBand or RoCE link on both hosts with `ibstat`, `perfquery`
    and `ib_write_bw`; exclude a node whose port flaps.
  - On a large or busy fabric raise `NCCL_IB_TIMEOUT` to 22; for RoCE check `NCCL_IB_GID_INDEX`.
  - Check that the peer's rank had not died first, then resume from the last checkpoint.
  example: |-
    NCCL WARN NET/IB: Got completion from peer 10.2.0.31<48213> with status=12 opcode=129 len=0 vendor err 129
    ncclRemoteError: A call failed

- id: nccl.interface
  message: 'no socket interface found | socketStartConnect: Connect to | socketPollConnect: {Connect to|connect
    returned} | Connect to 172.17.~ | Using {|[0]}{docker0|virbr0|lo}: | Call to connect returned'
  errors: [nccl.error, nccl.timeout, distributed.rendezvous, distributed.hang]
  action: fix_job
  steps:
  - text: NCCL chose a network interface that the other nodes cannot reach. Set `NCCL_SOCKET_IFNAME` on every
      node to the one that joins them (see `ip addr`), or to `^docker0,lo`.
    fix: nccl_env
  - Open the firewall between the nodes on all ports, and run containers with `--network=host`.
  example: |-
    NCCL WARN socketStartConnect: Connect to 172.17.0.1<45123> failed : Software caused connection abort
    ncclSystemError

- id: gloo.interface
  message: connectFullMesh failed | Unable to find address for | Unable to find interface for
  errors: [distributed.rendezvous, distributed.peer_lost]
  action: fix_job
  steps:
  - text: Set `GLOO_SOCKET_IFNAME`, and `NCCL_SOCKET_IFNAME`, on every node to the interface that joins them (see
      `ip addr`).
    fix: nccl_env
  - Check that `/etc/hosts` does not map the node's own name to 127.0.1.1.
  example: 'RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144]
    no error'

- id: nccl.out_of_memory
  message: Cuda failure {2 |}out of memory | Failed to CUDA {calloc|malloc}
  errors: [nccl.error, cuda.out_of_memory]
  action: fix_job
  steps:
  - 'NCCL found no free GPU memory for its buffers. Leave it room: reduce the batch size, or lower `gpu_memory_utilization`
    in vLLM.'
  - Call `torch.cuda.set_device(local_rank)` first, so that the ranks do not all use GPU 0, and check `nvidia-smi`
    for other processes.
  example: |-
    ncclUnhandledCudaError: Call to CUDA function failed.
    Last error:
    Cuda failure 2 'out of memory'

- id: nccl.driver_too_old
  message: Cuda failure {35 |}CUDA driver version is insufficient
  errors: [nccl.error, cuda.driver_too_old]
  action: fix_environment
  steps:
  - This NCCL was built for a newer CUDA than the driver supports. Reinstall the `nvidia-nccl` package that your
    torch pins, and remove one for another CUDA; or update the driver.
  example: |-
    ncclUnhandledCudaError: Call to CUDA function failed.
    Cuda failure 'CUDA driver version is insufficient for CUDA runtime version'

- id: nccl.nvls
  message: transport/nvls.cc:# NCCL WARN | Failed to bind NVLink SHARP
  errors: [nccl.error]
  action: check_node
  steps:
  - text: Turn NVLink SHARP off, to run now.
    command: export NCCL_NVLS_ENABLE=0
  - To mend the node, stop its jobs, reset the GPUs and restart `nvidia-fabricmanager`.
  example: |-
    transport/nvls.cc:158 NCCL WARN Cuda failure 1 'invalid argument'
    ncclUnhandledCudaError

- id: nccl.consumer_gpus
  message: doesn't support faster communication broadband via P2P | peer access is not supported between these
    two devices
  errors: [nccl.error, cuda.peer_access]
  action: fix_job
  steps:
  - text: These GPUs have no peer-to-peer access. Turn it off.
    command: export NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1
    fix: nccl_env
  example: 'NotImplementedError: Using RTX 4000 series doesn''t support faster communication broadband via P2P
    or IB.'

- id: nccl.versions_differ
  message: 'Mismatched NCCL version detected | Message truncated : received # bytes instead of'
  errors: [nccl.error]
  action: fix_environment
  steps:
  - The nodes run different NCCL versions or settings. Use the same image or environment on all, and the same
    `NCCL_*` variables.
  example: |-
    ncclInternalError: Internal check failed.
    Message truncated : received 1024 bytes instead of 256

- id: timeout.watchdog_stuck
  errors: [nccl.timeout]
  when:
  - watchdog got stuck for
  unless: Watchdog caught collective operation timeout
  is_guess: true
  action: fix_job
  steps:
  - A CUDA call blocks NCCL's watchdog. See where with `py-spy dump`; if it is only a long compile or load, raise
    `TORCH_NCCL_HEARTBEAT_TIMEOUT_SEC`.
  example: ProcessGroupNCCL's watchdog got stuck for 480 seconds without making progress in monitoring enqueued
    collectives.

- id: timeout.one_rank_busy
  errors: [nccl.timeout, distributed.rendezvous, distributed.peer_lost]
  when:
  - tokeniz{e|ing|ation} | tokenis{e|ing|ation} | preprocess{|ing} | main_process_first | main process first |
    examples/s | Downloading | Generating train split | building {the |}{index|cache}
  is_guess: true
  action: fix_job
  steps:
  - One rank prepares data for longer than the others will wait. Preprocess or download once, before the job,
    and load the saved result.
  - 'Or raise the timeout: `timeout=timedelta(hours=2)` in `init_process_group`, `ddp_timeout` in the Trainer.'
  example: |-
    Tokenizing: 22% 8810000/40000000 [09:58<35:19, 14714 examples/s]
    Watchdog caught collective operation timeout: WorkNCCL(SeqNum=907, OpType=ALLREDUCE)

- id: timeout.saving
  errors: [nccl.timeout, distributed.hang]
  when:
  - Saving {model |the |a |}checkpoint | save_checkpoint | save_pretrained | save_model | state_dict() | save_state
  is_guess: true
  action: fix_job
  steps:
  - 'With FSDP or ZeRO, saving is a collective: call `state_dict()` or `save_checkpoint` on every rank, outside
    `if rank == 0`, and let only rank 0 write.'
  - If the save is just slow, raise `timeout=` in `init_process_group` (`ddp_timeout`), or save sharded or asynchronously.
  example: |-
    if rank == 0: torch.save(model.state_dict(), path)
    Watchdog caught collective operation timeout: WorkNCCL(SeqNum=907, OpType=ALLREDUCE)

- id: timeout.rank_zero_only
  errors: [nccl.timeout, distributed.hang]
  when:
  - if {rank|local_rank|dist.get_rank()|args.rank} == 0 | is_main_process | only {on |}rank 0 | rank 0 {runs|does|evaluates|validates|only}
    | [rank0]{|:} {running |}{evaluation|evaluating|validation|validating}
  is_guess: true
  action: fix_job
  steps:
  - Every rank must call the same collectives. Move `all_reduce`, `barrier` and `gather` out of the rank-0 branch,
    and evaluate there with `model.module`, since DDP's forward pass syncs.
  - Or evaluate on all ranks. If rank 0 is rightly busy for long, raise `timeout=` in `init_process_group`.
  example: |-
    if rank == 0:
        validate(model)
    Watchdog caught collective operation timeout: WorkNCCL(SeqNum=907, OpType=ALLREDUCE)

- id: timeout.uneven_batches
  errors: [nccl.timeout, distributed.hang]
  when:
  - 'end of {the |each |every |an |the first |}epoch | last {batch|step} | IterableDataset | webdataset | uneven
    | different number of {batches|steps|samples} | {finished|done with} epoch | epoch # {done|finished} | skip{|s|ping|ped}
    {a |the |empty |bad |}batch | continue | early stop{|ping}'
  is_guess: true
  action: fix_job
  steps:
  - 'The ranks run different numbers of steps. Give each the same number of batches: `DistributedSampler` with
    `drop_last=True`, or a fixed step count; or wrap the loop in `model.join()`.'
  - Decide to skip a batch or to stop on all ranks together, with an `all_reduce` of the flag.
  example: |-
    always at the end of the epoch
    Watchdog caught collective operation timeout: WorkNCCL(SeqNum=907, OpType=ALLREDUCE)

- id: timeout.first_collective
  errors: [nccl.timeout]
  when:
  - SeqNum={1|2},
  - $multi_node
  action: fix_environment
  steps:
  - text: The first collective never got through. Set `NCCL_SOCKET_IFNAME` to the interface that joins the nodes,
      and open the firewall between them.
    fix: nccl_env
  - Test the fabric with `all_reduce_perf` from nccl-tests; if `NCCL_IB_DISABLE=1` helps, the fault is in InfiniBand
    or RoCE.
  - Check that every rank started and called `torch.cuda.set_device(local_rank)`.
  example: |-
    torchrun --nnodes 2 train.py
    Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLGATHER) ran for 600012 milliseconds before timing out.

- id: timeout.peer_to_peer
  errors: [nccl.timeout, distributed.hang, none]
  when:
  - 'SeqNum=1, | via P2P/~ | ACSCtl: SrcValid+ | IO_PAGE_FAULT | 100% {util|utilization|utilisation|GPU} | GPUs
    {sit |are |stay |}at 100% | vLLM is using nccl'
  - $error.nccl.timeout | $error.distributed.hang | hang{|s|ing} | stuck | freezes | never returns
  action: fix_environment
  steps:
  - text: Peer-to-peer traffic between the GPUs is probably being dropped. Test it by turning that off.
    command: export NCCL_P2P_DISABLE=1
    fix: nccl_env
  - If that helps, disable ACS and the IOMMU in the BIOS, or boot with `iommu=pt`.
  - If not, check that every rank calls `torch.cuda.set_device(local_rank)` and reaches the first collective.
  example: 'Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLGATHER) ran for 600012
    milliseconds before timing out.'

- id: nccl.peer_died
  errors: [nccl.error]
  when:
  - remote process {exited|exiting} | Connection {closed|reset} by {remote |}peer
  action: retry
  steps:
  - 'Another rank or node went away first. Read its log, and `dmesg` there, for the real error: this one only
    follows.'
  - 'If no rank shows one, it was the network: restart from the last checkpoint, and let `torchrun --max-restarts`
    do so in future.'
  example: 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'

- id: nccl.in_a_container
  errors: [nccl.error]
  when:
  - unhandled system error | ncclSystemError
  - $docker | $kubernetes
  unless: NCCL WARN | $multi_node | --ipc{=| }host | --shm-size
  is_guess: true
  action: fix_job
  steps:
  - 'A container''s `/dev/shm` is 64 MB, too little for NCCL. Start it with `--ipc=host` or `--shm-size=16g`;
    in a pod, mount an `emptyDir` with `medium: Memory` there.'
  example: |-
    docker run --gpus all trainer
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)

- id: nccl.reason_given
  errors: [nccl.error]
  when:
  - NCCL WARN
  action: fix_environment
  steps:
  - text: The first `NCCL WARN` line holds the reason. For a socket set `NCCL_SOCKET_IFNAME`; for shared memory
      enlarge `/dev/shm`.
    fix: nccl_env
  - text: Try `NCCL_P2P_DISABLE=1`, `NCCL_IB_DISABLE=1` and `NCCL_CUMEM_HOST_ENABLE=0`, one at a time, to find
      the transport at fault.
    fix: nccl_env
  - Call `torch.cuda.set_device(local_rank)` before any collective.
  example: |-
    node1:42:42 [0] NCCL WARN Cuda failure 'invalid argument'
    ncclUnhandledCudaError

- id: nccl.trace_given
  errors: [nccl.error]
  when:
  - NCCL INFO
  action: fix_job
  steps:
  - Find the transport at fault by trying `NCCL_P2P_DISABLE=1`, `NCCL_SHM_DISABLE=1` and `NCCL_IB_DISABLE=1`, one
    at a time. Between nodes, set `NCCL_SOCKET_IFNAME`.
  - Call `torch.cuda.set_device(local_rank)` before any collective, and check that each GPU has free memory.
  - In a container pass `--ipc=host` or a larger `--shm-size`.
  example: |-
    n1:1:1 [0] NCCL INFO transport/p2p.cc:12 -> 1
    ncclUnhandledCudaError: Call to CUDA function failed.

- id: nccl.efa
  message: NET/OFI * {Unresponsive receiver|Unable to register memory|initialization failed|Unable to find a protocol}
  errors: [nccl.error, nccl.timeout]
  action: fix_environment
  steps:
  - Check EFA on each node with `fi_info -p efa`. The security group must allow all traffic to and from itself,
    and a container needs the EFA devices and `--ulimit memlock=-1`.
  - 'If it had been running, a peer went away: read that node''s log, and restart from the last checkpoint.'
  example: 'NCCL WARN NET/OFI Request 0x7f completed with error. RC: 103. Error: 4126 (Unresponsive receiver)'

- id: nccl.gpu_missing
  message: nvmlDeviceGetHandleBy~ failed | nvmlDeviceGetP2PStatus~ failed
  errors: [nccl.error]
  action: check_node
  steps:
  - One of this node's GPUs does not answer, even if your job does not use it. Run `nvidia-smi`, look for an Xid
    in `dmesg`, and drain and reboot the node.
  example: 'ncclInternalError: Internal check failed. Last error: nvmlDeviceGetHandleByIndex(3) failed: Unknown
    Error'

- id: nccl.host_memory_api
  message: Cuda failure
  errors: [nccl.error, cuda.unknown_error]
  when:
  - $wsl
  unless: out of memory
  action: fix_environment
  steps:
  - text: NCCL's newer way of allocating fails under WSL. Turn it off, or upgrade NCCL.
    command: export NCCL_CUMEM_ENABLE=0 NCCL_CUMEM_HOST_ENABLE=0
  example: |-
    On WSL2:
    ncclUnhandledCudaError: Call to CUDA function failed. Last error: Cuda failure 999 'unknown error'

- id: ddp.checkpointing
  message: marked as ready twice | mark a variable ready only once
  errors: [distributed.marked_ready_twice]
  action: fix_job
  steps:
  - 'Use non-reentrant checkpointing: `use_reentrant=False`, or `gradient_checkpointing_kwargs={"use_reentrant":
    False}` in the Trainer.'
  - Set `find_unused_parameters=False` (`ddp_find_unused_parameters`), or `static_graph=True` if the graph never
    changes.
  example: 'RuntimeError: Expected to mark a variable ready only once.'

- id: ddp.module_attribute
  message: '{DistributedDataParallel|DataParallel} object has no attribute <name>'
  errors: [python.missing_attribute]
  action: fix_job
  steps:
  - 'The wrapper keeps your model in `.module`: write `model.module.<name>`, or unwrap it first.'
  example: 'AttributeError: ''DistributedDataParallel'' object has no attribute ''generate'''

- id: ddp.model_on_cpu
  message: and module parameters ~device(type=cpu)
  action: fix_job
  steps:
  - 'Move the model to this rank''s GPU before wrapping it: `torch.cuda.set_device(local_rank)`, then `model.to(local_rank)`.'
  example: 'ValueError: DistributedDataParallel device_ids and output_device arguments only work with single-device/multiple-device
    GPU modules or CPU modules, but got device_ids [1], output_device 1, and module parameters {device(type=''cpu'')}.'

- id: ddp.device_map
  message: loaded with device_map=auto in any distributed mode | loaded in 8-bit * precision on a different device
    | can't train a model that has been loaded in 8-bit * on multiple devices | only work with single-device/multiple-device
    GPU modules
  action: fix_job
  steps:
  - 'Under a launcher each rank needs the whole model on its own GPU. Remove `device_map="auto"`, or pass `device_map={"":
    int(os.environ["LOCAL_RANK"])}`.'
  - To split one model over GPUs with `device_map`, start it with plain `python`.
  example: 'ValueError: You can''t train a model that has been loaded with `device_map=''auto''` in any distributed
    mode.'

- id: ddp.frozen_model
  message: is not needed when a module doesn't have any parameter that requires a gradient
  action: fix_job
  steps:
  - Wrap only a model that trains. Put a frozen one, such as a teacher or a reference, on the GPU with `.to(device)`;
    load an adapter with `is_trainable=True`.
  example: 'RuntimeError: DistributedDataParallel is not needed when a module doesn''t have any parameter that
    requires a gradient.'

- id: ddp.started_twice
  message: initialize the default process group twice
  errors: [distributed.not_initialized]
  action: fix_job
  steps:
  - 'Call `init_process_group` once: guard it with `if not dist.is_initialized():`, or leave it to the framework
    that does it for you.'
  example: 'ValueError: trying to initialize the default process group twice!'

- id: ddp.replica_parameters
  message: StopIteration in replica
  errors: [other.wrapper, other.unclassified]
  action: fix_job
  steps:
  - A `DataParallel` replica has no `.parameters()`. Take the device and dtype from the input, or switch to DDP
    with `torchrun`, or show only one GPU.
  example: 'StopIteration: Caught StopIteration in replica 0 on device 0.'

- id: ddp.first_device
  message: parameters and buffers on device ~ (device_ids[0])
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - Move the model to the first GPU of `device_ids` before wrapping it, or choose the GPUs with `CUDA_VISIBLE_DEVICES`
    and use `cuda:0`. Do not combine `DataParallel` with `device_map`.
  example: 'RuntimeError: module must have its parameters and buffers on device cuda:0 (device_ids[0]) but found
    one of them on device: cuda:1'

- id: ddp.cpu_tensor
  message: Tensors must be CUDA and dense
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - NCCL takes only dense GPU tensors. Move the tensor to this rank's GPU before the collective, or use `all_gather_object`.
  example: 'RuntimeError: Tensors must be CUDA and dense'

- id: ddp.same_batches
  errors: [none]
  when:
  - $ddp
  - same {batches|data|samples|order}
  action: fix_job
  steps:
  - Give the DataLoader a `DistributedSampler`, and call `sampler.set_epoch(epoch)` before each epoch. An `IterableDataset`
    must shard itself by rank.
  example: With DDP every rank gets the same batches.

- id: launch.local_rank_flag
  message: 'unrecognized arguments: --local{-|_}rank'
  action: fix_job
  steps:
  - 'Start it with `torchrun`, and read `int(os.environ["LOCAL_RANK"])`. Or accept both spellings: `parser.add_argument("--local-rank",
    "--local_rank", type=int)`.'
  example: 'train.py: error: unrecognized arguments: --local-rank=0'

- id: launch.unknown_flag
  message: 'error: unrecognized arguments:'
  unless: 'arguments: --local{-|_}rank'
  action: fix_job
  steps:
  - This version of the program has no such flag. Find its present name with `--help`, or remove it.
  - Put a launcher's own flags before the script's name, and leave no space after a `\` at a line's end. In a
    notebook use `parse_known_args()`.
  example: 'api_server.py: error: unrecognized arguments: --disable-log-requests'

- id: launch.too_many_processes
  errors: [cuda.invalid_device_ordinal]
  when:
  - nproc{_|-}per{_|-}node | num_processes
  action: fix_job
  steps:
  - 'Start no more processes on a node than it has visible GPUs: lower `--nproc_per_node` (`--num_processes`),
    or ask for more GPUs and check `CUDA_VISIBLE_DEVICES`.'
  - Pass `LOCAL_RANK`, not the global rank, to `torch.cuda.set_device`.
  example: |-
    torchrun --nproc_per_node=8 train.py
    RuntimeError: CUDA error: invalid device ordinal

- id: launch.no_launcher
  message: 'environment variable {RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT} expected | KeyError: {LOCAL_RANK|RANK|WORLD_SIZE}'
  errors: [distributed.rendezvous]
  action: fix_job
  steps:
  - text: Start the script with a launcher, which sets these variables.
    command: torchrun --nproc_per_node=1 train.py
  - Or set `RANK`, `LOCAL_RANK`, `WORLD_SIZE`, `MASTER_ADDR` and `MASTER_PORT` yourself.
  example: 'KeyError: ''LOCAL_RANK'''

- id: launch.slurm_tasks
  message: in Lightning, but the number of tasks per node | You set --ntasks=# in your SLURM | srun command is
    available on your system but is not used
  action: fix_job
  steps:
  - Under Slurm, Lightning needs one task for each GPU. Set `#SBATCH --ntasks-per-node` equal to `devices`, and
    start the script with `srun`.
  example: 'ValueError: You set `devices=4` in Lightning, but the number of tasks per node configured in SLURM
    `--ntasks-per-node=1` does not match.'

- id: launch.notebook
  message: not compatible with an interactive environment | launch a multi-GPU training from your notebook
  action: fix_job
  steps:
  - Start multi-GPU training from a script, or use `strategy="ddp_notebook"` or `notebook_launcher` with no CUDA
    call before it.
  example: 'MisconfigurationException: `Trainer(strategy=''ddp'')` is not compatible with an interactive environment.'

- id: launch.host_name
  message: network addresses of * cannot be retrieved | gai error
  errors: [distributed.rendezvous]
  when:
  - $error.distributed.rendezvous
  action: fix_job
  steps:
  - The master's name does not resolve on this node. Set `MASTER_ADDR` or `--rdzv_endpoint` to an IP address that
    all nodes reach, or add the name to `/etc/hosts`.
  example: |-
    The IPv6 network addresses of (node-a, 29500) cannot be retrieved (gai error: -2 - Name or service not known).
    torch.distributed.DistNetworkError: The client socket has timed out

- id: launch.missing_ranks
  message: waiting for clients | clients joined | store based barrier
  errors: [distributed.rendezvous]
  action: fix_job
  steps:
  - Not every rank started. Check that `--nnodes` and the world size equal what was launched, with a different
    `--node_rank` on each node; under Slurm start the launcher with `srun`.
  - Give all nodes the same reachable `MASTER_ADDR` and port, and open the firewall for it.
  - 'Read the missing node''s log: it may have crashed or be late.'
  example: 'torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 1/2 clients joined.'

- id: launch.unique_id
  message: retrieving ncclUniqueId
  errors: [distributed.rendezvous]
  action: fix_job
  steps:
  - 'Rank 0 never reached the first collective. Read its log: it crashed, or is still loading or preparing data.'
  - If it is rightly slow, do that work before the job, or raise `timeout=` in `init_process_group`.
  - Make all ranks create their groups, and call their first collective, in the same order.
  example: 'DistBackendError: [3] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d
    key-value store by key ''0'', but store->get(''0'') got error: wait timeout after 600000ms'

- id: launch.launcher_per_task
  errors: [distributed.address_in_use, cuda.invalid_device_ordinal]
  when:
  - srun * torchrun | srun * accelerate launch
  - ntasks-per-node{=| }{2|3|4|8|16}
  action: fix_job
  steps:
  - Each Slurm task starts a launcher of its own. Set `--ntasks-per-node=1`, and let `torchrun` start the ranks;
    or drop `torchrun`, and use one task for each GPU.
  example: |-
    #SBATCH --ntasks-per-node=8
    srun torchrun --nproc_per_node=8 train.py
    RuntimeError: The server socket has failed to listen on any local network address. EADDRINUSE, address already in use

- id: port.server
  errors: [distributed.address_in_use]
  when:
  - uvicorn | gradio | $comfyui | api_server | vllm serve
  unless: TCPStore
  action: retry
  steps:
  - Choose another port with `--port`.
  - text: Or find the process that holds it with `ss -ltnp`, and stop it if it is an old copy of the server.
    fix: kill_other_process
  example: 'uvicorn: ERROR: [Errno 98] error while attempting to bind on address (''0.0.0.0'', 8000): address
    already in use'

- id: fsdp.mixed_dtypes
  message: flatten tensors with uniform dtype | uniform original parameter dtype | Cannot flatten integer dtype
    tensors
  errors: [distributed.sharding]
  action: fix_job
  steps:
  - 'Cast the whole model to one dtype before wrapping it, LoRA adapters included: `model.to(torch.bfloat16)`.'
  - For QLoRA set `bnb_4bit_quant_storage` to that same dtype.
  example: 'ValueError: Must flatten tensors with uniform dtype but got torch.bfloat16 and torch.float32'

- id: fsdp.frozen_parameters
  message: flatten tensors with uniform requires_grad
  errors: [distributed.sharding]
  action: fix_job
  steps:
  - Pass `use_orig_params=True`, which lets frozen and trained parameters share a unit; or wrap them apart, with
    PEFT's `fsdp_auto_wrap_policy`.
  example: 'ValueError: Must flatten tensors with uniform `requires_grad` when `use_orig_params=False`'

- id: fsdp.layer_class
  message: Could not find the transformer layer class
  action: fix_job
  steps:
  - Set `fsdp_transformer_layer_cls_to_wrap` to this model's decoder layer, as `model._no_split_modules` names
    it.
  example: 'Exception: Could not find the transformer layer class LlamaDecoderLayer in the model.'

- id: fsdp.mixed_tensors
  message: mixed torch.Tensor and DTensor
  errors: [distributed.sharding]
  action: fix_job
  steps:
  - Call the sharded model itself, `model(x)`, not its `forward` or a submodule, and apply `fully_shard` to the
    root too. Build the optimizer after sharding.
  - Turn plain tensors into DTensors with `distribute_tensor`, or the other way with `.full_tensor()`; load weights
    with `set_model_state_dict`.
  example: 'RuntimeError: aten.mul.Tensor: got mixed torch.Tensor and DTensor, need to convert all torch.Tensor
    to DTensor before calling distributed operators!'

- id: fsdp.flat_weight
  message: weight must be 2-D
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - 'The weight is still a shard of FSDP or ZeRO-3. Call the wrapped model, or gather first: `FSDP.summon_full_params(model)`
    or `deepspeed.zero.GatheredParameters`.'
  - If it comes from a saved model, save the gathered state dict (`stage3_gather_16bit_weights_on_model_save`).
  example: 'RuntimeError: ''weight'' must be 2-D'

- id: fsdp.replaced_parameter
  message: Cannot writeback when the parameter shape changes
  action: fix_job
  steps:
  - A parameter was replaced after FSDP wrapped it. Resize embeddings, tie weights and add adapters before wrapping,
    and keep tied weights in one unit.
  example: 'RuntimeError: Cannot writeback when the parameter shape changes'

- id: deepspeed.batch_size
  message: Check batch related parameters | DeepSpeed config values that mismatch
  action: fix_job
  steps:
  - Make `train_batch_size` equal micro-batch × gradient accumulation × GPUs in the DeepSpeed config, or leave
    it out. With the Trainer set these values to `"auto"`.
  example: 'AssertionError: Check batch related parameters. train_batch_size is not equal to micro_batch_per_gpu
    * gradient_acc_step * world_size 32 != 4 * 1 * 4'

- id: deepspeed.device_map
  message: Zero-3 is not compatible with
  action: fix_job
  steps:
  - 'Remove `device_map` and `low_cpu_mem_usage` from `from_pretrained`: ZeRO-3 places the weights itself.'
  example: 'ValueError: DeepSpeed Zero-3 is not compatible with `low_cpu_mem_usage=True` or with passing a `device_map`.'

- id: deepspeed.loss_scale
  message: loss scale already at minimum | Minimum loss scale reached
  errors: [training.amp_scaler]
  action: fix_job
  steps:
  - 'The gradients overflow float16 at every scale. Train in bf16: enable `bf16` and disable `fp16` in the config
    (Ampere or newer).'
  - Otherwise lower the learning rate, add warm-up and gradient clipping, and check the data for NaN.
  example: 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'

- id: deepspeed.cuda_mismatch
  message: 'DeepSpeed Op Builder: Installed CUDA version'
  errors: [build.cuda_version_mismatch, python.missing_attribute]
  action: fix_environment
  steps:
  - DeepSpeed compiles its ops with the system's `nvcc`. Install or load the CUDA toolkit that matches `torch.version.cuda`,
    and point `CUDA_HOME` at it; `ds_report` checks it.
  - If only the minor version differs, set `DS_SKIP_CUDA_CHECK=1`. Then delete `~/.cache/torch_extensions`.
  - 'Or avoid the compile with `"torch_adam": true` in the optimizer''s parameters.'
  example: 'CUDAMismatchException: >- DeepSpeed Op Builder: Installed CUDA version 11.8 does not match the version
    torch was compiled with 12.6'

- id: deepspeed.op_failed
  errors: [build.extension_failed, python.missing_attribute]
  when:
  - Error building extension {cpu_adam|fused_adam} | has no attribute ds_opt_adam
  is_guess: true
  action: fix_environment
  steps:
  - DeepSpeed compiles its ops with the system's `nvcc` and `g++`. Run `ds_report`, and point `CUDA_HOME` at a
    toolkit that matches `torch.version.cuda`.
  - 'Or avoid the compile with `"torch_adam": true` in the optimizer''s parameters.'
  example: 'RuntimeError: Error building extension ''fused_adam'''

- id: deepspeed.other_world_size
  message: Automatic adjustment of ZeROs optimizer state partitioning | checkpoint being loaded used a DP world
    size
  action: fix_job
  steps:
  - Resume on the same number of GPUs, or convert the checkpoint with `ds_to_universal.py` and load it as a universal
    checkpoint.
  - For the weights alone, run `zero_to_fp32.py`.
  example: 'ZeRORuntimeException: The checkpoint being loaded used a DP world size of 8 but the current world
    size is 4.'

- id: deepspeed.offload_optimizer
  message: ZeRO-Offload with a client provided optimizer
  action: fix_job
  steps:
  - 'Use `DeepSpeedCPUAdam` with offload, or set `"zero_force_ds_cpu_optimizer": false` in the config.'
  example: 'ZeRORuntimeException: You are using ZeRO-Offload with a client provided optimizer (<class ''torch.optim.adamw.AdamW''>)'

- id: deepspeed.no_sync
  message: no_sync context manager is incompatible with gradient partitioning
  action: fix_environment
  steps:
  - Upgrade `accelerate` and `transformers`, or pin `deepspeed==0.15.4`.
  example: 'AssertionError: no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage
    2'

- id: deepspeed.no_launcher
  message: No module named mpi4py
  errors: [install.module_not_found]
  action: fix_job
  steps:
  - DeepSpeed looks for MPI when no launcher has set the ranks. Start it with `deepspeed`, `torchrun` or `accelerate
    launch`.
  - If you do mean to use MPI, install `mpi4py`.
  example: 'ModuleNotFoundError: No module named ''mpi4py'''

- id: deepspeed.libaio
  message: Unable to JIT load the async_io op | cannot find -laio | libaio.h
  errors: [build.missing_header, install.missing_library]
  action: fix_environment
  steps:
  - Install `libaio-dev` (`libaio-devel`). Only NVMe offload needs it.
  example: 'RuntimeError: Unable to JIT load the async_io op due to it not being compatible due to hardware/software
    issue.'

- id: deepspeed.paths_differ
  message: still have inflight params | disagreement between rank0 and rank | Cannot partition a param in flight
  action: fix_job
  steps:
  - Under ZeRO-3 every rank must run the same modules in the same order. Pass `synced_gpus=True` to `generate`,
    and mark mixture-of-experts blocks with `set_z3_leaf_modules`.
  - Or use stage 2, or set `stage3_prefetch_bucket_size` to 0.
  example: 'RuntimeError: still have inflight params [{''id'': 290, ''status'': ''AVAILABLE''}]'

- id: deepspeed.reduced_twice
  message: Gradient computed twice for this partition
  action: fix_job
  steps:
  - Checkpointing sends a shared weight's gradient twice. Pass `use_reentrant=False`, or turn gradient checkpointing
    off, or join the forward passes into one batch.
  example: 'AssertionError: The parameter 0 has already been reduced. Gradient computed twice for this partition.'

- id: deepspeed.two_optimizers
  message: cannot specify {an optimizer|a scheduler} in the config file and in the code
  action: fix_job
  steps:
  - Remove the `optimizer` and `scheduler` sections from the DeepSpeed config, or pass Accelerate's `DummyOptim`
    and `DummyScheduler` in the code.
  example: 'ValueError: You cannot specify an optimizer in the config file and in the code at the same time.'

- id: deepspeed.bucket_size
  message: stage3_prefetch_bucket_size * valid integer
  action: fix_environment
  steps:
  - Upgrade transformers and accelerate, or write an integer for `stage3_prefetch_bucket_size` in place of `"auto"`.
  example: 'pydantic_core.ValidationError: 1 validation error for DeepSpeedZeroConfig stage3_prefetch_bucket_size
    Input should be a valid integer'

- id: launch.store_lost
  message: failed to recv, got 0 bytes | recvValue failed | sendBytes failed | failed to send a keep-alive heartbeat
  errors: [distributed.rendezvous]
  unless: retrieving ncclUniqueId
  action: retry
  steps:
  - The first node's process, which holds the store, went away. Read rank 0's log for the real error.
  - 'If it shows none, the node or the network failed: restart from the last checkpoint.'
  example: 'torch.distributed.DistNetworkError: failed to recv, got 0 bytes'

- id: launch.store_lost_later
  errors: [distributed.rendezvous]
  when:
  - connection to the C10d store has failed | RendezvousClosedError
  - $log.was_at_work | ran * {hours|days}
  action: retry
  steps:
  - The job was running, so the first node or the network went away. Read that node's log, and restart from the
    last checkpoint.
  example: |-
    step 40000 loss 1.2
    RendezvousConnectionError: The connection to the C10d store has failed.

- id: launch.hangs_at_start
  errors: [distributed.hang, none]
  when:
  - init_process_group | rendezvous
  - hang{|s|ing} | stuck | never returns
  action: fix_job
  steps:
  - Start as many processes as the world size says, with a different `--node_rank` on each node and the same reachable
    `MASTER_ADDR` and port on all; open the firewall for it.
  - text: Set `NCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` to the interface that joins the nodes.
    fix: nccl_env
  - text: On one machine, try `NCCL_P2P_DISABLE=1`.
    fix: nccl_env
  example: torchrun hangs at init_process_group with 2 nodes

- id: launch.remote_shell
  message: launcher pdsh not installed | PasswordAuthentication=no * returned non-zero | Host key verification
    failed | Permission denied (publickey
  errors: [python.subprocess_failed]
  action: fix_environment
  steps:
  - The launcher needs `pdsh`, and SSH with keys and no password prompt from this node to every host. Set that
    up, or start one `torchrun` on each node, as with `srun`.
  example: 'RuntimeError: launcher ''pdsh'' not installed.'
