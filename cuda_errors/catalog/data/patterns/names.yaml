# Whether what stands at `@` is a GPU or a platform. Each pattern sees the nearby words of the same line.
patterns:
  - id: gpu_brand
    rules:
      - nvidia|geforce|tesla|quadro|grid|hgx|dgx ®|corporation|gpu? -? @
      - nvidia ( r ) @
    examples: [NVIDIA @, nvidia-tesla-@]
  - id: gpu_noun
    rules:
      - "GPU_NOUN #? type|model? is|are? a|an? :|(|：{0,2} @"
      - GPU_NOUN !,|STOP{1,5} is|are|was a|an|the? @
      - GPU_NOUN 型? 号? 用? 的? 是|为 @
      - "@ )|-? graphics|video|显? GPU_NOUN|laptop|instance|instances|vram"
      - "@ )|-? (? # g|gb|gib"
    examples: ["GPU: @", The card we train on is @, a @ GPU, "@ 24GB", 显卡是@]
  - id: other_maker
    rules:
      - radeon|rx|hd|arc|intel|amd|ryzen|xeon|thinkpad|thinkstation|precision|optiplex|latitude|inspiron :|-? @
      - dell|lenovo|galaxy|samsung|apple|cortex|firepro|adreno|mali|port|line|busid :|-? @
      - i|r 3|5|7|9 -? @
    examples: [Radeon RX @, port @]
  - id: quantity
    rules:
      - "@ -? kb|mb|gb|kib|mib|gib|ms|p|px|mhz|pixel|pixels|byte|bytes|second|seconds|line|lines|row|rows|file|files"
      - "@ -? step|steps|epoch|epochs|token|tokens|sample|samples|image|images|iter|iters|iterations|class|classes"
      - "@ -? features|elements|frame|frames|slice|slices|point|points|params|parameters|level|levels|layer|layers"
      - "@ -? norm|loss|reg|regularization|cache|distance|penalty|vertebra|vertebrae|spine|spinal|lumbar"
      - "@ by #"
    examples: [in @ steps, the @ cache]
    regexes:
      '@(?:[,:][0-9]|-[0-9]{4}|#| {3})': "@,1920"
      '@\((?![0-9]+ ?g)': "@(x)"
      '@[ -]?[x×*] ?[0-9]{3}': "@ x 720"
  - id: a_thing
    rules:
      - COUNT x|×? (? @
      - "@ x|×? COUNT"
      - a|an|my|our|on|with|using|support|supports|bought|colab|colabs|kaggle|free|aws|是|用 the|old|new? (? @
    examples: [on my old @, 4x@, 我用的是@]
  - id: in_a_sentence
    rules:
      - ^|(|,|+|-|/|STOP|the|vs|to|his|her|their|your|new|old|for|from|and|or|has|have|use|in|both|same|rented|is (? @
      - 的|在|和|了|于|，|、|：|（ @
    unless: ["# , @ , # ,"]
    examples: ["Windows 11, @, conda", I moved to @]
    counter_examples: ["shape [@]"]
  - id: anatomy  # sees 200 characters on each side
    rules: [vertebra|vertebrae|vertebral|spine|spinal|lumbar|thoracic, t 1|2, l 1|3|5]
    examples: [the lumbar spine, a T1 scan]
  - id: gpu_talk  # sees 800 characters on each side
    rules:
      - gpu|gpus|cuda|cudnn|nccl|nvidia|vram|rtx|gtx|graphics|driver|drivers|render|rendering|oom|TORCH|vllm
      - colab|kaggle|sagemaker|gcp|xlarge|fp|bf|sm
      - out of memory
      - "a|h|v #"
    examples: [CUDA fails, on Colab]
  - id: place  # for a name that is also an ordinary word, such as "windows"
    rules:
      - on|in|under|using|use|running|for|and|or|ms a|an|my|the? @
      - os|system|platform :|-|(|：{0,2} @
      - "@ -? #|xp|server|x|pc|machine|laptop|computer|system|os|version|pro|mini|m"
    examples: [on my @, "@ 11"]
    counter_examples: [sliding @ over the image]
  - id: place_denied
    rules:
      - NEGATION|outside of|use|using|running|in|inside|on|a|the* @
      - ( e . g . ,? @
    examples: [I am not using @, "OS (e.g., @):"]
  - id: driver  # for a number that is both a GPU's and a driver's
    rules: [nvidia - @, "@ driver"]
    examples: [apt install nvidia-@, the @ driver]
  - id: not_one_gpu
    regexes:
      '@ ?[a-z]{0,2}(?:\.\.\.|…) {1,4}(?:on|off)\b': "| 0  nvidia @...  on |"  # cut short by nvidia-smi
      '@[ -]series': the @ series
      'brand=@': cuda>=12.4 brand=@  # only says where a container's image may run
  - id: next_gpu
    regexes:
      '(?:[rg]tx ?\d{3,4}|[ahv]100|[1-5]0[5-9]0/[1-5]0[5-9]0)(?: ?ti)?(?: ?[/,+&]|,? (?:and|or|vs\.?|to)) ?(?:an? )?@':
        rtx 3090 or a @
  - id: gpu_in_code
    regexes:
      '@(?:\.[0-9]|\[| ?=)': "@[0] = x"
      '@[ -]?x+\b(?! ?[0-9])': "@-x"
    counter_examples: ["@ x 8"]
  - id: signs_of_an_id
    regexes:
      '(?:[#%$\x40&\\.]|\b0x)@': 0x@
      '#l\d+-@': cuda.py#l37-@
  # The rest tell how a library at `@` is named.
  - id: library_absent
    regexes:
      '@(?: (?:version|runtime|archs|available))* *[:=] *(?:n/a|none|no|off|false|disabled|0) *(?:[\n,;(]|$|\w+=)':
        -duse_@=off
      '@(?: (?:version|runtime|archs))* *[:=] *(?:(?:module )?not (?:set|installed|found)|no cuda) *(?:[\n,;(]|$)':
        "@ archs: not set;"
      '@(?: (?:version|runtime|used to build pytorch|\([^()\n]{0,20}\)))* *: *(?:n/a|none|could not|not installed)\b':
        "@ used to build pytorch: n/a"
    counter_examples: ["@: no gpu is found"]
  - id: library_path
    regexes: {'-packages(?:/|\\\\?)@': /lib/site-packages/@/nn}
  - id: library_import
    regexes:
      'import(?:(?<=^import)|(?<=[\n>;]import)|(?<=[\n>; ] import)) (?:[\w.]+, ?)*@': ">>> import os, @"
      'from(?:(?<=^from)|(?<=[\n>;]from)|(?<=[\n>; ] from)) @[\w.]* import ': from @.nn import linear
    counter_examples: [from @ of this size]
  - id: library_install
    regexes: {'(?:pip3?|conda|mamba|uv|poetry|apt|apt-get) (?:install|add) (?:.*[ ''"])?@': pip install -u ray @}
  # Any short name turns up by chance in a hash.
  - id: in_an_id
    regexes: {'(?=[a-z0-9@]{9})[a-z0-9]*@': x4@7pq2kd6}
    counter_examples: [1@1-20.04]
  - id: in_a_long_id
    regexes: {'(?<![a-z0-9])(?=[a-z0-9@]{25})[a-z0-9]*@': 5kqzj2mhxv7rb3cu@nw6ytda4gep2}
