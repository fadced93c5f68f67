# What programs print around an error.
patterns:
  - id: log_noise  # is blanked before anything is read
    regexes:
      '\[(?:[0-9;]{1,16}m|(?:rank|default) ?[0-9]{1,5}\]:|[0-9]{1,4},[0-9]{1,4}\]<std(?:err|out)>:)': "[rank0]:"
      '\([A-Za-z][\w .-]{0,43}+(?<=pid)=[0-9]{1,8}(?:, ip=[0-9.]{7,15})?\)': (RayWorker pid=71)
      'ERROR [0-9]{2}-[0-9]{2} [0-9:.]{8,15} \[?[\w./]{1,60}:[0-9]{1,5}\]': ERROR 02-21 08:05:44 engine.py:68]
      # Before a line: the marks of quoted mail, Compose, Docker builds, Slurm, pytest and system logs.
      ? "\\n(?:(?:> ?){1,4}|[\\w.-]{3,44}+(?= ++\\|)(?:(?<=[-_]\\d)|(?<=[-_]\\d\\d)|(?<=[-_]\\d{3})) {1,20}\\| \
        |#[0-9]{1,3} [0-9.]{3,9} |[0-9]{1,3}: |E {3}|[0-9]{4}-[0-9-]{5}[T ][0-9:.,]{8,18}Z? \
        |[A-Z][a-z]{2} [ 0-9]{2} [0-9:]{8} \\S{1,60} \\S{1,60}: )"
      : "\nweb-1  | "
  - id: warning  # sees the line before the error
    regexes: {'Warning\b|\bWARN(?:ING)?\b|\bwarning:': "UserWarning: ", '(?:^|[ \[])W\d{0,4} ': "[W0412 10:02:03"}
  - id: traceback_frame  # the groups are the path and the function
    regexes:
      'File ["“''‘]?([^"”''’\n]{1,300}?)["”''’]?(?:,\s+line \d+|:\d+)(?:,\s+in ([\w<>.]+))?':
        File "a.py", line 3, in f
      '(?m:^(\S{1,300}\.py|<ipython-input-[\w-]+>|Cell In ?\[\d+\], line \d+)(?: in ([\w<>.]+)|(?<=\d)$))':
        a.py in f(x)
  - id: frame_package  # sees a frame's path; the group is the package
    regexes:
      '^.*(?:site|dist)-packages[/\\]+(?:[^/\\]+\.egg[/\\]+)?(\w+)': /env/site-packages/timm/layers.py
      '[/\\](torch|torchvision|transformers|vllm|sglang|triton|deepspeed|tensorflow|jax)[/\\]': /src/vllm/engine.py
  - id: standard_library  # likewise
    regexes:
      '[/\\]lib[/\\]python[\d.]+[/\\]': /usr/lib/python3.10/runpy.py
      '[/\\][Ll]ib[/\\]\w+(?:[/\\]\w+)?\.py': C:\Python311\Lib\runpy.py
      '^<frozen ': <frozen importlib._bootstrap>
  # The rest see folded text, which is in lower case.
  - id: code_number  # what follows words such as "CUDA error"; not a date, a version, a count or a size
    regexes:
      ? "(?: \\((?:pci:)?[0-9a-f:.]{5,16}\\))?(?:[ :=(\\[#]|errors?|code|status|number|no\\.){1,8}([0-9]{1,4})\
        (?![0-9a-z/-]|[.:][0-9]| times| [gm]i?b)"
      : " (pci:0000:01:00): 79"
    counter_examples: [" 3 times", " 11.8"]
  # A code's short text, such as "invalid argument", is CUDA's when its sentence shows all of the next three.
  - id: introduces
    regexes: {'(?:error|fail(?:ed|ure)|returned|code|with|[0-9:(\]=-]) ?@': "failed: @"}
  - id: cuda_call
    regexes: {'cuda|\bhip|\bcu(?:mem|launch|module|ctx|stream|init|device|event|func)|gpuassert|triton': cumemalloc}
  - id: reports
    regexes: {'err|fail|returned|assert': returned}
  - id: architecture  # the groups are its digits
    regexes:
      '(?<![a-z0-9])(?:sm|compute)_([0-9]{2,3})[af]?(?![0-9])': compute_90a
      '(?:(?:cuda|compute) capability (?:of |is )?\(?|cuda arch \()([0-9]{1,2})[.,] ?([0-9])': cuda capability 3.0
  # Which figure of an out-of-memory message the size at `@` is.
  - id: requested_bytes
    regexes: {'(?:to allocate|allocating|requested ?:|of size) (?:more than )?@': tried to allocate @}
  - id: capacity_bytes
    regexes: {'@ total capacity': "@ total capacity", '(?:total capaci?ty of|device limit ?:) @': a total capacity of @}
  - id: free_bytes
    regexes: {'@ (?:is )?free': of which @ is free, 'free \(according to cuda\) ?: @': "free (according to cuda): @"}
  - id: allocated_bytes
    regexes:
      '@ (?:already allocated|is allocated by pytorch)': "@ already allocated"
      '(?:currently allocated|so far) ?: @': "currently allocated : @"
  - id: reserved_bytes
    regexes: {'@ reserved in total': "@ reserved in total by pytorch"}
  - id: spare_bytes
    regexes: {'@ (?:is reserved by pytorch but unallocated|cached)': "@ cached"}
