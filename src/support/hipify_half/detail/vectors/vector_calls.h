// A few of HIP's headers write `float2(x, y)`, which an aggregate allows only
// from C++20. Macros turn those parentheses into braces.

#ifndef HIPIFY_HALF_DETAIL_VECTOR_CALLS_H
#define HIPIFY_HALF_DETAIL_VECTOR_CALLS_H

#define HIPIFY_HALF_CALL_IN_BRACES(...) {__VA_ARGS__}
#define HIPIFY_HALF_CALL_AS_WRITTEN(...) (__VA_ARGS__)
#define HIPIFY_HALF_CALL_SECOND(first, second, ...) second
#define HIPIFY_HALF_CALL_NINTH(a, b, c, d, e, f, g, h, ninth, ...) ninth
/// A single argument is a cast, and none belongs to a conversion function.
#define HIPIFY_HALF_CALL_LANES(...)                                            \
  HIPIFY_HALF_CALL_NINTH(                                                      \
      __VA_ARGS__, HIPIFY_HALF_CALL_IN_BRACES, HIPIFY_HALF_CALL_IN_BRACES,     \
      HIPIFY_HALF_CALL_IN_BRACES, HIPIFY_HALF_CALL_IN_BRACES,                  \
      HIPIFY_HALF_CALL_IN_BRACES, HIPIFY_HALF_CALL_IN_BRACES,                  \
      HIPIFY_HALF_CALL_IN_BRACES, HIPIFY_HALF_CALL_AS_WRITTEN, )               \
  (__VA_ARGS__)

// The runtime's textures and surfaces, before HIP 7.
#define int2(...) int2 HIPIFY_HALF_CALL_LANES(__VA_ARGS__)
#define int4(...) int4 HIPIFY_HALF_CALL_LANES(__VA_ARGS__)
#define float2(...) float2 HIPIFY_HALF_CALL_LANES(__VA_ARGS__)
#define float4(...) float4 HIPIFY_HALF_CALL_LANES(__VA_ARGS__)
#include "../quiet_runtime.h"

#include <hip/hip_runtime.h>
#undef int2
#undef int4
#undef float2
#undef float4

// hip_fp8.h may come at any later time, as hipBLASLt brings it. Until its guard
// is defined, as nothing, these macros change nothing.
#if __cplusplus < 202002L
#define HIPIFY_HALF_GUARD_ , HIPIFY_HALF_CALL_LANES
#define HIPIFY_HALF_CALL_CHOOSE(...) HIPIFY_HALF_CALL_SECOND(__VA_ARGS__)
#define HIPIFY_HALF_CALL_BY_VALUE(value)                                       \
  HIPIFY_HALF_CALL_CHOOSE(HIPIFY_HALF_GUARD_##value,                           \
                          HIPIFY_HALF_CALL_AS_WRITTEN, )
#define HIPIFY_HALF_CALL_BY_GUARD(guard) HIPIFY_HALF_CALL_BY_VALUE(guard)
#define HIPIFY_HALF_AFTER_FP8(...)                                             \
  HIPIFY_HALF_CALL_BY_GUARD(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP8_H_)(__VA_ARGS__)
#define float2(...) float2 HIPIFY_HALF_AFTER_FP8(__VA_ARGS__)
#define float4(...) float4 HIPIFY_HALF_AFTER_FP8(__VA_ARGS__)
#define double2(...) double2 HIPIFY_HALF_AFTER_FP8(__VA_ARGS__)
#endif

#endif
