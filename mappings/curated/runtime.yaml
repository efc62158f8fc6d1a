# Runtime calls that HIP lacks, or takes with other arguments. See docs/libraries.md.
format: 1
names:
  - library: runtime
    header: hip/hip_runtime.h
    hip_added: ""
    support: runtime.h
    each:
      - {cuda: cudaFuncSetAttribute, hip: hipFuncSetAttribute}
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
      - {cuda: cudaMemPrefetchAsync, hip: hipMemPrefetchAsync}
      - {cuda: cudaMemAdvise, hip: hipMemAdvise}
      - {cuda: cudaMemcpy2DArrayToArray, hip: hipMemcpy2DArrayToArray}
      - {cuda: cudaSignalExternalSemaphoresAsync, hip: hipSignalExternalSemaphoresAsync}
      - {cuda: cudaWaitExternalSemaphoresAsync, hip: hipWaitExternalSemaphoresAsync}
      - {cuda: cudaGraphExecMemcpyNodeSetParams, hip: hipGraphExecMemcpyNodeSetParams}
      - {cuda: cudaUserObjectCreate, hip: hipUserObjectCreate}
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
          - {cuda: cuProfilerStart, hip: "hipify_half::profiler_start", library: driver}
          - {cuda: cuProfilerStop, hip: "hipify_half::profiler_stop", library: driver}

  - library: runtime
    header: hip/hip_runtime.h
    each:
      - {cuda: cudaMallocHost, hip: hipHostMalloc}
      - {cuda: cudaDeviceBlockingSync, hip: hipDeviceScheduleBlockingSync, kind: constant}

  - support: capability.h
    each:
      - {cuda: cudaFuncGetAttributes, hip: hipify_half_kernel_attributes}
      - {cuda: cuFuncGetAttribute, hip: hipify_half_kernel_attribute}

  - fidelity: emulated
    note: a kernel whose assert fails ends the process on AMD GPUs, so no call returns this
    each: [cudaErrorAssert, CUDA_ERROR_ASSERT]

  - support: queries.h
    hip_added: ""
    each:
      - {cuda: cudaRuntimeGetVersion, hip: "hipify_half::runtime_get_version"}
      - {hip: "hipify_half::runtime_version", each: [cublasGetCudartVersion, cublasLtGetCudartVersion]}
      - {hip: "hipify_half::driver_get_version", each: [cudaDriverGetVersion, cuDriverGetVersion]}
      - {hip: "hipify_half::set_limit", each: [cudaDeviceSetLimit, cudaThreadSetLimit, cuCtxSetLimit]}
      - {hip: "hipify_half::get_limit", each: [cudaDeviceGetLimit, cudaThreadGetLimit, cuCtxGetLimit]}

  - support: driver_api.h
    header: hip/hip_runtime.h
    each:
      - {match: ["cuMemcpyHtoD{,Async}{,_v2}", cuMipmappedArrayCreate, cuGraphBatchMemOpNodeSetParams]}
      - fidelity: exact
        note: ""
        each:
          - {cuda: cuMemcpy, hip: "hipify_half::memcpy_any"}
          - {cuda: cuMemcpyAsync, hip: "hipify_half::memcpy_any_async"}
          - {cuda: cuFuncSetAttribute, hip: "hipify_half::module_func_set_attribute"}

  - support: runtime.h
    match: ["cu{,da}Graph{AddDependencies,RemoveDependencies,GetEdges,NodeGetDependencies,NodeGetDependentNodes,AddNode}",
            "cu{,da}StreamUpdateCaptureDependencies"]

  # CUDA 12's names for the forms with data for each edge.
  - support: runtime.h
    header: hip/hip_runtime.h
    fidelity: exact
    note: ""
    each:
      - {hip: hipGraphAddDependencies, each: [cudaGraphAddDependencies_v2, cuGraphAddDependencies_v2]}
      - {hip: hipGraphRemoveDependencies, each: [cudaGraphRemoveDependencies_v2, cuGraphRemoveDependencies_v2]}
      - {hip: hipGraphGetEdges, each: [cudaGraphGetEdges_v2, cuGraphGetEdges_v2]}
      - {hip: hipGraphNodeGetDependencies, each: [cudaGraphNodeGetDependencies_v2, cuGraphNodeGetDependencies_v2]}
      - {hip: hipGraphNodeGetDependentNodes, each: [cudaGraphNodeGetDependentNodes_v2, cuGraphNodeGetDependentNodes_v2]}
      - {hip: hipStreamUpdateCaptureDependencies,
         each: [cudaStreamUpdateCaptureDependencies_v2, cuStreamUpdateCaptureDependencies_v2]}
      - {hip: hipGraphAddNode, hip_added: "6.4", each: [cudaGraphAddNode_v2, cuGraphAddNode_v2]}
      - {hip: hipStreamGetCaptureInfo, cuda: cudaStreamGetCaptureInfo_v3}

  - support: rtc.h
    each:
      - nvrtcCreateProgram
      - {cuda: nvrtcCompileProgram, hip: "hipify_half::compile_program"}

  - {match: ["cuStreamGetCaptureInfo{,_v2}", cuGraphExecGetFlags], fidelity: emulated,
     note: HIP writes the number to an unsigned long long; give the variable that type in place of cuuint64_t}
  - {cuda: cudaDeviceGetTexture1DLinearMaxWidth, hip_added: "7.2"}

word_lists:
  # The device-address rule.
  - {id: device-addresses, words: [CUdeviceptr, CUdeviceptr_v2]}
  # The merged-overloads rule: these are the runtime's types in CUDA already.
  - {id: types-of-both-apis, words: [CUstream, CUevent, CUgraph, CUgraphNode, CUgraphExec, CUmemoryPool, CUfunction,
                                     CUuserObject, CUkernel, CUlibrary, CUuuid, CUexternalMemory, CUexternalSemaphore]}
  # The struct-keyword rule: CUDA's names for these are tags, and HIP's are not.
  - id: typedefs-in-hip
    words: [hipGraphicsResource, hipExternalMemoryHandleType, hipExternalMemoryHandleDesc, hipExternalMemoryBufferDesc,
            hipExternalMemoryMipmappedArrayDesc, hipExternalSemaphoreHandleType, hipExternalSemaphoreHandleDesc,
            hipExternalSemaphoreSignalParams, hipExternalSemaphoreWaitParams, hipLibraryOption, hipFunctionLaunchParams,
            hiprandGenerator_st, hiprandDiscreteDistribution_st, hipify_half_opaque]
  # The last-error rule.
  - {id: last-error-readers, words: [cudaGetLastError, cudaPeekAtLastError, hipGetLastError, hipPeekAtLastError]}
  # The nvidia-module rule.
  - id: module-loaders
    words: [cuModuleLoad, cuModuleLoadData, cuModuleLoadDataEx, cuModuleLoadFatBinary, cuLinkAddData, cuLinkAddFile,
            cuLibraryLoadData, cuLibraryLoadFromFile, cudaLibraryLoadData, cudaLibraryLoadFromFile]
  - {id: nvidia-module-suffixes, words: [.cubin, .fatbin]}
  # The launch-limits rule.
  - id: shared-memory-attributes
    words: [cudaFuncAttributeMaxDynamicSharedMemorySize, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES]
