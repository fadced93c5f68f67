fixes:
- id: reduce_batch_size
  title: Reduce the batch size
  explanation: Activation memory grows with the batch. Gradient accumulation keeps the effective batch size.
- id: reduce_model_or_input
  title: Use a smaller model or input
  explanation: Fewer layers, a lower resolution, shorter sequences, patches or quantized weights all need less memory.
- id: mixed_precision
  title: Use mixed or half precision
  explanation: float16 or bfloat16, usually through `torch.autocast`, about halves activation memory.
- id: gradient_checkpointing
  title: Turn on gradient checkpointing
  explanation: 'Activations are recomputed in the backward pass instead of kept: less memory for more time.'
- id: no_grad_inference
  title: Run inference under torch.no_grad()
  explanation: Without it, evaluation keeps every activation for a backward pass that never comes.
- id: detach_or_free_tensors
  title: Detach or delete tensors that you keep
  explanation: A stored loss or output holds its whole graph. Keep `.item()` or `.detach()`, and `del` what is done
    with.
- id: empty_cache
  title: Call torch.cuda.empty_cache()
  explanation: Returns cached blocks to the driver. It does not free tensors that are still referenced.
- id: allocator_config
  title: Tune the memory allocator
  explanation: Settings such as `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` reduce fragmentation or cap what
    is reserved.
- id: kill_other_process
  title: Stop other processes that use the GPU
  explanation: '`nvidia-smi` lists them. A dead run or an open notebook often still holds memory.'
