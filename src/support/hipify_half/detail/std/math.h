// libcu++'s <cmath> for the narrow floats. A function of a half gives a half,
// where the standard's would convert it and give a float.

#ifndef HIPIFY_HALF_DETAIL_STD_MATH_H
#define HIPIFY_HALF_DETAIL_STD_MATH_H

#include "limits.h"

namespace hipify_half::detail {

template <class T, class Result = T>
using if_16_bit = ::std::enable_if_t<fp::is_16_bit<T>, Result>;
template <class T, class Result = T>
using if_narrow = ::std::enable_if_t<is_narrow<T>, Result>;
template <class Number>
using promoted =
    ::std::conditional_t<::std::is_floating_point_v<Number>, Number, double>;

template <class T> constexpr unsigned sign_bit(T x) {
  return __builtin_bit_cast(narrow_bits<T>, x) & HIPIFY_HALF_STD_FACT(sign);
}

template <class T> constexpr unsigned magnitude_bits(T x) {
  return __builtin_bit_cast(narrow_bits<T>, x) &
         (HIPIFY_HALF_STD_FACT(sign) - 1);
}

} // namespace hipify_half::detail

namespace hipify_half::cuda::std {

template <class T> constexpr detail::if_narrow<T, int> fpclassify(T x) {
  const unsigned size = detail::magnitude_bits(x);
  if (size > HIPIFY_HALF_STD_FACT(max))
    return size == HIPIFY_HALF_STD_FACT(infinity) ? FP_INFINITE : FP_NAN;
  if (size >= HIPIFY_HALF_STD_FACT(min))
    return FP_NORMAL;
  return size == 0 ? FP_ZERO : FP_SUBNORMAL;
}

#define HIPIFY_HALF_STD_TEST(name, holds)                                      \
  template <class T> constexpr detail::if_narrow<T, bool> name(T x) {          \
    return holds;                                                              \
  }
HIPIFY_HALF_STD_TEST(isnan, std::fpclassify(x) == FP_NAN)
HIPIFY_HALF_STD_TEST(isinf, std::fpclassify(x) == FP_INFINITE)
HIPIFY_HALF_STD_TEST(isnormal, std::fpclassify(x) == FP_NORMAL)
HIPIFY_HALF_STD_TEST(isfinite,
                     detail::magnitude_bits(x) <= HIPIFY_HALF_STD_FACT(max))
HIPIFY_HALF_STD_TEST(signbit, detail::sign_bit(x) != 0)
#undef HIPIFY_HALF_STD_TEST

template <class T> constexpr detail::if_narrow<T> fabs(T x) {
  return detail::narrow_from<T>(detail::magnitude_bits(x));
}
template <class T> constexpr detail::if_narrow<T> abs(T x) {
  return std::fabs(x);
}
template <class T> constexpr detail::if_narrow<T> copysign(T x, T sign) {
  return detail::narrow_from<T>(detail::magnitude_bits(x) |
                                detail::sign_bit(sign));
}

#define HIPIFY_HALF_STD_OF_16(Result, name, parameters, value)                 \
  template <class T>                                                           \
  HIPIFY_HALF_BOTH_SIDES detail::if_16_bit<T, Result> name parameters {        \
    return value;                                                              \
  }
#define HIPIFY_HALF_STD_ROUNDED(name, parameters, ...)                         \
  HIPIFY_HALF_STD_OF_16(T, name, parameters,                                   \
                        fp::narrow<T>(::name##f(__VA_ARGS__)))
#define HIPIFY_HALF_STD_UNARY(name)                                            \
  HIPIFY_HALF_STD_ROUNDED(name, (T x), fp::widen(x))
#define HIPIFY_HALF_STD_BINARY(name)                                           \
  HIPIFY_HALF_STD_ROUNDED(name, (T x, T y), fp::widen(x), fp::widen(y))
#define HIPIFY_HALF_STD_INTEGER(Result, name)                                  \
  HIPIFY_HALF_STD_OF_16(Result, name, (T x), ::name##f(fp::widen(x)))

// The device has functions of its own for these. On the host, libcu++ corrects
// the four of them that round wrongly by way of float.
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_HALF_STD_NATIVE(name)                                           \
  HIPIFY_HALF_STD_OF_16(T, name, (T x), h##name(x))
#define HIPIFY_HALF_STD_CORRECTED(name) HIPIFY_HALF_STD_NATIVE(name)
HIPIFY_HALF_STD_OF_16(T, fmax, (T x, T y), __hmax(x, y))
HIPIFY_HALF_STD_OF_16(T, fmin, (T x, T y), __hmin(x, y))
#else
#define HIPIFY_HALF_STD_NATIVE(name) HIPIFY_HALF_STD_UNARY(name)
#define HIPIFY_HALF_STD_CORRECTED(name)                                        \
  HIPIFY_HALF_STD_OF_16(T, name, (T x),                                        \
                        fp::is_half<T>                                         \
                            ? fp::narrow<T>(::name(double{fp::widen(x)}))      \
                            : fp::narrow<T>(::name##f(fp::widen(x))))
HIPIFY_HALF_STD_BINARY(fmax)
HIPIFY_HALF_STD_BINARY(fmin)
#endif

HIPIFY_HALF_STD_CORRECTED(exp)
HIPIFY_HALF_STD_CORRECTED(log)
HIPIFY_HALF_STD_CORRECTED(sin)
HIPIFY_HALF_STD_CORRECTED(cos)
HIPIFY_HALF_STD_NATIVE(exp2)
HIPIFY_HALF_STD_NATIVE(log2)
HIPIFY_HALF_STD_NATIVE(log10)
HIPIFY_HALF_STD_NATIVE(sqrt)
HIPIFY_HALF_STD_NATIVE(ceil)
HIPIFY_HALF_STD_NATIVE(floor)
HIPIFY_HALF_STD_NATIVE(rint)
HIPIFY_HALF_STD_NATIVE(trunc)

HIPIFY_HALF_STD_UNARY(expm1)
HIPIFY_HALF_STD_UNARY(log1p)
HIPIFY_HALF_STD_UNARY(logb)
HIPIFY_HALF_STD_UNARY(cbrt)
HIPIFY_HALF_STD_UNARY(tan)
HIPIFY_HALF_STD_UNARY(asin)
HIPIFY_HALF_STD_UNARY(acos)
HIPIFY_HALF_STD_UNARY(atan)
HIPIFY_HALF_STD_UNARY(sinh)
HIPIFY_HALF_STD_UNARY(cosh)
HIPIFY_HALF_STD_UNARY(tanh)
HIPIFY_HALF_STD_UNARY(asinh)
HIPIFY_HALF_STD_UNARY(acosh)
HIPIFY_HALF_STD_UNARY(atanh)
HIPIFY_HALF_STD_UNARY(erf)
HIPIFY_HALF_STD_UNARY(erfc)
HIPIFY_HALF_STD_UNARY(lgamma)
HIPIFY_HALF_STD_UNARY(tgamma)
HIPIFY_HALF_STD_UNARY(nearbyint)
HIPIFY_HALF_STD_UNARY(round)
HIPIFY_HALF_STD_BINARY(pow)
HIPIFY_HALF_STD_BINARY(atan2)
HIPIFY_HALF_STD_BINARY(hypot)
HIPIFY_HALF_STD_BINARY(nextafter)
HIPIFY_HALF_STD_BINARY(fdim)
HIPIFY_HALF_STD_BINARY(fmod)
HIPIFY_HALF_STD_BINARY(remainder)
HIPIFY_HALF_STD_ROUNDED(fma, (T x, T y, T z), fp::widen(x), fp::widen(y),
                        fp::widen(z))
HIPIFY_HALF_STD_ROUNDED(frexp, (T x, int *exponent), fp::widen(x), exponent)
HIPIFY_HALF_STD_ROUNDED(ldexp, (T x, int exponent), fp::widen(x), exponent)
HIPIFY_HALF_STD_ROUNDED(scalbn, (T x, int exponent), fp::widen(x), exponent)
HIPIFY_HALF_STD_ROUNDED(scalbln, (T x, long exponent), fp::widen(x), exponent)
HIPIFY_HALF_STD_INTEGER(int, ilogb)
HIPIFY_HALF_STD_INTEGER(long, lrint)
HIPIFY_HALF_STD_INTEGER(long, lround)
HIPIFY_HALF_STD_INTEGER(long long, llrint)
HIPIFY_HALF_STD_INTEGER(long long, llround)

// Beside a built-in number, these compare floats, and give the promoted type.
#define HIPIFY_HALF_STD_MIXED(name)                                            \
  template <class T, class Number,                                             \
            enable_if_t<is_arithmetic_v<Number>, int> = 0>                     \
  HIPIFY_HALF_BOTH_SIDES detail::if_16_bit<T, detail::promoted<Number>> name(  \
      T x, Number y) {                                                         \
    return ::name##f(fp::widen(x), static_cast<float>(y));                     \
  }                                                                            \
  template <class Number, class T,                                             \
            enable_if_t<is_arithmetic_v<Number>, int> = 0>                     \
  HIPIFY_HALF_BOTH_SIDES detail::if_16_bit<T, detail::promoted<Number>> name(  \
      Number x, T y) {                                                         \
    return ::name##f(static_cast<float>(x), fp::widen(y));                     \
  }
HIPIFY_HALF_STD_MIXED(fmax)
HIPIFY_HALF_STD_MIXED(fmin)
#undef HIPIFY_HALF_STD_MIXED

/// The standard's would take these as floats.
template <class T> detail::if_16_bit<T> hypot(T x, T y, T z) = delete;
template <class T> detail::if_16_bit<T> lerp(T a, T b, T t) = delete;
template <class T> detail::if_16_bit<T> nexttoward(T x, long double y) = delete;

#undef HIPIFY_HALF_STD_CORRECTED
#undef HIPIFY_HALF_STD_NATIVE
#undef HIPIFY_HALF_STD_INTEGER
#undef HIPIFY_HALF_STD_BINARY
#undef HIPIFY_HALF_STD_UNARY
#undef HIPIFY_HALF_STD_ROUNDED
#undef HIPIFY_HALF_STD_OF_16

} // namespace hipify_half::cuda::std

#endif // HIPIFY_HALF_DETAIL_STD_MATH_H
