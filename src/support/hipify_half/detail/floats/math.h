// The mathematical functions that nvcc declares on a side, or for a type, where
// HIP does not, and those whose results differ at the edges.

#ifndef HIPIFY_HALF_DETAIL_MATH_H
#define HIPIFY_HALF_DETAIL_MATH_H

#include "../overloads.h"

// HIP has these on the device alone. The host computes them in long double.
#ifndef __HIPCC_RTC__
namespace hipify_half::math {

constexpr long double pi = 3.14159265358979323846264338327950288L;

/// Reduces `x` exactly, so that whole and half turns give exact results.
inline double sine_of_turns(double x, int quarters_ahead) {
  int quarters = 0;
  const long double rest = __builtin_remquol(x, 0.5L, &quarters) * pi;
  quarters += quarters_ahead;
  if (rest == 0 && quarters % 2 == 0)
    return quarters_ahead == 0 ? __builtin_copysign(0, x) : 0;
  const long double size =
      quarters % 2 != 0 ? __builtin_cosl(rest) : __builtin_sinl(rest);
  return static_cast<double>((quarters & 2) != 0 ? -size : size);
}

/// Newton's method, which approaches a concave function's root from one side.
template <class Step> long double refine(long double x, Step step) {
  for (int i = 0; i < 12; ++i)
    x -= step(x);
  return x;
}

inline long double erf_slope(long double x) {
  return 2 * __builtin_expl(-x * x) / __builtin_sqrtl(pi);
}

inline long double inverse_erf_near_zero(long double y) {
  return refine(
      y, [y](long double x) { return (__builtin_erfl(x) - y) / erf_slope(x); });
}

inline long double inverse_erfc(long double y) {
  if (y >= 0.5L && y <= 1.5L)
    return inverse_erf_near_zero(1 - y);
  if (y > 1)
    return -inverse_erfc(2 - y);
  const long double start = __builtin_sqrtl(-__builtin_logl(y));
  return y == 0 ? start : refine(start, [y](long double x) {
    const long double now = __builtin_erfcl(x);
    return __builtin_logl(y / now) * now / erf_slope(x);
  });
}

inline long double inverse_erf(long double y) {
  const long double size = __builtin_fabsl(y);
  return __builtin_copysignl(
      size < 0.5L ? inverse_erf_near_zero(size) : inverse_erfc(1 - size), y);
}

inline long double scaled_erfc(long double x) {
  if (x < 20)
    return __builtin_expl(x * x) * __builtin_erfcl(x);
  long double sum = 1; // Of the asymptotic series, from its last term.
  for (int odd = 19; odd > 0; odd -= 2)
    sum = 1 - odd * sum / (2 * x * x);
  return sum / (x * __builtin_sqrtl(pi));
}

} // namespace hipify_half::math

#define HIPIFY_HALF_HOST_MATH(name, expression)                                \
  template <class = void> inline double(name)(double x) {                      \
    return static_cast<double>(expression);                                    \
  }                                                                            \
  template <class = void> inline float(name##f)(float x) {                     \
    return static_cast<float>((name)(double{x}));                              \
  }
HIPIFY_HALF_HOST_MATH(rsqrt, 1 / __builtin_sqrt(x))
HIPIFY_HALF_HOST_MATH(rcbrt, 1 / __builtin_cbrt(x))
HIPIFY_HALF_HOST_MATH(normcdf, __builtin_erfc(-x *M_SQRT1_2) / 2)
HIPIFY_HALF_HOST_MATH(normcdfinv,
                      0 - __builtin_sqrtl(2) *
                              hipify_half::math::inverse_erfc(2 * x))
HIPIFY_HALF_HOST_MATH(erfinv, hipify_half::math::inverse_erf(x))
HIPIFY_HALF_HOST_MATH(erfcinv, hipify_half::math::inverse_erfc(x))
HIPIFY_HALF_HOST_MATH(erfcx, hipify_half::math::scaled_erfc(x))
HIPIFY_HALF_HOST_MATH(sinpi, hipify_half::math::sine_of_turns(x, 0))
HIPIFY_HALF_HOST_MATH(cospi, hipify_half::math::sine_of_turns(x, 1))
#undef HIPIFY_HALF_HOST_MATH

template <class = void>
inline void(sincospi)(double x, double *sine, double *cosine) {
  *sine = (sinpi)(x);
  *cosine = (cospi)(x);
}

template <class = void>
inline void(sincospif)(float x, float *sine, float *cosine) {
  *sine = (sinpif)(x);
  *cosine = (cospif)(x);
}
#endif

namespace hipify_half::math {

template <class T, class Result> struct if_float {};
template <class Result> struct if_float<float, Result> {
  using type = Result;
};

/// Out of range gives the nearer limit, and NaN the lower one.
__device__ inline long long saturate(double whole) {
  if (whole >= 0x1p63)
    return __LONG_LONG_MAX__;
  return whole > -0x1p63 ? static_cast<long long>(whole) : ~__LONG_LONG_MAX__;
}

} // namespace hipify_half::math

