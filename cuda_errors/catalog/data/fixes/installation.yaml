fixes:
  - id: upgrade_pytorch
    title: Upgrade PyTorch
    explanation: A later release or the nightly build has the bug fix, or supports the GPU.
    cause: packages
    errors: [cuda.no_kernel_image]
    rules:
      - keywords: [torch]
        phrases:
          - <upgrade> (?:(?:to|the|your|my|our|a|of|both|version|latest|newest|newer|current|stable|recent|most|release|installed) )*<torch>
          - (?:<install>|<change>|need\w*|requires?|get|with) (?:(?:to|the|a|an) )*(?:latest|newest|newer|more recent|most recent|recent|later|current|nightly) (?:(?:stable|nightly|version|release|build|of) )*<torch>
          - <torch>\S* (?:version )?(?:v?[\d.]+ )?(?:or (?:newer|later|higher|above)|nightly|upgrade|update)
          - <torch> (?:version |build |install\w* )?(?:is|was) (?:\w+ )?(?:too old|outdated|out of date)
          - (?:fixed|resolved|added|landed|supported) (?:in|since|with|from|as of) <torch>
          - install (?:\S+ ){0,2}(?:-u|--upgrade|--pre) (?:\S+ )?<torch>|conda update <torch>|install <torch>\S* (?:\S+ ){0,3}(?:--upgrade|-u\b|-c pytorch-nightly)
          - (?:升级|更新|(?:换|改|装).{0,3}[高新]版本).{0,4}<torch>|<torch>.{0,6}(?:升级|更新|升[到至])
        unless:
          - (?:after|since) (?:i |we )?<upgrade>.*(?:started|began|broke)
        examples:
          - Upgrade to the latest PyTorch.
          - pip install --pre torch
      - keywords: [nightl, at least, or later, or higher, jump, bump, latest, newer, newest, upgrad, updat, master, main, release, 升级]
        is_unnamed: true
        phrases:
          - (?:<install>|<change>|<upgrade>|check\w*|test\w*|with) (?:(?:to|the|a|an|out|with|on|any|latest|current|recent) )*nightl(?:y|ies)
          - ^(?:the )?(?:latest )?nightl(?:y|ies)
          - (?:<install>|<change>|<upgrade>) (?:(?:to|the|a|an|with) )*(?:latest|newest|newer|more recent|current) (?:stable|release|version|binar|one)\w*(?! of)
          - (?:<upgrade>|jump\w*|mov\w+ up) (?:it |straight )?(?:from v?[\d.]+ )?to v?[012]\.\d
          - (?:need|want|requires?)\w* (?:at least v?[012]\.\d|v?[012]\.[\d.]+ or (?:newer|later|higher))|^(?:the |a )?(?:newer|latest) (?:release|version)(?! of)
          - (?:fixed|resolved) (?:in|on) (?:the )?(?:latest |current |recent )?(?:master|main|nightl|release|v?[012]\.\d)
          - 升级?[到至] ?[012]\.\d
        unless:
          - <package>
          - driver
          - cuda
          - toolkit
          - slicer
          - extension
        examples:
          - Could you try the nightly?

  - id: downgrade_pytorch
    title: Downgrade PyTorch
    explanation: An earlier release avoids a regression, or still supports an old GPU or old code.
    cause: upstream_bug
    rules:
      - keywords: [torch]
        phrases:
          - <downgrade> (?:(?:to|the|your|my|our|a|an|of|both|version|older|previous|earlier|using|from|installed|current) )*<torch>
          - (?:<install>|<change>|need\w*|with|get) (?:to )?(?:an? |the )?(?:older|earlier|previous|lower) (?:(?:stable|version|release|build|of) )*<torch>
          - (?:stay\w*|stick\w*|stuck) (?:on|with|to) <torch>
          - <torch>\S* (?:\w+ )?(?:downgrade|back to|down to)
          - (?:降级|回退|退回|降低|(?:换|改|装).{0,3}[低旧老]版本).{0,4}<torch>|<torch>.{0,6}(?:降级|回退|退回|降[到至])
        examples:
          - Roll back to torch 2.3.
      - keywords: [grad, back, revert, stay, stick, pin, previous, older, earlier, 降, 退]
        is_unnamed: true
        phrases:
          - (?:back (?:on|to|at)|stay\w* (?:on|at|with)|stick\w* (?:to|with)|pin\w* (?:it )?(?:to|at)) v?[012]\.\d
          - (?:<downgrade>|<install>|<change>) (?:to )?(?:the |an? )?(?:previous|older|earlier) (?:stable )?(?:release|version)(?! of)
          - <downgrade> (?:it )?(?:from v?[\d.]+ )?(?:to )?(?:version )?v?[012]\.\d
          - (?:降级?|回退|退回)[到至] ?[012]\.\d
        unless:
          - <package>
          - driver
          - cuda
          - toolkit
          - slicer
          - extension
        examples:
          - Downgrading to 1.13 fixed it.

  - id: reinstall_matching_build
    title: Reinstall a PyTorch build that matches your CUDA
    explanation: The same release comes as CPU-only and for several CUDA versions. Install the one for your driver and GPU, best in a clean environment.
    cause: packages
    errors: [install.cpu_only_build, cuda.no_kernel_image, cuda.driver_too_old, build.cuda_version_mismatch]
    rules:
      - keywords: [torch]
        phrases:
          - (?:re-?install\w*|uninstall\w*) (?:(?:the|your|my|both|and|of|all|-y) )*<torch>
          - <install> (?:(?:the|a|an|correct|right|proper|matching|cuda|gpu|enabled|version|build|of|-\S+) )*<torch>
          - '<change> (?:to |from |with )?<torch>(?: version| to| from)*[ =v]{0,3}\d'
          - <torch> (?:\S+ )?(?:build|binary|binaries|wheels?|package|version|built|compiled) (?:\w+ ){0,2}(?:with|for|against|match\w*) (?:\w+ ){0,2}cu
          - download\.pytorch\.org/whl/cu|pytorch-cuda ?=
          - (?:重装|重新安装|卸载).{0,8}<torch>
        unless:
          - from source
        examples:
          - Reinstall torch from the cu121 index.
      - keywords: [cu1, cu9, wheel, binar, cpu, build, cuda, gpu版]
        phrases:
          - (?:<install>|<change>|need\w*|get|select\w*|with) (?:(?:to|the|a|an|one) )*(?:\+?cu\d{2,3}\b|cuda.?(?:\d[\d.x]*|enabled)? (?:wheels?|builds?|binar\w+)|gpu (?:build|wheel))
          - (?:wheels?|binar\w+|builds?) (?:\w+ ){0,2}(?:with|for|against) (?:the )?cu(?:da ?)?\d
          - (?:installed|have|had|got|using|is|was) (?:the|a) cpu.(?:only (?:build|version|wheel|binar|package|one)|build|wheel|binar)
          - (?:uninstall|remov)\w* (?:the )?cpuonly
          - gpu版
        examples:
          - Take the cu118 wheel.
      - keywords: [env]
        subtype: clean_environment
        phrases:
          - '(?:creat\w+|mak\w+|made|<change>|in|start\w* \w+) (?:up )?(?:a )?(?:new|fresh|clean|brand.new)(?: and \w+)? (?:conda |virtual |python )?(?:env|venv|virtualenv)'
          - (?:recreat|rebuil)\w+ (?:the|my|your) (?:conda |virtual )?v?env
        examples:
          - Create a fresh conda environment.
      - keywords: [wheel, binar, install, cu]
        is_hint: true
        phrases:
          - cu\d{2,3}\b|wheels?\b|binaries|reinstall\w*|install command|(?:needs?|requires?) cuda
        examples:
          - That wheel has the kernels.

  - id: update_driver
    title: Update or reinstall the NVIDIA driver
    explanation: The driver must be new enough for the CUDA version that the program was built with.
    cause: driver
    errors: [cuda.driver_too_old, cuda.no_device, driver]
    rules:
      - keywords: [driver, 驱动]
        phrases:
          - (?:<upgrade>|<install>|<downgrade>|chang\w+|switch\w*|purg\w+|mov(?:e|ed|ing)|swap\w*) (?:(?!and|but|cuda \d)[\w.'-]+ ){0,4}(?:nvidia-)?drivers?
          - (?:newer|latest|newest|older|recent|different|another|new) (?:(?:nvidia|gpu|graphics|display|video|studio|production|stable|beta|branch|datacenter|game ready|recommended|version|of|the|card|cuda) )*drivers?
          - drivers? (?:\S+ )?(?:update|upgrade|downgrade|reinstall|rollback)\b
          - drivers? (?:version )?(?:is|was|are|were) (?:\w+ )?(?:too old|outdated|out of date)
          - (?:<change>|need\w*|requires?) (?:to )?(?:the )?(?:nvidia.)?(?:driver.(?:version )?r?\d{3}|r?\d{3}[\d.]* driver)
          - (?:升级|更新|重装|安装|换).{0,8}驱动|驱动.{0,4}(?:升级|更新|重装|升到|换)
        unless:
          - fabric
          - same version as
        examples:
          - Update the NVIDIA driver.
      - keywords: [driver, "4", "5"]
        is_hint: true
        phrases:
          - drivers?\b|r?[45][0-9][05](?:\.\d+)?\b(?! ?(?:mb|mib|w\b|gb))
        examples:
          - On driver 550 now.

  - id: change_cuda_toolkit
    title: Install another CUDA toolkit version
    explanation: Compiling extensions needs a local toolkit that matches PyTorch's CUDA version.
    cause: packages
    errors: [build.cuda_version_mismatch, build.unsupported_arch, build.cuda_home]
    rules:
      - keywords: [cuda, toolkit, nvcc]
        phrases:
          - (?:<upgrade>|<install>|<downgrade>) (?:(?:to|the|your|my|our|a|an|local|system|nvidia|full|matching|newer|older|latest|version|of|-\S+|conda-forge) )*(?:cuda(?![\w.]|.(?:driver|enabled|version of|build|wheel|extension))|cuda\d|(?:nvidia-)?(?:cuda.?)?toolkit|(?:cuda-)?nvcc)
          - (?:<change>|need|get) (?:(?:it|to|the|with|a|version) )*(?:cuda|nvcc|(?:cuda.?)?toolkit)[ =v-]{0,2}(?:version |to )*\d
          - (?:newer|older|matching|different|another) (?:version of (?:the )?)?(?:local )?(?:cuda toolkit|toolkit|nvcc|cuda version)
          - (?:toolkit|nvcc) (?:\w+ )?(?:is|was) too (?:old|new)
          - (?:升级|更新|重装|安装|换成?|降级?)到? ?cuda|cuda(?:.?toolkit)?.{0,4}(?:升级|降级|降到|换成|升到)
        unless:
          - wheel
          - binar
          - <torch>.*(?:cudatoolkit|with cuda|for cuda|\+cu)
          - container.toolkit
          - cuda [\d.]+ (?:build|version of)
        examples:
          - Install CUDA 11.8 alongside.
      - keywords: [toolkit, nvcc, cuda]
        is_hint: true
        phrases:
          - toolkit|nvcc|cuda \d
        examples:
          - The toolkit has to match.

  - id: change_other_package
    title: Install or change the version of another package
    explanation: The fault lies in a library, compiler or application beside PyTorch.
    cause: packages
    errors: [install.undefined_symbol, install.missing_library, install.module_not_found, install.import_name, build.unsupported_compiler, compile]
    rules:
      - keywords: [torchv, torcha, torcht, torchm, torch-, torch_, transformers, numpy, scipy, pillow, opencv, protobuf, setuptools, triton, xformers, flash, bitsandbytes, deepspeed, apex, accelerate, peft, diffusers, lightning, vllm, sglang, tensorflow, keras, jax, onnx, tensorrt, cudnn, nccl, mkl, mmcv, monai, nnunet, timm, ultralytics, cupy, numba, pandas, fastai, gcc, "g++", clang, msvc, visual studio, cmake, ninja, glibc, libstdc, python, fabric]
        phrases:
          - (?:<upgrade>|<install>|<downgrade>|uninstall\w*|pin(?:ned|ning)?) (?:(?:to|the|your|my|a|an|both|of|version|latest|newer|older|matching|missing|compatible|-\S+) )*["']?(?:lib|nvidia-)?<package>
          - '(?:<change>|pin\w*) (?:to |the |with )?<package>(?: version| for| to)*[ =<>v-]{1,3}\d'
          - (?:older|newer|latest|different|another|matching|compatible|earlier) (?:(?:version|release)s? of )?<package>(?! (?:script|file|code|process|env|array|model|module|console|function))
          - <package> (?:version )?(?:is|was) too (?:old|new)
          - (?:升级|更新|重装|安装|换成?|降级?|换.{0,5}版本的)到? ?<package>|<package>.{0,4}(?:升级|降级|降到|换成|升到)
        unless:
          - <install> (?:\S+ ){0,3}<torch>
          - from source
        examples:
          - Downgrade numpy.
          - Switching to gcc 11 was enough.
      - keywords: [install]
        phrases:
          - (?:pip3?|conda|mamba|apt(?:-get)?|yum|dnf|brew)[ _]install[ ("']+(?:-\S+ )*(?![-.<]|command|it\b|the\b|and\b|is\b|to\b|of\b|with\b|for\b)\w
        unless:
          - <torch>
          - driver
          - cuda
          - nvidia-\d
          - netcat
          - requirements
        examples:
          - pip install "pyyaml<6"
      - keywords: [install, upgrad, downgrad, updat, pin, revert, back to]
        phrases:
          - '(?:<install>|<upgrade>|<downgrade>|pin(?:ned|ning)?) (?:the )?(?!(?:to|from|it|the|version|with|on|in|and|a|v|ubuntu|windows|macos|line|step)\b)[a-z][\w.+-]*(?: (?:to|from|version|v|package))*[ =<v]{1,3}\d+\.\d'
        unless:
          - <torch>
          - driver
          - cuda
          - toolkit
          - nvcc
        examples:
          - I pinned einops to 0.6.1.
      - keywords: [grade, gradi, updat, bump, reinstall, re-install, revert, back, down to, latest, newe, recent]
        subtype: application
        phrases:
          - (?:<upgrade>|re-?install\w*|<downgrade>) (?:(?:to|the|your|my|a|an|of|version|latest|newer|older) )*(?:[\w-]+ )?(?:slicer|extension|package|library|plugin)
          - (?:<install>|<change>|<upgrade>|download\w*|with) (?:(?:to|the|a|with) )*(?:latest|newest|newer|recent) (?:[\w-]+ ){0,2}(?:preview|stable (?:release|version|build)|slicer)
        unless:
          - <torch>
          - driver
          - cuda
        examples:
          - Update the extension.
      - keywords: [install, version, grad, updat, "."]
        is_hint: true
        phrases:
          - <package>\S* (?:was |is |to |version )*\d+\.\d|(?<!make )<install>\b|<upgrade>|down-?grad\w+|matching version
        examples:
          - Installing it from the other channel is enough.

  - id: build_from_source
    title: Build from source
    explanation: Compile PyTorch or the extension for your own GPU and toolkit.
    cause: packages
    errors: [cuda.no_kernel_image, install.undefined_symbol]
    rules:
      - keywords: [source, compil, build, built, setup.py, no-binary, force_cuda, 编译]
        phrases:
          - (?:(?:re-?)?buil[dt]\w*|(?:re-?)?compil\w+|install\w*) (?:\S+ ){0,3}from (?:the )?(?:source|git|master)
          - source build|setup\.py (?:install|develop|build)|--no-binary|--no-build-isolation
          - \w*(?:force_build|from_source)\w*=|(?:\w+_build_\w+|force_cuda)=(?:1|true) .*install
          - (?:buil[dt]\w*|compil\w+) (?:it|them|<package>|<torch>|the (?:\w+ )?(?:extension|package|wheel|library|ops|kernels)) (?:yourself|myself|ourselves|locally|inside|against|manually|in the)
          - (?:re-?buil[dt]\w*|re-?compil\w+) (?:it |them )?(?:against|<package>|<torch>|the (?:\w+ )?(?:extension|package|wheel|ops|kernels))
          - clon\w+ <few>and (?:build|built|compil)
          - 源码(?:编译|安装)|重新编译|自己编译
        unless:
          - unless you
          - only (?:\w+ )?if you
          - arch_list
        examples:
          - Build it from source.
          - FLASH_ATTENTION_FORCE_BUILD=TRUE pip install flash-attn
      - keywords: [compil, build]
        is_hint: true
        phrases:
          - re-?(?:build|built|compil)\w*
        examples:
          - Rebuild it.

  - id: set_arch_list
    title: Set the GPU architectures to compile for
    explanation: '`TORCH_CUDA_ARCH_LIST` or nvcc''s flags must name your GPU''s compute capability.'
    cause: packages
    errors: [cuda.no_kernel_image, build.unsupported_arch]
    rules:
      - keywords: [arch, gencode, compute_, sm_]
        phrases:
          - (?:torch_)?cuda_arch_list|cuda_architectures|cudaarchs|cuda_arch_bin|arch(?:itecture)? (?:list|flags?)|-arch[= ](?:sm_|compute_|native)
          - (?:add|remov|set|pass|drop|delet|comment|chang)\w* (?:\S+ ){0,3}(?:-*gencode|compute_\d\d|sm_\d\d)
        unless:
          - get_arch_list
        examples:
          - export TORCH_CUDA_ARCH_LIST="8.6"

  - id: fix_library_path
    title: Fix the library or CUDA path
    explanation: Point `LD_LIBRARY_PATH`, `PATH` or `CUDA_HOME` at the right install, or remove a stale one.
    cause: packages
    errors: [install.missing_library, install.undefined_symbol, build.cuda_home, build.cuda_version_mismatch]
    rules:
      - keywords: [path, cuda_home, ld_preload, ldconfig, link, ln -, ld.so, dll, cudacxx, cuda_root, 环境变量, 软链]
        phrases:
          - (?:<change>|add\w*|export\w*|unset\w*|point\w*|put\w*|remov\w+|clear\w*|fix\w*|prepend\w*|append\w*|includ\w+|updat\w+|clean\w*|defin\w+)\b[^;]{0,90}?(?:library_path|cuda_home|cuda_path|cuda_root|ld_preload|cudacxx|(?:to|from|in|on) (?:the |your |my )?(?:system |windows )?\$?path\b(?! (?:of|to|where|that)))
          - (?:ld_library_path|cuda_home|cuda_path|ld_preload) ?(?:=|(?:\w+ )?(?:point|was|to |should|must|needs))
          - export path=|sudo ldconfig|run\w* ldconfig|ld\.so\.conf|add_dll_directory|ln -s\w* \S*(?:lib|cuda)
          - (?:creat|add|mak|made)\w* (?:a |the )?(?:sym(?:bolic |-)?link|soft link)|symlink(?:ed|ing)
          - cop(?:y|ied|ying) (?:\S+ ){0,3}\S*dlls?\b
          - (?:设置|添加|配置|加到|加入).{0,12}(?:library_path|cuda_home)|(?:library_path|cuda_home).{0,4}[设配改加]|软链接
        examples:
          - Add the folder to LD_LIBRARY_PATH.
      - keywords: [path, cuda_home, 环境变量]
        is_hint: true
        phrases:
          - library_path|cuda_home|(?:library|search|system|my|your|wrong) path\b|环境变量
        examples:
          - It was my PATH.
