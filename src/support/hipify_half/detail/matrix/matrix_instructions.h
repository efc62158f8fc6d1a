// AMD's 16x16 matrix instructions, for factors of any of PTX's types.
//
// Each lane gives part of one row of X and the same part of one column of Y.
// So neither the order of k matters here, nor how it is cut into instructions.

#ifndef HIPIFY_HALF_DETAIL_MATRIX_INSTRUCTIONS_H
#define HIPIFY_HALF_DETAIL_MATRIX_INSTRUCTIONS_H

#include "tile_layout.h"

#ifdef __HIP__

// The port defines HIPIFY_HALF_EMULATE_TENSOR_CORES for
// --tensor-cores=emulated.
#ifndef HIPIFY_HALF_EMULATE_TENSOR_CORES
#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
#define HIPIFY_HALF_MFMA
#elif defined(__GFX11__) &&                                                    \
    __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#define HIPIFY_HALF_WMMA 11
#elif (defined(__gfx1200__) || defined(__gfx1201__)) &&                        \
    __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
#define HIPIFY_HALF_WMMA 12
#endif
#endif

#if defined(HIPIFY_HALF_MFMA) || defined(HIPIFY_HALF_WMMA)
#define HIPIFY_HALF_MATRIX_CORES

namespace hipify_half::ptx::matrix_cores {

using detail::vector_of;

template <class T, word Name>
inline constexpr bool is = __is_same(T, named_type<Name>);
template <class T> inline constexpr bool is_f16 = is<T, word_at("f16")>;
template <class T> inline constexpr bool is_bf16 = is<T, word_at("bf16")>;
template <class T> inline constexpr bool is_e4m3 = is<T, word_at("e4m3")>;

/// `Count` words from `first` on as one operand, with zeros past their end.
template <class Operand, unsigned N>
__device__ __forceinline__ Operand operand(const unsigned (&words)[N],
                                           unsigned first) {
  constexpr unsigned count = sizeof(Operand) / 4;
  unsigned part[count];
#pragma unroll
  for (unsigned i = 0; i < count; ++i)
    part[i] = first + i < N ? words[first + i] : 0;
  return __builtin_bit_cast(Operand, part);
}

// Runs an instruction as often as x and y need. The last arguments are its own,
// in terms of `a`, `b` and `sums`.
#define HIPIFY_HALF_MULTIPLY(name, Operand, ...)                               \
  _Pragma("unroll") for (unsigned at = 0; at < N; at += sizeof(Operand) / 4) { \
    const auto a = operand<Operand>(x, at), b = operand<Operand>(y, at);       \
    sums = __builtin_amdgcn_##name(__VA_ARGS__);                               \
  }

#ifdef HIPIFY_HALF_MFMA

using float_results = vector_of<float, 4>;
using integer_results = vector_of<int, 4>;
using half_operand = vector_of<_Float16, 4>;
using bf16_operand = vector_of<short, 4>;
using float_operand = vector_of<float, 2>;
#ifdef __gfx950__
inline constexpr bool has_fp8 = true;
#else
// gfx942's fp8 formats are not CUDA's.
inline constexpr bool has_fp8 = false;
#endif
inline constexpr bool has_tf32 = true, has_unsigned = false;
/// How many of the four words of a block's row a lane gives.
inline constexpr unsigned words_per_block = 1;

#define HIPIFY_HALF_MFMA_STEPS(name, Operand)                                  \
  HIPIFY_HALF_MULTIPLY(mfma_##name, Operand, a, b, sums, 0, 0, 0)

template <class X, class Y, unsigned N>
__device__ __forceinline__ float_results multiply_floats(
    const unsigned (&x)[N], const unsigned (&y)[N], float_results sums = {}) {
  if constexpr (is_f16<X>) {
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x16f16, half_operand)
  } else if constexpr (is_bf16<X>) {
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x16bf16_1k, bf16_operand)
  } else if constexpr (X::bits == 32) {
#ifdef __gfx942__
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x8_xf32, float_operand)
#else
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x4f32, float)
#endif
#ifdef __gfx950__
  } else if constexpr (is_e4m3<X> && is_e4m3<Y>) {
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x32_fp8_fp8, long)
  } else if constexpr (is_e4m3<X>) {
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x32_fp8_bf8, long)
  } else if constexpr (is_e4m3<Y>) {
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x32_bf8_fp8, long)
  } else {
    HIPIFY_HALF_MFMA_STEPS(f32_16x16x32_bf8_bf8, long)
#endif
  }
  return sums;
}

