# The advice for each error type when no narrower situation fits.
advice:
- id: autograd.no_grad_fn
  errors: [autograd.no_grad_fn]
  action: fix_job
  steps:
  - text: 'Compute the loss from the raw outputs with torch operations: `argmax`, `.item()`, `.detach()`, `.numpy()`
      and `torch.tensor(...)` cut the graph.'
    fix: fix_autograd_graph
  - Check that the forward pass is outside `torch.no_grad()`, and that some parameter has `requires_grad=True`,
    such as the new head of a frozen model.
  - 'Do not set `loss.requires_grad = True`: it hides the error, and nothing learns.'

- id: autograd.inplace_modification
  errors: [autograd.inplace_modification]
  action: fix_job
  steps:
  - text: 'Make the operation out of place: `x = x + y` for `x += y`, `inplace=False` in ReLU and dropout, and
      `.clone()` before assigning into a tensor.'
    fix: remove_inplace
  - To find it, run with `torch.autograd.set_detect_anomaly(True)`.
  - Run every backward pass before any `optimizer.step()`.

- id: autograd.backward_twice
  errors: [autograd.backward_twice]
  action: fix_job
  steps:
  - text: Detach what is carried from one step to the next, as in `hidden = hidden.detach()`, or recompute it
      inside the loop.
    fix: fix_autograd_graph
  - With several losses, add them and call `backward()` once; in a GAN, give the discriminator `fake.detach()`.
  - Keeping the graph is right only when two passes over one forward pass are meant.

- id: autograd.non_scalar_output
  errors: [autograd.non_scalar_output]
  action: fix_job
  steps:
  - Call `loss.mean().backward()`, or pass a `gradient` of the same shape.

- id: autograd.unused_input
  errors: [autograd.unused_input]
  action: fix_job
  steps:
  - Pass the very tensor that went into the forward pass, and slice the gradient afterwards.
  - If it is rightly unused, pass `allow_unused=True`.

- id: autograd.non_leaf
  errors: [autograd.non_leaf]
  action: fix_job
  steps:
  - Make it on the device in one call, or use `x.detach().requires_grad_()`.

- id: autograd.not_differentiable
  errors: [autograd.not_differentiable]
  action: fix_job
  steps:
  - Use floating-point tensors, and `no_grad` rather than `inference_mode` for values that training reuses.
  - text: For an RNN call `.train()`, or run it under `torch.backends.cudnn.flags(enabled=False)`.
    fix: disable_cudnn

- id: autograd.after_fork
  errors: [autograd.after_fork]
  action: fix_job
  steps:
  - text: Start the processes with `spawn`, or run no backward pass before the fork.
    fix: spawn_start_method

- id: build.cuda_version_mismatch
  errors: [build.cuda_version_mismatch]
  action: fix_environment
  steps:
  - Install or load the CUDA toolkit that matches `torch.version.cuda`, and point `CUDA_HOME` and `PATH` at it;
    `nvcc --version` must agree.
  - text: Or install the torch build that matches your toolkit.
    fix: reinstall_matching_build
  - Build with `--no-build-isolation`, or pip compiles against another torch.

- id: build.unsupported_arch
  errors: [build.unsupported_arch]
  action: fix_environment
  steps:
  - text: 'This `nvcc` is older than the GPU. Install a newer CUDA toolkit and point `CUDA_HOME` at it: Ada and
      Hopper need 11.8, Blackwell 12.8. `which nvcc` shows the one in use.'
    fix: change_cuda_toolkit
  - text: Or set `TORCH_CUDA_ARCH_LIST` (`CMAKE_CUDA_ARCHITECTURES` in CMake) to one that it knows, such as `8.0+PTX`.
    fix: set_arch_list

- id: build.unsupported_compiler
  errors: [build.unsupported_compiler]
  action: fix_environment
  steps:
  - Install an older GCC or Visual Studio toolset that the message allows, and select it with `CC`, `CXX` and
    `CUDAHOSTCXX`, or `nvcc -ccbin`, as in `CC=gcc-12 CXX=g++-12`.
  - Or move to a newer CUDA toolkit. `-allow-unsupported-compiler` only skips the check.

- id: build.cuda_home
  errors: [build.cuda_home]
  action: fix_environment
  steps:
  - Check `nvcc --version`; if it is missing, install the toolkit in the version of `torch.version.cuda`.
  - text: Set `CUDA_HOME` to the folder that holds `bin/nvcc`, and put that `bin` on `PATH`.
    fix: fix_library_path
  - If `torch.version.cuda` is None, install a CUDA build of PyTorch first.

- id: build.missing_header
  errors: [build.missing_header]
  action: fix_environment
  steps:
  - Install the development package that owns the header, such as `python3-dev` or the full CUDA toolkit.
  - For THC, use a newer version of the extension or an older PyTorch.

- id: build.compiler_missing
  errors: [build.compiler_missing]
  action: fix_environment
  steps:
  - Install `build-essential`, or the Build Tools' C++ workload and start from the x64 Native Tools prompt.
  - For Ninja run `pip install ninja`.

- id: build.link_error
  errors: [build.link_error]
  action: fix_environment
  steps:
  - Link against `${TORCH_LIBRARIES}` and compile with `${TORCH_CXX_FLAGS}`.
  - If the names hold `std::__cxx11`, match the ABI that `torch.compiled_with_cxx11_abi()` reports.

- id: build.extension_failed
  errors: [build.extension_failed]
  action: fix_environment
  steps:
  - Rebuild with `MAX_JOBS=1` and read the first line that has `error`.
  - Delete the `build` folder and `~/.cache/torch_extensions` after changing any version.

- id: build.compiler_killed
  errors: [build.compiler_killed]
  action: fix_environment
  steps:
  - Limit the parallel jobs with `MAX_JOBS=2`, or add RAM or swap.

- id: checkpoint.state_dict_mismatch
  errors: [checkpoint.state_dict_mismatch]
  action: fix_job
  steps:
  - Print a few keys of the checkpoint beside those of `model.state_dict()`.
  - Strip the prefix, or pass the inner dictionary.
  - For a size mismatch, build the model as it was trained or drop those keys; `strict=False` does not skip them,
    and can leave weights unloaded in silence.

- id: checkpoint.cuda_unavailable
  errors: [checkpoint.cuda_unavailable]
  action: fix_job
  steps:
  - text: Load with `torch.load(path, map_location="cpu")`, then move the model.
    fix: map_location
  - If you expected a GPU, find out why `torch.cuda.is_available()` is False.

- id: checkpoint.corrupt
  errors: [checkpoint.corrupt]
  action: fix_job
  steps:
  - The file is cut off or damaged. Resume from an earlier checkpoint, or delete the file and download it again;
    compare its size with the source's.
  - 'Save atomically from now on: from one rank, to a temporary name, then `os.replace`. Check that the disk had
    room.'

- id: checkpoint.too_new
  errors: [checkpoint.too_new]
  action: fix_environment
  steps:
  - text: Upgrade PyTorch, or save it again with `_use_new_zipfile_serialization=False` for releases before 1.6.
    fix: upgrade_pytorch

