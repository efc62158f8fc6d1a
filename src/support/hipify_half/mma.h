// PTX's warp-wide matrix instructions, with NVIDIA's register layouts on
// 32-lane warps. They run on the vector units, not on matrix cores.

#ifndef HIPIFY_HALF_MMA_H
#define HIPIFY_HALF_MMA_H

#include "detail/tile_product.h"
#include "ptx.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// The sizes of the operands give the shape. Sums of f16 are packed in pairs.
template <class F, unsigned DCount, unsigned Depth, unsigned CCount>
__device__ __forceinline__ void
op_mma(reg *const (&d)[DCount], const reg (&a)[2 * Depth],
       const reg (&b)[Depth], const reg (&c)[CCount]) {
  using D = type_of<F, 0>;
  using C = type_of<F, 3>;
  tile_factors<Depth> factors;
#pragma unroll
  for (unsigned i = 0; i < 2 * Depth; ++i) {
    factors.a[i] = static_cast<unsigned>(a[i]);
    factors.b[i / 2] = static_cast<unsigned>(b[i / 2]);
  }
  tile_sums sums;
#pragma unroll
  for (unsigned i = 0; i < 4; ++i)
    sums.at[i] = C::read(c[i * C::bits / 32] >> i * C::bits % 32);
  sums = add_tile_product<type_of<F, 1>, type_of<F, 2>>(factors, sums);
#pragma unroll
  for (unsigned i = 0; i < DCount; ++i) {
    if constexpr (D::bits == 32)
      *d[i] = to_bits(sums.at[i]);
    else
      *d[i] = op_cvt<form<word_at("f16x2"), word_at("f32")>>(
          to_bits(sums.at[2 * i + 1]), to_bits(sums.at[2 * i]));
  }
}

/// Transposes an 8x8 matrix of 16-bit elements.
template <class F> __device__ __forceinline__ reg op_movmatrix(reg a) {
  const unsigned row = lane_id() / 4, word = lane_id() % 4;
  const unsigned source = 8 * word + row / 2, shift = row % 2 * 16;
  const auto pair = static_cast<unsigned>(a);
  return op_pack<form<word_at("b32")>>(
      {detail::read_lane(pair, source) >> shift,
       detail::read_lane(pair, source + 4) >> shift});
}

using matrix_word __attribute__((may_alias)) = unsigned;

/// The caller's word of matrix `index`, whose rows lanes 8 * index and up name.
/// A generic address of shared memory has the shared one in its low half.
__device__ __forceinline__ matrix_word &word_of_matrix(reg address,
                                                       unsigned index) {
  const unsigned row = detail::read_lane(static_cast<unsigned>(address),
                                         8 * index + lane_id() / 4);
  return *static_cast<matrix_word *>(
      cvta_shared_to_generic(row + lane_id() % 4 * 4));
}

template <class F, unsigned N>
__device__ __forceinline__ void op_ldmatrix(reg *const (&to)[N], reg address) {
  syncwarp();
#pragma unroll
  for (unsigned i = 0; i < N; ++i) {
    const unsigned pair = word_of_matrix(address, i);
    *to[i] = F::has("trans") ? op_movmatrix<F>(pair) : pair;
  }
  syncwarp();
}

template <class F, unsigned N>
__device__ __forceinline__ void op_stmatrix(reg address, const reg (&from)[N]) {
  syncwarp();
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    word_of_matrix(address, i) = static_cast<unsigned>(
        F::has("trans") ? op_movmatrix<F>(from[i]) : from[i]);
  syncwarp();
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_MMA_H
