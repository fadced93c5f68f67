# Whose version a number is, and of what kind.
patterns:
  - id: version_link  # sees the words between a name and a number
    rules:
      - ^ LINK* $
      - ^ LINK* of|on|in|for ARTICLE _{1,2} is|was|to LINK* $
      - ^ which|that? WE _{1,4} is|was LINK* $
    examples: [version is, was upgraded to, version on our cluster is, which I got from conda is, 降到]
    counter_examples: [capability, with lr]
  - id: version_bound  # `@` is the name
    rules:
      - later|newer|older|higher|lower|greater|earlier than @
      - at least @
      - prior to @
    examples: [at least @]
  - id: version_before_name  # `@` is the number
    rules:
      - ARTICLE|with|using|use|have|installed|install|to|and|latest|ready|studio|for|on|is|version|,|/ v|r? @
      - "@ version|versions|release|build|of"
    examples: [the @ driver, "@ of PyTorch"]
  - id: version_refers_back  # a number with no name beside it
    rules:
      - CHANGED|back it|back|down? to|from the? version? (? v? @
      - work|works|worked|working|fine|ok|fixed|same|but|not|also|tried|only|TROUBLE it? in|on|with the? version? (? v? @
      - fail|fails|failed|happen|happens|occur|occurs|breaks|broke|broken|crashed|hangs|persists it? in|on|with
        the? version? (? v? @
      - tried|nightly|stable the? version? (? v? @
      - you have version? v? @
      - STOP|,|ARTICLE|CHANGED|to|with|in|on|from|using|use|have|and|or|but|of|is|for|at|its version|versions
        is|was|:? (? v? @
      - old|older|new|newer|latest|current|stable|nightly|same|previous version|versions is|was|:? (? v? @
      - ",|;|.|but|while|whereas|and @ works|worked|fails|failed|crashes|hangs|doesnt"
      - ",|;|.|but|while|whereas|and @ is|was|does fine|ok|broken|not"
    examples: [I went back to @, "torch 2.4 is fine, @ crashes"]
    counter_examples: [Ubuntu version @]
  - id: version_wheel_tag  # a bare `2.0.1+cu117` is PyTorch's unless another package's name stands before it
    rules: ["^|:|(|,|>|on|in|to|from|with|and|or|is|have|using|nightly|stable|version|vs v? @"]
    examples: [On @ it ends]
    counter_examples: [mypackage @]
  - id: plain_toolkit  # "toolkit" is CUDA's unless another name stands before it
    rules: ["^|,|.|;|:|(|the|my|local|system|with|and|but|nvidia|installed @"]
    examples: [the @]
    counter_examples: [Qt @]
  # The next three see one clause. In their rules `@` is a CUDA version with its name; in regexes, the name's start.
  - id: cuda_of_the_driver
    rules:
      - smi !nvcc|torch|pytorch|toolkit|cudatoolkit|conda|install|installed* @
      - driver only? supports|reports|says|shows !nvcc|torch|pytorch|toolkit|conda|install|installed* @
      - "@ ,|(? as? shown|reported|according? to|per|from|in|via|by the? nvidia -? smi"
    examples: [nvidia-smi shows @, "@ according to nvidia-smi"]
    regexes: {'__@': "virtual packages: __@cuda="}
  - id: cuda_of_the_wheel
    rules:
      - "TORCH v|-|:? #? nightly|binary|binaries|wheel|wheels|build|builds? with|w|for|has|+|(|- /|the? @"
      - TORCH _{0,4} built|compiled with|for|against the? @
      - binary|binaries|wheel|wheels|nightly|nightlies with|for the? @
      - "py # @"
      - "@ )? build|builds|wheel|wheels|binary|binaries|nightly"
      - "@ )? version of torch|pytorch"
      - "@ )? torch|pytorch build|wheel"
    examples: [PyTorch 2.1 with @, the @ wheels]
    regexes: {'@(?:cudatoolkit|pytorch|.*runtime[-_]cu)': "@cudatoolkit="}  # what conda or pip installs has no compiler
  - id: cuda_of_the_machine
    rules:
      - nvcc|toolkit|system|local|locally|home|path|module _{0,9} @
      - installed the? @
      - nvidia / @
      - "@ )? is? toolkit|sdk|installed|locally|system"
      - "@ )? on my|the system|machine"
    examples: [I installed @, nvcc says @]
    regexes:
      '@(?:.*(?:nvcc|toolkit|sdk)|cuda_(?:version=)?$)': "@cuda toolkit "
      '[/\\][^\s/\\]*[/\\]@': /usr/local/@cuda-
  - id: torch_in_a_tag  # of another package's wheel; `@` is the name
    regexes: {'(?:\+|%2b)(?:cu[0-9]{2,3}|rocm[0-9.]{1,5}|cpu)[._]?@': 0.1.6+cu124@2.4}
  - id: not_a_version  # `@` is the number
    regexes:
      '@\.?(?:x{1,2}|\*(?!\*))(?![a-z0-9])': cuda @.x
      '@(?:\+(?![a-z0-9]| [a-z]+ ?[0-9])| onwards?|以上)': torch @+
      '@\)?,? \(?(?:or|and) (?:later|newer|higher|above|greater|up\b|older|earlier|lower|below|beyond|more)':
        "@ or later"
      '@ ?(?:%|[kmgt]i?b\b|[mg]hz|fps|it/s|-?bits?\b|times\b|x (?:faster|slower))': "@ gib"
      '@ ?(?:ms\b|s\b(?![.-])|sec(?:ond)?s?\b|min(?:ute)?s?\b|hour|day|week|month|year)': "@ hours"
      '@(?:[sgkbd]\b|e-?[0-9]{1,2}\b|:[0-9]{2}\b|,[0-9]{3}\b)': "@e-3"
      '@ documentation': pytorch @ documentation
    counter_examples: ["torch @+ cuda 11.8"]
  - id: counted  # for a number without a dot
    regexes:
      '@(?:[a-z]|-[0-9]{2}-| {2,}[0-9])': "@-03-14"
      '@ (?:gpu|device|core|thread|stream|card|error|warning|node|worker|process|(?:\w+ )?buffer)': cuda @ devices
      'gnu@': -std=gnu@
  - id: close_link  # sees all that stands between a name and a number without a dot
    regexes: {'^(?:| |-| v|==| r)$': " v", 'version': " version is ", '(?:到|至|版本)$': 升级到}
  - id: loose_link  # likewise, for a number above 8
    regexes:
      '^(?!:$)[ :=]*(?:is|to|from|r)?[ :=]*$': " = "
      '(?: to | from | already |是)$': " on that machine to "
    counter_examples: [":"]
  - id: not_a_setup  # stretches of a post whose versions are nobody's
    regexes:
      ? "://(?!\\S{0,400}?(?:/(?:whl|libtorch|wheels?|dist)/|\\.(?:whl|zip|run|deb|rpm|exe|conda|bz2|tgz)\\b))\
        [^\\s<>\"')\\]]++"
      : https://example.org/docs/1.7.0/  # a link, unless to a download
      '\(from versions:[^)]{0,4000}+': "(from versions: 1.7.1, 1.8.0)"
      '\(e\.g\.,? [^()\n]{0,60}+(?=\)\W{0,3}:)': "pytorch version (e.g., 1.0):"
      'tutorials [0-9][^ ]{0,30} documentation': pytorch tutorials 2.1.0+cu121 documentation
      'lib(?:python|c_)[0-9][\w.]{1,16}(?:: cannot open|'' not found)': "libpython3.8.so: cannot open"
      'gfx[\w:+-]{3,24}+(?>[^\w\n]{1,4}gfx[\w:+-]{3,24}+){2,}+': gfx906;gfx908;gfx90a  # a build's targets
    counter_examples: [https://example.org/whl/cu121]
  - id: pytorch_build  # `@` is the version, and the group is the build
    regexes:
      '@(?:\+|%2b)(cpu|xpu|cu[0-9]{2,3}|rocm[0-9.]*[0-9])': "@+cu118"
      '@[ =-]{1,40}(?:py[0-9.]{1,5}_)?(cpu|cuda[0-9.]{2,4}|rocm[0-9.]{1,5})': "@  py3.9_cuda11.3_cudnn8"
      '@[ (-]{1,2}(cpu)\b': "@ (cpu)"
      '@(?s:.*?)rocm used to build pytorch\s*: ?([0-9]\.[0-9])': "@\nrocm used to build pytorch: 6.1.4"
      '@(?s:.*?)cuda used to build pytorch\s*: ?(none)': "@\ncuda used to build pytorch: none"
  # How tools print a component's version as one integer. Each group is one of its numbers.
  - id: packed_cuda
    regexes: {'(7)(5)|([89])([0-2])|(1[0-4])([0-9])': "118", '([89]|1[0-4])(0[0-9])0': "11040"}
  - id: packed_cuda-driver-api
    regexes: {'([89]|1[0-4])(0[0-9])0': "11040"}
  - id: packed_cudnn
    regexes: {'([5-8])([0-9])([0-9]{2})': "8902", '(9)([0-9]{2})([0-9]{2})': "90100"}
  - id: packed_nccl
    regexes: {'(2)([0-9]{1,2})([0-9]{2})': "21805"}
  - id: packed_python
    regexes: {'(2)(7)|(3)([4-9]|1[0-9])': "310"}
  - id: list_joint  # leads from one version to the next of the same name
    regexes:
      ? "\\)?(?:,? (?:and then|and|or|to|vs\\.?|nor|but not|instead of|as well as|then)|,| \\((?=also|and|or|you have))\
        \ ?(?:(?:to|with|on|even|also tried|also|and|or|version|you have) )?v?"
      : ", and also "
      '\)?(?: ?/| ?-+>| ?→| &|[升降]?级?到) ?v?': " -> "
  - id: name_follows  # so the number is that name's, and not one more of a list
    regexes: {'@ (?:of |for )?(?:cuda|cudnn|python|(?:py)?torch)\b(?! ?v?[0-9])': torch 2.1 / @ cuda}
  - id: part_of_a_name  # `@` is the name, and the text ends where the number starts
    regexes:
      '@.*[^/\\v].*[/\\]v?$': "@-build/"
      '[a-z][_2-]@(?!$|(?s:.*)version)': opencv-@==
      'nvidia[_-][a-z]+[_-]@': nvidia-ml-@
    counter_examples: [torch-@, my_@_version=]
