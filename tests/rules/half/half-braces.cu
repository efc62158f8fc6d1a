// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__global__ void assign(half2 *p, nv_bfloat162 *q, half *h, float f) {
  // CHECK: p[0] = __half2{h[0], h[1]};
  p[0] = {h[0], h[1]};
  // CHECK: p[1] = __half2{};
  p[1] = {};
  // CHECK: q[0] = __hip_bfloat162{0.0f, f};
  q[0] = {0.0f, f};
  // CHECK: h[2] = hipify_half::type_of<decltype(h[2])>{f};
  h[2] = {f};
  // CHECK: half2 built(__half2{f, f}), plain = {f, f};
  half2 built({f, f}), plain = {f, f};
  // CHECK: auto &[low, high] = hipify_half::lanes_of(p[2]);
  auto &[low, high] = p[2];
  // CHECK: const auto [sum, other] = hipify_half::lanes_of(built + plain);
  const auto [sum, other] = built + plain;
  low = sum, high = other;
}

template <class Pair> __global__ void clear(Pair *p) {
  // CHECK: *p = hipify_half::type_of<decltype(*p)>{0.0f, 0.0f};
  *p = {0.0f, 0.0f};
}
template __global__ void clear(half2 *);
template __global__ void clear(float2 *);

// CHECK: void other(float2 *p) { *p = {1, 2}; }
__global__ void other(float2 *p) { *p = {1, 2}; }
