errors:
- id: tensor.device_mismatch
  title: Tensors are on different devices
  explanation: One operation got tensors on different devices, usually the CPU and a GPU. PyTorch does not move
    them for you.
  causes:
  - The input or target was not moved, or the result of `tensor.to(device)` was not assigned.
  - A tensor is made inside `forward` without `device=`.
  - Layers or tensors are kept in a plain list or attribute, so `model.to()` misses them.
  - The optimiser's state was loaded before the model moved.
  usual_fixes: [move_to_device, other_code_change, set_visible_devices, map_location]
  messages:
    Expected all tensors to be on the same device:
    - found at least two devices
    - Expected object of backend ~ but got backend
    - Expected object of device type ~ but got device type
    - expected {device|backend} ~ {and dtype ~ |}but got {device|backend}
    - Expected object of type {|Variable[}torch.cuda.~ but found type {|Variable[}torch.{Float|Double|Long|Half|Int|Byte}Tensor
    - Expected object of type {|Variable[}torch.{Float|Double|Long|Half|Int|Byte}Tensor{|]} but found type {|Variable[}torch.cuda.~
    - Expected object of type {|Variable[}CPU~ but found type {|Variable[}CUDA~
    - Expected object of type {|Variable[}CUDA~ but found type {|Variable[}CPU~
    - expected type torch.cuda.~ but got torch.{Float|Double|Long|Half|Int|Byte}Tensor
    - expected type torch.{Float|Double|Long|Half|Int|Byte}Tensor but got torch.cuda.~
    - is on CPU, but expected {it|them} to be on GPU
    - arguments are located on different GPUs
    - Expected tensor for argument * to have the same device as
    - expected both inputs to be on same device
    - expected type {cuda|cpu}{|:#} but got
    - all tensors to be on the same device
    - Expected all tensors to be on
    - different from other tensors on
    - Expected a Tensor of type torch.cuda.~ but found a type torch.{Float|Double|Long|Half|Int|Byte}Tensor
    - Expected a Tensor of type torch.{Float|Double|Long|Half|Int|Byte}Tensor but found a type torch.cuda.~
    - tensors are located on different GPUs
    Input type and weight type are on different devices:
    - Input type (torch.cuda.~) and {weight|bias} type (torch.{Float|Double|Long|Half|Int|Byte|BFloat16}Tensor)
    - Input type (torch.{Float|Double|Long|Half|Int|Byte|BFloat16}Tensor) and {weight|bias} type (torch.cuda.~)
    - Input type ({CPU|MPS|XLA|torch.Float|torch.Half}~) and {weight|bias} type (CUDA~)
    - Input type ({CUDA|MPS|XLA|torch.cuda.}~) and {weight|bias} type (CPU~)
    - Input type ({MPS|XLA}~) and {weight|bias} type (torch.~)
    - Input type ({torch.|CPU}~) and {weight|bias} type ({MPS|XLA}~)
    - Input type (CPU~) and {weight|bias} type (torch.cuda.~)
    - Input type (CUDA~) and {weight|bias} type (torch.{Float|Double|Half}Tensor)
    - type torch.{Float|Double|Long|Half|Int|Byte}Tensor does not equal torch.cuda.~
    - type torch.cuda.~ does not equal torch.{Float|Double|Long|Half|Int|Byte}Tensor
    Input and parameter tensors are not at the same device:
    - Input and hidden tensors are not at the same device
    indices should be either on cpu or on the same device as the indexed tensor: []
    module must have its parameters and buffers on device: []
    Input, output and indices must be on the current device: []
    Expected a ~ device type for generator but found: []
    Placeholder storage has not been allocated on MPS device: []
    Pointer argument * cannot be accessed from Triton: []
    Attempted to set the storage of a tensor on device * to a storage on different device: []
    Tensor on device ~ is not on the expected device: []
    Received incompatible devices for jitted computation: []
    expected CPU tensor (got CUDA tensor):
    - expected CUDA tensor (got CPU tensor)
    lengths argument should be a 1D CPU int64 tensor: []
  broad:
  - '{must|should|to} be on {the |}same {device|gpu|cuda device}'
  - must be a CUDA tensor
  - '{is|are} not on the same device'
  - expected * to be on {cuda|gpu|cpu|device} * but
  - Expected * {device|backend} * but {got|found} * {cpu|cuda}
  - tensors {are |}on different {devices|gpus}
  - All tensors must be on devices[0]
  - Tensors must be CUDA and dense
  - device mismatch
  - Unhandled FakeTensor Device Propagation
  - expected device ~ but got
  - Expected * to have {CPU|CUDA} {Backend|DeviceType}, but got
  - must be on CUDA
  - Expected {a |}{cuda|cpu|gpu} {tensor|device}
  - 'RuntimeError: * {same|different} {device|devices|gpu|gpus}'
  - Cannot access data pointer of Tensor * cpu
  - is_cuda() to be true
  - '{should not|must} be CUDA tensors'
  - invalid combination of arguments - got (torch.cuda.~ {int, |}torch.{Float|Double|Long|Half|Int|Byte}Tensor
  - invalid combination of arguments - got (torch.{Float|Double|Long|Half|Int|Byte}Tensor, {int, |}torch.cuda.~
  paraphrases:
    tensors on different devices:
    - device{ |-}mismatch{|es}
    - tensors {are |being |were |}{on|in} {different|two different|two} {devices|gpus}
    - tensors {are not|arent|not being|not} on the same device
    - '{complains|complaining|error|says} * {same device|different devices|two devices}'
    - expected {all |}tensors * same device
    - '{complains|complaining|error|says} * {cuda:# and cpu|cpu and cuda:#}'
    - two{-| }devices error
    - '{complains|complaining|error that|error saying} * on {the |}cpu * on {the |}{gpu|cuda}'
    - '{complains|complaining|error that|error saying} * on {the |}{gpu|cuda} * on {the |}cpu'
    - '{found|finds} {at least |}two devices'
    - '{same|different}{ |-}{device|devices} error'
  needs:
  - torch
  - cuda
  - tensor
  - gpu
  - cpu
  examples:
  - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
  - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
  - 'RuntimeError: Expected object of backend CUDA but got backend CPU for argument #4 ''mat1'''
  - It complains that the mask is on the CPU and the scores on the GPU.
  counter_examples:
  - 'RuntimeError: Input type (torch.cuda.HalfTensor) and weight type (torch.cuda.FloatTensor) should be the same'

- id: tensor.dtype_mismatch
  title: Tensors have the wrong data type
  explanation: An operation got a data type that it does not accept, or two that must be equal and are not.
  causes:
  - NumPy's float64 meets a float32 model.
  - Class labels or indices are not int64, or the target of a regression or BCE loss is not float.
  - A half-precision model gets float32 input outside autocast.
  - Images are still uint8.
  usual_fixes: [cast_dtype, mixed_precision, other_code_change]
  messages:
    expected scalar type ~ but found ~:
    - Expected object of scalar type ~ but got
    - Expected object of type ~ but found type
    - expected dtype ~ but got {dtype |}~
    - expected type {torch.|CPU|CUDA|Variable}{Float|Double|Long|Half|cuda.|[}~ but got ~
    - expected scalar type * but {found|got}
    - expected device cpu and dtype ~ but got device cpu and dtype
    - expected device cuda:0 and dtype ~ but got device cuda:0 and dtype
    - expected device cuda:1 and dtype ~ but got device cuda:1 and dtype
    - expected backend CPU and dtype ~ but got backend CPU and dtype
    - expected backend CUDA and dtype ~ but got backend CUDA and dtype
    - Expected object of scalar type
    - expected scalar type {float|double|long|half|int|byte|bfloat16}
    mat1 and mat2 must have the same dtype:
    - expected {m1 and m2|mat1 and mat2} to have the same dtype
    - self and mat2 must have the same dtype
    - mat1 and mat2 must have the same
    Input type and weight type differ in dtype:
    - Input type (~) and {weight|bias} type
    - Input type ({unsigned char|long int|signed char|struct c10::Half|struct c10::BFloat16}) and {weight|bias}
      type
    - Input type (~) and bias type (struct
    Found dtype ~ but expected ~: []
    Expected tensor for argument * indices to have scalar type Long:
    - to have {scalar type|one of the following scalar types:} * but got
    - indices to have {scalar type|one of the following scalar types}
    result type ~ can't be cast to the desired output type: []
    tensors used as indices must be long: []
    Expected dtype int64 for index:
    - Expected dtype int32{/| or }int64 for index
    Index put requires the source and destination dtypes match: []
    Expected query, key, and value to have the same dtype: []
    Expected floating point type for target with class probabilities: []
    cannot compute ~ as input * was expected to be a ~ tensor but is a:
    - has type ~ that does not match type ~ of argument
    - Tensor conversion requested dtype
    - Value passed to parameter ~ has DataType
  broad:
  - '{must|should|to} have {the |}same {dtype|dtypes|type|scalar type|data type}'
  - requires arguments to have the same dtypes
  - dtype mismatch
  - Expected * dtype * but {got|found}
  - expected {Long|Float|Double|Half|Byte|Int}{|Tensor} (got
  - expected torch.~ (got torch.~
  - only {support|supports} fp16 and bf16
  - Can only calculate the mean of floating types
  - dtype must be {either |}a floating point
  - only applicable to index tensor
  - must {be|have} {a |of |}{dtype|type} {torch.|}{float~|long|int64|int32|bool|bfloat16|half}
  - only supports boolean masks
  - Both operands must be same {dtype|type}
  - Expected self.dtype to be equal to src.dtype
  - Unexpected input data type
  - expected condition to be a boolean tensor
  - received an invalid combination of arguments - got ({|int, |int, int, }torch.{Double|Long|Byte|cuda.Double|cuda.Long}Tensor
  - 'RuntimeError: * {same dtype|dtypes match|dtype but|scalar type}'
  - 'RuntimeError: * {expected|must be|must have|should be} * {LongTensor|FloatTensor|DoubleTensor|ByteTensor|BoolTensor|dtype}'
  - Input tensor should be a float tensor
  - Input and {parameter|hidden} tensors are not the same dtype
  - value of type ~ is not compatible with expected dtype
  - expected {Long|Float|Double|Half|Byte|Int} tensor (got
  - input must have the type torch.~
  - invalid dtype for
  - '{Float|Double|Half|Long|BFloat16} did not match {Float|Double|Half|Long|BFloat16}'
  paraphrases:
    dtype mismatch:
    - '{dtype|data type|datatype|scalar type|tensor type}{ |-}{mismatch|mismatches}'
    - mismatched dtypes
    - expected {a |}{float|double|long|half} but {got|found} {a |}{float|double|long|half|int|byte}
    - dtype {error|errors}
    - '{complains|complaining|error} * expected {a |}{float|double|long|half}'
    - '{complains|complaining|error|errors|says|fails} * {is|are} {double|half|long|float64|float16} {and|but|while} * {is|are} {float|float32}'
    - '{complains|complaining|error|errors|says|fails} * {is|are} {float|float32} {and|but|while} * {is|are} {double|half|long|float64|float16}'
    - expected {type|dtype} {float|double|long|half} but {got|found}
    - '{complains|error|fails} * is {half|double} and the other {is |}float'
    - '{complains|complaining|error|says} * {wants|expects|needs} {a |}{long|float|double|half} * {is|are|got} {long|float|double|half|int}'
  needs:
  - torch
  - tensor
  - dtype
  - cuda
  - loss
  - long
  - half
  - double
  examples:
  - 'RuntimeError: expected scalar type Long but found Float'
  - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'
  - 'RuntimeError: Input type (torch.cuda.HalfTensor) and weight type (torch.cuda.FloatTensor) should be the same'
  - The layer fails because my tensor is double but its weight is float.
  counter_examples:
  - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'

- id: tensor.unsupported_dtype
  title: The operator is not implemented for this data type
  explanation: The operator has no kernel for this data type on this device.
  causes:
  - Half precision on the CPU in an older release.
  - An integer tensor where floats are needed, or float or int32 labels for a classification loss.
  usual_fixes: [cast_dtype, upgrade_pytorch, move_to_device]
  messages:
    operator not implemented for dtype:
    - '{not implemented|not supported on CPUType|not supported on CUDAType} for {type |}{torch.|torch.cuda.|}{Half|Long|Int|Float|Double|Byte|Bool|Char|Short|BFloat16|ComplexFloat|ComplexDouble|ComplexHalf|Float8~|UInt#}{|Tensor}'
    Got unsupported ScalarType: []
    Cannot convert a MPS Tensor to float64: []
    can't convert np.ndarray of type: []
  examples:
  - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
  counter_examples:
  - The feature is not implemented for Windows.

- id: tensor.unsupported_backend
  title: The operator is not implemented for this backend
  explanation: The operator has no kernel for this device or tensor layout.
  causes:
  - A quantised or sparse tensor reached an ordinary operator, or the reverse.
  - An extension was built without CUDA.
  - MPS does not have the operator yet.
  usual_fixes: [move_to_device, reinstall_matching_build, upgrade_pytorch, other_code_change]
  messages:
    Could not run ~ with arguments from the <name> backend: []
    is not currently implemented for the MPS device:
    - is not currently supported on the MPS backend
    - is not supported on MPS
  examples:
  - 'NotImplementedError: Could not run ''aten::add.out'' with arguments from the ''QuantizedCPU'' backend.'
  counter_examples:
  - I could not run the script with arguments.

- id: tensor.numpy_conversion
  title: The tensor cannot become a NumPy array
  explanation: NumPy can only share a tensor that is in host memory and outside the autograd graph.
  causes:
  - A GPU tensor, or one that needs gradients, was passed to NumPy, Matplotlib or scikit-learn.
  usual_fixes: [move_to_device, detach_or_free_tensors]
  messages:
    can't convert ~ device type tensor to numpy:
    - can't convert CUDA tensor to numpy
    - Use Tensor.cpu() to copy the tensor to host memory first
    Can't call numpy() on Tensor that requires grad:
    - Can't call numpy() on Variable that requires grad
  examples:
  - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host
    memory first.'
  counter_examples:
  - array = tensor.cpu().numpy()

- id: tensor.meta_device
  title: The tensor is on the meta device
  explanation: A meta tensor has a shape but no data, and something tried to read or copy it.
  causes:
  - The model was made with empty weights, and some were never loaded.
  - '`device_map="auto"` offloaded layers that did not fit.'
  usual_fixes: [other_code_change, change_other_package]
  messages:
    Cannot copy out of meta tensor: []
    cannot be called on meta tensors: []
  examples:
  - 'NotImplementedError: Cannot copy out of meta tensor; no data!'
  counter_examples:
  - 'with torch.device("meta"):'

- id: tensor.invalid_device
  title: Not a device name
  explanation: The text is not a device that PyTorch knows.
  causes:
  - '"gpu" for "cuda", a bare number, or a list of GPUs.'
  messages:
    Invalid device string: []
    device type at start of device string: []
    Device index must not be negative: []
  former_signatures:
    'f0f73a361a4a4c56': "Invalid device string"
  examples:
  - 'RuntimeError: Invalid device string: ''cuda:0,1'''
  counter_examples:
  - device = "cuda:0"
