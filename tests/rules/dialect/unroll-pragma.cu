// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %hip-check %t/out.hip

#define EACH(i) for (int i = 0; i < 4; ++i)

// CHECK-LABEL: __global__ void sum(int *values) {
__global__ void sum(int *values) {
#pragma unroll
  int total = 0;
#pragma unroll
#pragma unroll 2
  for (int i = 0; i < 4; ++i)
    total += values[i];
#pragma unroll
  EACH(i) values[i] = total;
}
// CHECK-NEXT: // #pragma unroll
// CHECK-NEXT: int total = 0;
// CHECK-NEXT: // #pragma unroll
// CHECK-NEXT: #pragma unroll 2
// CHECK:      total += values[i];
// CHECK-NEXT: #pragma unroll
