// Takes a product from NVIDIA's register layout to that of AMD's matrix
// instructions, and its result back. The sums are added last, where they are.
//
// No result that is kept depends on an element outside its row and column, not
// even through a zero, so a NaN in padding stays there.

#ifndef HIPIFY_HALF_DETAIL_MATRIX_CORES_H
#define HIPIFY_HALF_DETAIL_MATRIX_CORES_H

#include "../threads/lane_patterns.h"
#include "matrix_instructions.h"
#include "vector_units.h"

#ifdef __HIP__
namespace hipify_half::ptx::matrix_cores {

/// The word of any lane of the wavefront.
template <class T> __device__ __forceinline__ T fetch(T word, unsigned lane) {
  return __builtin_bit_cast(
      T, __builtin_amdgcn_ds_bpermute(static_cast<int>(4 * lane),
                                      __builtin_bit_cast(int, word)));
}

/// Otherwise the compiler puts the additions off, and runs out of registers for
/// the products that wait.
template <class Sums>
__device__ __forceinline__ void add_at_once(Sums &sums, Sums products) {
  sums += products;
  asm("" : "+v"(sums));
}

#if defined(HIPIFY_HALF_MFMA)

/// MFMA reads and writes all 64 lanes, whether they are active or not.
__device__ __forceinline__ bool are_both_warps_here() {
  return __builtin_amdgcn_ballot_w64(true) == ~0ULL;
}

/// Spelled so, its branch is moved out of the loop. Warps arrive whole.
__device__ __forceinline__ bool is_warp_alone() {
  const auto here = __builtin_amdgcn_ballot_w64(true);
  return static_cast<unsigned>(here & here >> 32) == 0;
}

/// One MFMA multiplies a block of B from each warp with a block of A from each.
/// Lane l gives word l / 16 of row l % 16 of both operands. Of the first, row
/// 4 * pair + 2 * warp + odd is column 2 * pair + odd of that warp's B. Of the
/// second, row 8 * warp + row is that row of that warp's A. Lane 16 * pair +
/// 8 * warp + row then gets the row's results for that pair of columns of each
/// warp, and passes on those of the row's own.
struct routes {
  unsigned l = detail::wavefront_lane();
  unsigned from_a = (l & 15) << 2 | l >> 4;
  unsigned from_b = (l & 2) << 4 | (l & 12) << 1 | (l & 1) << 2 | l >> 4;
  unsigned from_result = (l & 3) << 4 | l >> 2;
  unsigned has_second_warps = l & 8;
};

// The empty asm statements below are no instructions. Each gathers values at
// one place, so that the compiler waits for them once and not for each in turn.

template <class A, class B, unsigned Depth>
__device__ __forceinline__ tile_sums<A>
multiply_for_both_warps(const routes &lanes, const unsigned (&rows)[2][Depth],
                        const unsigned (&columns)[Depth]) {
  auto upper = multiply<B, A>(columns, rows[0]);
  auto lower = multiply<B, A>(columns, rows[1]);
  asm("" : "+v"(upper), "+v"(lower));
  const auto own = lanes.has_second_warps != 0
                       ? __builtin_shufflevector(upper, lower, 2, 3, 6, 7)
                       : __builtin_shufflevector(upper, lower, 0, 1, 4, 5);
  tile_sums<A> products;
#pragma unroll
  for (unsigned i = 0; i < 4; ++i)
    products[i] = fetch(own[i], lanes.from_result);
  asm("" : "+v"(products));
  return products;
}

/// A warp that is here alone uses the vector units.
template <class A, class B, unsigned Depth, unsigned Width>
__device__ __forceinline__ void
add_product(const tile_factors<A, Depth, Width> &factors,
            tile_sums<A> (&sums)[Width]) {
  const routes lanes;
  unsigned rows[2][Depth], columns[Width][Depth];
#pragma unroll
  for (unsigned i = 0; i < 2 * Depth; ++i)
    rows[i % 2][i / 2] = fetch(factors.a[i], lanes.from_a);
#pragma unroll
  for (unsigned i = 0; i < Width * Depth; ++i)
    columns[i / Depth][i % Depth] = fetch(factors.b[i], lanes.from_b);
  // Used before the branch, the routes are worked out once for all products.
  asm(""
      : "+v"(columns[0][0])
      : "v"(columns[Width - 1][Depth - 1]), "v"(rows[0][0]), "v"(rows[1][0]),
        "v"(rows[0][Depth - 1]), "v"(rows[1][Depth - 1]),
        "v"(4 * lanes.from_result), "v"(lanes.has_second_warps));

  tile_sums<A> products[Width] = {};
  if (__builtin_expect(is_warp_alone(), false)) {
    vector_units::add_product<A, B, true>(factors, products);
  } else {
#pragma unroll
    for (unsigned tile = 0; tile < Width; ++tile)
      products[tile] =
          multiply_for_both_warps<A, B>(lanes, rows, columns[tile]);
  }
#pragma unroll
  for (unsigned tile = 0; tile < Width; ++tile)
    add_at_once(sums[tile], products[tile]);
}

// Sums that no code looks into can stay where MFMA leaves them, if that is in
// their own warp. So here row 8 * warp + column of the first operand is of that
// warp's B. Half of a warp's lanes then get its results. The other half get
// those of the lower block, for which the warps change places.

/// The row and the column of a 16x16 result that is in register `i`.
__device__ __forceinline__ unsigned own_row(unsigned) {
  const unsigned l = detail::wavefront_lane();
  return (l & 15) ^ (l & 32) >> 2;
}
__device__ __forceinline__ unsigned own_column(unsigned i) {
  return (i & 4) << 1 | (detail::wavefront_lane() & 16) >> 2 | (i & 3);
}

template <class A, unsigned Depth>
__device__ __attribute__((noinline, cold)) tile_sums<A>
add_for_one_warp(tile_factors<A, Depth> factors, tile_sums<A> sums) {
  const tile_sums<A> products =
      vector_units::add_in_order<A, A, false, true>(factors, {}, 0);
#pragma unroll
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned source = own_row(i) % 8 * 4 + own_column(i) / 2;
    const auto upper = detail::read_lane(+products[i % 2], source);
    const auto lower = detail::read_lane(+products[2 + i % 2], source);
    sums[i] += own_row(i) < 8 ? upper : lower;
  }
  return sums;
}

