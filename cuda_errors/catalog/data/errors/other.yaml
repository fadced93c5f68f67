errors:
- id: pytorch.internal_assert
  title: PyTorch internal assertion failed
  role: symptom
  explanation: A check that PyTorch's developers expected always to hold has failed. It is a bug, though unusual
    input often sets it off.
  causes:
  - An edge case such as an empty, huge or NaN tensor.
  - An extension built for another release, or an earlier CUDA fault.
  usual_fixes: [upgrade_pytorch, other_code_change]
  broad:
  - INTERNAL ASSERT FAILED
  - ASSERT FAILED at
  examples:
  - 'RuntimeError: t == DeviceType::CUDA INTERNAL ASSERT FAILED at "CUDAGuardImpl.h":25, please report a bug to
    PyTorch.'
  counter_examples:
  - The assert passed.

- id: python.missing_attribute
  title: An object has no such attribute
  role: symptom
  explanation: The object is not of the type, or the library not of the version, that the code expects.
  causes:
  - The API was added or removed in another release.
  - The value is None, a tuple or a wrapper; DataParallel and DDP keep the model in `.module`.
  usual_fixes: [other_code_change, change_other_package, upgrade_pytorch]
  broad:
  - has no attribute
  examples:
  - 'AttributeError: ''DataParallel'' object has no attribute ''fc'''
  counter_examples:
  - 'if hasattr(model, "module"):'

- id: python.call_signature
  title: A call's arguments do not fit
  role: symptom
  explanation: A function was called with arguments that it does not take.
  causes:
  - The caller was written for another version of the library.
  - '`nn.Sequential` passes only one value, or `self` is missing.'
  usual_fixes: [other_code_change, change_other_package]
  broad:
  - got an unexpected keyword argument
  - required positional {argument|arguments}
  - 'positional {argument|arguments} but # {was|were} given'
  - got multiple values for argument
  examples:
  - 'TypeError: forward() takes 2 positional arguments but 3 were given'
  counter_examples:
  - It takes two positional arguments.

- id: python.array_shape
  title: NumPy array shapes do not fit
  role: symptom
  explanation: A NumPy operation got arrays whose shapes do not fit.
  causes:
  - Axes are in another order, or the items of a list differ in length.
  usual_fixes: [fix_shape]
  messages:
    operands could not be broadcast together: []
    could not broadcast input array from shape: []
    cannot reshape array of size: []
    setting an array element with a sequence: []
  broad:
  - too many indices for array
  - 'not aligned: # (dim'
  examples:
  - 'ValueError: operands could not be broadcast together with shapes (3,) (4,)'
  counter_examples:
  - The arrays broadcast together.

- id: python.file_not_found
  title: A file was not found
  role: symptom
  explanation: The path does not exist for this process.
  causes:
  - A relative path and another working folder, or a volume that is not mounted.
  - An earlier step failed and never wrote the file.
  usual_fixes: [other_code_change]
  broad:
  - FileNotFoundError
  examples:
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train.csv'''
  counter_examples:
  - 'except FileNotFoundError:'

- id: python.subprocess_failed
  title: A subprocess failed
  role: follow_on
  explanation: A program that this one started ended with an error. The reason is in that program's own output.
  causes:
  - Any failure of the child; an exit status of -9 or 137 means that it was killed, usually for memory.
  messages:
    returned non-zero exit status:
    - CalledProcessError
  examples:
  - 'subprocess.CalledProcessError: Command ''[''tool'']'' returned non-zero exit status 1.'
  counter_examples:
  - The command returned zero.

- id: other.wrapper
  title: An error passed on from elsewhere
  role: wrapper
  explanation: This line only says that an exception was raised in a worker, replica or interpreter. The real
    error follows it.
  causes:
  - Any exception in the dataset's code, a model replica or a spawned process.
  messages:
    Caught ~ in DataLoader worker process: []
    'Caught ~ in replica # on device': []
    Caught ~ in pin memory thread: []
    terminated with the following error:
    - ProcessRaisedException
    The following operation failed in the TorchScript interpreter: []
    watchdog thread terminated with exception: []
    Error in model execution: []
  examples:
  - 'RuntimeError: Caught RuntimeError in DataLoader worker process 0.'
  counter_examples:
  - I caught it in the worker.

- id: other.unclassified
  title: Exception outside the catalogue
  role: symptom
  explanation: An exception that no catalogue entry describes. It is grouped with others by its masked message.
  causes:
  - The message and the last frame in your own code are the best guide.
  # Such an exception mostly comes from versions that do not fit, or from the user's own code.
  usual_fixes: [change_other_package, upgrade_pytorch, other_code_change]
  examples:
  - 'ZeroDivisionError: division by zero'
  counter_examples:
  - 'except ZeroDivisionError:'
