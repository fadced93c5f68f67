errors:
- id: dataloader.worker_died
  title: A DataLoader worker died
  role: symptom
  explanation: A process that loads data ended without raising a Python exception. The signal says why.
  causes:
  - 'Bus error: `/dev/shm` is full, as with Docker''s default 64 MB.'
  - 'Killed: the host ran out of memory.'
  - 'Segmentation fault: a native library crashed in the dataset.'
  - On Windows and macOS, the script has no `__main__` guard or the dataset is defined in a notebook.
  usual_fixes: [dataloader_workers, increase_shared_memory, reduce_batch_size, other_code_change]
  messages:
    'DataLoader worker is killed by signal: <name>':
    - 'worker (pid{|s|(s)} #) is killed by signal: <name>'
    'DataLoader worker is killed by signal: bus':
    - Unexpected bus error encountered in worker
    'DataLoader worker is killed by signal: segmentation':
    - Unexpected segmentation fault encountered in worker
    DataLoader worker exited unexpectedly:
    - DataLoader worker (pid* exited unexpectedly
    - DataLoader worker exited
  paraphrases:
    DataLoader worker exited unexpectedly:
    - '{dataloader|data loader|loader} {worker|workers|worker process|worker processes} {is |are |gets |get |got
      |was |were |keep |keeps |keep getting |being |randomly |}{killed|dies|die|died|dying|crash|crashes|crashed|crashing|exits|exit|exited|segfault|segfaults}'
    - '{dataloader|data loader} * {bus error|killed by signal}'
    - '{worker|workers} * {killed by|dies with|die with} {a |signal |}bus error'
    - '{dataloader|data loader} {keeps |}{crashes|dies|dying} with'
    - workers {crash|die|died|crashed|are killed|get killed} * {shared memory|bus error}
  explains: [system.shared_memory, system.segfault, system.bus_error]
  examples:
  - 'RuntimeError: DataLoader worker (pid 4242) is killed by signal: Bus error.'
  - 'RuntimeError: DataLoader worker (pid(s) 11, 12) exited unexpectedly'
  - My workers die for lack of shared memory.
  counter_examples:
  - 'RuntimeError: Caught RuntimeError in DataLoader worker process 0.'

- id: dataloader.collate
  title: Samples cannot be put into a batch
  explanation: The default collate function got a sample that is not a tensor, number, array or container of them.
  causes:
  - The dataset returns a PIL image or None.
  usual_fixes: [other_code_change]
  messages:
    batch must contain tensors: []
  examples:
  - 'TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class
    ''PIL.Image.Image''>'
  counter_examples:
  - Each batch contains tensors.

- id: dataloader.empty_dataset
  title: The dataset is empty
  explanation: The dataset found no samples.
  causes:
  - The path or file extension is wrong; `ImageFolder` needs one subfolder a class.
  usual_fixes: [other_code_change]
  messages:
    num_samples should be a positive integer value:
    - num_samples should be a positive {integer|integeral} value
    Found 0 files in subfolders of:
    - Found 0 {files|images} in subfolders of
    - Found no valid file for the classes
    - Couldn't find any class folder in
  examples:
  - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'
  counter_examples:
  - num_samples = 100

- id: dataloader.pin_memory
  title: Pinning memory failed
  explanation: Only dense CPU tensors can be pinned, or the thread that pins them stopped.
  causes:
  - The dataset already returns GPU tensors, or the default device is CUDA.
  - A worker died first.
  usual_fixes: [dataloader_workers, other_code_change]
  messages:
    only dense CPU tensors can be pinned:
    - cannot pin torch.cuda.~
    Pin memory thread exited unexpectedly: []
  examples:
  - 'RuntimeError: cannot pin ''torch.cuda.FloatTensor'' only dense CPU tensors can be pinned'
  counter_examples:
  - DataLoader(data, pin_memory=True)

- id: dataloader.spawn_guard
  title: A child process re-ran the script
  role: cause
  explanation: With the spawn start method each child imports the main script, and this one starts processes when
    imported.
  causes:
  - No `__main__` guard, on Windows, macOS or with `spawn`.
  usual_fixes: [other_code_change, dataloader_workers]
  messages:
    An attempt has been made to start a new process before the current process has finished its bootstrapping phase:
    - An attempt has been made to start a new process before
    context has already been set: []
    daemonic processes are not allowed to have children: []
  examples:
  - 'RuntimeError: An attempt has been made to start a new process before the current process has finished its
    bootstrapping phase.'
  counter_examples:
  - 'if __name__ == "__main__":'

- id: dataloader.cannot_pickle
  title: An object cannot be pickled
  explanation: Something sent to another process, or saved, cannot be serialised.
  causes:
  - A lambda, local function, open file or lock is part of the dataset or model.
  usual_fixes: [other_code_change, dataloader_workers]
  broad:
  - '{can''t|cannot} pickle'
  - Can't get local object
  examples:
  - 'AttributeError: Can''t pickle local object ''main.<locals>.<lambda>'''
  counter_examples:
  - import pickle

- id: dataloader.options
  title: The DataLoader's options conflict
  explanation: Two of its arguments cannot be used together.
  causes:
  - '`shuffle` with a sampler or an iterable data set, or a worker option with no workers.'
  messages:
    sampler option is mutually exclusive with: []
    'DataLoader with IterableDataset: expected unspecified': []
    option could only be specified in multiprocessing:
    - persistent_workers option needs num_workers
  former_signatures:
    '1558576201cc5a07': "sampler option is mutually exclusive with"
  examples:
  - 'ValueError: sampler option is mutually exclusive with shuffle'
  counter_examples:
  - DataLoader(data, sampler=sampler)

- id: dataloader.timeout
  title: The DataLoader timed out
  explanation: No worker delivered a batch within `timeout`.
  causes:
  - Slow storage, or a worker that is stuck.
  messages:
    DataLoader timed out after: []
  former_signatures:
    '0e350e5b016b7482': "DataLoader timed out after"
  examples:
  - 'RuntimeError: DataLoader timed out after 30 seconds'
  counter_examples:
  - DataLoader(data, timeout=30)
