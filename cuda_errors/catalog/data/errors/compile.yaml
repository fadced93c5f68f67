errors:
- id: compile.backend_failed
  title: torch.compile's backend failed
  role: symptom
  explanation: Dynamo captured the graph, but the backend, usually Inductor, could not compile it. The inner exception
    names the real fault.
  causes:
  - Triton or a C++ compiler is missing, or does not fit this PyTorch or GPU.
  - An operator or dynamic shape that the backend cannot lower.
  - A stale compilation cache.
  usual_fixes: [upgrade_pytorch, change_other_package, other_code_change]
  messages:
    BackendCompilerFailed:
    - 'backend=~ raised:'
    - InductorError
    - Backend compiler failed
    - compile_fx raised
    - debug_wrapper raised
  broad:
  - LoweringException
  - CppCompileError
  paraphrases:
    BackendCompilerFailed:
    - '{inductor|inductor backend|compile backend|backend compiler} {fails|failed|error|failure|crashes}'
    - torch.compile{|()} {fails|failed|crashes} * {inductor|backend}
  examples:
  - 'torch._dynamo.exc.BackendCompilerFailed: backend=''inductor'' raised:'
  counter_examples:
  - model = torch.compile(model, backend="inductor")

- id: compile.dynamo_unsupported
  title: Dynamo cannot trace the code
  explanation: '`torch.compile` or `torch.export` met Python that it cannot put in a graph, or the platform is
    not supported.'
  causes:
  - Control flow that depends on tensor values, or a call into untraceable code, with `fullgraph=True`.
  - A Python version newer than this release's Dynamo supports.
  usual_fixes: [other_code_change, upgrade_pytorch]
  messages:
    Dynamo is not supported on Python:
    - not yet supported for torch.compile
    - torch.compile is not supported on Python
  broad:
  - torch._dynamo.exc.{Unsupported|UserError|TorchRuntimeError|InternalTorchDynamoError}
  - GuardOnDataDependentSymNode
  - ConstraintViolationError
  examples:
  - 'torch._dynamo.exc.Unsupported: call_function BuiltinVariable(print)'
  counter_examples:
  - import torch._dynamo

- id: compile.triton_resources
  title: A Triton kernel exceeds the GPU's limits
  explanation: The kernel's tiles need more shared memory or threads than this GPU has.
  causes:
  - Block sizes tuned for an A100 or H100 run on a card with less shared memory.
  usual_fixes: [other_code_change, change_other_package]
  messages:
    'out of resource: <name>': []
  examples:
  - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
  counter_examples:
  - The kernel uses 48 KB of shared memory.

- id: compile.triton_failed
  title: Triton is missing or cannot compile a kernel
  explanation: Triton is not usable here, or rejected a kernel's source.
  causes:
  - Its version does not fit this PyTorch or the library that wrote the kernel.
  - The platform or GPU is not supported.
  usual_fixes: [change_other_package, upgrade_pytorch]
  messages:
    Cannot find a working triton installation: []
    PassManager::run failed: []
    0 active drivers ([]): []
  broad:
  - triton.compiler.{errors.|code_generator.|}CompilationError
  - Internal Triton PTX codegen error
  - PTXASError
  examples:
  - 'RuntimeError: Cannot find a working triton installation.'
  counter_examples:
  - import triton

- id: compile.nvrtc
  title: Run-time CUDA compilation failed
  explanation: NVRTC could not compile a kernel that was generated while the program ran.
  causes:
  - The NVRTC library is older than the GPU, or its builtins library is missing.
  - An error in the kernel's source.
  usual_fixes: [upgrade_pytorch, reinstall_matching_build, fix_library_path]
  broad:
  - 'nvrtc: error'
  - nvrtc compilation failed
  - CUDA NVRTC error
  examples:
  - 'cupy_backends.cuda.libs.nvrtc.NVRTCError: NVRTC_ERROR_COMPILATION (6)'
  counter_examples:
  - nvidia-cuda-nvrtc-cu12 12.4.127

- id: compile.torchscript
  title: TorchScript failed
  role: symptom
  explanation: The model uses Python that TorchScript cannot script or trace, or a scripted model failed while
    running.
  causes:
  - An unsupported construct, or an argument with no annotation, which is taken to be a tensor.
  - The file was saved by a newer release, or needs an operator library that is not loaded.
  usual_fixes: [other_code_change, upgrade_pytorch]
  messages:
    Unknown builtin op: []
    Tracer cannot infer type of: []
    Tracing failed sanity checks: []
    Could not export Python function call: []
  broad:
  - torch.jit.frontend.~
  - torch.jit.Error
  - Arguments for call are not valid
  - can be output from traced functions
  - cannot be understood by the tracer
  - as inputs or outputs of traced functions
  - supported as JIT inputs
  - is not supported on ScriptModules
  - UnsupportedNodeError
  examples:
  - 'RuntimeError: Unknown builtin op: torchvision::nms.'
  counter_examples:
  - scripted = torch.jit.script(model)

- id: export.onnx
  title: ONNX export failed
  explanation: The exporter cannot express an operation of the model in the chosen ONNX opset.
  causes:
  - The operator needs a newer opset, or has no ONNX form.
  usual_fixes: [upgrade_pytorch, other_code_change]
  messages:
    Exporting the operator <name> to ONNX opset version:
    - ONNX export failed on ATen operator <name>
  broad:
  - ONNX export failed
  - torch.onnx.{errors.|}~Error
  - 'Unsupported: ONNX export of'
  - Unsupported ONNX opset version
  examples:
  - 'torch.onnx.errors.UnsupportedOperatorError: Exporting the operator ''aten::fft_rfft'' to ONNX opset version
    17 is not supported.'
  counter_examples:
  - torch.onnx.export(model, x, "model.onnx")

- id: export.runtime
  title: ONNX Runtime or TensorRT rejected the model
  role: symptom
  explanation: The inference runtime could not load or run the exported model.
  causes:
  - Inputs differ from those of the export.
  - The model or engine was made for another version or GPU.
  usual_fixes: [other_code_change, change_other_package]
  broad:
  - '[ONNXRuntimeError]'
  - Failed to create CUDAExecutionProvider
  - '[TRT] [E]'
  - '[TensorRT] ERROR'
  examples:
  - 'InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : Load model from model.onnx failed'
  counter_examples:
  - import onnxruntime

- id: compile.recompile_limit
  title: Too many recompilations
  explanation: The compiled function met more variants of its inputs than the limit allows.
  causes:
  - Input shapes or Python values that change from call to call.
  messages:
    recompile_limit reached:
    - cache_size_limit reached
    - FailOnRecompileLimitHit
  former_signatures:
    '3612cf4b4a8a6f79': "recompile_limit reached"
  examples:
  - 'torch._dynamo.exc.FailOnRecompileLimitHit: recompile_limit reached with one_graph=True.'
  counter_examples:
  - torch._dynamo.config.recompile_limit = 16