- id: checkpoint.weights_only
  errors: [checkpoint.weights_only]
  action: fix_job
  steps:
  - Allow the classes that the message names with `torch.serialization.add_safe_globals`.
  - Pass `weights_only=False` only if you trust the file's source.

- id: checkpoint.missing_class
  errors: [checkpoint.missing_class]
  action: fix_job
  steps:
  - Define or import the class under the same module name; save a `state_dict` in future.
  - For workers, move the class into a file that can be imported.

- id: compile.backend_failed
  errors: [compile.backend_failed]
  action: fix_environment
  steps:
  - Read the exception after "raised:", and check that the model runs without compiling.
  - 'Try `backend="aot_eager"`: if that works, the fault is in Inductor or Triton.'
  - Install a C++ compiler, the Python headers and the Triton version that this torch pins; clear the `torchinductor_*`
    cache; try the current release.

- id: compile.dynamo_unsupported
  errors: [compile.dynamo_unsupported]
  action: fix_job
  steps:
  - Run with `TORCH_LOGS=graph_breaks` to find the line.
  - Drop `fullgraph=True`, or exclude the function with `torch.compiler.disable`; try the current release.

- id: compile.triton_resources
  errors: [compile.triton_resources]
  action: fix_job
  steps:
  - Lower `num_stages` or the block sizes, or use a 16-bit type.
  - If it is a library's kernel, upgrade the library or choose another backend.

- id: compile.triton_failed
  errors: [compile.triton_failed]
  action: fix_environment
  steps:
  - Install the Triton version that torch pins, and delete `~/.triton/cache`.
  - For a compilation error read the marked source line.

- id: compile.nvrtc
  errors: [compile.nvrtc]
  action: fix_environment
  steps:
  - Read the compiler's log in the message.
  - text: Install a build whose CUDA version knows this GPU, and try with `LD_LIBRARY_PATH` unset.
    fix: fix_library_path

- id: compile.torchscript
  errors: [compile.torchscript]
  action: fix_job
  steps:
  - Read the line marked `<--- HERE` and the last line of the message.
  - Annotate types or use `torch.jit.ignore`; load with the release that saved the file.

- id: export.onnx
  errors: [export.onnx]
  action: fix_job
  steps:
  - Raise `opset_version`, and try `dynamo=True` in a current release.
  - Otherwise rewrite that operation with supported ones.

- id: export.runtime
  errors: [export.runtime]
  action: fix_job
  steps:
  - Compare the input names, types and shapes with the model's.
  - Export with an opset that the runtime supports; rebuild a TensorRT engine on the machine that runs it.

- id: compile.recompile_limit
  errors: [compile.recompile_limit]
  action: fix_job
  steps:
  - Pass `dynamic=True`, or pad inputs to a few fixed sizes. `TORCH_LOGS=recompiles` shows what changes.

- id: cuda.illegal_instruction
  errors: [cuda.illegal_instruction]
  action: fix_environment
  steps:
  - Rerun with `CUDA_LAUNCH_BLOCKING=1` to name the kernel.
  - Upgrade or rebuild the library that owns it for this GPU, and clear `~/.triton/cache`.
  - If it strikes at random places, check `dmesg` for Xids, remove any overclock and try another GPU.

- id: cuda.launch_failure
  errors: [cuda.launch_failure]
  action: check_node
  steps:
  - Look for an Xid in `dmesg`, or an `nvlddmkm` event in the Windows Event Viewer. If there is one, drain the
    node or move to another GPU.
  - If it repeats at one place, rerun with `CUDA_LAUNCH_BLOCKING=1` and then under `compute-sanitizer`.
  - If it strikes at random, watch the temperature, lower the power limit with `nvidia-smi -pl`, and update the
    driver.

- id: cuda.launch_timeout
  errors: [cuda.launch_timeout]
  action: fix_job
  steps:
  - Make each kernel shorter with a smaller batch or input.
  - Compute on a GPU that has no display, or stop the desktop session.
  - On Windows raise `TdrDelay` under `HKLM\System\CurrentControlSet\Control\GraphicsDrivers`, and reboot.

- id: cuda.invalid_configuration
  errors: [cuda.invalid_configuration]
  action: fix_job
  steps:
  - Rerun with `CUDA_LAUNCH_BLOCKING=1` and print the shapes that reach the failing call; look for a zero or a
    very large one.
  - Skip empty inputs, and split very large batches into chunks.
  - In your own kernel, check the block size and that the grid is at least 1.

- id: cuda.launch_out_of_resources
  errors: [cuda.launch_out_of_resources]
  action: fix_job
  steps:
  - In your own kernel, lower the threads a block or add `__launch_bounds__`.
  - For a PyTorch operator, try float32 and a current build made for this GPU.

- id: cuda.invalid_argument
  errors: [cuda.invalid_argument]
  action: fix_job
  steps:
  - Rerun with `CUDA_LAUNCH_BLOCKING=1` and check the shapes at the failing call.
  - Check that the GPU's architecture is served by `torch.cuda.get_arch_list()`.
  - If the pin-memory thread fails, set `pin_memory=False`.

- id: cuda.graph_capture
  errors: [cuda.graph_capture]
  action: fix_job
  steps:
  - 'Move whatever waits for the GPU out of the captured region: `.item()`, `.cpu()`, printing a tensor, `if tensor:`,
    and shapes that depend on data.'
  - Warm up for a few steps on a side stream before capturing, so that lazy set-up and allocations are done.
  - 'To confirm, turn CUDA graphs off: no `mode="reduce-overhead"`, or `--enforce-eager` in vLLM.'

- id: cuda.no_kernel_image
  errors: [cuda.no_kernel_image]
  action: fix_environment
  steps:
  - Compare `torch.cuda.get_device_capability()` with `torch.cuda.get_arch_list()`.
  - text: For a new GPU install a wheel built with a newer CUDA; for an old one, an older wheel. Changing the
      system's toolkit does not change a wheel.
    fix: reinstall_matching_build
  - text: If only an extension fails, delete its build folder and rebuild it with `TORCH_CUDA_ARCH_LIST` set to
      your capability.
    fix: set_arch_list

- id: cuda.invalid_kernel_image
  errors: [cuda.invalid_kernel_image]
  action: fix_environment
  steps:
  - Compare the CUDA version in `nvidia-smi` with `torch.version.cuda`; update the driver if its major version
    is lower.
  - Delete `~/.triton/cache`, or point `TRITON_PTXAS_PATH` at a `ptxas` that the driver supports.

- id: cuda.ptx_jit_failed
  errors: [cuda.ptx_jit_failed]
  action: fix_environment
  steps:
  - text: Update the driver to one at least as new as the toolkit that built the package.
    fix: update_driver
  - Or rebuild with your GPU's architecture in the list, so that no PTX is needed.

- id: cuda.unsupported_gpu_feature
  errors: [cuda.unsupported_gpu_feature]
  action: fix_job
  steps:
  - Use float16 in place of bfloat16 (`--dtype half` in vLLM).
  - Choose another attention backend, such as PyTorch's SDPA, or another quantisation method.

