// Our bfloat16 and its pair, with their functions. They have the names, the
// layout and the calling convention of HIP's, and CUDA's members. Where HIP's
// own are there already, this does nothing.
#ifndef HIPIFY_HALF_DETAIL_BF16_CLASSES_H
#define HIPIFY_HALF_DETAIL_BF16_CLASSES_H

#if !defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_) && !defined(__HIPCC_RTC__)
#include "classes16.h"

// This keeps HIP's own out.
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#define HIPIFY_HALF_OWNS_BF16

#ifdef __HIP__
using __bf16_2 = __bf16 __attribute__((ext_vector_type(2)));
#endif

struct __attribute__((aligned(2), may_alias)) __hip_bfloat16_raw {
  unsigned short x;
};

struct __attribute__((aligned(4), may_alias)) __hip_bfloat162_raw {
  unsigned short x, y;
};

struct __attribute__((aligned(2), may_alias)) __hip_bfloat16 {
  HIPIFY_HALF_SCALAR(__hip_bfloat16, __hip_bfloat16_raw)
  HIPIFY_HALF_NATIVE_SCALAR(__hip_bfloat16, __bf16)
#include "../../generated/bf16_members.h"
};

struct __attribute__((aligned(4), may_alias)) __hip_bfloat162 {
  HIPIFY_HALF_PAIR_LANES(__hip_bfloat162, __hip_bfloat16, __bf16_2, __xy_bf162)
  HIPIFY_HALF_PAIR(__hip_bfloat162, __hip_bfloat16, __hip_bfloat162_raw)

  // HIP's has a copy constructor of its own, so calls pass it in memory.
  HIPIFY_HALF_MEMBER __hip_bfloat162(const __hip_bfloat162 &other) {
    __builtin_memcpy(static_cast<void *>(this), &other, sizeof other);
  }
  __hip_bfloat162 &operator=(const __hip_bfloat162 &) = default;

#ifdef __HIP__
  HIPIFY_HALF_MEMBER operator float2() const {
    return make_float2(hipify_half::fp::widen(x), hipify_half::fp::widen(y));
  }
#endif
};

HIPIFY_HALF_COMPLETE(__hip_bfloat16, __hip_bfloat162)

#ifndef HIPRT_INF_BF16
#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7F80)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7F)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7FFF)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3F80)
#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#endif

#include "../../generated/bf16.h"
#include "../../generated/bf16_base.h"

#endif

#endif
