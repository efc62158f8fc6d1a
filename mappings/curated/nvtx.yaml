# NVTX beyond the plain marks and ranges that ROCTX has. See docs/libraries.md.
format: 1
names:
  - library: nvtx
    header: roctracer/roctx.h
    support: nvtx.h
    each:
      - {cuda: nvtxMarkEx, hip: "hipify_half::nvtx::mark"}
      - {cuda: nvtxRangePushEx, hip: "hipify_half::nvtx::push"}
      - {cuda: nvtxRangeStartEx, hip: "hipify_half::nvtx::start"}
      - {cuda: nvtxDomainCreateA, hip: "hipify_half::nvtx::keep"}
      - {cuda: nvtxDomainDestroy, hip: "hipify_half::nvtx::domain_destroy"}
      - {cuda: nvtxDomainRegisterStringA, hip: "hipify_half::nvtx::register_string"}
      - {cuda: nvtxDomainMarkEx, hip: "hipify_half::nvtx::domain_mark"}
      - {cuda: nvtxDomainRangePushEx, hip: "hipify_half::nvtx::domain_push"}
      - {cuda: nvtxDomainRangePop, hip: "hipify_half::nvtx::domain_pop"}
      - {cuda: nvtxDomainRangeStartEx, hip: "hipify_half::nvtx::domain_start"}
      - {cuda: nvtxDomainRangeEnd, hip: "hipify_half::nvtx::domain_end"}
      - hip: "hipify_half::nvtx::name"
        fidelity: emulated
        note: ROCTX cannot name resources, so the name appears as a mark
        each:
          [nvtxNameOsThreadA, nvtxNameCategoryA, nvtxNameCudaDeviceA, nvtxNameCudaStreamA, nvtxNameCudaEventA,
           nvtxNameCuDeviceA, nvtxNameCuContextA, nvtxNameCuStreamA, nvtxNameCuEventA]
      - kind: type
        each:
          - cuda: nvtxEventAttributes_t
            hip: "hipify_half::nvtx::attributes"
            fidelity: emulated
            note: ROCTX records an event's text, but no colour, category or payload
          - {cuda: nvtxDomainHandle_t, hip: "hipify_half::nvtx::handle"}
          - {cuda: nvtxStringHandle_t, hip: "hipify_half::nvtx::handle"}
      - kind: constant
        each:
          - {cuda: NVTX_VERSION, hip: "hipify_half::nvtx::version"}
          - {cuda: NVTX_EVENT_ATTRIB_STRUCT_SIZE, hip: "hipify_half::nvtx::attributes_size"}
          - {cuda: NVTX_MESSAGE_UNKNOWN, hip: "hipify_half::nvtx::message_unknown"}
          - {cuda: NVTX_MESSAGE_TYPE_ASCII, hip: "hipify_half::nvtx::message_ascii"}
          - {cuda: NVTX_MESSAGE_TYPE_REGISTERED, hip: "hipify_half::nvtx::message_registered"}
          - {cuda: NVTX_COLOR_UNKNOWN, hip: "hipify_half::nvtx::color_unknown"}
          - {cuda: NVTX_COLOR_ARGB, hip: "hipify_half::nvtx::color_argb"}
          - {cuda: NVTX_PAYLOAD_UNKNOWN, hip: "hipify_half::nvtx::payload_unknown"}
          - {cuda: NVTX_PAYLOAD_TYPE_UNSIGNED_INT64, hip: "hipify_half::nvtx::payload_uint64"}
          - {cuda: NVTX_PAYLOAD_TYPE_INT64, hip: "hipify_half::nvtx::payload_int64"}
          - {cuda: NVTX_PAYLOAD_TYPE_DOUBLE, hip: "hipify_half::nvtx::payload_double"}
          - {cuda: NVTX_PAYLOAD_TYPE_UNSIGNED_INT32, hip: "hipify_half::nvtx::payload_uint32"}
          - {cuda: NVTX_PAYLOAD_TYPE_INT32, hip: "hipify_half::nvtx::payload_int32"}
          - {cuda: NVTX_PAYLOAD_TYPE_FLOAT, hip: "hipify_half::nvtx::payload_float"}

headers:
  - library: nvtx
    hip: roctracer/roctx.h
    fidelity: exact
    note: ""
    each: [nvToolsExtCuda.h, nvToolsExtCudaRt.h, nvtx3/nvToolsExtCuda.h, nvtx3/nvToolsExtCudaRt.h]
