// The parses that are made only on demand still find their fixes.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-check %t/out.hip
// RUN: %hip-compile 7.2 %t/out.hip -DENABLE_BF16 -fsyntax-only
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#ifdef __CUDA_ARCH__
#define ON_DEVICE
#endif
__host__ __device__ void set(nv_bfloat16 &b, long long n) {
#ifdef ON_DEVICE
  b = float(n);
#else
  // CHECK: b = hipify_half::convert<decltype(b)>(n);
  b = n;
#endif
}

template <class T> __host__ __device__ void add(T &sum, long long n) {
#ifndef __CUDA_ARCH__
  // CHECK: sum = hipify_half::convert<decltype(sum)>(n);
  sum = n;
#endif
}
__global__ void onlyCaller(nv_bfloat16 *b) { add(*b, 1); }

__global__ void optional(half *h, nv_bfloat16 *b) {
#ifdef ENABLE_BF16
  // CHECK: *b = __hip_bfloat16(hipify_half::convert<__hip_bfloat16>(*h));
  *b = nv_bfloat16(*h);
#else
  // CHECK: *h = half(hipify_half::convert<half>(*b));
  *h = half(*b);
#endif
}

template <class T, int Rows, int Columns> __device__ void tile(T *out, long long n) {
  // CHECK: if constexpr (Columns == 8) *out = hipify_half::convert<decltype(*out)>(n);
  if constexpr (Columns == 8) *out = n;
}
__global__ void tiles(nv_bfloat16 *b, long long n) {
  tile<nv_bfloat16, 1, 2>(b, n), tile<nv_bfloat16, 2, 2>(b, n), tile<nv_bfloat16, 2, 8>(b, n);
}
