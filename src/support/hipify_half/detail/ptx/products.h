// PTX's warp-wide matrix instructions, with NVIDIA's register layouts on
// 32-lane warps.

#ifndef HIPIFY_HALF_DETAIL_PTX_PRODUCTS_H
#define HIPIFY_HALF_DETAIL_PTX_PRODUCTS_H

#include "../../address_space.h"
#include "../../warp.h"
#include "../matrix/tile_product.h"
#include "call.h"
#include "convert.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// Type `N` of an instruction, as a factor.
template <class F, unsigned N, bool = F::has("b1"), bool = F::has("xor")>
struct factor_type {
  using type = type_of<F, N>;
};
template <class F, unsigned N> struct factor_type<F, N, true, false> {
  using type = bits_in_both;
};
template <class F, unsigned N> struct factor_type<F, N, true, true> {
  using type = bits_in_one;
};
template <class F, unsigned N> using factor = typename factor_type<F, N>::type;

/// Sums of f16 are packed in pairs. The m8 shapes have only the upper block.
template <class F, unsigned Count>
__device__ __forceinline__ tile_sums<factor<F, 1>>
read_sums(const reg (&c)[Count]) {
  using C = type_of<F, 3>;
  constexpr unsigned per_register = C::bits == 16 ? 2 : 1;
  tile_sums<factor<F, 1>> sums = {};
#pragma unroll
  for (unsigned i = 0; i < Count * per_register; ++i)
    sums[i] = C::read(c[i / per_register] >> i % per_register * 16);
  return sums;
}

template <class F, unsigned Count>
__device__ __forceinline__ void write_sums(reg *const (&d)[Count],
                                           tile_sums<factor<F, 1>> sums) {
#pragma unroll
  for (unsigned i = 0; i < Count; ++i) {
    if constexpr (type_of<F, 0>::bits == 16)
      *d[i] = op_cvt<form<word_at("f16x2"), word_at("f32")>>(
          to_bits(sums[2 * i + 1]), to_bits(sums[2 * i]));
    else
      *d[i] = to_bits(sums[i]);
  }
}

template <class F, unsigned Depth>
__device__ __forceinline__ tile_sums<factor<F, 1>>
add_product(const tile_factors<factor<F, 1>, Depth> &factors,
            tile_sums<factor<F, 1>> start) {
  tile_sums<factor<F, 1>> sums[] = {start};
  if constexpr (F::has("satfinite")) {
    tile_sums<factor<F, 1>> products[1] = {};
    add_tile_product<factor<F, 1>, factor<F, 2>>(factors, products);
    add_saturating(products, sums);
  } else {
    add_tile_product<factor<F, 1>, factor<F, 2>>(factors, sums);
  }
  return sums[0];
}

/// The sizes of the operands give the shape.
template <class F, unsigned DCount, unsigned ACount, unsigned Depth,
          unsigned CCount>
__device__ __forceinline__ void
op_mma(reg *const (&d)[DCount], const reg (&a)[ACount], const reg (&b)[Depth],
       const reg (&c)[CCount]) {
  using Word = tile_word<factor<F, 1>>;
  static_assert(ACount == 2 * Depth || (ACount == 1 && Depth == 1),
                "mma has no such shape");
  tile_factors<factor<F, 1>, Depth> factors;
#pragma unroll
  for (unsigned i = 0; i < 2 * Depth; ++i) {
    factors.a[i] = static_cast<Word>(a[i % ACount]);
    factors.b[i / 2] = static_cast<Word>(b[i / 2]);
  }
  write_sums<F>(d, add_product<F>(factors, read_sums<F>(c)));
}

/// A word of a dense matrix, and four flags for the bytes that were given.
struct dense_word {
  unsigned bits = 0, present = 0;
};

/// Half `part` of the two words that one word of a sparse matrix stands for.
/// `places` has two bits for each of its units of `Unit` bits, which say where
/// in a group of four the unit belongs.
template <unsigned Unit>
__device__ __forceinline__ dense_word spread(unsigned sparse, unsigned places,
                                             unsigned part) {
  dense_word dense;
#pragma unroll
  for (unsigned i = 0; i < 2; ++i) {
    const unsigned unit = Unit == 16 ? i : 2 * part + i;
    const unsigned place = places >> 2 * unit & 3;
    const unsigned byte = place * Unit / 8 % 4;
    if (Unit == 8 || place / 2 == part) {
      dense.bits |= (sparse >> unit * Unit & ((1U << Unit) - 1)) << 8 * byte;
      dense.present |= (Unit == 16 ? 3U : 1U) << byte;
    }
  }
  return dense;
}

