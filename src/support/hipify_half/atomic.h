// The 16-bit atomicCAS, which HIP lacks before 7.0. atomicAdd on the 16-bit
// floating-point types comes with fp16.h and bf16.h.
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
#endif

#endif
