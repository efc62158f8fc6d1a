// PTX's moves, logic, shifts and bit fields.

#ifndef HIPIFY_HALF_PTX_BITS_H
#define HIPIFY_HALF_PTX_BITS_H

#include "../detail/ptx/call.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// `mov` from one register, or from several that fill it from the low end.
template <class F, unsigned N>
__device__ __forceinline__ reg op_pack(const reg (&parts)[N]) {
  constexpr unsigned width = type_of<F>::bits / N;
  reg packed = 0;
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    packed |= (parts[i] & low_ones(width)) << i * width;
  return packed;
}

template <class F, unsigned N>
__device__ __forceinline__ void op_unpack(reg *const (&parts)[N], reg packed) {
  constexpr unsigned width = type_of<F>::bits / N;
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    *parts[i] = packed >> i * width & low_ones(width);
}

template <class F> __device__ __forceinline__ reg op_mov(reg a) {
  return type_of<F>::bits == 1 ? a != 0 : a;
}

template <class F> __device__ __forceinline__ reg op_and(reg a, reg b) {
  return type_of<F>::write(a & b);
}

template <class F> __device__ __forceinline__ reg op_or(reg a, reg b) {
  return type_of<F>::write(a | b);
}

template <class F> __device__ __forceinline__ reg op_xor(reg a, reg b) {
  return type_of<F>::write(a ^ b);
}

template <class F> __device__ __forceinline__ reg op_not(reg a) {
  return type_of<F>::write(~a);
}

template <class F> __device__ __forceinline__ reg op_cnot(reg a) {
  return type_of<F>::read(a) == 0;
}

/// Bit `4a + 2b + c` of `table` is the result for the bits a, b and c.
template <class F>
__device__ __forceinline__ reg op_lop3(reg a, reg b, reg c, reg table) {
  // A tree of selections, which a constant table folds to few operations.
  const auto select = [](reg where, reg ones, reg zeros) {
    return (where & ones) | (~where & zeros);
  };
  const auto by_a = [=](unsigned entry) {
    return select(a, -(table >> (entry + 4) & 1), -(table >> entry & 1));
  };
  return select(c, select(b, by_a(3), by_a(1)), select(b, by_a(2), by_a(0)));
}

template <class F> __device__ __forceinline__ reg op_shl(reg a, reg amount) {
  const auto distance = static_cast<unsigned>(amount);
  return distance < type_of<F>::bits ? a << distance : 0;
}

template <class F> __device__ __forceinline__ reg op_shr(reg a, reg amount) {
  using T = type_of<F>;
  const auto distance = static_cast<unsigned>(amount);
  return static_cast<reg>(distance < T::bits
                              ? T::read(a) >> distance
                              : T::read(a) >> (T::bits - 1) >> 1);
}

/// A distance or width of 0 to 32, by `.clamp` or `.wrap`.
template <class F> __device__ __forceinline__ unsigned limited(reg amount) {
  const auto distance = static_cast<unsigned>(amount);
  if constexpr (F::has("wrap"))
    return distance & 31;
  return distance < 32 ? distance : 32;
}

template <class F>
__device__ __forceinline__ reg op_shf(reg low, reg high, reg amount) {
  const reg both = op_pack<form<word_at("b64")>>({low, high});
  return F::has("l") ? both << limited<F>(amount) >> 32
                     : both >> limited<F>(amount);
}

template <class F>
__device__ __forceinline__ reg op_bmsk(reg start, reg width) {
  return low_ones(limited<F>(width)) << limited<F>(start);
}

template <class F> __device__ __forceinline__ reg op_popc(reg a) {
  return static_cast<reg>(__builtin_popcountll(type_of<F>::read(a)));
}

/// The place of the highest one, counted from 1; 0 for none.
__device__ __forceinline__ unsigned bit_length(reg a) {
  return a == 0 ? 0 : 64 - static_cast<unsigned>(__builtin_clzll(a));
}

template <class F> __device__ __forceinline__ reg op_clz(reg a) {
  return type_of<F>::bits - bit_length(type_of<F>::read(a));
}

template <class F> __device__ __forceinline__ reg op_bfind(reg a) {
  using T = type_of<F>;
  a = T::write(a);
  const reg length = bit_length(T::is_signed && a >> 63 ? ~a : a);
  return F::has("shiftamt") && length != 0 ? T::bits - length : length - 1;
}

