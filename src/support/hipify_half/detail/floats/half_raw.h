// CUDA's __half_raw and __half2_raw, whose members are bits.
#ifndef HIPIFY_HALF_DETAIL_HALF_RAW_H
#define HIPIFY_HALF_DETAIL_HALF_RAW_H

#include "formats16.h"
#include "types.h"

#ifdef __HIP__
struct __half_raw;
struct __half2_raw;

/// Lets code for AMD take the value as HIP's form of it.
#define HIPIFY_HALF_AS_HIPS(Raw)                                               \
  template <class T, typename fp::only_if<fp::is_same<T, Raw>>::type = 0>      \
  HIPIFY_HALF_BOTH_SIDES operator T() const {                                  \
    return fp::pun<T>(*this);                                                  \
  }
#else
#define HIPIFY_HALF_AS_HIPS(Raw)
#endif

namespace hipify_half::types {

struct __attribute__((aligned(2), may_alias)) half_raw {
  unsigned short x;
  HIPIFY_HALF_AS_HIPS(__half_raw)
};

struct __attribute__((aligned(4), may_alias)) half2_raw {
  unsigned short x, y;
  HIPIFY_HALF_AS_HIPS(__half2_raw)
};

} // namespace hipify_half::types

#undef HIPIFY_HALF_AS_HIPS

#endif
