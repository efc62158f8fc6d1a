// Volta's mma of shape m8n8k4 on halves. A warp does four products at once,
// each on the lanes 4q to 4q + 3 and the four that are 16 above those.

#ifndef HIPIFY_HALF_DETAIL_PTX_QUAD_PRODUCTS_H
#define HIPIFY_HALF_DETAIL_PTX_QUAD_PRODUCTS_H

#include "products.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// The four halves along k of row `outer` of A, or of column `outer` of B. If
/// they are `together`, one lane holds them; else each lane of a quad holds
/// one.
template <bool together>
__device__ __forceinline__ detail::vector_of<float, 4>
volta_factors(const reg (&words)[2], unsigned outer) {
  const unsigned quad = (lane_id() & 12) + (outer / 4 * 16);
  const reg own = (words[0] & low_ones(32)) | words[1] << 32;
  const reg whole = together ? detail::read_lane(own, quad + (outer % 4)) : 0;
  detail::vector_of<float, 4> along_k;
#pragma unroll
  for (unsigned k = 0; k < 4; ++k)
    along_k[k] = named_type<word_at("f16")>::read(
        together ? whole >> 16 * k
                 : detail::read_lane(own, quad + k) >> 16 * (outer % 4));
  return along_k;
}

/// Where element `i` of a lane's sums lies. A lane has a row of halves, or four
/// pairs of floats.
template <unsigned Bits> struct volta_sums {
  static __device__ __forceinline__ unsigned row(unsigned i) {
    const unsigned lane = lane_id();
    return (lane / 16 * 4) + (Bits == 16 ? lane % 4 : (lane & 1) + (i & 2));
  }
  static __device__ __forceinline__ unsigned column(unsigned i) {
    return Bits == 16 ? i : (i & 5) + (lane_id() & 2);
  }
};

/// The element of C that belongs to element `i` of D.
template <class F, unsigned Count>
__device__ __forceinline__ float volta_start(const reg (&c)[Count],
                                             unsigned i) {
  using C = type_of<F, 3>;
  if constexpr (C::bits == 32) {
    return C::read(c[i]);
  } else if constexpr (type_of<F, 0>::bits == 16) {
    return C::read(c[i / 2] >> i % 2 * 16);
  } else {
    const unsigned holder = (lane_id() & 29) + (i & 2), first = i / 4 * 2;
    const auto left =
        detail::read_lane(static_cast<unsigned>(c[first]), holder);
    const auto right =
        detail::read_lane(static_cast<unsigned>(c[first + 1]), holder);
    return C::read((lane_id() & 2 ? right : left) >> i % 2 * 16);
  }
}

template <class F, unsigned DCount, unsigned CCount>
__device__ __forceinline__ void
op_mma_volta(reg *const (&d)[DCount], const reg (&a)[2], const reg (&b)[2],
             const reg (&c)[CCount]) {
  using D = volta_sums<type_of<F, 0>::bits>;
  float sums[8];
#pragma unroll
  for (unsigned i = 0; i < 8; ++i) {
    const auto row = volta_factors<F::at(0) == word_at("row")>(a, D::row(i));
    const auto column =
        volta_factors<F::at(1) == word_at("col")>(b, D::column(i));
    sums[i] = volta_start<F>(c, i);
#pragma unroll
    for (unsigned k = 0; k < 4; ++k)
      sums[i] = __builtin_fmaf(row[k], column[k], sums[i]);
  }
#pragma unroll
  for (unsigned i = 0; i < DCount; ++i) {
    if constexpr (DCount == 4)
      *d[i] = op_cvt<form<word_at("f16x2"), word_at("f32")>>(
          to_bits(sums[(2 * i) + 1]), to_bits(sums[2 * i]));
    else
      *d[i] = to_bits(sums[i]);
  }
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_PTX_QUAD_PRODUCTS_H
