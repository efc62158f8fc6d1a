// RUN: rm -rf %t && hipify-half --no-fold %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:

#include <cub/cub.cuh>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

using Counts = cub::BlockScan<unsigned int, 128>;
// CHECK: :[[#@LINE+1]]:22: warning: ROCm's 'cub::BlockScan' combines values in another order, {{.*}} [sum-order]
using Weights = cub::BlockScan<float, 128>;

void sums(void *room, size_t bytes, const int *counts, int *total, float *weights, thrust::device_vector<long> &sizes) {
  cub::DeviceReduce::Sum(room, bytes, counts, total, 8);
  cub::DeviceReduce::Max(room, bytes, weights, weights + 8, 8);
  // CHECK: :[[#@LINE+1]]:20: warning: ROCm's 'DeviceScan::InclusiveSum'
  cub::DeviceScan::InclusiveSum(room, bytes, counts, weights, 8);
  thrust::reduce(thrust::device, sizes.begin(), sizes.end());
  // CHECK: :[[#@LINE+1]]:11: warning: ROCm's 'thrust::reduce'
  thrust::reduce(thrust::device, weights, weights + 8);
}
