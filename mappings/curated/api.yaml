# Names that the harvested headers do not show, and caveats that no rule can derive.
format: 1
names:
  - library: cub
    header: hipcub/hipcub.hpp
    each:
      - {cuda: cub, hip: hipcub, kind: namespace}
      - kind: macro
        each:
          - {cuda: CUB_NAMESPACE_BEGIN, hip: BEGIN_HIPCUB_NAMESPACE}
          - {cuda: CUB_NAMESPACE_END, hip: END_HIPCUB_NAMESPACE}
          - {cuda: CUB_RUNTIME_FUNCTION, hip: HIPCUB_RUNTIME_FUNCTION}
          - {cuda: CubDebug, hip: HipcubDebug}
          - {cuda: __CUB_ALIGN_BYTES, hip: __HIPCUB_ALIGN_BYTES}
          - {cuda: _CubLog, hip: _HipcubLog}
          - {note: use std::min or std::max, each: [CUB_MIN, CUB_MAX]}
          - {cuda: CUB_PTX_ARCH, note: hipCUB's HIPCUB_ARCH is always 1; test __HIP_DEVICE_COMPILE__ instead}

  - match:
      - cudaDevAttrMax*{Layered,Linear,Gather,Mipmapped}{Height,Pitch}
      - cudaDevAttrMaxSurface?D{Height,Depth}
      - cudaDevAttrMaxTexture3D{Height,Depth}Alt
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_*_{LAYERED,LINEAR,GATHER,MIPMAPPED,ARRAY}_{HEIGHT,PITCH}
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE?D_{HEIGHT,DEPTH}
      - CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_{HEIGHT,DEPTH}_ALTERNATE
    fidelity: manual
    note: HIP has one attribute for all dimensions; read this one from hipDeviceProp_t

  # Built into nvcc, so no header declares them.
  - library: device
    each:
      - note: Clang treats every lambda alike; drop the test
        each: [__nv_is_extended_device_lambda_closure_type, __nv_is_extended_host_device_lambda_closure_type,
               __nv_is_extended_device_lambda_with_preserved_return_type]

  # Releases that HIPIFY's tables give for types as old as the oldest harvested headers.
  - {match: ["__nv_bfloat16{,2}{,_raw}", "nv_bfloat16{,2}"], cuda_added: "11.0"}
  - {match: ["__nv_fp8*{e4m3,e5m2,_t}", "__nv_cvt_*fp8*", __nv_saturation_t], cuda_added: "11.8"}

  # Gone before CUDA 11.8, or seen only by CUDA's own build.
  - header: hip/hip_runtime.h
    each:
      - library: runtime
        each:
          - {cuda: cudaConfigureCall, hip: hipConfigureCall}
          - {cuda: cudaLaunch, hip: hipLaunchByPtr}
          - {cuda: cudaSetupArgument, hip: hipSetupArgument}
      - library: driver
        kind: constant
        each:
          - {cuda: CU_COMPUTEMODE_EXCLUSIVE, hip: hipComputeModeExclusive}
          - {cuda: CU_DEVICE_P2P_ATTRIBUTE_ARRAY_ACCESS_ACCESS_SUPPORTED, hip: hipDevP2PAttrHipArrayAccessSupported}
          - {cuda: CU_GRAPH_NODE_TYPE_COUNT, hip: hipGraphNodeTypeCount}
      - library: driver
        kind: type
        each:
          - {hip: HIP_ARRAY_DESCRIPTOR, each: [CUDA_ARRAY_DESCRIPTOR_v1, CUDA_ARRAY_DESCRIPTOR_v1_st]}
          - {hip: hip_Memcpy2D, each: [CUDA_MEMCPY2D_v1, CUDA_MEMCPY2D_v1_st]}
          - {hip: HIP_MEMCPY3D, each: [CUDA_MEMCPY3D_v1, CUDA_MEMCPY3D_v1_st]}
          - {cuda: CUdeviceptr_v1, hip: hipDeviceptr_t}
          - {hip: hipLaunchAttributeID, each: [CUkernelNodeAttrID_enum, CUstreamAttrID_enum]}
          - {hip: hipLaunchAttributeValue, each: [CUkernelNodeAttrValue_union, CUstreamAttrValue_union]}
      - {cuda: cuTexRefSetAddress2D_v2, hip: hipTexRefSetAddress2D, library: driver}
  - {cuda: cublasLtMatrixLayoutStruct, hip: hipblasLtMatrixLayoutOpaque_t, kind: type, library: cublaslt,
     header: hipblaslt/hipblaslt.h}
  - library: cusparse
    header: hipsparse/hipsparse.h
    each:
      - {cuda: CUSPARSE_HYB_PARTITION_AUTO, hip: HIPSPARSE_HYB_PARTITION_AUTO, kind: constant}
      - {cuda: CUSPARSE_HYB_PARTITION_MAX, hip: HIPSPARSE_HYB_PARTITION_MAX, kind: constant}
      - {cuda: CUSPARSE_HYB_PARTITION_USER, hip: HIPSPARSE_HYB_PARTITION_USER, kind: constant}
      - {cuda: cusparseHybMat_t, hip: hipsparseHybMat_t, kind: type}
      - {cuda: cusparseHybPartition_t, hip: hipsparseHybPartition_t, kind: type}
      - {cuda: cusparseCcsr2csc, hip: hipsparseCcsr2csc}
      - {cuda: cusparseCcsr2hyb, hip: hipsparseCcsr2hyb}
      - {cuda: cusparseCcsrgeam, hip: hipsparseCcsrgeam}
      - {cuda: cusparseCcsrgemm, hip: hipsparseCcsrgemm}
      - {cuda: cusparseCcsrmm, hip: hipsparseCcsrmm}
      - {cuda: cusparseCcsrmm2, hip: hipsparseCcsrmm2}
      - {cuda: cusparseCcsrmv, hip: hipsparseCcsrmv}
      - {cuda: cusparseCdotci, hip: hipsparseCdotci}
      - {cuda: cusparseCdoti, hip: hipsparseCdoti}
      - {cuda: cusparseChyb2csr, hip: hipsparseChyb2csr}
      - {cuda: cusparseChybmv, hip: hipsparseChybmv}
      - {cuda: cusparseCreateHybMat, hip: hipsparseCreateHybMat}
      - {cuda: cusparseDcsr2csc, hip: hipsparseDcsr2csc}
      - {cuda: cusparseDcsr2hyb, hip: hipsparseDcsr2hyb}
      - {cuda: cusparseDcsrgeam, hip: hipsparseDcsrgeam}
      - {cuda: cusparseDcsrgemm, hip: hipsparseDcsrgemm}
      - {cuda: cusparseDcsrmm, hip: hipsparseDcsrmm}
      - {cuda: cusparseDcsrmm2, hip: hipsparseDcsrmm2}
      - {cuda: cusparseDcsrmv, hip: hipsparseDcsrmv}
      - {cuda: cusparseDdoti, hip: hipsparseDdoti}
      - {cuda: cusparseDestroyHybMat, hip: hipsparseDestroyHybMat}
      - {cuda: cusparseDhyb2csr, hip: hipsparseDhyb2csr}
      - {cuda: cusparseDhybmv, hip: hipsparseDhybmv}
      - {cuda: cusparseScsr2csc, hip: hipsparseScsr2csc}
      - {cuda: cusparseScsr2hyb, hip: hipsparseScsr2hyb}
      - {cuda: cusparseScsrgeam, hip: hipsparseScsrgeam}
      - {cuda: cusparseScsrgemm, hip: hipsparseScsrgemm}
      - {cuda: cusparseScsrmm, hip: hipsparseScsrmm}
      - {cuda: cusparseScsrmm2, hip: hipsparseScsrmm2}
      - {cuda: cusparseScsrmv, hip: hipsparseScsrmv}
      - {cuda: cusparseSdoti, hip: hipsparseSdoti}
      - {cuda: cusparseShyb2csr, hip: hipsparseShyb2csr}
      - {cuda: cusparseShybmv, hip: hipsparseShybmv}
      - {cuda: cusparseXcsrgeamNnz, hip: hipsparseXcsrgeamNnz}
      - {cuda: cusparseXcsrgemmNnz, hip: hipsparseXcsrgemmNnz}
      - {cuda: cusparseZcsr2csc, hip: hipsparseZcsr2csc}
      - {cuda: cusparseZcsr2hyb, hip: hipsparseZcsr2hyb}
      - {cuda: cusparseZcsrgeam, hip: hipsparseZcsrgeam}
      - {cuda: cusparseZcsrgemm, hip: hipsparseZcsrgemm}
      - {cuda: cusparseZcsrmm, hip: hipsparseZcsrmm}
      - {cuda: cusparseZcsrmm2, hip: hipsparseZcsrmm2}
      - {cuda: cusparseZcsrmv, hip: hipsparseZcsrmv}
      - {cuda: cusparseZdotci, hip: hipsparseZdotci}
      - {cuda: cusparseZdoti, hip: hipsparseZdoti}
      - {cuda: cusparseZhyb2csr, hip: hipsparseZhyb2csr}
      - {cuda: cusparseZhybmv, hip: hipsparseZhybmv}
