# Official wheels. `builds` maps each CUDA version to the compute capabilities compiled into its Linux x86-64 wheel;
# an empty list means that they are not known. `arm_builds` is the same for Linux on ARM.
# The examples are sound set-ups, which must raise no finding.
pytorch_releases:
- id: '1.4'
  checked: 2026-12-25
  torchvision: '0.5'
  python: ['2.7', '3.8']
  builds:
    '9.2': []
    '10.0': []
    '10.1': []
  examples: ['torch==1.4.0+cu101, torchvision==0.5.0, Python 3.7, RTX 2080']
- id: '1.5'
  checked: 2026-12-25
  torchvision: '0.6'
  python: ['3.5', '3.8']
  builds:
    '9.2': []
    '10.1': []
    '10.2': []
  examples: ['torch==1.5.0+cu102, torchvision==0.6.0, Python 3.7, RTX 2080']
- id: '1.6'
  checked: 2026-12-25
  torchvision: '0.7'
  python: ['3.6', '3.8']
  builds:
    '9.2': []
    '10.1': []
    '10.2': []
  examples: ['torch==1.6.0+cu102, torchvision==0.7.0, Python 3.7, RTX 2080']
- id: '1.7'
  checked: 2026-12-25
  torchvision: '0.8'
  python: ['3.6', '3.9']
  builds:
    '9.2': []
    '10.1': []
    '10.2': []
    '11.0': []
  examples: ['torch==1.7.0+cu110, torchvision==0.8.0, Python 3.7, RTX 2080']
- id: '1.8'
  checked: 2026-12-25
  torchvision: '0.9'
  python: ['3.6', '3.9']
  builds:
    '10.1': []
    '10.2': []
    '11.1': []
  examples: ['torch==1.8.0+cu111, torchvision==0.9.0, Python 3.7, RTX 3090']
- id: '1.9'
  checked: 2026-12-25
  torchvision: '0.10'
  python: ['3.6', '3.9']
  builds:
    '10.2': []
    '11.1': []
  examples: ['torch==1.9.0+cu111, torchvision==0.10.0, Python 3.7, RTX 3090']
- id: '1.10'
  checked: 2026-12-25
  torchvision: '0.11'
  python: ['3.6', '3.9']
  builds:
    '10.2': []
    '11.1': []
    '11.3': []
  examples: ['torch==1.10.0+cu113, torchvision==0.11.0, Python 3.7, RTX 3090']
- id: '1.11'
  checked: 2026-12-25
  torchvision: '0.12'
  python: ['3.7', '3.10']
  builds:
    '10.2': []
    '11.3': []
    '11.5': []
  examples: ['torch==1.11.0+cu115, torchvision==0.12.0, Python 3.7, RTX 3090']
