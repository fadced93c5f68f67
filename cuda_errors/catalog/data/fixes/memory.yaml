fixes:
  - id: reduce_batch_size
    title: Reduce the batch size
    explanation: Activation memory grows with the batch. Gradient accumulation keeps the effective batch size.
    cause: resources
    errors: [cuda.out_of_memory, cublas, cudnn]
    rules:
      - keywords: [batch, bs, max_num_seqs, max-num-seqs]
        phrases:
          - '<lower>(?: (?:the|your|my|our|its|a|of|down|both|\w+ing|train|test|val\w*|eval\w*|micro|mini|per.\w+|size of(?: the| your)?))* [\w-]*batch'
          - (?:small|tiny|tinier|low|half the) (?:mini.?)?batch
          - batch.?siz\w+<near>(?:too (?:large|big|high)|smaller|lower|reduc|decreas|halv|down to)
          - (?:chang|sets?\b|setting|tr[yi]|with|even|at|went|go|us(?:e|ing))\w* (?:\w+ ){0,2}(?:batch(?:.?size)?|bs) ?(?:of|to|=|as)? ?(?:[1248]|one|two)\b
          - batch(?:.?size)?:? (?:from \d+ (?:down )?to|\d+ ?(?:->|→)) ?\d
          - 'batch\w*(?: size)? ?(?:从 ?\d+ ?)?(?:改|调|减|降|设)'
          - (?:减小|减少|调小|降低|改小|缩小).{0,4}batch
          - <lower> (?:the )?-*max.num.seqs
        unless:
          - batch.?norm
          - batch dim
          - drop_last
          - last batch
        examples:
          - Try a smaller batch.
          - I went from a batch size of 64 to a lower one.
          - 把batch_size改成2
      - keywords: [accumul, 梯度累]
        subtype: gradient_accumulation
        phrases:
          - (?:<change>|add\w*|with|enabl\w+) (?:\w+ )?(?:gradient|grad).accumulation
          - accumulat\w+ (?:the )?gradients? (?:over|across|for)
          - 梯度累[积加]
        examples:
          - Use gradient accumulation.
      - keywords: [batch, bs]
        is_hint: true
        phrases:
          - batch(?:es|.?size)?\b|bs ?= ?\d
        unless:
          - (?:i|we) can not fit|you (?:are using|have a)|your batch.?size is|batch dim|\[batch
        examples:
          - loader = DataLoader(data, batch_size=8)

  - id: reduce_model_or_input
    title: Use a smaller model or input
    explanation: Fewer layers, a lower resolution, shorter sequences, patches or quantized weights all need less memory.
    cause: resources
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [reduc, low, decreas, shrink, shrank, shrunk, halv, short, limit, cut, cap, smaller, lighter, shallower, fewer, too l, too b, too h, size of]
        phrases:
          - (?:reduc\w+|lower\w*|decreas\w+|shrink\w*|shr[ua]nk|halv\w+|shorten\w*|limit(?:ed|ing)?|cut(?:ting)?|cap(?:ped|ping)?) (?:(?:the|your|my|our|a|down|size of|number of|max\w*|spatial|both) )*-*(?:model(?! (?:on|to))|network|layers|depth|width|tokens|frames|resolution|(?:image|input|crop|patch|hidden|volume|context|tile).(?:size|dim|res|len|window)|images|inputs?\b|seq\w*.len|sequences|max.(?:model.|seq.)?len|max.new.tokens|context)
          - (?:smaller|shorter|lighter|shallower|fewer|lower|low).(?:\w+ )?(?:models?|networks?|backbones?|layers|resolutions?|res\b|images?|inputs?|sequences?|crops?|patch(?:es)?|volumes?|context|architecture|variant|hidden|filters)
          - (?:model|network|images?|inputs?|sequences?|resolution|volume) (?:size )?(?:is|are|was|were) (?:just |simply |way |probably )?too (?:large|big|long|high)
          - chang\w+ the size of (?:the |your )?(?:layers|model|network)
        examples:
          - Use a smaller backbone.
          - Reducing the sequence length helped.
      - keywords: [模型, 分辨率, 尺寸, 长度]
        phrases:
          - (?:小一?点|更小|较小)的?模型|(?:降低|减小|缩小|调小|缩短).{0,6}(?:分辨率|尺寸|长度|模型)|(?:分辨率|尺寸|长度).{0,4}(?:改小|调小|降|减|缩)
        examples:
          - 降低输入分辨率
      - keywords: [bit, quantiz, qlora]
        subtype: quantization
        phrases:
          - load_in_[48]bit|qlora
          - (?:load\w*|<change>) (?:\w+ ){0,3}(?:[48].?bit|quantized (?:model|version|weights))
        examples:
          - Load it in 4-bit.
      - keywords: [resolution, tile, patch, resiz, downs, crop, truncat, resampl, chunk, freez]
        is_hint: true
        phrases:
          - resiz\w+|downs(?:ampl|cal)\w+|crop\w*|truncat\w+|resampl\w+|chunks|resolution|tiles?\b|patches|freez\w+ (?:\w+ ){0,2}layers
        examples:
          - I cropped the scan.

  - id: mixed_precision
    title: Use mixed or half precision
    explanation: float16 or bfloat16, usually through `torch.autocast`, about halves activation memory.
    cause: resources
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [precision, amp, fp16, bf16, float16, autocast, 精度]
        phrases:
          - (?:<change>|enabl\w+|turn\w* on|add\w*|train\w* (?:in|with)|run\w* (?:in|with)|load\w* (?:\w+ ){1,2}in|wrap\w* <few>in) (?:(?:to|the|on|automatic|native|torch\S*) )*(?:(?:mixed|half|16.bit).precision|amp\b|fp16|bf16|b?float16|autocast)
          - (?:mixed.precision|half.precision|amp|fp16|bf16) (?:\w+ )?(?:autocast|alone|did|does|help|fix|solv|sav|halv|reduc|will|would|should|made|brought)
          - (?:<change>|enabl\w+|turn\w* on)<near>(?:and|or|plus|with) (?:mixed.precision|amp\b|fp16|bf16)
          - (?:开启?|使用|用|打开).{0,2}(?:混合精度|半精度|fp16|amp)
        unless:
          - not support
          - caused
          - disabl
          - turn\w* off
          - without
        examples:
          - Switch to mixed precision.
      - keywords: [autocast, half, fp16, bf16, float16, precision, amp]
        is_hint: true
        phrases:
          - autocast|\.half\(\)|fp16|bf16|b?float16|mixed.precision|amp\b
        examples:
          - 'with torch.autocast("cuda"):'

  - id: gradient_checkpointing
    title: Turn on gradient checkpointing
    explanation: 'Activations are recomputed in the backward pass instead of kept: less memory for more time.'
    cause: resources
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [checkpoint, 检查点]
        phrases:
          - (?:gradient|activation|grad).checkpoint\w*|utils\.checkpoint|checkpoint_sequential|梯度检查点
          - checkpoint\w* (?:the |your |each |every )?(?:\w+ )?(?:activations|blocks?|layers)
        unless:
          - disabl
          - turn\w* off
          - checkpointing ?= ?false
        examples:
          - model.gradient_checkpointing_enable()
      - keywords: [checkpointing, recomput]
        is_hint: true
        phrases:
          - checkpointing|recomput\w+
        examples:
          - Checkpointing was enough.

  - id: no_grad_inference
    title: Run inference under torch.no_grad()
    explanation: Without it, evaluation keeps every activation for a backward pass that never comes.
    cause: user_code
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [no_grad, no grad, nograd, inference_mode, inference mode, volatile, set_grad_enabled, gradient]
        phrases:
          - (?:<change>|wrap\w*|add\w*|put\w*|run\w*|under|inside|within|forg[oe]t\w*|missing|decorat\w+|evaluat\w+|need\w*|加上?|用)<near>(?:no[_ ]?grad|inference.mode|volatile ?= ?true|set_grad_enabled\(false)
          - (?:no_grad|inference_mode)\S* (?:around|block|context|did|fix|solv|help|was|to|for|during|in)
          - (?:disabl\w+|turn\w* off) (?:the )?gradient\w* (?:\w+ )?(?:during|for|in|at|when) (?:the )?(?:eval|valid|infer|test)
        unless:
          - remov\w+
          - get rid
          - outside
          - out of the
        examples:
          - Wrap the validation loop in torch.no_grad().
      - keywords: [no_grad, inference_mode, volatile]
        is_hint: true
        phrases:
          - no_grad|inference_mode|volatile ?= ?true
        examples:
          - 'with torch.no_grad():'

  - id: detach_or_free_tensors
    title: Detach or delete tensors that you keep
    explanation: A stored loss or output holds its whole graph. Keep `.item()` or `.detach()`, and `del` what is done with.
    cause: user_code
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [item, detach, "float("]
        phrases:
          - (?:us(?:e|ed|ing)|with|to|add(?:ed|ing)?) (?:\w+ )?\w*loss\w*\.(?:item|detach)\(\)
          - (?:append|stor|accumulat|logg?|sav|keep|sum)\w*<near>(?:\.item\(\)|\.detach\(\))(?!\))
          - detach\w* (?:the |your |it |them )?(?:loss|outputs?|predictions?)\w* (?:before|when)
        examples:
          - Append loss.item() instead.
      - keywords: [del, gc., free, releas, garbage, 释放]
        subtype: delete
        phrases:
          - gc\.collect|garbage.collect\w* (?:manually|after)
          - (?:del|delet(?:e|ed|ing)|free(?:d|ing)?|releas(?:e|ed|ing)) (?:(?:the|all|any|your|unused|intermediate|old|those|these|some|of|large|unneeded) )*(?:tensors?|variables?|outputs?|loss|references?|activations|logits)\b
          - 释放.{0,4}(?:变量|张量)
        examples:
          - Delete the unused tensors and call gc.collect().
      - keywords: [item, detach, del, graph, ".cpu()", "float("]
        is_hint: true
        phrases:
          - \.item\(\)|detach|del \w|\.cpu\(\)|float\(loss|(?:whole|entire|every|each|computation\w*) graph
        examples:
          - total += loss.item()

  - id: empty_cache
    title: Call torch.cuda.empty_cache()
    explanation: Returns cached blocks to the driver. It does not free tensors that are still referenced.
    cause: resources
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [cache, 缓存]
        phrases:
          - empty[_ ]?cache
          - (?:empt(?:y|ied|ying)|clear(?:ed|ing)?|flush\w*|free\w*) (?:out )?(?:the )?(?:cuda|gpu|torch|pytorch|allocator)(?:'s)? (?:memory )?cache
          - empt(?:y|ied|ying) (?:the )?cache|清[空理除].{0,3}缓存
        examples:
          - torch.cuda.empty_cache()
      - keywords: [cache]
        is_hint: true
        phrases:
          - clear\w* (?:the )?cache
        examples:
          - Clearing the cache did it.

  - id: allocator_config
    title: Tune the memory allocator
    explanation: Settings such as `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` reduce fragmentation or cap what is reserved.
    cause: resources
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [alloc_conf, max_split, expandable, garbage_collection_threshold, allocator, memory_caching]
        phrases:
          - pytorch_(?:cuda_)?alloc_conf|max_split_size|expandable.segments|garbage_collection_threshold|tf_gpu_allocator|pytorch_no_cuda_memory_caching|allocator (?:setting|config|option|flag)
        examples:
          - export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True
      - keywords: [fraction, growth, utilization, preallocate]
        subtype: memory_limit
        phrases:
          - memory_fraction|mem.fraction|allow_growth|memory.growth|xla_python_client_preallocate
          - (?:<lower>|<change>|increas\w+|rais\w+) (?:the )?-*gpu.memory.utilization
        examples:
          - Lower gpu_memory_utilization to 0.8.
      - keywords: [split, segments, allocator, fragment]
        is_hint: true
        phrases:
          - split.size|segments|allocator|fragmentation
        examples:
          - It was fragmentation.

  - id: kill_other_process
    title: Stop other processes that use the GPU
    explanation: '`nvidia-smi` lists them. A dead run or an open notebook often still holds memory.'
    cause: resources
    errors: [cuda.out_of_memory, cuda.device_busy, cublas, cudnn]
    rules:
      - keywords: [kill, process, notebook, kernel, session, job, program, application, apps, 进程, fuser]
        phrases:
          - (?:kill(?:ed|ing)?|terminat(?:e|ed|ing)|stop(?:ped|ping)?|clos(?:e|ed|ing)|shut(?:ting)? down|quit(?:ting)?|end(?:ed|ing)?) (?:(?:the|a|an|some|all|any|those|these|that|my|your|of|off) )*(?:other|old|stale|zombie|leftover|orphan\w*|previous|dead|stray|hung|idle|background|running|lingering|remaining|offending) (?:\w+ )?(?:process|notebook|job|program|app|kernel|session|run)
          - kill(?:ing)? (?:-9|<?pid|\d{3,}|it\b|them\b|(?:the|that|those|these|all|any) (?:\w+ )?(?:process|pid|job))
          - killed (?:it|them|(?:the|that|those|these|all) (?:\w+ )?(?:process|pid|job))
          - pkill|killall|xargs kill|taskkill
          - (?:another|other|zombie|stale|leftover|orphan\w*|old|stray|forgotten|dead|previous|crashed|else's|colleague's) (?:\w+ )?(?:process|job|notebook|program|kernel|session|run)\w* (?:\w+ ){0,2}(?:holding|hogging|occupying|eating|held|sitting on)
          - (?:杀|kill|结束|关)[掉死闭了]?.{0,8}进程|进程.{0,4}(?:杀|kill|结束)
        unless:
          - (?:os|kernel|system|killer|windows|linux) (?:\w+ )?kill
        examples:
          - Kill the stale process that nvidia-smi lists.
      - keywords: [kill, process]
        is_hint: true
        phrases:
          - kill(?:ed|ing)?\b|(?:another|other) process
        examples:
          - Some other process had the card.

  - id: spread_over_gpus
    title: Spread the model over GPUs, or offload it
    explanation: FSDP, ZeRO, tensor parallelism or CPU offloading keep only part of the model on each GPU.
    cause: resources
    errors: [cuda.out_of_memory]
    rules:
      - keywords: [fsdp, zero, parallel, offload, device_map, shard]
        phrases:
          - (?:<change>|enabl\w+|increas\w+|add\w*) (?:to )?-*(?:fsdp|(?:deepspeed )?zero.(?:stage.)?[23]|(?:tensor|model|pipeline).parallel|(?:cpu.)?offload|device_map)
          - (?:shard|offload)\w* (?:the )?(?:model|weights|optimizer)
        examples:
          - Shard the model with FSDP.

  - id: add_host_memory
    title: Add RAM or swap
    explanation: 'The host, not the GPU, ran short: add memory or enlarge the swap or paging file.'
    cause: resources
    errors: [dataloader]
    rules:
      - keywords: [swap, virtual memory, pag, ram, 虚拟内存]
        phrases:
          - (?:increas|add|enlarg|rais|more|bigger|larger|extend|configur)\w* (?:(?:the|your|my|some|more|size|of|amount|system|\d+ ?gb) )*(?:swap\b|virtual memory|pag(?:e|ing).?file|ram\b)
          - 虚拟内存
        examples:
          - Increase the paging file.
