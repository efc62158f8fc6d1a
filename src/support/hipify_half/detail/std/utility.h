// What libcu++ brings to C++17 from later standards, or lets device code call.

#ifndef HIPIFY_HALF_DETAIL_STD_UTILITY_H
#define HIPIFY_HALF_DETAIL_STD_UTILITY_H

#include "limits.h"

namespace hipify_half::cuda::std {

#if __cplusplus < 202002L
template <class T> struct type_identity {
  using type = T;
};
template <class T> using type_identity_t = T;
template <class T> using remove_cvref_t = remove_cv_t<remove_reference_t<T>>;
template <class T> struct remove_cvref : type_identity<remove_cvref_t<T>> {};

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

template <class T, class Other = T>
constexpr T exchange(T &object, Other &&value) {
  T old = ::std::move(object);
  object = static_cast<Other &&>(value);
  return old;
}
#else
using ::std::exchange;
using ::std::swap;
#endif

template <class Enum> constexpr auto to_underlying(Enum value) {
  return static_cast<underlying_type_t<Enum>>(value);
}

template <class To, class From> constexpr To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}

template <class T> constexpr int popcount(T x) {
  if constexpr (sizeof(T) > 8)
    return __builtin_popcountll(x >> 64) + std::popcount(uint64_t(x));
  else
    return __builtin_popcountll(x);
}
template <class T> constexpr bool has_single_bit(T x) {
  return std::popcount(x) == 1;
}
template <class T> constexpr int bit_width(T x) {
  if constexpr (sizeof(T) > 8)
    if (x >> 64 != 0)
      return 128 - __builtin_clzll(x >> 64);
  return x == 0 ? 0 : 64 - __builtin_clzll(x);
}
template <class T> constexpr int countl_zero(T x) {
  return int{8 * sizeof(T)} - std::bit_width(x);
}
template <class T> constexpr int countr_zero(T x) {
  if constexpr (sizeof(T) > 8)
    if (uint64_t(x) == 0)
      return 64 + std::countr_zero(uint64_t(x >> 64));
  return x == 0 ? int{8 * sizeof(T)} : __builtin_ctzll(x);
}
template <class T> constexpr int countl_one(T x) {
  return std::countl_zero(T(~x));
}
template <class T> constexpr int countr_one(T x) {
  return std::countr_zero(T(~x));
}
template <class T> constexpr T bit_floor(T x) {
  return x == 0 ? 0 : T(1) << (std::bit_width(x) - 1);
}
template <class T> constexpr T bit_ceil(T x) {
  return x <= 1 ? 1 : T(1) << std::bit_width(T(x - 1));
}
template <class T> constexpr T rotl(T x, int count) {
  constexpr unsigned mask = (8 * sizeof(T)) - 1;
  return T(x << (count & mask) | x >> (-unsigned(count) & mask));
}
template <class T> constexpr T rotr(T x, int count) {
  return std::rotl(x, int(-unsigned(count)));
}

} // namespace hipify_half::cuda::std

#endif // HIPIFY_HALF_DETAIL_STD_UTILITY_H
