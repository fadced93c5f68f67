errors:
- id: tensor.index_out_of_range
  title: An index or label is out of range
  explanation: An index, token id or class label is outside the table that it points into. On a GPU the same fault
    is a device-side assert.
  causes:
  - Labels start at 1, or the last layer has too few outputs.
  - Tokens were added without resizing the embedding, or the sequence is longer than the position table.
  usual_fixes: [fix_labels_or_indices, fix_shape]
  messages:
    index out of range in self:
    - 'index out of range: Tried to access index'
    - index out of range at ~THTensor~
    'Target # is out of bounds':
    - Assertion cur_target >= 0 && cur_target < n_classes
    'index # is out of bounds for dimension':
    - 'index # is out of range for dimension'
    Class values must be smaller than num_classes:
    - Class values must be {smaller than num_classes|non-negative}
    selected index k out of range: []
  examples:
  - 'IndexError: index out of range in self'
  - 'IndexError: Target 10 is out of bounds.'
  counter_examples:
  - 'IndexError: list index out of range'

- id: tensor.not_contiguous
  title: The tensor's memory layout does not fit
  explanation: The operation needs elements laid out in order, and this tensor is a transposed, sliced or flipped
    view.
  causes:
  - '`view` after `permute` or `transpose`.'
  - A NumPy array reversed with `[::-1]`.
  usual_fixes: [other_code_change, fix_shape]
  messages:
    view size is not compatible with input tensor's size and stride:
    - input is not contiguous
    At least one stride in the given numpy array is negative:
    - strides of a given numpy array are negative
  broad:
  - '{must be|is not|to be} contiguous'
  examples:
  - 'RuntimeError: view size is not compatible with input tensor''s size and stride'
  counter_examples:
  - x = x.contiguous()

- id: tensor.not_a_scalar
  title: A tensor was used as a single value
  explanation: Python needed one number or truth value and got a tensor with several elements.
  causes:
  - A tensor in an `if`, or `.item()` on a batch.
  - A loss class was called with tensors, as in `nn.CrossEntropyLoss(out, y)`, rather than an instance of it.
  - '`torch.tensor` was given a list of tensors.'
  usual_fixes: [other_code_change, fix_shape]
  messages:
    Boolean value of Tensor with more than one value is ambiguous:
    - bool value of {Tensor|Variable objects} * is ambiguous
    only one element tensors can be converted to Python scalars:
    - 'Tensor with # elements cannot be converted to Scalar'
    only integer tensors of a single element can be converted to an index: []
    invalid index of a 0-dim tensor: []
    iteration over a 0-d tensor:
    - len() of a 0-d tensor
  examples:
  - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'
  counter_examples:
  - value = loss.item()

- id: tensor.wrong_argument
  title: A torch function got the wrong kind of argument
  explanation: The function wanted a tensor, or certain kinds of argument, and got something else.
  causes:
  - A layer such as an LSTM, or a model, returns a tuple or an output object.
  - A NumPy array, list or PIL image was not converted.
  - A size is a float because of `/`.
  usual_fixes: [other_code_change, cast_dtype]
  messages:
    received an invalid combination of arguments: []
    argument * must be Tensor, not <name>: []
    'expected Tensor as element # in argument': []
    cannot assign * as parameter:
    - cannot assign * as {parameter|child module|buffer}
    expected np.ndarray (got: []
    pic should be PIL Image or ndarray:
    - img should be PIL Image
    - pic should be Tensor or ndarray
  examples:
  - 'TypeError: linear(): argument ''input'' (position 1) must be Tensor, not tuple'
  counter_examples:
  - The argument must be a tensor in this API.

- id: tensor.linalg_failed
  title: A matrix factorisation failed
  explanation: The matrix is singular, not positive definite or too ill-conditioned for the routine.
  causes:
  - NaN or infinity in the matrix.
  - Rounding in float32 or half precision.
  usual_fixes: [cast_dtype, other_code_change]
  messages:
    the input is not positive-definite:
    - is zero, singular U
    - 'leading minor of order # is not positive{-| }definite'
    input matrix is singular: []
    The algorithm failed to converge because the input matrix is ill-conditioned: []
  examples:
  - 'torch._C._LinAlgError: linalg.cholesky: The factorization could not be completed because the input is not
    positive-definite'
  counter_examples:
  - A covariance matrix is positive definite.

- id: tensor.too_large
  title: The tensor is too large for 32-bit indexing
  explanation: The kernel indexes with 32-bit integers, and the tensor has more than about two billion elements.
  causes:
  - A very large batch, image or volume.
  usual_fixes: [reduce_batch_size, reduce_model_or_input, upgrade_pytorch]
  messages:
    must fit into 32-bit index math:
    - canUse32BitIndexMath
    - tensors with {more|less} than INT_MAX elements
  examples:
  - 'RuntimeError: input tensor must fit into 32-bit index math'
  counter_examples:
  - The index is a 32-bit integer.
