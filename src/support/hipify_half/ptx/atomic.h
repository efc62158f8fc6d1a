// PTX's `atom` and `red`.

#ifndef HIPIFY_HALF_PTX_ATOMIC_H
#define HIPIFY_HALF_PTX_ATOMIC_H

#include "arithmetic.h"
#include "memory.h"

#ifdef __HIP__
namespace hipify_half::ptx {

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

HIPIFY_HALF_PTX_INSTRUCTION(atom, atomic)
HIPIFY_HALF_PTX_INSTRUCTION(atom_cas, op_atom_cas)
HIPIFY_HALF_PTX_STORE(red, op_red)

HIPIFY_HALF_PTX_FUNCTION(atom_function_for_lists, op_atom)
template <auto Modifiers, class... T, unsigned N>
__device__ __forceinline__ void atom(outputs<T...> old, source address,
                                     const source (&b)[N]) {
  perform<atom_function_for_lists, Modifiers>(old, value{address.bits},
                                              read_list(b));
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_ATOMIC_H
