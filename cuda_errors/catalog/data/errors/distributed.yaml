errors:
- id: nccl.timeout
  title: NCCL collective timed out
  role: symptom
  explanation: A rank waited in a collective for others that never arrived. The rank that reports the timeout
    is usually not the one at fault.
  causes:
  - Another rank crashed, ran out of memory, or is slow at saving, evaluating or loading data.
  - Ranks run different collectives, or different numbers of batches.
  - Peer-to-peer or network traffic is silently dropped, if it happens at the first collective.
  first_steps:
  - Read every rank's log for an earlier error, and use `py-spy dump` on the rank that did not time out.
  - Make sure that no collective sits under `if rank == 0`, and that every rank has the same number of batches;
    `TORCH_DISTRIBUTED_DEBUG=DETAIL` checks the calls.
  - If the first collective hangs, try `NCCL_P2P_DISABLE=1`, and set `NCCL_SOCKET_IFNAME`.
  - Raise `timeout=` in `init_process_group` only if one rank is rightly slow.
  usual_fixes: [other_code_change, nccl_env, upgrade_pytorch]
  messages:
    Watchdog caught collective operation timeout:
    - caught collective operation timeout
    - 'WorkNCCL(* ran for # milliseconds before timing out'
    - 'ran for # milliseconds before timing out'
    - Timeout at NCCL work
    - NCCL operation timed out
    - Some NCCL operations have failed or timed out
    - Received a dump signal due to a collective timeout
    - failure detected by watchdog at work sequence id
    ProcessGroupNCCL's watchdog got stuck:
    - Heartbeat monitor timed out
  paraphrases:
    Watchdog caught collective operation timeout:
    - NCCL {watchdog |collective |operation |communication |}{timeout|timeouts|time-out|time out|timed out|times
      out|timing out}
    - watchdog {timeout|timeouts}
    - collective {operation |}{timeout|times out|timed out}
    - '{allreduce|all_reduce|all-reduce|allgather|all_gather} {timeout|times out|timed out}'
    - NCCL watchdog {kills|killed|fires|aborts}
    - NCCL{ |}超时
    - '{all_reduce|allreduce|all_gather|allgather|barrier|broadcast|nccl} * watchdog {kills|killed|aborts|fires|times out}'
    - NCCL {watchdog|watchdogs} * {timeout|times out|timed out}
  unless:
  - gloo
  - self.watchdog_timeout
  - '{set|sets|setting|raise|raised|raising|increase|increased|increasing|change|changed|changing|configure|extend|default|longer|larger}
    {the |a |my |}{nccl |watchdog |collective }timeout'
  - timeout {value|setting|to|is set}
  explains: [nccl.error]
  examples:
  - '[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE, Timeout(ms)=600000)
    ran for 600012 milliseconds before timing out.'
  - It waits at a barrier and then the watchdog aborts it.
  counter_examples:
  - export NCCL_TIMEOUT=1800

- id: nccl.error
  title: NCCL error
  role: symptom
  explanation: Communication between GPUs failed. The status is vague; NCCL prints the real reason in a WARN line
    when asked.
  causes:
  - 'System error: too little `/dev/shm` in a container, the wrong network interface, or a firewall.'
  - 'Unhandled CUDA error: a full GPU, a driver too old for the build, or broken peer-to-peer access.'
  - 'Invalid usage: two ranks on one GPU.'
  - 'Remote error: another rank died first.'
  first_steps:
  - Rerun with `NCCL_DEBUG=INFO` and read the first `NCCL WARN` line.
  - Call `torch.cuda.set_device(local_rank)` before any collective.
  - In a container pass `--ipc=host` or a larger `--shm-size`.
  - Set `NCCL_SOCKET_IFNAME`; try `NCCL_P2P_DISABLE=1` and `NCCL_IB_DISABLE=1`, one at a time.
  usual_fixes: [nccl_env, increase_shared_memory, set_visible_devices, upgrade_pytorch, update_driver]
  messages:
    ncclUnhandledCudaError:
    - unhandled cuda error
    ncclSystemError:
    - unhandled system error
    ncclInvalidUsage:
    - Duplicate GPU detected
    ncclInternalError:
    - internal error - please report this issue to the NCCL
    NCCL communicator was aborted: []
    ncclRemoteError:
    - remote process exited or there was a network error
    - remote process exiting prematurely
  broad:
  - NCCL {error|failure}
  - NCCL WARN {Cuda failure|Error|Failed|Call to|socket~|Connect to|Net :|NET/~|Bootstrap}
  - NcclError
  - NCCL operation ~ failed
  paraphrases:
    NCCL error:
    - NCCL {error|errors|failure|failures|fails|failed|crash|crashes|exception}
    - NCCL {system|internal|init|initialization|communication|connection} {error|errors|failure|fails|failed}
  unless:
  - '{timeout|timed out}'
  - NCCL error handling
  - libibverbs
  examples:
  - 'torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, unhandled system error (run
    with NCCL_DEBUG=INFO for details), NCCL version 2.20.5'
  - 'RuntimeError: NCCL Error 1: unhandled cuda error'
  counter_examples:
  - 'node1:42:42 [0] NCCL INFO NET/Plugin : Plugin load returned 2 : libnccl-net.so: cannot open shared object
    file'

