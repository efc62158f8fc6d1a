# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h, arities: [2]}
    each:
      - __nv_cvt_fp8_to_halfraw
      - __nv_cvt_fp8x2_to_halfraw2
  - library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h, arities: [3]}
    each:
      - __nv_cvt_bfloat16raw2_to_fp8x2
      - __nv_cvt_bfloat16raw_to_fp8
      - __nv_cvt_double2_to_fp8x2
      - __nv_cvt_double_to_fp8
      - __nv_cvt_float2_to_fp8x2
      - __nv_cvt_float_to_fp8
      - __nv_cvt_halfraw2_to_fp8x2
      - __nv_cvt_halfraw_to_fp8
  - library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h, arities: [1]}
    each:
      - __nv_cvt_e8m0_to_bf16raw
      - __nv_cvt_e8m0x2_to_bf162raw
  - library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h, arities: [3]}
    each:
      - __nv_cvt_bfloat162raw_to_e8m0x2
      - __nv_cvt_bfloat16raw_to_e8m0
      - __nv_cvt_double2_to_e8m0x2
      - __nv_cvt_double_to_e8m0
      - __nv_cvt_float2_to_e8m0x2
      - __nv_cvt_float_to_e8m0
  - library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h, arities: [2]}
    each:
      - __hip_cvt_fp8_to_halfraw
      - __hip_cvt_fp8x2_to_halfraw2
  - library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h, arities: [3]}
    each:
      - __hip_cvt_bfloat16raw2_to_fp8x2
      - __hip_cvt_bfloat16raw_to_fp8
      - __hip_cvt_double2_to_fp8x2
      - __hip_cvt_double_to_fp8
      - __hip_cvt_float2_to_fp8x2
      - __hip_cvt_float_to_fp8
      - __hip_cvt_halfraw2_to_fp8x2
      - __hip_cvt_halfraw_to_fp8
