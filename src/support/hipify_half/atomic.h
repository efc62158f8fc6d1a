// The atomic functions that HIP lacks, and those that would do nothing on
// managed or pinned memory. atomicAdd on the 16-bit floating-point types comes
// with fp16.h and bf16.h.
#ifndef HIPIFY_HALF_ATOMIC_H
#define HIPIFY_HALF_ATOMIC_H

#ifdef __HIP__
#include "detail/overloads.h"
#include "detail/threads/atomics.h"

HIPIFY_HALF_SUPPLIED_ON_DEVICE unsigned short
atomicCAS(unsigned short *address, unsigned short expected,
          unsigned short desired) {
  hipify_half::atomics::compare_exchange<
      hipify_half::cuda::thread_scope_device>(address, expected, desired);
  return expected;
}

#define HIPIFY_HALF_DEFINE(Rank, T, name, operation, reach)                    \
  Rank T name(T *address, T value) {                                           \
    return hipify_half::atomics::operation<                                    \
        hipify_half::cuda::thread_scope_##reach>(address, value);              \
  }
#define HIPIFY_HALF_REPLACE(...)                                               \
  HIPIFY_HALF_DEFINE(HIPIFY_HALF_OUTRANK __device__ inline, __VA_ARGS__)
#define HIPIFY_HALF_INTEGERS(...)                                              \
  HIPIFY_HALF_REPLACE(int, __VA_ARGS__)                                        \
  HIPIFY_HALF_REPLACE(unsigned, __VA_ARGS__)                                   \
  HIPIFY_HALF_REPLACE(unsigned long long, __VA_ARGS__)
#define HIPIFY_HALF_ALL_INTEGERS(suffix, reach)                                \
  HIPIFY_HALF_INTEGERS(atomicAnd##suffix, bit_and, reach)                      \
  HIPIFY_HALF_INTEGERS(atomicOr##suffix, bit_or, reach)                        \
  HIPIFY_HALF_INTEGERS(atomicXor##suffix, bit_xor, reach)                      \
  HIPIFY_HALF_INTEGERS(atomicMin##suffix, least, reach)                        \
  HIPIFY_HALF_INTEGERS(atomicMax##suffix, greatest, reach)                     \
  HIPIFY_HALF_REPLACE(long long, atomicMin##suffix, least, reach)              \
  HIPIFY_HALF_REPLACE(long long, atomicMax##suffix, greatest, reach)

// Other GPUs keep HIP's own functions.
#ifdef HIPIFY_HALF_GPU_DROPS_ATOMICS
HIPIFY_HALF_ALL_INTEGERS(, device)
HIPIFY_HALF_REPLACE(unsigned, atomicInc, increment, device)
HIPIFY_HALF_REPLACE(unsigned, atomicDec, decrement, device)
#endif
HIPIFY_HALF_ALL_INTEGERS(_system, system)

// HIP 6 does not tell a newer Clang that a float may lie in the host's memory.
#if HIP_VERSION_MAJOR < 7 && __has_extension(clang_atomic_attributes) &&       \
    !defined(__AMDGCN_UNSAFE_FP_ATOMICS__)
HIPIFY_HALF_REPLACE(float, atomicAdd, add, device)
HIPIFY_HALF_REPLACE(double, atomicAdd, add, device)
HIPIFY_HALF_REPLACE(float, atomicAdd_system, add, system)
HIPIFY_HALF_REPLACE(double, atomicAdd_system, add, system)
#endif

#define HIPIFY_HALF_SUPPLY(...)                                                \
  HIPIFY_HALF_DEFINE(HIPIFY_HALF_SUPPLIED_ON_DEVICE, __VA_ARGS__)
HIPIFY_HALF_SUPPLY(long long, atomicAnd, bit_and, device)
HIPIFY_HALF_SUPPLY(long long, atomicOr, bit_or, device)
HIPIFY_HALF_SUPPLY(long long, atomicXor, bit_xor, device)
HIPIFY_HALF_SUPPLY(long long, atomicAnd_system, bit_and, system)
HIPIFY_HALF_SUPPLY(long long, atomicOr_system, bit_or, system)
HIPIFY_HALF_SUPPLY(long long, atomicXor_system, bit_xor, system)
HIPIFY_HALF_SUPPLY(unsigned, atomicInc_system, increment, system)
HIPIFY_HALF_SUPPLY(unsigned, atomicDec_system, decrement, system)

#undef HIPIFY_HALF_SUPPLY
#undef HIPIFY_HALF_ALL_INTEGERS
#undef HIPIFY_HALF_INTEGERS
#undef HIPIFY_HALF_REPLACE
#undef HIPIFY_HALF_DEFINE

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

#endif

#endif
