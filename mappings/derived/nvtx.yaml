# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: constant
    library: nvtx
    each:
      - {cuda: NVTX_COLOR_ARGB}
      - {cuda: NVTX_COLOR_UNKNOWN}
      - {cuda: NVTX_MESSAGE_TYPE_ASCII}
      - {cuda: NVTX_MESSAGE_TYPE_REGISTERED}
      - {cuda: NVTX_MESSAGE_TYPE_UNICODE}
      - {cuda: NVTX_MESSAGE_UNKNOWN}
      - {cuda: NVTX_PAYLOAD_TYPE_DOUBLE}
      - {cuda: NVTX_PAYLOAD_TYPE_FLOAT}
      - {cuda: NVTX_PAYLOAD_TYPE_INT32}
      - {cuda: NVTX_PAYLOAD_TYPE_INT64}
      - {cuda: NVTX_PAYLOAD_TYPE_UNSIGNED_INT32}
      - {cuda: NVTX_PAYLOAD_TYPE_UNSIGNED_INT64}
      - {cuda: NVTX_PAYLOAD_UNKNOWN}
  - kind: macro
    library: nvtx
    each:
      - {cuda: NVTX_EVENT_ATTRIB_STRUCT_SIZE}
      - {cuda: NVTX_VERSION}
  - kind: type
    library: nvtx
    each:
      - {cuda: nvtxColorType_t}
      - {cuda: nvtxDomainHandle_t}
      - {cuda: nvtxDomainRegistration}
      - {cuda: nvtxDomainRegistration_st}
      - {cuda: nvtxEventAttributes_t}
      - {cuda: nvtxEventAttributes_v2}
      - {cuda: nvtxMessageType_t}
      - {cuda: nvtxMessageValue_t}
      - {cuda: nvtxPayloadType_t}
      - {cuda: nvtxResourceAttributes_t}
      - {cuda: nvtxResourceAttributes_v0}
      - {cuda: nvtxResourceGenericType_t}
      - {cuda: nvtxResourceHandle}
      - {cuda: nvtxResourceHandle_t}
      - {cuda: nvtxStringHandle_t}
      - {cuda: nvtxStringRegistration}
      - {cuda: nvtxStringRegistration_st}
  - kind: type
    library: nvtx
    header: roctracer/roctx.h
    each:
      - {cuda: nvtxRangeId_t, hip: roctx_range_id_t}
  - library: nvtx
    each:
      - {cuda: nvtxDomainCreate}
      - {cuda: nvtxDomainCreateA}
      - {cuda: nvtxDomainCreateW}
      - {cuda: nvtxDomainDestroy}
      - {cuda: nvtxDomainMarkEx}
      - {cuda: nvtxDomainNameCategory}
      - {cuda: nvtxDomainNameCategoryA}
      - {cuda: nvtxDomainNameCategoryW}
      - {cuda: nvtxDomainRangeEnd}
      - {cuda: nvtxDomainRangePop}
      - {cuda: nvtxDomainRangePushEx}
      - {cuda: nvtxDomainRangeStartEx}
      - {cuda: nvtxDomainRegisterString}
      - {cuda: nvtxDomainRegisterStringA}
      - {cuda: nvtxDomainRegisterStringW}
      - {cuda: nvtxDomainResourceCreate}
      - {cuda: nvtxDomainResourceDestroy}
      - {cuda: nvtxInitialize}
      - {cuda: nvtxMarkEx}
      - {cuda: nvtxMarkW}
      - {cuda: nvtxNameCategory}
      - {cuda: nvtxNameCategoryA}
      - {cuda: nvtxNameCategoryW}
      - {cuda: nvtxNameOsThread}
      - {cuda: nvtxNameOsThreadA}
      - {cuda: nvtxNameOsThreadW}
      - {cuda: nvtxRangePushEx}
      - {cuda: nvtxRangePushW}
      - {cuda: nvtxRangeStartEx}
      - {cuda: nvtxRangeStartW}
  - library: nvtx
    header: roctracer/roctx.h
    each:
      - {cuda: nvtxMark, hip: roctxMark}
      - {cuda: nvtxMarkA, hip: roctxMarkA}
      - {cuda: nvtxRangeEnd, hip: roctxRangeStop}
      - {cuda: nvtxRangePop, hip: roctxRangePop}
      - {cuda: nvtxRangePush, hip: roctxRangePush}
      - {cuda: nvtxRangePushA, hip: roctxRangePushA}
      - {cuda: nvtxRangeStart, hip: roctxRangeStart}
      - {cuda: nvtxRangeStartA, hip: roctxRangeStartA}
