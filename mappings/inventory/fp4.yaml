# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp4.h}
    each:
      - __NV_E2M1
  - kind: constant
    library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp6.h}
    each:
      - __NV_E2M3
      - __NV_E3M2
  - kind: constant
    library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp4.h}
    each:
      - __HIP_E2M1
  - kind: constant
    library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp6.h}
    each:
      - __HIP_E2M3
      - __HIP_E3M2
  - kind: type
    library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp4.h}
    each:
      - __nv_fp4_e2m1
      - __nv_fp4_interpretation_t
      - __nv_fp4_storage_t
      - __nv_fp4x2_e2m1
      - __nv_fp4x2_storage_t
      - __nv_fp4x4_e2m1
      - __nv_fp4x4_storage_t
  - kind: type
    library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp6.h}
    each:
      - __nv_fp6_e2m3
      - __nv_fp6_e3m2
      - __nv_fp6_interpretation_t
      - __nv_fp6_storage_t
      - __nv_fp6x2_e2m3
      - __nv_fp6x2_e3m2
      - __nv_fp6x2_storage_t
      - __nv_fp6x4_e2m3
      - __nv_fp6x4_e3m2
      - __nv_fp6x4_storage_t
  - kind: type
    library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp4.h}
    each:
      - __hip_fp4_e2m1
      - __hip_fp4_interpretation_t
      - __hip_fp4_storage_t
      - __hip_fp4x2_e2m1
      - __hip_fp4x2_storage_t
      - __hip_fp4x4_e2m1
      - __hip_fp4x4_storage_t
  - kind: type
    library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp6.h}
    each:
      - __hip_fp6_e2m3
      - __hip_fp6_e3m2
      - __hip_fp6_interpretation_t
      - __hip_fp6_storage_t
      - __hip_fp6x2_e2m3
      - __hip_fp6x2_e3m2
      - __hip_fp6x2_storage_t
      - __hip_fp6x4_e2m3
      - __hip_fp6x4_e3m2
      - __hip_fp6x4_storage_t
  - library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp4.h, arities: [2]}
    each:
      - __nv_cvt_fp4_to_halfraw
      - __nv_cvt_fp4x2_to_halfraw2
  - library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp4.h, arities: [3]}
    each:
      - __nv_cvt_bfloat16raw2_to_fp4x2
      - __nv_cvt_bfloat16raw_to_fp4
      - __nv_cvt_double2_to_fp4x2
      - __nv_cvt_double_to_fp4
      - __nv_cvt_float2_to_fp4x2
      - __nv_cvt_float_to_fp4
      - __nv_cvt_halfraw2_to_fp4x2
      - __nv_cvt_halfraw_to_fp4
  - library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp6.h, arities: [2]}
    each:
      - __nv_cvt_fp6_to_halfraw
      - __nv_cvt_fp6x2_to_halfraw2
  - library: fp4
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp6.h, arities: [3]}
    each:
      - __nv_cvt_bfloat16raw2_to_fp6x2
      - __nv_cvt_bfloat16raw_to_fp6
      - __nv_cvt_double2_to_fp6x2
      - __nv_cvt_double_to_fp6
      - __nv_cvt_float2_to_fp6x2
      - __nv_cvt_float_to_fp6
      - __nv_cvt_halfraw2_to_fp6x2
      - __nv_cvt_halfraw_to_fp6
  - library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp4.h, arities: [2]}
    each:
      - __hip_cvt_fp4_to_halfraw
      - __hip_cvt_fp4x2_to_halfraw2
  - library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp4.h, arities: [3]}
    each:
      - __hip_cvt_bfloat16raw2_to_fp4x2
      - __hip_cvt_bfloat16raw_to_fp4
      - __hip_cvt_double2_to_fp4x2
      - __hip_cvt_double_to_fp4
      - __hip_cvt_float2_to_fp4x2
      - __hip_cvt_float_to_fp4
      - __hip_cvt_halfraw2_to_fp4x2
      - __hip_cvt_halfraw_to_fp4
  - library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp6.h, arities: [2]}
    each:
      - __hip_cvt_fp6_to_halfraw
      - __hip_cvt_fp6x2_to_halfraw2
  - library: fp4
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp6.h, arities: [3]}
    each:
      - __hip_cvt_bfloat16raw2_to_fp6x2
      - __hip_cvt_bfloat16raw_to_fp6
      - __hip_cvt_double2_to_fp6x2
      - __hip_cvt_double_to_fp6
      - __hip_cvt_float2_to_fp6x2
      - __hip_cvt_float_to_fp6
      - __hip_cvt_halfraw2_to_fp6x2
      - __hip_cvt_halfraw_to_fp6
