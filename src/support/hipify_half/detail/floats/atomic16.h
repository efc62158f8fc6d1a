// Atomic addition for the 16-bit types and their pairs.
#ifndef HIPIFY_HALF_DETAIL_ATOMIC16_H
#define HIPIFY_HALF_DETAIL_ATOMIC16_H

#include "arithmetic16.h"

#ifdef __HIP__
namespace hipify_half::fp {

template <class Word, class T>
__device__ inline T add_by_exchange(T *address, T value) {
  using word [[gnu::may_alias]] = Word;
  word *target = reinterpret_cast<word *>(address);
  word seen =
      __hip_atomic_load(target, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  for (;;) {
    // This keeps the compiler from copying the loop for its first try.
    asm volatile("");
    const T old = fp::pun<T>(seen);
    const T sum = fp::compute<add, unfused>(old, value);
    if (__hip_atomic_compare_exchange_weak(target, &seen, fp::pun<Word>(sum),
                                           __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                           __HIP_MEMORY_SCOPE_AGENT))
      return old;
  }
}

/// Uses the packed instruction wherever the GPU has one, although on gfx90a it
/// does nothing on fine-grained memory.
template <class T> __device__ inline T unsafe_add(T *address, T value) {
#if __has_builtin(__builtin_amdgcn_flat_atomic_fadd_v2f16)
  if constexpr (is_same<T, __half2>)
    return fp::pun<T>(__builtin_amdgcn_flat_atomic_fadd_v2f16(
        reinterpret_cast<typename native<T>::type *>(address),
        fp::unwrap(value)));
#endif
#if __has_builtin(__builtin_amdgcn_flat_atomic_fadd_v2bf16)
  using shorts = short __attribute__((ext_vector_type(2)));
  if constexpr (is_same<T, __hip_bfloat162>)
    return fp::pun<T>(__builtin_amdgcn_flat_atomic_fadd_v2bf16(
        reinterpret_cast<shorts *>(address), fp::pun<shorts>(value)));
#endif
  // On a scalar, it would pass the neighbouring 16 bits, which may be anything,
  // through the adder.
  if constexpr (is_pair<T>)
    return fp::add_by_exchange<unsigned>(address, value);
  else
    return fp::add_by_exchange<unsigned short>(address, value);
}

template <class T> __device__ inline T atomic_add(T *address, T value) {
#if !defined(__gfx942__) && !defined(__gfx950__)
  if constexpr (is_pair<T>)
    return fp::add_by_exchange<unsigned>(address, value);
#endif
  return fp::unsafe_add(address, value);
}

} // namespace hipify_half::fp
#endif

#endif
