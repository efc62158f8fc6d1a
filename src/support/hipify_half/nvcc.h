// What nvcc gives every source unasked: C library headers, its overloads of
// min and max, and its tolerance of code that Clang refuses by default.

#ifndef HIPIFY_HALF_NVCC_H
#define HIPIFY_HALF_NVCC_H

#ifdef __HIP__

#include "detail/floats/types.h"
#include "detail/overloads.h"

#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wdynamic-exception-spec"
#pragma clang diagnostic ignored "-Winvalid-constexpr"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#if __has_warning("-Wmissing-template-arg-list-after-template-kw")
#pragma clang diagnostic ignored "-Wmissing-template-arg-list-after-template-kw"
#endif

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "detail/refused_launches.h"
#endif

#include "detail/floats/math.h"

// For want of these, HIP finds most of the calls ambiguous, and computes the
// others in int. The parentheses keep a program's own macros out.
#define HIPIFY_HALF_MIN_MAX(Result, A, B)                                      \
  HIPIFY_HALF_SUPPLIED Result(min)(A a, B b) {                                 \
    return static_cast<Result>(a) < static_cast<Result>(b) ? a : b;            \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED Result(max)(A a, B b) {                                 \
    return static_cast<Result>(a) < static_cast<Result>(b) ? b : a;            \
  }
#define HIPIFY_HALF_MIXED_SIGNS(T)                                             \
  HIPIFY_HALF_MIN_MAX(T, T, T)                                                 \
  HIPIFY_HALF_MIN_MAX(unsigned T, unsigned T, T)                               \
  HIPIFY_HALF_MIN_MAX(unsigned T, T, unsigned T)                               \
  HIPIFY_HALF_MIN_MAX(unsigned T, unsigned T, unsigned T)
HIPIFY_HALF_MIXED_SIGNS(int)
HIPIFY_HALF_MIXED_SIGNS(long)
HIPIFY_HALF_MIXED_SIGNS(long long)
#undef HIPIFY_HALF_MIXED_SIGNS
#undef HIPIFY_HALF_MIN_MAX

#define HIPIFY_HALF_MIN_MAX(Result, A, B)                                      \
  HIPIFY_HALF_SUPPLIED Result(min)(A a, B b) {                                 \
    return __builtin_elementwise_min(Result{a}, Result{b});                    \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED Result(max)(A a, B b) {                                 \
    return __builtin_elementwise_max(Result{a}, Result{b});                    \
  }
HIPIFY_HALF_MIN_MAX(float, float, float)
HIPIFY_HALF_MIN_MAX(double, float, double)
HIPIFY_HALF_MIN_MAX(double, double, float)
HIPIFY_HALF_MIN_MAX(double, double, double)
#undef HIPIFY_HALF_MIN_MAX

#define HIPIFY_HALF_TYPED_MIN_MAX(prefix, T)                                   \
  HIPIFY_HALF_SUPPLIED T(prefix##min)(T a, T b) { return a < b ? a : b; }      \
  HIPIFY_HALF_SUPPLIED T(prefix##max)(T a, T b) { return a < b ? b : a; }
HIPIFY_HALF_TYPED_MIN_MAX(u, unsigned)
HIPIFY_HALF_TYPED_MIN_MAX(ll, long long)
HIPIFY_HALF_TYPED_MIN_MAX(ull, unsigned long long)
#undef HIPIFY_HALF_TYPED_MIN_MAX

// Clang takes these for undefined at the least int and at 0. NVIDIA's
// instructions define them.
HIPIFY_HALF_CORRECTED_ON_DEVICE int(abs)(int x) {
  return __builtin_elementwise_abs(x);
}
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_clzg)
#define __builtin_clz(...) __builtin_clzg((unsigned)(__VA_ARGS__), 32)
#define __builtin_clzll(...)                                                   \
  __builtin_clzg((unsigned long long)(__VA_ARGS__), 64)
#endif

namespace hipify_half::types {

/// In CUDA, threadIdx and blockIdx are of type uint3, which converts to dim3.
struct index3 : uint3 {
  template <class Index>
  __device__ explicit index3(const Index &index)
      : uint3{index.x, index.y, index.z} {}
  __device__ operator dim3() const { return {x, y, z}; }
};

} // namespace hipify_half::types

#endif // __HIP__
#endif // HIPIFY_HALF_NVCC_H
