# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [1]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __int2half_rd
      - __int2half_ru
      - __int2half_rz
      - __ll2half_rd
      - __ll2half_ru
      - __ll2half_rz
      - __short2half_rd
      - __short2half_ru
      - __short2half_rz
      - __uint2half_rd
      - __uint2half_ru
      - __uint2half_rz
      - __ull2half_rd
      - __ull2half_ru
      - __ull2half_rz
      - __ushort2half_rd
      - __ushort2half_ru
      - __ushort2half_rz
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [1]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [1]}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __habs
      - __half_as_short
      - __half_as_ushort
      - __hisinf
      - __hisnan
      - __hneg
      - __short_as_half
      - __ushort_as_half
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [1]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __habs2
      - __half2half2
      - __high2half
      - __high2half2
      - __hisnan2
      - __hneg2
      - __low2half
      - __low2half2
      - __lowhigh2highlow
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __half2int_rd
      - __half2int_rn
      - __half2int_ru
      - __half2ll_rd
      - __half2ll_rn
      - __half2ll_ru
      - __half2short_rd
      - __half2short_rn
      - __half2short_ru
      - __half2uint_rd
      - __half2uint_rn
      - __half2uint_ru
      - __half2ull_rd
      - __half2ull_rn
      - __half2ull_ru
      - __half2ushort_rd
      - __half2ushort_rn
      - __half2ushort_ru
      - hceil
      - hcos
      - hexp
      - hexp10
      - hexp2
      - hfloor
      - hlog
      - hlog10
      - hlog2
      - hrcp
      - hrint
      - hrsqrt
      - hsin
      - hsqrt
      - htrunc
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [1]}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - h2ceil
      - h2cos
      - h2exp
      - h2exp10
      - h2exp2
      - h2floor
      - h2log
      - h2log10
      - h2log2
      - h2rcp
      - h2rint
      - h2rsqrt
      - h2sin
      - h2sqrt
      - h2trunc
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [2]}
    each:
      - __hmax2_nan
      - __hmin2_nan
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [2]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [2]}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h, arities: [2]}
    each:
      - __hadd_sat
      - __hdiv
      - __heq
      - __hequ
      - __hge
      - __hgeu
      - __hgt
      - __hgtu
      - __hle
      - __hleu
      - __hlt
      - __hltu
      - __hmul
      - __hmul_sat
      - __hne
      - __hneu
      - __hsub
      - __hsub_sat
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [2]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [2]}
    each:
      - __h2div
      - __hadd2
      - __hadd2_sat
      - __halves2half2
      - __hbeq2
      - __hbequ2
      - __hbge2
      - __hbgeu2
      - __hbgt2
      - __hbgtu2
      - __hble2
      - __hbleu2
      - __hblt2
      - __hbltu2
      - __hbne2
      - __hbneu2
      - __heq2
      - __hequ2
      - __hge2
      - __hgeu2
      - __hgt2
      - __hgtu2
      - __highs2half2
      - __hle2
      - __hleu2
      - __hlt2
      - __hltu2
      - __hmul2
      - __hmul2_sat
      - __hne2
      - __hneu2
      - __hsub2
      - __hsub2_sat
      - __lows2half2
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [2]}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_bf16.h, arities: [2]}
      - {since: 6.4, callable: host_device, header: hip/hip_bf16.h, arities: [2]}
    each:
      - __hmax2
      - __hmin2
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [2]}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h, arities: [2]}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h, arities: [2]}
    each:
      - __hmax
      - __hmax_nan
      - __hmin
      - __hmin_nan
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [2]}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h, arities: [2]}
    each:
      - __hadd2_rn
      - __hadd_rn
      - __hmul2_rn
      - __hmul_rn
      - __hsub2_rn
      - __hsub_rn
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [3]}
    each:
      - __hcmadd
      - __hfma2_relu
      - __hfma_relu
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [3]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [3]}
    each:
      - __hfma
      - __hfma_sat
  - library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h, arities: [3]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [3]}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h, arities: [3]}
    each:
      - __hfma2
      - __hfma2_sat
  - library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h, arities: [1]}
    each:
      - __double2half
  - library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __half2int_rz
      - __half2ll_rz
      - __half2short_rz
      - __half2uint_rz
      - __half2ull_rz
      - __half2ushort_rz
      - __ll2half_rn
      - __short2half_rn
      - __uint2half_rn
      - __ull2half_rn
      - __ushort2half_rn
  - library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [1]}
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __int2half_rn
  - library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h, arities: [1]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __float22half2_rn
      - __float2half
      - __float2half2_rn
      - __float2half_rd
      - __float2half_rn
      - __float2half_ru
      - __float2half_rz
      - __half22float2
      - __half2float
      - __high2float
      - __low2float
  - library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h, arities: [2]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [2]}
    each:
      - __floats2half2_rn
      - make_half2
  - library: fp16
    cuda:
      - {since: 12.0, callable: device, header: cuda_fp16.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [2]}
    each:
      - __heq2_mask
      - __hequ2_mask
      - __hge2_mask
      - __hgeu2_mask
      - __hgt2_mask
      - __hgtu2_mask
      - __hle2_mask
      - __hleu2_mask
      - __hlt2_mask
      - __hltu2_mask
      - __hne2_mask
      - __hneu2_mask
  - library: fp16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h, arities: [1]}
    each:
      - __half2char_rz
      - __half2uchar_rz
  - library: fp16
    cuda:
      - {since: 12.8, callable: device, header: cuda_fp16.h, arities: [1]}
    each:
      - h2tanh
      - h2tanh_approx
      - htanh
      - htanh_approx
  - library: fp16
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __clamp_01
  - library: fp16
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, arities: [4]}
    each:
      - amd_mixed_dot
  - library: fp16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [1]}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __hisinf2
  - library: fp16
    hip:
      - {since: 6.4, callable: device, header: hip/hip_fp16.h, arities: [2]}
    each:
      - unsafeAtomicAdd
