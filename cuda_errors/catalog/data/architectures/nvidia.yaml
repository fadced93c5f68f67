# `lowest_cuda` is the first CUDA whose wheels serve the GPU, counting code for an earlier minor architecture.
# `lowest_driver` is the branch that came with the first CUDA to name it; a later model may need a later one.
# Older GPUs run on every driver that the catalogue knows, and a Jetson's driver is part of JetPack.
architectures:
- {id: sm_75, lowest_cuda: '9.0', lowest_driver: '410', examples: [T4]}
- {id: sm_80, lowest_cuda: '11.0', lowest_driver: '450', examples: [A100]}
- {id: sm_86, lowest_cuda: '11.0', lowest_driver: '455', examples: [RTX 3090]}
- {id: sm_89, lowest_cuda: '11.0', lowest_driver: '520', examples: [RTX 4090]}
- {id: sm_90, lowest_cuda: '11.8', lowest_driver: '520', examples: [H100]}
- {id: sm_100, lowest_cuda: '12.8', lowest_driver: '570', examples: [B200]}
- {id: sm_120, lowest_cuda: '12.8', lowest_driver: '570', examples: [RTX 5090]}
# Their family's code runs on these two, but NVRTC 12.8 refuses them, so every kernel compiled at run time fails.
- {id: sm_103, lowest_cuda: '12.9', lowest_driver: '575', examples: [B300]}
- {id: sm_121, lowest_cuda: '12.9', lowest_driver: '575', examples: [GB10]}
