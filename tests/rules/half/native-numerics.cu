// RUN: rm -rf %t && hipify-half --numerics=native %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %s -o %t/exact.hip 2>&1 | not grep warning:
#include <cuda_fp16.h>

__global__ void compare(half *h, half2 *p, int *n) {
  // CHECK: :[[@LINE+1]]:10: warning: '__half2int_rn(__half)' may give another value than on CUDA: HIP truncates{{.*}} [native-numerics]
  n[0] = __half2int_rn(*h);
  n[1] = h[0] <= h[1];
  n[2] = n[0] <= n[1];
  *p = __hmax2(__hadd2(p[0], p[1]), p[2]);
}
