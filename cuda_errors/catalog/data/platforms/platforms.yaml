platforms:
  - id: linux
    os: linux
    names: [linux, ubuntu, kubuntu, xubuntu, debian, centos, rhel, red hat, fedora, archlinux, manjaro, opensuse, sles,
      almalinux, gentoo, nixos, pop os, "pop!_os"]
    traces: [/home/, /usr/local/, /usr/lib/, /opt/conda/, /root/]
    examples: ["OS: Ubuntu 22.04.3 LTS (x86_64)", 'File "/home/kim/train.py", line 3']
  - id: windows
    os: windows
    names: [win 10, win 11, win 7, win amd64, microsoft windows]
    ambiguous_names: [windows]
    traces: ['c:\', 'd:\', 'e:\', 'c:/users/', '\site-packages\', winerror]
    examples: ["It fails on Windows.", "Windows 11, RTX 3060", 'File "C:\Users\kim\train.py"']
  - id: macos
    os: macos
    names: [mac os, mac osx, osx, os x, macbook, imac, apple silicon]
    ambiguous_names: [mac, darwin]
    traces: [/opt/homebrew/, /library/frameworks/, .app/contents/]
    examples: ["macOS 14.2", "on my Mac"]
  - id: wsl
    os: linux
    precedence: 9
    names: [wsl, windows subsystem for linux]
    examples: ["Linux-5.15.133.1-microsoft-standard-WSL2-x86_64"]
  - id: jetson
    os: linux
    precedence: 8
    names: [jetson, jetpack, l4t, tegra]
    examples: ["JetPack 5.1 on my board"]
  - id: colab
    os: linux
    precedence: 7
    names: [colab, colaboratory]
    traces: [/content/drive/, /content/gdrive/]
    examples: ["in Google Colab", "/content/drive/MyDrive/train.py"]
  - id: kaggle
    os: linux
    precedence: 7
    names: [kaggle notebook, kaggle notebooks, kaggle kernel, kaggle kernels, kaggle gpu]
    traces: [/kaggle/input, /kaggle/working]
    examples: ["in a Kaggle notebook"]
  - id: sagemaker
    os: linux
    precedence: 6
    names: [sagemaker]
    examples: ["a SageMaker training job"]
  - id: databricks
    os: linux
    precedence: 6
    names: [databricks]
    examples: ["on Databricks"]
  - id: kubernetes
    precedence: 5
    names: [kubernetes, k8s, kubectl, openshift]
    examples: ["a k8s pod"]
  - id: docker
    precedence: 4
    names: [docker, dockerfile, podman, nvcr.io]
    examples: ["docker run --gpus all app"]
  - id: apptainer
    os: linux
    precedence: 4
    names: [apptainer, singularity container, singularity image, singularity exec]
    examples: ["inside a Singularity container"]
  - id: slurm
    os: linux
    precedence: 3
    names: [slurm, sbatch, srun, slurmstepd]
    examples: ["#SBATCH --gres=gpu:2"]
  - id: aws
    precedence: 2
    names: [aws, ec2]
    examples: ["an EC2 instance"]
  - id: gcp
    precedence: 2
    names: [gcp, google cloud, vertex ai]
    examples: ["a VM on Google Cloud"]
  - id: azure
    precedence: 2
    names: [azureml, azure vm]
    ambiguous_names: [azure]
    examples: ["running on Azure"]
