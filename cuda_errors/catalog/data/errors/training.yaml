errors:
- id: training.nan_loss
  title: The loss or gradients became NaN
  role: symptom
  explanation: A value overflowed or was undefined, and NaN has spread through the model.
  causes:
  - The learning rate is too high.
  - '`log`, `sqrt` or a division meets zero, or the data hold NaN.'
  - float16 overflows.
  first_steps:
  - Check inputs and targets with `torch.isfinite`, and find the first bad operation with `torch.autograd.set_detect_anomaly(True)`.
  - Lower the learning rate and clip gradients.
  - Use the loss that takes logits, and bfloat16 or float32 in place of float16.
  usual_fixes: [other_code_change, cast_dtype, mixed_precision]
  messages:
    Function ~ returned nan values in its ~ output: []
    The total norm * is non-finite: []
  paraphrases:
    loss is NaN:
    - loss {is|becomes|became|goes to|went to|turns|turns to|turns into|gets|was|is always|suddenly becomes|returns|going
      to|becoming} NaN
    - NaN {loss|losses|gradients|gradient|grads}
    - NaN{|s} {in|for|as} {the |my |}{loss|gradients}
    - gradients {are|become|became} NaN
  examples:
  - 'RuntimeError: Function ''LogBackward0'' returned nan values in its 0th output.'
  - The loss becomes NaN after ten steps.
  counter_examples:
  - There is no NaN loss in this run.

- id: training.amp_scaler
  title: Mixed precision is set up wrongly
  explanation: The gradient scaler or autocast was used in a way that it does not support.
  causes:
  - The trainable weights are float16; the scaler needs them in float32.
  - The optimiser's parameters received no gradients.
  - '`BCELoss` runs under autocast, or the gradients overflow at every scale.'
  first_steps:
  - Keep trainable parameters in float32 and let autocast cast; with bfloat16 use no scaler.
  - Call `scaler.scale(loss).backward()`, `scaler.step(optimizer)` and `scaler.update()` in that order.
  - Use `BCEWithLogitsLoss`.
  usual_fixes: [cast_dtype, mixed_precision, other_code_change]
  messages:
    Attempting to unscale FP16 gradients: []
    No inf checks were recorded: []
    unscale_() has already been called on this optimizer: []
    are unsafe to autocast: []
    Current loss scale already at minimum: []
    step() has already been called since the last update(): []
  examples:
  - 'ValueError: Attempting to unscale FP16 gradients.'
  counter_examples:
  - scaler.unscale_(optimizer)

- id: training.loss_input_range
  title: BCE got values outside 0 to 1
  explanation: Binary cross-entropy needs probabilities, and got other numbers or NaN.
  causes:
  - The model has no final sigmoid, the targets are 0 and 255, or the output is NaN.
  first_steps:
  - Use `BCEWithLogitsLoss` on raw outputs, and check the targets' range.
  usual_fixes: [other_code_change, fix_labels_or_indices]
  messages:
    all elements of input should be between 0 and 1:
    - all elements of {input|target} should be between 0 and 1
    - input value should be between 0
  examples:
  - 'RuntimeError: all elements of input should be between 0 and 1'
  counter_examples:
  - Probabilities lie between 0 and 1.

- id: training.empty_parameters
  title: The optimiser got no parameters
  explanation: The list given to the optimiser is empty.
  causes:
  - Layers are kept in a plain list, or `__init__` is misspelt.
  - The generator of parameters was already used up.
  first_steps:
  - Print `list(model.named_parameters())`; hold layers in `nn.ModuleList` and tensors in `nn.Parameter`.
  usual_fixes: [other_code_change]
  messages:
    optimizer got an empty parameter list: []
  examples:
  - 'ValueError: optimizer got an empty parameter list'
  counter_examples:
  - optimizer = Adam(model.parameters())

- id: training.module_definition
  title: The module is defined wrongly
  explanation: An `nn.Module` lacks its `forward` or its base class's set-up.
  causes:
  - '`super().__init__()` is missing.'
  - '`forward` is misspelt or indented wrongly, or a `ModuleList` is called like a layer.'
  first_steps:
  - Call `super().__init__()` first, and check the name and indentation of `forward`.
  usual_fixes: [other_code_change]
  messages:
    cannot assign module before Module.__init__() call:
    - cannot assign {module|parameters|buffer} before Module.__init__() call
    is missing the required forward function: []
  examples:
  - 'AttributeError: cannot assign module before Module.__init__() call'
  counter_examples:
  - super().__init__()

- id: training.nondeterministic
  title: No deterministic implementation
  explanation: Deterministic algorithms are required, and this operation has none or needs a setting.
  causes:
  - '`torch.use_deterministic_algorithms(True)`, which some trainers set.'
  first_steps:
  - For cuBLAS set `CUBLAS_WORKSPACE_CONFIG=:4096:8` before the process starts.
  - Otherwise pass `warn_only=True`, or run that operation on the CPU.
  usual_fixes: [other_code_change]
  messages:
    does not have a deterministic implementation: []
    this operation is not deterministic because it uses CuBLAS: []
  examples:
  - 'RuntimeError: cumsum_cuda_kernel does not have a deterministic implementation'
  counter_examples:
  - torch.use_deterministic_algorithms(True)

- id: sampling.invalid_probabilities
  title: Sampling got invalid probabilities
  explanation: The model's output holds NaN, infinity or negative values where a distribution was needed.
  causes:
  - float16 overflowed, or training diverged.
  - The temperature is zero, or every choice is masked.
  first_steps:
  - Check the logits with `torch.isfinite`, and try bfloat16 or float32.
  - Use a temperature above zero, or greedy decoding.
  usual_fixes: [cast_dtype, other_code_change]
  messages:
    probability tensor contains either inf, nan or element < 0:
    - invalid multinomial distribution
    Expected parameter * to satisfy the constraint: []
  examples:
  - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
  counter_examples:
  - The probability tensor sums to one.
