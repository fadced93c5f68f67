# Building, installing, importing and downloading. Of two situations that fit equally, the earlier leads.
advice:
- id: build.isolation_uv
  message: doesn't declare it as a build dependency | build backend returned an error
  errors: [install.module_not_found, install.pip_failed]
  when:
  - No module named {torch|setuptools|packaging|wheel|psutil}
  action: fix_environment
  steps:
  - The package needs torch while it builds. Install torch first, then add it with `--no-build-isolation`, or
    list torch under `[tool.uv.extra-build-dependencies]`.
  - Or install a prebuilt wheel that matches your torch, CUDA and Python.
  example: |-
    × Failed to build `flash-attn==2.8.3`
      The build backend returned an error
      ModuleNotFoundError: No module named 'torch'

- id: build.isolation
  message: No module named {torch|packaging|wheel|psutil}
  errors: [install.module_not_found, install.pip_failed]
  when:
  - Getting requirements to build | pip-build-env | subprocess-exited-with-error | metadata-generation-failed
    | build_meta | PEP 517 | egg_info
  action: fix_environment
  steps:
  - pip builds in an empty environment that lacks torch. Install torch, `packaging`, `wheel` and `ninja` first,
    then install the package with `--no-build-isolation`.
  - Or install a prebuilt wheel that matches your torch, CUDA and Python.
  example: |-
    Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'

- id: build.isolated_torch
  errors: [build.cuda_version_mismatch]
  when:
  - pip-build-env
  action: fix_environment
  steps:
  - pip compiles against a torch of its own, in an empty environment. Install the package with `--no-build-isolation`.
  - Check that `nvcc --version` matches `torch.version.cuda`, and point `CUDA_HOME` at that toolkit.
  example: |-
    File "/tmp/pip-build-env-x/overlay/torch/utils/cpp_extension.py", line 3
    RuntimeError: The detected CUDA version mismatches the version that was used to compile PyTorch.

- id: build.no_gpu_to_detect
  message: arch_list[-1] += | _get_cuda_arch_flags
  errors: [install.pip_failed, build]
  when:
  - list index out of range
  action: fix_environment
  steps:
  - text: No GPU is visible during the build, so name the architectures to compile for; in a Dockerfile use `ENV`.
    command: export TORCH_CUDA_ARCH_LIST="8.0;8.6;9.0"
    fix: set_arch_list
  - Set `FORCE_CUDA=1` too, or some packages build for the CPU alone.
  example: |-
    in _get_cuda_arch_flags
        arch_list[-1] += '+PTX'
    IndexError: list index out of range

- id: build.stale_lock
  message: file_baton.py | baton.wait()
  action: fix_environment
  steps:
  - text: A build that was interrupted left its lock file. Delete the `lock` in the extension's folder, or the
      whole cache.
    command: rm -r ~/.cache/torch_extensions
  - Give each job its own `TORCH_EXTENSIONS_DIR` on a local disk.
  example: |-
    File "/env/torch/utils/file_baton.py", line 43, in wait
    KeyboardInterrupt

- id: build.waits_at_start
  errors: [none, distributed.hang]
  when:
  - as PyTorch extensions root
  - hang{|s|ing} | stuck | sits | forever
  action: fix_environment
  steps:
  - text: A build that was interrupted has probably left its lock file. Delete the cache.
    command: rm -r ~/.cache/torch_extensions
  example: |-
    It hangs after:
    Using /home/me/.cache/torch_extensions/py311_cu124 as PyTorch extensions root...

- id: build.slow
  errors: [none]
  when:
  - Building wheel for {flash-attn|flash_attn|xformers|vllm|mmcv}
  - hour{|s} | still running | stuck | forever | freez{e|es}
  action: fix_environment
  steps:
  - Install a prebuilt wheel that matches your torch, CUDA and Python, from the project's releases.
  - To compile, install `ninja` first, and set `MAX_JOBS` to about one for each 8 GB of RAM.
  example: Building wheel for flash-attn (setup.py) ... still running after three hours

- id: build.runtime_image
  errors: [build.cuda_home, build.missing_header]
  when:
  - -runtime | -base- | python:3.~slim
  - $docker | ] RUN
  action: fix_environment
  steps:
  - A `runtime` image has no compiler. Build from the `devel` tag of the same image, which has `nvcc` and the
    headers.
  - Or install a prebuilt wheel that matches your torch, CUDA and Python.
  example: |-
    FROM docker.io/pytorch/pytorch:2.6.0-cuda12.4-cudnn9-runtime
    OSError: CUDA_HOME environment variable is not set.

