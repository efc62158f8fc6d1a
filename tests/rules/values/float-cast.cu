// A float that is out of an integer's range saturates at 32 or 64 bits.
// The OUT lines are what an H200 prints, built by nvcc 13.0.
// RUN: %run-on-cpu --arch gfx942 %s -w | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: rm -rf %t && mkdir %t && env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: echo '__global__ void k(unsigned *o) { *o = (unsigned)FLT_MAX; }' | cat <(echo '#include <cfloat>') - > %t/big.cu
// RUN: %exits 1 env ROCM_PATH=%sdk/hip-7.2 hipify-half %t/big.cu -o %t/big.hip 2>&1 | grep 'too large.*float-cast'

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cuda_fp16.h>

#define STORE(place, value) place = value
// CHECK: place = hipify_half::saturated<decltype(place)>(value)

template <class T> __device__ T narrow(float x) { return static_cast<T>(x); }
// CHECK: return static_cast<T>(hipify_half::saturated<T>(x));
template <class T> __device__ T lowest() { return -INFINITY; }

__global__ void edges(long long *out, float x, double nan) {
  uint8_t pixel = x * 255.f;
// CHECK: uint8_t pixel = hipify_half::saturated<unsigned char>(x * 255.f);
  out[0] = pixel;
  out[1] = narrow<uint16_t>(x) + narrow<uint8_t>(x * -1200) + (narrow<half>(x) < half(0));
  STORE(pixel, x * 8);
  pixel += x * 40;
  out[2] = pixel;
  out[3] = size_t(x * 1000) + lowest<int>();
  out[4] = (int)nan;
  out[5] = x * 1e30f;
  out[6] = int(x * 8) + (uint8_t)200.5f;
// CHECK: out[6] = int(x * 8) + (uint8_t)200.5f;
}

int main() {
  long long *out;
  cudaMallocManaged(&out, 56);
  edges<<<1, 1>>>(out, -0.25f, NAN);
  cudaDeviceSynchronize();
  printf("%lld %lld %lld %lld %lld %llx %lld\n", out[0], out[1], out[2], out[3], out[4], out[5], out[6]);
// OUT: 0 45 0 -2147483648 -2147483648 8000000000000000 198
}
