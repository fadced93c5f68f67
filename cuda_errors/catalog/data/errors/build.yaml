errors:
- id: build.cuda_version_mismatch
  title: Built with different CUDA versions
  role: cause
  explanation: 'Two parts that must share a CUDA version do not: the local `nvcc` and PyTorch when compiling an
    extension, or torch and a companion package.'
  causes:
  - The toolkit on `PATH` or in `CUDA_HOME` is not the version that the wheel was built with.
  - torch and torchvision or torchaudio came from different indexes.
  usual_fixes: [change_cuda_toolkit, reinstall_matching_build, fix_library_path]
  messages:
    The detected CUDA version * mismatches the version that was used to compile PyTorch:
    - mismatches the version that was used to compile
    - detected CUDA version ~ mismatches
    - mismatches the version that was used
    has a minor version mismatch with the version that was used to compile: []
    PyTorch and torchvision were compiled with different CUDA versions:
    - '{were|was} compiled with different CUDA {major |}versions'
    - PyTorch has CUDA Version{=| }~ {and|whereas} {torchvision|torchaudio|torch_~} has CUDA version
    Cuda extensions are being compiled with a version of Cuda that does not match: []
    Installed CUDA version ~ does not match the version torch was compiled with: []
    CUDA compiler and CUDA toolkit headers are incompatible:
    - FindCUDA says CUDA version is * but the CUDA headers say
  paraphrases:
    CUDA version mismatch:
    - CUDA {version |versions |}mismatch{|es}
    - mismatch{|ed|ing} {between |of |in |}{the |}CUDA {version|versions}
    - detected CUDA version * {does not|doesnt} match
    - '{complains|complaining|error|says|fails} * {built|compiled} {for|with|against} {a |}different CUDA'
    - '{torchvision|torchaudio|torch|pytorch} {are |were |}{built|compiled} {for|with|against} different CUDA'
    - '{nvcc|toolkit} * {built|compiled} {with|for|against} * version mismatch'
    - '{built|compiled} {for|with|against} a different CUDA version than'
  needs:
  - error
  - fail
  - build
  - compil
  - pip install
  - import
  examples:
  - 'RuntimeError: The detected CUDA version (12.1) mismatches the version that was used to compile PyTorch (11.7).'
  - 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions.'
  counter_examples:
  - The detected CUDA version is 12.1.