- id: cuda.out_of_memory
  errors: [cuda.out_of_memory]
  action: fix_job
  steps:
  - text: Reduce the batch size, with gradient accumulation to keep the same total; or reduce the sequence length
      or image size.
    fix: reduce_batch_size
  - text: Use mixed precision (`torch.autocast`), and in training gradient checkpointing.
    fix: mixed_precision
  - text: If memory grows with each step, keep `loss.item()` rather than `loss`, and run inference under `torch.no_grad()`.
    fix: detach_or_free_tensors
  - Check with `nvidia-smi` that this job has the GPU to itself.

- id: cuda.illegal_memory_access
  errors: [cuda.illegal_memory_access]
  action: fix_job
  steps:
  - Rerun with `CUDA_LAUNCH_BLOCKING=1`, and CUDA graphs off, so that the traceback names the faulty call; `compute-sanitizer`
    then gives the kernel and the address.
  - 'Check that call''s inputs: indices in range, all tensors on one GPU, and contiguous if the kernel assumes
    so.'
  - Try a smaller batch, since past 2^31 elements many kernels overflow, and the current release of the library
    at fault.

- id: cuda.misaligned_address
  errors: [cuda.misaligned_address]
  action: fix_job
  steps:
  - Rerun with `CUDA_LAUNCH_BLOCKING=1` to find the call.
  - Pass it `tensor.clone()`; `.contiguous()` does not move a slice that is already contiguous.
  - For your own kernel run `compute-sanitizer`; for a library's, try its current release.

- id: cuda.device_side_assert
  errors: [cuda.device_side_assert]
  action: fix_job
  steps:
  - 'Rerun the batch on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`, to get the real line. In a notebook restart
    the kernel first: every CUDA call fails until you do.'
  - text: Check that labels lie in the range 0 to num_classes-1, and that token ids and positions are within their
      embedding tables.
    fix: fix_labels_or_indices
  - With `BCELoss` or sampling, check for values outside 0 to 1 and for NaN.

- id: cuda.ecc
  errors: [cuda.ecc]
  action: check_node
  steps:
  - Read the counts with `nvidia-smi -q -d ECC,ROW_REMAPPER,PAGE_RETIREMENT`, and look for Xid 48, 63, 64, 94
    or 95 in `dmesg`.
  - Stop the jobs on that GPU and reset it with `sudo nvidia-smi -r -i N`, or reboot.
  - If it returns, move to another machine and have the card replaced.

- id: cuda.unknown_error
  errors: [cuda.unknown_error]
  action: check_node
  steps:
  - Run `nvidia-smi`, and look for an Xid in `dmesg` or an `nvlddmkm` event on Windows.
  - text: Reboot and update the driver; if it returns under load, check power and cooling.
    fix: reboot_or_reload_driver

- id: cuda.invalid_context
  errors: [cuda.invalid_context]
  action: fix_job
  steps:
  - Wrap the call in `with torch.cuda.device(tensor.device):`.
  - Make other libraries share the primary context (`pycuda.autoprimaryctx`), and push it in each thread.

- id: cuda.driver_shutting_down
  errors: [cuda.driver_shutting_down]
  action: unknown
  steps:
  - Look further up the log for the error that ended the program.
  - Join threads, destroy process groups and free global tensors before `main` returns.

- id: cuda.peer_access
  errors: [cuda.peer_access]
  action: fix_job
  steps:
  - See what is supported with `nvidia-smi topo -p2p r`.
  - text: Set `NCCL_P2P_DISABLE=1`; in vLLM also pass `--disable-custom-all-reduce`.
    fix: nccl_env

- id: cuda.nvlink
  errors: [cuda.nvlink]
  action: check_node
  steps:
  - Check whether another rank failed first.
  - Read `nvidia-smi nvlink -e`, and look for Xid 74 in `dmesg`; reset the node, and report it if the errors return.

- id: cuda.not_supported
  errors: [cuda.not_supported]
  action: fix_job
  steps:
  - text: Pass CPU tensors between processes, or set `num_workers=0`.
    fix: dataloader_workers
  - On a virtual GPU, take `expandable_segments` out of `PYTORCH_CUDA_ALLOC_CONF`.

- id: cuda.mps_service
  errors: [cuda.mps_service]
  action: check_node
  steps:
  - Check `CUDA_MPS_PIPE_DIRECTORY`, and read `control.log` and `server.log` in `/var/log/nvidia-mps`.
  - Stop the service with `echo quit | nvidia-cuda-mps-control`, and start it again if you need it.

- id: cuda.runtime_error
  errors: [cuda.runtime_error]
  action: fix_job
  steps:
  - Rerun with `CUDA_LAUNCH_BLOCKING=1` to find the call.
  - Look the code's name up in the CUDA Runtime API reference, under `cudaError`.

- id: cuda.invalid_device_ordinal
  errors: [cuda.invalid_device_ordinal]
  action: fix_job
  steps:
  - Use an index below `torch.cuda.device_count()`. Visible GPUs count from `cuda:0`, whatever `CUDA_VISIBLE_DEVICES`
    names.
  - Keep `--nproc_per_node` within the GPU count, and pass `LOCAL_RANK`, not the global rank, to `torch.cuda.set_device`.
  - text: Load checkpoints from larger machines with `map_location="cpu"`.
    fix: map_location

- id: cuda.driver_too_old
  errors: [cuda.driver_too_old]
  action: fix_environment
  steps:
  - Compare the CUDA version in `nvidia-smi` with `torch.version.cuda`.
  - text: 'Update the driver: CUDA 11 needs 450, CUDA 12 needs 525, CUDA 13 needs 580.'
    fix: update_driver
  - text: If you cannot, install a wheel built for the CUDA major version that `nvidia-smi` shows.
    fix: reinstall_matching_build

- id: cuda.no_device
  errors: [cuda.no_device]
  action: fix_environment
  steps:
  - Run `nvidia-smi` in the same shell or container. If it fails on the host, install or reload the driver and
    reboot.
  - Print `CUDA_VISIBLE_DEVICES`, and unset it if it is wrong.
  - 'Ask for a GPU: `docker run --gpus all`, Slurm''s `--gres=gpu:1`, or a GPU runtime in Colab.'

- id: cuda.device_busy
  errors: [cuda.device_busy]
  action: retry
  steps:
  - 'Run `nvidia-smi`: check the compute mode, and end stale processes.'
  - Choose a free GPU with `CUDA_VISIBLE_DEVICES`, or allow sharing with `sudo nvidia-smi -c DEFAULT`.
  - If nothing is listed and it still fails, reset the GPU or reboot.

- id: cuda.initialization
  errors: [cuda.initialization]
  action: check_node
  steps:
  - text: Check `nvidia-smi`, then reload CUDA's module or reboot.
    command: sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm
    fix: reboot_or_reload_driver
  - text: Check `CUDA_VISIBLE_DEVICES` for a repeated or missing GPU, and take `compat` and `stubs` folders out
      of `LD_LIBRARY_PATH`.
    fix: fix_library_path
  - text: If it comes from a worker process, keep CUDA out of the parent, or use the `spawn` start method.
    fix: spawn_start_method

