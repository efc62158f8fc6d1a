// Conversions of ties, NaNs and 24-bit products give the values that an H200 gave.
// RUN: %run-on-cpu --arch gfx942 %s | FileCheck %s

#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp8.h>

__global__ void run(int Factor, unsigned Tie, unsigned short NaN) {
  printf("%x\n", __float_as_uint(__int2float_rz(__mul24(Factor, Factor))));
  // CHECK: ce729beb
  printf("%x\n", __bfloat16_as_ushort(__double2bfloat16(double(Tie))));
  // CHECK-NEXT: 4f01
  const __half2 Pair = __half2half2(__ushort_as_half(NaN));
  const float4 Wide = static_cast<float4>(__nv_fp8x4_e5m2(Pair, Pair));
  printf("%x %x\n", __float2int_rn(Wide.x), __float2uint_rd(Wide.w));
  // CHECK-NEXT: {{^}}0 0{{$}}
}

int main() { run<<<1, 1>>>(0x5609d63a, 0x80800001, 0x7fff); }
