// A grid that HIP refuses is told once, though the program never asks for the error.
// RUN: %on-cpu %s -o %t && %t 2>&1 | FileCheck %s --implicit-check-not='HIP refuses'
// CHECK: hipify-half: HIP refuses 16777216 blocks of 256 threads
// CHECK: 1 launch ran

#include <cstdio>

__global__ void count(int *launches) { *launches += threadIdx.x + blockIdx.x == 0; }

int main(int arguments, char **) {
  int *launches;
  cudaMallocManaged(&launches, sizeof *launches);
  *launches = 0;
  count<<<arguments << 24, 256>>>(launches);
  count<<<arguments << 25, 256>>>(launches);
  count<<<arguments, 1>>>(launches);
  cudaDeviceSynchronize();
  printf("%d launch ran\n", *launches);
}
