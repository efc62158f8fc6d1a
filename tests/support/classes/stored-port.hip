// A port of release 0.2 compiles with today's headers, in any order, and also after it is ported again.
// RUN: %hip-check %s -I %build/include
// RUN: %hip-check %s -I %build/include -I %build/include/hipify_half/host
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && %hip-check %t/out.hip
// RUN: grep '^#include "hipify_half/bfloat16.h"' %t/out.hip
// hipify-half: ported from CUDA 12.9 for sm_80
#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
#include <hip/hip_bf16.h>
#include "hipify_half/bf16.h"
#include "hipify_half/convert.h"
#include "hipify_half/half_forms.h"
#include "hipify_half/vectors.h"
template <class T> __device__ int toInt(T x) { return (int)hipify_half::convert<int>(x); }
__global__ void k(half *h, half2 *p, __hip_bfloat16 *b, int *out, volatile half *v, unsigned short *u) {
  out[0] = toInt(h[0]) + (int)hipify_half::convert<int>(b[0]);
  b[1] = (__hip_bfloat16)hipify_half::convert<__hip_bfloat16>(h[1]);
  p[0] = __half2{1.0f, 2.0f};
  auto [lo, hi] = hipify_half::lanes_of(p[1]);
  h[2] = lo + hi;
  __half2_raw r = p[2];
  hipify_half::bits_of(r.x) = 5; u[0] = hipify_half::bits_of(r.y);
  __half2_raw s{hipify_half::raw_half(1), hipify_half::raw_half(2)};
  __half_raw one{.x = 0x3c00};
  p[3] = s; h[3] = one;
  v[0] = h[0];
  h[4] = v[1];
  b[2] = hipify_half::convert<decltype(b[2])>(16842753);
  out[1] = __hmax(h[0], h[1]) > h[2];
}
constexpr __half_raw Table[] = {hipify_half::raw_half(1), {.x = 2}};
static_assert(Table[0].x == 1);
