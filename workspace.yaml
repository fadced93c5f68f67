load_from:
  - python_module:
      module_name: cuda_errors.definitions
      location_name: cuda-errors
