// RUN: not hipify-half %s -I %S/../../analysis/Inputs 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
#include "average.cuh"
#include <cuda_bf16.h>
#include <vector>

__global__ void mean(nv_bfloat16 *sums, size_t count) {
  // CHECK: :[[@LINE+1]]:3: warning: this leads to a use of '__nv_bfloat16::__nv_bfloat16(unsigned long)' that {{.*}} it is in average.cuh:5, which is not being ported with this file [fix-out-of-reach]
  average(sums, count);
}

void widen(const std::vector<long> &counts) {
  // CHECK: :[[@LINE+1]]:{{.*}} it is in the standard library [fix-out-of-reach]
  std::vector<nv_bfloat16> narrow(counts.begin(), counts.end());
}