- id: cuda.fork_reinit
  errors: [cuda.fork_reinit]
  action: fix_job
  steps:
  - Return CPU tensors from the dataset and move them to the GPU in the training loop.
  - text: Or call `torch.multiprocessing.set_start_method("spawn")` under `if __name__ == "__main__":`.
    fix: spawn_start_method
  - For vLLM set `VLLM_WORKER_MULTIPROC_METHOD=spawn`.

- id: cuda.not_available
  errors: [cuda.not_available]
  action: fix_environment
  steps:
  - Run `python -c "import torch; print(torch.__version__, torch.version.cuda); torch.zeros(1).cuda()"`; the last
    call raises the real reason.
  - text: If `torch.version.cuda` is None, uninstall torch and install a CUDA build.
    fix: reinstall_matching_build
  - Otherwise check that `nvidia-smi` works in the same shell, and that `CUDA_VISIBLE_DEVICES` is not empty.

- id: dataloader.worker_died
  errors: [dataloader.worker_died]
  action: fix_job
  steps:
  - Run once with `num_workers=0` to see any real exception.
  - text: For a bus error, start the container with `--shm-size=8g` or `--ipc=host`.
    fix: increase_shared_memory
  - text: For Killed, watch host memory and lower `num_workers` and `prefetch_factor`.
    fix: dataloader_workers
  - Put the training code under `if __name__ == "__main__":`.

- id: dataloader.collate
  errors: [dataloader.collate]
  action: fix_job
  steps:
  - Inspect `dataset[0]`; add `ToTensor()`, or pass a `collate_fn` of your own.

- id: dataloader.empty_dataset
  errors: [dataloader.empty_dataset]
  action: fix_job
  steps:
  - Print `len(dataset)` and the absolute path that it reads.

- id: dataloader.pin_memory
  errors: [dataloader.pin_memory]
  action: fix_job
  steps:
  - Return CPU tensors from the dataset, or set `pin_memory=False`.

- id: dataloader.spawn_guard
  errors: [dataloader.spawn_guard]
  action: fix_job
  steps:
  - Move the code that starts work under `if __name__ == "__main__":`.

- id: dataloader.cannot_pickle
  errors: [dataloader.cannot_pickle]
  action: fix_job
  steps:
  - Define functions at module level, and open files inside the worker.
  - Confirm with `num_workers=0`; save a `state_dict` rather than the whole model.

- id: dataloader.options
  errors: [dataloader.options]
  action: fix_job
  steps:
  - 'With a sampler or an `IterableDataset`, remove `shuffle=True`: shuffle in the sampler or the data set. `prefetch_factor`
    and `persistent_workers` need `num_workers` above 0.'

- id: dataloader.timeout
  errors: [dataloader.timeout]
  action: fix_job
  steps:
  - Raise or remove the DataLoader's `timeout`, and see where a worker waits with `py-spy dump`.

- id: nccl.timeout
  errors: [nccl.timeout]
  action: fix_job
  steps:
  - 'Find the rank that never arrived: read every rank''s log for an earlier error, and run `py-spy dump` on one
    that did not time out.'
  - Make every rank run the same collectives and the same number of batches. `TORCH_DISTRIBUTED_DEBUG=DETAIL`
    or the flight recorder (`TORCH_NCCL_TRACE_BUFFER_SIZE=2000`) shows where they part.
  - If one rank is rightly slow, as when it saves or evaluates, raise `timeout=` in `init_process_group`.

- id: nccl.error
  errors: [nccl.error]
  action: fix_job
  steps:
  - Rerun with `NCCL_DEBUG=INFO` and read the first `NCCL WARN` line.
  - Call `torch.cuda.set_device(local_rank)` before any collective.
  - text: In a container pass `--ipc=host` or a larger `--shm-size`.
    fix: increase_shared_memory
  - text: Set `NCCL_SOCKET_IFNAME`; try `NCCL_P2P_DISABLE=1` and `NCCL_IB_DISABLE=1`, one at a time.
    fix: nccl_env

- id: distributed.unused_parameters
  errors: [distributed.unused_parameters]
  action: fix_job
  steps:
  - If some parameters take no part in a step, pass `find_unused_parameters=True` to DDP (`ddp_find_unused_parameters`
    in the Trainer).
  - Better, freeze or remove those that are never used before wrapping the model. `TORCH_DISTRIBUTED_DEBUG=DETAIL`
    names them.
  - With gradient checkpointing, set `use_reentrant=False`.

- id: distributed.marked_ready_twice
  errors: [distributed.marked_ready_twice]
  action: fix_job
  steps:
  - Checkpoint with `use_reentrant=False`.
  - Set `find_unused_parameters=False`, or `static_graph=True` if the graph never changes.

