// WMMA's fragments of whole elements, and the functions on them.

#ifndef HIPIFY_HALF_DETAIL_MATRIX_FRAGMENTS_H
#define HIPIFY_HALF_DETAIL_MATRIX_FRAGMENTS_H

#include "../../warp.h"
#include "../ptx/convert.h"
#include "tile_product.h"

// The GPU passes choose the layout of all accumulators themselves.
#if defined(HIPIFY_HALF_MATRIX_CORES) && !defined(HIPIFY_HALF_MARKS_PRODUCTS)
#define HIPIFY_HALF_OWN_LAYOUT
#endif

#ifdef __HIP__
namespace hipify_half {
namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
/// An accumulator that no code looks into, so that any layout will do.
struct opaque_accumulator;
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
                "fragments of this element type are not supported");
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
struct wmma_element<double> : wmma_element_as<double, ptx::word_at("f64")> {};
template <>
struct wmma_element<signed char>
    : wmma_element_as<signed char, ptx::word_at("s8")> {};
template <>
struct wmma_element<unsigned char>
    : wmma_element_as<unsigned char, ptx::word_at("u8")> {};
template <>
struct wmma_element<int> : wmma_element_as<int, ptx::word_at("s32")> {};
template <>
struct wmma_element<nvcuda::wmma::precision::tf32>
    : wmma_element_as<float, ptx::word_at("tf32")> {};

/// Every shape is two of the 16x8 products of tile_product.h: side by side in
/// 16x16, one above the other in 32x8. 8x32 is 32x8 transposed, so that A and B
/// change roles. The 8x8 of doubles is the upper block of one.
template <class Use, int M, int N, int K, class T> struct wmma_layout {
  static constexpr bool is_a = __is_same(Use, nvcuda::wmma::matrix_a);
  static constexpr bool is_b = __is_same(Use, nvcuda::wmma::matrix_b);
  static constexpr bool transposed = M < N;
  static constexpr int bits = wmma_element<T>::type::bits;
  static constexpr int per_word = bits < 32 ? 32 / bits : 1;
  /// How many blocks a factor has along k.
  static constexpr int depth = bits == 8 || bits == 64 ? 1 : 2;
  static constexpr int distinct = (is_a   ? M * K
                                   : is_b ? K * N
                                          : M * N) /
                                  warp_size;
#ifdef HIPIFY_HALF_OWN_LAYOUT
  static constexpr bool is_amds =
      __is_same(Use, nvcuda::wmma::opaque_accumulator) && M == 16 && K == 16;
#endif
  /// Fragments of half factors repeat their elements to fill 16.
  static constexpr int count = (is_a || is_b) && fp::is_half<T> ? 16 : distinct;
  static_assert((bits == 64 || K > 16
                     ? M == 8 && N == 8
                     : M * N == 256 && (M == 8 || M == 16 || M == 32)) &&
                    (K == 4 * depth * per_word || !(is_a || is_b)),
                "WMMA has no such shape");

  /// Where the caller's element `i` lies in a matrix in memory.
  static __device__ __forceinline__ size_t offset(int i, unsigned stride,
                                                  bool by_rows) {
    const int group = static_cast<int>(ptx::fragment_lane() / 4);
    const int word = static_cast<int>(ptx::fragment_lane() % 4);
    int outer, inner;
    if constexpr (is_a || is_b) {
      const int w = i / per_word;
      const bool left = is_a != transposed;
      const int block = left ? w >> 1 : w;
      outer =
          group + (left ? 8 * (w & 1) + block / depth * 16 : block / depth * 8);
      inner = (block % depth * 4 + word) * per_word + i % per_word;
    } else {
      outer = group + 8 * (i >> 1 & 1) + (M == N ? 0 : 16 * (i >> 2));
      inner = 2 * word + (i & 1) + (M == N ? 8 * (i >> 2) : 0);
    }
#ifdef HIPIFY_HALF_OWN_LAYOUT
    if constexpr (is_amds) {
      outer = static_cast<int>(ptx::matrix_cores::own_row(i));
      inner = static_cast<int>(ptx::matrix_cores::own_column(i));
    }
#endif
    const bool outer_is_row = is_a || (!is_b && !transposed);
    return outer_is_row == by_rows ? size_t{stride} * outer + inner
                                   : size_t{stride} * inner + outer;
  }
};

