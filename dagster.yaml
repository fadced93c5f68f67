# Copied into each home's dagster/ folder, and read as it is by `dagster dev` in the checkout.
telemetry:
  enabled: false

concurrency:
  runs:
    # A home has one writer at a time. A file lock enforces it; this keeps waiting runs in the queue.
    max_concurrent_runs: 1

run_monitoring:
  enabled: false
