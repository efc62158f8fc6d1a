// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip
// RUN: %hip-compile 6.4 %t/out.hip --cuda-host-only -no-hip-rt -O1 -DMOCK -include %S/Inputs/forgetful-runtime.h -o %t/run
// RUN: %t/run
// RUN: hipify-half %s --hip-version=7.2 -o %t/new.hip && grep -v // %t/new.hip | not grep keep_

#define LAST() cudaGetLastError()
#ifndef MOCK
__global__ void k() {}
#endif

int main() {
  k<<<1, 4096>>>();
  // CHECK: k<<<1, 4096>>>(), hipify_half::keep_last_error();
  cudaDeviceSynchronize();
  const bool Kept = cudaPeekAtLastError() != cudaSuccess && LAST() != cudaSuccess && LAST() == cudaSuccess;
  k<<<1, 4096>>>();
  // CHECK: k<<<1, 4096>>>();
  return !(LAST() != cudaSuccess && Kept);
}
