// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip

#define MASK2 3
// CHECK: #define MASK2 3
enum { MASK1 = 1 };
// CHECK: enum { MASK1_own = 1 };
__global__ void square(int *values) {
  int __local = values[threadIdx.x] & MASK1 & MASK2;
  // CHECK: int __local_own = values[threadIdx.x] & MASK1_own & MASK2;
  values[threadIdx.x] = __local * __local;
}
