// The classes that hold one, two and four 8-bit values. As in CUDA, all their
// conversions are explicit, and those into them saturate.
#ifndef HIPIFY_HALF_DETAIL_FP8_TYPES_H
#define HIPIFY_HALF_DETAIL_FP8_TYPES_H

#include "formats8.h"

namespace hipify_half {
namespace fp {

// Overloads rather than templates, so that arguments convert as they do in
// CUDA.
#define HIPIFY_HALF_FROM_NUMBER(Number)                                        \
  explicit HIPIFY_HALF_BOTH_SIDES fp8_scalar(Number x)                         \
      : __x(Format::encode(to_odd_float(x))) {}
#define HIPIFY_HALF_TO_INTEGER(Int)                                            \
  explicit HIPIFY_HALF_BOTH_SIDES operator Int() const {                       \
    return to_integer<Int>(Format::decode(__x));                               \
  }
#define HIPIFY_HALF_FOR_WIDE_INTEGERS(APPLY)                                   \
  APPLY(short)                                                                 \
  APPLY(unsigned short)                                                        \
  APPLY(int)                                                                   \
  APPLY(unsigned)                                                              \
  APPLY(long) APPLY(unsigned long) APPLY(long long) APPLY(unsigned long long)

template <class Format> struct fp8_scalar {
  unsigned char __x;

  fp8_scalar() = default;

#ifndef __CUDA_NO_FP8_CONVERSIONS__
  HIPIFY_HALF_FROM_NUMBER(float)
  HIPIFY_HALF_FROM_NUMBER(double)
  HIPIFY_HALF_FOR_WIDE_INTEGERS(HIPIFY_HALF_FROM_NUMBER)
  explicit HIPIFY_HALF_BOTH_SIDES fp8_scalar(__half x)
      : fp8_scalar(__half2float(x)) {}
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_scalar(__hip_bfloat16 x)
      : fp8_scalar(widen(x)) {}
#endif

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  HIPIFY_HALF_TO_INTEGER(char)
  HIPIFY_HALF_TO_INTEGER(signed char)
  HIPIFY_HALF_TO_INTEGER(unsigned char)
  HIPIFY_HALF_FOR_WIDE_INTEGERS(HIPIFY_HALF_TO_INTEGER)
  explicit HIPIFY_HALF_BOTH_SIDES operator bool() const {
    return Format::decode(__x) != 0;
  }
  explicit HIPIFY_HALF_BOTH_SIDES operator float() const {
    return Format::decode(__x);
  }
  explicit HIPIFY_HALF_BOTH_SIDES operator double() const {
    return Format::decode(__x);
  }
  explicit HIPIFY_HALF_BOTH_SIDES operator __half() const {
    return __float2half(Format::decode(__x));
  }
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES operator __hip_bfloat16() const {
    return upper_half(Format::decode(__x));
  }
#endif
#endif
#endif
};

#undef HIPIFY_HALF_FROM_NUMBER
#undef HIPIFY_HALF_TO_INTEGER
#undef HIPIFY_HALF_FOR_WIDE_INTEGERS

template <class Format>
HIPIFY_HALF_BOTH_SIDES float decode_lane(unsigned codes, int lane) {
  return Format::decode(static_cast<unsigned char>(codes >> 8 * lane));
}

template <class Format, class Lane>
HIPIFY_HALF_BOTH_SIDES unsigned short encode_lanes(Lane low, Lane high) {
  return join_codes(fp8_scalar<Format>(low).__x, fp8_scalar<Format>(high).__x);
}

template <class Format> struct fp8_pair {
  unsigned short __x;

  fp8_pair() = default;

#ifndef __CUDA_NO_FP8_CONVERSIONS__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(float2 v)
      : __x(encode_lanes<Format>(v.x, v.y)) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(double2 v)
      : __x(encode_lanes<Format>(v.x, v.y)) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(__half2 v)
      : __x(encode_lanes<Format>(v.x, v.y)) {}
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(__hip_bfloat162 v)
      : __x(encode_lanes<Format>(v.x, v.y)) {}
#endif

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  explicit HIPIFY_HALF_BOTH_SIDES operator float2() const {
    return make_float2(decode_lane<Format>(__x, 0),
                       decode_lane<Format>(__x, 1));
  }
  explicit HIPIFY_HALF_BOTH_SIDES operator __half2() const {
    return __floats2half2_rn(decode_lane<Format>(__x, 0),
                             decode_lane<Format>(__x, 1));
  }
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES operator __hip_bfloat162() const {
    return __hip_bfloat162(upper_half(decode_lane<Format>(__x, 0)),
                           upper_half(decode_lane<Format>(__x, 1)));
  }
#endif
#endif
#endif
};

template <class Format, class Lane>
HIPIFY_HALF_BOTH_SIDES unsigned encode_lanes(Lane x, Lane y, Lane z, Lane w) {
  return encode_lanes<Format>(x, y) | unsigned(encode_lanes<Format>(z, w))
                                          << 16;
}

template <class Format> struct fp8_quad {
  unsigned __x;

  fp8_quad() = default;

#ifndef __CUDA_NO_FP8_CONVERSIONS__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(float4 v)
      : __x(encode_lanes<Format>(v.x, v.y, v.z, v.w)) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(double4 v)
      : __x(encode_lanes<Format>(v.x, v.y, v.z, v.w)) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(__half2 low, __half2 high)
      : __x(encode_lanes<Format>(low.x, low.y, high.x, high.y)) {}
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(__hip_bfloat162 low,
                                           __hip_bfloat162 high)
      : __x(encode_lanes<Format>(low.x, low.y, high.x, high.y)) {}
#endif

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  explicit HIPIFY_HALF_BOTH_SIDES operator float4() const {
    return make_float4(decode_lane<Format>(__x, 0), decode_lane<Format>(__x, 1),
                       decode_lane<Format>(__x, 2),
                       decode_lane<Format>(__x, 3));
  }
#endif
#endif
};

} // namespace fp

#define HIPIFY_HALF_FP8_TYPES(format)                                          \
  struct fp8_##format : fp::fp8_scalar<fp::format> {                           \
    using fp8_scalar::fp8_scalar;                                              \
  };                                                                           \
  struct fp8x2_##format : fp::fp8_pair<fp::format> {                           \
    using fp8_pair::fp8_pair;                                                  \
  };                                                                           \
  struct fp8x4_##format : fp::fp8_quad<fp::format> {                           \
    using fp8_quad::fp8_quad;                                                  \
  };

HIPIFY_HALF_FP8_TYPES(e4m3)
HIPIFY_HALF_FP8_TYPES(e5m2)
HIPIFY_HALF_FP8_TYPES(e8m0)
#undef HIPIFY_HALF_FP8_TYPES

} // namespace hipify_half

#endif
