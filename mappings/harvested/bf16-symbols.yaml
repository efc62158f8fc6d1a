# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: macro
    library: bf16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    each:
      - CUDA_NO_BFLOAT16
      - __CUDA_NO_BFLOAT162_OPERATORS__
      - __CUDA_NO_BFLOAT16_CONVERSIONS__
      - __CUDA_NO_BFLOAT16_OPERATORS__
  - kind: macro
    library: bf16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    each:
      - CUDART_INF_BF16
      - CUDART_MAX_NORMAL_BF16
      - CUDART_MIN_DENORM_BF16
      - CUDART_NAN_BF16
      - CUDART_NEG_ZERO_BF16
      - CUDART_ONE_BF16
      - CUDART_ZERO_BF16
  - kind: macro
    library: bf16
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
    each:
      - HIPRT_INF_BF16
      - HIPRT_MAX_NORMAL_BF16
      - HIPRT_MIN_DENORM_BF16
      - HIPRT_NAN_BF16
      - HIPRT_NEG_ZERO_BF16
      - HIPRT_ONE_BF16
      - HIPRT_ZERO_BF16
  - kind: type
    library: bf16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    each:
      - __nv_bfloat16
      - __nv_bfloat162
      - __nv_bfloat162_raw
      - __nv_bfloat16_raw
      - nv_bfloat16
      - nv_bfloat162
  - kind: type
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
    each:
      - hip_bfloat16
      - hip_bfloat16_public
  - kind: type
    library: bf16
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_bf16.h}
    each:
      - __hip_bfloat16
      - __hip_bfloat162
  - kind: type
    library: bf16
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
    each:
      - __hip_bfloat162_raw
      - __hip_bfloat16_raw
  - kind: type
    library: bf16
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
    each:
      - __bf16_2
