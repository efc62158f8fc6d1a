// Device functions and attributes that HIP lacks or declares differently.
//
// Names stand in parentheses here and in the sibling headers, because projects
// define macros of the same names for HIP.

#ifndef HIPIFY_HALF_DEVICE_H
#define HIPIFY_HALF_DEVICE_H

#ifndef __builtin_align__
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))
#endif

// These only guide nvcc's code generation.
#ifndef __grid_constant__
#define __grid_constant__
#endif
#ifndef __inline_hint__
#define __inline_hint__
#endif
#if !defined(__maxnreg__) && defined(HIPIFY_HALF_GPU_PASSES)
// With so few registers CUDA may launch any block, so no bound may be derived.
#define __maxnreg__(registers)                                                 \
  __attribute__((amdgpu_flat_work_group_size(1, 1024)))
#elif !defined(__maxnreg__)
#define __maxnreg__(registers)
#endif
#ifndef __device_builtin__
#define __device_builtin__
#endif

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#include "detail/overloads.h"

template <class = void> [[noreturn]] __device__ inline void(__trap)() {
  __builtin_trap();
}

HIPIFY_HALF_SUPPLIED_ON_DEVICE void(__brkpt)() { __builtin_debugtrap(); }

/// CUDA promises no more than twice the time asked for, and at most 1 ms. One
/// step lasts up to 64 clock cycles.
HIPIFY_HALF_SUPPLIED_ON_DEVICE void(__nanosleep)(unsigned nanoseconds) {
  const unsigned capped = nanoseconds < 1000000 ? nanoseconds : 1000000;
  for (unsigned slept = 0; slept < capped; slept += 64)
    __builtin_amdgcn_s_sleep(1);
}

HIPIFY_HALF_SUPPLIED_ON_DEVICE float(__tanhf)(float x) { return tanhf(x); }

// HIP's own takes a subnormal for zero.
HIPIFY_HALF_CORRECTED_ON_DEVICE float(__log2f)(float x) {
  return __builtin_log2f(x);
}

// CUDA defines these two by their formulas, edges included. HIP's are exact.
HIPIFY_HALF_CORRECTED_ON_DEVICE float(__powf)(float x, float y) {
  return __builtin_exp2f(y * __builtin_log2f(x));
}

HIPIFY_HALF_CORRECTED_ON_DEVICE float(__fdividef)(float x, float y) {
  return __builtin_fabsf(y) > 0x1p126f ? x * __builtin_copysignf(0, y) : x / y;
}

// HIP's own return unsigned, which turns a difference below zero into a huge
// number.
HIPIFY_HALF_CORRECTED_ON_DEVICE int(__popc)(unsigned x) {
  return __builtin_popcount(x);
}

HIPIFY_HALF_CORRECTED_ON_DEVICE int(__popcll)(unsigned long long x) {
  return __builtin_popcountll(x);
}

// HIP's own return int, which widens and shifts with its sign.
HIPIFY_HALF_CORRECTED_ON_DEVICE unsigned(__umul24)(unsigned a, unsigned b) {
  return (a & 0xFFFFFF) * (b & 0xFFFFFF);
}

// HIP's product may not overflow, so Clang takes a square for positive.
HIPIFY_HALF_CORRECTED_ON_DEVICE int(__mul24)(int a, int b) {
  return int(unsigned(int(unsigned(a) << 8) >> 8) *
             unsigned(int(unsigned(b) << 8) >> 8));
}

HIPIFY_HALF_CORRECTED_ON_DEVICE unsigned(__fns)(unsigned mask, unsigned base,
                                                int offset) {
  return __fns32(mask, base, offset);
}

// HIP 6.4's own overflow where the difference needs all 32 bits.
HIPIFY_HALF_CORRECTED_ON_DEVICE unsigned(__sad)(int a, int b, unsigned sum) {
  return sum + (a > b ? unsigned(a) - unsigned(b) : unsigned(b) - unsigned(a));
}

HIPIFY_HALF_CORRECTED_ON_DEVICE unsigned(__usad)(unsigned a, unsigned b,
                                                 unsigned sum) {
  return sum + (a > b ? a - b : b - a);
}

#define HIPIFY_HALF_SWAP_BYTES(T, bits)                                        \
  HIPIFY_HALF_SUPPLIED T(__nv_bswap##bits)(T x) {                              \
    return __builtin_bswap##bits(x);                                           \
  }
HIPIFY_HALF_SWAP_BYTES(unsigned short, 16)
HIPIFY_HALF_SWAP_BYTES(unsigned, 32)
HIPIFY_HALF_SWAP_BYTES(unsigned long long, 64)
#undef HIPIFY_HALF_SWAP_BYTES

#define HIPIFY_HALF_FIND_FIRST_SET(name, type)                                 \
  HIPIFY_HALF_CORRECTED_ON_DEVICE int(name)(type x) {                          \
    return x == 0 ? 0                                                          \
                  : __builtin_ctzll(static_cast<unsigned long long>(x)) + 1;   \
  }
HIPIFY_HALF_FIND_FIRST_SET(__ffs, int)
HIPIFY_HALF_FIND_FIRST_SET(__ffs, unsigned)
HIPIFY_HALF_FIND_FIRST_SET(__ffsll, long)
HIPIFY_HALF_FIND_FIRST_SET(__ffsll, unsigned long)
HIPIFY_HALF_FIND_FIRST_SET(__ffsll, long long)
HIPIFY_HALF_FIND_FIRST_SET(__ffsll, unsigned long long)
#undef HIPIFY_HALF_FIND_FIRST_SET

#endif // __HIP__
#endif // HIPIFY_HALF_DEVICE_H
