errors:
- id: tensor.shape_mismatch
  title: Tensor shapes do not fit
  explanation: An operation got tensors whose sizes, dimensions or channels do not fit each other or the layer.
  causes:
  - A linear layer's `in_features` differs from the flattened size before it.
  - The batch or channel dimension is missing or in the wrong place; convolutions want (N, C, H, W).
  - Output and target shapes differ; cross-entropy wants (N, C) scores and (N) labels.
  - A `view` has a fixed batch size, or samples differ in size.
  usual_fixes: [fix_shape, other_code_change]
  messages:
    mat1 and mat2 shapes cannot be multiplied:
    - 'size mismatch, m1:'
    - mat1 dim 1 must match mat2 dim 0
    - shapes cannot be multiplied
    - mat1 and mat2 shapes
    - mat1 and mat2 {cannot|can't} be multiplied
    The size of tensor a (#) must match the size of tensor b:
    - size of tensor a * must match the size of tensor b
    - size of tensor a must match
    - must match the size of tensor
    - The size of tensor a (#)
    - must match the size of a tensor
    The expanded size of the tensor * must match the existing size: []
    Sizes of tensors must match except in dimension:
    - Sizes of tensors must match
    stack expects each tensor to be equal size: []
    shape * is invalid for input of size:
    - 'is invalid for input {of size|with # elements}'
    - shape is invalid for input
    'expected input to have # channels, but got # channels instead':
    - 'to have # channels, but got # channels'
    - Given {groups=#|transposed=#}, weight{| of size}
    - 'but got # channels instead'
    'Expected #-dimensional input for #-dimensional weight':
    - 'Expected #D (unbatched) or #D (batched) input to'
    - 'dimensional input for #-dimensional weight'
    'expected #D input (got #D input)':
    - 'expected #D or #D input (got'
    Expected input batch_size (#) to match target batch_size:
    - input batch_size * to match target batch_size
    Target size * must be the same as input size: []
    Using a target size * that is different to the input size:
    - Target and input must have the same number of elements
    0D or 1D target tensor expected, multi-target not supported:
    - multi-target not supported
    - 1D target tensor expected
    only batches of spatial targets supported:
    - '#only batches of spatial targets supported'
    Expected target size * got: []
    Dimension out of range: []
    too many indices for tensor of dimension: []
    Kernel size can't be greater than actual input size:
    - Calculated padded input size per channel
    Output size is too small:
    - 'Calculated output size:'
    input.size(-1) must be equal to input_size: []
    Expected hidden size * got:
    - Expected hidden[#] size
    'input must have # dimensions, got':
    - Expected input to be {2D or 3D|2-D or 3-D}
    For unbatched 2-D input, hx * should also be 2-D:
    - For batched 3-D input, hx * should also be 3-D
    'running_mean should contain # elements': []
    output with shape * doesn't match the broadcast shape: []
    Tensors must have same number of dimensions: []
    The shape of the mask * does not match the shape of the indexed tensor: []
    'shape mismatch: value tensor of shape * cannot be broadcast':
    - value tensor of shape * cannot be broadcast
    indexing tensors could not be broadcast together: []
    Given normalized_shape=* expected input with shape: []
    Expected size for first two dimensions of batch2 tensor to be:
    - Expected batch2_sizes[0] == bs
    number of dims don't match in permute:
    - number of dimensions in the tensor input does not match the length of the desired ordering
    Index tensor must have the same number of dimensions as:
    - Index tensor must have same dimensions as
    inconsistent tensor size:
    - inconsistent tensor sizes
    cannot reshape tensor of 0 elements into shape: []
    was expecting embedding dimension of: []
    'Incompatible shapes: [~':
    - incompatible shapes for broadcasting
    - Dimensions must be equal, but are
    'Input to reshape is a tensor with # values': []
    Matrix size-incompatible: []
    size mismatch, got:
    - size mismatch, {got input|mat:} ~
    Expected more than 1 value per channel when training:
    - Expected more than 1 spatial element when training
    - Expected more than 1 value per channel
    batch1 must be a 3D tensor:
    - batch2 must be a 3D tensor
    'expected sequence of length # at dim': []
    weight tensor should be defined either for all: []
    invalid gradient at index * expected shape: []
    number of sizes provided * must be greater or equal: []
  broad:
  - size{ |-}mismatch
  - shape{|s} mismatch
  - '{dimension|dim|dimensions} mismatch'
  - Mismatch in shape
  - '{sizes|shapes|dimensions|size|shape} {do not|dont|does not|doesnt|must|should} match'
  - '{must|should|to} {have|be|be of} {the |}same {size|shape|sizes|shapes|number of dimensions}'
  - '{must|should} be {a |an |at least |}#{d|-d|-dimensional| dimensional}'
  - '{expected|expects|expecting} {a |an |non-empty |}#{d|-d|-dimensional| dimensional| dimensions| dims}'
  - 'Expected # or more dimensions'
  - '#D tensors expected'
  - '{matrices|matrix|vector} expected, got'
  - must be a matrix
  - 'Expected * to have size # at dimension'
  - 'Expected #-dimensional tensor'
  - Expected tensor * to have the same {dimension|size|number of elements}
  - Number of dimensions of repeat dims
  - Size does not match at dimension
  - '{input|weight} should {have|be} at least ~ dimensions'
  - input has inconsistent input_size
  - hidden# has inconsistent hidden_size
  - doesn't match hidden# batch size
  - Input and output must have the same number of spatial dimensions
  - 'Got #D input, but ~ mode needs'
  - split_with_sizes expects split_sizes to sum
  - subscripts in the equation * does not match the number of dimensions
  - '{does not|do not} broadcast with'
  - expects a tensor with <= 2 dimensions
  - 'dimension specified as # but tensor has no dimensions'
  - The shape of the {2D|3D} attn_mask is
  - expecting key_padding_mask shape
  - pic should be 2/3 dimensional
  - Shapes * are incompatible
  - is incompatible with {the |}layer
  - incompatible shapes
  - contracting dimensions to have the same shape
  - Expected number of channels in input
  - each element in list of batch should be of equal size
  - must have shape
  - wrong matrix size
  - Need input of dimension
  - input and target {batch or spatial sizes|shapes}
  - both arguments to matmul need to be at least 1D
  - Input and output sizes should be greater than 0
  - Padding size should be less than the corresponding input dimension
  - Trying to resize storage that is not resizable
  - Expected weight to be {of same shape|a vector of size}
  - Trying to set a tensor of shape
  - Input image size * doesn't match model
  - Attempted to load weight * into parameter
  - 'required rank # tensor'
  - exceeds dimension size
  - doesn't match hidden[#] batch size
  - 'expected to be a list of #d tensors'
  - 'expected size #==#, stride'
  - 'RuntimeError: * {dimension|dimensions|dimensional|shape|shapes|channels}'
  - 'RuntimeError: * {expected|expects|inconsistent|invalid argument} * {sizes|dim|dims|tensor size|input size|of
    size}'
  - 'ValueError: * {expected|must|should} * torch.Size'
  - 'RuntimeError: * {expected|must|should|match|inconsistent} * {batch_size|batch size}'
  - 'RuntimeError: * {batch_size|batch size} * {expected|must|should|match}'
  - 'RuntimeError: * {output_size|tensor size|input size|size of dim|sizes|square matrices}'
  - '#D (batch mode) tensor expected'
  - '{batch|feature} number of src and tgt must be equal'
  - 'should contain # elements not'
  - tensor is not a torch image
  - should not have > 4 channels
  - must have the same first dimension
  - incompatible dimensions
  - Wrong shape for * torch.Size
  - must have the same number of {columns|rows|elements|channels|features}
  - '{must|should} be {unbatched|batched} #D'
  - requested an output size of * valid sizes range
  - Input {height|width} * doesnt match model
  - '{not|must be} broadcastable'
  paraphrases:
    shape mismatch:
    - '{size|shape|dimension|dimensions|dim|channel|shapes|sizes}{ |-}{mismatch|mismatches|mismatched|mismatching}'
    - '{mismatch|mismatched|mismatching} {in |of |between |}{the |}{tensor |}{size|sizes|shape|shapes|dimension|dimensions}'
    - '{shape|dimension|dimensionality} {error|errors}'
    - '{complains|complaining|error} * {shapes|sizes|dimensions} {do not|dont} match'
    - error about {unequal|different|mismatched|wrong|incompatible} {size|sizes|shape|shapes|dimensions}
    - '{shapes|matrices} {cannot|cant} be multiplied'
    - '{complains|complaining|error|errors|says|fails} * {expected|expects} # {channels|dimensions}'
    - '{complains|complaining|error|errors|says|fails} * {shapes|sizes|dimensions} {are incompatible|dont fit|do not fit|dont line up}'
  unless:
  - state_dict
  - state dict
  - checkpoint
  - '{itk|vtk}~'
  - '{volume|volumes|texture|segmentation node}'
  - llama_model_load
  - vocab size
  - symbolic
  - ONNX
  - not supported
  - not implemented
  - dynamic {shape|shapes}
  - '{array|arrays}'
  - objects cannot be broadcast
  - '{file|hash|buffer} size'
  - audio
  - '{memory|allocate}'
  needs:
  - torch
  - tensor
  - layer
  - batch
  - network
  - conv
  - loss
  - jax
  also_said_of: [checkpoint.state_dict_mismatch, python.array_shape]
  examples:
  - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x400 and 256x120)'
  - 'RuntimeError: size mismatch, m1: [4 x 400], m2: [256 x 120] at THTensorMath.cpp:41'
  - 'RuntimeError: The size of tensor a (3) must match the size of tensor b (4) at non-singleton dimension 1'
  - 'RuntimeError: batch1 must be a 3D tensor'
  - The first layer complains that it expects 3 channels.
  counter_examples:
  - 'size mismatch for fc.weight: copying a param with shape torch.Size([10, 512]) from checkpoint'
  - 'ValueError: operands could not be broadcast together with shapes (3,) (4,)'
