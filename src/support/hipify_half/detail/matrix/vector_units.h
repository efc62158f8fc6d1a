// The warp-wide matrix product without matrix cores.

#ifndef HIPIFY_HALF_DETAIL_VECTOR_UNITS_H
#define HIPIFY_HALF_DETAIL_VECTOR_UNITS_H

#include "tile_layout.h"

#ifdef __HIP__
namespace hipify_half::ptx::vector_units {

/// One step of a sum of products: one word of a row and one of a column.
template <class A, class B, class Word, class Sum>
__device__ __forceinline__ Sum add_word_product(Word row, Word column,
                                                Sum sum) {
  if constexpr (__is_same(A, bits_in_both)) {
    return sum + __builtin_popcount(row & column);
  } else if constexpr (__is_same(A, bits_in_one)) {
    return sum + __builtin_popcount(row ^ column);
  } else {
#pragma unroll
    for (unsigned shift = 0; shift < 8 * sizeof(Word); shift += A::bits) {
      const auto a = static_cast<Sum>(A::read(row >> shift));
      const auto b = static_cast<Sum>(B::read(column >> shift));
      if constexpr (!A::is_float)
        sum += a * b;
      else if constexpr (A::bits == 64)
        sum = __builtin_fma(a, b, sum);
      else
        sum = __builtin_fmaf(a, b, sum);
    }
    return sum;
  }
}

/// Ones in each byte that has a bit among the low four of `flags`.
__device__ __forceinline__ unsigned byte_mask(unsigned flags) {
  return ((flags & 15) * 0x204081 & 0x1010101) * 255;
}

/// Adds A * B to `sums`, in order of k, rounding each step. If `Sparse`, only
/// those bytes of A take part that have a bit in `present`, which has four for
/// each word. `Compact` saves registers, which callers would have to spill.
template <class A, class B, bool Sparse, bool Compact, unsigned Depth>
__device__ __forceinline__ tile_sums<A>
add_in_order(const tile_factors<A, Depth> &factors, tile_sums<A> sums,
             unsigned present) {
  const unsigned lane = detail::wavefront_lane();
  const unsigned row_start = lane & 28, column_start = (lane & 3) * 8;
#pragma unroll
  for (unsigned block = 0; block < Depth; ++block)
#pragma clang loop unroll_count(Compact ? 1 : 4)
    for (unsigned word = 0; word < 4; ++word) {
      tile_word<A> rows[2], columns[2];
#pragma unroll
      for (unsigned i = 0; i < 2; ++i) {
        rows[i] = detail::read_lane(factors.a[2 * block + i], row_start + word);
        columns[i] =
            detail::read_lane(factors.b[block], column_start + 4 * i + word);
      }
      const unsigned flags =
          Sparse ? detail::read_lane(present, row_start + word) >> 8 * block
                 : 0;
#pragma unroll
      for (unsigned i = 0; i < 4; ++i) {
        tile_word<A> column = columns[i % 2];
        if constexpr (Sparse)
          column &= byte_mask(flags >> i / 2 * 4);
        sums[i] = add_word_product<A, B>(rows[i / 2], column, sums[i]);
      }
    }
  return sums;
}

/// Passed as a vector, they would be worked on in pairs, which takes four times
/// the registers.
template <class A> struct separate_sums {
  typename sum_type<A>::type at[4];

  __device__ __forceinline__ separate_sums(tile_sums<A> sums)
      : at{sums[0], sums[1], sums[2], sums[3]} {}
  __device__ __forceinline__ operator tile_sums<A>() const {
    return {at[0], at[1], at[2], at[3]};
  }
};

// Kernels unroll hundreds of products, so inlining them would take the compiler
// minutes. The second has its callers' compiler move the call out of the way.

template <class A, class B, unsigned Depth>
__device__ __attribute__((noinline)) separate_sums<A>
add_always(tile_factors<A, Depth> factors, separate_sums<A> sums) {
  return add_in_order<A, B, false, false>(factors, sums, 0);
}

template <class A, class B, bool Sparse = false, unsigned Depth>
__device__ __attribute__((noinline, cold)) tile_sums<A>
add_rarely(tile_factors<A, Depth> factors, tile_sums<A> sums,
           unsigned present = 0) {
  return add_in_order<A, B, Sparse, true>(factors, sums, present);
}

/// Adds A * B to each of the `Width` tiles of `sums`.
template <class A, class B, bool Rare, unsigned Depth, unsigned Width>
__device__ __forceinline__ void
add_product(const tile_factors<A, Depth, Width> &factors,
            tile_sums<A> (&sums)[Width]) {
#pragma unroll
  for (unsigned tile = 0; tile < Width; ++tile) {
    if constexpr (Rare)
      sums[tile] = add_rarely<A, B>(factors.only(tile), sums[tile]);
    else
      sums[tile] = add_always<A, B>(factors.only(tile), {sums[tile]});
  }
}

} // namespace hipify_half::ptx::vector_units
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_VECTOR_UNITS_H
