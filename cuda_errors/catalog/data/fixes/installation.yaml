fixes:
- id: upgrade_pytorch
  title: Upgrade PyTorch
  explanation: A later release or the nightly build has the bug fix, or supports the GPU.
- id: downgrade_pytorch
  title: Downgrade PyTorch
  explanation: An earlier release avoids a regression, or still supports an old GPU or old code.
- id: reinstall_matching_build
  title: Reinstall a PyTorch build that matches your CUDA
  explanation: The same release comes as CPU-only and for several CUDA versions. Install the one for your driver
    and GPU, best in a clean environment.
- id: update_driver
  title: Update or reinstall the NVIDIA driver
  explanation: The driver must be new enough for the CUDA version that the program was built with.
- id: change_cuda_toolkit
  title: Install another CUDA toolkit version
  explanation: Compiling extensions needs a local toolkit that matches PyTorch's CUDA version.
- id: change_other_package
  title: Install or change the version of another package
  explanation: The fault lies in a library, compiler or application beside PyTorch.
- id: build_from_source
  title: Build from source
  explanation: Compile PyTorch or the extension for your own GPU and toolkit.
- id: set_arch_list
  title: Set the GPU architectures to compile for
  explanation: '`TORCH_CUDA_ARCH_LIST` or nvcc''s flags must name your GPU''s compute capability.'
- id: fix_library_path
  title: Fix the library or CUDA path
  explanation: Point `LD_LIBRARY_PATH`, `PATH` or `CUDA_HOME` at the right install, or remove a stale one.
