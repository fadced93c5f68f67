errors:
- id: autograd.no_grad_fn
  title: The loss is not connected to any parameter
  explanation: '`backward()` was called on a tensor that has no graph behind it, so there is nothing to differentiate.'
  causes:
  - The graph was cut by `.detach()`, `.item()`, NumPy, `argmax` or wrapping in `torch.tensor(...)`.
  - The forward pass ran under `no_grad` or `inference_mode`.
  - Every parameter is frozen.
  usual_fixes: [fix_autograd_graph, other_code_change]
  messages:
    'element # of tensors does not require grad and does not have a grad_fn':
    - does not require grad and does not have a grad_fn
    - 'element # of {tensors|variables} does not require grad'
    - there are no graph nodes that require computing gradients
    - does not have a grad_fn
    - 'element # of {tensor|tensors} {doesnt|do not|does not} {require|requires} {grad|gradient}'
    One of the differentiated Tensors does not require grad: []
    No gradients provided for any variable: []
  paraphrases:
    'element # of tensors does not require grad and does not have a grad_fn':
    - '{complains|complaining|error|says|fails} * {does not|doesnt} {require grad|have a grad_fn}'
    - '{loss|tensor} has no grad_fn'
    - no grad_fn error
    - '{does not|doesnt} {require grad|have a grad_fn} error'
    - '{error|errors|says|saying|complains} * has no grad_fn'
  examples:
  - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'
  counter_examples:
  - tensor(0.5, grad_fn=<MeanBackward0>)

- id: autograd.inplace_modification
  title: A tensor needed for backward was changed in place
  explanation: Autograd saved a tensor for the backward pass, and it was overwritten before that pass ran.
  causes:
  - '`+=`, slice assignment, a method ending in `_`, or `inplace=True`.'
  - '`optimizer.step()` ran between a forward pass and its backward, as often in GANs.'
  - '`retain_graph=True` keeps a graph from before the last step.'
  usual_fixes: [remove_inplace, fix_autograd_graph, other_code_change]
  messages:
    one of the variables needed for gradient computation has been modified by an inplace operation:
    - variables needed for gradient computation has been modified
    - modified by an {inplace|in-place|in place} {operation|op}
    - one of the variables needed for gradient computation
    - 'is at version #; expected version # instead'
    a leaf Variable that requires grad is being used in an in-place operation:
    - leaf Variable that requires grad {is being|has been|was} used in an {in-place|inplace}
    is a view and is being modified inplace:
    - is a view and its base or another view of its base has been modified inplace
    - view was created in no_grad mode and is being modified inplace
    leaf variable has been moved into the graph interior: []
  paraphrases:
    one of the variables needed for gradient computation has been modified by an inplace operation:
    - '{inplace|in-place|in place} {operation |modification |op |}{error|errors|runtimeerror}'
    - '{complains|complaining|error|says} * modified {inplace|in-place|in place}'
    - '{complains|complaining|error} about {an |}{inplace|in-place}'
    - needed for {the |}gradient * {changed|modified|overwritten} {inplace|in-place|in place}
  examples:
  - 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation:
    [torch.FloatTensor [4, 1]] is at version 2'
  counter_examples:
  - nn.ReLU(inplace=True)

- id: autograd.backward_twice
  title: Backward ran through a freed graph
  explanation: '`backward()` frees the graph as it goes, and a later backward pass reached a part that was already
    freed.'
  causes:
  - A hidden state or running total carries the graph from one step into the next.
  - A tensor computed once, outside the loop, is used in every step.
  - Two losses share a forward pass and each calls `backward()`.
  usual_fixes: [fix_autograd_graph, detach_or_free_tensors]
  messages:
    Trying to backward through the graph a second time:
    - backward through the graph {a |the |}second time
    - buffers have already been freed
    - Saved intermediate {results|values of the graph} {have already been|are} freed
    - Trying to backward through the graph
    - backward through {the |}graph {a |the |for the |for a |}2nd time
  paraphrases:
    Trying to backward through the graph a second time:
    - '{complains|complaining|error|says} * {backward|backwarding|backpropagating} * {twice|second time}'
    - backward{|()} {twice|a second time} {error|fails}
    - backward through the graph twice
    - trying to backward a second time
    - '{telling|tells|asking|asks} me to {specify|set|use|pass} retain_graph'
    - retain_graph{|=True} error
  examples:
  - 'RuntimeError: Trying to backward through the graph a second time, but the buffers have already been freed.'
  - Step two asks me to set retain_graph.
  counter_examples:
  - loss.backward(retain_graph=True)

- id: autograd.non_scalar_output
  title: Backward on more than one value
  explanation: '`backward()` with no argument needs a single number.'
  causes:
  - The loss has `reduction="none"`, or DataParallel returned one loss a GPU.
  usual_fixes: [other_code_change]
  messages:
    grad can be implicitly created only for scalar outputs: []
  examples:
  - 'RuntimeError: grad can be implicitly created only for scalar outputs'
  counter_examples:
  - The output is a scalar.

- id: autograd.unused_input
  title: An input is not in the graph
  explanation: '`autograd.grad` was asked for a gradient with respect to a tensor that the output does not depend
    on.'
  causes:
  - The tensor was sliced, moved or copied after the forward pass, which makes a new one.
  usual_fixes: [fix_autograd_graph]
  messages:
    appears to not have been used in the graph: []
  examples:
  - 'RuntimeError: One of the differentiated Tensors appears to not have been used in the graph.'
  counter_examples:
  - The tensor is used in the graph.

- id: autograd.non_leaf
  title: The tensor is not a leaf
  explanation: Only a tensor made directly, not the result of an operation, can be optimised, deep-copied or have
    its flag changed.
  causes:
  - '`.to(device)` or arithmetic was applied after `requires_grad=True`.'
  usual_fixes: [fix_autograd_graph]
  messages:
    can't optimize a non-leaf Tensor: []
    you can only change requires_grad flags of leaf variables: []
    Only Tensors created explicitly by the user (graph leaves) support the deepcopy protocol: []
  examples:
  - 'ValueError: can''t optimize a non-leaf Tensor'
  counter_examples: [x.is_leaf]

- id: autograd.not_differentiable
  title: The operation has no gradient here
  explanation: Autograd has no derivative for this operation, type or mode.
  causes:
  - An integer tensor was asked for gradients.
  - A second derivative through a fused kernel, or a cuDNN RNN in eval mode.
  - The tensor was made under `inference_mode`.
  usual_fixes: [other_code_change, cast_dtype, disable_cudnn]
  messages:
    derivative for ~ is not implemented: []
    Only Tensors of floating point and complex dtype can require gradients:
    - Only Tensors of floating point {and complex |}dtype can require gradients
    cudnn RNN backward can only be called in training mode: []
    Inference tensors cannot be saved for backward:
    - Inplace update to inference tensor outside InferenceMode
  examples:
  - 'RuntimeError: cudnn RNN backward can only be called in training mode'
  counter_examples:
  - The derivative is implemented by hand.

- id: autograd.after_fork
  title: Autograd in a forked process
  explanation: The parent had run a backward pass, and autograd's threads do not survive a fork.
  causes:
  - Training in the parent, then in forked children.
  messages:
    Unable to handle autograd's threading in combination with fork: []
  former_signatures:
    '2ae6d39232614185': "Unable to handle autograd's threading in combination with fork"
  examples:
  - 'RuntimeError: Unable to handle autograd''s threading in combination with fork-based multiprocessing.'
  counter_examples:
  - Autograd uses threads.
