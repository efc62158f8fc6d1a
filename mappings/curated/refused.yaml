# What ROCm declares, but refuses or ignores: always, or for arguments that CUDA takes. See docs/libraries.md.
format: 1
names:
  # HIP answers "not supported" for a context, and has the same call for a device.
  - hip_deprecated: ""
    each:
      - {cuda: cuCtxSynchronize, hip: hipDeviceSynchronize}
      - {cuda: cuCtxGetFlags, hip: hipGetDeviceFlags}
      - {cuda: cuCtxGetCacheConfig, hip: hipDeviceGetCacheConfig}
      - {cuda: cuCtxSetCacheConfig, hip: hipDeviceSetCacheConfig}
      - {cuda: cuCtxSetSharedMemConfig, hip: hipDeviceSetSharedMemConfig}
      - support: contexts.h
        fidelity: exact
        note: ""
        each:
          - {cuda: cuCtxSynchronize_v2, hip: hipify_half_synchronize_context}
          - {match: ["cuDevicePrimaryCtxSetFlags{,_v2}"], hip: hipify_half_set_primary_flags}
          # HIP's succeed, and do less than CUDA's or nothing.
          - {cuda: cuDevicePrimaryCtxGetState, hip: hipify_half_get_primary_state}
          - {match: ["cuDevicePrimaryCtxReset{,_v2}"], hip: hipify_half_reset_primary}
          - {cuda: cuCtxEnablePeerAccess, hip: hipify_half_enable_peer}
          - {cuda: cuCtxDisablePeerAccess, hip: hipify_half_disable_peer}
          - {match: ["cuCtxCreate{,_v2}"], hip: hipify_half_create_context}
          - {match: ["cuCtxPopCurrent{,_v2}"], hip: hipify_half_pop_context}

  - {cuda: cudaGetDeviceProperties, support: properties.h}
  - support: copies.h
    each:
      - match: ["cudaMemcpy{To,From}Symbol{,Async}"]
      - {match: ["cu{,da}MemcpyBatchAsync"], hip: "hipify_half::memcpy_batch_async"}
  - {match: ["cusparseSpM[MV]{,_bufferSize,_preprocess}"], support: sparse_products.h}
  # Earlier releases declare it, and refuse it.
  - {cuda: cudaSetValidDevices, hip_added: "7.2"}

  - fidelity: manual
    each:
      - {cuda: cuCtxGetApiVersion, note: HIP does not answer this; use cuDriverGetVersion}
      - {cuda: cuMemMapArrayAsync, note: HIP has no sparse arrays; allocate the whole array}
      - match: ["cu{,da}ImportExternalSemaphore"]
        note: HIP imports no semaphore on Linux; wait for the other API on the host
      - match: ["cuTexRefGetMipmap{FilterMode,LevelBias,LevelClamp}", "cuTexRef{Get,Set}BorderColor"]
        note: HIP has not implemented this for a texture reference; use a texture object
      - match:
          - cudaDevAttrMax{Surface,Texture}*{Layered,Gather}Width
          - cudaDevAttrMaxSurface{2D,3D,Cubemap}Width
          - cudaDevAttrMaxTexture{2DLinearWidth,2DMipmappedWidth,3DWidthAlt}
          - cudaDevAttr{SingleToDoublePrecisionPerfRatio,TccDriver}
          - CU_DEVICE_ATTRIBUTE_MAXIMUM_*_{LAYERED,GATHER,ARRAY}_WIDTH
          - CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE{2D,3D,CUBEMAP}_WIDTH
          - CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE{2D_LINEAR_WIDTH,2D_MIPMAPPED_WIDTH,3D_WIDTH_ALTERNATE}
          - CU_DEVICE_ATTRIBUTE_{SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO,TCC_DRIVER}
        note: HIP refuses this attribute; read it from hipDeviceProp_t
      - cuda: CU_POINTER_ATTRIBUTE_CONTEXT
        note: HIP refuses this attribute; ask for CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, and take that device's primary context
      - {cuda: CU_POINTER_ATTRIBUTE_P2P_TOKENS, note: HIP refuses this attribute; export the memory as a dma-buf}
      - match: ["CU_STREAM_MEM_OP_{BARRIER,FLUSH_REMOTE_WRITES}"]
        note: HIP's batches only wait for values and write them; end the batch here

      - match: ["CUBLASLT_MATMUL_MATRIX_SCALE_{VEC16_UE4M3,VEC128_32F,BLK128x128_32F}"]
        note: hipBLASLt has not implemented these scales; apply them yourself, and multiply in bf16
      - match: ["CUBLASLT_EPILOGUE_RELU_AUX{,_BIAS}"]
        note: hipBLASLt saves each value before the ReLU, where cuBLASLt saves one bit; enlarge the buffer, and change its readers

      - {cuda: CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED, note: hipFFT refuses this format; use CUFFT_XT_FORMAT_INPLACE}

      - {cuda: cusolverDnSetAdvOptions, note: hipSOLVER always refuses this; drop the call}
      - match: ["cusolverRfSet{Algs,MatrixFormat,NumericProperties,ResetValuesFastMode}"]
        note: hipSOLVER always refuses this; it takes CSR with L's unit diagonal stored, and boosts no pivot. If that suits, drop the call
      - {match: ["cusolverRfBatch{Analyze,Refactor,ResetValues,SetupHost,Solve,ZeroPivot}"],
         note: hipSOLVER always refuses this; refactor the matrices one by one}

      - match: ["ncclFloat8e{4m3,5m2}"]
        note: >-
          on gfx942, RCCL reduces these bytes as the FNUZ formats, and the port keeps CUDA's; reduce in bf16, and move fp8 as
          ncclUint8

  - fidelity: emulated
    each:
      - match: ["CU_POINTER_ATTRIBUTE_{IS_LEGACY_CUDA_IPC_CAPABLE,ALLOWED_HANDLE_TYPES,IS_GPU_DIRECT_RDMA_CAPABLE,MEMPOOL_HANDLE}"]
        note: HIP 6 answers "not supported" for this attribute, and later releases may
      - cuda: CUBLASLT_POINTER_MODE_DEVICE
        note: hipBLASLt reads beta on the host, so such a product waits for its stream, and cannot be captured into a graph
      - {cuda: cublasLtMatrixLayoutGetAttribute, note: hipBLASLt may answer only for the count and the stride of a batch}
