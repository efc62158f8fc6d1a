# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
overloads:
  - signature: __bfloat1622float2(__nv_bfloat162)
    result: float2
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: host_device, inline: false, from_docs: true, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __bfloat162bfloat162(__nv_bfloat16)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __bfloat162char_rz(__nv_bfloat16)
    result: signed char
    library: bf16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat162float(__nv_bfloat16)
    result: float
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_bf16.h}
  - signature: __bfloat162int_rd(__nv_bfloat16)
    result: int
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162int_rn(__nv_bfloat16)
    result: int
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162int_ru(__nv_bfloat16)
    result: int
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162int_rz(__nv_bfloat16)
    result: int
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat162ll_rd(__nv_bfloat16)
    result: long long
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ll_rn(__nv_bfloat16)
    result: long long
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ll_ru(__nv_bfloat16)
    result: long long
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ll_rz(__nv_bfloat16)
    result: long long
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat162short_rd(__nv_bfloat16)
    result: short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162short_rn(__nv_bfloat16)
    result: short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162short_ru(__nv_bfloat16)
    result: short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162short_rz(__nv_bfloat16)
    result: short
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat162uchar_rz(__nv_bfloat16)
    result: unsigned char
    library: bf16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat162uint_rd(__nv_bfloat16)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162uint_rn(__nv_bfloat16)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162uint_ru(__nv_bfloat16)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162uint_rz(__nv_bfloat16)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat162ull_rd(__nv_bfloat16)
    result: unsigned long long
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ull_rn(__nv_bfloat16)
    result: unsigned long long
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ull_ru(__nv_bfloat16)
    result: unsigned long long
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ull_rz(__nv_bfloat16)
    result: unsigned long long
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat162ushort_rd(__nv_bfloat16)
    result: unsigned short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ushort_rn(__nv_bfloat16)
    result: unsigned short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ushort_ru(__nv_bfloat16)
    result: unsigned short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __bfloat162ushort_rz(__nv_bfloat16)
    result: unsigned short
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __bfloat16_as_short(__nv_bfloat16)
    result: short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __bfloat16_as_ushort(__nv_bfloat16)
    result: unsigned short
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __double2bfloat16(double)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: host_device, inline: false, from_docs: true, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __float22bfloat162_rn(float2)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: host_device, inline: false, from_docs: true, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __float2bfloat16(float)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: host_device, inline: false, from_docs: true, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __float2bfloat162_rn(float)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
  - signature: __float2bfloat16_rd(float)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
  - signature: __float2bfloat16_rn(float)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
  - signature: __float2bfloat16_ru(float)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
  - signature: __float2bfloat16_rz(float)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
  - signature: __floats2bfloat162_rn(float, float)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
  - signature: __h2div(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __habs(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __habs2(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hadd(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hadd2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hadd2_rn(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.6, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hadd2_sat(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hadd_rn(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.6, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hadd_sat(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __halves2bfloat162(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbeq2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbequ2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbge2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbgeu2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbgt2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbgtu2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hble2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbleu2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hblt2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbltu2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbne2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hbneu2(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hcmadd(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.1, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
  - signature: __hdiv(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __heq(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __heq2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __heq2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hequ(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hequ2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hequ2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hfma(__nv_bfloat16, __nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: __hfma2(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: __hfma2_relu(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
  - signature: __hfma2_sat(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
  - signature: __hfma_relu(__nv_bfloat16, __nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
  - signature: __hfma_sat(__nv_bfloat16, __nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
  - signature: __hge(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hge2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hge2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hgeu(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hgeu2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hgeu2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hgt(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hgt2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hgt2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hgtu(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hgtu2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hgtu2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __high2bfloat16(__nv_bfloat162)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __high2bfloat162(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __high2float(__nv_bfloat162)
    result: float
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: host_device, inline: false, from_docs: true, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __highs2bfloat162(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hisinf(__nv_bfloat16)
    result: int
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hisnan(__nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hisnan2(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hle(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hle2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hle2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hleu(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hleu2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hleu2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hlt(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hlt2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hlt2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hltu(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hltu2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hltu2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hmax(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmax2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmax2_nan(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hmax_nan(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hmin(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmin2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmin2_nan(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hmin_nan(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hmul(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmul2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmul2_rn(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.6, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmul2_sat(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hmul_rn(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.6, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hmul_sat(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hne(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hne2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hne2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hneg(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hneg2(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hneu(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hneu2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hneu2_mask(__nv_bfloat162, __nv_bfloat162)
    result: unsigned int
    library: bf16
    cuda:
      - {since: 12.0, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hsub(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hsub2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hsub2_rn(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.6, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hsub2_sat(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __hsub_rn(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.6, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __hsub_sat(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __int2bfloat16_rd(int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __int2bfloat16_rn(int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __int2bfloat16_ru(int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __int2bfloat16_rz(int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ldca(const __nv_bfloat16 *)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldca(const __nv_bfloat162 *)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldcg(const __nv_bfloat16 *)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldcg(const __nv_bfloat162 *)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldcs(const __nv_bfloat16 *)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldcs(const __nv_bfloat162 *)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldcv(const __nv_bfloat16 *)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldcv(const __nv_bfloat162 *)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldg(const __nv_bfloat16 *)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldg(const __nv_bfloat162 *)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldlu(const __nv_bfloat16 *)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ldlu(const __nv_bfloat162 *)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __ll2bfloat16_rd(long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ll2bfloat16_rn(long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __ll2bfloat16_ru(long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ll2bfloat16_rz(long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __low2bfloat16(__nv_bfloat162)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __low2bfloat162(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __low2float(__nv_bfloat162)
    result: float
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: host_device, inline: false, from_docs: true, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __lowhigh2highlow(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __lows2bfloat162(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::__nv_bfloat162()
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::__nv_bfloat162(__bf16 __attribute__((ext_vector_type(2))))
    result: __nv_bfloat162
    library: bf16
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::__nv_bfloat162(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::__nv_bfloat162(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::__nv_bfloat162(__nv_bfloat162_raw)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::operator __bf16 __attribute__((ext_vector_type(2)))() const
    result: __bf16 __attribute__((ext_vector_type(2)))
    library: bf16
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::operator __nv_bfloat162_raw() const
    result: __nv_bfloat162_raw
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::operator float2() const
    result: float2
    library: bf16
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::operator=(__bf16 __attribute__((ext_vector_type(2))))
    result: __nv_bfloat162 &
    library: bf16
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::operator=(__nv_bfloat162)
    result: __nv_bfloat162 &
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat162::operator=(__nv_bfloat162_raw)
    result: __nv_bfloat162 &
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16()
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(__bf16)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(__half)
    result: __nv_bfloat16
    library: bf16
    explicit: true
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(__nv_bfloat16_raw)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(double)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(float)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(int)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(long long)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(long)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(short)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(unsigned int)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(unsigned long long)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(unsigned long)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __nv_bfloat16::__nv_bfloat16(unsigned short)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator __bf16() const
    result: __bf16
    library: bf16
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator __nv_bfloat16_raw() const
    result: __nv_bfloat16_raw
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator __nv_bfloat16_raw() const volatile
    result: __nv_bfloat16_raw
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator bool() const
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator char() const
    result: char
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator float() const
    result: float
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator int() const
    result: int
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator long long() const
    result: long long
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator long() const
    result: long
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator short() const
    result: short
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator signed char() const
    result: signed char
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator unsigned char() const
    result: unsigned char
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator unsigned int() const
    result: unsigned int
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator unsigned long long() const
    result: unsigned long long
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator unsigned long() const
    result: unsigned long
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator unsigned short() const
    result: unsigned short
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(__nv_bfloat16_raw)
    result: __nv_bfloat16 &
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(__nv_bfloat16_raw) volatile
    result: volatile __nv_bfloat16 &
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(const volatile __nv_bfloat16_raw &) volatile
    result: volatile __nv_bfloat16 &
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(double)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(float)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(int)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(long long)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __nv_bfloat16::operator=(short)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(unsigned int)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __nv_bfloat16::operator=(unsigned long long)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __nv_bfloat16::operator=(unsigned short)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_CONVERSIONS__]
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __shfl(__nv_bfloat16, int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_down(__nv_bfloat16, unsigned int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_down_sync(unsigned int, __nv_bfloat16, unsigned int, int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_down_sync(unsigned int, __nv_bfloat162, unsigned int, int)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_down_sync(unsigned long long, __nv_bfloat16, unsigned int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_down_sync(unsigned long long, __nv_bfloat162, unsigned int, int)
    result: __nv_bfloat162
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_sync(unsigned int, __nv_bfloat16, int, int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_sync(unsigned int, __nv_bfloat162, int, int)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_sync(unsigned long long, __nv_bfloat16, int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_sync(unsigned long long, __nv_bfloat162, int, int)
    result: __nv_bfloat162
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_up(__nv_bfloat16, unsigned int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_up_sync(unsigned int, __nv_bfloat16, unsigned int, int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_up_sync(unsigned int, __nv_bfloat162, unsigned int, int)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_up_sync(unsigned long long, __nv_bfloat16, unsigned int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_up_sync(unsigned long long, __nv_bfloat162, unsigned int, int)
    result: __nv_bfloat162
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_xor(__nv_bfloat16, int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_xor_sync(unsigned int, __nv_bfloat16, int, int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_xor_sync(unsigned int, __nv_bfloat162, int, int)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 300, header: cuda_bf16.h}
  - signature: __shfl_xor_sync(unsigned long long, __nv_bfloat16, int, int)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __shfl_xor_sync(unsigned long long, __nv_bfloat162, int, int)
    result: __nv_bfloat162
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: __short2bfloat16_rd(short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __short2bfloat16_rn(short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __short2bfloat16_ru(short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __short2bfloat16_rz(short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __short_as_bfloat16(short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: __stcg(__nv_bfloat16 *, __nv_bfloat16)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __stcg(__nv_bfloat162 *, __nv_bfloat162)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __stcs(__nv_bfloat16 *, __nv_bfloat16)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __stcs(__nv_bfloat162 *, __nv_bfloat162)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __stwb(__nv_bfloat16 *, __nv_bfloat16)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __stwb(__nv_bfloat162 *, __nv_bfloat162)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __stwt(__nv_bfloat16 *, __nv_bfloat16)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __stwt(__nv_bfloat162 *, __nv_bfloat162)
    result: void
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 320, header: cuda_bf16.h}
  - signature: __uint2bfloat16_rd(unsigned int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __uint2bfloat16_rn(unsigned int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __uint2bfloat16_ru(unsigned int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __uint2bfloat16_rz(unsigned int)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ull2bfloat16_rd(unsigned long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ull2bfloat16_rn(unsigned long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __ull2bfloat16_ru(unsigned long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ull2bfloat16_rz(unsigned long long)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ushort2bfloat16_rd(unsigned short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ushort2bfloat16_rn(unsigned short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: __ushort2bfloat16_ru(unsigned short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ushort2bfloat16_rz(unsigned short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: __ushort_as_bfloat16(unsigned short)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: atomicAdd(__nv_bfloat16 *, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, least_arch: 700, header: cuda_bf16.h}
  - signature: atomicAdd(__nv_bfloat162 *, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
  - signature: h2ceil(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2cos(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2exp(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2exp10(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2exp2(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2floor(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2log(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2log10(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2log2(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2rcp(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2rint(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2rsqrt(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2sin(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2sqrt(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: h2tanh(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 12.8, callable: device, header: cuda_bf16.h}
  - signature: h2tanh_approx(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 12.8, callable: device, header: cuda_bf16.h}
  - signature: h2trunc(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hceil(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hcos(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hexp(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hexp10(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hexp2(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hfloor(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hip_bfloat16::hip_bfloat16()
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: hip_bfloat16::hip_bfloat16(float)
    result: hip_bfloat16
    library: bf16
    explicit: true
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: hip_bfloat16::hip_bfloat16(float, truncate_t)
    result: hip_bfloat16
    library: bf16
    explicit: true
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: hip_bfloat16::operator float() const
    result: float
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: hip_bfloat16::operator=(float)
    result: hip_bfloat16 &
    library: bf16
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: hip_bfloat16::round_to_bfloat16(float)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: hip_bfloat16::round_to_bfloat16(float, truncate_t)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: hlog(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hlog10(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hlog2(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hrcp(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hrint(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hrsqrt(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hsin(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: hsqrt(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: htanh(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 12.8, callable: device, header: cuda_bf16.h}
  - signature: htanh_approx(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 12.8, callable: device, header: cuda_bf16.h}
  - signature: htrunc(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: device, header: cuda_bf16.h}
    hip:
      - {since: 5.7, callable: device, inline: false, header: hip/hip_bf16.h}
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
  - signature: make_bfloat162(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat162
    library: bf16
    cuda:
      - {since: 11.0, callable: host_device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: host_device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
  - signature: operator!=(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator!=(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator!=(hip_bfloat16, hip_bfloat16)
    result: bool
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator*(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator*(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator*(hip_bfloat16, hip_bfloat16)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator*=(__nv_bfloat16 &, __nv_bfloat16)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator*=(__nv_bfloat162 &, __nv_bfloat162)
    result: __nv_bfloat162 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator*=(hip_bfloat16 &, hip_bfloat16)
    result: hip_bfloat16 &
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator+(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator+(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator+(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator+(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator+(hip_bfloat16)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator+(hip_bfloat16, hip_bfloat16)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator++(__nv_bfloat16 &)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator++(__nv_bfloat16 &, int)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator++(__nv_bfloat162 &)
    result: __nv_bfloat162 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator++(__nv_bfloat162 &, int)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator++(hip_bfloat16 &)
    result: hip_bfloat16 &
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator++(hip_bfloat16 &, int)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator+=(__nv_bfloat16 &, __nv_bfloat16)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator+=(__nv_bfloat162 &, __nv_bfloat162)
    result: __nv_bfloat162 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator+=(hip_bfloat16 &, hip_bfloat16)
    result: hip_bfloat16 &
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator-(__nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator-(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator-(__nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator-(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator-(hip_bfloat16)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator-(hip_bfloat16, hip_bfloat16)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator--(__nv_bfloat16 &)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator--(__nv_bfloat16 &, int)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator--(__nv_bfloat162 &)
    result: __nv_bfloat162 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator--(__nv_bfloat162 &, int)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator--(hip_bfloat16 &)
    result: hip_bfloat16 &
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator--(hip_bfloat16 &, int)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator-=(__nv_bfloat16 &, __nv_bfloat16)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator-=(__nv_bfloat162 &, __nv_bfloat162)
    result: __nv_bfloat162 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator-=(hip_bfloat16 &, hip_bfloat16)
    result: hip_bfloat16 &
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator/(__nv_bfloat16, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator/(__nv_bfloat162, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator/(hip_bfloat16, hip_bfloat16)
    result: hip_bfloat16
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator/=(__nv_bfloat16 &, __nv_bfloat16)
    result: __nv_bfloat16 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator/=(__nv_bfloat162 &, __nv_bfloat162)
    result: __nv_bfloat162 &
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator/=(hip_bfloat16 &, hip_bfloat16)
    result: hip_bfloat16 &
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator<(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator<(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator<(hip_bfloat16, hip_bfloat16)
    result: bool
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator<<(ostream &, hip_bfloat16)
    result: ostream &
    library: bf16
    hip:
      - {since: 5.2, callable: host, header: hip/hip_bfloat16.h}
  - signature: operator<=(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator<=(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator<=(hip_bfloat16, hip_bfloat16)
    result: bool
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator==(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator==(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator==(hip_bfloat16, hip_bfloat16)
    result: bool
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator>(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator>(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator>(hip_bfloat16, hip_bfloat16)
    result: bool
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: operator>=(__nv_bfloat16, __nv_bfloat16)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT16_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator>=(__nv_bfloat162, __nv_bfloat162)
    result: bool
    library: bf16
    removed_by: [__CUDA_NO_BFLOAT162_OPERATORS__]
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_bf16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_bf16.h}
      - {since: 12.2, callable: host_device, header: cuda_bf16.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h}
  - signature: operator>=(hip_bfloat16, hip_bfloat16)
    result: bool
    library: bf16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_bfloat16.h}
  - signature: unsafeAtomicAdd(__nv_bfloat16 *, __nv_bfloat16)
    result: __nv_bfloat16
    library: bf16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_bf16.h}
  - signature: unsafeAtomicAdd(__nv_bfloat162 *, __nv_bfloat162)
    result: __nv_bfloat162
    library: bf16
    hip:
      - {since: 6.4, callable: device, header: hip/hip_bf16.h}
