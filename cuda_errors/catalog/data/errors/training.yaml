errors:
- id: training.nan_loss
  title: The loss or gradients became NaN
  role: symptom
  explanation: A value overflowed or was undefined, and NaN has spread through the model.
  causes:
  - The learning rate is too high.
  - '`log`, `sqrt` or a division meets zero, or the data hold NaN.'
  - float16 overflows.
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
  usual_fixes: [cast_dtype, other_code_change]
  messages:
    probability tensor contains either inf, nan or element < 0:
    - invalid multinomial distribution
    Expected parameter * to satisfy the constraint: []
  examples:
  - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
  counter_examples:
  - The probability tensor sums to one.

- id: training.recomputation_differs
  title: Checkpointed code ran differently the second time
  explanation: Activation checkpointing runs the forward pass again, and got other tensors.
  causes:
  - A KV cache, random control flow or changed state inside the checkpointed part.
  messages:
    Recomputed values for the following tensors have different metadata:
    - A different number of tensors was saved during the original forward
  former_signatures:
    '51d7def62d3de9bc': "Recomputed values for the following tensors have different metadata"
  examples:
  - 'torch.utils.checkpoint.CheckpointError: torch.utils.checkpoint: Recomputed values for the following tensors have
    different metadata than during the forward pass.'
  counter_examples:
  - The values are recomputed.

- id: training.scheduler_state
  title: The learning-rate scheduler is out of step
  explanation: The scheduler was stepped past its end, or resumed without its optimizer's state.
  causes:
  - A wrong `total_steps`, or `last_epoch` with a new optimizer.
  messages:
    'Tried to step # times. The specified number of total steps': []
    param initial_lr is not specified: []
  former_signatures:
    'ac56c41787df41c5': "Tried to step # times. The specified number of total steps"
  examples:
  - 'ValueError: Tried to step 101 times. The specified number of total steps is 100'
  counter_examples:
  - scheduler.step()
