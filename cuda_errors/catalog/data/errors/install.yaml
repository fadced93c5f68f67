errors:
- id: install.cpu_only_build
  title: The installed build has no CUDA
  role: cause
  explanation: This PyTorch, or another framework, was built for the CPU alone. No driver or toolkit can give
    it a GPU.
  causes:
  - '`pip install torch` on Windows gives the CPU build, and macOS has no CUDA build.'
  - Conda chose a CPU package, or a later install replaced the CUDA one.
  - The script runs in another environment than you think.
  usual_fixes: [reinstall_matching_build, other_code_change, upgrade_pytorch]
  messages:
    Torch not compiled with CUDA enabled:
    - PyTorch was compiled without CUDA support
    - torch {is |was |}not compiled with CUDA
    - not compiled with CUDA enabled
    - Torch not compiled with CUDA
    - not compiled with cuda enable
    - '{torch|pytorch} not {compile|compiling} with CUDA'
    PyTorch is not linked with support for cuda devices:
    - Cannot initialize CUDA without ATen_cuda library
    - without ATen_cuda library
    module torch._C has no attribute _cuda_setDevice:
    - torch._C has no attribute _cuda_~
    type torch.cuda.~ not available: []
    a CUDA-enabled jaxlib is not installed: []
    Not compiled with GPU support:
    - not compiled with CUDA support
  paraphrases:
    Torch not compiled with CUDA enabled:
    - PyTorch was compiled without CUDA support
    - '{torch|pytorch} {wasnt|isnt|was not|is not|not} {compiled|built} with cuda'
  examples:
  - 'AssertionError: Torch not compiled with CUDA enabled'
  counter_examples:
  - I compiled torch with CUDA enabled.