/// Spreads A out and multiplies it as a dense matrix. The metadata places tf32
/// as two halves, and 4-bit integers in pairs.
template <class F, unsigned DCount, unsigned Depth, unsigned CCount>
__device__ __forceinline__ void
op_mma_sparse(reg *const (&d)[DCount], const reg (&a)[Depth],
              const reg (&b)[Depth], const reg (&c)[CCount], reg metadata,
              reg selector) {
  using A = factor<F, 1>;
  constexpr unsigned unit = A::bits >= 16 ? 16 : 8;
  // So many lanes of each quad hold metadata, and the selector says which.
  constexpr unsigned holders = Depth * 8 / unit;
  const unsigned quad = lane_id() & 28, word = lane_id() % 4;
  tile_factors<A, Depth> factors;
  unsigned present = 0;
#pragma unroll
  for (unsigned i = 0; i < 2 * Depth; ++i) {
    const unsigned block = i / 2, lower = i % 2, span = block / 2;
    const unsigned source = block % 2 * 2 + word / 2;
    const unsigned holder = static_cast<unsigned>(selector) * holders +
                            (unit == 16 ? span : 2 * span + lower);
    const unsigned places =
        detail::read_lane_of_quad(static_cast<unsigned>(metadata), holder) >>
        (unit == 16 ? 16 * lower + 4 * source : 8 * source);
    const dense_word dense = spread<unit>(
        detail::read_lane(static_cast<unsigned>(a[2 * span + lower]),
                          quad + source),
        places, word % 2);
    factors.a[i] = dense.bits;
    factors.b[block] = static_cast<unsigned>(b[block]);
    present |= dense.present << 4 * i;
  }
  const tile_sums<A> start = read_sums<F>(c);
  tile_sums<A> sums = add_product<F>(factors, start);
  if constexpr (A::is_float) {
    // A zero that was filled in may have met an infinity or a NaN of B.
    const bool has_nan = __builtin_isunordered(sums[0], sums[1]) ||
                         __builtin_isunordered(sums[2], sums[3]);
    if (__builtin_expect(any(has_nan), false))
      sums = vector_units::add_rarely<A, factor<F, 2>, true>(factors, start,
                                                             present);
  }
  write_sums<F>(d, sums);
}

/// Transposes an 8x8 matrix of 16-bit elements.
template <class F> __device__ __forceinline__ reg op_movmatrix(reg a) {
  const unsigned row = lane_id() / 4, word = lane_id() % 4;
  const unsigned source = 8 * word + row / 2, shift = row % 2 * 16;
  const auto pair = static_cast<unsigned>(a);
  return (detail::read_lane(pair, source) >> shift & 0xFFFF) |
         detail::read_lane(pair, source + 4) >> shift << 16;
}

using matrix_word __attribute__((may_alias)) = unsigned;
using matrix_element __attribute__((may_alias)) = unsigned short;

/// Byte `offset` of `row` of matrix `index`, whose rows lanes 8 * index and up
/// name. A generic address of shared memory has the shared one in its low half.
__device__ __forceinline__ void *in_matrix(reg address, unsigned index,
                                           unsigned row, unsigned offset) {
  return cvta_shared_to_generic(
      detail::read_lane(static_cast<unsigned>(address), 8 * index + row) +
      offset);
}

__device__ __forceinline__ matrix_word &word_of_matrix(reg address,
                                                       unsigned index) {
  return *static_cast<matrix_word *>(
      in_matrix(address, index, lane_id() / 4, lane_id() % 4 * 4));
}

/// Element `half` of the caller's word of the transposed matrix.
__device__ __forceinline__ matrix_element &
element_of_transposed(reg address, unsigned index, unsigned half) {
  return *static_cast<matrix_element *>(
      in_matrix(address, index, lane_id() % 4 * 2 + half, lane_id() / 4 * 2));
}

template <class F, unsigned N>
__device__ __forceinline__ void op_ldmatrix(reg *const (&to)[N], reg address) {
#if defined(HIPIFY_HALF_WMMA) && !defined(HIPIFY_HALF_MARKS_PRODUCTS)
  // Keeps the compiler from starting more products than it has registers for.
  __builtin_amdgcn_sched_barrier(0);
#endif
  syncwarp();
#pragma unroll
  for (unsigned i = 0; i < N; ++i) {
    if constexpr (F::has("trans"))
      *to[i] = __builtin_bit_cast(unsigned,
                                  (detail::vector_of<unsigned short, 2>{
                                      element_of_transposed(address, i, 0),
                                      element_of_transposed(address, i, 1)}));
    else
      *to[i] = word_of_matrix(address, i);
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
#endif // HIPIFY_HALF_DETAIL_PTX_PRODUCTS_H