- id: build.unsupported_arch
  title: The compiler does not know this GPU architecture
  role: cause
  explanation: The toolkit was asked to compile for an architecture that is newer than it, or one that it has
    dropped.
  causes:
  - 'The toolkit is too old: sm_86 needs CUDA 11.1, sm_89 and sm_90 need 11.8, sm_100 and sm_120 need 12.8.'
  - 'The architecture was dropped: CUDA 12 has no Kepler, and CUDA 13 has no Maxwell, Pascal or Volta.'
  usual_fixes: [change_cuda_toolkit, set_arch_list, upgrade_pytorch]
  messages:
    Unsupported gpu architecture:
    - Unsupported CUDA architecture
    Unknown CUDA arch:
    - Unknown CUDA Architecture Name
    Value ~ is not defined for option gpu-name:
    - is not defined for option gpu-{name|architecture}
    invalid value for --gpu-architecture: []
    sm_~ is not a recognized processor for this target: []
  paraphrases:
    Unsupported gpu architecture:
    - nvcc {does not|doesnt} {know|support|recognize|recognise} {compute|sm}_~
    - nvcc {rejects|refuses} {compute|sm}_~
    - unsupported {compute|sm}_#
    - compute_# is {an |}{unsupported|not supported}
  explains: [compile.nvrtc, compile.triton_failed]
  examples:
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_89'''
  - 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
  counter_examples:
  - nvcc -gencode arch=compute_89,code=sm_89

- id: build.unsupported_compiler
  title: The host compiler is not supported
  role: cause
  explanation: Each CUDA toolkit, and PyTorch's headers, accept only a range of gcc, clang and Visual Studio versions,
    and this one is outside it.
  causes:
  - The system's compiler is newer than the toolkit.
  - The compiler is too old for the C++ standard that PyTorch needs.
  usual_fixes: [change_other_package, change_cuda_toolkit]
  messages:
    unsupported GNU version:
    - 'gcc versions later than # are not supported'
    - 'gcc # and up are not supported'
    unsupported Microsoft Visual Studio version: []
    unsupported clang version:
    - of the host compiler ~ is not supported
    - of the host compiler (Apple clang) is not supported
    is greater than the maximum required version by CUDA:
    - is less than the minimum required version by CUDA
    trying to build PyTorch with a too old version of GCC:
    - compatible compiler is required to use {PyTorch|ATen}
    'STL1002: Unexpected compiler version': []
  paraphrases:
    unsupported GNU version:
    - unsupported {gcc|g++|host compiler|compiler version|msvc}
    - '{gcc|g++|compiler} {# |version |}is too new'
    - nvcc {rejects|refuses} {my |the |}{gcc|g++|host compiler}
  unless:
  - allow-unsupported-compiler
  examples:
  - '#error -- unsupported GNU version! gcc versions later than 11 are not supported!'
  counter_examples:
  - 'GCC version: (Ubuntu 11.4.0) 11.4.0'

- id: build.cuda_home
  title: The CUDA toolkit was not found
  role: cause
  explanation: Compiling needs `nvcc` and the CUDA headers, and the build could not find them. PyTorch's wheels
    carry only the runtime.
  causes:
  - No toolkit is installed, or the image is a `runtime` one rather than `devel`.
  - '`CUDA_HOME` is unset or points at the wrong folder.'
  - PyTorch is a CPU build, which ignores `CUDA_HOME`.
  usual_fixes: [fix_library_path, change_cuda_toolkit, reinstall_matching_build]
  messages:
    CUDA_HOME environment variable is not set:
    - CUDA_HOME {is not set|does not exist|is None|not set|is not defined|not found}
    - Cannot find CUDA_HOME
    - Please set it to your CUDA install root
    - CUDA_HOME environment variable {not set|isnt set}
    - CUDA_PATH {is not set|environment variable is not set}
    nvcc not found:
    - 'nvcc{|.exe}: {command |}not found'
    - 'nvcc: No such file or directory'
    - 'No such file or directory: {~|}nvcc'
    - nvcc was not found
    - nvcc is not recognized as an internal
    - '{Could not|Failed to|Cannot} find nvcc'
    - nvcc binary could not be located
    - 'command not found: nvcc'
    No CMAKE_CUDA_COMPILER could be found:
    - CMAKE_CUDA_COMPILER{ not set|-NOTFOUND}
    Could NOT find CUDA (missing:
    - Could NOT find CUDA{|Toolkit} (missing
    - CUDA_TOOLKIT_ROOT_DIR not found or specified
    - Specify CUDA_TOOLKIT_ROOT_DIR
    - CUDA Toolkit not found
    - uses CUDA but I cannot find the CUDA libraries
    - No CUDA toolset found
  paraphrases:
    CUDA_HOME environment variable is not set:
    - CUDA_HOME {isnt set|is unset|is missing|error|is not being set|is empty}
    - '{cannot|cant|could not|couldnt|doesnt|does not} find {the |}{CUDA_HOME|nvcc|cuda toolkit}'
    - CUDA_HOME {env |environment |}{var|variable} {isnt set|is not set|is unset|is missing|not set}
  examples:
  - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
  counter_examples:
  - export CUDA_HOME=/usr/local/cuda

- id: build.missing_header
  title: A header file is missing
  explanation: The compiler could not find a file that the source includes.
  causes:
  - '`Python.h`: the Python development package is not installed.'
  - '`cuda_runtime.h`, `cusparse.h` and the like: the toolkit is partial or not on the include path.'
  - '`THC/THC.h`: the extension predates PyTorch 1.11, which removed it.'
  usual_fixes: [change_other_package, change_cuda_toolkit, fix_library_path, downgrade_pytorch]
  messages:
    'fatal error: <name>: No such file or directory':
    - 'Cannot open include file: <name>'
    - 'fatal error: <name> file not found'
  examples:
  - 'fatal error: Python.h: No such file or directory'
  counter_examples:
  - '#include <cuda_runtime.h>'

- id: build.compiler_missing
  title: No compiler or build tool
  explanation: Code has to be compiled on this machine, and the C++ compiler or Ninja was not found.
  causes:
  - A slim container, or Windows without the Visual Studio Build Tools.
  - Triton and `torch.compile` need a C compiler at run time.
  usual_fixes: [change_other_package, fix_library_path]
  messages:
    Ninja is required to load C++ extensions: []
    'Microsoft Visual C++ # or greater is required':
    - 'Microsoft Visual C++ # {or greater |}is required'
    - Cannot find compiler cl.exe in PATH
    - 'Compiler: cl is not found'
    Failed to find C compiler:
    - No working C++ compiler found
    - No CMAKE_{C|CXX}_COMPILER could be found
  examples:
  - 'RuntimeError: Ninja is required to load C++ extensions'
  counter_examples:
  - pip install ninja

- id: build.link_error
  title: Linking failed
  explanation: The linker found a declaration of a function but no library that defines it.
  causes:
  - A library is missing from the link line.
  - The code and libtorch were built with different `_GLIBCXX_USE_CXX11_ABI` settings.
  usual_fixes: [build_from_source, fix_library_path, other_code_change]
  messages:
    undefined reference to ~:
    - unresolved external symbol
    - Undefined symbols for architecture
  examples:
  - 'main.cpp:(.text+0x1a): undefined reference to `c10::Error::Error()'''
  counter_examples:
  - The reference is undefined in the paper.

- id: build.extension_failed
  title: Compiling an extension failed
  role: follow_on
  explanation: The build tool reports that a compiler failed. The compiler's own error is further up.
  causes:
  - The source does not fit this PyTorch, toolkit or compiler version.
  - Parallel jobs ran out of host memory.
  usual_fixes: [change_cuda_toolkit, change_other_package, reinstall_matching_build, downgrade_pytorch]
  messages:
    Error compiling objects for extension:
    - Error building extension
    - 'ninja: build stopped'
    - Command [ninja, * returned non-zero exit status
    - command {~|}{nvcc|gcc|g++|cl.exe|nvcc.exe} failed with exit
  explains: [python.subprocess_failed]
  examples:
  - 'RuntimeError: Error compiling objects for extension'
  counter_examples:
  - Building extension module fused_adam...

- id: build.compiler_killed
  title: The compiler was killed
  role: cause
  explanation: The build ran out of RAM, and the system killed a compiler process.
  causes:
  - Too many parallel jobs; each CUDA file can take several GB.
  messages:
    Killed signal terminated program:
    - Killed (program cc1plus)
    - 'Killed ninja: build stopped'
    - 'nvcc error : ~ died due to signal 9'
  examples:
  - 'c++: fatal error: Killed signal terminated program cc1plus'
  counter_examples:
  - 'ninja: no work to do.'
