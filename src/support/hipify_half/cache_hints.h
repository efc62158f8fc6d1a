// CUDA's loads and stores with cache hints, for every type.

#ifndef HIPIFY_HALF_CACHE_HINTS_H
#define HIPIFY_HALF_CACHE_HINTS_H

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#include "detail/overloads.h"

namespace hipify_half::detail {

enum class caching {
  normal,
  streaming,   ///< Used once, so it should displace nothing.
  device_wide, ///< Bypasses the caches that other blocks do not share.
  system_wide, ///< Bypasses every cache.
};

template <unsigned Bytes> struct word_of;
template <> struct word_of<1> {
  using type = unsigned char;
};
template <> struct word_of<2> {
  using type = unsigned short;
};
template <> struct word_of<4> {
  using type = unsigned;
};
template <> struct word_of<8> {
  using type = unsigned long long;
};
template <> struct word_of<16> {
  using type = unsigned __attribute__((ext_vector_type(4)));
};

/// Moves a T in words as wide as its alignment and the instructions allow.
template <caching Hint, class T> struct hinted_access {
  static constexpr bool coherent = Hint >= caching::device_wide;
  static constexpr int scope = Hint == caching::device_wide
                                   ? __HIP_MEMORY_SCOPE_AGENT
                                   : __HIP_MEMORY_SCOPE_SYSTEM;
  static constexpr unsigned widest = coherent ? 8 : 16;
  static constexpr unsigned bytes = alignof(T) < widest ? alignof(T) : widest;
  static constexpr unsigned count = sizeof(T) / bytes;
  using word [[gnu::may_alias]] = typename word_of<bytes>::type;

  static __device__ __forceinline__ T load(const T *address) {
    const word *source = reinterpret_cast<const word *>(address);
    word parts[count];
#pragma unroll
    for (unsigned i = 0; i < count; ++i) {
      if constexpr (coherent)
        parts[i] = __hip_atomic_load(source + i, __ATOMIC_RELAXED, scope);
      else if constexpr (Hint == caching::streaming)
        parts[i] = __builtin_nontemporal_load(source + i);
      else
        parts[i] = source[i];
    }
    T value;
    __builtin_memcpy(static_cast<void *>(&value), parts, sizeof(T));
    return value;
  }

  static __device__ __forceinline__ void store(T *address, const T &value) {
    word *target = reinterpret_cast<word *>(address);
    word parts[count];
    __builtin_memcpy(parts, static_cast<const void *>(&value), sizeof(T));
#pragma unroll
    for (unsigned i = 0; i < count; ++i) {
      if constexpr (coherent)
        __hip_atomic_store(target + i, parts[i], __ATOMIC_RELAXED, scope);
      else if constexpr (Hint == caching::streaming)
        __builtin_nontemporal_store(parts[i], target + i);
      else
        target[i] = parts[i];
    }
  }
};

template <class T> struct not_deduced {
  using type = T;
};

} // namespace hipify_half::detail

// The empty pack makes these lose even to a program's own generic version.
#define HIPIFY_HALF_LOAD(name, hint)                                           \
  template <class T, class... None>                                            \
  __device__ __forceinline__ T(name)(const T *address, None...) {              \
    namespace own = hipify_half::detail;                                       \
    return own::hinted_access<own::caching::hint, T>::load(address);           \
  }
#define HIPIFY_HALF_STORE(name, hint)                                          \
  template <class T, class... None>                                            \
  __device__ __forceinline__ void(name)(                                       \
      T * address, typename hipify_half::detail::not_deduced<T>::type value,   \
      None...) {                                                               \
    namespace own = hipify_half::detail;                                       \
    own::hinted_access<own::caching::hint, T>::store(address, value);          \
  }
HIPIFY_HALF_LOAD(__ldg, normal)
HIPIFY_HALF_LOAD(__ldca, normal)
HIPIFY_HALF_LOAD(__ldcs, streaming)
HIPIFY_HALF_LOAD(__ldlu, streaming)
HIPIFY_HALF_LOAD(__ldcg, device_wide)
HIPIFY_HALF_LOAD(__ldcv, system_wide)
HIPIFY_HALF_STORE(__stwb, normal)
HIPIFY_HALF_STORE(__stcs, streaming)
HIPIFY_HALF_STORE(__stcg, device_wide)
HIPIFY_HALF_STORE(__stwt, system_wide)
#undef HIPIFY_HALF_LOAD
#undef HIPIFY_HALF_STORE

#endif // __HIP__
#endif // HIPIFY_HALF_CACHE_HINTS_H
