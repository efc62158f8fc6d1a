// How the lanes of a warp share the operands of a matrix product on NVIDIA's
// GPUs, and so in a port.
//
// Matrices are cut into blocks of 8 rows of four words. Lane 4 * row + word
// holds one word of each block. A block of B is stored transposed.

#ifndef HIPIFY_HALF_DETAIL_TILE_LAYOUT_H
#define HIPIFY_HALF_DETAIL_TILE_LAYOUT_H

#include "../ptx/types.h"

#ifdef __HIP__
namespace hipify_half::detail {

template <class T, unsigned N> struct vector_type {
  using type __attribute__((ext_vector_type(N))) = T;
};
template <class T, unsigned N>
using vector_of = typename vector_type<T, N>::type;

} // namespace hipify_half::detail

namespace hipify_half::ptx {

/// Factors of single bits, whose product is their `and`, or their `xor`.
struct bits_in_both : unsigned_integer<1> {};
struct bits_in_one : unsigned_integer<1> {};

/// Integers are summed as unsigned, since the sum wraps.
template <class Factor, bool = Factor::is_float> struct sum_type {
  using type = unsigned;
};
template <class Factor> struct sum_type<Factor, true> {
  using type = typename Factor::value;
};

/// One lane's share of a 16x8 result: columns 2 * word and 2 * word + 1 of its
/// row in the upper block, and then in the lower.
template <class Factor>
using tile_sums = detail::vector_of<typename sum_type<Factor>::type, 4>;

template <class Factor>
using tile_word = unsigned_of<Factor::bits == 64 ? 64 : 32>;

/// One lane's share of the factors, `Depth` blocks along k. For each, A has an
/// upper and a lower block. B has `Width` tiles of 8 columns, one after
/// another.
template <class Factor, unsigned Depth, unsigned Width = 1>
struct tile_factors {
  tile_word<Factor> a[2 * Depth], b[Width * Depth];

  __device__ __forceinline__ tile_factors<Factor, Depth>
  only(unsigned tile) const {
    tile_factors<Factor, Depth> narrow;
#pragma unroll
    for (unsigned i = 0; i < 2 * Depth; ++i) {
      narrow.a[i] = a[i];
      narrow.b[i / 2] = b[tile * Depth + i / 2];
    }
    return narrow;
  }
};

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_TILE_LAYOUT_H
