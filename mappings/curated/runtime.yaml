# Runtime calls that HIP lacks, or takes with other arguments. See docs/libraries.md.
format: 1
names:
  - library: runtime
    header: hip/hip_runtime.h
    hip_added: ""
    support: runtime.h
    each:
      - {cuda: cudaFuncSetAttribute, hip: hipFuncSetAttribute}
      - {cuda: cudaFuncGetAttributes, hip: hipFuncGetAttributes}
      - {cuda: cudaFuncSetCacheConfig, hip: hipFuncSetCacheConfig}
      - {cuda: cudaFuncSetSharedMemConfig, hip: hipFuncSetSharedMemConfig}
      - {cuda: cudaLaunchKernel, hip: hipLaunchKernel}
      - {cuda: cudaLaunchCooperativeKernel, hip: hipLaunchCooperativeKernel}
      - {cuda: cudaHostGetDevicePointer, hip: hipHostGetDevicePointer}
      - {cuda: cudaGraphInstantiate, hip: hipGraphInstantiate}
      - {cuda: cudaStreamGetCaptureInfo, hip: hipStreamGetCaptureInfo}
      - {cuda: cudaEventCreate, hip: hipEventCreate}
      - {cuda: cudaGraphInstantiateWithFlags, hip: hipGraphInstantiateWithFlags}
      - {cuda: cudaMalloc3DArray, hip: hipMalloc3DArray}
      - {cuda: cudaMemcpyToSymbolAsync, hip: hipMemcpyToSymbolAsync}
      - {cuda: cudaMemcpyFromSymbolAsync, hip: hipMemcpyFromSymbolAsync}
      - {cuda: cudaMemPrefetchAsync, hip: hipMemPrefetchAsync}
      - {cuda: CUDART_CB, hip: =, kind: macro}
      - {cuda: CUDAAPI, hip: =, kind: macro, library: driver}
      - {cuda: CUDA_CB, hip: =, kind: macro, library: driver}
      - {cuda: cudaLaunchKernelEx, hip: "hipify_half::launch_kernel_ex"}
      - {cuda: cudaLaunchKernelExC, hip: "hipify_half::launch_kernel_ex_c"}
      - {cuda: cudaGridDependencySynchronize, hip: "hipify_half::grid_dependency_synchronize"}
      - {cuda: cudaTriggerProgrammaticLaunchCompletion, hip: "hipify_half::trigger_launch_completion"}
      - kind: type
        each:
          - {cuda: cuuint32_t, hip: =, library: driver}
          - {cuda: cuuint64_t, hip: =, library: driver}
          - {cuda: cudaLaunchConfig_t, hip: "hipify_half::launch_config"}
          - {cuda: cudaLaunchAttribute, hip: "hipify_half::launch_attribute"}
          - {cuda: cudaGraphExecUpdateResultInfo, hip: "hipify_half::graph_update_result"}
          - {cuda: cudaSharedCarveout, hip: "hipify_half::shared_carveout"}
      - kind: constant
        each:
          - {cuda: cudaLaunchAttributeCooperative, hip: "hipify_half::launch_attribute_cooperative"}
          - {cuda: cudaLaunchAttributeProgrammaticStreamSerialization, hip: "hipify_half::launch_attribute_early_start"}
          - {cuda: cudaSharedmemCarveoutDefault, hip: "hipify_half::carveout_default"}
          - {cuda: cudaSharedmemCarveoutMaxL1, hip: "hipify_half::carveout_max_l1"}
          - {cuda: cudaSharedmemCarveoutMaxShared, hip: "hipify_half::carveout_max_shared"}
      - fidelity: emulated
        note: this no longer limits what a profiler records; mark the region with a ROCTX range
        each:
          - {cuda: cudaProfilerStart, hip: "hipify_half::profiler_start"}
          - {cuda: cudaProfilerStop, hip: "hipify_half::profiler_stop"}

  - library: runtime
    header: hip/hip_runtime.h
    each:
      - {cuda: cudaMallocHost, hip: hipHostMalloc}
      - {cuda: cudaDeviceBlockingSync, hip: hipDeviceScheduleBlockingSync, kind: constant}
      - cuda: cudaFuncAttributeMaxDynamicSharedMemorySize
        hip: hipFuncAttributeMaxDynamicSharedMemorySize
        kind: constant
        fidelity: emulated
        note: a block has at most 64 KiB of shared memory on AMD GPUs before gfx950, whatever this asks for
