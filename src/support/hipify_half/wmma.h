// nvcuda::wmma on 32-lane warps. A fragment holds the elements that it does on
// NVIDIA's GPUs from sm_80 on. Products run on the vector units.

#ifndef HIPIFY_HALF_WMMA_H
#define HIPIFY_HALF_WMMA_H

#include "detail/ptx_convert.h"
#include "detail/tile_product.h"
#include "warp.h"

#ifdef __HIP__
namespace hipify_half {
namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
namespace precision {
struct tf32;
} // namespace precision

enum layout_t { mem_row_major, mem_col_major };

} // namespace nvcuda::wmma

namespace detail {

/// How fragments store an element type, and its name in PTX.
template <class T> struct wmma_element {
  static_assert(sizeof(T *) == 0,
                "only half, bf16, tf32 and float fragments are emulated");
};
template <class Stored, ptx::word Name> struct wmma_element_as {
  using stored = Stored;
  using type = ptx::named_type<Name>;
};
template <>
struct wmma_element<__half> : wmma_element_as<__half, ptx::word_at("f16")> {};
template <>
struct wmma_element<__hip_bfloat16>
    : wmma_element_as<__hip_bfloat16, ptx::word_at("bf16")> {};
template <>
struct wmma_element<float> : wmma_element_as<float, ptx::word_at("f32")> {};
template <>
struct wmma_element<nvcuda::wmma::precision::tf32>
    : wmma_element_as<float, ptx::word_at("tf32")> {};

/// Every shape is two of the 16x8 products of tile_product.h: side by side in
/// 16x16, one above the other in 32x8. 8x32 is 32x8 transposed, so that A and B
/// change roles.
template <class Use, int M, int N, int K, class T> struct wmma_layout {
  static constexpr bool is_a = __is_same(Use, nvcuda::wmma::matrix_a);
  static constexpr bool is_b = __is_same(Use, nvcuda::wmma::matrix_b);
  static constexpr bool transposed = M == 8;
  static constexpr int per_word = 32 / wmma_element<T>::type::bits;
  static constexpr int distinct = (is_a   ? M * K
                                   : is_b ? K * N
                                          : M * N) /
                                  warp_size;
  /// Fragments of half factors repeat their elements to fill 16.
  static constexpr int count = (is_a || is_b) && fp::is_half<T> ? 16 : distinct;
  static_assert(M * N == 256 && (M == 8 || M == 16 || M == 32) &&
                    (K == 8 * per_word || !(is_a || is_b)),
                "WMMA has no such shape");

  /// Where the caller's element `i` lies in a matrix in memory.
  static __device__ __forceinline__ size_t offset(int i, unsigned stride,
                                                  bool by_rows) {
    const int group = static_cast<int>(lane_id() / 4);
    const int word = static_cast<int>(lane_id() % 4);
    int outer, inner;
    if constexpr (is_a || is_b) {
      const int w = i / per_word;
      const bool left = is_a != transposed;
      outer = group + (left ? 8 * (w & 1) + 16 * (w >> 2) : 8 * (w >> 1));
      inner = (4 * ((left ? w >> 1 : w) & 1) + word) * per_word + i % per_word;
    } else {
      outer = group + 8 * (i >> 1 & 1) + (M == N ? 0 : 16 * (i >> 2));
      inner = 2 * word + (i & 1) + (M == N ? 8 * (i >> 2) : 0);
    }
    const bool outer_is_row = is_a || (!is_b && !transposed);
    return outer_is_row == by_rows ? size_t{stride} * outer + inner
                                   : size_t{stride} * inner + outer;
  }
};

/// Word `index` of a fragment of factors.
template <class Stored>
__device__ __forceinline__ unsigned wmma_word(const Stored *elements,
                                              int index) {
  unsigned word;
  __builtin_memcpy(&word, reinterpret_cast<const char *>(elements) + 4 * index,
                   4);
  return word;
}

} // namespace detail

