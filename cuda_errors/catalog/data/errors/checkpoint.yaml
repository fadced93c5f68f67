errors:
- id: checkpoint.state_dict_mismatch
  title: The checkpoint does not fit the model
  explanation: The names or shapes of the saved weights differ from those of the model that loads them.
  causes:
  - 'The keys have a prefix from a wrapper: `module.` from DataParallel or DDP, `_orig_mod.` from `torch.compile`.'
  - The model has another number of classes or another architecture.
  - The whole checkpoint was passed rather than its `state_dict` entry.
  usual_fixes: [other_code_change, fix_shape]
  messages:
    Missing key in checkpoint state_dict: []
    Size mismatch between saved: []
    Missing key(s) in state_dict:
    - missing {keys|key} in state_dict
    Unexpected key(s) in state_dict:
    - unexpected key ~ in state_dict
    - unexpected {keys|key} in state_dict
    size mismatch for ~ copying a param:
    - 'size mismatch for ~:'
    - copying a param {with shape|of}
    - While copying the parameter named
    - size mismatch for ~.{weight|bias}
    loaded state dict contains a parameter group that doesn't match:
    - loaded state dict has a different number of parameter groups
  broad:
  - Error(s) in loading state_dict
  - size mismatch for
  paraphrases:
    Error(s) in loading state_dict:
    - '{error|errors|error(s)} {in |when |while |}loading {the |a |my |}state{_| }dict'
    - '{load_state_dict|state_dict|state dict|checkpoint} * {missing|unexpected|mismatched} {key|keys}'
    - '{missing|unexpected} {key|keys|key(s)} * {load_state_dict|state_dict|state dict|checkpoint}'
    - '{load_state_dict|state_dict|state dict|checkpoint} * {size|shape} mismatch'
    - '{size|shape} mismatch * {load_state_dict|state_dict|state dict|checkpoint}'
    - state{_| }dict {key |keys |}mismatch
    - '{state_dict|state dict|checkpoint} keys {do not|dont} match'
    - keys {in|of} the {state_dict|state dict|checkpoint} {do not|dont} match
    - '{load|loading} * {weights|model} * {fails|failed|error|errors|complains} {with|about} {missing|unexpected} {key|keys}'
  examples:
  - |-
    RuntimeError: Error(s) in loading state_dict for Net:
        Missing key in checkpoint state_dict: []
    Size mismatch between saved: []
    Missing key(s) in state_dict: "fc.weight".
  - 'size mismatch for fc.weight: copying a param with shape torch.Size([10, 512]) from checkpoint'
  - The checkpoint keys do not match the model.
  counter_examples:
  - model.load_state_dict(torch.load(path))

- id: checkpoint.cuda_unavailable
  title: The checkpoint's GPU is not here
  explanation: The tensors were saved from a GPU, and `torch.load` tries to put them back on one that this process
    does not have.
  causes:
  - The machine has no GPU, or fewer than the one that saved the file.
  - There is a GPU, but PyTorch cannot use it.
  usual_fixes: [map_location, reinstall_matching_build]
  messages:
    Attempting to deserialize object on a CUDA device:
    - deserialize {an |}object on a CUDA device
    - Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False
    - Attempting to deserialize object on
    'Attempting to deserialize object on CUDA device # but torch.cuda.device_count() is':
    - deserialize object on CUDA device
  paraphrases:
    Attempting to deserialize object on a CUDA device:
    - '{deserialize|deserializing|deserialise} * CUDA device'
    - '{refuses to|fails to|cannot|cant} deseriali{z|s}e * {cuda|gpu}'
    - '{refuses|fails|error|complains|tells me|telling me} * to {use|pass|set} map_location'
  explains: [cuda.not_available]
  examples:
  - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
  counter_examples:
  - torch.load(path, map_location="cpu")

- id: checkpoint.corrupt
  title: The checkpoint is damaged or not a checkpoint
  explanation: The file is cut short, or is not in the format that the loader expects.
  causes:
  - A download or save was interrupted, or several ranks wrote one file.
  - The file is a Git LFS pointer or an HTML page.
  usual_fixes: [other_code_change]
  messages:
    PytorchStreamReader failed reading zip archive:
    - failed finding central directory
    PytorchStreamReader failed locating file:
    - PytorchStreamReader failed {locating|reading} file
    invalid load key: []
    'unexpected EOF, expected # more bytes':
    - pickle data was truncated
    - 'EOFError: Ran out of input'
    Error while deserializing header: []
    Invalid magic number; corrupt file: []
  examples:
  - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
  counter_examples:
  - The archive was read in full.

- id: checkpoint.too_new
  title: The checkpoint comes from a newer PyTorch
  explanation: The file uses a format that this release cannot read.
  causes:
  - It was saved by a newer release; 1.6 changed the format to zip.
  usual_fixes: [upgrade_pytorch, other_code_change]
  messages:
    but the maximum supported version for reading is:
    - version_ <= kMaxSupportedFileFormatVersion
    is a zip archive (did you mean to use torch.jit.load: []
    Can't get attribute _rebuild_~:
    - has no attribute _rebuild_tensor_v2
  examples:
  - 'RuntimeError: Attempted to read a PyTorch file with version 3, but the maximum supported version for reading
    is 2.'
  counter_examples:
  - The file is a zip archive.

- id: checkpoint.weights_only
  title: The checkpoint holds more than weights
  explanation: Since PyTorch 2.6, `torch.load` refuses by default to build arbitrary Python objects, because that
    can run code.
  causes:
  - The file holds a whole model, a configuration object or NumPy values.
  usual_fixes: [other_code_change, downgrade_pytorch, change_other_package]
  messages:
    Cannot use weights_only=True with: []
    Weights only load failed:
    - WeightsUnpickler error
  examples:
  - '_pickle.UnpicklingError: Weights only load failed.'
  counter_examples:
  - torch.load(path, weights_only=True)

- id: checkpoint.missing_class
  title: The pickled class cannot be found
  explanation: A pickle stores a class by name, and this process has no class of that name in that module.
  causes:
  - A whole model was saved from another script.
  - A spawned worker cannot see a class defined in a notebook.
  usual_fixes: [other_code_change, dataloader_workers]
  messages:
    Can't get attribute ~ on <module: []
  examples:
  - 'AttributeError: Can''t get attribute ''Net'' on <module ''__main__''>'
  counter_examples:
  - torch.save(model.state_dict(), path)
