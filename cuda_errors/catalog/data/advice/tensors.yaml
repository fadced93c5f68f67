# Shapes, dtypes, gradients and data loading. Of two situations that fit equally, the earlier leads.
advice:
- id: shape.collate
  message: stack expects each tensor to be equal size | each element in list of batch should be of equal size
    | Trying to resize storage that is not resizable
  errors: [tensor.shape_mismatch, dataloader.collate]
  action: fix_job
  steps:
  - The samples differ in size. Resize or crop images to one size, as with `Resize((224, 224))`, and convert them
    all to RGB.
  - For sequences or boxes, pass a `collate_fn` that pads them (`pad_sequence`) or keeps them in a list.
  example: 'RuntimeError: stack expects each tensor to be equal size, but got [3, 375, 500] at entry 0 and [3,
    333, 500] at entry 1'

- id: shape.batch_of_one
  message: more than 1 value per channel when training
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - Batch norm got a batch of one sample, mostly the last. Pass `drop_last=True` to the training DataLoader.
  - For inference call `model.eval()`. To train with a batch of one, use `GroupNorm` or `SyncBatchNorm`.
  example: 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 512])'

- id: shape.linear
  message: mat1 and mat2 shapes cannot be multiplied (#x<name>
  errors: [tensor.shape_mismatch]
  unless: $comfyui | $webui | $diffusers | $bitsandbytes
  action: fix_job
  steps:
  - text: The `Linear` layer gets <name> features. Set its `in_features` to that, or use `nn.LazyLinear`.
    fix: fix_shape
  - If that number is unexpected, flatten with `x.flatten(1)` first, and resize the input to what the model was
    built for, or add `AdaptiveAvgPool2d`.
  example: 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x1568 and 784x10)'

- id: shape.channels
  message: 'channels, but got # channels instead | doesn''t match the broadcast shape [3,'
  errors: [tensor.shape_mismatch]
  unless: $comfyui | $webui
  action: fix_job
  steps:
  - If the input is height × width × channels, reorder it with `permute(0, 3, 1, 2)`; for `Conv1d`, with `transpose(1,
    2)`.
  - For grey or RGBA images call `.convert("RGB")`, or set the first convolution's `in_channels` to what the data
    has.
  example: 'RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[8, 1, 224, 224] to have
    3 channels, but got 1 channels instead'

- id: shape.loss_target
  message: target size * {input size|to the input size}
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - text: The output and the target need the same shape. Call `target.unsqueeze(1)` or `output.squeeze(1)`.
    fix: fix_shape
  - For one class out of several, use `CrossEntropyLoss` with class indices.
  example: 'ValueError: Target size (torch.Size([32])) must be the same as input size (torch.Size([32, 1]))'

- id: shape.class_target
  message: multi-target not supported | only batches of spatial targets supported
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - '`CrossEntropyLoss` wants class indices with no class dimension. Call `target.squeeze(1)`, or `argmax(1)`
    on one-hot labels.'
  example: 'RuntimeError: 0D or 1D target tensor expected, multi-target not supported'

