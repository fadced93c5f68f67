fixes:
- id: fix_labels_or_indices
  title: Keep labels and indices in range
  explanation: Class labels must lie in 0 to classes - 1, and token ids below the embedding's size.
- id: move_to_device
  title: Put the model and tensors on the same device
  explanation: Use `.to(device)` and keep its result; register layers and buffers so that they move with the model.
- id: cast_dtype
  title: Cast to the expected dtype
  explanation: Convert with `.float()`, `.long()` or `.to(dtype)` so that both sides agree.
- id: fix_shape
  title: Correct the tensor or layer shape
  explanation: Reshape, add or drop a dimension, or set the layer's size to what it receives.
- id: remove_inplace
  title: Replace the in-place operation
  explanation: 'Autograd needs the old value: write `x = x + y`, pass `inplace=False` or clone first.'
- id: fix_autograd_graph
  title: Repair the autograd graph
  explanation: Keep the loss connected to the parameters, and detach state that is carried between steps.
- id: map_location
  title: Load with map_location
  explanation: '`torch.load(path, map_location=...)` puts saved tensors on a device that this machine has.'
- id: other_code_change
  title: Change the code in another way
  explanation: A change that fits no other type; the linked post has the detail.