- id: distributed.unused_parameters
  title: DDP parameters received no gradient
  explanation: DistributedDataParallel waits for a gradient of every parameter, and in the last step some got
    none.
  causes:
  - A branch, head or layer is skipped in the forward pass.
  - An output is not used in the loss.
  - Forward runs twice, or backward is skipped, on some rank.
  first_steps:
  - Set `TORCH_DISTRIBUTED_DEBUG=DETAIL` to name the parameters.
  - Remove or freeze them before wrapping the model.
  - If their use really varies, pass `find_unused_parameters=True`.
  usual_fixes: [other_code_change]
  messages:
    Expected to have finished reduction in the prior iteration:
    - Expected to have finished reduction
    - has parameters that were not used in producing {the |}loss
    - which did not receive grad for rank
    Your training graph has changed in this iteration: []
  paraphrases:
    Expected to have finished reduction in the prior iteration:
    - unused{ |-}{parameter|parameters|params} error
    - '{ddp|distributeddataparallel} {complains|complaining|errors|fails|error} * {unused parameters|not used
      in|did not receive}'
    - '{error|complaint} about unused {parameters|params}'
  needs:
  - ddp
  - distributed
  - torch
  examples:
  - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'
  counter_examples:
  - model = DDP(model, find_unused_parameters=True)

- id: distributed.marked_ready_twice
  title: DDP parameter marked ready twice
  explanation: One parameter's gradient was produced twice in a single backward pass, which DistributedDataParallel
    cannot reduce.
  causes:
  - Reentrant gradient checkpointing with shared parameters or `find_unused_parameters=True`.
  - A parameter is used outside the module's `forward`.
  first_steps:
  - Checkpoint with `use_reentrant=False`.
  - Set `find_unused_parameters=False`, or `static_graph=True` if the graph never changes.
  usual_fixes: [other_code_change]
  messages:
    Expected to mark a variable ready only once:
    - has been marked as ready twice
  examples:
  - 'RuntimeError: Expected to mark a variable ready only once.'
  counter_examples:
  - The variable is ready only once the stream has finished.

- id: distributed.address_in_use
  title: The rendezvous port is taken
  explanation: The process that hosts the rendezvous, or a server, could not listen on its port.
  causes:
  - An earlier run is still alive, or two jobs use the default port 29500.
  first_steps:
  - Find the holder with `ss -ltnp`, and end it if it is stale.
  - Or choose another port with `--master_port`.
  usual_fixes: [kill_other_process, other_code_change]
  messages:
    Address already in use:
    - EADDRINUSE
    - server socket has failed to {listen|bind}
  examples:
  - 'RuntimeError: The server socket has failed to listen on any local network address. (errno: 98 - Address already
    in use)'
  counter_examples:
  - The address is already in the list.

- id: distributed.rendezvous
  title: Ranks could not find each other
  explanation: Setting up the process group failed because not every rank reached the store on the master's address.
  causes:
  - '`MASTER_ADDR`, the port or the world size is wrong, or a firewall is in between.'
  - A rank crashed, or never started, before `init_process_group`.
  first_steps:
  - From each node, check that the master's address and port answer.
  - Check that the world size equals the processes started, and that node ranks differ.
  - Set `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME` to the interface that joins the nodes.
  usual_fixes: [nccl_env, other_code_change]
  messages:
    The client socket has timed out:
    - The client socket has failed to connect
    - connect() timed out
    Timed out initializing process group in store based barrier:
    - 'Timed out after # seconds waiting for clients'
    Error initializing torch.distributed using env:// rendezvous:
    - environment variable ~ expected, but not set
    Gloo connectFullMesh failed: []
  broad:
  - Rendezvous{Timeout|Connection|Closed}Error
  - Dist{Store|Network}Error
  - Socket Timeout
  - No rendezvous handler for
  - use_libuv was requested
  examples:
  - 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 1/2 clients joined.'
  counter_examples:
  - torchrun --rdzv_backend c10d train.py

