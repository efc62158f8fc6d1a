// The classes that hold one, two and four values of 8 bits or fewer. As in
// CUDA, all their conversions are explicit, and those into them saturate.
#ifndef HIPIFY_HALF_DETAIL_FP8_TYPES_H
#define HIPIFY_HALF_DETAIL_FP8_TYPES_H

#include "formats8.h"
#include "types.h"

namespace hipify_half {
namespace fp {

template <class Format>
HIPIFY_HALF_BOTH_SIDES float decode_lane(unsigned codes, int lane) {
  return Format::decode(
      static_cast<unsigned char>(codes >> Format::lane_bits * lane));
}

template <class Format, class Number>
HIPIFY_HALF_BOTH_SIDES unsigned encode_lane(Number x) {
  return Format::encode(to_odd_float(x));
}

template <class Format> HIPIFY_HALF_BOTH_SIDES unsigned encode_lane(__half x) {
  return Format::encode(__half2float(x));
}

#ifdef __HIP__
template <class Format>
HIPIFY_HALF_BOTH_SIDES unsigned encode_lane(__hip_bfloat16 x) {
  return Format::encode(fp::widen(x));
}
#endif

/// The first lane goes into the lowest bits.
template <class Format, class Lane, class... Rest>
HIPIFY_HALF_BOTH_SIDES unsigned encode_lanes(Lane first, Rest... rest) {
  unsigned codes = fp::encode_lane<Format>(first);
  if constexpr (sizeof...(Rest) != 0)
    codes |= fp::encode_lanes<Format>(rest...) << Format::lane_bits;
  return codes;
}

} // namespace fp

namespace types {

// Overloads rather than templates, so that arguments convert as they do in
// CUDA.
#define HIPIFY_HALF_FROM_NUMBER(Number)                                        \
  explicit HIPIFY_HALF_BOTH_SIDES fp8_scalar(Number x)                         \
      : __x(Format::encode(fp::to_odd_float(x))) {}
#define HIPIFY_HALF_TO_INTEGER(Int)                                            \
  explicit HIPIFY_HALF_BOTH_SIDES operator Int() const {                       \
    return fp::to_integer<Int>(Format::decode(__x));                           \
  }
#define HIPIFY_HALF_FOR_WIDE_INTEGERS(APPLY)                                   \
  APPLY(short)                                                                 \
  APPLY(unsigned short)                                                        \
  APPLY(int)                                                                   \
  APPLY(unsigned)                                                              \
  APPLY(long) APPLY(unsigned long) APPLY(long long) APPLY(unsigned long long)

template <class Format> struct fp8_scalar : hipify_half_global_type {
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
      : fp8_scalar(fp::widen(x)) {}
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
    return fp::upper_half(Format::decode(__x));
  }
#endif
#endif
#endif
};

#undef HIPIFY_HALF_FROM_NUMBER
#undef HIPIFY_HALF_TO_INTEGER
#undef HIPIFY_HALF_FOR_WIDE_INTEGERS

template <class Format, class Storage>
struct fp8_pair : hipify_half_global_type {
  Storage __x;

  fp8_pair() = default;

#ifndef __CUDA_NO_FP8_CONVERSIONS__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(float2 v)
      : __x(Storage(fp::encode_lanes<Format>(v.x, v.y))) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(double2 v)
      : __x(Storage(fp::encode_lanes<Format>(v.x, v.y))) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(__half2 v)
      : __x(Storage(fp::encode_lanes<Format>(v.x, v.y))) {}
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_pair(__hip_bfloat162 v)
      : __x(Storage(fp::encode_lanes<Format>(v.x, v.y))) {}
#endif

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  explicit HIPIFY_HALF_BOTH_SIDES operator float2() const {
    return make_float2(fp::decode_lane<Format>(__x, 0),
                       fp::decode_lane<Format>(__x, 1));
  }
  explicit HIPIFY_HALF_BOTH_SIDES operator __half2() const {
    return __floats2half2_rn(fp::decode_lane<Format>(__x, 0),
                             fp::decode_lane<Format>(__x, 1));
  }
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES operator __hip_bfloat162() const {
    return __hip_bfloat162(fp::upper_half(fp::decode_lane<Format>(__x, 0)),
                           fp::upper_half(fp::decode_lane<Format>(__x, 1)));
  }
#endif
#endif
#endif
};

template <class Format, class Storage>
struct fp8_quad : hipify_half_global_type {
  Storage __x;

  fp8_quad() = default;

#ifndef __CUDA_NO_FP8_CONVERSIONS__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(float4 v)
      : __x(Storage(fp::encode_lanes<Format>(v.x, v.y, v.z, v.w))) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(double4 v)
      : __x(Storage(fp::encode_lanes<Format>(v.x, v.y, v.z, v.w))) {}
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(__half2 low, __half2 high)
      : __x(Storage(fp::encode_lanes<Format>(low.x, low.y, high.x, high.y))) {}
#ifdef __HIP__
  explicit HIPIFY_HALF_BOTH_SIDES fp8_quad(__hip_bfloat162 low,
                                           __hip_bfloat162 high)
      : __x(Storage(fp::encode_lanes<Format>(low.x, low.y, high.x, high.y))) {}
#endif

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  explicit HIPIFY_HALF_BOTH_SIDES operator float4() const {
    return make_float4(
        fp::decode_lane<Format>(__x, 0), fp::decode_lane<Format>(__x, 1),
        fp::decode_lane<Format>(__x, 2), fp::decode_lane<Format>(__x, 3));
  }
#endif
#endif
};

#define HIPIFY_HALF_NARROW_TYPES(prefix, format, Pair, Quad)                   \
  struct prefix##_##format : fp8_scalar<fp::format> {                          \
    using fp8_scalar::fp8_scalar;                                              \
  };                                                                           \
  struct prefix##x2_##format : fp8_pair<fp::format, Pair> {                    \
    using fp8_pair::fp8_pair;                                                  \
  };                                                                           \
  struct prefix##x4_##format : fp8_quad<fp::format, Quad> {                    \
    using fp8_quad::fp8_quad;                                                  \
  };

HIPIFY_HALF_NARROW_TYPES(fp8, e4m3, unsigned short, unsigned)
HIPIFY_HALF_NARROW_TYPES(fp8, e5m2, unsigned short, unsigned)
HIPIFY_HALF_NARROW_TYPES(fp8, e8m0, unsigned short, unsigned)

} // namespace types
} // namespace hipify_half

#endif