/// Corrects `name`, its overload for float and `name##f`. The expression may
/// use `own`, which is what HIP's library gives.
#define HIPIFY_HALF_CORRECT_FOR(Result, name, T, library, expression)          \
  HIPIFY_HALF_CORRECTED_ON_DEVICE Result(name)(T x) {                          \
    const auto own = library(x);                                               \
    return expression;                                                         \
  }
#define HIPIFY_HALF_CORRECT(Double, Float, name, library, expression)          \
  HIPIFY_HALF_CORRECT_FOR(Double, name, double, __ocml_##library##_f64,        \
                          expression)                                          \
  HIPIFY_HALF_CORRECT_FOR(Float, name, float, __ocml_##library##_f32,          \
                          expression)                                          \
  HIPIFY_HALF_CORRECT_FOR(Float, name##f, float, __ocml_##library##_f32,       \
                          expression)

// HIP's own are plain casts, which are undefined out of range.
HIPIFY_HALF_CORRECT(long, long, lrint, rint, hipify_half::math::saturate(own))
HIPIFY_HALF_CORRECT(long, long, lround, round, hipify_half::math::saturate(own))
HIPIFY_HALF_CORRECT(long long, long long, llrint, rint,
                    hipify_half::math::saturate(own))
HIPIFY_HALF_CORRECT(long long, long long, llround, round,
                    hipify_half::math::saturate(own))

// HIP's own gives the greatest int for NaN.
HIPIFY_HALF_CORRECT(int, int, ilogb, ilogb, x != x ? ~__INT_MAX__ : own)

// HIP's own give some zeros the other sign.
HIPIFY_HALF_CORRECT(double, float, sinpi, sinpi, own == 0 ? 0 * x : own)
HIPIFY_HALF_CORRECT(double, float, cospi, cospi, own == 0 ? 0 : own)
HIPIFY_HALF_CORRECT(double, float, normcdfinv, ncdfinv, own == 0 ? 0 : own)
HIPIFY_HALF_CORRECT(double, float, expm1, expm1, x == 0 ? x : own)
HIPIFY_HALF_CORRECT(double, float, log1p, log1p, x == 0 ? x : own)
HIPIFY_HALF_CORRECT(double, float, j1, j1, x == 0 ? x : own)
#undef HIPIFY_HALF_CORRECT
#undef HIPIFY_HALF_CORRECT_FOR

// <cmath> has taken in only the overloads that came before it.
namespace std {
using ::expm1, ::expm1f, ::ilogb, ::ilogbf, ::log1p, ::log1pf;
using ::llrint, ::llrintf, ::llround, ::llroundf;
using ::lrint, ::lrintf, ::lround, ::lroundf;
} // namespace std

// HIP's own gives NaN for large negative arguments.
HIPIFY_HALF_CORRECTED_ON_DEVICE double(cyl_bessel_i1)(double x) {
  return __builtin_copysign(__ocml_i1_f64(__builtin_fabs(x)), x);
}

// Without these a float goes to HIP's function for double, and takes the rest
// of the expression along. The empty pack makes them lose to a program's own
// template.
#define HIPIFY_HALF_FOR_FLOAT(Result)                                          \
  template <class Float, class... None>                                        \
  HIPIFY_HALF_BOTH_SIDES                                                       \
      typename hipify_half::math::if_float<Float, Result>::type
#define HIPIFY_HALF_UNARY(name)                                                \
  HIPIFY_HALF_FOR_FLOAT(float)(name)(Float x, None...) { return (name##f)(x); }
#define HIPIFY_HALF_BESSEL(name)                                               \
  HIPIFY_HALF_FOR_FLOAT(float)(name)(int order, Float x, None...) {            \
    return (name##f)(order, x);                                                \
  }
#define HIPIFY_HALF_SINE_AND_COSINE(name)                                      \
  HIPIFY_HALF_FOR_FLOAT(void)(name)(float x, Float *sine, Float *cosine,       \
                                    None...) {                                 \
    (name##f)(x, sine, cosine);                                                \
  }
HIPIFY_HALF_UNARY(rsqrt)
HIPIFY_HALF_UNARY(rcbrt)
HIPIFY_HALF_UNARY(exp10)
HIPIFY_HALF_UNARY(sinpi)
HIPIFY_HALF_UNARY(cospi)
HIPIFY_HALF_UNARY(erfinv)
HIPIFY_HALF_UNARY(erfcinv)
HIPIFY_HALF_UNARY(erfcx)
HIPIFY_HALF_UNARY(normcdf)
HIPIFY_HALF_UNARY(normcdfinv)
HIPIFY_HALF_UNARY(cyl_bessel_i0)
HIPIFY_HALF_UNARY(cyl_bessel_i1)
HIPIFY_HALF_UNARY(j0)
HIPIFY_HALF_UNARY(j1)
HIPIFY_HALF_UNARY(y0)
HIPIFY_HALF_UNARY(y1)
HIPIFY_HALF_BESSEL(jn)
HIPIFY_HALF_BESSEL(yn)
HIPIFY_HALF_SINE_AND_COSINE(sincos)
HIPIFY_HALF_SINE_AND_COSINE(sincospi)
#undef HIPIFY_HALF_SINE_AND_COSINE
#undef HIPIFY_HALF_BESSEL
#undef HIPIFY_HALF_UNARY
#undef HIPIFY_HALF_FOR_FLOAT

#endif