- id: distributed.address_in_use
  errors: [distributed.address_in_use]
  action: retry
  steps:
  - 'Choose another port: `--master_port` for torchrun and DeepSpeed, `--main_process_port` for Accelerate. `torchrun
    --standalone` picks a free one.'
  - text: Or find the holder with `ss -ltnp`, and end it if it is left from an earlier run.
    fix: kill_other_process

- id: distributed.rendezvous
  errors: [distributed.rendezvous]
  action: fix_job
  steps:
  - 'Set `MASTER_ADDR` (or `--rdzv_endpoint`) to an address of the first node that all can reach, not localhost,
    and open the firewall for its port. Test it: `nc -zv HOST PORT`.'
  - Check that the world size equals the processes started, that node ranks differ, and that the first node's
    process is alive.
  - text: Set `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME` to the interface that joins the nodes.
    fix: nccl_env

- id: distributed.peer_lost
  errors: [distributed.peer_lost]
  action: retry
  steps:
  - 'Another rank stopped first. Find it and read its log: this error only follows.'
  - If it left nothing, look for the out-of-memory killer in that node's `dmesg`, or a preemption; then restart
    from the last checkpoint.

- id: distributed.not_initialized
  errors: [distributed.not_initialized]
  action: fix_job
  steps:
  - Start it with `torchrun --nproc_per_node=1`, and call `init_process_group` once at the start.
  - In a single process use ordinary batch norm, and guard calls with `dist.is_initialized()`.

- id: distributed.backend_missing
  errors: [distributed.backend_missing]
  action: fix_job
  steps:
  - Windows, macOS and Jetson builds have no NCCL. Use `init_process_group(backend="gloo")`, or run in one process.
  - For NCCL, run under Linux or WSL2 with a CUDA build of PyTorch.

- id: distributed.hang
  errors: [distributed.hang]
  action: fix_job
  steps:
  - Run `py-spy dump --pid PID` on each rank to see where they differ.
  - text: If it hangs at the first collective, try `NCCL_P2P_DISABLE=1`, and read `NCCL_DEBUG=INFO` for the interface
      chosen.
    fix: nccl_env

- id: distributed.child_failed
  errors: [distributed.child_failed]
  action: unknown
  steps:
  - This only says that a rank failed. Search upwards for the first traceback, or rerun with one process.
  - To get the traceback into the summary, decorate `main` with `@record` from `torch.distributed.elastic.multiprocessing.errors`,
    or pass `--log-dir` and `--tee 3`.

- id: distributed.model_mismatch
  errors: [distributed.model_mismatch]
  action: fix_job
  steps:
  - 'Build the same model on every rank: the same layers, sizes and `requires_grad`. Look for a size that is taken
    from a rank''s own data, or a change made on rank 0 only.'
  - 'If a rank is said to have 0 parameters, the check itself failed: call `torch.cuda.set_device(local_rank)`
    first, and look for a rank that was late or crashed.'

- id: distributed.collective_mismatch
  errors: [distributed.collective_mismatch]
  action: fix_job
  steps:
  - 'Make every rank call the same collectives in the same order: none under `if rank == 0` or in a branch that
    depends on the data.'
  - 'Give `all_gather` and `all_reduce` tensors of the same shape and dtype on every rank: pad them, or use `all_gather_object`.'

- id: distributed.wrong_backend
  errors: [distributed.wrong_backend]
  action: fix_job
  steps:
  - text: 'NCCL works only on GPU tensors. Move the tensor to this rank''s GPU before the collective: `tensor.to(device)`,
      also for a metric''s state.'
    fix: move_to_device
  - 'For CPU tensors add Gloo: `init_process_group("cpu:gloo,cuda:nccl")`.'

- id: distributed.libuv_missing
  errors: [distributed.libuv_missing]
  action: fix_job
  steps:
  - This build of PyTorch has no libuv. Set `USE_LIBUV=0` before starting, or pass `init_method="env://?use_libuv=False"`.
  - If `torchrun` still asks for it, start the script with plain `python` or under WSL2, or use PyTorch 2.3.

- id: distributed.sharding
  errors: [distributed.sharding]
  action: fix_job
  steps:
  - Give all parameters of a sharded unit one dtype, call the wrapped model itself, and build the optimizer after
    sharding.

- id: distributed.layout
  errors: [distributed.layout]
  action: fix_job
  steps:
  - Make the product of the parallel degrees (data × tensor × pipeline) equal the number of processes, and every
    rank lower than it.

- id: driver.nvml_mismatch
  errors: [driver.nvml_mismatch]
  action: check_node
  steps:
  - text: 'Reboot. Without a reboot: stop everything that uses the GPU, unload `nvidia_uvm`, `nvidia_drm`, `nvidia_modeset`
      and `nvidia`, and run `nvidia-smi`.'
    fix: reboot_or_reload_driver
  - If it stays, compare `/proc/driver/nvidia/version` with the installed packages, remove them all and install
    one version.

- id: driver.xid
  errors: [driver.xid]
  action: check_node
  steps:
  - text: 'Drain the node or move the job, and find the first Xid: later ones follow from it.'
    command: sudo dmesg -T | grep -i xid
  - Save the output of `nvidia-bug-report.sh`, then reset the GPU or reboot.
  - If it returns, run `dcgmi diag -r 3`, check power and cooling, and update the driver.

- id: driver.nvml_error
  errors: [driver.nvml_error]
  action: check_node
  steps:
  - Run `nvidia-smi` on the host. If it works there, restart the container.
  - If it fails there too, look for an Xid in `dmesg` and reboot.

- id: driver.container_runtime
  errors: [driver.container_runtime]
  action: fix_environment
  steps:
  - Check `nvidia-smi` on the host.
  - Install `nvidia-container-toolkit`, run `sudo nvidia-ctk runtime configure --runtime=docker`, and restart
    Docker.

- id: install.cpu_only_build
  errors: [install.cpu_only_build]
  action: fix_environment
  steps:
  - text: 'This torch is a CPU build. Run `pip uninstall torch torchvision torchaudio`, then install the CUDA
      build: `cuda-errors doctor` prints the command for this machine.'
    fix: reinstall_matching_build
  - 'Check that the failing program uses that same interpreter: print `sys.executable` and `torch.version.cuda`.'
  - With no NVIDIA GPU, use the device `cpu`, or `mps` on a Mac.

- id: install.missing_library
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - Look for the file with `ldconfig -p` and under `site-packages/nvidia`.
  - If only another version is there, install the build of the package that matches your CUDA; do not link one
    major version to another.
  - text: If it is there, add its folder to `LD_LIBRARY_PATH` (`LIBRARY_PATH` for the linker, `PATH` on Windows).
    fix: fix_library_path
  - On Windows install the current Visual C++ Redistributable.

- id: install.undefined_symbol
  errors: [install.undefined_symbol]
  action: fix_environment
  steps:
  - For a PyTorch symbol, reinstall the extension for this exact torch, with `--no-build-isolation --no-cache-dir`
    if it compiles.
  - text: For a CUDA or NCCL symbol, try with `LD_LIBRARY_PATH` unset; `ldd` shows which copy is loaded.
    fix: fix_library_path
  - If pip and conda packages are mixed, start a fresh environment.

- id: install.system_library_too_old
  errors: [install.system_library_too_old]
  action: fix_environment
  steps:
  - For GLIBCXX or CXXABI in conda, run `conda install -c conda-forge libstdcxx-ng`.
  - For GLIBC, use a newer system or container, or an older wheel; do not replace glibc in place.

- id: install.module_not_found
  errors: [install.module_not_found]
  action: fix_environment
  steps:
  - 'Activate the right environment, or choose its kernel, and install the package with that interpreter: `python
    -m pip install`, or `%pip install` in a notebook. `sys.executable` shows which one runs.'
  - 'If it is part of a package that you have, the version is another than the code expects: pin the one in its
    requirements.'
  - If it is your own code, run from the project's root with `python -m`, or set `PYTHONPATH`.

- id: install.import_name
  errors: [install.import_name]
  action: fix_environment
  steps:
  - 'Check the path in the message: it should be the installed package.'
  - Run `pip check`, and install the version that the importing package requires.

- id: install.no_distribution
  errors: [install.no_distribution]
  action: fix_environment
  steps:
  - Check `python -VV` against the Python versions that the release supports.
  - Use the exact install command, with its index address, that pytorch.org gives for that release.

- id: install.dependency_conflict
  errors: [install.dependency_conflict]
  action: fix_environment
  steps:
  - Install everything in one command into a fresh environment, and let the strictest package choose torch.
  - Loosen your own pins on the packages that the message names.

- id: install.pip_failed
  errors: [install.pip_failed]
  action: fix_environment
  steps:
  - Rerun with `pip install -v` and read the first line that has `error`.
  - Prefer a prebuilt wheel; for a torch extension install torch first and pass `--no-build-isolation`.

- id: install.torchvision_mismatch
  errors: [install.torchvision_mismatch]
  action: fix_environment
  steps:
  - text: Reinstall torch, torchvision and torchaudio together, in one command from one index, so that their releases
      and CUDA builds match.
    fix: reinstall_matching_build

- id: install.numpy_abi
  errors: [install.numpy_abi]
  action: fix_environment
  steps:
  - text: A package was built for NumPy 1. Pin NumPy, then restart the interpreter.
    command: pip install "numpy<2"
  - 'Or upgrade the package that the traceback names: torch supports NumPy 2 from 2.3, on Windows from 2.4.1.'

- id: install.openmp_conflict
  errors: [install.openmp_conflict]
  action: fix_environment
  steps:
  - Install NumPy and PyTorch from the same source in a fresh environment.
  - '`KMP_DUPLICATE_LIB_OK=TRUE` gets past it, but can give wrong results.'

- id: install.dll_initialization
  errors: [install.dll_initialization]
  action: fix_environment
  steps:
  - Install the current Visual C++ Redistributable, and import torch before Qt.
  - Check that Python is 64-bit.

- id: install.bitsandbytes_setup
  errors: [install.bitsandbytes_setup]
  action: fix_environment
  steps:
  - Upgrade bitsandbytes, then run `python -m bitsandbytes` to see what it looks for.

- id: cublas.error
  errors: [cublas.error]
  action: fix_job
  steps:
  - 'Run the same batch on the CPU: a shape or index error there is the real fault.'
  - Rerun with `CUDA_LAUNCH_BLOCKING=1` and a smaller batch.
  - text: Try with `LD_LIBRARY_PATH` unset, so that the wheel's own cuBLAS is loaded.
    fix: fix_library_path

- id: cudnn.error
  errors: [cudnn.error]
  action: fix_job
  steps:
  - Check free memory with `nvidia-smi`, and halve the batch.
  - text: 'Set `torch.backends.cudnn.enabled = False` for one run: the error that then appears is usually the
      real one.'
    fix: disable_cudnn
  - text: Try with `LD_LIBRARY_PATH` unset, and make the input `.contiguous()`.
    fix: fix_library_path

- id: cufft.error
  errors: [cufft.error]
  action: fix_job
  steps:
  - On an Ada GPU, install a build with CUDA 11.8 or later.
  - Try float32 and a smaller batch, and clear plans with `torch.backends.cuda.cufft_plan_cache.clear()`.

- id: cusolver.error
  errors: [cusolver.error]
  action: fix_job
  steps:
  - Check `torch.isfinite(matrix).all()`, and try the same call on the CPU.
  - Free GPU memory, or try `torch.backends.cuda.preferred_linalg_library("magma")`.

- id: cusparse.error
  errors: [cusparse.error]
  action: fix_job
  steps:
  - Call `.coalesce()`, and build the tensor with `check_invariants=True`.
  - Try the same call on the CPU, then in smaller pieces.

- id: curand.error
  errors: [curand.error]
  action: fix_job
  steps:
  - Look for an earlier CUDA error, and check free memory with `nvidia-smi`.
  - Check that the build supports the GPU's architecture.

- id: attention.no_kernel
  errors: [attention.no_kernel]
  action: fix_job
  steps:
  - 'Read the reasons in the message, and give the kernel what it needs: GPU tensors in float16 or bfloat16, and
    a head size that it takes.'
  - Or disable xformers, and let PyTorch's `scaled_dot_product_attention` choose its own backend.

- id: pytorch.internal_assert
  errors: [pytorch.internal_assert]
  action: fix_job
  steps:
  - text: Try the current release, and search PyTorch's issues for the file and condition in the message.
    fix: upgrade_pytorch
  - Cut it down to a few lines, check their inputs, and report it.

- id: python.missing_attribute
  errors: [python.missing_attribute]
  action: fix_job
  steps:
  - Print the object's type. If it is None, a list or a tuple, find the call that returned it, and unpack or convert
    it.
  - 'If one library fails on another''s object, their versions do not fit: upgrade both, or pin those that the
    project names.'

- id: python.call_signature
  errors: [python.call_signature]
  action: fix_job
  steps:
  - Compare the call with `inspect.signature` of the function, and check the two packages' versions.

- id: python.array_shape
  errors: [python.array_shape]
  action: fix_job
  steps:
  - Print each array's `.shape`, and pad or resize items before stacking them.

- id: python.file_not_found
  errors: [python.file_not_found]
  action: fix_job
  steps:
  - 'Check the path: a relative one starts from the working folder. Give it as an absolute path, and see that
    the step that should make the file has run.'

- id: python.subprocess_failed
  errors: [python.subprocess_failed]
  action: unknown
  steps:
  - Read the output above this line, or run the command in the message by hand.

- id: other.wrapper
  errors: [other.wrapper]
  action: unknown
  steps:
  - Read the last line of the "Original Traceback" below it.
  - For a DataLoader, run with `num_workers=0` to get a plain traceback.

- id: other.unclassified
  errors: [other.unclassified]
  action: unknown
  steps:
  - In a chain of tracebacks, read the first one; the later ones are usually its consequences.
  - Check the values that the last frame in your own code passes on.

- id: rocm.hsa
  errors: [rocm.hsa]
  action: fix_environment
  steps:
  - text: Check that `rocminfo` lists the GPU, and that you are in the `render` and `video` groups; in Docker
      pass `--device=/dev/kfd --device=/dev/dri`.
    fix: fix_permissions
  - Install a kernel, `amdgpu` driver and ROCm that AMD lists together for this GPU; `sudo dmesg | grep -i -E
    "amdgpu|kfd"` shows what the driver refused.
  - If it fails in the middle of a run, reduce the batch size, and find the kernel with `AMD_SERIALIZE_KERNEL=3`.

- id: rocm.gpu_hang
  errors: [rocm.gpu_hang]
  action: check_node
  steps:
  - Reset the GPU or reboot, and read `dmesg` for `amdgpu` lines.
  - Update the kernel, `linux-firmware` and ROCm, and check that `HSA_OVERRIDE_GFX_VERSION` is unset or of this
    GPU's family.

- id: rocm.miopen
  errors: [rocm.miopen]
  action: fix_environment
  steps:
  - Delete `~/.cache/miopen` and `~/.config/miopen`, or point `MIOPEN_USER_DB_PATH` at a local, writable folder.
  - If a kernel fails to compile, install `libstdc++-dev`, and a ROCm build of PyTorch that supports your `gfx`
    target.

- id: rocm.blas
  errors: [rocm.blas]
  action: fix_environment
  steps:
  - Install a ROCm build that supports your `gfx` target, or borrow a near one with `HSA_OVERRIDE_GFX_VERSION`.

- id: rocm.hip
  errors: [rocm.hip]
  action: fix_environment
  steps:
  - Check that `torch.cuda.get_arch_list()` has the `gfx` target that `rocminfo` shows; if not, install a newer
    ROCm build, or set `HSA_OVERRIDE_GFX_VERSION`.
  - Rerun with `AMD_SERIALIZE_KERNEL=3` to find the failing call.

- id: scheduler.time_limit
  errors: [scheduler.time_limit]
  action: fix_job
  steps:
  - 'Raise the time limit: `#SBATCH --time` in Slurm, `walltime` in PBS, `activeDeadlineSeconds` in Kubernetes.'
  - Save checkpoints as you go, and resume from the last one. `--signal=B:USR1@300` with `--requeue` gives the
    job time to save and continue.
  - If it should have finished long before, look for a hang where its output stops.

