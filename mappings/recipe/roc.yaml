# What `hipify-half-harvest roc` compares. src/harvest/Recipe.h explains the fields.
roc:
  rewrites:
    - (.*)_v2(.*) -> \1\2
    - Dn([SDCZ][a-z].*) -> \1
    - X(.*) -> \1
    - (.*)SizeExt -> \1Size
    - (.*(ic|ilu)0)2(.*) -> \1\3
    - (.*(sv|sm|geam|gemm))2(.*) -> \1\3
    - ((Create|Destroy).+) -> \1Descr
  converted: [cublasOperation_t, cublasFillMode_t, cublasDiagType_t, cublasSideMode_t, cusparseOperation_t]
  same_types:
    - rocblas_int -> int
    - rocsparse_int -> int
    - int32_t -> int
    - rocblas_stride -> int64_t
    - cudaStream_t -> hipStream_t
  same_bits:
    - rocblas_half -> __half
    - rocblas_bfloat16 -> __nv_bfloat16
    - rocblas_float_complex -> cuComplex
    - rocblas_double_complex -> cuDoubleComplex
    - rocsparse_float_complex -> cuComplex
    - rocsparse_double_complex -> cuDoubleComplex
  libraries:
    - id: cublas
      cuda_header: cublas_v2.h
      header: rocblas/rocblas.h
      support: roc_blas.h
      prefix: rocblas
      # A version counts other releases.
      skipped: cublasGetVersion.*
      pairs:
        - cublasCreate_v2 -> rocblas_create_handle
        - cublasDestroy_v2 -> rocblas_destroy_handle
        - cublasGetStatusName -> rocblas_status_to_string
        - cublasGetStatusString -> rocblas_status_to_string
        - cublasDiagType_t -> rocblas_diagonal
        - cublasFillMode_t -> rocblas_fill
        - cublasMath_t -> rocblas_math_mode
        - cublasSideMode_t -> rocblas_side
        - CUBLAS_DIAG_NON_UNIT -> rocblas_diagonal_non_unit
        - CUBLAS_DIAG_UNIT -> rocblas_diagonal_unit
        - CUBLAS_FILL_MODE_FULL -> rocblas_fill_full
        - CUBLAS_FILL_MODE_LOWER -> rocblas_fill_lower
        - CUBLAS_FILL_MODE_UPPER -> rocblas_fill_upper
        - CUBLAS_OP_C -> rocblas_operation_conjugate_transpose
        - CUBLAS_OP_HERMITAN -> rocblas_operation_conjugate_transpose
        - CUBLAS_OP_N -> rocblas_operation_none
        - CUBLAS_OP_T -> rocblas_operation_transpose
        - CUBLAS_STATUS_ALLOC_FAILED -> rocblas_status_memory_error
        - CUBLAS_STATUS_NOT_INITIALIZED -> rocblas_status_invalid_handle
        - CUBLAS_STATUS_NOT_SUPPORTED -> rocblas_status_not_implemented
    - id: cusparse
      cuda_header: cusparse.h
      header: rocsparse/rocsparse.h
      support: roc_sparse.h
      prefix: rocsparse
      skipped: cusparseGetVersion.*
      pairs:
        - cusparseCreate -> rocsparse_create_handle
        - cusparseDestroy -> rocsparse_destroy_handle
        - cusparseGetErrorName -> rocsparse_get_status_name
        - cusparseGetErrorString -> rocsparse_get_status_description
        - CUSPARSE_OPERATION_NON_TRANSPOSE -> rocsparse_operation_none
        - CUSPARSE_STATUS_ALLOC_FAILED -> rocsparse_status_memory_error
        - CUSPARSE_STATUS_NOT_SUPPORTED -> rocsparse_status_not_implemented
    # rocSOLVER works with rocBLAS's handles and statuses.
    - id: cusolver
      cuda_header: cusolverDn.h
      header: rocsolver/rocsolver.h
      support: roc_blas.h
      prefix: rocsolver
      skipped: cusolverGetVersion.*
      pairs:
        - cusolverDnCreate -> rocblas_create_handle
        - cusolverDnDestroy -> rocblas_destroy_handle
        - cusolverDnGetStream -> rocblas_get_stream
        - cusolverDnSetStream -> rocblas_set_stream
        - cusolverDnHandle_t -> rocblas_handle
        - cusolverStatus_t -> rocblas_status
        - CUSOLVER_STATUS_ALLOC_FAILED -> rocblas_status_memory_error
        - CUSOLVER_STATUS_ARCH_MISMATCH -> rocblas_status_arch_mismatch
        - CUSOLVER_STATUS_INTERNAL_ERROR -> rocblas_status_internal_error
        - CUSOLVER_STATUS_INVALID_VALUE -> rocblas_status_invalid_value
        - CUSOLVER_STATUS_NOT_INITIALIZED -> rocblas_status_invalid_handle
        - CUSOLVER_STATUS_NOT_SUPPORTED -> rocblas_status_not_implemented
        - CUSOLVER_STATUS_SUCCESS -> rocblas_status_success
    - id: curand
      cuda_header: curand.h
      header: rocrand/rocrand.h
      support: roc_rand.h
      prefix: rocrand
      # rocRAND draws other numbers from the same seed, so roc_rand.h provides generators.
      skipped: curand(Generat|Set|(Create|Destroy)Generator|GetVersion).*
      other_types: [curandRngType_t, curandOrdering_t]
      pairs:
        - curandDestroyDistribution -> rocrand_destroy_discrete_distribution
        - CURAND_STATUS_NOT_INITIALIZED -> ROCRAND_STATUS_NOT_CREATED
