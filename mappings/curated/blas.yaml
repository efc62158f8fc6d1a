# cuBLAS and cuBLASLt calls whose types differ from hipBLAS's. See docs/libraries.md.
format: 1
names:
  - library: cublas
    header: hipblas/hipblas.h
    hip_added: ""
    each:
      - support: blas.h
        each:
          - {cuda: cublasHgemm, hip: hipblasHgemm}
          - {cuda: cublasHgemmBatched, hip: hipblasHgemmBatched}
          - {cuda: cublasHgemmStridedBatched, hip: hipblasHgemmStridedBatched}
          - {cuda: cublasGemmEx, hip: "hipify_half::blas::gemm_ex"}
          - {cuda: cublasGemmBatchedEx, hip: "hipify_half::blas::gemm_batched_ex"}
          - {cuda: cublasGemmStridedBatchedEx, hip: "hipify_half::blas::gemm_strided_batched_ex"}
          - {cuda: cublasSetWorkspace, hip: hipblasSetWorkspace}
          - {cuda: cublasSetWorkspace_v2, hip: hipblasSetWorkspace}
          - {cuda: cublasSgemmEx, hip: "hipify_half::blas::sgemm_ex"}
          - {cuda: cublasSetMathMode, hip: "hipify_half::blas::set_math_mode"}
      - support: blas_xt.h
        each:
          - {cuda: cublasXtHandle_t, hip: "hipify_half::blas_xt::handle"}
          - {cuda: cublasXtCreate, hip: "hipify_half::blas_xt::create"}
          - {cuda: cublasXtDestroy, hip: "hipify_half::blas_xt::destroy"}
          - {cuda: cublasXtSetBlockDim, hip: "hipify_half::blas_xt::set_block"}
          - {cuda: cublasXtGetBlockDim, hip: "hipify_half::blas_xt::get_block"}
          - {cuda: cublasXtSgemm, hip: "hipify_half::blas_xt::sgemm"}
          - {cuda: cublasXtDgemm, hip: "hipify_half::blas_xt::dgemm"}
          - cuda: cublasXtDeviceSelect
            hip: "hipify_half::blas_xt::select_devices"
            fidelity: emulated
            note: the first of these devices does all the work
      - {cuda: cublasGetStatusName, hip: hipblasStatusToString}
      - {cuda: cublasGetStatusString, hip: hipblasStatusToString}
      - {cuda: cublasStatus, hip: hipblasStatus_t, kind: type}
      - {cuda: cublasDataType_t, hip: hipDataType, kind: type}
      - {cuda: CUBLAS_STATUS_LICENSE_ERROR, hip: HIPBLAS_STATUS_UNKNOWN, kind: constant}
      - kind: constant
        hip: HIPBLAS_GEMM_DEFAULT
        each:
          - each: [CUBLAS_GEMM_DFALT, CUBLAS_GEMM_DFALT_TENSOR_OP, CUBLAS_GEMM_DEFAULT_TENSOR_OP, CUBLAS_GEMM_AUTOTUNE]
          - fidelity: emulated
            note: hipBLAS picks the algorithm itself, so this names its default
            each:
              [CUBLAS_GEMM_ALGO0, CUBLAS_GEMM_ALGO1, CUBLAS_GEMM_ALGO2, CUBLAS_GEMM_ALGO3, CUBLAS_GEMM_ALGO4,
               CUBLAS_GEMM_ALGO5, CUBLAS_GEMM_ALGO6, CUBLAS_GEMM_ALGO7, CUBLAS_GEMM_ALGO8, CUBLAS_GEMM_ALGO9,
               CUBLAS_GEMM_ALGO10, CUBLAS_GEMM_ALGO11, CUBLAS_GEMM_ALGO12, CUBLAS_GEMM_ALGO13, CUBLAS_GEMM_ALGO14,
               CUBLAS_GEMM_ALGO15, CUBLAS_GEMM_ALGO16, CUBLAS_GEMM_ALGO17, CUBLAS_GEMM_ALGO18, CUBLAS_GEMM_ALGO19,
               CUBLAS_GEMM_ALGO20, CUBLAS_GEMM_ALGO21, CUBLAS_GEMM_ALGO22, CUBLAS_GEMM_ALGO23,
               CUBLAS_GEMM_ALGO0_TENSOR_OP, CUBLAS_GEMM_ALGO1_TENSOR_OP, CUBLAS_GEMM_ALGO2_TENSOR_OP,
               CUBLAS_GEMM_ALGO3_TENSOR_OP, CUBLAS_GEMM_ALGO4_TENSOR_OP, CUBLAS_GEMM_ALGO5_TENSOR_OP,
               CUBLAS_GEMM_ALGO6_TENSOR_OP, CUBLAS_GEMM_ALGO7_TENSOR_OP, CUBLAS_GEMM_ALGO8_TENSOR_OP,
               CUBLAS_GEMM_ALGO9_TENSOR_OP, CUBLAS_GEMM_ALGO10_TENSOR_OP, CUBLAS_GEMM_ALGO11_TENSOR_OP,
               CUBLAS_GEMM_ALGO12_TENSOR_OP, CUBLAS_GEMM_ALGO13_TENSOR_OP, CUBLAS_GEMM_ALGO14_TENSOR_OP,
               CUBLAS_GEMM_ALGO15_TENSOR_OP]

  - library: cublaslt
    header: hipblaslt/hipblaslt.h
    support: blaslt.h
    kind: constant
    each:
      - {cuda: CUBLASLT_MATMUL_DESC_SCALE_TYPE, hip: "hipify_half::blas::scale_type"}
      - {cuda: CUBLASLT_MATMUL_DESC_TRANSC, hip: "hipify_half::blas::transpose_c"}
      - {cuda: CUBLASLT_MATMUL_DESC_FAST_ACCUM, hip: "hipify_half::blas::fast_accumulation"}
      - {cuda: cublasLtReductionScheme_t, hip: "hipify_half::blas::reduction_scheme", kind: type}
      - {cuda: CUBLASLT_REDUCTION_SCHEME_NONE, hip: "hipify_half::blas::reduce_none"}
      - {cuda: CUBLASLT_REDUCTION_SCHEME_INPLACE, hip: "hipify_half::blas::reduce_in_place"}
      - {cuda: CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE, hip: "hipify_half::blas::reduce_in_compute_type"}
      - {cuda: CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE, hip: "hipify_half::blas::reduce_in_output_type"}
      - {cuda: CUBLASLT_REDUCTION_SCHEME_MASK, hip: "hipify_half::blas::reduction_mask"}
      - hip: "hipify_half::blas::least_alignment"
        fidelity: emulated
        note: hipBLASLt's search does not take alignment into account
        each:
          [CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
           CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES]

  - library: cublaslt
    support: blaslt.h
    each:
      - {cuda: cublasLtMatmulDescCreate, hip: "hipify_half::blas::create_matmul"}
      - {cuda: cublasLtMatmulDescDestroy, hip: "hipify_half::blas::destroy_matmul"}
      - {cuda: cublasLtMatmulDescSetAttribute, hip: "hipify_half::blas::set_matmul_attribute"}
      - {cuda: cublasLtMatmulDescGetAttribute, hip: "hipify_half::blas::get_matmul_attribute"}
      - {cuda: cublasLtMatmul, hip: "hipify_half::blas::matmul"}
      - {cuda: cublasLtDestroy, hip: "hipify_half::blas::destroy_lt_handle"}
  - cuda: CUBLASLT_ORDER_ROW
    fidelity: manual
    note: >-
      hipBLASLt is reported to multiply row-major layouts as column-major ones, and to return success; describe each
      matrix as its column-major transpose, and swap A and B

