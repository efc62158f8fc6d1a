// What hipify-nvcc includes before every source, as nvcc does cuda_runtime.h.

#ifndef HIPIFY_HALF_DRIVER_H
#define HIPIFY_HALF_DRIVER_H

#include "driver_start.h"

// Before any header of HIP.
#include "vectors.h"

#include "detail/quiet_runtime.h"

#include <hip/hip_runtime.h>

#include "nvcc.h"
#include "traits.h"

#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__)

// Each source has the newest architecture that suits it. Host code must not
// choose a kernel that some source lacks, so it is told the oldest of them.
#ifdef HIPIFY_HALF_TARGET_ARCH
#include "capability.h"

__attribute__((constructor(101))) static void hipify_half_register_arch() {
  if (hipify_half_oldest_arch == 0 ||
      hipify_half_oldest_arch > HIPIFY_HALF_TARGET_ARCH)
    hipify_half_oldest_arch = HIPIFY_HALF_TARGET_ARCH;
}
#endif

#endif
#endif // HIPIFY_HALF_DRIVER_H
