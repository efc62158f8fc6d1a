// Fixes are found past missing headers, and in branches that one parse skips.
// RUN: hipify-half %s --exit-zero 2>/dev/null | grep -v '^ *//' | FileCheck %s
#include <torch/extension.h>
#include <cub/cub.cuh>
#include "missing.h"
#if __has_include(<cuda_bf16.h>)
#include <cuda_bf16.h>
#endif

template <class T> __global__ void launched(T *out, long n) {
  // CHECK: out[0] = T(hipify_half::convert<T>(n));
  out[0] = T(n);
}
void launch(torch::Tensor tensor) {
  launched<nv_bfloat16><<<1, 1, 0, at::cuda::stream()>>>(tensor.data_ptr<nv_bfloat16>(), tensor.numel());
}

template <class T> MISSING_INLINE void troubled(T *out, long n, Stream stream, cudaError_t status) {
  using Reduce = cub::BlockReduce<T, 64>;
  __shared__ typename Reduce::TempStorage storage;
  out[0] = Reduce(storage).Sum(undeclared(out[1]));
  std::vector<T>().no_such_member(out);
  // CHECK: out[2] = T(hipify_half::convert<T>(n));
  out[2] = T(n);
}
void caller(nv_bfloat16 *out) { troubled(out, 1, 0, cudaSuccess); }

__host__ __device__ void sides(nv_bfloat16 *out, long long n) {
#if __CUDA_ARCH__ >= 800
  // CHECK: out[3] = hipify_half::convert<decltype(out[3])>(n);
  out[3] = n;
#else
  // CHECK: out[4] = hipify_half::convert<decltype(out[4])>(n);
  out[4] = n;
#endif
#ifdef ENABLE_BF16
  // CHECK: out[5] = hipify_half::convert<decltype(out[5])>(n);
  out[5] = n;
#endif
#ifdef __HIP_PLATFORM_AMD__
  // CHECK: out[6] = (int)n;
  out[6] = (int)n;
#endif
}

namespace own {
struct half {
  operator int() const;
};
// CHECK: int value(half h) { return h; }
int value(half h) { return h; }
} // namespace own
