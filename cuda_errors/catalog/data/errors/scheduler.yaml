errors:
- id: scheduler.time_limit
  title: The job reached its time limit
  role: cause
  explanation: The scheduler stopped the job when its time was up. Errors after that line only follow from it.
  causes:
  - The limit is shorter than the work, or the job hung.
  messages:
    DUE TO TIME LIMIT:
    - State{:|=|} TIMEOUT * ExitCode
    - 'job killed: walltime # exceeded limit'
    - TIMEOUT 0:#
    - TERM_RUNLIMIT
    - 'Reason: DeadlineExceeded'
    - was active longer than specified deadline
  explains:
  - scheduler.cancelled
  examples:
  - 'slurmstepd: error: *** JOB 88 ON gpu-04 CANCELLED AT 2026-02-11T03:00:12 DUE TO TIME LIMIT ***'
  counter_examples:
  - '#SBATCH --time=04:00:00'

- id: scheduler.preempted
  title: The job was preempted
  role: cause
  explanation: The scheduler or the cloud took the machine back for other work.
  causes:
  - A preemptible partition or a spot instance.
  messages:
    DUE TO PREEMPTION:
    - DUE TO JOB REQUEUE
    - 'PREEMPTED #:#'
    - TERM_PREEMPT
    - PreemptionByScheduler
    - Preempted by {a |}pod
    - Spot {instance |}{interruption|termination} {notice|warning}
    - '{instance|node} was preempted'
    - compute.instances.preempted
    - in response to imminent node shutdown
  explains:
  - scheduler.cancelled
  examples:
  - 'slurmstepd: error: *** JOB 88 ON gpu-04 CANCELLED AT 2026-02-11T03:00:12 DUE TO PREEMPTION ***'
  counter_examples:
  - '#SBATCH --requeue'

- id: scheduler.node_failure
  title: A node of the job failed
  role: cause
  explanation: The scheduler lost contact with one of the job's machines.
  causes:
  - The node crashed, rebooted or lost its network.
  messages:
    DUE TO NODE FAILURE:
    - 'srun: error: Node failure on'
    - State{:|=|} NODE_FAIL
    - 'NODE_FAIL #:#'
    - 'Reason: NodeLost'
  explains:
  - scheduler.cancelled
  examples:
  - 'srun: error: Node failure on gpu-04'
  counter_examples:
  - The node passed its health check.

- id: scheduler.evicted
  title: The pod was evicted
  role: cause
  explanation: Kubernetes removed the pod from its node.
  causes:
  - The node ran short of memory or disk, or was drained.
  messages:
    'Reason: Evicted':
    - The node was low on resource
    - EvictionByEvictionAPI
    - ephemeral local storage usage exceeds
    - TaintManagerEviction
  examples:
  - 'Reason: Evicted'
  counter_examples:
  - Blocks are evicted from the cache.

- id: scheduler.cancelled
  title: The job was cancelled
  role: symptom
  explanation: Slurm stopped the job and gave no reason.
  causes:
  - '`scancel`, by a person or a policy.'
  messages:
    JOB ~ ON ~ CANCELLED AT:
    - STEP ~ ON ~ CANCELLED AT
  examples:
  - 'slurmstepd: error: *** JOB 88 ON gpu-04 CANCELLED AT 2026-02-11T03:00:12 ***'
  counter_examples:
  - The job was not cancelled.

- id: scheduler.rejected
  title: The job could not be scheduled
  explanation: No machine can give what the job asks for.
  causes:
  - Too many GPUs, too much memory or time, or a wrong partition or account.
  messages:
    Batch job submission failed:
    - Requested node configuration is not available
    - Invalid generic resource (gres) specification
    Insufficient nvidia.com/gpu: []
    UnexpectedAdmissionError: []
    had untolerated taint: []
    job violates accounting/QOS policy:
    - ({QOSMax|QOSGrp|AssocGrp|AssocMax}~
    - (PartitionTimeLimit)
  examples:
  - 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
  counter_examples:
  - Submitted batch job 88
