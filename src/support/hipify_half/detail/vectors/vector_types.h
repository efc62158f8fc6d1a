// float2, int4 and the like as CUDA has them: aggregates, with no base and no
// constructor. They keep the names, sizes, alignments and mangling of HIP's,
// whose header this one replaces. So it acts only before every header of HIP,
// and leaves HIP's classes in place otherwise, as it does where
// HIPIFY_HALF_HIP_VECTORS is defined. C++11 takes it.

#ifndef HIPIFY_HALF_DETAIL_VECTOR_TYPES_H
#define HIPIFY_HALF_DETAIL_VECTOR_TYPES_H

#if defined(__cplusplus) && !defined(__HIPCC_RTC__) &&                         \
    !defined(HIPIFY_HALF_HIP_VECTORS) &&                                       \
    !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H)
#include <hip/hip_version.h>
#if HIP_VERSION_MAJOR >= 6
#define HIPIFY_HALF_PLAIN_VECTORS
#endif
#endif

#ifdef HIPIFY_HALF_PLAIN_VECTORS
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H

#include <hip/amd_detail/host_defines.h>

// Other headers of HIP count on these.
#include <array>
#include <iosfwd>
#include <type_traits>
#define __HOST_DEVICE__ __host__ __device__

#include "vector_operators.h"

struct dim3;

/// Only names the type that AMD's instructions take.
template <class _Lane, unsigned _Length> struct HIP_vector_base {
#ifdef __clang__
  using Native_vec_ = _Lane __attribute__((ext_vector_type(_Length)));
#else
  using Native_vec_ = _Lane[_Length];
#endif
};

template <class _Lane, unsigned _Length>
__HOST_DEVICE__ typename HIP_vector_base<_Lane, _Length>::Native_vec_ &
get_native_vector(const HIP_vector_type<_Lane, _Length> &__vector) {
  using _Native = typename HIP_vector_base<_Lane, _Length>::Native_vec_;
  return *const_cast<_Native *>(reinterpret_cast<const _Native *>(&__vector));
}

// Before HIP 7 the lanes share a union with `data`, which HIP's headers read.
#if defined(__HIP__) && HIP_VERSION_MAJOR < 7
#define HIPIFY_HALF_DATA_MEMBER                                                \
  __HOST_DEVICE__ Native_vec_ &__native() const {                              \
    return get_native_vector(*this);                                           \
  }                                                                            \
  __declspec(property(get = __native)) Native_vec_ data;
#else
#define HIPIFY_HALF_DATA_MEMBER
#endif

// Kernels read any memory through pointers to vectors.
#ifdef __clang__
#define HIPIFY_HALF_MAY_ALIAS __attribute__((may_alias))
#else
#define HIPIFY_HALF_MAY_ALIAS
#endif

#define HIPIFY_HALF_OPEN_VECTOR(length, aligned_lanes, ...)                    \
  template <class _Lane>                                                       \
  struct HIPIFY_HALF_MAY_ALIAS alignas(aligned_lanes * sizeof(_Lane))          \
      HIP_vector_type<_Lane, length> {                                         \
    _Lane __VA_ARGS__;                                                         \
    using value_type = _Lane;                                                  \
    using Native_vec_ = typename HIP_vector_base<_Lane, length>::Native_vec_;  \
    HIPIFY_HALF_DATA_MEMBER                                                    \
    HIPIFY_HALF_VECTOR_OPERATORS(length)

// clang-format off
HIPIFY_HALF_OPEN_VECTOR(1, 1, x) };
HIPIFY_HALF_OPEN_VECTOR(2, 2, x, y) };
HIPIFY_HALF_OPEN_VECTOR(4, 4, x, y, z, w) };
HIPIFY_HALF_OPEN_VECTOR(3, 1, x, y, z)
  /// CUDA's dim3 has a constructor for uint3.
  template <class _Grid, class = typename std::enable_if<
                             std::is_same<_Grid, dim3>::value &&
                             std::is_same<_Lane, unsigned>::value>::type>
  __HOST_DEVICE__ constexpr operator _Grid() const { return _Grid(x, y, z); }
};
// clang-format on
#undef HIPIFY_HALF_OPEN_VECTOR
#undef HIPIFY_HALF_MAY_ALIAS
#undef HIPIFY_HALF_DATA_MEMBER
#undef HIPIFY_HALF_VECTOR_OPERATORS

#define HIPIFY_HALF_VECTORS(name, T)                                           \
  using name##1 = HIP_vector_type<T, 1>;                                       \
  using name##2 = HIP_vector_type<T, 2>;                                       \
  using name##3 = HIP_vector_type<T, 3>;                                       \
  using name##4 = HIP_vector_type<T, 4>;                                       \
  static inline __HOST_DEVICE__ name##1 make_##name##1(T __x) {                \
    return {__x};                                                              \
  }                                                                            \
  static inline __HOST_DEVICE__ name##2 make_##name##2(T __x, T __y) {         \
    return {__x, __y};                                                         \
  }                                                                            \
  static inline __HOST_DEVICE__ name##3 make_##name##3(T __x, T __y, T __z) {  \
    return {__x, __y, __z};                                                    \
  }                                                                            \
  static inline __HOST_DEVICE__ name##4 make_##name##4(T __x, T __y, T __z,    \
                                                       T __w) {                \
    return {__x, __y, __z, __w};                                               \
  }
HIPIFY_HALF_VECTORS(char, char)
HIPIFY_HALF_VECTORS(uchar, unsigned char)
HIPIFY_HALF_VECTORS(short, short)
HIPIFY_HALF_VECTORS(ushort, unsigned short)
HIPIFY_HALF_VECTORS(int, int)
HIPIFY_HALF_VECTORS(uint, unsigned)
HIPIFY_HALF_VECTORS(long, long)
HIPIFY_HALF_VECTORS(ulong, unsigned long)
HIPIFY_HALF_VECTORS(longlong, long long)
HIPIFY_HALF_VECTORS(ulonglong, unsigned long long)
HIPIFY_HALF_VECTORS(float, float)
HIPIFY_HALF_VECTORS(double, double)
#undef HIPIFY_HALF_VECTORS

/// For HIP's texture functions: the first lanes converted, and zeros after.
template <class _To, unsigned _Length, class _From, unsigned _Given>
__HOST_DEVICE__ HIP_vector_type<_To, _Length>
__hipMapVector(const HIP_vector_type<_From, _Given> &__from) {
  HIP_vector_type<_To, _Length> __to = {};
  for (unsigned __i = 0; __i < _Length && __i < _Given; ++__i)
    __to[__i] = static_cast<_To>(__from[__i]);
  return __to;
}

#ifdef __HIP__
#include "vector_calls.h"
#endif

#endif // HIPIFY_HALF_PLAIN_VECTORS
#endif // HIPIFY_HALF_DETAIL_VECTOR_TYPES_H
