// libcu++ on the C++ standard library, whose constexpr functions Clang lets
// device code call. What C++17 lacks of that is added here.

#ifndef HIPIFY_HALF_CUDA_STD_H
#define HIPIFY_HALF_CUDA_STD_H

#ifndef __HIPCC_RTC__
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <limits>
#include <numeric>
#include <optional>
#include <ratio>
#include <tuple>
#include <type_traits>
#include <utility>
#endif

#include "detail/threads/thread_scope.h"

struct __half;
struct __hip_bfloat16;

namespace hipify_half::detail {

/// The limits of a binary floating-point type of 16 bits.
template <class T, int Digits, int Digits10, int MaxDigits10, int MinExponent10,
          int MaxExponent10>
struct limits16 : ::std::numeric_limits<float> {
  static constexpr int digits = Digits, digits10 = Digits10,
                       max_digits10 = MaxDigits10;
  static constexpr int max_exponent = 1 << (15 - Digits),
                       min_exponent = 3 - max_exponent;
  static constexpr int min_exponent10 = MinExponent10,
                       max_exponent10 = MaxExponent10;

  static constexpr T min() { return from_bits(unit); }
  static constexpr T max() { return from_bits(infinite - 1); }
  static constexpr T lowest() { return from_bits(0x8000 | (infinite - 1)); }
  static constexpr T epsilon() {
    return from_bits((max_exponent - Digits) * unit);
  }
  static constexpr T round_error() {
    return from_bits((max_exponent - 2) * unit);
  }
  static constexpr T infinity() { return from_bits(infinite); }
  static constexpr T quiet_NaN() { return from_bits(infinite | unit / 2); }
  static constexpr T signaling_NaN() { return from_bits(infinite | unit / 4); }
  static constexpr T denorm_min() { return from_bits(1); }

private:
  /// The lowest bit of the exponent.
  static constexpr int unit = 1 << (Digits - 1);
  static constexpr int infinite = 0x8000 - unit;

  static constexpr T from_bits(int bits) {
    return __builtin_bit_cast(T, static_cast<unsigned short>(bits));
  }
};

template <class T>
constexpr bool is_half = __is_same(const volatile T, const volatile __half);
template <class T>
constexpr bool is_bfloat16 =
    __is_same(const volatile T, const volatile __hip_bfloat16);

} // namespace hipify_half::detail

namespace hipify_half::cuda::std {

using namespace ::std;

/// The standard one would silently give 0 for the 16-bit types.
template <class T>
struct numeric_limits
    : conditional_t<
          detail::is_half<T>, detail::limits16<remove_cv_t<T>, 11, 3, 5, -4, 4>,
          conditional_t<detail::is_bfloat16<T>,
                        detail::limits16<remove_cv_t<T>, 8, 2, 4, -37, 38>,
                        ::std::numeric_limits<T>>> {};

#if __cplusplus < 202002L
template <class T> struct type_identity {
  using type = T;
};
template <class T> using type_identity_t = T;
template <class T> using remove_cvref_t = remove_cv_t<remove_reference_t<T>>;

/// Gives a plain value as a copy. rocThrust knows only its own `identity`, and
/// would keep a reference to a temporary.
struct identity {
  template <class T>
  constexpr conditional_t<is_scalar_v<remove_reference_t<T>>, decay_t<T>, T &&>
  operator()(T &&value) const {
    return static_cast<T &&>(value);
  }
};

template <class T>
constexpr void swap(T &a, T &b) noexcept(is_nothrow_move_assignable_v<T>) {
  T first = ::std::move(a);
  a = ::std::move(b);
  b = ::std::move(first);
}
#endif

template <class To, class From> constexpr To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}

template <class T> constexpr int popcount(T x) {
  return __builtin_popcountll(x);
}
template <class T> constexpr bool has_single_bit(T x) {
  return __builtin_popcountll(x) == 1;
}
template <class T> constexpr int bit_width(T x) {
  return x == 0 ? 0 : 64 - __builtin_clzll(x);
}
template <class T> constexpr int countl_zero(T x) {
  return numeric_limits<T>::digits - std::bit_width(x);
}
template <class T> constexpr int countr_zero(T x) {
  return x == 0 ? numeric_limits<T>::digits : __builtin_ctzll(x);
}
template <class T> constexpr T bit_floor(T x) {
  return x == 0 ? 0 : T(1) << (std::bit_width(x) - 1);
}
template <class T> constexpr T bit_ceil(T x) {
  return x <= 1 ? 1 : T(1) << std::bit_width(T(x - 1));
}

} // namespace hipify_half::cuda::std

namespace hipify_half::cuda {

#define HIPIFY_HALF_EXTREME(name, second_wins)                                 \
  template <class T = void> struct name {                                      \
    constexpr T operator()(const T &a, const T &b) const {                     \
      return second_wins ? b : a;                                              \
    }                                                                          \
  };                                                                           \
  template <> struct name<void> {                                              \
    template <class A, class B>                                                \
    constexpr ::std::common_type_t<A, B> operator()(const A &a,                \
                                                    const B &b) const {        \
      return second_wins ? b : a;                                              \
    }                                                                          \
  };
HIPIFY_HALF_EXTREME(maximum, a < b)
HIPIFY_HALF_EXTREME(minimum, !(a < b))
#undef HIPIFY_HALF_EXTREME

template <class A, class B>
constexpr ::std::common_type_t<A, B> ceil_div(A a, B b) {
  return a / b + (a % b != 0);
}
template <class A, class B>
constexpr ::std::common_type_t<A, B> round_up(A a, B b) {
  return cuda::ceil_div(a, b) * b;
}
template <class A, class B>
constexpr ::std::common_type_t<A, B> round_down(A a, B b) {
  return a / b * b;
}

} // namespace hipify_half::cuda

#endif // HIPIFY_HALF_CUDA_STD_H