- id: scheduler.preempted
  errors: [scheduler.preempted]
  action: retry
  steps:
  - 'Resubmit the job and resume from its last checkpoint: nothing is wrong with it. `#SBATCH --requeue` makes
    that automatic.'
  - Save checkpoints often and on SIGTERM, or use a partition or instance that cannot be preempted.

- id: scheduler.node_failure
  errors: [scheduler.node_failure]
  action: retry
  steps:
  - Resubmit or requeue the job, and resume from its last checkpoint.
  - Leave the failed node out with `--exclude`, and tell the administrators if it fails again.

- id: scheduler.evicted
  errors: [scheduler.evicted]
  action: retry
  steps:
  - Resubmit the pod and resume from its last checkpoint; run it as a Job, so that it restarts by itself.
  - Read why with `kubectl describe pod`. Against drains and scale-downs use a PodDisruptionBudget or a higher
    priority class.

- id: scheduler.cancelled
  errors: [scheduler.cancelled]
  action: retry
  steps:
  - text: Someone, or a policy, cancelled the job. See who.
    command: sacct -j JOBID -o JobID,State%30,Elapsed,Timelimit
  - If that was not meant, resubmit it and resume from the last checkpoint.

- id: scheduler.rejected
  errors: [scheduler.rejected]
  action: fix_job
  steps:
  - text: Compare the request (`--gres`, `--mem`, `--time`, `--partition`, `--account`) with what the partition
      has, and lower or correct it.
    command: sinfo -o "%P %G %m %c %l"
  - Read your limits with `sacctmgr show assoc user=$USER` and `sacctmgr show qos`.