template <bool SignedX, bool SignedY, unsigned N>
__device__ __forceinline__ integer_results multiply_bytes(
    const unsigned (&x)[N], const unsigned (&y)[N], integer_results sums = {}) {
#ifdef __gfx90a__
  HIPIFY_HALF_MFMA_STEPS(i32_16x16x16i8, int)
#else
  HIPIFY_HALF_MFMA_STEPS(i32_16x16x32_i8, long)
#endif
  return sums;
}

#undef HIPIFY_HALF_MFMA_STEPS

#else // HIPIFY_HALF_WMMA

/// How many words of each factor a lane gives to a product of 16-bit types.
inline constexpr unsigned operand_words = HIPIFY_HALF_WMMA == 11 ? 8 : 4;
inline constexpr unsigned words_per_block = operand_words / 2;

using float_results = vector_of<float, 8>;
using integer_results = vector_of<int, 8>;
using half_operand = vector_of<_Float16, 2 * operand_words>;
using bf16_operand = vector_of<short, 2 * operand_words>;
using byte_operand = vector_of<int, operand_words / 2>;
inline constexpr bool has_fp8 = HIPIFY_HALF_WMMA == 12;
inline constexpr bool has_tf32 = false, has_unsigned = true;

#if HIPIFY_HALF_WMMA == 11
#define HIPIFY_HALF_WMMA_STEPS(name, ...)                                      \
  HIPIFY_HALF_MULTIPLY(wmma_##name##_w32, __VA_ARGS__)
#else
#define HIPIFY_HALF_WMMA_STEPS(name, ...)                                      \
  HIPIFY_HALF_MULTIPLY(wmma_##name##_w32_gfx12, __VA_ARGS__)
#endif

template <class X, class Y, unsigned N>
__device__ __forceinline__ float_results multiply_floats(
    const unsigned (&x)[N], const unsigned (&y)[N], float_results sums = {}) {
  if constexpr (is_f16<X>) {
    HIPIFY_HALF_WMMA_STEPS(f32_16x16x16_f16, half_operand, a, b, sums)
  } else if constexpr (is_bf16<X>) {
    HIPIFY_HALF_WMMA_STEPS(f32_16x16x16_bf16, bf16_operand, a, b, sums)
#if HIPIFY_HALF_WMMA == 12
  } else if constexpr (is_e4m3<X> && is_e4m3<Y>) {
    HIPIFY_HALF_WMMA_STEPS(f32_16x16x16_fp8_fp8, byte_operand, a, b, sums)
  } else if constexpr (is_e4m3<X>) {
    HIPIFY_HALF_WMMA_STEPS(f32_16x16x16_fp8_bf8, byte_operand, a, b, sums)
  } else if constexpr (is_e4m3<Y>) {
    HIPIFY_HALF_WMMA_STEPS(f32_16x16x16_bf8_fp8, byte_operand, a, b, sums)
  } else {
    HIPIFY_HALF_WMMA_STEPS(f32_16x16x16_bf8_bf8, byte_operand, a, b, sums)
#endif
  }
  return sums;
}

template <bool SignedX, bool SignedY, unsigned N>
__device__ __forceinline__ integer_results multiply_bytes(
    const unsigned (&x)[N], const unsigned (&y)[N], integer_results sums = {}) {
  HIPIFY_HALF_WMMA_STEPS(i32_16x16x16_iu8, byte_operand, SignedX, a, SignedY, b,
                         sums, false)
  return sums;
}

#undef HIPIFY_HALF_WMMA_STEPS

#endif
#undef HIPIFY_HALF_MULTIPLY

template <class Factor>
inline constexpr bool can_multiply =
    Factor::bits != 1 && Factor::bits != 64 && (Factor::bits != 32 || has_tf32);

template <unsigned N> struct word_list {
  unsigned at[N];
};

template <unsigned N>
__device__ __forceinline__ word_list<N> masked(const unsigned (&words)[N],
                                               unsigned mask) {
  word_list<N> kept;
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    kept.at[i] = words[i] & mask;
  return kept;
}

/// Elements of twice the width. fp8 becomes bf16, which holds each value as a
/// normal number. A nibble becomes a byte, which if signed is 16 times as much.
template <class T, unsigned N>
__device__ __forceinline__ word_list<2 * N>
widened(const unsigned (&words)[N]) {
  word_list<2 * N> wide;
#pragma unroll
  for (unsigned i = 0; i < 2 * N; ++i) {
    const unsigned narrow = words[i / 2];
    if constexpr (T::is_float)
      wide.at[i] = static_cast<unsigned>(
          to_bits(T::read(narrow >> i % 2 * 16)) >> 16 |
          (to_bits(T::read(narrow >> (i % 2 * 16 + 8))) & 0xffff0000));
    else if constexpr (T::is_signed)
      wide.at[i] = narrow << (4 - i % 2 * 4) & 0xf0f0f0f0;
    else
      wide.at[i] = narrow >> i % 2 * 4 & 0x0f0f0f0f;
  }
  return wide;
}

/// fp8 as f16, two elements at a time.
template <class T, unsigned N>
__device__ __forceinline__ word_list<2 * N>
as_halves(const unsigned (&words)[N]) {
  using halves = vector_of<_Float16, 2>;
  word_list<2 * N> wide;
#pragma unroll
  for (unsigned i = 0; i < 2 * N; ++i) {
    // e5m2 is the upper byte of an f16.
    const unsigned upper =
        __builtin_amdgcn_perm(0, words[i / 2], i % 2 ? 0x030c020c : 0x010c000c);
    // e4m3 has an exponent of one bit less. Only its NaN carries into that bit.
    const unsigned size = upper >> 1 & 0x3f803f80;
    const unsigned small =
        size | ((size + 0x00800080) & 0x40004000) | (upper & 0x80008000);
    wide.at[i] =
        is_e4m3<T>
            ? __builtin_bit_cast(unsigned, __builtin_bit_cast(halves, small) *
                                               _Float16(256))
            : upper;
  }
  return wide;
}

/// The lane's results of `start` + X * Y, as the GPU lays them out.
template <class X, class Y, unsigned N, class Results>
__device__ __forceinline__ Results multiply_onto(const unsigned (&x)[N],
                                                 const unsigned (&y)[N],
                                                 Results start) {
  using s8 = named_type<word_at("s8")>;
  constexpr unsigned top_bits = 0x80808080;
  // Sums of integers wrap, so they are added as unsigned.
  using Wrapping = vector_of<unsigned, sizeof(Results) / 4>;
  if constexpr (X::bits == 32) {
    constexpr auto used = static_cast<unsigned>(~tf32_codec::unused);
    return multiply_floats<X, Y>(masked(x, used).at, masked(y, used).at, start);
  } else if constexpr (X::is_float && X::bits == 8 && !has_fp8) {
#ifdef __gfx90a__
    // Its MFMA would lose the subnormal numbers of f16.
    using bf16 = named_type<word_at("bf16")>;
    return multiply_floats<bf16, bf16>(widened<X>(x).at, widened<Y>(y).at,
                                       start);
#else
    using f16 = named_type<word_at("f16")>;
    return multiply_floats<f16, f16>(as_halves<X>(x).at, as_halves<Y>(y).at,
                                     start);
#endif
  } else if constexpr (X::is_float) {
    return multiply_floats<X, Y>(x, y, start);
  } else if constexpr (X::bits == 4) {
    const Results products =
        multiply_bytes<true, true>(widened<X>(x).at, widened<Y>(y).at) >>
        4 * (X::is_signed + Y::is_signed);
    return Results(Wrapping(start) + Wrapping(products));
  } else if constexpr (!has_unsigned && !X::is_signed) {
    // Read as signed, the top bit of a byte counts -128 for +128.
    return Results(
        Wrapping(multiply_onto<s8, Y>(masked(x, ~top_bits).at, y, start)) -
        Wrapping(multiply_onto<s8, Y>(masked(x, top_bits).at, y, Results{})));
  } else if constexpr (!has_unsigned && !Y::is_signed) {
    return Results(
        Wrapping(multiply_onto<X, s8>(x, masked(y, ~top_bits).at, start)) -
        Wrapping(multiply_onto<X, s8>(x, masked(y, top_bits).at, Results{})));
  } else {
    return multiply_bytes<X::is_signed, Y::is_signed>(x, y, start);
  }
}

template <class X, class Y, unsigned N>
__device__ __forceinline__ auto multiply(const unsigned (&x)[N],
                                         const unsigned (&y)[N]) {
  if constexpr (X::is_float)
    return multiply_onto<X, Y>(x, y, float_results{});
  else
    return multiply_onto<X, Y>(x, y, integer_results{});
}

/// `start` + X * Y, for any vector of sums in the GPU's layout.
template <class X, class Y = X, unsigned N, class Sums>
__device__ __forceinline__ Sums multiply_add(const unsigned (&x)[N],
                                             const unsigned (&y)[N],
                                             Sums start) {
  using Results = decltype(multiply<X, Y>(x, y));
  return __builtin_bit_cast(
      Sums, (multiply_onto<X, Y>(x, y, __builtin_bit_cast(Results, start))));
}

} // namespace hipify_half::ptx::matrix_cores
#endif

#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_MATRIX_INSTRUCTIONS_H
