// The vector types that HIP lays out or spells differently. C++11 takes them.

#ifndef HIPIFY_HALF_DETAIL_PLAIN_VECTORS_H
#define HIPIFY_HALF_DETAIL_PLAIN_VECTORS_H

#include "vector_types.h"

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#include "../overloads.h"

// Plain structs in the global namespace, as CUDA's are. Each converts to HIP's.
#define HIPIFY_HALF_LANES_1 x
#define HIPIFY_HALF_LANES_2 x, y
#define HIPIFY_HALF_LANES_3 x, y, z
#define HIPIFY_HALF_LANES_4 x, y, z, w
#define HIPIFY_HALF_CASTS_1(T) T(x)
#define HIPIFY_HALF_CASTS_2(T) T(x), T(y)
#define HIPIFY_HALF_CASTS_3(T) T(x), T(y), T(z)
#define HIPIFY_HALF_CASTS_4(T) T(x), T(y), T(z), T(w)
#define HIPIFY_HALF_VECTOR(name, T, length, alignment, Hips)                   \
  struct alignas(alignment) name {                                             \
    T HIPIFY_HALF_LANES_##length;                                              \
    HIPIFY_HALF_BOTH_SIDES operator Hips() const {                             \
      return Hips{HIPIFY_HALF_CASTS_##length(decltype(Hips::x))};              \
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
#undef HIPIFY_HALF_CASTS_1
#undef HIPIFY_HALF_CASTS_2
#undef HIPIFY_HALF_CASTS_3
#undef HIPIFY_HALF_CASTS_4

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
#endif

#endif
