# Where two forms read the same number, the earlier has it.
tool_output:
  - id: collect_env.cuda_build
    component: cuda
    cuda_kind: build
    starts: cuda used to build pytorch
    then: <colon><version>
    examples: {"CUDA used to build PyTorch: 11.8": "11.8"}
  - id: collect_env.cuda_runtime
    component: cuda
    cuda_kind: toolkit
    starts: cuda runtime version
    then: <colon><version>
    examples: {"CUDA runtime version         : 12.1.105": 12.1.105}
  - id: collect_env.rocm_build  # HIP's version, of which only the first two numbers are ROCm's
    component: rocm
    starts: rocm used to build pytorch
    then: <colon>([0-9]\.[0-9]{1,2})
    examples: {"ROCM used to build PyTorch: 6.1.40091-a8dbc0c19": "6.1", "ROCM used to build PyTorch: N/A": null}
  - id: collect_env.gcc
    component: gcc
    starts: gcc version
    then: '<colon>\([^()\n]{1,80}\) <version>'
    examples: {"GCC version: (Ubuntu 9.4.0-1ubuntu1~20.04.1) 9.4.0": 9.4.0}
  - id: collect_env.cudnn  # the files that were found; elsewhere such a name may be one that failed to load
    component: cudnn
    starts: /libcudnn
    then: '[a-z_]{0,40}\.so\.([0-9]\.[0-9]{1,2}\.[0-9]{1,2})(?!\S|\. error)'
    needs: cudnn version
    examples:
      "cuDNN version: Probably one of the following:\n/usr/lib/libcudnn_ops.so.9.1.0": 9.1.0
      "Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9}": null
  - id: compiler_banner.gcc
    component: gcc
    starts: cc (
    then: '(?<![a-z]cc \()(?:gcc|ubuntu|debian)[^()\n]{0,60}\) <version>'
    examples: {"built with cc (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0": 11.4.0}
  - id: nvidia_smi.header
    component: cuda-driver-api
    starts: driver version
    then: ' {0,40}:? ?[0-9.]{3,12}[\s,|]{1,40}cuda version<colon><version>'
    examples: {"Driver Version: 535.54.03   CUDA Version: 12.2": "12.2"}
  - id: nvidia_smi.short_header
    component: cuda-driver-api
    starts: nvidia-smi
    then: ':? [0-9.]{3,12}[\s,|]{1,40}cuda version<colon><version>'
    examples: {"NVIDIA-SMI 550.78, CUDA Version: 12.4": "12.4"}
  - id: nvcc.banner
    component: cuda
    cuda_kind: toolkit
    starts: compilation tools
    then: ',? release <version>'
    examples: {"Cuda compilation tools, release 11.8": "11.8"}
  - id: nvcc.release
    component: cuda
    cuda_kind: toolkit
    starts: "release "
    then: '([0-9]{1,2}\.[0-9]), v[0-9]'
    examples: {"release 11.8, V11.8.89": "11.8"}
  - id: nvcc.full_release
    component: cuda
    cuda_kind: toolkit
    starts: "release "
    then: '[0-9]{1,2}\.[0-9], v<version>'
    examples: {"release 11.8, V11.8.89": 11.8.89}
  - id: driver_api.too_old
    component: cuda-driver-api
    starts: "found version "
    then: '([0-9]{4,5})\b'
    examples: {"The NVIDIA driver on your system is too old (found version 11040).": "11.4"}
  - id: driver_api.nccl
    component: cuda-driver-api
    starts: cudadriverversion
    then: ':? ([0-9]{4,5})\b'
    examples: {"NCCL INFO cudaDriverVersion 12020": "12.2"}
  - id: driver_api.xla
    component: cuda-driver-api
    starts: "driver's cuda version is "
    then: <version>
    examples: {"The NVIDIA driver's CUDA version is 12.2 which is older": "12.2"}
  - id: device_query.driver
    component: cuda-driver-api
    starts: driver version / runtime version
    then: '\s{1,40}<version>'
    examples: {"CUDA Driver Version / Runtime Version   11.2 / 10.2": "11.2"}
  - id: device_query.runtime
    component: cuda
    cuda_kind: toolkit
    starts: / runtime version
    then: '\s{1,40}[0-9.]{3,4} / <version>'
    examples: {"CUDA Driver Version / Runtime Version   11.2 / 10.2": "10.2"}
  # What code printed. Of several answers, each component takes the first that has the form of its releases.
  - id: printed.pytorch
    component: pytorch
    starts: torch.__version__
    then: '<answer>((?:0\.[1-4]|1\.1[0-3]|1\.\d|2\.\d\d?)(?:\.\d(?:(?:a|b|rc)\d)?(?:\.?(?:post|dev)\d+)?)?)<end>'
    examples: {"print(torch.__version__, torch.version.cuda)\n2.1.2 12.1": 2.1.2}
  - id: printed.torchvision
    component: torchvision
    starts: torchvision.__version__
    then: '<answer>(0\.(?:[5-9]|[1-3][0-9])\.[0-9](?:a0)?(?:\.dev[0-9]+)?)<end>'
    examples: {"print(torch.__version__, torchvision.__version__)\n2.1.2 0.16.2": 0.16.2}
  - id: printed.transformers
    component: transformers
    starts: transformers.__version__
    then: '<answer>([45]\.[0-9]{1,2}\.[0-9](?:\.dev0)?)<end>'
    examples: {"print(torch.__version__, transformers.__version__)\n2.1.2 4.38.1": 4.38.1}
  - id: printed.cuda
    component: cuda
    cuda_kind: build
    starts: torch.version.cuda
    then: '<answer>((?:[7-9]|1[0-4])\.[0-9](?:\.[0-9]{1,3})?)<end>'
    examples: {"print(torch.__version__, torch.version.cuda)\n2.1.2 12.1": "12.1"}
  - id: printed.cudnn
    component: cudnn
    starts: cudnn.version()
    then: '<answer>([5-8][0-9]{3}|9[0-9]{4})<end>'
    examples: {">>> torch.backends.cudnn.version()\n7605": 7.6.5}
  - id: printed.nccl
    component: nccl
    starts: nccl.version(
    then: '[^(]{1,24}\((2, ?[0-9]{1,2}, ?[0-9]{1,2})\)'
    examples: {"torch.cuda.nccl.version() gives (2, 18, 1)": 2.18.1}
  - id: torch_config.runtime
    component: cuda
    cuda_kind: build
    starts: "- cuda runtime "
    then: <version>
    examples: {"  - CUDA Runtime 11.3": "11.3"}
  - id: torch_config.settings
    component: cuda
    cuda_kind: build
    starts: cuda_version=
    then: <version>, cudnn_version
    examples: {"CUDA_VERSION=11.3, CUDNN_VERSION=8.2.0": "11.3"}
  - id: build_check.detected
    component: cuda
    cuda_kind: toolkit
    starts: detected cuda version
    then: '\s{1,12}\(<version>\)'
    examples: {"The detected CUDA version (12.3) mismatches": "12.3"}
  - id: build_check.pytorch
    component: cuda
    cuda_kind: build
    starts: to compile
    then: '\s{1,12}pytorch\s{1,12}\(<version>\)'
    examples: {"the version that was used to compile\nPyTorch (11.7).": "11.7"}
  - id: build_check.deepspeed_installed
    component: cuda
    cuda_kind: toolkit
    starts: "installed cuda version "
    then: <version> does not match
    examples: {"Installed CUDA version 12.2 does not match": "12.2"}
  - id: build_check.deepspeed_torch
    component: cuda
    cuda_kind: build
    starts: "torch was compiled with "
    then: '([0-9]{1,2}\.[0-9])\b'
    examples: {"the version torch was compiled with 11.7, unable to compile": "11.7"}
  - id: build_check.tensorflow_cudnn
    component: cudnn
    starts: "but source was compiled with: "
    then: <version>
    examples: {"but source was compiled with: 8.1.0.": 8.1.0}
  - id: build_check.cudnn_built
    component: cudnn
    starts: was compiled against (
    then: '([0-9], [0-9]{1,2}, [0-9]{1,2})\)'
    examples: {"PyTorch was compiled against (8, 9, 2)": 8.9.2}
  - id: build_check.cudnn_found
    component: cudnn
    starts: but found runtime version (
    then: '([0-9], [0-9]{1,2}, [0-9]{1,2})\)'
    examples: {"but found runtime version (8, 5, 0)": 8.5.0}
  - id: chinese.driver
    component: driver
    starts: 驱动
    then: '[\u4e00-\u9fff]{0,7}[:： ]{0,3}r?([0-9]{3}(?:\.[0-9]{2,3}){0,2})(?![0-9a-z])'
    examples: {"驱动版本470.82": "470.82", "驱动程序更新到 550 以后": "550"}
  - id: header.cudnn
    component: cudnn
    starts: "cudnn_major "
    then: '([0-9]{1,2}[\s#]{1,6}define cudnn_minor [0-9]{1,2}[\s#]{1,6}define cudnn_patchlevel [0-9]{1,2})'
    examples: {"#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 2\n#define CUDNN_PATCHLEVEL 1": 8.2.1}
  - id: cmake.compiler
    component: cuda
    cuda_kind: toolkit
    starts: "cuda compiler identification is nvidia "
    then: <version>
    examples: {"The CUDA compiler identification is NVIDIA 12.4.131": 12.4.131}
  - id: cmake.found
    component: cuda
    cuda_kind: toolkit
    starts: found cuda
    then: '(?:toolkit)?: [^\n]{0,200}?version "<version>'
    examples: {'Found CUDAToolkit: /opt/include (found version "12.4.131")': 12.4.131}
  - id: driver_banner.kernel_module
    component: driver
    starts: kernel module
    then: '(?: for \w{1,10})? {1,4}<driver>'
    examples: {"NVIDIA UNIX x86_64 Kernel Module  535.54.03": 535.54.03}
  - id: driver_banner.nvml
    component: driver
    starts: "nvml library version: "
    then: <driver>
    examples: {"NVML library version: 535.161": "535.161"}
  - id: driver_banner.api_mismatch
    component: driver
    starts: "has the version "
    then: <driver>
    examples: {"NVRM: API mismatch: the client has the version 535.161.07": 535.161.07}
  - id: driver_banner.tensorflow_kernel
    component: driver
    starts: "kernel version "
    then: '<driver>[.0-9]{0,3} does not match dso'
    examples: {"kernel version 470.57.2 does not match DSO version 470.82.0": "470.57"}
  - id: driver_banner.tensorflow_dso
    component: driver
    starts: "dso version "
    then: <driver>
    examples: {"does not match DSO version 470.82.0": "470.82"}
  - id: installer.driver
    component: driver
    starts: nvidia-linux-
    then: (?:x86_64|aarch64)-<driver>
    examples: {"NVIDIA-Linux-aarch64-550.54.15.run": 550.54.15}
  - id: installer.bundled_driver
    component: driver
    starts: cuda_
    then: '[0-9.]{3,9}_<driver>_(?:linux|win)'
    examples: {"cuda_11.1.0_455.23.05_linux.run": 455.23.05}
  - id: installer.cudnn
    component: cudnn
    starts: cudnn-
    then: '(?:(?:linux|windows)-x86_64-|[0-9.]{3,4}-(?:linux|windows[0-9]{0,2})-x64-v)<version>'
    examples: {"cudnn-linux-x86_64-8.9.7.29_cuda12-archive": 8.9.7.29, "cudnn-11.3-linux-x64-v8.2.1.32.tgz": 8.2.1.32}
  - id: installer.cuda_of_cudnn
    component: cuda
    starts: cudnn-
    then: <version>-(?:linux|windows)
    examples: {"cudnn-11.3-linux-x64-v8.2.1.32.tgz": "11.3"}
  - id: installer.rocm
    component: rocm
    starts: amdgpu-install
    then: '[_-]([4-9]\.[0-9]{1,2}(?:\.[0-9](?![0-9]))?)'
    examples: {"amdgpu-install_6.1.60103-1_all.deb": "6.1"}
  - id: path.pyenv
    component: python
    starts: pyenv/versions/
    then: <version>
    examples: {"/home/kim/.pyenv/versions/3.10.4/bin/pip": 3.10.4}
  - id: path.macos_python
    component: python
    starts: python.framework/versions/
    then: <version>
    examples: {"/Library/Frameworks/Python.framework/Versions/3.9/bin/pip": "3.9"}
  - id: local_tag.cuda
    component: cuda
    cuda_kind: build
    starts: +cu
    then: '([0-9]{2,3})(?![0-9])'
    examples: {"2.1.0+cu118": "11.8"}
  - id: local_tag.cuda_in_a_link
    component: cuda
    cuda_kind: build
    starts: "%2bcu"
    then: '([0-9]{2,3})(?![0-9])'
    examples: {"torch-1.2.0%2Bcu92": "9.2"}
  - id: wheel_tag.cuda
    component: cuda
    cuda_kind: build
    starts: cu
    then: '(?<![a-z]cu)(75|80|9[0-2]|1[0-4][0-9])(?![0-9])'
    examples: {"--index-url https://download.pytorch.org/whl/cu121": "12.1", "nvidia-cublas-cu12": null}
  - id: wheel_tag.python
    component: python
    starts: cp
    then: '(?<![a-z0-9]cp)(27|3[4-9]|31[0-9])(?![0-9])'
    examples: {"demo-1.0-cp310-abi3-linux_x86_64.whl": "3.10"}
  - id: gfx_target  # In a row of three or more, they are what a library was built for.
    component: gfx
    starts: gfx
    then: '(?<![a-z0-9]gfx)([0-9]{2,3}[0-9a-f])(?![0-9a-z])'
    examples:
      "Name: amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-": 90a
      "PYTORCH_ROCM_ARCH=gfx900;gfx906;gfx1030": null