- id: '1.12'
  checked: 2026-12-25
  torchvision: '0.13'
  python: ['3.7', '3.10']
  builds:
    '10.2': []
    '11.3': &kepler_to_ampere [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
    '11.6': *kepler_to_ampere
  examples: ['torch==1.12.0+cu116, torchvision==0.13.0, Python 3.10, RTX 3090']
- id: '1.13'
  checked: 2026-12-25
  torchvision: '0.14'
  python: ['3.7', '3.10']
  experimental_python: '3.11'
  builds:
    '11.6': *kepler_to_ampere
    '11.7': *kepler_to_ampere
  pypi_build: '11.7'
  examples: ['torch==1.13.0+cu117, torchvision==0.14.0, Python 3.10, RTX 4090']
- id: '2.0'
  checked: 2026-12-25
  torchvision: '0.15'
  python: ['3.8', '3.11']
  builds:
    '11.7': *kepler_to_ampere
    '11.8': &kepler_to_hopper [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
  pypi_build: '11.7'
  examples: ['torch==2.0.0+cu118, torchvision==0.15.0, Python 3.11, RTX 4090']
- id: '2.1'
  checked: 2026-12-25
  torchvision: '0.16'
  python: ['3.8', '3.11']
  builds:
    '11.8': *kepler_to_hopper
    '12.1': &maxwell_to_hopper [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
  pypi_build: '12.1'
  examples: ['torch==2.1.0+cu121, torchvision==0.16.0, Python 3.11, RTX 4090']
- id: '2.2'
  checked: 2026-12-25
  torchvision: '0.17'
  python: ['3.8', '3.12']
  builds:
    '11.8': *kepler_to_hopper
    '12.1': *maxwell_to_hopper
  pypi_build: '12.1'
  examples: ['torch==2.2.0+cu121, torchvision==0.17.0, Python 3.11, RTX 4090']
- id: '2.3'
  checked: 2026-12-25
  torchvision: '0.18'
  python: ['3.8', '3.12']
  builds:
    '11.8': *kepler_to_hopper
    '12.1': *maxwell_to_hopper
  pypi_build: '12.1'
  examples: ['torch==2.3.0+cu121, torchvision==0.18.0, Python 3.11, RTX 4090']
- id: '2.4'
  checked: 2026-12-25
  torchvision: '0.19'
  python: ['3.8', '3.12']
  builds:
    '11.8': *kepler_to_hopper
    '12.1': *maxwell_to_hopper
    '12.4': *maxwell_to_hopper
  arm_builds:
    '12.4': []
  pypi_build: '12.1'
  examples: ['torch==2.4.0+cu124, torchvision==0.19.0, Python 3.12, RTX 4090']
- id: '2.5'
  checked: 2026-12-25
  torchvision: '0.20'
  python: ['3.9', '3.12']
  experimental_python: '3.13'
  builds:
    '11.8': *kepler_to_hopper
    '12.1': *maxwell_to_hopper
    '12.4': *maxwell_to_hopper
  arm_builds:
    '12.4': []
  pypi_build: '12.4'
  examples: ['torch==2.5.0+cu124, torchvision==0.20.0, Python 3.12, RTX 4090']
- id: '2.6'
  checked: 2026-12-25
  torchvision: '0.21'
  python: ['3.9', '3.13']
  builds:
    '11.8': *kepler_to_hopper
    '12.4': *maxwell_to_hopper
    '12.6': *maxwell_to_hopper
  arm_builds:
    '12.6': []
  pypi_build: '12.4'
  examples: ['torch==2.6.0+cu126, torchvision==0.21.0, Python 3.13, RTX 4090']
- id: '2.7'
  checked: 2026-12-25
  torchvision: '0.22'
  python: ['3.9', '3.13']
  builds:
    '11.8': *kepler_to_hopper
    '12.6': *maxwell_to_hopper
    '12.8': &turing_on [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
  arm_builds:
    '12.8': [sm_90, sm_100, sm_120]
  pypi_build: '12.6'
  examples: ['torch==2.7.0+cu128, torchvision==0.22.0, Python 3.13, RTX 5090']
- id: '2.8'
  checked: 2026-12-25
  torchvision: '0.23'
  python: ['3.9', '3.13']
  builds:
    '12.6': *maxwell_to_hopper
    '12.8': &volta_on [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
    '12.9': *volta_on
  arm_builds:
    '12.9': &arm_12_8 [sm_80, sm_90, sm_100, sm_120]
  pypi_build: '12.8'
  examples: ['torch==2.8.0+cu129, torchvision==0.23.0, Python 3.13, RTX 5090']
- id: '2.9'
  checked: 2026-12-25
  torchvision: '0.24'
  python: ['3.10', '3.14']
  builds:
    '12.6': *maxwell_to_hopper
    '12.8': *volta_on
    '13.0': *turing_on
  arm_builds:
    '12.6': &arm_12_6 [sm_80, sm_90]
    '12.8': *arm_12_8
    '13.0': &arm_13 [sm_80, sm_90, sm_100, sm_110, sm_120]
  pypi_build: '12.8'
  examples: ['torch==2.9.0+cu130, torchvision==0.24.0, Python 3.14, RTX 5090']
- id: '2.10'
  checked: 2026-12-25
  torchvision: '0.25'
  python: ['3.10', '3.14']
  builds:
    '12.6': *maxwell_to_hopper
    '12.8': *volta_on
    '13.0': *turing_on
  arm_builds:
    '12.6': *arm_12_6
    '12.8': *arm_12_8
    '13.0': *arm_13
  pypi_build: '12.8'
  examples: ['torch==2.10.0+cu130, torchvision==0.25.0, Python 3.14, RTX 5090']
- id: '2.11'
  checked: 2026-12-25
  torchvision: '0.26'
  python: ['3.10', '3.14']
  builds:
    '12.6': *maxwell_to_hopper
    '12.8': *turing_on
    '13.0': *turing_on
  arm_builds:
    '12.6': *arm_12_6
    '12.8': *arm_12_8
    '13.0': *arm_13
  pypi_build: '13.0'
  examples: ['torch==2.11.0+cu130, torchvision==0.26.0, Python 3.14, RTX 5090']
- id: '2.12'
  checked: 2026-12-25
  torchvision: '0.27'
  python: ['3.10', '3.14']
  builds:
    '12.6': *maxwell_to_hopper
    '13.0': *turing_on
    '13.2': *turing_on
  arm_builds:
    '12.6': *arm_12_6
    '13.0': *arm_13
    '13.2': *arm_13
  pypi_build: '13.0'
  examples: ['torch==2.12.0+cu132, torchvision==0.27.0, Python 3.14, RTX 5090']
- id: '2.13'
  checked: 2026-12-25
  torchvision: '0.28'
  python: ['3.10', '3.14']
  experimental_python: '3.15'
  builds:
    '12.6': *maxwell_to_hopper
    '13.0': *turing_on
    '13.2': *turing_on
  arm_builds:
    '12.6': *arm_12_6
    '13.0': *arm_13
    '13.2': *arm_13
  pypi_build: '13.0'
  examples: ['torch==2.13.0+cu132, torchvision==0.28.0, Python 3.14, RTX 5090']
- id: '2.14'
  checked: 2026-12-25
  torchvision: '0.29'
  python: ['3.10', '3.14']
  experimental_python: '3.15'
  builds:
    '12.6': *maxwell_to_hopper
    '13.0': *turing_on
    '13.2': *turing_on
    '13.4': *turing_on
  arm_builds:
    '12.6': *arm_12_6
    '13.0': *arm_13
    '13.2': *arm_13
    '13.4': *arm_13
  unconfirmed: ['13.4']
  pypi_build: '13.0'
  examples: ['torch==2.14.0+cu132, torchvision==0.29.0, Python 3.14, RTX 5090']
- id: '2.15'
  checked: 2026-12-25
  torchvision: '0.29'
  python: ['3.11', '3.15']
  builds:
    '13.0': *turing_on
    '13.2': *turing_on
    '13.4': *turing_on
  arm_builds:
    '13.0': *arm_13
    '13.2': *arm_13
    '13.4': *arm_13
  unconfirmed: ['13.0', '13.4']
  pypi_build: '13.2'
  examples: ['torch==2.15.0+cu132, torchvision==0.29.2, Python 3.15, RTX 5090']
- id: '2.16'
  checked: 2026-12-25
  torchvision: '0.29'
  python: ['3.11', '3.15']
  builds:
    '13.0': *turing_on
    '13.2': *turing_on
    '13.4': *turing_on
    '13.5': *turing_on
  arm_builds:
    '13.0': *arm_13
    '13.2': *arm_13
    '13.4': *arm_13
    '13.5': *arm_13
  unconfirmed: ['13.0', '13.4', '13.5']
  pypi_build: '13.2'
  examples: ['torch==2.16.0+cu132, torchvision==0.29.2, Python 3.15, RTX 5090']
