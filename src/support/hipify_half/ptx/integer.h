// PTX's integer arithmetic. The opcodes that floats share are in arithmetic.h.

#ifndef HIPIFY_HALF_PTX_INTEGER_H
#define HIPIFY_HALF_PTX_INTEGER_H

#include "../detail/ptx/call.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// Wraps an exact result into the instruction's type, or clamps it for `.sat`.
template <class F, class Value>
__device__ __forceinline__ reg fit(Value exact) {
  if constexpr (F::has("sat"))
    return type_of<F>::saturate(exact);
  else
    return type_of<F>::write(static_cast<reg>(exact));
}

template <class F> __device__ __forceinline__ reg op_iadd(reg a, reg b) {
  using T = type_of<F>;
  return each_lane<T>(
      [](reg x, reg y) {
        return fit<F>(typename T::value(T::write(x) + T::write(y)));
      },
      a, b);
}

template <class F> __device__ __forceinline__ reg op_isub(reg a, reg b) {
  using T = type_of<F>;
  return fit<F>(typename T::value(T::write(a) - T::write(b)));
}

// With carry. Of the forms that read the flag, only `.cc` ones write it.

template <class F>
__device__ __forceinline__ reg op_addc(reg a, reg b, reg carry_in, reg &carry) {
  using T = unsigned_integer<type_of<F>::bits>;
  const reg partial = T::write(a + b), sum = T::write(partial + carry_in);
  if constexpr (F::has("cc"))
    carry = partial < T::read(a) || sum < partial;
  return sum;
}

template <class F>
__device__ __forceinline__ reg op_subc(reg a, reg b, reg borrow_in,
                                       reg &borrow) {
  using T = unsigned_integer<type_of<F>::bits>;
  if constexpr (F::has("cc"))
    borrow = T::read(a) < T::read(b) || T::write(a - b) < borrow_in;
  return T::write(a - b - borrow_in);
}

template <class F>
__device__ __forceinline__ reg op_add_cc(reg a, reg b, reg &carry) {
  return op_addc<F>(a, b, 0, carry);
}

template <class F>
__device__ __forceinline__ reg op_sub_cc(reg a, reg b, reg &borrow) {
  return op_subc<F>(a, b, 0, borrow);
}

template <class F> __device__ __forceinline__ reg op_imul(reg a, reg b) {
  using T = type_of<F>;
  if constexpr (!F::has("hi"))
    return T::write(a) * T::write(b);
  else if constexpr (T::bits < 64)
    return T::write(T::write(a) * T::write(b) >> T::bits);
  else
    return static_cast<reg>(static_cast<__uint128_t>(T::read(a)) *
                                static_cast<__uint128_t>(T::read(b)) >>
                            64);
}

template <class F> __device__ __forceinline__ reg op_imad(reg a, reg b, reg c) {
  if constexpr (F::has("wide"))
    return op_imul<F>(a, b) + c;
  else
    return op_iadd<F>(op_imul<F>(a, b), c);
}

template <class F>
__device__ __forceinline__ reg op_madc(reg a, reg b, reg c, reg carry_in,
                                       reg &carry) {
  return op_addc<F>(op_imul<F>(a, b), c, carry_in, carry);
}

template <class F>
__device__ __forceinline__ reg op_mad_cc(reg a, reg b, reg c, reg &carry) {
  return op_madc<F>(a, b, c, 0, carry);
}

template <class F> __device__ __forceinline__ reg op_mul24(reg a, reg b) {
  using T = integer<typename type_of<F>::value, 24>;
  return T::write(a) * T::write(b) >> (F::has("hi") ? 16 : 0);
}

template <class F>
__device__ __forceinline__ reg op_mad24(reg a, reg b, reg c) {
  return op_mul24<F>(a, b) + c;
}

// PTX leaves the result of a division by zero open, but lets the thread go on.

template <class F> __device__ __forceinline__ reg op_idiv(reg a, reg b) {
  using T = type_of<F>;
  if (T::is_signed && T::write(b) == ~reg{0})
    return -a;
  return T::read(b) == 0 ? ~reg{0} : static_cast<reg>(T::read(a) / T::read(b));
}

template <class F> __device__ __forceinline__ reg op_rem(reg a, reg b) {
  return type_of<F>::read(b) == 0 ? ~reg{0} : a - op_idiv<F>(a, b) * b;
}

template <class F> __device__ __forceinline__ reg op_ineg(reg a) { return -a; }

template <class F> __device__ __forceinline__ reg op_iabs(reg a) {
  return type_of<F>::read(a) < 0 ? -a : a;
}

template <class F, bool Greater>
__device__ __forceinline__ reg integer_extreme(reg a, reg b) {
  using T = type_of<F>;
  return each_lane<T>(
      [](reg x, reg y) {
        const reg chosen = (T::read(x) > T::read(y)) == Greater ? x : y;
        if constexpr (F::has("relu"))
          return T::read(chosen) < 0 ? 0 : chosen;
        return chosen;
      },
      a, b);
}

template <class F> __device__ __forceinline__ reg op_imin(reg a, reg b) {
  return integer_extreme<F, false>(a, b);
}

template <class F> __device__ __forceinline__ reg op_imax(reg a, reg b) {
  return integer_extreme<F, true>(a, b);
}

template <class F> __device__ __forceinline__ reg op_sad(reg a, reg b, reg c) {
  return op_imax<F>(a, b) - op_imin<F>(a, b) + c;
}

/// The `Bits` bits of `source` that start at `at`, as a number with T's sign.
template <class T, unsigned Bits>
__device__ __forceinline__ long long field(reg source, unsigned at) {
  return static_cast<long long>(
      integer<typename T::value, Bits>::read(source >> at));
}

