errors:
- id: cuda.invalid_device_ordinal
  title: No GPU with that index
  explanation: The code asked for a GPU number that this process cannot see. Visible GPUs are always numbered
    from 0, whatever `CUDA_VISIBLE_DEVICES` lists.
  causes:
  - '`cuda:1` or higher on a machine, or in a job, with fewer GPUs.'
  - More processes a node than GPUs, or the global rank used in place of the local one.
  - A physical GPU number used after `CUDA_VISIBLE_DEVICES` renumbered them.
  usual_fixes: [set_visible_devices, other_code_change, map_location]
  messages:
    cudaErrorInvalidDevice:
    - invalid device ordinal
    - hipErrorInvalidDevice
    Invalid device id: []
    device >= 0 && device < num_gpus: []
  paraphrases:
    cudaErrorInvalidDevice:
    - invalid {gpu |cuda |}ordinal
    - device ordinal {error|is invalid}
  examples:
  - 'RuntimeError: CUDA error: invalid device ordinal'
  - 'cuda runtime error (10) : invalid device ordinal'
  counter_examples:
  - Each device ordinal starts at zero.

- id: cuda.driver_too_old
  title: The NVIDIA driver is too old
  role: cause
  explanation: 'The program was built with a newer CUDA than the installed driver supports. The "found version"
    is the newest CUDA that the driver can run: 11040 means 11.4.'
  causes:
  - A default `pip install torch` brought a newer CUDA major version than the driver's.
  - A container image is newer than the host's driver.
  - No real driver library is visible, which some programs report in the same words.
  usual_fixes: [update_driver, reinstall_matching_build, downgrade_pytorch, change_cuda_toolkit]
  messages:
    cudaErrorInsufficientDriver:
    - driver version is insufficient
    - insufficient for CUDA runtime version
    - CUDA driver is insufficient
    The NVIDIA driver on your system is too old:
    - driver on your system is too old
    'unsatisfied condition: cuda>=#': []
  paraphrases:
    The NVIDIA driver on your system is too old:
    - '{nvidia|cuda|gpu|my|the} driver {version |}{is |was |being |}too old'
    - driver too old
    - insufficient {cuda |nvidia |}driver
    - driver {is|was} insufficient
    - '{says|complains|claims} * driver * too old'
    - driver{-| }too{-| }old
    - driver {on|of|in} {the|our|my|this} ~ is too old
  unless:
  - '{opengl|direct3d|vulkan}'
  examples:
  - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
  - CUDA driver version is insufficient for CUDA runtime version
  counter_examples:
  - I don't think the driver is too old.

- id: cuda.no_device
  title: No GPU or driver found
  role: cause
  explanation: 'CUDA sees no GPU at all: there is none, its driver is not loaded, or it is hidden from this process.'
  causes:
  - The driver is not installed, or did not load after a kernel update or under Secure Boot.
  - The container, job or notebook was started without a GPU.
  - '`CUDA_VISIBLE_DEVICES` is empty or names a GPU that does not exist.'
  usual_fixes: [update_driver, set_visible_devices, reboot_or_reload_driver, reinstall_matching_build]
  messages:
    cudaErrorNoDevice:
    - no CUDA{-| }capable {device|devices} {is |are |was |}{detected|found|available}
    - hipErrorNoDevice
    - no ROCm-capable device is detected
    No CUDA GPUs are available:
    - No HIP GPUs are available
    - No CUDA GPU{|s} available
    Found no NVIDIA driver on your system:
    - Found no NVIDIA driver
    couldn't communicate with the NVIDIA driver:
    - NVIDIA-SMI has failed because
    - could not communicate with the NVIDIA driver
    'NVML: Driver Not Loaded':
    - 'nvml error: driver not loaded'
    - NVMLError_DriverNotLoaded
    - NVML_ERROR_DRIVER_NOT_LOADED
    kernel driver does not appear to be running on this host: []
    ProcessGroupNCCL is only supported with GPUs, no GPUs found: []
    No visible GPU devices: []
    The NVIDIA Driver was not detected: []
    No devices were found: []
  paraphrases:
    cudaErrorNoDevice:
    - no CUDA{-| }capable {device|devices|gpu}
    - no CUDA {device|devices|gpus} {is |are |was |were |}{detected|found|available}
    - '{says|reports|claims|complains} {that |}{there is |there are |}no {nvidia driver|cuda gpus|cuda device}'
    - nvidia-smi {cannot|cant|could not|couldnt|fails to} {communicate with|talk to|reach} the {nvidia |}driver
    - no NVIDIA driver {is |was |}{found|detected}
    - '{cannot|cant|could not|couldnt|unable to} communicate with the {nvidia |}driver'
  examples:
  - 'RuntimeError: No CUDA GPUs are available'
  - 'RuntimeError: Found no NVIDIA driver on your system.'
  - 'failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'
  counter_examples:
  - torch.cuda.is_available() returns False

- id: cuda.device_busy
  title: The GPU is busy or unavailable
  explanation: The GPU exists but refused to give this process a context.
  causes:
  - The GPU is in exclusive-process mode and another process has it.
  - A crashed job left it in a bad state.
  - A virtual GPU has no licence, or the card has too little free memory for a context.
  usual_fixes: [kill_other_process, reboot_or_reload_driver, set_visible_devices, update_driver]
  messages:
    cudaErrorDevicesUnavailable:
    - CUDA{-| }capable {devices|device|device(s)} {are|is|is/are} busy
    - '{devices are|device is|is/are} busy or unavailable'
  paraphrases:
    cudaErrorDevicesUnavailable:
    - busy or unavailable
    - busy/unavailable
  examples:
  - 'RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable'
  - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
  counter_examples:
  - 'OSError: [Errno 16] Device or resource busy'

