// PTX's `cvt`, and the rounding that its float arithmetic shares.

#ifndef HIPIFY_HALF_DETAIL_PTX_CONVERT_H
#define HIPIFY_HALF_DETAIL_PTX_CONVERT_H

#include "types.h"

#ifdef __HIP__
namespace hipify_half::ptx {

template <class F> constexpr fp::rounding rounding_of() {
  return F::has("rz") || F::has("rzi")   ? fp::rz
         : F::has("rm") || F::has("rmi") ? fp::rd
         : F::has("rp") || F::has("rpi") ? fp::ru
                                         : fp::rn;
}

/// a + b, truncated, with the lowest bit set if anything was lost. Rounding
/// that to a narrower type gives what rounding the exact sum would.
__device__ __forceinline__ double odd_sum(double a, double b) {
#pragma clang fp contract(off) reassociate(off)
  const double sum = a + b, b_part = sum - a;
  const double lost = (a - (sum - b_part)) + (b - b_part);
  if (lost == 0 || __builtin_isnan(lost))
    return sum;
  return from_bits<double>((to_bits(sum) - ((lost < 0) != (sum < 0))) | 1);
}

/// A source of the float type T, after `.ftz`.
template <class F, class T = type_of<F>, bool MayFlush = true>
__device__ __forceinline__ typename T::value operand(reg source) {
  return T::read(MayFlush && F::has("ftz") ? T::flush(source) : source);
}

/// Rounds to the float type T, with the modifiers that concern a result.
template <class F, class T = type_of<F>, bool MayFlush = true, class Value>
__device__ __forceinline__ reg result(Value x) {
  if constexpr (F::has("sat"))
    x = x > 1 ? 1 : x > 0 ? x : 0;
  if constexpr (F::has("relu"))
    x = x <= 0 ? 0 : x;
  reg rounded = T::template write<rounding_of<F>()>(x) & low_ones(T::bits);
  if constexpr (F::has("satfinite") && T::bits > 8)
    rounded -= (rounded & ~T::sign) == T::infinity;
  return MayFlush && F::has("ftz") ? T::flush(rounded) : rounded;
}

template <class F, class Value>
__device__ __forceinline__ Value to_whole(Value x) {
  return F::has("rni")   ? __builtin_elementwise_roundeven(x)
         : F::has("rzi") ? __builtin_elementwise_trunc(x)
         : F::has("rmi") ? __builtin_elementwise_floor(x)
         : F::has("rpi") ? __builtin_elementwise_ceil(x)
                         : x;
}

template <class To, class Value>
__device__ __forceinline__ reg whole_to_integer(Value whole) {
  if (whole != whole)
    return To::bits == 64 || sizeof whole == 8
               ? To::write(reg{1} << (To::bits - 1))
               : 0;
  if (whole >= static_cast<Value>(To::highest))
    return static_cast<reg>(To::highest);
  return static_cast<reg>(whole <= static_cast<Value>(To::lowest)
                              ? To::lowest
                              : static_cast<typename To::value>(whole));
}

/// A number that rounds to To as the integer in `source` does.
template <class F, class To, class From>
__device__ __forceinline__ auto integer_to_real(reg source) {
  using Value = typename From::value;
  const Value whole = From::read(source);
  if constexpr (From::bits <= 16 ||
                (To::bits >= 32 && rounding_of<F>() == fp::rn))
    return static_cast<typename To::value>(whole);
  else if constexpr (From::bits == 32)
    return static_cast<double>(whole);
  else
    return odd_sum(static_cast<double>(Value(source & ~low_ones(32))),
                   static_cast<double>(source & low_ones(32)));
}

/// Converts one element. In `cvt`, `.ftz` concerns f32 alone.
template <class F> __device__ __forceinline__ reg convert(reg source) {
  using To = type_of<F, 0>;
  using From = type_of<F, 1>;
  if constexpr (From::is_float) {
    // The hardware does not flush on the way to f16, whatever the manual says.
    constexpr bool may_flush = From::bits == 32 && !F::has("f16");
    const auto x = to_whole<F>(operand<F, From, may_flush>(source));
    if constexpr (To::is_float)
      return result<F, To, To::bits == 32>(x);
    else
      return whole_to_integer<To>(x);
  } else if constexpr (To::is_float) {
    return result<F, To, false>(integer_to_real<F, To, From>(source));
  } else if constexpr (F::has("sat")) {
    return To::saturate(From::read(source));
  } else {
    return To::write(From::write(source));
  }
}

template <class F> __device__ __forceinline__ reg op_cvt(reg high, reg low) {
  return convert<F>(high) << type_of<F>::bits | convert<F>(low);
}

template <class F> __device__ __forceinline__ reg op_cvt(reg a) {
  if constexpr (type_of<F>::lanes == 2)
    return op_cvt<F>(a >> type_of<F, 1>::bits, a);
  else
    return convert<F>(a);
}

/// The converted pair goes into the low bits, and `rest` above it.
template <class F>
__device__ __forceinline__ reg op_cvt_pack(reg high, reg low, reg rest = 0) {
  constexpr unsigned bits = type_of<F>::bits;
  return (rest << bits | (convert<F>(high) & low_ones(bits))) << bits |
         (convert<F>(low) & low_ones(bits));
}

template <class F> __device__ __forceinline__ reg op_cvt_tf32(reg a) {
  using T = type_of<F>;
  const float x = from_bits<float>(a);
  if (x != x)
    return T::nan & ~T::unused;
  if (F::has("relu") && x <= 0)
    return 0;
  const reg half = T::unused / 2 + 1;
  const reg carry = F::has("rna")  ? half
                    : F::has("rn") ? half - ((a & 2 * half) == 0)
                                   : 0;
  const reg rounded = (to_bits(x) + carry) & ~T::unused;
  const bool overflows = (rounded & ~T::sign) == T::infinity;
  return F::has("satfinite") && overflows ? rounded - 2 * half : rounded;
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_PTX_CONVERT_H
