// CUDA's 8-bit floating-point types and conversions, with the same encodings on
// every AMD GPU and on the host. HIP's own types depend on the GPU.
#ifndef HIPIFY_HALF_FP8_H
#define HIPIFY_HALF_FP8_H

#include "bf16.h"
#include "detail/floats/fp8_types.h"

namespace hipify_half {

using fp8_storage_t = unsigned char;
using fp8x2_storage_t = unsigned short;
using fp8x4_storage_t = unsigned;

namespace types {
// Files and wire formats hold these values, so they are CUDA's.
enum saturation_t { no_saturation, saturate_finite };
enum fp8_interpretation_t { format_e4m3, format_e5m2 };
enum round_mode { round_nearest, round_zero, round_pos_inf, round_min_inf };
} // namespace types

HIPIFY_HALF_BOTH_SIDES fp8_storage_t cvt_float_to_fp8(
    float x, saturation_t saturation, fp8_interpretation_t format) {
  const bool saturate = saturation == saturate_finite;
  return format == format_e4m3 ? fp::e4m3::encode(x, saturate)
                               : fp::e5m2::encode(x, saturate);
}

HIPIFY_HALF_BOTH_SIDES fp8_storage_t cvt_double_to_fp8(
    double x, saturation_t saturation, fp8_interpretation_t format) {
  return cvt_float_to_fp8(fp::to_odd_float(x), saturation, format);
}

HIPIFY_HALF_BOTH_SIDES fp8_storage_t cvt_halfraw_to_fp8(
    __half_raw x, saturation_t saturation, fp8_interpretation_t format) {
  return cvt_float_to_fp8(__half2float(x), saturation, format);
}

HIPIFY_HALF_BOTH_SIDES __half_raw
cvt_fp8_to_halfraw(fp8_storage_t x, fp8_interpretation_t format) {
  return __float2half(format == format_e4m3 ? fp::e4m3::decode(x)
                                            : fp::e5m2::decode(x));
}

HIPIFY_HALF_BOTH_SIDES __half2_raw
cvt_fp8x2_to_halfraw2(fp8x2_storage_t x, fp8_interpretation_t format) {
  return __half2(cvt_fp8_to_halfraw(fp8_storage_t(x), format),
                 cvt_fp8_to_halfraw(fp8_storage_t(x >> 8), format));
}

/// CUDA defines this for `round_zero` and `round_pos_inf` only.
HIPIFY_HALF_BOTH_SIDES fp8_storage_t cvt_float_to_e8m0(float x,
                                                       saturation_t saturation,
                                                       round_mode rounding) {
  return fp::e8m0::encode(x, saturation == saturate_finite,
                          rounding == round_pos_inf);
}

HIPIFY_HALF_BOTH_SIDES fp8_storage_t cvt_double_to_e8m0(double x,
                                                        saturation_t saturation,
                                                        round_mode rounding) {
  return cvt_float_to_e8m0(fp::to_odd_float(x), saturation, rounding);
}

/// Defines `name` as `scalar` in each lane of the argument, read as a `Pair`.
#define HIPIFY_HALF_CVT_PAIR(name, Argument, Pair, scalar, Option)             \
  HIPIFY_HALF_BOTH_SIDES fp8x2_storage_t name(                                 \
      Argument x, saturation_t saturation, Option option) {                    \
    const Pair pair = x;                                                       \
    return fp::join_codes(scalar(pair.x, saturation, option),                  \
                          scalar(pair.y, saturation, option));                 \
  }

HIPIFY_HALF_CVT_PAIR(cvt_float2_to_fp8x2, float2, float2, cvt_float_to_fp8,
                     fp8_interpretation_t)
HIPIFY_HALF_CVT_PAIR(cvt_double2_to_fp8x2, double2, double2, cvt_double_to_fp8,
                     fp8_interpretation_t)
HIPIFY_HALF_CVT_PAIR(cvt_halfraw2_to_fp8x2, __half2_raw, __half2,
                     cvt_halfraw_to_fp8, fp8_interpretation_t)
HIPIFY_HALF_CVT_PAIR(cvt_float2_to_e8m0x2, float2, float2, cvt_float_to_e8m0,
                     round_mode)
HIPIFY_HALF_CVT_PAIR(cvt_double2_to_e8m0x2, double2, double2,
                     cvt_double_to_e8m0, round_mode)

#ifdef __HIP__
HIPIFY_HALF_BOTH_SIDES
fp8_storage_t cvt_bfloat16raw_to_fp8(__hip_bfloat16_raw x,
                                     saturation_t saturation,
                                     fp8_interpretation_t format) {
  return cvt_float_to_fp8(fp::widen(__hip_bfloat16(x)), saturation, format);
}

HIPIFY_HALF_BOTH_SIDES fp8_storage_t cvt_bfloat16raw_to_e8m0(
    __hip_bfloat16_raw x, saturation_t saturation, round_mode rounding) {
  return cvt_float_to_e8m0(fp::widen(__hip_bfloat16(x)), saturation, rounding);
}

HIPIFY_HALF_BOTH_SIDES __hip_bfloat16_raw cvt_e8m0_to_bf16raw(fp8_storage_t x) {
  return fp::upper_half(fp::e8m0::decode(x));
}

HIPIFY_HALF_BOTH_SIDES __hip_bfloat162_raw
cvt_e8m0x2_to_bf162raw(fp8x2_storage_t x) {
  return {cvt_e8m0_to_bf16raw(fp8_storage_t(x)).x,
          cvt_e8m0_to_bf16raw(fp8_storage_t(x >> 8)).x};
}

HIPIFY_HALF_CVT_PAIR(cvt_bfloat16raw2_to_fp8x2, __hip_bfloat162_raw,
                     __hip_bfloat162, cvt_bfloat16raw_to_fp8,
                     fp8_interpretation_t)
HIPIFY_HALF_CVT_PAIR(cvt_bfloat162raw_to_e8m0x2, __hip_bfloat162_raw,
                     __hip_bfloat162, cvt_bfloat16raw_to_e8m0, round_mode)
#endif
#undef HIPIFY_HALF_CVT_PAIR

} // namespace hipify_half

#endif
