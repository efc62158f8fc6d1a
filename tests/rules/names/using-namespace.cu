// RUN: rm -rf %t && mkdir %t
// RUN: not hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --check-prefix=NOTE --implicit-check-not=warning:
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %hip-compile 6.4 %t/out.hip -fsyntax-only --cuda-device-only

#include <cub/cub.cuh>
#include <thrust/execution_policy.h>

namespace c = cub;

__global__ void sum(float *values) {
  using namespace cub;
  typedef WarpReduce<float> WarpReduce;
// CHECK: typedef hipify_half::cub32::WarpReduce<float> WarpReduce;
  __shared__ WarpReduce::TempStorage storage;
// CHECK: __shared__ WarpReduce::TempStorage storage;
  values[LaneId()] = WarpReduce(storage).Reduce(values[c::WarpId()], Max());
// CHECK: values[hipify_half::cub32::LaneId()] = WarpReduce(storage).Reduce(values[hipify_half::cub32::WarpId()], Max());
  float items[2];
  LoadDirectWarpStriped(threadIdx.x, values, items);
// CHECK: hipify_half::cub32::LoadDirectWarpStriped(threadIdx.x, values, items);
  BlockExchange<float, 64, 2>().BlockedToWarpStriped(items, items);
// NOTE: :[[@LINE-1]]:33: warning: hipCUB stripes these items over a whole wavefront{{.*}} [warp-size]
}

int LaneId();
// CHECK: int LaneId();

auto onStream(cudaStream_t stream) { return thrust::cuda::par.on(stream); }
// CHECK: auto onStream(hipStream_t stream) { return thrust::hip::par.on(stream); }
