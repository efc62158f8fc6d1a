// What our half and our bfloat16 have in common, beyond the members and
// functions that are generated from the mappings.
#ifndef HIPIFY_HALF_DETAIL_CLASSES16_H
#define HIPIFY_HALF_DETAIL_CLASSES16_H

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>

#ifdef __HIP__
#include <hip/hip_runtime.h>

#include <hip/amd_detail/hip_fp16_math_fwd.h>
#endif
#include <hip/hip_vector_types.h>

#include "atomic16.h"
#include "native16.h"

#define HIPIFY_HALF_MEMBER HIPIFY_HALF_TAGGED HIPIFY_HALF_BOTH_SIDES

// Braces could stand for the class or for its raw form. nvcc takes the class,
// and Clang does so too where the member for the raw form is a template.
#define HIPIFY_HALF_RAW_MEMBER template <class = void> HIPIFY_HALF_BOTH_SIDES

// A member for exactly this type, which no other argument converts to.
#define HIPIFY_HALF_MEMBER_FOR(Type)                                           \
  template <class T, typename hipify_half::fp::only_if<                        \
                         hipify_half::fp::is_same<T, Type>>::type = 0>         \
  HIPIFY_HALF_BOTH_SIDES

/// The storage and the raw form of a scalar.
#define HIPIFY_HALF_SCALAR(Class, Raw)                                         \
protected:                                                                     \
  unsigned short __x;                                                          \
                                                                               \
public:                                                                        \
  Class() = default;                                                           \
  HIPIFY_HALF_RAW_MEMBER constexpr Class(const Raw &raw) : __x(raw.x) {}       \
  HIPIFY_HALF_RAW_MEMBER Class &operator=(const Raw &raw) {                    \
    __x = raw.x;                                                               \
    return *this;                                                              \
  }                                                                            \
  HIPIFY_HALF_MEMBER volatile Class &operator=(const Raw &raw) volatile {      \
    __x = raw.x;                                                               \
    return *this;                                                              \
  }                                                                            \
  HIPIFY_HALF_MEMBER volatile Class &operator=(                                \
      const volatile Raw &raw) volatile {                                      \
    __x = raw.x;                                                               \
    return *this;                                                              \
  }                                                                            \
  HIPIFY_HALF_MEMBER operator Raw() const { return {__x}; }                    \
  HIPIFY_HALF_MEMBER operator Raw() const volatile { return {__x}; }

// A pair that is built as a vector takes fewer instructions than two integers.
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_HALF_AS_VECTOR(Class, low, high)                                \
  if (!__builtin_is_constant_evaluated()) {                                    \
    const hipify_half::fp::native<Class>::type lanes = {                       \
        hipify_half::fp::unwrap(low), hipify_half::fp::unwrap(high)};          \
    __builtin_memcpy(static_cast<void *>(this), &lanes, sizeof lanes);         \
  }
#else
#define HIPIFY_HALF_AS_VECTOR(Class, low, high)
#endif

/// The lanes and the raw form of a pair.
#define HIPIFY_HALF_PAIR(Class, Lane, Raw)                                     \
  Class() = default;                                                           \
  HIPIFY_HALF_MEMBER constexpr Class(const Lane &low, const Lane &high)        \
      : x(low),                                                                \
        y(high){HIPIFY_HALF_AS_VECTOR(                                         \
            Class, low, high)} HIPIFY_HALF_RAW_MEMBER Class(const Raw &raw) {  \
    __builtin_memcpy(static_cast<void *>(this), &raw, sizeof raw);             \
  }                                                                            \
  HIPIFY_HALF_RAW_MEMBER Class &operator=(const Raw &raw) {                    \
    return *this = Class(raw);                                                 \
  }                                                                            \
  HIPIFY_HALF_MEMBER operator Raw() const {                                    \
    return hipify_half::fp::pun<Raw>(*this);                                   \
  }

#ifdef __HIP__

// Code that was written for AMD, and HIP's own headers, use what follows.

/// A scalar converts to and from the compiler's own type.
#define HIPIFY_HALF_NATIVE_SCALAR(Class, Native)                               \
  HIPIFY_HALF_MEMBER_FOR(Native)                                               \
  Class(T x) : __x(hipify_half::fp::bits_of(x)) {}                             \
  HIPIFY_HALF_MEMBER_FOR(Native) Class &operator=(T x) {                       \
    return *this = Class(x);                                                   \
  }                                                                            \
  HIPIFY_HALF_MEMBER_FOR(Native) operator T() const {                          \
    return hipify_half::fp::pun<T>(__x);                                       \
  }