- id: serving.kv_cache
  errors: [serving.kv_cache]
  action: fix_job
  steps:
  - text: Lower `--max-model-len`, or raise `--gpu-memory-utilization` (`--mem-fraction-static` in SGLang).
    fix: reduce_model_or_input
  - Free the GPU, or use a quantised model or more GPUs.

- id: serving.unsupported_model
  errors: [serving.unsupported_model]
  action: fix_environment
  steps:
  - Upgrade the server and `transformers`, and check the model against their supported lists.

- id: serving.engine_died
  errors: [serving.engine_died]
  action: unknown
  steps:
  - Search upwards for the first traceback from an engine or worker process.

- id: serving.ggml_assert
  errors: [serving.ggml_assert]
  action: fix_environment
  steps:
  - Update to the current build and convert the model again.
  - Try with `-ngl 0` to see whether the GPU backend is at fault.

- id: system.out_of_host_memory
  errors: [system.out_of_host_memory]
  action: fix_job
  steps:
  - text: 'Use less host RAM: lower `num_workers` and the batch size, and stream, chunk or memory-map data rather
      than loading it whole.'
    fix: dataloader_workers
  - 'Or give the job more RAM or swap: `--mem` in Slurm, `--memory` in Docker, `limits.memory` in Kubernetes.'
  - If the size asked for is absurd, look for a wrong shape; if use grows with time, for a list that keeps tensors.

- id: system.other_gpu_memory
  errors: [system.other_gpu_memory]
  action: fix_job
  steps:
  - text: Use a smaller batch, context or model, or keep fewer layers on the GPU.
    fix: reduce_batch_size

- id: system.shared_memory
  errors: [system.shared_memory]
  action: fix_job
  steps:
  - text: Check `df -h /dev/shm`; use `--shm-size=8g` or `--ipc=host`, or a memory-backed `emptyDir` in Kubernetes.
    fix: increase_shared_memory
  - text: Failing that, lower `num_workers`.
    fix: dataloader_workers

- id: system.too_many_files
  errors: [system.too_many_files]
  action: fix_job
  steps:
  - Raise `ulimit -n`, or call `torch.multiprocessing.set_sharing_strategy("file_system")`.
  - Clone the tensors that you keep from a batch.

- id: system.disk_full
  errors: [system.disk_full]
  action: fix_job
  steps:
  - 'Free space: delete old checkpoints and files, and keep fewer from now on (`save_total_limit` in the Trainer).
    `df -h`, `df -i` and `quota -s` show what is full.'
  - Or save to another disk, such as scratch, or ask for a larger quota; move `TMPDIR` and `HF_HOME` too.
  - 'Resume from the last whole checkpoint: the one being written is cut off.'

- id: system.segfault
  errors: [system.segfault]
  action: fix_environment
  steps:
  - Run with `python -X faulthandler`, or under `gdb --args python ...`, to see where.
  - text: If it is on import, try a fresh environment with `LD_LIBRARY_PATH` unset.
    fix: fix_library_path

- id: system.bus_error
  errors: [system.bus_error]
  action: fix_job
  steps:
  - text: 'Enlarge `/dev/shm`, which `df -h /dev/shm` shows: `--shm-size=8g` or `--ipc=host` in Docker, a memory-backed
      `emptyDir` in Kubernetes.'
    fix: increase_shared_memory
  - Check that memory-mapped data and libraries are whole, and were not changed during the run.

- id: system.illegal_cpu_instruction
  errors: [system.illegal_cpu_instruction]
  action: fix_environment
  steps:
  - Compare the flags in `lscpu` with what the build needs; use another build or compile on this machine.

- id: system.heap_corruption
  errors: [system.heap_corruption]
  action: fix_environment
  steps:
  - Try a fresh environment, and get a backtrace with `gdb --args python ...`.

- id: system.broken_pipe
  errors: [system.broken_pipe]
  action: fix_job
  steps:
  - Look for an earlier error, and run once with `num_workers=0`.

- id: system.download_failed
  errors: [system.download_failed]
  action: retry
  steps:
  - Try the address with `curl` from the same machine, and check proxy variables and access tokens.
  - Or fetch the files elsewhere and load them from a local path.

- id: system.killed
  errors: [system.killed]
  action: fix_job
  steps:
  - text: SIGKILL nearly always means that host RAM ran out. Confirm that the out-of-memory killer struck.
    command: sudo dmesg -T | grep -i -E "killed process|oom"
  - text: 'Use less RAM: lower `num_workers` and the batch size, and stream or memory-map the data.'
    fix: dataloader_workers
  - 'Or give the job more RAM: `--mem` in Slurm, `--memory` in Docker, `limits.memory` in Kubernetes.'

- id: system.hangup
  errors: [system.hangup]
  action: fix_job
  steps:
  - The terminal or SSH session closed and took the job with it. Start it inside `tmux` or `screen`, or with `setsid`;
    `nohup` is not enough for `torchrun`.
  - Resume from the last checkpoint.

