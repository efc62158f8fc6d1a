// The back end would join two fused products of halves into one v_dot2, which rounds otherwise, and Clang 19 would
// divide halves by a reciprocal alone.
//
// REQUIRES: rocm-clangs
// RUN: rm -rf %t && hipify-half %s -o %t/k.hip
// DEFINE: %{checked} = %t/k.hip -O3 --cuda-device-only -S -o - | FileCheck %s --implicit-check-not=v_dot2
// RUN: env ARCH=gfx942 %hip-compile 7.2 %{checked}
// RUN: env ARCH=gfx1100 %hip-compile 7.2 %{checked}
// RUN: env ARCH=gfx90a CLANG=20 %hip-compile 7.2 %{checked}
// RUN: env ARCH=gfx1100 CLANG=19 %hip-compile 6.4 %{checked} --check-prefixes=CHECK,CLANG19

#include <cuda_fp16.h>

// CHECK-LABEL: {{^}}explicitly:
// CHECK: v_{{.*}}_f32
extern "C" __global__ void explicitly(const half2 *A, const half2 *B, float *C, half2 S) {
  const float2 X = __half22float2(__hmul2(A[threadIdx.x], S)), Y = __half22float2(__hadd2(B[threadIdx.x], S));
  C[threadIdx.x] = __fmaf_rn(X.y, Y.y, __fmaf_rn(X.x, Y.x, C[threadIdx.x]));
}

// CHECK-LABEL: {{^}}contracted:
// CHECK: v_{{.*}}_f32
extern "C" __global__ void contracted(const half2 *A, const half2 *B, float *C, half2 S) {
  const half2 X = A[threadIdx.x] * S, Y = B[threadIdx.x] - S;
  float Sum = C[threadIdx.x];
  Sum += float(X.x) * __low2float(Y);
  Sum += __high2float(X) * __half2float(Y.y);
  C[threadIdx.x] = Sum;
}

// CHECK-LABEL: {{^}}divided:
// CLANG19: v_div_fixup_f32
extern "C" __global__ void divided(half *A, const half *B) { A[threadIdx.x] = __hdiv(A[threadIdx.x], B[threadIdx.x]); }
