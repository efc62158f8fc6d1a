// Loads, stores and atomic addition for the 16-bit types and their pairs.
#ifndef HIPIFY_HALF_DETAIL_MEMORY16_H
#define HIPIFY_HALF_DETAIL_MEMORY16_H

#include "formats16.h"

namespace hipify_half::fp {

/// The integer as which a scalar or a pair moves through memory.
template <class T, bool IsScalar = is_16_bit<T>> struct word {
  using type [[gnu::may_alias]] = unsigned short;
  static __device__ type pack(T x) { return bits_of(x); }
  static __device__ T unpack(type bits) { return from_bits<T>(bits); }
};

template <class Pair> struct word<Pair, false> {
  using type [[gnu::may_alias]] = unsigned;
  static __device__ type pack(const Pair &x) {
    return bits_of(x.x) | unsigned(bits_of(x.y)) << 16;
  }
  static __device__ Pair unpack(type bits) {
    using T = decltype(Pair::x);
    return Pair(from_bits<T>(bits), from_bits<T>(bits >> 16));
  }
};

enum class caching { normal, streaming, none };

template <caching Hint, class T> __device__ inline T load(const T *address) {
  using bits = typename word<T>::type;
  const bits *source = reinterpret_cast<const bits *>(address);
  if constexpr (Hint == caching::streaming)
    return word<T>::unpack(__builtin_nontemporal_load(source));
  else if constexpr (Hint == caching::none)
    return word<T>::unpack(*static_cast<const volatile bits *>(source));
  else
    return word<T>::unpack(*source);
}

template <caching Hint, class T>
__device__ inline void store(T *address, const T &value) {
  using bits = typename word<T>::type;
  bits *target = reinterpret_cast<bits *>(address);
  if constexpr (Hint == caching::streaming)
    __builtin_nontemporal_store(word<T>::pack(value), target);
  else if constexpr (Hint == caching::none)
    *static_cast<volatile bits *>(target) = word<T>::pack(value);
  else
    *target = word<T>::pack(value);
}

/// Only pairs use the packed instruction: on a scalar it would pass the
/// neighbouring 16 bits, which may be anything, through the adder. gfx90a has
/// the instruction too, but there it does nothing on fine-grained memory.
template <class T> __device__ inline T atomic_add(T *address, T value) {
#if defined(__gfx942__) || defined(__gfx950__)
  if constexpr (!is_16_bit<T>)
    return unsafeAtomicAdd(address, value);
#endif
  using bits = typename word<T>::type;
  bits *target = reinterpret_cast<bits *>(address);
  bits seen =
      __hip_atomic_load(target, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  for (;;) {
    const T old = word<T>::unpack(seen);
    T sum;
    if constexpr (is_16_bit<T>)
      sum = __hadd_rn(old, value);
    else
      sum = __hadd2_rn(old, value);
    if (__hip_atomic_compare_exchange_weak(target, &seen, word<T>::pack(sum),
                                           __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                           __HIP_MEMORY_SCOPE_AGENT))
      return old;
  }
}

} // namespace hipify_half::fp

#define HIPIFY_HALF_HINTED_LOAD(T, name, hint)                                 \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T name(const T *address) {                    \
    return hipify_half::fp::load<hipify_half::fp::caching::hint>(address);     \
  }

#define HIPIFY_HALF_HINTED_STORE(T, name, hint)                                \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE void name(T *address, T value) {              \
    hipify_half::fp::store<hipify_half::fp::caching::hint>(address, value);    \
  }

/// Supplies every load, store and atomic that CUDA has for `T`.
#define HIPIFY_HALF_MEMORY_FUNCTIONS(T)                                        \
  HIPIFY_HALF_HINTED_LOAD(T, __ldg, normal)                                    \
  HIPIFY_HALF_HINTED_LOAD(T, __ldca, normal)                                   \
  HIPIFY_HALF_HINTED_LOAD(T, __ldcg, normal)                                   \
  HIPIFY_HALF_HINTED_LOAD(T, __ldcs, streaming)                                \
  HIPIFY_HALF_HINTED_LOAD(T, __ldlu, streaming)                                \
  HIPIFY_HALF_HINTED_LOAD(T, __ldcv, none)                                     \
  HIPIFY_HALF_HINTED_STORE(T, __stwb, normal)                                  \
  HIPIFY_HALF_HINTED_STORE(T, __stcg, normal)                                  \
  HIPIFY_HALF_HINTED_STORE(T, __stcs, streaming)                               \
  HIPIFY_HALF_HINTED_STORE(T, __stwt, none)                                    \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T atomicAdd(T *address, T value) {            \
    return hipify_half::fp::atomic_add(address, value);                        \
  }

#endif
