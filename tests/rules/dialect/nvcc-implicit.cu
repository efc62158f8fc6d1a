// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %run-on-cpu --arch gfx942 %t/out.hip | FileCheck %s --check-prefix=OUT
// RUN: %hip-compile 6.4 %t/out.hip -fsyntax-only --cuda-host-only

// Each cause alone brings the header, and nothing else does.
// RUN: echo '__global__ void k(int n) { dim3 grid{n}; }' | hipify-half - | grep nvcc.h
// RUN: echo '__global__ void k() { register int n; }' | hipify-half - | grep nvcc.h
// RUN: echo '__global__ void k(int *n) { *n = min(*n, 1); }' | hipify-half - | grep nvcc.h
// RUN: echo '__device__ constexpr float f(int n) { return *(float *)&n; }' | hipify-half - | grep nvcc.h
// RUN: echo '__device__ constexpr int f() { return 1; } __device__ int g(void *p) { return *(int *)p; }' | hipify-half - | not grep nvcc.h
// RUN: echo '__global__ void k(S s) { s.min(std::max(1, 2)); int a[] = {1}; }' | hipify-half - | not grep nvcc.h
// RUN: echo 'void f(int n) { cudaFree(0); char a[] = {n}; }' > %t/host.cpp
// RUN: hipify-half %t/host.cpp | not grep nvcc.h

// CHECK: #include "hipify_half/nvcc.h"

#define DECIMAL "d"

struct Reader {
  template <class T> __device__ T twice(T x) const { return 2 * x; }
};

template <class R> __global__ void kernel(R reader, unsigned *out, int big) {
  register int limit = big;
  out[0] = min(out[0], limit);
  out[1] = reader.template twice(max(1.5f, 2.5));
}

int main() {
  unsigned out[2];
  (void)cudaHostRegister(out, sizeof out, 0);
  memset(out, 0xff, sizeof out);
  const int blocks = strlen("x");
  kernel<<<dim3{blocks}, 1>>>(Reader(), out, 9);
  (void)cudaDeviceSynchronize();
  assert(isfinite(1.0f));
  printf("%u %u %"DECIMAL"\n", out[0], out[1], blocks);
// OUT: 9 5 1
  printf("%ld %g %g\n", max(1L << 40, 1L), rsqrtf(64), abs(-0.5f));
// OUT-NEXT: 1099511627776 0.125 0.5
}

__device__ unsigned flatten(uint3 index, dim3 block) { return index.x + block.y; }
__global__ void wholeIndex(unsigned *p) {
  // CHECK: *p = flatten(hipify_half::index3(threadIdx), hipify_half::index3(blockIdx)) + threadIdx.x;
  *p = flatten(threadIdx, blockIdx) + threadIdx.x;
}

// CHECK:      #if __has_include(<omp.h>)
// CHECK-NEXT: #include <omp.h>
// CHECK-NEXT: #endif
#include <omp.h>

template <class T> __device__ constexpr T infinity();
template <> __device__ constexpr float infinity() {
  const int bits = 0x7f800000;
  return *reinterpret_cast<const float *>(&bits);
}
