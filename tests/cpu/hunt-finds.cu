// Faults that generated programs found, with the values that an H200 gave.
// RUN: %run-on-cpu --arch gfx942 %s | FileCheck %s

#include <cstdio>
#include <cuda_bf16.h>

__global__ void run(int Factor, unsigned Tie) {
  printf("%x\n", __float_as_uint(__int2float_rz(__mul24(Factor, Factor))));
  // CHECK: ce729beb
  printf("%x\n", __bfloat16_as_ushort(__double2bfloat16(double(Tie))));
  // CHECK-NEXT: 4f01
}

int main() { run<<<1, 1>>>(0x5609d63a, 0x80800001); }