- id: system.terminated
  errors: [system.terminated]
  action: retry
  steps:
  - 'Something outside sent SIGTERM: a scheduler''s limit, a preemption, a shutdown or a person. Look in `sacct
    -j JOBID` or `kubectl describe pod`.'
  - Resubmit and resume from the last checkpoint; save one on SIGTERM in future.

- id: system.permission_denied
  errors: [system.permission_denied]
  action: fix_environment
  steps:
  - Write to a folder that this user owns, or fix the owner with `chown`. In a container, check the mount's owner,
    `--user` and `:ro`; for pip, use a virtual environment.

- id: system.io_error
  errors: [system.io_error]
  action: retry
  steps:
  - The file system failed for a moment. Resubmit the job, and resume from the last checkpoint; retry reads in
    the data loader.
  - If it returns on one node, check its mount and `dmesg`, and exclude it. Copy the data to a local disk if you
    can.

- id: tensor.device_mismatch
  errors: [tensor.device_mismatch]
  action: fix_job
  steps:
  - text: 'Move the inputs, the targets and any loss weights to the model''s device: `x = x.to(device)`. Make
      new tensors with `device=x.device`.'
    fix: move_to_device
  - text: Keep a module's constant tensors with `register_buffer`, and its layers in `nn.ModuleList`, so that
      `model.to(device)` moves them.
    fix: move_to_device
  - To find the stray one, print `.device` of each operand in the last frame of your own code.

- id: tensor.dtype_mismatch
  errors: [tensor.dtype_mismatch]
  action: fix_job
  steps:
  - Print `.dtype` of each operand; some releases swap "expected" and "found".
  - text: 'Cast the data rather than the model: `.float()` for inputs, `.long()` for class labels and indices.'
    fix: cast_dtype
  - For mixed precision use `torch.autocast` rather than `.half()`.

- id: tensor.unsupported_dtype
  errors: [tensor.unsupported_dtype]
  action: fix_job
  steps:
  - 'Cast to what the operator needs: `.float()` for arithmetic, `.long()` for class labels.'
  - On the CPU, load the model in float32 or bfloat16.

- id: tensor.unsupported_backend
  errors: [tensor.unsupported_backend]
  action: fix_job
  steps:
  - Read which backend the message names, and move or convert the tensor for that call.
  - Run eager quantised models on the CPU, between `QuantStub` and `DeQuantStub`.
  - On a Mac set `PYTORCH_ENABLE_MPS_FALLBACK=1`.

- id: tensor.numpy_conversion
  errors: [tensor.numpy_conversion]
  action: fix_job
  steps:
  - Use `tensor.detach().cpu().numpy()`, on each element if it is a list.
  - If gradients must flow through the step, write it with torch operations.

- id: tensor.meta_device
  errors: [tensor.meta_device]
  action: fix_job
  steps:
  - List the parameters whose `is_meta` is true, and check why the checkpoint lacks them.
  - Use `to_empty(device=...)` before loading, or `load_state_dict(..., assign=True)`.

- id: tensor.invalid_device
  errors: [tensor.invalid_device]
  action: fix_job
  steps:
  - Name one device as `"cuda"`, `"cuda:0"` or `"cpu"`, with no space, and an integer index; `"gpu"` and `"0"`
    are not devices.
  - To use several GPUs, list them in `CUDA_VISIBLE_DEVICES`, and use DDP or `device_map`.

- id: tensor.shape_mismatch
  errors: [tensor.shape_mismatch]
  action: fix_job
  steps:
  - Print `.shape` of each operand just before the failing line, and find those numbers in the message.
  - text: Flatten with `x.flatten(1)`, and set `in_features` to the size that results.
    fix: fix_shape
  - text: Add a missing batch dimension with `unsqueeze(0)`, and reorder with `permute`, not `view`.
    fix: fix_shape

- id: tensor.index_out_of_range
  errors: [tensor.index_out_of_range]
  action: fix_job
  steps:
  - Compare the smallest and largest index with the size of the table or the number of classes.
  - text: Map labels to 0 to C-1, resize the embedding, or truncate the input.
    fix: fix_labels_or_indices

- id: tensor.not_contiguous
  errors: [tensor.not_contiguous]
  action: fix_job
  steps:
  - Use `reshape` in place of `view`, or call `.contiguous()` first.
  - For a reversed NumPy array, pass `array.copy()`.

- id: tensor.not_a_scalar
  errors: [tensor.not_a_scalar]
  action: fix_job
  steps:
  - Reduce first with `.any()`, `.all()` or `.mean()`, or use `.tolist()`.
  - Make the loss object first, then call it; join tensors with `torch.stack`.

- id: tensor.wrong_argument
  errors: [tensor.wrong_argument]
  action: fix_job
  steps:
  - Print `type()` of each argument, and compare with the signatures that the message lists.
  - Unpack the tuple, convert with `torch.as_tensor`, or divide with `//`.

- id: tensor.linalg_failed
  errors: [tensor.linalg_failed]
  action: fix_job
  steps:
  - Check `torch.isfinite(matrix).all()`.
  - Add a small multiple of the identity, or compute in float64.

- id: tensor.too_large
  errors: [tensor.too_large]
  action: fix_job
  steps:
  - Split the input into chunks; newer releases lift the limit for many operators.

- id: training.nan_loss
  errors: [training.nan_loss]
  action: fix_job
  steps:
  - Check inputs and targets with `torch.isfinite`, and find the first bad operation with `torch.autograd.set_detect_anomaly(True)`.
  - Lower the learning rate and clip gradients.
  - Use the loss that takes logits, and bfloat16 or float32 in place of float16.

- id: training.amp_scaler
  errors: [training.amp_scaler]
  action: fix_job
  steps:
  - Keep trainable parameters in float32 and let autocast cast; with bfloat16 use no scaler.
  - Call `scaler.scale(loss).backward()`, `scaler.step(optimizer)` and `scaler.update()` in that order.
  - Use `BCEWithLogitsLoss`.

- id: training.loss_input_range
  errors: [training.loss_input_range]
  action: fix_job
  steps:
  - Use `BCEWithLogitsLoss` on raw outputs, and check the targets' range.

- id: training.empty_parameters
  errors: [training.empty_parameters]
  action: fix_job
  steps:
  - Print `list(model.named_parameters())`; hold layers in `nn.ModuleList` and tensors in `nn.Parameter`.

- id: training.module_definition
  errors: [training.module_definition]
  action: fix_job
  steps:
  - Call `super().__init__()` first, and check the name and indentation of `forward`.

- id: training.nondeterministic
  errors: [training.nondeterministic]
  action: fix_job
  steps:
  - For cuBLAS set `CUBLAS_WORKSPACE_CONFIG=:4096:8` before the process starts.
  - Otherwise pass `warn_only=True`, or run that operation on the CPU.

- id: sampling.invalid_probabilities
  errors: [sampling.invalid_probabilities]
  action: fix_job
  steps:
  - Check the logits with `torch.isfinite`, and try bfloat16 or float32.
  - Use a temperature above zero, or greedy decoding.

- id: training.recomputation_differs
  errors: [training.recomputation_differs]
  action: fix_job
  steps:
  - Set `use_cache=False`, and keep random branches and changes of state out of the checkpointed part.
  - If that is not possible, as with ZeRO-3 and frozen weights, pass `use_reentrant=True`.

- id: training.scheduler_state
  errors: [training.scheduler_state]
  action: fix_job
  steps:
  - Set `total_steps` to the real number of `scheduler.step()` calls. To resume, load the optimizer's and the
    scheduler's `state_dict`.
