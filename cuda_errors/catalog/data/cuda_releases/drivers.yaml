# From CUDA 11 on, every minor version runs on its family's first driver, so one entry serves the family.
# Before that each version needs its own. The examples are drivers that are new enough.
cuda_releases:
- id: '9.0'
  checked: 2026-12-25
  linux_driver: '384.81'
  windows_driver: '385.54'
  oldest_gpu: sm_30
  examples: ['390.48']
- id: '9.2'
  checked: 2026-12-25
  linux_driver: '396.26'
  windows_driver: '397.44'
  oldest_gpu: sm_30
  examples: ['396.37']
- id: '10.0'
  checked: 2026-12-25
  linux_driver: '410.48'
  windows_driver: '411.31'
  oldest_gpu: sm_30
  examples: ['410.79']
- id: '10.1'
  checked: 2026-12-25
  linux_driver: '418.39'
  windows_driver: '418.96'
  oldest_gpu: sm_30
  examples: ['418.87.01']
- id: '10.2'
  checked: 2026-12-25
  linux_driver: '440.33'
  windows_driver: '441.22'
  oldest_gpu: sm_30
  examples: ['440.64']
- id: '11.0'  # It shipped with a driver below its family's floor.
  checked: 2026-12-25
  linux_driver: '450.51.05'
  windows_driver: '451.48'
  oldest_gpu: sm_35
  examples: ['450.51.06']
- id: '11'
  checked: 2026-12-25
  linux_driver: '450.80.02'
  windows_driver: '452.39'
  oldest_gpu: sm_35
  first_supports: {'11.0': sm_80, '11.8': sm_90}
  paired_drivers: {'11.1': '455', '11.3': '465', '11.6': '510', '11.7': '515', '11.8': '520'}
  examples: ['470.82.01']
- id: '12'
  checked: 2026-12-25
  linux_driver: '525'
  windows_driver: '525'
  oldest_gpu: sm_50
  first_supports: {'12.8': sm_100}
  paired_drivers: {'12.1': '530', '12.2': '535', '12.4': '550', '12.6': '560', '12.8': '570', '12.9': '575'}
  examples: ['525.60.13']
- id: '13'
  checked: 2026-12-25
  linux_driver: '580'
  windows_driver: '580'
  oldest_gpu: sm_75
  examples: ['580.65.06']
