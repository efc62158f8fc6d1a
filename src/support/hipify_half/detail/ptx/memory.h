// PTX's loads, stores, atomics, copies and fences.

#ifndef HIPIFY_HALF_DETAIL_PTX_MEMORY_H
#define HIPIFY_HALF_DETAIL_PTX_MEMORY_H

#include "../../address_space.h"
#include "../threads/atomics.h"
#include "../threads/copy.h"
#include "floating.h"
#include "integer.h"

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
__device__ __forceinline__ reg op_atom_cas(reg address, reg expected,
                                           reg desired) {
  using Element = typename storage<F>::element;
  auto found = static_cast<Element>(expected);
  atomics::compare_exchange<scope_of<F>>(
      static_cast<Element *>(pointer<F>(address)), found,
      static_cast<Element>(desired), order_of<F>);
  return found;
}

/// What an atomic that has no builtin leaves in memory.
template <class F>
__device__ __forceinline__ reg updated(reg old, reg b, bool shared) {
  using T = type_of<F>;
  using Plain = form<F::type(0)>;
  if constexpr (F::has("inc"))
    return old >= T::read(b) ? 0 : old + 1;
  else if constexpr (F::has("dec"))
    return old == 0 || old > T::read(b) ? b : old - 1;
  else if constexpr (F::has("min"))
    return op_min<Plain>(old, b);
  else if constexpr (F::has("max"))
    return op_max<Plain>(old, b);
  else if constexpr (F::has("f32")) // NVIDIA flushes in global memory alone.
    return shared ? op_add<Plain>(old, b)
                  : op_add<form<word_at("ftz"), F::type(0)>>(old, b);
  else
    return op_add<Plain>(old, b);
}

template <class F, class Number>
__device__ __forceinline__ reg atomic_extreme(Number *target, reg b) {
  const auto value = static_cast<Number>(b);
  return static_cast<reg>(
      F::has("min")
          ? atomics::least<scope_of<F>>(target, value, order_of<F>)
          : atomics::greatest<scope_of<F>>(target, value, order_of<F>));
}

template <class F> __device__ __forceinline__ reg atomic(reg address, reg b) {
  using T = type_of<F>;
  using Element = typename storage<F>::element;
  auto *target = static_cast<Element *>(pointer<F>(address));
  const auto value = static_cast<Element>(b);
  if constexpr (T::is_float || F::has("inc") || F::has("dec")) {
    const bool shared =
        in_shared_memory<F>() ||
        (!F::has("global") && F::has("f32") && is_shared(target));
    return atomics::update<scope_of<F>>(
        target,
        [=](Element old) {
          return static_cast<Element>(updated<F>(old, b, shared));
        },
        order_of<F>);
  } else if constexpr (F::has("add")) {
    return atomics::add<scope_of<F>>(target, value, order_of<F>);
  } else if constexpr (F::has("and")) {
    return atomics::bit_and<scope_of<F>>(target, value, order_of<F>);
  } else if constexpr (F::has("or")) {
    return atomics::bit_or<scope_of<F>>(target, value, order_of<F>);
  } else if constexpr (F::has("xor")) {
    return atomics::bit_xor<scope_of<F>>(target, value, order_of<F>);
  } else if constexpr (F::has("exch")) {
    return atomics::exchange<scope_of<F>>(target, value, order_of<F>);
  } else if constexpr (!T::is_signed) {
    return atomic_extreme<F>(target, value);
  } else if constexpr (T::bits == 32) {
    return atomic_extreme<F>(reinterpret_cast<int *>(target), value);
  } else {
    return atomic_extreme<F>(reinterpret_cast<long long *>(target), value);
  }
}

/// A vector is atomic element by element, as in PTX.
template <class F, unsigned N>
__device__ __forceinline__ void op_atom(reg *const (&to)[N], reg address,
                                        const reg (&b)[N]) {
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    *to[i] =
        atomic<F>(address + i * sizeof(typename storage<F>::element), b[i]);
}

template <class F, unsigned N>
__device__ __forceinline__ void op_red(reg address, const reg (&b)[N]) {
#pragma unroll
  for (unsigned i = 0; i < N; ++i)
    atomic<F>(address + i * sizeof(typename storage<F>::element), b[i]);
}

template <class F>
__device__ __forceinline__ void op_cp_async(reg target, reg source, reg size,
                                            reg filled = 16) {
  detail::copy_piece(
      cvta_shared_to_generic(target), cvta_global_to_generic(source),
      static_cast<unsigned>(size), static_cast<unsigned>(filled));
}

template <class F>
__device__ __forceinline__ void
op_cp_async_unless(reg target, reg source, reg size, reg ignore_source) {
  op_cp_async<F>(target, source, size, ignore_source != 0 ? 0 : size);
}

/// Groups of copies, which are complete already.
template <class F> __device__ __forceinline__ void op_cp_async_group(reg = 0) {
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

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_PTX_MEMORY_H