- id: cuda.initialization
  title: CUDA failed to initialise
  explanation: The driver is installed, but CUDA could not start in this process.
  causes:
  - The `nvidia_uvm` module is stuck, typically after suspend, or the driver was updated without a reboot (803,
    804).
  - CUDA is used in a forked child, such as a DataLoader worker.
  - Fabric Manager is not running on an NVSwitch machine (802).
  - A stub or compatibility `libcuda.so` hides the real one.
  usual_fixes: [reboot_or_reload_driver, update_driver, spawn_start_method, dataloader_workers, fix_library_path]
  messages:
    cudaErrorInitializationError:
    - CUDA driver initialization failed
    - CUDA initiali{z|s}ation error
    cudaErrorUnknown:
    - CUDA unknown error
    - '{cuInit|_cuda_init()|cudaGetDeviceCount|failed to initialize CUDA} * {unknown error|CUDA_ERROR_UNKNOWN|cudaErrorUnknown}'
    - unknown error at * THCGeneral.{c|cpp}
    - 'THCGeneral.{c|cpp} line=# error=# : unknown error'
    - this may be due to an incorrectly set up environment
    - CUDA runtime unknown error
    - '{cuda runtime error (30)|cuda runtime error (999)} : unknown error at ~THCGeneral~'
    cudaErrorSystemNotReady:
    - system not yet initialized
    cudaErrorSystemDriverMismatch:
    - unsupported display driver{ / |/}cuda driver combination
    cudaErrorCompatNotSupportedOnDevice:
    - forward compatibility was attempted
    cudaErrorMemoryAllocation:
    - 'error from cudaGetDeviceCount() * Error 2: out of memory'
    'Unexpected error from cudaGetDeviceCount() * Error 1: ~':
    - 'Unexpected error from cudaGetDeviceCount() * Error {1|304|500}: ~'
  broad:
  - Unexpected error from cudaGetDeviceCount
  - failed call to cuInit
  - '{failed to|cannot|could not|unable to} initialize CUDA'
  - CUDA initialization failure
  - Unable to initialize backend cuda
  - Error at driver init
  paraphrases:
    cudaErrorInitializationError:
    - CUDA {initialization|initialisation|init} {fails|failed|failure|is failing|errors}
    - CUDA {fails|failed|is failing|refuses} to initiali{z|s}e
    - CUDA {cannot|cant|wont|does not|doesnt} initiali{z|s}e
    cudaErrorUnknown:
    - '{unknown|unknown cuda} error {at|on|during} {cuda |}{start-up|startup|initialization|initialisation|init}'
  also_said_of: [cuda.fork_reinit]
  examples:
  - 'UserWarning: CUDA initialization: CUDA unknown error - this may be due to an incorrectly set up environment'
  - 'RuntimeError: CUDA error: initialization error'
  - 'Error 802: system not yet initialized'
  counter_examples:
  - 'UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 10010).'

- id: cuda.fork_reinit
  title: CUDA used in a forked process
  role: cause
  explanation: The parent process had already started CUDA when it forked, and a CUDA context does not survive
    a fork.
  causes:
  - A dataset or collate function makes CUDA tensors while `num_workers` is above 0.
  - '`multiprocessing` forks after a CUDA call, which may be hidden in an import.'
  usual_fixes: [spawn_start_method, dataloader_workers, other_code_change]
  messages:
    Cannot re-initialize CUDA in forked subprocess:
    - re{-|}initiali{z|s}e CUDA in {a |the |}forked
    - To use CUDA with multiprocessing, you must use the spawn start method
    - Cannot re{-|}initialize CUDA
  paraphrases:
    Cannot re-initialize CUDA in forked subprocess:
    - CUDA {cannot|cant} be re{-|}initiali{z|s}ed
    - re{-|}initiali{z|s}{e|ing} CUDA * fork{|ed}
    - forked subprocess error
    - CUDA re{-|}init{|ialization|ialisation} error
  examples:
  - 'RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must
    use the ''spawn'' start method'
  counter_examples:
  - I start the workers with spawn.

- id: cuda.not_available
  title: CUDA is not available
  role: symptom
  explanation: The framework, or an application built on it, finds no usable GPU and gives no reason. The work
    falls back to the CPU or stops.
  causes:
  - The installed PyTorch is a CPU-only build.
  - The driver is missing, or too old for the wheel's CUDA.
  - The GPU is hidden from the process or container.
  usual_fixes: [reinstall_matching_build, update_driver, reboot_or_reload_driver, set_visible_devices]
  messages:
    torch.cuda.is_available() is False:
    - cuda.is_available{()|} {still |always |now |keeps |}{returns|returned|return|returning|is|gives|prints|says|shows|outputs|=|==|->|=>|-->}
      {me |}False
    - cuda.is_available(){|)|:} False
    - Torch is not able to use GPU
    - User provided device_type of cuda, but CUDA is not available
    Failed to infer device type: []
  broad:
  - CUDA is not available
  paraphrases:
    no GPU detected:
    - No {supported gpu backend|GPU|GPUs|GPU/TPU} {found|detected|available}
    torch.cuda.is_available() is False:
    - '{pytorch|torch|tensorflow|jax} {cannot|cant|does not|doesnt|is not|isnt|not|wont} {see|find|detect|detecting|recognize|recognizing|recognise}
      {my |the |a |any |}{gpu|gpus|cuda}'
    - CUDA {is |}not available
    - CUDA isnt available
  needs:
  - cuda
  - torch
  - tensorflow
  - jax
  - nvidia
  examples:
  - torch.cuda.is_available() returns False after the upgrade.
  counter_examples:
  - 'if torch.cuda.is_available() == False:'
  - torch.cuda.is_available() returns True
