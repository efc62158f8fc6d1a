# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: cufft
    cuda:
      - {since: 11.8, callable: host_device, header: cufft.h}
    each:
      - CUFFT_ALLOC_FAILED
      - CUFFT_C2C
      - CUFFT_C2R
      - CUFFT_COMPATIBILITY_DEFAULT
      - CUFFT_COMPATIBILITY_FFTW_PADDING
      - CUFFT_D2Z
      - CUFFT_EXEC_FAILED
      - CUFFT_INTERNAL_ERROR
      - CUFFT_INVALID_DEVICE
      - CUFFT_INVALID_PLAN
      - CUFFT_INVALID_SIZE
      - CUFFT_INVALID_TYPE
      - CUFFT_INVALID_VALUE
      - CUFFT_NOT_IMPLEMENTED
      - CUFFT_NOT_SUPPORTED
      - CUFFT_NO_WORKSPACE
      - CUFFT_R2C
      - CUFFT_SETUP_FAILED
      - CUFFT_SUCCESS
      - CUFFT_UNALIGNED_DATA
      - CUFFT_Z2D
      - CUFFT_Z2Z
  - kind: constant
    library: cufft
    cuda:
      - {since: 11.8, callable: host_device, header: cufft.h}
      - {since: 13.0}
    each:
      - CUFFT_INCOMPLETE_PARAMETER_LIST
      - CUFFT_LICENSE_ERROR
      - CUFFT_PARSE_ERROR
  - kind: constant
    library: cufft
    cuda:
      - {since: 11.8, callable: host_device, header: cufftXt.h}
    each:
      - CUFFT_CB_LD_COMPLEX
      - CUFFT_CB_LD_COMPLEX_DOUBLE
      - CUFFT_CB_LD_REAL
      - CUFFT_CB_LD_REAL_DOUBLE
      - CUFFT_CB_ST_COMPLEX
      - CUFFT_CB_ST_COMPLEX_DOUBLE
      - CUFFT_CB_ST_REAL
      - CUFFT_CB_ST_REAL_DOUBLE
      - CUFFT_CB_UNDEFINED
      - CUFFT_COPY_DEVICE_TO_DEVICE
      - CUFFT_COPY_DEVICE_TO_HOST
      - CUFFT_COPY_HOST_TO_DEVICE
      - CUFFT_COPY_UNDEFINED
      - CUFFT_FORMAT_UNDEFINED
      - CUFFT_QUERY_1D_FACTORS
      - CUFFT_QUERY_UNDEFINED
      - CUFFT_WORKAREA_MINIMAL
      - CUFFT_WORKAREA_PERFORMANCE
      - CUFFT_WORKAREA_USER
      - CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED
      - CUFFT_XT_FORMAT_DISTRIBUTED_INPUT
      - CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT
      - CUFFT_XT_FORMAT_INPLACE
      - CUFFT_XT_FORMAT_INPLACE_SHUFFLED
      - CUFFT_XT_FORMAT_INPUT
      - CUFFT_XT_FORMAT_OUTPUT
  - kind: constant
    library: cufft
    cuda:
      - {since: 13.0, callable: host_device, header: cufft.h}
    each:
      - CUFFT_MISSING_DEPENDENCY
      - CUFFT_NVJITLINK_FAILURE
      - CUFFT_NVRTC_FAILURE
      - CUFFT_NVSHMEM_FAILURE
  - kind: constant
    library: cufft
    hip:
      - {since: 7.2, callable: host_device, header: hipfft/hipfft.h}
    each:
      - HIPFFT_ALLOC_FAILED
      - HIPFFT_C2C
      - HIPFFT_C2R
      - HIPFFT_D2Z
      - HIPFFT_EXEC_FAILED
      - HIPFFT_INCOMPLETE_PARAMETER_LIST
      - HIPFFT_INTERNAL_ERROR
      - HIPFFT_INVALID_DEVICE
      - HIPFFT_INVALID_PLAN
      - HIPFFT_INVALID_SIZE
      - HIPFFT_INVALID_TYPE
      - HIPFFT_INVALID_VALUE
      - HIPFFT_MAJOR_VERSION
      - HIPFFT_MINOR_VERSION
      - HIPFFT_NOT_IMPLEMENTED
      - HIPFFT_NOT_SUPPORTED
      - HIPFFT_NO_WORKSPACE
      - HIPFFT_PARSE_ERROR
      - HIPFFT_PATCH_LEVEL
      - HIPFFT_R2C
      - HIPFFT_SETUP_FAILED
      - HIPFFT_SUCCESS
      - HIPFFT_UNALIGNED_DATA
      - HIPFFT_Z2D
      - HIPFFT_Z2Z
  - kind: constant
    library: cufft
    hip:
      - {since: 7.2, callable: host_device, header: hipfft/hipfftXt.h}
    each:
      - HIPFFT_CB_LD_COMPLEX
      - HIPFFT_CB_LD_COMPLEX_DOUBLE
      - HIPFFT_CB_LD_REAL
      - HIPFFT_CB_LD_REAL_DOUBLE
      - HIPFFT_CB_ST_COMPLEX
      - HIPFFT_CB_ST_COMPLEX_DOUBLE
      - HIPFFT_CB_ST_REAL
      - HIPFFT_CB_ST_REAL_DOUBLE
      - HIPFFT_CB_UNDEFINED
      - HIPFFT_COPY_DEVICE_TO_DEVICE
      - HIPFFT_COPY_DEVICE_TO_HOST
      - HIPFFT_COPY_HOST_TO_DEVICE
      - HIPFFT_COPY_UNDEFINED
      - HIPFFT_FORMAT_UNDEFINED
      - HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED
      - HIPFFT_XT_FORMAT_INPLACE
      - HIPFFT_XT_FORMAT_INPLACE_SHUFFLED
      - HIPFFT_XT_FORMAT_INPUT
      - HIPFFT_XT_FORMAT_OUTPUT
  - kind: macro
    library: cufft
    cuda:
      - {since: 11.8, callable: host_device, header: cufft.h}
    each:
      - CUFFT_FORWARD
      - CUFFT_INVERSE
      - CUFFT_VERSION
      - CUFFT_VER_BUILD
      - CUFFT_VER_MAJOR
      - CUFFT_VER_MINOR
      - CUFFT_VER_PATCH
  - kind: macro
    library: cufft
    cuda:
      - {since: 13.0, callable: host_device, header: cufft.h}
    each:
      - CUFFT_PLAN_NULL
  - kind: macro
    library: cufft
    hip:
      - {since: 7.2, callable: host_device, header: hipfft/hipfft.h}
    each:
      - HIPFFT_BACKWARD
      - HIPFFT_FORWARD
  - kind: type
    library: cufft
    cuda:
      - {since: 11.8, callable: host_device, header: cufft.h}
    each:
      - cufftCompatibility
      - cufftCompatibility_t
      - cufftComplex
      - cufftDoubleComplex
      - cufftDoubleReal
      - cufftHandle
      - cufftReal
      - cufftResult
      - cufftResult_t
      - cufftType
      - cufftType_t
  - kind: type
    library: cufft
    cuda:
      - {since: 11.8, callable: host_device, header: cufftXt.h}
    each:
      - cudaLibXtDesc
      - cudaLibXtDesc_t
      - cudaXtDesc
      - cudaXtDesc_t
      - cufftCallbackLoadC
      - cufftCallbackLoadD
      - cufftCallbackLoadR
      - cufftCallbackLoadZ
      - cufftCallbackStoreC
      - cufftCallbackStoreD
      - cufftCallbackStoreR
      - cufftCallbackStoreZ
      - cufftXt1dFactors
      - cufftXt1dFactors_t
      - cufftXtCallbackType
      - cufftXtCallbackType_t
      - cufftXtCopyType
      - cufftXtCopyType_t
      - cufftXtQueryType
      - cufftXtQueryType_t
      - cufftXtSubFormat
      - cufftXtSubFormat_t
      - cufftXtWorkAreaPolicy
      - cufftXtWorkAreaPolicy_t
  - kind: type
    library: cufft
    cuda:
      - {since: 11.8, callable: host_device, header: cufftXt.h}
      - {since: 12.1}
    each:
      - cufftBox3d
      - cufftBox3d_t
  - kind: type
    library: cufft
    cuda:
      - {since: 12.4, callable: host_device, header: cufft.h}
    each:
      - cufftProperty
      - cufftProperty_t
  - kind: type
    library: cufft
    cuda:
      - {since: 12.6, callable: host_device, header: cufftXt.h}
    each:
      - cufftJITCallbackLoadC
      - cufftJITCallbackLoadD
      - cufftJITCallbackLoadR
      - cufftJITCallbackLoadZ
      - cufftJITCallbackStoreC
      - cufftJITCallbackStoreD
      - cufftJITCallbackStoreR
      - cufftJITCallbackStoreZ
  - kind: type
    library: cufft
    hip:
      - {since: 7.2, callable: host_device, header: hipfft/hipfft.h}
    each:
      - hipfftComplex
      - hipfftDoubleComplex
      - hipfftDoubleReal
      - hipfftHandle
      - hipfftHandle_t
      - hipfftLibraryPropertyType
      - hipfftLibraryPropertyType_t
      - hipfftReal
      - hipfftResult
      - hipfftResult_t
      - hipfftType
      - hipfftType_t
  - kind: type
    library: cufft
    hip:
      - {since: 7.2, callable: host_device, header: hipfft/hipfftXt.h}
    each:
      - hipLibXtDesc
      - hipLibXtDesc_t
      - hipXtDesc
      - hipXtDesc_t
      - hipfftCallbackLoadC
      - hipfftCallbackLoadD
      - hipfftCallbackLoadR
      - hipfftCallbackLoadZ
      - hipfftCallbackStoreC
      - hipfftCallbackStoreD
      - hipfftCallbackStoreR
      - hipfftCallbackStoreZ
      - hipfftXtCallbackType
      - hipfftXtCallbackType_t
      - hipfftXtCopyType
      - hipfftXtCopyType_t
      - hipfftXtSubFormat
      - hipfftXtSubFormat_t
      - hiplibFormat
      - hiplibFormat_t
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [11]}
    each:
      - cufftEstimateMany
      - cufftPlanMany
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [12]}
    each:
      - cufftGetSizeMany
      - cufftGetSizeMany64
      - cufftMakePlanMany
      - cufftMakePlanMany64
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [1]}
    each:
      - cufftCreate
      - cufftDestroy
      - cufftGetVersion
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [2]}
    each:
      - cufftGetProperty
      - cufftGetSize
      - cufftSetAutoAllocation
      - cufftSetStream
      - cufftSetWorkArea
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [3]}
    each:
      - cufftExecC2R
      - cufftExecD2Z
      - cufftExecR2C
      - cufftExecZ2D
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [4]}
    each:
      - cufftEstimate1d
      - cufftEstimate2d
      - cufftExecC2C
      - cufftExecZ2Z
      - cufftPlan1d
      - cufftPlan2d
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [5]}
    each:
      - cufftEstimate3d
      - cufftGetSize1d
      - cufftGetSize2d
      - cufftMakePlan1d
      - cufftMakePlan2d
      - cufftPlan3d
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufft.h, arities: [6]}
    each:
      - cufftGetSize3d
      - cufftMakePlan3d
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufftXt.h, arities: [14]}
    each:
      - cufftXtGetSizeMany
      - cufftXtMakePlanMany
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufftXt.h, arities: [1]}
    each:
      - cufftXtFree
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufftXt.h, arities: [2]}
    each:
      - cufftXtClearCallback
      - cufftXtSetWorkArea
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufftXt.h, arities: [3]}
    each:
      - cufftXtExecDescriptorC2R
      - cufftXtExecDescriptorD2Z
      - cufftXtExecDescriptorR2C
      - cufftXtExecDescriptorZ2D
      - cufftXtMalloc
      - cufftXtQueryPlan
      - cufftXtSetCallbackSharedSize
      - cufftXtSetGPUs
      - cufftXtSetWorkAreaPolicy
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufftXt.h, arities: [3]}
      - {since: 12.1, callable: host, header: cufftXt.h, arities: [8]}
      - {since: 12.4}
    each:
      - cufftXtSetDistribution
  - library: cufft
    cuda:
      - {since: 11.8, callable: host, header: cufftXt.h, arities: [4]}
    each:
      - cufftXtExec
      - cufftXtExecDescriptor
      - cufftXtExecDescriptorC2C
      - cufftXtExecDescriptorZ2Z
      - cufftXtMemcpy
      - cufftXtSetCallback
  - library: cufft
    cuda:
      - {since: 12.2, callable: host, header: cufftXt.h, arities: [3]}
      - {since: 12.4}
    each:
      - cufftXtSetSubformatDefault
  - library: cufft
    cuda:
      - {since: 12.2, callable: host, header: cufftXt.h, arities: [5]}
      - {since: 12.4}
      - {since: 12.6, callable: host, header: cufftXt.h, arities: [6]}
    each:
      - cufftXtSetJITCallback
  - library: cufft
    cuda:
      - {since: 12.4, callable: host, header: cufft.h, arities: [2]}
    each:
      - cufftResetPlanProperty
  - library: cufft
    cuda:
      - {since: 12.4, callable: host, header: cufft.h, arities: [3]}
    each:
      - cufftGetPlanPropertyInt64
      - cufftSetPlanPropertyInt64
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [11]}
    each:
      - hipfftEstimateMany
      - hipfftPlanMany
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [12]}
    each:
      - hipfftGetSizeMany
      - hipfftGetSizeMany64
      - hipfftMakePlanMany
      - hipfftMakePlanMany64
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [1]}
    each:
      - hipfftCreate
      - hipfftDestroy
      - hipfftGetVersion
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [2]}
    each:
      - hipfftExtPlanScaleFactor
      - hipfftGetProperty
      - hipfftGetSize
      - hipfftSetAutoAllocation
      - hipfftSetStream
      - hipfftSetWorkArea
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [3]}
    each:
      - hipfftExecC2R
      - hipfftExecD2Z
      - hipfftExecR2C
      - hipfftExecZ2D
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [4]}
    each:
      - hipfftEstimate1d
      - hipfftEstimate2d
      - hipfftExecC2C
      - hipfftExecZ2Z
      - hipfftPlan1d
      - hipfftPlan2d
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [5]}
    each:
      - hipfftEstimate3d
      - hipfftGetSize1d
      - hipfftGetSize2d
      - hipfftMakePlan1d
      - hipfftMakePlan2d
      - hipfftPlan3d
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfft.h, arities: [6]}
    each:
      - hipfftGetSize3d
      - hipfftMakePlan3d
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfftXt.h, arities: [14]}
    each:
      - hipfftXtGetSizeMany
      - hipfftXtMakePlanMany
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfftXt.h, arities: [1]}
    each:
      - hipfftXtFree
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfftXt.h, arities: [2]}
    each:
      - hipfftXtClearCallback
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfftXt.h, arities: [3]}
    each:
      - hipfftXtExecDescriptorC2R
      - hipfftXtExecDescriptorD2Z
      - hipfftXtExecDescriptorR2C
      - hipfftXtExecDescriptorZ2D
      - hipfftXtMalloc
      - hipfftXtSetCallbackSharedSize
      - hipfftXtSetGPUs
  - library: cufft
    hip:
      - {since: 7.2, callable: host, header: hipfft/hipfftXt.h, arities: [4]}
    each:
      - hipfftXtExec
      - hipfftXtExecDescriptor
      - hipfftXtExecDescriptorC2C
      - hipfftXtExecDescriptorZ2Z
      - hipfftXtMemcpy
      - hipfftXtSetCallback
