// The vector types that HIP lays out or spells differently, and the forms that
// only a plain struct allows.

#ifndef HIPIFY_HALF_VECTORS_H
#define HIPIFY_HALF_VECTORS_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>

#include <type_traits>
#include <utility>
#endif

#include "detail/overloads.h"

// Plain structs in the global namespace, as CUDA's are. Each converts to HIP's.
#define HIPIFY_HALF_LANES_1 x
#define HIPIFY_HALF_LANES_2 x, y
#define HIPIFY_HALF_LANES_3 x, y, z
#define HIPIFY_HALF_LANES_4 x, y, z, w
#define HIPIFY_HALF_VECTOR(name, T, length, alignment, Twin)                   \
  struct alignas(alignment) name {                                             \
    T HIPIFY_HALF_LANES_##length;                                              \
    HIPIFY_HALF_BOTH_SIDES operator Twin() const {                             \
      return Twin(HIPIFY_HALF_LANES_##length);                                 \
    }                                                                          \
  };

// HIP's have plain chars, which are unsigned on some hosts.
HIPIFY_HALF_VECTOR(hipify_half_char1, signed char, 1, 1, char1)
HIPIFY_HALF_VECTOR(hipify_half_char2, signed char, 2, 2, char2)
HIPIFY_HALF_VECTOR(hipify_half_char3, signed char, 3, 1, char3)
HIPIFY_HALF_VECTOR(hipify_half_char4, signed char, 4, 4, char4)

namespace hipify_half {

using schar1 = hipify_half_char1;
using schar2 = hipify_half_char2;
using schar3 = hipify_half_char3;
using schar4 = hipify_half_char4;

HIPIFY_HALF_BOTH_SIDES schar1 make_schar1(signed char x) { return {x}; }
HIPIFY_HALF_BOTH_SIDES schar2 make_schar2(signed char x, signed char y) {
  return {x, y};
}
HIPIFY_HALF_BOTH_SIDES schar3 make_schar3(signed char x, signed char y,
                                          signed char z) {
  return {x, y, z};
}
HIPIFY_HALF_BOTH_SIDES schar4 make_schar4(signed char x, signed char y,
                                          signed char z, signed char w) {
  return {x, y, z, w};
}

} // namespace hipify_half

// HIP aligns four lanes of 64 bits to 32 bytes. CUDA aligns them to 16, and has
// a further type for each alignment.
#define HIPIFY_HALF_MAKE(name, T)                                              \
  HIPIFY_HALF_BOTH_SIDES name make_##name(T x, T y, T z, T w) {                \
    return {x, y, z, w};                                                       \
  }
#define HIPIFY_HALF_WIDE_VECTORS(name, T)                                      \
  HIPIFY_HALF_VECTOR(hipify_half_##name, T, 4, 16, name)                       \
  HIPIFY_HALF_VECTOR(name##_16a, T, 4, 16, name)                               \
  HIPIFY_HALF_VECTOR(name##_32a, T, 4, 32, name)                               \
  HIPIFY_HALF_MAKE(name##_16a, T)                                              \
  HIPIFY_HALF_MAKE(name##_32a, T)                                              \
  namespace hipify_half {                                                      \
  using name##_16 = hipify_half_##name;                                        \
  HIPIFY_HALF_MAKE(name##_16, T)                                               \
  }
HIPIFY_HALF_WIDE_VECTORS(double4, double)
HIPIFY_HALF_WIDE_VECTORS(long4, long)
HIPIFY_HALF_WIDE_VECTORS(ulong4, unsigned long)
HIPIFY_HALF_WIDE_VECTORS(longlong4, long long)
HIPIFY_HALF_WIDE_VECTORS(ulonglong4, unsigned long long)
#undef HIPIFY_HALF_WIDE_VECTORS
#undef HIPIFY_HALF_MAKE
#undef HIPIFY_HALF_VECTOR
#undef HIPIFY_HALF_LANES_1
#undef HIPIFY_HALF_LANES_2
#undef HIPIFY_HALF_LANES_3
#undef HIPIFY_HALF_LANES_4

namespace hipify_half {

/// What `Vector{values...}` is for a plain struct: a copy of a whole vector, or
/// the first lanes and zeros.
template <class Vector, class First, class... Rest>
HIPIFY_HALF_BOTH_SIDES constexpr Vector braced(First first, Rest... rest) {
  using Lane = decltype(Vector::x);
  if constexpr (__is_class(First) && !__is_constructible(Lane, First)) {
    return first;
  } else {
    const Lane lanes[4] = {static_cast<Lane>(first),
                           static_cast<Lane>(rest)...};
    if constexpr (sizeof(Vector) == 2 * sizeof(Lane))
      return {lanes[0], lanes[1]};
    else if constexpr (sizeof(Vector) == 3 * sizeof(Lane))
      return {lanes[0], lanes[1], lanes[2]};
    else
      return {lanes[0], lanes[1], lanes[2], lanes[3]};
  }
}

} // namespace hipify_half

#ifndef __HIPCC_RTC__
#define HIPIFY_HALF_CHANNELS(length)                                           \
  template <>                                                                  \
  inline hipChannelFormatDesc                                                  \
  hipCreateChannelDesc<hipify_half_char##length>() {                           \
    return hipCreateChannelDesc<char##length>();                               \
  }
HIPIFY_HALF_CHANNELS(1)
HIPIFY_HALF_CHANNELS(2)
HIPIFY_HALF_CHANNELS(4)
#undef HIPIFY_HALF_CHANNELS

namespace hipify_half {

// HIP's vectors have a constructor template that might take no argument, which
// is all that keeps them, and whatever holds one, from being trivial.
template <class T>
struct is_trivial
    : std::bool_constant<std::is_trivially_copyable_v<T> &&
                         std::is_trivially_default_constructible_v<T>> {};
template <class T>
struct is_pod
    : std::bool_constant<is_trivial<T>::value && std::is_standard_layout_v<T>> {
};
template <class T> inline constexpr bool is_trivial_v = is_trivial<T>::value;
template <class T> inline constexpr bool is_pod_v = is_pod<T>::value;

} // namespace hipify_half

// Before HIP 7 the lanes are in a union, which a structured binding refuses.
#if HIP_VERSION_MAJOR < 7
template <class T, unsigned Length>
struct std::tuple_size<HIP_vector_type<T, Length>>
    : std::integral_constant<size_t, Length> {};
template <size_t Index, class T, unsigned Length>
struct std::tuple_element<Index, HIP_vector_type<T, Length>> {
  using type = T;
};

#define HIPIFY_HALF_GET(qualifier, reference)                                  \
  template <size_t Index, class T, unsigned Length>                            \
  HIPIFY_HALF_BOTH_SIDES qualifier T reference get(                            \
      qualifier HIP_vector_type<T, Length> reference vector) {                 \
    return static_cast<qualifier T reference>(                                 \
        reinterpret_cast<qualifier T *>(&vector)[Index]);                      \
  }
HIPIFY_HALF_GET(, &)
HIPIFY_HALF_GET(, &&)
HIPIFY_HALF_GET(const, &)
#undef HIPIFY_HALF_GET
#endif
#endif // __HIPCC_RTC__

#endif // HIPIFY_HALF_VECTORS_H