template <class F> __device__ __forceinline__ reg op_brev(reg a) {
  return __builtin_bitreverse64(a) >> (64 - type_of<F>::bits);
}

/// The operand of `bfe` and `bfi` that gives a start or a length.
template <class T>
__device__ __forceinline__ unsigned field_extent(reg amount) {
  const auto extent =
      static_cast<unsigned>(T::bits == 32 ? amount & 0xff : amount);
  return extent < 64 ? extent : 64;
}

template <class F>
__device__ __forceinline__ reg op_bfe(reg a, reg start, reg length) {
  using T = type_of<F>;
  const unsigned width = field_extent<T>(length);
  const reg mask = low_ones(width);
  const reg bits = op_shr<F>(a, field_extent<T>(start)) & mask;
  return T::is_signed && bits > mask >> 1 ? bits | ~mask : bits;
}

template <class F>
__device__ __forceinline__ reg op_bfi(reg a, reg b, reg start, reg length) {
  using T = type_of<F>;
  const unsigned at = field_extent<T>(start);
  const reg mask = op_shl<F>(low_ones(field_extent<T>(length)), at);
  return (op_shl<F>(a, at) & mask) | (b & ~mask);
}

/// The four selectors that a mode of `prmt` has for `c`.
template <class F> __device__ __forceinline__ reg prmt_selectors(reg c) {
  constexpr reg choices = F::has("f4e")    ? 0x6543'5432'4321'3210
                          : F::has("b4e")  ? 0x0123'7012'6701'5670
                          : F::has("rc8")  ? 0x3333'2222'1111'0000
                          : F::has("ecl")  ? 0x3333'3222'3211'3210
                          : F::has("ecr")  ? 0x3210'2210'1110'0000
                          : F::has("rc16") ? 0x3232'1010'3232'1010
                                           : 0;
  return choices != 0 ? choices >> 16 * (c & 3) : c;
}

template <class F> __device__ __forceinline__ reg op_prmt(reg a, reg b, reg c) {
  const auto selectors = static_cast<unsigned>(prmt_selectors<F>(c));
  const unsigned spread = (selectors & 0xf) | (selectors & 0xf0) << 4 |
                          (selectors & 0xf00) << 8 | (selectors & 0xf000) << 12;
  const unsigned bytes = __builtin_amdgcn_perm(
      static_cast<unsigned>(b), static_cast<unsigned>(a), spread & 0x07070707);
  // A selector's top bit asks for copies of the byte's sign.
  const unsigned wants_sign = spread >> 3 & 0x01010101;
  return (bytes & ~(wants_sign * 0xff)) | (bytes >> 7 & wants_sign) * 0xff;
}

HIPIFY_HALF_PTX_INSTRUCTION(mov, op_mov)
HIPIFY_HALF_PTX_INSTRUCTION(unpack, op_unpack)
HIPIFY_HALF_PTX_INSTRUCTION(and_, op_and)
HIPIFY_HALF_PTX_INSTRUCTION(or_, op_or)
HIPIFY_HALF_PTX_INSTRUCTION(xor_, op_xor)
HIPIFY_HALF_PTX_INSTRUCTION(not_, op_not)
HIPIFY_HALF_PTX_INSTRUCTION(cnot, op_cnot)
HIPIFY_HALF_PTX_INSTRUCTION(lop3, op_lop3)
HIPIFY_HALF_PTX_INSTRUCTION(shl, op_shl)
HIPIFY_HALF_PTX_INSTRUCTION(shr, op_shr)
HIPIFY_HALF_PTX_INSTRUCTION(shf, op_shf)
HIPIFY_HALF_PTX_INSTRUCTION(bmsk, op_bmsk)
HIPIFY_HALF_PTX_INSTRUCTION(popc, op_popc)
HIPIFY_HALF_PTX_INSTRUCTION(clz, op_clz)
HIPIFY_HALF_PTX_INSTRUCTION(bfind, op_bfind)
HIPIFY_HALF_PTX_INSTRUCTION(brev, op_brev)
HIPIFY_HALF_PTX_INSTRUCTION(bfe, op_bfe)
HIPIFY_HALF_PTX_INSTRUCTION(bfi, op_bfi)
HIPIFY_HALF_PTX_INSTRUCTION(prmt, op_prmt)

template <auto Modifiers, unsigned N>
__device__ __forceinline__ value pack(const source (&parts)[N]) {
  return {op_pack<form_of<Modifiers>>(read_list(parts).bits)};
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_BITS_H
