// libcu++'s numeric_limits, and its traits that differ from the standard's. The
// standard's would give zeros for the narrow floats.

#ifndef HIPIFY_HALF_DETAIL_STD_LIMITS_H
#define HIPIFY_HALF_DETAIL_STD_LIMITS_H

#include "../floats/formats16.h"
#include "names.h"

namespace hipify_half::types {
struct fp8_e4m3;
struct fp8_e5m2;
struct fp8_e8m0;
struct fp6_e2m3;
struct fp6_e3m2;
struct fp4_e2m1;
} // namespace hipify_half::types

namespace hipify_half::detail {

/// What libcu++ says of a narrow float. Values are bits, and 0 where the format
/// has no such value.
struct narrow_facts {
  int digits, digits10, max_digits10;
  int min_exponent, max_exponent, min_exponent10, max_exponent10;
  unsigned sign, min, max, epsilon, round_error, infinity, quiet, signaling;
};

// clang-format off
template <class T> inline constexpr narrow_facts facts_of = {};
template <> inline constexpr narrow_facts facts_of<__half> =
    {11, 3, 5, -13, 16, -4, 4, 0x8000, 0x400, 0x7BFF, 0x1400, 0x3800, 0x7C00, 0x7E00, 0x7D00};
template <> inline constexpr narrow_facts facts_of<__hip_bfloat16> =
    {8, 2, 4, -125, 128, -37, 38, 0x8000, 0x80, 0x7F7F, 0x3C00, 0x3F00, 0x7F80, 0x7FC0, 0x7FA0};
template <> inline constexpr narrow_facts facts_of<types::fp8_e4m3> =
    {4, 0, 3, -6, 8, -2, 2, 0x80, 0x08, 0x7E, 0x20, 0x30, 0, 0x7F, 0};
template <> inline constexpr narrow_facts facts_of<types::fp8_e5m2> =
    {3, 0, 2, -15, 15, -5, 4, 0x80, 0x04, 0x7B, 0x34, 0x38, 0x7C, 0x7E, 0x7D};
template <> inline constexpr narrow_facts facts_of<types::fp8_e8m0> =
    {1, 0, 2, -127, 127, -39, 38, 0, 0, 0xFE, 0x7F, 0x7F, 0, 0xFF, 0};
template <> inline constexpr narrow_facts facts_of<types::fp6_e2m3> =
    {4, 0, 3, 0, 2, 0, 0, 0x20, 0x08, 0x1F, 0x01, 0x04, 0, 0, 0};
template <> inline constexpr narrow_facts facts_of<types::fp6_e3m2> =
    {3, 0, 2, -2, 4, -1, 1, 0x20, 0x04, 0x1F, 0x04, 0x08, 0, 0, 0};
template <> inline constexpr narrow_facts facts_of<types::fp4_e2m1> =
    {2, 0, 2, 0, 2, 0, 0, 0x8, 0x2, 0x7, 0x1, 0x1, 0, 0, 0};
// clang-format on

template <class T>
constexpr bool is_narrow = facts_of<::std::remove_cv_t<T>>.digits != 0;

template <class T>
using narrow_bits =
    ::std::conditional_t<sizeof(T) == 2, unsigned short, unsigned char>;

template <class T> constexpr T narrow_from(unsigned bits) {
  return __builtin_bit_cast(T, static_cast<narrow_bits<T>>(bits));
}

/// The value of a member of facts_of<T>, which device code could not refer to.
#define HIPIFY_HALF_STD_FACT(name)                                             \
  (::std::integral_constant<unsigned, detail::facts_of<T>.name>::value)

template <class T> struct narrow_limits : ::std::numeric_limits<float> {
  static constexpr int digits = facts_of<T>.digits,
                       digits10 = facts_of<T>.digits10,
                       max_digits10 = facts_of<T>.max_digits10,
                       min_exponent = facts_of<T>.min_exponent,
                       max_exponent = facts_of<T>.max_exponent,
                       min_exponent10 = facts_of<T>.min_exponent10,
                       max_exponent10 = facts_of<T>.max_exponent10;
  static constexpr bool is_signed = facts_of<T>.sign != 0,
                        is_iec559 = fp::is_16_bit<T>,
                        has_infinity = facts_of<T>.infinity != 0,
                        has_quiet_NaN = facts_of<T>.quiet != 0,
                        has_signaling_NaN = facts_of<T>.signaling != 0;
  static constexpr auto has_denorm =
      digits > 1 ? ::std::denorm_present : ::std::denorm_absent;
  static constexpr auto round_style =
      digits > 1 ? ::std::round_to_nearest : ::std::round_toward_zero;

#define HIPIFY_HALF_STD_LIMIT(name, bits)                                      \
  static constexpr T name() noexcept { return narrow_from<T>(bits); }
  HIPIFY_HALF_STD_LIMIT(min, HIPIFY_HALF_STD_FACT(min))
  HIPIFY_HALF_STD_LIMIT(max, HIPIFY_HALF_STD_FACT(max))
  HIPIFY_HALF_STD_LIMIT(lowest, is_signed ? HIPIFY_HALF_STD_FACT(sign) |
                                                HIPIFY_HALF_STD_FACT(max)
                                          : 0)
  HIPIFY_HALF_STD_LIMIT(epsilon, HIPIFY_HALF_STD_FACT(epsilon))
  HIPIFY_HALF_STD_LIMIT(round_error, HIPIFY_HALF_STD_FACT(round_error))
  HIPIFY_HALF_STD_LIMIT(infinity, HIPIFY_HALF_STD_FACT(infinity))
  HIPIFY_HALF_STD_LIMIT(quiet_NaN, HIPIFY_HALF_STD_FACT(quiet))
  HIPIFY_HALF_STD_LIMIT(signaling_NaN, HIPIFY_HALF_STD_FACT(signaling))
  HIPIFY_HALF_STD_LIMIT(denorm_min, digits > 1)
#undef HIPIFY_HALF_STD_LIMIT
};

/// The standard library counts these as integers only in GNU's dialects.
template <class T>
constexpr bool is_int128 = fp::is_same<::std::remove_cv_t<T>, __int128_t>;
template <class T>
constexpr bool is_uint128 = fp::is_same<::std::remove_cv_t<T>, __uint128_t>;
template <class T> constexpr bool is_128 = is_int128<T> || is_uint128<T>;

} // namespace hipify_half::detail

