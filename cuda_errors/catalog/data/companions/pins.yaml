# Written by scripts/read_pins.py from the wheels' own metadata. Do not edit.
companions:
- id: torch
  checked: 2026-12-25
  releases:
    '1.4.0': {needs: "", python: ">=3.5,<=3.8", platforms: linux macos}
    '1.5.0': {needs: "", python: ">=3.5,<=3.8", platforms: linux macos}
    '1.5.1': {needs: "", python: ">=3.5,<=3.8", platforms: linux macos}
    '1.6.0': {needs: "", python: ">=3.7,<=3.8", platforms: linux macos}
    '1.7.0': {needs: "", python: ">=3.7,<=3.8", platforms: linux windows macos}
    '1.7.1': {needs: "", python: ">=3.7,<=3.9", platforms: linux windows macos}
    '1.8.0': {needs: "", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '1.8.1': {needs: "", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '1.9.0': {needs: "", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '1.9.1': {needs: "", python: ">=3.7,<=3.9", platforms: linux windows macos}
    '1.10.0': {needs: "", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '1.10.1': {needs: "", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '1.10.2': {needs: "", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '1.11.0': {needs: "", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '1.12.0': {needs: "", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '1.12.1': {needs: "", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '1.13.0': {needs: "", python: ">=3.7,<=3.11", platforms: linux arm windows macos}
    '1.13.1': {needs: "", python: ">=3.7,<=3.11", platforms: linux arm windows macos}
    '2.0.0': {needs: "triton==2.0.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.0.1': {needs: "triton==2.0.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.1.0': {needs: "triton==2.1.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.1.1': {needs: "triton==2.1.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.1.2': {needs: "triton==2.1.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.2.0': {needs: "triton==2.2.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.2.1': {needs: "triton==2.2.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.2.2': {needs: "triton==2.2.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.3.0': {needs: "triton==2.3.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.3.1': {needs: "triton==2.3.1", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.4.0': {needs: "triton==3.0.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.4.1': {needs: "triton==3.0.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.5.0': {needs: "triton==3.1.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.5.1': {needs: "triton==3.1.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.6.0': {needs: "triton==3.2.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.7.0': {needs: "triton==3.3.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.7.1': {needs: "triton==3.3.1", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.8.0': {needs: "triton==3.4.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.9.0': {needs: "triton==3.5.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.9.1': {needs: "triton==3.5.1", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.10.0': {needs: "triton==3.6.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.11.0': {needs: "triton==3.6.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.12.0': {needs: "triton==3.7.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.12.1': {needs: "triton==3.7.1", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.13.0': {needs: "triton==3.7.1", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.14.0': {needs: "triton~=3.8.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.14.1': {needs: "triton~=3.8.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.15.0': {needs: "triton~=3.9.0", python: ">=3.11,<=3.15", platforms: linux arm windows macos}
    '2.16.0': {needs: "triton~=3.9.0", python: ">=3.11,<=3.15", platforms: linux arm windows macos}
- id: torchvision
  checked: 2026-12-25
  releases:
    '0.5.0': {needs: "torch==1.4.0", python: ">=3.5,<=3.8", platforms: linux windows macos}
    '0.6.0': {needs: "torch==1.5.0", python: ">=3.5,<=3.8", platforms: linux macos}
    '0.6.1': {needs: "torch==1.5.1", python: ">=3.5,<=3.8", platforms: linux macos}
    '0.7.0': {needs: "torch==1.6.0", python: ">=3.6,<=3.8", platforms: linux macos}
    '0.8.0': {needs: "torch==1.7.0", python: ">=3.6,<=3.8", platforms: linux macos}
    '0.8.1': {needs: "torch==1.7.0", python: ">=3.6,<=3.8", platforms: linux macos}
    '0.8.2': {needs: "torch==1.7.1", python: ">=3.6,<=3.9", platforms: linux macos}
    '0.9.0': {needs: "torch==1.8.0", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.9.1': {needs: "torch==1.8.1", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.10.0': {needs: "torch==1.9.0", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.10.1': {needs: "torch==1.9.1", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.11.1': {needs: "torch==1.10.0", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.11.2': {needs: "torch==1.10.1", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.11.3': {needs: "torch==1.10.2", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '0.12.0': {needs: "torch==1.11.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.13.0': {needs: "torch==1.12.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.13.1': {needs: "torch==1.12.1", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.14.0': {needs: "torch==1.13.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.14.1': {needs: "torch==1.13.1", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.15.1': {needs: "torch==2.0.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '0.15.2': {needs: "torch==2.0.1", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '0.16.0': {needs: "torch==2.1.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '0.16.1': {needs: "torch==2.1.1", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '0.16.2': {needs: "torch==2.1.2", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '0.17.0': {needs: "torch==2.2.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '0.17.1': {needs: "torch==2.2.1", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '0.17.2': {needs: "torch==2.2.2", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '0.18.0': {needs: "torch==2.3.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '0.18.1': {needs: "torch==2.3.1", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '0.19.0': {needs: "torch==2.4.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '0.19.1': {needs: "torch==2.4.1", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '0.20.0': {needs: "torch==2.5.0", python: ">=3.9,<=3.12", platforms: linux arm windows macos}
    '0.20.1': {needs: "torch==2.5.1", python: ">=3.9,<=3.12", platforms: linux arm windows macos}
    '0.21.0': {needs: "torch==2.6.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '0.22.0': {needs: "torch==2.7.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '0.22.1': {needs: "torch==2.7.1", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '0.23.0': {needs: "torch==2.8.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '0.24.0': {needs: "torch==2.9.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.24.1': {needs: "torch==2.9.1", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.25.0': {needs: "torch==2.10.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.26.0': {needs: "torch==2.11.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.27.0': {needs: "torch==2.12.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.27.1': {needs: "torch==2.12.1", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.28.0': {needs: "torch==2.13.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.29.0': {needs: "torch==2.14.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.29.1': {needs: "torch>=2.14.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '0.29.2': {needs: "torch>=2.14.0", python: ">=3.10", platforms: linux arm windows macos}
- id: torchaudio
  checked: 2026-12-25
  releases:
    '0.4.0': {needs: "torch==1.4.0", python: ">=3.5,<=3.8", platforms: linux macos}
    '0.5.0': {needs: "torch==1.5.0", python: ">=3.5,<=3.8", platforms: linux macos}
    '0.5.1': {needs: "torch==1.5.1", python: ">=3.5,<=3.8", platforms: linux macos}
    '0.6.0': {needs: "torch==1.6.0", python: ">=3.6,<=3.8", platforms: linux macos}
    '0.7.0': {needs: "torch==1.7.0", python: ">=3.6,<=3.8", platforms: linux macos}
    '0.7.2': {needs: "torch==1.7.1", python: ">=3.6,<=3.9", platforms: linux macos}
    '0.8.0': {needs: "torch==1.8.0", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.8.1': {needs: "torch==1.8.1", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.9.0': {needs: "torch==1.9.0", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.9.1': {needs: "torch==1.9.1", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.10.0': {needs: "torch==1.10.0", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.10.1': {needs: "torch==1.10.1", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.10.2': {needs: "torch==1.10.2", python: ">=3.7,<=3.9", platforms: linux arm windows macos}
    '0.11.0': {needs: "torch==1.11.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.12.0': {needs: "torch==1.12.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.12.1': {needs: "torch==1.12.1", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.13.0': {needs: "torch==1.13.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.13.1': {needs: "torch==1.13.1", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '2.0.1': {needs: "torch==2.0.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.0.2': {needs: "torch==2.0.1", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.1.0': {needs: "torch==2.1.0", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.1.1': {needs: "torch==2.1.1", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.1.2': {needs: "torch==2.1.2", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '2.2.0': {needs: "torch==2.2.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.2.1': {needs: "torch==2.2.1", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.2.2': {needs: "torch==2.2.2", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.3.0': {needs: "torch==2.3.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.3.1': {needs: "torch==2.3.1", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.4.0': {needs: "torch==2.4.0", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.4.1': {needs: "torch==2.4.1", python: ">=3.8,<=3.12", platforms: linux arm windows macos}
    '2.5.0': {needs: "torch==2.5.0", python: ">=3.9,<=3.12", platforms: linux arm windows macos}
    '2.5.1': {needs: "torch==2.5.1", python: ">=3.9,<=3.12", platforms: linux arm windows macos}
    '2.6.0': {needs: "torch==2.6.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.7.0': {needs: "torch==2.7.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.7.1': {needs: "torch==2.7.1", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.8.0': {needs: "torch==2.8.0", python: ">=3.9,<=3.13", platforms: linux arm windows macos}
    '2.9.0': {needs: "torch==2.9.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.9.1': {needs: "torch==2.9.1", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.10.0': {needs: "torch==2.10.0", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.11.0': {needs: "torch>=2.11", python: ">=3.10,<=3.14", platforms: linux arm windows macos}
    '2.11.1': {needs: "torch>=2.11", python: ">=3.10", platforms: linux arm windows macos}
- id: torchtext
  checked: 2026-12-25
  releases:
    '0.9.0': {needs: "torch==1.8.0", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.9.1': {needs: "torch==1.8.1", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.10.0': {needs: "torch==1.9.0", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.10.1': {needs: "torch==1.9.1", python: ">=3.6,<=3.9", platforms: linux windows macos}
    '0.11.0': {needs: "torch==1.10.0", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.11.1': {needs: "torch==1.10.1", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.11.2': {needs: "torch==1.10.2", python: ">=3.6,<=3.9", platforms: linux arm windows macos}
    '0.12.0': {needs: "torch==1.11.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.13.0': {needs: "torch==1.12.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.13.1': {needs: "torch==1.12.1", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.14.0': {needs: "torch==1.13.0", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.14.1': {needs: "torch==1.13.1", python: ">=3.7,<=3.10", platforms: linux arm windows macos}
    '0.15.1': {needs: "torch==2.0.0", python: ">=3.8,<=3.11", platforms: linux windows macos}
    '0.15.2': {needs: "torch==2.0.1", python: ">=3.8,<=3.11", platforms: linux arm windows macos}
    '0.16.0': {needs: "torch==2.1.0", python: ">=3.8,<=3.11", platforms: linux windows macos}
    '0.16.1': {needs: "torch==2.1.1", python: ">=3.8,<=3.11", platforms: linux windows macos}
    '0.16.2': {needs: "torch==2.1.2", python: ">=3.8,<=3.12", platforms: linux windows macos}
    '0.17.0': {needs: "torch==2.2.0", python: ">=3.8,<=3.11", platforms: linux windows macos}
    '0.17.1': {needs: "torch==2.2.1", python: ">=3.8,<=3.11", platforms: linux windows macos}
    '0.17.2': {needs: "torch==2.2.2", python: ">=3.8,<=3.12", platforms: linux windows macos}
    '0.18.0': {needs: "torch==2.3.*", python: ">=3.8,<=3.12", platforms: linux windows macos}
- id: xformers
  checked: 2026-12-25
  releases:
    '0.0.16': {needs: "torch==1.13.1", python: ">=3.7,<=3.10", platforms: linux windows}
    '0.0.17': {needs: "torch==2.0.0", python: ">=3.8,<=3.10", platforms: linux windows}
    '0.0.18': {needs: "torch==2.0.0", python: ">=3.8,<=3.10", platforms: linux windows}
    '0.0.19': {needs: "torch==2.0.0", python: ">=3.8,<=3.10", platforms: linux windows}
    '0.0.20': {needs: "torch==2.0.1", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.21': {needs: "torch==2.0.1", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.22': {needs: "torch==2.0.1", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.22.post7': {needs: "torch==2.1.0", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.23': {needs: "torch==2.1.1", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.23.post1': {needs: "torch==2.1.2", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.24': {needs: "torch==2.2.0", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.25': {needs: "torch==2.2.1", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.25.post1': {needs: "torch==2.2.2", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.26.post1': {needs: "torch==2.3.0", python: ">=3.8,<=3.11", platforms: linux windows}
    '0.0.27': {needs: "torch==2.3.1", python: ">=3.8,<=3.12", platforms: linux windows}
    '0.0.27.post1': {needs: "torch==2.4.0", python: ">=3.8,<=3.12", platforms: linux windows}
    '0.0.27.post2': {needs: "torch==2.4.0", python: ">=3.8,<=3.12", platforms: linux windows}
    '0.0.28': {needs: "torch==2.4.1", python: ">=3.8,<=3.12", platforms: linux}
    '0.0.28.post1': {needs: "torch==2.4.1", python: ">=3.8,<=3.12", platforms: linux}
    '0.0.28.post2': {needs: "torch==2.5.0", python: ">=3.9,<=3.12", platforms: linux}
    '0.0.28.post3': {needs: "torch==2.5.1", python: ">=3.9,<=3.12", platforms: linux}
    '0.0.29': {needs: "torch==2.5.1", python: ">=3.9,<=3.12", platforms: linux}
    '0.0.29.post1': {needs: "torch==2.5.1", python: ">=3.9,<=3.12", platforms: linux}
    '0.0.29.post2': {needs: "torch==2.6.0", python: ">=3.9,<=3.12", platforms: linux windows}
    '0.0.29.post3': {needs: "torch==2.6.0", python: ">=3.9,<=3.12", platforms: linux windows}
    '0.0.30': {needs: "torch==2.7.0", python: ">=3.9,<=3.12", platforms: linux windows}
    '0.0.31': {needs: "torch==2.7.1", python: ">=3.9", platforms: linux windows}
    '0.0.31.post1': {needs: "torch==2.7.1", python: ">=3.9", platforms: linux windows}
    '0.0.32.post1': {needs: "torch==2.8.0", python: ">=3.9", platforms: linux windows}
    '0.0.32.post2': {needs: "torch==2.8.0", python: ">=3.9", platforms: linux windows}
    '0.0.33': {needs: "torch==2.9.0", python: ">=3.9", platforms: linux windows}
    '0.0.33.post1': {needs: "torch==2.9.0", python: ">=3.9", platforms: linux windows}
    '0.0.33.post2': {needs: "torch==2.9.1", python: ">=3.9", platforms: linux windows}
    '0.0.34': {needs: "torch==2.10.0", python: ">=3.9", platforms: linux windows}
    '0.0.35': {needs: "torch>=2.10", python: ">=3.9", platforms: linux windows}
    '0.0.36': {needs: "torch>=2.10", python: ">=3.10", platforms: linux arm windows macos}
- id: vllm
  checked: 2026-12-25
  releases:
    '0.2.6': {needs: "torch==2.1.2 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.2.7': {needs: "torch==2.1.2 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.3.0': {needs: "torch==2.1.2 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.3.1': {needs: "torch==2.1.2 triton>=2.1.0 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.3.2': {needs: "torch==2.1.2 triton>=2.1.0 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.3.3': {needs: "torch==2.1.2 triton>=2.1.0 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.4.0': {needs: "torch==2.1.2 triton>=2.1.0 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.4.0.post1': {needs: "torch==2.1.2 triton>=2.1.0 xformers==0.0.23.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.4.1': {needs: "torch==2.2.1 xformers==0.0.25", python: ">=3.8,<=3.11", platforms: linux}
    '0.4.2': {needs: "torch==2.3.0 xformers==0.0.26.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.4.3': {needs: "torch==2.3.0 xformers==0.0.26.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.5.0': {needs: "torch==2.3.0 xformers==0.0.26.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.5.0.post1': {needs: "torch==2.3.0 xformers==0.0.26.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.5.1': {needs: "torch==2.3.0 torchvision==0.18.0 xformers==0.0.26.post1", python: ">=3.8,<=3.11", platforms: linux}
    '0.5.2': {needs: "torch==2.3.1 torchvision==0.18.1 xformers==0.0.27", python: ">=3.8", platforms: linux}
    '0.5.3': {needs: "torch==2.3.1 torchvision==0.18.1 xformers==0.0.27", python: ">=3.8", platforms: linux}
    '0.5.3.post1': {needs: "torch==2.3.1 torchvision==0.18.1 xformers==0.0.27", python: ">=3.8", platforms: linux}
    '0.5.4': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.5.5': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.0': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.1': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.1.post1': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.1.post2': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.2': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.3': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.3.post1': {needs: "torch==2.4.0 torchvision==0.19 xformers==0.0.27.post2", python: ">=3.8", platforms: linux}
    '0.6.4': {needs: "torch==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.6.4.post1': {needs: "torch==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.6.5': {needs: "torch==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.6.6': {needs: "torch==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.6.6.post1': {needs: "torch==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.7.0': {needs: "torch==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.7.1': {needs: "torch==2.5.1 torchaudio==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.7.2': {needs: "torch==2.5.1 torchaudio==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.7.3': {needs: "torch==2.5.1 torchaudio==2.5.1 torchvision==0.20.1 xformers==0.0.28.post3", python: ">=3.9", platforms: linux}
    '0.8.0': {needs: "torch==2.6.0 torchaudio==2.6.0 torchvision==0.21.0 xformers==0.0.29.post2", python: ">=3.9", platforms: linux}
    '0.8.1': {needs: "torch==2.6.0 torchaudio==2.6.0 torchvision==0.21.0 xformers==0.0.29.post2", python: ">=3.9", platforms: linux}
    '0.8.2': {needs: "torch==2.6.0 torchaudio==2.6.0 torchvision==0.21.0 xformers==0.0.29.post2", python: ">=3.9", platforms: linux}
    '0.8.3': {needs: "torch==2.6.0 torchaudio==2.6.0 torchvision==0.21.0 xformers==0.0.29.post2", python: ">=3.9", platforms: linux}
    '0.8.4': {needs: "torch==2.6.0 torchaudio==2.6.0 torchvision==0.21.0 xformers==0.0.29.post2", python: ">=3.9,<=3.12", platforms: linux}
    '0.8.5': {needs: "torch==2.6.0 torchaudio==2.6.0 torchvision==0.21.0 xformers==0.0.29.post2", python: ">=3.9,<=3.12", platforms: linux}
    '0.8.5.post1': {needs: "torch==2.6.0 torchaudio==2.6.0 torchvision==0.21.0 xformers==0.0.29.post2", python: ">=3.9,<=3.12", platforms: linux}
    '0.9.0': {needs: "torch==2.7.0 torchaudio==2.7.0 torchvision==0.22.0 xformers==0.0.30", python: ">=3.9,<=3.12", platforms: linux}
    '0.9.0.1': {needs: "torch==2.7.0 torchaudio==2.7.0 torchvision==0.22.0 xformers==0.0.30", python: ">=3.9,<=3.12", platforms: linux}
    '0.9.1': {needs: "torch==2.7.0 torchaudio==2.7.0 torchvision==0.22.0 xformers==0.0.30", python: ">=3.9,<=3.12", platforms: linux}
    '0.9.2': {needs: "torch==2.7.0 torchaudio==2.7.0 torchvision==0.22.0 xformers==0.0.30", python: ">=3.9,<=3.12", platforms: linux}
    '0.10.0': {needs: "torch==2.7.1 torchaudio==2.7.1 torchvision==0.22.1 xformers==0.0.31", python: ">=3.9,<=3.12", platforms: linux}
    '0.10.1': {needs: "torch==2.7.1 torchaudio==2.7.1 torchvision==0.22.1 xformers==0.0.31", python: ">=3.9,<=3.12", platforms: linux}
    '0.10.1.1': {needs: "torch==2.7.1 torchaudio==2.7.1 torchvision==0.22.1 xformers==0.0.31", python: ">=3.9,<=3.12", platforms: linux}
    '0.10.2': {needs: "torch==2.8.0 torchaudio==2.8.0 torchvision==0.23.0 xformers==0.0.32.post1", python: ">=3.9,<=3.13", platforms: linux arm}
    '0.11.0': {needs: "torch==2.8.0 torchaudio==2.8.0 torchvision==0.23.0 xformers==0.0.32.post1", python: ">=3.9,<=3.13", platforms: linux arm}
    '0.11.1': {needs: "torch==2.9.0 torchaudio==2.9.0 torchvision==0.24.0 xformers==0.0.33.post1", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.11.2': {needs: "torch==2.9.0 torchaudio==2.9.0 torchvision==0.24.0 xformers==0.0.33.post1", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.12.0': {needs: "torch==2.9.0 torchaudio==2.9.0 torchvision==0.24.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.13.0': {needs: "torch==2.9.0 torchaudio==2.9.0 torchvision==0.24.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.14.0': {needs: "torch==2.9.1 torchaudio==2.9.1 torchvision==0.24.1", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.14.1': {needs: "torch==2.9.1 torchaudio==2.9.1 torchvision==0.24.1", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.15.0': {needs: "torch==2.9.1 torchaudio==2.9.1 torchvision==0.24.1", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.15.1': {needs: "torch==2.9.1 torchaudio==2.9.1 torchvision==0.24.1", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.16.0': {needs: "torch==2.9.1 torchaudio==2.9.1 torchvision==0.24.1", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.17.0': {needs: "torch==2.10.0 torchaudio==2.10.0 torchvision==0.25.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.17.1': {needs: "torch==2.10.0 torchaudio==2.10.0 torchvision==0.25.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.18.0': {needs: "torch==2.10.0 torchaudio==2.10.0 torchvision==0.25.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.18.1': {needs: "torch==2.10.0 torchaudio==2.10.0 torchvision==0.25.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.19.0': {needs: "torch==2.10.0 torchaudio==2.10.0 torchvision==0.25.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.19.1': {needs: "torch==2.10.0 torchaudio==2.10.0 torchvision==0.25.0", python: ">=3.10,<=3.13", platforms: linux arm}
    '0.20.0': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.20.1': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.20.2': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.21.0': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.22.0': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.22.1': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.23.0': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.24.0': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.25.0': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.25.1': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.26.0': {needs: "torch==2.11.0 torchaudio==2.11.0 torchvision==0.26.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.27.0': {needs: "torch==2.13.0 torchaudio==2.11.0 torchvision==0.28.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.27.1': {needs: "torch==2.13.0 torchaudio==2.11.0 torchvision==0.28.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.28.0': {needs: "torch==2.13.0 torchaudio==2.11.0 torchvision==0.28.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.29.0': {needs: "torch==2.13.0 torchaudio==2.11.0 torchvision==0.28.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.30.0': {needs: "torch==2.13.0 torchaudio==2.11.0 torchvision==0.28.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.31.0': {needs: "torch==2.13.0 torchaudio==2.11.0 torchvision==0.28.0", python: ">=3.10,<=3.14", platforms: linux arm}
    '0.32.0': {needs: "torch==2.13.0 torchaudio==2.11.0 torchvision==0.28.0", python: ">=3.11,<=3.14", platforms: linux arm}
    '0.33.0': {needs: "torch==2.14.0 torchaudio==2.11.0 torchvision==0.29.0", python: ">=3.11,<=3.14", platforms: linux arm}
    '0.34.0': {needs: "torch==2.14.0 torchaudio==2.11.0 torchvision==0.29.0", python: ">=3.11,<=3.14", platforms: linux arm}
    '0.35.0': {needs: "torch==2.14.0 torchaudio==2.11.1 torchvision==0.29.2", python: ">=3.11,<=3.14", platforms: linux arm}
- id: triton-windows
  checked: 2026-12-25
  releases:
    '3.1.0.post17': {needs: "", python: ">=3.9,<=3.12", platforms: windows}
    '3.2.0.post11': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post12': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post13': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post15': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post16': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post17': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post18': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post19': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.2.0.post21': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.3.0.post19': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.3.1.post19': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.3.1.post21': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.4.0.post20': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.4.0.post21': {needs: "", python: ">=3.9,<=3.13", platforms: windows}
    '3.5.0.post21': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.5.1.post21': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.5.1.post22': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.5.1.post23': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.5.1.post24': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.6.0.post24': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.6.0.post25': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.6.0.post26': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.7.0.post26': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.7.1.post27': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.8.0.post28': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
    '3.8.0.post29': {needs: "", python: ">=3.10,<=3.14", platforms: windows}
