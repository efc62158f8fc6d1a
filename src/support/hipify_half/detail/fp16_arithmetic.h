// Arithmetic on half and half2, done on the compiler's own types so that pairs
// get packed instructions.
#ifndef HIPIFY_HALF_DETAIL_FP16_ARITHMETIC_H
#define HIPIFY_HALF_DETAIL_FP16_ARITHMETIC_H

#include "ordering.h"

namespace hipify_half::fp {

HIPIFY_HALF_BOTH_SIDES _Float16 unwrap(__half x) { return __half_raw(x).data; }
HIPIFY_HALF_BOTH_SIDES _Float16_2 unwrap(__half2 x) { return x.data; }
HIPIFY_HALF_BOTH_SIDES __half wrap(_Float16 x) { return __half_raw{{x}}; }
HIPIFY_HALF_BOTH_SIDES __half2 wrap(_Float16_2 x) { return x; }

} // namespace hipify_half::fp

// HIP's `_sat` functions keep NaN and -0. They do not compile for the host, so
// there they are replaced even with native numerics.
#if defined(HIPIFY_HALF_NATIVE_NUMERICS) && !defined(__HIP_DEVICE_COMPILE__)
#define HIPIFY_HALF_FP16_SATURATING HIPIFY_HALF_OUTRANK HIPIFY_HALF_BOTH_SIDES
#else
#define HIPIFY_HALF_FP16_SATURATING HIPIFY_HALF_CORRECTED
#endif

// An `_rn` operation is never fused with its neighbours.
#define HIPIFY_HALF_FP16_BINARY(T, name, op)                                   \
  HIPIFY_HALF_SUPPLIED T name##_rn(T a, T b) {                                 \
    _Pragma("clang fp contract(off)") namespace fp = hipify_half::fp;          \
    return fp::wrap(fp::unwrap(a) op fp::unwrap(b));                           \
  }                                                                            \
  HIPIFY_HALF_FP16_SATURATING T name##_sat(T a, T b) {                         \
    namespace fp = hipify_half::fp;                                            \
    return fp::wrap(fp::saturate(fp::unwrap(name(a, b))));                     \
  }

HIPIFY_HALF_FP16_BINARY(__half, __hadd, +)
HIPIFY_HALF_FP16_BINARY(__half, __hsub, -)
HIPIFY_HALF_FP16_BINARY(__half, __hmul, *)
HIPIFY_HALF_FP16_BINARY(__half2, __hadd2, +)
HIPIFY_HALF_FP16_BINARY(__half2, __hsub2, -)
HIPIFY_HALF_FP16_BINARY(__half2, __hmul2, *)
#undef HIPIFY_HALF_FP16_BINARY
#undef HIPIFY_HALF_FP16_SATURATING

#define HIPIFY_HALF_FP16_CLAMPED_FMA(T, fma)                                   \
  HIPIFY_HALF_CORRECTED_ON_DEVICE T fma##_sat(T a, T b, T c) {                 \
    namespace fp = hipify_half::fp;                                            \
    return fp::wrap(fp::saturate(fp::unwrap(fma(a, b, c))));                   \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T fma##_relu(T a, T b, T c) {                 \
    namespace fp = hipify_half::fp;                                            \
    return fp::wrap(fp::relu(fp::unwrap(fma(a, b, c))));                       \
  }

HIPIFY_HALF_FP16_CLAMPED_FMA(__half, __hfma)
HIPIFY_HALF_FP16_CLAMPED_FMA(__half2, __hfma2)
#undef HIPIFY_HALF_FP16_CLAMPED_FMA

#define HIPIFY_HALF_FP16_CHOICE(KIND, T, name, choose)                         \
  KIND T name(T a, T b) {                                                      \
    namespace fp = hipify_half::fp;                                            \
    return fp::wrap(fp::choose(fp::unwrap(a), fp::unwrap(b)));                 \
  }

// HIP's scalar ones take -0 and +0 for equal.
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_CORRECTED, __half, __hmax, larger)
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_CORRECTED, __half, __hmin, smaller)
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_CORRECTED, __half, __hmax_nan,
                        larger_or_nan)
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_CORRECTED, __half, __hmin_nan,
                        smaller_or_nan)
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_SUPPLIED, __half2, __hmax2, larger)
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_SUPPLIED, __half2, __hmin2, smaller)
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_SUPPLIED, __half2, __hmax2_nan,
                        larger_or_nan)
HIPIFY_HALF_FP16_CHOICE(HIPIFY_HALF_SUPPLIED, __half2, __hmin2_nan,
                        smaller_or_nan)
#undef HIPIFY_HALF_FP16_CHOICE

#endif
