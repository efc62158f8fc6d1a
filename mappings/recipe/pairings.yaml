# How each CUDA name finds its HIP equivalent. Exceptions come before the general rules.
# src/harvest/Recipe.h explains the fields.
pairings:
  - libraries: [fp16, bf16, fp8, fp4]
    rewrites:
      - (__)?nv_half(2?)(_raw)? -> __half\2\3
      - (__)?nv_(.*) -> __hip_\2
      - __NV_(.*) -> __HIP_\1
      - CUDART_(.*) -> HIPRT_\1
      - (.*) -> \1
    hip_only: [hip_bfloat16, __hip_.*_fnuz, __HIP_E.*_FNUZ]

  - libraries: [device]
    rewrites:
      - CUDART_(.*) -> HIP_\1
      - (.*4)_16a -> \1
      - (.*) -> \1

  - libraries: [complex]
    rewrites:
      - (make_)?cu(.*) -> \1hip\2

  - libraries: [runtime]
    hip_only: [hipLaunchKernelGGL, hip(Thread|Block|Grid)(Idx|Dim)_., HIP_(KERNEL_NAME|SYMBOL|DYNAMIC_SHARED)]
    rewrites:
      # Spellings that HIP deprecates, or that older releases lack.
      - cudaMallocHost -> hipHostMalloc
      - cudaFreeHost -> hipHostFree
      - cudaHostAlloc(.+) -> hipHostMalloc\1
      - cudaErrorMemoryAllocation -> hipErrorOutOfMemory
      - cudaErrorInitializationError -> hipErrorNotInitialized
      - cudaErrorInvalidResourceHandle -> hipErrorInvalidHandle
      - cudaError(Map|Unmap)BufferObjectFailed -> hipError\1Failed
      - cudaStreamAttrID -> hipLaunchAttributeID
      - cudaStreamAttrValue -> hipLaunchAttributeValue
      - cudaStreamAttribute(.*) -> hipLaunchAttribute\1

      - cudaErrorCudartUnloading -> hipErrorDeinitialized
      - cudaErrorDeviceAlreadyInUse -> hipErrorContextAlreadyInUse
      - cudaErrorDeviceUninitialized -> hipErrorInvalidContext
      - cudaErrorECCUncorrectable -> hipErrorECCNotCorrectable
      - cudaErrorInvalidKernelImage -> hipErrorInvalidImage
      - cudaErrorInvalidPtx -> hipErrorInvalidKernelFile
      - cudaErrorNoKernelImageForDevice -> hipErrorNoBinaryForGpu
      - cudaErrorSymbolNotFound -> hipErrorNotFound

      - cudaDeviceAttr -> hipDeviceAttribute_t
      - cudaDevAttrGpuOverlap -> hipDeviceAttributeDeviceOverlap
      - cudaDevAttrGlobalMemoryBusWidth -> hipDeviceAttributeMemoryBusWidth
      - cudaDevAttrMaxSharedMemoryPerBlockOptin -> hipDeviceAttributeSharedMemPerBlockOptin
      - cudaDevAttr(.*) -> hipDeviceAttribute\1
      - cudaDevAttr(.*)(Width|Height|Depth)Alt -> hipDeviceAttribute\1Alt
      - cudaDevAttr(.*Mipmap)ped(Width|Height) -> hipDeviceAttribute\1
      - cudaDevAttr(Max.*)(Width|Height|Depth|Pitch) -> hipDeviceAttribute\1
      - cudaDevP2PAttrCuda(.*) -> hipDevP2PAttrHip\1

      - cudaDeviceBlockingSync -> hipDeviceScheduleBlockingSync
      - cudaGraphicsMapFlags(.+) -> hipGraphicsRegisterFlags\1
      - cudaPointerAttributes -> hipPointerAttribute_t
      - cudaThreadExit -> hipDeviceReset
      - cudaThread(Synchronize|.etCacheConfig|.etLimit) -> hipDevice\1
      - cudaJit(.*) -> hipJitOption\1
      - CUstream_st -> ihipStream_t
      - CUevent_st -> ihipEvent_t
      - CUgraph_st -> ihipGraph
      - CUfunc_st -> ihipModuleSymbol_t
      - CUkern_st -> ihipKernel_t
      - CUlib_st -> ihipLibrary_t
      - CUmemPoolHandle_st -> ihipMemPoolHandle_t
      - CU(graphExec|graphNode|userObject)_st -> hip\1
      - CUuuid -> hipUUID
      - CUuuid_st -> hipUUID_t
      - cudaUUID_t -> hipUUID
      - (texture|surface)Reference -> \1Reference

      - (make_)?cuda(.*) -> \1hip\2
      - cuda(.*) -> hip\1_t
      - cuda(.*)(_t|_st|_enum|_v1|V2) -> hip\1
      - CUDA_(.*) -> HIP_\1

  - libraries: [driver]
    rewrites:
      - CUDA_SUCCESS -> hipSuccess
      - CUDA_ERROR_ECC_UNCORRECTABLE -> hipErrorECCNotCorrectable
      - CUDA_ERROR_INVALID_PTX -> hipErrorInvalidKernelFile
      - CUDA_ERROR_LAUNCH_FAILED -> hipErrorLaunchFailure
      - CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE -> hipErrorSetOnActiveProcess
      # HIP_ERROR_INVALID_VALUE and its like belong to another enumeration.
      - CUDA_ERROR_INVALID_VALUE -> hipErrorInvalidValue
      - CUDA_ERROR_NOT_INITIALIZED -> hipErrorNotInitialized
      - CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES -> hipErrorLaunchOutOfResources
      - (CUresult|cudaError_enum) -> hipError_t

      - CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR(_V1)? -> hipDeviceAttributeCanUseStreamWaitValue
      - CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH -> hipDeviceAttributeMemoryBusWidth
      - CU_DEVICE_ATTRIBUTE_GPU_OVERLAP -> hipDeviceAttributeDeviceOverlap
      - CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN -> hipDeviceAttributeSharedMemPerBlockOptin
      - CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED -> hipDeviceAttributeVirtualMemoryManagementSupported
      - CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD -> hipDeviceAttributeIsMultiGpuBoard
      - CU_DEVICE_ATTRIBUTE_((REGISTERS|SHARED_MEMORY)_PER_BLOCK) -> hipDeviceAttributeMax\1
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_(.*) -> hipDeviceAttributeMax\1
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_(.*)_(WIDTH|HEIGHT|DEPTH)_ALTERNATE -> hipDeviceAttributeMax\1Alt
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_(.*_MIPMAP)PED_(WIDTH|HEIGHT) -> hipDeviceAttributeMax\1
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_(.*)_ARRAY_(WIDTH|HEIGHT) -> hipDeviceAttributeMax\1Layered
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_(.*)_(WIDTH|HEIGHT|DEPTH|PITCH) -> hipDeviceAttributeMax\1
      - CU_DEVICE_P2P_ATTRIBUTE_(ACCESS|CUDA_ARRAY)_ACCESS_SUPPORTED -> hipDevP2PAttrHipArrayAccessSupported
      - CU_DEVICE_P2P_ATTRIBUTE_(.*) -> hipDevP2PAttr\1
      - CU_DEVICE_(CPU|INVALID) -> hip\1DeviceId

      - CU_CTX_BLOCKING_SYNC -> hipDeviceScheduleBlockingSync
      - CU_CTX_SCHED_(.*) -> hipDeviceSchedule\1
      - CU_CTX_(LMEM_RESIZE_TO_MAX|MAP_HOST) -> hipDevice\1
      - CU_GET_PROC_ADDRESS_(DEFAULT|.*_STREAM) -> hipEnable\1
      - CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST -> hipGraphicsRegisterFlagsSurfaceLoadStore
      - CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER -> hipGraphKernelNodePortLaunchCompletion
      - CU_GRAPH_NODE_TYPE_EXT_SEMAS_(.*) -> hipGraphNodeTypeExtSemaphore\1
      - CU_JIT_NEW_SM3X_OPT -> hipJitOptionSm3xOpt
      - CU_JIT_TARGET_FROM_CUCONTEXT -> hipJitOptionTargetFromContext
      - CU_JIT_NUM_INPUT_TYPES -> hipJitNumLegacyInputTypes
      - CU_JIT_(.*) -> hipJitOption\1
      - CU_MEMHOSTALLOC_DEVICEMAP -> hipHostMallocMapped
      - CU_MEMHOSTALLOC_(.*) -> hipHostMalloc\1
      - CU_MEMHOSTREGISTER_DEVICEMAP -> hipHostRegisterMapped
      - CU_MEMHOSTREGISTER_(.*) -> hipHostRegister\1
      - CU_MEMPOOL_ATTR_(REUSE_.*) -> hipMemPool\1
      - CU_MEM_ALLOC_(GRANULARITY_.*) -> hipMemAllocation\1
      - CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE -> HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
      - CU_SHARED_MEM_CONFIG_(.*)_BANK_SIZE -> hipSharedMemBankSize\1
      - CU_STREAM_ATTRIBUTE_(.*) -> hipLaunchAttribute\1
      - CU_STREAM_WAIT_VALUE_GEQ -> hipStreamWaitValueGte
      - CUDA_ARRAY3D_SURFACE_LDST -> hipArraySurfaceLoadStore
      - CUDA_ARRAY3D_(CUBEMAP|LAYERED|TEXTURE_GATHER) -> hipArray\1
      - CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_(PRE|POST)_LAUNCH_SYNC -> hipCooperativeLaunchMultiDeviceNo\1Sync
      - CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED -> hipGraphInstantiateMultipleDevicesNotSupported

      # A type also goes by its tag (_st, _enum) and by versioned typedefs (_v2).
      - CUDA_EXT_SEM_(.*_PARAMS)(_v.)?(_st)? -> hipExternalSemaphore\1
      - CUDA_LAUNCH_PARAMS(_v.|_st)? -> hipFunctionLaunchParams
      - CUDA_MEMSET_NODE_PARAMS(_v.)?(_st)? -> hipMemsetParams
      - CUcontext -> hipCtx_t
      - CUctx_st -> ihipCtx_t
      - CUmod_st -> ihipModule_t
      - CUarray_st -> hipArray
      - CUdevice_P2PAttribute(_enum)? -> hipDeviceP2PAttr
      - CUgraphMem_attribute(_enum)? -> hipGraphMemAttributeType
      - CUlaunchConfig(_st)? -> HIP_LAUNCH_CONFIG\1
      - CUlinkState_st -> ihipLinkState
      - CUmem_advise(_enum)? -> hipMemoryAdvise
      - CUmemoryPool -> hipMemPool_t
      - CUmemPool_attribute(_enum)? -> hipMemPoolAttr
      - CUpointer_attribute(_enum)? -> hipPointer_attribute
      - CUsharedconfig(_enum)? -> hipSharedMemConfig
      - CUstreamAttr(ID|Value)(_v1)? -> hipLaunchAttribute\1
      - CUsurfObject(_v1)? -> hipSurfaceObject_t
      - CUtexObject(_v1)? -> hipTextureObject_t
      - CUtexref_st -> textureReference

      # Functions that have a namesake in the runtime, which takes other arguments.
      - cu(Event|Stream)Create -> hip\1CreateWithFlags
      - cuMemcpy2D(Async)?(_v2)? -> hipMemcpyParam2D\1
      - cu([A-Za-z0-9]*)(_v2)? -> hipDrv\1
      - cu((Launch|Occupancy).*) -> hipModule\1
      - cuGraphInstantiate -> hipGraphInstantiateWithFlags
      - cuStreamGetCaptureInfo -> hipStreamGetCaptureInfo_v2
      - cuFuncSet.* ->
      - cuMemcpy(3D)?Peer(Async)? ->

      # Functions that HIP has under the runtime's name alone.
      - cuCtx(.etLimit|GetStreamPriorityRange) -> hipDevice\1
      - cuDeviceGetCount -> hipGetDeviceCount
      - cuMemAlloc(Async|FromPoolAsync|Managed)?(_v2)? -> hipMalloc\1
      - cuMemFree(Async)?(_v2)? -> hipFree\1
      - cuMemFreeHost -> hipHostFree
      - cuMem(Host[A-Za-z]*)(_v2)? -> hip\1

      - cu(.*) -> hip\1
      - cu(.*)_v[0-9] -> hip\1
      - CU(DA)?_(.*) -> HIP_\2
      - CUDA_([A-Z0-9_]*)(_v.)?(_st)? -> HIP_\1
      - CU([a-zG].*_(st|enum|union)) -> hip\1
      - CU([a-zG].*)_(st|enum|union) -> hip\1
      - CU([a-zG].*)_(v.|st|enum) -> hip\1_t
      - CU([a-zG].*)_v. -> hip\1
      - CU([a-zG].*) -> hip\1_t
      - CU([a-zG].*) -> hip\1

  - libraries: [nvrtc]
    rewrites:
      # HIP has one kind of loadable code.
      - nvrtcGet(PTX|CUBIN)(Size)? -> hiprtcGetCode\2
      - (_?)nvrtc(.*) -> \1hiprtc\2
      - NVRTC_(.*) -> HIPRTC_\1

  - libraries: [cublas, cublaslt, curand, cufft, cusparse, cusolver]
    rewrites:
      - CUBLAS_GEMM_DFALT -> HIPBLAS_GEMM_DEFAULT
      - CUBLAS_OP_HERMITAN -> HIPBLAS_OP_C
      - CUBLAS_STATUS_LICENSE_ERROR -> HIPBLAS_STATUS_UNKNOWN
      - cublasDataType_t -> hipDataType
      - cublasStatus -> hipblasStatus_t
      - CUFFT_INVERSE -> HIPFFT_BACKWARD
      - CUSOLVER_STATUS_IRS_PARAMS_INVALID -> HIPSOLVER_STATUS_INVALID_VALUE
      - CUSOLVER_STATUS_IRS_(.*) -> HIPSOLVER_STATUS_\1
      - CUSPARSE_(.*)DETERMINITIC -> HIPSPARSE_\1DETERMINISTIC
      - ((gesvd|syev)jInfo_t) -> hipsolver\1
      - cuda((Lib)?XtDesc.*) -> hip\1
      - cu(.*)_v2(_64)? -> hip\1\2
      - cu(.*) -> hip\1
      - CU(.*) -> HIP\1
      - (.*) -> \1

  - libraries: [nccl]
    rewrites:
      - (.*) -> \1

  - libraries: [nvtx]
    rewrites:
      - nvtxRangeEnd -> roctxRangeStop
      - nvtx(.*) -> roctx\1
