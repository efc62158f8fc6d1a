// PTX's loads, stores, copies and fences.

#ifndef HIPIFY_HALF_PTX_MEMORY_H
#define HIPIFY_HALF_PTX_MEMORY_H

#include "../address_space.h"
#include "../detail/ptx/call.h"
#include "../detail/threads/annotations.h"
#include "../detail/threads/atomics.h"
#include "../detail/threads/copy.h"

#ifdef __HIP__
namespace hipify_half::ptx {

template <class F> constexpr bool in_shared_memory() {
  return F::has("shared") || F::has("shared::cta");
}

template <class F> __device__ __forceinline__ void *pointer(reg address) {
  return in_shared_memory<F>() ? cvta_shared_to_generic(address)
                               : cvta_global_to_generic(address);
}

template <class F> __device__ __forceinline__ reg op_cvta(reg address) {
  if constexpr (F::has("to") && in_shared_memory<F>())
    return cvta_generic_to_shared(cvta_global_to_generic(address));
  else
    return to_bits(pointer<F>(address));
}

template <class F> __device__ __forceinline__ reg op_isspacep(reg address) {
  const void *generic = cvta_global_to_generic(address);
  return in_shared_memory<F>() ? is_shared(generic)
         : F::has("local")     ? is_local(generic)
                               : is_global(generic);
}

template <class F>
inline constexpr int order_of = F::has("acquire")   ? __ATOMIC_ACQUIRE
                                : F::has("release") ? __ATOMIC_RELEASE
                                : F::has("acq_rel") ? __ATOMIC_ACQ_REL
                                                    : __ATOMIC_RELAXED;
template <class F>
inline constexpr atomics::scope scope_of =
    F::has("cta")   ? cuda::thread_scope_block
    : F::has("sys") ? cuda::thread_scope_system
                    : cuda::thread_scope_device;

/// The memory of N elements of an instruction's type.
template <class F, unsigned N = 1> struct storage {
  using element __attribute__((may_alias)) =
      unsigned_of<type_of<F>::bits * type_of<F>::lanes>;
  using vector __attribute__((ext_vector_type(N), may_alias)) = element;
  /// `.cg` passes by the caches that other blocks do not share, as only atomic
  /// accesses do here. They move `piece`s, the widest that they can.
  static constexpr bool is_atomic = F::has("relaxed") ||
                                    (F::has("cg") && !F::has("nc")) ||
                                    order_of<F> != __ATOMIC_RELAXED;
  static constexpr unsigned pieces = (sizeof(vector) + 7) / 8;
  using piece __attribute__((may_alias)) =
      unsigned_of<8 * sizeof(vector) / pieces>;
  static constexpr bool is_volatile =
      F::has("volatile") || F::has("cv") || F::has("wt");
};

template <class F, unsigned N>
__device__ __forceinline__ void op_ld(reg *const (&to)[N], reg address) {
  using S = storage<F, N>;
  void *source = pointer<F>(address);
  typename S::vector loaded;
  if constexpr (!F::has("nc"))
    detail::compiler_barrier();
  if constexpr (S::is_atomic) {
    typename S::piece pieces[S::pieces];
#pragma unroll
    for (unsigned i = 0; i < S::pieces; ++i)
      pieces[i] = atomics::load<scope_of<F>>(
          static_cast<typename S::piece *>(source) + i, order_of<F>);
    __builtin_memcpy(&loaded, pieces, sizeof loaded);
  } else if constexpr (S::is_volatile) {
    loaded = *static_cast<volatile typename S::vector *>(source);
  } else {
    loaded = *static_cast<typename S::vector *>(source);
  }
#pragma unroll
  for (unsigned i = 0; i < N; ++i) {
    *to[i] = loaded[i];
    if constexpr (!type_of<F>::is_float)
      *to[i] = type_of<F>::write(loaded[i]);
  }
}

template <class F, unsigned N>
__device__ __forceinline__ void op_st(reg address, const reg (&from)[N]) {
  using S = storage<F, N>;
  void *target = pointer<F>(address);
  typename S::vector stored;
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    stored[i] = static_cast<typename S::element>(from[i]);
  if constexpr (S::is_atomic) {
    typename S::piece pieces[S::pieces];
    __builtin_memcpy(pieces, &stored, sizeof stored);
#pragma unroll
    for (unsigned i = 0; i < S::pieces; ++i)
      atomics::store<scope_of<F>>(static_cast<typename S::piece *>(target) + i,
                                  pieces[i], order_of<F>);
  } else if constexpr (S::is_volatile) {
    *static_cast<volatile typename S::vector *>(target) = stored;
  } else {
    *static_cast<typename S::vector *>(target) = stored;
  }
  detail::compiler_barrier();
}

template <class F>
__device__ __forceinline__ void op_cp_async(reg target, reg source, reg size,
                                            reg filled = 16) {
  detail::copy_piece(
      cvta_shared_to_generic(target), cvta_global_to_generic(source),
      static_cast<unsigned>(size), static_cast<unsigned>(filled));
  detail::note_async_copy(cvta_shared_to_generic(target),
                          static_cast<unsigned>(size));
}

template <class F>
__device__ __forceinline__ void
op_cp_async_unless(reg target, reg source, reg size, reg ignore_source) {
  op_cp_async<F>(target, source, size, ignore_source != 0 ? 0 : size);
}

/// Groups of copies, which are complete already.
template <class F>
__device__ __forceinline__ void op_cp_async_group(reg pending = 0) {
  if constexpr (F::has("commit_group"))
    detail::note_async_commit();
  else if constexpr (F::has("wait_group"))
    detail::note_async_wait(static_cast<unsigned>(pending));
  else
    detail::note_async_wait_all();
  // The GPU passes end a copy before the first of these that follows it.
  if constexpr (!F::has("commit_group"))
    detail::compiler_barrier();
}

/// AMD GPUs have no instruction for these hints, which change no result.
template <class F, class... Regs>
__device__ __forceinline__ reg op_cache_hint(Regs...) {
  return 0;
}

template <class F> __device__ __forceinline__ void op_fence() {
  atomics::fence<scope_of<F>>(__ATOMIC_SEQ_CST);
}

HIPIFY_HALF_PTX_INSTRUCTION(ld, op_ld)
HIPIFY_HALF_PTX_STORE(st, op_st)
HIPIFY_HALF_PTX_INSTRUCTION(cvta, op_cvta)
HIPIFY_HALF_PTX_INSTRUCTION(isspacep, op_isspacep)
HIPIFY_HALF_PTX_INSTRUCTION(cp_async, op_cp_async)
HIPIFY_HALF_PTX_INSTRUCTION(cp_async_unless, op_cp_async_unless)
HIPIFY_HALF_PTX_INSTRUCTION(prefetch, op_cache_hint)
HIPIFY_HALF_PTX_INSTRUCTION(createpolicy, op_cache_hint)
HIPIFY_HALF_PTX_INSTRUCTION(fence, op_fence)

template <auto = no_modifiers>
__device__ __forceinline__ void cp_async_commit_group() {
  op_cp_async_group<form<word_at("commit_group")>>();
}
template <auto = no_modifiers, class T>
__device__ __forceinline__ void cp_async_wait_group(T pending) {
  op_cp_async_group<form<word_at("wait_group")>>(ptx::bits_of(pending));
}
template <auto = no_modifiers>
__device__ __forceinline__ void cp_async_wait_all() {
  op_cp_async_group<form<word_at("wait_all")>>();
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_MEMORY_H