template <class F> __device__ __forceinline__ reg op_dp4a(reg a, reg b, reg c) {
#pragma unroll
  for (unsigned at = 0; at < 32; at += 8)
    c += static_cast<reg>(field<type_of<F, 0>, 8>(a, at) *
                          field<type_of<F, 1>, 8>(b, at));
  return c;
}

template <class F> __device__ __forceinline__ reg op_dp2a(reg a, reg b, reg c) {
  constexpr unsigned first = F::has("hi") ? 16 : 0;
#pragma unroll
  for (unsigned i = 0; i < 2; ++i)
    c += static_cast<reg>(field<type_of<F, 0>, 16>(a, 16 * i) *
                          field<type_of<F, 1>, 8>(b, first + 8 * i));
  return c;
}

/// A video instruction on fields of `Bits` bits. Their results are packed, or
/// with `.add` summed onto `c`.
template <class F, unsigned Bits, class Operation>
__device__ __forceinline__ reg video(reg a, reg b, reg c, Operation operation) {
  using Result = integer<typename type_of<F, 0>::value, Bits>;
  reg total = F::has("add") ? c : 0;
#pragma unroll
  for (unsigned at = 0; at < 32; at += Bits) {
    const long long exact = operation(field<type_of<F, 1>, Bits>(a, at),
                                      field<type_of<F, 2>, Bits>(b, at));
    const reg result =
        F::has("sat") ? Result::saturate(exact) : static_cast<reg>(exact);
    total += F::has("add") ? result : (result & low_ones(Bits)) << at;
  }
  return total;
}

#define HIPIFY_HALF_PTX_VIDEO(function, bits, expression)                      \
  template <class F>                                                           \
  __device__ __forceinline__ reg function(reg a, reg b, reg c = 0) {           \
    return video<F, bits>(                                                     \
        a, b, c, [](long long x, long long y) { return expression; });         \
  }
#define HIPIFY_HALF_PTX_VIDEO_WIDTHS(function, expression)                     \
  HIPIFY_HALF_PTX_VIDEO(function, 32, expression)                              \
  HIPIFY_HALF_PTX_VIDEO(function##2, 16, expression)                           \
  HIPIFY_HALF_PTX_VIDEO(function##4, 8, expression)
HIPIFY_HALF_PTX_VIDEO_WIDTHS(op_vadd, x + y)
HIPIFY_HALF_PTX_VIDEO_WIDTHS(op_vsub, x - y)
HIPIFY_HALF_PTX_VIDEO_WIDTHS(op_vabsdiff, x < y ? y - x : x - y)
HIPIFY_HALF_PTX_VIDEO_WIDTHS(op_vmin, x < y ? x : y)
HIPIFY_HALF_PTX_VIDEO_WIDTHS(op_vmax, x < y ? y : x)
HIPIFY_HALF_PTX_VIDEO(op_vshl, 32, y < 32 ? x << y : 0)
HIPIFY_HALF_PTX_VIDEO(op_vshr, 32, y < 32 ? x >> y : 0)
#undef HIPIFY_HALF_PTX_VIDEO_WIDTHS
#undef HIPIFY_HALF_PTX_VIDEO

HIPIFY_HALF_PTX_INSTRUCTION(add_cc, op_add_cc)
HIPIFY_HALF_PTX_INSTRUCTION(sub_cc, op_sub_cc)
HIPIFY_HALF_PTX_INSTRUCTION(addc, op_addc)
HIPIFY_HALF_PTX_INSTRUCTION(subc, op_subc)
HIPIFY_HALF_PTX_INSTRUCTION(mad_cc, op_mad_cc)
HIPIFY_HALF_PTX_INSTRUCTION(madc, op_madc)
HIPIFY_HALF_PTX_INSTRUCTION(mul24, op_mul24)
HIPIFY_HALF_PTX_INSTRUCTION(mad24, op_mad24)
HIPIFY_HALF_PTX_INSTRUCTION(rem, op_rem)
HIPIFY_HALF_PTX_INSTRUCTION(sad, op_sad)
HIPIFY_HALF_PTX_INSTRUCTION(dp4a, op_dp4a)
HIPIFY_HALF_PTX_INSTRUCTION(dp2a, op_dp2a)
HIPIFY_HALF_PTX_INSTRUCTION(vadd, op_vadd)
HIPIFY_HALF_PTX_INSTRUCTION(vadd2, op_vadd2)
HIPIFY_HALF_PTX_INSTRUCTION(vadd4, op_vadd4)
HIPIFY_HALF_PTX_INSTRUCTION(vsub, op_vsub)
HIPIFY_HALF_PTX_INSTRUCTION(vsub2, op_vsub2)
HIPIFY_HALF_PTX_INSTRUCTION(vsub4, op_vsub4)
HIPIFY_HALF_PTX_INSTRUCTION(vabsdiff, op_vabsdiff)
HIPIFY_HALF_PTX_INSTRUCTION(vabsdiff2, op_vabsdiff2)
HIPIFY_HALF_PTX_INSTRUCTION(vabsdiff4, op_vabsdiff4)
HIPIFY_HALF_PTX_INSTRUCTION(vmin, op_vmin)
HIPIFY_HALF_PTX_INSTRUCTION(vmin2, op_vmin2)
HIPIFY_HALF_PTX_INSTRUCTION(vmin4, op_vmin4)
HIPIFY_HALF_PTX_INSTRUCTION(vmax, op_vmax)
HIPIFY_HALF_PTX_INSTRUCTION(vmax2, op_vmax2)
HIPIFY_HALF_PTX_INSTRUCTION(vmax4, op_vmax4)
HIPIFY_HALF_PTX_INSTRUCTION(vshl, op_vshl)
HIPIFY_HALF_PTX_INSTRUCTION(vshr, op_vshr)

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_INTEGER_H
