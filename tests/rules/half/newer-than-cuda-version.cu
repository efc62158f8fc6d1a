// RUN: not hipify-half %s --cuda-version=12.6 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
// RUN: hipify-half %s --cuda-version=12.8 2>&1 >/dev/null | not grep newer-than
#include <cuda_fp16.h>

__global__ void activate(half *h) {
  // CHECK: :[[@LINE+1]]:10: warning: 'htanh(__half)' is not in CUDA 12.6; it was added in 12.8 [newer-than-cuda-version]
  h[0] = htanh(h[0]);
#if CUDART_VERSION >= 12080
  h[1] = htanh_approx(h[1]);
#endif
}
