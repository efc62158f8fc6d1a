// RUN: not hipify-half %s --cuda-version=12.1 --cuda-arch=sm_75 2>&1 >/dev/null \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: hipify-half %s --cuda-version=12.1 --cuda-arch=sm_80 2>&1 >/dev/null | not grep warning:
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__global__ void add(nv_bfloat16 *b, half *h) {
  h[0] = __hadd(h[0], h[1]);
  // CHECK: :[[@LINE+1]]:10: warning: '__hadd(__nv_bfloat16, __nv_bfloat16)' needs sm_80 in CUDA 12.1, but the source is taken to be for sm_75 [newer-than-cuda-arch]
  b[0] = __hadd(b[0], b[1]);
#if __CUDA_ARCH__ >= 800
  b[1] = __hmul(b[0], b[1]);
#endif
}
