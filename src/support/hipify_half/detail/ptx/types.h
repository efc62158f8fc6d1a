// PTX's types: how a register's bits are read as a number, and written.

#ifndef HIPIFY_HALF_DETAIL_PTX_TYPES_H
#define HIPIFY_HALF_DETAIL_PTX_TYPES_H

#include "../floats/formats16.h"
#include "../floats/formats8.h"
#include "form.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// `Value` is a 64-bit type that has the signedness.
template <class Value, unsigned Bits, unsigned Lanes = 1> struct integer {
  using value = Value;
  static constexpr unsigned bits = Bits, lanes = Lanes;
  static constexpr bool is_float = false, is_signed = Value(-1) < 0;
  static constexpr Value highest = low_ones(Bits - is_signed);
  static constexpr Value lowest = is_signed ? ~highest : 0;

  static __device__ __forceinline__ Value read(reg source) {
    return static_cast<Value>(source << (64 - Bits)) >> (64 - Bits);
  }

  /// Wraps, and extends by the sign, as for a register wider than the type.
  static __device__ __forceinline__ reg write(reg result) {
    return static_cast<reg>(read(result));
  }

  template <class From>
  static __device__ __forceinline__ reg saturate(From result) {
    if constexpr (From(-1) < 0)
      if (result < 0)
        return static_cast<reg>(
            is_signed && result > From(lowest) ? result : From(lowest));
    return reg(result) < reg(highest) ? reg(result) : reg(highest);
  }
};

template <unsigned Bits, unsigned Lanes = 1>
using signed_integer = integer<long long, Bits, Lanes>;
template <unsigned Bits, unsigned Lanes = 1>
using unsigned_integer = integer<unsigned long long, Bits, Lanes>;

/// A binary float. `Codec` has `read(bits)`, which is exact, and
/// `write<Mode>(x)`, which rounds a float or a double.
template <class Codec, unsigned Exponent, unsigned Fraction, unsigned Lanes = 1>
struct floating : Codec {
  using value = decltype(Codec::read(0));
  static constexpr unsigned bits = 1 + Exponent + Fraction, lanes = Lanes;
  static constexpr bool is_float = true;
  static constexpr reg sign = reg{1} << (bits - 1), nan = sign - 1;
  static constexpr reg infinity = low_ones(Exponent) << Fraction;
  static constexpr reg one = low_ones(Exponent - 1) << Fraction;

  /// What `.ftz` does.
  static __device__ __forceinline__ reg flush(reg source) {
    return (source & infinity) == 0 ? source & sign : source;
  }
};

template <class Format> struct fp8_codec {
  static __device__ __forceinline__ float read(reg source) {
    return Format::decode(static_cast<unsigned char>(source));
  }
  template <fp::rounding> static __device__ __forceinline__ reg write(float x) {
    return Format::encode(x);
  }
};

struct f16_codec {
  static __device__ __forceinline__ float read(reg source) {
    return from_bits<_Float16>(source);
  }
  template <fp::rounding Mode, class Value>
  static __device__ __forceinline__ reg write(Value x) {
    return fp::half_bits<Mode>(fp::to_odd_float(x));
  }
};

struct bf16_codec {
  static __device__ __forceinline__ float read(reg source) {
    return from_bits<float>(source << 16);
  }
  template <fp::rounding Mode, class Value>
  static __device__ __forceinline__ reg write(Value x) {
    return fp::bfloat16_bits<Mode>(fp::to_odd_float(x));
  }
};

struct f32_codec {
  static __device__ __forceinline__ float read(reg source) {
    return from_bits<float>(source);
  }
  template <fp::rounding Mode, class Value>
  static __device__ __forceinline__ reg write(Value x) {
    const auto nearest = static_cast<float>(x);
    if constexpr (Mode == fp::rn)
      return to_bits(nearest);
    const double size = __builtin_fabs(x),
                 nearest_size = __builtin_fabs(nearest);
    return Mode == (x < 0 ? fp::rd : fp::ru)
               ? to_bits(nearest) + (nearest_size < size)
               : to_bits(nearest) - (nearest_size > size);
  }
};