- id: distributed.peer_lost
  title: A peer rank went away
  role: follow_on
  explanation: This rank lost its connection to another, which has usually crashed or been killed.
  causes:
  - Another rank raised an exception, ran out of memory or finished early.
  first_steps:
  - Find the rank that stopped first and read its log.
  - If it left nothing, look for the out-of-memory killer in `dmesg`.
  messages:
    Connection closed by peer:
    - gloo/transport/tcp/~ * Connection reset by peer
    'Timed out waiting #ms for ~ operation to complete': []
  examples:
  - 'RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4411'
  counter_examples:
  - The peer closed the review.

- id: distributed.not_initialized
  title: No process group
  explanation: A distributed call ran before `init_process_group`, or the group was set up twice.
  causes:
  - A script written for `torchrun` was started with plain `python`.
  - The model has `SyncBatchNorm` but runs in one process.
  first_steps:
  - Start it with `torchrun --nproc_per_node=1`, and call `init_process_group` once at the start.
  - In a single process use ordinary batch norm, and guard calls with `dist.is_initialized()`.
  usual_fixes: [other_code_change]
  messages:
    Default process group has not been initialized:
    - Default process group is not initialized
    trying to initialize the default process group twice: []
  examples:
  - 'ValueError: Default process group has not been initialized, please make sure to call init_process_group.'
  counter_examples:
  - The default process group uses NCCL.

- id: distributed.backend_missing
  title: The distributed backend is not built in
  explanation: This PyTorch build does not include the requested backend.
  causes:
  - NCCL is not in the Windows, macOS or CPU builds.
  - MPI needs a build from source.
  first_steps:
  - Use `backend="gloo"`, or run under Linux or WSL with a CUDA build.
  usual_fixes: [other_code_change, reinstall_matching_build]
  messages:
    Distributed package doesn't have <name> built in: []
  examples:
  - 'RuntimeError: Distributed package doesn''t have NCCL built in'
  counter_examples:
  - The package has NCCL built in.

- id: distributed.hang
  title: A distributed job hangs
  role: symptom
  explanation: The job stops making progress and prints no error, often with the GPUs at 100%.
  causes:
  - Ranks call different collectives or have different numbers of batches.
  - Peer-to-peer access is broken by IOMMU or ACS settings.
  - NCCL chose a network interface that does not join the nodes.
  first_steps:
  - Run `py-spy dump --pid PID` on each rank to see where they differ.
  - If it hangs at the first collective, try `NCCL_P2P_DISABLE=1`, and read `NCCL_DEBUG=INFO` for the interface
    chosen.
  usual_fixes: [nccl_env, other_code_change]
  paraphrases:
    distributed job hangs:
    - '{ddp|fsdp|nccl|distributeddataparallel|dataparallel|torchrun|init_process_group|all_reduce|allreduce|all_gather|barrier|barrier()|distributed
      training|multi-gpu training|multi-node training} {training |just |always |gets |is |}{hang|hangs|hanging|stuck|freezes|deadlock|deadlocks}'
    - '{hang|hangs|hanging|stuck|freezes} {at|in|on|with|during} {dist.|torch.distributed.|}{ddp|nccl|init_process_group|all_reduce|all_gather|barrier}'
  examples:
  - DDP hangs after the first epoch.
  counter_examples:
  - DDP does not hang here.

- id: distributed.child_failed
  title: A launched process failed
  role: follow_on
  explanation: The launcher reports that one of its processes ended. The cause is that process's own error, further
    up the log.
  causes:
  - 'Exit code 1: a Python exception. -9: killed, usually for host memory. -11: a segmentation fault. -6: an abort,
    often from NCCL.'
  first_steps:
  - Search upwards for the first traceback, or rerun with one process.
  - With exit code -9 and no traceback, look for the out-of-memory killer in `dmesg`.
  messages:
    ChildFailedError:
    - 'failed (exitcode: #) local_rank'
    ProcessExitedException:
    - 'process # terminated with {signal|exit code}'
  broad:
  - RayActorError
  - ActorDiedError
  examples:
  - 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'
  counter_examples:
  - The child process finished.
