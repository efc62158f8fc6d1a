// GPUs without CUDA's fp8 formats multiply them as 16-bit floats. Each of the
// 256 values of both formats, times one, must come out as itself.
//
// RUN: %run-on-cpu --arch gfx942 -arch=sm_89 %s | FileCheck %s
// CHECK: 0 wrong
#include <cstdio>
#include <cuda_fp8.h>

__global__ void multiply(int *wrong) {
  for (unsigned bits = 0; bits < 256; ++bits) {
    // Only the first element of each row and column is set.
    const unsigned a = threadIdx.x % 4 == 0 ? bits : 0, zero = 0;
    float c[2][4] = {};
    asm("mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32 {%0,%1,%2,%3}, {%4,%4,%6,%6}, {%5,%6}, {%0,%1,%2,%3};"
        : "+f"(c[0][0]), "+f"(c[0][1]), "+f"(c[0][2]), "+f"(c[0][3])
        : "r"(a), "r"(0x3c), "r"(zero));
    asm("mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32 {%0,%1,%2,%3}, {%6,%6,%4,%4}, {%6,%5}, {%0,%1,%2,%3};"
        : "+f"(c[1][0]), "+f"(c[1][1]), "+f"(c[1][2]), "+f"(c[1][3])
        : "r"(a << 24), "r"(0x38 << 24), "r"(zero));
    for (int i = 0; i < 2; ++i) {
      const float value = __half(__nv_cvt_fp8_to_halfraw(bits, i ? __NV_E5M2 : __NV_E4M3));
      if (value == value ? c[i][0] != value : c[i][0] == c[i][0])
        atomicAdd(wrong, 1);
    }
  }
}

int main() {
  int *wrong;
  cudaMallocManaged(&wrong, sizeof *wrong);
  *wrong = 0;
  multiply<<<1, 64>>>(wrong);
  cudaDeviceSynchronize();
  printf("%d wrong\n", *wrong);
}
