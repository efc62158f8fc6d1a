// RUN: rm -rf %t && %exits 1 hipify-half --only=half %s -o %t/half.cu
// RUN: grep -v '^ *//' %t/half.cu | FileCheck --match-full-lines %s
// RUN: hipify-half %t/half.cu -o %t/all.hip && %hip-check %t/all.hip
// CHECK: #include <hip/hip_bf16.h>
#include <cuda_bf16.h>
// CHECK: #include <cuda_runtime.h>
#include <cuda_runtime.h>

// CHECK: __global__ void round(__hip_bfloat16 *b, int *n) {
__global__ void round(nv_bfloat16 *b, int *n) {
  // CHECK: #if __CUDA_ARCH__ >= 800
#if __CUDA_ARCH__ >= 800
  // CHECK: *n = __shfl_sync(0xffffffff, __bfloat162int_rn(*b), 0);
  *n = __shfl_sync(0xffffffff, __bfloat162int_rn(*b), 0);
#endif
}
// CHECK: cudaError_t allocate(__hip_bfloat16 **b) { return cudaMalloc(b, 2); }
cudaError_t allocate(nv_bfloat16 **b) { return cudaMalloc(b, 2); }
