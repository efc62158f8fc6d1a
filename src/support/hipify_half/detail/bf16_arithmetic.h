// Arithmetic on bfloat16 and its pair, done in float.
#ifndef HIPIFY_HALF_DETAIL_BF16_ARITHMETIC_H
#define HIPIFY_HALF_DETAIL_BF16_ARITHMETIC_H

#include "ordering.h"

namespace hipify_half::fp {

/// For a float that came from a bfloat16, and so needs no rounding.
HIPIFY_HALF_BOTH_SIDES __hip_bfloat16 upper_half(float x) {
  return from_bits<__hip_bfloat16>(float_bits(x) >> 16);
}

} // namespace hipify_half::fp

/// Defines `scalar` as `value`, an expression in `a` and `b`, and `pair` as the
/// same in each lane.
#define HIPIFY_HALF_BF16_BINARY(KIND, scalar, pair, value)                     \
  KIND __hip_bfloat16 scalar(__hip_bfloat16 left, __hip_bfloat16 right) {      \
    _Pragma("clang fp contract(off)") namespace fp = hipify_half::fp;          \
    const float a = fp::widen(left);                                           \
    const float b = fp::widen(right);                                          \
    return value;                                                              \
  }                                                                            \
  KIND __hip_bfloat162 pair(__hip_bfloat162 a, __hip_bfloat162 b) {            \
    return __hip_bfloat162(scalar(a.x, b.x), scalar(a.y, b.y));                \
  }

#define HIPIFY_HALF_BF16_ROUNDED(name, op)                                     \
  HIPIFY_HALF_BF16_BINARY(HIPIFY_HALF_SUPPLIED, name##_rn, name##2_rn,         \
                          fp::narrow<__hip_bfloat16>(a op b))                  \
  HIPIFY_HALF_BF16_BINARY(HIPIFY_HALF_SUPPLIED, name##_sat, name##2_sat,       \
                          fp::narrow<__hip_bfloat16>(fp::saturate(a op b)))

HIPIFY_HALF_BF16_ROUNDED(__hadd, +)
HIPIFY_HALF_BF16_ROUNDED(__hsub, -)
HIPIFY_HALF_BF16_ROUNDED(__hmul, *)
#undef HIPIFY_HALF_BF16_ROUNDED

// HIP's take -0 and +0 for equal, and before 7.0 let NaN win on the host.
HIPIFY_HALF_BF16_BINARY(HIPIFY_HALF_CORRECTED, __hmax, __hmax2,
                        fp::upper_half(fp::larger(a, b)))
HIPIFY_HALF_BF16_BINARY(HIPIFY_HALF_CORRECTED, __hmin, __hmin2,
                        fp::upper_half(fp::smaller(a, b)))
HIPIFY_HALF_BF16_BINARY(HIPIFY_HALF_SUPPLIED, __hmax_nan, __hmax2_nan,
                        fp::upper_half(fp::larger_or_nan(a, b)))
HIPIFY_HALF_BF16_BINARY(HIPIFY_HALF_SUPPLIED, __hmin_nan, __hmin2_nan,
                        fp::upper_half(fp::smaller_or_nan(a, b)))
#undef HIPIFY_HALF_BF16_BINARY

#define HIPIFY_HALF_BF16_FMA(KIND, scalar, pair, clamp)                        \
  KIND __hip_bfloat16 scalar(__hip_bfloat16 a, __hip_bfloat16 b,               \
                             __hip_bfloat16 c) {                               \
    namespace fp = hipify_half::fp;                                            \
    return fp::narrow<__hip_bfloat16>(clamp(                                   \
        fp::fma_for_bfloat16(fp::widen(a), fp::widen(b), fp::widen(c))));      \
  }                                                                            \
  KIND __hip_bfloat162 pair(__hip_bfloat162 a, __hip_bfloat162 b,              \
                            __hip_bfloat162 c) {                               \
    return __hip_bfloat162(scalar(a.x, b.x, c.x), scalar(a.y, b.y, c.y));      \
  }

// HIP's round to float, and then again.
HIPIFY_HALF_BF16_FMA(HIPIFY_HALF_CORRECTED_ON_DEVICE, __hfma, __hfma2, float)
HIPIFY_HALF_BF16_FMA(HIPIFY_HALF_SUPPLIED_ON_DEVICE, __hfma_sat, __hfma2_sat,
                     fp::saturate)
HIPIFY_HALF_BF16_FMA(HIPIFY_HALF_SUPPLIED_ON_DEVICE, __hfma_relu, __hfma2_relu,
                     fp::relu)
#undef HIPIFY_HALF_BF16_FMA

#endif