/// A float whose low 13 bits do not count.
struct tf32_codec {
  static constexpr reg unused = low_ones(13);
  static __device__ __forceinline__ float read(reg source) {
    return from_bits<float>(source & ~unused);
  }
};

struct f64_codec {
  static __device__ __forceinline__ double read(reg source) {
    return from_bits<double>(source);
  }
  template <fp::rounding>
  static __device__ __forceinline__ reg write(double x) {
    return to_bits(x);
  }
};

#define HIPIFY_HALF_PTX_TYPE(name, ...)                                        \
  template <> struct named_type<word_at(name)> : __VA_ARGS__ {}
HIPIFY_HALF_PTX_TYPE("pred", unsigned_integer<1>);
HIPIFY_HALF_PTX_TYPE("b1", unsigned_integer<1>);
HIPIFY_HALF_PTX_TYPE("b8", unsigned_integer<8>);
HIPIFY_HALF_PTX_TYPE("b16", unsigned_integer<16>);
HIPIFY_HALF_PTX_TYPE("b32", unsigned_integer<32>);
HIPIFY_HALF_PTX_TYPE("b64", unsigned_integer<64>);
HIPIFY_HALF_PTX_TYPE("u2", unsigned_integer<2>);
HIPIFY_HALF_PTX_TYPE("u4", unsigned_integer<4>);
HIPIFY_HALF_PTX_TYPE("u8", unsigned_integer<8>);
HIPIFY_HALF_PTX_TYPE("u16", unsigned_integer<16>);
HIPIFY_HALF_PTX_TYPE("u32", unsigned_integer<32>);
HIPIFY_HALF_PTX_TYPE("u64", unsigned_integer<64>);
HIPIFY_HALF_PTX_TYPE("u16x2", unsigned_integer<16, 2>);
HIPIFY_HALF_PTX_TYPE("s2", signed_integer<2>);
HIPIFY_HALF_PTX_TYPE("s4", signed_integer<4>);
HIPIFY_HALF_PTX_TYPE("s8", signed_integer<8>);
HIPIFY_HALF_PTX_TYPE("s16", signed_integer<16>);
HIPIFY_HALF_PTX_TYPE("s32", signed_integer<32>);
HIPIFY_HALF_PTX_TYPE("s64", signed_integer<64>);
HIPIFY_HALF_PTX_TYPE("s16x2", signed_integer<16, 2>);
HIPIFY_HALF_PTX_TYPE("e4m3", floating<fp8_codec<fp::e4m3>, 4, 3>);
HIPIFY_HALF_PTX_TYPE("e4m3x2", floating<fp8_codec<fp::e4m3>, 4, 3, 2>);
HIPIFY_HALF_PTX_TYPE("e5m2", floating<fp8_codec<fp::e5m2>, 5, 2>);
HIPIFY_HALF_PTX_TYPE("e5m2x2", floating<fp8_codec<fp::e5m2>, 5, 2, 2>);
HIPIFY_HALF_PTX_TYPE("f16", floating<f16_codec, 5, 10>);
HIPIFY_HALF_PTX_TYPE("f16x2", floating<f16_codec, 5, 10, 2>);
HIPIFY_HALF_PTX_TYPE("bf16", floating<bf16_codec, 8, 7>);
HIPIFY_HALF_PTX_TYPE("bf16x2", floating<bf16_codec, 8, 7, 2>);
HIPIFY_HALF_PTX_TYPE("tf32", floating<tf32_codec, 8, 23>);
HIPIFY_HALF_PTX_TYPE("f32", floating<f32_codec, 8, 23>);
HIPIFY_HALF_PTX_TYPE("f64", floating<f64_codec, 11, 52>);
#undef HIPIFY_HALF_PTX_TYPE

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_PTX_TYPES_H
