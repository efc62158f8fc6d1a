// Three warps in four only meet the fourth at its barrier.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip && grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip
// RUN: %hip-compile 6.4 %t/out.hip -Wall -Wno-unused-value -Wno-unused-result -Werror -c -o /dev/null
// RUN: hipify-half %s --style=portable -o %t/both.cu && %hip-compile 7.2 %t/both.cu -fsyntax-only -w
// DEFINE: %{run} = env ROCM_PATH=%sdk/rocm-7.2 hipify-nvcc --on-cpu -run %s -o %t/program
// RUN: %{run} --offload-arch=gfx942 | grep -x '0 wrong'
// RUN: %{run} --offload-arch=gfx1100 | grep -x '0 wrong'

#include <cstdio>

__global__ void pass(int *out, int group) {
  __shared__ int given[256], got[256];
  const int warp = threadIdx.x / 32;
  given[threadIdx.x] = 3 * threadIdx.x;
  // CHECK: if (const auto wavefront_split = hipify_half::split(warp % group == 0)) {
  if (warp % group == 0) {
    __syncthreads();
    for (int other = 0; other < group; ++other)
      got[threadIdx.x + 32 * other] = given[255 - threadIdx.x - 32 * other];
  } else if (group > 1) {
    // CHECK: wavefront_split.syncthreads();
    __syncthreads();
  }
  __syncthreads();
  out[threadIdx.x] = got[threadIdx.x];
}

int main() {
  int *out, wrong = 0;
  cudaMallocManaged(&out, 256 * sizeof *out);
  for (int group = 1; group <= 8; group *= 2) {
    pass<<<1, 256>>>(out, group);
    cudaDeviceSynchronize();
    for (int i = 0; i < 256; ++i)
      wrong += out[i] != 3 * (255 - i);
  }
  std::printf("%d wrong\n", wrong);
}
