# Copied into each home's dagster/ folder, and read as it is by `dagster dev` in the checkout.
telemetry:
  enabled: false

# The sign-up dialog that would cover the UI on first use.
nux:
  enabled: false

concurrency:
  runs:
    # A home has one writer at a time. A file lock enforces it; this keeps waiting runs in the queue.
    max_concurrent_runs: 1

# A run that is launched in the UI otherwise waits up to five seconds.
run_queue:
  dequeue_interval_seconds: 1

# Fails a run that never manages to start, which would otherwise hold up the queue.
run_monitoring:
  enabled: true

# Steps report through the run's log. Capturing their output would start two more processes a run.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

retention:
  sensor:
    purge_after_days:
      skipped: 2
