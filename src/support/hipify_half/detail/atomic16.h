// Atomic addition for the 16-bit types and their pairs.
#ifndef HIPIFY_HALF_DETAIL_ATOMIC16_H
#define HIPIFY_HALF_DETAIL_ATOMIC16_H

#include "formats16.h"

namespace hipify_half::fp {

/// The integer as which a scalar or a pair moves through memory.
template <class T, bool IsScalar = is_16_bit<T>> struct word {
  using type [[gnu::may_alias]] = unsigned short;
  static __device__ type pack(T x) { return fp::bits_of(x); }
  static __device__ T unpack(type bits) { return from_bits<T>(bits); }
};

template <class Pair> struct word<Pair, false> {
  using type [[gnu::may_alias]] = unsigned;
  static __device__ type pack(const Pair &x) {
    return fp::bits_of(x.x) | unsigned(fp::bits_of(x.y)) << 16;
  }
  static __device__ Pair unpack(type bits) {
    using T = decltype(Pair::x);
    return Pair(from_bits<T>(bits), from_bits<T>(bits >> 16));
  }
};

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

#define HIPIFY_HALF_ATOMIC_ADD(T)                                              \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T atomicAdd(T *address, T value) {            \
    return hipify_half::fp::atomic_add(address, value);                        \
  }

#endif
