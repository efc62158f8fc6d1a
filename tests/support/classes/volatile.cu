// Volatile halves can be read and written.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror
#include <cuda_fp16.h>

__global__ void store(volatile half *v, volatile __half_raw *raw, half h) {
  v[0] = *raw;
  v[1] = h;
  [&] { v[2] = h; }();
  half read = v[3];
  v[4] = read;
}

template <class T> __host__ __device__ void shift(volatile T *v) {
  T next = v[1];
  v[0] = next;
}
template __host__ __device__ void shift(volatile half *);
template __host__ __device__ void shift(volatile float *);

__host__ __device__ void clear(half &h) { h = __half_raw{}; }
