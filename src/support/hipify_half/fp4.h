// CUDA's 4-bit and 6-bit floating-point types and conversions, with the same
// results on every AMD GPU and on the host.
#ifndef HIPIFY_HALF_FP4_H
#define HIPIFY_HALF_FP4_H

#include "fp8.h"

namespace hipify_half {
namespace fp {

/// A format with neither infinity nor NaN. Both become its greatest value.
template <int ExponentBits, int FractionBits> struct finite_float {
  static constexpr unsigned sign = 1U << (ExponentBits + FractionBits);
  static constexpr int lane_bits = sign == 8 ? 4 : 8;
  static constexpr int bias = (1 << (ExponentBits - 1)) - 1;
  static constexpr int dropped_bits = float_fraction_bits - FractionBits;
  static constexpr unsigned rebias = (float_bias - bias) << float_fraction_bits;
  static constexpr unsigned min_normal_code = 1U << FractionBits;
  static constexpr float subnormal_steps = 1U << (bias + FractionBits - 1);

  static HIPIFY_HALF_BOTH_SIDES float size_of(unsigned code) {
    return code < min_normal_code
               ? float(code) / subnormal_steps
               : float_from_bits((code << dropped_bits) + rebias);
  }

  static HIPIFY_HALF_BOTH_SIDES float decode(unsigned char code) {
    return float_from_bits(float_bits(size_of(code & (sign - 1))) |
                           (code & sign ? float_sign : 0));
  }

  /// It compares bits, so that no mode that flushes subnormals affects it.
  static HIPIFY_HALF_BOTH_SIDES unsigned char
  encode(float x, round_mode rounding = round_nearest) {
    const unsigned bits = float_bits(x) & ~float_sign;
    const bool negative = bits != float_bits(x) && bits <= float_infinity;
    unsigned code = sign - 1;
    if (bits < float_bits(size_of(code))) {
      code = bits < float_bits(size_of(min_normal_code))
                 ? unsigned(float_from_bits(bits) * subnormal_steps)
                 : (bits - rebias) >> dropped_bits;
      const unsigned tie = float_bits((size_of(code) + size_of(code + 1)) / 2);
      if (rounding == round_nearest)
        code += bits + (code & 1) > tie;
      else if (rounding == (negative ? round_min_inf : round_pos_inf))
        code += bits > float_bits(size_of(code));
    }
    return static_cast<unsigned char>(negative ? code | sign : code);
  }
};

using e2m1 = finite_float<2, 1>;
using e2m3 = finite_float<2, 3>;
using e3m2 = finite_float<3, 2>;

} // namespace fp

namespace types {

enum fp4_interpretation_t { format_e2m1 };
enum fp6_interpretation_t { format_e2m3, format_e3m2 };

HIPIFY_HALF_NARROW_TYPES(fp4, e2m1, unsigned char, unsigned short)
HIPIFY_HALF_NARROW_TYPES(fp6, e2m3, unsigned short, unsigned)
HIPIFY_HALF_NARROW_TYPES(fp6, e3m2, unsigned short, unsigned)

} // namespace types

using fp4_storage_t = unsigned char;
using fp4x2_storage_t = unsigned char;
using fp4x4_storage_t = unsigned short;
using fp6_storage_t = unsigned char;
using fp6x2_storage_t = unsigned short;
using fp6x4_storage_t = unsigned;

HIPIFY_HALF_BOTH_SIDES fp4_storage_t cvt_float_to_fp4(float x,
                                                      fp4_interpretation_t,
                                                      round_mode rounding) {
  return fp::e2m1::encode(x, rounding);
}

HIPIFY_HALF_BOTH_SIDES fp6_storage_t
cvt_float_to_fp6(float x, fp6_interpretation_t format, round_mode rounding) {
  return format == format_e2m3 ? fp::e2m3::encode(x, rounding)
                               : fp::e3m2::encode(x, rounding);
}

HIPIFY_HALF_BOTH_SIDES __half_raw cvt_fp4_to_halfraw(fp4_storage_t x,
                                                     fp4_interpretation_t) {
  return __float2half(fp::e2m1::decode(x));
}

HIPIFY_HALF_BOTH_SIDES __half_raw
cvt_fp6_to_halfraw(fp6_storage_t x, fp6_interpretation_t format) {
  return __float2half(format == format_e2m3 ? fp::e2m3::decode(x)
                                            : fp::e3m2::decode(x));
}

/// Defines the conversion of a `Scalar`, whose value is `as_float`.
#define HIPIFY_HALF_FROM_SCALAR(fpN, from, Scalar, as_float)                   \
  HIPIFY_HALF_BOTH_SIDES fpN##_storage_t cvt_##from##_to_##fpN(                \
      Scalar x, fpN##_interpretation_t format, round_mode rounding) {          \
    return cvt_float_to_##fpN(as_float, format, rounding);                     \
  }

/// Defines the conversion of each lane of an `Argument`, read as a `Pair`.
#define HIPIFY_HALF_FROM_PAIR(fpN, shift, from, Argument, Pair)                \
  HIPIFY_HALF_BOTH_SIDES fpN##x2_storage_t cvt_##from##2_to_##fpN##x2(         \
      Argument x, fpN##_interpretation_t format, round_mode rounding) {        \
    const Pair pair = x;                                                       \
    return fpN##x2_storage_t(cvt_##from##_to_##fpN(pair.x, format, rounding) | \
                             cvt_##from##_to_##fpN(pair.y, format, rounding)   \
                                 << shift);                                    \
  }

#define HIPIFY_HALF_CONVERSIONS(fpN, shift)                                    \
  HIPIFY_HALF_FROM_SCALAR(fpN, double, double, fp::to_odd_float(x))            \
  HIPIFY_HALF_FROM_SCALAR(fpN, halfraw, __half_raw, __half2float(x))           \
  HIPIFY_HALF_FROM_PAIR(fpN, shift, float, float2, float2)                     \
  HIPIFY_HALF_FROM_PAIR(fpN, shift, double, double2, double2)                  \
  HIPIFY_HALF_FROM_PAIR(fpN, shift, halfraw, __half2_raw, __half2)             \
  HIPIFY_HALF_BOTH_SIDES __half2_raw cvt_##fpN##x2_to_halfraw2(                \
      fpN##x2_storage_t x, fpN##_interpretation_t format) {                    \
    return __half2(                                                            \
        cvt_##fpN##_to_halfraw(fpN##_storage_t(x), format),                    \
        cvt_##fpN##_to_halfraw(fpN##_storage_t(x >> shift), format));          \
  }

HIPIFY_HALF_CONVERSIONS(fp4, 4)
HIPIFY_HALF_CONVERSIONS(fp6, 8)
#undef HIPIFY_HALF_CONVERSIONS

#ifdef __HIP__
#define HIPIFY_HALF_CONVERSIONS(fpN, shift)                                    \
  HIPIFY_HALF_FROM_SCALAR(fpN, bfloat16raw, __hip_bfloat16_raw,                \
                          fp::widen(__hip_bfloat16(x)))                        \
  HIPIFY_HALF_FROM_PAIR(fpN, shift, bfloat16raw, __hip_bfloat162_raw,          \
                        __hip_bfloat162)

HIPIFY_HALF_CONVERSIONS(fp4, 4)
HIPIFY_HALF_CONVERSIONS(fp6, 8)
#undef HIPIFY_HALF_CONVERSIONS
#endif
#undef HIPIFY_HALF_FROM_PAIR
#undef HIPIFY_HALF_FROM_SCALAR

} // namespace hipify_half

#endif
