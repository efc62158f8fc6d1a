# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: constant
    library: cufft
    each:
      - {cuda: CUFFT_COMPATIBILITY_DEFAULT}
      - {cuda: CUFFT_COMPATIBILITY_FFTW_PADDING}
      - {cuda: CUFFT_LICENSE_ERROR, cuda_removed: 13.0}
      - {cuda: CUFFT_MISSING_DEPENDENCY, cuda_added: 13.0}
      - {cuda: CUFFT_NVJITLINK_FAILURE, cuda_added: 13.0}
      - {cuda: CUFFT_NVRTC_FAILURE, cuda_added: 13.0}
      - {cuda: CUFFT_NVSHMEM_FAILURE, cuda_added: 13.0}
      - {cuda: CUFFT_QUERY_1D_FACTORS}
      - {cuda: CUFFT_QUERY_UNDEFINED}
      - {cuda: CUFFT_WORKAREA_MINIMAL}
      - {cuda: CUFFT_WORKAREA_PERFORMANCE}
      - {cuda: CUFFT_WORKAREA_USER}
      - {cuda: CUFFT_XT_FORMAT_DISTRIBUTED_INPUT}
      - {cuda: CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT}
  - kind: constant
    library: cufft
    header: hipfft/hipfft.h
    each:
      - {cuda: CUFFT_ALLOC_FAILED, hip: HIPFFT_ALLOC_FAILED}
      - {cuda: CUFFT_C2C, hip: HIPFFT_C2C}
      - {cuda: CUFFT_C2R, hip: HIPFFT_C2R}
      - {cuda: CUFFT_D2Z, hip: HIPFFT_D2Z}
      - {cuda: CUFFT_EXEC_FAILED, hip: HIPFFT_EXEC_FAILED}
      - {cuda: CUFFT_INCOMPLETE_PARAMETER_LIST, hip: HIPFFT_INCOMPLETE_PARAMETER_LIST, cuda_removed: 13.0}
      - {cuda: CUFFT_INTERNAL_ERROR, hip: HIPFFT_INTERNAL_ERROR}
      - {cuda: CUFFT_INVALID_DEVICE, hip: HIPFFT_INVALID_DEVICE}
      - {cuda: CUFFT_INVALID_PLAN, hip: HIPFFT_INVALID_PLAN}
      - {cuda: CUFFT_INVALID_SIZE, hip: HIPFFT_INVALID_SIZE}
      - {cuda: CUFFT_INVALID_TYPE, hip: HIPFFT_INVALID_TYPE}
      - {cuda: CUFFT_INVALID_VALUE, hip: HIPFFT_INVALID_VALUE}
      - {cuda: CUFFT_NOT_IMPLEMENTED, hip: HIPFFT_NOT_IMPLEMENTED}
      - {cuda: CUFFT_NOT_SUPPORTED, hip: HIPFFT_NOT_SUPPORTED}
      - {cuda: CUFFT_NO_WORKSPACE, hip: HIPFFT_NO_WORKSPACE}
      - {cuda: CUFFT_PARSE_ERROR, hip: HIPFFT_PARSE_ERROR, cuda_removed: 13.0}
      - {cuda: CUFFT_R2C, hip: HIPFFT_R2C}
      - {cuda: CUFFT_SETUP_FAILED, hip: HIPFFT_SETUP_FAILED}
      - {cuda: CUFFT_SUCCESS, hip: HIPFFT_SUCCESS}
      - {cuda: CUFFT_UNALIGNED_DATA, hip: HIPFFT_UNALIGNED_DATA}
      - {cuda: CUFFT_Z2D, hip: HIPFFT_Z2D}
      - {cuda: CUFFT_Z2Z, hip: HIPFFT_Z2Z}
  - kind: constant
    library: cufft
    header: hipfft/hipfftXt.h
    each:
      - {cuda: CUFFT_CB_LD_COMPLEX, hip: HIPFFT_CB_LD_COMPLEX}
      - {cuda: CUFFT_CB_LD_COMPLEX_DOUBLE, hip: HIPFFT_CB_LD_COMPLEX_DOUBLE}
      - {cuda: CUFFT_CB_LD_REAL, hip: HIPFFT_CB_LD_REAL}
      - {cuda: CUFFT_CB_LD_REAL_DOUBLE, hip: HIPFFT_CB_LD_REAL_DOUBLE}
      - {cuda: CUFFT_CB_ST_COMPLEX, hip: HIPFFT_CB_ST_COMPLEX}
      - {cuda: CUFFT_CB_ST_COMPLEX_DOUBLE, hip: HIPFFT_CB_ST_COMPLEX_DOUBLE}
      - {cuda: CUFFT_CB_ST_REAL, hip: HIPFFT_CB_ST_REAL}
      - {cuda: CUFFT_CB_ST_REAL_DOUBLE, hip: HIPFFT_CB_ST_REAL_DOUBLE}
      - {cuda: CUFFT_CB_UNDEFINED, hip: HIPFFT_CB_UNDEFINED}
      - {cuda: CUFFT_COPY_DEVICE_TO_DEVICE, hip: HIPFFT_COPY_DEVICE_TO_DEVICE}
      - {cuda: CUFFT_COPY_DEVICE_TO_HOST, hip: HIPFFT_COPY_DEVICE_TO_HOST}
      - {cuda: CUFFT_COPY_HOST_TO_DEVICE, hip: HIPFFT_COPY_HOST_TO_DEVICE}
      - {cuda: CUFFT_COPY_UNDEFINED, hip: HIPFFT_COPY_UNDEFINED}
      - {cuda: CUFFT_FORMAT_UNDEFINED, hip: HIPFFT_FORMAT_UNDEFINED}
      - {cuda: CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED, hip: HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED}
      - {cuda: CUFFT_XT_FORMAT_INPLACE, hip: HIPFFT_XT_FORMAT_INPLACE}
      - {cuda: CUFFT_XT_FORMAT_INPLACE_SHUFFLED, hip: HIPFFT_XT_FORMAT_INPLACE_SHUFFLED}
      - {cuda: CUFFT_XT_FORMAT_INPUT, hip: HIPFFT_XT_FORMAT_INPUT}
      - {cuda: CUFFT_XT_FORMAT_OUTPUT, hip: HIPFFT_XT_FORMAT_OUTPUT}
  - kind: macro
    library: cufft
    each:
      - {cuda: CUFFT_PLAN_NULL, cuda_added: 13.0}
      - {cuda: CUFFT_VERSION}
      - {cuda: CUFFT_VER_BUILD}
      - {cuda: CUFFT_VER_MAJOR}
      - {cuda: CUFFT_VER_MINOR}
      - {cuda: CUFFT_VER_PATCH}
  - kind: macro
    library: cufft
    header: hipfft/hipfft.h
    each:
      - {cuda: CUFFT_FORWARD, hip: HIPFFT_FORWARD}
      - {cuda: CUFFT_INVERSE, hip: HIPFFT_BACKWARD}
  - kind: type
    library: cufft
    each:
      - {cuda: cufftBox3d, cuda_removed: 12.1}
      - {cuda: cufftBox3d_t, cuda_removed: 12.1}
      - {cuda: cufftCompatibility}
      - {cuda: cufftCompatibility_t}
      - {cuda: cufftJITCallbackLoadC, cuda_added: 12.6}
      - {cuda: cufftJITCallbackLoadD, cuda_added: 12.6}
      - {cuda: cufftJITCallbackLoadR, cuda_added: 12.6}
      - {cuda: cufftJITCallbackLoadZ, cuda_added: 12.6}
      - {cuda: cufftJITCallbackStoreC, cuda_added: 12.6}
      - {cuda: cufftJITCallbackStoreD, cuda_added: 12.6}
      - {cuda: cufftJITCallbackStoreR, cuda_added: 12.6}
      - {cuda: cufftJITCallbackStoreZ, cuda_added: 12.6}
      - {cuda: cufftProperty, cuda_added: 12.4}
      - {cuda: cufftProperty_t, cuda_added: 12.4}
      - {cuda: cufftXt1dFactors}
      - {cuda: cufftXt1dFactors_t}
      - {cuda: cufftXtQueryType}
      - {cuda: cufftXtQueryType_t}
      - {cuda: cufftXtWorkAreaPolicy}
      - {cuda: cufftXtWorkAreaPolicy_t}
  - kind: type
    library: cufft
    header: hipfft/hipfft.h
    each:
      - {cuda: cufftComplex, hip: hipfftComplex}
      - {cuda: cufftDoubleComplex, hip: hipfftDoubleComplex}
      - {cuda: cufftDoubleReal, hip: hipfftDoubleReal}
      - {cuda: cufftHandle, hip: hipfftHandle}
      - {cuda: cufftReal, hip: hipfftReal}
      - {cuda: cufftResult, hip: hipfftResult}
      - {cuda: cufftResult_t, hip: hipfftResult_t}
      - {cuda: cufftType, hip: hipfftType}
      - {cuda: cufftType_t, hip: hipfftType_t}
  - kind: type
    library: cufft
    header: hipfft/hipfftXt.h
    each:
      - {cuda: cudaLibXtDesc, hip: hipLibXtDesc}
      - {cuda: cudaLibXtDesc_t, hip: hipLibXtDesc_t}
      - {cuda: cudaXtDesc, hip: hipXtDesc}
      - {cuda: cudaXtDesc_t, hip: hipXtDesc_t}
      - {cuda: cufftCallbackLoadC, hip: hipfftCallbackLoadC}
      - {cuda: cufftCallbackLoadD, hip: hipfftCallbackLoadD}
      - {cuda: cufftCallbackLoadR, hip: hipfftCallbackLoadR}
      - {cuda: cufftCallbackLoadZ, hip: hipfftCallbackLoadZ}
      - {cuda: cufftCallbackStoreC, hip: hipfftCallbackStoreC}
      - {cuda: cufftCallbackStoreD, hip: hipfftCallbackStoreD}
      - {cuda: cufftCallbackStoreR, hip: hipfftCallbackStoreR}
      - {cuda: cufftCallbackStoreZ, hip: hipfftCallbackStoreZ}
      - {cuda: cufftXtCallbackType, hip: hipfftXtCallbackType}
      - {cuda: cufftXtCallbackType_t, hip: hipfftXtCallbackType_t}
      - {cuda: cufftXtCopyType, hip: hipfftXtCopyType}
      - {cuda: cufftXtCopyType_t, hip: hipfftXtCopyType_t}
      - {cuda: cufftXtSubFormat, hip: hipfftXtSubFormat}
      - {cuda: cufftXtSubFormat_t, hip: hipfftXtSubFormat_t}
  - library: cufft
    each:
      - {cuda: cufftGetPlanPropertyInt64, cuda_added: 12.4}
      - {cuda: cufftResetPlanProperty, cuda_added: 12.4}
      - {cuda: cufftSetPlanPropertyInt64, cuda_added: 12.4}
      - {cuda: cufftXtQueryPlan}
      - {cuda: cufftXtSetDistribution, cuda_removed: 12.4}
      - {cuda: cufftXtSetJITCallback, cuda_added: 12.2}
      - {cuda: cufftXtSetSubformatDefault, cuda_added: 12.2, cuda_removed: 12.4}
      - {cuda: cufftXtSetWorkArea}
      - {cuda: cufftXtSetWorkAreaPolicy}
  - library: cufft
    header: hipfft/hipfft.h
    each:
      - {cuda: cufftCreate, hip: hipfftCreate}
      - {cuda: cufftDestroy, hip: hipfftDestroy}
      - {cuda: cufftEstimate1d, hip: hipfftEstimate1d}
      - {cuda: cufftEstimate2d, hip: hipfftEstimate2d}
      - {cuda: cufftEstimate3d, hip: hipfftEstimate3d}
      - {cuda: cufftEstimateMany, hip: hipfftEstimateMany}
      - {cuda: cufftExecC2C, hip: hipfftExecC2C}
      - {cuda: cufftExecC2R, hip: hipfftExecC2R}
      - {cuda: cufftExecD2Z, hip: hipfftExecD2Z}
      - {cuda: cufftExecR2C, hip: hipfftExecR2C}
      - {cuda: cufftExecZ2D, hip: hipfftExecZ2D}
      - {cuda: cufftExecZ2Z, hip: hipfftExecZ2Z}
      - {cuda: cufftGetProperty, hip: hipfftGetProperty}
      - {cuda: cufftGetSize, hip: hipfftGetSize}
      - {cuda: cufftGetSize1d, hip: hipfftGetSize1d}
      - {cuda: cufftGetSize2d, hip: hipfftGetSize2d}
      - {cuda: cufftGetSize3d, hip: hipfftGetSize3d}
      - {cuda: cufftGetSizeMany, hip: hipfftGetSizeMany}
      - {cuda: cufftGetSizeMany64, hip: hipfftGetSizeMany64}
      - {cuda: cufftGetVersion, hip: hipfftGetVersion}
      - {cuda: cufftMakePlan1d, hip: hipfftMakePlan1d}
      - {cuda: cufftMakePlan2d, hip: hipfftMakePlan2d}
      - {cuda: cufftMakePlan3d, hip: hipfftMakePlan3d}
      - {cuda: cufftMakePlanMany, hip: hipfftMakePlanMany}
      - {cuda: cufftMakePlanMany64, hip: hipfftMakePlanMany64}
      - {cuda: cufftPlan1d, hip: hipfftPlan1d}
      - {cuda: cufftPlan2d, hip: hipfftPlan2d}
      - {cuda: cufftPlan3d, hip: hipfftPlan3d}
      - {cuda: cufftPlanMany, hip: hipfftPlanMany}
      - {cuda: cufftSetAutoAllocation, hip: hipfftSetAutoAllocation}
      - {cuda: cufftSetStream, hip: hipfftSetStream}
      - {cuda: cufftSetWorkArea, hip: hipfftSetWorkArea}
  - library: cufft
    header: hipfft/hipfftXt.h
    each:
      - {cuda: cufftXtClearCallback, hip: hipfftXtClearCallback}
      - {cuda: cufftXtExec, hip: hipfftXtExec}
      - {cuda: cufftXtExecDescriptor, hip: hipfftXtExecDescriptor}
      - {cuda: cufftXtExecDescriptorC2C, hip: hipfftXtExecDescriptorC2C}
      - {cuda: cufftXtExecDescriptorC2R, hip: hipfftXtExecDescriptorC2R}
      - {cuda: cufftXtExecDescriptorD2Z, hip: hipfftXtExecDescriptorD2Z}
      - {cuda: cufftXtExecDescriptorR2C, hip: hipfftXtExecDescriptorR2C}
      - {cuda: cufftXtExecDescriptorZ2D, hip: hipfftXtExecDescriptorZ2D}
      - {cuda: cufftXtExecDescriptorZ2Z, hip: hipfftXtExecDescriptorZ2Z}
      - {cuda: cufftXtFree, hip: hipfftXtFree}
      - {cuda: cufftXtGetSizeMany, hip: hipfftXtGetSizeMany}
      - {cuda: cufftXtMakePlanMany, hip: hipfftXtMakePlanMany}
      - {cuda: cufftXtMalloc, hip: hipfftXtMalloc}
      - {cuda: cufftXtMemcpy, hip: hipfftXtMemcpy}
      - {cuda: cufftXtSetCallback, hip: hipfftXtSetCallback}
      - {cuda: cufftXtSetCallbackSharedSize, hip: hipfftXtSetCallbackSharedSize}
      - {cuda: cufftXtSetGPUs, hip: hipfftXtSetGPUs}
