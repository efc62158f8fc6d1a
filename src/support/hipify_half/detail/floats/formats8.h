// CUDA's 8-bit formats, between their codes and float. These are the OCP
// formats; gfx942's instructions use others (FNUZ) and cannot serve.
#ifndef HIPIFY_HALF_DETAIL_FORMATS8_H
#define HIPIFY_HALF_DETAIL_FORMATS8_H

#include "rounding.h"

#if defined(__gfx950__) || defined(__GFX12__)
#define HIPIFY_HALF_HAS_OCP_FP8
#endif

namespace hipify_half::fp {

/// A sign, an exponent and `FractionBits`. The code after `MaxCode` is what
/// overflow gives: NaN in e4m3, infinity in e5m2.
template <int FractionBits, int Bias, unsigned MaxCode> struct minifloat {
  static constexpr int lane_bits = 8;
  static constexpr bool has_infinity = FractionBits == 2;
  static constexpr unsigned sign = 0x80;
  static constexpr unsigned nan = 0x7F;
  static constexpr int dropped_bits = float_fraction_bits - FractionBits;
  static constexpr unsigned rebias = (float_bias - Bias) << float_fraction_bits;
  static constexpr unsigned min_normal_code = 1U << FractionBits;
  static constexpr float subnormal_steps = 1U << (Bias + FractionBits - 1);

  static HIPIFY_HALF_BOTH_SIDES float normal_value(unsigned code) {
    return float_from_bits((code << dropped_bits) + rebias);
  }

  /// Rounds to nearest even.
  static HIPIFY_HALF_BOTH_SIDES unsigned char encode(float x,
                                                     bool saturate = true) {
    if (x != x)
      return nan;
#ifdef HIPIFY_HALF_HAS_OCP_FP8
    if (saturate) {
      const float max = normal_value(MaxCode);
      const float finite = __builtin_amdgcn_fmed3f(x, -max, max);
      return static_cast<unsigned char>(
          has_infinity
              ? __builtin_amdgcn_cvt_pk_bf8_f32(finite, finite, 0, false)
              : __builtin_amdgcn_cvt_pk_fp8_f32(finite, finite, 0, false));
    }
#endif
    const float size = __builtin_fabsf(x);
    const unsigned bits = float_bits(size);
    const unsigned carry =
        (1U << (dropped_bits - 1)) - 1 + (bits >> dropped_bits & 1);
    const unsigned code =
        size < normal_value(min_normal_code)
            ? unsigned(__builtin_rintf(size * subnormal_steps))
            : (bits - rebias + carry) >> dropped_bits;
    const unsigned limit = saturate ? MaxCode : MaxCode + 1;
    return static_cast<unsigned char>((code < limit ? code : limit) |
                                      (float_bits(x) >> 24 & sign));
  }

  static HIPIFY_HALF_BOTH_SIDES float decode(unsigned char code) {
#ifdef HIPIFY_HALF_HAS_OCP_FP8
    return has_infinity ? __builtin_amdgcn_cvt_f32_bf8(code, 0)
                        : __builtin_amdgcn_cvt_f32_fp8(code, 0);
#elif defined(__HIP_DEVICE_COMPILE__)
    // With the fraction bits lined up, a half differs only by its bias.
    const unsigned size_code = code & ~sign;
    const auto bits = static_cast<unsigned short>(
        (code & sign) << 8 | size_code << (10 - FractionBits));
    const float value =
        float(__builtin_bit_cast(_Float16, bits)) * (1 << (15 - Bias));
    return !has_infinity && size_code == nan ? __builtin_nanf("") : value;
#else
    const unsigned size_code = code & ~sign;
    float size = size_code < min_normal_code
                     ? float(size_code) / subnormal_steps
                     : normal_value(size_code);
    if (size_code > MaxCode)
      size = has_infinity && size_code == MaxCode + 1 ? __builtin_inff()
                                                      : __builtin_nanf("");
    return float_from_bits(float_bits(size) | (code & sign) << 24);
#endif
  }
};

using e4m3 = minifloat<3, 7, 0x7E>;
using e5m2 = minifloat<2, 15, 0x7B>;

/// A power of two, coded as float's exponent field. It has no sign and no zero.
struct e8m0 {
  static constexpr int lane_bits = 8;
  static constexpr unsigned nan = 0xFF;
  /// 2^-127, the value of code 0, is subnormal as a float.
  static constexpr unsigned min_bits = 1U << (float_fraction_bits - 1);

  static HIPIFY_HALF_BOTH_SIDES unsigned char
  encode(float x, bool saturate = true, bool round_up = true) {
    const unsigned bits = float_bits(x) & ~float_sign;
    if (bits > float_infinity)
      return nan;
    const unsigned carry =
        round_up && bits > min_bits ? (1U << float_fraction_bits) - 1 : 0;
    const unsigned code = (bits + carry) >> float_fraction_bits;
    return static_cast<unsigned char>(saturate && code == nan ? nan - 1 : code);
  }

  static HIPIFY_HALF_BOTH_SIDES float decode(unsigned char code) {
    if (code == nan)
      return __builtin_nanf("");
    return float_from_bits(code == 0 ? min_bits
                                     : unsigned(code) << float_fraction_bits);
  }
};

/// The first code goes into the low byte.
HIPIFY_HALF_BOTH_SIDES unsigned short join_codes(unsigned char low,
                                                 unsigned char high) {
  return static_cast<unsigned short>(low | high << 8);
}

} // namespace hipify_half::fp

#undef HIPIFY_HALF_HAS_OCP_FP8

#endif
