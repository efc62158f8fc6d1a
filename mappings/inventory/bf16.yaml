# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - library: bf16
    cuda:
      - {since: 11.8, callable: device, header: cuda_bf16.h, arities: [1]}
    each:
      - __bfloat162int_rd
      - __bfloat162int_rn
      - __bfloat162int_ru
      - __bfloat162ll_rd
      - __bfloat162ll_rn
      - __bfloat162ll_ru
      - __bfloat162short_rd
      - __bfloat162short_rn
      - __bfloat162short_ru
      - __bfloat162uint_rd
      - __bfloat162uint_rn
      - __bfloat162uint_ru
      - __bfloat162ull_rd
      - __bfloat162ull_rn
      - __bfloat162ull_ru
      - __bfloat162ushort_rd
      - __bfloat162ushort_rn
      - __bfloat162ushort_ru
      - __int2bfloat16_rd
      - __int2bfloat16_ru
      - __int2bfloat16_rz
      - __ll2bfloat16_rd
      - __ll2bfloat16_ru
      - __ll2bfloat16_rz
      - __short2bfloat16_rd
      - __short2bfloat16_ru
      - __short2bfloat16_rz
      - __uint2bfloat16_rd
      - __uint2bfloat16_ru
      - __uint2bfloat16_rz
      - __ull2bfloat16_rd
      - __ull2bfloat16_ru
      - __ull2bfloat16_rz
      - __ushort2bfloat16_rd
      - __ushort2bfloat16_ru
      - __ushort2bfloat16_rz
  - library: bf16
    cuda:
      - {since: 11.8, callable: device, header: cuda_bf16.h, arities: [1]}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h, arities: [1]}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_bf16.h, arities: [1]}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h, arities: [1]}
    each:
      - __bfloat162bfloat162
      - __bfloat16_as_short
      - __bfloat16_as_ushort
      - __high2bfloat16
      - __high2bfloat162
      - __low2bfloat16
      - __low2bfloat162
      - __short_as_bfloat16
      - __ushort_as_bfloat16
  - library: bf16
    cuda:
      - {since: 11.8, callable: device, header: cuda_bf16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h, arities: [2]}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_bf16.h, arities: [2]}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h, arities: [2]}
    each:
      - __halves2bfloat162
      - __highs2bfloat162
      - __lows2bfloat162
  - library: bf16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_bf16.h, arities: [1]}
    each:
      - __bfloat162int_rz
      - __bfloat162ll_rz
      - __bfloat162short_rz
      - __bfloat162uint_rz
      - __bfloat162ull_rz
      - __bfloat162ushort_rz
      - __float2bfloat162_rn
      - __float2bfloat16_rd
      - __float2bfloat16_rn
      - __float2bfloat16_ru
      - __float2bfloat16_rz
      - __ll2bfloat16_rn
      - __short2bfloat16_rn
      - __uint2bfloat16_rn
      - __ull2bfloat16_rn
      - __ushort2bfloat16_rn
  - library: bf16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_bf16.h, arities: [1]}
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_bf16.h, arities: [1]}
    each:
      - __bfloat1622float2
      - __bfloat162float
      - __double2bfloat16
      - __float22bfloat162_rn
      - __float2bfloat16
  - library: bf16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_bf16.h, arities: [1]}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h, arities: [1]}
    each:
      - __int2bfloat16_rn
  - library: bf16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_bf16.h, arities: [2]}
    each:
      - __floats2bfloat162_rn
      - make_bfloat162
  - library: bf16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h, arities: [1]}
    each:
      - __bfloat162char_rz
      - __bfloat162uchar_rz
