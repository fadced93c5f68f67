fixes:
  - id: reboot_or_reload_driver
    title: Reboot or reload the driver
    explanation: Clears a driver that was updated in place, or a GPU left in a bad state.
    cause: driver
    errors: [driver, cuda.initialization, cuda.no_device, cuda.device_busy]
    rules:
      - keywords: [boot, restart, bounc, cycl, 重启]
        phrases:
          - reboot\w*|re-boot\w*|power.?cycl\w+|cold boot
          - (?:restart|bounc)\w* (?:of )?(?:the |your |my |our )?(?:whole |entire )?(?:machine|computer|pc|system|gpu server|node|host|instance|vm|laptop|box|workstation|wsl|windows|os)\b
          - (?:system|machine|computer) restart\b|重启(?!.{0,2}(?:内核|kernel|jupyter))
        examples:
          - A reboot cleared it.
      - keywords: [rmmod, modprobe, reload, unload, reset, nvidia-smi -r]
        subtype: reload_module
        phrases:
          - rmmod|modprobe|--gpu-reset|nvidia-smi -r\b|reset\w* the (?:gpu|card)
          - (?:reload|unload)\w* (?:the )?(?:nvidia\w*|uvm|kernel module|driver|module\b(?! (?:in|with|after)))
        examples:
          - sudo rmmod nvidia_uvm
      - keywords: [restart]
        is_hint: true
        phrases:
          - restart\w*(?! (?:the |your |my )?(?:kernel|runtime|notebook|slicer|jupyter|app|program|script|training))
        examples:
          - A restart is all it takes.

  - id: set_visible_devices
    title: Select the GPU to use
    explanation: Set `CUDA_VISIBLE_DEVICES` or the device index to a GPU that exists and is free.
    cause: user_code
    errors: [cuda.invalid_device_ordinal, cuda.no_device, cuda.device_busy]
    rules:
      - keywords: [visible, set_device]
        phrases:
          - cuda.visible.devices?|cuda\.set_device
        unless:
          - print
          - echo \$
          - what is
        examples:
          - CUDA_VISIBLE_DEVICES=1 python train.py
      - keywords: [other gpu, other card, free gpu, free card, idle, second gpu, second card, unused, _id, "-id", gpu id, device id, index, ordinal, gpu number, 指定]
        phrases:
          - (?:<change>|select\w*|run\w* on) (?:(?:to|the|a|an|it) )*(?:other|free|idle|second|unused) (?:gpu|card)\b
          - (?:chang|set|fix|correct)\w* (?:the |your )?(?:gpu|device).(?:id|index|ordinal|number)
          - 指定.{0,3}(?:显卡|gpu)
        examples:
          - Use the idle GPU.
      - keywords: ["cuda:", device, gpu, rank, nproc]
        is_hint: true
        phrases:
          - cuda:\d|device.(?:ids?|index)|gpu.?(?:ids?|\d)\b|local.rank|nproc.per.node
        examples:
          - device = "cuda:0"

  - id: spawn_start_method
    title: Start processes with spawn
    explanation: CUDA cannot be used in a forked child once the parent has initialised it.
    cause: user_code
    errors: [cuda.fork_reinit, cuda.initialization]
    rules:
      - keywords: [spawn, forkserver]
        phrases:
          - (?:start_method|get_context|multiprocessing_context|multiproc_method)\W{1,4}(?:method\W+)?(?:spawn|forkserver)
          - (?:<change>|with)<near>["' ](?:spawn|forkserver)\b(?! (?:a|an|the|new))|spawn\W{0,2} ?(?:start.method|context|method|instead)|(?:改成|改为|用) ?spawn
        examples:
          - mp.set_start_method("spawn")
      - keywords: [spawn]
        is_hint: true
        phrases:
          - spawn
        examples:
          - Spawn avoids that.

  - id: dataloader_workers
    title: Change the DataLoader's workers
    explanation: Fewer workers, or `num_workers=0`, need less shared memory and avoid subprocesses.
    cause: resources
    errors: [dataloader, cuda.fork_reinit, cuda.initialization]
    rules:
      - keywords: [worker]
        phrases:
          - from \d+ (?:workers )?(?:down )?to \d+ workers|from \d+ workers (?:down )?to
          - (?:<change>|<lower>|with|put\w*|pass\w*|increas\w+) (?:(?:the|your|my|number|of|to|dataloader\S*|data|loader|loading|a) )*-*(?:num.?|n_)?workers
          - (?:zero|no|0|one|1|two|single) (?:dataloader |loader )?workers?\b
          - ^\W*(?:num_)?workers ?(?:=|to) ?\d|num.?workers? ?(?:=|to|of) ?0|workers ?(?:改|设|调)|persistent_workers
        unless:
          - worker \(pid
          - worker process \d
        examples:
          - Set num_workers=0.
      - keywords: [worker, pin_memory]
        is_hint: true
        phrases:
          - num.?workers|(?:\d+|fewer|many|the) workers|pin_memory
        examples:
          - DataLoader(data, num_workers=2)

  - id: increase_shared_memory
    title: Increase shared memory
    explanation: Workers pass batches through `/dev/shm`. In Docker use `--shm-size` or `--ipc=host`.
    cause: resources
    errors: [dataloader, nccl]
    rules:
      - keywords: [shm, shared mem, ipc, 共享内存]
        phrases:
          - 'shm.size|ipc[=: ]+host'
          - (?:increas|rais|enlarg|bump|more|bigger|larger|giv|gave|remount|mount|resiz|grow|expand)\w*<near>(?:shared memory|shm\b)
          - (?:增大|增加|调大|加大|扩大).{0,6}(?:共享内存|shm)|(?:共享内存|shm).{0,4}(?:调|加|改|设|扩)
        examples:
          - docker run --shm-size=8g
      - keywords: [shm, shared mem]
        is_hint: true
        phrases:
          - shm\b|shared memory
        examples:
          - The shared memory was tiny.

  - id: nccl_env
    title: Set NCCL's environment variables
    explanation: Choose the network interface, or turn off a transport that hangs, such as peer-to-peer or InfiniBand.
    cause: user_code
    errors: [nccl]
    rules:
      - keywords: [nccl_, gloo_socket, p2p, peer, infiniband]
        phrases:
          - nccl_(?!debug|version|home|root|error|include|lib|blocking_wait|async_error)[a-z0-9_]*(?:disable|ifname|level|hca|enable|index|timeout|algo|proto|net|channels|family|nthreads|cnt)|gloo_socket_ifname
          - (?:disabl\w+|turn\w* off) (?:nccl )?(?:p2p|peer.to.peer|infiniband)
        unless:
          - nccl (?:info|warn)
        examples:
          - export NCCL_P2P_DISABLE=1
      - keywords: [nccl_, interface, p2p]
        is_hint: true
        phrases:
          - nccl_(?!debug)\w+|interface|p2p
        examples:
          - It picked the wrong network interface.

  - id: disable_cudnn
    title: Turn off cuDNN or its benchmark mode
    explanation: PyTorch then uses other kernels, which may be slower.
    cause: upstream_bug
    errors: [cudnn]
    rules:
      - keywords: [cudnn]
        phrases:
          - cudnn\.enabled ?(?:=|to) ?false|cudnn\.flags\(enabled=false
          - (?:disabl\w+|turn\w* off|switch\w* off|without|禁用|关闭|关掉) ?(?:the )?cudnn|cudnn (?:\w+ )?(?:disabled|off)\b|(?:bypass|skip)\w* cudnn
        examples:
          - torch.backends.cudnn.enabled = False
      - keywords: [benchmark]
        subtype: benchmark
        phrases:
          - cudnn\.benchmark ?(?:=|to) ?false|(?:disabl\w+|turn\w* off|remov\w+) (?:the )?(?:\S*cudnn.benchmark|benchmark(?:ing| mode))
        examples:
          - Set cudnn.benchmark = False.

  - id: hardware_fix
    title: Repair or change the hardware
    explanation: Power supply, cooling, seating, BIOS settings, or another GPU.
    cause: hardware
    errors: [cuda.ecc, driver.xid, cuda.launch_failure]
    rules:
      - keywords: [psu, power, card, replac, swap, exchang, return, bought, buy, faulty, defective, dying, dead, bad gpu, overheat, riser, cable, seat, rma, slot, fan, cool, airflow, paste, clock, 电源, 卡, 插]
        phrases:
          - (?:replac\w+|swap\w*|exchang\w+|return(?:ed|ing)|bought|buy\w*|rma\w*) (?:(?:the|a|an|my|your|our|that|out|new|faulty|bad|broken|old|bigger|stronger|better) )*(?:\d+ ?w )?(?:psu|power supply|gpu\b(?! (?:id|index|tensor|mem|version))|card|graphics card|riser|cables?|ram|motherboard|fans?)
          - (?:new|bigger|stronger|better|beefier|different|replacement|\d+ ?w) (?:psu|power supply|riser|power cables?)|(?:replacement|gave (?:me|us) an? (?:new|different)) (?:card|gpu)
          - (?:faulty|defective|dying|failing|bad|loose|weak|damaged|underpowered) (?:psu|power (?:supply|cable|connector)|gpu\b|card|riser|cable|ram|hardware)
          - (?:psu|power supply|card|gpu|riser|cable|ram) (?:is|was|were|might be) (?:\w+ )?(?:faulty|defective|dying|dead|loose|too weak|overheating)
          - re-?seat\w*|rma\b|thermal paste|repast\w+|(?:another|different|other) (?:pcie? )?slot|(?:improv\w+|better) (?:the )?(?:cooling|airflow)|clean\w* the fans?
          - (?:<lower>|cap(?:ped|ping)?|set\w*) (?:the )?(?:gpu |card's )?(?:power|clocks?)\b|power.limit|underclock\w*|(?:remov|disabl|revert)\w+ (?:the |my |your )?overclock
          - '[更]?换了?.{0,4}(?:电源|显卡)|重新插|插拔'
        examples:
          - Reseat the card.
          - Replacing the PSU ended the crashes.
      - keywords: [machine, server, instance, node, gpu, card, 机器]
        subtype: other_machine
        phrases:
          - (?:switch\w*|mov\w+|migrat\w+|rent\w*|pa(?:y|id|ying) for)<near>(?:another|different|newer|bigger|cloud) (?:\w+ )?(?:machine|server|instance|node|gpu|card)\b
          - (?:chang|switch|upgrad)\w* (?:the |my |your )?instance type
          - 换了?[一台个]{0,2}(?:机器|服务器)
        examples:
          - We rented a bigger GPU.
      - keywords: [to a, bought, rented]
        subtype: other_machine
        phrases:
          - (?:(?:switch|mov|migrat|upgrad)\w*<near>to|bought|rented) an? (?:\w+ )?(?:[rg]tx ?\d|[ahv][12]00|a10g?\b|l40?s?\b|t4\b|[2-5]0[6-9]0\b)
        unless:
          - started|began|since|(?:model|tensors?|weights) to
        examples:
          - We migrated the job to an H100.
      - keywords: [psu, power, card, cable, riser, therm, heat, hardware, unit]
        is_hint: true
        phrases:
          - psu|power|(?:new|different|another) (?:card|unit)|cables?|riser|thermal|overheat\w*|hardware|\d+ ?w unit
        examples:
          - It was the PSU.
      - keywords: [bios, iommu, acs, "4g", secure boot]
        subtype: firmware
        phrases:
          - (?:<upgrade>|flash\w*) (?:the |my |your )?v?bios|in (?:the )?bios|bios update
          - (?:disabl\w+|turn\w* off|enabl\w+) (?:the )?(?:iommu|acs\b|above 4g)
        examples:
          - Disable IOMMU in the BIOS.

  - id: restart_session
    title: Restart the Python session
    explanation: A new process gets a new CUDA context and frees what the notebook held.
    cause: user_code
    errors: [cuda.device_side_assert, cuda.out_of_memory]
    rules:
      - keywords: [restart, reset]
        phrases:
          - (?:restart|reset)\w* (?:of )?(?:the |your |my )?(?:jupyter |python |colab |notebook )?(?:kernel|runtime|notebook|session|interpreter)
        examples:
          - Restart the kernel.

  - id: run_on_cpu
    title: Run on the CPU instead
    explanation: A slow way round the problem, which leaves its cause in place.
    rules:
      - keywords: [cpu]
        phrases:
          - (?:ended up|settled|fall\w* back|fell back|resort\w*|forc\w+)<near>cpu|<change> (?:to )?(?:the )?cpu (?:mode|instead)
        examples:
          - I ended up running it on the CPU.

  - id: expose_gpu_to_container
    title: Give the container or notebook a GPU
    explanation: Docker needs the NVIDIA Container Toolkit and `--gpus all`; a hosted notebook needs a GPU runtime.
    cause: driver
    errors: [cuda.no_device]
    rules:
      - keywords: ["--gpus", runtime, container, nvidia-docker, accelerator]
        phrases:
          - --gpus[ =]\W?(?:all|device)|--runtime[ =]nvidia|<install> (?:the )?nvidia.(?:container|docker)
          - (?:chang|set|select|switch)\w* (?:the |your )?(?:runtime type|hardware accelerator)
        examples:
          - docker run --gpus all

  - id: raise_timeout
    title: Raise the timeout
    explanation: Allow a slow collective, or a long kernel on a display GPU, more time.
    cause: resources
    errors: [nccl.timeout, cuda.launch_timeout]
    rules:
      - keywords: [timeout, tdr, watchdog]
        phrases:
          - (?:increas|rais|extend|longer|bump|larger)\w* (?:\w+ ){0,3}(?:timeout|tdr)|tdr.?delay|timeout ?= ?(?:datetime\.)?timedelta|disabl\w+ (?:the )?(?:tdr|watchdog)
        unless:
          - nccl_\w*timeout
        examples:
          - Increase the timeout.
