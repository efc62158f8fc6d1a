// pow takes a float and a 16-bit exponent, as under nvcc, and other calls keep their overloads.
// RUN: %run-on-cpu --arch gfx942 %s | FileCheck %s
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && %hip-check %t/out.hip -w
// CHECK: 8 0.25 32 8 16 1
#include <cmath>
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// As PyTorch's half does.
struct Both {
  __device__ operator float() const { return 3; }
  __device__ operator __half() const { return __float2half(5); }
};

__global__ void power(float *out, float two, __half three, __nv_bfloat16 minus_two) {
  out[0] = pow(two, three);
  out[1] = pow(two, minus_two);
  out[2] = std::pow(two, three + __float2half(two));
  out[3] = pow(two, Both());
  out[4] = pow(two, 4);
  out[5] = sizeof pow(two, 0.5) == sizeof(double);
}

int main() {
  float *out;
  cudaMallocManaged(&out, 6 * sizeof *out);
  power<<<1, 1>>>(out, 2, __float2half(3), __float2bfloat16(-2));
  cudaDeviceSynchronize();
  printf("%g %g %g %g %g %g\n", out[0], out[1], out[2], out[3], out[4], out[5]);
}
