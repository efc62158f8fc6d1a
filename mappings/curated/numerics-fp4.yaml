# The fp4 and fp6 API becomes that of fp4.h. HIP 6.4 has none, and HIP 7.2 decodes fp4's -0 as 32768.
format: 1
names:
  - header: ""
    hip_added: ""
    support: fp4.h
    each:
      - {cuda: __NV_E2M1, hip: "hipify_half::format_e2m1"}
      - {cuda: __NV_E2M3, hip: "hipify_half::format_e2m3"}
      - {cuda: __NV_E3M2, hip: "hipify_half::format_e3m2"}
      - {cuda: __nv_cvt_bfloat16raw2_to_fp4x2, hip: "hipify_half::cvt_bfloat16raw2_to_fp4x2"}
      - {cuda: __nv_cvt_bfloat16raw2_to_fp6x2, hip: "hipify_half::cvt_bfloat16raw2_to_fp6x2"}
      - {cuda: __nv_cvt_bfloat16raw_to_fp4, hip: "hipify_half::cvt_bfloat16raw_to_fp4"}
      - {cuda: __nv_cvt_bfloat16raw_to_fp6, hip: "hipify_half::cvt_bfloat16raw_to_fp6"}
      - {cuda: __nv_cvt_double2_to_fp4x2, hip: "hipify_half::cvt_double2_to_fp4x2"}
      - {cuda: __nv_cvt_double2_to_fp6x2, hip: "hipify_half::cvt_double2_to_fp6x2"}
      - {cuda: __nv_cvt_double_to_fp4, hip: "hipify_half::cvt_double_to_fp4"}
      - {cuda: __nv_cvt_double_to_fp6, hip: "hipify_half::cvt_double_to_fp6"}
      - {cuda: __nv_cvt_float2_to_fp4x2, hip: "hipify_half::cvt_float2_to_fp4x2"}
      - {cuda: __nv_cvt_float2_to_fp6x2, hip: "hipify_half::cvt_float2_to_fp6x2"}
      - {cuda: __nv_cvt_float_to_fp4, hip: "hipify_half::cvt_float_to_fp4"}
      - {cuda: __nv_cvt_float_to_fp6, hip: "hipify_half::cvt_float_to_fp6"}
      - {cuda: __nv_cvt_fp4_to_halfraw, hip: "hipify_half::cvt_fp4_to_halfraw"}
      - {cuda: __nv_cvt_fp4x2_to_halfraw2, hip: "hipify_half::cvt_fp4x2_to_halfraw2"}
      - {cuda: __nv_cvt_fp6_to_halfraw, hip: "hipify_half::cvt_fp6_to_halfraw"}
      - {cuda: __nv_cvt_fp6x2_to_halfraw2, hip: "hipify_half::cvt_fp6x2_to_halfraw2"}
      - {cuda: __nv_cvt_halfraw2_to_fp4x2, hip: "hipify_half::cvt_halfraw2_to_fp4x2"}
      - {cuda: __nv_cvt_halfraw2_to_fp6x2, hip: "hipify_half::cvt_halfraw2_to_fp6x2"}
      - {cuda: __nv_cvt_halfraw_to_fp4, hip: "hipify_half::cvt_halfraw_to_fp4"}
      - {cuda: __nv_cvt_halfraw_to_fp6, hip: "hipify_half::cvt_halfraw_to_fp6"}
      - {cuda: __nv_fp4_e2m1, hip: "hipify_half::fp4_e2m1"}
      - {cuda: __nv_fp4_interpretation_t, hip: "hipify_half::fp4_interpretation_t"}
      - {cuda: __nv_fp4_storage_t, hip: "hipify_half::fp4_storage_t"}
      - {cuda: __nv_fp4x2_e2m1, hip: "hipify_half::fp4x2_e2m1"}
      - {cuda: __nv_fp4x2_storage_t, hip: "hipify_half::fp4x2_storage_t"}
      - {cuda: __nv_fp4x4_e2m1, hip: "hipify_half::fp4x4_e2m1"}
      - {cuda: __nv_fp4x4_storage_t, hip: "hipify_half::fp4x4_storage_t"}
      - {cuda: __nv_fp6_e2m3, hip: "hipify_half::fp6_e2m3"}
      - {cuda: __nv_fp6_e3m2, hip: "hipify_half::fp6_e3m2"}
      - {cuda: __nv_fp6_interpretation_t, hip: "hipify_half::fp6_interpretation_t"}
      - {cuda: __nv_fp6_storage_t, hip: "hipify_half::fp6_storage_t"}
      - {cuda: __nv_fp6x2_e2m3, hip: "hipify_half::fp6x2_e2m3"}
      - {cuda: __nv_fp6x2_e3m2, hip: "hipify_half::fp6x2_e3m2"}
      - {cuda: __nv_fp6x2_storage_t, hip: "hipify_half::fp6x2_storage_t"}
      - {cuda: __nv_fp6x4_e2m3, hip: "hipify_half::fp6x4_e2m3"}
      - {cuda: __nv_fp6x4_e3m2, hip: "hipify_half::fp6x4_e3m2"}
      - {cuda: __nv_fp6x4_storage_t, hip: "hipify_half::fp6x4_storage_t"}
