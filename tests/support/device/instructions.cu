// What only the assembly shows: the sign of a zero, cache bypass, and rounding under the flags for fast math.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %hip-compile 7.2 %t/out.hip --cuda-device-only -O3 -S -o - -fgpu-flush-denormals-to-zero \
// RUN:   -fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals | FileCheck %s

#include <cuda_fp16.h>

extern "C" {
__global__ void product(__half *Out, __half2 *Pair, float X, float Y, float Z) {
  *Out = __float2half(X * Y), *Pair = __floats2half2_rn(X * Z, Y * Z);
  const float Square = X * X;
  Out[1] = Y * Y, Out[2] = __half(Square);
}
// CHECK-LABEL: {{^}}product:
// CHECK-NOT: v_fma_mix
// CHECK: s_endpgm

__global__ void load(__half *P) { P[threadIdx.x] = __ldcg(P + threadIdx.x + 64); }
// CHECK-LABEL: {{^}}load:
// CHECK: global_load_ushort {{.*}} sc1

__global__ void divide(float *P) { P[0] = __fdiv_rn(P[1], P[2]); }
// CHECK-LABEL: {{^}}divide:
// CHECK: v_div_fixup_f32

__global__ void root(float *P) { P[0] = __fsqrt_rn(P[1]); }
// CHECK-LABEL: {{^}}root:
// CHECK: v_fma_f64

__global__ void inFloat(float *P) { P[0] = rsqrt(P[1]) * exp10(P[2]); }
// CHECK-LABEL: {{^}}inFloat:
// CHECK-NOT: _f64
// CHECK: s_endpgm
}