namespace hipify_half::cuda {
namespace std {

template <class T>
class numeric_limits
    : public conditional_t<detail::is_narrow<T>,
                           detail::narrow_limits<remove_cv_t<T>>,
                           ::std::numeric_limits<T>> {};

#define HIPIFY_HALF_STD_TRAIT(name, also)                                      \
  template <class T>                                                           \
  inline constexpr bool name##_v = ::std::name##_v<T> || detail::also<T>;      \
  template <class T> struct name : ::std::bool_constant<name##_v<T>> {};
HIPIFY_HALF_STD_TRAIT(is_integral, is_128)
HIPIFY_HALF_STD_TRAIT(is_arithmetic, is_128)
HIPIFY_HALF_STD_TRAIT(is_fundamental, is_128)
HIPIFY_HALF_STD_TRAIT(is_scalar, is_128)
HIPIFY_HALF_STD_TRAIT(is_signed, is_int128)
HIPIFY_HALF_STD_TRAIT(is_unsigned, is_uint128)

template <class T> inline constexpr bool is_compound_v = !is_fundamental_v<T>;
template <class T> struct is_compound : bool_constant<is_compound_v<T>> {};

} // namespace std

HIPIFY_HALF_STD_TRAIT(is_floating_point, is_narrow)
#undef HIPIFY_HALF_STD_TRAIT

} // namespace hipify_half::cuda

#endif // HIPIFY_HALF_DETAIL_STD_LIMITS_H
