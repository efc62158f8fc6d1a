# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: constant
    library: fp4
    header: hip/hip_fp4.h
    each:
      - {cuda: __NV_E2M1, hip: __HIP_E2M1, hip_added: 7.2, cuda_added: 12.8}
  - kind: constant
    library: fp4
    header: hip/hip_fp6.h
    each:
      - {cuda: __NV_E2M3, hip: __HIP_E2M3, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __NV_E3M2, hip: __HIP_E3M2, hip_added: 7.2, cuda_added: 12.8}
  - kind: type
    library: fp4
    header: hip/hip_fp4.h
    each:
      - {cuda: __nv_fp4_e2m1, hip: __hip_fp4_e2m1, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp4_interpretation_t, hip: __hip_fp4_interpretation_t, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp4_storage_t, hip: __hip_fp4_storage_t, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp4x2_e2m1, hip: __hip_fp4x2_e2m1, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp4x2_storage_t, hip: __hip_fp4x2_storage_t, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp4x4_e2m1, hip: __hip_fp4x4_e2m1, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp4x4_storage_t, hip: __hip_fp4x4_storage_t, hip_added: 7.2, cuda_added: 12.8}
  - kind: type
    library: fp4
    header: hip/hip_fp6.h
    each:
      - {cuda: __nv_fp6_e2m3, hip: __hip_fp6_e2m3, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6_e3m2, hip: __hip_fp6_e3m2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6_interpretation_t, hip: __hip_fp6_interpretation_t, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6_storage_t, hip: __hip_fp6_storage_t, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6x2_e2m3, hip: __hip_fp6x2_e2m3, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6x2_e3m2, hip: __hip_fp6x2_e3m2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6x2_storage_t, hip: __hip_fp6x2_storage_t, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6x4_e2m3, hip: __hip_fp6x4_e2m3, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6x4_e3m2, hip: __hip_fp6x4_e3m2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_fp6x4_storage_t, hip: __hip_fp6x4_storage_t, hip_added: 7.2, cuda_added: 12.8}
  - library: fp4
    header: hip/hip_fp4.h
    each:
      - {cuda: __nv_cvt_bfloat16raw2_to_fp4x2, hip: __hip_cvt_bfloat16raw2_to_fp4x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_bfloat16raw_to_fp4, hip: __hip_cvt_bfloat16raw_to_fp4, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_double2_to_fp4x2, hip: __hip_cvt_double2_to_fp4x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_double_to_fp4, hip: __hip_cvt_double_to_fp4, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_float2_to_fp4x2, hip: __hip_cvt_float2_to_fp4x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_float_to_fp4, hip: __hip_cvt_float_to_fp4, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_fp4_to_halfraw, hip: __hip_cvt_fp4_to_halfraw, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_fp4x2_to_halfraw2, hip: __hip_cvt_fp4x2_to_halfraw2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_halfraw2_to_fp4x2, hip: __hip_cvt_halfraw2_to_fp4x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_halfraw_to_fp4, hip: __hip_cvt_halfraw_to_fp4, hip_added: 7.2, cuda_added: 12.8}
  - library: fp4
    header: hip/hip_fp6.h
    each:
      - {cuda: __nv_cvt_bfloat16raw2_to_fp6x2, hip: __hip_cvt_bfloat16raw2_to_fp6x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_bfloat16raw_to_fp6, hip: __hip_cvt_bfloat16raw_to_fp6, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_double2_to_fp6x2, hip: __hip_cvt_double2_to_fp6x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_double_to_fp6, hip: __hip_cvt_double_to_fp6, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_float2_to_fp6x2, hip: __hip_cvt_float2_to_fp6x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_float_to_fp6, hip: __hip_cvt_float_to_fp6, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_fp6_to_halfraw, hip: __hip_cvt_fp6_to_halfraw, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_fp6x2_to_halfraw2, hip: __hip_cvt_fp6x2_to_halfraw2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_halfraw2_to_fp6x2, hip: __hip_cvt_halfraw2_to_fp6x2, hip_added: 7.2, cuda_added: 12.8}
      - {cuda: __nv_cvt_halfraw_to_fp6, hip: __hip_cvt_halfraw_to_fp6, hip_added: 7.2, cuda_added: 12.8}
