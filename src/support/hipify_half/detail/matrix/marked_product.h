// A product as the GPU passes of hipify-nvcc want it: a call that the optimiser
// cannot look into, which names the code that the passes may put in its place.
// So they need to know no element type and no matrix instruction.

#ifndef HIPIFY_HALF_DETAIL_MARKED_PRODUCT_H
#define HIPIFY_HALF_DETAIL_MARKED_PRODUCT_H

#include "matrix_cores.h"

#if defined(HIPIFY_HALF_GPU_PASSES) && defined(HIPIFY_HALF_MATRIX_CORES)
#define HIPIFY_HALF_MARKS_PRODUCTS

namespace hipify_half::ptx::marked {

/// Adds A * B to `sums`. All three are a lane's words.
using product_code = void (*)(const unsigned *a, const unsigned *b,
                              unsigned *sums);

/// Stands for a 16x8 product in NVIDIA's layout. Words past `depth` are unused.
__device__ __attribute__((const, nothrow)) unsigned
product(product_code anywhere, product_code alone, product_code whole,
        unsigned depth, unsigned a0, unsigned a1, unsigned a2, unsigned a3,
        unsigned a4, unsigned a5, unsigned a6, unsigned a7, unsigned b0,
        unsigned b1, unsigned b2, unsigned b3, unsigned c0, unsigned c1,
        unsigned c2, unsigned c3, bool of_floats) __asm("hipify_half.product");

/// One of the lane's four sums of a `product`.
__device__ __attribute__((const, nothrow)) unsigned
sum(unsigned of, unsigned index) __asm("hipify_half.sum");

/// The lane's place in its warp, for addresses in which all else is the same
/// throughout the warp.
__device__ __attribute__((const, nothrow)) unsigned
fragment_lane() __asm("hipify_half.fragment_lane");

/// In NVIDIA's layout. `Alone` is for a warp without its wavefront's other one.
template <class A, class B, unsigned Depth, bool Alone>
__device__ void add_product(const unsigned *a, const unsigned *b,
                            unsigned *words) {
  tile_factors<A, Depth> factors;
  tile_sums<A> sums[1], products[1] = {};
  __builtin_memcpy(factors.a, a, sizeof factors.a);
  __builtin_memcpy(factors.b, b, sizeof factors.b);
  __builtin_memcpy(sums, words, sizeof sums);
  if constexpr (Alone) {
    vector_units::add_product<A, B, true>(factors, products);
    matrix_cores::add_at_once(sums[0], products[0]);
  } else {
    matrix_cores::add_product<A, B>(factors, sums);
  }
  __builtin_memcpy(words, sums, sizeof sums);
}

/// A 16x16 product in AMD's layout. It is transposed, so that a lane's sums lie
/// in the row of A that the lane gives.
template <class A, class B, unsigned Depth>
__device__ void add_whole_product(const unsigned *a, const unsigned *b,
                                  unsigned *words) {
  using namespace matrix_cores;
  unsigned row[words_per_block * Depth], column[words_per_block * Depth];
  decltype(multiply<B, A>(column, row)) sums;
  __builtin_memcpy(row, a, sizeof row);
  __builtin_memcpy(column, b, sizeof column);
  __builtin_memcpy(&sums, words, sizeof sums);
  sums = multiply_add<B, A>(column, row, sums);
  __builtin_memcpy(words, &sums, sizeof sums);
}

template <class A, class B, unsigned Depth>
__device__ __forceinline__ void
add_marked_product(const tile_factors<A, Depth> &factors, tile_sums<A> &sums) {
  static_assert(Depth <= 4);
  const auto &a = factors.a;
  const auto &b = factors.b;
  // Word by word, or the optimiser would join them into wider integers.
  unsigned c[4];
#pragma unroll
  for (unsigned i = 0; i < 4; ++i)
    c[i] = __builtin_bit_cast(unsigned, +sums[i]);
  constexpr unsigned rows = 2 * Depth;
  const unsigned made =
      product(add_product<A, B, Depth, false>, add_product<A, B, Depth, true>,
              add_whole_product<A, B, Depth>, Depth, a[0], a[1], a[2 % rows],
              a[3 % rows], a[4 % rows], a[5 % rows], a[6 % rows], a[7 % rows],
              b[0], b[1 % Depth], b[2 % Depth], b[3 % Depth], c[0], c[1], c[2],
              c[3], A::is_float);
#pragma unroll
  for (unsigned i = 0; i < 4; ++i)
    sums[i] = __builtin_bit_cast(typename sum_type<A>::type, sum(made, i));
}

} // namespace hipify_half::ptx::marked
#endif
#endif // HIPIFY_HALF_DETAIL_MARKED_PRODUCT_H
