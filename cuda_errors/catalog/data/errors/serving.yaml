errors:
- id: serving.kv_cache
  title: No room for the KV cache
  explanation: After loading the weights, the inference server has too little GPU memory left for the context
    length asked for.
  causes:
  - The model's default context is very long.
  - The share of the GPU that the server may use is too low, or another process holds memory.
  usual_fixes: [reduce_model_or_input, kill_other_process]
  messages:
    is larger than the maximum number of tokens that can be stored in KV cache:
    - KV cache is needed, which is larger than the available KV cache memory
    No available memory for the cache blocks:
    - Not enough memory. Please try to increase --mem-fraction-static
    - Please try to increase --mem-fraction-static
    is less than desired GPU memory utilization: []
  examples:
  - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing
    the engine.'
  counter_examples:
  - 'GPU KV cache size: 120,000 tokens'

- id: serving.unsupported_model
  title: The model's architecture is not supported
  explanation: The installed library does not know this kind of model.
  causes:
  - The model is newer than the library.
  usual_fixes: [change_other_package]
  messages:
    Model architectures * are not supported for now: []
    but Transformers does not recognize this architecture: []
    unknown model architecture: []
  broad:
  - Model ~ is not supported
  - Architecture ~ not supported
  examples:
  - 'ValueError: Model architectures [''NewForCausalLM''] are not supported for now.'
  counter_examples:
  - The model architecture is a transformer.

- id: serving.engine_died
  title: The inference engine died
  role: follow_on
  explanation: The server's front end reports that its engine process failed. The cause is that process's own
    error, further up.
  causes:
  - A CUDA error, lack of memory or a bad setting in a worker.
  messages:
    Engine core initialization failed:
    - Engine process failed to start
    - WorkerProc initialization failed
    AsyncEngineDeadError:
    - EngineDeadError
    - MQEngineDeadError
    - Background loop has errored already
    - Engine loop has died
    - Background loop is stopped
  examples:
  - 'RuntimeError: Engine core initialization failed. See root cause above.'
  counter_examples:
  - The engine started.

- id: serving.ggml_assert
  title: A ggml assertion failed
  role: symptom
  explanation: An internal check in llama.cpp or another ggml program failed, and it aborted.
  causes:
  - The model file, quantisation type or backend is not supported by this build.
  usual_fixes: [change_other_package, build_from_source]
  broad:
  - GGML_ASSERT
  examples:
  - 'ggml.c:5278: GGML_ASSERT(ne0 > 0) failed'
  counter_examples:
  - '#define GGML_ASSERT(x) check(x)'
