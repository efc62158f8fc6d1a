# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: macro
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    each:
      - CUDA_NO_HALF
      - __CUDA_NO_HALF2_OPERATORS__
      - __CUDA_NO_HALF_CONVERSIONS__
      - __CUDA_NO_HALF_OPERATORS__
  - kind: macro
    library: fp16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    each:
      - CUDART_INF_FP16
      - CUDART_MAX_NORMAL_FP16
      - CUDART_MIN_DENORM_FP16
      - CUDART_NAN_FP16
      - CUDART_NEG_ZERO_FP16
      - CUDART_ONE_FP16
      - CUDART_ZERO_FP16
  - kind: macro
    library: fp16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
    each:
      - HIP_NO_HALF
      - __HIP_NO_HALF_CONVERSIONS__
      - __HIP_NO_HALF_OPERATORS__
  - kind: macro
    library: fp16
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
    each:
      - HIPRT_INF_FP16
      - HIPRT_MAX_NORMAL_FP16
      - HIPRT_MIN_DENORM_FP16
      - HIPRT_NAN_FP16
      - HIPRT_NEG_ZERO_FP16
      - HIPRT_ONE_FP16
      - HIPRT_ZERO_FP16
  - kind: type
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    each:
      - __nv_half
      - __nv_half2
      - __nv_half2_raw
      - __nv_half_raw
      - nv_half
      - nv_half2
  - kind: type
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
    each:
      - __half
      - __half2
      - __half2_raw
      - __half_raw
      - half
      - half2
