// RUN: hipify-half %s 2>&1 >/dev/null | not grep disabled-by-switch
// RUN: not hipify-half %s -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ \
// RUN:   -D__CUDA_NO_HALF2_OPERATORS__ -D__CUDA_NO_BFLOAT16_OPERATORS__ -D__CUDA_NO_BFLOAT162_OPERATORS__ \
// RUN:   --no-fold 2>&1 >/dev/null | FileCheck %s --implicit-check-not='[disabled-by-switch]'
#undef __CUDA_NO_BFLOAT162_OPERATORS__
#include <cub/cub.cuh>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#ifdef __CUDA_NO_HALF2_OPERATORS__
__device__ half2 operator+(half2 a, half2 b) { return __hadd2(a, b); }
#endif

__global__ void add(half *h, half2 *p, nv_bfloat162 *q) {
  p[0] = p[0] + p[1];
  q[0] = q[0] + q[1];
  // CHECK: :[[@LINE+1]]:15: warning: this needs 'operator+(__half, __half)', but __CUDA_NO_HALF_OPERATORS__ turns off the operators of __half; {{.*}} [disabled-by-switch]
  h[0] = h[0] + h[1];
  h[1] = h[0] * h[1];
  // CHECK: :[[@LINE+1]]:{{.*}} but __CUDA_NO_HALF_CONVERSIONS__ turns off the conversions of __half; {{.*}} [disabled-by-switch]
  h[2] = 1.0f;
}

__global__ void wide(float *sum, const nv_bfloat16 *in) {
  using Reduce = cub::BlockReduce<float, 64>;
  *sum = Reduce().Sum(__bfloat162float(*in));
}

template <class T> __global__ void narrow(T *sum) {
  // CHECK: :[[@LINE+1]]:{{.*}} is used on the 16-bit type of 'T', but __CUDA_NO_BFLOAT16_OPERATORS__ {{.*}} [disabled-by-switch]
  using Reduce = cub::BlockReduce<T, 64>;
  *sum = Reduce().Sum(*sum);
}
template __global__ void narrow(nv_bfloat16 *);
