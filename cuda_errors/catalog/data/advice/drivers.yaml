# Drivers, devices, nodes and containers. Of two situations that fit equally, the earlier leads.
advice:
- id: driver.wsl
  errors: [cuda.no_device, cuda.not_available, driver.nvml_error, driver.nvml_mismatch, cuda.initialization, cuda.driver_too_old,
    driver.container_runtime]
  when:
  - $wsl
  unless: $amd
  action: fix_environment
  steps:
  - text: WSL uses the Windows driver. Remove any NVIDIA driver that was installed inside Linux.
    command: sudo apt purge 'nvidia-driver-*' 'libnvidia-compute-*' 'nvidia-utils-*'
  - Update the NVIDIA driver on Windows, then run `wsl --update` and `wsl --shutdown`. `wsl -l -v` must show version
    2.
  - Check that `/usr/lib/wsl/lib/nvidia-smi` works, and that this folder comes first for libraries.
  example: |-
    Ubuntu under WSL2
    NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.

- id: driver.secure_boot
  message: Key was rejected by service | Required key not available | SecureBoot enabled | Loading of unsigned
    module is rejected | unsigned module loading is restricted
  errors: [cuda.no_device, cuda.not_available]
  action: check_node
  steps:
  - text: Secure Boot refuses the unsigned module. Enrol the key that signs it (on Ubuntu as below), reboot, and
      confirm in the MOK screen.
    command: sudo mokutil --import /var/lib/shim-signed/mok/MOK.der
  - Or install your distribution's signed driver modules, or turn Secure Boot off in the firmware.
  example: 'modprobe: ERROR: could not insert ''nvidia'': Key was rejected by service'

- id: driver.new_kernel
  message: 'Module nvidia not found in directory | Bad return status for module build | {after|since} {a |the
    |}kernel {update|upgrade} | kernel headers for kernel * cannot be found | could not insert nvidia: Exec format
    error'
  errors: [cuda.no_device, cuda.not_available]
  action: check_node
  steps:
  - text: The driver's module was not built for the running kernel. Install its headers, rebuild with DKMS, and
      reboot.
    command: sudo apt install linux-headers-$(uname -r) && sudo dkms autoinstall
  - If the build fails, install a newer driver that supports this kernel, or boot the previous kernel.
  example: 'modprobe: FATAL: Module nvidia not found in directory /lib/modules/6.8.0-60-generic'

- id: driver.nouveau
  message: 'driver in use: nouveau | Nouveau kernel driver is currently in use | driver such as nouveau | already
    bound to nouveau'
  errors: [cuda.no_device, cuda.not_available]
  action: check_node
  steps:
  - The nouveau driver holds the GPU. Put `blacklist nouveau` in a file under `/etc/modprobe.d/`, run `sudo update-initramfs
    -u`, and reboot.
  example: 'ERROR: The Nouveau kernel driver is currently in use by your system.'

- id: driver.open_modules
  message: requires use of the NVIDIA open kernel modules
  errors: [cuda.no_device, cuda.not_available]
  action: fix_environment
  steps:
  - This GPU works only with the open kernel modules. Install the `-open` driver package, of version 570 or later,
    and reboot.
  example: 'NVRM: installed in this system requires use of the NVIDIA open kernel modules.'

- id: driver.bar
  message: 'PCI I/O region assigned to your NVIDIA device is invalid | BAR # * no space for | BAR1 is 0M'
  errors: [cuda.no_device]
  action: check_node
  steps:
  - The firmware gave the GPU no address space. Enable "Above 4G Decoding" in the BIOS, boot in UEFI mode, and
    try the kernel option `pci=realloc`.
  example: 'NVRM: This PCI I/O region assigned to your NVIDIA device is invalid:'

- id: driver.adapter_failed
  message: RmInitAdapter failed | rm_init_adapter failed
  errors: [cuda.no_device, driver.nvml_error]
  action: check_node
  steps:
  - The driver cannot start this GPU. Drain the node and power-cycle it; a warm reboot is often not enough.
  - If it stays, reseat the card and its power cables, and have it replaced if it fails in another slot too.
  example: 'NVRM: GPU 0000:3b:00.0: RmInitAdapter failed! (0x26:0x56:1474)'

- id: driver.container_lost_gpu
  errors: [driver.nvml_error, cuda.not_available, cuda.no_device]
  when:
  - 'NVML: Unknown Error'
  action: check_node
  steps:
  - 'Restart the container or pod: a `systemctl daemon-reload` on the host takes the GPU''s cgroup permission
    from running containers.'
  - To prevent it, inject GPUs through CDI, or pass each `--device /dev/nvidia*`, or set Docker's `native.cgroupdriver=cgroupfs`.
  - If it fails from the first moment, set `no-cgroups = false` in `/etc/nvidia-container-runtime/config.toml`.
  example: 'Failed to initialize NVML: Unknown Error'

- id: driver.wsl_blocked
  message: GPU access blocked by the operating system | WSL environment detected but no adapters were found
  errors: [driver.nvml_error, driver.container_runtime]
  action: fix_environment
  steps:
  - Windows does not share the GPU with WSL. Update Windows and its NVIDIA driver, then run `wsl --update` and
    `wsl --shutdown`. `nvidia-smi` must work in Windows first.
  example: 'Failed to initialize NVML: GPU access blocked by the operating system'

- id: driver.device_permissions
  message: 'NVML: Insufficient Permissions | NvRmMemInitNvmap failed with Permission denied'
  errors: [driver.nvml_error, cuda.no_device]
  action: fix_environment
  steps:
  - Your user may not open `/dev/nvidia*`. Join the group that owns those files, mostly `video`, and log in again.
  - In a container on an SELinux host, pass `--security-opt label=disable`.
  example: 'Failed to initialize NVML: Insufficient Permissions'

