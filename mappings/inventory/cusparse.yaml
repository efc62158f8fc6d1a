# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, deprecated: true, header: cusparse.h}
      - {since: 12.1}
    each:
      - CUSPARSE_COOMM_ALG1
      - CUSPARSE_COOMM_ALG2
      - CUSPARSE_COOMM_ALG3
      - CUSPARSE_COOMV_ALG
      - CUSPARSE_CSRMM_ALG1
      - CUSPARSE_CSRMV_ALG1
      - CUSPARSE_CSRMV_ALG2
      - CUSPARSE_MM_ALG_DEFAULT
  - kind: constant
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
    each:
      - CUSPARSE_ACTION_NUMERIC
      - CUSPARSE_ACTION_SYMBOLIC
      - CUSPARSE_COLOR_ALG0
      - CUSPARSE_COLOR_ALG1
      - CUSPARSE_CSR2CSC_ALG1
      - CUSPARSE_DENSETOSPARSE_ALG_DEFAULT
      - CUSPARSE_DIAG_TYPE_NON_UNIT
      - CUSPARSE_DIAG_TYPE_UNIT
      - CUSPARSE_DIRECTION_COLUMN
      - CUSPARSE_DIRECTION_ROW
      - CUSPARSE_FILL_MODE_LOWER
      - CUSPARSE_FILL_MODE_UPPER
      - CUSPARSE_FORMAT_BLOCKED_ELL
      - CUSPARSE_FORMAT_COO
      - CUSPARSE_FORMAT_CSC
      - CUSPARSE_FORMAT_CSR
      - CUSPARSE_INDEX_16U
      - CUSPARSE_INDEX_32I
      - CUSPARSE_INDEX_64I
      - CUSPARSE_INDEX_BASE_ONE
      - CUSPARSE_INDEX_BASE_ZERO
      - CUSPARSE_MATRIX_TYPE_GENERAL
      - CUSPARSE_MATRIX_TYPE_HERMITIAN
      - CUSPARSE_MATRIX_TYPE_SYMMETRIC
      - CUSPARSE_MATRIX_TYPE_TRIANGULAR
      - CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE
      - CUSPARSE_OPERATION_NON_TRANSPOSE
      - CUSPARSE_OPERATION_TRANSPOSE
      - CUSPARSE_ORDER_COL
      - CUSPARSE_ORDER_ROW
      - CUSPARSE_POINTER_MODE_DEVICE
      - CUSPARSE_POINTER_MODE_HOST
      - CUSPARSE_SDDMM_ALG_DEFAULT
      - CUSPARSE_SOLVE_POLICY_NO_LEVEL
      - CUSPARSE_SOLVE_POLICY_USE_LEVEL
      - CUSPARSE_SPARSETODENSE_ALG_DEFAULT
      - CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC
      - CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC
      - CUSPARSE_SPGEMM_DEFAULT
      - CUSPARSE_SPMAT_DIAG_TYPE
      - CUSPARSE_SPMAT_FILL_MODE
      - CUSPARSE_SPMM_ALG_DEFAULT
      - CUSPARSE_SPMM_BLOCKED_ELL_ALG1
      - CUSPARSE_SPMM_COO_ALG1
      - CUSPARSE_SPMM_COO_ALG2
      - CUSPARSE_SPMM_COO_ALG3
      - CUSPARSE_SPMM_COO_ALG4
      - CUSPARSE_SPMM_CSR_ALG1
      - CUSPARSE_SPMM_CSR_ALG2
      - CUSPARSE_SPMM_CSR_ALG3
      - CUSPARSE_SPMM_OP_ALG_DEFAULT
      - CUSPARSE_SPMV_ALG_DEFAULT
      - CUSPARSE_SPMV_COO_ALG1
      - CUSPARSE_SPMV_COO_ALG2
      - CUSPARSE_SPMV_CSR_ALG1
      - CUSPARSE_SPMV_CSR_ALG2
      - CUSPARSE_SPSM_ALG_DEFAULT
      - CUSPARSE_SPSV_ALG_DEFAULT
      - CUSPARSE_STATUS_ALLOC_FAILED
      - CUSPARSE_STATUS_ARCH_MISMATCH
      - CUSPARSE_STATUS_EXECUTION_FAILED
      - CUSPARSE_STATUS_INSUFFICIENT_RESOURCES
      - CUSPARSE_STATUS_INTERNAL_ERROR
      - CUSPARSE_STATUS_INVALID_VALUE
      - CUSPARSE_STATUS_MAPPING_ERROR
      - CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED
      - CUSPARSE_STATUS_NOT_INITIALIZED
      - CUSPARSE_STATUS_NOT_SUPPORTED
      - CUSPARSE_STATUS_SUCCESS
      - CUSPARSE_STATUS_ZERO_PIVOT
  - kind: constant
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
      - {since: 12.1}
    each:
      - CUSPARSE_ALG_MERGE_PATH
      - CUSPARSE_CSR2CSC_ALG2
      - CUSPARSE_FORMAT_COO_AOS
      - CUSPARSE_MV_ALG_DEFAULT
  - kind: constant
    library: cusparse
    cuda:
      - {since: 12.1, callable: host_device, header: cusparse.h}
    each:
      - CUSPARSE_CSR2CSC_ALG_DEFAULT
      - CUSPARSE_FORMAT_BSR
      - CUSPARSE_FORMAT_SLICED_ELLPACK
      - CUSPARSE_SPGEMM_ALG1
      - CUSPARSE_SPGEMM_ALG2
      - CUSPARSE_SPGEMM_ALG3
      - CUSPARSE_SPMV_SELL_ALG1
      - CUSPARSE_SPSV_UPDATE_DIAGONAL
      - CUSPARSE_SPSV_UPDATE_GENERAL
  - kind: constant
    library: cusparse
    cuda:
      - {since: 12.4, callable: host_device, header: cusparse.h}
    each:
      - CUSPARSE_SPSM_UPDATE_DIAGONAL
      - CUSPARSE_SPSM_UPDATE_GENERAL
  - kind: constant
    library: cusparse
    cuda:
      - {since: 12.6, callable: host_device, header: cusparse.h}
    each:
      - CUSPARSE_SPMM_BSR_ALG1
  - kind: constant
    library: cusparse
    cuda:
      - {since: 13.0, callable: host_device, header: cusparse.h}
    each:
      - CUSPARSE_SPMV_BSR_ALG1
  - kind: constant
    library: cusparse
    hip:
      - {since: 7.2, callable: host_device, deprecated: true, header: hipsparse/hipsparse.h}
    each:
      - HIPSPARSE_ORDER_COLUMN
  - kind: constant
    library: cusparse
    hip:
      - {since: 7.2, callable: host_device, header: hipsparse/hipsparse.h}
    each:
      - HIPSPARSE_ACTION_NUMERIC
      - HIPSPARSE_ACTION_SYMBOLIC
      - HIPSPARSE_COOMM_ALG1
      - HIPSPARSE_COOMM_ALG2
      - HIPSPARSE_COOMM_ALG3
      - HIPSPARSE_COOMV_ALG
      - HIPSPARSE_CSR2CSC_ALG1
      - HIPSPARSE_CSR2CSC_ALG2
      - HIPSPARSE_CSR2CSC_ALG_DEFAULT
      - HIPSPARSE_CSRMM_ALG1
      - HIPSPARSE_CSRMV_ALG1
      - HIPSPARSE_CSRMV_ALG2
      - HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT
      - HIPSPARSE_DIAG_TYPE_NON_UNIT
      - HIPSPARSE_DIAG_TYPE_UNIT
      - HIPSPARSE_DIRECTION_COLUMN
      - HIPSPARSE_DIRECTION_ROW
      - HIPSPARSE_FILL_MODE_LOWER
      - HIPSPARSE_FILL_MODE_UPPER
      - HIPSPARSE_FORMAT_BLOCKED_ELL
      - HIPSPARSE_FORMAT_COO
      - HIPSPARSE_FORMAT_COO_AOS
      - HIPSPARSE_FORMAT_CSC
      - HIPSPARSE_FORMAT_CSR
      - HIPSPARSE_HYB_PARTITION_AUTO
      - HIPSPARSE_HYB_PARTITION_MAX
      - HIPSPARSE_HYB_PARTITION_USER
      - HIPSPARSE_INDEX_16U
      - HIPSPARSE_INDEX_32I
      - HIPSPARSE_INDEX_64I
      - HIPSPARSE_INDEX_BASE_ONE
      - HIPSPARSE_INDEX_BASE_ZERO
      - HIPSPARSE_MATRIX_TYPE_GENERAL
      - HIPSPARSE_MATRIX_TYPE_HERMITIAN
      - HIPSPARSE_MATRIX_TYPE_SYMMETRIC
      - HIPSPARSE_MATRIX_TYPE_TRIANGULAR
      - HIPSPARSE_MM_ALG_DEFAULT
      - HIPSPARSE_MV_ALG_DEFAULT
      - HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE
      - HIPSPARSE_OPERATION_NON_TRANSPOSE
      - HIPSPARSE_OPERATION_TRANSPOSE
      - HIPSPARSE_ORDER_COL
      - HIPSPARSE_ORDER_ROW
      - HIPSPARSE_POINTER_MODE_DEVICE
      - HIPSPARSE_POINTER_MODE_HOST
      - HIPSPARSE_SDDMM_ALG_DEFAULT
      - HIPSPARSE_SIDE_LEFT
      - HIPSPARSE_SIDE_RIGHT
      - HIPSPARSE_SOLVE_POLICY_NO_LEVEL
      - HIPSPARSE_SOLVE_POLICY_USE_LEVEL
      - HIPSPARSE_SPARSETODENSE_ALG_DEFAULT
      - HIPSPARSE_SPGEMM_ALG1
      - HIPSPARSE_SPGEMM_ALG2
      - HIPSPARSE_SPGEMM_ALG3
      - HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC
      - HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC
      - HIPSPARSE_SPGEMM_DEFAULT
      - HIPSPARSE_SPMAT_DIAG_TYPE
      - HIPSPARSE_SPMAT_FILL_MODE
      - HIPSPARSE_SPMM_ALG_DEFAULT
      - HIPSPARSE_SPMM_BLOCKED_ELL_ALG1
      - HIPSPARSE_SPMM_COO_ALG1
      - HIPSPARSE_SPMM_COO_ALG2
      - HIPSPARSE_SPMM_COO_ALG3
      - HIPSPARSE_SPMM_COO_ALG4
      - HIPSPARSE_SPMM_CSR_ALG1
      - HIPSPARSE_SPMM_CSR_ALG2
      - HIPSPARSE_SPMM_CSR_ALG3
      - HIPSPARSE_SPMV_ALG_DEFAULT
      - HIPSPARSE_SPMV_COO_ALG1
      - HIPSPARSE_SPMV_COO_ALG2
      - HIPSPARSE_SPMV_CSR_ALG1
      - HIPSPARSE_SPMV_CSR_ALG2
      - HIPSPARSE_SPSM_ALG_DEFAULT
      - HIPSPARSE_SPSV_ALG_DEFAULT
      - HIPSPARSE_STATUS_ALLOC_FAILED
      - HIPSPARSE_STATUS_ARCH_MISMATCH
      - HIPSPARSE_STATUS_EXECUTION_FAILED
      - HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES
      - HIPSPARSE_STATUS_INTERNAL_ERROR
      - HIPSPARSE_STATUS_INVALID_VALUE
      - HIPSPARSE_STATUS_MAPPING_ERROR
      - HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED
      - HIPSPARSE_STATUS_NOT_INITIALIZED
      - HIPSPARSE_STATUS_NOT_SUPPORTED
      - HIPSPARSE_STATUS_SUCCESS
      - HIPSPARSE_STATUS_ZERO_PIVOT
  - kind: macro
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
    each:
      - CUSPARSE_VERSION
      - CUSPARSE_VER_BUILD
      - CUSPARSE_VER_MAJOR
      - CUSPARSE_VER_MINOR
      - CUSPARSE_VER_PATCH
  - kind: macro
    library: cusparse
    hip:
      - {since: 7.2, callable: host_device, header: hipsparse/hipsparse.h}
    each:
      - HIPSPARSE_DEPRECATED
      - HIPSPARSE_DEPRECATED_EXPORT
      - HIPSPARSE_DEPRECATED_MSG
      - HIPSPARSE_DEPRECATED_NO_EXPORT
      - HIPSPARSE_EXPORT
      - HIPSPARSE_HAS_DEPRECATED_MSG
      - HIPSPARSE_NO_EXPORT
      - hipsparseVersionMajor
      - hipsparseVersionMinor
      - hipsparseVersionPatch
      - hipsparseVersionTweak
  - kind: type
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
    each:
      - cusparseAction_t
      - cusparseColorInfo
      - cusparseContext
      - cusparseCsr2CscAlg_t
      - cusparseDenseToSparseAlg_t
      - cusparseDiagType_t
      - cusparseDirection_t
      - cusparseDnMatDescr
      - cusparseDnMatDescr_t
      - cusparseDnVecDescr
      - cusparseDnVecDescr_t
      - cusparseFillMode_t
      - cusparseFormat_t
      - cusparseHandle_t
      - cusparseIndexBase_t
      - cusparseIndexType_t
      - cusparseLoggerCallback_t
      - cusparseMatDescr
      - cusparseMatDescr_t
      - cusparseMatrixType_t
      - cusparseOperation_t
      - cusparseOrder_t
      - cusparsePointerMode_t
      - cusparseSDDMMAlg_t
      - cusparseSpGEMMAlg_t
      - cusparseSpGEMMDescr
      - cusparseSpGEMMDescr_t
      - cusparseSpMMAlg_t
      - cusparseSpMMOpAlg_t
      - cusparseSpMMOpPlan
      - cusparseSpMMOpPlan_t
      - cusparseSpMVAlg_t
      - cusparseSpMatAttribute_t
      - cusparseSpMatDescr
      - cusparseSpMatDescr_t
      - cusparseSpSMAlg_t
      - cusparseSpSMDescr
      - cusparseSpSMDescr_t
      - cusparseSpSVAlg_t
      - cusparseSpSVDescr
      - cusparseSpSVDescr_t
      - cusparseSpVecDescr
      - cusparseSpVecDescr_t
      - cusparseSparseToDenseAlg_t
      - cusparseStatus_t
  - kind: type
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
      - {since: 12.1}
    each:
      - cusparseAlgMode_t
  - kind: type
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
      - {since: 12.1}
    hip:
      - {since: 7.2, callable: host_device, header: hipsparse/hipsparse.h}
    each:
      - csrgemm2Info
      - csrgemm2Info_t
      - csrsm2Info
      - csrsm2Info_t
      - csrsv2Info
      - csrsv2Info_t
  - kind: type
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
      - {since: 12.2, callable: host_device, deprecated: true, header: cusparse.h}
    each:
      - cusparseColorAlg_t
      - cusparseColorInfo_t
      - cusparseSolvePolicy_t
  - kind: type
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
      - {since: 12.2, callable: host_device, deprecated: true, header: cusparse.h}
    hip:
      - {since: 7.2, callable: host_device, header: hipsparse/hipsparse.h}
    each:
      - bsric02Info_t
      - bsrilu02Info_t
      - bsrsm2Info_t
      - bsrsv2Info_t
      - csric02Info_t
      - csrilu02Info_t
      - csru2csrInfo_t
      - pruneInfo_t
  - kind: type
    library: cusparse
    cuda:
      - {since: 11.8, callable: host_device, header: cusparse.h}
    hip:
      - {since: 7.2, callable: host_device, header: hipsparse/hipsparse.h}
    each:
      - bsric02Info
      - bsrilu02Info
      - bsrsm2Info
      - bsrsv2Info
      - csric02Info
      - csrilu02Info
      - csru2csrInfo
      - pruneInfo
  - kind: type
    library: cusparse
    cuda:
      - {since: 12.1, callable: host_device, header: cusparse.h}
    each:
      - cusparseConstDnMatDescr_t
      - cusparseConstDnVecDescr_t
      - cusparseConstSpMatDescr_t
      - cusparseConstSpVecDescr_t
      - cusparseSpSVUpdate_t
  - kind: type
    library: cusparse
    cuda:
      - {since: 12.4, callable: host_device, header: cusparse.h}
    each:
      - cusparseSpSMUpdate_t
  - kind: type
    library: cusparse
    hip:
      - {since: 7.2, callable: host_device, header: hipsparse/hipsparse.h}
    each:
      - hipsparseAction_t
      - hipsparseBfloat16
      - hipsparseBfloat16_public
      - hipsparseColorInfo_t
      - hipsparseConstDnMatDescr_t
      - hipsparseConstDnVecDescr_t
      - hipsparseConstSpMatDescr_t
      - hipsparseConstSpVecDescr_t
      - hipsparseCsr2CscAlg_t
      - hipsparseDenseToSparseAlg_t
      - hipsparseDiagType_t
      - hipsparseDirection_t
      - hipsparseDnMatDescr_t
      - hipsparseDnVecDescr_t
      - hipsparseFillMode_t
      - hipsparseFormat_t
      - hipsparseHandle_t
      - hipsparseHybMat_t
      - hipsparseHybPartition_t
      - hipsparseIndexBase_t
      - hipsparseIndexType_t
      - hipsparseMatDescr_t
      - hipsparseMatrixType_t
      - hipsparseOperation_t
      - hipsparseOrder_t
      - hipsparsePointerMode_t
      - hipsparseSDDMMAlg_t
      - hipsparseSideMode_t
      - hipsparseSolvePolicy_t
      - hipsparseSpGEMMAlg_t
      - hipsparseSpGEMMDescr
      - hipsparseSpGEMMDescr_t
      - hipsparseSpMMAlg_t
      - hipsparseSpMVAlg_t
      - hipsparseSpMatAttribute_t
      - hipsparseSpMatDescr_st
      - hipsparseSpMatDescr_t
      - hipsparseSpSMAlg_t
      - hipsparseSpSMDescr
      - hipsparseSpSMDescr_t
      - hipsparseSpSVAlg_t
      - hipsparseSpSVDescr
      - hipsparseSpSVDescr_t
      - hipsparseSpVecDescr_t
      - hipsparseSparseToDenseAlg_t
      - hipsparseStatus_t
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [10]}
      - {since: 12.1}
    each:
      - cusparseCcsrsv2_bufferSize
      - cusparseCcsrsv2_bufferSizeExt
      - cusparseCdense2csc
      - cusparseCdense2csr
      - cusparseConstrainedGeMM
      - cusparseConstrainedGeMM_bufferSize
      - cusparseDcsrsv2_bufferSize
      - cusparseDcsrsv2_bufferSizeExt
      - cusparseDdense2csc
      - cusparseDdense2csr
      - cusparseScsrsv2_bufferSize
      - cusparseScsrsv2_bufferSizeExt
      - cusparseSdense2csc
      - cusparseSdense2csr
      - cusparseZcsrsv2_bufferSize
      - cusparseZcsrsv2_bufferSizeExt
      - cusparseZdense2csc
      - cusparseZdense2csr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [11]}
      - {since: 12.1}
    each:
      - cusparseCcsrsv2_analysis
      - cusparseDcsrsv2_analysis
      - cusparseScsrsv2_analysis
      - cusparseZcsrsv2_analysis
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [14]}
      - {since: 12.1}
    each:
      - cusparseCcsrsv2_solve
      - cusparseCgemmi
      - cusparseDcsrsv2_solve
      - cusparseDgemmi
      - cusparseScsrsv2_solve
      - cusparseSgemmi
      - cusparseZcsrsv2_solve
      - cusparseZgemmi
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [17]}
      - {since: 12.1}
    each:
      - cusparseCcsrsm2_analysis
      - cusparseCcsrsm2_bufferSizeExt
      - cusparseCcsrsm2_solve
      - cusparseDcsrsm2_analysis
      - cusparseDcsrsm2_bufferSizeExt
      - cusparseDcsrsm2_solve
      - cusparseScsrsm2_analysis
      - cusparseScsrsm2_bufferSizeExt
      - cusparseScsrsm2_solve
      - cusparseZcsrsm2_analysis
      - cusparseZcsrsm2_bufferSizeExt
      - cusparseZcsrsm2_solve
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [1]}
      - {since: 12.1}
    each:
      - cusparseCreateCsrgemm2Info
      - cusparseCreateCsrsm2Info
      - cusparseCreateCsrsv2Info
      - cusparseDestroyCsrgemm2Info
      - cusparseDestroyCsrsm2Info
      - cusparseDestroyCsrsv2Info
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [20]}
      - {since: 12.1}
    each:
      - cusparseCcsrgemm2_bufferSizeExt
      - cusparseDcsrgemm2_bufferSizeExt
      - cusparseScsrgemm2_bufferSizeExt
      - cusparseZcsrgemm2_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [21]}
      - {since: 12.1}
    each:
      - cusparseCsrmvEx
      - cusparseCsrmvEx_bufferSize
      - cusparseXcsrgemm2Nnz
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [27]}
      - {since: 12.1}
    each:
      - cusparseCcsrgemm2
      - cusparseDcsrgemm2
      - cusparseScsrgemm2
      - cusparseZcsrgemm2
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [3]}
      - {since: 12.1}
    each:
      - cusparseXcsrsm2_zeroPivot
      - cusparseXcsrsv2_zeroPivot
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [6]}
      - {since: 12.1}
    each:
      - cusparseCgthr
      - cusparseCgthrz
      - cusparseCsctr
      - cusparseDgthr
      - cusparseDgthrz
      - cusparseDsctr
      - cusparseSgthr
      - cusparseSgthrz
      - cusparseSsctr
      - cusparseZgthr
      - cusparseZgthrz
      - cusparseZsctr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [7]}
      - {since: 12.1}
    each:
      - cusparseCaxpyi
      - cusparseDaxpyi
      - cusparseSaxpyi
      - cusparseZaxpyi
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [8]}
      - {since: 12.1}
    each:
      - cusparseDroti
      - cusparseSroti
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cusparse.h, arities: [9]}
      - {since: 12.1}
    each:
      - cusparseCcsc2dense
      - cusparseCcsr2dense
      - cusparseCooAoSGet
      - cusparseCreateCooAoS
      - cusparseDcsc2dense
      - cusparseDcsr2dense
      - cusparseScsc2dense
      - cusparseScsr2dense
      - cusparseZcsc2dense
      - cusparseZcsr2dense
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [0]}
    each:
      - cusparseLoggerForceDisable
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [10]}
    each:
      - cusparseBlockedEllGet
      - cusparseCgebsr2gebsc_bufferSize
      - cusparseCgebsr2gebsc_bufferSizeExt
      - cusparseCooGet
      - cusparseCreateBlockedEll
      - cusparseCreateCoo
      - cusparseDgebsr2gebsc_bufferSize
      - cusparseDgebsr2gebsc_bufferSizeExt
      - cusparseSgebsr2gebsc_bufferSize
      - cusparseSgebsr2gebsc_bufferSizeExt
      - cusparseSpGEMMreuse_copy
      - cusparseSpGEMMreuse_workEstimation
      - cusparseSpMV
      - cusparseSpMV_bufferSize
      - cusparseSpSM_solve
      - cusparseSpSV_analysis
      - cusparseSpSV_bufferSize
      - cusparseZgebsr2gebsc_bufferSize
      - cusparseZgebsr2gebsc_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [10]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [10]}
    each:
      - cusparseCcsr2csru
      - cusparseCcsric02
      - cusparseCcsric02_analysis
      - cusparseCcsrilu02
      - cusparseCcsrilu02_analysis
      - cusparseCcsru2csr
      - cusparseDcsr2csru
      - cusparseDcsric02
      - cusparseDcsric02_analysis
      - cusparseDcsrilu02
      - cusparseDcsrilu02_analysis
      - cusparseDcsru2csr
      - cusparseDpruneDense2csrNnz
      - cusparseHpruneDense2csrNnz
      - cusparseScsr2csru
      - cusparseScsric02
      - cusparseScsric02_analysis
      - cusparseScsrilu02
      - cusparseScsrilu02_analysis
      - cusparseScsru2csr
      - cusparseSpruneDense2csrNnz
      - cusparseZcsr2csru
      - cusparseZcsric02
      - cusparseZcsric02_analysis
      - cusparseZcsrilu02
      - cusparseZcsrilu02_analysis
      - cusparseZcsru2csr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [11]}
    each:
      - cusparseCcsr2gebsr_bufferSize
      - cusparseCcsr2gebsr_bufferSizeExt
      - cusparseCgpsvInterleavedBatch
      - cusparseCgpsvInterleavedBatch_bufferSizeExt
      - cusparseCreateCsc
      - cusparseCreateCsr
      - cusparseCscGet
      - cusparseCsrGet
      - cusparseDcsr2gebsr_bufferSize
      - cusparseDcsr2gebsr_bufferSizeExt
      - cusparseDgpsvInterleavedBatch
      - cusparseDgpsvInterleavedBatch_bufferSizeExt
      - cusparseSDDMM
      - cusparseSDDMM_bufferSize
      - cusparseSDDMM_preprocess
      - cusparseScsr2gebsr_bufferSize
      - cusparseScsr2gebsr_bufferSizeExt
      - cusparseSgpsvInterleavedBatch
      - cusparseSgpsvInterleavedBatch_bufferSizeExt
      - cusparseSpGEMM_copy
      - cusparseSpGEMMreuse_compute
      - cusparseSpMM
      - cusparseSpMM_bufferSize
      - cusparseSpMM_preprocess
      - cusparseSpSM_analysis
      - cusparseSpSM_bufferSize
      - cusparseZcsr2gebsr_bufferSize
      - cusparseZcsr2gebsr_bufferSizeExt
      - cusparseZgpsvInterleavedBatch
      - cusparseZgpsvInterleavedBatch_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [11]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [11]}
    each:
      - cusparseCbsric02_bufferSize
      - cusparseCbsric02_bufferSizeExt
      - cusparseCbsrilu02_bufferSize
      - cusparseCbsrilu02_bufferSizeExt
      - cusparseDbsric02_bufferSize
      - cusparseDbsric02_bufferSizeExt
      - cusparseDbsrilu02_bufferSize
      - cusparseDbsrilu02_bufferSizeExt
      - cusparseDpruneDense2csr
      - cusparseDpruneDense2csrNnzByPercentage
      - cusparseDpruneDense2csr_bufferSizeExt
      - cusparseHpruneDense2csr
      - cusparseHpruneDense2csrNnzByPercentage
      - cusparseHpruneDense2csr_bufferSizeExt
      - cusparseSbsric02_bufferSize
      - cusparseSbsric02_bufferSizeExt
      - cusparseSbsrilu02_bufferSize
      - cusparseSbsrilu02_bufferSizeExt
      - cusparseSpruneDense2csr
      - cusparseSpruneDense2csrNnzByPercentage
      - cusparseSpruneDense2csr_bufferSizeExt
      - cusparseZbsric02_bufferSize
      - cusparseZbsric02_bufferSizeExt
      - cusparseZbsrilu02_bufferSize
      - cusparseZbsrilu02_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [11]}
      - {since: 12.4, callable: host, deprecated: true, header: cusparse.h, arities: [11]}
    each:
      - cusparseXcsr2bsrNnz
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [12]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [12]}
    each:
      - cusparseCbsric02
      - cusparseCbsric02_analysis
      - cusparseCbsrilu02
      - cusparseCbsrilu02_analysis
      - cusparseCbsrsv2_bufferSize
      - cusparseCbsrsv2_bufferSizeExt
      - cusparseCcsrcolor
      - cusparseDbsric02
      - cusparseDbsric02_analysis
      - cusparseDbsrilu02
      - cusparseDbsrilu02_analysis
      - cusparseDbsrsv2_bufferSize
      - cusparseDbsrsv2_bufferSizeExt
      - cusparseDcsrcolor
      - cusparseDpruneDense2csrByPercentage
      - cusparseDpruneDense2csrByPercentage_bufferSizeExt
      - cusparseHpruneDense2csrByPercentage
      - cusparseHpruneDense2csrByPercentage_bufferSizeExt
      - cusparseSbsric02
      - cusparseSbsric02_analysis
      - cusparseSbsrilu02
      - cusparseSbsrilu02_analysis
      - cusparseSbsrsv2_bufferSize
      - cusparseSbsrsv2_bufferSizeExt
      - cusparseScsrcolor
      - cusparseSpruneDense2csrByPercentage
      - cusparseSpruneDense2csrByPercentage_bufferSizeExt
      - cusparseZbsric02
      - cusparseZbsric02_analysis
      - cusparseZbsrilu02
      - cusparseZbsrilu02_analysis
      - cusparseZbsrsv2_bufferSize
      - cusparseZbsrsv2_bufferSizeExt
      - cusparseZcsrcolor
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [12]}
      - {since: 12.4, callable: host, deprecated: true, header: cusparse.h, arities: [12]}
    each:
      - cusparseXgebsr2csr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [13]}
    each:
      - cusparseSpGEMM_compute
      - cusparseSpGEMM_workEstimation
      - cusparseXcsr2gebsrNnz
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [13]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [13]}
    each:
      - cusparseCbsrsv2_analysis
      - cusparseCcsr2csr_compress
      - cusparseDbsrsv2_analysis
      - cusparseDcsr2csr_compress
      - cusparseDpruneCsr2csrNnz
      - cusparseHpruneCsr2csrNnz
      - cusparseSbsrsv2_analysis
      - cusparseScsr2csr_compress
      - cusparseSpruneCsr2csrNnz
      - cusparseZbsrsv2_analysis
      - cusparseZcsr2csr_compress
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [13]}
      - {since: 12.4, callable: host, deprecated: true, header: cusparse.h, arities: [13]}
    each:
      - cusparseCcsr2bsr
      - cusparseDcsr2bsr
      - cusparseScsr2bsr
      - cusparseZcsr2bsr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [13]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [13]}
    each:
      - cusparseCbsr2csr
      - cusparseDbsr2csr
      - cusparseSbsr2csr
      - cusparseZbsr2csr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [14]}
    each:
      - cusparseSpGEMMreuse_nnz
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [14]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [14]}
    each:
      - cusparseCbsrsm2_bufferSize
      - cusparseCbsrsm2_bufferSizeExt
      - cusparseDbsrsm2_bufferSize
      - cusparseDbsrsm2_bufferSizeExt
      - cusparseDpruneCsr2csr
      - cusparseDpruneCsr2csrNnzByPercentage
      - cusparseDpruneCsr2csr_bufferSizeExt
      - cusparseHpruneCsr2csr
      - cusparseHpruneCsr2csrNnzByPercentage
      - cusparseHpruneCsr2csr_bufferSizeExt
      - cusparseSbsrsm2_bufferSize
      - cusparseSbsrsm2_bufferSizeExt
      - cusparseSpruneCsr2csr
      - cusparseSpruneCsr2csrNnzByPercentage
      - cusparseSpruneCsr2csr_bufferSizeExt
      - cusparseZbsrsm2_bufferSize
      - cusparseZbsrsm2_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [14]}
      - {since: 12.4, callable: host, deprecated: true, header: cusparse.h, arities: [14]}
    each:
      - cusparseCgebsr2csr
      - cusparseDgebsr2csr
      - cusparseSgebsr2csr
      - cusparseZgebsr2csr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [14]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [14]}
    each:
      - cusparseCgebsr2gebsr_bufferSize
      - cusparseCgebsr2gebsr_bufferSizeExt
      - cusparseCgemvi
      - cusparseDgebsr2gebsr_bufferSize
      - cusparseDgebsr2gebsr_bufferSizeExt
      - cusparseDgemvi
      - cusparseSgebsr2gebsr_bufferSize
      - cusparseSgebsr2gebsr_bufferSizeExt
      - cusparseSgemvi
      - cusparseZgebsr2gebsr_bufferSize
      - cusparseZgebsr2gebsr_bufferSizeExt
      - cusparseZgemvi
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [15]}
    each:
      - cusparseCcsr2gebsr
      - cusparseCgebsr2gebsc
      - cusparseCsr2cscEx2
      - cusparseCsr2cscEx2_bufferSize
      - cusparseDcsr2gebsr
      - cusparseDgebsr2gebsc
      - cusparseScsr2gebsr
      - cusparseSgebsr2gebsc
      - cusparseXcsrgeam2Nnz
      - cusparseZcsr2gebsr
      - cusparseZgebsr2gebsc
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [15]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [15]}
    each:
      - cusparseCbsrsm2_analysis
      - cusparseDbsrsm2_analysis
      - cusparseDpruneCsr2csrByPercentage
      - cusparseDpruneCsr2csrByPercentage_bufferSizeExt
      - cusparseHpruneCsr2csrByPercentage
      - cusparseHpruneCsr2csrByPercentage_bufferSizeExt
      - cusparseSbsrsm2_analysis
      - cusparseSpruneCsr2csrByPercentage
      - cusparseSpruneCsr2csrByPercentage_bufferSizeExt
      - cusparseZbsrsm2_analysis
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [15]}
      - {since: 13.1, callable: host, deprecated: true, header: cusparse.h, arities: [15]}
    each:
      - cusparseCbsrmv
      - cusparseDbsrmv
      - cusparseSbsrmv
      - cusparseZbsrmv
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [16]}
    each:
      - cusparseSpMMOp_createPlan
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [16]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [16]}
    each:
      - cusparseCbsrsv2_solve
      - cusparseDbsrsv2_solve
      - cusparseSbsrsv2_solve
      - cusparseZbsrsv2_solve
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [16]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [16]}
    each:
      - cusparseXgebsr2gebsrNnz
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [18]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [18]}
    each:
      - cusparseCbsrxmv
      - cusparseDbsrxmv
      - cusparseSbsrxmv
      - cusparseZbsrxmv
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [18]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [18]}
    each:
      - cusparseCgebsr2gebsr
      - cusparseDgebsr2gebsr
      - cusparseSgebsr2gebsr
      - cusparseZgebsr2gebsr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [19]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [19]}
    each:
      - cusparseCbsrmm
      - cusparseDbsrmm
      - cusparseSbsrmm
      - cusparseZbsrmm
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [1]}
    each:
      - cusparseCreate
      - cusparseCreateMatDescr
      - cusparseDestroy
      - cusparseDestroyDnMat
      - cusparseDestroyDnVec
      - cusparseDestroyMatDescr
      - cusparseDestroySpMat
      - cusparseDestroySpVec
      - cusparseGetErrorName
      - cusparseGetErrorString
      - cusparseGetMatDiagType
      - cusparseGetMatFillMode
      - cusparseGetMatIndexBase
      - cusparseGetMatType
      - cusparseLoggerOpenFile
      - cusparseLoggerSetCallback
      - cusparseLoggerSetFile
      - cusparseLoggerSetLevel
      - cusparseLoggerSetMask
      - cusparseSpGEMM_createDescr
      - cusparseSpGEMM_destroyDescr
      - cusparseSpMMOp_destroyPlan
      - cusparseSpSM_createDescr
      - cusparseSpSM_destroyDescr
      - cusparseSpSV_createDescr
      - cusparseSpSV_destroyDescr
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [1]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [1]}
    each:
      - cusparseCreateBsric02Info
      - cusparseCreateBsrilu02Info
      - cusparseCreateBsrsm2Info
      - cusparseCreateBsrsv2Info
      - cusparseCreateColorInfo
      - cusparseCreateCsric02Info
      - cusparseCreateCsrilu02Info
      - cusparseCreateCsru2csrInfo
      - cusparseCreatePruneInfo
      - cusparseDestroyBsric02Info
      - cusparseDestroyBsrilu02Info
      - cusparseDestroyBsrsm2Info
      - cusparseDestroyBsrsv2Info
      - cusparseDestroyColorInfo
      - cusparseDestroyCsric02Info
      - cusparseDestroyCsrilu02Info
      - cusparseDestroyCsru2csrInfo
      - cusparseDestroyPruneInfo
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [20]}
    each:
      - cusparseCcsrgeam2
      - cusparseCcsrgeam2_bufferSizeExt
      - cusparseDcsrgeam2
      - cusparseDcsrgeam2_bufferSizeExt
      - cusparseScsrgeam2
      - cusparseScsrgeam2_bufferSizeExt
      - cusparseZcsrgeam2
      - cusparseZcsrgeam2_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [20]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [20]}
    each:
      - cusparseCbsrsm2_solve
      - cusparseDbsrsm2_solve
      - cusparseSbsrsm2_solve
      - cusparseZbsrsm2_solve
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [2]}
    each:
      - cusparseDnMatGetValues
      - cusparseDnMatSetValues
      - cusparseDnVecGetValues
      - cusparseDnVecSetValues
      - cusparseGetPointerMode
      - cusparseGetProperty
      - cusparseGetStream
      - cusparseGetVersion
      - cusparseSetMatDiagType
      - cusparseSetMatFillMode
      - cusparseSetMatIndexBase
      - cusparseSetMatType
      - cusparseSetPointerMode
      - cusparseSetStream
      - cusparseSpMMOp
      - cusparseSpMatGetFormat
      - cusparseSpMatGetIndexBase
      - cusparseSpMatGetStridedBatch
      - cusparseSpMatGetValues
      - cusparseSpMatSetValues
      - cusparseSpVecGetIndexBase
      - cusparseSpVecGetValues
      - cusparseSpVecSetValues
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [2]}
      - {since: 12.1}
    each:
      - cusparseCopyMatDescr
      - cusparseGetColorAlgs
      - cusparseSetColorAlgs
      - cusparseSpMatSetStridedBatch
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [3]}
    each:
      - cusparseCooSetStridedBatch
      - cusparseDnMatGetStridedBatch
      - cusparseDnMatSetStridedBatch
      - cusparseGather
      - cusparseScatter
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [3]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [3]}
    each:
      - cusparseCreateIdentityPermutation
      - cusparseXbsric02_zeroPivot
      - cusparseXbsrilu02_zeroPivot
      - cusparseXbsrsm2_zeroPivot
      - cusparseXbsrsv2_zeroPivot
      - cusparseXcsric02_zeroPivot
      - cusparseXcsrilu02_zeroPivot
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [4]}
    each:
      - cusparseCooSetPointers
      - cusparseCreateDnVec
      - cusparseCscSetPointers
      - cusparseCsrSetPointers
      - cusparseCsrSetStridedBatch
      - cusparseDnVecGet
      - cusparseSpMatGetAttribute
      - cusparseSpMatGetSize
      - cusparseSpMatSetAttribute
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [5]}
    each:
      - cusparseDenseToSparse_analysis
      - cusparseDenseToSparse_bufferSize
      - cusparseDenseToSparse_convert
      - cusparseSparseToDense
      - cusparseSparseToDense_bufferSize
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [5]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [5]}
    each:
      - cusparseCbsrilu02_numericBoost
      - cusparseCcsrilu02_numericBoost
      - cusparseDbsrilu02_numericBoost
      - cusparseDcsrilu02_numericBoost
      - cusparseRot
      - cusparseSbsrilu02_numericBoost
      - cusparseScsrilu02_numericBoost
      - cusparseZbsrilu02_numericBoost
      - cusparseZcsrilu02_numericBoost
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [5]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [5]}
    each:
      - cusparseAxpby
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [6]}
    each:
      - cusparseXcoo2csr
      - cusparseXcsr2coo
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [6]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [6]}
    each:
      - cusparseCgemvi_bufferSize
      - cusparseDgemvi_bufferSize
      - cusparseSgemvi_bufferSize
      - cusparseZgemvi_bufferSize
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [7]}
    each:
      - cusparseCreateDnMat
      - cusparseDnMatGet
      - cusparseXcoosort_bufferSizeExt
      - cusparseXcscsort_bufferSizeExt
      - cusparseXcsrsort_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [7]}
      - {since: 12.8, callable: host, deprecated: true, header: cusparse.h, arities: [7]}
    each:
      - cusparseSpVV
      - cusparseSpVV_bufferSize
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [8]}
    each:
      - cusparseCreateSpVec
      - cusparseSpVecGet
      - cusparseXcoosortByColumn
      - cusparseXcoosortByRow
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [8]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [8]}
    each:
      - cusparseCnnz_compress
      - cusparseDnnz_compress
      - cusparseSnnz_compress
      - cusparseZnnz_compress
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [9]}
    each:
      - cusparseCgtsv2
      - cusparseCgtsv2StridedBatch
      - cusparseCgtsv2StridedBatch_bufferSizeExt
      - cusparseCgtsv2_bufferSizeExt
      - cusparseCgtsv2_nopivot
      - cusparseCgtsv2_nopivot_bufferSizeExt
      - cusparseCgtsvInterleavedBatch
      - cusparseCgtsvInterleavedBatch_bufferSizeExt
      - cusparseCnnz
      - cusparseDgtsv2
      - cusparseDgtsv2StridedBatch
      - cusparseDgtsv2StridedBatch_bufferSizeExt
      - cusparseDgtsv2_bufferSizeExt
      - cusparseDgtsv2_nopivot
      - cusparseDgtsv2_nopivot_bufferSizeExt
      - cusparseDgtsvInterleavedBatch
      - cusparseDgtsvInterleavedBatch_bufferSizeExt
      - cusparseDnnz
      - cusparseSgtsv2
      - cusparseSgtsv2StridedBatch
      - cusparseSgtsv2StridedBatch_bufferSizeExt
      - cusparseSgtsv2_bufferSizeExt
      - cusparseSgtsv2_nopivot
      - cusparseSgtsv2_nopivot_bufferSizeExt
      - cusparseSgtsvInterleavedBatch
      - cusparseSgtsvInterleavedBatch_bufferSizeExt
      - cusparseSnnz
      - cusparseSpSV_solve
      - cusparseXcscsort
      - cusparseXcsrsort
      - cusparseZgtsv2
      - cusparseZgtsv2StridedBatch
      - cusparseZgtsv2StridedBatch_bufferSizeExt
      - cusparseZgtsv2_bufferSizeExt
      - cusparseZgtsv2_nopivot
      - cusparseZgtsv2_nopivot_bufferSizeExt
      - cusparseZgtsvInterleavedBatch
      - cusparseZgtsvInterleavedBatch_bufferSizeExt
      - cusparseZnnz
  - library: cusparse
    cuda:
      - {since: 11.8, callable: host, header: cusparse.h, arities: [9]}
      - {since: 12.2, callable: host, deprecated: true, header: cusparse.h, arities: [9]}
    each:
      - cusparseCcsric02_bufferSize
      - cusparseCcsric02_bufferSizeExt
      - cusparseCcsrilu02_bufferSize
      - cusparseCcsrilu02_bufferSizeExt
      - cusparseCcsru2csr_bufferSizeExt
      - cusparseDcsric02_bufferSize
      - cusparseDcsric02_bufferSizeExt
      - cusparseDcsrilu02_bufferSize
      - cusparseDcsrilu02_bufferSizeExt
      - cusparseDcsru2csr_bufferSizeExt
      - cusparseScsric02_bufferSize
      - cusparseScsric02_bufferSizeExt
      - cusparseScsrilu02_bufferSize
      - cusparseScsrilu02_bufferSizeExt
      - cusparseScsru2csr_bufferSizeExt
      - cusparseZcsric02_bufferSize
      - cusparseZcsric02_bufferSizeExt
      - cusparseZcsrilu02_bufferSize
      - cusparseZcsrilu02_bufferSizeExt
      - cusparseZcsru2csr_bufferSizeExt
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [10]}
    each:
      - cusparseConstBlockedEllGet
      - cusparseConstCooGet
      - cusparseCreateConstBlockedEll
      - cusparseCreateConstCoo
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [11]}
    each:
      - cusparseConstCscGet
      - cusparseConstCsrGet
      - cusparseCreateConstCsc
      - cusparseCreateConstCsr
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [13]}
    each:
      - cusparseCreateConstSlicedEll
      - cusparseCreateSlicedEll
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [14]}
    each:
      - cusparseCreateBsr
      - cusparseCreateConstBsr
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [15]}
    each:
      - cusparseSpGEMM_estimateMemory
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [2]}
    each:
      - cusparseConstDnMatGetValues
      - cusparseConstDnVecGetValues
      - cusparseConstSpMatGetValues
      - cusparseConstSpVecGetValues
      - cusparseSpGEMM_getNumProducts
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [4]}
    each:
      - cusparseConstDnVecGet
      - cusparseCreateConstDnVec
      - cusparseSpSV_updateMatrix
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [5]}
    each:
      - cusparseBsrSetStridedBatch
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [7]}
    each:
      - cusparseConstDnMatGet
      - cusparseCreateConstDnMat
  - library: cusparse
    cuda:
      - {since: 12.1, callable: host, header: cusparse.h, arities: [8]}
    each:
      - cusparseConstSpVecGet
      - cusparseCreateConstSpVec
  - library: cusparse
    cuda:
      - {since: 12.4, callable: host, header: cusparse.h, arities: [10]}
    each:
      - cusparseSpMV_preprocess
  - library: cusparse
    cuda:
      - {since: 12.4, callable: host, header: cusparse.h, arities: [4]}
    each:
      - cusparseSpSM_updateMatrix
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [10]}
    each:
      - hipsparseBlockedEllGet
      - hipsparseCcsr2csru
      - hipsparseCcsr2hyb
      - hipsparseCcsric02
      - hipsparseCcsric02_analysis
      - hipsparseCcsrilu02
      - hipsparseCcsrilu02_analysis
      - hipsparseCcsrsv2_bufferSize
      - hipsparseCcsrsv2_bufferSizeExt
      - hipsparseCcsru2csr
      - hipsparseCdense2csc
      - hipsparseCdense2csr
      - hipsparseCgebsr2gebsc_bufferSize
      - hipsparseConstBlockedEllGet
      - hipsparseConstCooGet
      - hipsparseCooGet
      - hipsparseCreateBlockedEll
      - hipsparseCreateConstBlockedEll
      - hipsparseCreateConstCoo
      - hipsparseCreateCoo
      - hipsparseDcsr2csru
      - hipsparseDcsr2hyb
      - hipsparseDcsric02
      - hipsparseDcsric02_analysis
      - hipsparseDcsrilu02
      - hipsparseDcsrilu02_analysis
      - hipsparseDcsrsv2_bufferSize
      - hipsparseDcsrsv2_bufferSizeExt
      - hipsparseDcsru2csr
      - hipsparseDdense2csc
      - hipsparseDdense2csr
      - hipsparseDgebsr2gebsc_bufferSize
      - hipsparseDpruneDense2csrNnz
      - hipsparseScsr2csru
      - hipsparseScsr2hyb
      - hipsparseScsric02
      - hipsparseScsric02_analysis
      - hipsparseScsrilu02
      - hipsparseScsrilu02_analysis
      - hipsparseScsrsv2_bufferSize
      - hipsparseScsrsv2_bufferSizeExt
      - hipsparseScsru2csr
      - hipsparseSdense2csc
      - hipsparseSdense2csr
      - hipsparseSgebsr2gebsc_bufferSize
      - hipsparseSpGEMMreuse_copy
      - hipsparseSpGEMMreuse_workEstimation
      - hipsparseSpMV
      - hipsparseSpMV_bufferSize
      - hipsparseSpMV_preprocess
      - hipsparseSpSV_analysis
      - hipsparseSpSV_bufferSize
      - hipsparseSpruneDense2csrNnz
      - hipsparseZcsr2csru
      - hipsparseZcsr2hyb
      - hipsparseZcsric02
      - hipsparseZcsric02_analysis
      - hipsparseZcsrilu02
      - hipsparseZcsrilu02_analysis
      - hipsparseZcsrsv2_bufferSize
      - hipsparseZcsrsv2_bufferSizeExt
      - hipsparseZcsru2csr
      - hipsparseZdense2csc
      - hipsparseZdense2csr
      - hipsparseZgebsr2gebsc_bufferSize
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [11]}
    each:
      - hipsparseCbsric02_bufferSize
      - hipsparseCbsrilu02_bufferSize
      - hipsparseCcsr2gebsr_bufferSize
      - hipsparseCcsrsv2_analysis
      - hipsparseCgpsvInterleavedBatch
      - hipsparseCgpsvInterleavedBatch_bufferSizeExt
      - hipsparseConstCscGet
      - hipsparseConstCsrGet
      - hipsparseCreateConstCsc
      - hipsparseCreateConstCsr
      - hipsparseCreateCsc
      - hipsparseCreateCsr
      - hipsparseCscGet
      - hipsparseCsrGet
      - hipsparseDbsric02_bufferSize
      - hipsparseDbsrilu02_bufferSize
      - hipsparseDcsr2gebsr_bufferSize
      - hipsparseDcsrsv2_analysis
      - hipsparseDgpsvInterleavedBatch
      - hipsparseDgpsvInterleavedBatch_bufferSizeExt
      - hipsparseDpruneDense2csr
      - hipsparseDpruneDense2csrNnzByPercentage
      - hipsparseDpruneDense2csr_bufferSize
      - hipsparseDpruneDense2csr_bufferSizeExt
      - hipsparseSDDMM
      - hipsparseSDDMM_bufferSize
      - hipsparseSDDMM_preprocess
      - hipsparseSbsric02_bufferSize
      - hipsparseSbsrilu02_bufferSize
      - hipsparseScsr2gebsr_bufferSize
      - hipsparseScsrsv2_analysis
      - hipsparseSgpsvInterleavedBatch
      - hipsparseSgpsvInterleavedBatch_bufferSizeExt
      - hipsparseSpGEMM_copy
      - hipsparseSpGEMMreuse_compute
      - hipsparseSpMM
      - hipsparseSpMM_bufferSize
      - hipsparseSpMM_preprocess
      - hipsparseSpSM_analysis
      - hipsparseSpSM_bufferSize
      - hipsparseSpSM_solve
      - hipsparseSpruneDense2csr
      - hipsparseSpruneDense2csrNnzByPercentage
      - hipsparseSpruneDense2csr_bufferSize
      - hipsparseSpruneDense2csr_bufferSizeExt
      - hipsparseXcsr2bsrNnz
      - hipsparseZbsric02_bufferSize
      - hipsparseZbsrilu02_bufferSize
      - hipsparseZcsr2gebsr_bufferSize
      - hipsparseZcsrsv2_analysis
      - hipsparseZgpsvInterleavedBatch
      - hipsparseZgpsvInterleavedBatch_bufferSizeExt
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [12]}
    each:
      - hipsparseCbsric02
      - hipsparseCbsric02_analysis
      - hipsparseCbsrilu02
      - hipsparseCbsrilu02_analysis
      - hipsparseCbsrsv2_bufferSize
      - hipsparseCbsrsv2_bufferSizeExt
      - hipsparseCcsr2csc
      - hipsparseCcsrcolor
      - hipsparseDbsric02
      - hipsparseDbsric02_analysis
      - hipsparseDbsrilu02
      - hipsparseDbsrilu02_analysis
      - hipsparseDbsrsv2_bufferSize
      - hipsparseDbsrsv2_bufferSizeExt
      - hipsparseDcsr2csc
      - hipsparseDcsrcolor
      - hipsparseDpruneDense2csrByPercentage
      - hipsparseDpruneDense2csrByPercentage_bufferSize
      - hipsparseDpruneDense2csrByPercentage_bufferSizeExt
      - hipsparseSbsric02
      - hipsparseSbsric02_analysis
      - hipsparseSbsrilu02
      - hipsparseSbsrilu02_analysis
      - hipsparseSbsrsv2_bufferSize
      - hipsparseSbsrsv2_bufferSizeExt
      - hipsparseScsr2csc
      - hipsparseScsrcolor
      - hipsparseSpruneDense2csrByPercentage
      - hipsparseSpruneDense2csrByPercentage_bufferSize
      - hipsparseSpruneDense2csrByPercentage_bufferSizeExt
      - hipsparseZbsric02
      - hipsparseZbsric02_analysis
      - hipsparseZbsrilu02
      - hipsparseZbsrilu02_analysis
      - hipsparseZbsrsv2_bufferSize
      - hipsparseZbsrsv2_bufferSizeExt
      - hipsparseZcsr2csc
      - hipsparseZcsrcolor
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [13]}
    each:
      - hipsparseCbsr2csr
      - hipsparseCbsrsv2_analysis
      - hipsparseCcsr2bsr
      - hipsparseCcsr2csr_compress
      - hipsparseCcsrmv
      - hipsparseDbsr2csr
      - hipsparseDbsrsv2_analysis
      - hipsparseDcsr2bsr
      - hipsparseDcsr2csr_compress
      - hipsparseDcsrmv
      - hipsparseDpruneCsr2csrNnz
      - hipsparseSbsr2csr
      - hipsparseSbsrsv2_analysis
      - hipsparseScsr2bsr
      - hipsparseScsr2csr_compress
      - hipsparseScsrmv
      - hipsparseSpGEMM_compute
      - hipsparseSpGEMM_workEstimation
      - hipsparseSpruneCsr2csrNnz
      - hipsparseXcsr2gebsrNnz
      - hipsparseZbsr2csr
      - hipsparseZbsrsv2_analysis
      - hipsparseZcsr2bsr
      - hipsparseZcsr2csr_compress
      - hipsparseZcsrmv
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [14]}
    each:
      - hipsparseCbsrsm2_bufferSize
      - hipsparseCcsrsv2_solve
      - hipsparseCgebsr2csr
      - hipsparseCgebsr2gebsr_bufferSize
      - hipsparseCgemmi
      - hipsparseCgemvi
      - hipsparseDbsrsm2_bufferSize
      - hipsparseDcsrsv2_solve
      - hipsparseDgebsr2csr
      - hipsparseDgebsr2gebsr_bufferSize
      - hipsparseDgemmi
      - hipsparseDgemvi
      - hipsparseDpruneCsr2csr
      - hipsparseDpruneCsr2csrNnzByPercentage
      - hipsparseDpruneCsr2csr_bufferSize
      - hipsparseDpruneCsr2csr_bufferSizeExt
      - hipsparseSbsrsm2_bufferSize
      - hipsparseScsrsv2_solve
      - hipsparseSgebsr2csr
      - hipsparseSgebsr2gebsr_bufferSize
      - hipsparseSgemmi
      - hipsparseSgemvi
      - hipsparseSpGEMMreuse_nnz
      - hipsparseSpruneCsr2csr
      - hipsparseSpruneCsr2csrNnzByPercentage
      - hipsparseSpruneCsr2csr_bufferSize
      - hipsparseSpruneCsr2csr_bufferSizeExt
      - hipsparseXcsrgeamNnz
      - hipsparseZbsrsm2_bufferSize
      - hipsparseZcsrsv2_solve
      - hipsparseZgebsr2csr
      - hipsparseZgebsr2gebsr_bufferSize
      - hipsparseZgemmi
      - hipsparseZgemvi
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [15]}
    each:
      - hipsparseCbsrmv
      - hipsparseCbsrsm2_analysis
      - hipsparseCcsr2gebsr
      - hipsparseCgebsr2gebsc
      - hipsparseCsr2cscEx2
      - hipsparseCsr2cscEx2_bufferSize
      - hipsparseDbsrmv
      - hipsparseDbsrsm2_analysis
      - hipsparseDcsr2gebsr
      - hipsparseDgebsr2gebsc
      - hipsparseDpruneCsr2csrByPercentage
      - hipsparseDpruneCsr2csrByPercentage_bufferSize
      - hipsparseDpruneCsr2csrByPercentage_bufferSizeExt
      - hipsparseSbsrmv
      - hipsparseSbsrsm2_analysis
      - hipsparseScsr2gebsr
      - hipsparseSgebsr2gebsc
      - hipsparseSpruneCsr2csrByPercentage
      - hipsparseSpruneCsr2csrByPercentage_bufferSize
      - hipsparseSpruneCsr2csrByPercentage_bufferSizeExt
      - hipsparseXcsrgeam2Nnz
      - hipsparseZbsrmv
      - hipsparseZbsrsm2_analysis
      - hipsparseZcsr2gebsr
      - hipsparseZgebsr2gebsc
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [16]}
    each:
      - hipsparseCbsrsv2_solve
      - hipsparseCcsrmm
      - hipsparseDbsrsv2_solve
      - hipsparseDcsrmm
      - hipsparseSbsrsv2_solve
      - hipsparseScsrmm
      - hipsparseXgebsr2gebsrNnz
      - hipsparseZbsrsv2_solve
      - hipsparseZcsrmm
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [17]}
    each:
      - hipsparseCcsrmm2
      - hipsparseCcsrsm2_analysis
      - hipsparseCcsrsm2_bufferSizeExt
      - hipsparseCcsrsm2_solve
      - hipsparseDcsrmm2
      - hipsparseDcsrsm2_analysis
      - hipsparseDcsrsm2_bufferSizeExt
      - hipsparseDcsrsm2_solve
      - hipsparseScsrmm2
      - hipsparseScsrsm2_analysis
      - hipsparseScsrsm2_bufferSizeExt
      - hipsparseScsrsm2_solve
      - hipsparseXcsrgemmNnz
      - hipsparseZcsrmm2
      - hipsparseZcsrsm2_analysis
      - hipsparseZcsrsm2_bufferSizeExt
      - hipsparseZcsrsm2_solve
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [18]}
    each:
      - hipsparseCbsrxmv
      - hipsparseCgebsr2gebsr
      - hipsparseDbsrxmv
      - hipsparseDgebsr2gebsr
      - hipsparseSbsrxmv
      - hipsparseSgebsr2gebsr
      - hipsparseZbsrxmv
      - hipsparseZgebsr2gebsr
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [19]}
    each:
      - hipsparseCbsrmm
      - hipsparseCcsrgeam
      - hipsparseDbsrmm
      - hipsparseDcsrgeam
      - hipsparseSbsrmm
      - hipsparseScsrgeam
      - hipsparseZbsrmm
      - hipsparseZcsrgeam
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [1]}
    each:
      - hipsparseCreate
      - hipsparseCreateBsric02Info
      - hipsparseCreateBsrilu02Info
      - hipsparseCreateBsrsm2Info
      - hipsparseCreateBsrsv2Info
      - hipsparseCreateColorInfo
      - hipsparseCreateCsrgemm2Info
      - hipsparseCreateCsric02Info
      - hipsparseCreateCsrilu02Info
      - hipsparseCreateCsrsm2Info
      - hipsparseCreateCsrsv2Info
      - hipsparseCreateCsru2csrInfo
      - hipsparseCreateHybMat
      - hipsparseCreateMatDescr
      - hipsparseCreatePruneInfo
      - hipsparseDestroy
      - hipsparseDestroyBsric02Info
      - hipsparseDestroyBsrilu02Info
      - hipsparseDestroyBsrsm2Info
      - hipsparseDestroyBsrsv2Info
      - hipsparseDestroyColorInfo
      - hipsparseDestroyCsrgemm2Info
      - hipsparseDestroyCsric02Info
      - hipsparseDestroyCsrilu02Info
      - hipsparseDestroyCsrsm2Info
      - hipsparseDestroyCsrsv2Info
      - hipsparseDestroyCsru2csrInfo
      - hipsparseDestroyDnMat
      - hipsparseDestroyDnVec
      - hipsparseDestroyHybMat
      - hipsparseDestroyMatDescr
      - hipsparseDestroyPruneInfo
      - hipsparseDestroySpMat
      - hipsparseDestroySpVec
      - hipsparseGetErrorName
      - hipsparseGetErrorString
      - hipsparseGetMatDiagType
      - hipsparseGetMatFillMode
      - hipsparseGetMatIndexBase
      - hipsparseGetMatType
      - hipsparseSpGEMM_createDescr
      - hipsparseSpGEMM_destroyDescr
      - hipsparseSpSM_createDescr
      - hipsparseSpSM_destroyDescr
      - hipsparseSpSV_createDescr
      - hipsparseSpSV_destroyDescr
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [20]}
    each:
      - hipsparseCbsrsm2_solve
      - hipsparseCcsrgeam2
      - hipsparseCcsrgeam2_bufferSizeExt
      - hipsparseCcsrgemm
      - hipsparseCcsrgemm2_bufferSizeExt
      - hipsparseDbsrsm2_solve
      - hipsparseDcsrgeam2
      - hipsparseDcsrgeam2_bufferSizeExt
      - hipsparseDcsrgemm
      - hipsparseDcsrgemm2_bufferSizeExt
      - hipsparseSbsrsm2_solve
      - hipsparseScsrgeam2
      - hipsparseScsrgeam2_bufferSizeExt
      - hipsparseScsrgemm
      - hipsparseScsrgemm2_bufferSizeExt
      - hipsparseZbsrsm2_solve
      - hipsparseZcsrgeam2
      - hipsparseZcsrgeam2_bufferSizeExt
      - hipsparseZcsrgemm
      - hipsparseZcsrgemm2_bufferSizeExt
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [21]}
    each:
      - hipsparseXcsrgemm2Nnz
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [27]}
    each:
      - hipsparseCcsrgemm2
      - hipsparseDcsrgemm2
      - hipsparseScsrgemm2
      - hipsparseZcsrgemm2
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [2]}
    each:
      - hipsparseConstDnMatGetValues
      - hipsparseConstDnVecGetValues
      - hipsparseConstSpMatGetValues
      - hipsparseConstSpVecGetValues
      - hipsparseCopyMatDescr
      - hipsparseDnMatGetValues
      - hipsparseDnMatSetValues
      - hipsparseDnVecGetValues
      - hipsparseDnVecSetValues
      - hipsparseGetGitRevision
      - hipsparseGetPointerMode
      - hipsparseGetStream
      - hipsparseGetVersion
      - hipsparseSetMatDiagType
      - hipsparseSetMatFillMode
      - hipsparseSetMatIndexBase
      - hipsparseSetMatType
      - hipsparseSetPointerMode
      - hipsparseSetStream
      - hipsparseSpMatGetFormat
      - hipsparseSpMatGetIndexBase
      - hipsparseSpMatGetStridedBatch
      - hipsparseSpMatGetValues
      - hipsparseSpMatSetStridedBatch
      - hipsparseSpMatSetValues
      - hipsparseSpVecGetIndexBase
      - hipsparseSpVecGetValues
      - hipsparseSpVecSetValues
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [3]}
    each:
      - hipsparseCooSetStridedBatch
      - hipsparseCreateIdentityPermutation
      - hipsparseDnMatGetStridedBatch
      - hipsparseDnMatSetStridedBatch
      - hipsparseGather
      - hipsparseScatter
      - hipsparseXbsric02_zeroPivot
      - hipsparseXbsrilu02_zeroPivot
      - hipsparseXbsrsm2_zeroPivot
      - hipsparseXbsrsv2_zeroPivot
      - hipsparseXcsric02_zeroPivot
      - hipsparseXcsrilu02_zeroPivot
      - hipsparseXcsrsm2_zeroPivot
      - hipsparseXcsrsv2_zeroPivot
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [4]}
    each:
      - hipsparseConstDnVecGet
      - hipsparseCooSetPointers
      - hipsparseCreateConstDnVec
      - hipsparseCreateDnVec
      - hipsparseCscSetPointers
      - hipsparseCsrSetPointers
      - hipsparseCsrSetStridedBatch
      - hipsparseDnVecGet
      - hipsparseSpMatGetAttribute
      - hipsparseSpMatGetSize
      - hipsparseSpMatSetAttribute
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [5]}
    each:
      - hipsparseAxpby
      - hipsparseCbsrilu02_numericBoost
      - hipsparseCcsrilu02_numericBoost
      - hipsparseDbsrilu02_numericBoost
      - hipsparseDcsrilu02_numericBoost
      - hipsparseDenseToSparse_analysis
      - hipsparseDenseToSparse_bufferSize
      - hipsparseDenseToSparse_convert
      - hipsparseRot
      - hipsparseSbsrilu02_numericBoost
      - hipsparseScsrilu02_numericBoost
      - hipsparseSparseToDense
      - hipsparseSparseToDense_bufferSize
      - hipsparseZbsrilu02_numericBoost
      - hipsparseZcsrilu02_numericBoost
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [6]}
    each:
      - hipsparseCgemvi_bufferSize
      - hipsparseCgthr
      - hipsparseCgthrz
      - hipsparseChyb2csr
      - hipsparseCsctr
      - hipsparseDgemvi_bufferSize
      - hipsparseDgthr
      - hipsparseDgthrz
      - hipsparseDhyb2csr
      - hipsparseDsctr
      - hipsparseSgemvi_bufferSize
      - hipsparseSgthr
      - hipsparseSgthrz
      - hipsparseShyb2csr
      - hipsparseSsctr
      - hipsparseXcoo2csr
      - hipsparseXcsr2coo
      - hipsparseZgemvi_bufferSize
      - hipsparseZgthr
      - hipsparseZgthrz
      - hipsparseZhyb2csr
      - hipsparseZsctr
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [7]}
    each:
      - hipsparseCaxpyi
      - hipsparseCdotci
      - hipsparseCdoti
      - hipsparseConstDnMatGet
      - hipsparseCreateConstDnMat
      - hipsparseCreateDnMat
      - hipsparseDaxpyi
      - hipsparseDdoti
      - hipsparseDnMatGet
      - hipsparseSaxpyi
      - hipsparseSdoti
      - hipsparseSpVV
      - hipsparseSpVV_bufferSize
      - hipsparseXcoosort_bufferSizeExt
      - hipsparseXcscsort_bufferSizeExt
      - hipsparseXcsrsort_bufferSizeExt
      - hipsparseZaxpyi
      - hipsparseZdotci
      - hipsparseZdoti
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [8]}
    each:
      - hipsparseChybmv
      - hipsparseCnnz_compress
      - hipsparseConstSpVecGet
      - hipsparseCreateConstSpVec
      - hipsparseCreateSpVec
      - hipsparseDhybmv
      - hipsparseDnnz_compress
      - hipsparseDroti
      - hipsparseShybmv
      - hipsparseSnnz_compress
      - hipsparseSpVecGet
      - hipsparseSroti
      - hipsparseXcoosortByColumn
      - hipsparseXcoosortByRow
      - hipsparseZhybmv
      - hipsparseZnnz_compress
  - library: cusparse
    hip:
      - {since: 7.2, callable: host, header: hipsparse/hipsparse.h, arities: [9]}
    each:
      - hipsparseCcsc2dense
      - hipsparseCcsr2dense
      - hipsparseCcsric02_bufferSize
      - hipsparseCcsric02_bufferSizeExt
      - hipsparseCcsrilu02_bufferSize
      - hipsparseCcsrilu02_bufferSizeExt
      - hipsparseCcsru2csr_bufferSizeExt
      - hipsparseCgtsv2
      - hipsparseCgtsv2StridedBatch
      - hipsparseCgtsv2StridedBatch_bufferSizeExt
      - hipsparseCgtsv2_bufferSizeExt
      - hipsparseCgtsv2_nopivot
      - hipsparseCgtsv2_nopivot_bufferSizeExt
      - hipsparseCgtsvInterleavedBatch
      - hipsparseCgtsvInterleavedBatch_bufferSizeExt
      - hipsparseCnnz
      - hipsparseCooAoSGet
      - hipsparseCreateCooAoS
      - hipsparseDcsc2dense
      - hipsparseDcsr2dense
      - hipsparseDcsric02_bufferSize
      - hipsparseDcsric02_bufferSizeExt
      - hipsparseDcsrilu02_bufferSize
      - hipsparseDcsrilu02_bufferSizeExt
      - hipsparseDcsru2csr_bufferSizeExt
      - hipsparseDgtsv2
      - hipsparseDgtsv2StridedBatch
      - hipsparseDgtsv2StridedBatch_bufferSizeExt
      - hipsparseDgtsv2_bufferSizeExt
      - hipsparseDgtsv2_nopivot
      - hipsparseDgtsv2_nopivot_bufferSizeExt
      - hipsparseDgtsvInterleavedBatch
      - hipsparseDgtsvInterleavedBatch_bufferSizeExt
      - hipsparseDnnz
      - hipsparseScsc2dense
      - hipsparseScsr2dense
      - hipsparseScsric02_bufferSize
      - hipsparseScsric02_bufferSizeExt
      - hipsparseScsrilu02_bufferSize
      - hipsparseScsrilu02_bufferSizeExt
      - hipsparseScsru2csr_bufferSizeExt
      - hipsparseSgtsv2
      - hipsparseSgtsv2StridedBatch
      - hipsparseSgtsv2StridedBatch_bufferSizeExt
      - hipsparseSgtsv2_bufferSizeExt
      - hipsparseSgtsv2_nopivot
      - hipsparseSgtsv2_nopivot_bufferSizeExt
      - hipsparseSgtsvInterleavedBatch
      - hipsparseSgtsvInterleavedBatch_bufferSizeExt
      - hipsparseSnnz
      - hipsparseSpSV_solve
      - hipsparseXcscsort
      - hipsparseXcsrsort
      - hipsparseZcsc2dense
      - hipsparseZcsr2dense
      - hipsparseZcsric02_bufferSize
      - hipsparseZcsric02_bufferSizeExt
      - hipsparseZcsrilu02_bufferSize
      - hipsparseZcsrilu02_bufferSizeExt
      - hipsparseZcsru2csr_bufferSizeExt
      - hipsparseZgtsv2
      - hipsparseZgtsv2StridedBatch
      - hipsparseZgtsv2StridedBatch_bufferSizeExt
      - hipsparseZgtsv2_bufferSizeExt
      - hipsparseZgtsv2_nopivot
      - hipsparseZgtsv2_nopivot_bufferSizeExt
      - hipsparseZgtsvInterleavedBatch
      - hipsparseZgtsvInterleavedBatch_bufferSizeExt
      - hipsparseZnnz
