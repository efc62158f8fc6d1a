# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: constant
    library: fp8
    header: hip/hip_fp8.h
    each:
      - {cuda: __HIP_E4M3_FNUZ, hip: __HIP_E4M3_FNUZ, hip_added: 6.4}
      - {cuda: __HIP_E5M2_FNUZ, hip: __HIP_E5M2_FNUZ, hip_added: 6.4}
      - {cuda: __NV_E4M3, hip: __HIP_E4M3, hip_added: 6.4}
      - {cuda: __NV_E5M2, hip: __HIP_E5M2, hip_added: 6.4}
      - {cuda: __NV_NOSAT, hip: __HIP_NOSAT, hip_added: 6.4}
      - {cuda: __NV_SATFINITE, hip: __HIP_SATFINITE, hip_added: 6.4}
  - kind: type
    library: fp8
    each:
      - {cuda: __nv_fp8_e8m0, cuda_added: 12.8}
      - {cuda: __nv_fp8x2_e8m0, cuda_added: 12.8}
      - {cuda: __nv_fp8x4_e8m0, cuda_added: 12.8}
  - kind: type
    library: fp8
    header: hip/hip_fp8.h
    each:
      - {cuda: __hip_fp8_e4m3_fnuz, hip: __hip_fp8_e4m3_fnuz, hip_added: 6.4}
      - {cuda: __hip_fp8_e5m2_fnuz, hip: __hip_fp8_e5m2_fnuz, hip_added: 6.4}
      - {cuda: __hip_fp8x2_e4m3_fnuz, hip: __hip_fp8x2_e4m3_fnuz, hip_added: 6.4}
      - {cuda: __hip_fp8x2_e5m2_fnuz, hip: __hip_fp8x2_e5m2_fnuz, hip_added: 6.4}
      - {cuda: __hip_fp8x4_e4m3_fnuz, hip: __hip_fp8x4_e4m3_fnuz, hip_added: 6.4}
      - {cuda: __hip_fp8x4_e5m2_fnuz, hip: __hip_fp8x4_e5m2_fnuz, hip_added: 6.4}
      - {cuda: __nv_fp8_e4m3, hip: __hip_fp8_e4m3, hip_added: 6.4}
      - {cuda: __nv_fp8_e5m2, hip: __hip_fp8_e5m2, hip_added: 6.4}
      - {cuda: __nv_fp8_interpretation_t, hip: __hip_fp8_interpretation_t, hip_added: 6.4}
      - {cuda: __nv_fp8_storage_t, hip: __hip_fp8_storage_t, hip_added: 6.4}
      - {cuda: __nv_fp8x2_e4m3, hip: __hip_fp8x2_e4m3, hip_added: 6.4}
      - {cuda: __nv_fp8x2_e5m2, hip: __hip_fp8x2_e5m2, hip_added: 6.4}
      - {cuda: __nv_fp8x2_storage_t, hip: __hip_fp8x2_storage_t, hip_added: 6.4}
      - {cuda: __nv_fp8x4_e4m3, hip: __hip_fp8x4_e4m3, hip_added: 6.4}
      - {cuda: __nv_fp8x4_e5m2, hip: __hip_fp8x4_e5m2, hip_added: 6.4}
      - {cuda: __nv_fp8x4_storage_t, hip: __hip_fp8x4_storage_t, hip_added: 6.4}
      - {cuda: __nv_saturation_t, hip: __hip_saturation_t, hip_added: 6.4}
  - library: fp8
    each:
      - {cuda: __nv_cvt_bfloat162raw_to_e8m0x2, cuda_added: 12.8}
      - {cuda: __nv_cvt_bfloat16raw_to_e8m0, cuda_added: 12.8}
      - {cuda: __nv_cvt_double2_to_e8m0x2, cuda_added: 12.8}
      - {cuda: __nv_cvt_double_to_e8m0, cuda_added: 12.8}
      - {cuda: __nv_cvt_e8m0_to_bf16raw, cuda_added: 12.8}
      - {cuda: __nv_cvt_e8m0x2_to_bf162raw, cuda_added: 12.8}
      - {cuda: __nv_cvt_float2_to_e8m0x2, cuda_added: 12.8}
      - {cuda: __nv_cvt_float_to_e8m0, cuda_added: 12.8}
  - library: fp8
    header: hip/hip_fp8.h
    each:
      - {cuda: __nv_cvt_bfloat16raw2_to_fp8x2, hip: __hip_cvt_bfloat16raw2_to_fp8x2, hip_added: 6.4}
      - {cuda: __nv_cvt_bfloat16raw_to_fp8, hip: __hip_cvt_bfloat16raw_to_fp8, hip_added: 6.4}
      - {cuda: __nv_cvt_double2_to_fp8x2, hip: __hip_cvt_double2_to_fp8x2, hip_added: 6.4}
      - {cuda: __nv_cvt_double_to_fp8, hip: __hip_cvt_double_to_fp8, hip_added: 6.4}
      - {cuda: __nv_cvt_float2_to_fp8x2, hip: __hip_cvt_float2_to_fp8x2, hip_added: 6.4}
      - {cuda: __nv_cvt_float_to_fp8, hip: __hip_cvt_float_to_fp8, hip_added: 6.4}
      - {cuda: __nv_cvt_fp8_to_halfraw, hip: __hip_cvt_fp8_to_halfraw, hip_added: 6.4}
      - {cuda: __nv_cvt_fp8x2_to_halfraw2, hip: __hip_cvt_fp8x2_to_halfraw2, hip_added: 6.4}
      - {cuda: __nv_cvt_halfraw2_to_fp8x2, hip: __hip_cvt_halfraw2_to_fp8x2, hip_added: 6.4}
      - {cuda: __nv_cvt_halfraw_to_fp8, hip: __hip_cvt_halfraw_to_fp8, hip_added: 6.4}
