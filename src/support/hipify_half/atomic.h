// The atomic functions that HIP lacks. atomicAdd on the 16-bit floating-point
// types comes with fp16.h and bf16.h.
#ifndef HIPIFY_HALF_ATOMIC_H
#define HIPIFY_HALF_ATOMIC_H

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#include "detail/overloads.h"

HIPIFY_HALF_SUPPLIED_ON_DEVICE unsigned short
atomicCAS(unsigned short *address, unsigned short expected,
          unsigned short desired) {
  __hip_atomic_compare_exchange_strong(address, &expected, desired,
                                       __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

// As in CUDA, each element is atomic by itself.
#define HIPIFY_HALF_VECTOR_ADD(add)                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float2 add(float2 *address, float2 value) {   \
    return {add(&address->x, value.x), add(&address->y, value.y)};             \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE float4 add(float4 *address, float4 value) {   \
    return {add(&address->x, value.x), add(&address->y, value.y),              \
            add(&address->z, value.z), add(&address->w, value.w)};             \
  }
HIPIFY_HALF_VECTOR_ADD(atomicAdd)
HIPIFY_HALF_VECTOR_ADD(atomicAdd_system)
#undef HIPIFY_HALF_VECTOR_ADD

#define HIPIFY_HALF_SIGNED_BITS(name)                                          \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE long long name(long long *address,            \
                                                long long value) {             \
    return name(reinterpret_cast<unsigned long long *>(address),               \
                static_cast<unsigned long long>(value));                       \
  }
HIPIFY_HALF_SIGNED_BITS(atomicAnd)
HIPIFY_HALF_SIGNED_BITS(atomicOr)
HIPIFY_HALF_SIGNED_BITS(atomicXor)
HIPIFY_HALF_SIGNED_BITS(atomicAnd_system)
HIPIFY_HALF_SIGNED_BITS(atomicOr_system)
HIPIFY_HALF_SIGNED_BITS(atomicXor_system)
#undef HIPIFY_HALF_SIGNED_BITS

HIPIFY_HALF_SUPPLIED_ON_DEVICE unsigned atomicInc_system(unsigned *address,
                                                         unsigned limit) {
  return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "");
}

HIPIFY_HALF_SUPPLIED_ON_DEVICE unsigned atomicDec_system(unsigned *address,
                                                         unsigned limit) {
  return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "");
}

#endif

#endif
