// The host reads const device data, and finds its symbols.
// The OUT lines are what an H200 prints, built by nvcc 13.0.
// RUN: %run-on-cpu --arch gfx942 %s -w | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: rm -rf %t && mkdir %t && env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip -c -o %t/out.o
// RUN: %exits 1 env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -DBOTH -o %t/both.hip 2>&1 | grep "copy of 'steps' has no value"

#include <cstdio>
#include <cstring>

static __device__ __constant__ const float weights[3] = {0.25f, 0.5f, 2};
// CHECK: static HIPIFY_HALF_ON_DEVICE(__device__) HIPIFY_HALF_ON_DEVICE(__constant__) const float weights[3]
namespace tables {
constexpr __device__ int primes[] = {2, 3, 5};
}
__device__ const short steps[2] = {7, 9};
// CHECK: __constant__ const short steps[2]
__device__ const int inner[2] = {1, 4};
// CHECK: __device__ const int inner[2]

__global__ void pick(float *out, int i) { *out = weights[i] + tables::primes[i] + steps[i] + inner[i]; }

template <class T> bool fetch(void *to, const T &from) { return cudaMemcpyFromSymbol(to, from, sizeof from) == cudaSuccess; }

int main(int count, char **) {
  float *out, copy[3];
  short got[2] = {};
  cudaMallocManaged(&out, 4);
  pick<<<1, 1>>>(out, 1);
  const bool found = fetch(got, steps);
  cudaDeviceSynchronize();
  memcpy(copy, weights, sizeof copy);
  printf("%g %g %d %d %d\n", *out, copy[2], tables::primes[count], found, got[1]);
// OUT: 16.5 2 3 1 9
#ifdef BOTH
  return steps[count];
#endif
}
