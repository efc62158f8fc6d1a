// PTX's comparisons and selections. A predicate is a register that is 0 or 1.

#ifndef HIPIFY_HALF_PTX_COMPARE_H
#define HIPIFY_HALF_PTX_COMPARE_H

#include "../detail/ptx/call.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// Compares one lane of type T.
template <class F, class T>
__device__ __forceinline__ bool compare(reg a, reg b) {
  constexpr bool if_less = F::has("lt") || F::has("ltu") || F::has("lo") ||
                           F::has("le") || F::has("leu") || F::has("ls") ||
                           F::has("ne") || F::has("neu") || F::has("num");
  constexpr bool if_equal = F::has("eq") || F::has("equ") || F::has("num") ||
                            F::has("le") || F::has("leu") || F::has("ls") ||
                            F::has("ge") || F::has("geu") || F::has("hs");
  constexpr bool if_greater = F::has("gt") || F::has("gtu") || F::has("hi") ||
                              F::has("ge") || F::has("geu") || F::has("hs") ||
                              F::has("ne") || F::has("neu") || F::has("num");
  constexpr bool if_unordered = F::has("ltu") || F::has("leu") ||
                                F::has("gtu") || F::has("geu") ||
                                F::has("equ") || F::has("neu") || F::has("nan");
  if constexpr (F::has("ftz")) {
    a = T::flush(a);
    b = T::flush(b);
  }
  const auto x = T::read(a), y = T::read(b);
  return (if_less & (x < y)) | (if_equal & (x == y)) | (if_greater & (x > y)) |
         (if_unordered & (x != x || y != y));
}

/// What `.and`, `.or` or `.xor` makes of a comparison and the predicate `c`.
template <class F>
__device__ __forceinline__ bool combine(bool outcome, reg c) {
  return F::has("and")   ? outcome && c != 0
         : F::has("or")  ? outcome || c != 0
         : F::has("xor") ? outcome != (c != 0)
                         : outcome;
}

/// A second destination gets the high lane of a pair, or else the opposite.
template <class F, unsigned N>
__device__ __forceinline__ void op_setp(reg *const (&to)[N], reg a, reg b,
                                        reg c = 0) {
  using T = type_of<F>;
  const bool outcome = compare<F, T>(a, b);
  *to[0] = combine<F>(outcome, c);
  if constexpr (T::lanes == 2)
    *to[1] = combine<F>(compare<F, T>(a >> T::bits, b >> T::bits), c);
  else if constexpr (N == 2)
    *to[1] = combine<F>(!outcome, c);
}

template <class F>
__device__ __forceinline__ reg op_set(reg a, reg b, reg c = 0) {
  using To = type_of<F, 0>;
  using From = type_of<F, 1>;
  return each_lane<From>(
      [c](reg x, reg y) {
        reg yes = ~reg{0};
        if constexpr (To::is_float)
          yes = To::one;
        return combine<F>(compare<F, From>(x, y), c) ? yes : 0;
      },
      a, b);
}

template <class F> __device__ __forceinline__ reg op_selp(reg a, reg b, reg c) {
  return c != 0 ? a : b;
}

template <class F> __device__ __forceinline__ reg op_slct(reg a, reg b, reg c) {
  if constexpr (F::has("ftz"))
    c = type_of<F, 1>::flush(c);
  return type_of<F, 1>::read(c) >= 0 ? a : b;
}

/// Zero counts as normal.
template <class F> __device__ __forceinline__ reg op_testp(reg a) {
  using T = type_of<F>;
  const reg size = a & T::nan;
  const bool subnormal = size != 0 && (size & T::infinity) == 0;
  return F::has("finite")       ? size < T::infinity
         : F::has("infinite")   ? size == T::infinity
         : F::has("number")     ? size <= T::infinity
         : F::has("notanumber") ? size > T::infinity
         : F::has("normal")     ? size < T::infinity && !subnormal
                                : subnormal;
}

HIPIFY_HALF_PTX_INSTRUCTION(setp, op_setp)
HIPIFY_HALF_PTX_INSTRUCTION(set, op_set)
HIPIFY_HALF_PTX_INSTRUCTION(selp, op_selp)
HIPIFY_HALF_PTX_INSTRUCTION(slct, op_slct)
HIPIFY_HALF_PTX_INSTRUCTION(testp, op_testp)

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_COMPARE_H
