// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
#include <cuda_fp16.h>

__global__ void store(volatile half *v, volatile __half_raw *raw, half h) {
  // CHECK: v[0] = hipify_half::as_raw(*raw);
  v[0] = *raw;
  // CHECK: v[1] = h;
  v[1] = h;
  // CHECK: [&] { v[2] = hipify_half::as_raw(h); }();
  [&] { v[2] = h; }();
  // CHECK: half read = v[3];
  half read = v[3];
  v[4] = read;
}

template <class T> __host__ __device__ void shift(volatile T *v) {
  // CHECK: v[0] = hipify_half::as_raw(next);
  T next = v[1];
  v[0] = next;
}
template __host__ __device__ void shift(volatile half *);
template __host__ __device__ void shift(volatile float *);

// CHECK: { h = hipify_half::as_raw(__half_raw{}); }
__host__ __device__ void clear(half &h) { h = __half_raw{}; }
