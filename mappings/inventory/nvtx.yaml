# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: nvtx
    cuda:
      - {since: 11.8, callable: host_device, header: nvtx3/nvToolsExt.h}
    each:
      - NVTX_COLOR_ARGB
      - NVTX_COLOR_UNKNOWN
      - NVTX_MESSAGE_TYPE_ASCII
      - NVTX_MESSAGE_TYPE_REGISTERED
      - NVTX_MESSAGE_TYPE_UNICODE
      - NVTX_MESSAGE_UNKNOWN
      - NVTX_PAYLOAD_TYPE_DOUBLE
      - NVTX_PAYLOAD_TYPE_FLOAT
      - NVTX_PAYLOAD_TYPE_INT32
      - NVTX_PAYLOAD_TYPE_INT64
      - NVTX_PAYLOAD_TYPE_UNSIGNED_INT32
      - NVTX_PAYLOAD_TYPE_UNSIGNED_INT64
      - NVTX_PAYLOAD_UNKNOWN
  - kind: macro
    library: nvtx
    cuda:
      - {since: 11.8, callable: host_device, header: nvtx3/nvToolsExt.h}
    each:
      - NVTX_EVENT_ATTRIB_STRUCT_SIZE
      - NVTX_VERSION
  - kind: macro
    library: nvtx
    hip:
      - {since: 7.2, callable: host_device, header: roctracer/roctx.h}
    each:
      - roctxMark
      - roctxRangePush
      - roctxRangeStart
  - kind: type
    library: nvtx
    cuda:
      - {since: 11.8, callable: host_device, header: nvtx3/nvToolsExt.h}
    each:
      - nvtxColorType_t
      - nvtxDomainHandle_t
      - nvtxDomainRegistration
      - nvtxDomainRegistration_st
      - nvtxEventAttributes_t
      - nvtxEventAttributes_v2
      - nvtxMessageType_t
      - nvtxMessageValue_t
      - nvtxPayloadType_t
      - nvtxRangeId_t
      - nvtxResourceAttributes_t
      - nvtxResourceAttributes_v0
      - nvtxResourceGenericType_t
      - nvtxResourceHandle
      - nvtxResourceHandle_t
      - nvtxStringHandle_t
      - nvtxStringRegistration
      - nvtxStringRegistration_st
  - kind: type
    library: nvtx
    hip:
      - {since: 7.2, callable: host_device, header: roctracer/roctx.h}
    each:
      - roctx_range_id_t
  - library: nvtx
    cuda:
      - {since: 11.8, callable: host, header: nvtx3/nvToolsExt.h, arities: [0]}
    each:
      - nvtxRangePop
  - library: nvtx
    cuda:
      - {since: 11.8, callable: host, header: nvtx3/nvToolsExt.h, arities: [1]}
    each:
      - nvtxDomainCreate
      - nvtxDomainCreateA
      - nvtxDomainCreateW
      - nvtxDomainDestroy
      - nvtxDomainRangePop
      - nvtxDomainResourceDestroy
      - nvtxInitialize
      - nvtxMark
      - nvtxMarkA
      - nvtxMarkEx
      - nvtxMarkW
      - nvtxRangeEnd
      - nvtxRangePush
      - nvtxRangePushA
      - nvtxRangePushEx
      - nvtxRangePushW
      - nvtxRangeStart
      - nvtxRangeStartA
      - nvtxRangeStartEx
      - nvtxRangeStartW
  - library: nvtx
    cuda:
      - {since: 11.8, callable: host, header: nvtx3/nvToolsExt.h, arities: [2]}
    each:
      - nvtxDomainMarkEx
      - nvtxDomainRangeEnd
      - nvtxDomainRangePushEx
      - nvtxDomainRangeStartEx
      - nvtxDomainRegisterString
      - nvtxDomainRegisterStringA
      - nvtxDomainRegisterStringW
      - nvtxDomainResourceCreate
      - nvtxNameCategory
      - nvtxNameCategoryA
      - nvtxNameCategoryW
      - nvtxNameOsThread
      - nvtxNameOsThreadA
      - nvtxNameOsThreadW
  - library: nvtx
    cuda:
      - {since: 11.8, callable: host, header: nvtx3/nvToolsExt.h, arities: [3]}
    each:
      - nvtxDomainNameCategory
      - nvtxDomainNameCategoryA
      - nvtxDomainNameCategoryW
  - library: nvtx
    hip:
      - {since: 7.2, callable: host, header: roctracer/roctx.h, arities: [0]}
    each:
      - roctxRangePop
      - roctx_version_major
      - roctx_version_minor
  - library: nvtx
    hip:
      - {since: 7.2, callable: host, header: roctracer/roctx.h, arities: [1]}
    each:
      - roctxMarkA
      - roctxRangePushA
      - roctxRangeStartA
      - roctxRangeStop
