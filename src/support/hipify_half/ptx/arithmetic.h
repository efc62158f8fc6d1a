// PTX's float arithmetic, and the opcodes that integers share with it. Where a
// result is NaN, its payload may differ.

#ifndef HIPIFY_HALF_PTX_ARITHMETIC_H
#define HIPIFY_HALF_PTX_ARITHMETIC_H

#include "../detail/ptx/convert.h"
#include "integer.h"

#ifdef __HIP__
namespace hipify_half::ptx {

using half_pair = _Float16 __attribute__((ext_vector_type(2)));

/// Whether one of AMD's packed instructions does all that is asked.
template <class F>
inline constexpr bool is_native_pair =
    F::has("f16x2") && !F::has("approx") && !F::has("ftz") && !F::has("sat") &&
    !F::has("relu");

/// Applies `operation` to the numbers in each lane, and rounds what it gives.
/// Rounding first to float is harmless for sums, products, quotients and roots
/// of 16-bit numbers; so is rounding a float's first to double, sums excepted.
template <class F, class Operation, class... Regs>
__device__ __forceinline__ reg compute(Operation operation, Regs... sources) {
  if constexpr (is_native_pair<F>)
    return __builtin_bit_cast(unsigned,
                              operation(from_bits<half_pair>(sources)...));
  else
    return each_lane<type_of<F>>(
        [operation](auto... lane) {
          if constexpr (rounding_of<F>() == fp::rn)
            return result<F>(operation(operand<F>(lane)...));
          else
            return result<F>(operation(double{operand<F>(lane)}...));
        },
        sources...);
}

/// An exact zero is negative when rounding down.
template <class F>
__device__ __forceinline__ double wide_sum(double a, double b) {
  return rounding_of<F>() == fp::rd ? -odd_sum(-a, -b) : odd_sum(a, b);
}

template <class F, class Value>
__device__ __forceinline__ Value sum(Value a, Value b) {
#pragma clang fp contract(off)
  if constexpr (rounding_of<F>() == fp::rn)
    return a + b;
  else
    return wide_sum<F>(a, b);
}

template <class Value>
__device__ __forceinline__ Value product(Value a, Value b) {
#pragma clang fp contract(off)
  return a * b;
}

template <class F> __device__ __forceinline__ reg op_add(reg a, reg b) {
  return compute<F>([](auto x, auto y) { return sum<F>(x, y); }, a, b);
}

template <class F> __device__ __forceinline__ reg op_sub(reg a, reg b) {
  return compute<F>([](auto x, auto y) { return sum<F>(x, -y); }, a, b);
}

template <class F> __device__ __forceinline__ reg op_mul(reg a, reg b) {
  return compute<F>([](auto x, auto y) { return product(x, y); }, a, b);
}

template <class F> __device__ __forceinline__ reg op_fma(reg a, reg b, reg c) {
  return compute<F>(
      [](auto x, auto y, auto z) {
        if constexpr (is_native_pair<F> ||
                      (type_of<F>::bits > 16 && rounding_of<F>() == fp::rn))
          return __builtin_elementwise_fma(x, y, z);
        else if constexpr (F::has("f16") || F::has("f16x2"))
          return static_cast<float>(__builtin_fmaf16(static_cast<_Float16>(x),
                                                     static_cast<_Float16>(y),
                                                     static_cast<_Float16>(z)));
        else if constexpr (type_of<F>::bits == 16)
          return fp::fma_for_bfloat16(x, y, z);
        else
          return wide_sum<F>(product<double>(x, y), z);
      },
      a, b, c);
}

template <class F> __device__ __forceinline__ reg op_div(reg a, reg b) {
  return compute<F>(
      [](auto x, auto y) {
        // `.approx` multiplies by a reciprocal, which it flushes.
        if constexpr (F::has("approx"))
          if (__builtin_fabsf(y) > 0x1p126F)
            return x * __builtin_copysignf(0, y);
        return x / y;
      },
      a, b);
}

#define HIPIFY_HALF_PTX_UNARY(function, expression)                            \
  template <class F> __device__ __forceinline__ reg function(reg a) {          \
    return compute<F>([](auto x) { return expression; }, a);                   \
  }
HIPIFY_HALF_PTX_UNARY(op_neg, -x)
HIPIFY_HALF_PTX_UNARY(op_abs, __builtin_elementwise_abs(x))
HIPIFY_HALF_PTX_UNARY(op_rcp, 1 / x)
HIPIFY_HALF_PTX_UNARY(op_sqrt, __builtin_elementwise_sqrt(x))
HIPIFY_HALF_PTX_UNARY(op_rsqrt,
                      sizeof x == 4 ? ::rsqrtf(float(x)) : ::rsqrt(double(x)))
HIPIFY_HALF_PTX_UNARY(op_ex2, __builtin_exp2f(x))
HIPIFY_HALF_PTX_UNARY(op_lg2, __builtin_log2f(x))
HIPIFY_HALF_PTX_UNARY(op_sin, __builtin_sinf(x))
HIPIFY_HALF_PTX_UNARY(op_cos, __builtin_cosf(x))
HIPIFY_HALF_PTX_UNARY(op_tanh, ::tanhf(x))
#undef HIPIFY_HALF_PTX_UNARY

template <class F> __device__ __forceinline__ reg op_copysign(reg a, reg b) {
  return (a & type_of<F>::sign) | (b & ~type_of<F>::sign);
}

/// A number wins over a NaN unless `.NaN` says otherwise, and -0 is below +0.
template <class F, bool Greater>
__device__ __forceinline__ reg extreme(reg a, reg b) {
  using T = type_of<F>;
  const reg sign = F::has("xorsign") ? (a ^ b) & T::sign : 0;
  if constexpr (F::has("abs")) {
    a &= ~T::sign;
    b &= ~T::sign;
  }
  if constexpr (F::has("ftz")) {
    a = T::flush(a);
    b = T::flush(b);
  }
  const auto x = T::read(a), y = T::read(b);
  if (F::has("NaN") ? x != x || y != y : x != x && y != y)
    return T::nan;
  if (x == y)
    return (Greater ? a & b : a | b) | sign;
  return (y != y || (Greater ? x > y : x < y) ? a : b) | sign;
}

template <class F> __device__ __forceinline__ reg op_min(reg a, reg b) {
  return each_lane<type_of<F>>(
      [](reg x, reg y) { return extreme<F, false>(x, y); }, a, b);
}

template <class F> __device__ __forceinline__ reg op_max(reg a, reg b) {
  return each_lane<type_of<F>>(
      [](reg x, reg y) { return extreme<F, true>(x, y); }, a, b);
}

#define HIPIFY_HALF_PTX_NUMERIC(name, for_integers, for_floats)                \
  template <class F, class... Regs>                                            \
  __device__ __forceinline__ reg any_##name(Regs... sources) {                 \
    if constexpr (type_of<F>::is_float)                                        \
      return for_floats<F>(sources...);                                        \
    else                                                                       \
      return for_integers<F>(sources...);                                      \
  }                                                                            \
  HIPIFY_HALF_PTX_INSTRUCTION(name, any_##name)
HIPIFY_HALF_PTX_NUMERIC(add, op_iadd, op_add)
HIPIFY_HALF_PTX_NUMERIC(sub, op_isub, op_sub)
HIPIFY_HALF_PTX_NUMERIC(mul, op_imul, op_mul)
HIPIFY_HALF_PTX_NUMERIC(mad, op_imad, op_fma)
HIPIFY_HALF_PTX_NUMERIC(div, op_idiv, op_div)
HIPIFY_HALF_PTX_NUMERIC(neg, op_ineg, op_neg)
HIPIFY_HALF_PTX_NUMERIC(abs, op_iabs, op_abs)
HIPIFY_HALF_PTX_NUMERIC(min, op_imin, op_min)
HIPIFY_HALF_PTX_NUMERIC(max, op_imax, op_max)
#undef HIPIFY_HALF_PTX_NUMERIC
HIPIFY_HALF_PTX_INSTRUCTION(fma, op_fma)
HIPIFY_HALF_PTX_INSTRUCTION(copysign, op_copysign)
HIPIFY_HALF_PTX_INSTRUCTION(rcp, op_rcp)
HIPIFY_HALF_PTX_INSTRUCTION(sqrt, op_sqrt)
HIPIFY_HALF_PTX_INSTRUCTION(rsqrt, op_rsqrt)
HIPIFY_HALF_PTX_INSTRUCTION(ex2, op_ex2)
HIPIFY_HALF_PTX_INSTRUCTION(lg2, op_lg2)
HIPIFY_HALF_PTX_INSTRUCTION(sin, op_sin)
HIPIFY_HALF_PTX_INSTRUCTION(cos, op_cos)
HIPIFY_HALF_PTX_INSTRUCTION(tanh, op_tanh)

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_ARITHMETIC_H
