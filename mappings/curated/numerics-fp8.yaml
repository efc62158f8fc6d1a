# The fp8 API becomes that of fp8.h. HIP's own types have another format on some
# GPUs, and are missing on others.
format: 1
headers:
  - {hip: "", support: fp8.h, each: [cuda_fp8.h, cuda_fp8.hpp]}

names:
  - header: ""
    support: fp8.h
    each:
      # Types
      - {cuda: __nv_fp8_e4m3, hip: "hipify_half::fp8_e4m3"}
      - {cuda: __nv_fp8_e5m2, hip: "hipify_half::fp8_e5m2"}
      - {cuda: __nv_fp8_e8m0, hip: "hipify_half::fp8_e8m0"}
      - {cuda: __nv_fp8_storage_t, hip: "hipify_half::fp8_storage_t"}
      - {cuda: __nv_fp8x2_e4m3, hip: "hipify_half::fp8x2_e4m3"}
      - {cuda: __nv_fp8x2_e5m2, hip: "hipify_half::fp8x2_e5m2"}
      - {cuda: __nv_fp8x2_e8m0, hip: "hipify_half::fp8x2_e8m0"}
      - {cuda: __nv_fp8x2_storage_t, hip: "hipify_half::fp8x2_storage_t"}
      - {cuda: __nv_fp8x4_e4m3, hip: "hipify_half::fp8x4_e4m3"}
      - {cuda: __nv_fp8x4_e5m2, hip: "hipify_half::fp8x4_e5m2"}
      - {cuda: __nv_fp8x4_e8m0, hip: "hipify_half::fp8x4_e8m0"}
      - {cuda: __nv_fp8x4_storage_t, hip: "hipify_half::fp8x4_storage_t"}
      - {cuda: __nv_fp8_interpretation_t, hip: "hipify_half::fp8_interpretation_t"}
      - {cuda: __nv_saturation_t, hip: "hipify_half::saturation_t"}
      - {cuda: cudaRoundMode, hip: "hipify_half::round_mode"}
      # Constants
      - {cuda: __NV_E4M3, hip: "hipify_half::format_e4m3"}
      - {cuda: __NV_E5M2, hip: "hipify_half::format_e5m2"}
      - {cuda: __NV_NOSAT, hip: "hipify_half::no_saturation"}
      - {cuda: __NV_SATFINITE, hip: "hipify_half::saturate_finite"}
      - {cuda: cudaRoundNearest, hip: "hipify_half::round_nearest"}
      - {cuda: cudaRoundZero, hip: "hipify_half::round_zero"}
      - {cuda: cudaRoundPosInf, hip: "hipify_half::round_pos_inf"}
      - {cuda: cudaRoundMinInf, hip: "hipify_half::round_min_inf"}
      # Functions
      - {cuda: __nv_cvt_bfloat162raw_to_e8m0x2, hip: "hipify_half::cvt_bfloat162raw_to_e8m0x2"}
      - {cuda: __nv_cvt_bfloat16raw2_to_fp8x2, hip: "hipify_half::cvt_bfloat16raw2_to_fp8x2"}
      - {cuda: __nv_cvt_bfloat16raw_to_e8m0, hip: "hipify_half::cvt_bfloat16raw_to_e8m0"}
      - {cuda: __nv_cvt_bfloat16raw_to_fp8, hip: "hipify_half::cvt_bfloat16raw_to_fp8"}
      - {cuda: __nv_cvt_double2_to_e8m0x2, hip: "hipify_half::cvt_double2_to_e8m0x2"}
      - {cuda: __nv_cvt_double2_to_fp8x2, hip: "hipify_half::cvt_double2_to_fp8x2"}
      - {cuda: __nv_cvt_double_to_e8m0, hip: "hipify_half::cvt_double_to_e8m0"}
      - {cuda: __nv_cvt_double_to_fp8, hip: "hipify_half::cvt_double_to_fp8"}
      - {cuda: __nv_cvt_e8m0_to_bf16raw, hip: "hipify_half::cvt_e8m0_to_bf16raw"}
      - {cuda: __nv_cvt_e8m0x2_to_bf162raw, hip: "hipify_half::cvt_e8m0x2_to_bf162raw"}
      - {cuda: __nv_cvt_float2_to_e8m0x2, hip: "hipify_half::cvt_float2_to_e8m0x2"}
      - {cuda: __nv_cvt_float2_to_fp8x2, hip: "hipify_half::cvt_float2_to_fp8x2"}
      - {cuda: __nv_cvt_float_to_e8m0, hip: "hipify_half::cvt_float_to_e8m0"}
      - {cuda: __nv_cvt_float_to_fp8, hip: "hipify_half::cvt_float_to_fp8"}
      - {cuda: __nv_cvt_fp8_to_halfraw, hip: "hipify_half::cvt_fp8_to_halfraw"}
      - {cuda: __nv_cvt_fp8x2_to_halfraw2, hip: "hipify_half::cvt_fp8x2_to_halfraw2"}
      - {cuda: __nv_cvt_halfraw2_to_fp8x2, hip: "hipify_half::cvt_halfraw2_to_fp8x2"}
      - {cuda: __nv_cvt_halfraw_to_fp8, hip: "hipify_half::cvt_halfraw_to_fp8"}

overloads:
  - match: ["__nv_cvt_*(*)", "__nv_fp8*::*"]
    provided: supplied
    support: fp8.h
