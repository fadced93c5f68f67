fixes:
- id: reboot_or_reload_driver
  title: Reboot or reload the driver
  explanation: Clears a driver that was updated in place, or a GPU left in a bad state.
- id: set_visible_devices
  title: Select the GPU to use
  explanation: Set `CUDA_VISIBLE_DEVICES` or the device index to a GPU that exists and is free.
- id: spawn_start_method
  title: Start processes with spawn
  explanation: CUDA cannot be used in a forked child once the parent has initialised it.
- id: dataloader_workers
  title: Change the DataLoader's workers
  explanation: Fewer workers, or `num_workers=0`, need less shared memory and avoid subprocesses.
- id: increase_shared_memory
  title: Increase shared memory
  explanation: Workers pass batches through `/dev/shm`. In Docker use `--shm-size` or `--ipc=host`.
- id: nccl_env
  title: Set NCCL's environment variables
  explanation: Choose the network interface, or turn off a transport that hangs, such as peer-to-peer or InfiniBand.
- id: disable_cudnn
  title: Turn off cuDNN or its benchmark mode
  explanation: PyTorch then uses other kernels, which may be slower.
- id: hardware_fix
  title: Repair or change the hardware
  explanation: Power supply, cooling, seating, BIOS settings, or another GPU.
