# What host code asks of a device to choose its kernels, and hints that cannot change a result.
format: 1
names:
  - {cuda: cuDeviceComputeCapability, hip: hipify_half_compute_capability, support: capability.h}

  - header: hip/hip_runtime.h
    hip_added: ""
    support: hints.h
    fidelity: emulated
    note: AMD GPUs set no part of L2 aside, so a hint for that has no effect; results are the same
    each:
      - {hip: "hipify_half::persisting_l2_limit", each: [cudaLimitPersistingL2CacheSize, CU_LIMIT_PERSISTING_L2_CACHE_SIZE]}
      - {hip: "hipify_half::reset_persisting_l2", each: [cudaCtxResetPersistingL2Cache, cuCtxResetPersistingL2Cache]}
      - hip: "hipify_half::persisting_l2_attribute"
        each: [cudaDevAttrMaxPersistingL2CacheSize, cudaDevAttrMaxAccessPolicyWindowSize,
               CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE, CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE]
      - note: the L1 cache and shared memory of an AMD GPU cannot be configured, so this hint has no effect; results are the same
        each:
          - {cuda: cuFuncSetCacheConfig, hip: "hipify_half::module_func_set_cache_config"}
          - {cuda: cuFuncSetSharedMemConfig, hip: "hipify_half::module_func_set_bank_size"}
      - note: a stream's attributes are hints, and those that HIP lacks have no effect; results are the same
        each:
          - {hip: "hipify_half::stream_set_attribute", each: [cudaStreamSetAttribute, cuStreamSetAttribute]}
          - {hip: "hipify_half::stream_get_attribute", each: [cudaStreamGetAttribute, cuStreamGetAttribute]}

word_lists:
  - id: capability-attributes
    words: [cudaDevAttrComputeCapabilityMajor, cudaDevAttrComputeCapabilityMinor,
            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR]
