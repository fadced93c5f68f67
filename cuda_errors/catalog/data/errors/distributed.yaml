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
    - NCCL{ |-}{error|errors|failure|failures|fails|failed|crash|crashes|exception}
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
    is setting up NCCL communicator and retrieving ncclUniqueId:
    - retrieving ncclUniqueId from
  broad:
  - Rendezvous{Timeout|Connection|Closed}Error
  - Dist{Store|Network}Error
  - Socket Timeout
  - No rendezvous handler for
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

- id: distributed.model_mismatch
  title: The ranks hold different models
  explanation: DDP compares the parameters of all ranks as it starts, and they differ.
  causes:
  - The model depends on the rank or on its data, or a rank never reached this point.
  messages:
    DDP expects same model across all ranks: []
    appears not to match ~ of the same param in process 0: []
  former_signatures:
    '61df23cf4404b3c1': "DDP expects same model across all ranks"
  examples:
  - 'RuntimeError: DDP expects same model across all ranks, but Rank 1 has 161 params, while rank 0 has inconsistent
    0 params.'
  counter_examples:
  - All ranks hold the same model.

- id: distributed.collective_mismatch
  title: The ranks called different collectives
  explanation: The ranks did not make the same call, or gave it tensors of different shapes.
  causes:
  - A collective in a branch that only some ranks take.
  messages:
    Detected mismatch between collectives: []
    failed to pass monitoredBarrier: []
  former_signatures:
    'a75db13fed95bcc1': "Detected mismatch between collectives"
  examples:
  - 'RuntimeError: Detected mismatch between collectives on ranks. Rank 0 is running collective: BARRIER'
  counter_examples:
  - The collectives match.

- id: distributed.wrong_backend
  title: No backend for this device
  explanation: The process group has no backend for the device that the tensor is on.
  causes:
  - A CPU tensor was given to a group that has only NCCL.
  messages:
    No backend type associated with device type: []
  former_signatures:
    'c875911b81fc63fc': "No backend type associated with device type"
  examples:
  - 'RuntimeError: No backend type associated with device type cpu'
  counter_examples:
  - The backend is nccl.

- id: distributed.libuv_missing
  title: PyTorch was built without libuv
  explanation: The store uses libuv from PyTorch 2.4 on, and this build lacks it.
  causes:
  - A Windows build.
  broad:
  - use_libuv was requested but PyTorch was
  - use_libuv was requested
  examples:
  - 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
  counter_examples:
  - export USE_LIBUV=0

- id: distributed.sharding
  title: FSDP or DTensor refused the model
  explanation: The parameters or tensors are not in the form that sharding needs.
  causes:
  - Mixed dtypes or frozen parameters in one unit, or plain tensors beside sharded ones.
  messages:
    Must flatten tensors with uniform <name>: []
    got mixed torch.Tensor and DTensor: []
    FSDP expects uniform original parameter dtype: []
    does not have a sharding strategy registered: []
  former_signatures:
    '93a6884891f063e2': "Must flatten tensors with uniform dtype"
  examples:
  - 'ValueError: Must flatten tensors with uniform dtype but got torch.bfloat16 and torch.float32'
  counter_examples:
  - FSDP flattens tensors.

- id: distributed.layout
  title: The layout does not fit the world size
  explanation: The mesh, group or rank asks for other processes than were started.
  causes:
  - Parallel degrees whose product is not the number of processes.
  messages:
    Mesh should not be bigger than default world size: []
    Cannot init process group where rank: []
    must not exceed the world size:
    - world size (#) must be divisible by
  former_signatures:
    '064b557811a35160': "Mesh should not be bigger than default world size"
  examples:
  - 'RuntimeError: Mesh should not be bigger than default world size 4, but found 8 ranks!'
  counter_examples:
  - The world size is 8.
