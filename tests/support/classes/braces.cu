// Braces and structured bindings need no edit.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: diff <(grep -v '^#include\|^//' %s | sed -E 's/(__)?nv_bfloat/__hip_bfloat/g') <(grep -v '^#include\|^//' %t/out.hip)
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror -Wno-braced-scalar-init
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__global__ void assign(half2 *p, nv_bfloat162 *q, half *h, float f) {
  p[0] = {h[0], h[1]};
  p[1] = {};
  q[0] = {0.0f, f};
  h[2] = {f};
  half2 built({f, f}), plain = {f, f};
  auto &[low, high] = p[2];
  const auto [sum, other] = built + plain;
  low = sum, high = other;
}

template <class Pair> __global__ void clear(Pair *p) {
  *p = {0.0f, 0.0f};
}
template __global__ void clear(half2 *);
template __global__ void clear(float2 *);

__global__ void other(float2 *p) { *p = {1, 2}; }
