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
  # The last three see one clause, in which `@` is a CUDA version together with its name.
  - id: cuda_of_the_driver
    rules:
      - smi !nvcc|torch|pytorch|toolkit|cudatoolkit|conda|install|installed* @
      - driver only? supports|reports|says|shows !nvcc|torch|pytorch|toolkit|conda|install|installed* @
      - "@ ,|(? as? shown|reported|according? to|per|from|in|via|by the? nvidia -? smi"
    examples: [nvidia-smi shows @, "@ according to nvidia-smi"]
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
  - id: cuda_of_the_machine
    rules:
      - nvcc|toolkit|system|local|locally|home|path|module _{0,9} @
      - installed the? @
      - nvidia / @
      - "@ )? is? toolkit|sdk|installed|locally|system"
      - "@ )? on my|the system|machine"
    examples: [I installed @, nvcc says @]
