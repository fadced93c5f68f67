errors:
- id: cuda.out_of_memory
  title: GPU out of memory
  explanation: The GPU could not supply the memory that was asked for.
  messages:
    CUDA out of memory: []
