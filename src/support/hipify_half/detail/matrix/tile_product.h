// The warp-wide matrix product behind mma.sync and WMMA. It runs on the matrix
// cores where they can do it, and on the vector units elsewhere.

#ifndef HIPIFY_HALF_DETAIL_TILE_PRODUCT_H
#define HIPIFY_HALF_DETAIL_TILE_PRODUCT_H

#include "marked_product.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// The lane's place in its warp, for the address of its part of a matrix whose
/// pointer and stride are the same in all lanes.
__device__ __forceinline__ unsigned fragment_lane() {
#ifdef HIPIFY_HALF_MARKS_PRODUCTS
  return marked::fragment_lane() & 31;
#else
  return detail::wavefront_lane() & 31;
#endif
}

/// Adds A * B to each of the `Width` tiles of `sums`.
template <class A, class B, unsigned Depth, unsigned Width>
__device__ __forceinline__ void
add_tile_product(const tile_factors<A, Depth, Width> &factors,
                 tile_sums<A> (&sums)[Width]) {
  if constexpr (matrix_cores::can_multiply<A>) {
#ifdef HIPIFY_HALF_MARKS_PRODUCTS
#pragma unroll
    for (unsigned tile = 0; tile < Width; ++tile)
      marked::add_marked_product<A, B>(factors.only(tile), sums[tile]);
#else
    matrix_cores::add_product<A, B>(factors, sums);
#endif
  } else {
    vector_units::add_product<A, B, false>(factors, sums);
  }
}

/// Adds integers, stopping at int's limits.
template <class Sums, unsigned Width>
__device__ __forceinline__ void add_saturating(const Sums (&products)[Width],
                                               Sums (&sums)[Width]) {
  using signed_sums = detail::vector_of<int, 4>;
#pragma unroll
  for (unsigned tile = 0; tile < Width; ++tile)
    sums[tile] = __builtin_bit_cast(
        Sums, __builtin_elementwise_add_sat(
                  __builtin_bit_cast(signed_sums, sums[tile]),
                  __builtin_bit_cast(signed_sums, products[tile])));
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_TILE_PRODUCT_H
