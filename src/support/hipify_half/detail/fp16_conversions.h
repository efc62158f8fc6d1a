// Conversions to and from half.
#ifndef HIPIFY_HALF_DETAIL_FP16_CONVERSIONS_H
#define HIPIFY_HALF_DETAIL_FP16_CONVERSIONS_H

#include "formats16.h"

HIPIFY_HALF_SUPPLIED __half __double2half(double x) {
  return hipify_half::fp::narrow<__half>(x);
}
HIPIFY_HALF_SUPPLIED signed char __half2char_rz(__half x) {
  return hipify_half::fp::to_integer<signed char>(__half2float(x));
}
HIPIFY_HALF_SUPPLIED unsigned char __half2uchar_rz(__half x) {
  return hipify_half::fp::to_integer<unsigned char>(__half2float(x));
}

// HIP's lose the sign of a product that is -0.
HIPIFY_HALF_CORRECTED __half __float2half(float x) {
  return hipify_half::fp::narrow<__half>(x);
}
HIPIFY_HALF_CORRECTED __half __float2half_rn(float x) {
  return __float2half(x);
}
HIPIFY_HALF_CORRECTED __half2 __floats2half2_rn(float low, float high) {
  return {__float2half(low), __float2half(high)};
}
HIPIFY_HALF_CORRECTED __half2 __float2half2_rn(float x) {
  return __floats2half2_rn(x, x);
}
HIPIFY_HALF_CORRECTED __half2 __float22half2_rn(float2 x) {
  return __floats2half2_rn(x.x, x.y);
}

// HIP's round to nearest on the host, and take more instructions on the device.
HIPIFY_HALF_CORRECTED __half __float2half_rz(float x) {
  return hipify_half::fp::narrow<__half, hipify_half::fp::rz>(x);
}
HIPIFY_HALF_CORRECTED __half __float2half_rd(float x) {
  return hipify_half::fp::narrow<__half, hipify_half::fp::rd>(x);
}
HIPIFY_HALF_CORRECTED __half __float2half_ru(float x) {
  return hipify_half::fp::narrow<__half, hipify_half::fp::ru>(x);
}

// HIP's ignore the rounding mode, do not saturate, and lack the host side.
#define HIPIFY_HALF_FP16_INTEGER(Int, name)                                    \
  HIPIFY_HALF_INTEGER_CONVERSIONS(                                             \
      __half, Int, rn, HIPIFY_HALF_CORRECTED_ON_DEVICE, __half2##name,         \
      HIPIFY_HALF_CORRECTED, __##name##2half)                                  \
  HIPIFY_HALF_INTEGER_CONVERSIONS(__half, Int, rz, HIPIFY_HALF_CORRECTED,      \
                                  __half2##name, HIPIFY_HALF_CORRECTED,        \
                                  __##name##2half)                             \
  HIPIFY_HALF_INTEGER_CONVERSIONS(                                             \
      __half, Int, rd, HIPIFY_HALF_CORRECTED_ON_DEVICE, __half2##name,         \
      HIPIFY_HALF_CORRECTED, __##name##2half)                                  \
  HIPIFY_HALF_INTEGER_CONVERSIONS(                                             \
      __half, Int, ru, HIPIFY_HALF_CORRECTED_ON_DEVICE, __half2##name,         \
      HIPIFY_HALF_CORRECTED, __##name##2half)

HIPIFY_HALF_FP16_INTEGER(short, short)
HIPIFY_HALF_FP16_INTEGER(unsigned short, ushort)
HIPIFY_HALF_FP16_INTEGER(int, int)
HIPIFY_HALF_FP16_INTEGER(unsigned, uint)
HIPIFY_HALF_FP16_INTEGER(long long, ll)
HIPIFY_HALF_FP16_INTEGER(unsigned long long, ull)
#undef HIPIFY_HALF_FP16_INTEGER

#endif
