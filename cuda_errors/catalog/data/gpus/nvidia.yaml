gpus:
  - id: tesla-1.1
    family: Tesla
    compute_capability: "1.1"
    models: [GTS 250, FX 580, FX 1800, FX 3700]
    examples: {"Quadro FX 1800": FX 1800}
  - id: fermi-2.0
    family: Fermi
    compute_capability: "2.0"
    models: [GTX 465, GTX 470, GTX 480, GTX 570, GTX 580, GTX 590, C2050, C2070, C2075, M2050, M2070, M2090]
    ambiguous: [C2050, C2070, C2075, M2050, M2070, M2090]
    examples: {"GeForce GTX 580": GTX 580}
  - id: fermi-2.1
    family: Fermi
    compute_capability: "2.1"
    models: [GT 430, GT 440, GT 520, GT 525M, GT 540M, GT 555M, GT 610, GT 620, GT 620M, GT 630M, GTS 450, GTX 460,
      GTX 550 Ti, GTX 560, GTX 560 Ti, 820M, NVS 310, NVS 315, NVS 4200M, NVS 5200M, NVS 5400M]
    ambiguous: [820M]
    examples: {"a GeForce GT 540M laptop": GT 540M}
  - id: kepler-3.0
    family: Kepler
    compute_capability: "3.0"
    models: [GT 640M, GT 650M, GT 740, GT 740M, GT 750M, GT 755M, GTX 650, GTX 650 Ti, GTX 660, GTX 660M, GTX 660 Ti,
      GTX 670, GTX 680, GTX 680M, GTX 690, GTX 760, GTX 760M, GTX 765M, GTX 770, GTX 770M, GTX 780M, GTX 870M, GTX 880M,
      K10, K420, K520, K600, K1000M, K1100M, K2000, K2000M, K2100M, K3000M, K3100M, K4000, K4000M, K4100M, K4200, K5000,
      K5100M, NVS 510]
    ambiguous: [K10, K420, K600]
    examples: {"Quadro K4000": K4000, "GRID K520": K520}
  - id: kepler-3.2
    family: Kepler
    compute_capability: "3.2"
    models: [Jetson TK1]
    examples: {"on a Jetson TK1": Jetson TK1}
  - id: kepler-3.5
    family: Kepler
    compute_capability: "3.5"
    models: [GT 710, GT 720, GT 730, 920M, GTX 780, GTX 780 Ti, TITAN, TITAN Black, TITAN Z, K20, K20X, K40,
      K5200, K6000]
    ambiguous: [K20, 920M, TITAN]
    other_names: {GTX TITAN: TITAN, K20c: K20, K20m: K20, K20Xm: K20X, K40c: K40, K40m: K40, GTX TITAN Black: TITAN Black,
      GTX TITAN Z: TITAN Z}
    examples: {"Tesla K40c": K40, "GeForce GT 710": GT 710}
  - id: kepler-3.7
    family: Kepler
    compute_capability: "3.7"
    models: [K80]
    examples: {"two K80s": K80}
  - id: maxwell-5.0
    family: Maxwell
    compute_capability: "5.0"
    models: [GTX 745, GTX 750, GTX 750 Ti, GTX 850M, GTX 860M, GTX 950M, GTX 960M, 830M, 840M, 920MX, 930M, 930MX, 940M,
      940MX, MX110, MX130, K620, K1200, K2200, M10, M500M, M520, M600M, M620, M1000M, M1200, M2000M]
    ambiguous: [M10, M500M, M520, M600M, M620, M1200, 830M, 840M, 930M, 940M]
    examples: {"GeForce 940MX": 940MX, "GTX960M": GTX 960M}
  - id: maxwell-5.2
    family: Maxwell
    compute_capability: "5.2"
    models: [GTX 950, GTX 960, GTX 965M, GTX 970, GTX 970M, GTX 980, GTX 980M, GTX 980 Ti, M40, M60, M2000, M2200,
      M3000M, M4000, M4000M, M5000, M5000M, M6000]
    ambiguous: [M40, M60]
    examples: {"gtx 980ti": GTX 980 Ti, "Tesla M60": M60}
  - id: maxwell-5.3
    family: Maxwell
    compute_capability: "5.3"
    models: [Jetson Nano, Jetson TX1]
    other_names: {Tegra X1: Jetson TX1}
    examples: {"my jetson nano": Jetson Nano}
  - id: pascal-6.0
    family: Pascal
    compute_capability: "6.0"
    models: [P100, GP100]
    examples: {"Tesla P100-PCIE-16GB": P100}
  - id: pascal-6.1
    family: Pascal
    compute_capability: "6.1"
    models: [GT 1010, GT 1030, GTX 1050, GTX 1050 Ti, GTX 1060, GTX 1070, GTX 1070 Ti, GTX 1080, GTX 1080 Ti, TITAN Xp,
      MX150, MX230, MX250, MX330, MX350, P4, P6, P40, P102, P104, P106, P400, P500, P520, P600, P620, P1000, P2000, P2200,
      P3000, P3200, P4000, P4200, P5000, P5200, P6000]
    ambiguous: [P4, P6, P102, P104, P106, P400, P500, P520, P600, P620]
    examples: {"4x 1080Ti": GTX 1080 Ti, "Titan XP": TITAN Xp}
  - id: titan-x  # Sold under one name as a Maxwell and as a Pascal card; the older bounds what runs on it.
    family: Maxwell
    compute_capability: "5.2"
    models: [TITAN X]
    other_names: {GTX TITAN X: TITAN X}
    examples: {"GeForce GTX TITAN X": TITAN X}
  - id: pascal-6.2
    family: Pascal
    compute_capability: "6.2"
    models: [Jetson TX2]
    examples: {"Jetson TX2": Jetson TX2}
  - id: volta-7.0
    family: Volta
    compute_capability: "7.0"
    models: [V100, V100S, GV100, TITAN V]
    examples: {"Tesla V100-SXM2-32GB": V100}
  - id: volta-7.2
    family: Volta
    compute_capability: "7.2"
    models: [Jetson Xavier, Jetson AGX Xavier, Jetson Xavier NX]
    other_names: {AGX Xavier: Jetson AGX Xavier, Xavier AGX: Jetson AGX Xavier, Jetson Xavier AGX: Jetson AGX Xavier,
      Xavier NX: Jetson Xavier NX, Jetson NX: Jetson Xavier NX}
    examples: {"a Xavier NX board": Jetson Xavier NX}
  - id: turing-7.5
    family: Turing
    compute_capability: "7.5"
    models: [GTX 1630, GTX 1650, GTX 1650 Ti, GTX 1650 Super, GTX 1660, GTX 1660 Ti, GTX 1660 Super, RTX 2060,
      RTX 2060 Super, RTX 2070, RTX 2070 Super, RTX 2080, RTX 2080 Super, RTX 2080 Ti, TITAN RTX, MX450, MX550, T4, T4G,
      T10, T400, T500, T550, T600, T1000, T1200, T2000, RTX 3000, RTX 4000, RTX 5000, RTX 6000, RTX 8000]
    ambiguous: [T4, T10, T400, T500, T550, T600]
    other_names: {RTX TITAN: TITAN RTX}
    examples: {"Tesla T4": T4, "Quadro RTX 8000": RTX 8000, "RTX 2070 SUPER": RTX 2070 Super}
  - id: ampere-8.0
    family: Ampere
    compute_capability: "8.0"
    models: [A30, A100, A800]
    ambiguous: [A30]
    examples: {"8xA100-80GB": A100}
  - id: ampere-8.6
    family: Ampere
    compute_capability: "8.6"
    models: [RTX 2050, RTX 3050, RTX 3050 Ti, RTX 3060, RTX 3060 Ti, RTX 3070, RTX 3070 Ti, RTX 3080, RTX 3080 Ti,
      RTX 3090, RTX 3090 Ti, MX570, A2, A10, A10G, A16, A40, RTX A400, RTX A500, RTX A1000, RTX A2000, RTX A3000,
      RTX A4000, RTX A4500, RTX A5000, RTX A5500, RTX A6000]
    ambiguous: [A2, A10, A16, RTX A400, RTX A500]
    examples: {"NVIDIA GeForce RTX 3090": RTX 3090, "an A6000": RTX A6000}
  - id: ampere-8.7
    family: Ampere
    compute_capability: "8.7"
    models: [Jetson Orin, Jetson AGX Orin, Jetson Orin NX, Jetson Orin Nano]
    other_names: {AGX Orin: Jetson AGX Orin, Orin AGX: Jetson AGX Orin, Jetson Orin AGX: Jetson AGX Orin,
      Orin NX: Jetson Orin NX, Orin Nano: Jetson Orin Nano, NVIDIA Orin: Jetson Orin}
    examples: {"Jetson Orin Nano 8GB": Jetson Orin Nano}
  - id: ada-8.9
    family: Ada Lovelace
    compute_capability: "8.9"
    models: [RTX 4050, RTX 4060, RTX 4060 Ti, RTX 4070, RTX 4070 Super, RTX 4070 Ti, RTX 4070 Ti Super, RTX 4080,
      RTX 4080 Super, RTX 4090, RTX 4090 D, L2, L4, L20, L40, L40S, RTX 500 Ada, RTX 1000 Ada, RTX 2000 Ada, RTX 3000 Ada,
      RTX 3500 Ada, RTX 4000 Ada, RTX 4500 Ada, RTX 5000 Ada, RTX 5880 Ada, RTX 6000 Ada]
    ambiguous: [L2, L4, L20, L40]
    other_names: {RTX A6000 Ada: RTX 6000 Ada}
    examples: {"NVIDIA RTX 6000 Ada Generation": RTX 6000 Ada, "NVIDIA L40S": L40S, "my 4090": RTX 4090}
  - id: hopper-9.0
    family: Hopper
    compute_capability: "9.0"
    models: [H20, H100, H200, H800, GH200]
    examples: {"NVIDIA H100 80GB HBM3": H100}
  - id: blackwell-10.0
    family: Blackwell
    compute_capability: "10.0"
    models: [B100, B200, GB200]
    examples: {"8 x B200": B200}
  - id: blackwell-10.3
    family: Blackwell
    compute_capability: "10.3"
    models: [B300, GB300]
    examples: {"GB300 NVL72": GB300}
  - id: blackwell-11.0
    family: Blackwell
    compute_capability: "11.0"
    models: [Jetson Thor, Jetson AGX Thor, Jetson T4000, Jetson T5000]
    other_names: {AGX Thor: Jetson AGX Thor}
    examples: {"Jetson AGX Thor": Jetson AGX Thor}
  - id: blackwell-12.0
    family: Blackwell
    compute_capability: "12.0"
    models: [RTX 5050, RTX 5060, RTX 5060 Ti, RTX 5070, RTX 5070 Ti, RTX 5080, RTX 5090, RTX 5090 D, RTX PRO 500,
      RTX PRO 1000, RTX PRO 2000, RTX PRO 3000, RTX PRO 4000, RTX PRO 4500, RTX PRO 5000, RTX PRO 6000]
    other_names: {RTX 6000 PRO: RTX PRO 6000, RTX 6000 Blackwell: RTX PRO 6000}
    examples: {"RTX PRO 6000 Blackwell Workstation Edition": RTX PRO 6000, "RTX 5070 Ti Laptop GPU": RTX 5070 Ti}
  - id: blackwell-12.1
    family: Blackwell
    compute_capability: "12.1"
    models: [GB10]
    other_names: {DGX Spark: GB10}
    examples: {"on a DGX Spark": GB10}
