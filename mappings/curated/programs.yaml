# What whole programs need beyond renames: the headers that they test for, and the statuses that they list.
format: 1
guards:
  - {macro: CUBLAS_API_H_, headers: [cublas_v2.h, cublas_api.h, cublas.h, cublasLt.h, cusolverDn.h], twin: HIPBLAS_H}
  - {macro: CUBLAS_V2_H_, headers: [cublas_v2.h, cusolverDn.h], twin: HIPBLAS_H}
  - {macro: _CUFFT_H_, headers: [cufft.h, cufftXt.h], twin: HIPFFT_H_}
  - {macro: CURAND_H_, headers: curand.h, twin: HIPRAND_H_}
  - {macro: CUSOLVER_COMMON_H_, headers: [cusolver_common.h, cusolverDn.h, cusolverSp.h, cusolverRf.h], twin: HIPSOLVER_H}
  - {macro: CUSPARSEAPI, headers: [cusparse.h, cusparse_v2.h, cusolverSp.h], twin: HIPSPARSE_H}
  - defined_on: both
    each:
      - {macro: HIPBLAS_H, headers: hipblas/hipblas.h}
      - {macro: HIPFFT_H_, headers: [hipfft/hipfft.h, hipfft/hipfftXt.h]}
      - {macro: HIPRAND_H_, headers: hiprand/hiprand.h}
      - {macro: HIPSOLVER_H, headers: hipsolver/hipsolver.h}
      - {macro: HIPSPARSE_H, headers: hipsparse/hipsparse.h}

names:
  # ROCm's libraries never answer these. The numbers are past their own.
  - support: statuses.h
    hip_added: ""
    each:
      - {cuda: CUFFT_MISSING_DEPENDENCY, hip: "hipify_half::unused_status_1"}
      - {cuda: CUFFT_NVRTC_FAILURE, hip: "hipify_half::unused_status_2"}
      - {cuda: CUFFT_NVJITLINK_FAILURE, hip: "hipify_half::unused_status_3"}
      - {cuda: CUFFT_NVSHMEM_FAILURE, hip: "hipify_half::unused_status_4"}
      - {cuda: CUFFT_LICENSE_ERROR, hip: "hipify_half::unused_status_5"}
      - {cuda: CUSOLVER_STATUS_INVALID_LICENSE, hip: "hipify_half::unused_solver_status"}

  - support: contexts.h
    header: hip/hip_runtime.h
    hip_added: ""
    each:
      - {cuda: cuCtxCreate, hip: hipCtxCreate}
      - {hip: "hipify_half::context_parameters", each: [CUctxCreateParams, CUctxCreateParams_st]}
      - {cuda: cuOccupancyMaxPotentialBlockSize, hip: hipModuleOccupancyMaxPotentialBlockSize, fidelity: emulated,
         note: "this compiles only if its fourth argument, a function, is null"}