word_lists:
  # The libraries that -roc replaces; mappings/roc/base.yaml names them.
  - {id: roc-libraries, words: []}
  # The blas-cast rule, and the support header that has the numbers.
  - {id: "numbered-in:cublas", words: blas.h}
  - {id: renumbered-blas-enums, words: [cublasOperation_t, cublasFillMode_t, cublasDiagType_t, cublasSideMode_t]}
  # The library-argument rule.
  - {id: scale-types-that-lt-refuses, words: [CUDA_R_16BF, CUDA_C_32F, CUDA_C_64F]}
  - {id: fp8-data-types, words: [CUDA_R_8F_E4M3, CUDA_R_8F_E5M2]}
  - {id: half-compute-types, words: [CUBLAS_COMPUTE_16F, CUBLAS_COMPUTE_16F_PEDANTIC]}
  - {id: 16-bit-data-types, words: [CUDA_R_16F, CUDA_R_16BF]}

headers:
  # The support header must include hipBLAS first, to select its current interface.
  - {hip: "", support: blas.h, each: [cublas_api.h, cublas_v2.h]}

# cuBLAS's major version has been the toolkit's since CUDA 10.
guards:
  - macro: CUBLAS_VER_MAJOR
    value: version_major
    twin: hipblasVersionMajor
    replacement: HIPIFY_HALF_CUBLAS_VER_MAJOR
    support: versions.h