- id: build.no_toolkit
  message: 'CUDA_HOME {does not exist|environment variable is not set} | No such file or directory: ~/nvcc | No
    such file or directory: nvcc | nvcc was not found | Could not find nvcc | nvcc: command not found'
  errors: [build.cuda_home, python.file_not_found]
  unless: -runtime
  action: fix_environment
  steps:
  - 'Install the CUDA toolkit in the version of `torch.version.cuda`, since the torch wheel has no `nvcc`: `module
    load cuda`, conda''s `cuda-toolkit`, or a `devel` image.'
  - text: Set `CUDA_HOME` to the folder that holds `bin/nvcc`, and put that `bin` on `PATH`.
    fix: fix_library_path
  - Or install a prebuilt wheel. If `torch.version.cuda` is None, you need a CUDA build of torch first.
  example: 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'

- id: build.dropped_arch
  message: Unsupported gpu architecture compute_{20|30|35|37|50|52|53|60|61|70}
  errors: [build.unsupported_arch]
  action: fix_environment
  steps:
  - text: This toolkit has dropped that old architecture. Take it out of `TORCH_CUDA_ARCH_LIST`, `CMAKE_CUDA_ARCHITECTURES`
      or the `-gencode` flags, and list only your GPU's.
    fix: set_arch_list
  - 'If your GPU is that old, use an older toolkit: CUDA 12 for Maxwell to Volta, CUDA 11 for Kepler.'
  example: 'nvcc fatal   : Unsupported gpu architecture ''compute_35'''

- id: build.python_headers
  message: 'Python.h: No such file | Cannot open include file: Python.h'
  errors: [build.missing_header, compile, python.subprocess_failed]
  action: fix_environment
  steps:
  - 'Install the development headers of this Python: `python3-dev`, or `python3.12-dev` for that version (`python3-devel`
    on Red Hat).'
  - Without root, use a Python from conda or uv, which has them. ComfyUI's embedded Python needs the `include`
    and `libs` folders copied in.
  example: 'main.c:5:10: fatal error: Python.h: No such file or directory'

- id: build.cuda_headers
  message: '{cuda|cuda_runtime|cuda_runtime_api|cuda_fp16|cusparse|cublas_v2|cusolverDn|curand|cudnn|nccl|nvrtc}.h:
    No such file | {nv/target|crt/host_config.h|thrust/complex.h}: No such file'
  errors: [build.missing_header]
  action: fix_environment
  steps:
  - 'Install the whole CUDA toolkit with its development headers, not `nvcc` alone: `cuda-toolkit` or a `devel`
    image. cuDNN and NCCL have their own `-dev` packages.'
  - Point `CUDA_HOME` at it, and add its headers to `CPATH`; conda keeps them in `$CONDA_PREFIX/targets/x86_64-linux/include`.
  example: 'fatal error: cusparse.h: No such file or directory'

- id: build.old_extension
  message: 'THC/THC~: No such file | AT_CHECK was not declared | identifier AT_CHECK is undefined | DeprecatedTypeProperties
    to c10::ScalarType'
  errors: [build]
  action: fix_environment
  steps:
  - 'The extension uses an API that PyTorch has removed. Use a newer version of it, or patch it: ATen headers
    for `THC/THC.h`, `TORCH_CHECK` for `AT_CHECK`, `.scalar_type()` for `.type()`.'
  - Or install the older PyTorch that it was written for; THC went in 1.11.
  example: 'fatal error: THC/THC.h: No such file or directory'

- id: build.old_compiler
  message: 'too old version of GCC | need GCC # or later'
  errors: [build]
  action: fix_environment
  steps:
  - Install or load a newer GCC that your CUDA supports (`module load gcc`, `gcc-toolset`, conda's `gxx_linux-64`),
    and point `CC` and `CXX` at it.
  example: 'error: #error "You''re trying to build PyTorch with a too old version of GCC. We need GCC 9 or later."'

- id: build.new_visual_studio
  message: STL1002
  errors: [build]
  action: fix_environment
  steps:
  - This Visual Studio needs CUDA 12.4 or newer. Install such a toolkit, or an older MSVC toolset (14.39), chosen
    with `vcvarsall.bat x64 -vcvars_ver=14.39`.
  example: 'error: static assertion failed with "error STL1002: Unexpected compiler version, expected CUDA 12.4
    or newer."'

- id: build.cpp17
  message: C++17 or later compatible compiler is required | need C++17 to compile PyTorch
  errors: [build]
  action: fix_environment
  steps:
  - Change `-std=c++14` to `-std=c++17` in the extension's `setup.py` or CMake file, and use GCC 9 or later.
  example: 'error: #error C++17 or later compatible compiler is required to use PyTorch.'

- id: build.windows_compiler
  message: 'Microsoft Visual C++ # or greater is required | Compiler: cl is not found | Error checking compiler
    version for cl | Cannot find compiler cl.exe | Command [where, cl]'
  errors: [build, compile, python.file_not_found]
  action: fix_environment
  steps:
  - Install Visual Studio Build Tools with the C++ workload, and run from the "x64 Native Tools" prompt, so that
    `cl.exe` is on `PATH`.
  - Or install a prebuilt wheel for your Python, or do without `torch.compile`.
  example: 'error: Microsoft Visual C++ 14.0 or greater is required.'

- id: build.no_compiler
  message: 'Failed to find C compiler | No working C++ compiler found | InvalidCxxCompiler | command {gcc|g++}
    failed: No such file | cannot execute cc1plus'
  errors: [build.compiler_missing, compile]
  action: fix_environment
  steps:
  - text: Install a compiler (`gcc` and `g++`), also in a slim or runtime image, or point `CC` and `CXX` at one.
      Triton and `torch.compile` need it at run time.
    command: apt-get install -y build-essential
  example: 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'

- id: build.ninja
  message: 'Ninja is required | No such file or directory: ninja'
  errors: [build.compiler_missing, python.file_not_found]
  action: fix_environment
  steps:
  - text: Install Ninja, and activate the environment so that its `bin` is on `PATH`.
    command: pip install ninja
  example: 'RuntimeError: Ninja is required to load C++ extensions'

- id: build.link_libcuda
  message: cannot find -lcuda | libcuda.so cannot found
  errors: [install.missing_library, compile, python.subprocess_failed]
  action: fix_environment
  steps:
  - text: The linker needs `libcuda.so`. Add the toolkit's stubs folder to `LIBRARY_PATH`, or link `libcuda.so`
      to the driver's `libcuda.so.1`.
    command: export LIBRARY_PATH=/usr/local/cuda/lib64/stubs
  - For Triton, run `ldconfig` or set `TRITON_LIBCUDA_PATH` to the driver's folder.
  example: '/usr/bin/ld: cannot find -lcuda: No such file or directory'

- id: build.link_toolkit
  message: cannot find -l{curand|cudart|cublas|cublasLt|cusparse|cufft|nvrtc|cudart_static|cudadevrt}
  errors: [install.missing_library, build]
  action: fix_environment
  steps:
  - The linker cannot find the toolkit's libraries. Install their development packages, and add the folder to
    `LIBRARY_PATH`; conda keeps them in `lib`, where builds expect `lib64`.
  example: '/usr/bin/ld: cannot find -lcurand: No such file or directory'

- id: build.cross_device
  message: Invalid cross-device link
  action: fix_environment
  steps:
  - Put `TMPDIR` and pip's cache on the same file system, or install with `--no-cache-dir`, or install the downloaded
    wheel directly.
  example: 'error: [Errno 18] Invalid cross-device link: ''flash_attn.whl'' -> ''/home/me/.cache/pip/wheels/flash_attn.whl'''

- id: build.gcc_11
  message: parameter packs not expanded with
  errors: [build, install.pip_failed]
  when:
  - std_function.h
  action: fix_environment
  steps:
  - 'This `nvcc` is too old for GCC 11''s headers. Install CUDA 11.6.2 or later, or compile with GCC 10: `CC=gcc-10
    CXX=g++-10`.'
  example: '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ''...'':'

- id: build.visual_studio_integration
  message: No CUDA toolset found
  errors: [build.cuda_home]
  action: fix_environment
  steps:
  - Copy the toolkit's `extras\visual_studio_integration\MSBuildExtensions` into Visual Studio's `BuildCustomizations`,
    or reinstall CUDA after Visual Studio. Or build with Ninja.
  example: 'CMake Error: No CUDA toolset found.'

- id: build.new_glibc
  message: exception specification is incompatible with that of previous function
  errors: [build, install.pip_failed]
  action: fix_environment
  steps:
  - This toolkit's headers clash with glibc 2.41 or later. Use a newer CUDA toolkit, or build in a container of
    a distribution that it supports.
  - Or add `noexcept (true)` to those functions in the toolkit's `crt/math_functions.h`.
  example: 'mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'

- id: build.new_cmake
  message: Compatibility with CMake < 3.5 has been removed
  errors: [build, install.pip_failed]
  action: fix_environment
  steps:
  - text: CMake 4 refuses this old project. Upgrade the package, or install `cmake<4`, or set this.
    command: export CMAKE_POLICY_VERSION_MINIMUM=3.5
  example: Compatibility with CMake < 3.5 has been removed from CMake.

- id: build.old_toolkit
  message: 'is only supported on CUDA # and above | CUDA # or higher is required'
  errors: [build, install.pip_failed]
  action: fix_environment
  steps:
  - The `nvcc` in use is too old. Install or load the CUDA toolkit that matches `torch.version.cuda`, and point
    `CUDA_HOME` and `PATH` at it.
  - Or install a prebuilt wheel that matches your torch, CUDA and Python.
  example: 'RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.'

- id: build.submodules
  message: '{cutlass|cute|glm}/~ No such file'
  errors: [build.missing_header]
  action: fix_environment
  steps:
  - text: The checkout lacks its submodules. Fetch them, and build again.
    command: git submodule update --init --recursive
  example: 'flash_api.cpp:11:10: fatal error: cutlass/numeric_types.h: No such file or directory'

- id: build.rust
  message: can't find Rust compiler | Cargo, the Rust package manager, is not installed
  errors: [install.pip_failed]
  action: fix_environment
  steps:
  - That version has no wheel for this Python. Loosen its pin, so that a newer release is chosen, or use an older
    Python.
  - Or install Rust with `rustup`, and build it.
  example: |-
    error: can't find Rust compiler
    ERROR: Failed building wheel for tokenizers

- id: build.run_time_headers
  message: cannot open source file {cuda_fp16|cuda_bf16|cuda_runtime|vector_types}.h
  errors: [compile.nvrtc]
  action: fix_environment
  steps:
  - Run-time compilation needs CUDA's headers. Install the toolkit or `nvidia-cuda-runtime` in the same version
    as NVRTC, and point `CUDA_PATH` at it.
  example: 'cupy.cuda.compiler.CompileException: catastrophic error: cannot open source file "cuda_fp16.h"'

- id: library.cuda_shadowed
  message: 'undefined symbol: {__nvJitLink|nvJitLink|cublas|cudnn|cusparse|cupti|cusolver|cuda}~ | symbol {__nvJitLink|cublas}~
    version | libcudnn~: undefined symbol'
  errors: [install.undefined_symbol]
  action: fix_environment
  steps:
  - text: 'An older CUDA library is loaded in place of the wheel''s own. Unset `LD_LIBRARY_PATH`, or `module unload
      cuda`: the wheel needs no toolkit.'
    fix: fix_library_path
  - If you need that path, put the folders under `site-packages/nvidia/*/lib` first in it.
  - If it stays, reinstall torch in a fresh environment, so that its `nvidia-*` packages are the ones that it
    pins.
  example: 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12'

- id: library.nccl_shadowed
  message: 'undefined symbol: nccl~'
  errors: [install.undefined_symbol]
  action: fix_environment
  steps:
  - text: An older NCCL is loaded than torch was built with. Take other copies out of `LD_LIBRARY_PATH` and `LD_PRELOAD`.
    fix: fix_library_path
  - Uninstall every `nvidia-nccl-*` package, then reinstall torch, which brings the version that it pins.
  example: 'ImportError: libtorch_cuda.so: undefined symbol: ncclCommRegister'

- id: library.mkl
  message: 'undefined symbol: iJIT_~'
  errors: [install.undefined_symbol]
  action: fix_environment
  steps:
  - text: MKL 2024.1 dropped a symbol that conda's PyTorch needs. Pin an older MKL, or use the pip wheel of torch.
    command: conda install "mkl<2024.1"
  example: 'ImportError: libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'

- id: library.flash_attn_abi
  message: flash_attn_{2_|}cuda~ undefined symbol | while importing flash_attn_2_cuda
  errors: [install.undefined_symbol, install.missing_library]
  action: fix_environment
  steps:
  - text: flash-attn was built for another torch. Install the prebuilt wheel that matches your torch, CUDA, Python
      and C++11 ABI, or rebuild it.
    command: pip install --force-reinstall --no-deps --no-build-isolation --no-cache-dir flash-attn
  - Or uninstall flash-attn, and use `attn_implementation="sdpa"`.
  example: 'ImportError: /env/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2E'

- id: library.server_abi
  message: 'vllm/_C.~ undefined symbol | ModuleNotFoundError: No module named vllm._C | sgl_kernel/~ undefined symbol'
  errors: [install.undefined_symbol, install.module_not_found, install.missing_library]
  action: fix_environment
  steps:
  - The server's kernels were built for another torch. Reinstall it in a fresh environment, and let it choose
    the torch that it pins.
  - Run from outside its source folder, which would hide the installed package.
  example: 'ImportError: /env/vllm/_C.abi3.so: undefined symbol: _ZN5torch3jit17parseSchemaOrNameERKSs'

- id: library.companion_abi
  message: 'libtorchaudio~ undefined symbol | Could not load this library: ~torchaudio~ | torchaudio/lib/~ | torchaudio\lib\~
    | libtorchtext~ undefined symbol'
  errors: [install.undefined_symbol, install.missing_library]
  action: fix_environment
  steps:
  - text: torchaudio must be of the same release and CUDA build as torch. Reinstall torch, torchvision and torchaudio
      together, in one command from one index.
    fix: reinstall_matching_build
  - 'torchtext ended with torch 2.3: remove it, or pin that release.'
  example: 'OSError: /env/torchaudio/lib/libtorchaudio.so: undefined symbol: _ZN2at4_ops10zeros_like4callE'

- id: library.graph_extensions
  message: '{torch_scatter|torch_sparse|torch_cluster|libpyg}~ undefined symbol'
  errors: [install.undefined_symbol, install.missing_library]
  when:
  - torch_{scatter|sparse|cluster} | pyg_lib | libpyg
  action: fix_environment
  steps:
  - These extensions were built for another torch. Uninstall them, and reinstall the wheels that match your torch
    and CUDA from the index at data.pyg.org, with `--no-cache-dir`.
  example: 'OSError: /env/torch_scatter/_version_cuda.so: undefined symbol: _ZN3c1017RegisterOperatorsD1Ev'

- id: library.extension_abi
  message: 'undefined symbol: _ZN{|K}{2at|3c10|5torch|6caffe2}~'
  errors: [install.undefined_symbol]
  action: fix_environment
  steps:
  - The extension was built against another torch. Rebuild or reinstall it for the torch that you have now, with
    `--no-build-isolation --no-cache-dir`, after deleting its `build` folder.
  - Or install its prebuilt wheel that matches your torch and CUDA, or go back to the torch that it was built
    for.
  example: 'ImportError: /env/mmcv/_ext.so: undefined symbol: _ZN2at4_ops7resize_4callE'

- id: library.libstdcxx
  message: version {GLIBCXX|CXXABI}_~ not found
  errors: [install.system_library_too_old]
  action: fix_environment
  steps:
  - text: The C++ runtime that is loaded is too old. In conda install a newer one.
    command: conda install -c conda-forge libstdcxx-ng
  - text: Or load a newer `libstdc++.so.6` first, with `LD_PRELOAD` or `LD_LIBRARY_PATH`; or rebuild the extension
      with this environment's compiler.
    fix: fix_library_path
  example: 'ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.32'' not found'

- id: library.glibc
  message: version GLIBC_~ not found
  errors: [install.system_library_too_old]
  action: fix_environment
  steps:
  - The wheel was built on a newer Linux. Build the package from source here, or install an older version of it.
  - Or run in a container or on a system with a newer glibc. Do not replace glibc in place.
  example: 'ImportError: /lib64/libc.so.6: version `GLIBC_2.32'' not found'

- id: library.driver
  message: 'lib{cuda|nvidia-ml}.so{|.1}: cannot open shared object'
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - This library is part of the NVIDIA driver, not of any Python package. Run on a machine with a GPU and a driver;
    start a container with `--gpus all` (`--nv` in Apptainer).
  - text: If `nvidia-smi` works, add the library's folder to `LD_LIBRARY_PATH` (`/usr/lib/wsl/lib` in WSL), or
      run `ldconfig`.
    fix: fix_library_path
  example: 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'

- id: library.opencv
  message: 'lib{GL|gthread-2.0|glib-2.0|SM|xcb}.so.#: cannot open shared object'
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - OpenCV wants desktop libraries that a server lacks. Replace `opencv-python` with `opencv-python-headless`.
  - text: Or install them.
    command: apt-get install -y libgl1 libglib2.0-0
  example: 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'

- id: library.ctranslate2
  message: Could not {load library|locate} {lib|}cudnn~ | Unable to load any of | lib{cudnn|cublas}~ cannot open
    | {libcublas|cublas64}~ is not found
  errors: [install.missing_library, cudnn.error]
  when:
  - faster{-|_}whisper | ctranslate2 | whisperx
  action: fix_environment
  steps:
  - CTranslate2 4.5 and later needs cuDNN 9 and CUDA 12; 4.4 needs cuDNN 8. Upgrade or pin `ctranslate2` to match
    the cuDNN that you have.
  - text: Install `nvidia-cudnn-cu12` and `nvidia-cublas-cu12`, and add their `lib` folders to `LD_LIBRARY_PATH`
      (`bin` to `PATH` on Windows).
    fix: fix_library_path
  example: |-
    faster-whisper
    Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file

- id: library.jetson
  message: lib{cudnn|cudart|cublas|cufft|cusparseLt|openblas|mpi|nvToolsExt}~ cannot open shared object
  errors: [install.missing_library]
  when:
  - $jetson
  action: fix_environment
  steps:
  - 'Install the torch wheel that was built for your JetPack release: one for another release wants another CUDA
    and cuDNN.'
  - 'Install what it needs: `nvidia-jetpack`, `libopenblas-dev`, `libopenmpi-dev`, and cuSPARSELt for `libcusparseLt`.'
  example: |-
    Jetson Orin
    ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory

- id: library.torch_not_imported
  message: 'lib{c10|c10_cuda|torch|torch_cpu|torch_python|torch_cuda_cu|torch_cuda_cpp}.so: cannot open shared
    object'
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - Import torch before the extension, so that its libraries are loaded.
  - 'If it stays, the extension was built for another torch: reinstall or rebuild it for this one.'
  example: 'ImportError: libc10.so: cannot open shared object file: No such file or directory'

- id: library.torch_dependency
  message: 'lib{cudnn|nccl|cusparseLt|cupti|nvshmem_host|cufile|cublas|nvJitLink}.so.#: cannot open shared object
    | libcublas.so.~ not found in the system path'
  errors: [install.missing_library]
  when:
  - from torch._C import | _load_global_deps | torch/__init__.py
  action: fix_environment
  steps:
  - One of torch's `nvidia-*` packages is missing or was overwritten. Reinstall torch with its dependencies, without
    `--no-deps`, best in a fresh environment.
  - text: If the file is under `site-packages/nvidia`, add its folder to `LD_LIBRARY_PATH`.
    fix: fix_library_path
  example: |-
    from torch._C import *
    ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory

- id: library.other_cuda
  message: 'lib{cudart|cublas|cublasLt|cusparse|cusolver|cufft|curand|nvrtc|cudnn}.so.#: cannot open shared object'
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - The package was built for another CUDA major version than the one here. Install its build that matches `torch.version.cuda`,
    or rebuild it.
  - text: Or install that CUDA's runtime libraries, and add their folder to `LD_LIBRARY_PATH`. A link from one
      major version to another does not work.
    fix: fix_library_path
  example: 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory'

- id: library.ffmpeg
  message: 'Could not load libtorchcodec | No such file or directory: ffmpeg | Couldn''t find appropriate backend
    to handle uri'
  errors: [install.missing_library, python.file_not_found]
  action: fix_environment
  steps:
  - 'Install FFmpeg with its shared libraries: `apt install ffmpeg`, or `conda install -c conda-forge ffmpeg`.'
  - Install the torchcodec release that matches your torch; old torchaudio needs `soundfile` instead.
  example: 'RuntimeError: Could not load libtorchcodec. Likely causes: 1. FFmpeg is not properly installed'

- id: library.static_tls
  message: cannot allocate memory in static TLS block
  action: fix_environment
  steps:
  - 'Load that library first: set `LD_PRELOAD` to the path in the message, or import the failing package before
    the others.'
  example: 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'

- id: library.executable_stack
  message: cannot enable executable stack as shared object requires
  action: fix_environment
  steps:
  - glibc 2.41 refuses this old library. Upgrade the package, or clear the flag with `patchelf --clear-execstack
    FILE`.
  example: 'ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument'

- id: library.mkl_threads
  message: MKL_THREADING_LAYER=INTEL is incompatible
  action: fix_environment
  steps:
  - Set `MKL_THREADING_LAYER=GNU`, or import numpy before torch.
  example: 'Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'

- id: windows.after_qt
  message: WinError 1114 | DLL) initialization routine failed
  errors: [install.missing_library, install.dll_initialization]
  when:
  - PyQt{|5|6} | PySide{|2|6} | Qt5 | QtWidgets
  action: fix_job
  steps:
  - 'Import torch first, before PyQt: Qt brings an older C++ runtime, and the first one loaded wins.'
  - Install the current Visual C++ Redistributable (x64).
  example: |-
    from PyQt5 import QtWidgets
    OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "c10.dll"

- id: windows.fbgemm
  message: fbgemm.dll
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - torch 2.4.0 needs `libomp140.x86_64.dll`, which Windows lacks. Upgrade to PyTorch 2.4.1 or later.
  - Install the current Visual C++ Redistributable (x64).
  example: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\v\Lib\site-packages\torch\lib\fbgemm.dll"
    or one of its dependencies.'

- id: windows.sageattention
  message: while importing {_fused|_qattn_sm80|_qattn_sm89|_qattn_sm90}
  errors: [install.missing_library, install.undefined_symbol]
  action: fix_environment
  steps:
  - SageAttention was built for another torch. Reinstall the SageAttention wheel that matches your torch, CUDA
    and Python; in portable ComfyUI use `python_embeded\python.exe -m pip`.
  - 'Or turn it off: drop `--use-sage-attention`, and bypass its node.'
  example: 'ImportError: DLL load failed while importing _fused: The specified procedure could not be found.'

- id: windows.torch_dll
  message: Error loading ~torch\lib\~ | Error loading * torch\lib\~
  errors: [install.missing_library, install.dll_initialization]
  action: fix_environment
  steps:
  - Install the current Microsoft Visual C++ Redistributable (x64), and restart.
  - Reinstall torch in a fresh environment with a 64-bit Python, from pip or conda but not both.
  - Take other CUDA and cuDNN folders out of `PATH`, and import torch before other packages.
  example: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\v\Lib\site-packages\torch\lib\c10.dll"
    or one of its dependencies.'

- id: windows.zlib
  message: zlibwapi.dll
  errors: [install.missing_library]
  action: fix_environment
  steps:
  - cuDNN 8 needs zlib. Put the 64-bit `zlibwapi.dll` in a folder on `PATH`, or move to cuDNN 9.
  example: Could not locate zlibwapi.dll. Please make sure it is in your library path!

- id: windows.extension_dll
  errors: [install.missing_library, install.undefined_symbol]
  when:
  - $windows | DLL load failed
  unless: '.so: | .so.#:'
  action: fix_environment
  steps:
  - The package was probably built for another torch or CUDA. Reinstall the wheel that matches your torch, CUDA
    and Python, or rebuild it.
  - Install the current Microsoft Visual C++ Redistributable (x64).
  - If it needs CUDA's DLLs, import torch first, or add their folder to `PATH` and with `os.add_dll_directory`.
  example: 'ImportError: DLL load failed while importing _C: The specified module could not be found.'

- id: windows.long_paths
  message: Windows Long Path support | WinError 206 | Filename too long
  action: fix_environment
  steps:
  - Turn long paths on (`LongPathsEnabled` in the registry, `git config core.longpaths true`), or move the environment
    to a short folder.
  example: 'HINT: This error might have occurred since this system does not have Windows Long Path support enabled.'

- id: windows.triton
  message: No module named triton | working triton installation | distribution found for triton | TritonMissing
  errors: [install.module_not_found, install.no_distribution, compile]
  when:
  - $windows
  action: fix_environment
  steps:
  - text: Triton has no official Windows wheel. Install the `triton-windows` release that matches your torch.
    command: python -m pip install triton-windows
  - Or do without `torch.compile` and the nodes that need Triton, or use WSL2.
  example: |-
    File "C:\work\train.py", line 3
    RuntimeError: Cannot find a working triton installation.

- id: windows.linux_only
  errors: [install, build]
  when:
  - $windows
  - '{install|wheel for|Collecting|requirement} {deepspeed|vllm|nvidia-nccl-cu12|uvloop} | No module named {resource|fcntl|uvloop}
    | Unable to pre-compile async_io'
  action: fix_environment
  steps:
  - This package is made for Linux. Install it under WSL2, or in Docker.
  example: |-
    PS C:\work> pip install deepspeed
    error: subprocess-exited-with-error

- id: import.functional_tensor
  message: torchvision.transforms.functional_tensor
  errors: [install.module_not_found]
  action: fix_environment
  steps:
  - torchvision 0.17 removed this module. In the file that imports it, change the import to `torchvision.transforms.functional`.
  - Or use a version of that package which has the fix, such as basicsr from its repository.
  example: 'ModuleNotFoundError: No module named ''torchvision.transforms.functional_tensor'''

- id: import.torch_six
  message: torch._six
  errors: [install.module_not_found, install.import_name]
  action: fix_environment
  steps:
  - 'PyTorch 2.0 removed `torch._six`. Upgrade the package that imports it, or edit the import: `from torch import
    inf`, `str` for `string_classes`, `collections.abc` for `container_abcs`.'
  example: 'ModuleNotFoundError: No module named ''torch._six'''

- id: import.cached_download
  message: cannot import name cached_download
  errors: [install.import_name]
  action: fix_environment
  steps:
  - huggingface_hub 0.26 removed `cached_download`. Upgrade the package that imports it, mostly diffusers or sentence-transformers.
  - text: Or pin the hub.
    command: pip install "huggingface_hub<0.26"
  example: 'ImportError: cannot import name ''cached_download'' from ''huggingface_hub'''

- id: import.adamw
  message: cannot import name AdamW from transformers
  errors: [install.import_name]
  action: fix_job
  steps:
  - transformers has removed its own AdamW. Write `from torch.optim import AdamW`.
  example: 'ImportError: cannot import name ''AdamW'' from ''transformers'''

- id: import.load_metric
  message: cannot import name load_metric
  errors: [install.import_name]
  action: fix_job
  steps:
  - 'Metrics have moved to the package `evaluate`: install it, and call `evaluate.load(...)`.'
  example: 'ImportError: cannot import name ''load_metric'' from ''datasets'''

- id: import.hugging_face_versions
  message: cannot import name ~ from {transformers|peft|accelerate|diffusers|huggingface_hub|trl|tokenizers} |
    No module named {transformers|diffusers|peft|trl}.~
  errors: [install.import_name, install.module_not_found]
  action: fix_environment
  steps:
  - text: These packages' versions do not fit together. Upgrade them in one command, then restart the interpreter.
    command: pip install -U transformers peft accelerate huggingface_hub
  - If the importing code is older than the library, pin the version that its requirements name, or change the
    import.
  example: 'ImportError: cannot import name ''EncoderDecoderCache'' from ''transformers'''

- id: import.lightning_versions
  message: No module named pytorch_lightning.~ | cannot import name ~ from pytorch_lightning
  errors: [install.import_name, install.module_not_found]
  action: fix_environment
  steps:
  - 'The code was written for an older Lightning. Pin the `pytorch-lightning` version that it names, or change
    the import: `rank_zero_only` is now in `utilities.rank_zero`.'
  example: 'ModuleNotFoundError: No module named ''pytorch_lightning.utilities.distributed'''

- id: import.setuptools
  message: No module named {pkg_resources|distutils} | cannot import name packaging from pkg_resources
  errors: [install.module_not_found, install.import_name]
  action: fix_environment
  steps:
  - text: Install setuptools, in an older version that still has this.
    command: pip install "setuptools<70"
  - Or upgrade the package that imports it. Python 3.12 has removed `distutils`.
  example: 'ImportError: cannot import name ''packaging'' from ''pkg_resources'''

- id: import.python_too_new
  message: has no attribute ImpImporter | No module named {imp|audioop|pyaudioop|cgi|imghdr} | is newer than PyO3s
    maximum supported version
  errors: [install, python.missing_attribute]
  action: fix_environment
  steps:
  - The package is older than this Python. Use a Python that it supports, such as 3.11, or loosen its pin so that
    a newer release with a wheel is chosen.
  example: 'AttributeError: module ''pkgutil'' has no attribute ''ImpImporter''.'

- id: import.python_build
  message: No module named {_lzma|_bz2|_sqlite3|_ctypes|_ssl}
  errors: [install.module_not_found]
  action: fix_environment
  steps:
  - This Python was compiled without that library. Install its headers (`liblzma-dev`, `libbz2-dev`, `libsqlite3-dev`,
    `libffi-dev`) and rebuild Python, or use one from uv or conda.
  example: 'ModuleNotFoundError: No module named ''_lzma'''

- id: import.shadowed
  message: partially initialized module <name> has no attribute | consider renaming
  errors: [install, python.missing_attribute]
  unless: torchvision has no attribute extension
  action: fix_job
  steps:
  - Look for a file or folder of yours with the same name as the package, such as `torch.py`, and rename it.
  - 'If there is none, an earlier import failed halfway: restart the interpreter, and read that first error.'
  example: 'AttributeError: partially initialized module ''torch'' has no attribute ''nn'' (most likely due to
    a circular import)'

- id: import.jetson_torchvision
  message: operator torchvision::nms does not exist | Could not run torchvision::~ | Couldn't load custom C++
    ops
  errors: [install.torchvision_mismatch]
  when:
  - $jetson
  action: fix_environment
  steps:
  - PyPI's torchvision does not fit NVIDIA's torch. Uninstall it, and install the torchvision wheel made for your
    JetPack and torch, or build the matching release from source.
  example: |-
    Jetson AGX Orin
    RuntimeError: operator torchvision::nms does not exist

- id: import.torchvision_pair
  message: torchvision has no attribute extension | operator torchvision::nms does not exist | Could not run torchvision::~
    | Couldn't load custom C++ ops | PyTorch and torch{vision|audio} were compiled with different CUDA
  errors: [install.torchvision_mismatch, python.missing_attribute, build.cuda_version_mismatch]
  action: fix_environment
  steps:
  - text: Reinstall torch, torchvision and torchaudio together, in one command from one index, so that their releases
      and CUDA builds match.
    fix: reinstall_matching_build
  - Restart the interpreter or notebook kernel afterwards.
  example: 'RuntimeError: operator torchvision::nms does not exist'

- id: import.torch_too_old
  message: module torch{|.nn|.amp|.library|.compiler|.nn.functional|.utils._pytree|.distributed} has no attribute
    {uint16|uint32|uint64|float8_e4m3fn|float8_e8m0fnu|xpu|compile|compiler|accelerator|get_default_device|RMSNorm|GradScaler|custom_op|register_fake|is_compiling|scaled_dot_product_attention|register_pytree_node|int1|device_mesh}
    | upgrade torch to at least | Disabling PyTorch because PyTorch >= | unexpected keyword argument enable_gqa
  errors: [python.missing_attribute, install.import_name, install.module_not_found]
  action: fix_environment
  steps:
  - The library needs a newer PyTorch. Upgrade torch, together with torchvision and torchaudio.
  - Or pin an older version of the library that calls it. The `torch.load` check wants torch 2.6; a checkpoint
    in safetensors format avoids it.
  example: 'AttributeError: module ''torch'' has no attribute ''float8_e4m3fn'''

- id: import.numpy_alias
  message: module numpy has no attribute {float|int|bool|object|str|long|bool8} | was removed in the NumPy 2.0
    release
  errors: [python.missing_attribute]
  action: fix_environment
  steps:
  - NumPy has removed this alias. Replace it, as `np.float` with `float` or `np.float64`, or upgrade the package
    that uses it.
  - 'Or pin NumPy: `numpy<1.24` for `np.float` and `np.int`, `numpy<2` for the others.'
  example: 'AttributeError: module ''numpy'' has no attribute ''float''.'

- id: import.pillow
  message: has no attribute {ANTIALIAS|getsize|textsize}
  errors: [python.missing_attribute]
  action: fix_environment
  steps:
  - Pillow 10 removed this. Use `Image.LANCZOS`, `getbbox` or `textbbox`, upgrade the caller, or pin `Pillow<10`.
  example: 'AttributeError: module ''PIL.Image'' has no attribute ''ANTIALIAS'''

- id: import.proxies
  message: Client.__init__() got an unexpected keyword argument proxies
  errors: [python.call_signature]
  action: fix_environment
  steps:
  - httpx 0.28 removed `proxies`. Upgrade the package that passes it, mostly `openai`, or pin `httpx<0.28`.
  example: 'TypeError: Client.__init__() got an unexpected keyword argument ''proxies'''

- id: import.protobuf
  message: Descriptors {cannot|can not} be created directly
  action: fix_environment
  steps:
  - Upgrade the package whose generated code is old, or pin `protobuf==3.20.*`. `PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=python`
    also works, slowly.
  example: 'TypeError: Descriptors cannot be created directly.'

- id: import.keras
  message: version of Keras is Keras 3
  action: fix_environment
  steps:
  - Install `tf-keras`; or, if you use only PyTorch, set `USE_TF=0` or uninstall TensorFlow.
  example: 'ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in
    Transformers.'

- id: import.optional_package
  message: requires the <name> library but it was not found | with PyTorch requires <name> | device_map requires
    <name> | quantization requires the latest version of <name> | make sure you have <name> installed | but <name>
    package is not available
  errors: [install.module_not_found]
  action: fix_environment
  steps:
  - text: Install or upgrade it with this interpreter, then restart the kernel.
    command: python -m pip install -U <name>
  example: 'ImportError: LlamaTokenizer requires the SentencePiece library but it was not found in your environment.'

- id: import.version_check
  message: is required for a normal functioning of this module | MMCV==~ is used but incompatible
  errors: [install.dependency_conflict]
  action: fix_environment
  steps:
  - Install the version that the message asks for, or upgrade the package that asks; then check with `pip check`.
  example: 'ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found
    tokenizers==0.19.1.'

- id: import.apex
  message: No module named {amp_C|fused_layer_norm_cuda|fused_adam_cuda|fused_weight_gradient_mlp_cuda} | UnencryptedCookieSessionFactoryConfig
  errors: [install.module_not_found, install.import_name]
  action: fix_environment
  steps:
  - Build NVIDIA's apex from its repository with its CUDA extensions (`APEX_CPP_EXT=1 APEX_CUDA_EXT=1`, `--no-build-isolation`).
    The `apex` on PyPI is another project.
  - Or uninstall apex, and use `torch.amp` and PyTorch's fused optimizers.
  example: 'ModuleNotFoundError: No module named ''fused_layer_norm_cuda'''

- id: import.compiled_part
  message: No module named ~.{_C|_ext} | cannot import name _C
  errors: [install.module_not_found, install.import_name]
  action: fix_environment
  steps:
  - The package's compiled part is missing. Run from outside its source folder, which hides the installed copy.
  - Reinstall or rebuild it with `--no-build-isolation`, or take the wheel for your torch and CUDA (`mim install
    mmcv` for mmcv).
  example: 'ModuleNotFoundError: No module named ''mmcv._ext'''

- id: import.own_code
  message: No module named {src|utils|models|lib|config|configs|data|scripts|common|core|model}
  errors: [install.module_not_found]
  unless: custom_nodes | torch.load | serialization.py
  action: fix_job
  steps:
  - This looks like the project's own code, which Python does not find. Run from the project's root with `python
    -m`, or put the root on `PYTHONPATH`, or `pip install -e .`.
  example: 'ModuleNotFoundError: No module named ''src'''

- id: import.in_comfyui
  message: No module named <name>
  errors: [install.module_not_found]
  when:
  - python_embeded | ComfyUI_windows_portable
  action: fix_environment
  steps:
  - text: Install the package that provides `<name>`, or the node's `requirements.txt`, with ComfyUI's own Python.
    command: python_embeded\python.exe -m pip install PACKAGE
  - Then restart ComfyUI.
  example: |-
    File "C:\ComfyUI_windows_portable\ComfyUI\custom_nodes\x\nodes.py", line 3
    ModuleNotFoundError: No module named 'insightface'

- id: pip.conda_index
  errors: [install.no_distribution]
  when:
  - PackagesNotFoundError
  - pytorch{|-cuda} | torch
  action: fix_environment
  steps:
  - PyTorch stopped publishing conda packages after 2.5. Install it with pip inside the environment, or take `pytorch-gpu`
    from conda-forge.
  example: |-
    PackagesNotFoundError: The following packages are not available from current channels:
      - pytorch-cuda=12.8

- id: pip.local_version
  message: '{requirement|found for|version of} torch{|vision|audio}==#+{cu|cpu|rocm}~'
  errors: [install.no_distribution, install.dependency_conflict]
  unless: 'Looking in indexes: * download.pytorch.org'
  action: fix_environment
  steps:
  - A version with a `+cu` part is not on PyPI. Add PyTorch's index for that build with `--extra-index-url` or
    `--index-url`, or drop the suffix.
  - Check that this release has wheels for your Python version.
  example: 'ERROR: No matching distribution found for torch==2.1.0+cu118'

- id: pip.old_system
  message: on Linux (manylinux_2_{17|26|27}_~ * only has wheels for
  errors: [install.no_distribution, install.dependency_conflict]
  action: fix_environment
  steps:
  - This system's glibc is too old for the wheel. Run in a container or on a newer system, or pin an older release
    that has `manylinux2014` wheels.
  example: 'hint: You''re on Linux (`manylinux_2_17_x86_64`), but `torch` (v2.8.0) only has wheels for the following
    platforms'

- id: pip.no_torch_wheel
  message: distribution found for torch{|vision|audio} | torch{|==#} * doesn't have a source distribution or wheel
    for the current platform | no wheels with a matching Python {ABI|implementation|version} tag
  errors: [install.no_distribution]
  action: fix_environment
  steps:
  - That index has no wheel of this release for your Python. Use a Python that the release supports, such as Python
    3.12 (64-bit), or a newer release from a newer CUDA index.
  - '`cuda-errors doctor` prints a command that fits this machine. A Mac, Alpine and 32-bit Python have no CUDA
    wheels.'
  example: 'ERROR: No matching distribution found for torch'

- id: pip.only_torch_index
  errors: [install.no_distribution]
  when:
  - '{--index-url|Looking in indexes:} ~download.pytorch.org'
  unless: distribution found for torch{|vision|audio} | --extra-index-url | pypi.org
  action: fix_environment
  steps:
  - '`--index-url` replaces PyPI, and PyTorch''s index has few other packages. Install torch from it first and
    the rest without it, or use `--extra-index-url`.'
  example: |-
    Looking in indexes: https://download.pytorch.org/whl/cu124
    ERROR: No matching distribution found for transformers

- id: pip.other_python
  message: requires a different Python
  errors: [install.no_distribution, install.pip_failed]
  action: fix_environment
  steps:
  - Make an environment with a Python version in the range that the message names, or choose a release that supports
    yours.
  example: 'ERROR: Package ''vllm'' requires a different Python: 3.14.0 not in ''<3.14,>=3.10'''

- id: pip.wheel_tags
  message: is not a supported wheel on this platform
  errors: [install.no_distribution]
  action: fix_environment
  steps:
  - Take the wheel whose tags match your Python (`cp312` for 3.12), system and processor. `pip debug --verbose`
    lists the tags that fit.
  example: 'ERROR: flash_attn-2.7.4-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.'

- id: pip.first_index
  message: index-strategy unsafe-best-match
  errors: [install.dependency_conflict, install.no_distribution]
  action: fix_environment
  steps:
  - uv takes a package only from the first index that has it. Mark PyTorch's index `explicit = true` and name
    it for torch in `[tool.uv.sources]`, or pass `--index-strategy unsafe-best-match`.
  example: |-
    × No solution found when resolving dependencies:
      hint: use `--index-strategy unsafe-best-match` to consider all versions from all indexes

- id: pip.system_python
  message: externally-managed-environment
  action: fix_environment
  steps:
  - text: Make a virtual environment and install there.
    command: python3 -m venv .venv && . .venv/bin/activate
  example: 'error: externally-managed-environment'

- id: pip.wrong_name
  message: You tried to install pytorch | sklearn PyPI package is deprecated
  action: fix_environment
  steps:
  - 'The package has another name: install `torch` for PyTorch, and `scikit-learn` for sklearn.'
  example: 'Exception: You tried to install "pytorch". The package named for PyTorch is "torch"'

- id: pip.damaged_download
  message: DO NOT MATCH THE HASHES
  action: retry
  steps:
  - The download was probably cut off. Retry with `--no-cache-dir`, after `pip cache purge`.
  example: 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'

- id: pip.slow_download
  message: 'Try increasing UV_HTTP_TIMEOUT | CondaHTTPError: HTTP 000'
  errors: [system.download_failed]
  action: retry
  steps:
  - 'The download timed out. Retry, with a longer limit on a slow link: `UV_HTTP_TIMEOUT=600`, or conda''s `remote_read_timeout_secs`.'
  example: 'Failed to download distribution due to network timeout. Try increasing UV_HTTP_TIMEOUT (current value:
    30s).'

- id: pip.conda_terms
  message: Terms of Service have not been accepted
  action: fix_environment
  steps:
  - Accept the channels' terms with `conda tos accept`, or use only conda-forge, as Miniforge does.
  example: 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels.'

- id: pip.conda_sees_no_gpu
  message: nothing provides __cuda | requires __cuda | __cuda * missing on the system
  errors: [install.dependency_conflict, install.no_distribution]
  action: fix_environment
  steps:
  - text: conda sees no driver on this machine. Tell it the CUDA version of the machine that will run the job.
    command: export CONDA_OVERRIDE_CUDA=12.6
  example: 'LibMambaUnsatisfiableError: Encountered problems while solving: - nothing provides __cuda needed by
    pytorch-2.5.1'

- id: pip.slow_conda
  errors: [none]
  when:
  - Solving environment
  - hour{|s} | stuck | forever | hang{|s}
  action: fix_environment
  steps:
  - text: Use the libmamba solver, or micromamba, and make a fresh environment from one channel.
    command: conda config --set solver libmamba
  example: 'Solving environment: / (stuck for two hours)'

- id: pip.backtracking
  message: resolution-too-deep | ResolutionTooDeep | is looking at multiple versions of
  errors: [none]
  when:
  - hour{|s} | stuck | forever | too{-|}deep | ResolutionTooDeep
  action: fix_environment
  steps:
  - pip is trying old versions one by one. Pin the main packages, or resolve with `uv pip install`, which names
    the conflict.
  example: 'error: resolution-too-deep'

- id: bitsandbytes.no_library
  message: CUDA Setup failed | libbitsandbytes_~ | bitsandbytes was compiled without GPU support | No module named
    triton.ops | Could not find the bitsandbytes CUDA binary
  errors: [install.bitsandbytes_setup, install.missing_library, python.missing_attribute, install.module_not_found]
  action: fix_environment
  steps:
  - text: 'Upgrade bitsandbytes: current releases have libraries for newer CUDA versions, and for Windows.'
    command: pip install -U bitsandbytes
  - text: Check that torch is a CUDA build, and run `python -m bitsandbytes`. If it wants another CUDA, set `BNB_CUDA_VERSION`
      and add that toolkit to `LD_LIBRARY_PATH`.
    fix: fix_library_path
  example: 'RuntimeError: CUDA Setup failed despite GPU being available.'

- id: bitsandbytes.no_gpu
  message: A GPU is needed for quantization | CUDA is required but not available for bitsandbytes
  errors: [install.bitsandbytes_setup, cuda.not_available]
  action: fix_environment
  steps:
  - 'torch sees no GPU. Check `torch.cuda.is_available()`: install a CUDA build of torch, or ask for a GPU.'
  - With no GPU, load the model without `quantization_config`, or use a GGUF version.
  example: 'RuntimeError: No GPU found. A GPU is needed for quantization.'

- id: hub.gated
  message: GatedRepoError | gated repo | 401 {Client Error|Unauthorized} | Invalid {user token|credentials in
    Authorization}
  errors: [system.download_failed]
  unless: Repository Not Found
  action: fix_environment
  steps:
  - 'Log in where the job runs: set `HF_TOKEN` to an access token that can read the repository, or run `hf auth
    login`.'
  - With that same account, accept the licence or request access on the model's page, and wait until it is granted.
  example: 'OSError: You are trying to access a gated repo.'

- id: hub.no_right_to_write
  message: don't have the rights to create | token has the correct permissions | must use a write token
  errors: [system.download_failed]
  unless: gated repo
  action: fix_environment
  steps:
  - Set `HF_TOKEN` to a token with write permission for that repository, and check the namespace in its id.
  example: 'HfHubHTTPError: 403 Forbidden: You don''t have the rights to create a model under the namespace "me".'

- id: hub.wrong_name
  message: RepositoryNotFoundError | is not a valid model identifier | Repo id must {be in the form|use alphanumeric}
    | Incorrect path_or_model_id
  errors: [system.download_failed, python.file_not_found]
  action: fix_job
  steps:
  - Check the model's id or path. A local folder that does not exist is taken for a Hub name, so give its absolute
    path, and mount it in a container.
  - For a private repository, set `HF_TOKEN` or run `hf auth login`.
  example: 'OSError: my-modle is not a local folder and is not a valid model identifier listed on ''https://huggingface.co/models'''

- id: hub.adapter_only
  message: does not appear to have a file named | no file named {|[}pytorch_model.bin | Should have a model_type
    key | Can't find adapter_config.json
  action: fix_job
  steps:
  - Point at the folder that holds `config.json` and the weights. If it holds only a LoRA adapter, load the base
    model and then `PeftModel.from_pretrained`, or merge and save it first.
  - If files are missing, download the model again.
  example: 'OSError: out/checkpoint-500 does not appear to have a file named config.json.'

- id: hub.rate_limit
  message: 429 {Client Error|Too Many Requests} | HTTP Error 429
  errors: [system.download_failed]
  action: retry
  steps:
  - The server limits your requests. Wait and retry, logged in with `HF_TOKEN`.
  - Download once to a shared cache, and run the ranks with `HF_HUB_OFFLINE=1`.
  example: 'HfHubHTTPError: 429 Client Error: Too Many Requests for url: https://huggingface.co/api/models/x'

- id: hub.certificate
  message: CERTIFICATE_VERIFY_FAILED
  errors: [system.download_failed]
  action: fix_environment
  steps:
  - 'Give Python your organisation''s CA certificate: point `REQUESTS_CA_BUNDLE` and `SSL_CERT_FILE` at the bundle.
    Without a proxy, upgrade `certifi`.'
  example: 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'

- id: hub.xet
  message: CAS {service|Client} error
  errors: [system.download_failed]
  unless: No space left | quota exceeded
  action: retry
  steps:
  - text: The Hub's Xet transfer failed. Retry, and if it fails again download without it.
    command: export HF_HUB_DISABLE_XET=1
  example: 'RuntimeError: Data processing error: CAS service error : ReqwestMiddleware Error: Request failed after
    5 retries'

- id: hub.stale_lock
  message: Still waiting to acquire lock on
  unless: $log.looks_well
  action: fix_environment
  steps:
  - Another download holds the lock, or a dead one left it. When none is running, delete the `.locks` folder in
    the cache, or put `HF_HOME` on a local disk.
  example: Still waiting to acquire lock on /home/me/.cache/huggingface/hub/.locks/models--x/1.lock

- id: hub.blip
  message: '{500|502|503|504} Server Error | HTTP Error {500|502|503|504} | IncompleteRead | ChunkedEncodingError
    | Read timed out | Consistency check failed: file should be of size'
  errors: [system.download_failed]
  action: retry
  steps:
  - 'The server or the network failed for a moment. Retry: a download resumes where it stopped.'
  - On a slow link raise the timeout (`HF_HUB_DOWNLOAD_TIMEOUT`, pip's `--timeout`), and download ahead of the
    job.
  example: 'requests.exceptions.ChunkedEncodingError: (''Connection broken: IncompleteRead(1024 bytes read)'')'

- id: hub.offline
  message: 'We couldn''t connect to | LocalEntryNotFoundError | OfflineModeIsEnabled | Failed to resolve huggingface.co
    | Failed to establish a new connection: * {Network is unreachable|name resolution|Name or service not known}'
  errors: [system.download_failed]
  action: fix_environment
  steps:
  - This machine cannot reach the server. Download the files beforehand where there is a network (`hf download`),
    then load them from the local path or cache with `HF_HUB_OFFLINE=1`.
  - Or set `HTTPS_PROXY`, or `HF_ENDPOINT` for a mirror.
  example: 'OSError: We couldn''t connect to ''https://huggingface.co'' to load this file'

- id: hub.remote_code
  message: trust_remote_code=True to remove this error | contains custom code which must be executed | set the
    option trust_remote_code=True
  action: fix_job
  steps:
  - Read the repository's code, and if you trust it pass `trust_remote_code=True` (`--trust-remote-code` in vLLM).
  example: 'ValueError: The repository x/y contains custom code which must be executed to correctly load the model.'

- id: hub.dataset_script
  message: Dataset scripts are no longer supported | can only be an entire path component
  action: fix_environment
  steps:
  - Use a Parquet version of the data set, or pin `datasets<4` for one with a script. For the pattern error, upgrade
    `datasets` and `fsspec`.
  example: 'RuntimeError: Dataset scripts are no longer supported, but found squad.py'

- id: hub.tracker_login
  message: api_key not configured | wandb~ No API key configured | user is not logged in
  action: fix_environment
  steps:
  - Set `WANDB_API_KEY`, or run `wandb login`. To do without, set `WANDB_MODE=offline` or `report_to="none"`.
  example: 'wandb.errors.UsageError: api_key not configured (no-tty).'

- id: import.numpy_pickle
  message: No module named numpy._core{|.multiarray|.numeric}
  errors: [install.module_not_found]
  action: fix_environment
  steps:
  - The file was saved with NumPy 2. Upgrade NumPy to 1.26.1 or later, which can read it.
  example: 'ModuleNotFoundError: No module named ''numpy._core'''

- id: import.torchaudio_backends
  message: module torchaudio has no attribute {set_audio_backend|list_audio_backends|get_audio_backend|AudioMetaData|info}
    | No module named torchaudio.backend
  errors: [python.missing_attribute, install.module_not_found]
  action: fix_environment
  steps:
  - torchaudio 2.9 removed this. Upgrade the package that calls it, or pin torch and torchaudio to 2.8.
  example: 'AttributeError: module ''torchaudio'' has no attribute ''list_audio_backends'''

- id: import.python_too_old
  message: 'unsupported operand type(s) for ~ type and NoneType | TypeError: type object is not subscriptable
    | cannot import name {Self|TypeAlias|StrEnum|UTC} from {typing|enum|datetime}'
  errors: [install.import_name]
  action: fix_environment
  steps:
  - The code needs a newer Python. Make an environment with Python 3.11 or later, or install an older version
    of the package.
  example: 'TypeError: unsupported operand type(s) for |: ''type'' and ''NoneType'''

- id: import.custom_operator_types
  message: 'infer_schema(func): Parameter * has unsupported type'
  action: fix_environment
  steps:
  - The library declares an operator in a way that this torch does not know. Upgrade PyTorch, or pin an older
    version of the library.
  example: 'ValueError: infer_schema(func): Parameter input has unsupported type list[int]'

- id: import.inside_torch
  message: cannot import name ~ from torch{|.~} | No module named torch.~
  errors: [install.import_name, install.module_not_found]
  unless: torch._six | torch._C
  action: fix_environment
  steps:
  - The importing package was written for another torch. Upgrade it, or install the torch version that it requires.
  - 'If torch itself is importing, two versions are mixed: restart the interpreter, and reinstall torch in a fresh
    environment.'
  example: 'ImportError: cannot import name ''DTensor'' from ''torch.distributed.tensor'''

- id: import.libraries_disagree
  errors: [python.missing_attribute]
  when:
  - 'AttributeError: ~{Config|Tokenizer|TokenizerFast|Processor} {object |}has no attribute'
  action: fix_environment
  steps:
  - The calling library was written for another version of transformers. Upgrade it, or pin the transformers version
    that it was released with; `pip check` shows conflicts.
  - If your own code asks for it, find the attribute's present name, which may be under `config.text_config`.
  example: 'AttributeError: Qwen2Tokenizer has no attribute all_special_tokens_extended'

- id: import.other_version
  errors: [python.missing_attribute]
  when:
  - 'AttributeError: module ~ has no attribute'
  action: fix_environment
  steps:
  - The installed version of this library is newer or older than the calling code expects. Upgrade the caller,
    or pin the version that its requirements name; `pip check` shows conflicts.
  - 'Check its `__file__`: a file of yours with the same name would hide it. Restart the interpreter after any
    install.'
  example: 'AttributeError: module ''cv2.dnn'' has no attribute ''DictValue'''

- id: import.asks_for_a_package
  errors: [other.unclassified]
  when:
  - 'ImportError: | PackageNotFoundError'
  unless: '{Key|Value|Type|Index|Assertion|Runtime}Error'
  action: fix_environment
  steps:
  - Install or upgrade the package that the message names, with this interpreter (`python -m pip install -U`),
    then restart it.
  - 'If it is installed, its version does not fit: run `pip check`, and go back to the versions that the project
    pins.'
  example: 'ImportError: To support decoding audio data, please install ''torchcodec''.'
