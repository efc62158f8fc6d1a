// The half and bfloat16 formats. This works on their bits, so it serves our
// classes and HIP's alike, and no switch affects it. The host uses integers
// alone: libgcc has the helpers for _Float16 only from GCC 12 on.
#ifndef HIPIFY_HALF_DETAIL_FORMATS16_H
#define HIPIFY_HALF_DETAIL_FORMATS16_H

#include "rounding.h"

struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

namespace hipify_half::fp {

template <class A, class B> constexpr bool is_same = false;
template <class T> constexpr bool is_same<T, T> = true;

template <bool Condition, class T = int> struct only_if {};
template <class T> struct only_if<true, T> {
  using type = T;
};

template <class T> constexpr bool is_half = is_same<T, __half>;
template <class T>
constexpr bool is_16_bit = is_half<T> || is_same<T, __hip_bfloat16>;
template <class T>
constexpr bool is_pair = is_same<T, __half2> || is_same<T, __hip_bfloat162>;

template <class T> HIPIFY_HALF_BOTH_SIDES unsigned short bits_of(const T &x) {
  return fp::pun<unsigned short>(x);
}

template <class T> HIPIFY_HALF_BOTH_SIDES T from_bits(unsigned bits) {
  return fp::pun<T>(static_cast<unsigned short>(bits));
}

#ifdef __HIP_DEVICE_COMPILE__

// The back end joins two fused products of a pair's lanes into v_dot2, which
// rounds otherwise. It does so only after a plain conversion.
#if __clang_major__ < 23
extern "C" __device__ __attribute__((const, nothrow)) float
hipify_half_from_fp16(unsigned short bits) __asm("llvm.convert.from.fp16.f32");
#endif

HIPIFY_HALF_BOTH_SIDES float half_value(unsigned short bits) {
#if __clang_major__ < 23
  return hipify_half_from_fp16(bits);
#else
  _Float16 value = __builtin_bit_cast(_Float16, bits);
  asm("" : "+v"(value));
  return value;
#endif
}

template <rounding Mode> HIPIFY_HALF_BOTH_SIDES unsigned half_bits(float x) {
  if constexpr (Mode == rz)
    return __builtin_bit_cast(unsigned, __builtin_amdgcn_cvt_pkrtz(x, 0.0f));
  // Clang turns the conversion of a product into a multiply-add with +0, which
  // loses the sign of a zero. This keeps the two apart, and is no instruction.
  const _Float16 nearest = static_cast<_Float16>(__builtin_canonicalizef(x));
  const float size = __builtin_fabsf(x);
  const float nearest_size = __builtin_fabsf(nearest);
  if (Mode == rn)
    return fp::bits_of(nearest);
  const bool outward = Mode == (x < 0 ? rd : ru);
  return fp::bits_of(nearest) +
         (outward ? int(nearest_size < size) : -int(nearest_size > size));
}

#else

/// What turns the exponent of a half into that of a float.
constexpr unsigned half_rebias = unsigned(float_bias - 15) << 23;

HIPIFY_HALF_BOTH_SIDES float half_value(unsigned short bits) {
  const unsigned sign = (bits & 0x8000U) << 16, size = bits & 0x7FFFU;
  if (size - 0x400 < 0x7800)
    return float_from_bits(sign | ((size << 13) + half_rebias));
  if (size < 0x400)
    return float_from_bits(sign | float_bits(float(int(size)) / 16777216.0f));
  return float_from_bits(size == 0x7C00 ? sign | float_infinity : ~float_sign);
}

/// `x` without its lowest `count` bits, rounded.
template <rounding Mode>
HIPIFY_HALF_BOTH_SIDES unsigned drop_bits(unsigned x, unsigned count,
                                          bool outward) {
  const unsigned all = (1U << count) - 1;
  const unsigned carry = Mode == rn ? (all / 2) + (x >> count & 1)
                         : outward  ? all
                                    : 0;
  return (x + carry) >> count;
}

template <rounding Mode> HIPIFY_HALF_BOTH_SIDES unsigned half_bits(float x) {
  constexpr unsigned least_normal = half_rebias + (1U << 23);
  constexpr unsigned past_largest = half_rebias + (31U << 23);
  const unsigned size = float_bits(x) & ~float_sign;
  const unsigned sign = float_bits(x) >> 16 & 0x8000;
  const bool outward = Mode == (sign != 0 ? rd : ru);
  if (size - least_normal < past_largest - least_normal)
    return sign | drop_bits<Mode>(size - half_rebias, 13, outward);
  if (size < least_normal) {
    const unsigned exponent = size >> 23;
    const unsigned digits = (size & 0x7FFFFF) | (size != 0 ? 0x800000 : 0);
    return sign | drop_bits<Mode>(digits, exponent > 101 ? 126 - exponent : 25,
                                  outward);
  }
  if (size > float_infinity)
    return 0x7FFF;
  return sign |
         (Mode == rn || outward || size == float_infinity ? 0x7C00 : 0x7BFF);
}

#endif

/// The value of a half or a bfloat16, exactly.
template <class T> HIPIFY_HALF_BOTH_SIDES float widen(const T &x) {
  if constexpr (is_half<T>)
    return half_value(fp::bits_of(x));
  else
    return float_from_bits(unsigned(fp::bits_of(x)) << 16);
}

/// The same value. The device then knows where it came from, which spares
/// instructions. It is for operations that never end in a fused product.
template <class T> HIPIFY_HALF_BOTH_SIDES float extend(const T &x) {
#ifdef __HIP_DEVICE_COMPILE__
  if constexpr (is_half<T>)
    return fp::pun<_Float16>(x);
  else
    return fp::pun<__bf16>(x);
#else
  return fp::widen(x);
#endif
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
#ifdef __HIP_DEVICE_COMPILE__
  else if constexpr (Mode == rn)
    return fp::pun<T>(static_cast<_Float16>(x));
#endif
  else // An integer that float has to round is far beyond half's range.
    return from_bits<T>(half_bits<Mode>(float(x)));
}

/// For a float that came from a bfloat16, and so needs no rounding.
template <class T = __hip_bfloat16>
HIPIFY_HALF_BOTH_SIDES T upper_half(float x) {
  return from_bits<T>(float_bits(x) >> 16);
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

#endif
