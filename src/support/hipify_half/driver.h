// What hipify-nvcc includes before every source, as nvcc does cuda_runtime.h.

#ifndef HIPIFY_HALF_DRIVER_H
#define HIPIFY_HALF_DRIVER_H

// Headers before HIP 7 read a macro that later Clangs no longer define.
#ifndef __AMDGCN_WAVEFRONT_SIZE
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
#endif

#include "detail/quiet_runtime.h"

#include <hip/hip_runtime.h>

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

// Clang rounds to bfloat16 by calling these, which GCC's library has only from
// release 13 on. The host compiler does the linking.
#ifdef __x86_64__
extern "C" inline
    __attribute__((used, visibility("hidden"))) __bf16 __truncsfbf2(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const bool is_nan = (bits & 0x7FFFFFFF) > 0x7F800000;
  const unsigned rounded = bits + 0x7FFF + (bits >> 16 & 1);
  return __builtin_bit_cast(
      __bf16, static_cast<unsigned short>(is_nan ? 0x7FFF : rounded >> 16));
}

extern "C" inline __attribute__((used, visibility("hidden"))) __bf16
__truncdfbf2(double x) {
  // An odd float that is cut short rounds as x itself does.
  const float nearest = static_cast<float>(x);
  const double error = __builtin_fabs(nearest) - __builtin_fabs(x);
  const unsigned cut = __builtin_bit_cast(unsigned, nearest) - (error > 0);
  return __truncsfbf2(
      __builtin_bit_cast(float, cut | (error > 0 || error < 0)));
}
#endif

#endif
#endif // HIPIFY_HALF_DRIVER_H