- id: install.missing_library
  title: A shared library cannot be loaded
  explanation: The loader or linker could not find a library that the program needs, or one of that library's
    own dependencies.
  causes:
  - The package was built for another CUDA or cuDNN major version than the one installed; the number after `.so`
    says which.
  - The library is there but its folder is not on the search path.
  - '`libcuda.so.1` comes with the driver, so a container without GPU access lacks it.'
  - On Windows, the Visual C++ runtime is missing.
  usual_fixes: [fix_library_path, reinstall_matching_build, change_cuda_toolkit, change_other_package]
  messages:
    '<name>: cannot open shared object file':
    - '<name> : cannot open shared object file'
    - Could not load {dynamic |}library <name>
    - '{Could not|Couldn''t|Cannot} {open|dlopen} {CUDA |dynamic |}library <name>'
    - 'Library not loaded: <name>'
    - Library <name> is not found or cannot be loaded
    - Could not locate <name> Please make sure it is in your library path
    - '{ld|ld.exe|ld.gold|ld.bfd}: {error: |}cannot find <name>'
    - library not found for <name>
    - unable to find library <name>
    - 'LNK{1104|1181}: cannot open {input |}file <name>'
    - Error loading * <name> or one of its dependencies
    - Could not find module * <name> (or one of its dependencies)
    - because <name> {was not found|is missing from your computer}
    - <name> not found in the system path
    - Failed to load {shared |}library <name>
    - <name> cannot open shared object
    - 'nvrtc: error: failed to open <name>'
    - 'Could not load library ~ Error: <name>: cannot open shared object file'
    - '<name>: {无法打开共享对象文件|Kann die Shared-Object-Datei nicht öffnen}'
    - '<name>: {no se puede abrir el archivo del objeto compartido|невозможно открыть разделяемый объектный файл}'
    - '<name>: {Ne peut ouvrir le fichier d''objet partagé|共有オブジェクトファイルを開けません}'
    DLL load failed: []
    Unable to load any of * libcudnn~: []
    Cannot dlopen some GPU libraries: []
    libcuda.so cannot found: []
  broad:
  - WinError {126|127}
  - LoadLibrary failed with error 126
  - Error loading ~.dll
  - cannot open shared object file
  - cannot find -l~
  - libcu~ {not found|is missing}
  - libdevice not found
  - lib~.so{|.#} {not found|is missing}
  - dlopen( * (no such file)
  - dlopen( * image not found
  paraphrases:
    missing shared library:
    - '{libcu|libnv|libnccl|libtorch|libc10}~ {is |was |}{not found|missing|cannot be found|could not be found|cant
      be found}'
    - '{cannot|cant|could not|couldnt|unable to|fails to|failed to} {find|load|open|locate} {libcu|libnv|libnccl|libtorch|libc10}~'
    - missing {libcu|libnv|libnccl}~
    - ~.dll {is |was |}{not found|missing}
    - DLL load {error|failure|fails}
    - '{cannot|cant|could not|couldnt|unable to|fails to} {find|load|locate} ~.dll'
  needs:
  - cuda
  - torch
  - python
  - import
  - nvidia
  - error
  unless:
  - not found in packages
  examples:
  - 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory'
  - 'ImportError: DLL load failed while importing _C: The specified module could not be found.'
  - '/usr/bin/ld: cannot find -lcudart'
  - Python cannot load c10.dll.
  counter_examples:
  - libcudart.so.12 => /usr/local/cuda/lib64/libcudart.so.12

- id: install.undefined_symbol
  title: Undefined symbol in a compiled library
  explanation: A compiled library expects a function that the version loaded beside it does not have.
  causes:
  - An extension, such as flash-attn or torchvision, was built against another PyTorch release or C++ ABI; its
    symbol starts with `_ZN3c10`, `_ZN2at` or `_ZN5torch`.
  - An older CUDA, cuDNN or NCCL library on `LD_LIBRARY_PATH` hides the wheel's own.
  usual_fixes: [reinstall_matching_build, change_other_package, build_from_source, fix_library_path, downgrade_pytorch]
  messages:
    'undefined symbol: ~':
    - undefined symbol _Z~
    - 'Symbol not found: _~'
    - symbol not found in flat namespace
    - symbol ~ version ~ not defined in file
    - 'Could not load library ~ Error: ~ undefined symbol: ~'
    The procedure entry point * could not be located: []
  paraphrases:
    'undefined symbol: ~':
    - undefined{ |-}{symbol|symbols}
  examples:
  - 'ImportError: flash_attn_2_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
  counter_examples:
  - Every symbol is defined.

- id: install.system_library_too_old
  title: glibc or libstdc++ is too old
  explanation: A binary needs a newer C or C++ runtime than the one that was loaded.
  causes:
  - The distribution is older than the wheel supports.
  - Conda's old `libstdc++` hides the system's, or the other way round.
  usual_fixes: [change_other_package, fix_library_path, build_from_source]
  messages:
    version GLIBCXX_~ not found:
    - version CXXABI_~ not found
    version GLIBC_~ not found: []
  examples:
  - 'ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29'' not found'
  counter_examples:
  - 'Libc version: glibc-2.35'

- id: install.module_not_found
  title: Python module not found
  explanation: The interpreter that runs the code has no such package.
  causes:
  - It was installed into another environment, or the notebook uses another kernel.
  - A compiled part of the package was never built, or a source folder hides the installed one.
  usual_fixes: [change_other_package, reinstall_matching_build]
  messages:
    No module named <name>: []
  broad:
  - ModuleNotFoundError
  - PackageNotFoundError
  examples:
  - 'ModuleNotFoundError: No module named ''torch'''
  counter_examples:
  - 'except ModuleNotFoundError:'

- id: install.import_name
  title: A name cannot be imported
  explanation: The package is there, but this version does not have the name that the code imports.
  causes:
  - Two packages are from releases that do not fit together.
  - A file of your own has the package's name, or two modules import each other.
  usual_fixes: [change_other_package, upgrade_pytorch, downgrade_pytorch]
  messages:
    cannot import name <name>: []
  examples:
  - 'ImportError: cannot import name ''zero_gradients'' from ''torch.autograd.gradcheck'''
  counter_examples:
  - from torch import nn

- id: install.no_distribution
  title: No package fits this Python or platform
  explanation: pip or conda found no file of that version for this interpreter and system.
  causes:
  - The Python is too new, too old or 32-bit for that release.
  - A `+cuXXX` version was asked of an index that does not carry it.
  usual_fixes: [change_other_package, reinstall_matching_build, upgrade_pytorch]
  messages:
    No matching distribution found:
    - Could not find a version that satisfies the requirement
    is not a supported wheel on this platform: []
    PackagesNotFoundError:
    - ResolvePackageNotFound
    - packages are not available from current channels
  examples:
  - 'ERROR: Could not find a version that satisfies the requirement torch==1.4.0 (from versions: none)'
  counter_examples:
  - 'Requirement already satisfied: torch'

- id: install.dependency_conflict
  title: Package requirements conflict
  explanation: No set of versions meets every package's requirements.
  causes:
  - Two packages pin different versions of torch or another dependency.
  usual_fixes: [change_other_package, reinstall_matching_build]
  messages:
    ResolutionImpossible:
    - package versions have conflicting dependencies
    - No solution found when resolving
    UnsatisfiableError:
    - Could not solve for environment specs
    requires * but you have * which is incompatible: []
  examples:
  - 'ERROR: Cannot install a and b because these package versions have conflicting dependencies.'
  counter_examples:
  - No broken requirements found.

- id: install.pip_failed
  title: A package failed to build or install
  role: follow_on
  explanation: pip ran a package's build, or an application ran pip, and it failed. The reason is in the output
    above this line.
  causes:
  - No wheel fits, so pip compiled from source without the compiler, toolkit or torch that it needs.
  usual_fixes: [change_other_package, reinstall_matching_build, change_cuda_toolkit]
  messages:
    Failed building wheel for ~:
    - Could not build wheels for
    - Failed to build installable wheels
    - Failed building editable for
    subprocess-exited-with-error:
    - metadata-generation-failed
    - Command errored out with exit status
    - setup.py egg_info failed with error code
    Could not install packages due to an ~: []
    Command * pip, install * returned non-zero exit status: []
  explains: [python.subprocess_failed]
  examples:
  - 'ERROR: Failed building wheel for flash-attn'
  counter_examples:
  - Building wheel for flash-attn (setup.py) ... done

- id: install.torchvision_mismatch
  title: torchvision does not fit torch
  explanation: torchvision's compiled operators did not load, because it was built for another torch.
  causes:
  - torch or torchvision was upgraded alone, or one is a CPU build and the other a CUDA build.
  usual_fixes: [reinstall_matching_build, change_other_package]
  messages:
    operator torchvision::nms does not exist:
    - No such operator torchvision::nms
    - Couldn't load custom C++ ops
    - partially initialized module torchvision has no attribute extension
    Could not run torchvision::~ with arguments from the CUDA backend: []
  examples:
  - 'RuntimeError: operator torchvision::nms does not exist'
  counter_examples:
  - keep = torchvision.ops.nms(boxes, scores, 0.5)

- id: install.numpy_abi
  title: NumPy does not fit a compiled package
  explanation: A package was compiled against another major version of NumPy than the one installed.
  causes:
  - NumPy 2 beside a PyTorch older than 2.3, or another package built for NumPy 1.
  usual_fixes: [change_other_package, upgrade_pytorch]
  messages:
    A module that was compiled using NumPy 1.x cannot be run in:
    - _ARRAY_API not found
    - module compiled against {API|ABI} version
    - numpy.core.multiarray failed to import
    Numpy is not available: []
    numpy.dtype size changed:
    - numpy.{dtype|ndarray|ufunc} size changed
  examples:
  - 'RuntimeError: Numpy is not available'
  counter_examples:
  - numpy 2.1.0

- id: install.openmp_conflict
  title: Two OpenMP runtimes are loaded
  explanation: Two packages each brought their own OpenMP library, and Intel's refuses to run beside another.
  causes:
  - Conda's MKL NumPy together with a pip PyTorch.
  usual_fixes: [change_other_package, reinstall_matching_build]
  messages:
    'OMP: Error ~ Initializing':
    - but found lib~ already initialized
  examples:
  - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
  counter_examples:
  - export OMP_NUM_THREADS=1

- id: install.dll_initialization
  title: A Windows DLL failed to start
  explanation: The DLL was found but could not be initialised.
  causes:
  - An old Visual C++ runtime was loaded first, often by Qt or the host application.
  - A 32-bit and a 64-bit binary are mixed.
  usual_fixes: [change_other_package, downgrade_pytorch]
  broad:
  - DLL) initialization routine failed
  - is not a valid Win32 application
  examples:
  - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed'
  counter_examples:
  - The DLL loads.

- id: install.bitsandbytes_setup
  title: bitsandbytes found no CUDA library
  role: symptom
  explanation: bitsandbytes could not load its binary for the CUDA version of this PyTorch.
  causes:
  - The release predates this CUDA version or platform.
  - The CUDA runtime libraries are not on the search path.
  usual_fixes: [change_other_package, fix_library_path]
  messages:
    CUDA Setup failed despite GPU being available:
    - CUDA Setup failed despite {GPU|CUDA} being available
  examples:
  - 'RuntimeError: CUDA Setup failed despite GPU being available.'
  counter_examples:
  - 'CUDA SETUP: Loading binary libbitsandbytes_cuda118.so'
