# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: cusolver
    cuda:
      - {since: 11.8, callable: host_device, header: cusolverDn.h}
    each:
      - CUSOLVERDN_GETRF
      - CUSOLVERDN_POTRF
      - CUSOLVER_ALG_0
      - CUSOLVER_ALG_1
      - CUSOLVER_ALG_2
      - CUSOLVER_C_16BF
      - CUSOLVER_C_16F
      - CUSOLVER_C_32F
      - CUSOLVER_C_64F
      - CUSOLVER_C_8I
      - CUSOLVER_C_8U
      - CUSOLVER_C_AP
      - CUSOLVER_C_TF32
      - CUSOLVER_EIG_MODE_NOVECTOR
      - CUSOLVER_EIG_MODE_VECTOR
      - CUSOLVER_EIG_RANGE_ALL
      - CUSOLVER_EIG_RANGE_I
      - CUSOLVER_EIG_RANGE_V
      - CUSOLVER_EIG_TYPE_1
      - CUSOLVER_EIG_TYPE_2
      - CUSOLVER_EIG_TYPE_3
      - CUSOLVER_FRO_NORM
      - CUSOLVER_INF_NORM
      - CUSOLVER_IRS_REFINE_CLASSICAL
      - CUSOLVER_IRS_REFINE_CLASSICAL_GMRES
      - CUSOLVER_IRS_REFINE_GMRES
      - CUSOLVER_IRS_REFINE_GMRES_GMRES
      - CUSOLVER_IRS_REFINE_GMRES_NOPCOND
      - CUSOLVER_IRS_REFINE_NONE
      - CUSOLVER_IRS_REFINE_NOT_SET
      - CUSOLVER_MAX_NORM
      - CUSOLVER_ONE_NORM
      - CUSOLVER_PREC_DD
      - CUSOLVER_PREC_SHT
      - CUSOLVER_PREC_SS
      - CUSOLVER_R_16BF
      - CUSOLVER_R_16F
      - CUSOLVER_R_32F
      - CUSOLVER_R_64F
      - CUSOLVER_R_8I
      - CUSOLVER_R_8U
      - CUSOLVER_R_AP
      - CUSOLVER_R_TF32
      - CUSOLVER_STATUS_ALLOC_FAILED
      - CUSOLVER_STATUS_ARCH_MISMATCH
      - CUSOLVER_STATUS_EXECUTION_FAILED
      - CUSOLVER_STATUS_INTERNAL_ERROR
      - CUSOLVER_STATUS_INVALID_LICENSE
      - CUSOLVER_STATUS_INVALID_VALUE
      - CUSOLVER_STATUS_INVALID_WORKSPACE
      - CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED
      - CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED
      - CUSOLVER_STATUS_IRS_INTERNAL_ERROR
      - CUSOLVER_STATUS_IRS_MATRIX_SINGULAR
      - CUSOLVER_STATUS_IRS_NOT_SUPPORTED
      - CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES
      - CUSOLVER_STATUS_IRS_OUT_OF_RANGE
      - CUSOLVER_STATUS_IRS_PARAMS_INVALID
      - CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER
      - CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC
      - CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE
      - CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED
      - CUSOLVER_STATUS_MAPPING_ERROR
      - CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
      - CUSOLVER_STATUS_NOT_INITIALIZED
      - CUSOLVER_STATUS_NOT_SUPPORTED
      - CUSOLVER_STATUS_SUCCESS
      - CUSOLVER_STATUS_ZERO_PIVOT
  - kind: constant
    library: cusolver
    cuda:
      - {since: 11.8, callable: host_device, header: cusolverRf.h}
    each:
      - CUSOLVERRF_FACTORIZATION_ALG0
      - CUSOLVERRF_FACTORIZATION_ALG1
      - CUSOLVERRF_FACTORIZATION_ALG2
      - CUSOLVERRF_MATRIX_FORMAT_CSC
      - CUSOLVERRF_MATRIX_FORMAT_CSR
      - CUSOLVERRF_NUMERIC_BOOST_NOT_USED
      - CUSOLVERRF_NUMERIC_BOOST_USED
      - CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF
      - CUSOLVERRF_RESET_VALUES_FAST_MODE_ON
      - CUSOLVERRF_TRIANGULAR_SOLVE_ALG1
      - CUSOLVERRF_TRIANGULAR_SOLVE_ALG2
      - CUSOLVERRF_TRIANGULAR_SOLVE_ALG3
      - CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L
      - CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U
      - CUSOLVERRF_UNIT_DIAGONAL_STORED_L
      - CUSOLVERRF_UNIT_DIAGONAL_STORED_U
  - kind: constant
    library: cusolver
    cuda:
      - {since: 12.2, callable: host_device, header: cusolverDn.h}
    each:
      - CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
      - CUSOLVER_DETERMINISTIC_RESULTS
  - kind: constant
    library: cusolver
    cuda:
      - {since: 13.0, callable: host_device, header: cusolverDn.h}
    each:
      - CUSOLVERDN_SYEVBATCHED
      - CUSOLVER_DEFAULT_MATH
      - CUSOLVER_FP32_EMULATED_BF16X9_MATH
  - kind: constant
    library: cusolver
    cuda:
      - {since: 13.2, callable: host_device, header: cusolverDn.h}
    each:
      - CUSOLVER_FP32_FP64_EMULATED_MATH
      - CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH
  - kind: constant
    library: cusolver
    hip:
      - {since: 7.2, callable: host_device, header: hipsolver/hipsolver.h}
    each:
      - HIPSOLVERDN_GETRF
      - HIPSOLVERRF_FACTORIZATION_ALG0
      - HIPSOLVERRF_FACTORIZATION_ALG1
      - HIPSOLVERRF_FACTORIZATION_ALG2
      - HIPSOLVERRF_MATRIX_FORMAT_CSC
      - HIPSOLVERRF_MATRIX_FORMAT_CSR
      - HIPSOLVERRF_NUMERIC_BOOST_NOT_USED
      - HIPSOLVERRF_NUMERIC_BOOST_USED
      - HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF
      - HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON
      - HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1
      - HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2
      - HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3
      - HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L
      - HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U
      - HIPSOLVERRF_UNIT_DIAGONAL_STORED_L
      - HIPSOLVERRF_UNIT_DIAGONAL_STORED_U
      - HIPSOLVER_ALG_0
      - HIPSOLVER_ALG_1
      - HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
      - HIPSOLVER_DETERMINISTIC_RESULTS
      - HIPSOLVER_EIG_MODE_NOVECTOR
      - HIPSOLVER_EIG_MODE_VECTOR
      - HIPSOLVER_EIG_RANGE_ALL
      - HIPSOLVER_EIG_RANGE_I
      - HIPSOLVER_EIG_RANGE_V
      - HIPSOLVER_EIG_TYPE_1
      - HIPSOLVER_EIG_TYPE_2
      - HIPSOLVER_EIG_TYPE_3
      - HIPSOLVER_FILL_MODE_LOWER
      - HIPSOLVER_FILL_MODE_UPPER
      - HIPSOLVER_OP_C
      - HIPSOLVER_OP_N
      - HIPSOLVER_OP_T
      - HIPSOLVER_SIDE_LEFT
      - HIPSOLVER_SIDE_RIGHT
      - HIPSOLVER_STATUS_ALLOC_FAILED
      - HIPSOLVER_STATUS_ARCH_MISMATCH
      - HIPSOLVER_STATUS_EXECUTION_FAILED
      - HIPSOLVER_STATUS_HANDLE_IS_NULLPTR
      - HIPSOLVER_STATUS_INTERNAL_ERROR
      - HIPSOLVER_STATUS_INVALID_ENUM
      - HIPSOLVER_STATUS_INVALID_VALUE
      - HIPSOLVER_STATUS_MAPPING_ERROR
      - HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
      - HIPSOLVER_STATUS_NOT_INITIALIZED
      - HIPSOLVER_STATUS_NOT_SUPPORTED
      - HIPSOLVER_STATUS_SUCCESS
      - HIPSOLVER_STATUS_UNKNOWN
      - HIPSOLVER_STATUS_ZERO_PIVOT
  - kind: macro
    library: cusolver
    cuda:
      - {since: 11.8, callable: host_device, header: cusolverDn.h}
    each:
      - CUSOLVERAPI
      - CUSOLVER_VERSION
      - CUSOLVER_VER_BUILD
      - CUSOLVER_VER_MAJOR
      - CUSOLVER_VER_MINOR
      - CUSOLVER_VER_PATCH
  - kind: macro
    library: cusolver
    hip:
      - {since: 7.2, callable: host_device, header: hipsolver/hipsolver.h}
    each:
      - HIPSOLVER_DEPRECATED
      - HIPSOLVER_DEPRECATED_EXPORT
      - HIPSOLVER_DEPRECATED_NO_EXPORT
      - HIPSOLVER_EXPORT
      - HIPSOLVER_NO_EXPORT
      - hipsolverVersionMajor
      - hipsolverVersionMinor
      - hipsolverVersionPatch
      - hipsolverVersionTweak
  - kind: type
    library: cusolver
    cuda:
      - {since: 11.8, callable: host_device, header: cusolverDn.h}
    each:
      - cusolverAlgMode_t
      - cusolverDirectMode_t
      - cusolverDnContext
      - cusolverDnFunction_t
      - cusolverDnHandle_t
      - cusolverDnIRSInfos
      - cusolverDnIRSInfos_t
      - cusolverDnIRSParams
      - cusolverDnIRSParams_t
      - cusolverDnLoggerCallback_t
      - cusolverDnParams
      - cusolverDnParams_t
      - cusolverEigMode_t
      - cusolverEigRange_t
      - cusolverEigType_t
      - cusolverIRSRefinement_t
      - cusolverNorm_t
      - cusolverPrecType_t
      - cusolverStatus_t
      - cusolverStorevMode_t
      - cusolver_int_t
      - gesvdjInfo
      - gesvdjInfo_t
      - syevjInfo
      - syevjInfo_t
  - kind: type
    library: cusolver
    cuda:
      - {since: 11.8, callable: host_device, header: cusolverMg.h}
    each:
      - cusolverMgContext
      - cusolverMgGridMapping_t
      - cusolverMgHandle_t
  - kind: type
    library: cusolver
    cuda:
      - {since: 11.8, callable: host_device, header: cusolverRf.h}
    each:
      - cusolverRfCommon
      - cusolverRfFactorization_t
      - cusolverRfHandle_t
      - cusolverRfMatrixFormat_t
      - cusolverRfNumericBoostReport_t
      - cusolverRfResetValuesFastMode_t
      - cusolverRfTriangularSolve_t
      - cusolverRfUnitDiagonal_t
  - kind: type
    library: cusolver
    cuda:
      - {since: 11.8, callable: host_device, header: cusolverSp.h}
    each:
      - csrqrInfo
      - csrqrInfo_t
      - cusolverSpContext
      - cusolverSpHandle_t
  - kind: type
    library: cusolver
    cuda:
      - {since: 12.2, callable: host_device, header: cusolverDn.h}
    each:
      - cusolverDeterministicMode_t
  - kind: type
    library: cusolver
    cuda:
      - {since: 13.0, callable: host_device, header: cusolverDn.h}
    each:
      - cusolverMathMode_t
  - kind: type
    library: cusolver
    hip:
      - {since: 7.2, callable: host_device, header: hipsolver/hipsolver.h}
    each:
      - hipsolverAlgMode_t
      - hipsolverDeterministicMode_t
      - hipsolverDnFunction_t
      - hipsolverDnHandle_t
      - hipsolverDnParams_t
      - hipsolverEigMode_t
      - hipsolverEigRange_t
      - hipsolverEigType_t
      - hipsolverFillMode_t
      - hipsolverGesvdjInfo_t
      - hipsolverHandle_t
      - hipsolverOperation_t
      - hipsolverRfFactorization_t
      - hipsolverRfHandle_t
      - hipsolverRfMatrixFormat_t
      - hipsolverRfNumericBoostReport_t
      - hipsolverRfResetValuesFastMode_t
      - hipsolverRfTriangularSolve_t
      - hipsolverRfUnitDiagonal_t
      - hipsolverSideMode_t
      - hipsolverSpHandle_t
      - hipsolverStatus_t
      - hipsolverSyevjInfo_t
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [0]}
    each:
      - cusolverDnLoggerForceDisable
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [10]}
    each:
      - cusolverDnCgetrs
      - cusolverDnCheevd
      - cusolverDnCheevjBatched_bufferSize
      - cusolverDnCpotrsBatched
      - cusolverDnCungqr
      - cusolverDnDgetrs
      - cusolverDnDorgqr
      - cusolverDnDpotrsBatched
      - cusolverDnDsyevd
      - cusolverDnDsyevjBatched_bufferSize
      - cusolverDnSgetrs
      - cusolverDnSorgqr
      - cusolverDnSpotrsBatched
      - cusolverDnSsyevd
      - cusolverDnSsyevjBatched_bufferSize
      - cusolverDnXgetrf_bufferSize
      - cusolverDnXpotrf_bufferSize
      - cusolverDnZgetrs
      - cusolverDnZheevd
      - cusolverDnZheevjBatched_bufferSize
      - cusolverDnZpotrsBatched
      - cusolverDnZungqr
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [11]}
    each:
      - cusolverDnCheevj
      - cusolverDnChegvd_bufferSize
      - cusolverDnChetrd
      - cusolverDnCungbr
      - cusolverDnDorgbr
      - cusolverDnDsyevj
      - cusolverDnDsygvd_bufferSize
      - cusolverDnDsytrd
      - cusolverDnSorgbr
      - cusolverDnSsyevj
      - cusolverDnSsygvd_bufferSize
      - cusolverDnSsytrd
      - cusolverDnZheevj
      - cusolverDnZhegvd_bufferSize
      - cusolverDnZhetrd
      - cusolverDnZungbr
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [11]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [11]}
      - {since: 13.0}
    each:
      - cusolverDnGeqrf_bufferSize
      - cusolverDnPotrf
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [12]}
    each:
      - cusolverDnCCgels_bufferSize
      - cusolverDnCCgesv_bufferSize
      - cusolverDnCEgels_bufferSize
      - cusolverDnCEgesv_bufferSize
      - cusolverDnCKgels_bufferSize
      - cusolverDnCKgesv_bufferSize
      - cusolverDnCYgels_bufferSize
      - cusolverDnCYgesv_bufferSize
      - cusolverDnCgebrd
      - cusolverDnCheevjBatched
      - cusolverDnChegvj_bufferSize
      - cusolverDnCunmqr_bufferSize
      - cusolverDnCunmtr_bufferSize
      - cusolverDnDBgels_bufferSize
      - cusolverDnDBgesv_bufferSize
      - cusolverDnDDgels_bufferSize
      - cusolverDnDDgesv_bufferSize
      - cusolverDnDHgels_bufferSize
      - cusolverDnDHgesv_bufferSize
      - cusolverDnDSgels_bufferSize
      - cusolverDnDSgesv_bufferSize
      - cusolverDnDXgels_bufferSize
      - cusolverDnDXgesv_bufferSize
      - cusolverDnDgebrd
      - cusolverDnDormqr_bufferSize
      - cusolverDnDormtr_bufferSize
      - cusolverDnDsyevjBatched
      - cusolverDnDsygvj_bufferSize
      - cusolverDnSBgels_bufferSize
      - cusolverDnSBgesv_bufferSize
      - cusolverDnSHgels_bufferSize
      - cusolverDnSHgesv_bufferSize
      - cusolverDnSSgels_bufferSize
      - cusolverDnSSgesv_bufferSize
      - cusolverDnSXgels_bufferSize
      - cusolverDnSXgesv_bufferSize
      - cusolverDnSgebrd
      - cusolverDnSormqr_bufferSize
      - cusolverDnSormtr_bufferSize
      - cusolverDnSsyevjBatched
      - cusolverDnSsygvj_bufferSize
      - cusolverDnXgeqrf_bufferSize
      - cusolverDnXpotrs
      - cusolverDnXtrtri
      - cusolverDnZCgels_bufferSize
      - cusolverDnZCgesv_bufferSize
      - cusolverDnZEgels_bufferSize
      - cusolverDnZEgesv_bufferSize
      - cusolverDnZKgels_bufferSize
      - cusolverDnZKgesv_bufferSize
      - cusolverDnZYgels_bufferSize
      - cusolverDnZYgesv_bufferSize
      - cusolverDnZZgels_bufferSize
      - cusolverDnZZgesv_bufferSize
      - cusolverDnZgebrd
      - cusolverDnZheevjBatched
      - cusolverDnZhegvj_bufferSize
      - cusolverDnZunmqr_bufferSize
      - cusolverDnZunmtr_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [12]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [12]}
      - {since: 13.0}
    each:
      - cusolverDnGetrf
      - cusolverDnPotrs
      - cusolverDnSyevd_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [13]}
    each:
      - cusolverDnChegvd
      - cusolverDnDsygvd
      - cusolverDnSsygvd
      - cusolverDnXgetrs
      - cusolverDnXpotrf
      - cusolverDnXsyevd_bufferSize
      - cusolverDnXsytrs_bufferSize
      - cusolverDnZhegvd
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [13]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [13]}
      - {since: 13.0}
    each:
      - cusolverDnGeqrf
      - cusolverDnGetrs
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [14]}
    each:
      - cusolverDnCCgels
      - cusolverDnCCgesv
      - cusolverDnCEgels
      - cusolverDnCEgesv
      - cusolverDnCKgels
      - cusolverDnCKgesv
      - cusolverDnCYgels
      - cusolverDnCYgesv
      - cusolverDnCgesvdjBatched_bufferSize
      - cusolverDnCgesvdj_bufferSize
      - cusolverDnCheevdx_bufferSize
      - cusolverDnChegvj
      - cusolverDnCunmqr
      - cusolverDnCunmtr
      - cusolverDnDBgels
      - cusolverDnDBgesv
      - cusolverDnDDgels
      - cusolverDnDDgesv
      - cusolverDnDHgels
      - cusolverDnDHgesv
      - cusolverDnDSgels
      - cusolverDnDSgesv
      - cusolverDnDXgels
      - cusolverDnDXgesv
      - cusolverDnDgesvdjBatched_bufferSize
      - cusolverDnDgesvdj_bufferSize
      - cusolverDnDormqr
      - cusolverDnDormtr
      - cusolverDnDsyevdx_bufferSize
      - cusolverDnDsygvj
      - cusolverDnSBgels
      - cusolverDnSBgesv
      - cusolverDnSHgels
      - cusolverDnSHgesv
      - cusolverDnSSgels
      - cusolverDnSSgesv
      - cusolverDnSXgels
      - cusolverDnSXgesv
      - cusolverDnSgesvdjBatched_bufferSize
      - cusolverDnSgesvdj_bufferSize
      - cusolverDnSormqr
      - cusolverDnSormtr
      - cusolverDnSsyevdx_bufferSize
      - cusolverDnSsygvj
      - cusolverDnXgetrf
      - cusolverDnZCgels
      - cusolverDnZCgesv
      - cusolverDnZEgels
      - cusolverDnZEgesv
      - cusolverDnZKgels
      - cusolverDnZKgesv
      - cusolverDnZYgels
      - cusolverDnZYgesv
      - cusolverDnZZgels
      - cusolverDnZZgesv
      - cusolverDnZgesvdjBatched_bufferSize
      - cusolverDnZgesvdj_bufferSize
      - cusolverDnZheevdx_bufferSize
      - cusolverDnZhegvj
      - cusolverDnZunmqr
      - cusolverDnZunmtr
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [14]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [14]}
      - {since: 13.0}
    each:
      - cusolverDnSyevd
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [15]}
    each:
      - cusolverDnIRSXgesv
      - cusolverDnXgeqrf
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [16]}
    each:
      - cusolverDnCgesvd
      - cusolverDnCgesvdj
      - cusolverDnCgesvdjBatched
      - cusolverDnCheevdx
      - cusolverDnDgesvd
      - cusolverDnDgesvdj
      - cusolverDnDgesvdjBatched
      - cusolverDnDsyevdx
      - cusolverDnIRSXgels
      - cusolverDnSgesvd
      - cusolverDnSgesvdj
      - cusolverDnSgesvdjBatched
      - cusolverDnSsyevdx
      - cusolverDnXsyevd
      - cusolverDnXsytrs
      - cusolverDnZgesvd
      - cusolverDnZgesvdj
      - cusolverDnZgesvdjBatched
      - cusolverDnZheevdx
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [17]}
    each:
      - cusolverDnChegvdx_bufferSize
      - cusolverDnDsygvdx_bufferSize
      - cusolverDnSsygvdx_bufferSize
      - cusolverDnZhegvdx_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [18]}
    each:
      - cusolverDnCgesvdaStridedBatched_bufferSize
      - cusolverDnDgesvdaStridedBatched_bufferSize
      - cusolverDnSgesvdaStridedBatched_bufferSize
      - cusolverDnZgesvdaStridedBatched_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [18]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [18]}
      - {since: 13.0}
    each:
      - cusolverDnSyevdx_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [19]}
    each:
      - cusolverDnChegvdx
      - cusolverDnDsygvdx
      - cusolverDnSsygvdx
      - cusolverDnXsyevdx_bufferSize
      - cusolverDnZhegvdx
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [19]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [19]}
      - {since: 13.0}
    each:
      - cusolverDnGesvd_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [1]}
    each:
      - cusolverDnCreate
      - cusolverDnCreateGesvdjInfo
      - cusolverDnCreateParams
      - cusolverDnCreateSyevjInfo
      - cusolverDnDestroy
      - cusolverDnDestroyGesvdjInfo
      - cusolverDnDestroyParams
      - cusolverDnDestroySyevjInfo
      - cusolverDnIRSInfosCreate
      - cusolverDnIRSInfosDestroy
      - cusolverDnIRSInfosRequestResidual
      - cusolverDnIRSParamsCreate
      - cusolverDnIRSParamsDestroy
      - cusolverDnIRSParamsDisableFallback
      - cusolverDnIRSParamsEnableFallback
      - cusolverDnLoggerOpenFile
      - cusolverDnLoggerSetCallback
      - cusolverDnLoggerSetFile
      - cusolverDnLoggerSetLevel
      - cusolverDnLoggerSetMask
      - cusolverGetVersion
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [20]}
    each:
      - cusolverDnXgesvd_bufferSize
      - cusolverDnXgesvdp_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [20]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [20]}
      - {since: 13.0}
    each:
      - cusolverDnSyevdx
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [21]}
    each:
      - cusolverDnCgesvdaStridedBatched
      - cusolverDnDgesvdaStridedBatched
      - cusolverDnSgesvdaStridedBatched
      - cusolverDnZgesvdaStridedBatched
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [21]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [21]}
      - {since: 13.0}
    each:
      - cusolverDnGesvd
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [22]}
    each:
      - cusolverDnXsyevdx
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [23]}
    each:
      - cusolverDnXgesvd
      - cusolverDnXgesvdr_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [24]}
    each:
      - cusolverDnXgesvdp
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [26]}
    each:
      - cusolverDnXgesvdr
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [2]}
    each:
      - cusolverDnGetStream
      - cusolverDnIRSInfosGetMaxIters
      - cusolverDnIRSInfosGetNiters
      - cusolverDnIRSInfosGetOuterNiters
      - cusolverDnIRSInfosGetResidualHistory
      - cusolverDnIRSParamsGetMaxIters
      - cusolverDnIRSParamsSetMaxIters
      - cusolverDnIRSParamsSetMaxItersInner
      - cusolverDnIRSParamsSetRefinementSolver
      - cusolverDnIRSParamsSetSolverLowestPrecision
      - cusolverDnIRSParamsSetSolverMainPrecision
      - cusolverDnIRSParamsSetTol
      - cusolverDnIRSParamsSetTolInner
      - cusolverDnSetStream
      - cusolverDnXgesvdjSetMaxSweeps
      - cusolverDnXgesvdjSetSortEig
      - cusolverDnXgesvdjSetTolerance
      - cusolverDnXsyevjSetMaxSweeps
      - cusolverDnXsyevjSetSortEig
      - cusolverDnXsyevjSetTolerance
      - cusolverGetProperty
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [3]}
    each:
      - cusolverDnIRSParamsSetSolverPrecisions
      - cusolverDnSetAdvOptions
      - cusolverDnXgesvdjGetResidual
      - cusolverDnXgesvdjGetSweeps
      - cusolverDnXsyevjGetResidual
      - cusolverDnXsyevjGetSweeps
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [4]}
    each:
      - cusolverDnCgebrd_bufferSize
      - cusolverDnCgesvd_bufferSize
      - cusolverDnDgebrd_bufferSize
      - cusolverDnDgesvd_bufferSize
      - cusolverDnSgebrd_bufferSize
      - cusolverDnSgesvd_bufferSize
      - cusolverDnZgebrd_bufferSize
      - cusolverDnZgesvd_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [5]}
    each:
      - cusolverDnCsytrf_bufferSize
      - cusolverDnDsytrf_bufferSize
      - cusolverDnIRSXgesv_bufferSize
      - cusolverDnSsytrf_bufferSize
      - cusolverDnZsytrf_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [6]}
    each:
      - cusolverDnCgeqrf_bufferSize
      - cusolverDnCgetrf_bufferSize
      - cusolverDnClauum_bufferSize
      - cusolverDnCpotrf_bufferSize
      - cusolverDnCpotri_bufferSize
      - cusolverDnDgeqrf_bufferSize
      - cusolverDnDgetrf_bufferSize
      - cusolverDnDlauum_bufferSize
      - cusolverDnDpotrf_bufferSize
      - cusolverDnDpotri_bufferSize
      - cusolverDnIRSXgels_bufferSize
      - cusolverDnSgeqrf_bufferSize
      - cusolverDnSgetrf_bufferSize
      - cusolverDnSlauum_bufferSize
      - cusolverDnSpotrf_bufferSize
      - cusolverDnSpotri_bufferSize
      - cusolverDnZgeqrf_bufferSize
      - cusolverDnZgetrf_bufferSize
      - cusolverDnZlauum_bufferSize
      - cusolverDnZpotrf_bufferSize
      - cusolverDnZpotri_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [7]}
    each:
      - cusolverDnCpotrfBatched
      - cusolverDnCsytri_bufferSize
      - cusolverDnCungtr_bufferSize
      - cusolverDnDorgtr_bufferSize
      - cusolverDnDpotrfBatched
      - cusolverDnDsytri_bufferSize
      - cusolverDnSorgtr_bufferSize
      - cusolverDnSpotrfBatched
      - cusolverDnSsytri_bufferSize
      - cusolverDnZpotrfBatched
      - cusolverDnZsytri_bufferSize
      - cusolverDnZungtr_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [8]}
    each:
      - cusolverDnCgetrf
      - cusolverDnCheevd_bufferSize
      - cusolverDnClaswp
      - cusolverDnClauum
      - cusolverDnCpotrf
      - cusolverDnCpotri
      - cusolverDnCungqr_bufferSize
      - cusolverDnDgetrf
      - cusolverDnDlaswp
      - cusolverDnDlauum
      - cusolverDnDorgqr_bufferSize
      - cusolverDnDpotrf
      - cusolverDnDpotri
      - cusolverDnDsyevd_bufferSize
      - cusolverDnSgetrf
      - cusolverDnSlaswp
      - cusolverDnSlauum
      - cusolverDnSorgqr_bufferSize
      - cusolverDnSpotrf
      - cusolverDnSpotri
      - cusolverDnSsyevd_bufferSize
      - cusolverDnZgetrf
      - cusolverDnZheevd_bufferSize
      - cusolverDnZlaswp
      - cusolverDnZlauum
      - cusolverDnZpotrf
      - cusolverDnZpotri
      - cusolverDnZungqr_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [9]}
    each:
      - cusolverDnCgeqrf
      - cusolverDnCheevj_bufferSize
      - cusolverDnChetrd_bufferSize
      - cusolverDnCpotrs
      - cusolverDnCsytrf
      - cusolverDnCsytri
      - cusolverDnCungbr_bufferSize
      - cusolverDnCungtr
      - cusolverDnDgeqrf
      - cusolverDnDorgbr_bufferSize
      - cusolverDnDorgtr
      - cusolverDnDpotrs
      - cusolverDnDsyevj_bufferSize
      - cusolverDnDsytrd_bufferSize
      - cusolverDnDsytrf
      - cusolverDnDsytri
      - cusolverDnSgeqrf
      - cusolverDnSorgbr_bufferSize
      - cusolverDnSorgtr
      - cusolverDnSpotrs
      - cusolverDnSsyevj_bufferSize
      - cusolverDnSsytrd_bufferSize
      - cusolverDnSsytrf
      - cusolverDnSsytri
      - cusolverDnXtrtri_bufferSize
      - cusolverDnZgeqrf
      - cusolverDnZheevj_bufferSize
      - cusolverDnZhetrd_bufferSize
      - cusolverDnZpotrs
      - cusolverDnZsytrf
      - cusolverDnZsytri
      - cusolverDnZungbr_bufferSize
      - cusolverDnZungtr
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverDn.h, arities: [9]}
      - {since: 12.4, callable: host, deprecated: true, header: cusolverDn.h, arities: [9]}
      - {since: 13.0}
    each:
      - cusolverDnGetrf_bufferSize
      - cusolverDnPotrf_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [10]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [10]}
    each:
      - cusolverMgGetrf_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [11]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [11]}
    each:
      - cusolverMgPotrf
      - cusolverMgPotri
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [12]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [12]}
    each:
      - cusolverMgGetrf
      - cusolverMgSyevd_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [14]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [14]}
    each:
      - cusolverMgPotrs_bufferSize
      - cusolverMgSyevd
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [15]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [15]}
    each:
      - cusolverMgGetrs_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [16]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [16]}
    each:
      - cusolverMgPotrs
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [17]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [17]}
    each:
      - cusolverMgGetrs
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [1]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [1]}
    each:
      - cusolverMgCreate
      - cusolverMgDestroy
      - cusolverMgDestroyGrid
      - cusolverMgDestroyMatrixDesc
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [3]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [3]}
    each:
      - cusolverMgDeviceSelect
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [5]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [5]}
    each:
      - cusolverMgCreateDeviceGrid
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [7]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [7]}
    each:
      - cusolverMgCreateMatrixDesc
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverMg.h, arities: [9]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverMg.h, arities: [9]}
    each:
      - cusolverMgPotrf_bufferSize
      - cusolverMgPotri_bufferSize
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [16]}
      - {since: 12.8, callable: host, deprecated: true, header: cusolverRf.h, arities: [16]}
    each:
      - cusolverRfSetupDevice
      - cusolverRfSetupHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [17]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverRf.h, arities: [17]}
    each:
      - cusolverRfBatchSetupHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [1]}
      - {since: 12.8, callable: host, deprecated: true, header: cusolverRf.h, arities: [1]}
    each:
      - cusolverRfAnalyze
      - cusolverRfRefactor
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [1]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverRf.h, arities: [1]}
    each:
      - cusolverRfBatchAnalyze
      - cusolverRfBatchRefactor
      - cusolverRfCreate
      - cusolverRfDestroy
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [2]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverRf.h, arities: [2]}
    each:
      - cusolverRfBatchZeroPivot
      - cusolverRfGetNumericBoostReport
      - cusolverRfGetResetValuesFastMode
      - cusolverRfSetResetValuesFastMode
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [3]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverRf.h, arities: [3]}
    each:
      - cusolverRfGetAlgs
      - cusolverRfGetMatrixFormat
      - cusolverRfGetNumericProperties
      - cusolverRfSetAlgs
      - cusolverRfSetMatrixFormat
      - cusolverRfSetNumericProperties
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [5]}
      - {since: 12.8, callable: host, deprecated: true, header: cusolverRf.h, arities: [5]}
    each:
      - cusolverRfAccessBundledFactorsDevice
      - cusolverRfExtractBundledFactorsHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [8]}
      - {since: 12.8, callable: host, deprecated: true, header: cusolverRf.h, arities: [8]}
    each:
      - cusolverRfResetValues
      - cusolverRfSolve
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [8]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverRf.h, arities: [8]}
    each:
      - cusolverRfBatchSolve
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [9]}
      - {since: 12.8, callable: host, deprecated: true, header: cusolverRf.h, arities: [9]}
    each:
      - cusolverRfExtractSplitFactorsHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverRf.h, arities: [9]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverRf.h, arities: [9]}
    each:
      - cusolverRfBatchResetValues
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [10]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [10]}
    each:
      - cusolverSpCcsreigsHost
      - cusolverSpDcsreigsHost
      - cusolverSpScsreigsHost
      - cusolverSpXcsrperm_bufferSizeHost
      - cusolverSpZcsreigsHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [11]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [11]}
    each:
      - cusolverSpXcsrpermHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [12]}
      - {since: 12.8, callable: host, deprecated: true, header: cusolverSp.h, arities: [12]}
    each:
      - cusolverSpCcsrlsvchol
      - cusolverSpCcsrlsvcholHost
      - cusolverSpCcsrlsvluHost
      - cusolverSpDcsrlsvchol
      - cusolverSpDcsrlsvcholHost
      - cusolverSpDcsrlsvluHost
      - cusolverSpScsrlsvchol
      - cusolverSpScsrlsvcholHost
      - cusolverSpScsrlsvluHost
      - cusolverSpZcsrlsvchol
      - cusolverSpZcsrlsvcholHost
      - cusolverSpZcsrlsvluHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [12]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [12]}
    each:
      - cusolverSpCcsrlsvqr
      - cusolverSpCcsrlsvqrHost
      - cusolverSpCcsrqrBufferInfoBatched
      - cusolverSpDcsrlsvqr
      - cusolverSpDcsrlsvqrHost
      - cusolverSpDcsrqrBufferInfoBatched
      - cusolverSpScsrlsvqr
      - cusolverSpScsrlsvqrHost
      - cusolverSpScsrqrBufferInfoBatched
      - cusolverSpZcsrlsvqr
      - cusolverSpZcsrlsvqrHost
      - cusolverSpZcsrqrBufferInfoBatched
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [13]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [13]}
    each:
      - cusolverSpCcsreigvsi
      - cusolverSpCcsreigvsiHost
      - cusolverSpCcsrqrsvBatched
      - cusolverSpDcsreigvsi
      - cusolverSpDcsreigvsiHost
      - cusolverSpDcsrqrsvBatched
      - cusolverSpScsreigvsi
      - cusolverSpScsreigvsiHost
      - cusolverSpScsrqrsvBatched
      - cusolverSpZcsreigvsi
      - cusolverSpZcsreigvsiHost
      - cusolverSpZcsrqrsvBatched
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [14]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [14]}
    each:
      - cusolverSpCcsrlsqvqrHost
      - cusolverSpDcsrlsqvqrHost
      - cusolverSpScsrlsqvqrHost
      - cusolverSpZcsrlsqvqrHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [1]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [1]}
    each:
      - cusolverSpCreate
      - cusolverSpCreateCsrqrInfo
      - cusolverSpDestroy
      - cusolverSpDestroyCsrqrInfo
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [2]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [2]}
    each:
      - cusolverSpGetStream
      - cusolverSpSetStream
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [7]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [7]}
    each:
      - cusolverSpXcsrsymamdHost
      - cusolverSpXcsrsymmdqHost
      - cusolverSpXcsrsymrcmHost
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [8]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [8]}
    each:
      - cusolverSpXcsrissymHost
      - cusolverSpXcsrmetisndHost
      - cusolverSpXcsrqrAnalysisBatched
  - library: cusolver
    cuda:
      - {since: 11.8, callable: host, header: cusolverSp.h, arities: [9]}
      - {since: 13.0, callable: host, deprecated: true, header: cusolverSp.h, arities: [9]}
    each:
      - cusolverSpCcsrzfdHost
      - cusolverSpDcsrzfdHost
      - cusolverSpScsrzfdHost
      - cusolverSpZcsrzfdHost
  - library: cusolver
    cuda:
      - {since: 12.2, callable: host, header: cusolverDn.h, arities: [2]}
    each:
      - cusolverDnGetDeterministicMode
      - cusolverDnSetDeterministicMode
  - library: cusolver
    cuda:
      - {since: 12.4, callable: host, header: cusolverDn.h, arities: [17]}
    each:
      - cusolverDnXlarft_bufferSize
  - library: cusolver
    cuda:
      - {since: 12.4, callable: host, header: cusolverDn.h, arities: [19]}
    each:
      - cusolverDnXlarft
  - library: cusolver
    cuda:
      - {since: 12.6, callable: host, header: cusolverDn.h, arities: [14]}
    each:
      - cusolverDnXsyevBatched_bufferSize
  - library: cusolver
    cuda:
      - {since: 12.6, callable: host, header: cusolverDn.h, arities: [17]}
    each:
      - cusolverDnXsyevBatched
  - library: cusolver
    cuda:
      - {since: 12.6, callable: host, header: cusolverDn.h, arities: [19]}
    each:
      - cusolverDnXgeev_bufferSize
  - library: cusolver
    cuda:
      - {since: 12.6, callable: host, header: cusolverDn.h, arities: [22]}
    each:
      - cusolverDnXgeev
  - library: cusolver
    cuda:
      - {since: 13.0, callable: host, header: cusolverDn.h, arities: [2]}
    each:
      - cusolverDnGetEmulationStrategy
      - cusolverDnGetMathMode
      - cusolverDnSetEmulationStrategy
      - cusolverDnSetMathMode
  - library: cusolver
    cuda:
      - {since: 13.2, callable: host, header: cusolverDn.h, arities: [17]}
    each:
      - cusolverDnXsygvd_bufferSize
  - library: cusolver
    cuda:
      - {since: 13.2, callable: host, header: cusolverDn.h, arities: [20]}
    each:
      - cusolverDnXsygvd
  - library: cusolver
    cuda:
      - {since: 13.2, callable: host, header: cusolverDn.h, arities: [22]}
    each:
      - cusolverDnXsygvdx_bufferSize
  - library: cusolver
    cuda:
      - {since: 13.2, callable: host, header: cusolverDn.h, arities: [26]}
    each:
      - cusolverDnXsygvdx
  - library: cusolver
    cuda:
      - {since: 13.2, callable: host, header: cusolverDn.h, arities: [2]}
    each:
      - cusolverDnGetEmulationSpecialValuesSupport
      - cusolverDnGetFixedPointEmulationMantissaBitOffset
      - cusolverDnGetFixedPointEmulationMantissaControl
      - cusolverDnGetFixedPointEmulationMaxMantissaBitCount
      - cusolverDnSetEmulationSpecialValuesSupport
      - cusolverDnSetFixedPointEmulationMantissaBitOffset
      - cusolverDnSetFixedPointEmulationMantissaControl
      - cusolverDnSetFixedPointEmulationMaxMantissaBitCount
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [10]}
    each:
      - hipsolverCgetrs_bufferSize
      - hipsolverCheevd
      - hipsolverCheevjBatched_bufferSize
      - hipsolverCpotrsBatched_bufferSize
      - hipsolverCungqr
      - hipsolverDgetrs_bufferSize
      - hipsolverDnCgetrs
      - hipsolverDnCheevd
      - hipsolverDnCheevjBatched_bufferSize
      - hipsolverDnCpotrsBatched
      - hipsolverDnCungqr
      - hipsolverDnDgetrs
      - hipsolverDnDorgqr
      - hipsolverDnDpotrsBatched
      - hipsolverDnDsyevd
      - hipsolverDnDsyevjBatched_bufferSize
      - hipsolverDnSgetrs
      - hipsolverDnSorgqr
      - hipsolverDnSpotrsBatched
      - hipsolverDnSsyevd
      - hipsolverDnSsyevjBatched_bufferSize
      - hipsolverDnXgetrf_bufferSize
      - hipsolverDnXpotrf_bufferSize
      - hipsolverDnZgetrs
      - hipsolverDnZheevd
      - hipsolverDnZheevjBatched_bufferSize
      - hipsolverDnZpotrsBatched
      - hipsolverDnZungqr
      - hipsolverDorgqr
      - hipsolverDpotrsBatched_bufferSize
      - hipsolverDsyevd
      - hipsolverDsyevjBatched_bufferSize
      - hipsolverSgetrs_bufferSize
      - hipsolverSorgqr
      - hipsolverSpotrsBatched_bufferSize
      - hipsolverSsyevd
      - hipsolverSsyevjBatched_bufferSize
      - hipsolverZgetrs_bufferSize
      - hipsolverZheevd
      - hipsolverZheevjBatched_bufferSize
      - hipsolverZpotrsBatched_bufferSize
      - hipsolverZungqr
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [11]}
    each:
      - hipsolverCCgels_bufferSize
      - hipsolverCCgesv_bufferSize
      - hipsolverCheevj
      - hipsolverChegvd_bufferSize
      - hipsolverChetrd
      - hipsolverCpotrs
      - hipsolverCungbr
      - hipsolverDDgels_bufferSize
      - hipsolverDDgesv_bufferSize
      - hipsolverDnCheevj
      - hipsolverDnChegvd_bufferSize
      - hipsolverDnChetrd
      - hipsolverDnCungbr
      - hipsolverDnDorgbr
      - hipsolverDnDsyevj
      - hipsolverDnDsygvd_bufferSize
      - hipsolverDnDsytrd
      - hipsolverDnSorgbr
      - hipsolverDnSsyevj
      - hipsolverDnSsygvd_bufferSize
      - hipsolverDnSsytrd
      - hipsolverDnZheevj
      - hipsolverDnZhegvd_bufferSize
      - hipsolverDnZhetrd
      - hipsolverDnZungbr
      - hipsolverDorgbr
      - hipsolverDpotrs
      - hipsolverDsyevj
      - hipsolverDsygvd_bufferSize
      - hipsolverDsytrd
      - hipsolverSSgels_bufferSize
      - hipsolverSSgesv_bufferSize
      - hipsolverSorgbr
      - hipsolverSpotrs
      - hipsolverSsyevj
      - hipsolverSsygvd_bufferSize
      - hipsolverSsytrd
      - hipsolverZZgels_bufferSize
      - hipsolverZZgesv_bufferSize
      - hipsolverZheevj
      - hipsolverZhegvd_bufferSize
      - hipsolverZhetrd
      - hipsolverZpotrs
      - hipsolverZungbr
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [12]}
    each:
      - hipsolverCgebrd
      - hipsolverCgetrs
      - hipsolverCheevjBatched
      - hipsolverChegvj_bufferSize
      - hipsolverCpotrsBatched
      - hipsolverCunmqr_bufferSize
      - hipsolverCunmtr_bufferSize
      - hipsolverDgebrd
      - hipsolverDgetrs
      - hipsolverDnCCgels_bufferSize
      - hipsolverDnCCgesv_bufferSize
      - hipsolverDnCgebrd
      - hipsolverDnCheevjBatched
      - hipsolverDnChegvj_bufferSize
      - hipsolverDnCunmqr_bufferSize
      - hipsolverDnCunmtr_bufferSize
      - hipsolverDnDDgels_bufferSize
      - hipsolverDnDDgesv_bufferSize
      - hipsolverDnDgebrd
      - hipsolverDnDormqr_bufferSize
      - hipsolverDnDormtr_bufferSize
      - hipsolverDnDsyevjBatched
      - hipsolverDnDsygvj_bufferSize
      - hipsolverDnSSgels_bufferSize
      - hipsolverDnSSgesv_bufferSize
      - hipsolverDnSgebrd
      - hipsolverDnSormqr_bufferSize
      - hipsolverDnSormtr_bufferSize
      - hipsolverDnSsyevjBatched
      - hipsolverDnSsygvj_bufferSize
      - hipsolverDnXgeqrf_bufferSize
      - hipsolverDnXpotrs
      - hipsolverDnZZgels_bufferSize
      - hipsolverDnZZgesv_bufferSize
      - hipsolverDnZgebrd
      - hipsolverDnZheevjBatched
      - hipsolverDnZhegvj_bufferSize
      - hipsolverDnZunmqr_bufferSize
      - hipsolverDnZunmtr_bufferSize
      - hipsolverDormqr_bufferSize
      - hipsolverDormtr_bufferSize
      - hipsolverDpotrsBatched
      - hipsolverDsyevjBatched
      - hipsolverDsygvj_bufferSize
      - hipsolverSgebrd
      - hipsolverSgetrs
      - hipsolverSormqr_bufferSize
      - hipsolverSormtr_bufferSize
      - hipsolverSpCcsrlsvqr
      - hipsolverSpDcsrlsvchol
      - hipsolverSpDcsrlsvcholHost
      - hipsolverSpDcsrlsvqr
      - hipsolverSpScsrlsvchol
      - hipsolverSpScsrlsvcholHost
      - hipsolverSpScsrlsvqr
      - hipsolverSpZcsrlsvqr
      - hipsolverSpotrsBatched
      - hipsolverSsyevjBatched
      - hipsolverSsygvj_bufferSize
      - hipsolverZgebrd
      - hipsolverZgetrs
      - hipsolverZheevjBatched
      - hipsolverZhegvj_bufferSize
      - hipsolverZpotrsBatched
      - hipsolverZunmqr_bufferSize
      - hipsolverZunmtr_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [13]}
    each:
      - hipsolverChegvd
      - hipsolverDnChegvd
      - hipsolverDnDsygvd
      - hipsolverDnSsygvd
      - hipsolverDnXgetrs
      - hipsolverDnXpotrf
      - hipsolverDnZhegvd
      - hipsolverDsygvd
      - hipsolverSsygvd
      - hipsolverZhegvd
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [14]}
    each:
      - hipsolverCCgels
      - hipsolverCCgesv
      - hipsolverCgesvdjBatched_bufferSize
      - hipsolverCgesvdj_bufferSize
      - hipsolverCheevdx_bufferSize
      - hipsolverChegvj
      - hipsolverCunmqr
      - hipsolverCunmtr
      - hipsolverDDgels
      - hipsolverDDgesv
      - hipsolverDgesvdjBatched_bufferSize
      - hipsolverDgesvdj_bufferSize
      - hipsolverDnCCgels
      - hipsolverDnCCgesv
      - hipsolverDnCgesvdjBatched_bufferSize
      - hipsolverDnCgesvdj_bufferSize
      - hipsolverDnCheevdx_bufferSize
      - hipsolverDnChegvj
      - hipsolverDnCunmqr
      - hipsolverDnCunmtr
      - hipsolverDnDDgels
      - hipsolverDnDDgesv
      - hipsolverDnDgesvdjBatched_bufferSize
      - hipsolverDnDgesvdj_bufferSize
      - hipsolverDnDormqr
      - hipsolverDnDormtr
      - hipsolverDnDsyevdx_bufferSize
      - hipsolverDnDsygvj
      - hipsolverDnSSgels
      - hipsolverDnSSgesv
      - hipsolverDnSgesvdjBatched_bufferSize
      - hipsolverDnSgesvdj_bufferSize
      - hipsolverDnSormqr
      - hipsolverDnSormtr
      - hipsolverDnSsyevdx_bufferSize
      - hipsolverDnSsygvj
      - hipsolverDnXgetrf
      - hipsolverDnZZgels
      - hipsolverDnZZgesv
      - hipsolverDnZgesvdjBatched_bufferSize
      - hipsolverDnZgesvdj_bufferSize
      - hipsolverDnZheevdx_bufferSize
      - hipsolverDnZhegvj
      - hipsolverDnZunmqr
      - hipsolverDnZunmtr
      - hipsolverDormqr
      - hipsolverDormtr
      - hipsolverDsyevdx_bufferSize
      - hipsolverDsygvj
      - hipsolverSSgels
      - hipsolverSSgesv
      - hipsolverSgesvdjBatched_bufferSize
      - hipsolverSgesvdj_bufferSize
      - hipsolverSormqr
      - hipsolverSormtr
      - hipsolverSsyevdx_bufferSize
      - hipsolverSsygvj
      - hipsolverZZgels
      - hipsolverZZgesv
      - hipsolverZgesvdjBatched_bufferSize
      - hipsolverZgesvdj_bufferSize
      - hipsolverZheevdx_bufferSize
      - hipsolverZhegvj
      - hipsolverZunmqr
      - hipsolverZunmtr
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [15]}
    each:
      - hipsolverDnXgeqrf
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [16]}
    each:
      - hipsolverCgesvd
      - hipsolverCgesvdj
      - hipsolverCgesvdjBatched
      - hipsolverCheevdx
      - hipsolverDgesvd
      - hipsolverDgesvdj
      - hipsolverDgesvdjBatched
      - hipsolverDnCgesvd
      - hipsolverDnCgesvdj
      - hipsolverDnCgesvdjBatched
      - hipsolverDnCheevdx
      - hipsolverDnDgesvd
      - hipsolverDnDgesvdj
      - hipsolverDnDgesvdjBatched
      - hipsolverDnDsyevdx
      - hipsolverDnSgesvd
      - hipsolverDnSgesvdj
      - hipsolverDnSgesvdjBatched
      - hipsolverDnSsyevdx
      - hipsolverDnZgesvd
      - hipsolverDnZgesvdj
      - hipsolverDnZgesvdjBatched
      - hipsolverDnZheevdx
      - hipsolverDsyevdx
      - hipsolverRfSetupDevice
      - hipsolverRfSetupHost
      - hipsolverSgesvd
      - hipsolverSgesvdj
      - hipsolverSgesvdjBatched
      - hipsolverSsyevdx
      - hipsolverZgesvd
      - hipsolverZgesvdj
      - hipsolverZgesvdjBatched
      - hipsolverZheevdx
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [17]}
    each:
      - hipsolverChegvdx_bufferSize
      - hipsolverDnChegvdx_bufferSize
      - hipsolverDnDsygvdx_bufferSize
      - hipsolverDnSsygvdx_bufferSize
      - hipsolverDnZhegvdx_bufferSize
      - hipsolverDsygvdx_bufferSize
      - hipsolverRfBatchSetupHost
      - hipsolverSsygvdx_bufferSize
      - hipsolverZhegvdx_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [18]}
    each:
      - hipsolverDnCgesvdaStridedBatched_bufferSize
      - hipsolverDnDgesvdaStridedBatched_bufferSize
      - hipsolverDnSgesvdaStridedBatched_bufferSize
      - hipsolverDnZgesvdaStridedBatched_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [19]}
    each:
      - hipsolverChegvdx
      - hipsolverDnChegvdx
      - hipsolverDnDsygvdx
      - hipsolverDnSsygvdx
      - hipsolverDnZhegvdx
      - hipsolverDsygvdx
      - hipsolverSsygvdx
      - hipsolverZhegvdx
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [1]}
    each:
      - hipsolverCreate
      - hipsolverCreateGesvdjInfo
      - hipsolverCreateSyevjInfo
      - hipsolverDestroy
      - hipsolverDestroyGesvdjInfo
      - hipsolverDestroySyevjInfo
      - hipsolverDnCreate
      - hipsolverDnCreateGesvdjInfo
      - hipsolverDnCreateParams
      - hipsolverDnCreateSyevjInfo
      - hipsolverDnDestroy
      - hipsolverDnDestroyGesvdjInfo
      - hipsolverDnDestroyParams
      - hipsolverDnDestroySyevjInfo
      - hipsolverRfAnalyze
      - hipsolverRfBatchAnalyze
      - hipsolverRfBatchRefactor
      - hipsolverRfCreate
      - hipsolverRfDestroy
      - hipsolverRfRefactor
      - hipsolverSpCreate
      - hipsolverSpDestroy
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [21]}
    each:
      - hipsolverDnCgesvdaStridedBatched
      - hipsolverDnDgesvdaStridedBatched
      - hipsolverDnSgesvdaStridedBatched
      - hipsolverDnZgesvdaStridedBatched
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [2]}
    each:
      - hipsolverDnGetDeterministicMode
      - hipsolverDnGetStream
      - hipsolverDnSetDeterministicMode
      - hipsolverDnSetStream
      - hipsolverDnXgesvdjSetMaxSweeps
      - hipsolverDnXgesvdjSetSortEig
      - hipsolverDnXgesvdjSetTolerance
      - hipsolverDnXsyevjSetMaxSweeps
      - hipsolverDnXsyevjSetSortEig
      - hipsolverDnXsyevjSetTolerance
      - hipsolverGetDeterministicMode
      - hipsolverGetStream
      - hipsolverRfBatchZeroPivot
      - hipsolverRfGetNumericBoostReport
      - hipsolverRfGetResetValuesFastMode
      - hipsolverRfSetResetValuesFastMode
      - hipsolverSetDeterministicMode
      - hipsolverSetStream
      - hipsolverSpSetStream
      - hipsolverXgesvdjSetMaxSweeps
      - hipsolverXgesvdjSetSortEig
      - hipsolverXgesvdjSetTolerance
      - hipsolverXsyevjSetMaxSweeps
      - hipsolverXsyevjSetSortEig
      - hipsolverXsyevjSetTolerance
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [3]}
    each:
      - hipsolverDnSetAdvOptions
      - hipsolverDnXgesvdjGetResidual
      - hipsolverDnXgesvdjGetSweeps
      - hipsolverDnXsyevjGetResidual
      - hipsolverDnXsyevjGetSweeps
      - hipsolverRfGetMatrixFormat
      - hipsolverRfGetNumericProperties
      - hipsolverRfGet_Algs
      - hipsolverRfSetAlgs
      - hipsolverRfSetMatrixFormat
      - hipsolverRfSetNumericProperties
      - hipsolverXgesvdjGetResidual
      - hipsolverXgesvdjGetSweeps
      - hipsolverXsyevjGetResidual
      - hipsolverXsyevjGetSweeps
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [4]}
    each:
      - hipsolverCgebrd_bufferSize
      - hipsolverDgebrd_bufferSize
      - hipsolverDnCgebrd_bufferSize
      - hipsolverDnCgesvd_bufferSize
      - hipsolverDnDgebrd_bufferSize
      - hipsolverDnDgesvd_bufferSize
      - hipsolverDnSgebrd_bufferSize
      - hipsolverDnSgesvd_bufferSize
      - hipsolverDnZgebrd_bufferSize
      - hipsolverDnZgesvd_bufferSize
      - hipsolverSgebrd_bufferSize
      - hipsolverZgebrd_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [5]}
    each:
      - hipsolverCsytrf_bufferSize
      - hipsolverDnCsytrf_bufferSize
      - hipsolverDnDsytrf_bufferSize
      - hipsolverDnSsytrf_bufferSize
      - hipsolverDnZsytrf_bufferSize
      - hipsolverDsytrf_bufferSize
      - hipsolverRfAccessBundledFactorsDevice
      - hipsolverRfExtractBundledFactorsHost
      - hipsolverSsytrf_bufferSize
      - hipsolverZsytrf_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [6]}
    each:
      - hipsolverCgeqrf_bufferSize
      - hipsolverCgesvd_bufferSize
      - hipsolverCgetrf_bufferSize
      - hipsolverCpotrf_bufferSize
      - hipsolverCpotri_bufferSize
      - hipsolverDgeqrf_bufferSize
      - hipsolverDgesvd_bufferSize
      - hipsolverDgetrf_bufferSize
      - hipsolverDnCgeqrf_bufferSize
      - hipsolverDnCgetrf_bufferSize
      - hipsolverDnCpotrf_bufferSize
      - hipsolverDnCpotri_bufferSize
      - hipsolverDnDgeqrf_bufferSize
      - hipsolverDnDgetrf_bufferSize
      - hipsolverDnDpotrf_bufferSize
      - hipsolverDnDpotri_bufferSize
      - hipsolverDnSgeqrf_bufferSize
      - hipsolverDnSgetrf_bufferSize
      - hipsolverDnSpotrf_bufferSize
      - hipsolverDnSpotri_bufferSize
      - hipsolverDnZgeqrf_bufferSize
      - hipsolverDnZgetrf_bufferSize
      - hipsolverDnZpotrf_bufferSize
      - hipsolverDnZpotri_bufferSize
      - hipsolverDpotrf_bufferSize
      - hipsolverDpotri_bufferSize
      - hipsolverSgeqrf_bufferSize
      - hipsolverSgesvd_bufferSize
      - hipsolverSgetrf_bufferSize
      - hipsolverSpotrf_bufferSize
      - hipsolverSpotri_bufferSize
      - hipsolverZgeqrf_bufferSize
      - hipsolverZgesvd_bufferSize
      - hipsolverZgetrf_bufferSize
      - hipsolverZpotrf_bufferSize
      - hipsolverZpotri_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [7]}
    each:
      - hipsolverCpotrfBatched_bufferSize
      - hipsolverCungtr_bufferSize
      - hipsolverDnCpotrfBatched
      - hipsolverDnCungtr_bufferSize
      - hipsolverDnDorgtr_bufferSize
      - hipsolverDnDpotrfBatched
      - hipsolverDnSorgtr_bufferSize
      - hipsolverDnSpotrfBatched
      - hipsolverDnZpotrfBatched
      - hipsolverDnZungtr_bufferSize
      - hipsolverDorgtr_bufferSize
      - hipsolverDpotrfBatched_bufferSize
      - hipsolverSorgtr_bufferSize
      - hipsolverSpotrfBatched_bufferSize
      - hipsolverZpotrfBatched_bufferSize
      - hipsolverZungtr_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [8]}
    each:
      - hipsolverCheevd_bufferSize
      - hipsolverCpotrf
      - hipsolverCpotri
      - hipsolverCungqr_bufferSize
      - hipsolverDnCgetrf
      - hipsolverDnCheevd_bufferSize
      - hipsolverDnCpotrf
      - hipsolverDnCpotri
      - hipsolverDnCungqr_bufferSize
      - hipsolverDnDgetrf
      - hipsolverDnDorgqr_bufferSize
      - hipsolverDnDpotrf
      - hipsolverDnDpotri
      - hipsolverDnDsyevd_bufferSize
      - hipsolverDnSgetrf
      - hipsolverDnSorgqr_bufferSize
      - hipsolverDnSpotrf
      - hipsolverDnSpotri
      - hipsolverDnSsyevd_bufferSize
      - hipsolverDnZgetrf
      - hipsolverDnZheevd_bufferSize
      - hipsolverDnZpotrf
      - hipsolverDnZpotri
      - hipsolverDnZungqr_bufferSize
      - hipsolverDorgqr_bufferSize
      - hipsolverDpotrf
      - hipsolverDpotri
      - hipsolverDsyevd_bufferSize
      - hipsolverRfBatchSolve
      - hipsolverRfResetValues
      - hipsolverRfSolve
      - hipsolverSorgqr_bufferSize
      - hipsolverSpotrf
      - hipsolverSpotri
      - hipsolverSsyevd_bufferSize
      - hipsolverZheevd_bufferSize
      - hipsolverZpotrf
      - hipsolverZpotri
      - hipsolverZungqr_bufferSize
  - library: cusolver
    hip:
      - {since: 7.2, callable: host, header: hipsolver/hipsolver.h, arities: [9]}
    each:
      - hipsolverCgeqrf
      - hipsolverCgetrf
      - hipsolverCheevj_bufferSize
      - hipsolverChetrd_bufferSize
      - hipsolverCpotrfBatched
      - hipsolverCpotrs_bufferSize
      - hipsolverCsytrf
      - hipsolverCungbr_bufferSize
      - hipsolverCungtr
      - hipsolverDgeqrf
      - hipsolverDgetrf
      - hipsolverDnCgeqrf
      - hipsolverDnCheevj_bufferSize
      - hipsolverDnChetrd_bufferSize
      - hipsolverDnCpotrs
      - hipsolverDnCsytrf
      - hipsolverDnCungbr_bufferSize
      - hipsolverDnCungtr
      - hipsolverDnDgeqrf
      - hipsolverDnDorgbr_bufferSize
      - hipsolverDnDorgtr
      - hipsolverDnDpotrs
      - hipsolverDnDsyevj_bufferSize
      - hipsolverDnDsytrd_bufferSize
      - hipsolverDnDsytrf
      - hipsolverDnSgeqrf
      - hipsolverDnSorgbr_bufferSize
      - hipsolverDnSorgtr
      - hipsolverDnSpotrs
      - hipsolverDnSsyevj_bufferSize
      - hipsolverDnSsytrd_bufferSize
      - hipsolverDnSsytrf
      - hipsolverDnZgeqrf
      - hipsolverDnZheevj_bufferSize
      - hipsolverDnZhetrd_bufferSize
      - hipsolverDnZpotrs
      - hipsolverDnZsytrf
      - hipsolverDnZungbr_bufferSize
      - hipsolverDnZungtr
      - hipsolverDorgbr_bufferSize
      - hipsolverDorgtr
      - hipsolverDpotrfBatched
      - hipsolverDpotrs_bufferSize
      - hipsolverDsyevj_bufferSize
      - hipsolverDsytrd_bufferSize
      - hipsolverDsytrf
      - hipsolverRfBatchResetValues
      - hipsolverRfExtractSplitFactorsHost
      - hipsolverSgeqrf
      - hipsolverSgetrf
      - hipsolverSorgbr_bufferSize
      - hipsolverSorgtr
      - hipsolverSpotrfBatched
      - hipsolverSpotrs_bufferSize
      - hipsolverSsyevj_bufferSize
      - hipsolverSsytrd_bufferSize
      - hipsolverSsytrf
      - hipsolverZgeqrf
      - hipsolverZgetrf
      - hipsolverZheevj_bufferSize
      - hipsolverZhetrd_bufferSize
      - hipsolverZpotrfBatched
      - hipsolverZpotrs_bufferSize
      - hipsolverZsytrf
      - hipsolverZungbr_bufferSize
      - hipsolverZungtr
