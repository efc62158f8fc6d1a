// CUDA's vector types. Before every header of HIP this makes them aggregates,
// with CUDA's layout in any struct. Later, and in HIPRTC, they stay HIP's
// classes.

#ifndef HIPIFY_HALF_VECTORS_H
#define HIPIFY_HALF_VECTORS_H

#ifdef __cplusplus
extern "C++" {
#include "detail/vectors/plain_vectors.h"

// HIP's bfloat16 header declares `float2 ret(x, y)`, and a library may include
// it at any time. Ours keeps it out, unless the include path does.
#if defined(HIPIFY_HALF_PLAIN_VECTORS) && defined(__HIP__) &&                  \
    !__has_include(<hip/hipify_half_first.h>)
#include "detail/floats/bf16_classes.h"
#endif

// What follows makes up for HIP's classes.
#if __cplusplus >= 201703L
#ifndef __HIPCC_RTC__
#include <type_traits>
#include <utility>
#endif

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
#if HIP_VERSION_MAJOR < 7 && !defined(HIPIFY_HALF_PLAIN_VECTORS)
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
#endif // C++17
} // extern "C++"
#endif // __cplusplus

#endif // HIPIFY_HALF_VECTORS_H