namespace nvcuda::wmma {

template <class Use, int M, int N, int K, class T, class Layout = void>
struct alignas(8) fragment {
  using element_type = T;
  using storage_element_type = typename detail::wmma_element<T>::stored;
  enum {
    num_elements = detail::wmma_layout<Use, M, N, K, T>::count,
    num_storage_elements = num_elements
  };

  storage_element_type x[num_elements];
};

template <class Use, int M, int N, int K, class T, class Layout>
__device__ __forceinline__ void
fill_fragment(fragment<Use, M, N, K, T, Layout> &target,
              const typename detail::wmma_element<T>::stored &value) {
#pragma unroll
  for (auto &element : target.x)
    element = value;
}

/// An accumulator is given `order`; a factor has it in its type.
template <class Use, int M, int N, int K, class T, class Layout>
__device__ __forceinline__ void load_matrix_sync(
    fragment<Use, M, N, K, T, Layout> &target,
    const typename detail::wmma_element<T>::stored *memory, unsigned stride,
    layout_t order = __is_same(Layout, col_major) ? mem_col_major
                                                  : mem_row_major) {
  using L = detail::wmma_layout<Use, M, N, K, T>;
  syncwarp();
#pragma unroll
  for (int i = 0; i < L::count; ++i)
    target.x[i] = i < L::distinct
                      ? memory[L::offset(i, stride, order == mem_row_major)]
                      : target.x[i % L::distinct];
  syncwarp();
}

template <int M, int N, int K, class T>
__device__ __forceinline__ void
store_matrix_sync(T *memory, const fragment<accumulator, M, N, K, T> &source,
                  unsigned stride, layout_t order) {
  using L = detail::wmma_layout<accumulator, M, N, K, T>;
  syncwarp();
#pragma unroll
  for (int i = 0; i < L::count; ++i)
    memory[L::offset(i, stride, order == mem_row_major)] = source.x[i];
  syncwarp();
}

/// `finite` makes infinities the largest numbers, and NaN zero.
template <int M, int N, int K, class D, class Factor, class LayoutA,
          class LayoutB, class C>
__device__ __forceinline__ void
mma_sync(fragment<accumulator, M, N, K, D> &d,
         const fragment<matrix_a, M, N, K, Factor, LayoutA> &a,
         const fragment<matrix_b, M, N, K, Factor, LayoutB> &b,
         const fragment<accumulator, M, N, K, C> &c, bool finite = false) {
  using In = typename detail::wmma_element<Factor>::type;
  using Sum = typename detail::wmma_element<C>::type;
  using Out = typename detail::wmma_element<D>::type;
  const auto *left = M == 8 ? b.x : a.x, *right = M == 8 ? a.x : b.x;
#pragma unroll
  for (int tile = 0; tile < 2; ++tile) {
    ptx::tile_factors<2> factors;
    ptx::tile_sums sums;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      factors.a[i] = detail::wmma_word(left, i + (M == N ? 0 : 4 * tile));
      factors.b[i / 2] =
          detail::wmma_word(right, i / 2 + (M == N ? 2 * tile : 0));
      sums.at[i] = Sum::read(
          __builtin_bit_cast(ptx::unsigned_of<Sum::bits>, c.x[4 * tile + i]));
    }
    sums = ptx::add_tile_product<In, In>(factors, sums);
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      const float sum = sums.at[i];
      using Finite = ptx::form<ptx::word_at("satfinite")>;
      d.x[4 * tile + i] = ptx::from_bits<D>(
          finite ? ptx::result<Finite, Out>(sum == sum ? sum : 0)
                 : ptx::result<ptx::form<>, Out>(sum));
    }
  }
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): CUDA's name.
__device__ __forceinline__ float __float_to_tf32(float value) {
  using Nearest = ptx::form<ptx::word_at("rna"), ptx::word_at("tf32")>;
  return ptx::from_bits<float>(ptx::op_cvt_tf32<Nearest>(ptx::to_bits(value)));
}

} // namespace nvcuda::wmma
} // namespace hipify_half
#endif // __HIP__
#endif // HIPIFY_HALF_WMMA_H
