# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: macro
    library: bf16
    header: hip/hip_bf16.h
    each:
      - {cuda: CUDART_INF_BF16, hip: HIPRT_INF_BF16, hip_added: 6.4, cuda_added: 12.2}
      - {cuda: CUDART_MAX_NORMAL_BF16, hip: HIPRT_MAX_NORMAL_BF16, hip_added: 6.4, cuda_added: 12.2}
      - {cuda: CUDART_MIN_DENORM_BF16, hip: HIPRT_MIN_DENORM_BF16, hip_added: 6.4, cuda_added: 12.2}
      - {cuda: CUDART_NAN_BF16, hip: HIPRT_NAN_BF16, hip_added: 6.4, cuda_added: 12.2}
      - {cuda: CUDART_NEG_ZERO_BF16, hip: HIPRT_NEG_ZERO_BF16, hip_added: 6.4, cuda_added: 12.2}
      - {cuda: CUDART_ONE_BF16, hip: HIPRT_ONE_BF16, hip_added: 6.4, cuda_added: 12.2}
      - {cuda: CUDART_ZERO_BF16, hip: HIPRT_ZERO_BF16, hip_added: 6.4, cuda_added: 12.2}
  - kind: type
    library: bf16
    header: hip/hip_bf16.h
    each:
      - {cuda: __nv_bfloat16, hip: __hip_bfloat16, hip_added: 5.7}
      - {cuda: __nv_bfloat162, hip: __hip_bfloat162, hip_added: 5.7}
      - {cuda: __nv_bfloat162_raw, hip: __hip_bfloat162_raw, hip_added: 6.4}
      - {cuda: __nv_bfloat16_raw, hip: __hip_bfloat16_raw, hip_added: 6.4}
      - {cuda: nv_bfloat16, hip: __hip_bfloat16, hip_added: 5.7}
      - {cuda: nv_bfloat162, hip: __hip_bfloat162, hip_added: 5.7}
  - kind: type
    library: bf16
    header: hip/hip_bfloat16.h
    each:
      - {cuda: hip_bfloat16, hip: hip_bfloat16}
  - library: bf16
    each:
      - {cuda: __bfloat162char_rz, cuda_added: 12.2}
      - {cuda: __bfloat162int_rd}
      - {cuda: __bfloat162int_rn}
      - {cuda: __bfloat162int_ru}
      - {cuda: __bfloat162int_rz}
      - {cuda: __bfloat162ll_rd}
      - {cuda: __bfloat162ll_rn}
      - {cuda: __bfloat162ll_ru}
      - {cuda: __bfloat162ll_rz}
      - {cuda: __bfloat162short_rd}
      - {cuda: __bfloat162short_rn}
      - {cuda: __bfloat162short_ru}
      - {cuda: __bfloat162short_rz}
      - {cuda: __bfloat162uchar_rz, cuda_added: 12.2}
      - {cuda: __bfloat162uint_rd}
      - {cuda: __bfloat162uint_rn}
      - {cuda: __bfloat162uint_ru}
      - {cuda: __bfloat162uint_rz}
      - {cuda: __bfloat162ull_rd}
      - {cuda: __bfloat162ull_rn}
      - {cuda: __bfloat162ull_ru}
      - {cuda: __bfloat162ull_rz}
      - {cuda: __bfloat162ushort_rd}
      - {cuda: __bfloat162ushort_rn}
      - {cuda: __bfloat162ushort_ru}
      - {cuda: __bfloat162ushort_rz}
      - {cuda: __float2bfloat162_rn}
      - {cuda: __float2bfloat16_rd}
      - {cuda: __float2bfloat16_rn}
      - {cuda: __float2bfloat16_ru}
      - {cuda: __float2bfloat16_rz}
      - {cuda: __floats2bfloat162_rn}
      - {cuda: __int2bfloat16_rd}
      - {cuda: __int2bfloat16_ru}
      - {cuda: __int2bfloat16_rz}
      - {cuda: __ll2bfloat16_rd}
      - {cuda: __ll2bfloat16_rn}
      - {cuda: __ll2bfloat16_ru}
      - {cuda: __ll2bfloat16_rz}
      - {cuda: __short2bfloat16_rd}
      - {cuda: __short2bfloat16_rn}
      - {cuda: __short2bfloat16_ru}
      - {cuda: __short2bfloat16_rz}
      - {cuda: __uint2bfloat16_rd}
      - {cuda: __uint2bfloat16_rn}
      - {cuda: __uint2bfloat16_ru}
      - {cuda: __uint2bfloat16_rz}
      - {cuda: __ull2bfloat16_rd}
      - {cuda: __ull2bfloat16_rn}
      - {cuda: __ull2bfloat16_ru}
      - {cuda: __ull2bfloat16_rz}
      - {cuda: __ushort2bfloat16_rd}
      - {cuda: __ushort2bfloat16_rn}
      - {cuda: __ushort2bfloat16_ru}
      - {cuda: __ushort2bfloat16_rz}
      - {cuda: make_bfloat162}
  - library: bf16
    header: hip/hip_bf16.h
    each:
      - {cuda: __bfloat1622float2, hip: __bfloat1622float2, hip_added: 5.7}
      - {cuda: __bfloat162bfloat162, hip: __bfloat162bfloat162, hip_added: 5.7}
      - {cuda: __bfloat162float, hip: __bfloat162float, hip_added: 5.7}
      - {cuda: __bfloat16_as_short, hip: __bfloat16_as_short, hip_added: 5.7}
      - {cuda: __bfloat16_as_ushort, hip: __bfloat16_as_ushort, hip_added: 5.7}
      - {cuda: __double2bfloat16, hip: __double2bfloat16, hip_added: 5.7}
      - {cuda: __float22bfloat162_rn, hip: __float22bfloat162_rn, hip_added: 5.7}
      - {cuda: __float2bfloat16, hip: __float2bfloat16, hip_added: 5.7}
      - {cuda: __halves2bfloat162, hip: __halves2bfloat162, hip_added: 5.7}
      - {cuda: __high2bfloat16, hip: __high2bfloat16, hip_added: 5.7}
      - {cuda: __high2bfloat162, hip: __high2bfloat162, hip_added: 5.7}
      - {cuda: __highs2bfloat162, hip: __highs2bfloat162, hip_added: 5.7}
      - {cuda: __int2bfloat16_rn, hip: __int2bfloat16_rn, hip_added: 7.2}
      - {cuda: __low2bfloat16, hip: __low2bfloat16, hip_added: 5.7}
      - {cuda: __low2bfloat162, hip: __low2bfloat162, hip_added: 5.7}
      - {cuda: __lows2bfloat162, hip: __lows2bfloat162, hip_added: 5.7}
      - {cuda: __short_as_bfloat16, hip: __short_as_bfloat16, hip_added: 5.7}
      - {cuda: __ushort_as_bfloat16, hip: __ushort_as_bfloat16, hip_added: 5.7}