/// Word `index` of a fragment of factors.
template <class Word, class Stored>
__device__ __forceinline__ Word wmma_word(const Stored *elements, int index) {
  Word word;
  __builtin_memcpy(
      &word, reinterpret_cast<const char *>(elements) + sizeof word * index,
      sizeof word);
  return word;
}

/// Works in words, as the products do. CUDA requires aligned rows, so a word
/// whose elements are neighbours in memory is one load.
template <class Layout, class Stored>
__device__ __forceinline__ void load_factor(Stored *elements,
                                            const Stored *memory,
                                            unsigned stride, bool by_rows) {
  using Word __attribute__((may_alias)) =
      ptx::unsigned_of<Layout::bits * Layout::per_word>;
  using Bits = ptx::unsigned_of<Layout::bits>;
#pragma unroll
  for (int i = 0; i < Layout::distinct; i += Layout::per_word) {
    Word word = 0;
    if (by_rows == Layout::is_a) {
      word = *reinterpret_cast<const Word *>(
          memory + Layout::offset(i, stride, by_rows));
    } else {
#pragma unroll
      for (int part = 0; part < Layout::per_word; ++part)
        word |= Word{__builtin_bit_cast(
                    Bits, memory[Layout::offset(i + part, stride, by_rows)])}
                << part * Layout::bits;
    }
#pragma unroll
    for (int at = i; at < Layout::count; at += Layout::distinct)
      __builtin_memcpy(static_cast<void *>(elements + at), &word, sizeof word);
  }
}

/// A sum as an element. `finite` makes infinities the largest numbers, and NaN
/// zero.
template <class T, class Sum>
__device__ __forceinline__ T wmma_result(Sum sum, bool finite) {
  using Out = typename wmma_element<T>::type;
  using Finite = ptx::form<ptx::word_at("satfinite")>;
  if constexpr (Out::is_float)
    return ptx::from_bits<T>(
        finite ? ptx::result<Finite, Out>(sum == sum ? sum : 0)
               : ptx::result<ptx::form<>, Out>(sum));
  else
    return static_cast<T>(sum);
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

template <int M, int N, int K, class T>
struct alignas(8) fragment<opaque_accumulator, M, N, K, T> {
  T in_any_order[M * N / warp_size];
};

} // namespace nvcuda::wmma

namespace detail {

template <class Fragment>
__device__ __forceinline__ auto wmma_elements(Fragment &held)
    -> decltype((held.x)) {
  return held.x;
}
template <class Fragment>
__device__ __forceinline__ auto wmma_elements(Fragment &held)
    -> decltype((held.in_any_order)) {
  return held.in_any_order;
}

template <class SumLayout, class In, unsigned Depth, unsigned Width>
__device__ __forceinline__ void
wmma_add_any_product(const ptx::tile_factors<In, Depth, Width> &factors,
                     ptx::tile_sums<In> (&sums)[Width]) {
#ifdef HIPIFY_HALF_OWN_LAYOUT
  if constexpr (SumLayout::is_amds)
    ptx::matrix_cores::add_product_in_own_layout(factors, sums);
  else
#endif
    ptx::add_tile_product<In, In>(factors, sums);
}

/// `finite` keeps sums of integers within int's limits.
template <class SumLayout, class In, unsigned Depth, unsigned Width>
__device__ __forceinline__ void
wmma_add_product(const ptx::tile_factors<In, Depth, Width> &factors,
                 ptx::tile_sums<In> (&sums)[Width], bool finite) {
  if constexpr (!In::is_float) {
    if (finite) {
      ptx::tile_sums<In> products[Width] = {};
      wmma_add_any_product<SumLayout>(factors, products);
      return ptx::add_saturating(products, sums);
    }
  }
  wmma_add_any_product<SumLayout>(factors, sums);
}

} // namespace detail

