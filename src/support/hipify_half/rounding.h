// CUDA's float and double intrinsics with a stated rounding. HIP lacks the
// directed modes, and lets the compiler fuse the others into multiply-adds.

#ifndef HIPIFY_HALF_ROUNDING_H
#define HIPIFY_HALF_ROUNDING_H

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#include "detail/overloads.h"

// Keeps each operation of the enclosing function apart and in order.
#define HIPIFY_HALF_AS_WRITTEN                                                 \
  _Pragma("clang fp contract(off) reassociate(off)")

namespace hipify_half::directed {

enum class mode { rd, ru, rz };

/// Rounds in direction `Mode`, given the result rounded to nearest and the sign
/// of what that left out.
template <mode Mode>
__device__ inline double adjust(double nearest, double rest) {
  const bool negative = __builtin_signbit(nearest);
  const bool up = Mode == mode::ru || (Mode == mode::rz && negative);
  if (!(up ? rest > 0 : rest < 0))
    return nearest;
  const long long bits = __builtin_bit_cast(long long, nearest);
  return __builtin_bit_cast(double, up == negative ? bits - 1 : bits + 1);
}

template <mode Mode> __device__ inline double add(double a, double b) {
  HIPIFY_HALF_AS_WRITTEN
  const double sum = a + b;
  if (Mode == mode::rd && sum == 0) // Cancelling downwards gives -0.
    return __builtin_signbit(a) || __builtin_signbit(b) ? -0.0 : 0.0;
  const bool a_larger = __builtin_fabs(a) >= __builtin_fabs(b);
  return adjust<Mode>(sum, a_larger ? b - (sum - a) : a - (sum - b));
}

// These find the rest on significands alone, where it cannot underflow.

template <mode Mode> __device__ inline double multiply(double a, double b) {
  HIPIFY_HALF_AS_WRITTEN
  int a_scale, b_scale;
  const double x = __builtin_frexp(a, &a_scale),
               y = __builtin_frexp(b, &b_scale);
  const double product = a * b;
  return adjust<Mode>(
      product,
      __builtin_fma(x, y, -__builtin_ldexp(product, -a_scale - b_scale)));
}

template <mode Mode> __device__ inline double divide(double a, double b) {
  HIPIFY_HALF_AS_WRITTEN
  int a_scale, b_scale;
  const double x = __builtin_frexp(a, &a_scale),
               y = __builtin_frexp(b, &b_scale);
  const double quotient = a / b;
  const double remainder =
      __builtin_fma(-__builtin_ldexp(quotient, b_scale - a_scale), y, x);
  return adjust<Mode>(quotient, b < 0 ? -remainder : remainder);
}

template <mode Mode> __device__ inline double square_root(double a) {
  const double root = __builtin_sqrt(a);
  int scale;
  const double x = __builtin_frexp(root, &scale);
  return adjust<Mode>(root,
                      __builtin_fma(-x, x, __builtin_ldexp(a, -2 * scale)));
}

/// Out of range gives the nearer limit. NaN gives the highest bit alone.
template <class Integer> __device__ inline Integer saturate(double whole) {
  constexpr Integer high_bit = Integer(1ull << (8 * sizeof(Integer) - 1));
  constexpr Integer lowest = high_bit < 0 ? high_bit : 0, highest = ~lowest;
  if (__builtin_isnan(whole))
    return high_bit;
  if (whole <= static_cast<double>(lowest))
    return lowest;
  return whole >= static_cast<double>(highest) ? highest
                                               : static_cast<Integer>(whole);
}

} // namespace hipify_half::directed

// A float result is the double one, rounded again in the same direction. The
// product of two floats is exact in double, and their quotient and root are
// floats there only if they are exact.
#define HIPIFY_HALF_DIRECTED(r)                                                \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE double __dadd_##r(double a, double b) {       \
    return hipify_half::directed::add<hipify_half::directed::mode::r>(a, b);   \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE double __dsub_##r(double a, double b) {       \
    return __dadd_##r(a, -b);                                                  \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE double __dmul_##r(double a, double b) {       \
    return hipify_half::directed::multiply<hipify_half::directed::mode::r>(a,  \
                                                                           b); \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE double __ddiv_##r(double a, double b) {       \
    return hipify_half::directed::divide<hipify_half::directed::mode::r>(a,    \
                                                                         b);   \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE double __drcp_##r(double a) {                 \
    return __ddiv_##r(1, a);                                                   \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE double __dsqrt_##r(double a) {                \
    return hipify_half::directed::square_root<hipify_half::directed::mode::r>( \
        a);                                                                    \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fadd_##r(float a, float b) {          \
    return __double2float_##r(__dadd_##r(a, b));                               \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fsub_##r(float a, float b) {          \
    return __fadd_##r(a, -b);                                                  \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fmul_##r(float a, float b) {          \
    return __double2float_##r(double{a} * b);                                  \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fmaf_##r(float a, float b, float c) { \
    return __double2float_##r(__dadd_##r(double{a} * b, c));                   \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fmaf_ieee_##r(float a, float b,       \
                                                       float c) {              \
    return __fmaf_##r(a, b, c);                                                \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fdiv_##r(float a, float b) {          \
    return __double2float_##r(double{a} / b);                                  \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __frcp_##r(float a) {                   \
    return __fdiv_##r(1, a);                                                   \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fsqrt_##r(float a) {                  \
    return __double2float_##r(__builtin_sqrt(a));                              \
  }
