# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: nccl
    cuda:
      - {since: 13.0, callable: host_device, header: nccl.h}
    hip:
      - {since: 7.2, callable: host_device, header: rccl/rccl.h}
    each:
      - ncclAvg
      - ncclBfloat16
      - ncclChar
      - ncclDouble
      - ncclFloat
      - ncclFloat16
      - ncclFloat32
      - ncclFloat64
      - ncclFloat8e4m3
      - ncclFloat8e5m2
      - ncclHalf
      - ncclInProgress
      - ncclInt
      - ncclInt32
      - ncclInt64
      - ncclInt8
      - ncclInternalError
      - ncclInvalidArgument
      - ncclInvalidUsage
      - ncclMax
      - ncclMaxRedOp
      - ncclMin
      - ncclNumOps
      - ncclNumOps_dummy
      - ncclNumResults
      - ncclNumTypes
      - ncclProd
      - ncclRemoteError
      - ncclScalarDevice
      - ncclScalarHostImmediate
      - ncclSuccess
      - ncclSum
      - ncclSystemError
      - ncclUint32
      - ncclUint64
      - ncclUint8
      - ncclUnhandledCudaError
  - kind: macro
    library: nccl
    cuda:
      - {since: 13.0, callable: host_device, header: nccl.h}
    each:
      - NCCL_CTA_POLICY_ZERO
      - NCCL_REVOKE_DEFAULT
      - NCCL_WIN_REQUIRED_ALIGNMENT
  - kind: macro
    library: nccl
    cuda:
      - {since: 13.0, callable: host_device, header: nccl.h}
    hip:
      - {since: 7.2, callable: host_device, header: rccl/rccl.h}
    each:
      - NCCL_COMM_NULL
      - NCCL_CONFIG_INITIALIZER
      - NCCL_CONFIG_UNDEF_INT
      - NCCL_CONFIG_UNDEF_PTR
      - NCCL_CTA_POLICY_DEFAULT
      - NCCL_CTA_POLICY_EFFICIENCY
      - NCCL_MAJOR
      - NCCL_MINOR
      - NCCL_PATCH
      - NCCL_SHRINK_ABORT
      - NCCL_SHRINK_DEFAULT
      - NCCL_SIM_INFO_INITIALIZER
      - NCCL_SPLIT_NOCOLOR
      - NCCL_SUFFIX
      - NCCL_UNDEF_FLOAT
      - NCCL_UNIQUE_ID_BYTES
      - NCCL_VERSION
      - NCCL_VERSION_CODE
      - NCCL_WIN_COLL_SYMMETRIC
      - NCCL_WIN_DEFAULT
  - kind: type
    library: nccl
    cuda:
      - {since: 13.0, callable: host_device, header: nccl.h}
    each:
      - ncclConfig_v22800
      - ncclWindow_vidmem
  - kind: type
    library: nccl
    cuda:
      - {since: 13.0, callable: host_device, header: nccl.h}
    hip:
      - {since: 7.2, callable: host_device, header: rccl/rccl.h}
    each:
      - ncclComm
      - ncclComm_t
      - ncclConfig_t
      - ncclDataType_t
      - ncclRedOp_dummy_t
      - ncclRedOp_t
      - ncclResult_t
      - ncclScalarResidence_t
      - ncclSimInfo_t
      - ncclSimInfo_v22200
      - ncclUniqueId
      - ncclWindow_t
  - kind: type
    library: nccl
    hip:
      - {since: 7.2, callable: host_device, header: rccl/rccl.h}
    each:
      - ncclConfig_v22700
      - ncclWindow
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, deprecated: true, header: nccl.h, arities: [0]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [0]}
    each:
      - ncclResetDebugInit
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [0]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [0]}
    each:
      - ncclGroupEnd
      - ncclGroupStart
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [1]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [1]}
    each:
      - ncclCommAbort
      - ncclCommDestroy
      - ncclCommFinalize
      - ncclGetErrorString
      - ncclGetLastError
      - ncclGetUniqueId
      - ncclGetVersion
      - ncclGroupSimulateEnd
      - ncclMemFree
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [2]}
    each:
      - ncclCommRevoke
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [2]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [2]}
    each:
      - ncclCommCount
      - ncclCommCuDevice
      - ncclCommDeregister
      - ncclCommGetAsyncError
      - ncclCommUserRank
      - ncclCommWindowDeregister
      - ncclMemAlloc
      - ncclRedOpDestroy
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [3]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [3]}
    each:
      - ncclCommInitAll
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [4]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [4]}
    each:
      - ncclCommInitRank
      - ncclCommRegister
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [5]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [5]}
    each:
      - ncclCommInitRankConfig
      - ncclCommSplit
      - ncclCommWindowRegister
      - ncclRedOpCreatePreMulSum
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [6]}
    each:
      - ncclAlltoAll
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [6]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [6]}
    each:
      - ncclAllGather
      - ncclBcast
      - ncclCommInitRankScalable
      - ncclCommShrink
      - ncclRecv
      - ncclSend
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [7]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [7]}
    each:
      - ncclAllReduce
      - ncclBroadcast
      - ncclGather
      - ncclReduceScatter
      - ncclScatter
  - library: nccl
    cuda:
      - {since: 13.0, callable: host, header: nccl.h, arities: [8]}
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [8]}
    each:
      - ncclReduce
  - library: nccl
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [6]}
    each:
      - ncclAllToAll
  - library: nccl
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [8]}
    each:
      - ncclAllReduceWithBias
  - library: nccl
    hip:
      - {since: 7.2, callable: host, header: rccl/rccl.h, arities: [9]}
    each:
      - ncclAllToAllv