namespace nvcuda::wmma {

template <class Use, int M, int N, int K, class T, class Layout>
__device__ __forceinline__ void
fill_fragment(fragment<Use, M, N, K, T, Layout> &target,
              const typename detail::wmma_element<T>::stored &value) {
#pragma unroll
  for (auto &element : detail::wmma_elements(target))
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
  auto &elements = detail::wmma_elements(target);
  const bool by_rows = order == mem_row_major;
  syncwarp();
  if constexpr (L::is_a || L::is_b) {
    detail::load_factor<L>(elements, memory, stride, by_rows);
  } else {
#pragma unroll
    for (int i = 0; i < L::count; ++i)
      elements[i] = memory[L::offset(i, stride, by_rows)];
  }
  syncwarp();
}

template <int M, int N, int K, class T, class Use>
__device__ __forceinline__ void
store_matrix_sync(T *memory, const fragment<Use, M, N, K, T> &source,
                  unsigned stride, layout_t order) {
  using L = detail::wmma_layout<Use, M, N, K, T>;
  syncwarp();
#pragma unroll
  for (int i = 0; i < L::count; ++i)
    memory[L::offset(i, stride, order == mem_row_major)] =
        detail::wmma_elements(source)[i];
  syncwarp();
}

/// `finite` keeps the sums within the finite numbers of their type.
template <int M, int N, int K, class D, class Factor, class LayoutA,
          class LayoutB, class C, class Use>
__device__ __forceinline__ void
mma_sync(fragment<Use, M, N, K, D> &d,
         const fragment<matrix_a, M, N, K, Factor, LayoutA> &a,
         const fragment<matrix_b, M, N, K, Factor, LayoutB> &b,
         const fragment<Use, M, N, K, C> &c, bool finite = false) {
  using In = typename detail::wmma_element<Factor>::type;
  using Sum = typename detail::wmma_element<C>::type;
  using Word = ptx::tile_word<In>;
  constexpr int depth = detail::wmma_layout<matrix_a, M, N, K, Factor>::depth;
  constexpr int count = M * N / warp_size;
  constexpr int width = M == 16 ? 2 : 1, height = M == N ? 1 : 2;
  const auto *left = M < N ? b.x : a.x, *right = M < N ? a.x : b.x;
#pragma unroll
  for (int tile = 0; tile < height; ++tile) {
    ptx::tile_factors<In, depth, width> factors = {};
    ptx::tile_sums<In> sums[width] = {};
#pragma unroll
    for (int i = 0; i < (count == 2 ? 1 : 2 * depth); ++i)
      factors.a[i] = detail::wmma_word<Word>(left, 2 * depth * tile + i);
#pragma unroll
    for (int i = 0; i < width * depth; ++i)
      factors.b[i] = detail::wmma_word<Word>(right, i);
#pragma unroll
    for (int i = 0; i < count / height; ++i)
      sums[i / 4][i % 4] = Sum::read(__builtin_bit_cast(
          ptx::unsigned_of<Sum::bits>, detail::wmma_elements(c)[4 * tile + i]));
    detail::wmma_add_product<detail::wmma_layout<Use, M, N, K, C>>(
        factors, sums, finite);
#pragma unroll
    for (int i = 0; i < count / height; ++i)
      detail::wmma_elements(d)[4 * tile + i] =
          detail::wmma_result<D>(sums[i / 4][i % 4], finite);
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
#endif // HIPIFY_HALF_DETAIL_MATRIX_FRAGMENTS_H
