// WMMA's fragments of 4-bit integers and single bits. Each factor is one block
// of tile_layout.h, so a lane holds one word of it.

#ifndef HIPIFY_HALF_DETAIL_MATRIX_PACKED_FRAGMENTS_H
#define HIPIFY_HALF_DETAIL_MATRIX_PACKED_FRAGMENTS_H

#include "fragments.h"

#ifdef __HIP__
namespace hipify_half {
namespace nvcuda::wmma::experimental {

namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision

enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };

} // namespace nvcuda::wmma::experimental

namespace detail {

/// No argument converts to this, which rules out the functions for whole
/// elements.
struct packed_elements {};

template <class Element, class Word, class Type> struct packed_fragment {
  using element_type = Element;
  using storage_element_type = Word;
  using factor = Type;
  enum { num_elements = 32 / Type::bits, num_storage_elements = 1 };

  Word x[1];
};

template <class Factor, class Sums, class A, class B>
__device__ __forceinline__ void add_packed_product(Sums &d, const A &a,
                                                   const B &b, const Sums &c,
                                                   bool finite) {
  const auto row = static_cast<unsigned>(a.x[0]);
  const ptx::tile_factors<Factor, 1> factors = {
      {row, row}, {static_cast<unsigned>(b.x[0])}};
  ptx::tile_sums<Factor> sums[1] = {}, start[1] = {};
  start[0][0] = static_cast<unsigned>(wmma_elements(c)[0]);
  start[0][1] = static_cast<unsigned>(wmma_elements(c)[1]);
  ptx::add_tile_product<Factor, Factor>(factors, sums);
  if (finite)
    ptx::add_saturating(sums, start);
  else
    start[0] += sums[0];
  wmma_elements(d)[0] = static_cast<int>(start[0][0]);
  wmma_elements(d)[1] = static_cast<int>(start[0][1]);
}

} // namespace detail

#define HIPIFY_HALF_PACKED(name, K, Word, Type)                                \
  template <>                                                                  \
  struct detail::wmma_element<nvcuda::wmma::experimental::precision::name> {   \
    using stored = packed_elements;                                            \
  };                                                                           \
  template <class Use, class Layout>                                           \
  struct nvcuda::wmma::fragment<                                               \
      Use, 8, 8, K, nvcuda::wmma::experimental::precision::name, Layout>       \
      : detail::packed_fragment<experimental::precision::name, Word, Type> {   \
    static_assert(__is_same(Use, matrix_a) == __is_same(Layout, row_major),    \
                  "A is row-major and B is column-major");                     \
  };
HIPIFY_HALF_PACKED(u4, 32, unsigned, ptx::named_type<ptx::word_at("u4")>)
HIPIFY_HALF_PACKED(s4, 32, int, ptx::named_type<ptx::word_at("s4")>)
HIPIFY_HALF_PACKED(b1, 128, unsigned, ptx::bits_in_one)
#undef HIPIFY_HALF_PACKED

namespace nvcuda::wmma {

template <class Fragment, class Factor = typename Fragment::factor>
__device__ __forceinline__ void
fill_fragment(Fragment &target, typename Fragment::storage_element_type value) {
  constexpr unsigned mask = (1U << Factor::bits) - 1;
  target.x[0] = static_cast<decltype(value)>(
      (static_cast<unsigned>(value) & mask) * (~0U / mask));
}

/// `stride` counts elements.
template <class Fragment, class Factor = typename Fragment::factor>
__device__ __forceinline__ void
load_matrix_sync(Fragment &target, const void *memory, unsigned stride) {
  using Word __attribute__((may_alias)) =
      typename Fragment::storage_element_type;
  const size_t row = size_t{stride / Fragment::num_elements} * (lane_id() / 4);
  syncwarp();
  target.x[0] = static_cast<const Word *>(memory)[row + (lane_id() % 4)];
  syncwarp();
}

template <class Use, class Factor>
__device__ __forceinline__ void
mma_sync(fragment<Use, 8, 8, 32, int> &d,
         const fragment<matrix_a, 8, 8, 32, Factor, row_major> &a,
         const fragment<matrix_b, 8, 8, 32, Factor, col_major> &b,
         const fragment<Use, 8, 8, 32, int> &c, bool finite = false) {
  using A = fragment<matrix_a, 8, 8, 32, Factor, row_major>;
  detail::add_packed_product<typename A::factor>(d, a, b, c, finite);
}

template <class Use>
__device__ __forceinline__ void bmma_sync(
    fragment<Use, 8, 8, 128, int> &d,
    const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major>
        &a,
    const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major>
        &b,
    const fragment<Use, 8, 8, 128, int> &c,
    experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  if (operation == experimental::bmmaBitOpAND)
    detail::add_packed_product<ptx::bits_in_both>(d, a, b, c, false);
  else
    detail::add_packed_product<ptx::bits_in_one>(d, a, b, c, false);
}

} // namespace nvcuda::wmma
} // namespace hipify_half
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_MATRIX_PACKED_FRAGMENTS_H