HIPIFY_HALF_DIRECTED(rd)
HIPIFY_HALF_DIRECTED(ru)
HIPIFY_HALF_DIRECTED(rz)
#undef HIPIFY_HALF_DIRECTED

HIPIFY_HALF_SUPPLIED_ON_DEVICE float __fmaf_ieee_rn(float a, float b, float c) {
  return __builtin_fmaf(a, b, c);
}

#define HIPIFY_HALF_UNFUSED(name, T, op)                                       \
  HIPIFY_HALF_CORRECTED_ON_DEVICE T name(T a, T b) {                           \
    HIPIFY_HALF_AS_WRITTEN return a op b;                                      \
  }
HIPIFY_HALF_UNFUSED(__fadd_rn, float, +)
HIPIFY_HALF_UNFUSED(__fsub_rn, float, -)
HIPIFY_HALF_UNFUSED(__fmul_rn, float, *)
HIPIFY_HALF_UNFUSED(__dadd_rn, double, +)
HIPIFY_HALF_UNFUSED(__dsub_rn, double, -)
HIPIFY_HALF_UNFUSED(__dmul_rn, double, *)
#undef HIPIFY_HALF_UNFUSED
#undef HIPIFY_HALF_AS_WRITTEN

// The flags for fast math loosen a division or a root of floats, but not one of
// doubles. Rounding that to float gives the same result.
HIPIFY_HALF_CORRECTED_ON_DEVICE float __fdiv_rn(float a, float b) {
  return static_cast<float>(double{a} / b);
}

HIPIFY_HALF_CORRECTED_ON_DEVICE float __frcp_rn(float a) {
  return static_cast<float>(1.0 / a);
}

// HIP's own two are approximations.
HIPIFY_HALF_CORRECTED_ON_DEVICE float __fsqrt_rn(float a) {
  return static_cast<float>(__builtin_sqrt(a));
}

HIPIFY_HALF_CORRECTED_ON_DEVICE float __frsqrt_rn(float a) {
  return static_cast<float>(1 / __builtin_sqrt(a));
}

#define HIPIFY_HALF_PAIRWISE(r)                                                \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float2 __fadd2_##r(float2 a, float2 b) {      \
    return {__fadd_##r(a.x, b.x), __fadd_##r(a.y, b.y)};                       \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float2 __fmul2_##r(float2 a, float2 b) {      \
    return {__fmul_##r(a.x, b.x), __fmul_##r(a.y, b.y)};                       \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float2 __ffma2_##r(float2 a, float2 b,        \
                                                    float2 c) {                \
    return {__fmaf_##r(a.x, b.x, c.x), __fmaf_##r(a.y, b.y, c.y)};             \
  }
HIPIFY_HALF_PAIRWISE(rn)
HIPIFY_HALF_PAIRWISE(rd)
HIPIFY_HALF_PAIRWISE(ru)
HIPIFY_HALF_PAIRWISE(rz)
#undef HIPIFY_HALF_PAIRWISE

/// HIP's own passes NaN and -0 through.
HIPIFY_HALF_CORRECTED_ON_DEVICE float __saturatef(float a) {
  return a > 0 ? __builtin_fminf(a, 1) : 0;
}

// HIP's own are plain casts. Even where the instruction saturates, the
// optimiser gives any value for what it can see to be NaN or out of range.
#define HIPIFY_HALF_SATURATED_CAST(name, From, To, whole)                      \
  HIPIFY_HALF_CORRECTED_ON_DEVICE To name(From a) {                            \
    if (sizeof(From) == 4 && sizeof(To) == 4 && __builtin_isnan(a))            \
      return 0;                                                                \
    return hipify_half::directed::saturate<To>(whole(a));                      \
  }
#define HIPIFY_HALF_SATURATED_CASTS(r, whole)                                  \
  HIPIFY_HALF_SATURATED_CAST(__float2int_##r, float, int, whole##f)            \
  HIPIFY_HALF_SATURATED_CAST(__float2uint_##r, float, unsigned, whole##f)      \
  HIPIFY_HALF_SATURATED_CAST(__float2ll_##r, float, long long, whole)          \
  HIPIFY_HALF_SATURATED_CAST(__float2ull_##r, float, unsigned long long,       \
                             whole)                                            \
  HIPIFY_HALF_SATURATED_CAST(__double2int_##r, double, int, whole)             \
  HIPIFY_HALF_SATURATED_CAST(__double2uint_##r, double, unsigned, whole)       \
  HIPIFY_HALF_SATURATED_CAST(__double2ll_##r, double, long long, whole)        \
  HIPIFY_HALF_SATURATED_CAST(__double2ull_##r, double, unsigned long long,     \
                             whole)
HIPIFY_HALF_SATURATED_CASTS(rd, __builtin_floor)
HIPIFY_HALF_SATURATED_CASTS(rn, __builtin_rint)
HIPIFY_HALF_SATURATED_CASTS(ru, __builtin_ceil)
HIPIFY_HALF_SATURATED_CASTS(rz, __builtin_trunc)
#undef HIPIFY_HALF_SATURATED_CASTS
#undef HIPIFY_HALF_SATURATED_CAST

#endif // __HIP__
#endif // HIPIFY_HALF_ROUNDING_H
