# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: constant
    library: nccl
    header: rccl/rccl.h
    each:
      - {cuda: ncclAvg, hip: ncclAvg}
      - {cuda: ncclBfloat16, hip: ncclBfloat16}
      - {cuda: ncclChar, hip: ncclChar}
      - {cuda: ncclDouble, hip: ncclDouble}
      - {cuda: ncclFloat, hip: ncclFloat}
      - {cuda: ncclFloat16, hip: ncclFloat16}
      - {cuda: ncclFloat32, hip: ncclFloat32}
      - {cuda: ncclFloat64, hip: ncclFloat64}
      - {cuda: ncclFloat8e4m3, hip: ncclFloat8e4m3}
      - {cuda: ncclFloat8e5m2, hip: ncclFloat8e5m2}
      - {cuda: ncclHalf, hip: ncclHalf}
      - {cuda: ncclInProgress, hip: ncclInProgress}
      - {cuda: ncclInt, hip: ncclInt}
      - {cuda: ncclInt32, hip: ncclInt32}
      - {cuda: ncclInt64, hip: ncclInt64}
      - {cuda: ncclInt8, hip: ncclInt8}
      - {cuda: ncclInternalError, hip: ncclInternalError}
      - {cuda: ncclInvalidArgument, hip: ncclInvalidArgument}
      - {cuda: ncclInvalidUsage, hip: ncclInvalidUsage}
      - {cuda: ncclMax, hip: ncclMax}
      - {cuda: ncclMaxRedOp, hip: ncclMaxRedOp}
      - {cuda: ncclMin, hip: ncclMin}
      - {cuda: ncclNumOps, hip: ncclNumOps}
      - {cuda: ncclNumOps_dummy, hip: ncclNumOps_dummy}
      - {cuda: ncclNumResults, hip: ncclNumResults}
      - {cuda: ncclNumTypes, hip: ncclNumTypes}
      - {cuda: ncclProd, hip: ncclProd}
      - {cuda: ncclRemoteError, hip: ncclRemoteError}
      - {cuda: ncclScalarDevice, hip: ncclScalarDevice}
      - {cuda: ncclScalarHostImmediate, hip: ncclScalarHostImmediate}
      - {cuda: ncclSuccess, hip: ncclSuccess}
      - {cuda: ncclSum, hip: ncclSum}
      - {cuda: ncclSystemError, hip: ncclSystemError}
      - {cuda: ncclUint32, hip: ncclUint32}
      - {cuda: ncclUint64, hip: ncclUint64}
      - {cuda: ncclUint8, hip: ncclUint8}
      - {cuda: ncclUnhandledCudaError, hip: ncclUnhandledCudaError}
  - kind: macro
    library: nccl
    each:
      - {cuda: NCCL_CTA_POLICY_ZERO}
      - {cuda: NCCL_REVOKE_DEFAULT}
      - {cuda: NCCL_WIN_REQUIRED_ALIGNMENT}
  - kind: macro
    library: nccl
    header: rccl/rccl.h
    each:
      - {cuda: NCCL_COMM_NULL, hip: NCCL_COMM_NULL}
      - {cuda: NCCL_CONFIG_INITIALIZER, hip: NCCL_CONFIG_INITIALIZER}
      - {cuda: NCCL_CONFIG_UNDEF_INT, hip: NCCL_CONFIG_UNDEF_INT}
      - {cuda: NCCL_CONFIG_UNDEF_PTR, hip: NCCL_CONFIG_UNDEF_PTR}
      - {cuda: NCCL_CTA_POLICY_DEFAULT, hip: NCCL_CTA_POLICY_DEFAULT}
      - {cuda: NCCL_CTA_POLICY_EFFICIENCY, hip: NCCL_CTA_POLICY_EFFICIENCY}
      - {cuda: NCCL_MAJOR, hip: NCCL_MAJOR}
      - {cuda: NCCL_MINOR, hip: NCCL_MINOR}
      - {cuda: NCCL_PATCH, hip: NCCL_PATCH}
      - {cuda: NCCL_SHRINK_ABORT, hip: NCCL_SHRINK_ABORT}
      - {cuda: NCCL_SHRINK_DEFAULT, hip: NCCL_SHRINK_DEFAULT}
      - {cuda: NCCL_SIM_INFO_INITIALIZER, hip: NCCL_SIM_INFO_INITIALIZER}
      - {cuda: NCCL_SPLIT_NOCOLOR, hip: NCCL_SPLIT_NOCOLOR}
      - {cuda: NCCL_SUFFIX, hip: NCCL_SUFFIX}
      - {cuda: NCCL_UNDEF_FLOAT, hip: NCCL_UNDEF_FLOAT}
      - {cuda: NCCL_UNIQUE_ID_BYTES, hip: NCCL_UNIQUE_ID_BYTES}
      - {cuda: NCCL_VERSION, hip: NCCL_VERSION}
      - {cuda: NCCL_VERSION_CODE, hip: NCCL_VERSION_CODE}
      - {cuda: NCCL_WIN_COLL_SYMMETRIC, hip: NCCL_WIN_COLL_SYMMETRIC}
      - {cuda: NCCL_WIN_DEFAULT, hip: NCCL_WIN_DEFAULT}
  - kind: type
    library: nccl
    each:
      - {cuda: ncclConfig_v22800}
      - {cuda: ncclWindow_vidmem}
  - kind: type
    library: nccl
    header: rccl/rccl.h
    each:
      - {cuda: ncclComm, hip: ncclComm}
      - {cuda: ncclComm_t, hip: ncclComm_t}
      - {cuda: ncclConfig_t, hip: ncclConfig_t}
      - {cuda: ncclDataType_t, hip: ncclDataType_t}
      - {cuda: ncclRedOp_dummy_t, hip: ncclRedOp_dummy_t}
      - {cuda: ncclRedOp_t, hip: ncclRedOp_t}
      - {cuda: ncclResult_t, hip: ncclResult_t}
      - {cuda: ncclScalarResidence_t, hip: ncclScalarResidence_t}
      - {cuda: ncclSimInfo_t, hip: ncclSimInfo_t}
      - {cuda: ncclSimInfo_v22200, hip: ncclSimInfo_v22200}
      - {cuda: ncclUniqueId, hip: ncclUniqueId}
      - {cuda: ncclWindow_t, hip: ncclWindow_t}
  - library: nccl
    each:
      - {cuda: ncclCommRevoke}
  - library: nccl
    header: rccl/rccl.h
    each:
      - {cuda: ncclAllGather, hip: ncclAllGather}
      - {cuda: ncclAllReduce, hip: ncclAllReduce}
      - {cuda: ncclAlltoAll, hip: ncclAllToAll}
      - {cuda: ncclBcast, hip: ncclBcast}
      - {cuda: ncclBroadcast, hip: ncclBroadcast}
      - {cuda: ncclCommAbort, hip: ncclCommAbort}
      - {cuda: ncclCommCount, hip: ncclCommCount}
      - {cuda: ncclCommCuDevice, hip: ncclCommCuDevice}
      - {cuda: ncclCommDeregister, hip: ncclCommDeregister}
      - {cuda: ncclCommDestroy, hip: ncclCommDestroy}
      - {cuda: ncclCommFinalize, hip: ncclCommFinalize}
      - {cuda: ncclCommGetAsyncError, hip: ncclCommGetAsyncError}
      - {cuda: ncclCommInitAll, hip: ncclCommInitAll}
      - {cuda: ncclCommInitRank, hip: ncclCommInitRank}
      - {cuda: ncclCommInitRankConfig, hip: ncclCommInitRankConfig}
      - {cuda: ncclCommInitRankScalable, hip: ncclCommInitRankScalable}
      - {cuda: ncclCommRegister, hip: ncclCommRegister}
      - {cuda: ncclCommShrink, hip: ncclCommShrink}
      - {cuda: ncclCommSplit, hip: ncclCommSplit}
      - {cuda: ncclCommUserRank, hip: ncclCommUserRank}
      - {cuda: ncclCommWindowDeregister, hip: ncclCommWindowDeregister}
      - {cuda: ncclCommWindowRegister, hip: ncclCommWindowRegister}
      - {cuda: ncclGather, hip: ncclGather}
      - {cuda: ncclGetErrorString, hip: ncclGetErrorString}
      - {cuda: ncclGetLastError, hip: ncclGetLastError}
      - {cuda: ncclGetUniqueId, hip: ncclGetUniqueId}
      - {cuda: ncclGetVersion, hip: ncclGetVersion}
      - {cuda: ncclGroupEnd, hip: ncclGroupEnd}
      - {cuda: ncclGroupSimulateEnd, hip: ncclGroupSimulateEnd}
      - {cuda: ncclGroupStart, hip: ncclGroupStart}
      - {cuda: ncclMemAlloc, hip: ncclMemAlloc}
      - {cuda: ncclMemFree, hip: ncclMemFree}
      - {cuda: ncclRecv, hip: ncclRecv}
      - {cuda: ncclRedOpCreatePreMulSum, hip: ncclRedOpCreatePreMulSum}
      - {cuda: ncclRedOpDestroy, hip: ncclRedOpDestroy}
      - {cuda: ncclReduce, hip: ncclReduce}
      - {cuda: ncclReduceScatter, hip: ncclReduceScatter}
      - {cuda: ncclResetDebugInit, hip: ncclResetDebugInit, cuda_deprecated: 13.0}
      - {cuda: ncclScatter, hip: ncclScatter}
      - {cuda: ncclSend, hip: ncclSend}