/// A pair does so too, and has that type as the member `both`. The union would
/// rule out a structured binding, but for `get`.
#define HIPIFY_HALF_PAIR_LANES(Class, Lane, Native, both)                      \
  __extension__ union {                                                        \
    __extension__ struct {                                                     \
      Lane x, y;                                                               \
    };                                                                         \
    Native both;                                                               \
  };                                                                           \
  HIPIFY_HALF_MEMBER_FOR(Native) Class(T lanes) : both(lanes) {}               \
  HIPIFY_HALF_MEMBER operator Native() const { return both; }                  \
  template <int Index> HIPIFY_HALF_BOTH_SIDES Lane &get() {                    \
    return Index == 0 ? x : y;                                                 \
  }                                                                            \
  template <int Index> HIPIFY_HALF_BOTH_SIDES const Lane &get() const {        \
    return Index == 0 ? x : y;                                                 \
  }

#define HIPIFY_HALF_SHUFFLE16(T, Word, name, Offset)                           \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T name(__attribute__((maybe_undef)) T x,      \
                                        Offset offset, int width = warpSize) { \
    return hipify_half::fp::pun<T>(                                            \
        name(unsigned{hipify_half::fp::pun<Word>(x)}, offset, width));         \
  }
#define HIPIFY_HALF_FUNCTIONS_OF_HIP(T, Word)                                  \
  HIPIFY_HALF_SHUFFLE16(T, Word, __shfl, int)                                  \
  HIPIFY_HALF_SHUFFLE16(T, Word, __shfl_up, unsigned)                          \
  HIPIFY_HALF_SHUFFLE16(T, Word, __shfl_down, unsigned)                        \
  HIPIFY_HALF_SHUFFLE16(T, Word, __shfl_xor, int)                              \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T unsafeAtomicAdd(T *address, T value) {      \
    return hipify_half::fp::unsafe_add(address, value);                        \
  }

/// Follows the definitions of a scalar and its pair.
#define HIPIFY_HALF_COMPLETE(Lane, Pair)                                       \
  HIPIFY_HALF_FUNCTIONS_OF_HIP(Lane, unsigned short)                           \
  HIPIFY_HALF_FUNCTIONS_OF_HIP(Pair, unsigned)                                 \
  template <>                                                                  \
  struct std::tuple_size<Pair> : std::integral_constant<std::size_t, 2> {};    \
  template <std::size_t Index> struct std::tuple_element<Index, Pair> {        \
    using type = Lane;                                                         \
  };

namespace hipify_half::fp {

#define HIPIFY_HALF_ELEMENTARY(name, for_half, for_float)                      \
  struct name##_function {                                                     \
    static __device__ _Float16 of(_Float16 x) { return for_half(x); }          \
    static __device__ float of(float x) { return for_float(x); }               \
  };
#define HIPIFY_HALF_FROM_LIBRARY(name)                                         \
  HIPIFY_HALF_ELEMENTARY(name, __ocml_##name##_f16, __ocml_##name##_f32)
#define HIPIFY_HALF_BUILT_IN(name)                                             \
  HIPIFY_HALF_ELEMENTARY(name, __builtin_elementwise_##name,                   \
                         __builtin_elementwise_##name)
HIPIFY_HALF_BUILT_IN(ceil)
HIPIFY_HALF_BUILT_IN(floor)
HIPIFY_HALF_BUILT_IN(rint)
HIPIFY_HALF_BUILT_IN(trunc)
HIPIFY_HALF_FROM_LIBRARY(cos)
HIPIFY_HALF_FROM_LIBRARY(exp)
HIPIFY_HALF_FROM_LIBRARY(exp10)
HIPIFY_HALF_FROM_LIBRARY(exp2)
HIPIFY_HALF_FROM_LIBRARY(log)
HIPIFY_HALF_FROM_LIBRARY(log10)
HIPIFY_HALF_FROM_LIBRARY(log2)
HIPIFY_HALF_FROM_LIBRARY(rsqrt)
HIPIFY_HALF_FROM_LIBRARY(sin)
HIPIFY_HALF_FROM_LIBRARY(sqrt)
HIPIFY_HALF_ELEMENTARY(reciprocal, 1 /, 1 /)
#undef HIPIFY_HALF_BUILT_IN
#undef HIPIFY_HALF_FROM_LIBRARY
#undef HIPIFY_HALF_ELEMENTARY

} // namespace hipify_half::fp

#else
#define HIPIFY_HALF_NATIVE_SCALAR(Class, Native)
#define HIPIFY_HALF_PAIR_LANES(Class, Lane, Native, both) Lane x, y;
#define HIPIFY_HALF_COMPLETE(Lane, Pair)
#endif

#endif