- id: shape.loss_batch
  message: Expected input batch_size (#) to match target batch_size | Expected target size [
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - 'Keep the batch dimension when you flatten: `x.view(x.size(0), -1)`, not `view(-1, N)`.'
  - For sequences, reshape the logits to `(-1, classes)` and the labels to `(-1)`, and pad both to the same length.
  example: 'ValueError: Expected input batch_size (128) to match target batch_size (32).'

- id: shape.view
  message: is invalid for input of size
  errors: [tensor.shape_mismatch]
  unless: $comfyui | $webui
  action: fix_job
  steps:
  - 'The sizes given to `view` or `reshape` do not multiply to the tensor''s. Take them from the tensor, as in
    `x.view(x.size(0), -1)` or `x.flatten(1)`: the last batch is smaller.'
  - text: Print `x.shape` there, and set the next layer's `in_features`, or the input's size, to fit.
    fix: fix_shape
  example: 'RuntimeError: shape ''[-1, 400]'' is invalid for input of size 179776'

- id: shape.skip_connection
  message: Sizes of tensors must match except in dimension
  errors: [tensor.shape_mismatch]
  unless: $comfyui | $webui
  action: fix_job
  steps:
  - In a U-Net, pad or resize the input to a multiple of 32, or interpolate or crop the upsampled tensor to the
    skip connection's size.
  - 'Otherwise print both shapes: `torch.cat` needs all dimensions equal but the one that it joins.'
  example: 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 24 but got size 25
    for tensor number 1 in the list.'

- id: shape.input_too_small
  message: Kernel size can't be greater than actual input size | Output size is too small
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - The input has shrunk below the kernel. Resize or pad it to a larger size, or remove a pooling layer or stride.
  example: 'RuntimeError: Calculated padded input size per channel: (2 x 2). Kernel size: (3 x 3). Kernel size
    can''t be greater than actual input size'

- id: shape.hidden_state
  message: Expected hidden{|[0]} size
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - Make the hidden state `(layers × directions, batch, hidden)` from this batch's own size, or pass none; check
    `batch_first=True`. `drop_last=True` avoids a smaller last batch.
  example: 'RuntimeError: Expected hidden[0] size (2, 17, 128), got [2, 32, 128]'

- id: shape.no_batch_dimension
  message: expected 4D input (got 3D input) | Expected 4-dimensional input | Expected 3D (unbatched) or 4D (batched)
    input
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - text: The layer wants `(batch, channels, height, width)`. Add a missing dimension with `unsqueeze`, or remove
      an extra one with `squeeze`.
    fix: fix_shape
  example: 'ValueError: expected 4D input (got 3D input)'

- id: shape.empty
  message: for input.numel() == 0 | cannot reshape tensor of 0 elements | {expects|expected} a non-empty {TensorList|list
    of Tensors}
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - The tensor or list is empty, as when a mask or filter keeps nothing. Check `.numel()` or `len()` first, and
    skip that case.
  example: 'RuntimeError: max(): Expected reduction dim to be specified for input.numel() == 0.'

- id: shape.top_k
  message: selected index k out of range
  errors: [tensor.index_out_of_range]
  action: fix_job
  steps:
  - '`topk` asks for more than there are, as top-5 accuracy does with fewer classes. Use `k = min(k, x.size(dim))`.'
  example: 'RuntimeError: selected index k out of range'

- id: shape.broadcast
  message: must match the size of tensor b
  errors: [tensor.shape_mismatch]
  unless: $comfyui | $webui | (512) at non-singleton
  action: fix_job
  steps:
  - 'Print both operands'' `.shape`. If one number is your batch size, take it from the input (`x.size(0)`) or
    pass `drop_last=True`: the last batch is smaller.'
  - If one is a fixed length, as of a position table or a mask, slice it to the input's length, or truncate, pad
    or resize the input.
  - If the dimensions are merely out of line, add one with `unsqueeze`, or reorder with `permute`.
  example: 'RuntimeError: The size of tensor a (32) must match the size of tensor b (17) at non-singleton dimension
    0'

- id: shape.lost_dimension
  message: Dimension out of range (expected to be in range of
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - 'The tensor has fewer dimensions than the call assumes. A bare `squeeze()` drops a batch of one: name the
    dimension, or add it back with `unsqueeze(0)`.'
  example: 'IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 1)'

- id: shape.attention_mask
  message: The shape of the {2D|3D} attn_mask is | expecting key_padding_mask shape of | Expected key_padded_mask.shape
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - The layer takes (length, batch, features) by default. Pass `batch_first=True`; `attn_mask` is (length, length),
    and `key_padding_mask` (batch, length).
  example: 'RuntimeError: The shape of the 2D attn_mask is torch.Size([10, 10]), but should be (32, 32).'

- id: shape.rnn_input
  message: input.size(-1) must be equal to input_size
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - Set the RNN's `input_size` to the number of features in one time step, and shape the input (batch, length,
    features) with `batch_first=True`.
  example: 'RuntimeError: input.size(-1) must be equal to input_size. Expected 10, got 1'

- id: shape.heads
  message: embed_dim must be divisible by num_heads
  action: fix_job
  steps:
  - Choose a number of heads that divides the embedding size, or project the input to such a size with a `Linear`.
  example: 'AssertionError: embed_dim must be divisible by num_heads'

- id: shape.empty_boxes
  message: bounding boxes should have positive height and width | Expected target boxes to be a tensor of shape
  action: fix_job
  steps:
  - Give boxes as (x1, y1, x2, y2), and filter out those of no width or height after augmentation. An image with
    none needs `torch.zeros((0, 4))`.
  example: 'AssertionError: All bounding boxes should have positive height and width.'

- id: device.model_on_cpu
  message: Input type (torch.cuda.~ and weight type (torch.{Float|Half}Tensor)
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - text: The weights are on the CPU. Call `model.to(device)` after every layer has been added or replaced.
    fix: move_to_device
  - 'Hold layers in `nn.ModuleList` or `nn.ModuleDict`, made in `__init__`: those in a plain list are not moved.'
  example: 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the
    same'

- id: device.input_on_cpu
  message: Input type (torch.{Float|Half}Tensor) and weight type (torch.cuda.~
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - text: 'The input is on the CPU. Write `x = x.to(device)`: for a tensor, `.to` returns a copy that you must
      assign.'
    fix: move_to_device
  example: 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the
    same'

- id: device.lengths
  message: should be a 1D CPU int64 tensor
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - Pass `lengths.cpu()` to `pack_padded_sequence`.
  example: 'RuntimeError: ''lengths'' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor'

- id: device.indices
  message: indices should be either on cpu or on the same device
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - Move the index or mask to the indexed tensor's device, as in `x[index.to(x.device)]`, or move that tensor
    to the GPU.
  example: 'RuntimeError: indices should be either on cpu or on the same device as the indexed tensor (cpu)'

- id: device.optimizer_tensors
  message: Tensors of the same index must be on the same device | exp_avg_sqs must have same dtype
  errors: [tensor.device_mismatch, tensor.dtype_mismatch]
  action: fix_job
  steps:
  - The optimizer's state no longer matches the parameters. Move and cast the model first, then build the optimizer
    and load its state.
  - If the model mixes dtypes on purpose, pass `foreach=False` and `fused=False`.
  example: 'RuntimeError: params, grads, exp_avgs, and exp_avg_sqs must have same dtype, device, and layout'

- id: device.mps_operator
  message: not currently implemented for the MPS device
  errors: [tensor.unsupported_backend]
  action: fix_job
  steps:
  - text: 'Let that operator run on the CPU: set this before importing torch. Or upgrade PyTorch.'
    command: export PYTORCH_ENABLE_MPS_FALLBACK=1
  example: 'NotImplementedError: The operator ''aten::_fft_r2c'' is not currently implemented for the MPS device.'

- id: device.generator
  message: device type for generator but found | tensor from a generator of type
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - Remove `torch.set_default_device` or `set_default_tensor_type`, or pass `generator=torch.Generator(device="cuda")`
    for the device that the message expects.
  example: 'RuntimeError: Expected a ''cuda'' device type for generator but found ''cpu'''

- id: device.optimizer_state
  errors: [tensor.device_mismatch]
  when:
  - exp_avg | optim/{adam|adamw|sgd}.py | optimizer.load_state_dict
  is_guess: true
  action: fix_job
  steps:
  - The optimizer's state is on another device. Move the model to the GPU before you build the optimizer and call
    its `load_state_dict`.
  example: |-
    exp_avg.lerp_(grad, 1 - beta1)
    RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!

- id: device.two_gpus
  errors: [tensor.device_mismatch]
  when:
  - cuda:# and cuda:# | is on cuda:#, different from other tensors on cuda:#
  action: fix_job
  steps:
  - Move the tensor to the other operand's GPU, as in `labels.to(logits.device)`, and make new tensors with `device=x.device`,
    never a fixed `cuda:0`.
  - For training under DDP drop `device_map="auto"`, and give each rank its `LOCAL_RANK` device. If the model
    fits one GPU, show it only one with `CUDA_VISIBLE_DEVICES`.
  - Under `DataParallel`, keep constant tensors with `register_buffer`.
  example: 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0
    and cuda:1!'

- id: device.token_ids
  errors: [tensor.device_mismatch]
  when:
  - $generation | tokenizer(
  is_guess: true
  action: fix_job
  steps:
  - 'Move the tokenized inputs to the model: `inputs = tokenizer(..., return_tensors="pt").to(model.device)`.'
  example: |-
    model.generate(**inputs)
    RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!

- id: dtype.double
  errors: [tensor.dtype_mismatch, tensor.unsupported_dtype]
  when:
  - Double | DoubleTensor | float64
  is_guess: true
  action: fix_job
  steps:
  - text: NumPy and pandas give float64, and the model is float32. Cast the data with `.float()`, or `astype(np.float32)`.
    fix: cast_dtype
  - Class labels need `.long()` instead.
  example: 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'

- id: dtype.class_labels
  message: 'expected scalar type Long but found | nll_loss~ not implemented for | to have one of the following
    scalar types: Long | Expected dtype int64 for index | Expected floating point type for target with class probabilities'
  errors: [tensor.dtype_mismatch, tensor.unsupported_dtype]
  action: fix_job
  steps:
  - text: Class labels and indices must be int64. Cast them with `.long()`, and give `CrossEntropyLoss` one index
      for each sample.
    fix: cast_dtype
  example: 'RuntimeError: "nll_loss_forward_reduce_cuda_kernel_2d_index" not implemented for ''Int'''

- id: dtype.float_target
  message: Found dtype Long but expected Float | result type Float can't be cast to the desired output type Long
  errors: [tensor.dtype_mismatch]
  action: fix_job
  steps:
  - text: '`BCELoss`, `BCEWithLogitsLoss` and `MSELoss` want float targets. Cast them with `.float()`.'
    fix: cast_dtype
  example: 'RuntimeError: result type Float can''t be cast to the desired output type Long'

- id: dtype.bytes
  errors: [tensor.dtype_mismatch]
  when:
  - ByteTensor | unsigned char | found Byte
  action: fix_job
  steps:
  - The image is still 8-bit. Convert it with `ToTensor()`, or `.float() / 255`.
  example: 'RuntimeError: Input type (torch.cuda.ByteTensor) and weight type (torch.cuda.FloatTensor) should be
    the same'

- id: dtype.half
  errors: [tensor.dtype_mismatch]
  when:
  - Half | HalfTensor | BFloat16 | float16 | CUDABFloat16Type
  is_guess: true
  action: fix_job
  steps:
  - text: Part of the model or input is 16-bit, and part is not. Cast the input to the weights' dtype, as in `x.to(model.dtype)`,
      and load every part with the same `torch_dtype`.
    fix: cast_dtype
  - Or run the forward pass under `torch.autocast("cuda", dtype=...)`.
  example: 'RuntimeError: expected scalar type Half but found Float'

- id: dtype.half_on_cpu
  message: '{addmm_impl_cpu_|LayerNormKernelImpl|slow_conv2d_cpu|~_cpu|~_cpu_} not implemented for Half'
  errors: [tensor.unsupported_dtype]
  action: fix_job
  steps:
  - float16 is being run on the CPU. Move the model to the GPU, and check `torch.cuda.is_available()`; or load
    it in float32, without `.half()`.
  example: 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''

- id: dtype.bfloat16_to_numpy
  message: unsupported ScalarType BFloat16
  errors: [tensor.unsupported_dtype]
  action: fix_job
  steps:
  - 'NumPy has no bfloat16. Cast first: `tensor.float().cpu().numpy()`.'
  example: 'TypeError: Got unsupported ScalarType BFloat16'

- id: dtype.bfloat16_operator
  message: not implemented for BFloat16
  errors: [tensor.unsupported_dtype]
  action: fix_job
  steps:
  - 'Cast to float32 for this one operation with `.float()`, or upgrade PyTorch: newer releases have bfloat16
    for more operators.'
  - 'If it is the gradient scaler that fails, drop it: bfloat16 needs none.'
  example: 'RuntimeError: "triu_tril_cuda_template" not implemented for ''BFloat16'''

- id: dtype.mask_value
  message: cannot be converted to type {at::|c10::}Half without overflow
  action: fix_job
  steps:
  - The constant is too large for float16. Fill masks with `torch.finfo(x.dtype).min` in place of -1e9.
  example: 'RuntimeError: value cannot be converted to type at::Half without overflow'

- id: dtype.float8
  message: not implemented for Float8_~ | Promotion for Float8 Types is not supported | Trying to convert Float8_~
    to the MPS
  errors: [tensor.unsupported_dtype]
  action: fix_job
  steps:
  - FP8 is only a storage format for most operations. Cast to bfloat16 or float16 first, or load a 16-bit or GGUF
    version of the model (`weight_dtype` default in ComfyUI).
  example: 'RuntimeError: "mul_cuda" not implemented for ''Float8_e4m3fn'''

- id: amp.half_weights
  message: Attempting to unscale FP16 gradients
  errors: [training.amp_scaler]
  action: fix_job
  steps:
  - The trained weights must be float32. Load the model without `torch_dtype=float16` or `.half()`; with LoRA,
    cast only the trainable parameters with `p.data = p.data.float()`.
  - Or train in bf16, which needs no scaler.
  example: 'ValueError: Attempting to unscale FP16 gradients.'

- id: amp.bce
  message: are unsafe to autocast
  errors: [training.amp_scaler]
  action: fix_job
  steps:
  - Use `BCEWithLogitsLoss`, and remove the sigmoid before it.
  example: 'RuntimeError: torch.nn.functional.binary_cross_entropy and torch.nn.BCELoss are unsafe to autocast.'

- id: amp.no_gradients
  message: No inf checks were recorded
  errors: [training.amp_scaler]
  action: fix_job
  steps:
  - None of the optimizer's parameters has a gradient. Build it from the model that you train, with `requires_grad`
    on, and call `scaler.scale(loss).backward()` before `scaler.step`.
  example: 'AssertionError: No inf checks were recorded for this optimizer.'

- id: amp.unscale_twice
  message: has already been called {on this optimizer |}since the last update()
  errors: [training.amp_scaler]
  action: fix_job
  steps:
  - Call `unscale_` and `scaler.step` once for each optimizer step, then `scaler.update()`; with gradient accumulation,
    only on the last micro-batch.
  example: 'RuntimeError: unscale_() has already been called on this optimizer since the last update().'

- id: nan.half
  errors: [training.nan_loss, none]
  when:
  - $error.training.nan_loss | loss{|:|=} nan | grad_norm{|:|=} nan
  - fp16 | float16 | .half()
  action: fix_job
  steps:
  - float16 overflows. Train in bf16 or float32; if you must keep fp16, use autocast with a `GradScaler` and float32
    weights.
  - Lower the learning rate, add warm-up, and clip gradients.
  - Check for inputs that are NaN, and for batches whose labels are all ignored.
  example: |-
    fp16=True
    {'loss': nan, 'grad_norm': nan, 'epoch': 0.1}

- id: nan.in_a_function
  message: Function {Sqrt|Log|Pow|Div|Acos|Norm|Std|LinalgVectorNorm}Backward{|0|1} returned nan
  errors: [training.nan_loss]
  action: fix_job
  steps:
  - That function has no finite gradient at zero or at the edge of its range. Add a small epsilon or `clamp` its
    input, as in `torch.sqrt(x + 1e-8)`.
  example: 'RuntimeError: Function ''SqrtBackward0'' returned nan values in its 0th output.'

- id: nan.in_the_log
  errors: [training.nan_loss, none]
  when:
  - $error.training.nan_loss | loss{|:|=} {nan|inf} | grad_norm{|:|=} nan
  action: fix_job
  steps:
  - Lower the learning rate, add warm-up, and clip gradients with `clip_grad_norm_`; resume from a checkpoint
    from before the NaN.
  - Check inputs and targets with `torch.isfinite`, and for batches whose labels are all ignored. `torch.autograd.set_detect_anomaly(True)`
    finds the first bad operation.
  - Use bfloat16 or float32 in place of float16, losses that take logits, and an epsilon in `log`, `sqrt` and
    divisions.
  example: |-
    step 100 loss 2.1
    step 200 loss nan
    step 300 loss nan

- id: nan.distribution
  message: to satisfy the constraint * but found invalid values
  errors: [sampling.invalid_probabilities]
  action: fix_job
  steps:
  - The network's output is NaN or out of range. Lower the learning rate, clip gradients, and check observations,
    rewards and advantages with `torch.isfinite`.
  - Keep a scale positive with `softplus` or a clamped log, and give `Categorical` its `logits=`.
  example: 'ValueError: Expected parameter loc (Tensor of shape (64, 6)) of distribution Normal to satisfy the
    constraint Real(), but found invalid values'

- id: autograd.two_optimizers
  errors: [autograd.inplace_modification]
  when:
  - discriminator | generator | GAN | critic | actor | retain_graph=True) | opt_{d|g} | optimizer{_|}{D|G}
  is_guess: true
  action: fix_job
  steps:
  - An `optimizer.step()` changed weights that a later backward pass needs. Run every `backward()` before any
    step, or recompute the forward pass after the step.
  - Detach what the other network made, as in `D(fake.detach())`, and drop `retain_graph`.
  example: |-
    d_loss.backward(retain_graph=True); opt_d.step(); g_loss.backward()
    RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation

- id: autograd.ddp_buffers
  errors: [autograd.inplace_modification]
  when:
  - $ddp
  - BatchNorm~ | twice | two {forward|views}
  is_guess: true
  action: fix_job
  steps:
  - DDP rewrites batch norm's buffers at each forward pass. With two passes before one backward, pass `broadcast_buffers=False`
    or use `SyncBatchNorm`.
  example: |-
    DDP, with two forward passes
    RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation

- id: autograd.leaf_update
  message: leaf Variable that requires grad is being used in an in-place operation
  errors: [autograd.inplace_modification]
  action: fix_job
  steps:
  - Change parameters under `with torch.no_grad():`, or work on a `.clone()`.
  example: 'RuntimeError: a leaf Variable that requires grad is being used in an in-place operation.'

- id: autograd.inference_tensor
  message: Inference tensors cannot be saved for backward | Inplace update to inference tensor
  errors: [autograd.not_differentiable]
  action: fix_job
  steps:
  - Make those tensors under `torch.no_grad()` rather than `torch.inference_mode()`, or `.clone()` them outside
    it.
  example: 'RuntimeError: Inference tensors cannot be saved for backward.'

- id: autograd.rnn_in_eval
  message: RNN backward can only be called in training mode
  errors: [autograd.not_differentiable]
  action: fix_job
  steps:
  - text: Call `model.train()` before the forward pass, also after each validation. For gradients in eval mode,
      use `torch.backends.cudnn.flags(enabled=False)`.
    fix: disable_cudnn
  example: 'RuntimeError: cudnn RNN backward can only be called in training mode'

- id: autograd.double_backward
  message: derivative for aten::_scaled_dot_product~ is not implemented
  errors: [autograd.not_differentiable]
  action: fix_job
  steps:
  - Fused attention has no second derivative. Run the forward pass under `sdpa_kernel(SDPBackend.MATH)`, or with
    `attn_implementation="eager"`.
  example: 'RuntimeError: derivative for aten::_scaled_dot_product_efficient_attention_backward is not implemented'

- id: autograd.deep_copy
  message: support the deepcopy protocol
  errors: [autograd.non_leaf]
  action: fix_job
  steps:
  - The model keeps a computed tensor as an attribute, as old `weight_norm` does. Store it with `.detach()`, or
    build a new model and load the `state_dict`.
  example: 'RuntimeError: Only Tensors created explicitly by the user (graph leaves) support the deepcopy protocol
    at the moment'

- id: workers.killed
  message: 'is killed by signal: Killed'
  errors: [dataloader.worker_died]
  action: fix_job
  steps:
  - text: The host ran out of RAM. Lower `num_workers` and `prefetch_factor`, or give the job more RAM (`--mem`
      in Slurm).
    fix: dataloader_workers
  - If memory grows through the epoch, keep the data set's index in NumPy arrays, not Python lists, which each
    worker ends up copying.
  example: 'RuntimeError: DataLoader worker (pid 99121) is killed by signal: Killed.'

- id: workers.spawned
  errors: [dataloader.worker_died, system.broken_pipe]
  when:
  - $windows | $mac
  is_guess: true
  action: fix_job
  steps:
  - Put the code that starts training under `if __name__ == "__main__":`, and define the data set in a file that
    can be imported.
  - text: Or set `num_workers=0`, which also shows any real exception.
    fix: dataloader_workers
  example: |-
    File "C:\work\train.py", line 3
    RuntimeError: DataLoader worker (pid(s) 1, 2) exited unexpectedly

- id: workers.hdf5
  message: h5py objects cannot be pickled | cannot pickle Environment object
  errors: [dataloader]
  action: fix_job
  steps:
  - Open the file in each worker, on the first `__getitem__` or in `worker_init_fn`, not in `__init__`.
  example: 'TypeError: h5py objects cannot be pickled'

- id: workers.none_sample
  message: found <class NoneType>
  errors: [dataloader.collate]
  action: fix_job
  steps:
  - '`__getitem__` returned None. Return a value on every path, or filter such samples out in a `collate_fn`.'
  example: 'TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found
    <class ''NoneType''>'

- id: workers.bad_image
  message: image file is truncated | cannot identify image file | !_src.empty() in function | broken data stream
    when reading image
  action: fix_job
  steps:
  - One file is damaged, missing or not an image. Log its path in `__getitem__`, and remove, skip or download
    it again.
  - For truncated files, `ImageFile.LOAD_TRUNCATED_IMAGES = True` reads what is there.
  example: 'OSError: image file is truncated (12 bytes not processed)'

- id: workers.too_many
  errors: [none]
  when:
  - 'This DataLoader will create # worker processes in total'
  - slow | freez{e|es} | hang{|s} | stuck
  unless: completed | finished
  action: fix_job
  steps:
  - text: Lower `num_workers` to the CPUs that the job has, or ask for more with `--cpus-per-task`.
    fix: dataloader_workers
  example: 'UserWarning: This DataLoader will create 16 worker processes in total. Be aware that excessive worker
    creation might get DataLoader running slow or even freeze'

- id: workers.starved_gpu
  errors: [none]
  when:
  - GPU {util|utilization|utilisation|usage} * {low|0%|drops|jumps|swings} | low GPU {util|utilization|utilisation|usage}
    | GPU {is|sits} {mostly |}idle
  unless: $vllm | $sglang | $llama_cpp
  action: fix_job
  steps:
  - The GPU waits for data. Raise `num_workers`, set `pin_memory=True` and `persistent_workers=True`, and keep
    the data on a local disk.
  - Check that the model is on the GPU, and find the wait with `torch.profiler`.
  example: Training is slow, and GPU utilization is low.

- id: silent.broadcast_loss
  errors: [none]
  when:
  - incorrect results due to broadcasting
  action: fix_job
  steps:
  - 'The loss compares every output with every target. Give both the same shape: `output.squeeze(1)` or `target.unsqueeze(1)`.'
  example: |-
    UserWarning: Using a target size (torch.Size([64])) that is different to the input size (torch.Size([64, 1])). This will likely lead to incorrect results due to broadcasting.
    epoch 1 loss 12.1

- id: silent.not_learning
  errors: [none]
  when:
  - '{not|isn''t|doesn''t|won''t} {learning|learn|converging|converge} | loss {stays|is stuck|is constant|is flat}
    | loss {is not|isn''t|does not|doesn''t|never} {decreas|go down|going down|chang}{e|es|ing|}'
  action: fix_job
  steps:
  - Try to overfit one batch. Check that each step calls `zero_grad()`, `backward()` and `step()`, and that the
    optimizer holds this model's parameters and they get gradients.
  - Give `CrossEntropyLoss` raw logits with no softmax, normalise the inputs, and try a learning rate ten times
    lower and higher.
  example: The loss stays at 2.3026 and the model is not learning.

- id: silent.varying_outputs
  errors: [none]
  when:
  - different {predictions|results|outputs} {each|every|on each|between} | results are not {reproducible|deterministic}
  action: fix_job
  steps:
  - For inference call `model.eval()`, which stops dropout and fixes batch norm; when generating, pass `do_sample=False`.
  - To repeat a run, seed `torch`, NumPy and `random`, and call `torch.use_deterministic_algorithms(True)`.
  example: The model gives different predictions each time for the same image.

- id: checkpoint.whole_model
  message: Expected state_dict to be dict-like
  action: fix_job
  steps:
  - The file holds a whole model. Use it as it is, or pass its `.state_dict()` to `load_state_dict`.
  example: 'TypeError: Expected state_dict to be dict-like, got <class ''__main__.Net''>.'

- id: other.python_exception
  errors: [other.unclassified]
  when:
  - '{Key|Value|Type|Index|Assertion|Runtime|Name|ZeroDivision|NotImplemented|UnboundLocal|Recursion|UnicodeDecode|JSONDecode|Validation}Error
    | StopIteration | Traceback (most recent call last)'
  action: fix_job
  steps:
  - Go to the last frame in your own code, and check the values, shapes and keys that it passes on against what
    the message asks for.
  - If it fails inside a library and began after an install, go back to the versions that the project pins; `pip
    check` shows conflicts.
  example: 'KeyError: ''labels'''
