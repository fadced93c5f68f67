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
