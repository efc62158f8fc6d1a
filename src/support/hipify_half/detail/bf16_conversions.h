// Conversions to and from bfloat16, and the builders of pairs.
#ifndef HIPIFY_HALF_DETAIL_BF16_CONVERSIONS_H
#define HIPIFY_HALF_DETAIL_BF16_CONVERSIONS_H

#include "formats16.h"

HIPIFY_HALF_SUPPLIED __hip_bfloat162 make_bfloat162(__hip_bfloat16 low,
                                                    __hip_bfloat16 high) {
  return __hip_bfloat162(low, high);
}
HIPIFY_HALF_SUPPLIED __hip_bfloat162 __floats2bfloat162_rn(float low,
                                                           float high) {
  return __hip_bfloat162(__float2bfloat16(low), __float2bfloat16(high));
}
HIPIFY_HALF_SUPPLIED __hip_bfloat162 __float2bfloat162_rn(float x) {
  return __bfloat162bfloat162(__float2bfloat16(x));
}
HIPIFY_HALF_SUPPLIED signed char __bfloat162char_rz(__hip_bfloat16 x) {
  return hipify_half::fp::to_integer<signed char>(__bfloat162float(x));
}
HIPIFY_HALF_SUPPLIED unsigned char __bfloat162uchar_rz(__hip_bfloat16 x) {
  return hipify_half::fp::to_integer<unsigned char>(__bfloat162float(x));
}

#define HIPIFY_HALF_BF16_FROM_FLOAT(mode)                                      \
  HIPIFY_HALF_SUPPLIED __hip_bfloat16 __float2bfloat16_##mode(float x) {       \
    return hipify_half::fp::narrow<__hip_bfloat16, hipify_half::fp::mode>(x);  \
  }

HIPIFY_HALF_BF16_FROM_FLOAT(rn)
HIPIFY_HALF_BF16_FROM_FLOAT(rz)
HIPIFY_HALF_BF16_FROM_FLOAT(rd)
HIPIFY_HALF_BF16_FROM_FLOAT(ru)
#undef HIPIFY_HALF_BF16_FROM_FLOAT

#define HIPIFY_HALF_BF16_INTEGER(Int, name)                                    \
  HIPIFY_HALF_INTEGER_CONVERSIONS(                                             \
      __hip_bfloat16, Int, rn, HIPIFY_HALF_SUPPLIED_ON_DEVICE,                 \
      __bfloat162##name, HIPIFY_HALF_SUPPLIED, __##name##2bfloat16)            \
  HIPIFY_HALF_INTEGER_CONVERSIONS(                                             \
      __hip_bfloat16, Int, rz, HIPIFY_HALF_SUPPLIED, __bfloat162##name,        \
      HIPIFY_HALF_SUPPLIED_ON_DEVICE, __##name##2bfloat16)                     \
  HIPIFY_HALF_INTEGER_CONVERSIONS(                                             \
      __hip_bfloat16, Int, rd, HIPIFY_HALF_SUPPLIED_ON_DEVICE,                 \
      __bfloat162##name, HIPIFY_HALF_SUPPLIED_ON_DEVICE, __##name##2bfloat16)  \
  HIPIFY_HALF_INTEGER_CONVERSIONS(                                             \
      __hip_bfloat16, Int, ru, HIPIFY_HALF_SUPPLIED_ON_DEVICE,                 \
      __bfloat162##name, HIPIFY_HALF_SUPPLIED_ON_DEVICE, __##name##2bfloat16)

HIPIFY_HALF_BF16_INTEGER(short, short)
HIPIFY_HALF_BF16_INTEGER(unsigned short, ushort)
HIPIFY_HALF_BF16_INTEGER(int, int)
HIPIFY_HALF_BF16_INTEGER(unsigned, uint)
HIPIFY_HALF_BF16_INTEGER(long long, ll)
HIPIFY_HALF_BF16_INTEGER(unsigned long long, ull)
#undef HIPIFY_HALF_BF16_INTEGER

// HIP's round twice: the first in 6.4, and in 7 for a double that was an
// integer.
#ifndef HIPIFY_HALF_NATIVE_NUMERICS
HIPIFY_HALF_CORRECTED __hip_bfloat16 __double2bfloat16(double x) {
  return hipify_half::fp::narrow<__hip_bfloat16>(x);
}
#if HIP_VERSION_MAJOR >= 7
HIPIFY_HALF_CORRECTED __hip_bfloat16 __int2bfloat16_rn(int x) {
  return hipify_half::fp::narrow<__hip_bfloat16>(x);
}
#endif
#endif

#endif
