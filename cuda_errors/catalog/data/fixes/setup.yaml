# Most of these are told in too many ways for a rule, so the learned model alone finds them.
fixes:
  - id: override_gpu_target
    title: Have ROCm treat the GPU as a supported one
    explanation: '`HSA_OVERRIDE_GFX_VERSION` makes the libraries load the kernels of a near relative.'
    cause: packages
    rules:
      - keywords: [hsa_override]
        phrases: [hsa_override_gfx_version]
        examples:
          - export HSA_OVERRIDE_GFX_VERSION=10.3.0

  - id: change_system
    title: Change the kernel, the system's release or a boot parameter
    explanation: The driver builds and runs only on some kernels and releases.
    cause: driver

  - id: fix_permissions
    title: Give the account the rights that it lacks
    explanation: Join the group that owns the device, or mend the rights of a file or folder.
    rules:
      - keywords: [usermod, chmod, chown, group, admin]
        phrases:
          - usermod -a|chmod \S+ \S|chown \S+ \S|add\w*<near>(?:video|render|docker)\W? groups?|run\w* (?:\w+ )?as (?:an )?admin
        examples:
          - Add your user to the render group.

  - id: fix_network
    title: Mend the proxy, firewall or repository address
    explanation: A download or a connection could not get through.

  - id: clear_cache
    title: Delete a stale cache, build folder or settings file
    explanation: What an earlier version left behind is used in place of the new files.
    cause: packages
    rules:
      - keywords: [cache, build, extensions]
        phrases:
          - (?:delet|remov|wip|purg)\w* (?:\S+ ){0,3}(?:cache|build (?:folder|dir))|rm -rf? \S*(?:cache|build|torch_extensions)
        unless: [empty_cache]
        examples:
          - rm -rf ~/.triton/cache

  - id: fix_input
    title: Mend the input file or its path
    explanation: The data was damaged, misnamed or in another format than the program expects.
    cause: data

  - id: apply_patch
    title: Take the project's own patch
    explanation: The fault was in the project's source, and a change there mends it.
    cause: upstream_bug

  - id: change_setting
    title: Change an option or environment variable
    explanation: A setting that fits no other type; the quoted remedy names it.

  - id: other_procedure
    title: Use another feature or order of steps
    explanation: A way of working that fits no other type; the quoted remedy has the detail.
