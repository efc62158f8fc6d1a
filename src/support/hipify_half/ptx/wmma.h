// PTX's wmma instructions. Their registers are the words of WMMA's fragments.

#ifndef HIPIFY_HALF_PTX_WMMA_H
#define HIPIFY_HALF_PTX_WMMA_H

#include "../bfloat16.h"
#include "../wmma.h"
#include "matrix.h"
#include "memory.h"

#ifdef __HIP__
namespace hipify_half::ptx {
namespace fragments {

using namespace nvcuda::wmma;

template <word> struct element;
#define HIPIFY_HALF_PTX_ELEMENT(name, T)                                       \
  template <> struct element<word_at(name)> {                                  \
    using type = T;                                                            \
  };
HIPIFY_HALF_PTX_ELEMENT("f16", __half)
HIPIFY_HALF_PTX_ELEMENT("bf16", __hip_bfloat16)
HIPIFY_HALF_PTX_ELEMENT("tf32", precision::tf32)
HIPIFY_HALF_PTX_ELEMENT("f32", float)
HIPIFY_HALF_PTX_ELEMENT("f64", double)
HIPIFY_HALF_PTX_ELEMENT("s32", int)
HIPIFY_HALF_PTX_ELEMENT("s8", signed char)
HIPIFY_HALF_PTX_ELEMENT("u8", unsigned char)
HIPIFY_HALF_PTX_ELEMENT("s4", experimental::precision::s4)
HIPIFY_HALF_PTX_ELEMENT("u4", experimental::precision::u4)
HIPIFY_HALF_PTX_ELEMENT("b1", experimental::precision::b1)
#undef HIPIFY_HALF_PTX_ELEMENT

template <class F> struct shape {
  static constexpr int k = F::has("m16n16k8")   ? 8
                           : F::has("m8n8k4")   ? 4
                           : F::has("m8n8k32")  ? 32
                           : F::has("m8n8k128") ? 128
                                                : 16;
  static constexpr int m = F::has("m32n8k16")                          ? 32
                           : F::has("m16n16k16") || F::has("m16n16k8") ? 16
                                                                       : 8;
  static constexpr int n = F::has("m8n32k16") ? 32 : m == 16 ? 16 : 8;
};

template <bool ByRows> struct order {
  using type = row_major;
};
template <> struct order<false> {
  using type = col_major;
};

template <class F, class Use, word Type, class Layout = void>
using of = fragment<Use, shape<F>::m, shape<F>::n, shape<F>::k,
                    typename element<Type>::type, Layout>;

template <class Fragment, unsigned N>
using word_of = unsigned_of<8 * sizeof(Fragment::x) / N>;

template <class Fragment, unsigned N>
__device__ __forceinline__ Fragment from(const reg (&registers)[N]) {
  word_of<Fragment, N> words[N];
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    words[i] = static_cast<word_of<Fragment, N>>(registers[i]);
  Fragment held;
  __builtin_memcpy(static_cast<void *>(held.x), words, sizeof words);
  return held;
}

template <class Fragment, unsigned N>
__device__ __forceinline__ void give(reg *const (&to)[N],
                                     const Fragment &held) {
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    *to[i] =
        detail::wmma_word<word_of<Fragment, N>>(held.x, static_cast<int>(i));
}

/// Without a stride, rows or columns follow each other without a gap.
template <class F>
inline constexpr reg dense_stride =
    F::has("row") ? (F::has("a") ? shape<F>::k : shape<F>::n)
                  : (F::has("b") ? shape<F>::k : shape<F>::m);

template <class F>
inline constexpr layout_t in_memory =
    F::has("row") ? mem_row_major : mem_col_major;

} // namespace fragments

template <class F, unsigned N>
__device__ __forceinline__ void
op_wmma_load(reg *const (&to)[N], reg address,
             reg stride = fragments::dense_stride<F>) {
  using namespace fragments;
  const auto load = [&](auto held, auto... layout) {
    using Stored = typename decltype(held)::storage_element_type;
    load_matrix_sync(held, static_cast<const Stored *>(pointer<F>(address)),
                     static_cast<unsigned>(stride), layout...);
    give(to, held);
  };
  using Layout = typename order<F::has("row")>::type;
  if constexpr (F::has("a"))
    load(of<F, matrix_a, F::type(0), Layout>{});
  else if constexpr (F::has("b"))
    load(of<F, matrix_b, F::type(0), Layout>{});
  else
    load(of<F, accumulator, F::type(0)>{}, in_memory<F>);
}

template <class F, unsigned DCount, unsigned ACount, unsigned BCount,
          unsigned CCount>
__device__ __forceinline__ void
op_wmma_mma(reg *const (&d)[DCount], const reg (&a)[ACount],
            const reg (&b)[BCount], const reg (&c)[CCount]) {
  using namespace fragments;
  // Factors of halves go without saying.
  constexpr bool names_factors = F::type(2) != 0;
  constexpr word factor = names_factors ? F::type(1) : word_at("f16");
  // The order in memory has no bearing on what the registers hold.
  const auto left = from<of<F, matrix_a, factor, row_major>>(a);
  const auto right = from<of<F, matrix_b, factor, col_major>>(b);
  const auto start =
      from<of<F, accumulator, F::type(names_factors ? 3 : 1)>>(c);
  of<F, accumulator, F::type(0)> sums;
  if constexpr (F::has("b1"))
    bmma_sync(sums, left, right, start,
              F::has("and") ? experimental::bmmaBitOpAND
                            : experimental::bmmaBitOpXOR);
  else
    mma_sync(sums, left, right, start, F::has("satfinite"));
  give(d, sums);
}

HIPIFY_HALF_PTX_INSTRUCTION(wmma_load, op_wmma_load)
HIPIFY_HALF_PTX_PRODUCT(wmma_mma, op_wmma_mma)

template <auto Modifiers, unsigned N>
__device__ __forceinline__ void
wmma_store(source address, const source (&values)[N],
           source stride = +fragments::dense_stride<form_of<Modifiers>>) {
  using F = form_of<Modifiers>;
  using Sums = fragments::of<F, fragments::accumulator, F::type(0)>;
  store_matrix_sync(
      static_cast<typename Sums::element_type *>(pointer<F>(address.bits)),
      fragments::from<Sums>(read_list(values).bits),
      static_cast<unsigned>(stride.bits), fragments::in_memory<F>);
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_WMMA_H