template <class A, unsigned Depth>
__device__ __forceinline__ void
add_product_in_own_layout(const tile_factors<A, Depth, 2> &factors,
                          tile_sums<A> (&sums)[2]) {
  const unsigned straight = routes().from_a, crossed = straight ^ 32;
  const unsigned has_lower = own_row(0) & 8;
  if (__builtin_expect(are_both_warps_here(), true)) {
    unsigned rows[2][Depth], columns[2][Depth];
#pragma unroll
    for (unsigned i = 0; i < 2 * Depth; ++i) {
      rows[i % 2][i / 2] = fetch(factors.a[i], i % 2 == 0 ? straight : crossed);
      columns[i / Depth][i % Depth] = fetch(factors.b[i], straight);
    }
#pragma unroll
    for (unsigned tile = 0; tile < 2; ++tile) {
      const auto upper = multiply_add<A>(columns[tile], rows[0], sums[tile]);
      const auto lower = multiply_add<A>(columns[tile], rows[1], sums[tile]);
      sums[tile] = has_lower != 0 ? lower : upper;
    }
  }
  if (__builtin_expect(!are_both_warps_here(), false)) {
#pragma unroll
    for (unsigned tile = 0; tile < 2; ++tile)
      sums[tile] = add_for_one_warp(factors.only(tile), sums[tile]);
    asm(""
        : "+v"(sums[0])
        : "v"(4 * straight), "v"(4 * crossed), "v"(has_lower));
  }
}

#elif defined(HIPIFY_HALF_WMMA)

