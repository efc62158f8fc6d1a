// A tile that a branch for AMD makes a wavefront wide shuffles across all of it.
// RUN: rm -rf %t && hipify-half %s -o %t/tile.hip --silence=warp-size
// RUN: %run-on-cpu --arch gfx942 %t/tile.hip | FileCheck %s
// CHECK: sum 2016 2016, down 40 63, up 0 23
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

#ifdef __HIP_PLATFORM_AMD__
constexpr int lanes = 64;
#else
constexpr int lanes = 32;
#endif

__global__ void shuffle(int *sums, int *down, int *up) {
  const auto tile = cg::tiled_partition<lanes>(cg::this_thread_block());
  const int lane = threadIdx.x;
  sums[lane] = lane;
  for (int step = 1; step < lanes; step *= 2)
    sums[lane] += tile.shfl_xor(sums[lane], step);
  down[lane] = tile.shfl_down(lane, 40);
  up[lane] = tile.shfl_up(lane, 40);
}

int main() {
  int *x;
  cudaMallocManaged(&x, 3 * 64 * sizeof(int));
  shuffle<<<1, 64>>>(x, x + 64, x + 128);
  cudaDeviceSynchronize();
  printf("sum %d %d, down %d %d, up %d %d\n", x[0], x[63], x[64], x[127], x[128], x[191]);
}
