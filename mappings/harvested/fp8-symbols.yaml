# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    each:
      - __NV_E4M3
      - __NV_E5M2
      - __NV_NOSAT
      - __NV_SATFINITE
  - kind: constant
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
    each:
      - __HIP_E4M3
      - __HIP_E4M3_FNUZ
      - __HIP_E5M2
      - __HIP_E5M2_FNUZ
      - __HIP_NOSAT
      - __HIP_SATFINITE
  - kind: macro
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    each:
      - __CUDA_NO_FP8_CONVERSIONS__
      - __CUDA_NO_FP8_CONVERSION_OPERATORS__
  - kind: macro
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
    each:
      - __assert_fnuz_support
      - __assert_ocp_support
  - kind: type
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    each:
      - __nv_fp8_e4m3
      - __nv_fp8_e5m2
      - __nv_fp8_interpretation_t
      - __nv_fp8_storage_t
      - __nv_fp8x2_e4m3
      - __nv_fp8x2_e5m2
      - __nv_fp8x2_storage_t
      - __nv_fp8x4_e4m3
      - __nv_fp8x4_e5m2
      - __nv_fp8x4_storage_t
      - __nv_saturation_t
  - kind: type
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
    each:
      - __nv_fp8_e8m0
      - __nv_fp8x2_e8m0
      - __nv_fp8x4_e8m0
  - kind: type
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
    each:
      - __hip_fp8_e4m3
      - __hip_fp8_e4m3_fnuz
      - __hip_fp8_e5m2
      - __hip_fp8_e5m2_fnuz
      - __hip_fp8_interpretation_t
      - __hip_fp8_storage_t
      - __hip_fp8x2_e4m3
      - __hip_fp8x2_e4m3_fnuz
      - __hip_fp8x2_e5m2
      - __hip_fp8x2_e5m2_fnuz
      - __hip_fp8x2_storage_t
      - __hip_fp8x4_e4m3
      - __hip_fp8x4_e4m3_fnuz
      - __hip_fp8x4_e5m2
      - __hip_fp8x4_e5m2_fnuz
      - __hip_fp8x4_storage_t
      - __hip_saturation_t