- id: driver.off_the_bus
  message: fallen off the bus | GPU is lost | ERR! ERR! | shows ERR! | Unable to determine the device handle |
    Xid (PCI:~ 79 | Xid 79
  errors: [driver.xid, driver.nvml_error, cuda.launch_failure, cuda.unknown_error, cuda.no_device, nccl]
  action: check_node
  steps:
  - The GPU has dropped off the PCIe bus. Drain the node and reboot or power-cycle it; rerun the job on another
    node.
  - Check the power supply and cables, the riser, the card's seating and its temperature. A lower power limit
    (`nvidia-smi -pl`) tests the supply.
  - If it returns, send `nvidia-bug-report.sh` output to the vendor and have the card replaced.
  example: 'NVRM: Xid (PCI:0000:3b:00): 79, pid=1, GPU has fallen off the bus.'

- id: driver.xid_memory
  message: 'Xid (PCI:~ {48|63|64|92|94|95|140} | Xid {48|63|64|92|94|95|140} | Remapping Failure Occurred : Yes
    | Pending : Yes | Pending Page Blacklist : Yes | uncorrectable ECC error {encountered|detected}'
  errors: [driver.xid, cuda.ecc]
  action: check_node
  steps:
  - The GPU's memory has failed. Drain or exclude the node, and resume the job on another.
  - text: Reset the GPU, or reboot, so that the bad rows are remapped.
    command: sudo nvidia-smi -r -i INDEX
  - Read `nvidia-smi -q -d ECC,ROW_REMAPPER`. If remapping failed or the errors return, have the card replaced
    (RMA).
  example: 'NVRM: Xid (PCI:0000:3b:00): 48, pid=1, An uncorrectable double bit error (DBE) has been detected on
    GPU'

- id: driver.xid_nvlink
  message: Xid (PCI:~ {74|144|145|149|155} | Xid 74 | uncorrectable NVLink error | SXid (PCI
  errors: [driver.xid, cuda.nvlink, nccl]
  action: check_node
  steps:
  - An NVLink has failed. Drain or exclude the node, and resume the job on another.
  - Read the links' error counters with `nvidia-smi nvlink -e`, then reset the GPUs or reboot.
  - If it returns, run `dcgmi diag -r 3` and report the node to the vendor.
  example: 'NVRM: Xid (PCI:0000:4e:00): 74, pid=5, NVLink: fatal error detected on link 7'

- id: driver.xid_firmware
  message: Xid (PCI:~ {119|120|61|62|154} | Xid {119|120} | waiting for RPC {response |}from GPU# GSP | GPU requires
    reset
  errors: [driver.xid, cuda.launch_failure, cuda.unknown_error, cuda.device_busy]
  action: check_node
  steps:
  - The GPU's firmware has stopped answering. Drain the node, then reset the GPU or reboot.
  - text: Update the driver. If it returns with the proprietary module, turn GSP off with `NVreg_EnableGpuFirmware=0`.
    fix: update_driver
  example: 'NVRM: Xid (PCI:0000:01:00): 119, pid=3, Timeout after 6s of waiting for RPC response from GPU0 GSP!'

- id: driver.xid_program
  message: Xid (PCI:~ {13|31|43} | Xid {13|31|43}
  errors: [driver.xid, cuda.illegal_memory_access, cuda.illegal_instruction, cuda.misaligned_address]
  unless: Xid (PCI:~ {48|63|64|74|79|94|95|119|120} | always {on |}the same {GPU|node|card} | only on {this|that|one}
    {GPU|node|card}
  action: fix_job
  steps:
  - 'This Xid nearly always comes from the program: a kernel went out of bounds. Rerun with `CUDA_LAUNCH_BLOCKING=1`,
    then under `compute-sanitizer`, to find it.'
  - Check the indices and sizes that reach that kernel, and upgrade the library that owns it.
  - Suspect the hardware only if different programs fail on this one GPU.
  example: 'NVRM: Xid (PCI:0000:01:00): 31, pid=77, name=python, MMU Fault: ENGINE GRAPHICS FAULT_PDE ACCESS_TYPE_VIRT_READ'

- id: node.thermal
  message: 'Thermal Slowdown : Active | thermal throttl{ing|ed} | {Hw|Sw}ThermalSlowdown'
  action: check_node
  steps:
  - 'The GPU is too hot and has lowered its clocks. Drain or exclude the node: one slow GPU holds up every rank.'
  - 'Check its cooling: fans, airflow, dust, the heat sink and the inlet temperature.'
  example: 'HW Thermal Slowdown           : Active'

- id: node.power_brake
  message: 'Power Brake Slowdown : Active | HW Slowdown : Active'
  action: check_node
  steps:
  - The hardware is slowing the GPU. Drain or exclude the node, and check its power supplies, power cables and
    cooling.
  - Compare the limits in `nvidia-smi -q -d POWER,TEMPERATURE` with those of a healthy node.
  example: 'HW Power Brake Slowdown       : Active'

- id: node.missing_gpu
  message: 'gres/gpu count {reported lower than configured|too low} | NVIDIA Corporation * (rev ff) | only {lists|shows|sees}
    # of {the |its |}# {GPUs|H100s|A100s|cards}'
  unless: CUDA_VISIBLE_DEVICES
  action: check_node
  steps:
  - A GPU of this node has gone. Drain the node, look for an Xid in `dmesg`, and power-cycle it.
  - If `lspci` still lacks it or shows `rev ff`, reseat the card and its power cables, or have it replaced.
  example: gres/gpu count reported lower than configured (7 < 8)

- id: node.straggler
  errors: [none]
  when:
  - straggler | always {on |}the same {GPU|node|card|host} | one {GPU|node|card} is * slower | only on {this|that|one}
    {GPU|node|card|host}
  action: check_node
  steps:
  - 'Drain or exclude that node: one slow or faulty GPU holds up every rank.'
  - 'Compare it with a healthy one: clocks, temperature and throttle reasons in `nvidia-smi -q`, the PCIe link''s
    width, Xids in `dmesg`, and `dcgmi diag -r 3`.'
  example: 'Steps take three times as long whenever gpu-12 is in the job: it is the straggler.'

- id: node.unresponsive
  message: nvidia-smi {hangs|is stuck|freezes|never returns} | NodeNotReady | Kubelet stopped posting node status
  errors: [scheduler.evicted, scheduler.node_failure]
  action: check_node
  steps:
  - The node or its driver has stopped answering. Cordon or drain it, and rerun the job on another.
  - Read its `dmesg` for an Xid or a hung task, and reboot or power-cycle it.
  example: nvidia-smi hangs on node 7.

- id: node.slow_link
  errors: [none]
  when:
  - all_reduce_perf | busbw | ib_write_bw | ibstat
  - '{with|involving|includes|on} {node|host} ~ {only|drops|is slow|gets} | any pair with | one {node|host|port}
    | symbol_error~ | link_downed~'
  action: check_node
  steps:
  - Drain or exclude that node. Compare its ports' rate and errors with a healthy node's (`ibstat`, `perfquery`,
    `mlxlink`), and reseat or replace the cable.
  - Check its adapters' PCIe width with `lspci -vv`, and that `nvidia_peermem` is loaded.
  example: all_reduce_perf gives 185 GB/s, but 23 GB/s for any pair with node 4.

- id: node.pcie
  message: 'Width x{1|2|4|8} (downgraded) | PCIe Bus Error: severity | AER: {Uncorrected|Corrected|Multiple} |
    Link Width Max : 16x Current : {1|2|4}x'
  action: check_node
  steps:
  - The PCIe link is degraded. Drain the node, and reseat the card and its riser, or try another slot.
  - Check the link under load with `nvidia-smi -q` or `lspci -vv`; try the kernel option `pcie_aspm=off`, and
    update the BIOS.
  example: 'LnkSta: Speed 16GT/s, Width x4 (downgraded)'

- id: node.link_down
  message: 'Physical state: {Polling|Disabled|LinkDown} | State: Down Physical | Got async {error |}event * port
    error | NVLink * all links are inActive | mlx5_core * {Link down|Cable unplugged}'
  errors: [nccl]
  action: check_node
  steps:
  - A link of this node is down. Drain or exclude the node, and check the cable, the transceiver and the switch
    port with `ibstat` and `mlxlink`.
  - To run meanwhile, leave that adapter out through `NCCL_IB_HCA`.
  example: |-
    CA 'mlx5_3'
      State: Down
      Physical state: Polling

- id: node.host_hardware
  message: 'Machine check events logged | mce: [Hardware Error] | EDAC MC# * UE | soft lockup - CPU | blk_update_request:
    I/O error | EXT4-fs error | Remounting filesystem read-only | controller is down'
  errors: [system.io_error, system.permission_denied, system.bus_error, system.segfault, nccl, scheduler.node_failure]
  action: check_node
  steps:
  - The host reports a hardware fault. Drain the node, and rerun the job on another.
  - Read the BMC's event log (`ipmitool sel list`), and have the memory, CPU or disk that it names replaced.
  example: 'mce: [Hardware Error]: Machine check events logged'

- id: node.power_loss
  message: '{PC|machine|computer|server|workstation|system|box} {reboots|restarts|shuts down|shuts off|powers
    off|turns off}'
  when:
  - GPU | training | under load
  action: check_node
  steps:
  - text: Sudden reboots under load mostly mean that the power supply trips on the GPU's spikes. Test with a lower
      power limit.
    command: sudo nvidia-smi -pl 250
  - Use a stronger PSU with one cable for each connector, and check temperatures.
  example: The machine reboots a minute into training, with nothing in the logs.

- id: node.leftover_memory
  message: No running processes found
  when:
  - '{memory|VRAM} {is |}still {used|in use|held|allocated|full|occupied} | still {holds|shows} | zombie | defunct'
  action: check_node
  steps:
  - text: Workers of an old job still hold the GPU. Find them and kill those processes.
    command: sudo fuser -v /dev/nvidia*
    fix: kill_other_process
  - If none is listed, reset the GPU with `sudo nvidia-smi -r`, or reboot.
  example: |-
    memory is still used after the crash
    |  No running processes found  |

- id: init.fabric_manager
  message: system not yet initialized | cudaErrorSystemNotReady | CUDA_ERROR_SYSTEM_NOT_READY | fabric manager
    NVIDIA GPU driver interface version
  errors: [cuda.initialization, cuda.not_available, nccl.error]
  action: check_node
  steps:
  - text: A machine with NVSwitch needs the fabric manager, in exactly the driver's version. Install it and start
      it.
    command: sudo systemctl enable --now nvidia-fabricmanager
  - If it does not start, read `journalctl -u nvidia-fabricmanager`; `nvidia-smi -q` must show the fabric's state
    as Completed.
  example: 'Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'

- id: init.compat_library
  message: forward compatibility was attempted on non supported HW | unsupported display driver / cuda driver
    combination
  errors: [cuda.initialization, cuda.not_available]
  action: fix_environment
  steps:
  - text: A `libcuda` is loaded that does not match the kernel's driver. In a container remove the `cuda-compat`
      package, or take `/usr/local/cuda/compat` out of `LD_LIBRARY_PATH`.
    fix: fix_library_path
  - If the driver was just upgraded, reboot the host.
  - text: 'Or update the host''s driver, or use an image with an older CUDA: forward compatibility serves data-centre
      GPUs only.'
    fix: update_driver
  example: 'Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non
    supported HW'

- id: init.stub_library
  message: CUDA driver is a stub library | CUDA_ERROR_STUB_LIBRARY
  errors: [cuda.initialization, cuda.not_available, cuda.driver_too_old]
  action: fix_environment
  steps:
  - text: 'Take the toolkit''s `stubs` folder out of `LD_LIBRARY_PATH`: it is for linking only, and hides the
      real `libcuda.so.1`.'
    fix: fix_library_path
  example: 'RuntimeError: CUDA error: CUDA driver is a stub library'

- id: init.docker_desktop
  message: 'Error 500: named symbol not found'
  errors: [cuda.initialization]
  when:
  - cudaGetDeviceCount | cuInit
  action: fix_environment
  steps:
  - 'Update Docker Desktop or the NVIDIA Container Toolkit: older ones do not pass on a library that drivers from
    555 need.'
  example: 'Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found'

- id: init.after_suspend
  message: 'CUDA unknown error | cuInit: CUDA_ERROR_UNKNOWN'
  errors: [cuda.initialization, cuda.not_available, cuda.unknown_error]
  action: check_node
  steps:
  - text: Stop the programs that use CUDA and reload its module, or reboot. This is usual after a suspend.
    command: sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm
    fix: reboot_or_reload_driver
  - Set `CUDA_VISIBLE_DEVICES` before the program starts, not after CUDA is in use.
  - If `/dev/nvidia-uvm` is missing, install `nvidia-modprobe`.
  example: 'UserWarning: CUDA initialization: CUDA unknown error - this may be due to an incorrectly set up environment'

- id: init.in_worker
  errors: [cuda.initialization]
  when:
  - DataLoader | worker | multiprocessing | fork{|ed} | celery | gunicorn
  - initialization error
  action: fix_job
  steps:
  - CUDA cannot be used in a forked process. Keep the dataset's tensors on the CPU, and move each batch to the
    GPU in the main loop.
  - text: Or start workers with the `spawn` method (`multiprocessing_context="spawn"`), or set `num_workers=0`.
    fix: dataloader_workers
  example: |-
    Caught RuntimeError in DataLoader worker process 0.
    RuntimeError: CUDA error: initialization error

- id: init.fork_in_server
  errors: [cuda.fork_reinit]
  when:
  - gunicorn | celery | uwsgi
  action: fix_job
  steps:
  - 'Load the model in each worker after the fork: drop gunicorn''s `--preload`, or run Celery with `--pool=solo`
    or `--pool=threads`.'
  - text: Keep every CUDA call out of the parent process, or start workers with `spawn`.
    fix: spawn_start_method
  example: |-
    File "/env/celery/app/trace.py", line 3, in trace_task
    RuntimeError: Cannot re-initialize CUDA in forked subprocess.

- id: init.fork_in_vllm
  errors: [cuda.fork_reinit]
  when:
  - $vllm
  action: fix_job
  steps:
  - text: Start vLLM's workers with spawn.
    command: export VLLM_WORKER_MULTIPROC_METHOD=spawn
  - Make no CUDA call before building `LLM(...)`, and put it under `if __name__ == "__main__":`.
  example: |-
    File "/env/vllm/worker/worker.py", line 3, in init_device
    RuntimeError: Cannot re-initialize CUDA in forked subprocess.

- id: device.mig
  errors: [cuda.no_device, cuda.not_available, cuda.invalid_device_ordinal]
  when:
  - No MIG devices found | MIG {mode|M.|mode:} {is |}enabled | MIG-~
  action: fix_environment
  steps:
  - With MIG on, a process needs a MIG instance, and uses only one. Create instances with `nvidia-smi mig -cgi
    PROFILE -C`, and put one's UUID from `nvidia-smi -L` in `CUDA_VISIBLE_DEVICES`.
  - text: To use the whole GPU, turn MIG off.
    command: sudo nvidia-smi -i 0 -mig 0
  example: |-
    No MIG devices found
    RuntimeError: No CUDA GPUs are available

- id: device.hidden
  errors: [cuda.no_device, cuda.not_available]
  when:
  - CUDA_VISIBLE_DEVICES
  unless: CUDA_VISIBLE_DEVICES{=|] = }0 | $slurm | couldn't communicate | +cpu
  is_guess: true
  action: fix_job
  steps:
  - '`CUDA_VISIBLE_DEVICES` hides every GPU when it is empty, -1, or an index that does not exist. Unset it, or
    set it to an index from `nvidia-smi -L`, counting from 0.'
  example: |-
    os.environ["CUDA_VISIBLE_DEVICES"] = "3"
    RuntimeError: No CUDA GPUs are available

- id: device.slurm_overridden
  errors: [cuda.no_device, cuda.not_available, cuda.invalid_device_ordinal]
  when:
  - $slurm
  - export CUDA_VISIBLE_DEVICES | environ[CUDA_VISIBLE_DEVICES] =
  action: fix_job
  steps:
  - 'Remove your own `CUDA_VISIBLE_DEVICES`: Slurm sets it, and numbers the job''s GPUs from `cuda:0`.'
  - Ask for as many GPUs as you use, with `#SBATCH --gres=gpu:N`.
  example: |-
    #SBATCH --gres=gpu:1
    export CUDA_VISIBLE_DEVICES=3
    RuntimeError: No CUDA GPUs are available

- id: device.slurm
  errors: [cuda.no_device, cuda.not_available]
  when:
  - $slurm
  unless: +cpu
  action: fix_job
  steps:
  - Ask Slurm for a GPU, with `#SBATCH --gres=gpu:1` (or `--gpus=1`) on a GPU partition. A login node has none.
  - Leave `CUDA_VISIBLE_DEVICES` as Slurm sets it, and pass `--nv` to Apptainer or Singularity.
  - If the job had a GPU and `nvidia-smi` fails there, exclude that node and report it.
  example: |-
    sbatch train.sh
    RuntimeError: No CUDA GPUs are available

- id: device.apptainer
  errors: [cuda.no_device, cuda.not_available, install.missing_library]
  when:
  - apptainer | singularity
  unless: --nv
  action: fix_job
  steps:
  - Pass `--nv` to `apptainer exec` or `singularity exec`, which brings the host's driver into the container.
  example: |-
    apptainer exec torch.sif python train.py
    RuntimeError: Found no NVIDIA driver on your system.

- id: device.amd_container
  errors: [cuda.no_device, cuda.not_available]
  when:
  - $amd | rocm/~
  - $docker
  unless: +cpu | +cu# | Found no NVIDIA driver | --device{=| }/dev/kfd | No HIP GPUs
  action: fix_job
  steps:
  - Start the container with `--device=/dev/kfd --device=/dev/dri --group-add video`, and check that `rocminfo`
    lists the GPU inside it.
  example: |-
    docker run -it rocm/pytorch
    torch.cuda.is_available() returns False

- id: device.docker_build
  errors: [cuda.no_device, cuda.not_available]
  when:
  - docker build | ] RUN | failed to solve
  action: fix_environment
  steps:
  - text: There is no GPU during `docker build`. Move this step to the container's start, or for a compile set
      `TORCH_CUDA_ARCH_LIST` and `FORCE_CUDA=1`.
    fix: set_arch_list
  example: |-
    > [6/8] RUN python warm_up.py:
    RuntimeError: Found no NVIDIA driver on your system.

- id: device.kubernetes
  errors: [cuda.no_device, cuda.not_available]
  when:
  - $kubernetes
  unless: +cpu
  action: fix_job
  steps:
  - 'Ask for a GPU in the pod: `resources.limits` with `nvidia.com/gpu: 1`, and `runtimeClassName: nvidia` where
    that is not the default.'
  - Check that the NVIDIA device plugin or GPU Operator runs on the node.
  example: |-
    kubectl logs train-0
    RuntimeError: Found no NVIDIA driver on your system.

- id: device.docker
  errors: [cuda.no_device, cuda.not_available]
  when:
  - $docker | NVIDIA Driver was not detected
  unless: +cpu | --gpus {all|1}
  action: fix_job
  steps:
  - 'Start the container with `--gpus all` (`--runtime nvidia` on a Jetson). In Compose, reserve a device with
    `capabilities: [gpu]`.'
  - If that flag fails, install the NVIDIA Container Toolkit on the host. The image itself needs no driver.
  example: |-
    docker run -it pytorch/pytorch python train.py
    RuntimeError: Found no NVIDIA driver on your system.

- id: device.hosted_notebook
  errors: [cuda.no_device, cuda.not_available, install.cpu_only_build]
  when:
  - $hosted_notebook
  is_guess: true
  action: fix_job
  steps:
  - 'Switch the notebook to a GPU: Runtime, Change runtime type in Colab, or the Accelerator setting in Kaggle.'
  example: |-
    File "/content/train.py", line 3
    RuntimeError: Found no NVIDIA driver on your system.

- id: device.mac
  errors: [install.cpu_only_build, cuda.not_available, cuda.no_device]
  when:
  - $mac | /Users/~/{miniconda3|anaconda3|Library|.venv|venv} | M{1|2|3|4} {Mac|Pro|Max|chip}
  unless: $windows
  action: fix_job
  steps:
  - A Mac has no CUDA. Use the device `"mps"`, or `"cpu"`, in place of `"cuda"` and `.cuda()`.
  example: |-
    MacBook Pro
    AssertionError: Torch not compiled with CUDA enabled

- id: device.driver_not_loaded
  errors: [cuda.no_device]
  when:
  - couldn't communicate with the NVIDIA driver | Driver Not Loaded | No devices were found
  action: check_node
  steps:
  - The driver's kernel module is not running. Run `sudo modprobe nvidia`, and read its answer and `dmesg`; after
    an update, reboot.
  - If `dkms status` lacks the running kernel, install the kernel's headers and rebuild with `sudo dkms autoinstall`,
    or reinstall the driver.
  - If `mokutil --sb-state` says that Secure Boot is on, enrol the module's key.
  example: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.

- id: device.conda_cpu_build
  errors: [cuda.not_available, install.cpu_only_build]
  when:
  - cpuonly | cpu_{mkl|generic|openblas} | _cpu_# | pytorch-mutex * cpu
  action: fix_environment
  steps:
  - text: 'conda chose a CPU build of PyTorch. Remove `pytorch` and `cpuonly`, and install a CUDA build: `pytorch-gpu`
      from conda-forge, or the pip wheel from pytorch.org.'
    fix: reinstall_matching_build
  - When solving on a machine with no GPU, set `CONDA_OVERRIDE_CUDA` to the driver's CUDA version.
  example: |-
    torch.cuda.is_available() is False
    pytorch   2.5.1   cpu_mkl_py311h1234_100    conda-forge

- id: device.uv_cpu_build
  errors: [cuda.not_available, install.cpu_only_build]
  when:
  - $uv
  action: fix_environment
  steps:
  - PyPI's torch for Windows is CPU-only, and `uv sync` puts it back. In `pyproject.toml` add PyTorch's CUDA index
    under `[[tool.uv.index]]`, and point torch at it in `[tool.uv.sources]`.
  - text: Outside a project, reinstall the CUDA build like this.
    command: uv pip install --reinstall torch torchvision --torch-backend=auto
  example: |-
    uv run train.py
    AssertionError: Torch not compiled with CUDA enabled

- id: device.comfyui_cpu_build
  errors: [cuda.not_available, install.cpu_only_build]
  when:
  - python_embeded
  action: fix_environment
  steps:
  - text: An install has replaced torch with a CPU build. Uninstall torch, torchvision and torchaudio with `python_embeded\python.exe
      -m pip`, and install the CUDA build with that same Python.
    fix: reinstall_matching_build
  - Or run `update\update_comfyui_and_python_dependencies.bat`.
  example: |-
    File "C:\ComfyUI_windows_portable\python_embeded\Lib\site-packages\torch\cuda\__init__.py"
    AssertionError: Torch not compiled with CUDA enabled

- id: device.extension_without_cuda
  message: Not compiled with {GPU|CUDA} support | is not compiled with GPU support | implementation for device
    cuda:# not found | Failed to load custom C++ ops | name _C is not defined
  errors: [install.cpu_only_build]
  action: fix_environment
  steps:
  - The extension was built without CUDA. Set `CUDA_HOME` to a toolkit that matches torch, delete its `build`
    folder, and rebuild it with `FORCE_CUDA=1` and `--no-build-isolation`.
  - text: In `docker build`, which has no GPU, also set `TORCH_CUDA_ARCH_LIST`. Or install a prebuilt wheel for
      your torch and CUDA.
    fix: set_arch_list
  example: 'RuntimeError: Not compiled with GPU support'

- id: device.ordinal_after_masking
  errors: [cuda.invalid_device_ordinal]
  when:
  - CUDA_VISIBLE_DEVICES | gpus-per-task | gpu-bind
  unless: nproc{_|-}per{_|-}node
  is_guess: true
  action: fix_job
  steps:
  - Visible GPUs are numbered from 0 again. With one GPU in `CUDA_VISIBLE_DEVICES`, or one for each Slurm task,
    the device is `cuda:0` whatever its real index.
  - 'To index by local rank, let every task see all of the node''s GPUs: `--gpus-per-node` in place of `--gpus-per-task`.'
  example: |-
    CUDA_VISIBLE_DEVICES=3 python train.py --device cuda:3
    RuntimeError: CUDA error: invalid device ordinal

- id: container.cuda_too_new
  message: 'unsatisfied condition: cuda>=#'
  errors: [cuda.driver_too_old, driver.container_runtime]
  action: fix_environment
  steps:
  - The image needs a newer CUDA than the host's driver supports. Use an image tag with a CUDA version no higher
    than `nvidia-smi` shows.
  - text: Or update the host's driver.
    fix: update_driver
  example: 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver
    to a newer version'

- id: container.jetson_runtime
  message: invoking the NVIDIA Container Runtime Hook directly
  errors: [driver.container_runtime]
  action: fix_job
  steps:
  - 'Start the container with `--runtime nvidia`: on a Jetson `--gpus` alone does not work.'
  example: 'Error response from daemon: invoking the NVIDIA Container Runtime Hook directly (e.g. specifying the
    docker --gpus flag) is not supported.'

- id: container.no_toolkit
  message: 'could not select device driver | invalid runtime name: nvidia | unresolvable CDI devices | no known
    GPU vendor found'
  errors: [driver.container_runtime]
  action: fix_environment
  steps:
  - text: Install `nvidia-container-toolkit` on the host, register it, and restart Docker.
    command: sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
  - For Podman or CDI, write the device list with `sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`.
  example: 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'

- id: container.no_host_driver
  message: 'nvidia-container-cli: initialization error: load library failed'
  errors: [driver.container_runtime, install.missing_library]
  action: fix_environment
  steps:
  - The container runtime cannot find the host's driver. Check `nvidia-smi` on the host, and install the NVIDIA
    driver there if it fails.
  - If it works, replace the snap or Docker Desktop for Linux with Docker Engine from Docker's own packages.
  example: 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared
    object file'

- id: container.wrong_processor
  message: exec format error | does not match the detected host platform
  action: fix_environment
  steps:
  - The image or program was built for another processor. Pull or build it for this machine's architecture, with
    `--platform linux/amd64` or `linux/arm64`.
  example: 'exec /usr/bin/python3: exec format error'

- id: container.socket
  message: permission denied while trying to connect to the Docker
  errors: [system.permission_denied]
  action: fix_environment
  steps:
  - text: Join the `docker` group, and log in again.
    command: sudo usermod -aG docker $USER
  example: permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock

- id: container.no_runtime_class
  message: no runtime for nvidia is configured
  action: fix_environment
  steps:
  - text: Register the NVIDIA runtime with containerd on that node, and restart it.
    command: sudo nvidia-ctk runtime configure --runtime=containerd && sudo systemctl restart containerd
  example: 'Failed to create pod sandbox: no runtime for "nvidia" is configured'

- id: container.driver_in_image
  message: 'mount error: file creation failed'
  errors: [driver.container_runtime]
  action: fix_environment
  steps:
  - The image holds its own copy of the driver's libraries. Rebuild it without any driver package, or remove `libnvidia-*`
    and `libcuda.so*` from it.
  example: 'nvidia-container-cli: mount error: file creation failed: /usr/lib/x86_64-linux-gnu/libnvidia-ml.so.1:
    file exists: unknown.'

- id: container.unknown_gpu
  message: 'device error: * unknown device'
  errors: [driver.container_runtime]
  action: fix_job
  steps:
  - Name a GPU that `nvidia-smi -L` lists on the host, in `--gpus` or `NVIDIA_VISIBLE_DEVICES`; they count from
    0.
  example: 'nvidia-container-cli: device error: 4: unknown device: unknown.'

- id: container.repository_key
  message: NO_PUBKEY A4B469963BF863CC
  action: fix_environment
  steps:
  - NVIDIA changed its repository's key. Install its `cuda-keyring` package, or use a newer base image.
  example: 'W: GPG error: InRelease: The following signatures couldn''t be verified: NO_PUBKEY A4B469963BF863CC'

- id: fallback.onnxruntime
  message: Failed to create CUDAExecutionProvider | CUDAExecutionProvider is not in available provider names |
    libonnxruntime_providers_cuda.so | onnxruntime_providers_cuda.dll
  errors: [export.runtime, install.missing_library]
  action: fix_environment
  steps:
  - Uninstall both `onnxruntime` and `onnxruntime-gpu`, then install only `onnxruntime-gpu`, in a release for
    your CUDA and cuDNN major versions.
  - text: 'Let it find the CUDA libraries: import torch first, or call `onnxruntime.preload_dlls()`, or add their
      folder to `LD_LIBRARY_PATH`.'
    fix: fix_library_path
  example: 'UserWarning: Specified provider ''CUDAExecutionProvider'' is not in available provider names.'

- id: fallback.tensorflow
  message: Cannot dlopen some GPU libraries | Skipping registering GPU devices
  errors: [install.missing_library, cuda.not_available]
  unless: import torch | site-packages/torch
  action: fix_environment
  steps:
  - text: Install TensorFlow together with its CUDA libraries.
    command: pip install "tensorflow[and-cuda]"
  - 'On Windows it has had no GPU support since 2.10: use WSL2.'
  example: W tensorflow/core/common_runtime/gpu/gpu_device.cc:2251] Cannot dlopen some GPU libraries. Skipping
    registering GPU devices...

- id: fallback.jax
  message: CUDA-enabled jaxlib is not installed | Unable to initialize backend cuda
  errors: [install.cpu_only_build, cuda.initialization]
  action: fix_environment
  steps:
  - text: Install JAX's CUDA plugin, for the CUDA major version that your driver supports.
    command: pip install -U "jax[cuda12]"
  - text: Unset `LD_LIBRARY_PATH`, so that the plugin's own libraries load.
    fix: fix_library_path
  example: An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back
    to cpu.

- id: fallback.llama_cpp
  message: not compiled with GPU offload support | compiled without {GPU|support for GPU} {support|offload} |
    no usable GPU found | BLAS = 0
  when:
  - GPU | n_gpu_layers | -ngl
  action: fix_environment
  steps:
  - text: This llama.cpp was built for the CPU. Rebuild it with CUDA.
    command: CMAKE_ARGS="-DGGML_CUDA=on" pip install --force-reinstall --no-cache-dir llama-cpp-python
  - Then put layers on the GPU with `n_gpu_layers=-1` or `-ngl 99`.
  example: 'warning: not compiled with GPU offload support, --n-gpu-layers option will be ignored'

- id: driver.not_installed
  message: 'nvidia-smi: {command |}not found | Command nvidia-smi not found | nvidia-smi{|:} * is not recognized'
  errors: [cuda.no_device, cuda.not_available]
  unless: $jetson | $wsl | $amd
  action: fix_environment
  steps:
  - 'On a host, install the NVIDIA driver and reboot: `sudo ubuntu-drivers install` on Ubuntu.'
  - In a container, start it with `--gpus all`; on a cluster, run on a GPU node.
  example: 'bash: nvidia-smi: command not found'

- id: node.failed_diagnostic
  message: 'dcgm{|i} diag * Fail | Fail - GPU: # | GPU #: FAULTY'
  action: check_node
  steps:
  - The GPU failed its diagnostic. Drain the node, reset the GPU or reboot, and test again; if it still fails,
    have it replaced (RMA).
  example: |-
    dcgmi diag -r 3
    GPU Memory: Fail

- id: node.amd_memory
  message: uncorrectable hardware {errors|error} * detected | amdgpu * uncorrectable hardware error
  errors: [rocm, cuda.ecc]
  action: check_node
  steps:
  - The GPU reports a hardware fault. Drain the node, reset the GPU or reboot, and read `amd-smi metric --ecc`;
    if it returns, have the card replaced.
  example: 'amdgpu: RAS: 2 uncorrectable hardware errors detected in UMC block'

- id: device.exclusive
  errors: [cuda.device_busy]
  when:
  - E. Process | Exclusive{_| }Process
  action: fix_job
  steps:
  - The GPU allows one process at a time. Give each process its own with `CUDA_VISIBLE_DEVICES` or `torch.cuda.set_device(local_rank)`,
    or stop the one that holds it.
  - text: Or allow sharing.
    command: sudo nvidia-smi -c DEFAULT
  example: |-
    Compute Mode : Exclusive_Process
    RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable

- id: device.virtual_memory
  errors: [cuda.not_supported, cuda.invalid_argument, cuda.unknown_error, pytorch.internal_assert]
  when:
  - expandable_segments:True | ExpandableSegment~ | pidfd_{open|getfd}
  action: fix_job
  steps:
  - This GPU, container or WSL cannot map or share memory that way. Remove `expandable_segments` from `PYTORCH_CUDA_ALLOC_CONF`.
  example: |-
    PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True
    RuntimeError: CUDA driver error: operation not supported

- id: device.hidden_out_of_memory
  message: NVML_SUCCESS == r
  errors: [pytorch.internal_assert, driver.nvml_error]
  action: fix_job
  steps:
  - text: On a MIG slice or a Jetson this is GPU out-of-memory in disguise. Reduce the batch size or the model,
      or ask for a larger slice.
    fix: reduce_batch_size
  - Elsewhere, check that `nvidia-smi` works.
  example: 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "CUDACachingAllocator.cpp":844, please report
    a bug to PyTorch.'

- id: device.allocator_setting
  message: Unrecognized CachingAllocator option | Unrecognized key * in {CUDA |Accelerator |}allocator config
    | max_split_size_mb too small
  action: fix_job
  steps:
  - Write `PYTORCH_CUDA_ALLOC_CONF` as `name:value` pairs joined by commas, with no quotes inside. `expandable_segments`
    needs PyTorch 2.1, and `max_split_size_mb` more than 20.
  example: 'RuntimeError: Unrecognized CachingAllocator option: max_split_size_mb=128'

- id: device.counters
  message: ERR_NVGPUCTRPERM | CUPTI_ERROR_INSUFFICIENT_PRIVILEGES
  action: fix_environment
  steps:
  - Profile as root (`--cap-add SYS_ADMIN` in Docker), or load the driver with `NVreg_RestrictProfilingToAdminUsers=0`.
  example: ==ERROR== ERR_NVGPUCTRPERM - The user does not have permission to access NVIDIA GPU Performance Counters

- id: device.vgpu_licence
  message: 'License Status : Unlicensed | CUDA_ERROR_DEVICE_NOT_LICENSED | doesn''t have valid Grid license'
  errors: [cuda.device_busy, cuda.not_supported]
  action: fix_environment
  steps:
  - The virtual GPU has no licence. Install the client token, restart `nvidia-gridd`, and check that it reaches
    the licence server.
  example: 'License Status : Unlicensed (Restricted)'

- id: slow.jetson
  errors: [none]
  when:
  - $jetson
  - slow{|er} | low FPS | throttled
  action: fix_job
  steps:
  - text: Choose the highest power mode with `nvpmodel` (`sudo nvpmodel -q` shows the current one), then fix the
      clocks.
    command: sudo jetson_clocks
  - Check that the model is on the GPU, and run it in float16 or as a TensorRT engine.
  example: Inference on my Jetson Orin Nano is slow.

- id: slow.windows_disk
  errors: [none]
  when:
  - /mnt/{c|d|e}/~
  - slow{|er}
  action: fix_job
  steps:
  - Files on a Windows drive are slow to read from WSL. Copy the data and models from `/mnt/c` into the Linux
    file system, such as `~/data`.
  example: Training is slow in WSL2, with the images in /mnt/c/data.

- id: slow.unsynchronised_timing
  errors: [none]
  when:
  - .{cpu|item}() {is|takes|so|very} | .{cpu|item}() call
  - 'slow{|er} | takes # ms'
  action: fix_job
  steps:
  - GPU work is asynchronous, and that call only waits for it. Call `torch.cuda.synchronize()` before reading
    the clock, and fetch results less often.
  example: Why is .cpu() so slow after the forward pass?

- id: slow.spills_to_ram
  errors: [none]
  when:
  - Shared GPU memory | sysmem fallback
  action: fix_job
  steps:
  - text: The Windows driver spills into system RAM when the GPU is full, which is very slow. Reduce the batch
      size, the resolution or the model until it fits.
    fix: reduce_batch_size
  - To get an error instead, set "CUDA - Sysmem Fallback Policy" to "Prefer No Sysmem Fallback" in the NVIDIA
    Control Panel.
  example: Task Manager shows 9 GB of Shared GPU memory in use.

- id: slow.partly_on_cpu
  errors: [none]
  when:
  - '#%/#% CPU/GPU | offloaded to the cpu'
  action: fix_job
  steps:
  - text: Part of the model runs on the CPU, because it does not fit the GPU. Use a smaller model or quantisation,
      or a shorter context (`num_ctx`).
    fix: reduce_model_or_input
  example: ollama ps shows 48%/52% CPU/GPU

- id: slow.no_infiniband
  errors: [none]
  when:
  - 'NET/IB : No device found | Using network Socket | Failed to open libibverbs'
  - slow{|er} | bandwidth | busbw | throughput
  action: fix_environment
  steps:
  - NCCL has fallen back to TCP. Install `rdma-core` (libibverbs), pass `/dev/infiniband` into the container,
    and check `ibstat`; on AWS install the EFA plugin.
  - Unset `NCCL_IB_DISABLE`, and name the adapters in `NCCL_IB_HCA`.
  example: |-
    two nodes are slower than one
    NCCL INFO NET/IB : No device found.

- id: notice.three_cuda_versions
  message: nvidia-smi * nvcc | nvcc * nvidia-smi
  when:
  - different {CUDA |}versions | which {one |}is right | mismatch | a problem
  action: none
  steps:
  - They may differ. `nvidia-smi` shows the newest CUDA that the driver supports, `nvcc` the toolkit, which only
    compiling uses; a torch wheel brings its own CUDA.
  example: nvidia-smi and nvcc show different CUDA versions.
