// Half and bfloat16 for a host compiler, with the functions that CUDA has on
// the host and CUDA's results. HIP gives such a compiler a half without
// arithmetic, and a bfloat16 that GCC 12 cannot compile.
//
// The types have the names, the layout and the calling convention of HIP's, so
// that objects of both compilers link. This header keeps HIP's own out, and so
// must come before them.

#ifndef HIPIFY_HALF_HOST_HALF_H
#define HIPIFY_HALF_HOST_HALF_H

#ifdef __HIP__
#include "../bf16.h"
#elif defined(__cplusplus)
extern "C++" {

#include <hip/hip_vector_types.h>

#include "bits16.h"

#ifndef HIP_INCLUDE_HIP_HIP_FP16_H
#define HIP_INCLUDE_HIP_HIP_FP16_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#define HIPIFY_HALF_ONE __half
#define HIPIFY_HALF_PAIR __half2
#define HIPIFY_HALF_FRACTION_BITS 10
#define HIPIFY_HALF_NAMED(before, after) before##half##after
#include "type16.inc"

#if !defined(HIP_NO_HALF) && !defined(CUDA_NO_HALF)
using half = __half;
using half2 = __half2;
#endif
#define HIPRT_INF_FP16 __ushort_as_half(0x7C00)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7FFF)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3C00)
#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
inline __half2 make_half2(__half x, __half y) { return {x, y}; }
#endif

#ifndef HIP_INCLUDE_HIP_HIP_BF16_H
#define HIP_INCLUDE_HIP_HIP_BF16_H
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#define HIPIFY_HALF_ONE __hip_bfloat16
#define HIPIFY_HALF_PAIR __hip_bfloat162
#define HIPIFY_HALF_FRACTION_BITS 7
#define HIPIFY_HALF_NAMED(before, after) before##bfloat16##after
#include "type16.inc"

#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7F80)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7F)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7FFF)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3F80)
#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
inline __hip_bfloat162 make_bfloat162(__hip_bfloat16 x, __hip_bfloat16 y) {
  return {x, y};
}
#endif
}
#endif

#endif
