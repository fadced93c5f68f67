errors:
- id: driver.nvml_mismatch
  title: Driver and library versions differ
  role: cause
  explanation: The NVIDIA kernel module that is loaded is not the version of the driver libraries on disk.
  causes:
  - The driver was upgraded, often by unattended upgrades, and the machine has not been rebooted.
  - Two driver installs overlap, or a container image carries its own driver libraries.
  usual_fixes: [reboot_or_reload_driver, update_driver]
  messages:
    Driver/library version mismatch:
    - Driver / library version mismatch
    - NVML_ERROR_LIB_RM_VERSION_MISMATCH
    - NVMLError_LibRmVersionMismatch
    - RM has detected an NVML/RM version mismatch
    - 'NVRM: API mismatch'
    - kernel version ~ does not match DSO version
    - 'NVML: Driver/library'
  paraphrases:
    Driver/library version mismatch:
    - NVML {version |driver |}mismatch
    - driver{/| and |-| }library {version |versions |}{mismatch|dont match|do not match}
  explains: [driver.nvml_error]
  examples:
  - 'Failed to initialize NVML: Driver/library version mismatch'
  counter_examples:
  - 'Failed to initialize NVML: Unknown Error'

- id: driver.xid
  title: The driver logged an Xid
  role: cause
  explanation: The NVIDIA kernel driver recorded a GPU fault. Its number says whether to suspect the program or
    the hardware.
  causes:
  - '13, 31 and 43: usually the program, through a bad address or instruction.'
  - '48, 63, 64, 92, 94 and 95: GPU memory.'
  - '79: the GPU fell off the bus, through power, heat or PCIe. 74: NVLink.'
  - '61, 62, 109, 119 and 120: firmware or driver. 45 and 154 follow another fault.'
  usual_fixes: [hardware_fix, reboot_or_reload_driver, update_driver]
  messages:
    Xid 79:
    - GPU has fallen off the bus
    - has fallen off the bus
  paraphrases:
    Xid 79:
    - '{fell|falls|falling|fallen|fall} off the {pcie |pci |}bus'
    Xid error:
    - Xid {error|errors|message|messages}
  examples:
  - 'NVRM: Xid (PCI:0000:01:00): 79, pid=1234, GPU has fallen off the bus.'
  - dmesg shows Xid 31 each time.
  counter_examples:
  - There is no Xid 79 in the kernel log.

- id: driver.nvml_error
  title: NVML cannot reach the GPU
  role: symptom
  explanation: The management library behind `nvidia-smi` failed to start or lost a GPU.
  causes:
  - A running container lost its devices when systemd reloaded its cgroups.
  - The GPU dropped off the bus.
  - The platform, such as Jetson or a MIG slice, supports only part of NVML.
  usual_fixes: [reboot_or_reload_driver, update_driver, hardware_fix]
  messages:
    Failed to initialize NVML:
    - Can't initialize NVML
    Unable to determine the device handle for GPU:
    - Unable to determine the device handle for ~
    - GPU is lost
  broad:
  - NVMLError~
  - NVML_SUCCESS ==
  examples:
  - 'Failed to initialize NVML: Unknown Error'
  counter_examples:
  - import pynvml

- id: driver.container_runtime
  title: The container cannot be given a GPU
  explanation: Docker or another runtime has no working NVIDIA hook, so the container did not start.
  causes:
  - The NVIDIA Container Toolkit is not installed or not registered.
  - The host has no working driver.
  usual_fixes: [change_other_package, update_driver, reboot_or_reload_driver]
  messages:
    could not select device driver * with capabilities: []
    'unknown or invalid runtime name: nvidia': []
  broad:
  - 'nvidia-container-cli: ~ error'
  examples:
  - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
  counter_examples:
  - docker run --gpus all ubuntu nvidia-smi
