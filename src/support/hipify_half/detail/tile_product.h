// The warp-wide matrix product that mma.sync and WMMA are emulated with.
//
// Matrices are cut into blocks of 8 rows of four 32-bit words. Lane 4 * row +
// word holds one word of each block. A block of B is stored transposed.

#ifndef HIPIFY_HALF_DETAIL_TILE_PRODUCT_H
#define HIPIFY_HALF_DETAIL_TILE_PRODUCT_H

#include "ptx_types.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// One lane's share of a 16x8 result: columns 2 * word and 2 * word + 1 of its
/// row in the upper block, and then in the lower.
struct tile_sums {
  float at[4];
};

/// One lane's share of the factors, `Depth` blocks along k. For each, A has an
/// upper and a lower block.
template <unsigned Depth> struct tile_factors {
  unsigned a[2 * Depth], b[Depth];
};

/// Adds A * B to `sums`, in order of k, rounding each step to float. Kernels
/// unroll hundreds of these, so inlining it would take the compiler minutes.
template <class A, class B, unsigned Depth>
__device__ __attribute__((noinline)) tile_sums
add_tile_product(tile_factors<Depth> factors, tile_sums sums) {
  const unsigned lane = detail::wavefront_lane();
  const unsigned row_start = lane & 28, column_start = (lane & 3) * 8;
#pragma unroll
  for (unsigned step = 0; step < 4 * Depth; ++step) {
    const unsigned block = step / 4, word = step % 4;
    unsigned rows[2], columns[2];
#pragma unroll
    for (unsigned i = 0; i < 2; ++i) {
      rows[i] = detail::read_lane(factors.a[2 * block + i], row_start + word);
      columns[i] =
          detail::read_lane(factors.b[block], column_start + 4 * i + word);
    }
#pragma unroll
    for (unsigned shift = 0; shift < 32; shift += A::bits)
#pragma unroll
      for (unsigned i = 0; i < 4; ++i)
        sums.at[i] =
            __builtin_fmaf(A::read(rows[i / 2] >> shift),
                           B::read(columns[i % 2] >> shift), sums.at[i]);
  }
  return sums;
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_TILE_PRODUCT_H