/// A lane's part of the operands of WMMA, whose wavefront is one warp.
///
/// Lane l gives row l % 16 of A and column l % 16 of B: all of each on gfx11,
/// and half on gfx12. It gets eight rows of that column. They are ordered so
/// that these are the rows which its group of 16 lanes holds on NVIDIA's GPUs,
/// and the column is one of those that its place in a quad does.
template <unsigned Depth> struct operands {
  static constexpr unsigned per_block = words_per_block;
  unsigned row[per_block * Depth], column[per_block * Depth];

  template <class A, unsigned Width>
  __device__ __forceinline__ explicit operands(
      const tile_factors<A, Depth, Width> &factors) {
    constexpr bool is_gfx11 = HIPIFY_HALF_WMMA == 11;
    const unsigned l = detail::wavefront_lane();
    // Where the results of the row that this lane gives come out.
    const unsigned group = (is_gfx11 ? l : l >> 3) & 1;
    const unsigned slot = (is_gfx11 ? l >> 1 : l) & 7;
    const unsigned first_word = is_gfx11 ? 0 : l >> 4 << 1;
    const unsigned from_a = group << 4 | (slot & 3) << 2 | first_word;
    const unsigned from_b = (l & 3) << 3 | (l & 4) | first_word;
#pragma unroll
    for (unsigned i = 0; i < per_block * Depth; ++i) {
      const unsigned block = i / per_block, word = i % per_block;
      const unsigned upper = fetch(factors.a[2 * block], from_a + word);
      const unsigned lower = fetch(factors.a[2 * block + 1], from_a + word);
      row[i] = slot & 4 ? lower : upper;
      column[i] = fetch(factors.b[block], from_b + word);
      if constexpr (Width == 2) {
        const unsigned right = fetch(factors.b[Depth + block], from_b + word);
        column[i] = l & 8 ? right : column[i];
      }
    }
  }
};

/// The row and the column of a 16x16 result that WMMA leaves in register `i`.
__device__ __forceinline__ unsigned own_row(unsigned i) {
  return (i & 4) << 1 | (detail::wavefront_lane() & 16) >> 2 | (i & 3);
}
__device__ __forceinline__ unsigned own_column(unsigned) {
  const unsigned l = detail::wavefront_lane();
  return (l & 8) | (l & 3) << 1 | (l >> 2 & 1);
}

/// Adds a 16x16 product to sums that are laid out as WMMA leaves them.
template <class A, unsigned Depth>
__device__ __forceinline__ void
add_product_in_own_layout(const tile_factors<A, Depth, 2> &factors,
                          tile_sums<A> (&sums)[2]) {
  const operands<Depth> given(factors);
  const auto total = multiply_add<A>(
      given.row, given.column,
      __builtin_shufflevector(sums[0], sums[1], 0, 1, 2, 3, 4, 5, 6, 7));
  sums[0] = __builtin_shufflevector(total, total, 0, 1, 2, 3);
  sums[1] = __builtin_shufflevector(total, total, 4, 5, 6, 7);
}

/// Lanes that have `Bit`, 4 or 8, in their number trade their `low` for the
/// `high` of the lane that lacks it.
template <int Bit, class Pair>
__device__ __forceinline__ void trade(Pair &low, Pair &high) {
  constexpr int with_bit = Bit == 4 ? 0b1010 : 0b1100;
  constexpr int across = detail::row_xor + Bit;
  const Pair old_low = low;
#pragma unroll
  for (unsigned i = 0; i < 2; ++i) {
    low[i] = detail::dpp<across, with_bit>(high[i], low[i]);
    high[i] = detail::dpp<across, 15 - with_bit>(old_low[i], high[i]);
  }
}

/// What is left to do to WMMA's results is to trade between bits 2 and 3 of the
/// lane's number and bits 0 and 1 of the register's.
template <class A, class B, unsigned Depth, unsigned Width>
__device__ __forceinline__ void
add_product(const tile_factors<A, Depth, Width> &factors,
            tile_sums<A> (&sums)[Width]) {
  const operands<Depth> given(factors);
  const auto results = __builtin_bit_cast(
      integer_results, (multiply<A, B>(given.row, given.column)));
  // For each tile and each of its two columns, the upper and the lower block.
  vector_of<int, 2> pairs[2][2] = {{results.s04, results.s15},
                                   {results.s26, results.s37}};
#pragma unroll
  for (unsigned odd = 0; odd < 2; ++odd) {
    if constexpr (Width == 2)
      trade<8>(pairs[0][odd], pairs[1][odd]);
    else if (detail::wavefront_lane() & 8)
      pairs[0][odd] = pairs[1][odd];
  }
#pragma unroll
  for (unsigned tile = 0; tile < Width; ++tile) {
    trade<4>(pairs[tile][0], pairs[tile][1]);
    add_at_once(sums[tile], __builtin_bit_cast(
                                tile_sums<A>, __builtin_shufflevector(
                                                  pairs[tile][0],
                                                  pairs[tile][1], 0, 2, 1, 3)));
  }
}

#else

template <class Factor> inline constexpr bool can_multiply = false;
template <class A, class B, class Factors, class Sums>
__device__ void add_product(const Factors &, Sums &);

#endif

} // namespace hipify_half::ptx::matrix_cores
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_MATRIX_CORES_H
