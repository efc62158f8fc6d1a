// The half and bfloat16 formats. This works on their bits, so it needs none of
// HIP's 16-bit headers and no __HIP_NO_HALF_* switch affects it.
#ifndef HIPIFY_HALF_DETAIL_FORMATS16_H
#define HIPIFY_HALF_DETAIL_FORMATS16_H

#include "rounding.h"

struct __half;
struct __hip_bfloat16;

namespace hipify_half::fp {

template <class T> constexpr bool is_half = __is_same(T, __half);
template <class T>
constexpr bool is_16_bit = is_half<T> || __is_same(T, __hip_bfloat16);

template <class T> HIPIFY_HALF_BOTH_SIDES unsigned short bits_of(T x) {
  return __builtin_bit_cast(unsigned short, x);
}

template <class T> HIPIFY_HALF_BOTH_SIDES T from_bits(unsigned bits) {
  return __builtin_bit_cast(T, static_cast<unsigned short>(bits));
}

/// The value of a half or a bfloat16, exactly.
template <class T> HIPIFY_HALF_BOTH_SIDES float widen(T x) {
  if constexpr (is_half<T>)
    return __builtin_bit_cast(_Float16, x);
  else
    return float_from_bits(unsigned(fp::bits_of(x)) << 16);
}

/// Clang turns the conversion of a product into a multiply-add with +0, which
/// loses the sign of a zero. This keeps the two apart, and is no instruction.
HIPIFY_HALF_BOTH_SIDES _Float16 nearest_half(float x) {
#ifdef __HIP_DEVICE_COMPILE__
  x = __builtin_canonicalizef(x);
#endif
  return static_cast<_Float16>(x);
}

template <rounding Mode> HIPIFY_HALF_BOTH_SIDES unsigned half_bits(float x) {
#ifdef __HIP_DEVICE_COMPILE__
  if constexpr (Mode == rz)
    return __builtin_bit_cast(unsigned, __builtin_amdgcn_cvt_pkrtz(x, 0.0f));
#endif
  const _Float16 nearest = nearest_half(x);
  const float size = __builtin_fabsf(x);
  const float nearest_size = __builtin_fabsf(nearest);
  if (Mode == rn)
    return fp::bits_of(nearest);
  const bool outward = Mode == (x < 0 ? rd : ru);
  return fp::bits_of(nearest) +
         (outward ? int(nearest_size < size) : -int(nearest_size > size));
}

template <rounding Mode>
HIPIFY_HALF_BOTH_SIDES unsigned bfloat16_bits(float x) {
#ifdef __HIP_DEVICE_COMPILE__
  if constexpr (Mode == rn) // One instruction from gfx950 on.
    return fp::bits_of(static_cast<__bf16>(x));
#endif
  const unsigned bits = float_bits(x);
  const bool outward = Mode == (bits & float_sign ? rd : ru);
  const unsigned carry = Mode == rn ? 0x7FFF + (bits >> 16 & 1)
                         : outward  ? 0xFFFF
                                    : 0;
  return x != x ? 0x7FFF : (bits + carry) >> 16;
}

/// Rounds any built-in number to a half or a bfloat16, once.
template <class T, rounding Mode = rn, class Number>
HIPIFY_HALF_BOTH_SIDES T narrow(Number x) {
  if constexpr (!is_half<T>)
    return from_bits<T>(bfloat16_bits<Mode>(to_odd_float(x)));
  else if constexpr (Number(0.5) != 0)
    return from_bits<T>(half_bits<Mode>(to_odd_float(x)));
  else if constexpr (Mode == rn)
    return __builtin_bit_cast(T, static_cast<_Float16>(x));
  else // An integer that float has to round is far beyond half's range.
    return from_bits<T>(half_bits<Mode>(float(x)));
}

/// a * b + c of three bfloat16 values, as a float that rounds to the same
/// bfloat16 as the exact result.
HIPIFY_HALF_BOTH_SIDES float fma_for_bfloat16(float a, float b, float c) {
  const float sum = __builtin_fmaf(a, b, c);
  // A second rounding goes wrong only if the first one landed on a tie. With
  // operands of 8 bits that takes |c| < |a * b|, and then `lost` is exact.
  const float lost = __builtin_fmaf(a, b, -sum) + c;
  const unsigned bits = float_bits(sum);
  const bool false_tie = (bits & 0xFFFF) == 0x8000 && lost != 0;
  const int toward_exact = (bits ^ float_bits(lost)) & float_sign ? -1 : 1;
  return float_from_bits(bits + (false_tie ? toward_exact : 0));
}

} // namespace hipify_half::fp

/// Defines `to##_##mode` and `from##_##mode`, the conversions between the
/// 16-bit type `T` and `Int` in one rounding mode.
#define HIPIFY_HALF_INTEGER_CONVERSIONS(T, Int, mode, TO_KIND, to, FROM_KIND,  \
                                        from)                                  \
  TO_KIND Int to##_##mode(T x) {                                               \
    return hipify_half::fp::to_integer<Int, hipify_half::fp::mode>(            \
        hipify_half::fp::widen(x));                                            \
  }                                                                            \
  FROM_KIND T from##_##mode(Int x) {                                           \
    return hipify_half::fp::narrow<T, hipify_half::fp::mode>(x);               \
  }

#endif
